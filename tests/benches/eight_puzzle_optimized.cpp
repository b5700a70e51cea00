// The 8-puzzle as a strong contestant solves it: a parity test, then IDA* on Manhattan distance.
#include <cstdio>
#include <cstdlib>

static int board[9];
static int distances[9][9];

static bool search_within_depth(int blank_index, int previous_index, int depth_limit, int heuristic) {
    if (!heuristic) return true;
    const int left = blank_index % 3 ? blank_index - 1 : -1;
    const int right = blank_index % 3 < 2 ? blank_index + 1 : -1;
    const int neighbors[] = {blank_index - 3, blank_index + 3, left, right};
    for (int index : neighbors) {
        if (index < 0 || index > 8 || index == previous_index) continue;
        const int tile = board[index];
        const int next_heuristic = heuristic + distances[tile][blank_index] - distances[tile][index];
        if (next_heuristic >= depth_limit) continue;
        board[blank_index] = tile;
        if (search_within_depth(index, blank_index, depth_limit - 1, next_heuristic)) return true;
        board[index] = tile;
    }
    return false;
}

int main() {
    for (int tile = 1; tile < 9; tile++)
        for (int index = 0; index < 9; index++)
            distances[tile][index] = abs((tile - 1) / 3 - index / 3) + abs((tile - 1) % 3 - index % 3);

    int blank_index = 0;
    int heuristic = 0;
    int inversion_count = 0;
    for (int index = 0; index < 9; index++) {
        char symbol;
        if (scanf(" %c", &symbol) != 1) return 1;
        if (symbol == 'x') {
            blank_index = index;
            continue;
        }
        board[index] = symbol - '0';
        heuristic += distances[board[index]][index];
        for (int earlier = 0; earlier < index; earlier++) inversion_count += board[earlier] > board[index];
    }
    if (inversion_count % 2) {
        puts("-1");
        return 0;
    }
    int depth_limit = heuristic;
    while (!search_within_depth(blank_index, -1, depth_limit, heuristic)) depth_limit += 2;
    printf("%d\n", depth_limit);
}
