//! The hero inside a monster: going in, what is suffered there, and coming out.

use super::Blow;
use crate::prelude::*;

const LEAST_STAY: i32 = 2;
const ELEMENT_BITES: Chance = Chance::one_in(2);
const ENERGY_IS_DRAINED: Chance = Chance::new(3, 4);

impl Game<'_> {
    /// Nothing huge can be engulfed, nor anything in or from rock, a shut door or bars.
    pub(super) fn engulf(&mut self, blow: &Blow) {
        let is_in_the_open = |actor: Actor| {
            let terrain = self.terrain(self[actor].pos);
            terrain.is_walkable() || terrain.is_liquid()
        };
        let fits = self.species(blow.defender).size < Size::Huge
            && self[blow.attacker].pos.is_beside(self[blow.defender].pos)
            && [blow.attacker, blow.defender].into_iter().all(is_in_the_open);
        let is_crowded = self.is_in_pit(blow.defender) && self.has_boulder(self[blow.defender].pos);
        let fits = fits && !is_crowded;
        if fits && blow.defender == HERO {
            self.engulf_hero(blow);
        } else if fits && self.steed() != Some(blow.defender) && self.engulfer().is_none_or(|it| it != blow.defender) {
            self.swallow_monster(blow);
        }
    }

    fn engulf_hero(&mut self, blow: &Blow) {
        let (monster, name) = (blow.attacker, self.the(blow.attacker));
        self.unmask(monster);
        self.interrupt();
        match self.steed().filter(|_| self.species(monster).is(Trait::Animal)) {
            Some(steed) => {
                self.say(format!("{name} lunges forward and plucks you off {}!", self.the(steed)));
                let Some(aside) = self.vacant_near(self.hero_pos(), self[steed].species) else { return };
                self.move_creature(steed, aside);
            }
            None => self.say(format!("{name} engulfs you!")),
        }
        self[monster].trapped = 0;
        if std::mem::take(&mut self[HERO].trapped) > 0 {
            let is_web = self.trap_at(self.hero_pos()).is_some_and(|trap| trap.kind == TrapKind::Web);
            self.say(format!("You are released from the {}!", if is_web { "web" } else { "trap" }));
        }
        self.leashed_pets().into_iter().for_each(|pet| self.slip_leash(pet));
        if self.species(HERO).is(Trait::PetrifiesOnTouch) && !self.has(monster, Property::StoningResistance) {
            return self.petrify(monster, &Blame::by(HERO));
        }
        self.pause();
        let attacks_left = self.roll_stay(blow).max(LEAST_STAY);
        self.hero.engulfed = Some(Engulfed { by: monster, attacks_left });
        (self.hero.held_by, self.hero.holding) = (Some(monster), None);
        self.touch_all();
        self.smother_lights(HERO);
        self.work_on_engulfed(blow);
    }

    pub(crate) fn smother_lights(&mut self, bearer: Actor) {
        for flame in self.pack(bearer).filter(|&item| self[item].is(ItemState::Lit)).collect::<Vec<_>>() {
            self.extinguish(flame);
        }
    }

    /// Armour and Constitution slow digestion, and a stronger monster is quicker at it; anything else keeps the hero the longer.
    fn roll_stay(&mut self, blow: &Blow) -> i32 {
        let level = self.hit_dice(blow.attacker);
        if blow.attack.harm != Harm::Digest {
            return self.rng.die(level + 5);
        }
        (25 - level).signum() * (self.rng.die((25 - level).abs()) / 2) + 9 - self.armor_class(HERO)
            + self.attribute(Attribute::Constitution) / 3
    }

    /// One attack on a hero who is inside. Returns whether there was one.
    pub(super) fn work_on_engulfed(&mut self, blow: &Blow) -> bool {
        let monster = blow.attacker;
        let is_indigestible = blow.attack.harm == Harm::Digest && self.has(HERO, Property::SlowDigestion);
        let Some(engulfed) = self.world.hero.engulfed.as_mut().filter(|_| blow.defender == HERO) else { return false };
        engulfed.attacks_left = if is_indigestible { 0 } else { (engulfed.attacks_left - 1).max(0) };
        let (left, rolled) = (engulfed.attacks_left, self.rng.roll(blow.attack.dice));
        let blame = Blame::by(monster);
        match blow.attack.harm {
            _ if is_indigestible => {}
            Harm::Digest => self.be_digested(monster, left, rolled),
            Harm::Physical => self.be_buffeted(monster, rolled),
            _ => {
                let damage = self.suffer_within(blow, rolled);
                self.hurt(HERO, damage, &blame);
            }
        }
        if self.engulfer() == Some(monster) {
            self.tire_of_hero(monster, left);
        }
        true
    }

    fn tire_of_hero(&mut self, monster: Actor, attacks_left: i32) {
        let (name, is_animal) = (self.the(monster), self.species(monster).is(Trait::Animal));
        if self.species(HERO).is(Trait::PetrifiesOnTouch) && !self.has(monster, Property::StoningResistance) {
            self.say(format!("{name} very hurriedly {} you!", if is_animal { "regurgitates" } else { "expels" }));
            self.put_hero_out(monster);
        } else if attacks_left == 0 || self.species(HERO).size >= Size::Huge {
            self.say(if is_animal { "You get regurgitated!" } else { "You get expelled!" });
            if is_animal && self.settings.verbose {
                self.say(format!("Obviously {name} doesn't like your taste."));
            }
            self.put_hero_out(monster);
        }
    }

    fn be_digested(&mut self, monster: Actor, attacks_left: i32, damage: i32) {
        let degree = ["totally ", "utterly ", "thoroughly "].get(attacks_left as usize).unwrap_or(&"");
        self.say(format!("{} {degree}digests you!", self.the(monster)));
        self.abuse(Attribute::Strength);
        if attacks_left == 0 {
            self.undo(HERO, &Blame::by(monster));
        } else {
            self.batter(HERO, damage, &Blame::by(monster));
        }
    }

    fn be_buffeted(&mut self, monster: Actor, damage: i32) {
        if self[monster].species != SpeciesId::FOG_CLOUD {
            self.say("You are pummeled with debris!");
            self.abuse(Attribute::Strength);
        } else if self.species(HERO).is(Trait::Fiery) {
            self.say("You are laden with moisture and are smoldering out!");
        } else if self.species(HERO).is(Trait::Amphibious) && !self.species(HERO).is(Trait::Breathless) {
            return self.say("You are laden with moisture and feel comforted.");
        } else if self.needs_no_air(HERO) {
            return self.say("You are laden with moisture and find it mildly uncomfortable.");
        } else {
            self.say("You are laden with moisture and can barely breathe!");
        }
        self.batter(HERO, damage, &Blame::by(monster));
    }

    /// Returns the damage.
    fn suffer_within(&mut self, blow: &Blow, amount: i32) -> i32 {
        let is_potent = !self.is_cancelled(blow.attacker);
        let (element, pain, relief) = match blow.attack.harm {
            Harm::Acid => (
                Element::Acid,
                self.sober_or("You are covered in slime!  It burns!", "Ouch!  You've been slimed!"),
                "You are covered with a seemingly harmless goo.",
            ),
            Harm::Shock | Harm::Cold | Harm::Fire if !is_potent || !self.rng.happens(ELEMENT_BITES) => return 0,
            Harm::Shock => (Element::Shock, "The air around you crackles with electricity.", "You seem unhurt."),
            Harm::Cold => (Element::Cold, "You are freezing to death!", "You feel mildly chilly."),
            Harm::Fire => (Element::Fire, "You are burning to a crisp!", "You feel mildly hot."),
            Harm::DrainEnergy => {
                if is_potent && self.rng.happens(ENERGY_IS_DRAINED) {
                    self.drain_energy(amount);
                }
                return 0;
            }
            Harm::Blind => {
                self.lose_sight_within(amount);
                return 0;
            }
            _ => return self.do_harm(blow, amount),
        };
        let resists = self.shrugs_off_element(HERO, element, amount);
        self.say(if resists { relief } else { pain });
        if element == Element::Fire {
            self.burn_away_slime(HERO);
        }
        if resists { 0 } else { amount }
    }

    /// Once blind, the hero stays so while inside.
    fn lose_sight_within(&mut self, turns: i32) {
        if self.is_blind(HERO) {
            if self[HERO].properties.timed().contains(Property::Blinded) {
                self.add_timeout(HERO, Property::Blinded, 1);
            }
        } else if self.equipped(HERO, Slot::Eyes).is_none() && !self.is_unconscious() {
            self.say("You can't see in here!");
            self.set_timeout(HERO, Property::Blinded, turns);
        }
    }

    /// Puts the hero out of any monster that they are in, which needs a moment before it can engulf again.
    pub(crate) fn expel_hero(&mut self) {
        let Some(monster) = self.engulfer() else { return };
        let species = self.species(monster);
        let manner = match species.attack_by(Means::Engulf).map(|attack| attack.harm) {
            _ if !species.is(Trait::Whirly) => " with a squelch",
            Some(Harm::Shock) => " in a shower of sparks",
            Some(Harm::Cold) => " in a blast of frost",
            _ => "",
        };
        self.say(match species.is(Trait::Animal) {
            true => "You get regurgitated!".to_owned(),
            false => format!("You get expelled from {}{manner}!", self.the(monster)),
        });
        self.put_hero_out(monster);
    }

    fn put_hero_out(&mut self, monster: Actor) {
        self.end_engulfing();
        let rest = self.rng.die(2);
        self.tire(monster, rest);
        if let Some(aside) =
            self.vacant_near(self.hero_pos(), self[monster].species).filter(|pos| pos.is_beside(self.hero_pos()))
        {
            self.move_creature(monster, aside);
        }
        self.refresh_view();
    }

    /// The engulfer goes to a square with the hero still inside. Returns whether there was room for the two of them.
    pub(crate) fn carry_hero_to(&mut self, pos: Pos) -> bool {
        let (Some(engulfed), from) = (self.hero.engulfed, self.hero_pos()) else { return false };
        let (monster, species) = (engulfed.by, self[engulfed.by].species);
        let is_free = |square: Pos| {
            let is_vacant = self.occupant(square).is_none_or(|it| it == HERO || it == monster);
            is_vacant && self.is_habitable(species, square) && !self.terrain(square).is_liquid()
        };
        let beside = [from].into_iter().filter(|it| it.is_beside(pos)).chain(pos.neighbours()).find(|&it| is_free(it));
        let Some(beside) = beside.filter(|_| is_free(pos) && self.trap_at(pos).is_none()) else { return false };
        self.lift_creature(monster);
        self.move_creature(HERO, pos);
        self.move_creature(monster, beside);
        (self.hero.engulfed, self.hero.held_by) = (Some(engulfed), Some(monster));
        self.check_tether();
        self.settle_fetters();
        self.cross_shop_doors();
        self.notice_vault(pos);
        self.touch_all();
        true
    }

    /// The engulfer, if it is the hero who sends something out that way from inside it.
    pub(crate) fn in_the_way_of(&self, sender: Actor, heading: Heading) -> Option<Actor> {
        self.engulfer().filter(|_| sender == HERO && heading != Heading::Oneself)
    }

    /// Digging from inside all but kills anything solid.
    pub(crate) fn dig_out_of(&mut self, engulfer: Actor) {
        if self.species(engulfer).is(Trait::Whirly) {
            return;
        }
        if self.species(engulfer).is(Trait::Animal) {
            self.say(format!("You pierce {} wall!", self.innards_of(engulfer)));
        }
        self[engulfer].hp = 1;
        self.expel_hero();
    }

    /// "the trapper's stomach".
    pub(crate) fn innards_of(&self, engulfer: Actor) -> String {
        let part = if self.species(engulfer).is(Trait::Animal) { "stomach" } else { "interior" };
        format!("{} {part}", self.the(engulfer).possessive())
    }

    /// What the hero lets go of inside a monster is the monster's. A stomach digests flesh, with all that comes of it.
    pub(crate) fn lose_to_engulfer(&mut self, item: ItemId, engulfer: Actor) {
        if self.is_fetter(item) {
            self.place(item, self.hero_pos());
        } else if self[item].kind != ItemKind::CORPSE || !self.species(engulfer).is(Trait::Animal) {
            self.give(engulfer, item);
        } else if self.is_petrifying(item) {
            self.destroy(item);
            self.petrify(engulfer, &Blame::by(HERO));
        } else {
            self.consume(engulfer, item, u32::MAX);
        }
    }
}
