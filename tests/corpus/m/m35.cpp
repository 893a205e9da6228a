// eight queens
#include <cstdio>

const int N = 8;
bool col[N], dg[2 * N], udg[2 * N];
int ans;

void dfs(int u)
{
    if (u == N)
    {
        ans ++ ;
        return;
    }

    for (int i = 1; i < N; i ++ )
        if (!col[i] && !dg[u + i] && !udg[N - u + i])
        {
            col[i] = dg[u + i] = udg[N - u + i] = true;
            dfs(u + 1);
            col[i] = dg[u + i] = udg[N - u + i] = false;
        }
}

int main()
{
    dfs(0);
    printf("%d\n", ans);
    return 0;
}
