class Solution:
    def shortestDistance(self, maze: List[List[int]], start: List[int], destination: List[int]) -> int:
        m, n = len(maze), len(maze[0])
        best, queue = {tuple(start): 0}, deque([tuple(start)])
        while queue:
            r, c = queue.popleft()
            for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                y, x, far = r, c, best[r, c]
                while 0 <= y + dr < m and 0 <= x + dc < n and maze[y + dr][x + dc] == 0:
                    y, x, far = y + dr, x + dc, far + 1
                if far < best.get((y, x), inf):
                    best[y, x] = far
                    queue.append((y, x))
        return best.get(tuple(destination), -1)
