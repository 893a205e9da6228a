import java.util.Scanner;

public class Main {
	static int n, answer;
	static int[] cols;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		n = sc.nextInt();
		cols = new int[n + 1];
		backTracking(0);
		System.out.println(answer);
	}

	static void backTracking(int level) {
		if (!promising(level)) return; // 가지치기
		if (level == n) {
			answer++;
			return;
		}
		for (int i = 1; i <= n; i++) {
			cols[level + 1] = i;
			backTracking(level + 1);
		}
	}

	static boolean promising(int level) {
		for (int i = 1; i < level; i++) {
			if (cols[i] == cols[level]) return false;
			else if (level - i == Math.abs(cols[level] - cols[i])) return false;
		}
		return true;
	}
}
