//! All tests, one module per subject. `cargo test NAME` selects tests by name.

#![allow(
    clippy::incompatible_msrv,
    reason = "only the submissions need Rust 1.70"
)]

#[path = "../common/mod.rs"]
mod common;

mod cli;
mod golden;
mod invalid_rows;
mod limits;
mod parser;
mod process;
mod reader;
mod readme;
mod show;
mod solver;
mod standalone_build;
mod terminal;
mod testdata;

const PROGRAMS: [&str; 2] = ["maze", "eight_puzzle"];
