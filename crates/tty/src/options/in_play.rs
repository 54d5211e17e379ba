//! Carrying options to and from a game that is under way.

use std::sync::Arc;

use luckstone_world::Settings;

use super::Options;
use super::table::{self, Form, Time};
use crate::looks::Looks;
use crate::state::Tty;

impl Options {
    /// Those that a game has now.
    pub(crate) fn in_play(settings: &Settings, tty: &Tty) -> Self {
        Self {
            settings: settings.clone(),
            preferences: tty.preferences,
            controls: tty.controls.clone(),
            looks: tty.looks.clone(),
            ..Self::default()
        }
    }

    /// Gives a terminal its share of the options.
    pub fn dress(&self, tty: &mut Tty) {
        tty.preferences = self.preferences;
        tty.controls = self.controls.clone();
        tty.looks = self.looks.clone();
        tty.top_line.set_depth(self.preferences.recalled_lines);
    }

    /// Gives a saved game all of these options that can change in play.
    pub fn resume(&self, settings: &mut Settings, tty: &mut Tty) {
        let (mut wanted, mut game) = (self.clone(), Self::in_play(settings, tty));
        for row in table::rows().filter(|row| row.time == Time::Any && row.form == Form::Single) {
            // A row takes whatever it shows.
            _ = row.set(&mut game, &row.show(&mut wanted));
        }
        *settings = Settings { pickup_exceptions: wanted.settings.pickup_exceptions, ..game.settings };
        self.dress(tty);
    }
}

impl Looks {
    /// The names of its options, each with a value.
    pub(crate) fn written(self: &Arc<Self>) -> Vec<(String, String)> {
        let options = &mut Options { looks: self.clone(), ..Options::default() };
        let values_of = |row: &table::Row| -> Vec<_> {
            row.show(options).lines().map(|value| (row.name.to_owned(), value.to_owned())).collect()
        };
        table::LOOKS.iter().filter(|row| row.time == Time::Any).flat_map(values_of).collect()
    }

    /// Undoes `written`, but for the mouse, which belongs to whoever is watching.
    pub(crate) fn read(written: &[(String, String)]) -> Arc<Self> {
        let mut options = Options::default();
        for (name, value) in written.iter().filter(|(name, _)| name != "mouse_support") {
            _ = table::LOOKS.iter().find(|row| row.name == name).map(|row| row.set(&mut options, value));
        }
        options.looks
    }
}
