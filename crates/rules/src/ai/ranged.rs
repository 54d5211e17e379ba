//! What a monster does from a distance with its own body: breath, spit, gazes and spells.

use super::arms;
use crate::effects::zaps::Source;
use crate::prelude::*;

const BREATHES: Chance = Chance::new(2, 3);
const IS_WINDED: Chance = Chance::one_in(3);
const WINDED_FOR: Dice = Dice::new(1, 20).plus(9);
/// After breathing at another monster.
const PETS_REST: Dice = Dice::new(1, 18).plus(5);
/// It spits one time in this many, less the distance.
const SPITTING_RANGE: i32 = 8;
/// The turns that each brings a pet's hunger nearer.
const BREATH_BURNS: Turn = 10;
const SPIT_BURNS: Turn = 5;
const CASTING_RANGE_SQUARED: i32 = 49;

/// Each of its attacks that reach so far, at the hero or a monster. Returns whether it has any.
#[inline]
pub(super) fn attack(game: &mut Game, monster: Actor, target: Actor) -> bool {
    let species = game.species(monster);
    let has_any = species.has_habit(Habit::StrikesFromAfar);
    if has_any {
        species.attacks.iter().for_each(|&attack| try_attack(game, monster, target, attack));
    }
    has_any
}

fn try_attack(game: &mut Game, monster: Actor, target: Actor, attack: Attack) {
    if !game.is_alive(monster) || !game.is_alive(target) {
        return;
    }
    let spot = if target == HERO { game[monster].mind.quarry } else { game[target].pos };
    match attack.means {
        Means::Gaze if target == HERO && attack.harm == Harm::Petrify => {}
        Means::Gaze => _ = game.gaze_at(monster, target, attack),
        Means::Cast if target != HERO => {}
        Means::Breath | Means::Spit | Means::Cast | Means::Volley => {
            match (arms::line_of_fire(game, monster, spot), attack.means) {
                (None, _) => {}
                (Some(direction), Means::Breath) => breathe(game, monster, target, attack, direction),
                (Some(direction), Means::Spit) => spit(game, monster, spot, direction),
                (Some(direction), Means::Volley) => launch_boulders(game, monster, attack.dice, spot, direction),
                (Some(direction), _) => game.cast_bolt(monster, attack, direction),
            }
        }
        _ => {}
    }
}

fn breathe(game: &mut Game, monster: Actor, target: Actor, attack: Attack, direction: Direction) {
    if game.is_cancelled(monster) {
        if !game.report(monster, |monster| format!("{monster} coughs.")) {
            game.hear("a cough.");
        }
        return;
    }
    if !game.is_charged(monster) || !game.rng.happens(BREATHES) {
        return;
    }
    let ray = game.ray_of_breath(attack.harm);
    let mut rest = match target {
        HERO if game.rng.happens(IS_WINDED) => game.rng.roll(WINDED_FOR),
        HERO => 0,
        _ => game.rng.roll(PETS_REST),
    };
    // A sleeping hero is not to be kept asleep for ever.
    if ray == Ray::Sleep && !game.has(target, Property::SleepResistance) {
        rest += game.rng.die(20);
    }
    game.tire(monster, rest);
    game.report(monster, |monster| format!("{monster} breathes {}!", substance_of(ray)));
    whet_appetite(game, monster, BREATH_BURNS);
    game.interrupt();
    game.shoot_ray(ray, Dice::new(attack.dice.count, 6), Source::breath(monster), Heading::Compass(direction));
}

fn whet_appetite(game: &mut Game, monster: Actor, turns: Turn) {
    game.change_bond(monster, |pet| pet.hungry_at = pet.hungry_at.saturating_sub(turns));
}

fn substance_of(ray: Ray) -> &'static str {
    match ray {
        Ray::MagicMissile => "fragments",
        Ray::Fire => "fire",
        Ray::Cold => "frost",
        Ray::Sleep => "sleep gas",
        Ray::Death | Ray::Disintegration => "a disintegration blast",
        Ray::Lightning => "lightning",
        Ray::PoisonGas => "poison gas",
        Ray::Acid => "acid",
    }
}

fn spit(game: &mut Game, monster: Actor, spot: Pos, direction: Direction) {
    let distance = game[monster].pos.distance(spot);
    if game.is_cancelled(monster) {
        game.report(monster, |monster| format!("A dry rattle comes from {} throat.", monster.possessive()));
    } else if game.rng.one_in(SPITTING_RANGE - distance)
        && let Some(venom) = game.venom_of(monster)
    {
        game.report(monster, |monster| format!("{monster} spits venom!"));
        whet_appetite(game, monster, SPIT_BURNS);
        game.interrupt();
        game.hurl(monster, venom, direction, distance);
    }
}

fn launch_boulders(game: &mut Game, monster: Actor, dice: Dice, spot: Pos, direction: Direction) {
    let (distance, level) = (game[monster].pos.distance(spot), game.level.id);
    if !game.is_charged(monster) || distance < 2 {
        return;
    }
    let rest = game.rng.roll(dice);
    game.tire(monster, rest);
    game.report(monster, |monster| format!("{monster} launches a volley of boulders!"));
    game.interrupt();
    for _ in 0..dice.count {
        if game.level.id == level && game.is_alive(monster) && !game.is_over() {
            let boulder = game.new_item(ItemKind::BOULDER);
            game.hurl(monster, boulder, direction, distance);
        }
    }
}

/// A gaze that petrifies falls on the hero whenever there is a line of sight.
pub(super) fn glare(game: &mut Game, monster: Actor) {
    let gaze = game.species(monster).attack_by(Means::Gaze).filter(|gaze| gaze.harm == Harm::Petrify);
    if let Some(&gaze) = gaze.filter(|_| game.in_line_of_sight(game[monster].pos)) {
        game.gaze_at(monster, HERO, gaze);
    }
}

/// Near the hero, a caster that is about to move may cast something on its way.
pub(super) fn mutter(game: &mut Game, monster: Actor) {
    let is_near = game[monster].pos.distance_squared(game.hero_pos()) <= CASTING_RANGE_SQUARED;
    if is_near && game[monster].mind.recharging == 0 {
        game.cast_in_passing(monster);
    }
}

/// A monster has the hero inside it, and does nothing else.
pub(super) fn keep_hero_down(game: &mut Game, monster: Actor) {
    if !game[monster].is_hostile() && !game.has(HERO, Property::Conflict) {
        game.expel_hero();
    } else if game.has(HERO, Property::Invulnerable) {
        super::assault::hold_off(game, monster);
    } else {
        game.melee(monster, HERO);
    }
}
