//! Runs child processes, each under a timeout.

use assert_cmd::Command;
use assert_cmd::assert::{Assert, OutputAssertExt};
use std::ffi::OsStr;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, process, thread};

/// Long enough for a build, or for input at the size limits, on a loaded machine.
const TIMEOUT: Duration = Duration::from_mins(2);

pub fn get_binary_path(program: &str) -> PathBuf {
    let variable = format!("CARGO_BIN_EXE_{program}");
    env::var_os(&variable).expect(&variable).into()
}

pub fn create_command(executable: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(executable);
    command.timeout(TIMEOUT);
    command
}

/// Runs a command with the caller's standard streams, which `assert_cmd` would replace by pipes.
/// Output to a pipe is read only after the exit, so it must fit in the pipe's buffer.
pub fn run_with_streams(mut command: process::Command) -> Assert {
    let mut child = command.spawn().unwrap();
    let description = format!("{command:?}");
    // Close this process's copies of the streams, so that a writer notices the child's exit.
    drop(command);

    let start_time = Instant::now();
    while child.try_wait().unwrap().is_none() {
        if start_time.elapsed() > TIMEOUT {
            child.kill().unwrap();
            child.wait().unwrap();
            panic!("timeout after {TIMEOUT:?}: {description}");
        }
        thread::sleep(Duration::from_millis(5));
    }
    child.wait_with_output().unwrap().assert()
}
