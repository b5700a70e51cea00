//! A maze with one `bool` per cell, and its moves for the reference BFS.

use super::bfs::run_bfs;
pub use super::maze::Cell;
use super::maze::{self, Maze};

/// A row offset and a column offset.
pub type Direction = (isize, isize);
pub const UP: Direction = (-1, 0);
pub const DOWN: Direction = (1, 0);
pub const LEFT: Direction = (0, -1);
pub const RIGHT: Direction = (0, 1);
pub const DIRECTIONS: [Direction; 4] = [UP, DOWN, LEFT, RIGHT];

/// Returns `None` if the move leaves a grid of `row_count` by `column_count` cells.
pub fn move_cell(
    (row, column): Cell,
    (row_offset, column_offset): Direction,
    row_count: usize,
    column_count: usize,
) -> Option<Cell> {
    let row = row.checked_add_signed(row_offset)?;
    let column = column.checked_add_signed(column_offset)?;
    (row < row_count && column < column_count).then_some((row, column))
}

pub fn list_adjacent_cells(
    cell: Cell,
    row_count: usize,
    column_count: usize,
) -> impl Iterator<Item = Cell> {
    DIRECTIONS
        .into_iter()
        .filter_map(move |direction| move_cell(cell, direction, row_count, column_count))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    /// `true` is an open cell.
    pub rows: Vec<Vec<bool>>,
    pub start: Cell,
    pub goal: Cell,
}

impl Grid {
    /// Returns a maze whose endpoints are the top-left and the bottom-right cell.
    pub fn new(
        row_count: usize,
        column_count: usize,
        mut is_open: impl FnMut(Cell) -> bool,
    ) -> Grid {
        let build_row = |row| Vec::from_fn(column_count, |column| is_open((row, column)));
        Grid {
            rows: Vec::from_fn(row_count, build_row),
            start: (0, 0),
            goal: (row_count - 1, column_count - 1),
        }
    }

    pub fn count_rows(&self) -> usize {
        self.rows.len()
    }

    pub fn count_columns(&self) -> usize {
        self.rows[0].len()
    }

    pub fn is_open(&self, (row, column): Cell) -> bool {
        self.rows[row][column]
    }

    /// Returns all cells in reading order.
    pub fn list_cells(&self) -> Vec<Cell> {
        let column_count = self.count_columns();
        Vec::from_fn(self.count_rows() * column_count, |index| {
            (index / column_count, index % column_count)
        })
    }

    /// Returns the border's cells in reading order.
    pub fn list_border_cells(&self) -> Vec<Cell> {
        let border_rows = [0, self.count_rows() - 1];
        let border_columns = [0, self.count_columns() - 1];
        let mut cells = self.list_cells();
        cells.retain(|(row, column)| border_rows.contains(row) || border_columns.contains(column));
        cells
    }

    /// Returns the open cells that are one move from `cell`, in the order of `directions`.
    pub fn list_successors(
        &self,
        cell: Cell,
        directions: &[Direction],
    ) -> impl Iterator<Item = Cell> {
        directions
            .iter()
            .filter_map(move |&direction| {
                move_cell(cell, direction, self.count_rows(), self.count_columns())
            })
            .filter(|&successor| self.is_open(successor))
    }

    /// Returns whether the endpoints are adjacent, and one is the top-left or bottom-right cell.
    /// Without a header, such a maze is an error.
    pub fn has_ambiguous_endpoints(&self) -> bool {
        let bottom_right = (self.count_rows() - 1, self.count_columns() - 1);
        let mut successors = self.list_successors(self.start, &DIRECTIONS);
        let is_adjacent = successors.any(|cell| cell == self.goal);
        is_adjacent && (self.start == (0, 0) || self.goal == bottom_right)
    }

    pub fn find_path(&self) -> Option<Vec<Cell>> {
        if !self.is_open(self.start) {
            return None;
        }
        run_bfs(self.start, |cell| self.list_successors(cell, &DIRECTIONS)).find_path(self.goal)
    }

    pub fn find_distance(&self) -> Option<usize> {
        Some(self.find_path()?.len() - 1)
    }

    pub fn format_with_header(&self) -> String {
        format!(
            "{} {}\n{}",
            self.count_rows(),
            self.count_columns(),
            self.format_rows()
        )
    }

    pub fn format_rows(&self) -> String {
        let mut text = String::new();
        for row in &self.rows {
            text.extend(row.iter().map(|&is_open| if is_open { "0 " } else { "1 " }));
            text.pop();
            text.push('\n');
        }
        text
    }
}

impl From<&Maze> for Grid {
    fn from(maze: &Maze) -> Grid {
        let grid = &maze.grid;
        let [start, goal] = maze.endpoints;
        Grid {
            start,
            goal,
            ..Grid::new(grid.row_count, grid.column_count, |cell| grid.is_open(cell))
        }
    }
}

impl From<&Grid> for Maze {
    fn from(source: &Grid) -> Maze {
        let mut grid = maze::Grid::new(source.count_columns());
        for row in &source.rows {
            grid.push_row(row);
        }
        Maze {
            grid,
            endpoints: [source.start, source.goal],
        }
    }
}
