//! Shortest path through a maze (AcWing 844). `HELP` describes the input.
//!
//! The search is Hadlock's algorithm, run from both endpoints on 8x8 bitboards.
//!
//! A *detour* is a move up or left, and a *free move* is one down or right. Each detour costs one
//! extra free move, so a path's length is `row offset + column offset + 2 * detours`. It is
//! therefore enough to minimize detours, with a 0-1 BFS: layer 0 is every cell that the start
//! reaches by free moves, and layer `n + 1` is one detour from layer `n`, then free moves again.
//!
//! ```text
//! 0 # 2 2 2     Each cell shows its layer. The goal, at the bottom right,
//! 0 # 1 # 2     is 2 rows down, 4 columns right and in layer 2:
//! 0 0 0 # 2     2 + 4 + 2 * 2 = 10 moves.
//! ```
//!
//! Order within a layer is irrelevant, so a few shifts of a `u64` flood a *tile* of 8x8 cells. A
//! backward search makes the same moves in reverse from the goal, until the two searches meet.
//!
//! # Constraints
//!
//! At most 500 million cells, 4 million lines, 4 MiB per line and 2 GiB of input. The rows of a
//! nested list have the same limits as lines.
//!
//! # Complexity
//!
//! Linear time, because each cell is visited once. Memory is at most about 6 bits per cell: each
//! tile takes 24 bytes in three bitboards, and at most 4 in each frontier's list and 16 on the
//! stack. The padding of rows to whole tiles counts as cells, and the line buffers are extra.

use std::io::{self, BufRead, BufReader, ErrorKind, IsTerminal, Read, Write};
use std::{array, env, mem, process};

/// The digit of an open cell. The other one of `0` and `1` is a wall.
const OPEN: u8 = b'0';

const USAGE: &str = "usage: maze < FILE";
const HELP: &str = "\
Prints the fewest moves through a maze of 0 (open) and 1 (wall), or -1.

The input is an optional header, then one row per line. The header is `rows columns` or the
side of a square, without a sign or a leading zero. Without a header, the maze needs at least
two rows and two columns.

The rows may instead be a nested list, such as [[0, 1], [0, 0]]. There, a closing bracket ends a
row, and line endings are ignored. Rows that span several lines need the outer brackets.

A flat list has one pair of brackets, and commas or quotes between the cells of its first line.
Without a header, its lines must form a square, or have the size [rows][columns] in the last title.

The path joins the top-left and bottom-right cells if both are open. Otherwise it joins the
entrance and the exit in the border. With a header, that needs all four corners to be walls.
Without one, they must not be adjacent if either is the top-left or bottom-right cell.

Whitespace, commas, semicolons, brackets and quotes separate cells. An empty CSV field between
two cells is an error. A title that precedes the maze is skipped. It ends where a list starts, as
in `maze = [[`, where both brackets belong to the list. Without a header, a title is an error if
its count of 0 and 1 characters is at least half the column count, rounded down. Before a nested
list's outer bracket, it is an error only if that count is at least the cell count.";

fn main() {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let stdin = io::stdin();
    let output = match &arguments[..] {
        [] => match read_maze(&mut stdin.lock(), stdin.is_terminal()).map(find_distance) {
            Ok(Some(distance)) => distance.to_string(),
            Ok(None) => "-1".into(),
            Err(message) => exit_with_error(1, &message),
        },
        [flag] if flag == "--help" || flag == "-h" => format!("{USAGE}\n{HELP}"),
        _ => exit_with_error(2, USAGE),
    };
    if let Err(error) = writeln!(io::stdout(), "{output}") {
        exit_with_error(1, &format!("cannot write: {error}"));
    }
}

fn exit_with_error(status: i32, message: &str) -> ! {
    // `eprintln!` would panic if standard error is closed or full.
    let _ = writeln!(io::stderr(), "maze: {message}");
    process::exit(status)
}

// ---- Search ----

/// A row and a column.
pub type Cell = (usize, usize);

pub struct Maze {
    pub grid: Grid,
    /// The start and the goal.
    pub endpoints: [Cell; 2],
}

/// Returns the length of a shortest path, or `None` if there is none or an endpoint is a wall.
pub fn find_distance(mut maze: Maze) -> Option<usize> {
    // The parser may leave up to twice the capacity needed, which counts against a memory limit.
    maze.grid.tiles.shrink_to_fit();
    let [mut forward, mut backward] = maze.endpoints.map(|cell| Frontier::new(&maze.grid, cell));
    let [start_offset, goal_offset] = maze.endpoints.map(|(row, column)| row + column);
    let mut search = Search {
        unvisited: maze.grid,
        stack: Vec::new(),
        detour_count: 0,
    };
    // A search without seeds has visited everything that is connected to its endpoint.
    while !forward.tile_indices.is_empty() && !backward.tile_indices.is_empty() {
        let has_met = if forward.tile_indices.len() <= backward.tile_indices.len() {
            search.expand_layer::<true>(&mut forward, &backward)
        } else {
            search.expand_layer::<false>(&mut backward, &forward)
        };
        if has_met {
            return Some(goal_offset + 2 * search.detour_count - start_offset);
        }
        search.detour_count += 1;
    }
    None
}

/// The *seeds* of one search: the cells from which its next layer is flooded.
struct Frontier {
    /// One bitboard per tile of the grid.
    seeds: Vec<Tile>,
    /// The index of each non-empty bitboard in `seeds`, once. The limits keep it within a `u32`.
    tile_indices: Vec<u32>,
}

impl Frontier {
    /// An `endpoint` that is a wall needs no special case, because no flood fill can enter it.
    fn new(grid: &Grid, endpoint: Cell) -> Frontier {
        let (tile_index, bit) = grid.locate_cell(endpoint);
        let mut seeds = vec![0; grid.tiles.len()];
        seeds[tile_index] = bit;
        Frontier {
            seeds,
            tile_indices: vec![tile_index as u32],
        }
    }

    fn insert(&mut self, tile_index: usize, cells: Tile) {
        if cells != 0 {
            if self.seeds[tile_index] == 0 {
                self.tile_indices.push(tile_index as u32);
            }
            self.seeds[tile_index] |= cells;
        }
    }
}

/// The state that the forward and the backward search share.
struct Search {
    /// The open cells that neither search has visited.
    unvisited: Grid,
    /// The pending flood fills of the current layer: a tile index and its seeds.
    stack: Vec<(usize, Tile)>,
    /// The number of completed layers, of both searches together.
    detour_count: usize,
}

impl Search {
    /// Floods the next layer of `frontier`, and returns whether it reached a seed of `opposite`.
    ///
    /// Such a meeting is a path with `detour_count` detours, and it is a shortest one. The opposite
    /// search has flooded every free move into its visited cells and recorded every detour into
    /// them as a seed, so all paths pass through its seeds. One with fewer detours would therefore
    /// have caused a meeting in an earlier layer.
    fn expand_layer<const IS_FORWARD: bool>(
        &mut self,
        frontier: &mut Frontier,
        opposite: &Frontier,
    ) -> bool {
        for tile_index in frontier.tile_indices.drain(..) {
            let tile_index = tile_index as usize;
            let seeds = mem::take(&mut frontier.seeds[tile_index]);
            self.stack.push((tile_index, seeds));
        }

        let grid = &mut self.unvisited;
        while let Some((tile_index, seeds)) = self.stack.pop() {
            let opposite_seeds = opposite.seeds[tile_index];
            let mut unvisited = grid.tiles[tile_index];
            let mut reached = flood_fill(seeds, &mut unvisited, IS_FORWARD);

            // With nothing pending elsewhere, this tile holds the whole search. So each flood fill
            // completes a layer, until one can leave the tile or meets the opposite search.
            if self.stack.is_empty() && frontier.tile_indices.is_empty() {
                let stop_cells = grid.find_boundary_cells(tile_index) | opposite_seeds;
                while reached != 0 && reached & stop_cells == 0 {
                    let seeds = shift_within_tile(reached, !IS_FORWARD);
                    reached = flood_fill(seeds, &mut unvisited, IS_FORWARD);
                    self.detour_count += 1;
                }
            }
            if reached & opposite_seeds != 0 {
                return true;
            }
            grid.tiles[tile_index] = unvisited;

            // Free moves continue this layer, and detours seed the next.
            for (index, cells) in grid.shift_across_edges(tile_index, reached, IS_FORWARD) {
                if cells != 0 {
                    self.stack.push((index, cells));
                }
            }
            for (index, cells) in grid.shift_across_edges(tile_index, reached, !IS_FORWARD) {
                frontier.insert(index, cells);
            }
            let seeds = shift_within_tile(reached, !IS_FORWARD);
            frontier.insert(tile_index, seeds & unvisited);
        }
        false
    }
}

// ---- Bitboards ----

/// A set of cells in an 8x8 square.
///
/// ```text
/// bit 0   8  ..  56     TOP_ROW
///     1   9  ..  57                 down is << 1, right is << 8
///     :   :       :
///     7  15  ..  63     BOTTOM_ROW
/// ```
type Tile = u64;
const TOP_ROW: Tile = 0x0101_0101_0101_0101;
const BOTTOM_ROW: Tile = TOP_ROW << 7;

/// Removes from `unvisited`, and returns, the cells of a tile that `seeds` reach by free moves.
fn flood_fill(seeds: Tile, unvisited: &mut Tile, is_forward: bool) -> Tile {
    let initial = *unvisited;
    let mut added = seeds & initial;
    while added != 0 {
        *unvisited ^= added;
        added = shift_within_tile(added, is_forward) & *unvisited;
    }
    initial ^ *unvisited
}

/// Moves `cells` one step within their tile: down and right if `is_forward`, else up and left.
fn shift_within_tile(cells: Tile, is_forward: bool) -> Tile {
    if is_forward {
        ((cells & !BOTTOM_ROW) << 1) | (cells << 8)
    } else {
        ((cells & !TOP_ROW) >> 1) | (cells >> 8)
    }
}

/// The open cells of a maze, as tiles in row-major order.
pub struct Grid {
    pub row_count: usize,
    pub column_count: usize,
    /// Each row is padded with at least one wall, so that no move wraps around to another row.
    tiles_per_row: usize,
    tiles: Vec<Tile>,
}

impl Grid {
    pub fn new(column_count: usize) -> Grid {
        Grid {
            row_count: 0,
            column_count,
            tiles_per_row: column_count / 8 + 1,
            tiles: Vec::new(),
        }
    }

    /// Returns the index of the tile that contains a cell, and the cell's bit.
    fn locate_cell(&self, (row, column): Cell) -> (usize, Tile) {
        let tile_index = row / 8 * self.tiles_per_row + column / 8;
        (tile_index, 1 << (column % 8 * 8 + row % 8))
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        let (tile_index, bit) = self.locate_cell(cell);
        self.tiles[tile_index] & bit != 0
    }

    /// Moves `cells` into two adjacent tiles: right and below if `is_forward`, else left and above.
    /// Returns each tile's index and the open cells entered, which are none outside the grid.
    fn shift_across_edges(
        &self,
        tile_index: usize,
        cells: Tile,
        is_forward: bool,
    ) -> [(usize, Tile); 2] {
        // `edge` is the left column or the top row, and `shift` its distance to the opposite edge.
        let cross_edge = |step, edge: Tile, shift| {
            let (index, cells) = if is_forward {
                (tile_index + step, (cells >> shift) & edge)
            } else {
                (tile_index.wrapping_sub(step), (cells & edge) << shift)
            };
            (index, cells & self.tiles.get(index).unwrap_or(&0))
        };
        [
            cross_edge(1, 0xff, 56),
            cross_edge(self.tiles_per_row, TOP_ROW, 7),
        ]
    }

    /// Returns the cells of a tile that are adjacent to an open cell of another tile.
    fn find_boundary_cells(&self, tile_index: usize) -> Tile {
        let [(_, right), (_, below)] = self.shift_across_edges(tile_index, !0, true);
        let [(_, left), (_, above)] = self.shift_across_edges(tile_index, !0, false);
        (right << 56) | (below << 7) | (left >> 56) | (above >> 7)
    }

    /// Appends a row of `column_count` cells, in which `true` is open.
    pub fn push_row(&mut self, cells: &[bool]) {
        let first_index = self.row_count / 8 * self.tiles_per_row;
        self.tiles.resize(first_index + self.tiles_per_row, 0);
        let tiles = &mut self.tiles[first_index..];

        let shift = self.row_count % 8;
        let chunks = cells.chunks_exact(8);
        for (column, &is_open) in chunks.remainder().iter().enumerate() {
            tiles[chunks.len()] |= Tile::from(is_open) << (column * 8 + shift);
        }
        // Eight cells of one byte each, read as an integer, are the top row of a tile.
        for (tile, chunk) in tiles.iter_mut().zip(chunks) {
            *tile |= Tile::from_le_bytes(array::from_fn(|column| chunk[column].into())) << shift;
        }
        self.row_count += 1;
    }
}

// ---- Parser ----

const MAX_CELL_COUNT: usize = 500_000_000;
const MAX_LINE_COUNT: usize = 4_000_000;
const MAX_LINE_BYTES: usize = 4 << 20;
const MAX_INPUT_BYTES: usize = 2 << 30;
const ANY_LINE: usize = usize::MAX;
const SHAPE_HINT: &str = "put each row on its own line, or add a header";
const CORNER_HINT: &str = "add a header to select the path from corner to corner";
const WRAPPED_ROWS_MESSAGE: &str = "unexpected cells after a closing bracket: \
    if the rows are wrapped, enclose the whole maze in brackets";

/// Not a multiple of the page size: some processors copy five times slower at one offset within a
/// page, and this size changes the offset at every read.
const BUFFER_BYTES: usize = 100_000;

type ParseResult<T> = Result<T, String>;

/// Reads a file to its end, or interactive input up to the line that completes the maze.
pub fn read_maze(input: &mut dyn Read, is_interactive: bool) -> ParseResult<Maze> {
    // A terminal reports end of input only once. `chain` remembers it for later reads.
    let input = &mut input.chain(io::empty());
    let reader = &mut LineReader {
        input: BufReader::with_capacity(BUFFER_BYTES, input),
        byte_count: 0,
        line: Line::default(),
        is_peeked: false,
    };

    let (title, label) = skip_titles(reader)?;
    // Data that an error reports as missing may be in a title.
    let title_context = match title {
        Some(title) => format!(
            "; text on line {} was skipped as a title",
            title.line_number
        ),
        None => String::new(),
    };
    let Some(mut first_line) = reader.read_line(ANY_LINE)?.cloned() else {
        let mut message = format!("no maze in the input: expected rows of 0 and 1{title_context}");
        if title.is_some() {
            message += ": if that line is the maze, keep only its cells, as 0 and 1";
        }
        return Err(message);
    };

    let header = take_header(reader, &mut first_line)?;
    let line_number = first_line.number;
    let context = match header {
        Some((row_count, column_count)) => format!(
            "line {line_number} was read as a header: {row_count} rows, {column_count} columns"
        ),
        None => "no header `rows columns` was found".into(),
    };
    let has_outer_brackets = first_line.has_outer_brackets();
    let maze = read_grid(reader, first_line, header, &label).and_then(|grid| {
        // At a terminal, a check for another line would block.
        if reader.is_peeked || !is_interactive && reader.peek_line()? {
            return reader
                .line
                .make_error(format!("unexpected data after row {}", grid.row_count));
        }
        check_size(&grid, header, title, has_outer_brackets)?;
        let endpoints = find_endpoints(&grid, header.is_some())?;
        Ok(Maze { grid, endpoints })
    });
    maze.map_err(|message| format!("{message} ({context}{title_context})"))
}

/// Text that was skipped before the maze. It may really be the first row, with other text
/// (`Row 1: 0 1 0`) or an invalid cell (`NaN, 1, 0`).
#[derive(Clone, Copy)]
struct Title {
    line_number: usize,
    /// The number of `0` and `1` characters.
    digit_count: usize,
}

/// Skips all titles. Returns the first one with the most `0` and `1` characters, and the text of
/// the last one, which is a list's *label*. A list that starts on its line is left in `reader`.
fn skip_titles(reader: &mut LineReader) -> ParseResult<(Option<Title>, String)> {
    let mut title: Option<Title> = None;
    let mut label = String::new();
    while reader.peek_line()? && is_title(&reader.line.text) {
        let line = &mut reader.line;
        let title_end = find_title_end(&line.text);
        line.text[..title_end].clone_into(&mut label);
        let digit_count = label.matches(['0', '1']).count();
        if Some(digit_count) > title.map(|title| title.digit_count) {
            title = Some(Title {
                line_number: line.number,
                digit_count,
            });
        }
        line.text.drain(..title_end);
        line.opening_bracket_count = 0;
        reader.is_peeked = line.scan_prefix();
    }
    Ok((title, label))
}

/// Returns the offset at which a list starts in `line` or, without a list, its trailing whitespace.
/// The terminator is never part of the title, because `read_line` needs it to recognize CRLF.
fn find_title_end(line: &str) -> usize {
    let text = line.trim_end_matches(is_space);
    // The list includes both brackets of `maze = [[`, but not the call's parenthesis in `Maze([`.
    if let Some(title) = text.strip_suffix(is_opening_bracket) {
        let is_list_prefix = |character| matches!(character, '[' | '{') || is_space(character);
        return title.trim_end_matches(is_list_prefix).len();
    }

    // Only cells and separators follow the start of a list, which excludes the type `[[u8; 5]; 5]`.
    let is_list_character = |character| matches!(character, '0' | '1') || is_separator(character);
    let suffix_start = text.trim_end_matches(is_list_character).len();
    let mut suffix = &text[suffix_start..];
    while let Some(offset) = suffix.find(is_opening_bracket) {
        let list = &suffix[offset..];
        suffix = list[1..].trim_start_matches(is_space);
        if suffix.starts_with(is_opening_bracket) {
            return text.len() - list.len();
        }
    }
    text.len()
}

/// A row count and a column count.
type Header = (usize, usize);

/// Returns the header at the start of `line`, and leaves the rest of that line in `reader`.
fn take_header(reader: &mut LineReader, line: &mut Line) -> ParseResult<Option<Header>> {
    let Some((header, text)) = parse_header(&line.text) else {
        return Ok(None);
    };
    let mut remainder = Line {
        number: line.number,
        text: text.into(),
        ..Line::default()
    };
    let has_value = remainder.scan_prefix();

    // `[[1, 1],` starts a nested list, but in `10 10 [[0, 1` the list starts after a header.
    if line.starts_nested_list() && !remainder.has_outer_brackets() && line.parse_cells().is_ok() {
        return Ok(None);
    }
    reader.line = remainder;
    reader.is_peeked = has_value;

    // A line such as `10` or `1 1` is a valid row too, and the next line decides.
    if !has_value
        && line.parse_cells().is_ok()
        && reader.peek_line()?
        && !reader.line.starts_nested_list()
        && reader.line.parse_cells()? == line.cells.len()
    {
        return Ok(None);
    }
    Ok(Some(header))
}

/// Returns the header at the start of `text`, if there is one, and the text after it.
fn parse_header(text: &str) -> Option<(Header, &str)> {
    let (row_count, remainder) = parse_side(text)?;
    if is_blank(remainder) {
        return Some(((row_count, row_count), remainder));
    }
    match parse_side(remainder)? {
        // `1 1 0` is the start of a row, not a maze of one cell.
        (1, remainder) if row_count == 1 && !is_blank(remainder) => None,
        (column_count, remainder) => Some(((row_count, column_count), remainder)),
    }
}

/// Returns the first value of `text`, if it is a positive integer, and the text after it.
fn parse_side(text: &str) -> Option<(usize, &str)> {
    let text = text.trim_start_matches(is_separator);
    // `parse` would accept a sign, and read the packed row `001` as 1.
    if text.starts_with(['+', '0']) {
        return None;
    }
    let (value, remainder) = text.split_at(text.find(is_separator).unwrap_or(text.len()));
    Some((value.parse().ok()?, remainder))
}

/// Chooses one of the three readers, by the header and the first line that has cells.
fn read_grid(
    reader: &mut LineReader,
    first_line: Line,
    header: Option<Header>,
    label: &str,
) -> ParseResult<Grid> {
    if let Some((row_count, column_count)) = header {
        let cell_count = row_count.saturating_mul(column_count);
        first_line.check_limit("cell count", cell_count, MAX_CELL_COUNT)?;
        reader.peek_line()?;
    }
    match header {
        _ if reader.line.starts_nested_list() => read_nested_list(reader),
        Some(header) => read_sized_grid(reader, header, first_line.number),
        None => read_headerless_grid(reader, first_line, label),
    }
}

/// Reads the list that starts on `reader.line`. If data follows it on its last line, that line is
/// left as peeked.
///
/// After the first cell, a closing bracket ends a row if the row has cells, and otherwise it ends
/// the list. So empty rows are ignored before the first row and after the last.
fn read_nested_list(reader: &mut LineReader) -> ParseResult<Grid> {
    reader.is_peeked = false;
    let has_outer_brackets = reader.line.has_outer_brackets();
    let mut text = reader.line.text.trim_start_matches(is_separator);
    let mut row = Line::default();
    let mut grid = Grid::new(0);

    while !text.is_empty() {
        let (fragment, remainder) = text.split_at(find_byte(text.as_bytes(), is_closing_bracket));
        row.number = reader.line.number;
        row.text += fragment;
        row.check_limit("row length in bytes", row.text.len(), MAX_LINE_BYTES)?;

        if remainder.is_empty() {
            // The row may continue, so check `fragment` now to report an invalid cell on this line.
            scan_cells(fragment.trim_matches(is_separator), &mut row.cells)
                .or_else(|message| row.make_error(message))?;
            reader.read_line(row.number + 1)?;
            text = &reader.line.text;
        } else if is_blank(&row.text) {
            reader.is_peeked = !is_blank(remainder);
            return Ok(grid);
        } else {
            let row_number = grid.row_count + 1;
            row.append_rows(&mut grid, 1)
                .map_err(|message| format!("{message} in row {row_number}"))?;
            row.check_limit("row count", grid.row_count, MAX_LINE_COUNT)?;
            row.text.clear();
            text = &remainder[1..];
        }
    }

    // Only a list such as `{0, 1}, {0, 0}` may end with the input, if no further row has begun.
    let has_cells = row.scan_prefix();
    if has_outer_brackets || has_cells || row.opening_bracket_count > 0 {
        return Err("expected a closing bracket, found the end of the input".into());
    }
    Ok(grid)
}

fn read_sized_grid(
    reader: &mut LineReader,
    (row_count, column_count): Header,
    header_line_number: usize,
) -> ParseResult<Grid> {
    let mut grid = Grid::new(column_count);
    while grid.row_count < row_count {
        let Some(line) = reader.read_line(ANY_LINE)? else {
            return Err(format!(
                "expected {row_count} rows, found {}",
                grid.row_count
            ));
        };
        // The header's line holds all of the cells or none.
        let is_whole_maze = line.number == header_line_number
            || grid.row_count == 0 && line.parse_cells()? == row_count * column_count;
        line.append_rows(&mut grid, if is_whole_maze { row_count } else { 1 })?;
    }
    Ok(grid)
}

fn read_headerless_grid(
    reader: &mut LineReader,
    mut first_line: Line,
    label: &str,
) -> ParseResult<Grid> {
    let mut grid = Grid::new(0);
    first_line.append_rows(&mut grid, 1)?;

    // A bracket that stays open after the first line encloses either the whole maze or one wrapped
    // row. It encloses the maze only if no line of cells follows the one that closes it.
    let suffix_start = first_line.text.trim_end_matches(is_separator).len();
    let is_in_brackets = first_line.opening_bracket_count > 0
        && !has_closing_bracket(&first_line.text[suffix_start..]);
    let mut is_closed = false;

    // A run of blank lines longer than the previous one ends the maze, so rows may be
    // double-spaced. A second maze is detected only after such a run: two mazes of equal width
    // whose rows are all evenly spaced are read as one.
    let mut previous_line_number = first_line.number;
    let mut max_line_number = ANY_LINE;
    while let Some(line) = reader.read_line(max_line_number)? {
        if is_closed {
            return line.make_error(WRAPPED_ROWS_MESSAGE.into());
        }
        is_closed = is_in_brackets && has_closing_bracket(&line.text);
        line.append_rows(&mut grid, 1)?;
        let gap = line.number - previous_line_number;
        max_line_number = line.number + gap;
        previous_line_number = line.number;
    }

    // A formatter may wrap a *flat list*, such as `{0, 1, 0, 0}` or `["01", "00"]`, at any value.
    // That keeps the cell count, so a square maze that is read as a square has its original rows.
    let first_row = first_line.text.trim_matches(is_separator);
    let is_flat_list = is_in_brackets && first_row.contains([',', '\u{ff0c}', '"', '\'']);
    let size = format!("[{}][{}]", grid.row_count, grid.column_count);
    if is_flat_list && grid.row_count != grid.column_count && !label.contains(&size) {
        return Err(format!(
            "the lines of the flat list may not be its rows, \
             because their size {size} is neither square nor in a label: \
             put brackets around each row, or add a header above one row per line"
        ));
    }
    Ok(grid)
}

/// Checks `grid` against `header` or, without one, for signs of a lost shape or skipped data.
fn check_size(
    grid: &Grid,
    header: Option<Header>,
    title: Option<Title>,
    has_outer_brackets: bool,
) -> ParseResult<()> {
    let row_count = grid.row_count;
    let column_count = grid.column_count;
    match (header, title) {
        (Some(header), _) if header == (row_count, column_count) => Ok(()),
        (Some(_), _) => Err(format!(
            "expected the header's size, found {row_count} rows, {column_count} columns"
        )),
        // One column is far more often a grid that was printed with one cell per line.
        _ if column_count == 1 => Err(format!("the maze has only one column: {SHAPE_HINT}")),
        (_, Some(title)) if !has_outer_brackets && title.digit_count >= column_count / 2 => {
            Err(format!(
                "line {}: title could be a row of {column_count} cells: \
                 if it is a row, keep only its cells, \
                 otherwise remove it or add a header below the title",
                title.line_number
            ))
        }
        // Text before a nested list's outer bracket cannot be a row, but it may be another list.
        (_, Some(title)) if title.digit_count >= row_count * column_count => Err(format!(
            "line {}: title could be a maze of {row_count} rows, {column_count} columns: \
             keep only the maze's list",
            title.line_number
        )),
        _ if row_count == 1 => Err(format!("the maze has only one row: {SHAPE_HINT}")),
        _ => Ok(()),
    }
}

/// Chooses between the corners and the border's entrance and exit.
fn find_endpoints(grid: &Grid, has_header: bool) -> ParseResult<[Cell; 2]> {
    let last_row = grid.row_count - 1;
    let last_column = grid.column_count - 1;
    let corners = [(0, 0), (last_row, last_column)];
    let is_open = |&cell: &Cell| grid.is_open(cell);

    // Judges expect -1 for a walled start or goal. So under a header, only a grid with four walled
    // corners may have an entrance and an exit.
    let other_corners = [(0, last_column), (last_row, 0)];
    let has_walled_corners =
        last_row > 0 && last_column > 0 && !corners.iter().chain(&other_corners).any(is_open);
    if corners.iter().all(is_open) || has_header && !has_walled_corners {
        return Ok(corners);
    }

    // Here the grid has at least two rows and two columns, so the three lists are disjoint.
    let top = list_openings(grid, (0..=last_column).map(|column| (0, column)));
    let bottom = list_openings(grid, (0..=last_column).map(|column| (last_row, column)));
    let openings = if top.len() == 1 && bottom.len() == 1 {
        [top, bottom].concat()
    } else {
        let side_cells = (1..last_row).flat_map(|row| [(row, 0), (row, last_column)]);
        [top, list_openings(grid, side_cells), bottom].concat()
    };
    match openings[..] {
        // `[[0, 0], [1, 1]]` is more likely a maze with a walled goal than a maze of one move.
        // If one of `corners` is open, it is the entrance or the exit.
        [entrance, exit] if is_adjacent(entrance, exit) && corners.iter().any(is_open) => {
            Err(format!(
                "the entrance and the exit are adjacent, \
                 and one is the top-left or bottom-right cell: {CORNER_HINT}"
            ))
        }
        [entrance, exit] => Ok([entrance, exit]),
        _ if has_header => Ok(corners),
        _ => Err(format!(
            "expected open top-left and bottom-right cells, or an entrance and an exit: \
             one opening in the first row and one in the last, or only two in the border; \
             {} is open; {CORNER_HINT}, \
             or remove the border if the start and goal are inside it",
            char::from(OPEN)
        )),
    }
}

/// Returns the first three open `cells`. A third is already too many for an entrance and an exit.
fn list_openings(grid: &Grid, cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    cells.filter(|&cell| grid.is_open(cell)).take(3).collect()
}

fn is_adjacent((row, column): Cell, (other_row, other_column): Cell) -> bool {
    row.abs_diff(other_row) + column.abs_diff(other_column) == 1
}

/// Splits the input at LF, CRLF and CR, and enforces the limits on its size.
struct LineReader<'a> {
    input: BufReader<&'a mut dyn Read>,
    byte_count: usize,
    line: Line,
    /// Whether the next `read_line` returns `line` again.
    is_peeked: bool,
}

impl LineReader<'_> {
    /// Returns whether there is another non-blank line. It is left in `self.line`, and the next
    /// `read_line` returns it.
    fn peek_line(&mut self) -> ParseResult<bool> {
        self.is_peeked = self.read_line(ANY_LINE)?.is_some();
        Ok(self.is_peeked)
    }

    /// Returns the next non-blank line, or `None` if there is none up to `max_line_number`.
    /// Then `self.line` is the last blank line, or has no text at the end of the input.
    fn read_line(&mut self, max_line_number: usize) -> ParseResult<Option<&mut Line>> {
        let line = &mut self.line;
        if self.is_peeked {
            self.is_peeked = false;
            return Ok(Some(line));
        }
        while line.number < max_line_number {
            let follows_cr = line.text.ends_with('\r');
            let mut bytes = mem::take(&mut line.text).into_bytes();
            bytes.clear();
            line.number += 1;
            loop {
                let buffer = match self.input.fill_buf() {
                    Ok(buffer) => buffer,
                    Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                    Err(error) => return Err(format!("cannot read: {error}")),
                };
                let end = find_byte(buffer, |byte| byte == b'\n' || byte == b'\r');
                line.check_limit("line length in bytes", bytes.len() + end, MAX_LINE_BYTES)?;
                let length = buffer.len().min(end + 1);
                bytes.extend_from_slice(&buffer[..length]);
                self.input.consume(length);
                if length == 0 || length > end {
                    break;
                }
            }
            match bytes[..] {
                [] => break,
                // The LF of a CRLF belongs to the previous line.
                [b'\n'] if follows_cr => line.number -= 1,
                _ => line.check_limit("line count", line.number, MAX_LINE_COUNT)?,
            }
            self.byte_count += bytes.len();
            line.check_limit("input size in bytes", self.byte_count, MAX_INPUT_BYTES)?;

            line.text = String::from_utf8(bytes)
                .or_else(|_| line.make_error("invalid UTF-8: save the file as UTF-8".into()))?;
            if line.scan_prefix() {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }
}

/// Returns the index of the first byte that satisfies `predicate`, or else `bytes.len()`.
#[inline]
fn find_byte(bytes: &[u8], predicate: impl Fn(u8) -> bool) -> usize {
    let mut index = 0;
    // Skip large chunks first. The loop over a chunk has no early exit, so it vectorizes.
    for chunk_size in [64, 16, 1] {
        for chunk in bytes[index..].chunks_exact(chunk_size) {
            let mut found = 0;
            for &byte in chunk {
                found |= u8::from(predicate(byte));
            }
            if found != 0 {
                break;
            }
            index += chunk_size;
        }
    }
    index
}

/// A line of the input, or a row of a nested list.
#[derive(Clone, Default)]
struct Line {
    /// For a row of a nested list, the number of its last line.
    number: usize,
    /// The line with its terminator, and without a title or header that was removed. For a row of
    /// a nested list, the text before its closing bracket, which may span lines.
    text: String,
    /// The opening brackets that `scan_prefix` has counted. On the maze's first line, those are all
    /// between the last title or header and the first value. On later lines, the count is unused.
    /// A row of a nested list is scanned only at the end of the input, and counts only its own.
    opening_bracket_count: usize,
    /// The result of `parse_cells`, in which `true` is open. Reuse saves an allocation per row.
    cells: Vec<bool>,
}

impl Line {
    fn make_error<T>(&self, message: String) -> ParseResult<T> {
        Err(format!("line {}: {message}", self.number))
    }

    #[inline]
    fn check_limit(&self, name: &str, value: usize, limit: usize) -> ParseResult<()> {
        if value > limit {
            return self.make_error(format!("{name} exceeds {limit}"));
        }
        Ok(())
    }

    /// Counts the opening brackets before the first value, and returns whether there is a value.
    fn scan_prefix(&mut self) -> bool {
        for character in self.text.chars() {
            match character {
                _ if is_opening_bracket(character) => self.opening_bracket_count += 1,
                _ if is_separator(character) => {}
                _ => return true,
            }
        }
        false
    }

    /// Returns whether the brackets of both a list and its first row precede the first value.
    fn has_outer_brackets(&self) -> bool {
        self.opening_bracket_count >= 2
    }

    /// Returns whether a maze with this first line is a nested list.
    fn starts_nested_list(&self) -> bool {
        let text = self.text.trim_matches(is_separator);
        self.has_outer_brackets() || ["],", "},", "),"].iter().any(|end| text.contains(end))
    }

    /// Appends `text` to `grid`. It must hold exactly `row_count` rows. A grid without columns
    /// takes its column count from `text`.
    fn append_rows(&mut self, grid: &mut Grid, row_count: usize) -> ParseResult<()> {
        let found = self.parse_cells()?;
        if grid.column_count == 0 {
            *grid = Grid::new(found);
        }
        let expected = row_count * grid.column_count;
        if found != expected {
            return self.make_error(format!("expected {expected} cells, found {found}"));
        }
        for row in self.cells.chunks(grid.column_count) {
            grid.push_row(row);
        }
        let cell_count = grid.row_count * grid.column_count;
        self.check_limit("cell count", cell_count, MAX_CELL_COUNT)
    }

    /// Parses `text` into `cells`, and returns their count.
    fn parse_cells(&mut self) -> ParseResult<usize> {
        let cells = &mut self.cells;
        let text = self.text.trim_matches(is_separator);
        let bytes = text.as_bytes();
        cells.clear();
        match find_stride(text) {
            // The judge's format. It vectorizes only with `open_pair` outside the closure.
            Some(2) => {
                let open_pair = [OPEN, bytes[1]];
                cells.extend(bytes.chunks_exact(2).map(|pair| pair == open_pair));
                cells.push(bytes.ends_with(&[OPEN]));
            }
            // All gaps equal the first. If that is an empty field, the next arm reports it.
            Some(stride) if text[..stride].matches(is_delimiter).count() < 2 => {
                let offsets = (0..bytes.len()).step_by(stride);
                cells.extend(offsets.map(|offset| bytes[offset] == OPEN));
            }
            _ => scan_cells(text, cells).or_else(|message| self.make_error(message))?,
        }
        Ok(self.cells.len())
    }
}

/// Appends the cells of `text`, which starts and ends with a value, one character at a time.
fn scan_cells(text: &str, cells: &mut Vec<bool>) -> ParseResult<()> {
    let mut follows_delimiter = false;
    for character in text.chars() {
        match character {
            '0' | '1' => {
                cells.push(character == OPEN.into());
                follows_delimiter = false;
            }
            _ if is_delimiter(character) => {
                if follows_delimiter {
                    return Err("expected 0 or 1, found an empty field".into());
                }
                follows_delimiter = true;
            }
            _ if is_separator(character) => {}
            _ => return Err(format!("expected 0 or 1, found {character:?}")),
        }
    }
    Ok(())
}

/// Returns the distance in bytes between cells, if `text` is a valid row of evenly spaced cells.
///
/// That is so if `text` equals itself shifted by one cell, apart from the values of the cells: then
/// every gap repeats the first one, which holds only separators.
fn find_stride(text: &str) -> Option<usize> {
    let shifted = text
        .strip_prefix(['0', '1'])?
        .trim_start_matches(is_separator);
    let mut differences = 0;
    for (byte, expected) in text.bytes().zip(shifted.bytes()) {
        // `0` and `1` differ only in the lowest bit, which is ignored where `expected` is a cell.
        differences |= (byte ^ expected) & !u8::from(expected | 1 == b'1');
    }
    (differences == 0).then_some(text.len() - shifted.len())
}

/// A delimiter is a separator that ends a CSV field: a comma, a full-width comma or a semicolon.
fn is_delimiter(character: char) -> bool {
    matches!(character, ',' | '\u{ff0c}' | ';')
}

#[inline]
fn is_separator(character: char) -> bool {
    match character {
        '[' | ']' | '{' | '}' | '(' | ')' | '"' | '\'' => true,
        _ => is_delimiter(character) || is_space(character),
    }
}

/// A zero-width space, a byte-order mark and the DOS end-of-file byte count as whitespace.
fn is_space(character: char) -> bool {
    matches!(character, '\u{200b}' | '\u{feff}' | '\x1a') || character.is_whitespace()
}

fn is_opening_bracket(character: char) -> bool {
    matches!(character, '[' | '{' | '(')
}

/// `find_byte` does not vectorize with `matches!` here, nor on Rust 1.70 with `||`.
fn is_closing_bracket(byte: u8) -> bool {
    (byte == b']') | (byte == b'}') | (byte == b')')
}

fn has_closing_bracket(text: &str) -> bool {
    find_byte(text.as_bytes(), is_closing_bracket) < text.len()
}

fn is_blank(text: &str) -> bool {
    text.chars().all(is_separator)
}

/// A title has two letters in a row.
fn is_title(text: &str) -> bool {
    let mut pairs = text.chars().zip(text.chars().skip(1));
    pairs.any(|(first, second)| first.is_alphabetic() && second.is_alphabetic())
}
