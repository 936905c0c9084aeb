from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
for r in range(n):
    for c in range(m):
        if grid[r][c] == "A":
            start = (r, c)
        elif grid[r][c] == "B":
            goal = (r, c)

came, queue = {start: None}, deque([start])
while queue:
    r, c = queue.popleft()
    for letter, y, x in (("U", r - 1, c), ("R", r, c + 1), ("L", r, c - 1), ("D", r + 1, c)):
        if 0 <= y < n and 0 <= x < m and grid[y][x] != "#" and (y, x) not in came:
            came[y, x] = (letter, (r, c))
            queue.append((y, x))


def way_to(square):
    letters = []
    while came[square]:
        letter, square = came[square]
        letters.append(letter)
    return "".join(reversed(letters))


if goal in came:
    way = way_to(goal)
    print("YES", len(way), way, sep="\n")
else:
    print("NO")
