class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        set<vector<string>> seen;
        vector<int> st;   // st[r] = column of the queen in row r
        int next = 0;

        auto fits = [&](int c) {
            int r = st.size();
            for (int k = 0; k < r; k++)
                if (st[k] == c || abs(st[k] - c) == r - k) return false;
            return true;
        };

        while (true) {
            while (next < n && !fits(next)) next++;

            if (next < n) {
                st.push_back(next);
                next = 0;
                if ((int)st.size() == n) {
                    vector<string> b(n, string(n, '.'));
                    for (int r = 0; r < n; r++) b[r][st[r]] = 'Q';
                    seen.insert(b);
                }
            } else {
                if (st.empty()) break;
                next = st.back();
                st.pop_back();
            }
        }
        return vector<vector<string>>(seen.begin(), seen.end());
    }
};
