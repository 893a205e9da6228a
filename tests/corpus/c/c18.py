# Tutorial 10, Q3
# submitted late, sorry

class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        vert = [True for _ in range(n)]
        fwd = [True for _ in range(2*n)]
        bwd = [True for _ in range(2*n)]
        choice = [None] * n
        collection = []

        def write_down():
            sheet = []
            for k in choice:
                txt = ""
                txt += "." * k
                txt += "Q"
                txt += "." * (n - len(txt))
                sheet.append(txt)
            collection.append(sheet)

        def attempt(i):
            if i == n:
                write_down()
                return
            for j in range(n):
                if vert[j] and fwd[i+j] and bwd[i-j]:
                    choice[i] = j
                    vert[j] = fwd[i+j] = bwd[i-j] = False
                    attempt(i+1)
                vert[j] = fwd[i+j] = bwd[i-j] = True

        attempt(0)
        #print(len(collection))
        return collection
