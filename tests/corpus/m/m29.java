class Solution {
    List<List<String>> ans;

    public List<List<String>> solveNQueens(int n) {
        ans = new ArrayList<>();
        char[][] chess = new char[n][n];
        for(char[] r : chess) Arrays.fill(r, '.');
        solve(chess, 0);
        return ans;
    }

    void solve(char[][] chess, int col){
        if(col == chess.length){
            ans.add(construct(chess));
            return;
        }
        for(int row = 0; row < chess.length; row++){
            if(validate(chess, row, col)){
                chess[row][col] = 'Q';
                solve(chess, col + 1);
                chess[row][col] = '.';
            }
        }
    }

    boolean validate(char[][] chess, int x, int y){
        for(int i = 0; i < chess.length; i++){
            for(int j = 0; j < y; j++){
                if(chess[i][j] == 'Q' && (x + j == y + i || x + y == i + j || x == i))
                    return false;
            }
        }
        return true;
    }

    List<String> construct(char[][] chess){
        List<String> list = new LinkedList<>();
        for(int i = 0; i < chess.length; i++){
            list.add(chess[i].toString());
        }
        return list;
    }
}
