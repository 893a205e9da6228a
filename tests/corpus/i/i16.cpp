#include<cstdio>
#include<iostream>
using namespace std;
const int N = 40;
int n, tot;
bool lie[N], xie[N];

void dfs(int u)
{
	if(u > n)
	{
		tot++;
		return;
	}
	for(int i = 1; i <= n; i++)
	{
		if(lie[i] || xie[u+i] || xie[u-i+n]) continue;
		lie[i] = xie[u+i] = xie[u-i+n] = true;
		dfs(u+1);
		lie[i] = xie[u+i] = xie[u-i+n] = false;//恢复现场
	}
}

int main()
{
	//freopen("in.txt","r",stdin);
	scanf("%d",&n);
	dfs(1);
	printf("%d\n",tot);
	return 0;
}
