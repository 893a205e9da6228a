n = int(input())
chess = [["-" for a in range(n)] for b in range(n)]
howmany = 0

def look(y, x, step):
  try:
    while y >= 0:
      if chess[y][x] == "Q":
        return True
      y -= 1
      x += step
  except IndexError:
    pass   # walked off the board
  return False

def danger(y, x):
  return look(y, x, 0) or look(y, x, 1) or look(y, x, -1)

def put_queen(y):
  global howmany
  if y == n:
    howmany += 1
    #for l in chess: print(l)
    return
  for x in range(n):
    if danger(y, x) == False:
      chess[y][x] = "Q"
      put_queen(y + 1)
      chess[y][x] = "-"

put_queen(0)
print(howmany)
