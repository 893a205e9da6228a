class Solution {
    public boolean safe(int[] pos, int row, int col) {
        for (int i = 0; i < row; i++) {
            if (pos[i] == col) {
                return false;
            } else if (Math.abs(pos[i] - col) == Math.abs(i - row)) {
                return false;
            }
        }
    }

    public void helper(int[] pos, int row, List<List<String>> allBoards) {
        if (row == pos.length) {
            List<String> b = new ArrayList<>();
            for (int i = 0; i < pos.length; i++) {
                StringBuilder sb = new StringBuilder();
                for (int j = 0; j < pos.length; j++) {
                    sb.append(pos[i] == j ? 'Q' : '.');
                }
                b.add(sb.toString());
            }
            allBoards.add(b);
            return;
        }
        for (int col = 0; col < pos.length; col++) {
            if (safe(pos, row, col)) {
                pos[row] = col;
                helper(pos, row + 1, allBoards);
            }
        }
    }

    public List<List<String>> solveNQueens(int n) {
        List<List<String>> allBoards = new ArrayList<>();
        helper(new int[n], 0, allBoards);
        return allBoards;
    }
}
