#include <algorithm>
#include <numeric>
#include <string>
#include <vector>
using namespace std;
using Board = vector<string>;

// generate and test. 9! is only 362880 so fine

class Solution
{
public:
    vector<Board> solveNQueens(int n)
    {
        vector<Board> winners;
        vector<int> file(n);
        for (int i = 0; i < n; i++) file[i] = i;
        long long tested = 0;

        bool more = true;
        while (more)
        {
            tested++;
            bool bad = false;
            for (int a = 0; a < n && !bad; a++)
                for (int b = a; b < n; b++)
                    if (file[a] + a == file[b] + b || file[a] - a == file[b] - b)
                        bad = true;

            if (!bad)
            {
                Board w;
                for (int f : file) w.push_back(string(n, '.').replace(f, 1, "Q"));
                winners.push_back(w);
            }
            more = next_permutation(file.begin(), file.end());
        }
        // printf("%lld\n", tested);
        return winners;
    }
};
