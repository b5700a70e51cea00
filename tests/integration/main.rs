//! All tests, one module per subject. `cargo test NAME` selects tests by name.

#[path = "../common/mod.rs"]
mod common;

mod cargo;
mod cli;
mod flat_list;
mod golden;
mod invalid_rows;
mod limits;
mod nested_list;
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
