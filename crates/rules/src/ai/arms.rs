//! Monsters choosing weapons, and throwing and firing them.

use super::gunnery;
use crate::effects::artifacts::dares_to_touch;
use crate::prelude::*;

/// A target must be nearer than this many squares.
const BOWSHOT: i32 = 8;
/// The squared distances within which a polearm is taken up, and within which it strikes.
const POLEARM_READIED: i32 = 13;
const POLEARM_REACH: i32 = 5;
/// The squared distance within which one monster fires at another.
const SNIPING_RANGE: i32 = 36;
/// Ranks beyond those that content gives, and that of a gem in a sling.
const PRIZED: u16 = 300;
const SLUNG_GEM: u16 = 12;
const SHOOTS_AT_THE_HIDDEN: Chance = Chance::one_in(25);
/// A squared distance.
const NEAR_LIGHT: i32 = 25;

#[inline]
pub(super) fn uses_weapons(world: &World, monster: Actor) -> bool {
    world.species(monster).has_habit(Habit::Armed)
}

/// It takes a monster with no shield to use a two-handed weapon, and a strong one unless the weapon goes by size.
fn can_handle(game: &Game, monster: Actor, weapon: ItemId) -> bool {
    let is_up_to_it = game.species(monster).is(Trait::Strong) || game.def(weapon).size.is_some();
    let has_both_hands = is_up_to_it && game.equipped(monster, Slot::Shield).is_none();
    (has_both_hands || !game.is_two_handed(weapon))
        && !game.sears(weapon, monster)
        && dares_to_touch(game, monster, weapon)
}

/// Of all in the pack that ranks above 0, the best; and of equals, the one in hand.
fn favourite(world: &World, monster: Actor, rank: impl Fn(ItemId) -> u16) -> Option<ItemId> {
    let ranked = world.pack(monster).map(|item| (rank(item), world[item].slot().is_some(), item));
    ranked.filter(|&(rank, ..)| rank > 0).max_by_key(|&(rank, is_held, _)| (rank, is_held)).map(|(.., item)| item)
}

/// An artifact comes first, then a giant's club, then a cockatrice in a gloved hand.
fn melee_rank(game: &Game, monster: Actor, item: ItemId) -> u16 {
    let def = game.def(item);
    let rank = match def.class {
        ItemClass::Weapon if game[item].artifact.is_some() => PRIZED + 2,
        ItemClass::Weapon if def.skill() == Some(Skill::Club) && game.species(monster).is(Trait::Giant) => PRIZED + 1,
        ItemClass::Food if game.is_petrifying(item) && can_touch_cockatrice(game, monster) => PRIZED,
        _ => def.favour.melee.into(),
    };
    if rank > 0 && can_handle(game, monster, item) { rank } else { 0 }
}

pub(super) fn can_touch_cockatrice(world: &World, monster: Actor) -> bool {
    world.equipped(monster, Slot::Gloves).is_some() || world.has(monster, Property::StoningResistance)
}

pub(super) fn is_petrifying_egg(world: &World, item: ItemId) -> bool {
    world[item].kind == ItemKind::EGG
        && world[item].species.is_some_and(|layer| world.content.species[layer].is(Trait::PetrifiesOnTouch))
}

/// Takes the best weapon for close quarters in hand, if that is not there already. One that is stuck in a trap, out
/// of reach of the hero, keeps to its missiles.
pub(super) fn ready_weapon(game: &mut Game, monster: Actor) -> Time {
    if !uses_weapons(game, monster) {
        return Time::Free;
    }
    let Creature { pos, trapped, .. } = game[monster];
    if trapped > 0 && !pos.is_beside(game.hero_pos()) && best_missile(game, monster, game.hero_pos()).is_some() {
        return Time::Free;
    }
    match favourite(game, monster, |item| melee_rank(game, monster, item)) {
        Some(weapon) => wield(game, monster, weapon),
        None => Time::Free,
    }
}

/// `Time::Free` if it is in hand already, or something else is known to be welded there.
pub(super) fn wield(game: &mut Game, monster: Actor, weapon: ItemId) -> Time {
    match game.wielded(monster) {
        Some(held) if held == weapon => return Time::Free,
        Some(held) if game.is_welded(held) => return tug_in_vain(game, monster, held, weapon),
        _ => game[monster].status -= Status::Thwarted,
    }
    let name = game.full_name(weapon);
    let is_seen = game.report(monster, |monster| format!("{monster} wields {name}!"));
    game.equip(monster, Slot::Weapon, weapon);
    if is_seen && game.is_welded(weapon) {
        let (welds, whose) = (game.the_item(weapon).does("weld"), game.the(monster).possessive());
        let itself = if game[weapon].quantity > 1 { "themselves" } else { "itself" };
        game.say(format!("{welds} {itself} to {whose} {}!", game.hands_on(weapon)));
        game.learn(weapon, Known::Sanctity);
    }
    if let Some(radius) = game.radiance(weapon) {
        announce_light(game, monster, weapon, radius);
    }
    Time::Spent
}

/// It loses an action to finding out that its weapon is cursed.
fn tug_in_vain(game: &mut Game, monster: Actor, held: ItemId, wanted: ItemId) -> Time {
    if game[held].kind == game[wanted].kind || !game[monster].status.insert(Status::Thwarted) {
        return Time::Free;
    }
    let name = game.full_name(wanted);
    if game.report(monster, |monster| format!("{monster} tries to wield {name}.")) {
        let is = if game[held].quantity > 1 { "are" } else { "is" };
        game.say(format!("{} {is} welded to {} {}!", game.owned_item(held), game.their(monster), game.hands_on(held)));
        game.learn(held, Known::Sanctity);
    }
    Time::Spent
}

fn announce_light(game: &mut Game, monster: Actor, weapon: ItemId, radius: i8) {
    let (shines, pos) = (game.the_item(weapon).does("shine"), game[monster].pos);
    let manner = match radius {
        ..2 => "dimly",
        2 => "brightly",
        _ => "brilliantly",
    };
    if !game.report(monster, |monster| format!("{shines} {manner} in {} hand!", monster.possessive())) && game.sees(pos)
    {
        let is_near = pos.distance_squared(game.hero_pos()) <= NEAR_LIGHT;
        game.say(if is_near { "Light begins shining nearby." } else { "Light begins shining in the distance." });
    }
}

/// The best launcher for some ammunition that a monster has, and is free to use.
fn launcher_of(game: &Game, monster: Actor, ammunition: ItemId) -> Option<ItemId> {
    match game.wielded(monster).filter(|&held| game.is_welded(held)) {
        Some(held) => Some(held).filter(|&held| game.fires(held, ammunition)),
        None => favourite(game, monster, |item| {
            let is_fit = game.fires(item, ammunition) && dares_to_touch(game, monster, item);
            if is_fit { game.def(item).favour.launcher.into() } else { 0 }
        }),
    }
}

/// Those who have a cockatrice's egg, Kops who have pies and giants who have boulders look no further.
fn missile_rank(game: &Game, monster: Actor, item: ItemId) -> u16 {
    let (def, species) = (game.def(item), game.species(monster));
    let rank = match game[item].kind {
        ItemKind::EGG if is_petrifying_egg(game, item) => return PRIZED + 1,
        ItemKind::CREAM_PIE if species.class == MonsterClass::Kop => return PRIZED,
        ItemKind::BOULDER if species.is(Trait::ThrowsRocks) => return PRIZED,
        _ if def.class == ItemClass::Gem && def.favour.missile == 0 && !species.is(Trait::LikesGems) => SLUNG_GEM,
        _ => def.favour.missile.into(),
    };
    let is_spare = || game[item].artifact.is_none() && !game.is_welded(item) && !game.clings(item);
    let can_send = || {
        def.weapon_use() != Some(WeaponUse::Ammunition)
            || def.explosive.is_some()
            || launcher_of(game, monster, item).is_some()
    };
    if rank > 0 && is_spare() && can_send() { rank } else { 0 }
}

fn best_missile(game: &Game, monster: Actor, target: Pos) -> Option<ItemId> {
    favourite(game, monster, |item| match missile_rank(game, monster, item) {
        rank @ 1.. if gunnery::is_prudent(game, monster, item, target) => rank,
        _ => 0,
    })
}

fn best_polearm(game: &Game, monster: Actor) -> Option<ItemId> {
    let stuck = game.wielded(monster).filter(|&held| game[monster].is(Status::Thwarted) && game.is_welded(held));
    favourite(game, monster, |item| match game.def(item).favour.polearm {
        rank @ 1.. if can_handle(game, monster, item) && stuck.is_none_or(|held| held == item) => rank.into(),
        _ => 0,
    })
}

/// The way to a square that is in a straight line, within bowshot and behind no wall, and the boulders on the way.
fn sight_line(world: &World, from: Pos, to: Pos) -> Option<(Direction, i32)> {
    let distance = from.distance(to);
    let direction = from.direction_to(to).filter(|_| distance < BOWSHOT && from.in_line_with(to))?;
    let (mut pos, mut boulders) = (from, 0);
    for _ in 1..distance {
        pos = pos + direction;
        if world.terrain(pos).blocks_way() {
            return None;
        }
        boulders += i32::from(world.has_boulder(pos));
    }
    Some((direction, boulders))
}

/// Which way a monster has a shot at a square. Boulders may put it off, unless it is one to make light of them.
#[inline]
pub(super) fn line_of_fire(game: &mut Game, monster: Actor, target: Pos) -> Option<Direction> {
    let (direction, boulders) = sight_line(game, game[monster].pos, target)?;
    let is_hidden = target == game.hero_pos() && (game[HERO].is(Status::Hidden) || game[HERO].disguise.is_some());
    if is_hidden && game.is_polymorphed() && !game.rng.happens(SHOOTS_AT_THE_HIDDEN) {
        return None;
    }
    let is_undeterred = boulders == 0
        || game.species(monster).is(Trait::ThrowsRocks)
        || game.pack(monster).any(|item| game.def(item).zap == Some(Zap::Beam(Beam::Strike)))
        || game.rng.below(2 + boulders) < 2;
    is_undeterred.then_some(direction)
}

/// Attacks the hero from a distance, with a polearm or a missile, or else gets ready to.
pub(super) fn shoot(game: &mut Game, monster: Actor) {
    if !uses_weapons(game, monster) {
        return;
    }
    let Creature { pos, mind: Mind { quarry, .. }, .. } = game[monster];
    let missile = best_missile(game, monster, quarry);
    let is_at_poles_length = pos.distance_squared(quarry) <= POLEARM_READIED
        && game.in_line_of_sight(pos)
        && missile.is_none_or(|missile| missile_rank(game, monster, missile) < PRIZED);
    if let Some(polearm) = is_at_poles_length.then(|| best_polearm(game, monster)).flatten() {
        return thrust(game, monster, polearm);
    }
    let Some(missile) = missile else { return };
    if load(game, monster, missile) == Time::Free
        && let Some(direction) = line_of_fire(game, monster, quarry)
        && gunnery::has_clear_shot(game, monster, missile, quarry)
        && (!is_hero_retreating(game, pos) || game.rng.one_in(BOWSHOT - pos.distance(quarry)))
    {
        loose_volley(game, monster, missile, direction, pos.distance(quarry), None);
        game.interrupt();
    }
}

/// Throws or fires at another monster. Returns whether it did.
pub(super) fn shoot_at(game: &mut Game, monster: Actor, foe: Actor) -> bool {
    let Some(missile) = uses_weapons(game, monster).then(|| best_missile(game, monster, game[foe].pos)).flatten()
    else {
        return false;
    };
    let (from, to) = (game[monster].pos, game[foe].pos);
    let is_in_range =
        game.def(missile).weapon_use() != Some(WeaponUse::Ammunition) || from.distance_squared(to) <= SNIPING_RANGE;
    if load(game, monster, missile) == Time::Free
        && is_in_range
        && let Some(direction) = line_of_fire(game, monster, to)
        && gunnery::has_clear_shot(game, monster, missile, to)
        && (!game[foe].is(Status::Fleeing) || game.rng.one_in(BOWSHOT - from.distance(to)))
    {
        loose_volley(game, monster, missile, direction, from.distance(to), Some(foe));
        return true;
    }
    false
}

/// Takes up the launcher that a missile needs, if it needs one.
fn load(game: &mut Game, monster: Actor, missile: ItemId) -> Time {
    let Some(launcher) = launcher_of(game, monster, missile) else { return Time::Free };
    gunnery::free_both_hands(game, monster, launcher);
    wield(game, monster, launcher)
}

/// A monster would rather give chase than spend missiles on a hero who is walking away.
fn is_hero_retreating(world: &World, from: Pos) -> bool {
    let last = world.hero.footprints.back().filter(|_| world.hero.moved);
    last.is_some_and(|last| last.distance(from) < world.hero_pos().distance(from))
}

fn thrust(game: &mut Game, monster: Actor, polearm: ItemId) {
    let Creature { pos, mind: Mind { quarry, .. }, .. } = game[monster];
    let is_ready = wield(game, monster, polearm) == Time::Free && game.wielded(monster) == Some(polearm);
    if is_ready && pos.distance_squared(quarry) <= POLEARM_REACH {
        let (name, aim) = (game.an_item(polearm), game.aim_of(monster, polearm, HERO));
        game.report(monster, |monster| format!("{monster} thrusts {name}."));
        game.missile_strikes(polearm, HERO, Some(monster), aim);
        game.interrupt();
    }
}

fn loose_volley(game: &mut Game, monster: Actor, stack: ItemId, direction: Direction, range: i32, foe: Option<Actor>) {
    let roll = volley(game, monster, stack);
    let count = game.shots_fired(monster, stack, roll).min(game[stack].quantity);
    if game.can_see(monster) {
        let verb = if game.launcher_for(monster, stack).is_some() { "shoots" } else { "throws" };
        let name = game.short_name_of_some(stack, count);
        let shots = if count == 1 { an(&name) } else { format!("{count} {name}") };
        let target = foe.map(|foe| format!(" at {}", game.the(foe))).unwrap_or_default();
        game.say(format!("{} {verb} {shots}{target}!", game.the(monster)));
    }
    let level = game.level.id;
    for place in 1..=count {
        if game.level.id == level && game.is_alive(monster) && game.exists(stack) {
            let shot = game.take(stack, 1);
            game.shot = Some(place).filter(|_| count > 1);
            game.hurl(monster, shot, direction, range);
        }
    }
    game.shot = None;
}

/// How many go in one action: a roll on rank and workmanship, and one more each for calling and for race.
fn volley(game: &mut Game, monster: Actor, stack: ItemId) -> u32 {
    let (def, species, launcher) = (game.def(stack), game.species(monster), game.launcher_for(monster, stack));
    if launcher.is_none() && def.class != ItemClass::Weapon || game.has(monster, Property::Confused) {
        return 1;
    }
    let by_rank =
        if species.is(Trait::Prince) { 2 } else { i32::from(species.is(Trait::Lord) || species.is(Trait::Adventurer)) };
    let by_make = launcher.map_or(0, |launcher| {
        let is_fine = |&item: &ItemId| game.def(item).is(ItemTrait::Elven) && !game[item].is_cursed();
        [stack, launcher].into_iter().filter(is_fine).count() as i32
            + (i32::from(game[launcher].enchantment).max(0) + 1) / 3
    });
    let by_calling = match (game[monster].species, def.skill()) {
        (SpeciesId::RANGER, skill) => skill != Some(Skill::Dagger),
        (SpeciesId::CAVEMAN | SpeciesId::CAVEWOMAN, Some(Skill::Sling | Skill::Spear))
        | (SpeciesId::MONK | SpeciesId::NINJA, Some(Skill::Shuriken))
        | (SpeciesId::NINJA, Some(Skill::Dart))
        | (SpeciesId::ROGUE, Some(Skill::Dagger)) => true,
        (SpeciesId::SAMURAI | SpeciesId::NINJA, _) => {
            game[stack].kind == ItemKind::YA && launcher.is_some_and(|bow| game[bow].kind == ItemKind::YUMI)
        }
        _ => false,
    };
    let is_all = |make| def.is(make) && launcher.is_some_and(|launcher| game.def(launcher).is(make));
    let by_race = species.is(Trait::Elf) && is_all(ItemTrait::Elven)
        || species.is(Trait::Orc) && is_all(ItemTrait::Orcish)
        || species.is(Trait::Gnome) && def.skill() == Some(Skill::Crossbow);
    game.rng.die(1 + by_rank + by_make) as u32 + u32::from(by_calling) + u32::from(by_race)
}
