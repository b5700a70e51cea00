//! Each submission compiles alone, as a judge compiles it: with bare `rustc`, under any edition.
//!
//! Set `OLDEST_RUSTC` to the path of a Rust 1.70 compiler to test that one too.

use crate::common::bfs::run_bfs;
use crate::common::board::{self, BOARD_COUNT, Board};
use crate::common::test_cases::{
    format_answer, load_error_cases, load_judge_cases, load_valid_cases,
};
use crate::golden::check_cases;
use crate::process::{create_command, run_command, run_with_input};
use predicates::str::contains;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{env, fs};

const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];

/// Compiles `source` without a warning, in a directory called `name`, and returns the binary.
fn compile_source(rustc: impl AsRef<OsStr>, name: &str, source: &str, flags: &[&str]) -> PathBuf {
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("standalone")
        .join(name);
    fs::create_dir_all(&directory).unwrap();
    fs::write(directory.join("main.rs"), source).unwrap();
    let mut command = create_command(rustc);
    command.current_dir(&directory).arg("main.rs").args(flags);
    run_command(&mut command).success().stderr("");
    directory.join("main")
}

/// Compiles a file with each compiler under each edition, and calls `check_binary` on each result.
fn check_all_builds(source_path: &str, opt_level: u8, check_binary: impl Fn(&Path)) {
    let source = fs::read_to_string(source_path).unwrap();
    assert!(source.is_ascii(), "a judge may corrupt non-ASCII source");
    let name = Path::new(source_path)
        .file_stem()
        .unwrap()
        .to_string_lossy();
    let opt_flag = format!("-Copt-level={opt_level}");

    let mut compilers = vec![("rustc".into(), &EDITIONS[..])];
    compilers.extend(env::var_os("OLDEST_RUSTC").map(|rustc| (rustc, &EDITIONS[..3])));
    for (rustc, editions) in compilers {
        for edition in editions {
            // The test harness prints this only on a failure, where it identifies the build.
            println!("{}, edition {edition}", rustc.display());
            let flags = ["--edition", edition, &opt_flag];
            check_binary(&compile_source(&rustc, &name, &source, &flags));
        }
    }
}

fn check_submission(program: &str) {
    check_all_builds(&format!("src/bin/{program}.rs"), 0, |binary| {
        check_cases(binary, &load_valid_cases(program), 0);
        check_cases(binary, &load_error_cases(program), 1);
    });
}

fn assert_answer(binary: &Path, input: &str, distance: Option<usize>) {
    let result = run_with_input(&mut create_command(binary), input);
    result.success().stdout(format_answer(distance));
}

#[test]
fn maze_builds_alone() {
    check_submission("maze");
}

#[test]
fn eight_puzzle_builds_alone() {
    check_submission("eight_puzzle");
}

#[test]
fn maze_bfs_builds_alone() {
    check_all_builds("tests/examples/maze_bfs.rs", 0, |binary| {
        check_cases(binary, &load_judge_cases("maze"), 0);
        assert_answer(binary, "3 5\n01000\n01010\n00010\n", Some(10));
        assert_answer(binary, "2 2\n1 0\n0 0\n", None);
    });
}

/// Optimized, because a search of all 181,440 boards would otherwise dominate the test time.
#[test]
fn eight_puzzle_bfs_builds_alone() {
    check_all_builds("tests/examples/eight_puzzle_bfs.rs", 2, |binary| {
        check_cases(binary, &load_judge_cases("eight_puzzle"), 0);
        assert_answer(binary, "1 3 0\n4 2 5\n7 8 6\n", Some(4));
    });
}

/// Compiles a file with the line that starts with `declaration` set to `value`.
fn compile_with_constant(source_path: &str, declaration: &str, value: &str) -> PathBuf {
    let source = fs::read_to_string(source_path).unwrap();
    let line = source
        .lines()
        .find(|line| line.starts_with(declaration))
        .expect(declaration);
    let source = source.replace(line, &format!("{declaration} = {value};"));
    compile_source("rustc", &format!("edited/{source_path}"), &source, &[])
}

#[test]
fn open_digit_is_one_constant() {
    let binary = compile_with_constant("src/bin/maze.rs", "const OPEN: u8", "b'1'");
    // The parser has separate loops for a stride of 2, for other strides and for uneven spacing.
    for separator in [" ", "", ", "] {
        for first_gap in [separator, "   "] {
            let rows = "1_0 1 1 1\n1_0 1 0 1\n1_1 1 0 1\n"
                .replace(' ', separator)
                .replace('_', first_gap);
            assert_answer(&binary, &format!("3 5\n{rows}"), Some(10));
        }
    }
    let result = run_with_input(&mut create_command(binary), "0 0\n0 0\n");
    result.code(1).stderr(contains("1 is open"));
}

#[test]
fn textbook_open_character_is_one_constant() {
    let binary = compile_with_constant("tests/examples/maze_bfs.rs", "const OPEN: char", "'.'");
    assert_answer(&binary, "3 5\n.#...\n.#.#.\n...#.\n", Some(10));
}

#[test]
fn goal_is_one_constant() {
    let check_goal = |goal: Board| {
        let binary = compile_with_constant(
            "src/bin/eight_puzzle.rs",
            "pub const GOAL: Board",
            &format!("{goal:?}"),
        );
        let tree = run_bfs(goal, board::list_successors);
        for start in (0..BOARD_COUNT).step_by(10_007).map(board::get_board) {
            assert_answer(
                &binary,
                &board::format_tiles(&start),
                tree.find_distance(start),
            );
        }
        binary
    };
    check_goal([0, 1, 2, 3, 4, 5, 6, 7, 8]);

    // This goal has the opposite parity.
    let binary = check_goal([1, 2, 3, 8, 0, 4, 7, 6, 5]);
    assert_answer(&binary, "283104765", Some(4));
}

#[test]
fn textbook_goal_is_one_constant() {
    let source_path = "tests/examples/eight_puzzle_bfs.rs";
    let binary = compile_with_constant(source_path, "const GOAL: &str", "\"123804765\"");
    assert_answer(&binary, "283104765", Some(4));
}
