//! Learning what items are.

use crate::prelude::*;

impl Game<'_> {
    /// Learns everything about an item.
    pub(crate) fn identify(&mut self, item: ItemId) {
        self.discover(self[item].kind);
        self.discover_artifact(item);
        self[item].known = EnumSet::all();
    }

    /// Learns a kind of item by using it or seeing it used.
    pub(crate) fn discover(&mut self, kind: ItemKind) {
        if self.learn_kind(kind) {
            self.exercise(Attribute::Wisdom);
            self.revalue_gems(kind);
        }
    }

    /// Learns the kind of an item that has given itself away, if the hero has seen what it looks like.
    pub(crate) fn recognise(&mut self, item: ItemId) {
        if self.knowledge_of(item).contains(Known::Appearance) {
            self.discover(self[item].kind);
        }
    }

    /// Takes a close look at an item, if the hero can see.
    pub(crate) fn behold(&mut self, item: ItemId) {
        if !self.is_blind(HERO) {
            self.learn(item, Known::Appearance);
        }
    }

    pub(crate) fn learn(&mut self, item: ItemId, fact: Known) {
        if !self[item].known.contains(fact) {
            self[item].known |= fact;
        }
    }

    /// Lets the player put a name to a kind that has just done something, unless it has one.
    pub(crate) fn offer_to_call(&mut self, item: ItemId) {
        let kind = self[item].kind;
        if !self.knows_kind(kind) && self.called(kind).is_none() && self.knowledge_of(item).contains(Known::Appearance)
        {
            _ = self.ask_to_call(kind);
        }
    }

    /// "Call a pink potion:". A line of spaces takes the name away.
    pub(crate) fn ask_to_call(&mut self, kind: ItemKind) -> Result<(), Cancelled> {
        let name = self.ask_line(format!("Call {}:", an(&self.kind_name(kind))))?;
        self.call_kind(kind, &name);
        Ok(())
    }
}
