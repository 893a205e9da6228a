class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        # idea: keep all the squares that are under fire
        fire = set()
        queens = {}
        answer = []

        def reach(x, y):
            s = set()
            for a in range(n):
                for b in range(n):
                    if a == x or b == y or abs(a-x) == abs(b-y):
                        s.add((a,b))
            return s

        def bt(x):
            if x == n:
                pic = []
                for a in range(n):
                    pic.append(''.join('Q' if queens[a] == b else '.' for b in range(n)))
                answer.append(pic)
                return
            for y in range(n):
                if (x,y) not in fire:
                    hit = reach(x, y)
                    queens[x] = y
                    fire.update(hit)
                    bt(x+1)
                    fire.difference_update(hit)
                    del queens[x]

        bt(0)
        return answer
