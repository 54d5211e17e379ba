//! Shops: the room, its door, its keeper and its stock.

use super::lairs::beyond_the_threshold;
use super::{is_spare, rooms};
use crate::create::{Dealer, Spawn};
use crate::prelude::*;

const CAPITAL: i32 = 1000;
const TAKINGS: i32 = 30;

/// Takes the leftmost spare room with one door.
pub(super) fn add_shop(game: &mut Game) {
    let level = &game.level;
    let Some(index) = level.rooms.iter().position(|room| is_spare(level, room) && room.doors.len() == 1) else {
        return;
    };
    let (floor, door) = (level.rooms[index].floor, level.rooms[index].doors[0]);
    let post = Pos::new(door.x.clamp(floor.left, floor.right), door.y.clamp(floor.top, floor.bottom));
    let kind = choose_trade(game, floor);
    if install_keeper(game, kind, post).is_none() {
        return;
    }
    game.level.rooms[index].kind = RoomKind::Shop(kind);
    rooms::light(game, floor);
    refit_door(game, door, door.offset(door.x - post.x, door.y - post.y));
    for pos in beyond_the_threshold(&game.level.rooms[index]) {
        stock(game, kind, pos);
    }
}

fn choose_trade(game: &mut Game, floor: Rect) -> ShopKind {
    let shops = &game.content.shops;
    let kind = game.rng.weighted(shops.iter().map(|(kind, shop)| (kind, shop.probability.into())));
    let fits =
        |&kind: &ShopKind| shops[kind].most_floor.is_none_or(|most| floor.width() * floor.height() <= most.into());
    kind.filter(fits).unwrap_or(ShopKind::GENERAL_STORE)
}

fn install_keeper(game: &mut Game, kind: ShopKind, post: Pos) -> Option<Actor> {
    let shop = &game.content.shops[kind];
    let keeper = game.settle(Spawn::of(SpeciesId::SHOPKEEPER).attitude(Attitude::Peaceful), post)?;
    // Going down the list by depth keeps two shops of a kind from sharing a keeper.
    let turn = (game.seeds.levels % 1000) as usize + game.depth() as usize;
    game[keeper].name = game.intern(&shop.keepers[turn % shop.keepers.len()]);
    game[keeper].mind.post = Some(post);
    game[keeper].mind.known_traps = EnumSet::all();
    game.issue(keeper, &shop.keeper_gear);
    let capital = CAPITAL + TAKINGS * game.rng.die(100);
    let gold = game.new_gold(capital as u32);
    game.give(keeper, gold);
    Some(keeper)
}

/// A shop's door is never missing, secret or trapped.
fn refit_door(game: &mut Game, pos: Pos, outside: Pos) {
    let (Terrain::Door(door) | Terrain::SecretDoor(door)) = game.terrain(pos) else { return };
    let state = match door.state {
        _ if door.trapped => DoorState::Locked,
        DoorState::Missing if game.occupant(pos).is_none() => DoorState::Open,
        state => state,
    };
    game.put_terrain(pos, Terrain::Door(Door { state, trapped: false, ..door }));
    if state == DoorState::Locked {
        game.engrave(outside, "Closed for inventory".to_owned(), Medium::Dust);
    }
}

/// The depth is the percent chance of a mimic, which near the top is seldom a convincing one.
fn stock(game: &mut Game, kind: ShopKind, pos: Pos) {
    let depth = game.depth();
    if game.rng.percent(depth)
        && let Some(species) = game.random_of_class(MonsterClass::Mimic)
        && let Some(mimic) = game.settle(Spawn::of(species), pos)
    {
        if game.rng.below(10) >= depth && game[mimic].disguise.is_some() {
            game[mimic].disguise = Some(Glyph::Object(ItemKind::STRANGE_OBJECT));
        }
        return;
    }
    for item in Dealer::default().one_of(game, &game.content.shops[kind].stock) {
        game.roll_for_artifact(item);
        game.place(item, pos);
    }
}
