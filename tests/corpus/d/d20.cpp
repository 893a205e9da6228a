// ADA lab program 12
// USN (left out)
#include <iostream>
#include <vector>
#include <string>
using namespace std;

class Solution {
    vector<vector<string>> total;
    vector<int> colFlag, mainD, subD;
    vector<string> cur;
    int sz;

    void dump() {
        for (auto &s : cur) cout << s << "\n";
    }

    void Try(int i) {
        for (int j = 0; j < sz; j++) {
            if (colFlag[j] == 0 && mainD[i - j + sz - 1] == 0 && subD[i + j] == 0) {
                cur[i][j] = 'Q';
                colFlag[j] = 1;
                mainD[i - j + sz - 1] = 1;
                subD[i + j] = 1;
                if (i == sz - 1) total.push_back(cur);
                else Try(i + 1);
                cur[i][j] = '.';
                colFlag[j] == 0;
                mainD[i - j + sz - 1] = 0;
                subD[i + j] = 0;
            }
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        sz = n;
        total.clear();
        colFlag.assign(n, 0);
        mainD.assign(2 * n - 1, 0);
        subD.assign(2 * n - 1, 0);
        cur.assign(n, string(n, '.'));
        Try(0);
        return total;
    }
};
