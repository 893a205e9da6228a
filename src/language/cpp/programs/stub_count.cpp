class Solution {
public:
    int totalNQueens(int n) {
        throw logic_error("return the number of boards for n = " + to_string(n));
    }
};
