//! Textbook breadth-first search for AcWing 844. It assumes valid input: `rows columns`, then the
//! cells. Each cell is one character, and whitespace between cells is optional.
//!
//! The queue returns cells in order of distance, so the first path to a cell is a shortest one.
//! Time and memory are linear in the number of cells.

use std::collections::VecDeque;
use std::io;

/// The character of an open cell. Any other character is a wall.
const OPEN: char = '0';

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut values = input.split_whitespace();
    let row_count = values.next().unwrap().parse().unwrap();
    let column_count = values.next().unwrap().parse().unwrap();

    let mut characters = values.flat_map(str::chars);
    let mut is_open = vec![vec![false; column_count]; row_count];
    for cell in is_open.iter_mut().flatten() {
        *cell = characters.next() == Some(OPEN);
    }
    match find_distance(&is_open) {
        Some(distance) => println!("{distance}"),
        None => println!("-1"),
    }
}

/// Returns the fewest moves from the top-left cell to the bottom-right cell.
fn find_distance(is_open: &[Vec<bool>]) -> Option<u32> {
    if !is_open[0][0] {
        return None;
    }
    let row_count = is_open.len();
    let column_count = is_open[0].len();
    let mut distances = vec![vec![None; column_count]; row_count];
    distances[0][0] = Some(0);
    let mut queue: VecDeque<(usize, usize, u32)> = VecDeque::from([(0, 0, 0)]);

    while let Some((row, column, distance)) = queue.pop_front() {
        for (row_offset, column_offset) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            // An index of -1 wraps around to `usize::MAX`, which fails the bounds check too.
            let row = row.wrapping_add_signed(row_offset);
            let column = column.wrapping_add_signed(column_offset);
            let is_in_bounds = row < row_count && column < column_count;

            // Mark a cell when it is pushed, not when it is popped, so that it is pushed once.
            if is_in_bounds && is_open[row][column] && distances[row][column].is_none() {
                distances[row][column] = Some(distance + 1);
                queue.push_back((row, column, distance + 1));
            }
        }
    }
    distances[row_count - 1][column_count - 1]
}
