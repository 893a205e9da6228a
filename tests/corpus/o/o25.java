import java.util.*;
public class Main
{
	static int n;
	static int a[][];
	static int sol=0;
	static void print()
	{
		sol++;
		System.out.println("Solution no "+sol);
		for(int i=0;i<n;i++)
		{
			for(int j=0;j<n;i++)
			{
				System.out.print(a[i][j]+" ");
			}
			System.out.println();
		}
	}
	static boolean safe(int r,int c)
	{
		int i,j;
		for(i=0;i<r;i++)
			if(a[i][c]==1) return false;
		for(i=r,j=c;i>=0&&j>=0;i--,j--)
			if(a[i][j]==1) return false;
		for(i=r,j=c;i>=0&&j<n;i--,j++)
			if(a[i][j]==1) return false;
		return true;
	}
	static void queen(int r)
	{
		if(r==n){ print(); return; }
		for(int c=0;c<n;c++)
		{
			if(safe(r,c))
			{
				a[r][c]=1;
				queen(r+1);
				a[r][c]=0;
			}
		}
	}
	public static void main(String[] args) {
		Scanner sc=new Scanner(System.in);
		System.out.println("Enter size of board");
		n=sc.nextInt();
		a=new int[n][n];
		queen(0);
		if(sol==0) System.out.println("not possible");
	}
}
