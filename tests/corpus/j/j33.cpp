#include <iostream>
#include <cstdlib>
using namespace std;

const int N = 8;
int q[N];
int i, total = 0;

bool ok(int row, int col)
{
	for (int k = 0; k < row; k++)
		if (q[k] == col || abs(q[k] - col) == row - k)
			return false;
	return true;
}

void queen(int row)
{
	if (row == N)
	{
		total++;
		return;
	}
	for (i = 0; i < N; i++)
	{
		if (ok(row, i))
		{
			q[row] = i;
			queen(row + 1);
		}
	}
}

int main()
{
	queen(0);
	cout << "Number of solutions: " << total << endl;
	return 0;
}
