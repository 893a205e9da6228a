# Trabalho 2 - Problema das N rainhas
total = 0

def mostra(pos):
    for p in pos:
        linha = ""
        for k in range(len(pos)):
            if k == p:
                linha = linha + "Q "
            else:
                linha = linha + ". "
        print(linha)
    print()

def seguro(pos, col):
    lin = len(pos)
    for l in range(lin):
        if pos[l] == col or abs(pos[l]-col) == lin-l:
            return False
    return True

def resolver(pos, n):
    global total
    if len(pos) == n:
        total += 1
        mostra(pos)
        return
    for col in range(n):
        if seguro(pos, col):
            resolver(pos + [col], n)

n = int(input())
if n < 1:
    print("valor invalido")
    resolver([], n)
print("Total de solucoes:", total)
