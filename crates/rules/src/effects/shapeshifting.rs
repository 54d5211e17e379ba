//! Monsters that change shape of their own accord: were-creatures, vampires, chameleons and their like.

use crate::prelude::*;

const MIMIC_CHANGES: Chance = Chance::one_in(6);
const VAMPIRE_HIDES: Chance = Chance::one_in(6);
const BEAST_TURNS_HUMAN: Chance = Chance::one_in(30);
/// The squared distance beyond which a vampire in sight feels free to change.
const OUT_OF_REACH: i32 = 64;
const SEX_CHANGES: Chance = Chance::one_in(10);
const FORM_TRIES: usize = 20;

impl Game<'_> {
    /// Once a turn.
    #[inline]
    pub(crate) fn shift_at_will(&mut self, monster: Actor) {
        if self[monster].true_species.is_some() || self.species(monster).is(Trait::Were) {
            self.consider_shifting(monster);
        }
    }

    fn consider_shifting(&mut self, monster: Actor) {
        if !self.is_alive(monster) || self[monster].is(Status::Cancelled) {
            return;
        }
        let is_barred = self.has(HERO, Property::ProtectionFromShapeChangers);
        match self[monster].true_species.map(|own| &self.world.content.species[own]) {
            _ if is_barred => self.restore_true_shape(monster),
            None => self.heed_the_moon(monster),
            Some(own) if !own.guises.is_empty() => self.shift_vampire(monster),
            Some(_) if self.rng.happens(MIMIC_CHANGES) => _ = self.take_new_shape(monster),
            Some(_) => {}
        }
    }

    fn heed_the_moon(&mut self, monster: Actor) {
        let (calendar, is_human) = (self.settings.calendar, self.species(monster).class == MonsterClass::Human);
        let odds = match (calendar.night, calendar.moon == Moon::Full) {
            _ if !is_human => BEAST_TURNS_HUMAN,
            (true, true) => Chance::one_in(3),
            (true, false) => Chance::one_in(30),
            (false, true) => Chance::one_in(10),
            (false, false) => Chance::one_in(50),
        };
        if self.rng.happens(odds) {
            self.shift_were(monster);
            let beast = self.species(monster);
            if is_human && beast.class == MonsterClass::Dog && !self.can_see(monster) {
                self.hear(format!("{} howling at the moon.", an(beast.name.trim_start_matches("were"))));
            }
        }
    }

    /// A vampire at full strength goes about in a guise, and drops it when badly hurt.
    fn shift_vampire(&mut self, monster: Actor) {
        let Creature { hp, max_hp, pos, species, true_species, .. } = self[monster];
        let is_unobserved = !self.can_see(monster) || pos.distance_squared(self.hero_pos()) > OUT_OF_REACH;
        if Some(species) == true_species {
            let is_laden = || self.pack(monster).any(|item| self.def(item).is(ItemTrait::Unique));
            if 10 * hp >= 9 * max_hp && is_unobserved && !is_laden() && self.rng.happens(VAMPIRE_HIDES) {
                self.take_new_shape(monster);
            }
        } else if hp <= (max_hp + 5) / 6 && !self.rng.one_in(4) {
            self.restore_true_shape(monster);
        } else if self.species(monster).is(Trait::Amorphous) && hp == max_hp && is_unobserved && self.rng.one_in(4) {
            self.take_new_shape(monster);
        }
    }

    /// A new shapeshifter starts in another shape; returns whether it did.
    pub(crate) fn begin_shifting(&mut self, monster: Actor) -> bool {
        let species = self.species(monster);
        if !species.is(Trait::Shapeshifter) || self.has(HERO, Property::ProtectionFromShapeChangers) {
            return false;
        }
        self[monster].true_species = Some(self[monster].species);
        let form = self.next_shape(monster).filter(|_| !species.is_unique());
        form.inspect(|&form| self.remould(monster, form)).is_some()
    }

    /// Into whatever its nature, or chance, picks. Returns whether it changed.
    pub(crate) fn take_new_shape(&mut self, monster: Actor) -> bool {
        let steered = (self.settings.steers_shifting && self.is_wizard()).then(|| self.ask_shape(monster)).flatten();
        steered.or_else(|| self.next_shape(monster)).inspect(|&form| self.turn_into(monster, form)).is_some()
    }

    /// `None` leaves it to chance.
    #[cold]
    fn ask_shape(&mut self, monster: Actor) -> Option<SpeciesId> {
        let (name, pos) = (&self.species(monster).name, self[monster].pos);
        let text = self.ask_line(format!("Change the {name} at {} into what?", Coordinates::Map.of(pos, pos))).ok()?;
        let is_possible = |&form: &SpeciesId| {
            !self.content.species[form].is(Trait::NoPolymorph)
                && !self.hero.record.census[form].genocided
                && self.is_habitable(form, pos)
        };
        let form = crate::create::find_species(self.content, &text).filter(is_possible);
        if form.is_none() && !["", "*", "random"].contains(&text.as_str()) {
            self.say("It can't become that.");
        }
        form
    }

    /// A monster that polymorphs itself becomes the dragon of its scales, or something fit for this depth.
    pub(crate) fn mutate(&mut self, monster: Actor) {
        let scales = self.equipped(monster, Slot::Suit).and_then(|suit| self.dragon_of(suit));
        let form = scales.or_else(|| self.random_species()).filter(|&form| !self.hero.record.census[form].genocided);
        match form.filter(|&form| self.is_habitable(form, self[monster].pos)) {
            Some(form) => self.turn_into(monster, form),
            None => self.polymorph(monster),
        }
    }

    pub(crate) fn turn_into(&mut self, monster: Actor, form: SpeciesId) {
        let (old, was_seen) = (self.the(monster), self.can_spot(monster));
        self.remould(monster, form);
        match (was_seen, self.can_spot(monster)) {
            (true, true) => self.say(format!("{old} turns into {}!", an(&self.species(monster).name))),
            (true, false) => {
                self.say(format!("{old} disappears!"));
                self.catch_scent_of(form);
            }
            (false, true) => self.say(format!("{} appears!", self.a(monster))),
            (false, false) => {}
        }
        if self.is_alive(monster) {
            self.wear_best_armor(monster);
        }
    }

    fn next_shape(&mut self, monster: Actor) -> Option<SpeciesId> {
        let (content, Creature { pos, species: now, true_species, .. }) = (self.content, self[monster]);
        for _ in 0..FORM_TRIES {
            let leaning = true_species.and_then(|own| self.leaning_of(own));
            let scales = self.equipped(monster, Slot::Suit).and_then(|suit| self.dragon_of(suit));
            let any = SpeciesId::from_index(self.rng.below(content.species.len() as i32) as usize);
            let form = leaning.or(scales).or(Some(any).filter(|&any| !content.species[any].is(Trait::NoPolymorph)));
            let is_fit_for_office = |body: &Species| body.traits.is_disjoint(Trait::Headless | Trait::CannotCarry);
            let is_possible = |&form: &SpeciesId| {
                form != now
                    && (self[monster].mind.post.is_none() || is_fit_for_office(&content.species[form]))
                    && !self.hero.record.census[form].genocided
                    && self.is_habitable(form, pos)
            };
            if let Some(form) = form.filter(is_possible) {
                return Some(form);
            }
        }
        None
    }

    /// The shape that a kind of shifter favours this time, if any.
    fn leaning_of(&mut self, shifter: SpeciesId) -> Option<SpeciesId> {
        let species = &self.world.content.species[shifter];
        let Some(&(wanted, _)) = species.apes.iter().find(|&&(_, chance)| self.world.rng.happens(chance)) else {
            return self.vampire_guise(shifter);
        };
        self.random_species_with(wanted)
    }

    /// Any species with that trait that is not one of a kind, however rare or strong.
    pub(crate) fn random_species_with(&mut self, wanted: Trait) -> Option<SpeciesId> {
        let fitting = self.content.species.iter().filter(|(_, species)| species.is(wanted) && !species.is_unique());
        let fitting: Vec<_> = fitting.map(|(id, _)| id).filter(|&id| !self.hero.record.census[id].genocided).collect();
        self.rng.pick(&fitting)
    }

    /// Gives a monster another body, with the same share of its hit points.
    pub(crate) fn remould(&mut self, monster: Actor, form: SpeciesId) {
        let (before, species) = (self[monster], &self.world.content.species[form]);
        let was_born_unseen = self.species(monster).born.invisible;
        self.unmask(monster);
        self.drop_tail(monster);
        self.set_species(monster, form);
        let level = self.level_for(form);
        self.set_level(monster, level);
        self[monster].max_hp = self.roll_hit_points(form, self[monster].level);
        self[monster].hp = (self[monster].max_hp * before.hp / before.max_hp).clamp(1, self[monster].max_hp);
        if !species.traits.is_disjoint(Trait::Male | Trait::Female) {
            self[monster].gender = if species.is(Trait::Male) { Gender::Male } else { Gender::Female };
        } else if !species.is(Trait::Neuter) && self.rng.happens(SEX_CHANGES) {
            self[monster].gender = before.gender.opposite();
        }
        if species.born.invisible {
            self.grant(monster, Property::Invisible);
        } else if was_born_unseen {
            self.revoke(monster, Property::Invisible);
        }
        if species.is(Trait::GrowsATail)
            || species.is(Trait::Unsolid)
            || species.traits.is_superset(Trait::Limbless | Trait::Headless)
        {
            self.slip_leash(monster);
        }
        if self.engulfer() != Some(monster) {
            if !species.has_habit(Habit::Grips) {
                self.release_hero(monster);
            }
        } else if species.attack_by(Means::Engulf).is_none() {
            if !species.is_formless() {
                self.say(format!("You break out of the {}!", self.content.species[before.species].name));
                self[monster].hp = 1;
            }
            self.expel_hero();
        }
        self.shed_gear(monster);
    }

    /// As cancellation, and a ring, force on any that shift.
    pub(crate) fn restore_true_shape(&mut self, monster: Actor) {
        let species = self.species(monster);
        if species.is(Trait::Were) && species.class != MonsterClass::Human {
            self.shift_were(monster);
        } else if let Some(own) = self[monster].true_species.filter(|&own| own != self[monster].species) {
            self.remould(monster, own);
        }
    }

    /// A vampire that is killed in a guise rises as itself. Returns whether it did.
    pub(crate) fn rises_from_guise(&mut self, monster: Actor) -> bool {
        let (fallen, guise) = (self.bare_name(monster), self.species(monster));
        let rises = self.is_vampire_in_guise(monster) && self.rise_as_itself(monster);
        if rises {
            let seemingly = if guise.is_lifeless() || guise.is_formless() { "" } else { "seemingly dead " };
            let verb = if guise.is_formless() { "reconstitutes" } else { "transforms" };
            let risen = an(&self.species(monster).name);
            self.report(monster, |_| format!("The {seemingly}{fallen} suddenly {verb} and rises as {risen}!"));
        }
        rises
    }

    /// A vampire in a guise, or a shifter whose own body is proof against it, is not petrified. Returns whether it is one.
    pub(super) fn shifts_out_of_stone(&mut self, monster: Actor) -> bool {
        let is_proof = self.content.species[self[monster].nature()].resists.contains(Property::StoningResistance);
        let escapes = (is_proof || self.is_vampire_in_guise(monster)) && self.rise_as_itself(monster);
        if escapes {
            let (name, floor) = (self.a(monster), self.surface_name(self[monster].pos));
            self.report(monster, |_| format!("{name} rises from the {floor} with renewed agility!"));
        }
        escapes
    }

    /// Unhurt, and if it is a vampire, never to shift again. Returns whether it had another shape to leave.
    fn rise_as_itself(&mut self, monster: Actor) -> bool {
        let (own, pos) = (self[monster].nature(), self[monster].pos);
        if own == self[monster].species || self.hero.record.census[own].genocided {
            return false;
        }
        if let Some(aside) = self.vacant_near(pos, own).filter(|_| !self.is_habitable(own, pos)) {
            self.move_creature(monster, aside);
        }
        if self.is_vampire_in_guise(monster) {
            self[monster].true_species = None;
        }
        self[monster].hp = self[monster].max_hp;
        self[monster].mind.frozen = 0;
        self.remould(monster, own);
        true
    }

    /// A were-creature takes its other shape, which heals a quarter of its wounds.
    pub(crate) fn shift_were(&mut self, monster: Actor) {
        let Some(form) = self.species(monster).other_form else { return };
        let shape = &self.world.content.species[form];
        let name = if shape.class == MonsterClass::Human { "human" } else { shape.name.trim_start_matches("were") };
        self.report(monster, |monster| format!("{monster} changes into {}.", an(name)));
        self.set_species(monster, form);
        self.rouse(monster);
        self[monster].mind.frozen = 0;
        self.heal(monster, (self[monster].max_hp - self[monster].hp) / 4);
        self.shed_gear(monster);
    }
}
