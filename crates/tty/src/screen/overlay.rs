//! What is drawn over the map: the top line, windows and notices.

use std::borrow::Cow;

use luckstone_rules::Row;
use luckstone_world::World;

use super::sheet::{Line, REVERSE, Sheet};
use super::{COLUMNS, ROWS};
use crate::top_line::{MORE, State, TopLine, wrapped};
use crate::window::{Card, Mark, PAGE_ROWS, Spread, Window, label_text};

/// Where a drawing ended.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Drawn {
    /// How many rows it covers, from the top.
    pub(super) rows: usize,
    /// The row and the column, if the cursor belongs there.
    pub(super) cursor: Option<(usize, usize)>,
}

pub(super) fn draw_top_line(sheet: &mut Sheet, top_line: &TopLine, world: Option<&World>) -> Drawn {
    match top_line.state() {
        State::Blank => Drawn::default(),
        State::Counting(count) => {
            let column = sheet[0].rewrite_from(0).text("Count: ").number(count).column;
            Drawn { rows: 1, cursor: Some((0, column)) }
        }
        State::Describing(pos) => {
            sheet[0].rewrite_from(0).text(&world.map(|world| world.describe_under_cursor(pos)).unwrap_or_default());
            Drawn { rows: 1, cursor: None }
        }
        state => draw_message(sheet, top_line, state),
    }
}

fn draw_message(sheet: &mut Sheet, top_line: &TopLine, state: State) -> Drawn {
    let rows = top_line.message().as_bytes().split(|&byte| byte == b'\n').flat_map(|row| row.chunks(COLUMNS - 1));
    let (mut row, mut column) = (0, 0);
    for (index, text) in rows.take(PAGE_ROWS).enumerate() {
        (row, column) = (index, sheet[index].rewrite_from(0).bytes(text).column);
    }
    if state == State::AtMore {
        if column >= COLUMNS - MORE.len() {
            (row, column) = (row + 1, 0);
        }
        column = sheet[row].rewrite_from(column).text(MORE).column;
    }
    let has_cursor = matches!(state, State::AtMore | State::Asking);
    Drawn { rows: row + 1, cursor: has_cursor.then_some((row, column.saturating_sub(top_line.cursor_inset()))) }
}

pub(super) fn draw_notice(sheet: &mut Sheet, lines: &[String]) -> Drawn {
    sheet.fill(Line::BLANK);
    let mut cursor = (0, 0);
    for (row, text) in lines.iter().flat_map(|line| wrapped(line)).take(ROWS).enumerate() {
        cursor = (row, sheet[row].rewrite_from(0).text(text).column);
    }
    Drawn { rows: ROWS, cursor: Some(cursor) }
}

pub(super) fn draw_window(sheet: &mut Sheet, window: &Window, world: Option<&World>) -> Drawn {
    match window {
        Window::Menu { rows, page, pages, .. } => {
            let lines: Vec<_> = rows.iter().map(|(row, mark)| menu_line(row, *mark, world)).collect();
            let footer = if *pages > 1 { format!("({page} of {pages})") } else { "(end) ".to_owned() };
            let width = lines.iter().map(|(text, _)| text.len() + 2).fold(footer.len(), usize::max);
            let edge = (*pages == 1 && lines.len() < PAGE_ROWS).then(|| edge_for(width));
            Frame { edge, indent: 1, footer_indent: 1, footer_row: lines.len() }.draw(sheet, &lines, &footer)
        }
        Window::Text { lines, spread } => {
            let edge = edge_for(lines.iter().map(|line| line.len() + 1).fold(MORE.len() + 1, usize::max));
            let footer_row = lines.len();
            let frame = match spread {
                Spread::Beside => Frame { edge: Some(edge), indent: edge.min(1), footer_indent: 1, footer_row },
                Spread::Overflowing => Frame { edge: None, indent: 0, footer_indent: 1, footer_row },
                Spread::FullScreen => Frame { edge: None, indent: 0, footer_indent: 0, footer_row: PAGE_ROWS },
            };
            frame.draw(sheet, &lines.iter().map(|line| (line.into(), 0)).collect::<Vec<_>>(), MORE)
        }
    }
}

/// In a box, on the side of the map that is away from the hero.
pub(super) fn draw_card(sheet: &mut Sheet, card: &Card, world: &World) -> Drawn {
    const TOP: usize = 3;
    let width = card.lines.iter().map(String::len).max().unwrap_or(0).min(COLUMNS / 2 - 5);
    let left = if (world.hero_pos().x as usize) < COLUMNS / 2 { COLUMNS - 1 - (width + 4) } else { 0 };
    let rule = format!("+{}+", "-".repeat(width + 2));
    let lines = card.lines.iter().map(|line| format!("| {line:<width$.width$} |"));
    let boxed: Vec<String> = [rule.clone()].into_iter().chain(lines).chain([rule]).collect();
    for (line, text) in sheet[TOP..].iter_mut().zip(&boxed) {
        line.letters[left..][..text.len()].copy_from_slice(text.as_bytes());
        line.colors[left..][..text.len()].fill(0);
    }
    Drawn { rows: TOP + boxed.len(), cursor: None }
}

/// A window keeps to the right half of the screen if it can.
fn edge_for(width: usize) -> usize {
    (COLUMNS - 1).saturating_sub(width).min(COLUMNS / 2)
}

/// The text of a row and its style.
fn menu_line<'a>(row: &'a Row, mark: Mark, world: Option<&World>) -> (Cow<'a, str>, u8) {
    match row {
        Row::Heading(text) => (text.as_ref().into(), REVERSE),
        Row::Text(text) => (text.as_ref().into(), 0),
        Row::Entry { label, key, .. } => {
            let mark = match mark {
                Mark::Unpicked => " - ",
                Mark::Picked => " + ",
                Mark::Counted(_) => " # ",
            };
            let mut text = label_text(label, world).into_owned();
            text.insert_str(0, mark);
            text.insert(0, key.unwrap_or(' '));
            (text.into(), 0)
        }
    }
}

struct Frame {
    /// The first column that the window hides; `None` if it hides the whole screen.
    edge: Option<usize>,
    indent: usize,
    footer_indent: usize,
    footer_row: usize,
}

impl Frame {
    fn draw(&self, sheet: &mut Sheet, lines: &[(Cow<str>, u8)], footer: &str) -> Drawn {
        let edge = self.edge.unwrap_or_else(|| {
            sheet.fill(Line::BLANK);
            0
        });
        for (line, (text, style)) in sheet.iter_mut().zip(lines) {
            let mut pen = line.rewrite_from(edge);
            (pen.column, pen.style) = (edge + self.indent, *style);
            pen.text(text);
        }
        let mut pen = sheet[self.footer_row].rewrite_from(edge);
        pen.column += self.footer_indent;
        let cursor = Some((self.footer_row, pen.text(footer).column));
        Drawn { rows: if self.edge.is_some() { self.footer_row + 1 } else { ROWS }, cursor }
    }
}
