//! Menus: turning their pages and picking their entries.

use std::ops::Range;

use luckstone_rules::{Label, Menu, Pick, Picking, Row};

use super::Dialog;
use super::prompts::with_digit;
use crate::controls::Context;
use crate::keys::{ESCAPE, is_enter};
use crate::window::{Mark, PAGE_ROWS, Window};

/// A menu as the player has it so far.
struct OpenMenu {
    picking: Picking,
    /// The title and a blank row, if it has a title, and then the menu's own rows, each entry with a key.
    rows: Vec<(Row, Mark)>,
    title_rows: usize,
    page: usize,
    count: u32,
}

enum Step {
    Same,
    Changed,
    Search,
    Done,
    Cancelled,
}

impl Dialog<'_> {
    pub(crate) fn menu(&mut self, menu: &Menu) -> Option<Vec<Pick>> {
        self.make_way_for_window();
        let mut open = OpenMenu::new(menu);
        if self.tty.preferences.heads_with_symbols {
            open.add_symbols_to_headings();
        }
        let mut step = Step::Changed;
        let picks = loop {
            step = match step {
                Step::Same => {
                    let key = self.reader_key();
                    open.press(self.tty.controls.usual_key(Context::Menu, key))
                }
                Step::Changed => {
                    self.tty.set_window(Some(open.window()));
                    Step::Same
                }
                Step::Search => self.search(&mut open),
                Step::Done => break Some(open.picks()),
                Step::Cancelled => break None,
            };
        };
        self.tty.set_window(None);
        picks
    }

    fn search(&mut self, open: &mut OpenMenu) -> Step {
        let wanted = self.line("Search for:").unwrap_or_default().to_lowercase();
        let world = self.world.as_deref();
        let is_wanted = |row: &Row| {
            let name = match row {
                Row::Entry { label: Label::Text(text), .. } => Some(text.to_lowercase()),
                Row::Entry { label: Label::Item(item), .. } => world.map(|world| world.full_name(*item).to_lowercase()),
                Row::Heading(_) | Row::Text(_) => None,
            };
            !wanted.is_empty() && name.is_some_and(|name| name.contains(&wanted))
        };
        open.toggle(0..open.rows.len(), 0, is_wanted).unwrap_or(Step::Same)
    }
}

impl OpenMenu {
    fn new(menu: &Menu) -> Self {
        let title = menu.title.iter().flat_map(|title| [Row::Text(title.clone().into()), Row::Text("".into())]);
        let mut rows: Vec<_> = title.chain(menu.rows.iter().cloned()).map(|row| (row, Mark::Unpicked)).collect();
        for page in rows.chunks_mut(PAGE_ROWS) {
            let mut letters = 'a'..='z';
            for (row, _) in page {
                if let Row::Entry { key: key @ None, .. } = row {
                    *key = letters.next();
                }
            }
        }
        Self { picking: menu.picking, title_rows: rows.len() - menu.rows.len(), rows, page: 0, count: 0 }
    }

    fn add_symbols_to_headings(&mut self) {
        let mut symbol = None;
        for (row, _) in self.rows.iter_mut().rev() {
            match row {
                Row::Entry { label: Label::Item(_), group, .. } => symbol = *group,
                Row::Heading(text) if let Some(symbol) = symbol.take() => {
                    *text = format!("{text}  ('{symbol}')").into()
                }
                _ => {}
            }
        }
    }

    fn last_page(&self) -> usize {
        self.rows.len().saturating_sub(1) / PAGE_ROWS
    }

    fn on_page(&self) -> Range<usize> {
        self.page * PAGE_ROWS..self.rows.len().min((self.page + 1) * PAGE_ROWS)
    }

    fn window(&self) -> Window {
        Window::Menu {
            rows: self.rows[self.on_page()].to_vec(),
            picking: self.picking,
            page: self.page + 1,
            pages: self.last_page() + 1,
        }
    }

    fn press(&mut self, key: u8) -> Step {
        let count = std::mem::take(&mut self.count);
        let letter = Some(char::from(key));
        let (page, all) = (self.on_page(), 0..self.rows.len());
        let has_key = |row: &Row| matches!(row, Row::Entry { key, .. } if *key == letter);
        if let Some(step) = self.toggle(page.clone(), count, has_key) {
            return step;
        }
        match key {
            ESCAPE if count == 0 => Step::Cancelled,
            b'0'..=b'9' => {
                self.count = with_digit(count, key);
                Step::Same
            }
            _ if is_enter(key) && (self.picking != Picking::Nothing || self.page == self.last_page()) => Step::Done,
            b' ' if self.page == self.last_page() => Step::Done,
            _ if is_enter(key) || matches!(key, b' ' | b'>') => self.turn_to(self.page + 1),
            b'<' => self.turn_to(self.page.saturating_sub(1)),
            b'^' => self.turn_to(0),
            b'|' => self.turn_to(self.last_page()),
            b'.' => self.mark(all, |_| Mark::Picked),
            b',' => self.mark(page, |_| Mark::Picked),
            b'-' => self.mark(all, |_| Mark::Unpicked),
            b'\\' => self.mark(page, |_| Mark::Unpicked),
            b'@' => self.mark(all, inverted),
            b'~' => self.mark(page, inverted),
            b':' if self.picking != Picking::Nothing => Step::Search,
            _ => self.toggle_group(letter).unwrap_or(Step::Same),
        }
    }

    fn turn_to(&mut self, page: usize) -> Step {
        self.page = page.min(self.last_page());
        Step::Changed
    }

    fn mark(&mut self, range: Range<usize>, change: fn(Mark) -> Mark) -> Step {
        if self.picking != Picking::Many {
            return Step::Same;
        }
        let entries = self.rows[range].iter_mut().filter(|(row, _)| matches!(row, Row::Entry { .. }));
        entries.for_each(|(_, mark)| *mark = change(*mark));
        Step::Changed
    }

    /// Where only one entry may be picked, a group's key works if the group has only one.
    fn toggle_group(&mut self, letter: Option<char>) -> Option<Step> {
        let in_group = |row: &Row| matches!(row, Row::Entry { group, .. } if *group == letter);
        if self.picking == Picking::One && self.rows.iter().filter(|(row, _)| in_group(row)).count() > 1 {
            return None;
        }
        self.toggle(0..self.rows.len(), 0, in_group)
    }

    /// `None` if no entry is wanted.
    fn toggle(&mut self, range: Range<usize>, count: u32, is_wanted: impl Fn(&Row) -> bool) -> Option<Step> {
        let mut step = None;
        for (_, mark) in self.rows[range].iter_mut().filter(|(row, _)| is_wanted(row)) {
            let toggled = if count > 0 { Mark::Counted(count) } else { inverted(*mark) };
            match self.picking {
                Picking::Nothing => return None,
                Picking::One => {
                    *mark = toggled;
                    return Some(Step::Done);
                }
                Picking::Many => (*mark, step) = (toggled, Some(Step::Changed)),
            }
        }
        step
    }

    fn picks(&self) -> Vec<Pick> {
        let pick = |(row, (_, mark)): (usize, &(Row, Mark))| match *mark {
            Mark::Unpicked => None,
            Mark::Picked => Some(Pick { row, count: None }),
            Mark::Counted(count) => Some(Pick { row, count: Some(count) }),
        };
        self.rows[self.title_rows..].iter().enumerate().filter_map(pick).collect()
    }
}

fn inverted(mark: Mark) -> Mark {
    if mark == Mark::Unpicked { Mark::Picked } else { Mark::Unpicked }
}
