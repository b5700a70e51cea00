//! At a terminal, a program exits on the line that completes the case, and reads nothing after it.

#![cfg(target_os = "linux")]

use crate::process::{create_command, run_with_input};
use assert_cmd::cargo::cargo_bin;
use predicates::str::contains;

const CONTROL_D: char = '\x04';

/// Types `input` and one more line into a pseudo-terminal, which `script` opens. A program that
/// stops too early or reads too far changes the line that the shell receives.
fn assert_interactive_output(program: &str, input: &str, expected: &str) {
    let script = r#"output=$("$PROGRAM" 2>&1); read -r next; echo "<$output> then <$next>""#;
    let mut command = create_command("script");
    command
        .args(["--quiet", "--command", script, "/dev/null"])
        .env("SHELL", "/bin/sh")
        .env("PROGRAM", cargo_bin(program));
    run_with_input(&mut command, format!("{input}next command\n"))
        .stdout(contains(format!("<{expected}> then <next command>")));
}

#[test]
fn sized_maze_ends_at_last_row() {
    assert_interactive_output("maze", include_str!("../../testdata/maze/sample.in"), "8");
    assert_interactive_output("maze", "3 1\n0\n0\n\n\n0\n", "2");
    assert_interactive_output("maze", "1 1\n0\n", "0");
}

#[test]
fn maze_on_header_line_ends_there() {
    assert_interactive_output("maze", "2 2 0 0 1 0\n", "2");
    assert_interactive_output("maze", "1 10 0 0 0 0 0 0 0 0 0 0\n", "9");
}

#[test]
fn headerless_maze_ends_at_longer_gap() {
    assert_interactive_output("maze", "\n\n1 0 1\n1 0 1\n\n", "1");
    assert_interactive_output("maze", "1 1\n0 0\n1 1\n\n", "1");
    assert_interactive_output("maze", "1 0 1\n\n\n1 0 1\n\n\n1 0 1\n\n\n\n", "2");
}

#[test]
fn nested_list_ends_at_closing_bracket() {
    assert_interactive_output("maze", "[[0, 0], [1, 0]]\n", "2");
    assert_interactive_output("maze", "[[0, 0], [1, 0],\n\n\n[1, 0]]\n", "3");
    assert_interactive_output("maze", "[\n[\n0,\n0\n],\n[\n1,\n0\n]\n]\n", "2");
    assert_interactive_output("maze", "2 2\n[[0, 0],\n[1, 0]\n]\n", "2");
    assert_interactive_output("maze", "grid = [[0, 0], [1, 0]]\n", "2");
    assert_interactive_output("maze", "maze = [\n[0, 0],\n[1, 0],\n]\n", "2");
    assert_interactive_output(
        "maze",
        "maze = [[\n0,0,0,\n0,0,0\n], [\n0,0,0,\n0,0,0\n]]\n",
        "6",
    );
}

#[test]
fn data_on_same_line_as_nested_list_is_error() {
    let message = "maze: line 1: unexpected data after row 2 (no header `rows columns` was found)";
    assert_interactive_output("maze", "[[0, 0], [1, 0]] 0\n", message);
}

#[test]
fn nested_list_cut_by_terminal_is_error() {
    // Linux keeps only the first 4095 bytes of a line, and its terminator.
    let row = format!("[{}]", ["0"; 42].join(", "));
    let list = format!("[{}]", [row.as_str(); 42].join(", "));
    let message = "maze: expected a closing bracket, found the end of the input \
                   (no header `rows columns` was found)";
    assert_interactive_output("maze", &format!("{list}\n{CONTROL_D}"), message);
}

#[test]
fn endpoint_error_follows_last_row() {
    let input = include_str!("../../testdata/refused/maze/no_openings.in");
    let message = include_str!("../../testdata/refused/maze/no_openings.err");
    assert_interactive_output("maze", &format!("{input}\n"), message.trim_end());
}

#[test]
fn board_ends_at_ninth_tile() {
    assert_interactive_output("eight_puzzle", "2 3 4 1 5 x 7 6 8\n", "19");
    assert_interactive_output("eight_puzzle", "3 3\n1 2 3\n_ 4 6\n\n7 5 8\n", "3");
}

#[test]
fn end_of_input_is_read_once() {
    assert_interactive_output("maze", &format!("1 0 1\n1 0 1\n{CONTROL_D}"), "1");

    // Within a line, the first Ctrl-D only flushes the typed text.
    let end = format!("{CONTROL_D}{CONTROL_D}");
    assert_interactive_output("maze", &format!("1 0 1\n1 0 1{end}"), "1");
    let message = "eight_puzzle: expected 9 tiles, found 3";
    assert_interactive_output("eight_puzzle", &format!("1 2 3{end}"), message);
}
