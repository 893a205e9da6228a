N=8
solutions=0
x=[0]*(N+1)     #x[0] is not used, same as in the book

def Place(k,i):
	j=1
	while j<k:
		if (x[j]==i) or (abs(x[j]-i)==abs(j-k)):
			return False
		j=j+1
	return True

def NQueens(k):
	nonlocal solutions
	for i in range(1,N+1):
		if Place(k,i):
			x[k]=i
			if k==N:
				solutions=solutions+1
			else:
				NQueens(k+1)

NQueens(1)
print("Total solutions:",solutions)
