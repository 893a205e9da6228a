// CSE 2nd year - algorithms sessional
#include <iostream>
#include <cmath>
using namespace std;

int n;
int queenAt[30];

bool promising(int level)
{
    for (int k = 0; k < level; k++)
    {
        if (queenAt[k] == queenAt[level]) return false;
        if (abs(queenAt[k] - queenAt[level]) == level - k) return false;
    }
    return true;
}

void show()
{
    for (int r = 0; r < n; r++)
    {
        for (int c = 0; c < n; c++)
            cout << (queenAt[r] == c ? "Q " : "* ");
        cout << endl;
    }
    cout << endl;
}

void queens(int level)
{
    if (level == n)
    {
        show();
        return;
    }
    for (int c = 0; c < n; c++)
    {
        queenAt[level] = c;
        if (promising(level))
            queens(level + 1);
    }
}

int main()
{
    int n;
    cout << "Board size?" << endl;
    cin >> n;
    if (n <= 0 || n > 25)
    {
        cout << "Invalid size" << endl;
        return 0;
    }
    queens(0);
    return 0;
}
