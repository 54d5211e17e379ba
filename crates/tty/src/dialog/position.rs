//! The cursor that picks a square of the map.

use luckstone_rules::{Gaze, Page, PositionQuestion};
use luckstone_world::{Direction, Feature, Glyph, Pos, Rect, World};

use super::Dialog;
use crate::keys::{ESCAPE, backs_out, direction_of, key_name, run_direction_of};
use crate::prompt::Asking;
use crate::screen::{FEATURES, symbol_here, symbol_of};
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
            match self.key() {
                ESCAPE => break None,
                b'.' => break Some((pos, Gaze::Plain)),
                b',' => break Some((pos, Gaze::Quick)),
                b';' => break Some((pos, Gaze::Last)),
                b':' => break Some((pos, Gaze::Thorough)),
                b'?' => self.explain_cursor(question.goal),
                key if backs_out(key) && key != b'\n' => {}
                key => match self.target_of(key, pos) {
                    Ok(target) => {
                        pos = target;
                        self.tty.top_line.set_state(State::Describing(pos));
                    }
                    Err(complaint) => self.say(&complaint),
                },
            }
        };
        self.tty.asking = Asking::Command;
        self.tty.top_line.clear();
        picked
    }

    fn target_of(&self, key: u8, from: Pos) -> Result<Pos, String> {
        let (Some(world), preferences) = (self.world.as_deref(), &self.tty.preferences) else { return Ok(from) };
        if let Some(direction) = direction_of(key, preferences) {
            return Ok(slide(from, direction, 1));
        }
        let control_run = (key < b' ').then(|| direction_of(key | 0x60, preferences)).flatten();
        if let Some(direction) = run_direction_of(key, preferences).or(control_run) {
            return Ok(slide(from, direction, LEAP));
        }
        match key {
            b'@' => Ok(world.hero_pos()),
            b'm' | b'M' => Ok(cycle(world, from, key, is_monster)),
            b'o' | b'O' => Ok(cycle(world, from, key, Glyph::is_item)),
            b'd' | b'D' => Ok(cycle(world, from, key, is_door)),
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
        self.page(&Page { lines: lines.map(str::to_owned).into(), full_screen: false });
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

fn is_monster(glyph: Glyph) -> bool {
    matches!(glyph, Glyph::Monster(_) | Glyph::Pet(_) | Glyph::Detected(_))
}

fn is_door(glyph: Glyph) -> bool {
    matches!(glyph, Glyph::Terrain(Feature::Doorway | Feature::OpenDoor { .. } | Feature::ClosedDoor { .. }))
}

/// The next such square outwards from the hero, or for a capital the one before.
fn cycle(world: &World, from: Pos, key: u8, is_wanted: fn(Glyph) -> bool) -> Pos {
    let hero = world.hero_pos();
    let mut stops: Vec<Pos> = Rect::MAP.squares().filter(|&pos| pos == hero || is_wanted(world.shown(pos))).collect();
    stops.sort_by_key(|pos| pos.distance(hero));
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

fn is_landmark(glyph: Glyph) -> bool {
    use Feature::*;
    !is_door(glyph) && !matches!(glyph, Glyph::Terrain(Blank | Wall(_) | Floor | DarkFloor | Corridor | LitCorridor))
}
