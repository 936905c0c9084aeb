class Solution:
    def nearestExit(self, maze: List[List[str]], entrance: List[int]) -> int:
        m, n, queue = len(maze), len(maze[0]), deque([(*entrance, 0)])
        maze[entrance[0]][entrance[1]] = "+"
        while queue:
            r, c, steps = queue.popleft()
            for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= y < m and 0 <= x < n and maze[y][x] == ".":
                    if y in (0, m - 1) or x in (0, n - 1):
                        return steps + 1
                    maze[y][x] = "+"
                    queue.append((y, x, steps + 1))
        return -1
