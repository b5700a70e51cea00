//! `cargo bench`: times the programs against their baselines, as whole processes.
//!
//! Each source file is compiled alone, as a judge would. Runs are interleaved and speedups are
//! computed within a round, so that noise affects all binaries alike. Cores differ in speed, so run
//! this under `taskset`.

#[path = "../common/mod.rs"]
mod common;

use common::generators::{Shape, generate_maze};
use common::rng::Rng;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, iter, time::Instant};

const OUTPUT_DIRECTORY: &str = env!("CARGO_TARGET_TMPDIR");
const BOARDS: [(&str, &str); 2] = [
    ("sample board", "2 3 4 1 5 x 7 6 8\n"),
    ("slowest board", "5 6 3 x 8 2 7 4 1\n"),
];
const MAZES: [(&str, Shape, usize, usize); 7] = [
    ("30% walls", Shape::Random(30), 100, 100),
    ("30% walls", Shape::Random(30), 3001, 3001),
    ("unreachable goal", Shape::UnreachableGoal(30), 3001, 3001),
    ("perfect", Shape::Perfect, 3001, 3001),
    ("staircase", Shape::Staircase(2), 3001, 3001),
    ("path up and left", Shape::BackwardRoom(30), 3001, 3001),
    ("perfect", Shape::Perfect, 1_000_001, 9),
];

/// The binaries that are compared on one problem.
struct Binaries {
    program: PathBuf,
    textbook: PathBuf,
    /// The builds of the C++ baseline, of which the fastest counts. Empty without `g++`.
    optimized: Vec<PathBuf>,
    /// An empty Rust program, which measures process startup.
    startup_baseline: PathBuf,
}

fn main() {
    // Cargo passes this flag under `cargo bench`, but not under `cargo test --all-targets`.
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }
    let has_cpp_compiler = Command::new("g++").arg("--version").output().is_ok();
    if !has_cpp_compiler {
        println!("g++ was not found, so the C++ columns are empty.\n");
    }
    let empty_source = format!("{OUTPUT_DIRECTORY}/empty.rs");
    fs::write(&empty_source, "fn main() {}\n").unwrap();

    let compile_rust = |source: &str| compile_source("rustc", source, &["-O"]);
    let compile_binaries = |name: &str, cpp_defines: &[&str]| {
        let cpp_source = format!("tests/benches/{name}_optimized.cpp");
        let compile_cpp =
            |define| compile_source("g++", &cpp_source, &["-std=c++17", "-O3", define]);
        let cpp_defines = if has_cpp_compiler { cpp_defines } else { &[] };
        Binaries {
            program: compile_rust(&format!("src/bin/{name}.rs")),
            textbook: compile_rust(&format!("tests/examples/{name}_bfs.rs")),
            optimized: cpp_defines.iter().copied().map(compile_cpp).collect(),
            startup_baseline: compile_rust(&empty_source),
        }
    };
    let puzzle_binaries = compile_binaries("eight_puzzle", &["-DNDEBUG"]);
    let maze_binaries = compile_binaries("maze", &["-DBRANCHLESS=0", "-DBRANCHLESS=1"]);

    println!("| input (times in ms) | ours | optimized C++ | textbook | empty Rust | C++ / ours |");
    println!("| --- | ---: | ---: | ---: | ---: | ---: |");
    for (label, input) in BOARDS {
        run_benchmark(label, input, &puzzle_binaries);
    }
    for (name, shape, row_count, column_count) in MAZES {
        let grid = generate_maze(shape, row_count, column_count, &mut Rng(1));
        let label = format!("{row_count}x{column_count}, {name}");
        run_benchmark(&label, &grid.format_with_header(), &maze_binaries);
    }
}

fn compile_source(compiler: &str, source: &str, flags: &[&str]) -> PathBuf {
    let name = Path::new(source).file_stem().unwrap().display();
    let suffix = flags.concat() + env::consts::EXE_SUFFIX;
    let binary = format!("{OUTPUT_DIRECTORY}/{name}{suffix}");
    let mut command = Command::new(compiler);
    let status = command.args(flags).args([source, "-o", &binary]).status();
    assert!(status.unwrap().success(), "{source} does not compile");
    binary.into()
}

/// Prints one row of the table.
fn run_benchmark(label: &str, input: &str, binaries: &Binaries) {
    let input_path = Path::new(OUTPUT_DIRECTORY).join("benchmark.in");
    fs::write(&input_path, input).unwrap();
    // A run of one millisecond is mostly noise, and needs many more rounds.
    let round_count = if input.len() < 100_000 { 201 } else { 11 };

    let mut program_times = Vec::new();
    let mut textbook_times = Vec::new();
    let mut startup_times = Vec::new();
    let mut optimized_times = vec![Vec::new(); binaries.optimized.len()];
    for _ in 0..round_count {
        // The textbook solution evicts the caches, so an untimed run absorbs that cost.
        let expected = time_process(&binaries.textbook, &input_path, &mut textbook_times);
        time_process(&binaries.startup_baseline, &input_path, &mut Vec::new());
        time_process(&binaries.startup_baseline, &input_path, &mut startup_times);

        let optimized = iter::zip(&binaries.optimized, &mut optimized_times);
        for (binary, times) in optimized.chain([(&binaries.program, &mut program_times)]) {
            let output = time_process(binary, &input_path, times);
            assert_eq!(
                output, expected,
                "{binary:?} differs from the textbook on {label}"
            );
        }
    }

    let cpp_times = optimized_times
        .iter()
        .min_by(|left, right| get_median(left).total_cmp(&get_median(right)));
    let speedups = cpp_times.map(|cpp_times| {
        Vec::from_fn(round_count, |round| cpp_times[round] / program_times[round])
    });
    let columns = [
        Some(&program_times),
        cpp_times,
        Some(&textbook_times),
        Some(&startup_times),
        speedups.as_ref(),
    ];
    println!(
        "| {label} | {} |",
        columns.map(format_measurement).join(" | ")
    );
}

/// Appends the wall time of one run to `times`, in milliseconds, and returns its output.
fn time_process(binary: &Path, input_path: &Path, times: &mut Vec<f64>) -> String {
    let mut command = Command::new(binary);
    // Cargo adds directories to the library search path, which slows process startup.
    command.env_remove("LD_LIBRARY_PATH");
    command.stdin(File::open(input_path).unwrap());
    let start_time = Instant::now();
    let output = command.output().unwrap();
    times.push(start_time.elapsed().as_secs_f64() * 1000.0);
    assert!(output.status.success(), "{binary:?} failed");
    String::from_utf8_lossy_owned(output.stdout)
}

fn get_median(samples: &[f64]) -> f64 {
    let mut samples = samples.to_vec();
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

fn format_measurement(samples: Option<&Vec<f64>>) -> String {
    samples.map_or("-".into(), |samples| format!("{:.2}", get_median(samples)))
}
