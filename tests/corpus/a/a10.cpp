```cpp
class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<int> p(n);
        iota(p.begin(), p.end(), 0);
        vector<vector<string>> keep;

        // every permutation already has distinct rows + columns
        do {
            if (diagonalsFine(p)) {
                keep.push_back(picture(p));
            }
        } while (next_permutation(p.begin(), p.end()));

        return keep;
    }

    bool diagonalsFine(const vector<int>& p) {
        for (int i = 0; i < (int)p.size(); i++) {
            for (int j = 0; j < i; j++) {
                if (abs(p[i] - p[j]) == i - j)
                    return false;
            }
        }
        return true;
    }

    vector<string> picture(const vector<int>& p) {
        int n = p.size();
        vector<string> pic(n, string(n, '.'));
        for (int i = 0; i < n; i++)
            pic[i][p[i]] = 'Q';
        return pic;
    }
};
```
