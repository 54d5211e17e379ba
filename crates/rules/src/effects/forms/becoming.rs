//! Taking a monster's shape, and losing it.

use crate::prelude::*;

const FORM_LASTS: Dice = Dice::new(1, 500).plus(499);
const SEX_CHANGES: Chance = Chance::one_in(10);

impl Game<'_> {
    pub(crate) fn assume_form(&mut self, form: SpeciesId) {
        let species = &self.world.content.species[form];
        if self.hero.record.census[form].genocided {
            self.say(format!("You feel rather {}-ish.", species.name));
            return self.exercise(Attribute::Wisdom);
        }
        self.hero.record.breaches[Conduct::Polyselfless] += 1;
        self.abuse(Attribute::Constitution);
        self.exercise(Attribute::Wisdom);
        self.put_own_body_aside();
        self.announce_form(form);
        self.take_on_build(species);
        self[HERO].max_hp = self.roll_hit_points(form, species.level);
        self[HERO].hp = self[HERO].max_hp;
        self.change_body(form);
        self.hint_at_powers();
    }

    fn announce_form(&mut self, form: SpeciesId) {
        let species = &self.world.content.species[form];
        let keeps_sex =
            species.is(Trait::Neuter) || self.hero.lycanthropy == Some(form) || !self.rng.happens(SEX_CHANGES);
        let gender = match self[HERO].gender {
            _ if species.is(Trait::Male) => Gender::Male,
            _ if species.is(Trait::Female) => Gender::Female,
            gender if keeps_sex => gender,
            gender => gender.opposite(),
        };
        let is_telling = gender != self[HERO].gender && species.traits.is_disjoint(Trait::Male | Trait::Female);
        let name = if is_telling { format!("{} {}", gender.name(), species.name) } else { species.name.clone() };
        self.say(match self[HERO].species == form {
            true => format!("You feel like a new {name}!"),
            false => format!("You turn into {}!", an(&name)),
        });
        self[HERO].gender = gender;
    }

    fn put_own_body_aside(&mut self) {
        let (Creature { hp, max_hp, gender, .. }, AttributeScores { base, peak, .. }) =
            (self[HERO], self.hero.attributes);
        let own =
            Form { turns_left: 0, own_hp: hp, own_max_hp: max_hp, own_gender: gender, own_base: base, own_peak: peak };
        self.hero.form.get_or_insert(own);
    }

    /// A shape that is beyond the hero's level does not last as long.
    fn take_on_build(&mut self, species: &Species) {
        let (turns, level) = (self.rng.roll(FORM_LASTS), self.hero_level());
        let Hero { form: Some(form), attributes, .. } = &mut self.hero else { return };
        form.turns_left = (turns * level / level.max(species.level.into())).max(1);
        (attributes.base, attributes.peak) = (form.own_base, form.own_peak);
        if species.is(Trait::Strong) {
            attributes.base[Attribute::Strength] = STRENGTH_18_100;
            attributes.peak[Attribute::Strength] = STRENGTH_18_100;
        }
    }

    /// All that follows from the hero's having another body, their own included.
    pub(super) fn change_body(&mut self, species: SpeciesId) {
        self.interrupt();
        self.unmask(HERO);
        let skin = self.equipped(HERO, Slot::Skin).filter(|&scales| self.dragon_of(scales) != Some(species));
        if let Some(scales) = skin {
            self.say("Your skin returns to its original form.");
            self.equip(HERO, Slot::Suit, scales);
        }
        self.note_change_of_body();
        self.set_species(HERO, species);
        self.hero.two_weapons = false;
        self.outgrow_ailments();
        self.shed_gear(HERO);
        let corpse = self.wielded(HERO).filter(|&weapon| self.is_fatal_to_touch(weapon));
        corpse.into_iter().for_each(|corpse| self.touch_fatally(corpse));
        if self.is_alive(HERO) && self.terrain(self.hero_pos()).is_liquid() {
            self.land(HERO);
        }
    }

    fn outgrow_ailments(&mut self) {
        let body = self.species(HERO);
        if self.has(HERO, Property::Stoning) && self.has(HERO, Property::StoningResistance) {
            self.set_timeout(HERO, Property::Stoning, 0);
            self.say("You no longer seem to be petrifying.");
        }
        if self.has(HERO, Property::SicknessResistance) {
            self.cure_sickness();
        }
        if body.is(Trait::Fiery) {
            self.burn_away_slime(HERO);
        } else if body.does(Harm::Slime) {
            self.set_timeout(HERO, Property::Sliming, 0);
        }
        if !body.has_hands() {
            self.set_timeout(HERO, Property::SlipperyFingers, 0);
        }
        if self[HERO].trapped > 0 && (body.is_formless() || self.has(HERO, Property::Phasing)) {
            self[HERO].trapped = 0;
            self.say("You slip free.");
        }
    }

    fn hint_at_powers(&mut self) {
        let power = self.species(HERO).power().filter(|_| self.settings.verbose && self.is_polymorphed());
        if let Some(power) = power {
            self.say(format!("Use the command #monster to {}.", power.description()));
        }
    }

    /// Back to the hero's own shape, with that message.
    pub(super) fn leave_form(&mut self, message: &str) {
        let own = self.own_species();
        if let Some(form) = self.hero.form.take() {
            (self[HERO].hp, self[HERO].max_hp, self[HERO].gender) = (form.own_hp, form.own_max_hp, form.own_gender);
            (self.hero.attributes.base, self.hero.attributes.peak) = (form.own_base, form.own_peak);
        }
        self.say(message);
        self.change_body(own);
        if [own, self.race().species].iter().any(|&species| self.hero.record.census[species].genocided) {
            self.end(Fate::Genocided, "killed by self-genocide");
        }
    }

    pub(crate) fn return_to_own_form(&mut self) {
        if self.is_polymorphed() {
            self.leave_form(&format!("You return to {} form!", self.race().adjective));
        }
    }

    /// The end of a borrowed body is the end of the form, unless the hero cannot change.
    pub(crate) fn wear_out_body(&mut self, blame: &Blame) {
        if !self.is_polymorphed() {
            self.slay(HERO, blame);
        } else if self.has(HERO, Property::Unchanging) {
            self.slay(HERO, &Blame::of(Fate::Died, "killed while stuck in creature form"));
        }
        if !self.is_over() {
            self.return_to_own_form();
        }
    }

    /// A turn passes for the form.
    pub(crate) fn age_form(&mut self) {
        let (is_fixed, level) = (self.has(HERO, Property::Unchanging), i32::from(self.species(HERO).level));
        let respite = if is_fixed { self.rng.die(100 * level + 1) } else { 0 };
        let Some(form) = &mut self.hero.form else { return };
        form.turns_left = if form.turns_left > 1 { form.turns_left - 1 } else { respite };
        if form.turns_left == 0 {
            self.return_to_own_form();
        }
    }
}
