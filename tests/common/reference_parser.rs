//! The input rules, restated without optimizations or limits. `None` means invalid input.

use super::board::Board;
use super::grid::{Cell, Grid};
use std::num::NonZeroUsize;

const PUNCTUATION: &str = ",，;[]{}()\"'";
const INVISIBLE_CHARACTERS: &str = "\u{200b}\u{feff}\x1a";
const OPENING_BRACKETS: [char; 3] = ['[', '{', '('];
const CLOSING_BRACKETS: [char; 3] = [']', '}', ')'];

struct Document {
    titles: Vec<String>,
    /// The text after the last title, with LF line endings. It is not blank.
    body: String,
}

/// `find_title_end` returns the length of the title at the start of a line that has one.
fn split_document(input: &[u8], find_title_end: fn(&str) -> usize) -> Option<Document> {
    let text = str::from_utf8(input).ok()?;
    let mut body = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut titles = Vec::new();
    loop {
        let line = find_first_line(&body)?;
        if !is_title(line) {
            return Some(Document { titles, body });
        }
        let title = line[..find_title_end(line)].to_owned();
        body = body.split_once(&title)?.1.into();
        titles.push(title);
    }
}

/// Returns the offset of the list that starts in a title's `line`, or else the line's length.
fn find_list_start(line: &str) -> usize {
    let starts_list = |text: &str| {
        let characters = text.replace(is_space, "");
        let is_bracket_suffix = matches!(characters.trim_start_matches(['[', '{']), "" | "(");
        let characters = characters.replace(OPENING_BRACKETS, "[");
        let is_bracket_pair = characters.starts_with("[[") && !characters.ends_with('[');
        is_bracket_suffix || is_bracket_pair && is_blank(&text.replace(['0', '1'], ""))
    };
    let mut offsets = line
        .match_indices(OPENING_BRACKETS)
        .map(|(offset, _)| offset);
    offsets
        .find(|&offset| starts_list(&line[offset..]))
        .unwrap_or(line.len())
}

fn is_space(character: char) -> bool {
    character.is_whitespace() || INVISIBLE_CHARACTERS.contains(character)
}

fn is_separator(character: char) -> bool {
    is_space(character) || PUNCTUATION.contains(character)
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

/// Returns the first non-blank line of `text`.
fn find_first_line(text: &str) -> Option<&str> {
    text.lines().find(|line| !is_blank(line))
}

pub fn parse_maze(input: &[u8]) -> Option<Grid> {
    let Document { titles, body } = split_document(input, find_list_start)?;
    match split_header(&body) {
        Some((row_count, column_count, text)) => parse_sized_maze(text, row_count, column_count),
        None => parse_headerless_maze(&body, &titles),
    }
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

/// Returns the row count, the column count and the rest of `body`, if it starts with a header.
fn split_header(body: &str) -> Option<(usize, usize, &str)> {
    let line = find_first_line(body)?;
    let values = split_values(line);
    let mut sides = Vec::new();
    let mut remainder = body;
    for value in values.iter().take(2) {
        if !is_side(value) {
            return None;
        }
        sides.push(value.parse().ok()?);
        remainder = remainder.split_once(value)?.1;
    }
    if values.len() > 2 && sides == [1, 1] {
        return None;
    }
    if let Some(cells) = parse_cells(line) {
        let has_list_on_same_line = count_opening_brackets(remainder.split('\n').next()?) >= 2;
        if is_nested_list(body) && !has_list_on_same_line {
            return None;
        }
        let next_length = find_first_line(remainder).map(|line| split_values(line).concat().len());
        if values.len() <= 2 && !is_nested_list(remainder) && next_length == Some(cells.len()) {
            return None;
        }
    }
    Some((*sides.first()?, *sides.last()?, remainder))
}

/// Returns the cells of the non-blank lines.
fn parse_rows(text: &str) -> Option<Vec<Vec<bool>>> {
    let lines = text.lines().filter(|line| !is_blank(line));
    lines.map(parse_cells).collect()
}

/// Counts the opening brackets before the first value.
fn count_opening_brackets(text: &str) -> usize {
    let prefix = text
        .chars()
        .take_while(|&character| is_separator(character));
    prefix
        .filter(|character| OPENING_BRACKETS.contains(character))
        .count()
}

fn is_nested_list(text: &str) -> bool {
    let line = find_first_line(text).unwrap_or_default();
    let values = line.trim_matches(is_separator);
    count_opening_brackets(text) >= 2 || values.replace(CLOSING_BRACKETS, "]").contains("],")
}

/// Returns the rows of a nested list, which is all of `text`.
fn parse_nested_list(text: &str) -> Option<Vec<Vec<bool>>> {
    // A closing bracket before the first cell belongs to the header or to an empty row.
    let list = text.trim_start_matches(is_separator);
    let mut segments: Vec<_> = list.split(CLOSING_BRACKETS).collect();
    let suffix = segments.pop()?;
    let row_count = segments.iter().take_while(|text| !is_blank(text)).count();
    let (rows, remainder) = segments.split_at(row_count);

    let is_closed = !remainder.is_empty();
    let needs_closing = count_opening_brackets(text) >= 2 || suffix.contains(OPENING_BRACKETS);
    let has_extra_data = !is_blank(&remainder.concat()) || !is_blank(suffix);
    if rows.is_empty() || has_extra_data || needs_closing && !is_closed {
        return None;
    }
    rows.iter().map(|row| parse_cells(row)).collect()
}

/// `text` starts with the rest of the header's line.
fn parse_sized_maze(text: &str, row_count: usize, column_count: usize) -> Option<Grid> {
    let is_list = is_nested_list(text);
    let rows = if is_list {
        parse_nested_list(text)?
    } else {
        parse_rows(text)?
    };
    let cells = rows.concat();
    let has_full_rows = rows.iter().all(|row| row.len() == column_count);
    let has_valid_shape = if is_list {
        has_full_rows
    } else {
        rows.len() == 1 || has_full_rows && is_blank(text.lines().next()?)
    };
    if !has_valid_shape || cells.len() != row_count.checked_mul(column_count)? {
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

/// Returns whether a run of blank lines between two rows is longer than the previous run.
fn has_growing_gap(text: &str) -> bool {
    let lines = text.lines().enumerate().filter(|(_, line)| !is_blank(line));
    let line_indices: Vec<_> = lines.map(|(index, _)| index).collect();
    line_indices
        .array_windows()
        .any(|[first, second, third]| third - second > second - first)
}

/// Returns whether a bracket opens before the first row, and is still open after its line.
fn is_in_brackets(text: &str) -> bool {
    let line = find_first_line(text).unwrap_or_default();
    count_opening_brackets(text) > 0 && line.rfind(CLOSING_BRACKETS) < line.rfind(['0', '1'])
}

/// Returns whether a bracket that is open after the first row is closed before the last row's line.
fn has_wrapped_rows(text: &str) -> bool {
    let lines: Vec<_> = text.lines().filter(|line| !is_blank(line)).collect();
    let [_, inner_lines @ .., _] = &lines[..] else {
        return false;
    };
    is_in_brackets(text) && inner_lines.concat().contains(CLOSING_BRACKETS)
}

fn is_flat_list(text: &str) -> bool {
    let line = find_first_line(text).unwrap_or_default();
    let gaps: Vec<_> = line.split(['0', '1']).collect();
    let [_, inner_gaps @ .., _] = &gaps[..] else {
        return false;
    };
    let has_comma_or_quote = inner_gaps.concat().contains([',', '，', '"', '\'']);
    has_comma_or_quote && is_in_brackets(text) && !is_nested_list(text)
}

fn parse_headerless_maze(text: &str, titles: &[String]) -> Option<Grid> {
    let rows = if is_nested_list(text) {
        parse_nested_list(text)?
    } else if has_growing_gap(text) || has_wrapped_rows(text) {
        return None;
    } else {
        parse_rows(text)?
    };
    let column_count = rows[0].len();
    let is_ragged = rows.iter().any(|row| row.len() != column_count);
    let digit_limit = if count_opening_brackets(text) >= 2 {
        rows.len() * column_count
    } else {
        column_count / 2
    };
    let has_ambiguous_title = titles
        .iter()
        .any(|title| title.matches(['0', '1']).count() >= digit_limit);
    let is_too_small = rows.len() < 2 || column_count < 2;
    let size = format!("[{}][{column_count}]", rows.len());
    let has_size_in_label = titles.last().is_some_and(|label| label.contains(&size));
    let is_unconfirmed = is_flat_list(text) && rows.len() != column_count && !has_size_in_label;
    if is_ragged || has_ambiguous_title || is_too_small || is_unconfirmed {
        return None;
    }
    let mut grid = Grid::new(rows.len(), column_count, |(row, column)| rows[row][column]);
    if !grid.is_open(grid.start) || !grid.is_open(grid.goal) {
        [grid.start, grid.goal] = find_openings(&grid)?;
    }
    if grid.has_ambiguous_endpoints() {
        return None;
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
    let Document { titles, body } = split_document(input, str::len)?;
    let count_found =
        |text: &str, digits: &str| digits.matches(|digit| text.contains(digit)).count();
    if titles
        .iter()
        .any(|title| count_found(title, "12345678") >= 7)
    {
        return None;
    }
    let mut lines: Vec<_> = body
        .lines()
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
