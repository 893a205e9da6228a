class Tahta:
    def __init__(self, boyut):
        self.boyut = boyut
        self.vezirler = []

    def uygun_mu(self, satir, sutun):
        for (a, b) in self.vezirler:
            if b == sutun:
                return False
            elif abs(a - satir) == abs(b - sutun):
                return False
            return True

    def yazdir(self):
        for i in range(self.boyut):
            print(" ".join("Q" if (i, j) in self.vezirler else "." for j in range(self.boyut)))
        print("")

    def coz(self, satir=0):
        if satir == self.boyut:
            self.yazdir()
            return
        for sutun in range(self.boyut):
            if self.uygun_mu(satir, sutun):
                self.vezirler.append((satir, sutun))
                self.coz(satir + 1)
                self.vezirler.pop()


n = int(input("Vezir sayisi: "))
print()
t = Tahta(n)
t.coz()
