# A solution to LeetCode 505 with a mistake for `ballmaze check` to find.
def shortestDistance(maze, start, destination):
    far, queue = {tuple(start): 0}, [tuple(start)]
    for r, c in queue:
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            y, x, d = r, c, far[r, c]
            while 0 <= y + dr < len(maze) and 0 <= x + dc < len(maze[0]) and not maze[y + dr][x + dc]:
                y, x, d = y + dr, x + dc, d + 1
            if (y, x) not in far:
                far[y, x] = d
                queue.append((y, x))
    print("stops:", len(far))
    return far.get(tuple(destination), -1)
