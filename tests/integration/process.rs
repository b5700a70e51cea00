//! Runs child processes, each under a timeout.
//!
//! `assert_cmd`'s own timeout is not enough: it starts only after all input is written, and it
//! then waits for any grandchild that still holds the output pipes.

use assert_cmd::assert::{Assert, OutputAssertExt};
use std::ffi::OsStr;
use std::io::{self, PipeReader, PipeWriter, Write};
use std::process::{Command, Output, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// Long enough for a build, or for input at the size limits, on a loaded machine.
const TIMEOUT: Duration = Duration::from_mins(2);

/// Returns a command with empty input and captured output.
pub fn create_command(executable: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(executable);
    command.stdin(Stdio::null());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Returns a pipe that `write_input` fills in another thread, until it is done or the pipe closes.
pub fn create_pipe(
    write_input: impl FnOnce(PipeWriter) -> io::Result<()> + Send + 'static,
) -> PipeReader {
    let (reader, writer) = io::pipe().unwrap();
    thread::spawn(move || write_input(writer));
    reader
}

pub fn pipe_bytes(input: impl Into<Vec<u8>>) -> PipeReader {
    let input = input.into();
    create_pipe(move |mut writer| writer.write_all(&input))
}

pub fn run_with_input(command: &mut Command, input: impl Into<Vec<u8>>) -> Assert {
    run_command(command.stdin(pipe_bytes(input)))
}

pub fn run_command(command: &mut Command) -> Assert {
    match run_with_timeout(command, TIMEOUT) {
        Some(output) => output.assert(),
        None => panic!("timeout after {TIMEOUT:?}: {command:?}"),
    }
}

/// Kills the process and returns `None` if it has not exited and closed its output by `timeout`.
pub fn run_with_timeout(command: &mut Command, timeout: Duration) -> Option<Output> {
    let child = command.spawn().unwrap();
    let process_id = child.id();
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
    let output = receiver.recv_timeout(timeout).ok();
    if output.is_none() {
        kill_process(process_id);
    }
    output
}

/// Also kills the process's group, if it leads one. Only a shell pipeline needs its own group,
/// which has the drawback that Ctrl-C does not reach it.
fn kill_process(process_id: u32) {
    let (shell, flag, script) = if cfg!(windows) {
        ("cmd", "/C", format!("taskkill /F /T /PID {process_id}"))
    } else {
        (
            "sh",
            "-c",
            format!("kill -s KILL -- -{process_id} {process_id}"),
        )
    };
    Command::new(shell).args([flag, &script]).output().unwrap();
}

#[cfg(unix)]
mod tests {
    use super::*;
    use std::os::unix::process::CommandExt;

    /// Runs `script` with 4 MB of input, which it never reads. No process may survive the timeout
    /// to write output.
    fn assert_killed(command: &mut Command, script: &str) {
        let (reader, writer) = io::pipe().unwrap();
        command.args(["-c", script]);
        command.stdin(pipe_bytes(vec![0; 4_000_000])).stdout(writer);
        assert_eq!(run_with_timeout(command, Duration::from_millis(200)), None);

        // Close this process's copy of the writer, so that the read ends with the last child.
        command.stdout(Stdio::null());
        assert_eq!(io::read_to_string(reader).unwrap(), "");
    }

    #[test]
    fn timeout_kills_process_that_ignores_input() {
        assert_killed(
            &mut create_command("sh"),
            "sleep 10 > /dev/null; echo alive",
        );
    }

    #[test]
    fn timeout_kills_pipeline() {
        assert_killed(
            create_command("sh").process_group(0),
            "true | (sleep 10; echo alive)",
        );
    }
}
