#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        board.assign(n, string(n, '.'));
        boards.clear();
        fill(0, n);
        return boards;
    }

private:
    vector<string> board;
    unordered_set<int> columns, diagonals, antiDiagonals;
    vector<vector<string>> boards;

    void fill(int row, int n) {
        if (row == n) {
            boards.push_back(board);  // a copy
            return;
        }
        for (int col = 0; col < n; col++) {
            // Check
            if (columns.count(col) || diagonals.count(row - col) || antiDiagonals.count(row + col)) continue;
            // Place
            board[row][col] = 'Q';
            columns.insert(col);
            diagonals.insert(row - col);
            antiDiagonals.insert(row + col);
            // Recurse
            fill(row + 1, n);
            // Undo
            board[row][col] = '.';
            columns.erase(col);
            diagonals.erase(row - col);
            antiDiagonals.erase(row + col);
        }
    }
};
