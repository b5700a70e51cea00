//! The README's `console` examples print what it shows.

#![cfg(unix)]

use crate::cargo::set_target_directory;
use crate::process::{create_command, run_command};
use std::os::unix::process::CommandExt;

#[test]
fn examples_print_documented_output() {
    let blocks = include_str!("../../README.md").split("```");
    let console_blocks = blocks.filter_map(|block| block.strip_prefix("console\n"));
    let examples: Vec<_> = console_blocks
        .flat_map(|block| block.split("$ ").skip(1))
        .collect();
    assert!(!examples.is_empty());
    for example in examples {
        let (command, expected) = example.split_once('\n').unwrap();
        let mut shell = create_command("sh");
        set_target_directory(&mut shell, "readme");
        // In its own process group, the whole pipeline is killed on a timeout.
        let result = run_command(shell.args(["-c", command]).process_group(0));
        result.success().stdout(expected).stderr("");
    }
}
