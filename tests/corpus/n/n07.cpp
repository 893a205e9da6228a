#include <iostream>
#include <cstdlib>
using namespace std;

int n, total;
int pos[20];
int c;

bool canPlace(int r, int col)
{
    for (int k = 0; k < r; k++)
        if (pos[k] == col || abs(pos[k] - col) == r - k)
            return false;
    return true;
}

void show()
{
    cout << "Solution " << ++total << ":\n";
    for (int a = 0; a < n; a++)
    {
        for (int b = 0; b < n; b++)
            cout << (pos[a] == b ? "Q " : ". ");
        cout << endl;
    }
    cout << endl;
}

void queen(int r)
{
    if (r == n)
    {
        show();
        return;
    }
    for (c = 0; c < n; c++)
    {
        if (canPlace(r, c))
        {
            pos[r] = c;
            queen(r + 1);
        }
    }
}

int main()
{
    cin >> n;
    queen(0);
    if (total == 0)
        cout << "No solution" << endl;
    return 0;
}
