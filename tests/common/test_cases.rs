//! Loads the golden files.

use std::path::{Path, PathBuf};
use std::{fs, io};

pub struct TestCase {
    pub input_path: PathBuf,
    pub input: Vec<u8>,
    /// The contents of the `.out` or `.err` file.
    pub expected: String,
}

pub fn get_testdata_directory() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata")
}

/// Loads the cases within the judge's constraints.
pub fn load_judge_cases(program: &str) -> Vec<TestCase> {
    load_cases(program, "out")
}

/// Loads the judge's cases and the extended ones.
pub fn load_valid_cases(program: &str) -> Vec<TestCase> {
    let mut cases = load_judge_cases(program);
    cases.extend(load_cases(&format!("extended/{program}"), "out"));
    cases
}

pub fn load_error_cases(program: &str) -> Vec<TestCase> {
    load_cases(&format!("refused/{program}"), "err")
}

fn load_cases(subdirectory: &str, extension: &str) -> Vec<TestCase> {
    let directory = get_testdata_directory().join(subdirectory);
    read_directory(&directory, extension).unwrap_or_else(|message| panic!("{message}"))
}

/// Reads each `NAME.in` and `NAME.{extension}`. `directory` must hold some, and nothing else.
pub fn read_directory(directory: &Path, extension: &str) -> Result<Vec<TestCase>, String> {
    let mut cases = Vec::new();
    let mut unpaired_paths = Vec::new();
    for path in list_files(directory)? {
        let input_path = path.with_extension("in");
        let expected_path = path.with_extension(extension);
        if path == input_path && expected_path.exists() {
            cases.push(TestCase {
                input: fs::read(&path).map_err(add_path_context(&path))?,
                expected: fs::read_to_string(&expected_path)
                    .map_err(add_path_context(&expected_path))?,
                input_path,
            });
        } else if path != expected_path || !input_path.exists() {
            unpaired_paths.push(path);
        }
    }
    if !unpaired_paths.is_empty() {
        return Err(format!("unpaired files: {unpaired_paths:?}"));
    }
    if cases.is_empty() {
        return Err(format!("no cases in {directory:?}"));
    }
    Ok(cases)
}

/// Returns the sorted paths in `directory`, without hidden files and editor backups.
fn list_files(directory: &Path) -> Result<Vec<PathBuf>, String> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(directory).map_err(add_path_context(directory))? {
        let name = entry.map_err(add_path_context(directory))?.file_name();
        let text = name.to_string_lossy();
        if !text.starts_with('.') && !text.ends_with('~') {
            paths.push(directory.join(name));
        }
    }
    paths.sort();
    Ok(paths)
}

fn add_path_context(path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("{}: {error}", path.display())
}

/// Formats a distance as the programs print it.
pub fn format_answer(distance: Option<usize>) -> String {
    distance.map_or("-1\n".into(), |distance| format!("{distance}\n"))
}
