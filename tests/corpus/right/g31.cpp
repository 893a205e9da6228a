#include <iostream>
#define N 8
using namespace std;

void printBoard(int board[N][N]) {
   for (int i = 0; i < N; i++) {
      for (int j = 0; j < N; j++)
         cout << board[i][j] << " ";
      cout << endl;
   }
}

bool canPlace(int board[N][N], int row, int col) {
   for (int k = 1; k <= col; k++) {
      if (board[row][col - k]) return false;
      if (row - k >= 0 && board[row - k][col - k]) return false;
      if (row + k < N && board[row + k][col - k]) return false;
   }
   return true;
}

bool solveUtil(int board[N][N], int col) {
   if (col >= N) return true;
   for (int i = 0; i < N; i++) {
      if (canPlace(board, i, col)) {
         board[i][col] = 1;
         if (solveUtil(board, col + 1)) return true;
         board[i][col] = 0; // BACKTRACK
      }
   }
   return false;
}

int main() {
   int board[N][N] = {0};
   if (!solveUtil(board, 0)) {
      cout << "Solution does not exist";
      return 0;
   }
   printBoard(board);
}
