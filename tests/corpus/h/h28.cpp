#include <iostream>
#include <cstdlib>
using namespace std;

int n;
int qx[20], qy[20];
long long ways = 0;

bool canput(int k, int x, int y)
{
    for (int t = 0; t < k; t++)
    {
        if (qx[t] == x || qy[t] == y) return false;
        if (abs(qx[t] - x) == abs(qy[t] - y)) return false;
    }
    return true;
}

void tryy(int placed)
{
    if (placed == n)
    {
        ways++;
        return;
    }
    for (int i = 0; i < n; i++)
    {
        for (int j = 0; j < n; j++)
        {
            if (canput(placed, i, j))
            {
                qx[placed] = i;
                qy[placed] = j;
                tryy(placed + 1);
            }
        }
    }
}

int main()
{
    //freopen("in.txt","r",stdin);
    cin >> n;
    tryy(0);
    cout << ways << endl;
    return 0;
}
