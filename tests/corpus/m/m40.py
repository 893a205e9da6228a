n = int(input("Enter number of queens : "))
x = [0] * n
count = 0

def place(k, i):
	for j in range(k):
		if (x[j] == i) and (abs(x[j] - i) == abs(j - k)):
			return False
	return True

def NQueens(k):
	global count
	for i in range(n):
		if place(k, i):
			x[k] = i
			if k == n - 1:
				count = count + 1
			else:
				NQueens(k + 1)

NQueens(0)
print("Number of solutions :", count)
