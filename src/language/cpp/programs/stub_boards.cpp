class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        throw logic_error("return every board for n = " + to_string(n));
    }
};
