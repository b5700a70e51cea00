//! Both parsers handle short, interrupted and failed reads.

use crate::common::grid::Grid;
use crate::common::{eight_puzzle, maze};
use std::io::{self, BufRead, BufReader, ErrorKind, Read};

#[test]
fn line_number_is_independent_of_read_boundaries() {
    let input = "2 2\r\n\r\n0 0\r\r\n0\n".as_bytes();
    for offset in 0..=input.len() {
        let (first_read, second_read) = input.split_at(offset);
        let error = maze::read_maze(&mut first_read.chain(second_read), false)
            .err()
            .unwrap();
        assert!(
            error.starts_with("line 5: expected 2 cells, found 1"),
            "offset {offset}: {error}"
        );
    }
}

/// Fails on its first read, and is empty afterwards.
struct FailingReader(Option<io::Error>);

impl Read for FailingReader {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), Err)
    }
}

/// Returns a reader of `text` that fails once, after `offset` bytes.
fn inject_error(text: &str, offset: usize, error: io::Error) -> impl BufRead {
    let (prefix, suffix) = text.as_bytes().split_at(offset);
    BufReader::new(prefix.chain(FailingReader(Some(error))).chain(suffix))
}

#[test]
fn read_error_is_not_end_of_maze() {
    let text = "0 0\n0 0\n";
    let mut input = inject_error(text, text.len(), io::Error::other("device error"));
    let result = maze::read_maze(&mut input, false);
    assert!(result.is_err_and(|message| message.starts_with("cannot read: device error")));
}

#[test]
fn interrupted_maze_read_is_retried() {
    let expected = Grid::new(2, 3, |cell| cell != (1, 0));
    let text = expected.format_with_header();
    for offset in 0..=text.len() {
        let mut input = inject_error(&text, offset, ErrorKind::Interrupted.into());
        let found = maze::read_maze(&mut input, false).map(|maze| Grid::from(&maze));
        assert_eq!(found.as_ref(), Ok(&expected), "offset {offset}");
    }
}

#[test]
fn interrupted_board_read_is_retried() {
    let text = "1 2 3\nx 4 6\n7 5 8\n";
    for offset in 0..=text.len() {
        let mut input = inject_error(text, offset, ErrorKind::Interrupted.into());
        let found = eight_puzzle::read_board(&mut input, false);
        assert_eq!(found, Ok([1, 2, 3, 0, 4, 6, 7, 5, 8]), "offset {offset}");
    }
}
