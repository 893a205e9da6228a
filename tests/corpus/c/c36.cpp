// 2nd year ADA file, program 12
#include <iostream>
#include <vector>
#include <cstdlib>
using namespace std;

int x[15];

int place(int k)
{
    for (int i = 1; i < k; i++)
        if ((x[i] == x[k]) || (abs(x[i] - x[k]) == abs(i - k)))
            return 0;
    return 1;
}

class Solution
{
public:
    vector<vector<string>> table;

    void nqueen(int k, int n)
    {
        if (k > n)
        {
            vector<string> t;
            for (int i = 1; i <= n; i++)
            {
                string line('.', n);
                line[x[i] - 1] = 'Q';
                t.push_back(line);
            }
            table.push_back(t);
            return;
        }
        for (x[k] = 1; x[k] <= n; x[k]++)
            if (place(k))
                nqueen(k + 1, n);
    }

    vector<vector<string>> solveNQueens(int n)
    {
        nqueen(1, n);
        // getch();
        return table;
    }
};
