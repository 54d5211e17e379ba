//! Going from one level to another, and who and what comes along.

use crate::levelgen;
use crate::prelude::*;

const TURNS_PER_HIT_POINT: Turn = 20;
const BONES_ARE_LOOKED_FOR: Chance = Chance::one_in(3);
const HERO_STEPS_ASIDE: Chance = Chance::one_in(2);
/// How far a thing may roll from the foot of the stairs.
const BOUNCE: Dice = Dice::new(1, 2);
const TURNS_TO_GET_FREE: i32 = 20;
const TURNS_TO_CLEAR: [(Property, i32); 2] = [(Property::Confused, 25), (Property::Stunned, 5)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    Stairs,
    Fall,
    Teleport,
    Portal,
}

impl Game<'_> {
    pub(crate) fn go_to_level(&mut self, id: LevelId, arrival: Arrival) {
        let Some(id) = self.pass_gates(id, arrival).filter(|&id| id != self.level.id && !self.is_over()) else {
            return;
        };
        if let Some(steed) = self.steed().filter(|_| self.bars_pets(id)) {
            return self.say(format!("{} is not allowed through.", self.your(steed)));
        }
        self.enter_level(id, arrival);
    }

    /// The hero arrives on another drawing of the level that they are on.
    pub(crate) fn remake_level(&mut self) {
        self.enter_level(self.level.id, Arrival::Teleport);
    }

    /// Its monsters were never born, so those who are one of a kind appear again.
    fn redraw_level(&mut self) {
        for monster in self.monsters().collect::<Vec<_>>() {
            let species = self[monster].true_species.unwrap_or(self[monster].species);
            let tally = &mut self.hero.record.census[species];
            tally.born = tally.born.saturating_sub(1);
        }
        self.raze_level();
        let usual = self.seeds.levels;
        self.seeds.levels ^= self.rng.below(i32::MAX) as u64;
        levelgen::generate(self);
        self.seeds.levels = usual;
    }

    fn enter_level(&mut self, id: LevelId, arrival: Arrival) {
        let (from, traits_left, left_by) = (self.level.id, self.level.traits, self.terrain(self.hero_pos()));
        let (is_climbing, was_warded) = (self.dungeon.depth_of(id) < self.depth(), self.is_warded(self.hero_pos()));
        self.interrupt();
        self.leave_shops(arrival == Arrival::Fall);
        self.abandon_escort();
        self.level.vigil.pilgrimages.clear();
        self.level.vigil.temple = None;
        let steed = self.steed().map(|steed| self.store_monster(steed));
        let followers = self.gather_followers(id);
        self.pause();
        self.end_engulfing();
        self.hero.held_by = None;
        self.hero.unfinished_lock = None;
        self.hero.unfinished_chore = None;
        self.hero.chewing = None;
        self.hero.last_destination = None;
        self.hero.footprints.clear();
        self.lift_fetters();
        let (mut is_forged, is_new) = (false, id == from || !self.has_visited(id));
        if id == from {
            self.redraw_level();
        } else if self.switch_level(id) {
            self.catch_up(self.turn - self.level.last_visited);
        } else {
            match self.look_for_bones() {
                Haunting::Bones(bones) => self.inherit_level(*bones),
                haunting => {
                    is_forged = matches!(haunting, Haunting::Forgery);
                    levelgen::generate(self);
                }
            }
        }
        self.hero.record.deepest = self.hero.record.deepest.max(self.depth());

        let way_back = self.far_end(from, left_by).filter(|_| matches!(arrival, Arrival::Stairs | Arrival::Portal));
        let zone = self.landing_zone(is_climbing, was_warded);
        self.put_hero_on_level(way_back, zone);
        if let Some(steed) = steed {
            self.restore_steed(steed);
        }
        self.admit_followers(followers);
        self.admit_migrants();
        self.reopen_shops();
        self.remove_the_wiped_out();
        self.settle_fetters();
        if arrival == Arrival::Fall {
            self.fall_with_ball();
            self.fall_on_weapon(HERO);
        }
        if arrival == Arrival::Stairs {
            self.finish_climb(left_by);
        }
        self.take_in_surroundings(traits_left, is_new);
        self.narrate_arrival(from);
        if let Some(note) = &self.level.annotation {
            self.say(format!("You remember this level as {note}."));
        }
        if is_forged {
            self.accuse_of_trickery(false);
        }
        match self.trap_at(self.hero_pos()) {
            Some(portal) if arrival == Arrival::Portal => self.step_out_of(portal),
            _ if arrival == Arrival::Stairs && self.skips_floor => self.arrive(HERO, Pickup::None),
            _ => self.land(HERO),
        }
    }

    pub(crate) fn level_keeps_bones(&self) -> bool {
        let id = self.level.id;
        let is_junction = self.link_at(id).is_some_and(|link| id.number > 1 || link.is_portal());
        let has_portal = self.level.traps().iter().any(|trap| trap.leads_to.is_some());
        let is_unfit = is_junction || has_portal || self.dungeon.is_bottom(id) || self.dungeon.is_above_the_sanctum(id);
        self.settings.bones && self.settings.mode != Mode::Explore && !is_unfit && !self.is_here(LevelTrait::NoBones)
    }

    fn look_for_bones(&mut self) -> Haunting {
        let looks = self.level_keeps_bones() && (self.is_wizard() || self.rng.happens(BONES_ARE_LOOKED_FOR));
        if looks { self.player.find_bones(self.world) } else { Haunting::Nothing }
    }

    fn inherit_level(&mut self, bones: Bones) {
        let name = bones.name.clone();
        self.adopt_bones(bones);
        self.note_resting_place(&name);
        if name == self.hero.name {
            self.recall_past_life();
        }
        self.hero.record.has_found_bones = true;
        self.admit_survivors();
    }

    /// A headstone tells how its owner died; without one there is only what bears their name.
    fn note_resting_place(&mut self, name: &str) {
        let is_new = |pos: Pos| self.level.fallen.iter().all(|&(known, _)| known != pos);
        let is_theirs = |label: Option<TextId>| label.is_some_and(|label| self.text(label) == name);
        let graves = self.level.engravings.iter().filter(|it| it.text.starts_with(&format!("{name}, ")));
        let shades = self.monsters().filter(|&it| is_theirs(self[it].name)).map(|it| self[it].pos);
        let statues = self.all_items().filter(|&it| is_theirs(self[it].name) && !self.is_carried(it));
        let unmarked = shades.chain(statues.filter_map(|it| self.item_pos(it))).map(|pos| (pos, name.to_owned()));
        let place = graves.map(|it| (it.pos, it.text.clone())).chain(unmarked).find(|&(pos, _)| is_new(pos));
        self.level.fallen.extend(place);
    }

    /// A wizard gets away with it, unless a file that the game needs is gone.
    pub(crate) fn accuse_of_trickery(&mut self, is_file_gone: bool) {
        if self.is_wizard() {
            self.say("You are a very tricky wizard, it seems.");
        }
        if is_file_gone || !self.is_wizard() {
            let deed = if is_file_gone { "removed" } else { "replaced" };
            self.say(format!("A file of this game has been {deed}.  That is trickery, and the game is forfeit."));
            self.end(Fate::Tricked, "trickery");
        }
    }

    /// Whoever leaves the Wizard's tower for another of its levels stays inside it.
    fn landing_zone(&self, is_climbing: bool, was_warded: bool) -> Option<Zone> {
        match self.warded_area().filter(|_| was_warded) {
            Some(within) => Some(Zone { within, except: None }),
            None if is_climbing => self.level.landing_from_below,
            None => self.level.landing_from_above,
        }
    }

    fn landing_in(&mut self, zone: Option<Zone>) -> Option<Pos> {
        let is_open = |world: &World, pos| {
            zone.is_none_or(|zone| zone.contains(pos))
                && (world.terrain(pos) != Terrain::Corridor || world.is_here(LevelTrait::Maze))
                && world.level.room_at(pos).is_none_or(|room| room.kind != RoomKind::Vault)
        };
        self.random_landing(HERO, is_open).or_else(|| self.random_landing(HERO, |_, _| true))
    }

    pub(crate) fn put_hero_on_level(&mut self, way_in: Option<Pos>, zone: Option<Zone>) {
        let mut pos = way_in.or_else(|| self.landing_in(zone)).or(self.level.stairs_up).unwrap_or(Pos::new(1, 1));
        if let Some(squatter) = self.monster_at(pos) {
            if let Some(aside) = self.step_aside_from(pos) {
                pos = aside;
            } else if let Some(aside) = self.vacant_near(pos, self[squatter].species) {
                self.move_creature(squatter, aside);
            } else {
                self.send_to_level(squatter, self.level.id);
            }
        }
        self.move_creature(HERO, pos);
    }

    /// Where the hero goes, if it is they who give way to a monster that wants the same square.
    fn step_aside_from(&mut self, pos: Pos) -> Option<Pos> {
        let is_free = |&near: &Pos| self.occupant(near).is_none() && self.is_safe_landing(HERO, near);
        let free: Vec<_> = pos.neighbours().filter(is_free).collect();
        self.rng.pick(&free).filter(|_| self.rng.happens(HERO_STEPS_ASIDE))
    }

    /// One of them may want the hero's own square: the less friendly, the likelier.
    fn admit_followers(&mut self, followers: Vec<StoredMonster>) {
        let (way_in, mut is_contested) = (self.hero_pos(), false);
        for follower in followers {
            let odds = match follower.creature.attitude {
                Attitude::Tame(_) => 10,
                Attitude::Peaceful => 5,
                Attitude::Hostile => 2,
            };
            if !is_contested && self.rng.one_in(odds) {
                is_contested = true;
                self.step_aside_from(way_in).into_iter().for_each(|aside| self.move_creature(HERO, aside));
            }
            if let Some(follower) = self.admit(follower, way_in)
                && self.occupant(way_in).is_none()
                && self.is_habitable(self[follower].species, way_in)
            {
                self.move_creature(follower, way_in);
            }
        }
    }

    /// Pets and stalkers beside the hero come along, if they are free to.
    fn gather_followers(&mut self, to: LevelId) -> Vec<StoredMonster> {
        let mut followers = Vec::new();
        self.reel_in_pets();
        for monster in self.monsters().filter(|&monster| self.would_follow(monster)).collect::<Vec<_>>() {
            if self[monster].trapped > 0 {
                self.struggle_free(monster);
            }
            let creature = self[monster];
            if creature.is_tame() && self.bars_pets(to) {
                self.report(monster, |monster| format!("{monster} cannot follow you there."));
            } else if creature.mind.eating > 0 || creature.trapped > 0 {
                let state = if creature.trapped > 0 { "trapped" } else { "eating" };
                self.report(monster, |monster| format!("{monster} is still {state}."));
            } else if self.has_the_amulet(monster) {
                self.report(monster, |monster| format!("{monster} seems very disoriented for a moment."));
            } else {
                followers.push(self.store_monster(monster));
            }
        }
        for pet in self.leashed_pets() {
            self.say(format!("{} leash suddenly comes loose.", self.their(pet)));
            self[pet].leash = None;
        }
        followers
    }

    /// The Amulet draws a stalker even out of its flight, and the Wizard from anywhere on the level.
    fn would_follow(&self, monster: Actor) -> bool {
        let (creature, species) = (&self[monster], self.species(monster));
        let is_keen = match creature.pos.is_beside(self.hero_pos()) {
            false => species.is(Trait::Relentless) && self.bears_the_amulet(),
            true if creature.is_tame() || species.is(Trait::Relentless) || self.is_pursuing(monster) => true,
            true => {
                (species.is(Trait::Follows) || self.is_nemesis(monster))
                    && (!creature.is(Status::Fleeing) || self.bears_the_amulet())
            }
        };
        is_keen && !creature.is_inert() && !creature.is(Status::Waiting)
    }

    /// The monster leaves, to turn up when the hero next arrives on that level.
    pub(crate) fn send_to_level(&mut self, monster: Actor, level: LevelId) {
        self.send_off(monster, level, None);
    }

    /// Like `send_to_level`, and it will be found at the other end of the stairs or portal.
    pub(crate) fn send_by_stairs(&mut self, monster: Actor, level: LevelId) {
        self.send_off(monster, level, Some((self.level.id, self.terrain(self[monster].pos))));
    }

    fn send_off(&mut self, monster: Actor, level: LevelId, by_stairs_from: Option<(LevelId, Terrain)>) {
        self.slip_leash(monster);
        let journey = Journey { began: self.turn, is_warded: self.is_warded(self[monster].pos), by_stairs_from };
        let stored = self.store_monster(monster);
        self.migrants.push((level, Migrant::Monster(Box::new(stored), journey)));
    }

    /// With no room for it, it waits for the hero's next visit.
    fn admit(&mut self, mut monster: StoredMonster, near: Pos) -> Option<Actor> {
        monster.creature.trapped = 0;
        monster.creature.mind = Mind { known_traps: monster.creature.mind.known_traps, ..Mind::default() };
        if let Some(pos) = self.vacant_near(near, monster.creature.species) {
            return Some(self.restore_monster(pos, monster));
        }
        let journey = Journey { began: self.turn, is_warded: self.is_warded(near), by_stairs_from: None };
        self.world.migrants.push((self.world.level.id, Migrant::Monster(Box::new(monster), journey)));
        None
    }

    /// Brings a monster that is between levels to the hero's side.
    pub(super) fn recall_migrant(&mut self, species: SpeciesId) -> Option<Actor> {
        let is_it = |(_, migrant): &mut (_, Migrant)| matches!(migrant, Migrant::Monster(it, _) if it.creature.species == species && !it.carries(ItemKind::AMULET_OF_YENDOR));
        let Some((_, Migrant::Monster(monster, _))) = self.migrants.extract_if(.., is_it).next() else { return None };
        self.admit(*monster, self.hero_pos())
    }

    fn admit_migrants(&mut self) {
        let here = self.level.id;
        for (_, migrant) in self.migrants.extract_if(.., |(level, _)| *level == here).collect::<Vec<_>>() {
            let is_warded = matches!(&migrant, Migrant::Monster(_, journey) if journey.is_warded);
            let pos = self.landing_in(self.landing_zone(false, is_warded)).unwrap_or(self.hero_pos());
            match migrant {
                Migrant::Monster(monster, Journey { began, by_stairs_from, .. }) => {
                    let stairs = by_stairs_from.and_then(|(origin, way)| self.far_end(origin, way));
                    if let Some(monster) = self.admit(*monster, stairs.unwrap_or(pos)) {
                        self.pass_time_for(monster, self.turn - began);
                        self.claim_leftover_plunder(monster);
                    }
                }
                Migrant::Tumbling(stored, origin, way) => {
                    let (item, foot) = (self.restore_item(stored), self.far_end(origin, way).unwrap_or(pos));
                    let force = self.rng.roll(BOUNCE);
                    self.roll_away(item, foot, force);
                }
                Migrant::Item(stored) => {
                    let item = self.restore_item(stored);
                    self.place(item, pos);
                }
            }
        }
    }

    /// The longer it was left alone, the likelier it is free, clear-headed and back in hiding.
    fn recover_unwatched(&mut self, monster: Actor, absence: Turn) {
        let respite = self.rng.below(absence.min(i16::MAX as Turn) as i32 + 1);
        if respite > TURNS_TO_GET_FREE {
            self[monster].trapped = 0;
        }
        for (daze, turns) in TURNS_TO_CLEAR {
            if respite > turns && self.has(monster, daze) {
                self.revoke(monster, daze);
                self.set_timeout(monster, daze, 0);
            }
        }
        if absence > self.rng.die(10) as Turn {
            self.hide_unwatched(monster);
        }
    }

    /// What the monsters of a level did while the hero was away.
    fn catch_up(&mut self, absence: Turn) {
        self.level.clouds.retain(|cloud| Turn::from(cloud.turns_left) > absence);
        for monster in self.monsters().collect::<Vec<_>>() {
            self.pass_time_for(monster, absence);
        }
    }

    fn pass_time_for(&mut self, monster: Actor, absence: Turn) {
        self.neglect(monster, absence);
        let regenerates = self.has(monster, Property::Regeneration);
        self.heal(monster, if regenerates { absence } else { absence / TURNS_PER_HIT_POINT } as i32);
        self.recover_unwatched(monster, absence);
        let mind = &mut self[monster].mind;
        for countdown in [&mut mind.frozen, &mut mind.eating, &mut mind.recharging] {
            *countdown = countdown.saturating_sub(absence.min(255) as u8);
        }
    }
}
