class Solution {
    public List<List<String>> solveNQueens(int n) {
        throw new UnsupportedOperationException("return every board for n = " + n);
    }
}
