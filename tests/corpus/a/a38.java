/**
 * Project 2: Queens
 * @author me
 */
class Solution {

	private int size;
	private int[] spot;
	private List<List<String>> output;

	public List<List<String>> solveNQueens(int n) {
		int size = n;
		spot = new int[n];
		output = new LinkedList<>();
		fill(0);
		return output;
	}

	private void fill(int level) {
		if (level == size) {
			record();
			return;
		}
		for (int p = 0; p < size; p++) {
			spot[level] = p;
			if (promising(level))
				fill(level + 1);
		}
	}

	private boolean promising(int level) {
		int k = 0;
		boolean ok = true;
		while (k < level && ok) {
			if (spot[k] == spot[level] || Math.abs(spot[k] - spot[level]) == level - k)
				ok = false;
			k++;
		}
		return ok;
	}

	private void record() {
		List<String> b = new LinkedList<>();
		for (int i = 0; i < size; i++) {
			b.add(".".repeat(spot[i]) + "Q" + ".".repeat(size - spot[i] - 1));
		}
		output.add(b);
	}
}
