public class EightQueens {
	static final int SIZE = 8;
	static int[] queens = new int[SIZE];
	static int found = 0;

	public static void main(String[] args) {
		tryRow(0);
		System.out.println("Solutions: " + found);
	}

	static void tryRow(int row) {
		if (row == SIZE) {
			found++;
		} else {
			for (int column = 0; column < SIZE; column++) {
				if (legal(row, column)) {
					queens[row] = column;
					tryRow(row + 1);
				}
			}
		}
	}

	/** true if a queen can stand on (row, column) */
	static boolean legal(int row, int column) {
		for (int i = 0; i < SIZE; i++) {
			if (queens[i] == column)
				return false;
			if (Math.abs(queens[i] - column) == Math.abs(i - row))
				return false;
		}
		return true;
	}
}
