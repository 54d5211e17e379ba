//! The player as someone who types keys.

use luckstone_rules::{Choice, Gaze, Heading, ItemQuestion, ItemReply, Menu, Page, Pick, Player, PositionQuestion};
use luckstone_world::{Bones, Haunting, Identity, Pos, World};

use crate::dialog::Dialog;
use crate::options::Options;
use crate::orders::Request;
use crate::state::Tty;

/// Where keys come from.
pub trait Keys {
    /// Shows the game, if one has begun, and waits for a key. A source that has run dry gives Escape for ever.
    fn next(&mut self, world: Option<&mut World>, tty: &Tty) -> u8;

    /// What earlier games have left on the current level.
    fn find_bones(&mut self, _world: &World) -> Haunting {
        Haunting::Nothing
    }

    fn leave_bones(&mut self, _bones: Bones) {}

    /// The player wants these lines in their file of options. The game never learns how that went, or it could not be
    /// replayed.
    fn keep_options(&mut self, _changes: Vec<String>) {}

    /// The player wants their shell for a while.
    fn suspend(&mut self) {}
}

pub struct Console<'a> {
    tty: &'a mut Tty,
    keys: &'a mut dyn Keys,
}

impl<'a> Console<'a> {
    pub fn new(tty: &'a mut Tty, keys: &'a mut dyn Keys) -> Self {
        Self { tty, keys }
    }

    /// Asks for whatever the options leave open about the hero; `None` if the player quits instead.
    pub fn choose_hero(&mut self, options: &mut Options, seed: u64) -> Option<Identity> {
        Dialog { tty: self.tty, keys: self.keys, world: None }.choose_hero(options, seed)
    }

    /// Reads the keys of one command, and sees to those that are the terminal's own.
    pub fn read_request(&mut self, world: &mut World) -> Request {
        self.dialog(world).read_request()
    }

    fn dialog<'b>(&'b mut self, world: &'b mut World) -> Dialog<'b> {
        Dialog { tty: self.tty, keys: self.keys, world: Some(world) }
    }
}

impl Player for Console<'_> {
    fn message(&mut self, world: &mut World, text: &str) {
        self.dialog(world).say(text);
    }

    fn pause(&mut self, world: &mut World) {
        self.dialog(world).pause();
    }

    fn choose(&mut self, world: &mut World, choice: &Choice) -> Option<char> {
        self.dialog(world).choose(choice)
    }

    fn heading(&mut self, world: &mut World, prompt: &str) -> Option<Heading> {
        self.dialog(world).heading(prompt)
    }

    fn item(&mut self, world: &mut World, question: &ItemQuestion) -> Option<ItemReply> {
        self.dialog(world).item(question)
    }

    fn line(&mut self, world: &mut World, prompt: &str) -> Option<String> {
        self.dialog(world).line(prompt)
    }

    fn menu(&mut self, world: &mut World, menu: &Menu) -> Option<Vec<Pick>> {
        self.dialog(world).menu(menu)
    }

    fn page(&mut self, world: &mut World, page: &Page) {
        self.dialog(world).page(page);
    }

    fn position(&mut self, world: &mut World, question: &PositionQuestion) -> Option<(Pos, Gaze)> {
        self.dialog(world).position(question)
    }

    fn leave_map(&mut self, world: &mut World) {
        self.dialog(world).pause();
        self.tty.post_notice(Vec::new());
    }

    fn find_bones(&mut self, world: &World) -> Haunting {
        self.keys.find_bones(world)
    }

    fn leave_bones(&mut self, bones: Bones) {
        self.keys.leave_bones(bones);
    }
}
