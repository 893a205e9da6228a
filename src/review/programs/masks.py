class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        full = (1 << n) - 1
        answers = []

        def extend(rows, cols, left, right):
            if cols == full:
                answers.append(rows)
                return
            free = full & ~(cols | left | right)
            while free:
                bit = free & -free
                free ^= bit
                text = format(bit, f"0{n}b").replace("0", ".").replace("1", "Q")
                extend(rows + [text], cols | bit, (left | bit) << 1, (right | bit) >> 1)

        extend([], 0, 0, 0)
        return answers
