class Solution {
private:
    int N;
    vector<vector<string>> store;

    bool inside(int a, int b) { return a >= 0 && b >= 0 && a < N && b < N; }

    bool noConflict(const vector<vector<char>>& m, int a, int b) {
        // straight line
        for (int t = 0; t < N; t++)
            if (m[a][t] == 'Q')
                return false;

        // all four diagonals
        int da[4] = {-1, -1, 1, 1};
        int db[4] = {-1, 1, -1, 1};
        for (int d = 0; d < 4; d++)
            for (int p = a, q = b; inside(p, q); p += da[d], q += db[d])
                if (m[p][q] == 'Q')
                    return false;
        return true;
    }

    void placeQueen(vector<vector<char>>& m, int a) {
        if (a == N) {
            vector<string> conv;
            for (auto& r : m) conv.push_back(string(r.begin(), r.end()));
            store.push_back(conv);
            return;
        }
        for (int b = 0; b < N; b++) {
            if (!noConflict(m, a, b)) continue;
            m[a][b] = 'Q';
            placeQueen(m, a + 1);
            m[a][b] = '.';
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        N = n;
        store.clear();
        vector<vector<char>> m(n, vector<char>(n, '.'));
        placeQueen(m, 0);
        return store;
    }
};
