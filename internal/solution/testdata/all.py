class Solution:
    def pick(self, grid, at):
        row = grid[at[0]]
        print("row", at[0])
        row[0] += reduce(add, [b - a for a, b in pairwise([0, 1])])
        depth: Callable[[int], int] = lambda n: 1 + depth(n - 1) if n else 0
        return deque(cast(List[int], row)) if depth(20000) < inf else None

    def firstRow(self, maze):
        return "".join(maze[0]) + '"'


if __name__ == "__main__":
    print(sum(map(int, input().split())))
