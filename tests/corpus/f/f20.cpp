// DAA practical: n queens by backtracking, prints every solution
#include <iostream>
#include <cstdlib>
using namespace std;

int x[20], n;

bool place(int k, int i)
{
	for (int j = 1; j < k; j++)
		if (x[j] == i || abs(x[j] - i) == abs(j - k))
			return false;
	return true;
}

void print()
{
	for (int i = 1; i <= n; i++)
	{
		for (int j = 1; j <= n; j++)
			cout << (x[i] == j ? "Q " : "- ");
		cout << endl;
	}
	cout << endl;
}

void nqueen(int k)
{
	if (k == n)
	{
		print();
		return;
	}
	for (int i = 1; i <= n; i++)
	{
		if (place(k, i))
		{
			x[k] = i;
			nqueen(k + 1);
		}
	}
}

int main()
{
	cin >> n;
	nqueen(1);
	return 0;
}
