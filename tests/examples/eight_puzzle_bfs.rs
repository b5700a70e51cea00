//! Textbook breadth-first search for AcWing 845. It assumes valid input: the tiles 1 to 8 and the
//! blank, which is `x` or `0`. Whitespace between them is optional.
//!
//! Each board is a vertex and each move an edge. The queue returns boards in order of distance, so
//! the first path to the goal is a shortest one. At most 9! / 2 = 181,440 boards are reachable.

use std::collections::{HashSet, VecDeque};
use std::io;

type Board = [u8; 9];
const GOAL: &str = "1 2 3 4 5 6 7 8 x";

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    match find_distance(parse_board(&input), parse_board(GOAL)) {
        Some(distance) => println!("{distance}"),
        None => println!("-1"),
    }
}

/// Returns the characters of the tiles, with `x` for the blank.
fn parse_board(text: &str) -> Board {
    let tiles: String = text.replace('0', "x").split_whitespace().collect();
    let mut board = [0; 9];
    board.copy_from_slice(tiles.as_bytes());
    board
}

/// Returns the fewest moves from `start` to `goal`.
fn find_distance(start: Board, goal: Board) -> Option<u32> {
    let mut visited = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, 0)]);

    while let Some((board, distance)) = queue.pop_front() {
        if board == goal {
            return Some(distance);
        }
        let blank_index = board.iter().position(|&tile| tile == b'x').unwrap();
        for (row_offset, column_offset) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            // An index of -1 wraps around to `usize::MAX`, which fails the bounds check too.
            let row = (blank_index / 3).wrapping_add_signed(row_offset);
            let column = (blank_index % 3).wrapping_add_signed(column_offset);
            if row < 3 && column < 3 {
                let mut successor = board;
                successor.swap(blank_index, 3 * row + column);

                // Mark a board when it is pushed, not when it is popped, so that it is pushed once.
                if visited.insert(successor) {
                    queue.push_back((successor, distance + 1));
                }
            }
        }
    }
    None
}
