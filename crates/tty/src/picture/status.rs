//! The status lines, with their highlights and the hit-point bar.

use std::cmp::Ordering;

use enum_map::EnumMap;
use luckstone_content::Attribute;
use luckstone_rules::experience_to_leave;
use luckstone_world::{Turn, World, capitalized};

use super::canvas::Canvas;
use crate::looks::{Effect, Reading, Style};
use crate::screen::{COLUMNS, Field, ROWS, Status, StatusWatch, UPPER_STATUS, status_fields};
use crate::state::Tty;

#[derive(Default)]
pub(super) struct StatusRows {
    last: EnumMap<Field, Option<(i64, String)>>,
    /// When each field last changed, and which way.
    changes: EnumMap<Field, Option<(Turn, Ordering)>>,
}

impl StatusRows {
    pub(super) fn draw(&mut self, canvas: &mut Canvas, tty: &Tty, world: &World) {
        let status = StatusWatch::default().read(world);
        let rows = self.fields(&status, tty, world);
        let rows = if has_third_row(canvas, tty) { in_three_rows(rows.concat()) } else { rows.into() };
        let style_of = |field: Field, text: &str| self.style_of(field, text, &status, tty, world);
        for (row, fields) in (UPPER_STATUS..).zip(&rows) {
            let mut column = 0;
            for (field, text) in fields {
                if *field == Field::Title && tty.looks.hit_point_bar {
                    column = draw_bar(canvas, text, percent(Field::Hp, &status), style_of(Field::Hp, ""));
                    continue;
                }
                let style = style_of(*field, text);
                let start = column + text.len() - text.trim_start().len();
                canvas.write(row, start..COLUMNS, text.trim(), style);
                column += text.len();
            }
        }
    }

    /// Those of each of the two rows.
    pub(super) fn fields(&mut self, status: &Status, tty: &Tty, world: &World) -> [Vec<(Field, String)>; 2] {
        let rows = status_fields(world, status, &tty.preferences);
        if tty.looks.highlight_turns > 0 {
            self.note_changes(&rows.concat(), status, world);
        }
        rows
    }

    pub(super) fn style_of(&self, field: Field, text: &str, status: &Status, tty: &Tty, world: &World) -> Style {
        let (turns, text) = (tty.looks.highlight_turns, if field == Field::Title { world.rank() } else { text });
        let change = self.changes[field].filter(|(when, _)| status.turn.abs_diff(*when) < turns).map(|(_, way)| way);
        let reading = Reading { text, number: number(field, status), percent: percent(field, status), change };
        if turns > 0 { tty.looks.highlights.style_of(field, &reading) } else { Style::PLAIN }
    }

    fn note_changes(&mut self, fields: &[(Field, String)], status: &Status, world: &World) {
        for (field, last) in &mut self.last {
            let text = match field {
                Field::Title => capitalized(world.rank()),
                _ => fields.iter().find(|(other, _)| *other == field).map(|(_, text)| text.clone()).unwrap_or_default(),
            };
            let now = (number(field, status), text);
            if let Some(before) = last.as_ref().filter(|before| **before != now) {
                self.changes[field] = Some((status.turn, now.0.cmp(&before.0)));
            }
            *last = Some(now);
        }
    }
}

pub(super) fn has_third_row(canvas: &Canvas, tty: &Tty) -> bool {
    tty.looks.third_status_line && canvas.size.rows > ROWS
}

/// The alignment moves down a row, and the place, the time and the conditions have the last.
fn in_three_rows(fields: Vec<(Field, String)>) -> Vec<Vec<(Field, String)>> {
    let mut rows = vec![Vec::new(); 3];
    for (field, text) in fields {
        let row = &mut rows[match field {
            Field::Depth | Field::Time | Field::Condition => 2,
            Field::Score => 0,
            _ => usize::from(field as u8 >= Field::Alignment as u8),
        }];
        row.push((field, if row.is_empty() { text.trim_start().to_owned() } else { text }));
    }
    rows
}

/// The title between brackets, in reverse for as far as the hit points reach. Returns the column after it.
fn draw_bar(canvas: &mut Canvas, title: &str, percent: i64, style: Style) -> usize {
    let end = canvas.write(UPPER_STATUS, 0..COLUMNS, &format!("[{title}]"), Style::PLAIN);
    let filled = (title.len() * percent as usize / 100).max(usize::from(percent > 0));
    canvas.restyle(UPPER_STATUS, 1..1 + filled, |_| Style { color: style.color, ..Style::PLAIN }.with(Effect::Inverse));
    end
}

fn number(field: Field, status: &Status) -> i64 {
    let attribute = |attribute| status.attributes[attribute].into();
    match field {
        Field::Title | Field::Level => status.level.into(),
        Field::Strength => attribute(Attribute::Strength),
        Field::Dexterity => attribute(Attribute::Dexterity),
        Field::Constitution => attribute(Attribute::Constitution),
        Field::Intelligence => attribute(Attribute::Intelligence),
        Field::Wisdom => attribute(Attribute::Wisdom),
        Field::Charisma => attribute(Attribute::Charisma),
        Field::Score => status.score as i64,
        Field::Depth => status.depth.into(),
        Field::Gold => status.gold.into(),
        Field::Hp => status.hp.into(),
        Field::MaxHp => status.max_hp.into(),
        Field::Energy => status.energy.into(),
        Field::MaxEnergy => status.max_energy.into(),
        Field::ArmorClass => status.armor_class.into(),
        Field::HitDice => status.hit_dice.unwrap_or(0).into(),
        Field::Experience => status.experience as i64,
        Field::Time => status.turn.into(),
        Field::Hunger => status.hunger as i64,
        Field::Encumbrance => status.encumbrance as i64,
        Field::Alignment | Field::Condition => 0,
    }
}

/// Only nothing at all is 0%. Experience counts from the last level to the next.
fn percent(field: Field, status: &Status) -> i64 {
    let (part, whole): (i64, i64) = match field {
        Field::Hp => (status.hp.into(), status.max_hp.into()),
        Field::Energy => (status.energy.into(), status.max_energy.into()),
        Field::Level | Field::Experience => {
            let start = if status.level > 1 { experience_to_leave(status.level - 1) as i64 } else { 0 };
            (status.experience as i64 - start, experience_to_leave(status.level) as i64 - start)
        }
        _ => return 0,
    };
    (100 * part / whole.max(1)).clamp((part > 0).into(), 100)
}
