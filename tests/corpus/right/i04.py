# pypy3로 제출
def check(depth):
    for k in range(depth):
        if visited[k] == visited[depth] or depth - k == abs(visited[depth] - visited[k]):
            return False
    return True


def dfs(depth):
    global cnt
    if depth == N:
        cnt += 1
    else:
        for i in range(N):
            visited[depth] = i
            if check(depth):  # 놓을 수 있으면 다음 행
                dfs(depth + 1)


N = int(input())
visited = [-1] * N
cnt = 0
dfs(0)
print(cnt)
