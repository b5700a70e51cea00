//! The lines of a flat list are its rows only if they form a square or have the label's size.
//!
//! These properties do not use the reference parser, which would share a mistake in the rules.

use crate::common::generators::{Shape, generate_maze};
use crate::common::grid::Grid;
use crate::common::maze;
use crate::common::rng::Rng;

/// The text before a list's first value, and after its last. `SIZE` stands for `[rows][columns]`.
const AFFIXES: [(&str, &str); 6] = [
    ("[", "]"),
    ("(\n", ",\n)\n"),
    ("maze = np.array([\n", "\n])\n"),
    ("int maze[N][N] = {\n", "};\n"),
    ("int mazeSIZE = {\r\n", ",\r\n};\r\n"),
    ("int mazeSIZE =\n{", "};\n"),
];

/// Returns the cells of `grid` or its rows as strings, each followed by a delimiter.
fn list_values(grid: &Grid, rng: &mut Rng) -> Vec<String> {
    let rows = grid.format_rows();
    if rng.choose_item(&[true, false]) {
        let comma = rng.choose_item(&[",", ", ", "，"]);
        let format_cell = |cell| format!("{cell}{comma}");
        return rows.split_whitespace().map(format_cell).collect();
    }
    let quote = rng.choose_item(&['"', '\'']);
    let delimiter = rng.choose_item(&[",", ", ", " "]);
    let format_row = |row: &str| format!("{quote}{}{quote}{delimiter}", row.replace(' ', ""));
    rows.lines().map(format_row).collect()
}

fn wrap_values(values: &[String], values_per_line: usize) -> String {
    let lines: Vec<_> = values.chunks(values_per_line).map(<[_]>::concat).collect();
    lines.join("\n")
}

fn format_size(grid: &Grid) -> String {
    format!("[{}][{}]", grid.count_rows(), grid.count_columns())
}

/// Parses `text` as a file and as interactive input.
fn parse_in_both_modes(text: &str) -> [Result<Grid, String>; 2] {
    [false, true].map(|is_interactive| {
        maze::read_maze(&mut text.as_bytes(), is_interactive).map(|maze| Grid::from(&maze))
    })
}

#[test]
fn wrapped_square_gives_maze_or_error() {
    for seed in 0..500 {
        let rng = &mut Rng(seed);
        let side = 2 + rng.generate_index(15);
        let grid = generate_maze(Shape::Random(30), side, side, rng);
        let values = list_values(&grid, rng);
        let (prefix, suffix) = rng.choose_item(&AFFIXES);
        let prefix = prefix.replace("SIZE", &format_size(&grid));
        for values_per_line in 1..=values.len() {
            let text = format!("{prefix}{}{suffix}", wrap_values(&values, values_per_line));
            let has_one_row_per_line = values_per_line * side == values.len();
            for result in parse_in_both_modes(&text) {
                match result {
                    Ok(found) => assert_eq!(found, grid, "{text}"),
                    Err(message) => assert!(!has_one_row_per_line, "{text}: {message}"),
                }
            }
        }
    }
}

#[test]
fn rectangle_needs_size_in_label_or_header() {
    for seed in 0..200 {
        let rng = &mut Rng(seed);
        let row_count = rng.choose_item(&[2, 4, 7, 23]);
        let column_count = rng.choose_item(&[3, 5, 8, 32]);
        let grid = generate_maze(Shape::Random(30), row_count, column_count, rng);
        let rows = grid.format_rows().replace(' ', ", ").replace('\n', ",\n");
        let size = format_size(&grid);

        for prefix in [
            format!("int maze{size} = "),
            format!("Sample\nint maze{size} =\n"),
            format!("{row_count} {column_count}\n"),
        ] {
            let text = format!("{prefix}{{\n{rows}}}");
            for result in parse_in_both_modes(&text) {
                assert_eq!(result.as_ref(), Ok(&grid), "{text}");
            }
        }
        for prefix in [
            String::new(),
            format!("int maze[{column_count}][{row_count}] = "),
            format!("int maze[2{row_count}][{column_count}] = "),
            format!("int maze[{row_count}][{column_count}2] = "),
            format!("int visited{size};\nint maze[] = "),
        ] {
            let text = format!("{prefix}{{\n{rows}}}");
            for result in parse_in_both_modes(&text) {
                let message = result.expect_err(&text);
                assert!(message.contains("flat list"), "{text}: {message}");
            }
        }
    }
}
