class Solution {
    set<int> C, D1, D2;
    vector<vector<string>> answer;

    void mark(int r, int c) { C.insert(c); D1.insert(r - c); D2.insert(r + c); }
    void unmark(int r, int c) { C.erase(c); D1.erase(r - c); D2.erase(r + c); }

    bool blocked(int r, int c) {
        return C.count(c) || D1.count(r - c) || D2.count(r + c);
    }

    void bt(vector<string>& cur, int r) {
        if (r == (int)cur.size()) {
            answer.pushback(cur);
            return;
        }

        for (int c = 0; c < n; c++) {
            if (blocked(r, c)) continue;
            // cout << r << " " << c << endl;
            mark(r, c);
            cur[r][c] = 'Q';

            bt(cur, r + 1);

            cur[r][c] = '.';
            unmark(r, c);
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        vector<string> cur(n, string(n, '.'));
        bt(cur, 0);
        return answer;
    }
};
