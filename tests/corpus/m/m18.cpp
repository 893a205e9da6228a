class Solution {
public:
    vector<vector<string>> result;

    bool canPut(vector<string>& b, int r, int c) {
        int n = b.size();
        for (int k = 1; k <= r; k++) {
            if (b[r-k][c] == "Q") return false;
            if (c-k >= 0 && b[r-k][c-k] == 'Q') return false;
            if (c+k < n && b[r-k][c+k] == 'Q') return false;
        }
        return true;
    }

    void backtrack(vector<string>& b, int r) {
        if (r == b.size()) {
            result.push_back(b);
            return;
        }
        for (int c = 0; c < b.size(); c++) {
            if (!canPut(b, r, c)) continue;
            b[r][c] = 'Q';
            backtrack(b, r+1);
            b[r][c] = '.';
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        result.clear();
        vector<string> b(n, string(n, '.'));
        backtrack(b, 0);
        return result;
    }
};
