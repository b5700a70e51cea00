//! Each common mistake fails a golden case that is named after it.

mod eight_puzzle;
mod maze;

use crate::common::generators::get_permutation;
use crate::common::grid::{Cell, DIRECTIONS, Direction};
use crate::common::test_cases::{TestCase, format_answer};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::hash::Hash;

/// Returns whether `solve` is wrong on one of the `cases` whose name starts with `prefix`.
fn is_caught(cases: Vec<TestCase>, prefix: &str, solve: impl Fn(&[u8]) -> Option<usize>) -> bool {
    cases.iter().any(|case| {
        let name = case.input_path.file_name().unwrap().to_string_lossy();
        name.starts_with(prefix) && format_answer(solve(&case.input)) != case.expected
    })
}

fn list_direction_orders() -> Vec<[Direction; 4]> {
    Vec::from_fn(24, |index| get_permutation(DIRECTIONS, index))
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

fn get_manhattan_distance((row, column): Cell, (other_row, other_column): Cell) -> usize {
    row.abs_diff(other_row) + column.abs_diff(other_column)
}

/// A* that marks a state as visited when it is pushed, and so never lowers its distance. Of the
/// states with the lowest cost, it expands the greatest first.
fn run_wrong_astar<State: Copy + Hash + Ord, Successors: Iterator<Item = State>>(
    start: State,
    get_heuristic: impl Fn(State) -> usize,
    list_successors: impl Fn(State) -> Successors,
) -> Option<usize> {
    let mut visited = HashSet::from([start]);
    let mut heap = BinaryHeap::from([(Reverse(0), start, 0)]);
    while let Some((_, state, distance)) = heap.pop() {
        if get_heuristic(state) == 0 {
            return Some(distance);
        }
        for successor in list_successors(state) {
            if visited.insert(successor) {
                let cost = distance + 1 + get_heuristic(successor);
                heap.push((Reverse(cost), successor, distance + 1));
            }
        }
    }
    None
}
