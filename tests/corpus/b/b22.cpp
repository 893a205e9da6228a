/*
class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> r;
        // check whole board at the end -> TLE
        return r;
    }
};
*/

-------------------------------------------
METHOD 2 : using lambda and masks

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> r;
        vector<int> pick(n);
        function<void(int,int,int,int)> go = [&](int y, int a, int b, int c) {
            if (y == n) {
                vector<string> t(n, string(n, '.'));
                for (int i = 0; i < n; i++) t[i][pick[i]] = 'Q';
                r.push_back(move(t));
                return;
            }
            for (int m = ((1 << n) - 1) & ~(a | b | c); m; m &= m - 1) {
                int low = m & -m;
                pick[y] = __builtin_ctz(low);
                go(y + 1, a | low, (b | low) << 1, (c | low) >> 1);
            }
        };
        go(0, 0, 0, 0);
        return r;
    }
};
