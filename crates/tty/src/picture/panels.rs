//! The inventory and the latest messages, in whatever room a terminal has beside the map or below it.

use std::ops::Range;

use luckstone_rules::{Row, inventory_rows};
use luckstone_world::World;

use super::canvas::{Canvas, Size, Target};
use super::status::has_third_row;
use super::windows::{KEY_WIDTH, LineStyles};
use crate::looks::{Effect, Style};
use crate::screen::{COLUMNS, ROWS};
use crate::state::Tty;
use crate::top_line::State;

/// The least that a panel is worth drawing in, with its title.
const SMALLEST: Size = Size { columns: 24, rows: 3 };

#[derive(Clone)]
struct Area {
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Area {
    fn if_roomy(self) -> Option<Area> {
        (self.rows.len() >= SMALLEST.rows && self.columns.len() >= SMALLEST.columns).then_some(self)
    }

    /// Draws the title, and returns the rows that are left.
    fn entitle(&self, canvas: &mut Canvas, title: &str) -> Range<usize> {
        let rule = format!("{:-<1$}", format!("-- {title} "), self.columns.len());
        canvas.write(self.rows.start, self.columns.clone(), &rule, Style::PLAIN.with(Effect::Dim));
        self.rows.start + 1..self.rows.end
    }
}

pub(super) fn draw(canvas: &mut Canvas, tty: &Tty, world: &World, styles: &mut LineStyles) {
    let (Size { columns, rows }, looks) = (canvas.size, &tty.looks);
    let beside = Area { rows: 0..rows, columns: COLUMNS + 1..columns - 1 }.if_roomy();
    let width = if beside.is_some() { COLUMNS } else { columns } - 1;
    let below = Area { rows: ROWS + usize::from(has_third_row(canvas, tty))..rows, columns: 0..width }.if_roomy();
    let history = match (beside, below) {
        (beside, below) if !looks.inventory_panel => below.or(beside),
        (Some(beside), below) => {
            let end = draw_inventory(canvas, &beside, tty, world, styles);
            below.or(Area { rows: end + 1..rows, ..beside }.if_roomy())
        }
        (None, Some(below)) => {
            let middle = if looks.history_panel { width / 2 } else { 0 };
            draw_inventory(canvas, &Area { columns: middle..width, ..below.clone() }, tty, world, styles);
            Area { columns: 0..middle.saturating_sub(1), ..below }.if_roomy()
        }
        (None, None) => None,
    };
    if let Some(area) = history.filter(|_| looks.history_panel) {
        draw_history(canvas, &area, tty);
    }
}

/// Where room is short the headings go first, and then the last items. Returns the row after it.
fn draw_inventory(canvas: &mut Canvas, area: &Area, tty: &Tty, world: &World, styles: &mut LineStyles) -> usize {
    let (room, mut rows) = (area.entitle(canvas, "Inventory"), inventory_rows(world));
    if rows.len() > room.len() {
        rows.retain(|row| matches!(row, Row::Entry { .. }));
    }
    if rows.len() > room.len() {
        let hidden = rows.drain(room.len() - 1..).count();
        rows.push(Row::Text(format!("(and {hidden} more)").into()));
    }
    for (number, row) in room.clone().zip(&rows) {
        let (text, style) = styles.line(row, Some(world), &tty.looks);
        canvas.write(number, area.columns.clone(), &text, style);
        if let Row::Entry { key: Some(key), .. } = row {
            canvas.restyle(number, area.columns.start..area.columns.start + KEY_WIDTH, |_| Style::PLAIN);
            canvas.targets.push((number, area.columns.clone(), Target::Carried(*key as u8)));
        }
    }
    room.start + rows.len()
}

fn draw_history(canvas: &mut Canvas, area: &Area, tty: &Tty) {
    let room = area.entitle(canvas, "Messages");
    let mut messages: Vec<&str> = tty.recent_messages().collect();
    if tty.top_line.state() == State::Asking {
        messages.pop();
    }
    let parts = messages.iter().flat_map(|message| message.lines());
    let lines: Vec<&str> = parts.flat_map(|part| folded(part, area.columns.len())).collect();
    for (row, line) in room.clone().zip(&lines[lines.len().saturating_sub(room.len())..]) {
        canvas.write(row, area.columns.clone(), line, Style::PLAIN);
    }
}

/// Lines of no more than that many letters, broken at spaces where there are any.
pub(super) fn folded(mut text: &str, width: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    while let Some((limit, letter)) = text.char_indices().nth(width.max(1)) {
        let end = text[..limit + letter.len_utf8()].rfind(' ').filter(|&space| space > 0).unwrap_or(limit);
        lines.push(&text[..end]);
        text = text[end..].trim_start();
    }
    lines.extend((!text.is_empty()).then_some(text));
    lines
}
