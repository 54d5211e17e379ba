//! Parting with items, and parting stacks.

use crate::prelude::*;

const LIGHT_ENOUGH_TO_PLOP: i32 = 9;

impl Game<'_> {
    /// Refuses if an item is worn, welded or clinging.
    pub(crate) fn require_able_to_let_go(&mut self, item: ItemId, verb: &str) -> Result<(), Cancelled> {
        if self[item].is_worn() {
            return self.refuse(format!("You cannot {verb} something you are wearing."));
        }
        if self.leashed_by(item).is_some() {
            return self.refuse("The leash is tied around your hand.");
        }
        if self.clings(item) {
            self.learn(item, Known::Sanctity);
            let stones = if self[item].quantity == 1 { "stone" } else { "stones" };
            return self.refuse(format!("For some reason, you cannot {verb} the {stones}!"));
        }
        if self.wielded(HERO) == Some(item) { self.require_unwelded() } else { Ok(()) }
    }

    /// Lets an item fall at the hero's feet, where an altar shows whether it is blessed or cursed.
    pub(crate) fn set_down(&mut self, item: ItemId) {
        self.lower(item, false);
    }

    /// The same for what is dropped or tipped out, which may break if the floor is out of reach.
    pub(crate) fn let_fall(&mut self, item: ItemId) {
        self.lower(item, !self.can_reach_floor());
    }

    fn lower(&mut self, item: ItemId, lands_hard: bool) {
        if let Some(engulfer) = self.engulfer() {
            return self.lose_to_engulfer(item, engulfer);
        }
        let here = self.hero_pos();
        let is_on_brink = self.is_on_brink();
        if matches!(self.terrain(here), Terrain::Altar(_)) && !self.is_blind(HERO) {
            self.test_on_altar(item);
        } else if self.terrain(here).is_water() && !self.can_reach_floor() {
            self.say(if self.weight(item) > LIGHT_ENOUGH_TO_PLOP { "Splash!" } else { "Plop!" });
        } else if !self.can_reach_floor() || is_on_brink {
            let (name, surface) = (self.full_name(item), self.surface_name(here));
            self.say(format!("{name} {} the {surface}.", self.the_item(item).verb("hit")));
        }
        if is_on_brink && self[item].kind != ItemKind::BOULDER {
            self.say(format!("{} into the pit.", self.the_item(item).does("tumble")));
        }
        // A loadstone that has been set down will not be so easily rid of again.
        if self[item].kind == ItemKind::LOADSTONE {
            self[item].sanctity = Sanctity::Cursed;
        }
        let item = self.take(item, u32::MAX);
        if lands_hard && !self.terrain(here).is_liquid() {
            self.come_to_rest(item, here, Some(HERO));
        } else if !self.falls_through(item, here) {
            self.place(item, here);
        }
    }

    /// At the edge of a known pit, and not down in it.
    pub(crate) fn is_on_brink(&self) -> bool {
        !self.is_in_pit(HERO) && self.trap_at(self.hero_pos()).is_some_and(|trap| trap.seen && trap.kind.is_pit())
    }

    fn test_on_altar(&mut self, item: ItemId) {
        let (name, noun) = (self.full_name(item), self.the_item(item));
        match self[item].sanctity {
            Sanctity::Uncursed => self.say(format!("{name} {} on the altar.", noun.verb("land"))),
            sanctity => {
                let flash = an(self.hue(if sanctity == Sanctity::Blessed { "amber" } else { "black" }));
                self.say(format!("There is {flash} flash as {name} {} the altar.", noun.verb("hit")));
            }
        }
        if self.def(item).class != ItemClass::Coin {
            self.hero.record.breaches[Conduct::Atheist] += 1;
            if self[item].sanctity == Sanctity::Uncursed || !self.has(HERO, Property::Hallucinating) {
                self.learn(item, Known::Sanctity);
            }
        }
    }

    /// Makes part of a stack a stack of its own, in the same place. With no letter to spare, it is filed under `#`.
    pub(crate) fn set_apart(&mut self, item: ItemId, count: u32) -> ItemId {
        let (part, holder) = (self.split(item, count), self[item].holder());
        if part == item {
            return item;
        }
        let letter = ('a'..='z').chain('A'..='Z').find(|&letter| self.lettered(letter).is_none());
        self[part].letter = Some(letter.unwrap_or('#'));
        self.link(part, holder);
        part
    }
}
