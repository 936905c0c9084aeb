package übungen.tag3; import javafx.util.Pair; class Helper {}
public class Lösung { class Inner {} public int[] pick(int[][] grid, int[] at) {
        int[] row = grid[at[0]];
        System.out.println("row " + at[0]);
        row[0] += new Pair<>(1, new HashMap<BigInteger, Integer>()).getKey(); // not a class Pair {
        return row;
    }

    String firstRow(char[][] maze) { return new String(maze[0]) + '"'; }
}

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println(in.nextInt() + in.nextInt());
    }
}
