//! The binaries print what the golden files in `testdata` expect.

use crate::common::test_cases::{TestCase, load_error_cases, load_valid_cases};
use crate::process::{create_command, pipe_bytes, run_with_timeout};
use assert_cmd::cargo::cargo_bin;
use std::path::Path;
use std::time::Duration;

const CASE_TIMEOUT: Duration = Duration::from_secs(5);

/// Runs all `cases` before it fails, so that the report names every failing one.
pub fn check_cases(binary: &Path, cases: &[TestCase], expected_status: i32) {
    let mut report = String::new();
    for case in cases {
        for difference in list_differences(binary, case, expected_status) {
            report += &format!("\n{}: {difference}", case.input_path.display());
        }
    }
    assert!(report.is_empty(), "{} failed:{report}", binary.display());
}

fn list_differences(binary: &Path, case: &TestCase, expected_status: i32) -> Vec<String> {
    let mut command = create_command(binary);
    command.stdin(pipe_bytes(&*case.input));
    let Some(output) = run_with_timeout(&mut command, CASE_TIMEOUT) else {
        return vec![format!("timeout after {CASE_TIMEOUT:?}")];
    };

    let mut differences = Vec::new();
    if output.status.code() != Some(expected_status) {
        differences.push(format!(
            "status: expected {expected_status}, found {}",
            output.status
        ));
    }
    let (expected_stdout, expected_stderr) = match expected_status {
        0 => (&*case.expected, ""),
        _ => ("", &*case.expected),
    };
    for (name, expected, bytes) in [
        ("stdout", expected_stdout, output.stdout),
        ("stderr", expected_stderr, output.stderr),
    ] {
        let found = String::from_utf8_lossy_owned(bytes);
        if found != expected {
            differences.push(format!("{name}: expected {expected:?}, found {found:?}"));
        }
    }
    differences
}

#[test]
fn maze_prints_expected_answers() {
    check_cases(&cargo_bin("maze"), &load_valid_cases("maze"), 0);
}

#[test]
fn maze_prints_expected_errors() {
    check_cases(&cargo_bin("maze"), &load_error_cases("maze"), 1);
}

#[test]
fn eight_puzzle_prints_expected_answers() {
    check_cases(
        &cargo_bin("eight_puzzle"),
        &load_valid_cases("eight_puzzle"),
        0,
    );
}

#[test]
fn eight_puzzle_prints_expected_errors() {
    check_cases(
        &cargo_bin("eight_puzzle"),
        &load_error_cases("eight_puzzle"),
        1,
    );
}
