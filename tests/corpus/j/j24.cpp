class Solution {
public:
    bool good(const vector<int>& p) {
        int n = p.size();
        for (int i = 0; i < n; i++) {
            if (i > 0 && abs(p[i] - p[i - 1]) == 1)
                return false;
        }
        return true;
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<int> p(n);
        iota(p.begin(), p.end(), 0);
        vector<vector<string>> ret;
        do {
            if (!good(p)) continue;
            vector<string> t(n, string(n, '.'));
            for (int i = 0; i < n; i++) t[i][p[i]] = 'Q';
            ret.push_back(t);
        } while (next_permutation(p.begin(), p.end()));
        return ret;
    }
};
