#include <iostream>
#define N 8
using namespace std;

void printBoard(int b[N][N]) {
   for (int i = 0; i < N; i++) {
      for (int j = 0; j < N; j++)
         cout << b[i][j] << " ";
      cout << endl;
   }
}

bool isValid(int b[N][N], int row, int col) {
   for (int i = 0; i < col; i++)
      if (b[row][i])
         return false;
   for (int i = row, j = col; i >= 0 && j >= 0; i--, j--)
      if (b[i][j])
         return false;
   for (int i = row, j = col; i >= 0 && j >= 0; i--, j--)
      if (b[i][j])
         return false;
   return true;
}

bool solveNQueen(int b[N][N], int col) {
   if (col >= N)
      return true;
   for (int i = 0; i < N; i++) {
      if (isValid(b, i, col)) {
         b[i][col] = 1;
         if (solveNQueen(b, col + 1))
            return true;
         b[i][col] = 0;
      }
   }
   return false;
}

int main() {
   int b[N][N] = {0};
   if (solveNQueen(b, 0))
      printBoard(b);
   else
      cout << "Solution does not exist";
}
