//! The golden files themselves are valid. The names match `cargo test golden`, which users run
//! after adding a case.

mod wrong_solvers;

use crate::common::board::{format_tiles, search_from_goal};
use crate::common::reference_parser::{parse_board, parse_maze};
use crate::common::test_cases::{
    TestCase, format_answer, load_error_cases, load_judge_cases, load_valid_cases, read_directory,
};
use std::{fs, path::Path};

/// The error is a constraint of AcWing that the input violates.
type VerifierResult = Result<(), &'static str>;
type Verifier = fn(&[u8]) -> VerifierResult;

fn verify_maze(input: &[u8]) -> VerifierResult {
    let grid = parse_maze(input).ok_or("a valid maze")?;
    if input != grid.format_with_header().as_bytes() {
        return Err("a header, one row per line, single spaces and LF after every line");
    }
    if grid.count_rows() > 100 || grid.count_columns() > 100 {
        return Err("sides of at most 100");
    }
    if !grid.rows[0][0] || grid.find_distance().is_none() {
        return Err("open corners and a path");
    }
    Ok(())
}

fn verify_board(input: &[u8]) -> VerifierResult {
    let board = parse_board(input).ok_or("a valid board")?;
    if input != format!("{}\n", format_tiles(&board)).as_bytes() {
        return Err("one line of nine tiles, with single spaces, x for the blank and LF");
    }
    Ok(())
}

/// Returns the constraint that `input` violates and the remedies, or `None` if it meets them all.
fn describe_violation(program: &str, input: &[u8], verify: Verifier) -> Option<String> {
    let constraint = if input.ends_with(b"\n") {
        verify(input).err()?
    } else {
        "a newline at the end of the file"
    };
    Some(format!(
        "expected {constraint}. Correct the file, or move the case to testdata/extended/{program} \
         (to testdata/refused/{program} if it should give an error)."
    ))
}

fn check_constraints(program: &str, verify: Verifier) {
    let cases = load_judge_cases(program);
    let mut report = String::new();
    for case in &cases {
        if let Some(violation) = describe_violation(program, &case.input, verify) {
            report += &format!("\n{}: {violation}", case.input_path.display());
        }
    }
    assert!(
        report.is_empty(),
        "cases violate AcWing's constraints:{report}"
    );
    assert!(cases.len() >= 20, "only {} cases", cases.len());
}

#[test]
fn violation_names_constraint_then_remedies() {
    for (input, constraint) in [
        ("1 1\n0", "a newline at the end of the file"),
        ("1 2\n0 1\n", "open corners and a path"),
    ] {
        let message = describe_violation("maze", input.as_bytes(), verify_maze).unwrap();
        let expected = format!("expected {constraint}. Correct the file, or move the case");
        assert!(message.starts_with(&expected), "{message}");
    }
}

#[test]
fn golden_judge_cases_meet_constraints() {
    check_constraints("maze", verify_maze);
    check_constraints("eight_puzzle", verify_board);
}

/// `solve` returns the expected output, or `None` for invalid input.
fn check_against_reference(program: &str, solve: impl Fn(&[u8]) -> Option<String>) {
    let format_result =
        |output: Option<&str>| output.map_or("an error".into(), |text| format!("{text:?}"));
    let mut report = String::new();
    let mut check_case = |case: &TestCase, expected: Option<&str>| {
        let found = solve(&case.input);
        if found.as_deref() != expected {
            report += &format!(
                "\n{}: the golden file expects {}, but the reference gives {}",
                case.input_path.display(),
                format_result(expected),
                format_result(found.as_deref())
            );
        }
    };
    for case in load_valid_cases(program) {
        check_case(&case, Some(&case.expected));
    }
    for case in load_error_cases(program) {
        check_case(&case, None);
    }
    assert!(
        report.is_empty(),
        "cases differ from the reference:{report}"
    );
}

#[test]
fn golden_mazes_match_reference() {
    check_against_reference("maze", |input| {
        Some(format_answer(parse_maze(input)?.find_distance()))
    });
}

#[test]
fn golden_boards_match_reference() {
    let tree = search_from_goal();
    check_against_reference("eight_puzzle", |input| {
        Some(format_answer(tree.find_distance(parse_board(input)?)))
    });
}

#[test]
fn case_directory_holds_only_complete_pairs() {
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join("case_directory");
    let _ = fs::remove_dir_all(&directory);
    fs::create_dir_all(&directory).unwrap();
    let count_cases_with = |names: &[&str], contents: &[u8]| {
        for name in names {
            fs::write(directory.join(name), contents).unwrap();
        }
        read_directory(&directory, "out").map(|cases| cases.len())
    };

    let message = count_cases_with(&["paired.in~", ".DS_Store", "._paired.in"], b"").unwrap_err();
    assert!(message.contains("no cases"), "{message}");
    assert_eq!(count_cases_with(&["paired.in", "paired.out"], b""), Ok(1));

    let unpaired = ["input.in", "output.out", "notes.txt"];
    let message = count_cases_with(&unpaired, b"").unwrap_err();
    assert!(
        unpaired.iter().all(|name| message.contains(name)),
        "{message}"
    );
    assert!(!message.contains("paired."), "{message}");

    let message = count_cases_with(&["paired.out"], b"\xff\xfe8\0").unwrap_err();
    assert!(
        message.contains("paired.out") && message.contains("UTF-8"),
        "{message}"
    );
}
