// The maze as a strong contestant solves it: one fread per row, a padded byte grid, two flat
// frontiers and an early exit. It assumes single spaces and LF line endings.
// -DBRANCHLESS=1 is faster on wide frontiers and slower in corridors, so the benchmark builds both.
#include <cstdio>
#include <cstdlib>
#include <utility>

int main() {
    int row_count, column_count;
    if (scanf("%d %d", &row_count, &column_count) != 2) return 1;
    getchar();
    const int stride = column_count + 1;
    char *unvisited = (char *)calloc(size_t(row_count + 2) * stride + 1, 1);
    char *line = (char *)malloc(2 * column_count);
    for (int row = 1; row <= row_count; row++) {
        if (!fread(line, 1, 2 * column_count, stdin)) return 1;
        char *cells = unvisited + size_t(row) * stride + 1;
        for (int column = 0; column < column_count; column++) cells[column] = line[2 * column] == '0';
    }

    const int start = stride + 1;
    const int goal = row_count * stride + column_count;
    const size_t frontier_bytes = sizeof(int) * (size_t(row_count) * column_count + 4);
    int *frontier = (int *)malloc(frontier_bytes);
    int *next_frontier = (int *)malloc(frontier_bytes);
    int size = unvisited[start] && unvisited[goal];
    frontier[0] = start;
    unvisited[start] = 0;

    int distance = 0;
    for (; size && unvisited[goal]; distance++) {
        int next_size = 0;
        auto visit_cell = [&](int cell) {
            if (BRANCHLESS) {
                next_frontier[next_size] = cell;
                next_size += unvisited[cell];
                unvisited[cell] = 0;
            } else if (unvisited[cell]) {
                next_frontier[next_size++] = cell;
                unvisited[cell] = 0;
            }
        };
        for (int index = 0; index < size; index++) {
            const int cell = frontier[index];
            visit_cell(cell - stride);
            visit_cell(cell - 1);
            visit_cell(cell + 1);
            visit_cell(cell + stride);
        }
        std::swap(frontier, next_frontier);
        size = next_size;
    }
    printf("%d\n", size ? distance : -1);
}
