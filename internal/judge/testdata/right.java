class Solution {
    public int[] findBall(int[][] grid) {
        System.out.println(Arrays.deepToString(grid));
        return IntStream.range(0, grid[0].length).map(c -> {
            for (int[] row : grid) {
                int to = c + row[c];
                if (to < 0 || to >= row.length || row[to] != row[c]) return -1;
                c = to;
            }
            return c;
        }).toArray();
    }
}
