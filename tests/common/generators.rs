//! Input generators for the tests and the benchmark.

use super::grid::{Cell, Grid, list_adjacent_cells};
use super::rng::Rng;

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// This percentage of random walls, except near the start and the goal.
    Random(usize),
    /// `Random`, with walls around the goal.
    UnreachableGoal(usize),
    /// `Random`, in a room that the path must cross up and to the left.
    BackwardRoom(usize),
    /// A spanning tree of corridors, with one path between any two cells.
    Perfect,
    /// One corridor of this width, back and forth along the rows.
    RowSnake(usize),
    /// One corridor of this width, down and up the columns.
    ColumnSnake(usize),
    /// One corridor of this width, back and forth along the diagonals.
    Staircase(usize),
    /// `DEAD_END_TILE` repeated, with walls around the goal.
    DeadEnds,
    /// Two interleaved combs that never touch, one from the start and one from the goal. Both
    /// searches have a seed in every tile at once, which maximizes memory.
    Combs,
}

/// A tile with many dead ends that only detours reach. When it is repeated, every tile is in the
/// frontier at once.
#[rustfmt::skip]
const DEAD_END_TILE: [&[u8; 8]; 8] = [
    b"...#....",
    b"...##.#.",
    b"...#..#.",
    b".....###",
    b"........",
    b"#....###",
    b".#..#...",
    b".#.#.#..",
];

pub fn generate_maze(shape: Shape, row_count: usize, column_count: usize, rng: &mut Rng) -> Grid {
    if let Shape::Perfect = shape {
        return generate_perfect_maze(row_count, column_count, rng);
    }
    Grid::new(row_count, column_count, |(row, column)| {
        let rows_below = row_count - 1 - row;
        let columns_right = column_count - 1 - column;
        let goal_distance = rows_below + columns_right;
        let is_near_endpoint =
            goal_distance.min(row + column) <= row_count.min(column_count) / 40 + 1;
        let mut generate_cell = |percent| is_near_endpoint || rng.generate_index(100) >= percent;
        match shape {
            Shape::Random(percent) => generate_cell(percent),
            Shape::UnreachableGoal(percent) => goal_distance != 1 && generate_cell(percent),
            Shape::BackwardRoom(percent) => {
                get_outer_cell((row, column), (rows_below, columns_right))
                    .unwrap_or_else(|| generate_cell(percent))
            }
            Shape::RowSnake(width) => is_in_snake(row, width, column, columns_right),
            Shape::ColumnSnake(width) => is_in_snake(column, width, row, rows_below),
            Shape::Staircase(width) => is_in_snake(
                row + column,
                width,
                row.min(columns_right),
                column.min(rows_below),
            ),
            Shape::DeadEnds => {
                let is_endpoint_area = row.max(column) < 8 || goal_distance == 0;
                goal_distance != 1
                    && (is_endpoint_area || DEAD_END_TILE[row % 8][column % 8] == b'.')
            }
            Shape::Combs => match row % 8 {
                _ if column == 0 || columns_right == 0 => true,
                // The start's tooth, with a dead end above it in every tile.
                1 => column % 8 == 3 && columns_right > 1,
                2 => columns_right > 1,
                // The goal's tooth, with a dead end below it in every tile.
                5 => column > 1,
                6 => column % 8 == 3,
                _ => false,
            },
            Shape::Perfect => unreachable!("generated above"),
        }
    })
}

/// Returns whether a cell outside the backward room is open, given its offsets from the start and
/// from the goal, or `None` inside the room. The path enters at `a` and leaves at `b`.
/// ```text
/// S # . . . . . .
/// . # b # # # # .
/// . #  room   # .
/// . # # # # a # .
/// . . . . . . # G
/// ```
fn get_outer_cell(start_offset: Cell, goal_offset: Cell) -> Option<bool> {
    // The layout is symmetric under a rotation by 180 degrees.
    match [start_offset, goal_offset] {
        [(0, 1), _] | [_, (0, 1)] => Some(false),
        [(0, _) | (_, 0) | (1, 2), _] | [_, (0, _) | (_, 0) | (1, 2)] => Some(true),
        [(1, _) | (_, 1), _] | [_, (1, _) | (_, 1)] => Some(false),
        _ => None,
    }
}

/// Returns whether a cell is open, given its line (a row, column or diagonal) and the number of
/// cells before and after it there. A wall follows every `width` lines, open at alternate ends.
fn is_in_snake(line_index: usize, width: usize, count_before: usize, count_after: usize) -> bool {
    let turn_index = line_index / (width + 1);
    let offset = line_index % (width + 1);
    offset < width || [count_after, count_before][turn_index % 2] < width
}

/// Connects the cells of even row and column with a randomized depth-first search.
fn generate_perfect_maze(row_count: usize, column_count: usize, rng: &mut Rng) -> Grid {
    let mut grid = Grid::new(row_count, column_count, |cell| cell == (0, 0));
    let mut stack = vec![(0, 0)];
    while let Some(&(row, column)) = stack.last() {
        let unvisited: Vec<_> = list_adjacent_cells(
            (row, column),
            row_count.div_ceil(2),
            column_count.div_ceil(2),
        )
        .filter(|&(row, column)| !grid.rows[2 * row][2 * column])
        .collect();
        if unvisited.is_empty() {
            stack.pop();
        } else {
            let (next_row, next_column) = rng.choose_item(&unvisited);
            grid.rows[row + next_row][column + next_column] = true;
            grid.rows[2 * next_row][2 * next_column] = true;
            stack.push((next_row, next_column));
        }
    }
    // With an even side, the goal lies just outside the tree.
    grid.rows[row_count - 1][column_count.saturating_sub(2)..].fill(true);
    grid
}

/// Adds a first and a last row with one opening each, which become the endpoints.
pub fn add_opening_rows(mut grid: Grid, rng: &mut Rng) -> Grid {
    let column_count = grid.count_columns();
    let entrance = rng.generate_index(column_count);
    let exit = rng.generate_index(column_count);
    let build_row = |opening| Vec::from_fn(column_count, |column| column == opening);
    grid.rows.insert(0, build_row(entrance));
    grid.rows.push(build_row(exit));
    grid.start = (0, entrance);
    grid.goal = (grid.count_rows() - 1, exit);
    grid
}

/// Turns the border into walls, except for two random cells, which become the endpoints.
pub fn enclose_maze(mut grid: Grid, rng: &mut Rng) -> Grid {
    let mut walls = grid.list_border_cells();
    let mut openings = [(); 2].map(|()| walls.remove(rng.generate_index(walls.len())));
    openings.sort();
    for (row, column) in grid.list_border_cells() {
        grid.rows[row][column] = openings.contains(&(row, column));
    }
    [grid.start, grid.goal] = openings;
    grid
}

pub fn for_each_maze(max_cell_count: usize, visit: impl Fn(Grid)) {
    for row_count in 1..=max_cell_count {
        for column_count in 1..=max_cell_count / row_count {
            for walls in 0..1 << (row_count * column_count) {
                let is_open = |(row, column)| (walls >> (row * column_count + column)) & 1 == 0;
                visit(Grid::new(row_count, column_count, is_open));
            }
        }
    }
}

/// Returns a distinct permutation for each `index` below `N!`, by decoding it as a Lehmer code.
pub fn get_permutation<T: Copy, const N: usize>(items: [T; N], mut index: usize) -> [T; N] {
    let mut remaining = items.to_vec();
    items.map(|_| {
        let digit = index % remaining.len();
        index /= remaining.len();
        remaining.remove(digit)
    })
}
