/******************************
 * Lab 8: stacks
 * no recursion allowed!!
 ******************************/
#include <stack>
#include <string>
#include <vector>
using namespace std;

struct Frame {
    vector<int> chosen;
};

class Solution {
    static bool peaceful(const vector<int>& v, int c) {
        int dist = 1;
        for (auto it = v.rbegin(); it != v.rend(); ++it, ++dist) {
            if (*it == c || *it == c - dist || *it == c + dist) return false;
        }
        return true;
    }
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> all;
        if (n < 4)
            return all;

        stack<Frame> st;
        st.push(Frame());
        while (!st.empty()) {
            Frame top = st.top();
            st.pop();
            if ((int)top.chosen.size() == n) {
                vector<string> b(n, string(n, '.'));
                for (int r = 0; r < n; r++) b[r][top.chosen[r]] = 'Q';
                all.push_back(b);
                continue;
            }
            for (int c = 0; c < n; c++) {
                if (peaceful(top.chosen, c)) {
                    Frame nx = top;
                    nx.chosen.push_back(c);
                    st.push(nx);
                }
            }
        }
        return all;
    }
};
