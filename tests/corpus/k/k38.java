import java.io.*;

public class Main {
	static int n, answer;
	static int[] map;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		n = Integer.parseInt(br.readLine().trim());
		map = new int[n];
		nQueen(0);
		System.out.println(answer);
	}

	static void nQueen(int depth) {
		if (depth == n) {
			answer++;
			return;
		}
		for (int i = 0; i < n; i++) {
			map[depth] = i;
			if (promising(depth)) {
				nQueen(depth + 1);
			}
		}
	}

	static boolean promising(int depth) {
		for (int i = 0; i < depth; i++) {
			double slope = (map[depth] - map[i]) / (depth - i);
			if (map[depth] == map[i] || slope == 1 || slope == -1) {
				return false;
			}
		}
		return true;
	}
}
