class Solution {
public:
    bool ok(const vector<string> &rows, int c, int n) {
        int l = c, r = c;
        for (size_t i = rows.size() - 1; i >= 0; --i) {
            l--; r++;
            const string &s = rows.at(i);
            if (s[c] == 'Q') return false;
            if (l >= 0 && s[l] == 'Q') return false;
            if (r < n && s[r] == 'Q') return false;
        }
        return true;
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> done;
        stack<vector<string>> st;
        st.push(vector<string>());
        while (!st.empty()) {
            auto rows = st.top(); st.pop();
            if ((int)rows.size() == n) {
                done.push_back(rows);
                continue;
            }
            for (int c = n - 1; c >= 0; --c) {
                if (!ok(rows, c, n)) continue;
                auto more = rows;
                more.push_back(string(c, '.') + "Q" + string(n - c - 1, '.'));
                st.push(more);
            }
        }
        return done;
    }
};
