//! A wizard who gets about by teleporting and wishes for gear, but does all else as any player must.

use std::ops::{Deref, DerefMut};

use luckstone_content::{ItemKind, ItemTrait, LandmarkId, Property, Slot, SpeciesId};
use luckstone_world::*;

use crate::scenario::Scenario;

const PATIENCE: usize = 400;
const GEAR: [&str; 6] = [
    "blessed +9 gray dragon scale mail",
    "blessed fixed +9 water walking boots",
    "blessed amulet of reflection",
    "blessed ring of free action",
    "blessed ring of slow digestion",
    "blessed fixed +99 leather gloves",
];
const WEAPON: &str = "blessed fixed +120 silver saber";

pub(super) struct Pilot(pub(super) Scenario);

impl Deref for Pilot {
    type Target = Scenario;

    fn deref(&self) -> &Scenario {
        &self.0
    }
}

impl DerefMut for Pilot {
    fn deref_mut(&mut self) -> &mut Scenario {
        &mut self.0
    }
}

impl Pilot {
    /// At level 30, in gear that few things get through.
    pub(super) fn champion(seed: u64, hero: &str) -> Self {
        Self::champion_of(Scenario::dungeon(seed, hero, ""))
    }

    pub(super) fn champion_of(game: Scenario) -> Self {
        let mut pilot = Self(game);
        pilot.command("#levelchange\n30\n");
        for slot in [Slot::Cloak, Slot::Suit, Slot::Gloves, Slot::Shield, Slot::Boots] {
            if let Some(letter) = pilot.world().equipped(HERO, slot).and_then(|item| pilot.world()[item].letter) {
                pilot.command(&format!("T{letter}"));
            }
        }
        for wish in GEAR {
            let letter = pilot.obtain(wish);
            pilot.command(&format!("W{letter}"));
        }
        pilot
    }

    /// Types a command, and sees it through: overrules the Amulet, declines to die and backs out of all else.
    pub(super) fn command(&mut self, keys: &str) -> String {
        let mut heard = self.type_keys(keys).messages();
        for _ in 0..PATIENCE {
            if self.world().is_over() || self.is_between_commands() {
                return heard;
            }
            let answer = match self.tty().message() {
                asked if asked.contains("Right or Left?") => "r",
                asked if asked.contains("Really attack") || asked.contains("Are you sure you want to enter?") => "y",
                _ => "\x1b",
            };
            heard += &self.type_keys(answer).messages();
        }
        panic!("{keys:?} never ended: {heard}");
    }

    pub(super) fn obtain(&mut self, wish: &str) -> char {
        let item = self.wish(wish);
        self.world()[item].letter.unwrap_or_else(|| panic!("no room for {wish}"))
    }

    pub(super) fn holding(&self, kind: ItemKind) -> Option<char> {
        self.world().find_held(Holder::Pack(HERO), kind).and_then(|item| self.world()[item].letter)
    }

    pub(super) fn level_of(&self, landmark: LandmarkId) -> LevelId {
        self.world().dungeon.level_of(landmark).unwrap()
    }

    pub(super) fn go_to_depth(&mut self, depth: Depth) {
        self.until(
            "a level teleport",
            |it| it.world().depth() == depth,
            |it| _ = it.command(&format!("\x16{depth}\n")),
        );
    }

    /// In this branch, or one that it hangs from.
    pub(super) fn go_to(&mut self, level: LevelId) {
        let world = self.world();
        let (depth, is_relative) = (world.dungeon.depth_of(level), world.branch().label.is_some());
        let answer = if is_relative { level.number.into() } else { depth };
        self.until(
            "a level teleport",
            |it| it.world().level.id == level,
            |it| _ = it.command(&format!("\x16{answer}\n")),
        );
    }

    pub(super) fn until(&mut self, goal: &str, is_done: impl Fn(&Self) -> bool, mut attempt: impl FnMut(&mut Self)) {
        for _ in 0..PATIENCE {
            if is_done(self) {
                return;
            }
            assert!(!self.world().is_over(), "the game ended before {goal}: {:?}", self.world().ending);
            if !self.world().species(HERO).can_wield() {
                // A trap has left the hero without hands.
                self.command("#polyself\nhuman\n");
            }
            match self.world().hero.held_by {
                Some(holder) => self.strike(self.world()[holder].pos),
                None => attempt(self),
            }
        }
        panic!("never managed {goal} on {}:\n{}\n{}", self.world().site(), self.messages(), self.screen());
    }

    fn teleport(&mut self, to: Pos) {
        self.type_keys("\x14");
        if self.tty().message().contains("Override?") {
            self.type_keys("y");
        }
        let (dx, dy) = (to.x - self.pos().x, to.y - self.pos().y);
        let along =
            |by: i8, back: &str, forth: &str| if by < 0 { back } else { forth }.repeat(by.unsigned_abs().into());
        let keys =
            if self.is_between_commands() { "s".to_owned() } else { along(dx, "h", "l") + &along(dy, "k", "j") + "." };
        self.command(&keys);
    }

    fn is_footing(&self, pos: Pos) -> bool {
        let world = self.world();
        world.terrain(pos).is_walkable() && !world.has_boulder(pos) && world.trap_at(pos).is_none()
    }

    /// One move towards standing beside a square: a teleport, or a blow at whoever is in the way.
    pub(super) fn approach(&mut self, goal: Pos) {
        let here = self.pos();
        if self.world().is_warded(here) && !self.world().is_warded(goal) {
            return self.leave_the_tower();
        }
        match [goal].into_iter().chain(goal.neighbours()).find(|&pos| self.is_in_range(pos)) {
            Some(spot) => self.teleport(spot),
            None if here == goal => _ = self.command("mh"),
            None => self.break_in(goal),
        }
    }

    /// To the outside of the same level.
    fn leave_the_tower(&mut self) {
        let level = self.world().level.id;
        self.go_to(self.level_of(LandmarkId::VALLEY));
        self.go_to(level);
    }

    fn is_in_range(&self, pos: Pos) -> bool {
        self.is_footing(pos)
            && self.world().occupant(pos).is_none()
            && self.world().can_teleport_between(self.pos(), pos)
    }

    /// Teleports as near as it can, and from there wades, digs and fights.
    fn break_in(&mut self, goal: Pos) {
        let (world, here) = (self.world(), self.pos());
        let is_passable = |&pos: &Pos| match world.terrain(pos) {
            Terrain::SecretDoor(_) => true,
            terrain => {
                terrain != Terrain::Lava
                    && terrain != Terrain::Bars
                    && !(terrain.is_solid() && world.level.undiggable.contains(pos))
            }
        };
        let passable: Region = Rect::MAP.squares().filter(is_passable).collect();
        let mut nearer = Region::from_iter([goal]);
        for _ in 0..PATIENCE {
            let ring = &nearer.grown_straight() & &passable;
            if let Some(next) = Direction::STRAIGHT.into_iter().map(|way| here + way).find(|&pos| nearer.contains(pos))
            {
                return if (world.terrain(next).blocks_way() || world.has_boulder(next))
                    && world.monster_at(next).is_none()
                {
                    self.dig(next)
                } else {
                    self.step_towards(next)
                };
            } else if let Some(edge) = ring.iter().find(|&pos| self.is_in_range(pos)) {
                return self.teleport(edge);
            }
            nearer |= &ring;
        }
        panic!("no way to {goal:?}:\n{}", self.screen());
    }

    fn dig(&mut self, pos: Pos) {
        let wand = if self.world().has_boulder(pos) { "wand of striking" } else { "wand of digging" };
        self.use_wand(wand, self.key_towards(pos));
    }

    fn use_wand(&mut self, wish: &str, way: char) {
        let wand = self.obtain(wish);
        self.command(&format!("z{wand}{way}"));
        self.command(&format!("d{wand}"));
    }

    fn step_towards(&mut self, goal: Pos) {
        let next = self.pos().direction_to(goal).map_or(goal, |way| self.pos() + way);
        match self.world().monster_at(next) {
            Some(_) => self.strike(next),
            None => _ = self.command(&format!("m{}", self.key_towards(goal))),
        }
    }

    pub(super) fn key_towards(&self, goal: Pos) -> char {
        self.pos().direction_to(goal).map_or('s', |way| char::from(b"hykulnjb"[way as usize]))
    }

    fn strike(&mut self, pos: Pos) {
        if self.world().equipped(HERO, Slot::Weapon).is_none_or(|weapon| self.world()[weapon].enchantment < 99) {
            let letter = self.obtain(WEAPON);
            self.command(&format!("w{letter}"));
        }
        self.command(&format!("F{}", self.key_towards(pos)));
    }

    pub(super) fn close_with(&mut self, goal: Pos) {
        let (world, here) = (self.world(), self.pos());
        let is_clear = |pos| world.terrain(pos).is_walkable() && !world.is_strait(pos) && !world.has_boulder(pos);
        let is_easy = world.monster_at(goal).is_some() || Rect::spanning(here, goal).squares().all(is_clear);
        match here.is_beside(goal) {
            true if is_easy => self.step_towards(goal),
            true => self.break_in(goal),
            false => self.approach(goal),
        }
    }

    pub(super) fn stand_beside(&mut self, goal: Pos) {
        self.until("getting beside a square", |it| it.pos().is_beside(goal), |it| it.approach(goal));
    }

    pub(super) fn stand_on(&mut self, goal: Pos) {
        self.until("getting onto a square", |it| it.pos() == goal, |it| it.close_with(goal));
    }

    /// By the stairs, ladder or portal that leads there.
    pub(super) fn pass_to(&mut self, level: LevelId) {
        let from = self.world().level.id;
        self.until(
            "a passage",
            |it| it.world().level.id != from,
            |it| {
                let world = it.world();
                let ladder =
                    world.ladder_to(level).filter(|&ladder| world.is_warded(ladder) == world.is_warded(it.pos()));
                let way = ladder
                    .or(world.portal_to(level))
                    .or(world.way_to(level))
                    .unwrap_or_else(|| panic!("no way from {} to {level:?}", world.site()));
                match world.terrain(way) {
                    _ if it.pos() != way => it.close_with(way),
                    terrain if terrain.leads_up() => _ = it.command("<"),
                    terrain if terrain.leads_down() => _ = it.command(">"),
                    _ => it.approach(way),
                }
            },
        );
    }

    pub(super) fn one_of(&self, species: SpeciesId) -> Option<Actor> {
        self.world().monsters().find(|&monster| self.world()[monster].species == species)
    }

    pub(super) fn slay_every(&mut self, species: SpeciesId) {
        self.until(
            "a kill",
            |it| it.one_of(species).is_none(),
            |it| it.close_with(it.world()[it.one_of(species).unwrap()].pos),
        );
    }

    /// Kills whoever on the level has such an item, and picks it up.
    pub(super) fn fetch(&mut self, name: &str, is_it: impl Fn(&World, ItemId) -> bool) {
        let find = |it: &Self| it.world().all_items().find(|&item| is_it(it.world(), item));
        let is_had = |it: &Self| find(it).is_some_and(|item| it.world()[item].holder() == Holder::Pack(HERO));
        self.until(name, is_had, |it| {
            let Some(item) = find(it) else { return it.chase_thief() };
            match it.world()[item].holder() {
                Holder::Pack(owner) => it.close_with(it.world()[owner].pos),
                Holder::Floor(pos) if pos != it.pos() => it.close_with(pos),
                Holder::Floor(pos) if it.world().terrain(pos).is_water() => it.use_wand("wand of teleportation", '>'),
                _ => it.pick_up(item),
            }
        });
    }

    /// Someone has fled with a relic, or snatched it as the hero left the last level.
    fn chase_thief(&mut self) {
        let world = self.world();
        let has_relic = |thief: &StoredMonster| {
            world.content.items.iter().any(|(kind, def)| def.is(ItemTrait::Unique) && thief.carries(kind))
        };
        let flight = world
            .migrants
            .iter()
            .find(|(_, migrant)| matches!(migrant, Migrant::Monster(thief, _) if has_relic(thief)));
        let level = match flight {
            Some(&(level, _)) => level,
            None => world.other_levels.values().max_by_key(|left| left.level.last_visited).unwrap().level.id,
        };
        if world.way_to(level).is_some() { self.pass_to(level) } else { self.go_to(level) }
    }

    pub(super) fn fetch_relic(&mut self, kind: ItemKind) {
        self.fetch(self.world().content.key(kind), |world, item| world[item].kind == kind);
    }

    fn pick_up(&mut self, item: ItemId) {
        let name = self.world().full_name(item);
        self.type_keys(",");
        for _ in 0..5 {
            if self.is_between_commands() || self.tty().waiting().for_key {
                break;
            }
            let screen = self.screen();
            match screen.lines().find_map(|line| line.split_once(&format!(" - {name}"))?.0.chars().last()) {
                Some(letter) => return drop(self.command(&format!("{letter}\n"))),
                None => _ = self.type_keys(">"),
            }
        }
        self.command("\x1b");
    }

    /// Returns whether there was anyone beside the hero to strike.
    pub(super) fn fend_off(&mut self) -> bool {
        let foe = self.pos().neighbours().find(|&pos| self.world().monster_at(pos).is_some());
        foe.inspect(|&pos| self.strike(pos)).is_some()
    }

    /// Undoes whatever the Wizard has cursed, and clears the head.
    pub(super) fn purify(&mut self) {
        let is_sound = |it: &Self| {
            let world = it.world();
            !world.is_blind(HERO)
                && !world.has(HERO, Property::Confused)
                && world.pack(HERO).all(|item| !world[item].is_cursed())
        };
        self.until("purity", is_sound, |it| {
            let potion = it.obtain("blessed potion of full healing");
            it.command(&format!("q{potion}"));
            let scroll = it.obtain("blessed scroll of remove curse");
            it.command(&format!("r{scroll}"));
        });
    }

    /// Lights the Candelabrum, rings the Bell and reads the Book.
    pub(super) fn perform_rite(&mut self) -> String {
        let [candelabrum, bell, book] =
            [ItemKind::CANDELABRUM_OF_INVOCATION, ItemKind::BELL_OF_OPENING, ItemKind::BOOK_OF_THE_DEAD]
                .map(|kind| self.holding(kind).unwrap());
        let is_lit = self
            .world()
            .pack(HERO)
            .any(|item| self.world()[item].letter == Some(candelabrum) && self.world()[item].is(ItemState::Lit));
        if !is_lit {
            self.command(&format!("a{candelabrum}"));
        }
        self.command(&format!("a{bell}"));
        self.command(&format!("r{book}"))
    }

    pub(super) fn trap_of(&self, kind: TrapKind) -> Option<Pos> {
        self.world().level.traps().iter().find(|trap| trap.kind == kind).map(|trap| trap.pos)
    }
}
