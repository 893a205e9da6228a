class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<int> perm;
        for (int i = 0; i < n; i++) perm.push_back(i);
        permute(perm, 0);
        return boards;
    }

private:
    vector<vector<string>> boards;

    void permute(vector<int>& perm, int k) {
        int n = perm.size();
        if (k == n) {
            vector<string> b;
            for (int c : perm) {
                string s('.', n);
                s[c] = 'Q';
                b.push_back(s);
            }
            boards.push_back(b);
            return;
        }
        for (int i = k; i < n; i++) {
            swap(perm[k], perm[i]);
            bool fine = true;
            for (int j = 0; j < k && fine; j++)
                fine = abs(perm[k] - perm[j]) != k - j;
            if (fine) permute(perm, k + 1);
            swap(perm[k], perm[i]);
        }
    }
};
