//! What the rules do for the player: assistance, and the options that bear on play.

mod corpses;
mod cursor;
mod items;
mod options;
mod safeguards;
mod trekking;

use luckstone_world::*;

use crate::scenario::Scenario;

impl Scenario {
    pub(crate) fn assisted(self) -> Self {
        self.with_options("autoexplore,goto,safeguards,item_actions,infobox,price_notes")
    }

    /// Those that bear on the rules, over the ones that the game has.
    fn with_options(mut self, list: &str) -> Self {
        let mut options = luckstone_tty::Options::default();
        options.settings = self.world().settings.clone();
        options.apply_list(list).unwrap();
        self.world_mut().settings = options.settings;
        self
    }

    /// Picks the first entry of the open menu that has this text.
    fn pick(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let line = screen.lines().find(|line| line.contains(text)).unwrap_or_else(|| panic!("no {text} in\n{screen}"));
        let key = line[..line.find(text).unwrap()].rsplit_once(" - ").unwrap().0.chars().last().unwrap();
        self.type_keys(&key.to_string())
    }
}
