//! What the hero feels and learns on putting something on or taking it off.

use crate::prelude::*;

impl Game<'_> {
    /// Called once the item is on.
    pub(crate) fn notice_wearing(&mut self, item: ItemId) {
        if let Some(property) = self.def(item).confers
            && self.feel_gift(item, property)
        {
            self.recognise(item);
        }
        match self[item].kind {
            ItemKind::HELM_OF_OPPOSITE_ALIGNMENT => self.turn_coat(item),
            ItemKind::DUNCE_CAP => self.play_the_dunce(item),
            ItemKind::AMULET_OF_CHANGE if !self.has(HERO, Property::Unchanging) => {
                let before = self[HERO].gender;
                self.change_sex();
                self.say("The amulet disintegrates!");
                if self[HERO].gender == before {
                    self.offer_to_call(item)
                } else {
                    self.recognise(item)
                }
                self.destroy(item);
            }
            ItemKind::OILSKIN_CLOAK => self.say(format!("{} fits very tightly.", self.the_item(item))),
            ItemKind::MUMMY_WRAPPING if self.is_hidden_by_wrapping() => self.say(self.reappearance("You can", '!')),
            _ => self.read_off_status(item),
        }
    }

    /// Called once the item is off.
    pub(crate) fn notice_removal(&mut self, item: ItemId) {
        if let Some(property) = self.def(item).confers.filter(|&property| !self.has(HERO, property))
            && self.feel_loss(item, property)
        {
            self.recognise(item);
        }
        if self.def(item).blocks.contains(Property::Invisible)
            && self.has(HERO, Property::Invisible)
            && !self.is_blind(HERO)
        {
            self.say(if self.is_unseen_by_self() {
                "You can no longer see yourself."
            } else {
                "You can see through yourself."
            });
        }
        // The grease goes with the gloves.
        if self.def(item).worn_in() == Some(Slot::Gloves) {
            self.set_timeout(HERO, Property::SlipperyFingers, 0);
        }
        self.read_off_status(item);
        self.regain_alignment();
    }

    /// Undoes the work of a helm of opposite alignment that is no longer worn.
    pub(crate) fn regain_alignment(&mut self) {
        if !self.wears(HERO, ItemKind::HELM_OF_OPPOSITE_ALIGNMENT)
            && let Some(alignment) = self.hero.record.true_alignment.take()
        {
            self.say(self.sober_or("Your mind is back in sync with your body.", "Your mind is much of a muchness."));
            self.convert(alignment);
        }
    }

    /// Returns whether the gift was plain to see.
    fn feel_gift(&mut self, item: ItemId, property: Property) -> bool {
        let is_armor = self.def(item).armor.is_some();
        let sees_self = self.has(HERO, Property::SeeInvisible);
        let feeling = match property {
            Property::Protection => return is_armor,
            Property::Levitation if self.hero.is_grounded => return !self.terrain(self.hero_pos()).is_solid(),
            _ if self.has_apart_from(item, property) || !self.has(HERO, property) => return false,
            Property::Levitation => return true,
            Property::Stealth if self[item].slot() != Some(Slot::Boots) => "You move very quietly.",
            Property::Stealth if self.is_airborne(HERO) => "You float imperceptibly.",
            Property::Stealth => "You walk very quietly.",
            Property::VeryFast if self.has(HERO, Property::Fast) => "You feel yourself speed up a bit more.",
            Property::VeryFast => "You feel yourself speed up.",
            Property::Strangled => "It constricts your throat!",
            _ if self.is_blind(HERO) => return false,
            Property::Displacement if self.is_unseen_by_self() => return false,
            Property::Displacement => "You feel that monsters have difficulty pinpointing your location.",
            Property::Invisible if is_armor && sees_self => "Suddenly you can see through yourself.",
            Property::Invisible if is_armor => "Suddenly you cannot see yourself.",
            Property::Invisible if sees_self => "Gee!  All of a sudden, you can see right through yourself.",
            Property::Invisible => "Gee!  All of a sudden, you can't see yourself.",
            Property::SeeInvisible if self.has(HERO, Property::Invisible) => "Suddenly you are transparent, but there!",
            _ => return false,
        };
        self.say(feeling);
        true
    }

    /// Returns whether the loss was plain to see.
    fn feel_loss(&mut self, item: ItemId, property: Property) -> bool {
        let feeling = match property {
            Property::Levitation => return true,
            Property::Stealth => "You sure are noisy.",
            Property::VeryFast if self.has(HERO, Property::Fast) => "You feel yourself slow down a bit.",
            Property::VeryFast => "You feel yourself slow down.",
            Property::Strangled if self.species(HERO).is(Trait::Breathless) => {
                &self.embodied("Your {neck} is no longer constricted!")
            }
            Property::Strangled => "You can breathe more easily!",
            _ if self.is_blind(HERO) => return false,
            Property::Displacement if self.is_unseen_by_self() => return false,
            Property::Displacement => "You feel that monsters no longer have difficulty pinpointing your location.",
            Property::Invisible if self.wears(HERO, ItemKind::MUMMY_WRAPPING) => return false,
            Property::Invisible if self.def(item).armor.is_some() => &self.reappearance("Suddenly you can", '.'),
            Property::Invisible if self.has(HERO, Property::SeeInvisible) => "Your body seems to unfade completely.",
            Property::Invisible => "Your body seems to unfade...",
            Property::SeeInvisible if self.is_unseen_by_self() => "Suddenly you cannot see yourself.",
            _ => return false,
        };
        self.say(feeling);
        true
    }

    fn has_apart_from(&self, item: ItemId, property: Property) -> bool {
        let sources = &self[HERO].properties;
        (sources.intrinsic | sources.from_experience | sources.timed()).contains(property)
            || self.worn(HERO).any(|other| other != item && self.def(other).confers == Some(property))
    }

    fn is_unseen_by_self(&self) -> bool {
        self.has(HERO, Property::Invisible) && !self.has(HERO, Property::SeeInvisible) && !self.is_blind(HERO)
    }

    fn is_hidden_by_wrapping(&self) -> bool {
        let wrapping = self.equipped(HERO, Slot::Cloak);
        !self.is_blind(HERO) && wrapping.is_some_and(|wrapping| self.has_apart_from(wrapping, Property::Invisible))
    }

    fn reappearance(&self, lead: &str, stop: char) -> String {
        let sight = if self.has(HERO, Property::SeeInvisible) { "no longer see through" } else { "see" };
        format!("{lead} {sight} yourself{stop}")
    }

    fn read_off_status(&mut self, item: ItemId) {
        if self.shows_in_status(item) {
            self.recognise(item);
            if self.knows_kind(self[item].kind) {
                self.learn(item, Known::Enchantment);
            }
        }
    }

    /// Whether it changes a figure on the status line in a way that no other item does.
    fn shows_in_status(&self, item: ItemId) -> bool {
        match self[item].kind {
            ItemKind::GAUNTLETS_OF_POWER | ItemKind::CORNUTHAUM => true,
            ItemKind::GAUNTLETS_OF_DEXTERITY
            | ItemKind::HELM_OF_BRILLIANCE
            | ItemKind::RING_OF_ADORNMENT
            | ItemKind::RING_OF_GAIN_STRENGTH
            | ItemKind::RING_OF_GAIN_CONSTITUTION
            | ItemKind::RING_OF_PROTECTION => self[item].enchantment != 0 || self.knows_kind(self[item].kind),
            _ => false,
        }
    }

    fn turn_coat(&mut self, helm: ItemId) {
        let own = self.hero.alignment;
        let opposite = match own {
            Alignment::Lawful => Alignment::Chaotic,
            Alignment::Neutral if self.rng.one_in(2) => Alignment::Chaotic,
            Alignment::Neutral | Alignment::Chaotic | Alignment::Unaligned => Alignment::Lawful,
        };
        self.hero.record.true_alignment.get_or_insert(own);
        self.say(self.sober_or("Your mind oscillates briefly.", "Your mind oscillates wildly."));
        self.convert(opposite);
        self.curse_itself(helm);
        self.recognise(helm);
    }

    pub(crate) fn convert(&mut self, alignment: Alignment) {
        self.hero.alignment = alignment;
        self.hero.piety.record = 0;
        self.forfeit_protection();
        self.handle_artifacts_afresh();
    }

    fn play_the_dunce(&mut self, cap: ItemId) {
        self.curse_itself(cap);
        let is_duller = self.attribute(Attribute::Intelligence) <= self.hero.attributes.base[Attribute::Intelligence];
        let feeling = if is_duller { "You feel like sitting in a corner." } else { "You feel giddy." };
        self.say(self.sober_or(feeling, "My brain hurts!"));
    }

    fn curse_itself(&mut self, item: ItemId) {
        if !self[item].is_cursed() {
            let glows = format!("glows {}", self.hue("black"));
            self.say(format!("{} {} for a moment.", self.the_item(item), self.seen_or(glows.as_str(), "vibrates")));
            self[item].sanctity = Sanctity::Cursed;
        }
    }

    /// A borrowed body that has only one sex, or none, stays as it is.
    pub(crate) fn change_sex(&mut self) {
        let is_fixed = !self.species(HERO).traits.is_disjoint(Trait::Male | Trait::Female | Trait::Neuter);
        if let Some(form) = &mut self.hero.form {
            form.own_gender = form.own_gender.opposite();
            if is_fixed {
                return self.say("You don't feel like yourself.");
            }
        }
        self[HERO].gender = self[HERO].gender.opposite();
        if !self.is_polymorphed() {
            self.set_species(HERO, self.own_species());
        }
        let word = if self[HERO].gender == Gender::Female { "feminine" } else { "masculine" };
        self.say(format!("You are suddenly very {word}!"));
    }

    /// Whichever grease would get on.
    pub(crate) fn fingers_or_gloves(&self) -> &'static str {
        self.equipped(HERO, Slot::Gloves).map_or("fingers", |gloves| armor_noun(self, gloves))
    }
}

/// The plain word for a piece of armour.
pub(crate) fn armor_noun(world: &World, armor: ItemId) -> &'static str {
    let def = world.def(armor);
    match (def.worn_in(), world[armor].kind) {
        (_, ItemKind::ROBE) => "robe",
        (_, ItemKind::MUMMY_WRAPPING) => "wrapping",
        (_, ItemKind::ALCHEMY_SMOCK) if world.knows_kind(ItemKind::ALCHEMY_SMOCK) => "smock",
        (_, ItemKind::ALCHEMY_SMOCK) => "apron",
        (Some(Slot::Cloak), _) => "cloak",
        (Some(Slot::Helm), _) if world.material(armor).is_metallic() => "helm",
        (Some(Slot::Helm), _) => "hat",
        (Some(Slot::Gloves), kind) if world.knows_kind(kind) && def.name.contains("gauntlets") => "gauntlets",
        (Some(Slot::Gloves), _) => "gloves",
        (Some(Slot::Boots), _) => "boots",
        (Some(Slot::Shield), _) => "shield",
        (Some(Slot::Shirt), _) => "shirt",
        _ if def.name.ends_with("dragon scale mail") => "dragon mail",
        _ => ["dragon scales", "mail", "jacket"].into_iter().find(|noun| def.name.ends_with(noun)).unwrap_or("suit"),
    }
}
