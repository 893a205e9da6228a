class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<List<String>> list = new ArrayList<>();
        int[] position = new int[n];
        placeQueen(0, position, list);
        return list;
    }

    private void placeQueen(int row, int[] position, List<List<String>> list) {
        int n = position.length;
        if (row == n) {
            List<String> one = new ArrayList<>();
            for (int i = 0; i < n; i++) {
                String s = "";
                for (int j = 0; j < n; j++) {
                    if (position[i] == j) s += "Q";
                    else s += ".";
                }
                one.add(s);
            }
            list.add(one);
            return;
        }
        for (int col = 0; col < n; col++) {
            if (isLegal(row, col, position)) {
                position[row] = col;
                //System.out.println("row " + row + " col " + col);
                placeQueen(row++, position, list);
            }
        }
    }

    private boolean isLegal(int row, int col, int[] position) {
        for (int i = 0; i < row; i++) {
            if (position[i] == col || Math.abs(position[i] - col) == row - i) {
                return false;
            }
        }
        return true;
    }
}
