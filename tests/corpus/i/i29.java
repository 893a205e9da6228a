import java.io.*;

public class Main {
	static int N, result, c;
	static boolean[] vCol, vSlash, vBack;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		N = Integer.parseInt(br.readLine().trim());
		vCol = new boolean[N + 1];
		vSlash = new boolean[2 * N + 1];
		vBack = new boolean[2 * N + 1];
		setQueen(1);
		System.out.println(result);
	}

	static void setQueen(int r) {
		if (r > N) { // 기저조건
			result++;
			return;
		}
		for (c = 1; c <= N; c++) {
			if (vCol[c] || vSlash[r + c] || vBack[r - c + N]) continue;
			int now = c;
			vCol[now] = vSlash[r + now] = vBack[r - now + N] = true;
			setQueen(r + 1);
			vCol[now] = vSlash[r + now] = vBack[r - now + N] = false;
		}
	}
}
