# bit version from the lecture slides
# group B

class Solution:
    def to_row(self, bit, n):
        s = format(bit, "0" + str(n) + "b")
        return s.replace("0", ".").replace("1", "Q")

    def walk(self, n, cols, ld, rd, chosen, acc):
        full = (1 << n) - 1
        if cols == full:
            acc.append([self.to_row(b, n) for b in chosen])
            return
        free = full & ~(cols | ld | rd)
        while free:
            low = free & -free
            free ^= low
            chosen.append(low)
            # print(bin(cols), bin(ld), bin(rd))
            self.walk(self, n, cols | low, (ld | low) << 1, (rd | low) >> 1, chosen, acc)
            chosen.pop()

    def solveNQueens(self, n):
        acc = []
        if n < 1:
            return acc
        self.walk(n, 0, 0, 0, [], acc)
        return acc


def main():
    for b in Solution().solveNQueens(4):
        print("\n".join(b))
        print("-----")

if __name__ == '__main__':
    main()
