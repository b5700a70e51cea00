//! In a nested list, a closing bracket ends a row, and line endings are ignored.
//!
//! These properties do not use the reference parser, which would share a mistake in the rules.

use crate::common::generators::{Shape, add_opening_rows, generate_maze};
use crate::common::grid::Grid;
use crate::common::maze;
use crate::common::rng::Rng;
use crate::invalid_rows::find_error;

const BRACKET_PAIRS: [(char, char); 3] = [('[', ']'), ('{', '}'), ('(', ')')];
const WHITESPACE: [&str; 7] = [" ", "\t", "\n", "\r\n", "\r", "\n\n\n", "\n    "];

/// The text before a list, and after it, in C, C++, Java, Rust, Go, Python, JavaScript and JSON.
/// No line has four `0` and `1` characters, which would be an error before a 2x2 maze.
const DECLARATIONS: [(&str, &str); 12] = [
    ("int maze[ROWS][COLUMNS] = ", ";"),
    ("vector<vector<int>> maze", ";"),
    ("int[][] maze = new int[][]", ";"),
    ("const MAZE: [[u8; N]; M] = ", ";"),
    ("maze := [][]int", ""),
    ("迷宫 = ", ""),
    ("grid101 = ", ""),
    ("# 0 = open, 1 = wall\nmaze = ", ""),
    ("import numpy as np\nmaze = np.array(", ")"),
    ("export const maze = ", ";"),
    ("{\"maze\": ", "}"),
    ("{\r\n  \"maze\": ", "\r\n}"),
];

/// Returns a maze with open corners. Sides of 10 and 11 give a header that looks like a row.
fn generate_grid(rng: &mut Rng) -> Grid {
    let row_count = rng.choose_item(&[2, 3, 4, 10, 11]);
    let column_count = rng.choose_item(&[2, 3, 4, 8, 10, 11, 40]);
    generate_maze(Shape::Random(30), row_count, column_count, rng)
}

/// Formats `grid` with random brackets and delimiters. The last byte closes the list.
fn format_list(grid: &Grid, rng: &mut Rng) -> String {
    let (opening_bracket, closing_bracket) = rng.choose_item(&BRACKET_PAIRS);
    let separator = rng.choose_item(&[",", ", ", " "]);
    let trailing_comma = rng.choose_item(&["", ","]);
    let enclose_items =
        |items: &str| format!("{opening_bracket}{items}{trailing_comma}{closing_bracket}");
    let format_row = |row: &str| enclose_items(&row.replace(' ', separator));
    let rows: Vec<_> = grid.format_rows().lines().map(format_row).collect();
    let list = enclose_items(&rows.join(separator));
    insert_whitespace(&list, rng)
}

/// Inserts whitespace and line endings before none, some or all of the characters of `text`.
fn insert_whitespace(text: &str, rng: &mut Rng) -> String {
    let percent = rng.choose_item(&[0, 5, 30, 100]);
    let mut result = String::new();
    for character in text.chars() {
        if rng.generate_index(100) < percent {
            result += rng.choose_item(&WHITESPACE);
        }
        result.push(character);
    }
    result
}

/// Formats a header, after which the list starts on the same line or on the next.
fn format_header(row_count: usize, column_count: usize, rng: &mut Rng) -> String {
    let separator = rng.choose_item(&[" ", "\n", "\r\n"]);
    format!("{row_count} {column_count}{separator}")
}

/// Unlike `str::lines`, this also ends a line at a lone CR.
fn get_first_line(text: &str) -> &str {
    text.split(['\n', '\r']).next().unwrap()
}

/// Returns `label` and `list` on one line, unless the title would then include a part of the list.
/// That is so only for a line such as `maze = ((` or `maze = [[0, 1], [`.
fn add_label(label: &str, list: &str) -> String {
    let first_line = get_first_line(list).trim_start_matches(['[', '{', ' ', '\t']);
    let first_line = first_line.trim_end();
    if first_line.len() > 1 && first_line.ends_with(['[', '{', '(']) {
        return format!("{label}\n{list}");
    }
    format!("{label}{list}")
}

/// Returns `list` alone, after the header of `grid`, and after a label.
fn list_inputs(grid: &Grid, list: &str, rng: &mut Rng) -> [String; 3] {
    let header = format_header(grid.count_rows(), grid.count_columns(), rng);
    let (label, _) = rng.choose_item(&DECLARATIONS);
    [list.into(), header + list, add_label(label, list)]
}

fn assert_maze(text: &str, expected: &Grid) {
    let maze = maze::read_maze(&mut text.as_bytes(), false)
        .unwrap_or_else(|message| panic!("{text:?}: {message}"));
    assert_eq!(&Grid::from(&maze), expected, "{text:?}");
    assert_eq!(
        maze::find_distance(maze),
        expected.find_distance(),
        "{text:?}"
    );
}

fn assert_error(text: &str, expected: &str) {
    let message = find_error(text).expect(text);
    assert!(message.contains(expected), "{text:?}: {message}");
}

#[test]
fn list_is_independent_of_whitespace() {
    for seed in 0..3000 {
        let rng = &mut Rng(seed);
        let corners = generate_grid(rng);
        let suffix = rng.choose_item(&["", "\n", ",\n", ";\r\n"]);
        for text in list_inputs(&corners, &format_list(&corners, rng), rng) {
            assert_maze(&(text + suffix), &corners);
        }
        let top_to_bottom = add_opening_rows(corners, rng);
        let list = format_list(&top_to_bottom, rng);
        assert_maze(&list, &top_to_bottom);
        for (label, suffix) in DECLARATIONS {
            assert_maze(&(add_label(label, &list) + suffix), &top_to_bottom);
        }
    }
}

#[test]
fn truncated_list_is_error() {
    for seed in 0..150 {
        let rng = &mut Rng(seed);
        let grid = generate_grid(rng);
        let list = format_list(&grid, rng);
        let first_cell_offset = list.find(['0', '1']).unwrap();
        for length in 0..list.len() {
            for text in list_inputs(&grid, &list[..length], rng) {
                let message = find_error(&text).expect(&text);
                if length > first_cell_offset {
                    assert!(message.contains("closing bracket"), "{text:?}: {message}");
                }
            }
        }
    }
}

#[test]
fn list_of_mazes_is_error() {
    for seed in 0..2000 {
        let rng = &mut Rng(seed);
        let grid = generate_grid(rng);
        let list = format_list(&grid, rng);
        let separator = rng.choose_item(&["", ",", ", ", "\n", ",\n\n"]);
        let expected = format!("unexpected data after row {}", grid.count_rows());
        for text in list_inputs(&grid, &format!("[{list}{separator}{list}]"), rng) {
            assert_error(&text, &expected);
        }
    }
}

#[test]
fn wrapped_rows_without_outer_brackets_give_maze_or_error() {
    for seed in 0..500 {
        let rng = &mut Rng(seed);
        let grid = generate_grid(rng);
        let (opening_bracket, closing_bracket) = rng.choose_item(&BRACKET_PAIRS);
        let delimiter = rng.choose_item(&["", ","]);
        let line_ending = rng.choose_item(&["\n", "\r\n", "\r", "\n\n"]);
        let line_separator = format!("{delimiter}{line_ending}");
        let cell_separator = format!("{delimiter} ");
        for width in 1..=grid.count_columns() {
            let mut text = String::new();
            for row in grid.format_rows().lines() {
                let cells: Vec<_> = row.split(' ').collect();
                let lines: Vec<_> = cells
                    .chunks(width)
                    .map(|line| line.join(&cell_separator))
                    .collect();
                let row = lines.join(&line_separator);
                text += &format!("{opening_bracket}{row}{closing_bracket}{line_separator}");
            }
            if width == grid.count_columns() || find_error(&text).is_none() {
                assert_maze(&text, &grid);
            }
        }
    }
}

#[test]
fn header_of_another_size_is_error() {
    for seed in 0..500 {
        let rng = &mut Rng(seed);
        let grid = generate_grid(rng);
        let list = format_list(&grid, rng);
        let row_count = grid.count_rows();
        let column_count = grid.count_columns();
        let expected = format!("found {row_count} rows, {column_count} columns");
        let sides = [
            1,
            row_count,
            column_count,
            row_count + 1,
            row_count * column_count,
        ];
        for header_row_count in sides {
            for header_column_count in sides {
                let header = format_header(header_row_count, header_column_count, rng);
                let text = format!("{header}{list}");
                let first_line = get_first_line(&text);
                let has_cell_on_same_line = first_line.matches(['0', '1']).count() > 2;
                match (header_row_count, header_column_count) {
                    size if size == (row_count, column_count) => assert_maze(&text, &grid),
                    // `1 1` and more cells on one line are a row.
                    (1, 1) if has_cell_on_same_line => assert_error(&text, "no header"),
                    _ => assert_error(&text, &expected),
                }
            }
        }
    }
}

#[test]
fn shortened_row_is_error() {
    for seed in 0..2000 {
        let rng = &mut Rng(seed);
        let original = generate_grid(rng);
        let mut grid = original.clone();
        let row = rng.generate_index(grid.count_rows());
        grid.rows[row].pop();
        // The first row sets the expected length, so a short one is detected at the second.
        let row_index = row.max(1);
        let expected = format!(
            "expected {} cells, found {} in row {}",
            grid.count_columns(),
            grid.rows[row_index].len(),
            row_index + 1
        );
        for text in list_inputs(&original, &format_list(&grid, rng), rng) {
            assert_error(&text, &expected);
        }
    }
}

#[test]
fn invalid_cell_is_reported_on_its_line() {
    for seed in 0..2000 {
        let rng = &mut Rng(seed);
        let grid = generate_grid(rng);
        let mut list = format_list(&grid, rng);
        let cell_offsets: Vec<_> = list
            .match_indices(['0', '1'])
            .map(|(offset, _)| offset)
            .collect();
        let offset = rng.choose_item(&cell_offsets);
        list.replace_range(offset..=offset, "?");
        let line_number = list[..offset]
            .replace("\r\n", "\n")
            .split(['\n', '\r'])
            .count();
        assert_error(
            &list,
            &format!("line {line_number}: expected 0 or 1, found '?'"),
        );
    }
}
