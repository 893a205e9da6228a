class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> ret;
        vector<int> p(n);
        iota(p.begin(), p.end(), 0);
        do {
            bool bad = false;
            for (int i = 0; i < n && !bad; i++)
                for (int j = i+1; j < n; j++)
                    if (abs(p[i]-p[j]) == j-i) { bad = true; break; }
            if (bad) continue;

            vector<string> g(n);
            for (int x : p) {
                string t(n, '.');
                t[x] = 'Q';
                g.push_back(t);
            }
            ret.push_back(g);
        } while (next_permutation(p.begin(), p.end()));
        // cerr << ret.size() << "\n";
        return ret;
    }
};
