#include <iostream>
using namespace std;

class Game
{
    private:
        bool cell[144];
        int side;
    public:
        Game(int s) { side = s; for (int i = 0; i < 144; i++) cell[i] = false; }
        bool guarded(int idx);
        bool play(int line);
        void print();
};

bool Game::guarded(int idx)
{
    for (int k = 0; k < side * side; k++)
    {
        if (!cell[k]) continue;
        int dy = k / side - idx / side;
        int dx = k % side - idx % side;
        if (dx == 0 || dx * dx == dy * dy) return true;
    }
    return false;
}

bool Game::play(int line)
{
    if (line == side) return true;
    for (int idx = line * side; idx < (line + 1) * side; idx++)
    {
        if (guarded(idx)) continue;
        cell[idx] = true;
        if (play(line + 1) == true);
        {
            return true;
        }
        cell[idx] = false;
    }
    return false;
}

void Game::print()
{
    for (int k = 0; k < side * side; k++)
    {
        cout << (cell[k] ? "Q " : ". ");
        if (k % side == side - 1) cout << endl;
    }
}

int main()
{
    int s;
    cin >> s;
    Game g(s);
    if (g.play(0)) g.print();
    else cout << "No solution" << endl;
    return 0;
}
