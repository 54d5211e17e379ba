//! Taking a monster's shape, and losing it.

use crate::effects::riding::Dismount;
use crate::prelude::*;

const FORM_LASTS: Dice = Dice::new(1, 500).plus(499);
const SEX_CHANGES: Chance = Chance::one_in(10);
/// For a lycanthrope who chooses to stay a beast.
const BEAST_LINGERS: Dice = Dice::new(1, 200).plus(199);
const CLIMB_FROM_PIT: Dice = Dice::new(1, 6).plus(1);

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
        let hardens = species.class == MonsterClass::Golem
            && self.has(HERO, Property::Stoning)
            && !self.hero.record.census[SpeciesId::STONE_GOLEM].genocided;
        if hardens {
            self.set_timeout(HERO, Property::Stoning, 0);
            self.say("You turn to stone!");
        }
        let form = if hardens { SpeciesId::STONE_GOLEM } else { form };
        let species = &self.world.content.species[form];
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
        self.touch_all();
        self.outgrow_ailments();
        self.shed_gear(HERO);
        self.hero.two_weapons = false;
        self.slip_bonds();
        self.handle_gear_anew();
        if self.steed().is_some_and(|steed| !self.can_ride(steed)) && self.is_alive(HERO) {
            self.dismount(Dismount::Unfit);
        }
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
        let sources = &self[HERO].properties;
        let has_noose = self.worn(HERO).any(|item| self.def(item).confers == Some(Property::Strangled));
        if has_noose
            && sources.timed().contains(Property::Strangled)
            && !sources.from_gear().contains(Property::Strangled)
        {
            self.set_timeout(HERO, Property::Strangled, 0);
            self.say("You are no longer being strangled.");
        }
        let illnesses = self[HERO].properties.timed() & (Property::Sick | Property::FoodPoisoned);
        if !illnesses.is_empty() && self.has(HERO, Property::SicknessResistance) {
            illnesses.iter().for_each(|illness| self.set_timeout(HERO, illness, 0));
            self.say("You no longer feel sick.");
        }
        if body.is(Trait::Fiery) {
            self.burn_away_slime(HERO);
        } else if body.does(Harm::Slime) {
            self.set_timeout(HERO, Property::Sliming, 0);
        }
        if !body.has_hands() {
            self.set_timeout(HERO, Property::SlipperyFingers, 0);
        }
    }

    /// What held the old body may not hold the new, and what it held may get away.
    fn slip_bonds(&mut self) {
        let (body, is_formless) = (self.species(HERO), self.species(HERO).is_formless());
        if body.has_habit(Habit::Grips) && self.engulfer().is_none() {
            self.hero.held_by = None;
        } else if let Some(captive) = self.hero.holding.take() {
            self.say(format!("{} is no longer in your clutches.", self.the(captive)));
        }
        if is_formless && self.unpunish() {
            self.say("You slip out of the iron chain.");
        } else if self.has(HERO, Property::Phasing) && self.hero.magic.tether.is_some() && self.unpunish() {
            self.say("The buried ball is no longer bound to you.");
        }
        if body.is(Trait::Fiery) && self.hero.mire.take().is_some() {
            self.say("The lava now feels soothing.");
        }
        let release = match self.trap_at(self.hero_pos()).filter(|_| self[HERO].trapped > 0).map(|trap| trap.kind) {
            Some(TrapKind::Web) if is_formless => "You are no longer stuck in the web.",
            Some(TrapKind::Web) if body.is(Trait::SpinsWebs) => "You orient yourself on the web.",
            Some(TrapKind::Bear) if is_formless || body.size <= Size::Small => {
                "You are no longer stuck in the bear trap."
            }
            Some(kind) if kind.is_pit() && self.is_polymorphed() => {
                self[HERO].trapped = self.rng.roll(CLIMB_FROM_PIT) as u8;
                return;
            }
            _ => return,
        };
        self[HERO].trapped = 0;
        self.say(release);
    }

    fn hint_at_powers(&mut self) {
        let body = self.species(HERO);
        if !self.settings.verbose || !self.is_polymorphed() {
            return;
        }
        if let Some(power) = body.power() {
            self.say(format!("Use the command #monster to {}.", power.description()));
        }
        let is_true_eel = matches!(self[HERO].species, SpeciesId::GIANT_EEL | SpeciesId::ELECTRIC_EEL);
        if body.is(Trait::LaysEggs) && self[HERO].gender == Gender::Female && !is_true_eel {
            let deed = if body.class == MonsterClass::Eel { "spawn in the water" } else { "lay an egg" };
            self.say(format!("Use the command #sit to {deed}."));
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
        if form.turns_left > 0 {
            return;
        }
        if self.clings_to_beast() {
            let turns = self.rng.roll(BEAST_LINGERS);
            self.hero.form.iter_mut().for_each(|form| form.turns_left = turns);
        } else {
            self.return_to_own_form();
        }
    }
}
