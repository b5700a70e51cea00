//! The `show` example prints valid paths, and the reason when there is none.

use crate::PROGRAMS;
use crate::cargo::set_target_directory;
use crate::common::board;
use crate::common::grid::{Cell, Grid};
use crate::common::reference_parser::{parse_board, parse_maze};
use crate::common::test_cases::{TestCase, load_error_cases, load_judge_cases};
use crate::process::{create_command, run_command, run_with_input};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::sync::LazyLock;

static SHOW_BINARY: LazyLock<PathBuf> = LazyLock::new(build_show);

/// Returns the binary's path as Cargo reports it, because it depends on Cargo's configuration.
fn build_show() -> PathBuf {
    let mut command = create_command(env!("CARGO"));
    set_target_directory(&mut command, "show");
    command.args(["build", "--example", "show", "--message-format=json"]);
    let result = run_command(&mut command).success();
    let messages = str::from_utf8(&result.get_output().stdout).unwrap();
    let (_, remainder) = messages.rsplit_once(r#""executable":""#).expect(messages);
    let (path, _) = remainder.split_once('"').expect(messages);
    // JSON escapes the backslashes of a Windows path.
    path.replace(r"\\", r"\").into()
}

fn run_show(arguments: &[&str], input: impl Into<Vec<u8>>) -> Assert {
    run_with_input(create_command(&*SHOW_BINARY).args(arguments), input)
}

/// Checks the answer. If it has moves, returns the cells that they visit and the diagram.
fn replay_moves(program: &str, case: &TestCase, start: Cell) -> Option<(Vec<Cell>, String)> {
    let result = run_show(&[program], &*case.input).success().stderr("");
    let output = str::from_utf8(&result.get_output().stdout).unwrap();
    let details = output.strip_prefix(&case.expected).expect("the answer");
    let Ok(distance @ 1..) = case.expected.trim().parse::<usize>() else {
        let reason_count = usize::from(case.expected == "-1\n");
        assert_eq!(
            details.lines().count(),
            reason_count,
            "{:?}",
            case.input_path
        );
        return None;
    };
    let (letters, diagram) = details.split_once('\n').unwrap();
    assert_eq!(letters.len(), distance, "{:?}", case.input_path);
    let mut path = vec![start];
    for letter in letters.chars() {
        let (row, column) = path[path.len() - 1];
        path.push(match letter {
            'u' => (row - 1, column),
            'd' => (row + 1, column),
            'l' => (row, column - 1),
            'r' => (row, column + 1),
            _ => panic!("invalid move {letter:?}"),
        });
    }
    Some((path, diagram.into()))
}

#[test]
fn show_prints_valid_maze_path() {
    let mut cases = load_judge_cases("maze");
    cases.push(TestCase {
        input_path: "exit left of the entrance".into(),
        input: "1 1 0\n0 0 0\n0 1 1\n".into(),
        expected: "4\n".into(),
    });
    for case in cases {
        let grid = parse_maze(&case.input).unwrap();
        let Some((path, diagram)) = replay_moves("maze", &case, grid.start) else {
            continue;
        };
        let name = &case.input_path;
        assert!(path.iter().all(|&cell| grid.is_open(cell)), "{name:?}");
        assert_eq!(path.last(), Some(&grid.goal), "{name:?}");

        let mut expected = grid.format_rows().replace('0', ".").replace('1', "#");
        for (row, column) in path {
            let offset = 2 * (row * grid.count_columns() + column);
            expected.replace_range(offset..=offset, "*");
        }
        assert_eq!(diagram, expected, "{name:?}");
    }
}

#[test]
fn show_prints_valid_board_path() {
    for case in load_judge_cases("eight_puzzle") {
        let mut tiles = parse_board(&case.input).unwrap();
        let Some((path, diagram)) = replay_moves("eight_puzzle", &case, board::find_blank(tiles))
        else {
            continue;
        };
        let name = &case.input_path;
        let groups: Vec<_> = diagram.split("\n\n").collect();
        assert_eq!(groups.len(), path.len().div_ceil(10), "{name:?}");
        for (index, &(row, column)) in path.iter().enumerate() {
            assert!(row < 3 && column < 3, "{name:?}");
            tiles = board::move_blank(tiles, (row, column));
            let lines = groups[index / 10].lines();
            let rows: Vec<_> = lines.map(|line| &line[index % 10 * 8..][..5]).collect();
            assert_eq!(rows.join(" "), board::format_tiles(&tiles), "{name:?}");
        }
        assert_eq!(tiles, board::GOAL, "{name:?}");
    }
}

#[test]
fn show_explains_missing_path() {
    for (program, input, reason) in [
        ("maze", "1 2\n1 0\n", "the start (top left) is a wall\n"),
        ("maze", "1 2\n0 1\n", "the goal (bottom right) is a wall\n"),
        ("maze", "1 3\n0 1 0\n", "walls separate"),
        ("maze", "1 0 1\n1 1 1\n1 0 1\n", "walls separate"),
        ("eight_puzzle", "2 1 3 4 5 6 7 8 x\n", "parity"),
    ] {
        let expected = starts_with("-1\n").and(contains(reason));
        run_show(&[program], input).success().stdout(expected);
    }
}

#[test]
fn show_forwards_parse_error() {
    for program in PROGRAMS {
        let case = load_error_cases(program).remove(0);
        let result = run_show(&[program], case.input);
        result.code(1).stdout("").stderr(case.expected);
    }
}

#[test]
fn show_allows_2_million_cells() {
    let format_walls = |column_count| Grid::new(1, column_count, |_| false).format_with_header();
    let result = run_show(&["maze"], format_walls(2_000_000));
    result.success().stdout(starts_with("-1\n"));
    let result = run_show(&["maze"], format_walls(2_000_001));
    result
        .code(1)
        .stdout("")
        .stderr(contains("exceeds 2000000"));
}

#[test]
fn show_rejects_unknown_program() {
    for arguments in [&[][..], &["labyrinth"], &["maze", "in.txt"]] {
        let result = run_show(arguments, "");
        result.code(2).stdout("").stderr(contains("usage: show"));
    }
}

#[test]
fn show_ignores_broken_pipe() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let mut command = create_command(&*SHOW_BINARY);
    command.arg("maze");
    command.stdin(File::open("testdata/maze/sample.in").unwrap());
    command.stdout(writer);
    run_command(&mut command).success().stderr("");
}
