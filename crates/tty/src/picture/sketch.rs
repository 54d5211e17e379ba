//! The screen in its parts, for a front end that lays them out by itself.

use std::sync::Arc;

use luckstone_rules::{Row, inventory_rows};
use luckstone_world::{Feature, Glyph, HEIGHT, HERO, Pos, Rect, Region, Turn, WIDTH, World};
use serde::Serialize;

use super::canvas::Cell;
use super::map::{self, Alphabet};
use super::printable;
use super::status::StatusRows;
use super::windows::{KEY_WIDTH, LineStyles};
use crate::looks::{Looks, Palette, Style};
use crate::narration::{Sight, sight_of};
use crate::options::Preferences;
use crate::prompt::Prompt;
use crate::screen::{Field, Status, StatusWatch};
use crate::state::Tty;
use crate::top_line::State;
use crate::window::{Mark, Window};

const HISTORY_LINES: usize = 12;
/// In the order of `WallShape`.
const WALLS: [char; 11] = ['│', '─', '┌', '┐', '└', '┘', '┼', '┴', '┬', '┤', '├'];

/// A part that has not changed is shared with the sketch before, so `Arc::ptr_eq` tells what has.
#[derive(Clone, Default)]
pub struct Sketch {
    pub map: [Arc<[Stretch]>; HEIGHT as usize],
    pub message: TopMessage,
    /// Oldest first.
    pub history: Arc<[String]>,
    /// There are none while the map is put away.
    pub vitals: Option<Vitals>,
    /// The fields of the status lines, but for the turn.
    pub figures: Arc<[Figure]>,
    pub inventory: Arc<[Line]>,
    pub prompt: Prompt,
    pub menu: Vec<Line>,
    /// Stands in place of the map.
    pub notice: Vec<String>,
    pub card: Vec<String>,
    pub is_color_blind: bool,
}

/// Squares in a row that look alike.
#[derive(PartialEq, Eq, Serialize)]
pub struct Stretch {
    x: i8,
    letters: String,
    style: Style,
    kind: Kind,
    /// What looking at one would tell.
    name: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Hero,
    Creature,
    Item,
    Landmark,
    Wall,
    Floor,
    Passage,
    Terrain,
}

#[derive(Clone, Default, PartialEq, Eq, Serialize)]
pub struct TopMessage {
    text: String,
    /// Tells a message from the same one said again.
    revision: u64,
}

#[derive(Clone, PartialEq, Serialize)]
pub struct Vitals {
    hero: Pos,
    pub turn: Turn,
    /// There is none unless the turn is shown.
    turn_style: Option<Style>,
    /// Each with its maximum.
    hp: [i32; 2],
    energy: [i32; 2],
}

#[derive(Clone, PartialEq, Serialize)]
pub struct Figure {
    field: Field,
    text: String,
    style: Style,
}

/// Of a menu or of the inventory.
#[derive(Clone, PartialEq, Eq, Serialize)]
pub struct Line {
    key: Option<char>,
    text: String,
    style: Style,
    is_heading: bool,
    is_picked: bool,
    has_focus: bool,
}

/// Makes one sketch after another of the same game. No one else may take what its world has redrawn.
#[derive(Default)]
pub struct Sketcher {
    last: Arc<Sketch>,
    /// What the alphabet and the styles were worked out from.
    looks: Arc<Looks>,
    alphabet: Alphabet,
    line_styles: LineStyles,
    status: StatusRows,
    /// The last map is right but for the squares that the world has redrawn since.
    has_map: bool,
    watch: StatusWatch,
    /// What the figures were made from, and the inventory.
    figured: Option<(Status, Preferences)>,
    pack: Option<(u64, bool)>,
}

impl Sketcher {
    /// `focus` is the menu row that the arrow keys are on.
    pub fn sketch(&mut self, tty: &Tty, mut world: Option<&mut World>, focus: Option<usize>) -> Arc<Sketch> {
        let (redrawn, world) = (world.as_mut().and_then(|world| world.take_redrawn()), world.as_deref());
        if !Arc::ptr_eq(&self.looks, &tty.looks) {
            *self = Self { looks: tty.looks.clone(), alphabet: Alphabet::of(&tty.looks), ..Self::default() };
        }
        let mut sketch = Sketch {
            message: TopMessage { text: top_line(tty, world), revision: tty.message_revision() },
            history: self.history(tty),
            prompt: tty.prompt(world),
            menu: self.menu(tty, world, focus),
            notice: tty.notice.clone().unwrap_or_default(),
            card: tty.card.as_ref().map(|card| card.lines.clone()).unwrap_or_default(),
            is_color_blind: tty.looks.palette == Palette::ColorBlind,
            ..Sketch::default()
        };
        match world.filter(|_| tty.shows_map()) {
            Some(world) => {
                let follows = map::follows_redrawing(tty);
                let is_current = std::mem::replace(&mut self.has_map, follows) && follows;
                let stale = if is_current { redrawn.unwrap_or_default() } else { Rect::MAP.into() };
                (sketch.map, sketch.inventory) = (self.map(tty, world, &stale), self.inventory(world));
                let status = self.watch.read(world);
                if tty.looks.shows_status {
                    sketch.figures = self.figures(&status, tty, world);
                }
                let shows_turn = tty.looks.shows_status && tty.preferences.show_time;
                sketch.vitals = Some(Vitals {
                    hero: world.hero_pos(),
                    turn: status.turn,
                    turn_style: shows_turn.then(|| self.status.style_of(Field::Time, "", &status, tty, world)),
                    hp: [status.hp, status.max_hp],
                    energy: [status.energy, status.max_energy],
                });
            }
            None => (self.has_map, self.figured, self.pack) = Default::default(),
        }
        self.last = Arc::new(sketch);
        self.last.clone()
    }

    fn map(&self, tty: &Tty, world: &World, stale: &Region) -> [Arc<[Stretch]>; HEIGHT as usize] {
        let rows = stale.iter().fold(0, |rows, pos| rows | 1 << pos.y);
        std::array::from_fn(|y| {
            if rows >> y & 1 == 0 {
                return self.last.map[y].clone();
            }
            let square = |pos| (map::cell_at(pos, tty, world, &self.alphabet, true), world.shown(pos));
            let squares: [_; WIDTH as usize - 1] = std::array::from_fn(|x| square(Pos::new(x as i8 + 1, y as i8)));
            shared_with(&self.last.map[y], stretches(&squares, y as i8, world))
        })
    }

    /// Highlights come and go with time.
    fn figures(&mut self, status: &Status, tty: &Tty, world: &World) -> Arc<[Figure]> {
        let causes = Some((Status { turn: 0, ..*status }, tty.preferences));
        if std::mem::replace(&mut self.figured, causes) == causes && tty.looks.highlight_turns == 0 {
            return self.last.figures.clone();
        }
        let fields =
            self.status.fields(status, tty, world).into_iter().flatten().filter(|(field, _)| *field != Field::Time);
        let figure = |(field, text): (Field, String)| {
            let style = self.status.style_of(field, &text, status, tty, world);
            Figure { field, text: text.trim().to_owned(), style }
        };
        shared_with(&self.last.figures, fields.map(figure).collect())
    }

    fn inventory(&mut self, world: &World) -> Arc<[Line]> {
        let pack = Some((world.item_revision(), world.hero.two_weapons));
        if std::mem::replace(&mut self.pack, pack) == pack
            && !world.pack(HERO).any(|item| world.has_unsettled_name(item))
        {
            return self.last.inventory.clone();
        }
        let lines = inventory_rows(world).iter().map(|row| self.line(row, Some(world))).collect();
        shared_with(&self.last.inventory, lines)
    }

    fn menu(&mut self, tty: &Tty, world: Option<&World>, focus: Option<usize>) -> Vec<Line> {
        let Some(Window::Menu { rows, .. }) = &tty.window else { return Vec::new() };
        let line = |(number, (row, mark)): (usize, &(Row, Mark))| Line {
            is_picked: *mark != Mark::Unpicked,
            has_focus: focus == Some(number),
            ..self.line(row, world)
        };
        rows.iter().enumerate().map(line).collect()
    }

    fn line(&mut self, row: &Row, world: Option<&World>) -> Line {
        let (text, style) = self.line_styles.line(row, world, &self.looks);
        let (key, start) = if let Row::Entry { key, .. } = row { (*key, KEY_WIDTH) } else { (None, 0) };
        let (text, is_heading) = (text.chars().skip(start).map(printable).collect(), matches!(row, Row::Heading(_)));
        Line { key, text, style, is_heading, is_picked: false, has_focus: false }
    }

    fn history(&self, tty: &Tty) -> Arc<[String]> {
        if self.last.message.revision == tty.message_revision() && !self.last.history.is_empty() {
            return self.last.history.clone();
        }
        let mut lines = Vec::with_capacity(64);
        lines.extend(tty.recent_messages());
        lines.pop_if(|_| tty.top_line.state() == State::Asking);
        let latest = &lines[lines.len().saturating_sub(HISTORY_LINES)..];
        if *latest == *self.last.history {
            return self.last.history.clone();
        }
        latest.iter().map(|&line| line.to_owned()).collect()
    }
}

fn shared_with<T: PartialEq>(before: &Arc<[T]>, now: Vec<T>) -> Arc<[T]> {
    if **before == *now { before.clone() } else { now.into() }
}

fn top_line(tty: &Tty, world: Option<&World>) -> String {
    match (tty.top_line.state(), world) {
        (State::Counting(count), _) => format!("Count: {count}"),
        (State::Describing(pos), Some(world)) => world.describe_under_cursor(pos),
        _ => tty.message().replace('\n', " "),
    }
}

fn stretches(squares: &[(Cell, Glyph)], y: i8, world: &World) -> Vec<Stretch> {
    let (mut stretches, mut x) = (Vec::with_capacity(16), 1);
    let are_alike = |a: &(Cell, Glyph), b: &(Cell, Glyph)| a == b && sight_of(a.1).is_none();
    for alike in squares.chunk_by(are_alike) {
        let ((Cell { letter, style }, glyph), pos) = (alike[0], Pos::new(x, y));
        x += alike.len() as i8;
        let (kind, letter) = match (glyph, sight_of(glyph)) {
            _ if pos == world.hero_pos() => (Kind::Hero, letter),
            _ if letter == ' ' && matches!(glyph, Glyph::Terrain(_)) => continue,
            (_, Some(Sight::Creature)) => (Kind::Creature, letter),
            (_, Some(Sight::Item)) => (Kind::Item, letter),
            (_, Some(Sight::Landmark)) => (Kind::Landmark, letter),
            (Glyph::Terrain(Feature::Wall(shape)), _) => (Kind::Wall, WALLS[shape as usize]),
            (Glyph::Terrain(Feature::Floor | Feature::DarkFloor), _) => (Kind::Floor, letter),
            (Glyph::Terrain(Feature::Corridor | Feature::LitCorridor), _) => (Kind::Passage, letter),
            _ => (Kind::Terrain, letter),
        };
        let letters = std::iter::repeat_n(letter, alike.len()).collect();
        stretches.push(Stretch { x: pos.x, letters, style, kind, name: world.describe_square(pos) });
    }
    stretches
}
