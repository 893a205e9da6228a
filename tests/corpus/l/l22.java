public class Main {

	private String[][] squares;
	private int size;

	public Main(int size) {
		this.size = size;
		String[][] squares = new String[size][size];
		for (int i = 0; i < size; i++)
			for (int j = 0; j < size; j++)
				squares[i][j] = "*";
	}

	/**
	 * @return true if some queen can capture this square
	 */
	public boolean isUnderAttack(int row, int column) {
		for (int i = 0; i < size; i++) {
			for (int j = 0; j < column; j++) {
				if (squares[i][j].equals("Q") && (i == row || Math.abs(i - row) == column - j))
					return true;
			}
		}
		return false;
	}

	public boolean placeQueens(int column) {
		if (column >= size)
			return true;
		boolean queenPlaced = false;
		int row = 0;
		while (!queenPlaced && row < size) {
			if (!isUnderAttack(row, column)) {
				squares[row][column] = "Q";
				queenPlaced = placeQueens(column + 1);
				if (!queenPlaced)
					squares[row][column] = "*";
			}
			row++;
		}
		return queenPlaced;
	}

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Main puzzle = new Main(8);
		puzzle.placeQueens(0);
		for (String[] line : puzzle.squares)
			System.out.println(String.join(" ", line));
	}
}
