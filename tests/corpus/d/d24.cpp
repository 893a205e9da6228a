// Approach 1: scan the board each time (slow)
// bool check(int r, int c) { ... }

------------------ Approach 2 : hashing ------------------

class Solution {
public:
    unordered_map<int, bool> rowMap;
    unordered_map<int, bool> upperDiag;
    unordered_map<int, bool> lowerDiag;

    void setAll(int r, int c, bool v) {
        rowmap[r] = v;
        upperDiag[c - r] = v;
        lowerDiag[c + r] = v;
    }

    bool blocked(int r, int c) {
        return rowMap[r] || upperDiag[c - r] || lowerDiag[c + r];
    }

    void recur(vector<vector<char>>& m, int c, vector<vector<string>>& out) {
        int n = m.size();
        if (c >= n) {
            vector<string> one;
            for (auto& v : m) one.push_back(string(v.begin(), v.end()));
            out.push_back(one);
            return;
        }
        for (int r = 0; r < n; r++) {
            if (!blocked(r, c)) {
                m[r][c] = 'Q';
                setAll(r, c, true);
                recur(m, c + 1, out);
                setAll(r, c, false);
                m[r][c] = '.';
            }
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<vector<char>> m(n, vector<char>(n, '.'));
        vector<vector<string>> out;
        recur(m, 0, out);
        return out;
    }
};
