import java.util.Scanner;
import java.util.Stack;

public class Main
{
    static boolean conflicts(Stack<Integer> s, int col)
    {
        for (int r = 0; r < s.size(); r++)
        {
            if (s.get(r) == col || Math.abs(s.get(r) - col) == s.size() - r)
                return true;
        }
        return false;
    }

    public static void main(String[] args)
    {
        int n = new Scanner(System.in).nextInt();
        Stack<Integer> s = new Stack<>();
        int solutions = 0;
        int col = 0;

        while (true)
        {
            if (col < n)
            {
                if (conflicts(s, col))
                {
                    col++;
                }
                else
                {
                    s.push(col);
                    col = 0;
                    if (s.size() == n)
                    {
                        solutions++;
                        col = s.pop() + 1;
                    }
                }
            }
            else
            {
                if (s.isEmpty())
                    break;
                col = s.pop();
            }
        }
        System.out.println(solutions);
    }
}
