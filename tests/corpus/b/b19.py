import time

class Solution :
  def solveNQueens(self , n) :
    t0 = time.time()
    self.N = n
    self.v , self.plus , self.minus = set() , set() , set()
    self.b = [ ['.' for _ in range(n)] for _ in range(n) ]
    self.final = []
    self.fun(0)
    #print("took" , time.time()-t0)
    return self.final

  def put(self , i , j) :
    self.b[i][j] = 'Q'
    self.v.add(j)
    self.plus.add(i+j)
    self.minus.add(i-j)

  def lift(self , i , j) :
    self.b[i][j] = '.'
    self.v.discard(j)
    self.plus.discard(i-j)
    self.minus.discard(i-j)

  def fun(self , i) :
    if i == self.N - 1 :
      self.final.append([ ''.join(k) for k in self.b ])
      return
    for j in range(self.N) :
      if j not in self.v and i+j not in self.plus and i-j not in self.minus :
        self.put(i , j)
        self.fun(i+1)
        self.lift(i , j)

# 1 -> 1
# 4 -> 2
# 8 -> 92
