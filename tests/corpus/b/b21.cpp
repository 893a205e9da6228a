// Q51. hard. revised twice
class Solution {
    vector<vector<string>> configs;
    bitset<32> v, d, e;

    void fillRow(int i, vector<string> &b)
    {
        const int n = b.size();
        if (i == n) {
            configs.push_back(b);
            return;
        }
        int j = 0;
        for (char &cell : b[i]) {
            if (!v[j] && !d[i + j] && !e[i - j + n]) {
                v.set(j); d.set(i + j); e.set(i - j + n);
                cell = 'Q';
                fillRow(i + 1, b);
                cell = '.';
                v.reset(j); d.reset(i + j); e.reset(i - j + n);
            }
            j++;
        }
    }

    void show(const vector<string> &b) {
        for (const string &s : b) cout << s << '\n';
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<string> b(n, string(n, '.'));
        fillRow(0, b);
        //if (configs.size()) show(configs[0]);
        return configs;
    }
};
