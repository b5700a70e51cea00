//! The README's `console` examples print what it shows.

#![cfg(unix)]

use crate::process::create_command;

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
        let result = create_command("sh").args(["-c", command]).assert();
        result.success().stdout(expected).stderr("");
    }
}
