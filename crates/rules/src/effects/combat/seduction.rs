//! An encounter with a succubus or an incubus, for good or ill.

use crate::prelude::*;

/// Charisma and Intelligence together are pitted against a roll below the first, and count for at most the second.
const STAMINA_ROLL: i32 = 35;
const MOST_APPEAL: i32 = 32;
const EXHAUSTION: Dice = Dice::new(1, 10).plus(5);
const LEAST_FEE: i32 = 500;
const DEMON_IS_WORN_OUT: Chance = Chance::one_in(25);

/// In the order in which they come off, with the reason given.
const GARMENTS: [(Slot, &str, &str); 7] = [
    (Slot::Cloak, "cloak", "it's in the way"),
    (Slot::Suit, "suit", "let's get a little closer"),
    (Slot::Boots, "boots", "let me rub your feet"),
    (Slot::Gloves, "gloves", "they're too clumsy"),
    (Slot::Shield, "shield", "it's in the way"),
    (Slot::Helm, "helmet", "let me run my fingers through your hair"),
    (Slot::Shirt, "shirt", "let me massage you"),
];

impl Game<'_> {
    /// Whether the one is of the other sex to the other, and can be seen by them.
    pub(crate) fn can_seduce(&self, suitor: Actor, other: Actor) -> bool {
        let is_hero_a_beast = [suitor, other].contains(&HERO) && !self.species(HERO).is(Trait::Humanoid);
        self[suitor].gender != self[other].gender
            && !is_hero_a_beast
            && !self.species(other).is(Trait::Neuter)
            && (!self.has(suitor, Property::Invisible) || self.has(other, Property::SeeInvisible))
    }

    /// Whether the hero's Charisma gives them a say.
    fn has_a_say(&mut self) -> bool {
        self.rng.below(20) < self.attribute(Attribute::Charisma)
    }

    pub(crate) fn seduce(&mut self, demon: Actor) {
        let name = self.the(demon);
        if !self.can_seduce(demon, HERO) || self.is_cancelled(demon) {
            return;
        } else if !self.is_charged(demon) {
            let who = if self[demon].gender == Gender::Female { "she" } else { "he" };
            return self.say(format!("{name} acts as though {who} has got a headache."));
        } else if self.is_unconscious() {
            return self.say(format!("{name} seems dismayed at your lack of response."));
        }
        self.interrupt();
        self.say(self.seen_or(format!("You feel very attracted to {name}."), "Someone caresses you...".to_owned()));
        self.admire_rings(demon);
        self.undress_for(demon);
        if !self.is_at_hand(demon) {
            return;
        }
        if self.equipped(HERO, Slot::Suit).or(self.equipped(HERO, Slot::Cloak)).is_some() {
            let praise = if self[HERO].gender == Gender::Female { "sweet lady" } else { "nice guy" };
            self.say(format!("\"You're such a {praise}; I wish...\""));
        } else {
            self.lie_with(demon);
        }
        if self.is_alive(demon) {
            self.vanish(demon);
        }
    }

    /// Taking a thing off can drop the hero through the floor.
    fn is_at_hand(&self, demon: Actor) -> bool {
        self.is_alive(demon) && self.is_within_reach(demon, HERO)
    }

    /// A succubus asks for each ring of adornment, and an incubus to see it worn.
    fn admire_rings(&mut self, demon: Actor) {
        let is_on_show = |&ring: &ItemId| self[ring].kind == ItemKind::RING_OF_ADORNMENT && !self.is_covered(ring);
        for ring in self.pack(HERO).filter(is_on_show).collect::<Vec<_>>() {
            let (name, jewel) = (self.the(demon), self.short_name(ring));
            let hand = [Slot::RightRing, Slot::LeftRing].into_iter().find(|&hand| self.equipped(HERO, hand).is_none());
            if self[demon].gender == Gender::Female {
                if !self.has_a_say() {
                    self.say(format!("{name} decides she'd like your {jewel}, and takes it."));
                } else if !self.confirm(format!("\"That {jewel} looks pretty.  May I have it?\"")) {
                    continue;
                }
                self.discover(ItemKind::RING_OF_ADORNMENT);
                self.give(demon, ring);
            } else if let Some(hand) = hand
                && !self[ring].is_worn()
                && self.equipped(HERO, Slot::Gloves).is_none()
            {
                let question = format!("\"That {jewel} looks pretty.  Would you wear it for me?\"");
                if !self.has_a_say() || self.confirm(question) {
                    self.discover(ItemKind::RING_OF_ADORNMENT);
                    self.say(format!("{name} puts the {jewel} on your finger."));
                    self.equip(HERO, hand, ring);
                }
            }
        }
    }

    fn undress_for(&mut self, demon: Actor) {
        let is_dressed = GARMENTS.iter().any(|&(slot, ..)| self.equipped(HERO, slot).is_some());
        let deed = if is_dressed {
            "murmurs in your ear, while helping you undress"
        } else {
            "murmurs sweet nothings into your ear"
        };
        self.say(format!("{} {deed}.", self.the(demon)));
        for (slot, garment, reason) in GARMENTS {
            let is_stuck = slot == Slot::Gloves && self.wielded(HERO).is_some_and(|held| self.is_welded(held));
            let is_free = |&armor: &ItemId| !self.is_covered(armor) && !is_stuck && self.is_at_hand(demon);
            let Some(armor) = self.equipped(HERO, slot).filter(is_free) else { continue };
            let endearment = self.rng.pick(&["lover", "lover", "dear", "sweetheart"]).unwrap_or_default();
            if !self.has_a_say() {
                self.say(format!("\"Take off your {garment}; {reason}.\""));
            } else if !self.confirm(format!("\"Shall I remove your {garment}, {endearment}?\"")) {
                continue;
            }
            self.tear_off(armor);
        }
    }

    fn lie_with(&mut self, demon: Actor) {
        let name = self.the(demon);
        if self.hero.alignment == Alignment::Chaotic {
            self.adjust_record(1);
        }
        self.say(format!("Time stands still while you and {name} lie in each other's arms..."));
        let appeal = self.attribute(Attribute::Charisma) + self.attribute(Attribute::Intelligence);
        if self.rng.below(STAMINA_ROLL) > appeal.min(MOST_APPEAL) {
            self.say(format!("{name} seems to have enjoyed it more than you..."));
            self.suffer_from_encounter();
        } else {
            let rest = self.rng.die(100);
            self.tire(demon, rest);
            self.say(format!("You seem to have enjoyed it more than {name}..."));
            self.profit_from_encounter();
        }
        if self.is_alive(demon) && !self[demon].is_tame() {
            self.demand_fee(demon);
        }
        if self.is_alive(demon) && self.rng.happens(DEMON_IS_WORN_OUT) {
            self[demon].status |= Status::Cancelled;
        }
    }

    fn suffer_from_encounter(&mut self) {
        match self.rng.below(5) {
            0 => {
                self.say("You feel drained of energy.");
                let most = if self.has(HERO, Property::HalfPhysicalDamage) { 5 } else { 10 };
                self.hero.max_energy = (self.hero.max_energy - self.rng.die(most)).max(0);
                self.hero.energy = 0;
            }
            1 => self.feel_change("You are down in the dumps.", Attribute::Constitution, -1),
            2 => self.feel_change("Your senses are dulled.", Attribute::Wisdom, -1),
            3 if self.has(HERO, Property::DrainResistance) => self.say("You have a curious feeling..."),
            3 => {
                self.say("You feel out of shape.");
                self.lose_level(Some(&Blame::killed_by("overexertion")));
            }
            _ => {
                self.say("You feel exhausted.");
                self.abuse(Attribute::Strength);
                let damage = self.rng.roll(EXHAUSTION);
                self.batter(HERO, damage, &Blame::killed_by("exhaustion"));
            }
        }
    }

    fn profit_from_encounter(&mut self) {
        match self.rng.below(5) {
            0 => {
                self.say("You feel raised to your full potential.");
                self.hero.max_energy += self.rng.die(5);
                self.hero.energy = self.hero.max_energy;
            }
            1 => self.feel_change("You feel good enough to do it again.", Attribute::Constitution, 1),
            2 => self.feel_change("You will always remember this...", Attribute::Wisdom, 1),
            3 => {
                self.say("That was a very educational experience.");
                self.gain_level();
            }
            _ => {
                self.say("You feel restored to health!");
                self.heal(HERO, self[HERO].max_hp);
                self.exercise(Attribute::Strength);
            }
        }
    }

    fn feel_change(&mut self, feeling: &str, attribute: Attribute, change: i32) {
        self.say(feeling);
        self.adjust_attribute_quietly(attribute, change);
        if change > 0 { self.exercise(attribute) } else { self.abuse(attribute) }
    }

    fn demand_fee(&mut self, demon: Actor) {
        let name = self.the(demon);
        if self.has_a_say() {
            let whom = if self[demon].gender == Gender::Female { "her" } else { "him" };
            return self.say(format!("{name} demands that you pay {whom}, but you refuse..."));
        } else if self.species(HERO).does(Harm::StealGold) {
            return self.say(format!("{name} tries to take your money, but fails..."));
        }
        let Some(purse) = self.find_held(Holder::Pack(HERO), ItemKind::GOLD_PIECE) else {
            return self.say("\"It's on the house!\"");
        };
        let wealth = self[purse].quantity.min(i16::MAX as u32) as i32;
        let fee = (self.rng.die(wealth + 10) + LEAST_FEE) / if self[demon].is_hostile() { 1 } else { 5 };
        let paid = self.take(purse, fee as u32);
        self.say(format!("{name} takes {} for services rendered!", counted(self[paid].quantity, "zorkmid")));
        self.give(demon, paid);
    }
}
