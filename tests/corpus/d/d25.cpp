// queens with masks, contest training
#include <vector>
#include <string>
using std::vector;
using std::string;

class Solution {
    int lim, dim;
    long long nodes = 0;
    int where[16];
    vector<vector<string>> bag;

    void emit() {
        vector<string> pic;
        for (int i = 0; i < dim; i++) {
            string t(dim, '.');
            t[where[i]] = 'Q';
            pic.push_back(t);
        }
        bag.push_back(pic);
    }

    void run(int dep, int mid, int lf, int rt) {
        nodes++;
        if (dep == dim) {
            emit();
            return;
        }
        int can = lim & ~(mid | lf | rt);
        while (can) {
            int p = can & (-can);
            can -= p;
            where[dep] = __builtin_ctz(p);
            run(dep + 1, mid | p, (lf | p) << 1, (rt | p) << 1);
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        dim = n;
        lim = (1 << n) - 1;
        run(0, 0, 0, 0);
        //printf("%lld\n", nodes);
        return bag;
    }
};
