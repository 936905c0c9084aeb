#include <stdio.h>
int* pick(int** grid, int gridSize, int* gridColSize, int* at, int atSize, int* returnSize) {
    int* row = grid[at[0]];
    printf("row %d\n", at[0]);
    row[0] += gridSize - atSize;
    *returnSize = gridColSize[at[0]];
    return row;
}

char* firstRow(char** maze, int mazeSize, int* mazeColSize) {
    static char row[9];
    sprintf(row, "%.*s\"", mazeColSize[0], maze[0]);
    return row;
}

int main() {
    int a, b;
    scanf("%d %d", &a, &b);
    printf("%d\n", a + b);
}
