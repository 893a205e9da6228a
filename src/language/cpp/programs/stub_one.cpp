class Solution {
public:
    vector<int> placeQueens(int n) {
        throw logic_error("return one column for each row, for n = " + to_string(n));
    }
};
