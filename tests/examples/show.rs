//! Prints an answer with its path, using the programs' parsers and the reference BFS.

#[path = "../common/mod.rs"]
mod common;

use common::bfs::run_bfs;
use common::board::{self, Board};
use common::eight_puzzle::{self, GOAL};
use common::grid::{Cell, Grid};
use common::maze;
use common::test_cases::format_answer;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::{env, process};

const USAGE: &str = "usage: show maze|eight_puzzle < FILE";
const MAX_CELL_COUNT: usize = 2_000_000;
const BOARDS_PER_LINE: usize = 10;

fn main() {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let (program, result) = match &arguments[..] {
        [name] if name == "maze" => ("maze", explain_maze()),
        [name] if name == "eight_puzzle" => ("eight_puzzle", explain_board()),
        [flag] if flag == "--help" || flag == "-h" => ("show", Ok(format!("{USAGE}\n"))),
        _ => exit_with_error(2, "show", USAGE),
    };
    let output = result.unwrap_or_else(|message| exit_with_error(1, program, &message));

    // A consumer such as `head` may close the pipe early.
    if let Err(error) = io::stdout().write_all(output.as_bytes())
        && error.kind() != ErrorKind::BrokenPipe
    {
        exit_with_error(1, "show", &format!("cannot write: {error}"));
    }
}

fn exit_with_error(status: i32, program: &str, message: &str) -> ! {
    let _ = writeln!(io::stderr(), "{program}: {message}");
    process::exit(status)
}

fn explain_maze() -> Result<String, String> {
    let stdin = io::stdin();
    let maze = maze::read_maze(&mut stdin.lock(), stdin.is_terminal())?;
    if maze.grid.row_count * maze.grid.column_count > MAX_CELL_COUNT {
        return Err(format!(
            "too large to draw: cell count exceeds {MAX_CELL_COUNT}"
        ));
    }
    let grid = Grid::from(&maze);
    Ok(match grid.find_path() {
        Some(path) => format_solution(&path, &draw_maze(&grid, &path)),
        // An entrance or an exit is open, so a walled endpoint is always a corner.
        None if !grid.is_open(grid.start) => format_no_solution("the start (top left) is a wall"),
        None if !grid.is_open(grid.goal) => format_no_solution("the goal (bottom right) is a wall"),
        None => format_no_solution("walls separate the goal from the start"),
    })
}

fn explain_board() -> Result<String, String> {
    let stdin = io::stdin();
    let start = eight_puzzle::read_board(&mut stdin.lock(), stdin.is_terminal())?;
    let Some(boards) = run_bfs(start, board::list_successors).find_path(GOAL) else {
        return Ok(format_no_solution(&format!(
            "the board cannot reach {}: their inversion counts (pairs of tiles out of order) \
             differ in parity, which no move changes",
            board::format_tiles(&GOAL)
        )));
    };
    let path: Vec<_> = boards.iter().copied().map(board::find_blank).collect();
    Ok(format_solution(&path, &draw_boards(&boards)))
}

/// Formats the answer and, if `path` has moves, their letters and `diagram`.
fn format_solution(path: &[Cell], diagram: &str) -> String {
    let answer = format_answer(Some(path.len() - 1));
    if path.len() == 1 {
        return answer;
    }
    let letters: String = path.array_windows().map(format_move).collect();
    format!("{answer}{letters}\n{diagram}")
}

fn format_no_solution(reason: &str) -> String {
    format!("{}{reason}\n", format_answer(None))
}

fn format_move(&[(row, column), (next_row, next_column)]: &[Cell; 2]) -> char {
    if next_row < row {
        'u'
    } else if next_row > row {
        'd'
    } else if next_column < column {
        'l'
    } else {
        'r'
    }
}

fn draw_maze(grid: &Grid, path: &[Cell]) -> String {
    let draw_cell = |&is_open: &bool| if is_open { "." } else { "#" };
    let draw_row = |row: &Vec<bool>| row.iter().map(draw_cell).collect();
    let mut symbols: Vec<Vec<_>> = grid.rows.iter().map(draw_row).collect();
    for &(row, column) in path {
        symbols[row][column] = "*";
    }
    symbols.iter().map(|row| row.join(" ") + "\n").collect()
}

fn draw_boards(boards: &[Board]) -> String {
    let groups: Vec<_> = boards
        .chunks(BOARDS_PER_LINE)
        .map(draw_side_by_side)
        .collect();
    groups.join("\n")
}

fn draw_side_by_side(boards: &[Board]) -> String {
    let mut text = String::new();
    for row in 0..3 {
        let format_row = |tiles: &Board| board::format_tiles(&tiles[3 * row..][..3]);
        let rows: Vec<_> = boards.iter().map(format_row).collect();
        text += &rows.join("   ");
        text.push('\n');
    }
    text
}
