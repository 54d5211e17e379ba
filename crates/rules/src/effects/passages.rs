//! The ways between levels: stairs, shafts and portals, and the forces that bar them.

use super::riding::Dismount;
use crate::prelude::*;

const FORCE_INTERVENES: Chance = Chance::one_in(4);
/// The mysterious force spares this many of Gehennom's lowest levels.
const LEVELS_WITHOUT_FORCE: u8 = 4;
/// A fall goes on past each level one time in this many.
const FALLS_ON: i32 = 4;

impl Game<'_> {
    /// Where the hero ends up on setting out for a level, if anywhere.
    pub(super) fn pass_gates(&mut self, wanted: LevelId, arrival: Arrival) -> Option<LevelId> {
        if self.is_barred_from(wanted) {
            self.say("A mysterious force prevents you from descending.");
            return None;
        }
        let here = self.level.id;
        let is_climbing = wanted.branch == here.branch && wanted < here && arrival != Arrival::Portal;
        if is_climbing && self.bears_the_amulet() && self.force_intervenes() {
            return self.mysterious_force();
        }
        Some(wanted)
    }

    /// Whether the Amulet's bearer is stopped from climbing out of this level.
    pub(crate) fn force_intervenes(&mut self) -> bool {
        self.is_here(LevelTrait::Hellish)
            && self.level.id.number + LEVELS_WITHOUT_FORCE <= self.extent().levels
            && self.rng.happens(FORCE_INTERVENES)
    }

    /// No one goes down from the Quest's first level without the leader's word.
    pub(crate) fn is_barred_from(&self, level: LevelId) -> bool {
        self.is_on(LandmarkId::HOME) && level.branch == self.level.id.branch && !self.is_quest_open()
    }

    /// It sends the lawful up to three levels down, the neutral two and the chaotic one.
    fn mysterious_force(&mut self) -> Option<LevelId> {
        self.say("A mysterious force momentarily surrounds you...");
        let reach = 3 + self.hero.alignment.sign();
        let most = self.rng.below(reach);
        let drop = if most > 0 { self.rng.die(most) } else { 0 };
        let level = self.extent().level_at(self.depth() + drop);
        let is_in_tower = self.landmark_of(level).is_some_and(|landmark| landmark.traits.contains(LevelTrait::Warded));
        if drop > 0 && (is_in_tower || !self.is_warded(self.hero_pos())) {
            return Some(level);
        }
        self.teleport_at_random(HERO);
        None
    }

    /// The hero leaves the dungeon, and the game, alive.
    pub(crate) fn escape(&mut self) {
        let has_fake =
            self.find_held(Holder::Pack(HERO), ItemKind::CHEAP_PLASTIC_IMITATION_OF_THE_AMULET_OF_YENDOR).is_some();
        self.end(
            Fate::Escaped,
            match has_fake {
                _ if self.bears_the_amulet() => "escaped (with the Amulet)",
                true => "escaped (with a fake Amulet)",
                false => "escaped",
            },
        );
    }

    /// The hero has come to the other end of some stairs or a ladder.
    pub(super) fn finish_climb(&mut self, taken: Terrain) {
        let (name, is_fettered) = (taken.stairs_name(), self.fetters().is_some());
        let along = if matches!(taken, Terrain::LadderUp | Terrain::LadderDown) { " along" } else { "" };
        let flies = self.has(HERO, Property::Flying);
        let is_clumsy = self.hero.encumbrance > Encumbrance::Unencumbered || self.has(HERO, Property::Fumbling);
        let manner = match (taken.leads_up(), flies) {
            (true, _) if self.has(HERO, Property::Levitation) => "float up".to_owned(),
            (true, true) => format!("fly up{along}"),
            (true, false) if is_fettered => return self.say(format!("With great effort, you climb up the {name}.")),
            (true, false) => "climb up".to_owned(),
            (false, true) => format!("fly down{along}"),
            (false, false) if is_clumsy || is_fettered => return self.tumble_down(taken),
            (false, false) if taken == Terrain::LadderDown => "climb down".to_owned(),
            (false, false) => "descend".to_owned(),
        };
        if self.settings.verbose && !self.is_here(LevelTrait::Endgame) {
            self.say(format!("You {manner} the {name}."));
        }
    }

    fn tumble_down(&mut self, taken: Terrain) {
        self.say(format!("You fall down the {}.", taken.stairs_name()));
        self.tumble_with_ball();
        let cause =
            if taken == Terrain::LadderDown { "falling off a ladder" } else { "tumbling down a flight of stairs" };
        if self.steed().is_some() {
            self.dismount(Dismount::Fell);
        } else {
            let damage = self.rng.die(3);
            self.batter(HERO, damage, &Blame::killed_by(cause));
        }
        self.fall_on_weapon(HERO);
    }

    /// The hero falls to the level below, or on past it. No fall passes the Quest's middle level unseen, or ends in the Sanctum.
    pub(crate) fn fall_down_shaft(&mut self, below: LevelId) {
        let extent = self.dungeon.extent(below.branch);
        let stops = |level: &LevelId| {
            self.dungeon.is_above_the_sanctum(*level)
                || self.dungeon.landmark_at(*level) == Some(LandmarkId::LOCATE) && !self.has_visited(*level)
        };
        let lowest = (below.number..=extent.levels).map(|number| LevelId { number, ..below }).find(stops);
        let room = lowest.map_or(extent.levels, |level| level.number) - below.number + 1;
        let drop = if below.branch == self.level.id.branch { self.rng.streak(FALLS_ON, room.into()) as u8 } else { 1 };
        if drop > 1 {
            let (very, deep) = (if drop > 3 { "very " } else { "" }, if drop > 2 { "deep " } else { "" });
            self.say(format!("You fall down a {very}{deep}shaft!"));
        }
        self.fall_to(LevelId { number: below.number + drop - 1, ..below });
    }

    /// Between the Planes only the Amulet's bearer passes.
    pub(crate) fn enter_portal(&mut self, traveller: Actor, portal: Trap) {
        let Some(level) = portal.leads_to else { return };
        let is_endgame = self.is_here(LevelTrait::Endgame);
        if traveller != HERO {
            return self.send_through_portal(traveller, level);
        }
        self.put_trap(Trap { seen: true, ..portal });
        self.say("You activated a magic portal!");
        if self.is_held_by_pet() {
            return self.say("You shudder for a moment.");
        }
        if is_endgame && !self.bears_the_amulet() {
            return self.say("You feel dizzy for a moment, but nothing happens...");
        }
        self.say("You feel dizzy for a moment, but the sensation passes.");
        self.go_to_level(level, Arrival::Portal);
    }

    fn send_through_portal(&mut self, monster: Actor, level: LevelId) {
        let is_endgame = self.is_here(LevelTrait::Endgame);
        let has_amulet = self.has_the_amulet(monster);
        let is_barred = self[monster].is_tame() && self.bars_pets(level);
        if is_barred
            || is_endgame
                && (has_amulet || self.species(monster).class == MonsterClass::Elemental || !self.rng.one_in(7))
        {
            self.report(monster, |monster| format!("{monster} seems to shimmer for a moment."));
        } else if self.steed() != Some(monster) {
            self.report(monster, |monster| format!("Suddenly, {monster} disappears out of sight."));
            self.send_by_stairs(monster, level);
        }
    }

    /// The portal that the hero arrives on does not take them straight back.
    pub(super) fn step_out_of(&mut self, portal: Trap) {
        self.remove_trap(portal.pos);
        self.land(HERO);
        self.put_trap(Trap { seen: true, ..portal });
    }
}
