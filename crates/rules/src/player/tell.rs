//! Messages, which know what the hero perceives. Once the game is over nothing more is said.

use crate::prelude::*;

impl Game<'_> {
    /// Shows a sentence, giving it its capital.
    pub(crate) fn say(&mut self, text: impl AsRef<str>) {
        match text.as_ref() {
            text if text.starts_with(|first: char| first.is_ascii_lowercase()) => self.say_as_is(&capitalized(text)),
            text => self.say_as_is(text),
        }
    }

    /// For what happens all the time on a trek, where it would only fill the line and wait at `--More--`.
    pub(crate) fn say_unless_trekking(&mut self, text: impl AsRef<str>) {
        if !matches!(self.hero.activity, Some(Activity::Trekking(_))) {
            self.say(text);
        }
    }

    /// Unless it is what was said last.
    pub(crate) fn say_once(&mut self, text: impl Into<String>) {
        let text = text.into();
        if self.hero.refrain.as_ref() != Some(&text) {
            self.say(&text);
            self.hero.refrain = Some(text);
        }
    }

    /// For a line that must keep its lower case, such as "a - a dagger."
    pub(crate) fn say_as_is(&mut self, text: &str) {
        if !self.is_over() {
            self.world.refresh_view();
            self.hero.refrain = None;
            self.player.message(self.world, text);
        }
    }

    /// Says why not, and ends the command with no time spent.
    pub(crate) fn refuse<T>(&mut self, reason: impl AsRef<str>) -> Result<T, Cancelled> {
        self.say(reason);
        Err(Cancelled)
    }

    /// Says something about the hero, or about a monster that the hero can see; returns whether it did.
    pub(crate) fn report(&mut self, actor: Actor, sentence: impl FnOnce(Noun) -> String) -> bool {
        let witnessed = actor == HERO || self.can_see(actor);
        if witnessed {
            self.say(sentence(self.the(actor)));
        }
        witnessed
    }

    /// "You hear " and the sound, unless the hero is deaf; returns whether it was heard.
    pub(crate) fn hear(&mut self, sound: impl AsRef<str>) -> bool {
        let heard = !self.has(HERO, Property::Deaf);
        if heard && self.settings.acoustics {
            let lead = if self.is_unconscious() { "You dream that you hear" } else { "You hear" };
            self.say(format!("{lead} {}", sound.as_ref()));
        }
        heard
    }

    /// The first, unless the hero is hallucinating.
    pub(crate) fn sober_or<T>(&self, sober: T, hallucinating: T) -> T {
        if self.has(HERO, Property::Hallucinating) { hallucinating } else { sober }
    }

    /// The first, unless the hero is blind.
    pub(crate) fn seen_or<T>(&self, seen: T, blind: T) -> T {
        if self.is_blind(HERO) { blind } else { seen }
    }

    pub(crate) fn is_unconscious(&self) -> bool {
        self.hero.helpless.is_some_and(|helpless| helpless.cause.is_unconscious())
    }

    /// Waits until the messages so far have been read.
    pub(crate) fn pause(&mut self) {
        if !self.is_over() {
            self.world.refresh_view();
            self.player.pause(self.world);
        }
    }

    /// Shows text beside the map if it fits. Unlike a message, this works after the end.
    pub(crate) fn show_lines(&mut self, lines: Vec<String>) {
        self.show_page(Page { lines, full_screen: false });
    }

    pub(crate) fn show_page(&mut self, page: Page) {
        self.world.refresh_view();
        self.player.page(self.world, &page);
    }

    /// "a - a dagger."
    pub(crate) fn announce_item(&mut self, item: ItemId) {
        self.say_as_is(&(self.lettered_name(item) + "."));
    }
}
