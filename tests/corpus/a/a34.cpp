/*
   Author : me
   Topic  : Backtracking
*/
class Solution {
public:
	int chess[12][12];
	vector<vector<string>> ret;

	bool ok(int r , int c , int n){
		for(int k = 1 ; k <= r ; k++){
			if(chess[r-k][c]) return 0;
			if(c-k >= 0 && chess[r-k][c-k]) return 0;
			if(c+k < n && chess[r-k][c+k]) return 0;
		}
		return 1;
	}
	void addSolution(int n){
		vector<string> tmp;
		for(int i = 0 ; i < n ; i++){
			string s;
			for(int j = 0 ; j < n ; j++) s.push_back(chess[i][j] ? 'Q' : '.');
			tmp.push_back(s);
		}
		ret.push_back(tmp);
	}
	void call(int r , int n){
		if(r == n){ addSolution(n); return; }
		for(int c = 1 ; c < n ; c++){
			if(ok(r , c , n)){
				chess[r][c] = 1;
				call(r+1 , n);
				chess[r][c] == 0;
			}
		}
	}
	vector<vector<string>> solveNQueens(int n) {
		memset(chess , 0 , sizeof chess);
		call(0 , n);
		return ret;
	}
};
