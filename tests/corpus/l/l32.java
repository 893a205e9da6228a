public class Main
{
    static final int OPEN = 0, CROSSED = 1, QUEEN = 2;
    static final int DIM = 6;

    public static void main(String[] args)
    {
        int[][] empty = new int[DIM][DIM];
        System.out.println("Number of solutions: " + branch(empty, DIM));
    }

    //returns a new board with the queen on it
    static int[][] withQueen(int[][] old, int r, int c)
    {
        int[][] fresh = old.clone();
        for (int i = 0; i < DIM; i++)
        {
            for (int j = 0; j < DIM; j++)
            {
                if (i == r || j == c || i + j == r + c || i - j == r - c)
                    fresh[i][j] = CROSSED;
            }
        }
        fresh[r][c] = QUEEN;
        return fresh;
    }

    static int branch(int[][] b, int queensLeft)
    {
        if (queensLeft == 0) return 1;

        int r = DIM - queensLeft;
        int subtotal = 0;
        for (int c = 0; c < DIM; c++)
        {
            if (b[r][c] == OPEN)
                subtotal += branch(withQueen(b, r, c), queensLeft - 1);
        }
        return subtotal;
    }
}
