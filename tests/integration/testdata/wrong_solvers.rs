//! Each common mistake fails a golden case that is named after it.

use self::TieBreak::{HighestState, LowestHeuristic, LowestState, Newest, Oldest};
use crate::common::bfs::run_bfs;
use crate::common::board::{self, Board, GOAL};
use crate::common::generators::get_permutation;
use crate::common::grid::{Cell, DIRECTIONS, DOWN, Direction, Grid, LEFT, RIGHT, UP, move_cell};
use crate::common::reference_parser::{parse_board, parse_maze};
use crate::common::test_cases::{TestCase, format_answer, load_judge_cases, load_valid_cases};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::hash::Hash;

/// Returns whether `solve` is wrong on one of the `cases` whose name starts with `prefix`.
fn is_caught(cases: Vec<TestCase>, prefix: &str, solve: impl Fn(&[u8]) -> Option<usize>) -> bool {
    cases.iter().any(|case| {
        let name = case.input_path.file_name().unwrap().to_string_lossy();
        name.starts_with(prefix) && format_answer(solve(&case.input)) != case.expected
    })
}

fn is_maze_solver_caught(prefix: &str, solve: impl Fn(&Grid) -> Option<usize>) -> bool {
    is_caught(load_judge_cases("maze"), prefix, |input| {
        solve(&parse_maze(input).unwrap())
    })
}

fn is_board_solver_caught(prefix: &str, solve: impl Fn(Board) -> Option<usize>) -> bool {
    is_caught(load_judge_cases("eight_puzzle"), prefix, |input| {
        solve(parse_board(input).unwrap())
    })
}

fn list_direction_orders() -> Vec<[Direction; 4]> {
    Vec::from_fn(24, |index| get_permutation(DIRECTIONS, index))
}

fn search_in_directions(grid: &Grid, directions: &[Direction]) -> Option<usize> {
    run_bfs(grid.start, |cell| grid.list_successors(cell, directions)).find_distance(grid.goal)
}

#[test]
fn missing_direction_is_caught() {
    assert!(is_maze_solver_caught("must_go_up", |grid| {
        search_in_directions(grid, &[DOWN, LEFT, RIGHT])
    }));
    assert!(is_maze_solver_caught("must_go_left", |grid| {
        search_in_directions(grid, &[UP, DOWN, RIGHT])
    }));
}

#[test]
fn diagonal_moves_are_caught() {
    let directions = [DIRECTIONS, [(-1, -1), (-1, 1), (1, -1), (1, 1)]].concat();
    assert!(is_maze_solver_caught("no_diagonal_moves", |grid| {
        search_in_directions(grid, &directions)
    }));
}

/// The judge's start is always open, so only an extended case can catch this.
#[test]
fn unchecked_start_is_caught() {
    let solve = |input: &[u8]| search_in_directions(&parse_maze(input).unwrap(), &DIRECTIONS);
    assert!(is_caught(load_valid_cases("maze"), "walled_start.", solve));
}

#[test]
fn stack_instead_of_queue_is_caught() {
    for directions in list_direction_orders() {
        let solve = |grid: &Grid| {
            let mut distances = HashMap::from([(grid.start, 0)]);
            let mut stack = vec![grid.start];
            while let Some(cell) = stack.pop() {
                let next_distance = distances[&cell] + 1;
                for successor in grid.list_successors(cell, &directions) {
                    distances.entry(successor).or_insert_with(|| {
                        stack.push(successor);
                        next_distance
                    });
                }
            }
            distances.get(&grid.goal).copied()
        };
        assert!(
            is_maze_solver_caught("dfs_counterexample", solve),
            "{directions:?}"
        );
    }
}

#[test]
fn swapped_dimensions_are_caught() {
    assert!(is_maze_solver_caught("swapped_dimensions", |grid| {
        let mut cells = grid.rows.concat().into_iter();
        Grid::new(grid.count_columns(), grid.count_rows(), |_| {
            cells.next().unwrap()
        })
        .find_distance()
    }));
}

/// Returns the neighbors of `index` in a flat array, without a check for the ends of a row.
fn list_wrapping_neighbors(
    index: usize,
    width: usize,
    length: usize,
) -> impl Iterator<Item = usize> {
    let neighbors = [
        index.wrapping_sub(width),
        index.wrapping_sub(1),
        index + 1,
        index + width,
    ];
    neighbors.into_iter().filter(move |&index| index < length)
}

#[test]
fn row_wraparound_is_caught() {
    for prefix in ["rows_do_not_wrap.", "rows_do_not_wrap_left."] {
        let solve = |grid: &Grid| {
            let cells = grid.rows.concat();
            let list_successors = |index| {
                list_wrapping_neighbors(index, grid.count_columns(), cells.len())
                    .filter(|&index| cells[index])
            };
            run_bfs(0, list_successors).find_distance(cells.len() - 1)
        };
        assert!(is_maze_solver_caught(prefix, solve), "{prefix}");
    }
}

#[test]
fn blank_wraparound_is_caught() {
    let tree = run_bfs(GOAL, |tiles| {
        let neighbors = list_wrapping_neighbors(board::find_index(tiles, 0), 3, 9);
        neighbors.map(move |index| board::move_blank(tiles, (index / 3, index % 3)))
    });
    assert!(is_board_solver_caught("blank_does_not_wrap", |tiles| tree.find_distance(tiles)));
}

/// Which of the states with the lowest `distance + heuristic` A* expands first.
#[derive(Clone, Copy, Debug)]
enum TieBreak {
    Oldest,
    Newest,
    LowestHeuristic,
    LowestState,
    HighestState,
}

/// Checks that `is_caught` holds for each of `tie_breaks`, in every order of directions.
fn check_astar_variants(
    tie_breaks: &[TieBreak],
    is_caught: impl Fn(TieBreak, [Direction; 4]) -> bool,
) {
    for &tie_break in tie_breaks {
        for directions in list_direction_orders() {
            assert!(
                is_caught(tie_break, directions),
                "{tie_break:?}, {directions:?}"
            );
        }
    }
}

/// A* that marks a state as visited when it is pushed, and so never lowers its distance.
fn run_wrong_astar<State: Copy + Hash + Ord>(
    start: State,
    tie_break: TieBreak,
    get_heuristic: impl Fn(State) -> usize,
    list_successors: impl Fn(State) -> Vec<State>,
) -> Option<usize> {
    let mut visited = HashSet::from([start]);
    let mut heap = BinaryHeap::from([(Reverse(0), 0, None, start, 0)]);
    while let Some((_, _, _, state, distance)) = heap.pop() {
        if get_heuristic(state) == 0 {
            return Some(distance);
        }
        for successor in list_successors(state) {
            if visited.insert(successor) {
                // The heap is a max-heap, and compares the fields in order.
                let heuristic = get_heuristic(successor);
                let (priority, reversed_state) = match tie_break {
                    Oldest => (usize::MAX - visited.len(), None),
                    Newest => (visited.len(), None),
                    LowestHeuristic => (usize::MAX - heuristic, None),
                    LowestState => (0, Some(Reverse(successor))),
                    HighestState => (0, None),
                };
                let cost = Reverse(distance + 1 + heuristic);
                heap.push((cost, priority, reversed_state, successor, distance + 1));
            }
        }
    }
    None
}

fn get_manhattan_distance((row, column): Cell, (other_row, other_column): Cell) -> usize {
    row.abs_diff(other_row) + column.abs_diff(other_column)
}

fn solve_maze_with_wrong_astar(
    grid: &Grid,
    tie_break: TieBreak,
    directions: [Direction; 4],
) -> Option<usize> {
    let get_heuristic = |cell| get_manhattan_distance(cell, grid.goal);
    let list_successors = |cell| grid.list_successors(cell, &directions).collect();
    run_wrong_astar(grid.start, tie_break, get_heuristic, list_successors)
}

fn solve_board_with_wrong_astar(
    start: Board,
    tie_break: TieBreak,
    directions: [Direction; 4],
) -> Option<usize> {
    let get_heuristic = |tiles| {
        let get_distance = |tile| {
            get_manhattan_distance(board::find_cell(tiles, tile), board::find_cell(GOAL, tile))
        };
        (1..9).map(get_distance).sum()
    };
    let list_successors = |tiles| {
        let blank = board::find_blank(tiles);
        let cells = directions
            .iter()
            .filter_map(|&direction| move_cell(blank, direction, 3, 3));
        cells.map(|cell| board::move_blank(tiles, cell)).collect()
    };
    run_wrong_astar(start, tie_break, get_heuristic, list_successors)
}

/// `LowestState` is absent because it is correct in a maze. A move toward the goal increases the
/// cell, so among equal costs its optimal parent is expanded before any neighbor beyond it.
#[test]
fn maze_astar_without_relaxation_is_caught() {
    let tie_breaks = [Oldest, Newest, LowestHeuristic, HighestState];
    check_astar_variants(&tie_breaks, |tie_break, directions| {
        is_maze_solver_caught("astar_counterexample", |grid| {
            solve_maze_with_wrong_astar(grid, tie_break, directions)
        })
    });
}

#[test]
fn board_astar_without_relaxation_is_caught() {
    let tie_breaks = [Oldest, Newest, LowestHeuristic, LowestState, HighestState];
    check_astar_variants(&tie_breaks, |tie_break, directions| {
        is_board_solver_caught("astar_counterexample", |tiles| {
            solve_board_with_wrong_astar(tiles, tie_break, directions)
        })
    });
}
