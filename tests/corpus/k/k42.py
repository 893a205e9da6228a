SIZE = 6
table = [["-"] * SIZE for _ in range(SIZE)]

def display():
  for row in table:
    print(" ".join(row))
  print()

def allowed(r, c):
  for i in range(r):
    for j in range(SIZE):
      if table[i][j] == "Q" and (j == c or abs(j - c) == r - i):
        return False
  return True

def queens(r):
  if r == SIZE:
    display()
    return
  for c in range(SIZE):
    if allowed(r, c):
      table[r][c] = "Q"
      queens(r + 1)
  table[r][c] = "-"

queens(0)
