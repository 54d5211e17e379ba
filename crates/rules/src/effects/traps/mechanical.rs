//! Traps that shoot, drop, snap or spray.

use super::a_trap;
use crate::prelude::*;

/// How often a trap that is known to have fired turns out to be empty.
const RUNS_OUT: Chance = Chance::one_in(15);
const DART_IS_POISONED: Chance = Chance::one_in(6);
const STEED_IS_HIT: Chance = Chance::one_in(2);
const ROCK: Dice = Dice::new(2, 6);
const JAWS: Dice = Dice::new(2, 4);
const FLAME: Dice = Dice::new(2, 4);
const NAP: Dice = Dice::new(1, 25);
const NOTES: [&str; 12] = [
    "a C note",
    "a D flat",
    "a D note",
    "an E flat",
    "an E note",
    "an F note",
    "an F sharp",
    "a G note",
    "a G sharp",
    "an A note",
    "a B flat",
    "a B note",
];

/// What a creature has in place of an arm.
fn arm_of(species: &Species) -> &'static str {
    use MonsterClass::*;
    match species.class {
        Dog | Feline | Rodent | Unicorn => "foreleg",
        Bat | Cockatrice => "wing",
        Blob | Jelly | Pudding => "pseudopod",
        Fungus => "mycelium",
        _ if species.is(Trait::Humanoid) => "arm",
        _ => "forelimb",
    }
}

impl Game<'_> {
    /// Notes that the trap has fired; if it turns out to be empty, removes it and says so.
    fn is_spent(&mut self, victim: Actor, trap: Trap, message: &str) -> bool {
        let is_spent = trap.used && trap.seen && self.rng.happens(RUNS_OUT);
        if is_spent {
            self.report(victim, |who| match victim {
                HERO => message.to_owned(),
                _ => format!("{who} triggers a trap but nothing happens."),
            });
            self.remove_trap(trap.pos);
        } else {
            self.put_trap(Trap { used: true, seen: trap.seen || victim == HERO, ..trap });
            self.notice_trap_under(victim);
        }
        is_spent
    }

    pub(super) fn shoot_from_trap(&mut self, victim: Actor, trap: Trap, kind: ItemKind) {
        let is_dart = kind == ItemKind::DART;
        if self.is_spent(victim, trap, if is_dart { "You hear a soft click." } else { "You hear a loud click!" }) {
            return;
        }
        if victim == HERO {
            self.say(if is_dart { "A little dart shoots out at you!" } else { "An arrow shoots out at you!" });
        }
        let missile = self.plain_item(kind);
        if is_dart && self.rng.happens(DART_IS_POISONED) {
            self[missile].state |= ItemState::Poisoned;
        }
        let target = if self.rng.happens(STEED_IS_HIT) { self.bearer_of(victim) } else { victim };
        let aim = if is_dart { 7 } else { 8 };
        let hits = match target {
            HERO => self.missile_strikes(missile, HERO, None, aim),
            monster => self.trap_missile_strikes(missile, monster, aim),
        };
        if hits {
            self.destroy(missile);
        } else {
            self.place(missile, trap.pos);
        }
    }

    /// Oddly, the better a monster's armour, the surer the hit; and poison does nothing to it.
    fn trap_missile_strikes(&mut self, missile: ItemId, monster: Actor, aim: i32) -> bool {
        let (hits, name) = (self.armor_class(monster) + aim <= self.rng.die(20), self.an_item(missile));
        self.report(monster, |monster| format!("{monster} is {}hit by {name}!", if hits { "" } else { "almost " }));
        if hits {
            let damage = self.weapon_damage(missile, monster).max(1);
            self.batter(monster, damage, &Blame::killed_by(name.text));
        }
        hits
    }

    pub(super) fn drop_rock_on(&mut self, victim: Actor, trap: Trap) {
        if self.is_spent(victim, trap, "A trap door in the ceiling opens, but nothing falls out!") {
            return;
        }
        self.report(victim, |who| match victim {
            HERO => "A trap door in the ceiling opens and a rock falls on your head!".to_owned(),
            _ => format!("{who} is hit by a rock!"),
        });
        let rock = self.plain_item(ItemKind::ROCK);
        self.place(rock, trap.pos);
        let mut damage = self.rng.roll(ROCK);
        match self.equipped(HERO, Slot::Helm).filter(|_| victim == HERO) {
            Some(helm) if self.material(helm).is_metallic() => {
                self.say("Fortunately, you are wearing a hard helmet.");
                damage = 2;
            }
            Some(helm) => self.say(format!("{} does not protect you.", self.owned_item(helm))),
            None => {}
        }
        self.batter(victim, damage, &Blame::killed_by("a falling rock"));
    }

    /// Each board has a note of its own.
    pub(super) fn squeak_under(&mut self, victim: Actor) {
        let pos = self[victim].pos;
        let note = NOTES[(pos.x as usize + 5 * pos.y as usize) % NOTES.len()];
        let sound =
            if self.has(HERO, Property::Deaf) { "vibrates".to_owned() } else { format!("squeaks {note} loudly") };
        if !self.witness(victim, |victim| format!("A board beneath {victim} {sound}.")) {
            let is_near = pos.distance(self.hero_pos()) <= if self.in_line_of_sight(pos) { 9 } else { 5 };
            self.hear(format!("{note} squeak {}.", if is_near { "nearby" } else { "in the distance" }));
        }
        if victim == HERO { self.make_noise() } else { self.wake_near(pos, 40) }
    }

    pub(super) fn snap_bear_trap(&mut self, victim: Actor, trap: Trap) {
        let (bearer, name) = (self.bearer_of(victim), a_trap(trap));
        let species = self.species(bearer);
        if species.size <= Size::Small || species.is_formless() {
            if victim == HERO {
                let way = if species.is_formless() { "through" } else { "over" };
                self.say(format!("{name} closes harmlessly {way} you."));
            }
            return;
        }
        self[victim].trapped = self.rng.between(4..=7) as u8;
        let is_bear = matches!(self[bearer].species, SpeciesId::OWLBEAR | SpeciesId::BUGBEAR);
        if victim == HERO {
            self.say(format!("{name} closes on {} foot!", self.the(bearer).possessive()));
            self.abuse(Attribute::Dexterity);
        } else if !self.witness(victim, |victim| format!("{victim} is caught in {name}!")) && is_bear {
            self.hear("the roaring of an angry bear!");
        }
        if bearer == HERO {
            let (leg, turns) = (self.either_leg(), self.rng.between(10..=19));
            self.wound_legs(leg, turns);
            if is_bear {
                self.say("You howl in anger!");
            }
        }
        let damage = self.rng.roll(JAWS);
        if !self.batter(bearer, damage, &Blame::killed_by("a bear trap")) {
            self[victim].trapped = 0;
        }
    }

    pub(super) fn gas(&mut self, victim: Actor) {
        let turns = self.rng.roll(NAP);
        let slept = !self.species(victim).is(Trait::Breathless) && self.put_to_sleep(victim, turns);
        match (victim, slept) {
            (HERO, true) => self.say("A cloud of gas puts you to sleep!"),
            (HERO, false) => self.say("You are enveloped in a cloud of gas!"),
            (_, true) => _ = self.witness(victim, |victim| format!("{victim} suddenly falls asleep!")),
            (_, false) => {}
        }
        if let Some(steed) = self.steed().filter(|_| victim == HERO) {
            self.gas(steed);
        }
    }

    pub(super) fn douse(&mut self, victim: Actor) {
        let (weapon, gloves) = (self.wielded(victim), self.equipped(victim, Slot::Gloves));
        let left_hand = match self.equipped(victim, Slot::AlternateWeapon) {
            second if victim == HERO && self.hero.two_weapons => second,
            _ => weapon.filter(|&weapon| self.is_two_handed(weapon)),
        };
        let arm = arm_of(self.species(victim));
        let (part, struck) = match self.rng.below(5) {
            0 => ("head", [self.equipped(victim, Slot::Helm), None]),
            1 => ("left", [self.equipped(victim, Slot::Shield).or(left_hand), gloves]),
            2 => ("right", [weapon, gloves]),
            _ => ("", [self.outermost_armor(victim), None]),
        };
        self.witness(victim, |victim| match part {
            "" => format!("A gush of water hits {victim}!"),
            "head" => format!("A gush of water hits {victim} on the head!"),
            _ => format!("A gush of water hits {} {part} {arm}!", victim.possessive()),
        });
        let lights = self.pack(victim).filter(|&item| part.is_empty() && self[item].is(ItemState::Lit));
        for item in lights.chain(struck.into_iter().flatten()).collect::<Vec<_>>() {
            // A shield that takes the water keeps it off the hand.
            if self.exists(item) && self.soak_through(item) && self[item].slot() == Some(Slot::Shield) {
                break;
            }
        }
        if self.species(victim).is(Trait::MetalBody) {
            self.report(victim, |victim| format!("{} covered with rust!", victim.does("are")));
            self.hurt(victim, self[victim].max_hp, &Blame::killed_by("rusting away"));
        } else {
            self.breed_when_wet(victim);
        }
    }

    pub(super) fn flame(&mut self, victim: Actor) {
        let (pos, blame) = (self[victim].pos, Blame::killed_by("a tower of flame"));
        let surface = self.surface_name(pos);
        let is_seen = self.witness(victim, |who| match victim {
            HERO => format!("A tower of flame erupts from the {surface}!"),
            _ => format!("A tower of flame erupts from the {surface} under {who}!"),
        });
        if !is_seen && self.sees(pos) {
            self.say(format!("You see a tower of flame erupt from the {surface}!"));
        }
        let damage = self.roll_flame(victim);
        if damage == 0 {
            self.report(victim, |victim| format!("{} uninjured.", victim.does("are")));
        }
        if self.hurt(victim, damage, &blame) {
            let scars = if self.has(victim, Property::FireResistance) { 0 } else { self.rng.below(damage + 1) };
            self[victim].max_hp = (self[victim].max_hp - scars).max(1);
            self[victim].hp = self[victim].hp.min(self[victim].max_hp);
            self.burn_away_slime(victim);
            if self.erode_armor(victim, Erosion::Burn) || !self.rng.one_in(3) {
                self.ravage_pack(victim, Element::Fire, &blame);
            }
        }
        self.burn_floor(pos);
        self.melt_ice(pos, "The ice crackles and melts.");
    }

    /// A golem of stuff that burns loses a share of itself.
    fn roll_flame(&mut self, victim: Actor) -> i32 {
        if self.has(victim, Property::FireResistance) {
            return if victim == HERO { self.rng.below(2) } else { 0 };
        }
        let share = match self[victim].species {
            SpeciesId::PAPER_GOLEM => 1,
            SpeciesId::STRAW_GOLEM => 2,
            SpeciesId::WOOD_GOLEM => 4,
            SpeciesId::LEATHER_GOLEM => 8,
            _ => i32::MAX,
        };
        self.rng.roll(FLAME).max(self[victim].max_hp / share)
    }
}
