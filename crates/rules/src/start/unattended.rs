//! The player of a game that is still being set up.

use crate::prelude::*;

/// Hears nothing, and backs out of every question.
pub(super) struct Nobody;

impl Player for Nobody {
    fn message(&mut self, _: &mut World, _: &str) {}

    fn pause(&mut self, _: &mut World) {}

    fn choose(&mut self, _: &mut World, _: &Choice) -> Option<char> {
        None
    }

    fn heading(&mut self, _: &mut World, _: &str) -> Option<Heading> {
        None
    }

    fn item(&mut self, _: &mut World, _: &ItemQuestion) -> Option<ItemReply> {
        None
    }

    fn line(&mut self, _: &mut World, _: &str) -> Option<String> {
        None
    }

    fn menu(&mut self, _: &mut World, _: &Menu) -> Option<Vec<Pick>> {
        None
    }

    fn page(&mut self, _: &mut World, _: &Page) {}

    fn position(&mut self, _: &mut World, _: &PositionQuestion) -> Option<Pos> {
        None
    }

    fn leave_map(&mut self, _: &mut World) {}
}
