import java.util.Arrays;

/**
 * CS 201 - Assignment 5
 * Prints every way to put N queens on the board.
 */
class Queens
{
    private static final int N = 8;
    private int[] column = new int[N];
    private int solutions;

    Queens()
    {
        Arrays.fill(column, -1);   // -1 means no queen yet
    }

    private boolean promising(int row, int col)
    {
        for (int other = 0; other < N; other++)
        {
            if (other == row || column[other] == -1)
                continue;
            if (column[other] == col || Math.abs(column[other] - col) == Math.abs(other - row))
                return false;
        }
        return true;
    }

    private void extend(int row)
    {
        if (row == N)
        {
            solutions++;
            for (int r = 0; r < N; r++)
            {
                for (int c = 0; c < N; c++)
                    System.out.print(column[r] == c ? "Q " : "* ");
                System.out.println();
            }
            System.out.println();
            return;
        }
        for (int col = 0; col < N; col++)
        {
            if (promising(row, col))
            {
                column[row] = col;
                extend(row + 1);
            }
        }
    }

    public static void main(String[] args)
    {
        Queens q = new Queens();
        q.extend(0);
        System.out.println("Number of solutions: " + q.solutions);
    }
}
