51. N-Queens (Hard)
https://leetcode.com/problems/n-queens/

class Solution {
public:
    vector<vector<string>> res;

    bool valid(vector<string>& chess, int row, int col) {
        int n = chess.size();
        for (int i = 0; i < row; ++i) {
            int gap = row - i;
            if (chess[i][col] == 'Q')
                return false;
            if (col - gap >= 0 && chess[i][col - gap] == 'Q')
                return false;
            if (col + gap < n && chess[i][col + gap] == 'Q')
                return false;
        }
        return true;
    }

    void backtracking(vector<string>& chess, int row) {
        if (row == (int)chess.size()) {
            res.emplace_back(chess);
            return;
        }
        for (int col = 0; col < (int)chess.size(); ++col) {
            if (!valid(chess, row, col)) continue;
            chess[row][col] = 'Q';
            backtracking(chess, row + 1);
            chess[row][col] = '.';
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        // if (n == 1) return {{"Q"}};
        vector<string> chess(n, string(n, '.'));
        backtracking(chess, 0);
        return res;
    }
};
