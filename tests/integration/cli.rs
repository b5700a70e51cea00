//! Arguments, and standard streams that fail.

use crate::PROGRAMS;
use crate::common::test_cases::get_testdata_directory;
use crate::process::{create_command, run_command};
use assert_cmd::cargo::cargo_bin;
use predicates::str::{contains, starts_with};
use std::fs::File;
use std::process::Command;

fn create_sample_command(program: &str) -> Command {
    let input_path = get_testdata_directory().join(program).join("sample.in");
    let mut command = create_command(cargo_bin(program));
    command.stdin(File::open(input_path).unwrap());
    command
}

/// Checks that the help starts with the usage and contains each of `topics`.
fn assert_help(program: &str, topics: &[&str]) {
    for flag in ["--help", "-h"] {
        let mut result = run_command(create_command(cargo_bin(program)).arg(flag));
        for &topic in topics {
            result = result.stdout(contains(topic));
        }
        let usage = format!("usage: {program} < FILE\n");
        result.success().stdout(starts_with(usage)).stderr("");
    }
}

#[test]
fn help_prints_input_format() {
    let maze_topics = [
        "fewest moves",
        "0 (open) and 1 (wall)",
        "`rows columns`",
        "two rows and two columns",
        "nested list",
        "closing bracket",
        "outer brackets",
        "flat list",
        "[rows][columns]",
        "top-left and bottom-right",
        "entrance",
        "adjacent",
        "separate cells",
        "empty CSV field",
        "title",
        "where a list starts",
        "both brackets",
        "half the column count",
        "the cell count",
    ];
    assert_help("maze", &maze_topics);

    let board_topics = [
        "fewest moves",
        "1 2 3 4 5 6 7 8 x",
        "optional size",
        "nine tiles",
        "x, X, 0, _ or *",
        "commas",
        "title",
    ];
    assert_help("eight_puzzle", &board_topics);
}

#[test]
fn unknown_argument_prints_usage() {
    for program in PROGRAMS {
        for arguments in [&["in.txt"][..], &[""], &["--help", "in.txt"]] {
            let mut command = create_sample_command(program);
            command.args(arguments);
            let usage = format!("{program}: usage: {program} < FILE\n");
            run_command(&mut command).code(2).stdout("").stderr(usage);
        }
    }
}

#[cfg(unix)]
#[test]
fn directory_as_stdin_is_read_error() {
    for program in PROGRAMS {
        let mut command = create_sample_command(program);
        command.stdin(File::open(get_testdata_directory()).unwrap());
        let message = starts_with(format!("{program}: cannot read: "));
        run_command(&mut command).code(1).stdout("").stderr(message);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn full_output_is_write_error() {
    let open_full_device = || File::options().write(true).open("/dev/full").unwrap();
    for program in PROGRAMS {
        let mut command = create_sample_command(program);
        command.stdout(open_full_device());
        let message = starts_with(format!("{program}: cannot write: "));
        run_command(&mut command).code(1).stderr(message);

        let mut command = create_sample_command(program);
        command
            .stdout(open_full_device())
            .stderr(open_full_device());
        run_command(&mut command).code(1);
    }
}
