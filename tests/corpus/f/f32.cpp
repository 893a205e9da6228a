class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<int> p(n);
        iota(p.begin(), p.end(), 0);
        vector<vector<string>> all;

        while (next_permutation(p.begin(), p.end())) {
            unordered_set<int> sums, diffs;
            for (int i = 0; i < n; i++) {
                sums.insert(i + p[i]);
                diffs.insert(i - p[i]);
            }
            if ((int)sums.size() < n || (int)diffs.size() < n)
                continue;

            vector<string> b(n, string(n, '.'));
            for (int i = 0; i < n; i++) b[i][p[i]] = 'Q';
            all.push_back(b);
        }
        return all;
    }
};
