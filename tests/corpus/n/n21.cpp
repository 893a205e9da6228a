// DAA practical 9 : n-queens
#include <stdio.h>
#include <stdlib.h>

int x[30], cnt = 0;

int Place(int k, int i)
{
	int j;
	for (j = 1; j <= k - 1; j++)
	{
		if ((x[j] == i) || (abs(x[j] - i) == abs(j - k)))
			return 0;
	}
	return 1;
}

void Print(int n)
{
	int i, j;
	cnt++;
	printf("\nSolution #%d\n", cnt);
	for (i = 1; i <= n; i++)
	{
		for (j = 1; j <= n; j++)
		{
			if (x[i] == j)
				printf("Q\t");
			else
				printf("-\t");
		}
		printf("\n");
	}
}

void NQueens(int k, int n)
{
	int i;
	for (i = 1; i < n; i++)
	{
		if (Place(k, i))
		{
			x[k] = i;
			if (k == n)
				Print(n);
			else
				NQueens(k + 1, n);
		}
	}
}

int main()
{
	int n;
	printf("Enter the no. of queens: ");
	scanf("%d", &n);
	NQueens(1, n);
	printf("\nTotal solutions = %d\n", cnt);
	return 0;
}
