class Solution 
{
    public List<List<String>> solveNQueens(int n) 
    {
        StringBuilder[] b = new StringBuilder[n];
        for(int i=0;i<n;i++)
            b[i] = new StringBuilder(".".repeat(n));
        return nq(b,0);
    }

    static List<List<String>> nq(StringBuilder[] b,int row)
    {
        List<List<String>> list = new ArrayList<>();
        if(row==b.length)
        {
            List<String> inner = new ArrayList<>();
            for(StringBuilder sb : b)
                inner.add(sb.toString());
            list.add(inner);
            return list;
        }
        for(int col=0;col<b.length;col++)
        {
            if(check(b,row,col))
            {
                b[row].setCharAt(col,'Q');
                list.addAll(nq(b,row+1));
                b[row].setCharAt(col,'.');
            }
        }
        return list;
    }

    static boolean check(StringBuilder[] b,int row,int col)
    {
        for(int i=0;i<row;i++)
            if(b[i].charAt(col)=='Q') return false;

        int r=row,c=col;
        while(r>=0 && c>=0)
        {
            if(b[r].charAt(c)=='Q') return false;
            r--;
            c--;
        }
        while(r>=0 && c>=0 && c<b.length)
        {
            if(b[r].charAt(c)=='Q') return false;
            r--;
            c++;
        }
        return true;
    }
}
