class Solution:
    def solveNQueens(self, n):
        jieguo = []
        # lie：已用的列，pie / na：两条斜线
        def dfs(lie, pie, na):
            h = len(lie)
            if h == n：
                jieguo.append(lie)
                return
            for x in range(n):
                if x not in lie and h+x not in pie and h-x not in na:
                    dfs(lie+[x], pie+[h+x], na+[h-x])
        dfs([],[],[])
        # 生成棋盘
        qipan = []
        for jie in jieguo:
            qipan.append(['.'*x+'Q'+'.'*(n-x-1) for x in jie])
        return qipan
