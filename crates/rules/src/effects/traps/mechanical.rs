//! Traps of springs, weights and holes.

use crate::prelude::*;

/// How often a trap that is known to have fired turns out to be empty.
const RUNS_OUT: Chance = Chance::one_in(15);
const DART_IS_POISONED: Chance = Chance::one_in(6);
const SPIKES_ARE_POISONED: Chance = Chance::one_in(6);
const MONSTER_MISSES_MINE: Chance = Chance::new(2, 3);

impl Game<'_> {
    /// Notes that the trap has fired; if it turns out to be empty, removes it and says so.
    fn is_spent(&mut self, victim: Actor, trap: Trap, message: &str) -> bool {
        let is_spent = trap.used && trap.seen && self.rng.happens(RUNS_OUT);
        if is_spent {
            self.report(victim, |_| message.to_owned());
            self.remove_trap(trap.pos);
        } else {
            self.put_trap(Trap { used: true, ..trap });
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
        if self.missile_strikes(missile, victim, None, if is_dart { 7 } else { 8 }) {
            self.destroy(missile);
        } else {
            self.place(missile, trap.pos);
        }
    }

    pub(super) fn drop_rock_on(&mut self, victim: Actor, trap: Trap) {
        if self.is_spent(victim, trap, "A trap door in the ceiling opens, but nothing falls out!") {
            return;
        }
        self.report(victim, |victim| {
            format!("A trap door in the ceiling opens and a rock falls on {} head!", victim.possessive())
        });
        let rock = self.plain_item(ItemKind::ROCK);
        self.place(rock, trap.pos);
        let mut damage = self.rng.dice(2, 6);
        if victim == HERO && self.equipped(HERO, Slot::Helm).is_some_and(|helm| self.material(helm).is_metallic()) {
            self.say("Fortunately, you are wearing a hard helmet.");
            damage = 2;
        }
        self.batter(victim, damage, &Blame::killed_by("a falling rock"));
    }

    pub(super) fn squeak_under(&mut self, victim: Actor) {
        if !self.report(victim, |victim| format!("A board beneath {victim} squeaks loudly.")) {
            self.hear("a squeak in the distance.");
        }
        if victim == HERO { self.make_noise() } else { self.wake_near(self[victim].pos, 40) }
    }

    pub(super) fn snap_bear_trap(&mut self, victim: Actor) {
        let species = self.species(victim);
        if species.size <= Size::Small || !species.traits.is_disjoint(Trait::Amorphous | Trait::Whirly | Trait::Unsolid)
        {
            return;
        }
        self[victim].trapped = self.rng.between(4..=7) as u8;
        if victim == HERO {
            self.say("A bear trap closes on your foot!");
            let turns = self.rng.between(10..=19);
            let leg = self.either_leg();
            self.wound_legs(leg, turns);
            self.abuse(Attribute::Dexterity);
        } else {
            self.report(victim, |victim| format!("{victim} is caught in a bear trap!"));
        }
        let damage = self.rng.dice(2, 4);
        self.batter(victim, damage, &Blame::killed_by("a bear trap"));
    }

    pub(super) fn blow_mine(&mut self, victim: Actor, trap: Trap) {
        if victim != HERO && self.rng.happens(MONSTER_MISSES_MINE) {
            return;
        }
        if !self.report(victim, |victim| format!("KAABLAMM!!!  {} a land mine!", capitalized(&victim.does("trigger"))))
        {
            self.hear("an explosion in the distance.");
        }
        let pit = Trap { kind: TrapKind::Pit, ..trap };
        self.put_trap(pit);
        self.wake_near(trap.pos, 400);
        if victim == HERO {
            let turns = self.rng.between(41..=75);
            self.wound_legs(Legs::Both, turns);
            self.abuse(Attribute::Dexterity);
        }
        let damage = self.rng.die(16);
        if self.batter(victim, damage, &Blame::killed_by("a land mine")) {
            self.fall_into_pit(victim, TrapKind::Pit);
        }
    }

    /// The boulder rolls from where it waits to as far beyond the trap, or back again.
    pub(super) fn roll_boulder_at(&mut self, victim: Actor, trap: Trap) {
        self.report(victim, |victim| {
            format!("Click! {} a rolling boulder trap!", capitalized(&victim.does("trigger")))
        });
        let mirrored = |pos: Pos| trap.pos.offset(trap.pos.x - pos.x, trap.pos.y - pos.y);
        let start = trap.launch.into_iter().flat_map(|pos| [pos, mirrored(pos)]).find(|&pos| self.has_boulder(pos));
        let course = start.and_then(|start| Some((start, self.pile(start).next()?, start.direction_to(trap.pos)?)));
        match course {
            Some((start, boulder, direction)) => {
                let boulder = self.take(boulder, 1);
                self.roll(boulder, start, direction, 2 * start.distance(trap.pos));
            }
            None if victim == HERO => self.say("Fortunately for you, no boulder was released."),
            None => {}
        }
    }

    pub(super) fn gas(&mut self, victim: Actor) {
        let turns = self.rng.die(25);
        let slept = !self.species(victim).is(Trait::Breathless) && self.put_to_sleep(victim, turns);
        match (victim, slept) {
            (HERO, true) => self.say("A cloud of gas puts you to sleep!"),
            (HERO, false) => self.say("You are enveloped in a cloud of gas!"),
            (_, true) => _ = self.report(victim, |victim| format!("{victim} suddenly falls asleep!")),
            (_, false) => {}
        }
    }

    pub(super) fn douse(&mut self, victim: Actor) {
        let (part, struck) = match self.rng.below(5) {
            0 => ("head", self.equipped(victim, Slot::Helm)),
            1 => ("left arm", self.equipped(victim, Slot::Shield).or(self.equipped(victim, Slot::Gloves))),
            2 => ("right arm", self.wielded(victim).or(self.equipped(victim, Slot::Gloves))),
            _ => ("", self.outermost_armor(victim)),
        };
        self.report(victim, |victim| match part {
            "" => format!("A gush of water hits {victim}!"),
            "head" => format!("A gush of water hits {victim} on the head!"),
            _ => format!("A gush of water hits {} {part}!", victim.possessive()),
        });
        struck.into_iter().for_each(|item| _ = self.erode(item, Erosion::Rust));
        if self.species(victim).is(Trait::MetalBody) {
            self.slay(victim, &Blame::killed_by("rusting away"));
        }
    }

    pub(super) fn flame(&mut self, victim: Actor) {
        let (pos, blame) = (self[victim].pos, Blame::of(Fate::Died, "killed by a tower of flame"));
        self.report(victim, |victim| format!("A tower of flame erupts from the floor under {victim}!"));
        let damage = if self.has(victim, Property::FireResistance) { 0 } else { self.rng.dice(2, 4) };
        if self.hurt(victim, damage, &blame) {
            let scars = self.rng.below(damage + 1);
            self[victim].max_hp = (self[victim].max_hp - scars).max(self[victim].hp);
            self.burn_away_slime(victim);
            if self.erode_armor(victim, Erosion::Burn) || !self.rng.one_in(3) {
                self.ravage_pack(victim, Element::Fire, &blame);
            }
        }
        self.burn_floor(pos);
    }

    pub(super) fn fall_into_pit(&mut self, victim: Actor, kind: TrapKind) {
        self.report(victim, |victim| format!("{} into a pit!", victim.does("fall")));
        if !self.has(victim, Property::Phasing) {
            self[victim].trapped = self.rng.between(2..=7) as u8;
        }
        if victim == HERO {
            self.abuse(Attribute::Strength);
            self.abuse(Attribute::Dexterity);
            if self.fetters().is_some_and(|fetters| !self.is_carried(fetters.ball)) {
                self.fall_with_ball();
            }
        }
        if kind == TrapKind::Pit {
            let damage = self.rng.die(6);
            self.batter(victim, damage, &Blame::of(Fate::Died, "fell into a pit"));
            return;
        }
        if victim == HERO {
            self.say("You land on a set of sharp iron spikes!");
        }
        let damage = self.rng.die(10);
        let survived = self.batter(victim, damage, &Blame::of(Fate::Died, "fell into a pit of iron spikes"));
        if survived && victim == HERO && self.rng.happens(SPIKES_ARE_POISONED) {
            let blame = &Blame::killed_by("a fall onto poison spikes");
            self.poison(HERO, Poison { source: "a spike", saps: Attribute::Strength, deadly_one_in: 8, blame });
        }
    }

    pub(super) fn fall_through(&mut self, victim: Actor, kind: TrapKind) {
        let Some(below) = self.level_below().filter(|_| self.species(victim).size < Size::Huge) else { return };
        if victim != HERO {
            self.report(victim, |victim| format!("Suddenly, {victim} disappears out of sight."));
            return self.send_to_level(victim, below);
        }
        self.say(if kind == TrapKind::Hole {
            "There's a gaping hole under you!"
        } else {
            "A trap door opens up under you!"
        });
        self.fall_down_shaft(below);
    }
}
