//! Gold and gems in the rock, and kelp in the water.

use crate::prelude::*;

const BURIED: Chance = Chance::one_in(3);

/// Kelp is one in so many squares, or none for 0; gold and gems are so many in a thousand.
#[derive(Clone, Copy)]
pub(super) struct Richness {
    pub(super) kelp_in_pools: i32,
    pub(super) kelp_in_moats: i32,
    pub(super) gold: i32,
    pub(super) gems: i32,
}

impl Richness {
    pub(super) fn usual(world: &World) -> Self {
        let gold = 20 + world.depth() / 3;
        let (gold, gems) = match (gold, gold / 4) {
            (gold, gems) if world.is_here(LevelTrait::Mines) => (2 * gold, 3 * gems),
            (gold, gems) if world.is_here(LevelTrait::Quest) => (gold / 4, gems / 6),
            usual => usual,
        };
        Self { kelp_in_pools: 10, kelp_in_moats: 30, gold, gems }
    }
}

/// Of the special levels, only the Oracle's and the Mines' End have anything in their rock.
pub(super) fn deposit_usual(game: &mut Game) {
    use LevelTrait::*;
    let is_plain = game.landmark_of(game.level.id).is_none() || game.is_here(Delphi) || game.is_here(Mines);
    let is_barren = !is_plain || !game.level.traits.is_disjoint(Hellish | Rogue | Arboreal | Town);
    let usual = Richness::usual(game);
    if !game.is_here(Endgame) {
        deposit(game, if is_barren { Richness { gold: 0, gems: 0, ..usual } } else { usual });
    }
}

pub(super) fn deposit(game: &mut Game, richness: Richness) {
    let water = game.squares_where(|terrain| matches!(terrain, Terrain::Pool | Terrain::Moat));
    for pos in water.iter() {
        let odds = if game.terrain(pos) == Terrain::Pool { richness.kelp_in_pools } else { richness.kelp_in_moats };
        if odds > 0 && game.rng.one_in(odds) {
            game.place_new(ItemKind::KELP_FROND, pos);
        }
    }
    if richness.gold + richness.gems == 0 {
        return;
    }
    let built = game.squares_where(|terrain| !matches!(terrain, Terrain::Stone));
    let deep = &(&!&built.grown() & &Rect::MAP.grown(-1).into()) & &!&game.level.undiggable;
    for pos in game.rng.thinned(&deep, richness.gold).iter() {
        let amount = 1 + game.rng.die(3 * richness.gold.min(1000));
        let gold = game.new_gold(amount as u32);
        embed(game, gold, pos);
    }
    for pos in game.rng.thinned(&deep, richness.gems).iter() {
        add_gems(game, pos);
    }
}

fn add_gems(game: &mut Game, pos: Pos) {
    let most = 2 + i32::from(game.level.id.number) / 3;
    for _ in 0..game.rng.die(most) {
        let kind = game.random_kind(ItemClass::Gem);
        if kind != ItemKind::ROCK {
            let gem = game.new_item(kind);
            embed(game, gem, pos);
        }
    }
}

fn embed(game: &mut Game, item: ItemId, pos: Pos) {
    if game.rng.happens(BURIED) { game.bury(item, pos) } else { game.lay_down(item, pos) }
}
