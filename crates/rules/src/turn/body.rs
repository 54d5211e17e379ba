//! What a turn does to the hero's body: healing, strain, hunger and habit.

use crate::commands;
use crate::prelude::*;

const TELEPORTITIS_STRIKES: Chance = Chance::one_in(85);

pub(super) fn live(game: &mut Game) {
    if game.hero.piety.prayer_timeout > 0 {
        game.hero.piety.prayer_timeout -= 1;
    }
    if !game.has(HERO, Property::Invulnerable) {
        regain_hit_points(game);
        strain(game);
        if game.terrain(game.hero_pos()).is_liquid() {
            game.sink_in_lava();
            if !game.hero.moved {
                game.linger_over_liquid();
            }
        }
        suffer_fits(game);
    }
    regain_energy(game);
    if game.has(HERO, Property::Searching) && game.hero.helpless.is_none() {
        commands::search_in_passing(game);
    }
    if game.has(HERO, Property::Warning) {
        game.sense_lurkers();
    }
    game.digest();
    keep_habits(game);
    game.review_exercise();
    shuffle_feet(game);
    game.heed_weapon();
}

/// Tells the hero when their load has come to slow them more, or less.
#[inline]
pub(super) fn weigh_load(game: &mut Game) {
    use Encumbrance::*;
    let now = game.reweigh();
    let before = std::mem::replace(&mut game.hero.encumbrance, now);
    if now == before {
        return;
    }
    game.say(match (now, now > before) {
        (Unencumbered, _) => "Your movements are now unencumbered.",
        (Burdened, true) => "Your movements are slowed slightly because of your load.",
        (Burdened, false) => "Your movements are only slowed slightly by your load.",
        (Stressed, true) => "You rebalance your load.  Movement is difficult.",
        (Stressed, false) => "You rebalance your load.  Movement is still difficult.",
        (Strained, true) => "You stagger under your heavy load.  Movement is very hard.",
        (Strained, false) => "You stagger under your load.  Movement is still very hard.",
        (Overtaxed, _) => "You can barely move a handspan with this load!",
        (Overloaded, _) => "You can't even move a handspan with this load!",
    });
}

fn regain_hit_points(game: &mut Game) {
    let (level, regenerates) = (game.hero_level(), game.has(HERO, Property::Regeneration));
    if game.is_polymorphed()
        && game.species(HERO).class == MonsterClass::Eel
        && !game.terrain(game.hero_pos()).is_water()
    {
        return dry_out(game);
    }
    let is_labouring = game.hero.moved && game.hero.encumbrance >= Encumbrance::Stressed;
    if game[HERO].hp >= game[HERO].max_hp || is_labouring && !regenerates {
        return;
    }
    let level = if game.is_polymorphed() { 0 } else { level };
    let interval = if level == 0 {
        20
    } else if level > 9 {
        3
    } else {
        42 / (level + 2) + 1
    };
    let amount = match game.attribute(Attribute::Constitution) {
        _ if !game.turn.is_multiple_of(interval as Turn) => regenerates.into(),
        constitution if level > 9 && constitution > 12 => game.rng.die(constitution).min(level - 9),
        _ => 1,
    };
    game.heal(HERO, amount);
    if game[HERO].hp == game[HERO].max_hp {
        stop_resting(game, "You are in full health.");
    }
}

fn regain_energy(game: &mut Game) {
    if game.hero.energy >= game.hero.max_energy {
        return;
    }
    let interval = (38 - game.hero_level()) * if game.role().is(RoleTrait::Arcane) { 3 } else { 4 } / 6;
    let is_due = game.hero.encumbrance < Encumbrance::Stressed && game.turn.is_multiple_of(interval as Turn);
    if is_due || game.has(HERO, Property::EnergyRegeneration) {
        let most = (game.attribute(Attribute::Wisdom) + game.attribute(Attribute::Intelligence)) / 15 + 1;
        game.hero.energy = (game.hero.energy + game.rng.die(most)).min(game.hero.max_energy);
        if game.hero.energy == game.hero.max_energy {
            stop_resting(game, "You feel full of energy.");
        }
    }
}

fn stop_resting(game: &mut Game, reason: &str) {
    if matches!(game.hero.activity, Some(Activity::Searching { .. } | Activity::Waiting { .. })) {
        game.hero.activity = None;
        game.say(reason);
    }
}

fn strain(game: &mut Game) {
    let interval = if game.hero.encumbrance > Encumbrance::Strained { 10 } else { 30 };
    if game.hero.moved && game.hero.encumbrance >= Encumbrance::Strained && game.turn.is_multiple_of(interval) {
        game.overexert();
    }
}

fn suffer_fits(game: &mut Game) {
    if game.has(HERO, Property::Teleportitis) && game.rng.happens(TELEPORTITIS_STRIKES) {
        game.teleport(HERO);
    }
    if game.has(HERO, Property::Polymorphitis) || game.hero.lycanthropy.is_some() || game.hero.impending_fit.is_some() {
        game.risk_fit();
    }
    game.ride_on();
    if game.is_polymorphed() {
        game.age_form();
    }
}

/// How the hero lives exercises some attributes and abuses others.
fn keep_habits(game: &mut Game) {
    use Attribute::*;
    use Property::{
        Confused, FoodPoisoned, Fumbling, Hallucinating, Regeneration, Sick, Stunned, Vomiting, WoundedLegs,
    };
    if !game.turn.is_multiple_of(5) {
        return;
    }
    let has_any = |wanted: Properties| !game[HERO].properties.active().is_disjoint(wanted);
    let (hunger, load, is_ascetic) = (game.hero.hunger, game.hero.encumbrance, game.role().is(RoleTrait::Ascetic));
    let tenth = game.turn.is_multiple_of(10);
    let good = [
        (Constitution, tenth && hunger == Hunger::NotHungry),
        (Wisdom, tenth && hunger == Hunger::Weak && is_ascetic),
        (Strength, tenth && matches!(load, Encumbrance::Stressed | Encumbrance::Strained)),
        (Strength, game[HERO].properties.intrinsic.contains(Regeneration)),
        (Wisdom, game[HERO].properties.timed().contains(Property::Clairvoyance)),
    ];
    let bad = [
        (Dexterity, tenth && hunger == Hunger::Satiated),
        (Wisdom, tenth && hunger == Hunger::Satiated && is_ascetic),
        (Strength, tenth && hunger == Hunger::Weak),
        (Constitution, tenth && (hunger >= Hunger::Fainting || load == Encumbrance::Overtaxed)),
        (Dexterity, tenth && matches!(load, Encumbrance::Strained | Encumbrance::Overtaxed)),
        (Constitution, has_any(Sick | FoodPoisoned | Vomiting)),
        (Wisdom, has_any(Confused | Hallucinating)),
        (Dexterity, has_any(Fumbling | Stunned) || has_any(WoundedLegs.into()) && game.steed().is_none()),
    ];
    good.into_iter().filter(|habit| habit.1).for_each(|(attribute, _)| game.exercise(attribute));
    bad.into_iter().filter(|habit| habit.1).for_each(|(attribute, _)| game.abuse(attribute));
}

/// Standing on an engraving wears it, the less so the nimbler the hero is.
fn shuffle_feet(game: &mut Game) {
    let pos = game.hero_pos();
    if game.level.engraving_at(pos).is_some() && game.can_reach_floor() {
        let odds = 40 + 3 * game.attribute(Attribute::Dexterity);
        if game.rng.one_in(odds) {
            let letters = game.rng.die(3);
            game.scuff_engraving(pos, letters);
        }
    }
}

/// The less a stranded fish has left, the slower it loses it.
fn dry_out(game: &mut Game) {
    let (hp, is_toughened) =
        (game[HERO].hp, game.has(HERO, Property::HalfPhysicalDamage) && !game.turn.is_multiple_of(2));
    let is_spared =
        hp <= 1 || is_toughened || game.has(HERO, Property::Regeneration) || game.is_here(LevelTrait::Submerged);
    if !is_spared && game.rng.below(hp) > game.rng.below(8) {
        game[HERO].hp -= 1;
    }
}
