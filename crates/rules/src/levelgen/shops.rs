//! Shops: the room, its door, its keeper and its stock.

use super::lairs::beyond_the_threshold;
use super::{RoomIndex, is_spare, rooms};
use crate::create::{Dealer, Spawn};
use crate::prelude::*;

const CAPITAL: i32 = 1000;
const TAKINGS: i32 = 30;
const BIASES: i32 = 12;

/// Takes the leftmost spare room with one door.
pub(super) fn add_shop(game: &mut Game) {
    let level = &game.level;
    let Some(index) = level.rooms.iter().position(|room| is_spare(level, room) && room.doors.len() == 1) else {
        return;
    };
    let floor = level.rooms[index].floor;
    game.level.rooms[index].kind = RoomKind::Shop(choose_trade(game, floor));
    rooms::light(game, floor);
    stock(game, index);
}

/// Installs keeper and goods in a room that is marked as a shop. One with no door to keep becomes an ordinary room.
pub(super) fn stock(game: &mut Game, index: RoomIndex) {
    let room = game.level.rooms[index].clone();
    let RoomKind::Shop(kind) = room.kind else { return };
    let entrance = room.doors.first().and_then(|&door| {
        let inward = Direction::STRAIGHT.into_iter().find(|&direction| room.contains(door + direction))?;
        Some((door, inward))
    });
    let opened = entrance.and_then(|(door, inward)| open_business(game, &room, kind, door, door + inward));
    let Some(((door, inward), ())) = entrance.zip(opened) else {
        game.level.rooms[index].kind = RoomKind::Ordinary;
        return;
    };
    refit_door(game, door, door + inward.opposite());
    for pos in beyond_the_threshold(&room) {
        if game.terrain(pos).is_room() {
            shelve(game, kind, room.floor, pos);
        }
    }
    add_showpiece(game, kind, &room);
}

/// It takes the place of something else in the stock.
fn add_showpiece(game: &mut Game, kind: ShopKind, room: &Room) {
    let Some(piece) = game.content.shops[kind].showpiece.filter(|it| !game.hero.record.showpieces.contains(it)) else {
        return;
    };
    let shelves: Vec<_> = beyond_the_threshold(room).into_iter().filter(|&pos| game.littered().contains(pos)).collect();
    if let Some(pos) = game.rng.pick(&shelves) {
        let ousted = game.pile(pos).next();
        ousted.into_iter().for_each(|item| game.discard_item(item));
        game.place_new(piece, pos);
        game.hero.record.showpieces.push(piece);
    }
}

fn open_business(game: &mut Game, room: &Room, kind: ShopKind, door: Pos, post: Pos) -> Option<()> {
    let shop = ShopId::try_from(game.level.shops.len()).ok().filter(|&shop| shop < ShopId::MAX)?;
    if let Some(squatter) = game.monster_at(post) {
        let aside = game.vacant_near(post, game[squatter].species)?;
        game.move_creature(squatter, aside);
    }
    install_keeper(game, kind, shop, post)?;
    let (mut floor, mut premises) = (Region::default(), Region::default());
    for pos in room.floor.grown(1).squares() {
        floor.set(pos, room.contains(pos));
        premises.set(pos, room.touches(pos));
    }
    let (account, damage) = (Account::default(), Vec::new());
    game.level.shops.push(Business { kind, floor, premises, door, post, account, damage, has_been_visited: false });
    Some(())
}

fn choose_trade(game: &mut Game, floor: Rect) -> ShopKind {
    let shops = &game.content.shops;
    let kind = game.rng.weighted(shops.iter().map(|(kind, shop)| (kind, shop.probability.into())));
    let fits =
        |&kind: &ShopKind| shops[kind].most_floor.is_none_or(|most| floor.width() * floor.height() <= most.into());
    kind.filter(fits).unwrap_or(ShopKind::GENERAL_STORE)
}

fn install_keeper(game: &mut Game, kind: ShopKind, id: ShopId, post: Pos) -> Option<Actor> {
    let shop = &game.content.shops[kind];
    let species = shop.keeper.filter(|&it| !game.hero.record.census[it].genocided).unwrap_or(SpeciesId::SHOPKEEPER);
    let keeper = game.settle(Spawn::of(species).attitude(Attitude::Peaceful), post)?;
    // Going down the list by depth keeps two shops of a kind from sharing a keeper.
    let turn = (game.seeds.levels % 1000) as usize + game.depth().unsigned_abs() as usize + usize::from(id);
    let local = shop.town_keeper.as_ref().filter(|_| game.is_here(LevelTrait::Town));
    game[keeper].name = game.intern(local.map_or(&shop.keepers[turn % shop.keepers.len()], |local| &local.name));
    if local.is_some() {
        game[keeper].gender = Gender::Male;
    }
    let bias = game.rng.below(BIASES) as u8;
    game[keeper].keeper = Some(Keeper { home: game.level.id, shop: id, robbed: 0, is_pursuing: false, bias });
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
    if state == DoorState::Locked && outside.on_map() {
        game.engrave(outside, "Closed for inventory".to_owned(), Medium::Dust);
    }
}

/// The depth is the percent chance of a mimic, which near the top is seldom a convincing one.
fn shelve(game: &mut Game, kind: ShopKind, floor: Rect, pos: Pos) {
    let (depth, shop) = (game.depth(), &game.world.content.shops[kind]);
    if !shop.vetted
        && game.rng.percent(depth)
        && let Some(species) = game.random_of_class(MonsterClass::Mimic)
        && let Some(mimic) = game.settle(Spawn::of(species), pos)
    {
        if game.rng.below(10) >= depth && game[mimic].disguise.is_some() {
            game[mimic].disguise = Some(Glyph::Object(ItemKind::STRANGE_OBJECT));
        }
        return;
    }
    let lines = if shop.in_columns { column_of(&shop.stock, floor, pos) } else { &shop.stock };
    for item in Dealer::default().one_of(game, lines) {
        if !shop.vetted {
            game.roll_for_artifact(item);
        }
        game.place(item, pos);
    }
}

/// The line whose band of columns a square is in.
fn column_of(stock: &[Gear], floor: Rect, pos: Pos) -> &[Gear] {
    let weight = |line: &Gear| line.weight.map_or(1, i64::from);
    let mut share = stock.iter().map(weight).sum::<i64>() * i64::from(pos.x - floor.left) / i64::from(floor.width());
    let line = stock.iter().find(|&line| {
        share -= weight(line);
        share < 0
    });
    line.map_or(&[], std::slice::from_ref)
}
