// 알고리즘 과제 - n queens (backtracking)
#include <iostream>
#include <cstdlib>
using namespace std;

int col[16];
int N, cnt = 0;

bool promising(int i) {
	int k = 1;
	bool sw = true;
	while (k < i && sw) {
		if (col[i] == col[k] || abs(col[i] - col[k]) == i - k)
			sw = false;
		k++;
	}
	return sw;
}

void queens(int i) {
	if (i == N) {
		cnt++;
		return;
	}
	if (!promising(i)) return;	// 유망하지 않으면 가지치기
	for (int j = 1; j <= N; j++) {
		col[i + 1] = j;
		queens(i + 1);
	}
}

int main(void) {
	ios::sync_with_stdio(false);
	cin >> N;
	col[1] = 1;
	queens(1);
	cout << cnt << '\n';
}
