//! Lets a test call Cargo without rewriting a binary that another test is running.
//!
//! Each call links or copies its binary from the build directory to the target directory, even if
//! it compiles nothing. A copy replaces the file, so each caller needs its own target directory.

use std::path::Path;
use std::process::Command;

/// Gives any Cargo that `command` starts the target directory `name`.
pub fn set_target_directory(command: &mut Command, name: &str) {
    let temporary_directory = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let target_directory = temporary_directory.join(name);
    // All callers share this build directory, which Cargo locks while it compiles. They reuse the
    // build of `cargo test` too, unless that had `--target` or `--release`.
    let build_directory = temporary_directory.parent().unwrap();
    command
        .env("CARGO_TARGET_DIR", target_directory)
        .env("CARGO_BUILD_BUILD_DIR", build_directory);
}
