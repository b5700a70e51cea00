//! Both solvers agree with the reference BFS.

use crate::common::board::{BOARD_COUNT, get_board, search_from_goal};
use crate::common::generators::{
    Shape, add_opening_rows, enclose_maze, for_each_maze, generate_maze,
};
use crate::common::grid::Grid;
use crate::common::rng::Rng;
use crate::common::{eight_puzzle, maze};
use std::panic;

/// `description` identifies `grid` in a failure, which includes a panic of the solver.
fn check_maze(grid: &Grid, description: &str) {
    let found = panic::catch_unwind(|| maze::find_distance(grid.into()));
    assert_eq!(
        found.ok(),
        Some(grid.find_distance()),
        "{description}, from {:?} to {:?}:\n{}",
        grid.start,
        grid.goal,
        grid.format_rows()
    );
}

/// Checks every ordered pair of endpoints, including walls and a start equal to the goal.
fn check_all_endpoints(mut grid: Grid, description: &str) {
    let cells = grid.list_cells();
    for &start in &cells {
        for &goal in &cells {
            grid.start = start;
            grid.goal = goal;
            check_maze(&grid, description);
        }
    }
}

/// Checks one seeded maze between its corners, two random cells, and openings in its border.
fn check_random_maze(seed: u64, row_counts: &[usize], column_counts: &[usize]) {
    let rng = &mut Rng(seed);
    let wall_percent = rng.generate_index(45);
    let width = 1 + rng.generate_index(10);
    let shape = rng.choose_item(&[
        Shape::Random(wall_percent),
        Shape::Random(35),
        Shape::UnreachableGoal(wall_percent),
        Shape::BackwardRoom(wall_percent),
        Shape::Perfect,
        Shape::DeadEnds,
        Shape::Combs,
        Shape::RowSnake(width),
        Shape::ColumnSnake(width),
        Shape::Staircase(width),
    ]);
    let row_count = rng.choose_item(row_counts);
    let column_count = rng.choose_item(column_counts);
    let mut grid = generate_maze(shape, row_count, column_count, rng);
    let cells = grid.list_cells();
    // A few flipped cells add alternative paths of similar length.
    for _ in 0..rng.choose_item(&[0, 0, 3, 20]) {
        let (row, column) = rng.choose_item(&cells);
        grid.rows[row][column] ^= true;
    }
    let description = format!("seed {seed}, {shape:?}");
    check_maze(&grid, &description);

    for _ in 0..2 {
        grid.start = rng.choose_item(&cells);
        grid.goal = rng.choose_item(&cells);
        check_maze(&grid, &description);
    }
    let grid = add_opening_rows(grid, rng);
    check_maze(&grid, &description);
    check_maze(&enclose_maze(grid, rng), &description);
}

fn parse_diagram(rows: &[&str]) -> Grid {
    Grid::new(rows.len(), rows[0].len(), |(row, column)| {
        rows[row].as_bytes()[column] == b'.'
    })
}

#[test]
fn every_small_maze_matches_reference() {
    for_each_maze(16, |grid| check_maze(&grid, "corners"));
    for_each_maze(9, |grid| check_all_endpoints(grid, "all endpoints"));
}

#[test]
fn all_endpoints_across_tile_edges_match_reference() {
    let rng = &mut Rng(1);
    for (row_count, column_count) in [(2, 9), (9, 2), (8, 8), (9, 17), (18, 10)] {
        for shape in [Shape::Random(15), Shape::Random(35), Shape::Perfect] {
            let grid = generate_maze(shape, row_count, column_count, rng);
            check_all_endpoints(grid, &format!("{shape:?}"));
        }
    }
}

/// The maze is one tile with no boundary cells, so a single call of `expand_layer` floods every
/// layer up to the goal.
#[test]
fn layers_within_one_tile_match_reference() {
    #[rustfmt::skip]
    let spiral = parse_diagram(&[
        ".......",
        "######.",
        ".....#.",
        ".###.#.",
        ".#...#.",
        ".#####.",
        ".......",
    ]);
    check_all_endpoints(spiral, "spiral");
}

#[test]
fn enclosed_start_or_goal_has_no_path() {
    let mut grid = Grid::new(40, 40, |(row, column)| {
        row.abs_diff(20).max(column.abs_diff(20)) != 2
    });
    for (start, goal) in [((20, 20), (10, 30)), ((10, 30), (20, 20))] {
        grid.start = start;
        grid.goal = goal;
        assert_eq!(maze::find_distance((&grid).into()), None, "from {start:?}");
    }
}

#[test]
fn sizes_around_tile_edges_match_reference() {
    let sides = [5, 6, 7, 8, 9, 14, 15, 16, 17, 31, 62, 63, 64, 65];
    (0..8000).for_each(|seed| check_random_maze(seed, &sides, &sides));
}

#[test]
fn narrow_mazes_match_reference() {
    let short_sides = [1, 2, 3, 4, 7, 8, 9];
    let long_sides = [63, 64, 65, 300];
    (10_000..11_000).for_each(|seed| check_random_maze(seed, &short_sides, &long_sides));
    (11_000..12_000).for_each(|seed| check_random_maze(seed, &long_sides, &short_sides));
}

#[test]
fn large_frontiers_match_reference() {
    let sides = [127, 128, 200, 281];
    (20_000..20_200).for_each(|seed| check_random_maze(seed, &sides, &sides));
}

#[test]
fn every_board_matches_reference() {
    let tree = search_from_goal();
    let mut distances = Vec::new();
    for board in (0..BOARD_COUNT).map(get_board) {
        let expected = tree.find_distance(board);
        assert_eq!(eight_puzzle::find_distance(board), expected, "{board:?}");
        distances.extend(expected);
    }
    // Known properties of the puzzle check the reference itself.
    assert_eq!(distances.len(), 181_440);
    assert_eq!(distances.iter().max(), Some(&31));
    assert_eq!(
        distances.iter().filter(|&&distance| distance == 31).count(),
        2
    );
}
