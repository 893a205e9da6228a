class Solution {
    bool check(vector<int>& q, int c) {
        int r = q.size();
        for (int i = 0; i < r; ++i) {
            if (q[i] == c) return false;
            if (abs(q[i] - c) == abs(i - r)) return false;
        }
        return true;
    }

    void rec(int n, vector<int>& q, vector<vector<string>> res) {
        if (q.size() == n) {
            vector<string> t;
            for (auto x : q) {
                string s(n, '.');
                s[x] = 'Q';
                t.push_back(s);
            }
            // cout << "found one" << endl;
            res.push_back(t);
            return;
        }
        for (int c = 0; c < n; ++c) {
            if (check(q, c)) {
                q.push_back(c);
                rec(n, q, res);
                q.pop_back();
            }
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> res;
        vector<int> q;
        rec(n, q, res);
        return res;
    }
};
