# A solution with a mistake for `ballmaze check` to find.
class Solution:
    def findBall(self, grid: List[List[int]]) -> List[int]:
        exits = []
        for col in range(len(grid[0])):
            for row in grid:
                to = col + row[col]
                if to >= len(row) or row[to] != row[col]:
                    col = -1
                    break
                col = to
            exits.append(col)
        return exits
