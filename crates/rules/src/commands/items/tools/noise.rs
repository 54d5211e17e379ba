//! Whistles and bells.

use super::spend_charge;
use crate::create::Spawn;
use crate::prelude::*;

const CURSED_WHISTLE_FAILS: Chance = Chance::one_in(2);
const CURSED_BELL_SUMMONS: Chance = Chance::one_in(4);
const SUMMONING_BELL_SHATTERS: Chance = Chance::new(7, 100);
const LEAF_LOSES_BLESSING: Chance = Chance::one_in(49);
const OPENING_RANGE: i8 = 8;
const SUMMONED_BY_BELLS: [SpeciesId; 3] = [SpeciesId::WOOD_NYMPH, SpeciesId::WATER_NYMPH, SpeciesId::MOUNTAIN_NYMPH];

pub(super) fn blow_whistle(game: &mut Game, whistle: ItemId) -> Outcome {
    // A blessed leaf is as good as a magic whistle.
    if game.def(whistle).class == ItemClass::Food && game[whistle].is_blessed() {
        let outcome = blow_magic_whistle(game, whistle);
        if game.rng.happens(LEAF_LOSES_BLESSING) {
            if !game.is_blind(HERO) {
                game.say(format!("{} {}.", game.owned_item(whistle).does("glow"), game.hue("brown")));
                game.learn(whistle, Known::Sanctity);
            }
            game[whistle].sanctity = Sanctity::Uncursed;
        }
        return outcome;
    }
    if game.hero.is_underwater {
        game.say(format!("You blow bubbles through {}.", game.owned_item(whistle)));
        return Ok(Time::Spent);
    }
    let sound = format!("You produce a {} whistling sound.", if game[whistle].is_cursed() { "shrill" } else { "high" });
    game.say(if game.has(HERO, Property::Deaf) { "You feel rushing air tickle your nose." } else { &sound });
    game.make_noise();
    if game[whistle].is_cursed() {
        game.call_the_guard();
    }
    Ok(Time::Spent)
}

pub(super) fn blow_magic_whistle(game: &mut Game, whistle: ItemId) -> Outcome {
    if game[whistle].is_cursed() && game.rng.happens(CURSED_WHISTLE_FAILS) {
        let very = if game.hero.is_underwater { "very " } else { "" };
        let noise = if game.has(HERO, Property::Deaf) { "frequency vibration" } else { "pitched humming noise" };
        game.say(format!("You produce a {very}high-{noise}."));
        game.make_noise();
        return Ok(Time::Spent);
    }
    let sound = match (game.has(HERO, Property::Deaf), game.hero.is_underwater) {
        (true, _) => ", sharp vibration",
        (false, true) => ", high-pitched whistling sound",
        (false, false) => " whistling sound",
    };
    game.say(format!("You produce a {}{sound}.", game.sober_or("strange", "normal")));
    for pet in game.monsters().filter(|&pet| game[pet].is_tame() && game.steed() != Some(pet)).collect::<Vec<_>>() {
        let Some(pos) = game.vacant_near(game.hero_pos(), game[pet].species).filter(|_| game.is_alive(pet)) else {
            continue;
        };
        game.unmask(pet);
        game.relocate(pet, pos);
        game.refresh_view();
        if game.is_present(pet) && game.can_spot(pet) {
            game.recognise(whistle);
        }
        // Calling a pet to its death is bad luck.
        if game[pet].hp <= 0 {
            game.change_luck(-1);
        }
    }
    Ok(Time::Spent)
}

fn is_muffled(game: &Game) -> bool {
    game.hero.is_underwater || game.engulfer().is_some()
}

pub(super) fn ring_bell(game: &mut Game, bell: ItemId) -> Outcome {
    game.say(format!("You ring {}.", game.the_item(bell)));
    if is_muffled(game) {
        game.say("But the sound is muffled.");
        return Ok(Time::Spent);
    }
    if game[bell].is_cursed()
        && game.rng.happens(CURSED_BELL_SUMMONS)
        && let Some(species) = game.rng.pick(&SUMMONED_BY_BELLS)
        && let Some(nymph) = game.spawn(Spawn::of(species).at(game.hero_pos()).empty_handed())
    {
        game.refresh_view();
        game.say(format!("You summon {}!", game.a(nymph)));
        if !game.def(bell).is(ItemTrait::Unique) && game.rng.happens(SUMMONING_BELL_SHATTERS) {
            game.say(format!("{} has shattered!", game.the_item(bell)));
            game.destroy(bell);
        } else {
            match game.rng.below(3) {
                0 => _ = game.hasten(nymph),
                1 => {
                    let turns = game.rng.die(2);
                    game.make_helpless(turns, Helplessness::Stumbling);
                }
                _ => {}
            }
        }
    }
    game.make_noise();
    Ok(Time::Spent)
}

/// Without a charge it is only a bell.
pub(super) fn ring_bell_of_opening(game: &mut Game, bell: ItemId) -> Outcome {
    if game.hero.is_underwater {
        return ring_bell(game, bell);
    }
    let (is_charged, is_rite) = (spend_charge(game, bell), game.is_on_vibrating_square());
    if !is_charged && !is_rite {
        return ring_bell(game, bell);
    }
    game.say(format!("You ring {}.", game.the_item(bell)));
    let is_plain = match game[bell].sanctity {
        _ if !is_charged => {
            game.say("But it makes no sound.");
            true
        }
        Sanctity::Blessed | Sanctity::Uncursed if game.engulfer().is_some() => {
            game.expel_hero();
            return Ok(Time::Spent);
        }
        Sanctity::Cursed if game.engulfer().is_some() => false,
        Sanctity::Blessed | Sanctity::Uncursed if is_rite => {
            game.say(format!("{} an unsettling shrill sound...", game.the_item(bell).does("issue")));
            game.hero.record.bell_rung_at = Some(game.turn);
            game.make_noise();
            true
        }
        Sanctity::Cursed => {
            raise_undead(game);
            return Ok(Time::Spent);
        }
        Sanctity::Uncursed => game.find_secrets(),
        Sanctity::Blessed => open_all_around(game),
    };
    if is_plain {
        game.recognise(bell);
        game.learn(bell, Known::Enchantment);
    } else {
        game.say("Nothing happens.");
    }
    Ok(Time::Spent)
}

fn raise_undead(game: &mut Game) {
    let here = game.hero_pos();
    for _ in 0..(game.difficulty() + 1) / 10 + game.rng.die(5) {
        game.random_undead().and_then(|species| game.spawn(Spawn::of(species).at(here).empty_handed()));
    }
    game.make_noise();
}

/// Returns whether anything opened.
fn open_all_around(game: &mut Game) -> bool {
    let in_range = &game.field_of_view(game.hero_pos()) & &disc(game.hero_pos(), OPENING_RANGE);
    let count = usize::from(game.unpunish()) + in_range.iter().map(|pos| open_square(game, pos)).sum::<usize>();
    match count {
        0 => {}
        1 => game.say("Something opens..."),
        _ => game.say("Things open around you..."),
    }
    count > 0
}

/// Returns how many things opened.
fn open_square(game: &mut Game, pos: Pos) -> usize {
    let boxes: Vec<_> = game.pile(pos).filter(|&item| game[item].is(ItemState::Locked)).collect();
    boxes.iter().for_each(|&chest| game[chest].state -= ItemState::Locked);
    match (game.terrain(pos), game.trap_at(pos)) {
        (Terrain::Door(door) | Terrain::SecretDoor(door), _) if door.trapped => {
            game.say("KABOOM!!  You see a door explode.");
            game.set_door(pos, DoorState::Missing);
        }
        (Terrain::Door(door) | Terrain::SecretDoor(door), _) if door.is_shut() => game.set_door(pos, DoorState::Open),
        (Terrain::SecretCorridor, _) => _ = game.reveal_secret(pos),
        (_, Some(trap)) if !trap.seen && trap.kind != TrapKind::Statue => game.reveal_trap(pos),
        _ => match game.occupant(pos).filter(|&captive| game[captive].trapped > 0 && !game.is_in_pit(captive)) {
            Some(captive) => game[captive].trapped = 0,
            None => return boxes.len(),
        },
    }
    boxes.len() + 1
}
