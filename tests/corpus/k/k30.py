from itertools import permutations

def no_clash(board):
    """board[i] is the column of the queen on row i"""
    for i in range(len(board)):
        for j in range(i, len(board)):
            dx = abs(i - j)
            dy = abs(board[i] - board[j])
            if dx == dy:
                return False
    return True

def main():
    found = 0
    for board in permutations(range(8)):
        if no_clash(board):
            found += 1
    print("Total solutions:", found)

main()
