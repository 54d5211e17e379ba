//! What the rules tell the player and ask of them, as structured values that any front end can render.

mod ask;
mod item_prompt;
mod menu;
mod tell;
mod transcript;

use luckstone_world::{Direction, Pos, Region, World};

pub(crate) use item_prompt::{Chosen, ItemPrompt, Suits};
pub(crate) use menu::Offer;
pub use menu::{Label, Menu, Pick, Picking, Row, inventory_rows};
pub(crate) use transcript::Transcript;

/// Whoever plays. Any call may block until a key is typed; the world's view is up to date for each.
/// `None` is the player backing out.
pub trait Player {
    fn message(&mut self, world: &mut World, text: &str);

    /// Waits until the player has acknowledged the messages so far.
    fn pause(&mut self, world: &mut World);

    /// One of `choice.keys`.
    fn choose(&mut self, world: &mut World, choice: &Choice) -> Option<char>;

    fn heading(&mut self, world: &mut World, prompt: &str) -> Option<Heading>;

    /// Any key but those that back out: the rules judge it, and may ask again.
    fn item(&mut self, world: &mut World, question: &ItemQuestion) -> Option<ItemReply>;

    fn line(&mut self, world: &mut World, prompt: &str) -> Option<String>;

    fn menu(&mut self, world: &mut World, menu: &Menu) -> Option<Vec<Pick>>;

    fn page(&mut self, world: &mut World, page: &Page);

    /// A square on the map.
    fn position(&mut self, world: &mut World, question: &PositionQuestion) -> Option<(Pos, Gaze)>;

    /// The game is over and the map is put away. Only pages follow.
    fn leave_map(&mut self, world: &mut World);

    /// What earlier games have left on the current level, which is about to be made.
    fn find_bones(&mut self, _world: &World) -> luckstone_world::Haunting {
        luckstone_world::Haunting::Nothing
    }

    fn leave_bones(&mut self, _bones: luckstone_world::Bones) {}
}

/// A question that one key answers, shown as "Really quit? [yn] (n)".
#[derive(Clone, Copy, Debug)]
pub struct Choice<'a> {
    pub prompt: &'a str,
    pub keys: &'a str,
    /// What Space and Enter answer; without one they back out.
    pub default: Option<char>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Compass(Direction),
    Up,
    Down,
    Oneself,
}

/// Shown as "What do you want to wield? [- ab or ?*]".
#[derive(Clone, Copy, Debug)]
pub struct ItemQuestion<'a> {
    pub verb: &'a str,
    /// The letters of the items that suit, in order.
    pub letters: &'a [char],
    /// Whether `-`, for no item, is an answer.
    pub allows_nothing: bool,
    /// Whether digits may come before the letter.
    pub allows_count: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ItemReply {
    pub key: char,
    pub count: Option<u32>,
}

/// Text to read and dismiss.
#[derive(Clone, Debug)]
pub struct Page {
    pub lines: Vec<String>,
    /// Whether it covers the map even when it would fit beside it.
    pub full_screen: bool,
}

/// How a square was picked, which matters only when asking what is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gaze {
    /// The encyclopedia is offered.
    Plain,
    /// It is not.
    Quick,
    /// Nor is another square asked for.
    Last,
    /// It is opened unasked.
    Thorough,
}

/// Asked after a message that says what the square is for.
#[derive(Clone, Copy, Debug)]
pub struct PositionQuestion<'a> {
    /// Finishes "Move cursor to": "the desired destination".
    pub goal: &'a str,
    pub start: Pos,
    /// Whether to leave out the pointer to the instructions.
    pub is_terse: bool,
    /// The squares that the command would accept, if it is particular.
    pub valid: Option<&'a Region>,
}
