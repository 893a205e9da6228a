#include <stdio.h>
#include <iostream>
#define N 6
using namespace std;

int board[N][N];
int ways;

/* utility to print the board */
void printBoard()
{
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++)
            printf("%d ", board[i][j]);
        printf("\n");
    }
    printf("\n");
}

bool isSafe(int row, int col)
{
    int i, j;
    for (i = 0; i < col; i++)
        if (board[row][i])
            return false;

    for (i = row, j = col; i >= 0 && j >= 0; i--, j--)
        if (board[i][j])
            return false;

    for (i = row, j = col; j > 0 && i < N; i++, j--)
        if (board[i][j])
            return false;

    return true;
}

void solveNQ(int col)
{
    if (col == N) {
        ways++;
        printBoard();
        return;
    }
    for (int i = 0; i < N; i++) {
        if (isSafe(i, col)) {
            board[i][col] = 1;
            solveNQ(col + 1);
            board[i][col] = 0;
        }
    }
}

int main()
{
    solveNQ(0);
    cout << "Total ways = " << ways << endl;
    return 0;
}
