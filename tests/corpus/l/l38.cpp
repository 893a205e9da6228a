#include<stdio.h>
#include<stdlib.h>
//#include<conio.h>
int q[20],n,col,t,u;

void display()
{
 for(t=1;t<=n;t++)
 {
  for(u=1;u<=n;u++)
   if(q[t]==u) printf("Q\t");
   else printf("-\t");
  printf("\n");
 }
 printf("\n");
}
int feasible(int k,int c)
{
 for(t=1;t<k;t++)
  if(q[t]==c||abs(q[t]-c)==k-t)
   return 0;
 return 1;
}
void queen(int k)
{
  for(col=1;col<=n;col++)
  {
   if(feasible(k,col))
   {
    q[k]=col;
    if(k==n) display();
    else queen(k+1);
   }
  }
}
int main()
{
 //clrscr();
 scanf("%d",&n);
 queen(1);
 //getch();
 return 0;
}
