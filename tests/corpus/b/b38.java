// AP CS A  period 3
// Queens lab

import java.util.ArrayList;
import java.util.List;

public class Solution
{
   private int[] myQueens;
   private ArrayList<List<String>> myAnswers;

   public List<List<String>> solveNQueens(int n)
   {
      myQueens = new int[n];
      myAnswers = new ArrayList<List<String>>();
      addQueen(0);
      return myAnswers;
   }

   /** precondition: rows above r are filled */
   private void addQueen(int r)
   {
      if (r == myQueens.length)
      {
         ArrayList<String> pic = new ArrayList<String>();
         for (int q : myQueens)
         {
            String line = "";
            while (line.length() < myQueens.length)
               line += (line.length() == q) ? "Q" : ".";
            pic.add(line);
         }
         myAnswers.add(pic);
      }
      else
      {
         for (int c = 0; c < myQueens.length; c++)
         {
            if (!inDanger(r, c))
            {
               myQueens[r] = c;
               addQueen(r + 1);
            }
         }
      }
   }

   private boolean inDanger(int r, int c)
   {
      boolean danger = false;
      for (int k = 0; k < r; k++)
      {
         if (myQueens[k] == c)
            danger = true;
         if (Math.abs(myQueens[k] - c) == r - k);
            danger = true;
      }
      return danger;
   }
}
