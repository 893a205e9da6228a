// 8 queens - assignment 5
#include <stdio.h>
#include <string.h>
#define N 8

char b[N][N];
int sol = 0;

void print_board()
{
	for (int i = 0; i < N; i++) {
		for (int j = 0; j < N; j++)
			printf("%c ", b[i][j]);
		printf("\n");
	}
	printf("\n");
}

int ok(int r, int c)
{
	int i;
	for (i = 0; i < r; i++)
		if (b[i][c] == 'Q')
			return 0;
	if (r > 0 && c > 0 && b[r-1][c-1] == 'Q')
		return 0;
	if (r > 0 && c < N-1 && b[r-1][c+1] == 'Q')
		return 0;
	return 1;
}

void queen(int r)
{
	if (r == N-1) {
		sol++;
		print_board();
		return;
	}
	for (int c = 0; c < N; c++) {
		if (ok(r, c)) {
			b[r][c] = 'Q';
			queen(r + 1);
			b[r][c] = '.';
		}
	}
}

int main()
{
	memset(b, '.', sizeof(b));
	queen(0);
	//printf("%d solutions\n", sol);
	//getch();
	return 0;
}
