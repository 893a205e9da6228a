#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<string> board(n, string(n, '.'));
        vector<vector<string>> boards;
        fill(n, 0, board, boards);
        return boards;
    }

private:
    void fill(int n, int row, const vector<string>& board, vector<vector<string>>& boards) {
        if (row == n) {
            boards.push_back(board);
            return;
        }
        for (int col = 0; col < n; col++) {
            if (isSafe(n, row, col, board)) {
                // Each call gets its own board, so there is nothing to undo.
                vector<string> extended = board;
                extended[row][col] = 'Q';
                fill(n, row + 1, extended, boards);
            }
        }
    }

    bool isSafe(int n, int row, int col, const vector<string>& board) {
        // The rows below are still empty, so only the rows above can attack.
        for (int distance = 1; distance <= row; distance++) {
            if (board[row - distance][col] == 'Q') {
                return false;
            }
        }
        for (int distance = 1; distance <= row && col - distance >= 0; distance++) {
            if (board[row - distance][col - distance] == 'Q') {
                return false;
            }
        }
        for (int distance = 1; distance <= row && col + distance < n; distance++) {
            if (board[row - distance][col + distance] == 'Q') {
                return false;
            }
        }
        return true;
    }
};
