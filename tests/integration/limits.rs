//! Input at a limit is solved. Input beyond one, even if endless, is an error.
//! On Linux, all of these tests also limit memory.

use crate::common::generators::{Shape, generate_maze};
use crate::common::rng::Rng;
use crate::process::{create_command, create_pipe, run_command};
use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin;
use predicates::str::starts_with;
use std::io::{BufWriter, Write};

const MIB: usize = 1 << 20;
const ENDLESS: usize = usize::MAX;

/// Pipes `prefix`, then `repeat_count` copies of `chunk`, into `program`. On Linux, its address
/// space is limited to `memory_mib`.
fn run_with_memory_limit(
    program: &str,
    memory_mib: usize,
    prefix: &str,
    chunk: &str,
    repeat_count: usize,
) -> Assert {
    let mut command = create_command(cargo_bin(program));
    if cfg!(target_os = "linux") {
        let script = format!("ulimit -v {} && exec \"$0\"", memory_mib * 1024);
        command = create_command("sh");
        command.args(["-c", &script]).arg(cargo_bin(program));
    }
    let prefix = prefix.to_owned();
    let chunk = chunk.to_owned();
    let input = create_pipe(move |writer| {
        let mut writer = BufWriter::with_capacity(MIB, writer);
        writer.write_all(prefix.as_bytes())?;
        (0..repeat_count).try_for_each(|_| writer.write_all(chunk.as_bytes()))
    });
    run_command(command.stdin(input))
}

fn assert_error(program: &str, prefix: &str, chunk: &str, repeat_count: usize, message: &str) {
    let result = run_with_memory_limit(program, 256, prefix, chunk, repeat_count);
    let expected = starts_with(format!("{program}: {message}"));
    result.code(1).stdout("").stderr(expected);
}

fn assert_answer(program: &str, prefix: &str, chunk: &str, repeat_count: usize, distance: usize) {
    let result = run_with_memory_limit(program, 256, prefix, chunk, repeat_count);
    result.success().stdout(format!("{distance}\n"));
}

#[test]
fn maze_allows_500_million_cells() {
    let row = "0".repeat(25_000) + "\n";
    assert_answer("maze", "20000 25000\n", &row, 20_000, 44_998);
    assert_error(
        "maze",
        "",
        &row,
        ENDLESS,
        "line 20001: cell count exceeds 500000000",
    );

    let message = "line 1: cell count exceeds 500000000";
    assert_error("maze", "500000001 1\n", "", 0, message);
    assert_error("maze", "100000 100000\n", "0 0\n", 1, message);
    assert_error("maze", &format!("{0} {0}\n", usize::MAX), "", 0, message);
}

#[test]
fn side_that_overflows_is_not_header() {
    let message = "line 1: expected 0 or 1, found '2' (no header `rows columns` was found)";
    assert_error("maze", "2 ", "9", 5000, message);
}

#[test]
fn maze_allows_4_million_lines() {
    for row in ["0 0\n", "0 0\r\n"] {
        assert_answer("maze", "", row, 4_000_000, 4_000_000);
    }
    for line in ["0 0\n", "0 0\r", "\n", "\r\n", "Sample Input\n"] {
        assert_error(
            "maze",
            "",
            line,
            ENDLESS,
            "line 4000001: line count exceeds 4000000",
        );
    }
}

#[test]
fn maze_allows_4_mib_per_line() {
    let row = "0".repeat(4 * MIB) + "\r\n";
    assert_answer("maze", &format!("2 {}\n", 4 * MIB), &row, 2, 4 * MIB);
    let message = "line 2: line length in bytes exceeds 4194304";
    assert_error("maze", "1 1\n ", &row, 1, message);
    for chunk in ["0 ", " ", "样"] {
        assert_error("maze", "1 1\n", chunk, ENDLESS, message);
    }
}

#[test]
fn title_may_be_4_mib_of_brackets() {
    // A search for the start of a list that is quadratic in the title's length exceeds the timeout.
    for (chunk, suffix) in [("[[", "?"), ("[]", "0"), ("[ ", "?")] {
        let title = format!("No{}{suffix}\n", chunk.repeat(2 * MIB - 2));
        assert_answer("maze", &title, "2 2 0 0 1 0\n", 1, 2);
    }
}

#[test]
fn nested_list_allows_4_million_rows() {
    let line = "[0,0],".repeat(1000) + "\n";
    assert_answer("maze", "", &line, 4000, 4_000_000);
    let message = "line 4001: row count exceeds 4000000";
    for prefix in ["[", "2 2 ["] {
        assert_error("maze", prefix, &line, ENDLESS, message);
    }
}

#[test]
fn nested_list_allows_4_mib_per_row() {
    // Each line has exactly 1 MiB, so the first 4 are at the limit.
    let line = "0".repeat(MIB - 1) + "\n";
    let prefix = format!("1 {}\n[[", 4 * (MIB - 1));
    let list = format!("{prefix}{}]]", line.repeat(4));
    assert_answer("maze", &list, "", 0, 4 * (MIB - 1) - 1);
    let message = "line 6: row length in bytes exceeds 4194304";
    assert_error("maze", &prefix, &line, ENDLESS, message);
}

#[test]
fn endless_nested_list_is_error() {
    let wide_row = format!("[{}],\n", "0".repeat(25_000));
    for (prefix, chunk, message) in [
        ("[", "[0,0],", "line 1: line length in bytes exceeds"),
        ("[", "[0,0],\n", "line 4000001: line count exceeds"),
        ("[", &wide_row, "line 20001: cell count exceeds"),
        ("[[", "0,\n", "line 1398102: row length in bytes exceeds"),
        ("[[0,0],", "\n", "line 4000001: line count exceeds"),
        ("", "[\n", "line 4000001: line count exceeds"),
    ] {
        assert_error("maze", prefix, chunk, ENDLESS, message);
    }
}

#[test]
fn maze_allows_2_gib_of_input() {
    // Each row has exactly 1 MiB, so the first 2048 are at the limit.
    let row = "0       ".repeat(MIB / 8 - 1) + "0      \n";
    assert_error(
        "maze",
        "",
        &row,
        ENDLESS,
        "line 2049: input size in bytes exceeds 2147483648",
    );
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "the memory limit needs Linux")]
fn header_allocates_no_memory() {
    // The cells that it declares would take 60 MiB.
    let result = run_with_memory_limit("maze", 32, "20000 25000\n", "", 0);
    result
        .code(1)
        .stderr(starts_with("maze: expected 20000 rows, found 0"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "the memory limit needs Linux")]
fn dead_ends_need_bounded_memory() {
    // Three bits per cell are 13 MiB, and the list of all tiles has a capacity of 4 MiB.
    let input = generate_maze(Shape::DeadEnds, 6000, 6000, &mut Rng(1)).format_with_header();
    let result = run_with_memory_limit("maze", 24, &input, "", 0);
    result.success().stdout("-1\n");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "the memory limit needs Linux")]
fn combs_need_at_most_6_bits_per_cell() {
    // Six bits per cell are 24 MiB. The tile count is just below a power of two, so that the lists
    // have no spare capacity. The other 6 MiB are for the process itself.
    let input = generate_maze(Shape::Combs, 5784, 5784, &mut Rng(1)).format_with_header();
    let result = run_with_memory_limit("maze", 30, &input, "", 0);
    result.success().stdout("-1\n");
}

#[test]
fn board_allows_64_kib() {
    let board = "1234567x8\n";
    let padding_length = (64 << 10) - board.len();
    let message = "input size in bytes exceeds 65536";
    assert_answer("eight_puzzle", board, "\n", padding_length, 1);
    assert_error("eight_puzzle", board, "\n", padding_length + 1, message);
    for chunk in ["1", "\n", "\r", "样", "Sample Input\n"] {
        assert_error("eight_puzzle", "", chunk, ENDLESS, message);
    }
}
