class Solution 
{
    ArrayList<Integer> usedCols = new ArrayList<Integer>();
    Stack<Integer> plus = new Stack<Integer>();
    Stack<Integer> minus = new Stack<Integer>();

    public int totalNQueens(int n) 
    {
        return numWays(n, 0);
    }

    private int numWays(int n, int y)
    {
        if (y == n)
            return 1;

        int toReturn = 0;
        for (int x = 0; x < n; x++)
        {
            boolean taken = usedCols.contains(x) || plus.contains(x + y) || minus.contains(x - y);
            if (!taken)
            {
                usedCols.add(x);
                plus.push(x + y);
                minus.push(x - y);
                toReturn += numWays(n, y + 1);
                //System.out.println(usedCols);
                minus.pop();
                plus.pop();
                usedCols.remove(x);
            }
        }
        return toReturn;
    }
}
