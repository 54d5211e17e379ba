//! A player who reads everything and answers nothing.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Transcript {
    pub(crate) lines: Vec<String>,
}

impl Player for Transcript {
    fn message(&mut self, _: &mut World, text: &str) {
        self.lines.push(text.to_owned());
    }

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

    fn page(&mut self, _: &mut World, page: &Page) {
        self.lines.extend(page.lines.iter().cloned().chain([String::new()]));
    }

    fn position(&mut self, _: &mut World, _: &PositionQuestion) -> Option<(Pos, super::Gaze)> {
        None
    }

    fn leave_map(&mut self, _: &mut World) {}
}
