class Solution {
    public int totalNQueens(int n) {
        throw new UnsupportedOperationException("return the number of boards for n = " + n);
    }
}
