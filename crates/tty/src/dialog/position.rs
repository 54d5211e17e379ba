//! The cursor that picks a square of the map.

use luckstone_rules::{Gaze, Label, Menu, Page, Picking, PositionQuestion, Row};
use luckstone_world::{CursorFilter, Direction, Feature, Glyph, Pos, Rect, World};

use super::Dialog;
use super::targets::{Target, is_landmark};
use crate::keys::{ESCAPE, backs_out, direction_of, key_name, run_direction_of};
use crate::narration::whereabouts;
use crate::prompt::Asking;
use crate::screen::{FEATURES, symbol_here, symbol_of};
use crate::state::Host;
use crate::top_line::State;

const LEAP: i8 = 8;
/// Those that pick the square, and the usual jumps.
pub(crate) const CURSOR_KEYS: &[u8] = b".,;:@mMoOdD<>_{^";

impl Dialog<'_> {
    pub(crate) fn position(&mut self, question: &PositionQuestion) -> Option<(Pos, Gaze)> {
        if self.world.as_ref()?.settings.verbose && !question.is_terse {
            self.say("(For instructions type a '?')");
        }
        let mut pos = question.start;
        let picked = loop {
            self.tty.asking = Asking::Square { cursor: pos };
            match self.cursor_key() {
                ESCAPE => break None,
                b'.' => break Some((pos, Gaze::Plain)),
                b',' => break Some((pos, Gaze::Quick)),
                b';' => break Some((pos, Gaze::Last)),
                b':' => break Some((pos, Gaze::Thorough)),
                b'?' => self.explain_cursor(question.goal),
                key if backs_out(key) && key != b'\n' => {}
                key @ (b'#' | b'"' | b'!' | b'*') if self.tty.host == Host::Person => self.switch_cursor(key),
                b'$' if self.tty.host == Host::Person && question.valid.is_some() => {
                    self.tty.marked = question.valid.filter(|_| self.tty.marked.is_none()).map(|&it| Box::new(it));
                }
                key => match self.shortcut(key, pos, question).map_or_else(|| self.target_of(key, pos), Ok) {
                    Ok(target) => {
                        pos = target;
                        if self.world.as_ref()?.settings.cursor.describes {
                            self.tty.top_line.set_state(State::Describing(pos));
                        }
                    }
                    Err(complaint) => self.say(&complaint),
                },
            }
        };
        (self.tty.asking, self.tty.marked) = (Asking::Command, None);
        self.tty.top_line.clear();
        picked
    }

    /// Where a key takes the cursor, if it is one that visits a kind of square.
    fn shortcut(&mut self, key: u8, from: Pos, question: &PositionQuestion) -> Option<Pos> {
        let (world, preferences) = (self.world.as_deref()?, &self.tty.preferences);
        let is_offered = self.tty.host == Host::Person || CURSOR_KEYS.contains(&key);
        let is_direction = direction_of(key, preferences).or(run_direction_of(key, preferences)).is_some();
        let target = Target::of_key(key).filter(|_| is_offered && !is_direction)?;
        let stops = target.stops(world, question.valid);
        if !world.settings.cursor.uses_menus {
            return Some(cycle(&stops, from, key));
        }
        let entry = |&pos: &Pos| {
            let text = format!("{}: {}", world.describe_square(pos), whereabouts(world.hero_pos(), pos));
            Row::Entry { label: Label::Text(text.into()), key: None, group: None }
        };
        let title = Some(format!("Pick {}", target.noun()));
        let menu = Menu { title, picking: Picking::One, rows: stops.iter().map(entry).collect() };
        Some(self.menu(&menu).and_then(|picks| stops.get(picks.first()?.row).copied()).unwrap_or(from))
    }

    fn switch_cursor(&mut self, key: u8) {
        let Some(world) = self.world.as_deref_mut() else { return };
        let cursor = &mut world.settings.cursor;
        let flip = |switch: &mut bool, on, off| if std::mem::replace(switch, !*switch) { off } else { on };
        let news = match key {
            b'#' => flip(&mut cursor.describes, "Automatic description is on.", "Automatic description is off."),
            b'!' => flip(&mut cursor.uses_menus, "Using a menu for targets.", "Not using a menu for targets."),
            b'*' => {
                flip(&mut cursor.skips_alike, "Skipping over similar terrain.", "Not skipping over similar terrain.")
            }
            _ => {
                let (next, news) = match cursor.filter {
                    CursorFilter::None => (CursorFilter::InView, "Limiting targets to those in sight."),
                    CursorFilter::InView => (CursorFilter::InArea, "Limiting targets to those in the same area."),
                    CursorFilter::InArea => (CursorFilter::None, "Not limiting targets."),
                };
                cursor.filter = next;
                news
            }
        };
        self.say(news);
    }

    fn target_of(&self, key: u8, from: Pos) -> Result<Pos, String> {
        let (Some(world), preferences) = (self.world.as_deref(), &self.tty.preferences) else { return Ok(from) };
        if let Some(direction) = direction_of(key, preferences) {
            return Ok(slide(from, direction, 1));
        }
        let control_run = (key < b' ').then(|| direction_of(key | 0x60, preferences)).flatten();
        if let Some(direction) = run_direction_of(key, preferences).or(control_run) {
            return Ok(if world.settings.cursor.skips_alike {
                skim(world, from, direction)
            } else {
                slide(from, direction, LEAP)
            });
        }
        match key {
            b'@' => Ok(world.hero_pos()),
            _ if is_feature_symbol(world, key) => {
                next_feature(world, from, key).ok_or_else(|| format!("Can't find dungeon feature '{}'.", key_name(key)))
            }
            _ => Err(format!("Unknown direction: '{}' (use 'h', 'j', 'k', 'l' or '.').", key_name(key))),
        }
    }

    fn explain_cursor(&mut self, goal: &str) {
        let lines = [
            &format!("The direction keys take the cursor to {goal}."),
            "The keys for running take it eight squares at a time.",
            "A symbol such as < > _ { or ^ jumps to the next such feature.",
            "m, o and d visit monsters, objects and doors; capitals go back.",
            "@ returns to you.",
            "A full stop picks the square, and Escape gives up.",
            "When looking, : also opens the encyclopedia, and , or ; skips it.",
        ];
        let more = [
            "x visits the edges of the unexplored, a anything of interest,",
            "and z the squares that the command would accept, which $ marks.",
            "# switches descriptions, ! menus of squares, * the length of leaps,",
            "and \" whether only squares in view or in this room are visited.",
        ];
        let lines = lines.into_iter().chain(more.into_iter().filter(|_| self.tty.host == Host::Person));
        self.page(&Page { lines: lines.map(str::to_owned).collect(), full_screen: false });
        self.say(&format!("Move cursor to {goal}:"));
    }
}

fn is_feature_symbol(world: &World, key: u8) -> bool {
    symbol_here(world, Glyph::Terrain(Feature::StairsUp)).letter == key
        || FEATURES.iter().any(|(symbol, name)| symbol.letter == key && !name.is_empty())
}

/// As far as the edge of the map allows.
fn slide(from: Pos, direction: Direction, steps: i8) -> Pos {
    (0..steps).fold(from, |pos, _| if (pos + direction).on_map() { pos + direction } else { pos })
}

/// To the last square that looks like the first.
fn skim(world: &World, from: Pos, direction: Direction) -> Pos {
    let first = slide(from, direction, 1);
    let ahead = std::iter::successors(Some(first), |&pos| Some(pos + direction).filter(|next| next.on_map()));
    ahead.take_while(|&pos| world.shown(pos) == world.shown(first)).last().unwrap_or(first)
}

/// The next of the stops, or for a capital the one before.
fn cycle(stops: &[Pos], from: Pos, key: u8) -> Pos {
    let here = stops.iter().position(|&pos| pos == from).unwrap_or(0);
    let next = if key.is_ascii_uppercase() { here + stops.len().saturating_sub(1) } else { here + 1 };
    stops.get(next % stops.len().max(1)).copied().unwrap_or(from)
}

/// The next square in reading order that is known to have a feature with that symbol, even under something else.
fn next_feature(world: &World, from: Pos, letter: u8) -> Option<Pos> {
    // A feature answers to its usual symbol even where it is drawn with another.
    let has_letter = |glyph| {
        [symbol_of(world.content, glyph), symbol_here(world, glyph)].iter().any(|symbol| symbol.letter == letter)
    };
    let has_it = |&pos: &Pos| {
        let ground = world.level.explored().contains(pos).then(|| world.ground_glyph(pos));
        let covered = !matches!(world.shown(pos), Glyph::Terrain(_) | Glyph::Trap(_));
        let glyph = if covered { ground } else { Some(world.shown(pos)) };
        glyph.is_some_and(|glyph| is_landmark(glyph) && has_letter(glyph))
    };
    let (passed, ahead): (Vec<Pos>, Vec<Pos>) =
        Rect::MAP.squares().filter(has_it).partition(|pos| (pos.y, pos.x) <= (from.y, from.x));
    ahead.first().or(passed.first()).copied()
}
