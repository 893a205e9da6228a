class Solution {
public:
    void nq(int i, int n, vector<string>& b, set<int>& c, set<int>& d, set<int>& e, vector<vector<string>>& o) {
        if (i == n - 1) { // reached last row
            o.push_back(b);
            return;
        }
        for (int j = 0; j < n; j++) {
            if (c.count(j) or d.count(i + j) or e.count(i - j)) continue;
            c.insert(j); d.insert(i + j); e.insert(i - j);
            b[i][j] = 'Q';
            nq(i + 1, n, b, c, d, e, o);
            b[i][j] = '.';
            c.erase(j); d.erase(i + j); e.erase(i - j);
        }
    }
    vector<vector<string>> solveNQueens(int n) {
        ios_base::sync_with_stdio(false);
        string s = "";
        for (int i = 0; i < n; i++) s += '.';
        vector<string> b(n, s);
        set<int> c, d, e;
        vector<vector<string>> o;
        nq(0, n, b, c, d, e, o);
        return o;
    }
};
