#include <iostream>
#include <string>
#include <vector>
using namespace std;

int n;
vector<string> g;
vector<bool> row, col, dg, udg;

// for each square: either leave it empty or put a queen on it
void visit(int x, int y, int placed)
{
    if (y == n)
    {
        y = 0;
        x++;
        if (placed < x) return;   // a row was left empty
    }
    if (x == n)
    {
        for (const string &s : g) cout << s << endl;
        cout << endl;
        return;
    }

    if (!row[x] && !col[y] && !dg[x + y] && !udg[x - y + n])
    {
        g[x][y] = 'Q';
        row[x] = col[y] = dg[x + y] = udg[x - y + n] = true;
        visit(x, y + 1, placed + 1);
        row[x] = col[y] = dg[x + y] = udg[x - y + n] = false;
        g[x][y] = '.';
    }
    visit(x, y + 1, placed);
}

int main()
{
    cin >> n;
    g.assign(n, string(n, '.'));
    row.resize(n);
    col.resize(n);
    dg.resize(2 * n);
    udg.resize(2 * n);
    visit(0, 0, 0);
    return 0;
}
