class Point:
    def __init__(self,x,y):
        self.x=x
        self.y=y

class Solution:
    def canSee(self,p,q):
        if p.x==q.x or p.y==q.y:
            return True
        # y = mx + b
        m=(q.y-p.y)//(q.x-p.x)
        return m==1 or m==-1

    def totalNQueens(self, n: int) -> int:
        layer=[[]]
        for x in range(1,n+1):
            nxt=[]
            for config in layer:
                for y in range(1,n+1):
                    cand=Point(x,y)
                    if not any(self.canSee(p,cand) for p in config):
                        nxt.append(config+[cand])
            layer=nxt
            # print(x,len(layer))
        return len(layer)
