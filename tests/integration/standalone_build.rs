//! Each submission compiles alone, as a judge compiles it: with bare `rustc`, under any edition.
//!
//! Set `OLDEST_RUSTC` to the path of a Rust 1.70 compiler to test that one too.

use crate::common::bfs::run_bfs;
use crate::common::board::{self, BOARD_COUNT, Board};
use crate::common::test_cases::{format_answer, load_judge_cases};
use crate::golden::check_cases;
use crate::process::{create_command, run_command, run_with_input};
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

fn check_submission(source_path: &str, program: &str, opt_level: u8) {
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
            let binary = compile_source(&rustc, &name, &source, &["--edition", edition, &opt_flag]);
            check_cases(&binary, &load_judge_cases(program), 0);
        }
    }
}

#[test]
fn maze_builds_alone() {
    check_submission("src/bin/maze.rs", "maze", 0);
}

#[test]
fn eight_puzzle_builds_alone() {
    check_submission("src/bin/eight_puzzle.rs", "eight_puzzle", 0);
}

#[test]
fn maze_bfs_builds_alone() {
    check_submission("tests/examples/maze_bfs.rs", "maze", 0);
}

/// Optimized, because a search of all 181,440 boards would otherwise dominate the test time.
#[test]
fn eight_puzzle_bfs_builds_alone() {
    check_submission("tests/examples/eight_puzzle_bfs.rs", "eight_puzzle", 2);
}

/// Compiles `program` with the line that starts with `declaration` set to `value`.
fn compile_with_constant(program: &str, declaration: &str, value: &str) -> PathBuf {
    let source = fs::read_to_string(format!("src/bin/{program}.rs")).unwrap();
    let line = source
        .lines()
        .find(|line| line.starts_with(declaration))
        .expect(declaration);
    let source = source.replace(line, &format!("{declaration} = {value};"));
    compile_source("rustc", &format!("edited_{program}"), &source, &[])
}

#[test]
fn open_digit_is_one_constant() {
    let binary = compile_with_constant("maze", "const OPEN: u8", "b'1'");
    // The parser has separate loops for a stride of 2, for other strides and for uneven spacing.
    for separator in [" ", "", ", "] {
        for first_gap in [separator, "   "] {
            let rows = "1_0 1 1 1\n1_0 1 0 1\n1_1 1 0 1\n"
                .replace(' ', separator)
                .replace('_', first_gap);
            run_with_input(&mut create_command(&binary), format!("3 5\n{rows}")).stdout("10\n");
        }
    }
}

#[test]
fn goal_is_one_constant() {
    let check_goal = |goal: Board| {
        let binary = compile_with_constant(
            "eight_puzzle",
            "pub const GOAL: Board",
            &format!("{goal:?}"),
        );
        let tree = run_bfs(goal, board::list_successors);
        for start in (0..BOARD_COUNT).step_by(10_007).map(board::get_board) {
            let mut command = create_command(&binary);
            let result = run_with_input(&mut command, board::format_tiles(&start));
            result.stdout(format_answer(tree.find_distance(start)));
        }
        binary
    };
    check_goal([0, 1, 2, 3, 4, 5, 6, 7, 8]);

    // This goal has the opposite parity.
    let binary = check_goal([1, 2, 3, 8, 0, 4, 7, 6, 5]);
    run_with_input(&mut create_command(binary), "283104765").stdout("4\n");
}
