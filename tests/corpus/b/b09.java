class Solution {
	// branch and bound
	public List<List<String>> solveNQueens(int n) {
		List<List<String>> asf = new ArrayList<>();
		boolean[][] box = new boolean[n][n];
		branch(box, 0, new boolean[n], new boolean[2 * n - 1], new boolean[2 * n - 1], asf);
		return asf;
	}

	public static void branch(boolean[][] box, int row, boolean[] cols, boolean[] ndiag, boolean[] rdiag, List<List<String>> asf) {
		if (row == box.length) {
			List<String> level = new ArrayList<>();
			for (int i = 0; i < box.length; i++) {
				StringBuilder sb = new StringBuilder();
				for (int j = 0; j < box.length; j++) {
					if (box[i][j]) {
						sb.append("Q");
					} else {
						sb.append(".");
					}
				}
				level.add(sb.toString());
			}
			asf.add(level);
			return;
		}

		for (int col = 0; col < box[0].length; col++) {
			if (cols[col] == false && ndiag[row + col] == false && rdiag[row - col + box.length - 1] == false) {
				box[row][col] = true;
				cols[col] = true;
				ndiag[row + col] = true;
				rdiag[row - col + box.length - 1] = true;
				branch(box, row + 1, cols, rdiag, ndiag, asf);
				cols[col] = false;
				ndiag[row + col] = false;
				rdiag[row - col + box.length - 1] = false;
			}
		}
	}
}
