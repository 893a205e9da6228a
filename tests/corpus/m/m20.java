import java.util.Scanner;

class QueensPuzzle
{
	private int[] position;
	private int size;
	private int found;

	public QueensPuzzle(int size)
	{
		this.size = size;
		position = new int[size];
	}

	private boolean isConsistent(int row)
	{
		for (int i = 0; i <= row; i++)
		{
			if (position[i] == position[row])
				return false;
			if (Math.abs(position[i] - position[row]) == row - i)
				return false;
		}
		return true;
	}

	public void placeQueen(int row)
	{
		if (row == size)
		{
			found++;
			return;
		}
		for (int column = 0; column < size; column++)
		{
			position[row] = column;
			if (isConsistent(row))
				placeQueen(row + 1);
		}
	}

	public static void main(String[] args)
	{
		Scanner keyboard = new Scanner(System.in);
		System.out.print("How many queens? ");
		QueensPuzzle puzzle = new QueensPuzzle(keyboard.nextInt());
		puzzle.placeQueen(0);
		System.out.println("Number of solutions: " + puzzle.found);
	}
}
