#include <algorithm>
#include <utility>
#include <vector>

using namespace std;

class Solution {
public:
    vector<int> placeQueens(int n) {
        // These are the only sizes with no solution.
        if (n == 2 || n == 3) {
            return {};
        }

        // The construction counts columns from one: the even ones first, then the odd ones.
        vector<int> evens = everyOther(2, n);
        vector<int> odds = everyOther(1, n);

        // For these two remainders, the plain order puts two queens on one diagonal.
        if (n % 6 == 2) {
            // The odd columns become 3, 1, 7, 9, ..., 5.
            swap(odds[0], odds[1]);
            rotate(odds.begin() + 2, odds.begin() + 3, odds.end());
        } else if (n % 6 == 3) {
            // The columns become 4, 6, ..., 2 and 5, 7, ..., 1, 3.
            rotate(evens.begin(), evens.begin() + 1, evens.end());
            rotate(odds.begin(), odds.begin() + 2, odds.end());
        }

        vector<int> queens;
        for (int col : evens) {
            queens.push_back(col - 1);
        }
        for (int col : odds) {
            queens.push_back(col - 1);
        }
        return queens;
    }

private:
    vector<int> everyOther(int start, int n) {
        vector<int> columns;
        for (int col = start; col <= n; col += 2) {
            columns.push_back(col);
        }
        return columns;
    }
};
