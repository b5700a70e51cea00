//! Wrong solutions to the maze.

use super::{
    get_manhattan_distance, is_caught, list_direction_orders, list_wrapping_neighbors,
    run_wrong_astar,
};
use crate::common::bfs::run_bfs;
use crate::common::grid::{DIRECTIONS, DOWN, Direction, Grid, LEFT, RIGHT, UP};
use crate::common::reference_parser::parse_maze;
use crate::common::test_cases::{load_judge_cases, load_valid_cases};
use std::collections::{HashMap, VecDeque};

fn is_maze_solver_caught(prefix: &str, solve: impl Fn(&Grid) -> Option<usize>) -> bool {
    is_caught(load_judge_cases("maze"), prefix, |input| {
        solve(&parse_maze(input).unwrap())
    })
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
fn astar_without_relaxation_is_caught() {
    assert!(is_maze_solver_caught("astar_counterexample", |grid| {
        let get_heuristic = |cell| get_manhattan_distance(cell, grid.goal);
        run_wrong_astar(grid.start, get_heuristic, |cell| {
            grid.list_successors(cell, &DIRECTIONS)
        })
    }));
}

/// A snake along the rows suggests that no path is longer than half of the 10,000 cells.
#[test]
fn small_infinity_is_caught() {
    const INFINITY: usize = 5000;
    assert!(is_maze_solver_caught("infinity_too_small", |grid| {
        let mut distances = vec![vec![INFINITY; grid.count_columns()]; grid.count_rows()];
        distances[0][0] = 0;
        let mut queue = VecDeque::from([(grid.start, 0)]);
        while let Some((cell, distance)) = queue.pop_front() {
            for (row, column) in grid.list_successors(cell, &DIRECTIONS) {
                if distance + 1 < distances[row][column] {
                    distances[row][column] = distance + 1;
                    queue.push_back(((row, column), distance + 1));
                }
            }
        }
        let (row, column) = grid.goal;
        Some(distances[row][column])
    }));
}

/// BFS whose circular queue overwrites its oldest entry when it is full.
fn search_with_circular_queue(
    grid: &Grid,
    directions: &[Direction],
    capacity: usize,
) -> Option<usize> {
    let mut distances = HashMap::from([(grid.start, 0)]);
    let mut queue = vec![grid.start; capacity];
    let mut head = 0;
    let mut tail = 1;
    while head < tail {
        let cell = queue[head % capacity];
        head += 1;
        let next_distance = distances[&cell] + 1;
        for successor in grid.list_successors(cell, directions) {
            distances.entry(successor).or_insert_with(|| {
                queue[tail % capacity] = successor;
                tail += 1;
                next_distance
            });
        }
    }
    distances.get(&grid.goal).copied()
}

/// Each case is an H-tree, whose 512 leaves are in the queue together. The goal is behind one leaf.
/// Which leaves are overwritten depends on `directions` and `capacity`, so there are two cases.
#[test]
fn queue_sized_by_side_is_caught() {
    for directions in list_direction_orders() {
        let is_caught_with = |capacity| {
            is_maze_solver_caught("queue_too_small", |grid| {
                search_with_circular_queue(grid, &directions, capacity)
            })
        };
        for capacity in [100, 110, 200, 256] {
            assert!(
                is_caught_with(capacity),
                "{directions:?}, capacity {capacity}"
            );
        }
        assert!(!is_caught_with(10_000), "{directions:?}");
    }
}
