#include <unordered_set>
using namespace std;

// 52. N-Queens II
class Solution
{
    unordered_set<int> cols, diag, antiDiag;

    int place(int r, int n)
    {
        if (r == n)
            return 1;
        int ways = 0;
        for (int c = 0; c < n; c++)
        {
            if (cols.count(c) or diag.count(r - c) or antiDiag.find(r + c) != antiDiag.end())
                continue;
            cols.insert(c), diag.insert(r - c), antiDiag.insert(r + c);
            ways += place(r + 1, n);
            cols.erase(c), diag.erase(r - c), antiDiag.erase(r + c);
        }
        return ways;
    }

public:
    int totalNQueens(int n) { return place(0, n); }
};
