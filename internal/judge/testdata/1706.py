class Solution:
    def findBall(self, grid: List[List[int]]) -> List[int]:
        rows, cols = len(grid), len(grid[0])

        @cache
        def fall(r, c):
            print("at", r, c, grid)
            if r == rows:
                return c
            to = c + grid[r][c]
            if to < 0 or to >= cols or grid[r][to] != grid[r][c]:
                return -1
            return fall(r + 1, to)

        return [fall(0, c) for c in range(cols)]
