//! The making of levels: of rooms and corridors, of mazes and caves, or from a blueprint.

mod blueprints;
mod caves;
mod closets;
mod corridors;
mod dens;
mod doors;
mod furnishing;
mod lairs;
mod mazes;
mod minerals;
mod plots;
mod raids;
mod rogue;
mod rooms;
mod shops;
mod special;
mod survey;
mod temples;
mod traps;
mod walls;
mod ways;
mod weather;

pub(crate) use lairs::courtier;

use blueprints::CutShort;
pub use blueprints::MAX_STEPS;
pub use survey::{Access, Goal, survey};

use crate::prelude::*;

const MAZE_PAST_MEDUSA: Chance = Chance::new(4, 5);
const DARK_AT_ANY_DEPTH: Chance = Chance::one_in(77);

/// Fills the current level, which is solid rock, from its own random stream.
pub(crate) fn generate(game: &mut Game) {
    let built = with_levels_stream(game, |game| {
        let design = designs_for(game, game.level.id);
        let name = game.rng.pick(&design.iter().collect::<Vec<_>>());
        build(game, name.map(String::as_str))
    });
    let way_on = game.link_at(game.level.id).filter(|link| !link.is_way_back);
    let omen = way_on.and_then(|link| game.content.branches[link.to.branch].entrance.as_ref()?.omen.clone());
    game.level.greeting.extend(omen);
    if built.is_err() {
        game.level.greeting.push(format!("This level is unfinished: its file takes more than {MAX_STEPS} steps."));
    }
}

/// The same, as the level of that name whatever the plan says.
pub(crate) fn generate_named(game: &mut Game, name: &str) -> Result<(), CutShort> {
    with_levels_stream(game, |game| build(game, Some(name)))
}

fn with_levels_stream(game: &mut Game, work: impl FnOnce(&mut Game) -> Result<(), CutShort>) -> Result<(), CutShort> {
    let LevelId { branch, number } = game.level.id;
    let stream = Rng::new(game.seeds.levels, (1 + branch.index() as u64) << 8 | u64::from(number));
    let in_play = std::mem::replace(&mut game.rng, stream);
    let built = work(game);
    game.rng = in_play;
    built
}

/// The `.des` levels that a level may be.
pub(crate) fn designs_for(world: &World, id: LevelId) -> Vec<String> {
    if let Some(first) = world.settings.own_levels.first.clone().filter(|_| id == LevelId::FIRST) {
        return vec![first];
    } else if let Some(landmark) = world.landmark_of(id) {
        let name = world.for_role(&landmark.name);
        return landmark
            .variants
            .map_or(vec![name.clone()], |count| (1..=count).map(|it| format!("{name}-{it}")).collect());
    }
    let branch = &world.content.branches[id.branch];
    let passed = world.dungeon.landmarks.iter().filter(|(_, level)| level.branch == id.branch && *level < id).count();
    let filler = branch.lower_filler.as_ref().filter(|_| passed >= 2).or(branch.filler.as_ref());
    filler.map(|name| world.for_role(name)).into_iter().collect()
}

fn build(game: &mut Game, name: Option<&str>) -> Result<(), CutShort> {
    let mut built = Ok(());
    match name.and_then(|name| luckstone_des::find(&game.settings.own_levels, game.content, name)) {
        Some(blueprint) => built = blueprints::build(game, &blueprint),
        None if game.is_here(LevelTrait::Rogue) => build_rogue_level(game),
        None if game.is_here(LevelTrait::Hellish) => mazes::fill_level(game),
        None if game.is_past_medusa() && game.rng.happens(MAZE_PAST_MEDUSA) => mazes::fill_level(game),
        None => build_rooms(game),
    }
    if name == Some(&game.content.switches.raid.level) {
        raids::send_raiders_on(game);
    }
    if game.level.rooms.iter().any(|room| room.kind == RoomKind::Morgue) {
        game.level.traits |= LevelTrait::Graveyard;
    }
    walls::fence_in(game);
    minerals::deposit_usual(game);
    built
}

fn build_rooms(game: &mut Game) {
    let mut site = rooms::lay_out(game);
    rooms::add_stairs(game);
    corridors::join_rooms(game, &Vec::from_iter(0..game.level.rooms.len()));
    closets::add_closets(game);
    rooms::add_vault(game, &mut site);
    special::add_special_room(game);
    ways::add_link(game);
    furnishing::furnish_rooms(game);
    dens::add_dens(game);
}

fn build_rogue_level(game: &mut Game) {
    rogue::lay_out(game);
    rogue::add_ghost(game);
    rooms::add_stairs(game);
    ways::add_link(game);
    furnishing::furnish_rooms(game);
}

/// The place of a room in its level's list.
type RoomIndex = usize;

impl Game<'_> {
    fn is_past_medusa(&self) -> bool {
        let medusa = self.dungeon.level_of(LandmarkId::MEDUSA);
        medusa.is_some_and(|medusa| medusa.branch == self.level.id.branch && self.level.id > medusa)
    }

    fn random_room(&mut self) -> RoomIndex {
        let rooms = self.level.rooms.len();
        self.rng.below(rooms as i32) as usize
    }

    fn spot_in(&mut self, area: Rect) -> Pos {
        let (dx, dy) = (self.rng.below(area.width()), self.rng.below(area.height()));
        Pos::new(area.left + dx as i8, area.top + dy as i8)
    }

    fn spot_where(&mut self, area: Rect, suits: impl Fn(&World, Pos) -> bool) -> Option<Pos> {
        self.spot_among(&area.squares().filter(|&pos| suits(self, pos)).collect())
    }

    fn spot_among(&mut self, squares: &Region) -> Option<Pos> {
        squares.nth(self.rng.below(squares.len() as i32) as usize)
    }

    /// Open ground with no trap, furniture or boulder.
    fn free_spot_among(&mut self, squares: &Region) -> Option<Pos> {
        const TRIES: usize = 40;
        let is_free = |world: &World, pos| {
            let terrain = world.terrain(pos);
            let is_open = terrain == Terrain::Corridor && world.is_here(LevelTrait::Maze)
                || terrain == Terrain::Floor
                || terrain.is_air()
                || terrain.is_ice();
            is_open && world.trap_at(pos).is_none() && !world.has_boulder(pos)
        };
        let bounds = squares.bounds()?;
        let tried = (0..TRIES)
            .find_map(|_| Some(self.spot_in(bounds)).filter(|&pos| squares.contains(pos) && is_free(self, pos)));
        tried.or_else(|| self.spot_among(&squares.iter().filter(|&pos| is_free(self, pos)).collect()))
    }

    /// The deeper, the likelier a room is dark.
    fn rolls_lit(&mut self) -> bool {
        let depth = self.depth().abs();
        self.rng.die(1 + depth) <= 10 && !self.rng.happens(DARK_AT_ANY_DEPTH)
    }

    /// Unlike `place`, this lets nothing sink, burn or fall.
    fn lay_down(&mut self, item: ItemId, pos: Pos) {
        self.link(item, Holder::Floor(pos));
    }

    /// Puts in a statue what one of that species would carry.
    fn entomb_gear(&mut self, statue: ItemId, species: SpeciesId) {
        let content = self.content;
        let gear = content.species[species].loadout.map_or(&[][..], |loadout| &content.loadouts[loadout].gear);
        for item in crate::create::Dealer::default().all(self, gear) {
            self.put_in(statue, item);
        }
    }

    fn some_gold(&mut self) -> i32 {
        let (depth, difficulty) = (self.depth(), self.difficulty());
        1 + self.rng.die(difficulty + 2) * self.rng.die(30 / (12 - depth).max(2))
    }

    fn place_some_gold(&mut self, pos: Pos) {
        let amount = self.some_gold();
        self.place_gold(amount, pos);
    }

    fn place_new(&mut self, kind: ItemKind, pos: Pos) -> Option<ItemId> {
        let item = self.new_item(kind);
        self.place(item, pos)
    }

    fn place_random(&mut self, class: Option<ItemClass>, pos: Pos) {
        let item = self.random_item(class);
        self.place(item, pos);
    }

    fn place_gold(&mut self, amount: i32, pos: Pos) {
        let gold = self.new_gold(amount as u32);
        self.place(gold, pos);
    }

    fn place_box(&mut self, pos: Pos) {
        let kind = if self.rng.one_in(3) { ItemKind::CHEST } else { ItemKind::LARGE_BOX };
        self.place_new(kind, pos);
    }

    /// Unlike `spawn`, this gives up if the square is taken.
    fn settle(&mut self, spawn: crate::create::Spawn, pos: Pos) -> Option<Actor> {
        if self.occupant(pos).is_some() { None } else { self.spawn(spawn.at(pos)) }
    }
}

/// Bare floor, with no furniture or trap.
fn is_bare(world: &World, pos: Pos) -> bool {
    world.terrain(pos) == Terrain::Floor && world.trap_at(pos).is_none()
}

fn holds(room: &Room, stairs: Option<Pos>) -> bool {
    stairs.is_some_and(|pos| room.floor.contains(pos))
}

/// An ordinary room without stairs.
fn is_spare(level: &Level, room: &Room) -> bool {
    room.kind == RoomKind::Ordinary && !holds(room, level.stairs_up) && !holds(room, level.stairs_down)
}
