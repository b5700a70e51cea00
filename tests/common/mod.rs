//! Code shared by the integration tests, the `show` example and the benchmark.

// Each target uses only a part, and none calls a program's `main`.
#![allow(dead_code)]

#[path = "../../src/bin/eight_puzzle.rs"]
pub mod eight_puzzle;
#[path = "../../src/bin/maze.rs"]
pub mod maze;

pub mod bfs;
pub mod board;
pub mod generators;
pub mod grid;
pub mod reference_parser;
pub mod rng;
pub mod test_cases;
