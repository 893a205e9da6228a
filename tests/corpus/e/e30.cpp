#include <algorithm>
#include <numeric>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<int> perm(n);
        iota(perm.begin(), perm.end(), 0);
        vector<vector<string>> result;

        do {
            bool fine = true;
            for (int i = 0; i < n && fine; i++)
                for (int j = 0; j < i; j++)
                    if (abs(perm[i] - perm[j]) == i - j)
                        fine = false;

            if (fine) {
                vector<string> pic;
                for (int i = 0; i < n; i++) {
                    string line(n, '.');
                    line[perm[i]] = "Q";
                    pic.push_back(line);
                }
                result.push_back(pic);
            }
        } while (next_permutation(perm.begin(), perm.end()));

        return result;
    }
};
