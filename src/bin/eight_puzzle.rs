//! Fewest moves that solve an 8-puzzle (AcWing 845). `HELP` describes the input.
//!
//! An *inversion* is a pair of tiles in descending reading order. A horizontal move keeps their
//! count, and a vertical move jumps over two tiles and changes it by 0 or 2. So a board is solvable
//! only if its count has the parity of `GOAL`'s, and every such board is.
//!
//! A solvable board is searched with IDA*: depth first, under a depth limit that grows until a
//! solution fits. The Manhattan heuristic sums each tile's distance from its position in `GOAL`:
//!
//! ```text
//! board     goal      distances
//! 1 2 3     1 2 3     0 0 0
//! x 4 6     4 5 6     . 1 0      At least 3 moves remain.
//! 7 5 8     7 8 x     0 1 1
//! ```
//!
//! A move shifts one tile by one position, so the heuristic never overestimates, and a branch can
//! be pruned when it exceeds the moves that remain.
//!
//! # Constraints
//!
//! A 3x3 board, in at most 64 KiB of input.
//!
//! # Complexity
//!
//! Time is exponential and memory linear in the number of moves, which is at most 31.

use std::io::{self, BufRead, IsTerminal, Read, Write};
// `TryInto` is not in the prelude of editions 2015 and 2018, which some judges use.
use std::{array, convert::TryInto, env, process, str};

/// The tiles in reading order.
pub type Board = [usize; 9];
const BLANK: usize = 0;

/// The board to reach. To solve for another goal, change only this line.
pub const GOAL: Board = [1, 2, 3, 4, 5, 6, 7, 8, 0];

const USAGE: &str = "usage: eight_puzzle < FILE";
const HELP: &str = "\
Prints the fewest moves that turn a board into 1 2 3 4 5 6 7 8 x, or -1.
Input is an optional size (3, 3 3 or 3x3), then one line of nine tiles or three of three.
The blank is x, X, 0, _ or *.
Whitespace, commas, semicolons, brackets and quotes are ignored.
A title above the board is skipped. It is an error if it has at least seven of the digits 1 to 8.";

fn main() {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let stdin = io::stdin();
    let output = match &arguments[..] {
        [] => match read_board(&mut stdin.lock(), stdin.is_terminal()).map(find_distance) {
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
    let _ = writeln!(io::stderr(), "eight_puzzle: {message}");
    process::exit(status)
}

// ---- Search ----

/// The board indices adjacent to each index.
const NEIGHBORS: [&[usize]; 9] = [
    &[1, 3],
    &[0, 2, 4],
    &[1, 5],
    &[0, 4, 6],
    &[1, 3, 5, 7],
    &[2, 4, 8],
    &[3, 7],
    &[4, 6, 8],
    &[5, 7],
];

/// Returns the fewest moves from `board` to `GOAL`, or `None` if `board` is unsolvable.
pub fn find_distance(board: Board) -> Option<usize> {
    if count_inversions(board) % 2 != count_inversions(GOAL) % 2 {
        return None;
    }
    let mut distances = [[0; 9]; 9];
    for (goal_index, &tile) in GOAL.iter().enumerate() {
        distances[tile] = array::from_fn(|index| {
            (index / 3).abs_diff(goal_index / 3) + (index % 3).abs_diff(goal_index % 3)
        });
    }
    // A move shifts the blank together with a tile, so counting both would overestimate.
    distances[BLANK] = [0; 9];

    let heuristic = (0..9).map(|index| distances[board[index]][index]).sum();
    let blank_index = board.iter().position(|&tile| tile == BLANK)?;
    let mut search = Search { board, distances };

    // Each move changes the heuristic by exactly 1, so every solution's length has its parity.
    let mut depth_limit = heuristic;
    while !search.search_within_depth(depth_limit, heuristic, blank_index, blank_index) {
        depth_limit += 2;
    }
    Some(depth_limit)
}

fn count_inversions(board: Board) -> usize {
    let mut count = 0;
    for (index, &tile) in board.iter().enumerate() {
        for &later_tile in &board[index + 1..] {
            count += usize::from(later_tile != BLANK && later_tile < tile);
        }
    }
    count
}

struct Search {
    board: Board,
    /// `distances[tile][index]` is the Manhattan distance from `index` to `tile` in `GOAL`.
    distances: [[usize; 9]; 9],
}

impl Search {
    /// Returns whether at most `depth_limit` moves solve the board. The blank does not return to
    /// `previous_index`, because no shortest solution undoes a move.
    fn search_within_depth(
        &mut self,
        depth_limit: usize,
        heuristic: usize,
        blank_index: usize,
        previous_index: usize,
    ) -> bool {
        if heuristic == 0 {
            return true;
        }
        for &index in NEIGHBORS[blank_index] {
            let distances = &self.distances[self.board[index]];
            let next_heuristic = heuristic + distances[blank_index] - distances[index];
            if index != previous_index && next_heuristic < depth_limit {
                self.board.swap(blank_index, index);
                if self.search_within_depth(depth_limit - 1, next_heuristic, index, blank_index) {
                    return true;
                }
                self.board.swap(blank_index, index);
            }
        }
        false
    }
}

// ---- Parser ----

const MAX_INPUT_BYTES: u64 = 64 << 10;

type ParseResult<T> = Result<T, String>;

/// Reads a file to its end, or interactive input up to the line that completes the board.
pub fn read_board(input: &mut dyn BufRead, is_interactive: bool) -> ParseResult<Board> {
    // A terminal reports end of input only once. `chain` remembers it for later reads.
    let mut input = input.chain(io::empty()).take(MAX_INPUT_BYTES + 1);
    let mut parser = Parser::default();

    while let Some(bytes) = input.by_ref().split(b'\n').next() {
        let bytes = bytes.map_err(|error| format!("cannot read: {error}"))?;
        if input.limit() == 0 {
            return Err(format!("input size in bytes exceeds {MAX_INPUT_BYTES}"));
        }
        // A CR ends a line too, and together with the LF after it ends only one.
        let bytes = bytes.strip_suffix(b"\r").unwrap_or(&bytes);
        for line in bytes.split(|&byte| byte == b'\r') {
            parser
                .parse_line(line)
                .map_err(|message| format!("line {}: {message}", parser.line_number))?;
        }
        if is_interactive && parser.tiles.len() == 9 {
            break;
        }
    }
    parser.tiles[..].try_into().map_err(|_| {
        let message = format!("expected 9 tiles, found {}", parser.tiles.len());
        match parser.title_line_number {
            Some(number) => format!("{message}; line {number} was skipped as a title"),
            None => message,
        }
    })
}

#[derive(Default)]
struct Parser {
    line_number: usize,
    /// The last title, which may really be a row with a label (`array([[2, 3, 4],`).
    title_line_number: Option<usize>,
    /// Whether a size or a tile has been read. No title or size may follow one.
    has_data: bool,
    tiles: Vec<usize>,
}

impl Parser {
    fn parse_line(&mut self, line: &[u8]) -> ParseResult<()> {
        self.line_number += 1;
        let text = str::from_utf8(line).map_err(|_| "invalid UTF-8: save the file as UTF-8")?;
        let values = text.replace(is_separator, "");
        if values.is_empty() {
            return Ok(());
        }
        if !self.has_data {
            if is_title(text) {
                // Seven digits could be a board with one mistyped tile.
                if ('1'..='8').filter(|&digit| text.contains(digit)).count() >= 7 {
                    let message = "title has at least 7 of the digits 1 to 8 and could be a board: \
                                   if it is a board, keep only its tiles, otherwise remove it";
                    return Err(message.into());
                }
                self.title_line_number = Some(self.line_number);
                return Ok(());
            }
            self.has_data = true;
            if let "3" | "33" | "3x3" | "3X3" | "3*3" = &*values {
                return Ok(());
            }
        }
        if self.tiles.len() == 9 {
            return Err("unexpected data after the board".into());
        }
        parse_tiles(&values, &mut self.tiles)
    }
}

/// Checks the characters, then the length, then the tiles, so that the error names the true cause:
/// a stray character is not counted as a tile, and a larger puzzle fails on its length.
fn parse_tiles(values: &str, tiles: &mut Vec<usize>) -> ParseResult<()> {
    let digits = values.replace(['x', 'X', '_', '*'], "0");
    if let Some(character) = digits.chars().find(|digit| !digit.is_ascii_digit()) {
        return Err(format!("expected a tile 1 to 8 or x, found {character:?}"));
    }
    let found = digits.len();
    if found != 3 && found != 9 {
        return Err(format!(
            "expected 3 tiles (one row of a 3x3 board) or 9 (all rows), found {found} characters"
        ));
    }
    for digit in digits.bytes() {
        match usize::from(digit - b'0') {
            9 => return Err("expected a tile 1 to 8 or x, found '9'".into()),
            tile if !tiles.contains(&tile) => tiles.push(tile),
            BLANK => return Err("the blank is repeated".into()),
            tile => return Err(format!("tile {tile} is repeated")),
        }
    }
    Ok(())
}

fn is_separator(character: char) -> bool {
    // The escapes: a full-width comma, a zero-width space, a byte-order mark and DOS end of file.
    let punctuation = ",;[]{}()\"'\u{ff0c}\u{200b}\u{feff}\x1a";
    character.is_whitespace() || punctuation.contains(character)
}

/// A title has two letters in a row.
fn is_title(text: &str) -> bool {
    let mut pairs = text.chars().zip(text.chars().skip(1));
    pairs.any(|(first, second)| first.is_alphabetic() && second.is_alphabetic())
}
