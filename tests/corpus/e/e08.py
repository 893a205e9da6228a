class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        files, hills, dales = set(), set(), set()
        picks = []
        everything = []

        def draw():
            pic = []
            for p in picks:
                pic.append("." * p + "Q" + "." * (n - p))
            return pic

        def bt(rank):
            #print(rank, picks, files)
            if rank >= n:
                everything.append(draw())
                return

            for f in range(n):
                if f not in files and rank + f not in hills and rank - f not in dales:
                    files.add(f)
                    hills.add(rank + f)
                    dales.add(rank - f)
                    picks.append(f)

                    bt(rank + 1)

                    picks.pop()
                    files.discard(f)
                    dales.discard(rank - f)

        bt(0)
        return everything
