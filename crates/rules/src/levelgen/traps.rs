//! Traps, with what comes with them: boulders, spiders, statues and earlier victims.

use super::is_bare;
use crate::create::Spawn;
use crate::prelude::*;

/// A deadly trap has a victim if a die of this many sides reaches the depth.
const VICTIM_DIE: i32 = 4;
const VICTIMS: [(SpeciesId, i32); 5] =
    [(SpeciesId::ELF, 1), (SpeciesId::DWARF, 2), (SpeciesId::ORC, 3), (SpeciesId::GNOME, 4), (SpeciesId::HUMAN, 5)];
const VICTIM_DEAD_FOR: Turn = 51;
const BELONGINGS: [ItemClass; 4] = [ItemClass::Weapon, ItemClass::Tool, ItemClass::Food, ItemClass::Gem];

pub(super) fn add_random_trap(game: &mut Game, floor: Rect) {
    let kind = game.random_trap_kind();
    let would_fill = |world: &World, pos| (kind.is_pit() || kind.is_hole()) && world.has_boulder(pos);
    let Some(pos) = game.spot_where(floor, |world, pos| is_bare(world, pos) && !would_fill(world, pos)) else { return };
    add_trap(game, kind, pos, Spider::Present);
}

/// Whether a new web comes with its maker.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spider {
    Present,
    Absent,
}

/// A trap as a new level has it: with its boulder or statue, and near the surface perhaps an earlier victim.
pub(super) fn add_trap(game: &mut Game, kind: TrapKind, pos: Pos, spider: Spider) {
    let (trap, depth) = (game.set_trap(kind, pos), game.difficulty());
    if kind == TrapKind::Web && spider != Spider::Absent {
        game.settle(Spawn::of(SpeciesId::GIANT_SPIDER), pos);
    }
    let is_deadly = matches!(
        kind,
        TrapKind::Arrow | TrapKind::Dart | TrapKind::FallingRock | TrapKind::Bear | TrapKind::SleepingGas
    ) || trap.launch.is_some();
    if is_deadly && game.rng.die(VICTIM_DIE) >= depth {
        add_victim(game, trap);
    }
}

impl Game<'_> {
    /// One of the kinds that this level could have.
    pub(super) fn random_trap_kind(&mut self) -> TrapKind {
        let (rules, is_hellish) = (&self.world.content.switches.traps, self.is_here(LevelTrait::Hellish));
        if is_hellish && self.rng.happens(rules.fire_in_gehennom) {
            return TrapKind::Fire;
        }
        let (difficulty, is_rogue) = (self.difficulty(), self.is_here(LevelTrait::Rogue));
        let bars_teleport = self.is_here(LevelTrait::NoTeleport);
        let weight_here = |&TrapOdds { trap: kind, least_depth, weight, in_rogue }: &TrapOdds| match kind {
            _ if is_rogue => (kind, in_rogue.into()),
            TrapKind::Teleport | TrapKind::LevelTeleport if bars_teleport => (kind, 0),
            TrapKind::Fire if !is_hellish => (kind, 0),
            _ => (kind, if Depth::from(least_depth) <= difficulty { weight.into() } else { 0 }),
        };
        let kind = self.rng.weighted(rules.odds.iter().map(weight_here)).unwrap_or(TrapKind::Pit);
        if kind.is_hole() && !self.can_fall_through() { TrapKind::FallingRock } else { kind }
    }

    /// Makes a trap with all that it needs to work. On the lowest level, a hole is a falling rock trap instead.
    pub(crate) fn set_trap(&mut self, kind: TrapKind, pos: Pos) -> Trap {
        let kind = if kind.is_hole() && !self.can_fall_through() { TrapKind::FallingRock } else { kind };
        let mut trap = Trap::new(kind, pos);
        if kind == TrapKind::RollingBoulder {
            trap.launch = launch_site(self, pos).inspect(|&site| _ = self.place_new(ItemKind::BOULDER, site));
        } else if kind == TrapKind::SqueakyBoard {
            trap.note = self.unused_note(pos);
        } else if kind == TrapKind::Statue {
            add_living_statue(self, pos);
        }
        self.put_trap(trap);
        trap
    }
}

/// A square from which a boulder can roll over the trap and as far again.
fn launch_site(game: &mut Game, trap: Pos) -> Option<Pos> {
    let (farthest, first) = (game.rng.between(4..=8) as usize, game.random_direction());
    let end_of_run = |way: Direction, length: usize| {
        (0..length).try_fold(trap, |pos, _| Some(pos + way).filter(|&next| game.terrain(next).is_walkable()))
    };
    let mut runs = (2..=farthest).rev().flat_map(|length| (0..8).map(move |eighths| (first.turned(eighths), length)));
    runs.find_map(|(way, length)| end_of_run(way.opposite(), length).and(end_of_run(way, length)))
}

/// The statue holds what the monster will carry when it wakes.
fn add_living_statue(game: &mut Game, pos: Pos) {
    let species = game.random_species().unwrap_or(SpeciesId::HUMAN);
    let statue = game.new_statue(species);
    game.entomb_gear(statue, species);
    game.place(statue, pos);
}

fn add_victim(game: &mut Game, Trap { kind, pos, .. }: Trap) {
    let missile = match kind {
        TrapKind::Arrow => Some(ItemKind::ARROW),
        TrapKind::Dart => Some(ItemKind::DART),
        TrapKind::FallingRock => Some(ItemKind::ROCK),
        _ => None,
    };
    if let Some(missile) = missile {
        game.place_new(missile, pos);
    }
    for _ in 0..game.rng.streak(5, 20) {
        let class = game.rng.pick(&BELONGINGS);
        let belonging = game.random_item(class);
        leave_cursed(game, belonging, pos);
    }
    let victim = game.rng.weighted(VICTIMS.into_iter());
    // Elves do not sleep, so gas has rarely been the death of one.
    let is_unlikely = kind == TrapKind::SleepingGas && (game.depth() > 2 || game.rng.one_in(2));
    let victim = victim.filter(|&victim| victim != SpeciesId::ELF || !is_unlikely).unwrap_or(SpeciesId::HUMAN);
    if victim == SpeciesId::GNOME && game.rng.one_in(10) {
        let kind = if game.rng.one_in(4) { ItemKind::WAX_CANDLE } else { ItemKind::TALLOW_CANDLE };
        let candle = game.plain_item(kind);
        leave_cursed(game, candle, pos);
    }
    let corpse = game.new_corpse(victim);
    game[corpse].made = game.turn.saturating_sub(VICTIM_DEAD_FOR);
    game.place(corpse, pos);
}

fn leave_cursed(game: &mut Game, item: ItemId, pos: Pos) {
    game[item].sanctity = Sanctity::Cursed;
    game.place(item, pos);
}
