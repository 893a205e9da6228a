class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> v;
        vector<int> p(n);
        iota(p.begin(), p.end(), 0);

        while (next_permutation(p.begin(), p.end())) {
            set<int> s1, s2;
            for (int i = 0; i < n; i++) {
                s1.insert(p[i] + i);
                s2.insert(p[i] - i);
            }
            // all diagonals different
            if (s1.size() == n && s2.size() == n) {
                vector<string> t;
                for (int x : p) {
                    string s = "";
                    for (int k = 0; k < n; k++) s += (k == x) ? "Q" : ".";
                    t.push_back(s);
                }
                v.push_back(t);
            }
        }
        return v;
    }
};
