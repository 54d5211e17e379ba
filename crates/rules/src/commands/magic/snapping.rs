//! Breaking a wand, which lets out all that is left in it at once.

use super::wands::{release, spend_charge};
use crate::commands::items::flash;
use crate::create::Spawn;
use crate::effects::Offence;
use crate::effects::digging::Excavation;
use crate::effects::zaps::{Source, WAND_STRENGTH};
use crate::prelude::*;

const STRENGTH_TO_BREAK: i32 = 10;
const STRENGTH_TO_SNAP_BALSA: i32 = 5;
const DAMAGE_PER_CHARGE: i32 = 4;
const FADING_IS_FOR_GOOD: Chance = Chance::one_in(10);

pub(crate) fn break_wand(game: &mut Game, wand: ItemId) -> Outcome {
    let (name, is_frail) = (game.owned_item(wand), game.appearance(game[wand].kind) == Some("balsa"));
    if !game.species(HERO).has_hands() {
        return game.refuse(format!("You can't break {name} without hands!"));
    }
    if game.attribute(Attribute::Strength) < if is_frail { STRENGTH_TO_SNAP_BALSA } else { STRENGTH_TO_BREAK } {
        return game.refuse(format!("You don't have the strength to break {name}!"));
    }
    if !game.confirm_warily(Paranoia::WandBreak, format!("Are you really sure you want to break {name}?")) {
        return Err(Cancelled);
    }
    game.say(format!(
        "Raising {name} high above your {}, you {} it in two!",
        game.embodied("{head}"),
        if is_frail { "snap" } else { "break" }
    ));
    let wand = game.take(wand, 1);
    let left = game[wand].enchantment;
    let charges = match left {
        _ if !spend_charge(game, wand) => 0,
        0 => game.rng.die(3),
        charges => charges.into(),
    };
    match game.def(wand).zap.filter(|&zap| charges > 0 && !is_quiet(zap)) {
        None => game.say("But nothing else happens..."),
        Some(zap @ Zap::Ray { kind, .. }) if kind != Ray::Sleep => {
            if matches!(kind, Ray::MagicMissile | Ray::Death) {
                shake_doors(game, zap);
            }
            burst(game, kind, charges * DAMAGE_PER_CHARGE * fury_of(kind));
            game.discover(game[wand].kind);
        }
        Some(zap) => spill(game, zap, charges),
    }
    game.destroy(wand);
    Ok(Time::Spent)
}

fn is_quiet(zap: Zap) -> bool {
    use Zap::*;
    matches!(
        zap,
        Nothing | Wish | Enlighten | FindSecrets | Beam(self::Beam::Open | self::Beam::Lock | self::Beam::Probe)
    )
}

fn fury_of(ray: Ray) -> i32 {
    match ray {
        Ray::Death | Ray::Lightning | Ray::Disintegration => 4,
        Ray::Fire | Ray::Cold | Ray::Acid | Ray::PoisonGas => 2,
        Ray::MagicMissile | Ray::Sleep => 1,
    }
}

fn burst(game: &mut Game, nature: Ray, damage: i32) {
    let name = match nature {
        Ray::Fire => "fireball",
        Ray::Cold => "ball of cold",
        Ray::Lightning => "ball of lightning",
        Ray::Death => "death field",
        Ray::Disintegration => "disintegration field",
        Ray::MagicMissile | Ray::Sleep | Ray::Acid | Ray::PoisonGas => "magical blast",
    };
    let blast = Blast::of(nature, name, damage, game.own_undoing(name));
    game.explode(game.hero_pos(), &blast.with_strength(WAND_STRENGTH).cushioned());
}

/// A small blast, and then the wand's own magic on every square around and on the hero's.
fn spill(game: &mut Game, zap: Zap, charges: i32) {
    let mut force = charges * DAMAGE_PER_CHARGE;
    if zap == Zap::Beam(Beam::Strike) {
        game.say("A wall of force smashes down around you!");
        force = game.rng.dice(1 + charges, 6);
    }
    let damage = game.rng.die(force);
    shake_doors(game, zap);
    burst(game, Ray::MagicMissile, damage);
    let (here, level, source) = (game.hero_pos(), game.level.id, Source::wand(HERO));
    for pos in here.neighbours().chain([here]) {
        if game.is_over() || game.level.id != level {
            return;
        }
        match zap {
            Zap::Dig => undermine(game, pos, charges),
            Zap::CreateMonster => _ = game.spawn(Spawn::random().at(here)),
            Zap::Beam(Beam::MakeInvisible) if pos == here && !game.rng.happens(FADING_IS_FOR_GOOD) => {
                if !game.wrapping_itches() {
                    game.suffer(Property::Invisible, Dice::new(charges as u8, 250));
                }
            }
            Zap::Light if pos == here => {
                release(game, zap, source, Heading::Oneself);
                let turns = game.rng.dice(charges + 1, 25);
                game.dazzle(HERO, turns);
            }
            Zap::Light => game.monster_at(pos).into_iter().for_each(|monster| flash(game, monster)),
            Zap::Beam(beam) if pos != here => _ = game.beam_meets_square(beam, source, pos),
            Zap::Beam(beam) => {
                game.beam_meets_pile(beam, HERO, pos);
                if beam == Beam::Strike {
                    bear_the_force(game, charges);
                } else {
                    game.beam_meets_creature(beam, source, HERO);
                }
            }
            _ if pos == here => _ = release(game, zap, source, Heading::Oneself),
            Zap::Ray { .. } => lull(game, pos, charges),
            Zap::Nothing | Zap::FindSecrets | Zap::Enlighten | Zap::Wish => {}
        }
    }
}

/// A blast of plain magic shows up secret doors, but only that of striking breaks any.
fn shake_doors(game: &mut Game, zap: Zap) {
    if game.engulfer().is_some() {
        return;
    }
    for pos in game.hero_pos().neighbours() {
        if matches!(game.terrain(pos), Terrain::SecretDoor(_)) && game.reveal_secret(pos) && game.sees(pos) {
            game.say("The blast reveals a secret door.");
        }
        if !game.terrain(pos).is_shut_door() {
            continue;
        }
        let is_seen = game.sees(pos);
        if zap == Zap::Beam(Beam::Strike) {
            game.say(if is_seen { "The door crashes open!" } else { "You feel a burst of cool air." });
            game.misdeed = Some("destroy");
            game.set_door(pos, DoorState::Broken);
        } else {
            game.say(if is_seen { "The door remains intact." } else { "You feel vibrations." });
        }
    }
}

/// A wall or a door comes down, and a pit or a hole opens in its place.
fn undermine(game: &mut Game, pos: Pos, charges: i32) {
    let terrain = game.terrain(pos);
    let is_taken = terrain.is_liquid() || game.is_tree(pos) || game.has_boulder(pos) || game.trap_at(pos).is_some();
    if is_taken || game.bar_to_digging(pos).is_some() {
        return;
    }
    if matches!(terrain, Terrain::Wall(_)) || terrain.is_hung_door() {
        game.offend_the_watch(pos, Offence::Wrecking);
    }
    if terrain.is_hung_door() {
        game.set_door(pos, DoorState::Missing);
    } else if terrain.is_solid() {
        game.breach(pos);
    }
    let depth = if game.rng.below(charges) < 3 { Excavation::Pit } else { Excavation::Hole };
    game.excavate(HERO, pos, depth);
}

fn bear_the_force(game: &mut Game, charges: i32) {
    if game.has(HERO, Property::MagicResistance) {
        return game.say("Boing!");
    }
    let whom = game.oneself(HERO);
    let damage = game.rng.dice(1 + charges, 6);
    game.abuse(Attribute::Strength);
    game.batter(HERO, damage, &Blame::of(Fate::Died, format!("killed {whom} by breaking a wand")));
}

fn lull(game: &mut Game, pos: Pos, charges: i32) {
    if let Some(monster) = game.monster_at(pos).filter(|&monster| !game.resists_magic(monster, WAND_STRENGTH)) {
        let turns = game.rng.dice(1 + charges, 12);
        game.put_to_sleep(monster, turns);
    }
}
