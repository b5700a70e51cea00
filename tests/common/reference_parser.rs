//! The input rules, restated without optimizations or limits. `None` means invalid input.

use super::board::Board;
use super::grid::{Cell, Grid};
use std::num::NonZeroUsize;

const PUNCTUATION: &str = ",，;[]{}()\"'\u{200b}\u{feff}\x1a";

struct Document {
    titles: Vec<String>,
    /// The lines from the first that is neither blank nor a title.
    lines: Vec<String>,
}

fn split_document(input: &[u8]) -> Option<Document> {
    let text = str::from_utf8(input).ok()?.replace("\r\n", "\n");
    let mut titles: Vec<_> = text.split(['\n', '\r']).map(String::from).collect();
    let title_count = titles
        .iter()
        .position(|line| !is_title(line) && !is_blank(line))?;
    let lines = titles.split_off(title_count);
    Some(Document { titles, lines })
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || PUNCTUATION.contains(character)
}

fn is_blank(line: &str) -> bool {
    line.chars().all(is_separator)
}

fn split_values(line: &str) -> Vec<&str> {
    let values = line.split(is_separator);
    values.filter(|value| !value.is_empty()).collect()
}

fn is_title(line: &str) -> bool {
    let is_letter: Vec<_> = line.chars().map(char::is_alphabetic).collect();
    is_letter.array_windows().any(|&pair| pair == [true, true])
}

pub fn parse_maze(input: &[u8]) -> Option<Grid> {
    let Document { titles, mut lines } = split_document(input)?;
    if !starts_with_header(&lines) {
        return parse_headerless_maze(&lines, &titles);
    }
    let mut sides = Vec::new();
    let mut remainder = lines[0].as_str();
    for value in split_values(&lines[0]).into_iter().take(2) {
        sides.push(value.parse().ok()?);
        remainder = remainder.split_once(value)?.1;
    }
    lines[0] = remainder.into();
    parse_sized_maze(&lines, *sides.first()?, *sides.last()?)
}

fn parse_cells(text: &str) -> Option<Vec<bool>> {
    let mut fields = text.trim_matches(is_separator).split([',', '，', ';']);
    if fields.any(is_blank) {
        return None;
    }
    let parse_cell = |digit| "01".contains(digit).then_some(digit == '0');
    split_values(text)
        .concat()
        .chars()
        .map(parse_cell)
        .collect()
}

/// A side is written as Rust prints a positive integer: without a sign or a leading zero.
fn is_side(value: &str) -> bool {
    let side = value.parse::<NonZeroUsize>();
    side.is_ok_and(|side| side.to_string() == value)
}

fn starts_with_header(lines: &[String]) -> bool {
    let values = split_values(&lines[0]);
    if !values.iter().take(2).all(|value| is_side(value)) {
        return false;
    }
    if values.len() > 2 {
        return values[..2] != ["1", "1"];
    }
    let Some(cells) = parse_cells(&lines[0]) else {
        return true;
    };
    let next_line = lines[1..].iter().find(|line| !is_blank(line));
    next_line.is_none_or(|line| split_values(line).concat().len() != cells.len())
}

/// Returns the cells of the non-blank lines.
fn parse_rows(lines: &[String]) -> Option<Vec<Vec<bool>>> {
    let lines = lines.iter().filter(|line| !is_blank(line));
    lines.map(|line| parse_cells(line)).collect()
}

/// Returns the rows of `line`, each of which ends at a closing bracket and a comma.
fn parse_nested_list(line: &str) -> Option<Vec<Vec<bool>>> {
    let mut text = line.trim_matches(is_separator).to_owned();
    for row_end in ["],", "},", "),"] {
        text = text.replace(row_end, "\n");
    }
    if text.lines().any(|row| row.ends_with([']', '}', ')'])) {
        return None;
    }
    text.lines().map(parse_cells).collect()
}

/// `lines[0]` is the rest of the header's line.
fn parse_sized_maze(lines: &[String], row_count: usize, column_count: usize) -> Option<Grid> {
    let rows = parse_rows(lines)?;
    let cells = rows.concat();
    let has_row_per_line = is_blank(&lines[0]) && rows.iter().all(|row| row.len() == column_count);
    let is_complete = cells.len() == row_count.checked_mul(column_count)?;
    if !is_complete || !(has_row_per_line || rows.len() == 1) {
        return None;
    }
    let mut grid = Grid::new(row_count, column_count, |(row, column)| {
        cells[row * column_count + column]
    });
    let corners = [
        grid.start,
        grid.goal,
        (0, column_count - 1),
        (row_count - 1, 0),
    ];
    let has_walled_corners = !corners.iter().any(|&cell| grid.is_open(cell));
    if has_walled_corners
        && row_count > 1
        && column_count > 1
        && let Some(openings) = find_openings(&grid)
    {
        [grid.start, grid.goal] = openings;
    }
    Some(grid)
}

fn parse_headerless_maze(lines: &[String], titles: &[String]) -> Option<Grid> {
    let mut rows = parse_nested_list(&lines[0])?;
    let later_rows = parse_rows(&lines[1..])?;
    let is_complete_list = rows.len() > 1 && !lines[0].trim_end().ends_with(',');
    if is_complete_list && !later_rows.is_empty() {
        return None;
    }
    rows.extend(later_rows);
    let column_count = rows[0].len();
    let line_indices: Vec<_> = (0..lines.len())
        .filter(|&index| !is_blank(&lines[index]))
        .collect();
    let has_growing_gap = line_indices
        .array_windows()
        .any(|[first, second, third]| third - second > second - first);
    let is_ragged = rows.iter().any(|row| row.len() != column_count);
    let has_ambiguous_title = titles
        .iter()
        .any(|title| title.matches(['0', '1']).count() >= column_count / 2);
    let is_too_small = rows.len() < 2 || column_count < 2;
    if has_growing_gap || is_ragged || has_ambiguous_title || is_too_small {
        return None;
    }
    let mut grid = Grid::new(rows.len(), column_count, |(row, column)| rows[row][column]);
    if !grid.is_open(grid.start) || !grid.is_open(grid.goal) {
        [grid.start, grid.goal] = find_openings(&grid)?;
    }
    Some(grid)
}

fn find_openings(grid: &Grid) -> Option<[Cell; 2]> {
    let mut openings = grid.list_border_cells();
    openings.retain(|&cell| grid.is_open(cell));
    let count_in_row = |target| openings.iter().filter(|&&(row, _)| row == target).count();
    let is_top_to_bottom = count_in_row(0) == 1 && count_in_row(grid.count_rows() - 1) == 1;
    if !is_top_to_bottom && openings.len() != 2 {
        return None;
    }
    Some([openings[0], openings[openings.len() - 1]])
}

pub fn parse_board(input: &[u8]) -> Option<Board> {
    let Document { titles, lines } = split_document(input)?;
    let count_found =
        |text: &str, digits: &str| digits.matches(|digit| text.contains(digit)).count();
    if titles
        .iter()
        .any(|title| count_found(title, "12345678") >= 7)
    {
        return None;
    }
    let mut lines: Vec<_> = lines
        .iter()
        .map(|line| split_values(line).concat())
        .collect();
    lines.retain(|line| !line.is_empty());
    if ["3", "33", "3x3", "3X3", "3*3"].contains(&lines[0].as_str()) {
        lines.remove(0);
    }
    let lengths: Vec<_> = lines.iter().map(String::len).collect();
    let digits = lines.concat().replace(['x', 'X', '_', '*'], "0");
    if count_found(&digits, "012345678") != 9 || !matches!(lengths[..], [9] | [3, 3, 3]) {
        return None;
    }
    Some(std::array::from_fn(|index| {
        usize::from(digits.as_bytes()[index] - b'0')
    }))
}
