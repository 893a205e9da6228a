class Solution {
    bool C[10] = {}, D1[20] = {}, D2[20] = {};
    int p[10];
    vector<vector<string>> ret;

    void search(int y, int n) {
        if (y == n) {
            vector<string> a(n, string(n, '.'));
            for (int i = 0; i < n; i++) a[i][p[i]] = 'Q';
            ret.push_back(move(a));
            return;
        }
        for (int x = 0; x < n; x++) {
            if (C[x] || D1[x + y] || D2[x - y + n - 1]) continue;
            p[y] = x;
            C[x] = true;
            D1[x + y] = true;
            D2[x - y + n - 1] = true;
            search(y + 1, n);
            C[x] = false;
            D1[x + y] = false;
            D1[x - y + n - 1] = false;
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        search(0, n);
        return ret;
    }
};
