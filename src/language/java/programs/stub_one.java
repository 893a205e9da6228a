class Solution {
    public List<Integer> placeQueens(int n) {
        throw new UnsupportedOperationException("return one column for each row, for n = " + n);
    }
}
