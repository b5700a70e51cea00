//! The 8-puzzle's boards and moves, for the reference BFS.

use super::bfs::{SearchTree, run_bfs};
pub use super::eight_puzzle::Board;
use super::generators::get_permutation;
use super::grid::{Cell, list_adjacent_cells};

/// The problem statement's goal, independent of the program's constant.
pub const GOAL: Board = [1, 2, 3, 4, 5, 6, 7, 8, 0];
pub const BOARD_COUNT: usize = 362_880;

/// Returns a distinct board for each `index` below `BOARD_COUNT`.
pub fn get_board(index: usize) -> Board {
    get_permutation(GOAL, index)
}

pub fn find_index(board: Board, tile: usize) -> usize {
    board.iter().position(|&other| other == tile).unwrap()
}

pub fn find_cell(board: Board, tile: usize) -> Cell {
    let index = find_index(board, tile);
    (index / 3, index % 3)
}

pub fn find_blank(board: Board) -> Cell {
    find_cell(board, 0)
}

pub fn move_blank(mut board: Board, (row, column): Cell) -> Board {
    let blank_index = find_index(board, 0);
    board.swap(blank_index, 3 * row + column);
    board
}

pub fn list_successors(board: Board) -> impl Iterator<Item = Board> {
    list_adjacent_cells(find_blank(board), 3, 3).map(move |cell| move_blank(board, cell))
}

/// Every move is reversible, so one search from the goal gives the distance of every board.
pub fn search_from_goal() -> SearchTree<Board> {
    run_bfs(GOAL, list_successors)
}

/// Formats tiles with spaces between them and `x` for the blank.
pub fn format_tiles(tiles: &[usize]) -> String {
    let tiles: Vec<_> = tiles.iter().map(usize::to_string).collect();
    tiles.join(" ").replace('0', "x")
}
