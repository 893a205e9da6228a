import java.util.*;

class Solution {

	static class Queen {
		int r, c;
		Queen(int r, int c) { this.r = r; this.c = c; }
		boolean hits(Queen o) {
			return c == o.c || Math.abs(r - o.r) == Math.abs(c - o.c);
		}
		public String toString() { return "(" + r + "," + c + ")"; }
	}

	List<List<String>> configs;

	public List<List<String>> solveNQueens(int n) {
		configs = new ArrayList<>();
		extend(new ArrayDeque<Queen>(), n);
		System.out.println("n=" + n + " -> " + configs.size());
		return null;
	}

	void extend(Deque<Queen> army, int n) {
		if (army.size() == n) {
			List<String> g = new ArrayList<>();
			for (Queen q : army) {
				String t = "";
				for (int i = 0; i < n; i++) t = t + (i == q.c ? "Q" : ".");
				g.add(t);
			}
			configs.add(g);
			return;
		}
		outer:
		for (int c = 0; c < n; c++) {
			Queen cand = new Queen(army.size(), c);
			for (Queen q : army)
				if (q.hits(cand)) continue outer;
			army.addLast(cand);
			extend(army, n);
			army.removeLast();
		}
	}
}
