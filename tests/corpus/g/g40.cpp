#include <iostream>
using namespace std;

int board[20][20];

bool isSafe(int x, int y, int n)
{
    for (int row = 0; row < x; row++)
    {
        if (board[row][y] == 1)
            return false;
    }
    for (int row = x, col = y; row >= 0 && col >= 0; row--, col--)
    {
        if (board[row][col] == 1)
            return false;
    }
    for (int row = x, col = y; row >= 0 && col < n; row--, col++)
    {
        if (board[row][col] == 1)
            return false;
    }
    return true;
}

bool nQueen(int x, int n)
{
    if (x >= n)
        return true;

    for (int col = 0; col < n; col++)
    {
        if (isSafe(x, col, n))
        {
            board[x][col] = 1;
            nQueen(x + 1, n);
            board[x][col] = 0; // backtracking
        }
    }
    return false;
}

int main()
{
    int n;
    cin >> n;
    if (nQueen(0, n))
    {
        for (int i = 0; i < n; i++)
        {
            for (int j = 0; j < n; j++)
                cout << board[i][j] << " ";
            cout << endl;
        }
    }
    else
        cout << "Not possible" << endl;
    return 0;
}
