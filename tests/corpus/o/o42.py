# ферзи, без рекурсии
n = int(input())

def sled(ferzi, nach):
    r = len(ferzi)
    for c in range(nach, n):
        if all(c != f and abs(c-f) != r-i for i, f in enumerate(ferzi)):
            return c
    return None

def vyvod(ferzi):
    for f in ferzi:
        print(*['Q' if j == f else '.' for j in range(n)])
    print()

ferzi = []
nach = 0
k = 0
while True:
    c = sled(ferzi, nach)
    if c:
        ferzi.append(c)
        nach = 0
        if len(ferzi) == n:
            k += 1
            vyvod(ferzi)
            nach = ferzi.pop() + 1
    else:
        if len(ferzi) == 0:
            break
        nach = ferzi.pop() + 1
print('Всего:', k)
