class Solution:
    def solveNQueens(self, n: int):
        answer = []
        queens = []   # (row, col)

        def same_col(c):
            return any(qc == c for _, qc in queens)

        def same_diag(r, c):
            # for qr, qc in queens:
            #     slope = 
            pass

        def helper(r):
            if r == n:
                tmp = []
                for _, qc in queens:
                    s = ["."]*n
                    s[qc] = "Q"
                    tmp.append("".join(s))
                answer.append(tmp)
                return
            for c in range(n):
                if same_col(c) or same_diag(r, c):
                    continue
                queens.append((r, c))
                helper(r+1)
                queens.pop()

        helper(0)
        return answer
