"""
AI assignment 2: n-queens as a CSP
variables = rows, domain = columns
"""
N = 5
assignment = dict.fromkeys(range(N))

def consistent(var, value):
    for other, val in assignment.items():
        if not val:
            continue
        if val == value:
            return False
        if abs(val - value) == abs(other - var):
            return False
    return True

def select_unassigned():
    return [v for v in assignment if assignment[v] is None][0]

def backtracking_search():
    if None not in assignment.values():
        return True
    var = select_unassigned()
    for value in range(N):
        if consistent(var, value):
            assignment[var] = value
            if backtracking_search(): return True
            assignment[var] = None
    return False

if backtracking_search():
    for r in range(N):
        print(*[int(assignment[r] == c) for c in range(N)])
else:
    print("failure")
