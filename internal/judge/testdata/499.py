class Solution:
    def findShortestWay(self, maze: List[List[int]], ball: List[int], hole: List[int]) -> str:
        m, n, done, heap = len(maze), len(maze[0]), set(), [(0, "", *ball)]
        while heap:
            far, way, r, c = heappop(heap)
            if [r, c] == hole:
                return way
            if (r, c) in done:
                continue
            done.add((r, c))
            for letter, dr, dc in (("d", 1, 0), ("l", 0, -1), ("r", 0, 1), ("u", -1, 0)):
                y, x, d = r, c, far
                while 0 <= y + dr < m and 0 <= x + dc < n and maze[y + dr][x + dc] == 0 and [y, x] != hole:
                    y, x, d = y + dr, x + dc, d + 1
                heappush(heap, (d, way + letter, y, x))
        return "impossible"
