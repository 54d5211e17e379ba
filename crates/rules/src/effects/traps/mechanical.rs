//! Traps that shoot, drop, snap or spray.

use super::a_trap;
use crate::effects::forms::Part;
use crate::prelude::*;

/// How often a trap that is known to have fired turns out to be empty.
const RUNS_OUT: Chance = Chance::one_in(15);
const DART_IS_POISONED: Chance = Chance::one_in(6);
const STEED_IS_HIT: Chance = Chance::one_in(2);
const ROCK: Dice = Dice::new(2, 6);
const JAWS: Dice = Dice::new(2, 4);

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
            HERO => self.trap_missile_strikes_hero(missile, aim),
            monster => self.trap_missile_strikes(missile, monster, aim),
        };
        if hits {
            self.destroy(missile);
        } else {
            self.place(missile, trap.pos);
        }
    }

    /// A trap's poison saps Constitution, unlike that on a monster's missile.
    fn trap_missile_strikes_hero(&mut self, missile: ItemId, aim: i32) -> bool {
        let name = if self[missile].kind == ItemKind::DART { "a little dart" } else { "an arrow" };
        let (margin, is_seen) = (self.rng.die(20) - self.armor_class(HERO) - aim, !self.is_blind(HERO));
        if margin >= 0 {
            self.say(match margin {
                _ if !is_seen => "It misses.".to_owned(),
                2.. => format!("{name} misses you."),
                _ => format!("You are almost hit by {name}."),
            });
            return false;
        }
        let (damage, blame) = (self.weapon_damage(missile, HERO).max(1), &Blame::killed_by(name));
        let (damage, deaths) = (self.reduce(HERO, None, damage), self.hero.record.deaths);
        let stop = if damage > 4 { '!' } else { '.' };
        self.say(if is_seen { format!("You are hit by {name}{stop}") } else { format!("You are hit{stop}") });
        self.abuse(Attribute::Strength);
        if self.batter(HERO, damage, blame) && self[missile].is(ItemState::Poisoned) {
            let dose = if self.hero.record.deaths > deaths { Dose::Spent } else { Dose::Thin };
            self.poison(HERO, Poison { source: "the dart", saps: Attribute::Constitution, dose, blame });
        }
        true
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
        let head = self.part_of(victim, Part::Head);
        self.report(victim, |who| match victim {
            HERO => format!("A trap door in the ceiling opens and a rock falls on your {head}!"),
            _ => format!("{who} is hit by a rock!"),
        });
        let rock = self.plain_item(ItemKind::ROCK);
        self.place(rock, trap.pos);
        let damage = if victim == HERO && self.is_saved_by_helmet() { 2 } else { self.rng.roll(ROCK) };
        self.batter(victim, damage, &Blame::killed_by("a falling rock"));
        if victim == HERO {
            self.abuse(Attribute::Strength);
        }
    }

    /// Something falls on the hero's head. Says what becomes of it, if they wear anything there.
    pub(in crate::effects) fn is_saved_by_helmet(&mut self) -> bool {
        let Some(helm) = self.equipped(HERO, Slot::Helm) else { return false };
        let is_hard = self.material(helm).is_metallic();
        self.say(match is_hard {
            true => "Fortunately, you are wearing a hard helmet.".to_owned(),
            false => format!("{} does not protect you.", self.owned_item(helm)),
        });
        is_hard
    }

    /// No two boards on a level share a note, while there are notes to spare.
    pub(crate) fn unused_note(&self, pos: Pos) -> u8 {
        let mut notes = (0..NOTES.len()).map(|step| ((pos.x as usize + 5 * pos.y as usize + step) % NOTES.len()) as u8);
        let is_taken = |note| self.level.traps().iter().any(|it| it.kind == TrapKind::SqueakyBoard && it.note == note);
        notes.find(|&note| !is_taken(note)).unwrap_or(0)
    }

    pub(super) fn squeak_under(&mut self, victim: Actor, board: Trap) {
        let (pos, note) = (board.pos, NOTES[usize::from(board.note) % NOTES.len()]);
        if self.has(HERO, Property::Deaf) {
            self.report(victim, |who| match victim {
                HERO => "A board beneath you vibrates.".to_owned(),
                _ => format!("{who} stops momentarily and appears to cringe."),
            });
        } else if !self.witness(victim, |victim| format!("A board beneath {victim} squeaks {note} loudly.")) {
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
        let slept =
            !self.species(victim).is(Trait::Breathless) && !self[victim].is_inert() && self.put_to_sleep(victim, turns);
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
        let (arm, head) = (arm_of(self.species(victim)), self.part_of(victim, Part::Head));
        let (part, struck) = match self.rng.below(5) {
            0 => ("head", [self.equipped(victim, Slot::Helm), None]),
            1 => ("left", [self.equipped(victim, Slot::Shield).or(left_hand), gloves]),
            2 => ("right", [weapon, gloves]),
            _ => ("", [self.outermost_armor(victim), None]),
        };
        self.witness(victim, |victim| match part {
            "" => format!("A gush of water hits {victim}!"),
            "head" => format!("A gush of water hits {victim} on the {head}!"),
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
}
