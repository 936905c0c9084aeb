class Solution:
    def hasPath(self, maze: List[List[int]], start: List[int], destination: List[int]) -> bool:
        m, n, seen = len(maze), len(maze[0]), set()

        def visit(r, c):
            if [r, c] == destination:
                return True
            seen.add((r, c))
            for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                y, x = r, c
                while 0 <= y + dr < m and 0 <= x + dc < n and maze[y + dr][x + dc] == 0:
                    y, x = y + dr, x + dc
                if (y, x) not in seen and visit(y, x):
                    return True
            return False

        return visit(*start)
