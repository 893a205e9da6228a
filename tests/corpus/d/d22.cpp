/* Queens
   Data Structures HW3 */
#include <vector>
#include <string>
#include <cstdlib>
using namespace std;

class Solution {
private:
    int x[20];
    vector<vector<string> > boards;

    bool Place(int k, int i)
    {
        for (int j = 1; j < k; j++)
        {
            if (x[j] == i)
                return false;
            if (x[j] - i == k - j)
                return false;
        }
        return true;
    }

    void record(int len)
    {
        vector<string> b(len, string(len, '.'));
        for (int j = 1; j <= n; j++)
            b[j - 1][x[j] - 1] = 'Q';
        boards.push_back(b);
    }

    void NQueens(int k, int n)
    {
        for (int i = 1; i <= n; i++)
        {
            if (Place(k, i))
            {
                x[k] = i;
                if (k == n)
                    record(n);
                else
                    NQueens(k + 1, n);
            }
        }
    }

public:
    vector<vector<string> > solveNQueens(int n)
    {
        boards.clear();
        NQueens(1, n);
        return boards;
    }
};
