#include <iostream>
#include <vector>
using namespace std;

int n;
int soluciones = 0;

void imprimir(const vector<vector<int> > &t) {
  for (int f = 0; f < n; f++) {
    for (int c = 0; c < n; c++) cout << t[f][c] << " ";
    cout << endl;
  }
  cout << endl;
}

bool esValido(const vector<vector<int> > &t, int f, int c) {
  for (int d = 1; d <= f; d++) {
    if (t[f-d][c] == 1) return false;
    if (c-d >= 0 && t[f-d][c-d] == 1) return false;
    if (c+d < n && t[f-d][c+d] == 1) return false;
  }
  return true;
}

void reinas(vector<vector<int> > &t, int f) {
  if (f == n) {
    soluciones++;
    imprimir(t);
    return;
  }
  for (int c = 0; c < n; c++) {
    if (esValido(t, f, c)) {
      t[f][c] = 1;
      reinas(t, f + 1);
      t[f][c] = 0;
    }
  }
}

int main() {
  vector<vector<int> > tablero(n, vector<int>(n, 0));
  cout << "Numero de reinas: " << endl;
  cin >> n;
  reinas(tablero, 0);
  cout << "Hay " << soluciones << " soluciones" << endl;
  return 0;
}
