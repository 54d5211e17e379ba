//! What the hero makes of the square underfoot.

use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pickup {
    /// Take what the autopickup options name, and mention the rest.
    Auto,
    /// Pass over items without a word, as in travel or a move with `m`.
    None,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Deliberate,
    InPassing,
    AfterPickingUp,
}

impl Game<'_> {
    /// What happens on arriving on a square.
    pub(crate) fn notice_floor(&mut self, pickup: Pickup) {
        let here = self.hero_pos();
        if self.is_unconscious() {
            return;
        } else if pickup == Pickup::None || !self.has_items_underfoot() || !self.can_reach_floor() {
            return self.read_engraving(here);
        }
        self.interrupt();
        let is_able = self.hero.helpless.is_none() && !self.species(HERO).is(Trait::CannotCarry);
        let look = if self.settings.autopickup && is_able && self.autopickup() {
            Look::AfterPickingUp
        } else {
            Look::InPassing
        };
        if self.has_items_underfoot() { self.look(look) } else { self.read_engraving(here) }
    }

    /// Tells all that there is to see or feel underfoot.
    pub(crate) fn look_here(&mut self) {
        let Some(engulfer) = self.engulfer() else { return self.look(Look::Deliberate) };
        let (innards, see) = (self.innards_of(engulfer), self.seen_or("see", "feel"));
        self.say(format!("You {} what is lying in {innards}.", self.seen_or("look around to see", "try to feel")));
        let contents: Vec<_> = self.pack(engulfer).map(|item| self.full_name(item)).collect();
        if contents.is_empty() {
            return self.say(format!("You {see} no objects here."));
        }
        self.show_lines([format!("Contents of {innards}:")].into_iter().chain(contents).collect());
    }

    pub(crate) fn has_items_underfoot(&self) -> bool {
        self.pile(self.hero_pos()).next().is_some() && !self.covers_items(self.hero_pos())
    }

    /// Returns whether anything was wanted.
    fn autopickup(&mut self) -> bool {
        let is_wanted = |&item: &ItemId| {
            let by_class = self.settings.pickup_classes.contains(self.def(item).class);
            let is_asked_for = self.pickup_exception(item).unwrap_or(by_class)
                || self.settings.pickup_thrown && self[item].is(ItemState::Thrown);
            is_asked_for && self.vendor_of(item).is_none()
        };
        let wanted: Vec<_> = self.pile(self.hero_pos()).filter(is_wanted).collect();
        _ = wanted.iter().try_for_each(|&item| self.pick_up(item, None));
        !wanted.is_empty()
    }

    /// What the last exception that matches the item's name says, if any does.
    fn pickup_exception(&self, item: ItemId) -> Option<bool> {
        let exceptions = &self.settings.pickup_exceptions;
        let name = (!exceptions.is_empty()).then(|| self.full_name_of_some(item, 1))?;
        exceptions.iter().rfind(|exception| exception.pattern.is_match(&name)).map(|exception| exception.is_wanted)
    }

    fn look(&mut self, look: Look) {
        let here = self.hero_pos();
        let count = if self.has_items_underfoot() { self.pile(here).count() } else { 0 };
        let is_heap = look != Look::Deliberate && (1..=count).contains(&self.settings.pile_limit.into());
        if let Some(trap) = self.trap_at(here).filter(|trap| trap.seen && !is_heap) {
            self.say(format!("There is {} here.", an(trap.kind.name())));
        }
        if self.is_blind(HERO) && !self.grope() {
            return;
        }
        // Groping has already named the ice.
        let is_news = |name: &_| !self.is_blind(HERO) || *name != self.surface_name(here);
        let feature = self.feature_name(here).filter(is_news).map(|name| format!("There is {} here.", an(&name)));
        if count > 1 && !is_heap {
            self.list_pile(feature, look);
            return self.read_engraving(here);
        }
        if let Some(feature) = &feature {
            self.say(feature);
        }
        self.read_engraving(here);
        let top = self.pile(here).next().filter(|_| count > 0);
        match top {
            Some(_) if is_heap => self.say(heap_of(count, look)),
            Some(item) => {
                self.behold(item);
                self.say(format!("You {} here {}.", self.seen_or("see", "feel"), self.priced_name(item)));
            }
            None if self.is_blind(HERO) => self.say("You feel no objects here."),
            None if feature.is_none() => self.say("You see no objects here."),
            None => {}
        }
        self.feel_pile();
    }

    /// Returns whether the floor is within reach.
    fn grope(&mut self) -> bool {
        let reaches = self.can_reach_floor();
        let here = self.hero_pos();
        let place = match self.terrain(here) {
            Terrain::Altar(_) => "here".to_owned(),
            terrain if terrain.is_air() => "floating here".to_owned(),
            _ if reaches => format!("lying here on the {}", self.surface_name(here)),
            _ => "lying beneath you".to_owned(),
        };
        self.say(format!("You try to feel what is {place}."));
        if !reaches {
            self.say("But you can't reach it!");
        }
        reaches
    }

    fn list_pile(&mut self, feature: Option<String>, look: Look) {
        let mut lines: Vec<_> = feature.into_iter().flat_map(|feature| [feature, String::new()]).collect();
        let things = if look == Look::AfterPickingUp { "Other things" } else { "Things" };
        lines.push(format!("{things} that {} here:", self.seen_or("are", "you feel")));
        for item in self.pile(self.hero_pos()).collect::<Vec<_>>() {
            self.behold(item);
            if self.is_blind(HERO) && self.is_fatal_to_touch(item) {
                lines.push(format!("{}...", self.full_name(item)));
                break;
            }
            lines.push(self.priced_name(item));
        }
        if !self.is_over() {
            self.show_lines(lines);
        }
        self.feel_pile();
    }

    /// A blind hero who goes through a pile touches all of it. Returns whether that met with a cockatrice.
    pub(crate) fn feel_pile(&mut self) -> bool {
        let fatal = self.pile(self.hero_pos()).find(|&item| self.is_blind(HERO) && self.is_fatal_to_touch(item));
        fatal.inspect(|&corpse| self.touch_fatally(corpse)).is_some()
    }
}

fn heap_of(count: usize, look: Look) -> String {
    let (one, more) = if look == Look::AfterPickingUp { ("another", " more") } else { ("an", "") };
    let amount = match count {
        ..=1 => return format!("There is {one} object here."),
        2..5 => "a few",
        5..10 => "several",
        _ => "many",
    };
    format!("There are {amount}{more} objects here.")
}
