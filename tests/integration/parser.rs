//! Both parsers accept every supported format, and agree with the reference on mutated input.

use crate::common::board::{BOARD_COUNT, Board, format_tiles, get_board};
use crate::common::generators::{
    Shape, add_opening_rows, enclose_maze, for_each_maze, generate_maze,
};
use crate::common::grid::Grid;
use crate::common::rng::Rng;
use crate::common::{eight_puzzle, maze, reference_parser};

const SEPARATORS: [&str; 24] = [
    " ", "  ", "\t", "\x0b", ",", ", ", ";", "，", "[", "]", "\",\"", "\", \"", "\u{a0}",
    "\u{3000}", "\u{feff}", "\x1a", "    ", "{", "}", "(", ")", "'", "', '", "\u{200b}",
];
const LINE_ENDINGS: [&str; 8] = [
    "\n",
    "\r\n",
    "\r",
    " \n",
    "\n\n",
    "\r\r",
    "\r\r\n",
    "]\r\n,\r\n",
];
/// A line's indentation, and the text before its line ending.
const LINE_AFFIXES: [(&str, &str); 5] = [
    ("", ""),
    ("", ""),
    (" ", ""),
    ("\t[\"", "\"]"),
    ("\u{feff}", ""),
];
const TITLES: [&str; 5] = [
    "",
    "\n\n",
    "Sample Input 2\n",
    "输入样例：\r\n\r\n",
    "In\r#2 of\n",
];

fn parse_maze(mut input: &[u8]) -> Option<Grid> {
    Some(Grid::from(&maze::read_maze(&mut input, false).ok()?))
}

fn parse_board(mut input: &[u8]) -> Option<Board> {
    eight_puzzle::read_board(&mut input, false).ok()
}

fn assert_maze_matches_reference(input: &[u8]) {
    let expected = reference_parser::parse_maze(input);
    assert_eq!(parse_maze(input), expected, "{}", input.escape_ascii());
}

/// Returns the same lines with a random title, indentation, line ending and separators. At most
/// one opening bracket precedes a line's first value, so the result is never a nested list. That
/// bracket is closed on its line, so the rows never count as wrapped.
fn randomize_formatting(text: &str, rng: &mut Rng) -> String {
    let separator = rng.choose_item(&SEPARATORS);
    let is_evenly_spaced = rng.choose_item(&[true, false]);
    let line_ending = rng.choose_item(&LINE_ENDINGS);
    let (indentation, suffix) = rng.choose_item(&LINE_AFFIXES);
    let mut result = format!("{}{indentation}", rng.choose_item(&TITLES));
    for character in text.trim_end().chars() {
        match character {
            ' ' if is_evenly_spaced => result += separator,
            ' ' => result += rng.choose_item(&SEPARATORS),
            '\n' => result.extend([suffix, line_ending, indentation]),
            _ => result.push(character),
        }
    }
    result + rng.choose_item(&["", line_ending, "\n\x1a"])
}

/// Returns `text` with one byte deleted, replaced or inserted, at every offset.
fn generate_mutations(text: &str) -> impl Iterator<Item = Vec<u8>> {
    let text = text.as_bytes();
    (0..=text.len()).flat_map(move |offset| {
        let (prefix, suffix) = text.split_at(offset);
        let shortened_suffix = suffix.get(1..).unwrap_or_default();
        // A byte that differs in one bit is the most likely to pass a wrong bit mask.
        let bit_flips = (0..8).map(move |bit| suffix.first().unwrap_or(&b' ') ^ (1 << bit));
        bit_flips
            .chain(*b"01239x \n\r,;]-\0\xff")
            .flat_map(move |byte| {
                [shortened_suffix, suffix].map(|suffix| [prefix, &[byte], suffix].concat())
            })
            .chain([[prefix, shortened_suffix].concat()])
    })
}

/// Checks that `text` is a valid maze, and that both parsers agree on each of its mutations.
fn assert_mutations_match_reference(text: &str) {
    assert!(parse_maze(text.as_bytes()).is_some(), "{text}");
    generate_mutations(text).for_each(|input| assert_maze_matches_reference(&input));
}

/// Returns a random maze whose top-left and bottom-right cells are open.
fn generate_random_maze(row_count: usize, column_count: usize, rng: &mut Rng) -> Grid {
    generate_maze(Shape::Random(40), row_count, column_count, rng)
}

#[test]
fn maze_is_independent_of_formatting() {
    for seed in 0..3000 {
        let rng = &mut Rng(seed);
        let row_count = 2 + rng.generate_index(20);
        let column_count = 1 + rng.generate_index(81);
        let corners = generate_random_maze(row_count, column_count, rng);
        let top_to_bottom = add_opening_rows(corners.clone(), rng);
        let enclosed = enclose_maze(corners.clone(), rng);
        let header = format!("{row_count} {column_count}");
        let rows = corners.format_rows();
        let mut cases = vec![
            (&corners, corners.format_with_header()),
            (&corners, format!("{header}\n{}", rows.replace(' ', ""))),
            (&corners, format!("{header}\n{}", rows.replace('\n', " "))),
            (&corners, format!("{header} {}", rows.replace('\n', " "))),
        ];
        // Without a header, one column is an error.
        if column_count > 1 {
            cases.extend([
                (&corners, corners.format_rows()),
                (&top_to_bottom, top_to_bottom.format_rows()),
                (&top_to_bottom, top_to_bottom.format_rows().replace(' ', "")),
            ]);
        }
        if column_count > 1 && !enclosed.has_ambiguous_endpoints() {
            cases.push((&enclosed, enclosed.format_rows()));
        }
        for (expected, text) in cases {
            let text = randomize_formatting(&text, rng);
            let found = parse_maze(text.as_bytes());
            assert_eq!(found.as_ref(), Some(expected), "seed {seed}: {text:?}");
        }
    }
}

#[test]
fn maze_may_exceed_read_buffer() {
    for seed in 0..30 {
        let rng = &mut Rng(seed);
        let (row_count, column_count) = rng.choose_item(&[(500, 500), (3, 90_000), (90_000, 3)]);
        let grid = generate_random_maze(row_count, column_count, rng);
        let text = randomize_formatting(&grid.format_with_header(), rng);
        assert!(parse_maze(text.as_bytes()) == Some(grid), "seed {seed}");
    }
}

#[test]
fn header_may_be_side_of_square() {
    for side in (2..=12).chain([20, 100, 101, 102, 111]) {
        let grid = generate_random_maze(side, side, &mut Rng(1));
        let text = format!("{side}\n{}", grid.format_rows());
        assert_eq!(parse_maze(text.as_bytes()), Some(grid), "{text}");
    }
}

#[test]
fn endpoints_of_every_small_maze_match_reference() {
    for_each_maze(14, |grid| {
        assert_maze_matches_reference(grid.format_rows().as_bytes());
        assert_maze_matches_reference(grid.format_with_header().as_bytes());
    });
}

#[test]
fn header_detection_matches_reference() {
    let first_lines = [
        "0",
        "1",
        "10",
        "11",
        "1 1",
        "0 1",
        "1 0",
        "10 1",
        "1 10",
        "1 1 0",
        "0 10 1",
        "10 10 10",
        "1 10 0000000000",
        "01",
        "001",
        "02 2",
        "2 02",
        "+2",
        "2 +2",
    ];
    for first_line in first_lines {
        for row_count in 0..=11 {
            for column_count in 1..=13 {
                let rows = ("0".repeat(column_count) + "\n").repeat(row_count);
                assert_maze_matches_reference(format!("{first_line}\n{rows}").as_bytes());
            }
        }
    }
}

#[test]
fn titles_match_reference() {
    for title in [
        "No 1",
        "No 12",
        "int a[3][3] = {",
        "maze2 = [[0,0,0],",
        "Row 1: 0 0 0 0",
        "No 12\nNo 1234",
        "0, NaN, 0, NaN",
        "0 0 0 // row 1",
        "1 = wall",
        "No 101\nNo 1",
        "No 1\nNo 101",
        "maze = [[0,1],[0,0]], walls =",
    ] {
        for column_count in 1..=12 {
            let rows = ("0 ".repeat(column_count) + "\n").repeat(2);
            assert_maze_matches_reference(format!("{title}\n{rows}").as_bytes());
            assert_maze_matches_reference(format!("{title}\n2 {column_count}\n{rows}").as_bytes());

            let row = format!("[{}]", "0,".repeat(column_count));
            assert_maze_matches_reference(format!("{title}\n[{row},{row}]").as_bytes());
            assert_maze_matches_reference(format!("{title}\n{row},{row}").as_bytes());
        }
    }
}

#[test]
fn headerless_maze_ends_at_longer_gap() {
    for seed in 0..2000 {
        let rng = &mut Rng(seed);
        let line_ending = rng.choose_item(&["\n", "\r\n", "\r"]);
        let generate_row = |_| "1 0 1".to_owned() + &line_ending.repeat(1 + rng.generate_index(3));
        let text: String = (0..2 + seed % 4).map(generate_row).collect();
        assert_maze_matches_reference(text.as_bytes());
    }
}

#[test]
fn mutated_maze_matches_reference() {
    let rng = &mut Rng(1);
    for column_count in [1, 2, 8, 9, 10, 70] {
        let corners = generate_random_maze(3, column_count, rng);
        let top_to_bottom = add_opening_rows(corners.clone(), rng);
        for separator in ["", " ", ", ", "\u{a0}", "\",\"", "\u{3000}", "     "] {
            let format_rows = |grid: &Grid| grid.format_rows().replace(' ', separator);
            let with_header = format!("Case 1\n3 {column_count}\n{}", format_rows(&corners));
            for text in [with_header, format_rows(&top_to_bottom)] {
                generate_mutations(&text).for_each(|input| assert_maze_matches_reference(&input));
            }
        }
    }
}

#[test]
fn mutated_nested_list_matches_reference() {
    for text in [
        "[[0, 1, 0], [0, 0, 0], [1, 1, 0]]\n",
        "{{1,1},{0,0},{1,1}};\n",
        "((0,0),(1,0),\n(0,0))\n",
        "2,2,[[0,1],[0,0]]\n",
        "(2, 2) [\n[0,1,],\n[0,0,],\n]",
        "[\r\n [\r\n  0,\r\n  0\r\n ],\r\n [\r\n  1,\r\n  0\r\n ]\r\n]\r\n",
        "[[0 1\n  0] [0\n\n  0 0]]\n",
        "a[2][2] = (list\n{0,1},{0,0},\n{1,0}\n",
        "1 1\n[[0]]\n",
        "maze = [[0, 1], [0, 0]]\n",
        "int a[2][4] = {\r\n{0,0,\r\n1,0},\r\n{0,0,\r\n1,0}};\r\n",
        "let a: [[u8; 2]; 2] = [ [0,1],\n[0,0]];\n",
        "new int[][]{{0,1},\n{0,0}}",
        "maze = np.array([ [\n0,0,\n0\n], [\n0,1,\n0\n]])\n",
        "maze = {\u{200b}(\n0,0),\n(1,0)}\n",
        "Maze([\u{200b}\n'01',\n'00',\n'10'])\n",
        "10 1 [[0],[0],[0],[0],[0],[0],[0],[0],[0],[0]]\n",
    ] {
        assert_mutations_match_reference(text);
    }
}

#[test]
fn mutated_flat_list_matches_reference() {
    for text in [
        "int a[2][3] = {\n0, 1, 0,\n0, 0, 0\n};\n",
        "No [2][3]\nint a[2][3] =\r\n{0，1，0，\r\n0，0，0}",
        "[0,1,0,\n0,0,0,\n1,1,0]\n",
        "['00' '00'\n'00' '00'\n'00' '00'\n'00' '00']\n",
        "[0 1 0;\n0 0 0]\n",
        "(\"010\",\n\"000\")\n",
    ] {
        assert_mutations_match_reference(text);
    }
}

#[test]
fn bracket_placement_matches_reference() {
    let fragments = [
        "[", "[", "]", "]", "],", ",", " ", "\n", "\n", "0", "0 0", "1 1", "2 2", "No\n", "No", "(",
    ];
    let mut valid_count = 0;
    for seed in 0..250_000 {
        let rng = &mut Rng(seed);
        let fragment_count = rng.generate_index(14);
        let text: String = (0..fragment_count)
            .map(|_| rng.choose_item(&fragments))
            .collect();
        assert_maze_matches_reference(text.as_bytes());
        valid_count += usize::from(parse_maze(text.as_bytes()).is_some());
    }
    assert!(valid_count >= 1000, "only {valid_count} valid inputs");
}

#[test]
fn board_is_independent_of_formatting() {
    for seed in 0..3000 {
        let rng = &mut Rng(seed);
        let board = get_board(rng.generate_index(BOARD_COUNT));
        let rows: Vec<_> = board
            .chunks(rng.choose_item(&[3, 9]))
            .map(format_tiles)
            .collect();
        let tiles = rows
            .join("\n")
            .replace('x', rng.choose_item(&["x", "X", "0", "_", "*"]))
            .replace(' ', rng.choose_item(&[" ", ""]));
        let size = rng.choose_item(&["", "3\n", "3 3\n", "3x3\n", "3X3\n", "3*3\n"]);
        let text = randomize_formatting(&format!("{size}{tiles}"), rng);
        assert_eq!(
            parse_board(text.as_bytes()),
            Some(board),
            "seed {seed}: {text:?}"
        );
    }
}

#[test]
fn mutated_board_matches_reference() {
    for text in [
        "2 3 4 1 5 x 7 6 8\n",
        "In 1\n3\n102\n754\n863\n",
        "No 345678\r\n3x3\r102\r754\r863\r",
        "No 2345678\r\n3x3\r102\r754\r863\r",
        "[[1, 2, 3], [0, 4, 6], [7, 5, 8]]",
    ] {
        for input in generate_mutations(text) {
            let expected = reference_parser::parse_board(&input);
            assert_eq!(parse_board(&input), expected, "{}", input.escape_ascii());
        }
    }
}
