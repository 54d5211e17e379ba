//! Carrying options to and from a game that is under way.

use luckstone_world::Settings;

use super::Options;
use super::table::{self, Form, Time};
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
