//! The Amulet of Yendor on an altar, and its imitations.

use crate::prelude::*;

const TREASON: i32 = -99;

impl Game<'_> {
    /// On the altar underfoot, which is that god's. On a high altar the real one ends the game.
    pub(crate) fn offer_amulet(&mut self, amulet: ItemId, god: Alignment) {
        let is_real = self[amulet].kind == ItemKind::AMULET_OF_YENDOR;
        let is_known_fake = !is_real && self[amulet].known.contains(Known::Enchantment);
        if !self.is_marked(self.hero_pos(), Mark::HighAltar) && !is_known_fake {
            self.offer_too_early(god);
        } else if is_real {
            self.surrender_amulet(amulet, god);
        } else if is_known_fake {
            if !self.hear("a nearby thunderclap.") {
                self.say("Oh, no.");
            }
            self.change_luck(-3);
            self.adjust_record(-1);
            self.hero.piety.anger += 3;
            self.insult_god(god);
        } else {
            self.hear("a nearby thunderclap.");
            self.say(format!("You realize you have made a {}.", self.sober_or("mistake", "boo-boo")));
            self.learn(amulet, Known::Enchantment);
            self.discover(self[amulet].kind);
            self.change_luck(-1);
        }
    }

    fn offer_too_early(&mut self, god: Alignment) {
        if god == Alignment::Unaligned && self.is_here(LevelTrait::Hellish) {
            return self.offend(god);
        }
        let feeling = if god == self.hero.alignment { "an urge to return to the surface" } else { "ashamed" };
        self.say(format!("You feel {}.", self.sober_or(feeling, "homesick")));
    }

    fn surrender_amulet(&mut self, amulet: ItemId, god: Alignment) {
        self.unequip(amulet);
        self.destroy(amulet);
        self.say(format!("You offer the Amulet of Yendor to {}...", self.god_of(god)));
        match god {
            Alignment::Unaligned => self.meet_molochs_indifference(),
            _ if god == self.hero.alignment => self.ascend_to_heaven(),
            _ => self.leave_in_disgrace(god),
        }
    }

    fn ascend_to_heaven(&mut self) {
        self.adjust_record(10);
        self.say("An invisible choir sings, and you are bathed in radiance...");
        self.proclaim(self.hero.alignment, "Mortal, thou hast done well!");
        self.pause();
        self.go_on_to_say("In return for thy service, I grant thee the gift of Immortality!");
        self.say(format!("You ascend to the status of {}...", self.immortal_title()));
        self.end(Fate::Ascended, "ascended");
    }

    fn leave_in_disgrace(&mut self, god: Alignment) {
        let (patron, betrayed) = (self.god_of(god), self.own_god());
        self.adjust_record(TREASON);
        self.say(format!("{patron} accepts your gift, and gains dominion over {betrayed}..."));
        self.say(format!("{betrayed} is enraged..."));
        self.say(format!("Fortunately, {patron} permits you to live..."));
        self.say("A cloud of orange smoke surrounds you...");
        self.end(Fate::Escaped, "escaped (in celestial disgrace)");
    }

    /// It takes two lives to be let go.
    fn meet_molochs_indifference(&mut self) {
        let moloch = self.god_of(Alignment::Unaligned);
        self.hero.piety.record = self.hero.piety.record.min(TREASON);
        self.say(format!("{moloch} shrugs and retains dominion over {},", self.own_god()));
        self.say_as_is("then mercilessly snuffs out your life.");
        self.slay(HERO, &Blame::killed_by(format!("{moloch}'s indifference")).already_told());
        self.say(format!("{moloch} snarls and tries again..."));
        self.perish_by_wrath(Alignment::Unaligned, "You disintegrate into a pile of dust!");
        self.say("A cloud of black smoke surrounds you...");
        self.end(Fate::Escaped, "escaped");
    }
}
