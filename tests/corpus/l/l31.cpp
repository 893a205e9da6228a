// CS211 8 queens 1D with gotos
#include <iostream>
#include <cstdlib>
using namespace std;

int main() {
   int q[8], c = 0;
   q[0] = 0;

next_col:
   c++;
   if (c == 8) goto print;
   q[c] = 0;

next_row:
   q[c]++;
   if (q[c] == 8) goto backtrack;
   for (int i = 0; i < c; i++)
      if (q[i] == q[c] || (c - i) == abs(q[c] - q[i])) goto next_row;
   goto next_col;

backtrack:
   c--;
   if (c == -1) return 0;
   goto next_row;

print:
   for (int r = 0; r < 8; r++) {
      for (int k = 0; k < 8; k++) cout << (q[k] == r) << " ";
      cout << endl;
   }
   cout << endl;
   goto backtrack;
}
