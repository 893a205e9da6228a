#include <iostream>
#include <cstdlib>
using namespace std;

int n, a[20];
int i;

void afisare()
{
    for (int r = 0; r < n; r++)
    {
        for (int c = 0; c < n; c++)
            cout << (a[r] == c ? 'Q' : '.');
        cout << "\n";
    }
    cout << "\n";
}

int valid(int k)
{
    for (int p = 0; p < k; p++)
        if (a[p] == a[k] || abs(a[k] - a[p]) == k - p)
            return 0;
    return 1;
}

void bkt(int k)
{
    if (k == n)
    {
        afisare();
        return;
    }
    for (i = 0; i < n; i++)
    {
        a[k] = i;
        if (valid(k))
            bkt(k + 1);
    }
}

int main()
{
    cin >> n;
    bkt(0);
    return 0;
}
