//! Wrong solutions to the 8-puzzle.

use super::{
    get_manhattan_distance, is_caught, list_direction_orders, list_wrapping_neighbors,
    run_wrong_astar,
};
use crate::common::bfs::run_bfs;
use crate::common::board::{self, Board, GOAL};
use crate::common::grid::{DOWN, Direction, LEFT, RIGHT, UP, move_cell};
use crate::common::reference_parser::parse_board;
use crate::common::test_cases::load_judge_cases;
use std::ops::Range;

fn is_board_solver_caught(prefix: &str, solve: impl Fn(Board) -> Option<usize>) -> bool {
    is_caught(load_judge_cases("eight_puzzle"), prefix, |input| {
        solve(parse_board(input).unwrap())
    })
}

#[test]
fn blank_wraparound_is_caught() {
    let tree = run_bfs(GOAL, |tiles| {
        let neighbors = list_wrapping_neighbors(board::find_index(tiles, 0), 3, 9);
        neighbors.map(move |index| board::move_blank(tiles, (index / 3, index % 3)))
    });
    assert!(is_board_solver_caught("blank_does_not_wrap", |tiles| tree.find_distance(tiles)));
}

/// Returns the sum of the distances of `counted_tiles` from their cells in the goal.
fn sum_manhattan_distances(tiles: Board, counted_tiles: Range<usize>) -> usize {
    let get_distance =
        |tile| get_manhattan_distance(board::find_cell(tiles, tile), board::find_cell(GOAL, tile));
    counted_tiles.map(get_distance).sum()
}

/// The correct heuristic, which leaves out the blank.
fn get_manhattan_heuristic(tiles: Board) -> usize {
    sum_manhattan_distances(tiles, 1..9)
}

#[test]
fn astar_without_relaxation_is_caught() {
    assert!(is_board_solver_caught("astar_counterexample", |start| {
        run_wrong_astar(start, get_manhattan_heuristic, board::list_successors)
    }));
}

/// IDA* on a solvable board. It is correct if `get_heuristic` never overestimates.
struct IdaStar {
    get_heuristic: fn(Board) -> usize,
    /// The order in which the blank's moves are tried.
    directions: [Direction; 4],
}

impl IdaStar {
    fn find_distance(&self, start: Board) -> Option<usize> {
        (0..).find_map(|cost_limit| self.search_within_cost(start, start, 0, cost_limit))
    }

    fn search_within_cost(
        &self,
        tiles: Board,
        previous_tiles: Board,
        distance: usize,
        cost_limit: usize,
    ) -> Option<usize> {
        if distance + (self.get_heuristic)(tiles) > cost_limit {
            return None;
        }
        if tiles == GOAL {
            return Some(distance);
        }
        self.directions
            .iter()
            .filter_map(|&direction| move_cell(board::find_blank(tiles), direction, 3, 3))
            .map(|cell| board::move_blank(tiles, cell))
            .filter(|&successor| successor != previous_tiles)
            .find_map(|successor| {
                self.search_within_cost(successor, tiles, distance + 1, cost_limit)
            })
    }
}

/// Asserts that a case named `prefix` catches `get_heuristic`, but not the correct heuristic.
fn assert_heuristic_is_caught(
    prefix: &str,
    get_heuristic: fn(Board) -> usize,
    directions: [Direction; 4],
) {
    let is_caught_with = |get_heuristic| {
        let solver = IdaStar {
            get_heuristic,
            directions,
        };
        is_board_solver_caught(prefix, |start| solver.find_distance(start))
    };
    assert!(is_caught_with(get_heuristic), "{directions:?}");
    assert!(!is_caught_with(get_manhattan_heuristic), "{directions:?}");
}

#[test]
fn heuristic_with_blank_is_caught() {
    // In these orders, the mistake gives the right answer for all 181,440 solvable boards.
    let unaffected_orders = [
        [DOWN, LEFT, RIGHT, UP],
        [DOWN, RIGHT, UP, LEFT],
        [DOWN, RIGHT, LEFT, UP],
        [RIGHT, UP, DOWN, LEFT],
        [RIGHT, DOWN, UP, LEFT],
        [RIGHT, DOWN, LEFT, UP],
    ];
    let get_heuristic = |tiles| sum_manhattan_distances(tiles, 0..9);
    for directions in list_direction_orders() {
        if !unaffected_orders.contains(&directions) {
            assert_heuristic_is_caught("heuristic_includes_blank", get_heuristic, directions);
        }
    }
}

/// Counts the pairs of tiles that are in their goal row or goal column, but in the opposite order.
fn count_conflicting_pairs(tiles: Board) -> usize {
    let mut count = 0;
    for tile in 1..9 {
        for later_tile in tile + 1..9 {
            let cells = [tile, later_tile].map(|tile| board::find_cell(tiles, tile));
            let goal_cells = [tile, later_tile].map(|tile| board::find_cell(GOAL, tile));
            let [(row, column), _] = cells;
            let all_cells = [cells, goal_cells];
            let all_cells = all_cells.as_flattened();
            let is_one_row = all_cells.iter().all(|&(other, _)| other == row);
            let is_one_column = all_cells.iter().all(|&(_, other)| other == column);
            count += usize::from((is_one_row || is_one_column) && cells[0] > cells[1]);
        }
    }
    count
}

/// Three reversed tiles form three pairs, but only two tiles need to leave their row or column.
#[test]
fn linear_conflict_for_every_pair_is_caught() {
    let get_heuristic = |tiles| get_manhattan_heuristic(tiles) + 2 * count_conflicting_pairs(tiles);
    for directions in list_direction_orders() {
        assert_heuristic_is_caught("linear_conflict_overestimates", get_heuristic, directions);
    }
}
