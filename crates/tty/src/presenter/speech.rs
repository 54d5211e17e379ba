//! The game in plain lines, each said once, for a screen reader.

use luckstone_rules::Picking;
use luckstone_world::World;

use super::Gesture;
use crate::keys::ESCAPE;
use crate::narration::{Sight, sightings, surroundings, whereabouts};
use crate::picture::printable;
use crate::prompt::{MenuLine, Prompt};
use crate::screen::{Field, StatusWatch, status_fields};
use crate::state::Tty;
use crate::top_line::{MORE, State};

const LEAD_KEY: u8 = b'\t';
const INVITATION: &str = "Press Tab and then ? for the keys that describe the map.";
const HELP: [&str; 8] = [
    "After Tab:",
    "c: the creatures",
    "i: the items",
    "l: the landmarks, such as doors, stairs and traps",
    "a: the squares around you",
    "s: your status",
    "r: the last message, question or menu again",
    "Tab: the game's own Ctrl-I",
];

#[derive(Default)]
pub(super) struct Narrator {
    /// What is yet to be sent.
    output: String,
    /// The last line has not been ended, as an answer may be typed on it.
    is_mid_line: bool,
    has_lead_key: bool,
    has_invited: bool,
    said: Said,
}

#[derive(Default)]
struct Said {
    message_revision: Option<u64>,
    /// The open question, and what has been typed after it.
    question: Option<(String, String)>,
    window_revision: Option<u64>,
    notice: Option<Vec<String>>,
    menu: Vec<MenuLine>,
    status: Vec<(Field, String)>,
    creatures: Vec<String>,
}

impl Narrator {
    pub(super) fn start_afresh(&mut self) {
        self.said = Said::default();
    }

    pub(super) fn tell(&mut self, tty: &Tty, world: Option<&World>, output: &mut String) {
        if !std::mem::replace(&mut self.has_invited, true) {
            self.say(INVITATION);
        }
        if self.said.notice != tty.notice {
            self.said.notice.clone_from(&tty.notice);
            tty.notice.iter().flatten().for_each(|line| self.say(line));
        }
        let (prompt, is_asking) = (tty.prompt(world), tty.top_line.state() == State::Asking);
        // A question comes last, so that its answer can follow it.
        if !is_asking {
            self.tell_top_line(tty, world, &prompt);
        }
        if let Some(world) = world.filter(|_| tty.shows_map() && !tty.waiting.for_reader) {
            if tty.looks.shows_status {
                self.tell_status(tty, world);
            }
            self.tell_new_creatures(world);
        }
        if is_asking {
            self.tell_top_line(tty, world, &prompt);
        } else if self.said.window_revision.replace(tty.revision) != Some(tty.revision) {
            self.tell_window(prompt);
        }
        output.push_str(&std::mem::take(&mut self.output));
    }

    /// Answers what is meant for the narrator, and gives back the rest.
    pub(super) fn hear(&mut self, gesture: Gesture, tty: &Tty, world: Option<&World>) -> Option<Gesture> {
        if !std::mem::take(&mut self.has_lead_key) {
            self.has_lead_key = gesture == Gesture::Key(LEAD_KEY);
            return Some(gesture).filter(|_| !self.has_lead_key);
        }
        let key = if let Gesture::Key(key) = gesture { key.to_ascii_lowercase() } else { ESCAPE };
        let lines = match (key, world.filter(|_| tty.shows_map())) {
            (LEAD_KEY, _) => return Some(gesture),
            (ESCAPE, _) => Vec::new(),
            (b'c', Some(world)) => list(world, Sight::Creature, "No creatures are in view."),
            (b'i', Some(world)) => list(world, Sight::Item, "You know of no items on this level."),
            (b'l', Some(world)) => list(world, Sight::Landmark, "You know of no landmarks on this level."),
            (b'a', Some(world)) => surroundings(world).collect(),
            (b's', Some(world)) => vec![joined(&status(tty, world))],
            (b'c' | b'i' | b'l' | b'a' | b's', None) => vec!["There is no map now.".to_owned()],
            (b'r', _) => self.repeat(tty),
            _ => HELP.map(str::to_owned).into(),
        };
        lines.iter().for_each(|line| self.say(line));
        None
    }

    pub(super) fn say_menu_row(&mut self, row: usize, tty: &Tty, world: Option<&World>) {
        if let Prompt::Menu { lines, .. } = tty.prompt(world) {
            lines.get(row).into_iter().for_each(|line| self.say(&menu_line(line)));
        }
    }

    /// Forgets having told what is open, so that it is told anew.
    fn repeat(&mut self, tty: &Tty) -> Vec<String> {
        if tty.window.is_none() && !matches!(tty.top_line.state(), State::Asking | State::AtMore) {
            return tty.recent_messages().last().map(str::to_owned).into_iter().collect();
        }
        let Said { status, creatures, notice, .. } = std::mem::take(&mut self.said);
        self.said = Said { status, creatures, notice, ..Said::default() };
        Vec::new()
    }

    fn tell_top_line(&mut self, tty: &Tty, world: Option<&World>, prompt: &Prompt) {
        let revision = Some(tty.message_revision());
        if std::mem::replace(&mut self.said.message_revision, revision) == revision {
            return;
        }
        let (asked, message) = (self.said.question.take(), tty.message());
        match (tty.top_line.state(), prompt) {
            (State::Asking, Prompt::Line { question, typed }) => {
                // The rest is only an offer of completion.
                let own = typed.get(..typed.len().saturating_sub(tty.top_line.cursor_inset())).unwrap_or(typed);
                self.echo(asked.filter(|(asked, _)| asked == question && self.is_mid_line), question, own);
            }
            (State::Asking, _) => self.echo(None, message.trim_end(), ""),
            (State::Read, _) if asked.is_some_and(|(asked, _)| message.starts_with(&asked)) => self.end_line(),
            (State::Read | State::Unread, _) => self.say(message),
            (State::AtMore, _) => self.say(&format!("{message} {MORE}")),
            (State::Counting(count), _) => self.say(&format!("Count: {count}")),
            (State::Describing(pos), _) if let Some(world) = world => {
                let text = Some(world.describe_square(pos)).filter(|text| !text.is_empty());
                self.say(&format!(
                    "{}: {}",
                    text.as_deref().unwrap_or("rock or unexplored"),
                    whereabouts(world.hero_pos(), pos)
                ));
            }
            (State::Blank | State::Describing(_), _) => self.end_line(),
        }
    }

    /// Asks a question unless it is `open`, and keeps up with the answer as a line editor would.
    fn echo(&mut self, open: Option<(String, String)>, question: &str, typed: &str) {
        let before = open.map(|(_, typed)| typed).unwrap_or_else(|| {
            self.end_line();
            self.write(&format!("{question} "));
            String::new()
        });
        let kept = before.bytes().zip(typed.bytes()).take_while(|(a, b)| a == b).count();
        self.output.push_str(&"\x08 \x08".repeat(before.len() - kept));
        self.write(typed.get(kept..).unwrap_or_default());
        self.said.question = Some((question.to_owned(), typed.to_owned()));
    }

    fn tell_window(&mut self, prompt: Prompt) {
        let before = std::mem::take(&mut self.said.menu);
        match prompt {
            Prompt::Menu { picking, lines, page, pages } => {
                let is_same = before.iter().map(|line| &line.text).eq(lines.iter().map(|line| &line.text));
                if is_same && before != lines {
                    for (line, _) in lines.iter().zip(&before).filter(|(now, before)| now != before) {
                        self.say(&format!("{}: {}", if line.is_picked { "picked" } else { "not picked" }, line.text));
                    }
                } else {
                    lines.iter().for_each(|line| self.say(&menu_line(line)));
                    self.say(&menu_footer(picking, page, pages));
                }
                self.said.menu = lines;
            }
            Prompt::More { lines } if !lines.is_empty() => {
                lines.iter().for_each(|line| self.say(line));
                self.say(MORE);
            }
            _ => {}
        }
    }

    /// The turn and the score change too often to be told unasked.
    fn tell_status(&mut self, tty: &Tty, world: &World) {
        let mut now = status(tty, world);
        now.retain(|(field, _)| !matches!(field, Field::Time | Field::Score));
        let before = std::mem::replace(&mut self.said.status, now.clone());
        let has_ended = |&(field, text): &&(Field, String)| match field {
            Field::Hunger | Field::Encumbrance => now.iter().all(|(other, _)| other != field),
            Field::Condition => now.iter().all(|(_, other)| other != text),
            _ => false,
        };
        let ended = before.iter().filter(has_ended).map(|(field, text)| (*field, format!("no longer {text}")));
        let news: Vec<_> = now.iter().filter(|field| !before.contains(field)).cloned().chain(ended).collect();
        self.say(&joined(&news));
    }

    fn tell_new_creatures(&mut self, world: &World) {
        let mut before = std::mem::take(&mut self.said.creatures);
        for line in sightings(world, Sight::Creature) {
            let name = line.rsplit_once(':').map_or(&*line, |(name, _)| name).to_owned();
            match before.iter().position(|other| *other == name) {
                Some(place) => drop(before.swap_remove(place)),
                None => self.say(&format!("In view: {line}")),
            }
            self.said.creatures.push(name);
        }
    }

    fn say(&mut self, line: &str) {
        if !line.trim().is_empty() {
            self.end_line();
            self.write(line.trim());
            self.end_line();
        }
    }

    fn write(&mut self, text: &str) {
        self.output.extend(text.chars().map(|letter| if letter == '\n' { ' ' } else { printable(letter) }));
        self.is_mid_line = true;
    }

    fn end_line(&mut self) {
        if std::mem::take(&mut self.is_mid_line) {
            self.output.push_str("\r\n");
        }
    }
}

fn list(world: &World, sight: Sight, if_none: &str) -> Vec<String> {
    let lines: Vec<_> = sightings(world, sight).collect();
    if lines.is_empty() { vec![if_none.to_owned()] } else { lines }
}

/// The fields of the status, with a maximum or the experience joined to the figure that it belongs with.
fn status(tty: &Tty, world: &World) -> Vec<(Field, String)> {
    let mut fields: Vec<(Field, String)> = Vec::new();
    for (field, text) in status_fields(world, &StatusWatch::default().read(world), &tty.preferences).concat() {
        match (field, fields.last_mut()) {
            (Field::MaxHp | Field::MaxEnergy | Field::Experience, Some((_, figure))) => figure.push_str(&text),
            _ => fields.push((field, text.trim().to_owned())),
        }
    }
    fields
}

fn joined(fields: &[(Field, String)]) -> String {
    fields.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join(", ")
}

fn menu_line(line: &MenuLine) -> String {
    match line.key {
        Some(key) => format!("{key} - {}{}", line.text, if line.is_picked { ", picked" } else { "" }),
        None => line.text.clone(),
    }
}

fn menu_footer(picking: Picking, page: usize, pages: usize) -> String {
    let place = if pages > 1 { format!("Page {page} of {pages}") } else { "End of the list".to_owned() };
    let advice = match picking {
        Picking::Nothing => "Space goes on",
        Picking::One => "pick one",
        Picking::Many => "pick any, then Enter",
    };
    format!("{place}; {advice}.")
}
