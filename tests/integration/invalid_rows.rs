//! In a maze without a header, each of these is an error: words in up to half of the first row's
//! cells, a prefix or a note on that row, one missing CSV value, and an empty inner CSV column.
//!
//! A first row with more words than that may be skipped as a title, which gives a different maze.
//!
//! These properties do not use the reference parser, which would share a mistake in the rules.

use crate::common::generators::{Shape, add_opening_rows, generate_maze};
use crate::common::maze;
use crate::common::rng::Rng;

const WORDS: [&str; 7] = ["NaN", "infinity", "None", "null", "wall", "OO", "墙壁"];
const PREFIXES: [&str; 3] = ["row1 ", "Row 10: ", "迷宫："];
const NOTES: [&str; 4] = [" (row 1)", " // top", " # row 0 of 10", " <- entrance"];

/// The text of each cell, row by row.
type Table = Vec<Vec<&'static str>>;

/// Returns a valid maze. Many are small, because there a row is most like a header or a title.
fn generate_table(rng: &mut Rng) -> Table {
    let size_range = rng.choose_item(&[3, 12]);
    let row_count = 2 + rng.generate_index(size_range);
    let column_count = 2 + rng.generate_index(size_range);
    let wall_percent = rng.choose_item(&[0, 30, 70]);
    let mut grid = generate_maze(Shape::Random(wall_percent), row_count, column_count, rng);
    if rng.choose_item(&[true, false]) {
        grid = add_opening_rows(grid, rng);
    }
    let format_cell = |&is_open: &bool| if is_open { "0" } else { "1" };
    let format_row = |row: &Vec<bool>| row.iter().map(format_cell).collect();
    let table = grid.rows.iter().map(format_row).collect();

    let text = format_table(&table, ",");
    assert_eq!(find_error(&text), None, "{text}");
    table
}

fn format_table(table: &Table, separator: &str) -> String {
    table.iter().map(|row| row.join(separator) + "\n").collect()
}

pub fn find_error(text: &str) -> Option<String> {
    maze::read_maze(&mut text.as_bytes(), false).err()
}

fn assert_error(text: &str) {
    assert!(find_error(text).is_some(), "expected an error:\n{text}");
}

#[test]
fn words_in_up_to_half_of_first_row_are_error() {
    for seed in 0..5000 {
        let rng = &mut Rng(seed);
        let mut table = generate_table(rng);
        let separator = rng.choose_item(&["", " ", ",", ", ", "\t"]);
        let mut columns = Vec::from_iter(0..table[0].len());
        for _ in 0..table[0].len().div_ceil(2) {
            let column = columns.remove(rng.generate_index(columns.len()));
            table[0][column] = rng.choose_item(&WORDS);
            assert_error(&format_table(&table, separator));
        }
    }
}

#[test]
fn prefix_or_note_on_first_row_is_error() {
    for seed in 0..5000 {
        let rng = &mut Rng(seed);
        let table = generate_table(rng);
        let text = format_table(&table, rng.choose_item(&["", " ", ",", ", ", "\t"]));
        let prefix = rng.choose_item(&PREFIXES);
        let note = rng.choose_item(&NOTES);
        assert_error(&format!("{prefix}{text}"));
        assert_error(&text.replacen('\n', &format!("{note}\n"), 1));
    }
}

#[test]
fn missing_value_in_any_csv_cell_is_error() {
    for seed in 0..500 {
        let rng = &mut Rng(seed);
        let table = generate_table(rng);
        let separator = rng.choose_item(&[",", ";", ", "]);
        for row in 0..table.len() {
            for column in 0..table[0].len() {
                for value in ["NaN", "infinity", "", "\"\""] {
                    let mut table = table.clone();
                    table[row][column] = value;
                    assert_error(&format_table(&table, separator));
                }
            }
        }
    }
}

#[test]
fn empty_inner_csv_column_is_error() {
    for seed in 0..2000 {
        let rng = &mut Rng(seed);
        let table = generate_table(rng);
        let separator = rng.choose_item(&[",", ";", ", ", "\",\"", "，"]);
        for column in 1..table[0].len() - 1 {
            let mut table = table.clone();
            table.iter_mut().for_each(|row| row[column] = "");
            let text = format_table(&table, separator);
            let message = find_error(&text).expect(&text);
            assert!(message.contains("empty field"), "{text}{message}");
        }
    }
}
