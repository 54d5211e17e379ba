//! Zapping a wand.

use crate::create::Spawn;
use crate::effects::potions::Clue;
use crate::effects::zaps::Source;
use crate::prelude::*;

const LAST_CHARGE_IS_WRESTED: Chance = Chance::one_in(121);
const CURSED_WAND_EXPLODES: Chance = Chance::one_in(100);
const CROWD_IS_CREATED: Chance = Chance::one_in(23);
const LIGHT_RADIUS: i8 = 5;

pub(super) fn zap(game: &mut Game) -> Outcome {
    game.require_bearable_load()?;
    let wand = ItemPrompt::new("zap", &|world, item| Suits::only_if(world.def(item).zap.is_some())).ask(game)?.item;
    if !spend_charge(game, wand) {
        game.say("Nothing happens.");
    } else if backfires(game, wand) {
        return Ok(Time::Spent);
    } else if let Ok(heading) = aim(game, wand) {
        let (kind, is_unaimed) = (game[wand].kind, game.def(wand).aim == Some(Aim::None));
        let is_plain = game.def(wand).zap.is_some_and(|zap| release(game, zap, Source::heros_wand(game, zap), heading));
        if heading != Heading::Oneself || is_unaimed {
            game.exercise(Attribute::Wisdom);
        }
        // A hero who digs out of a shop may leave the wand behind with the keeper.
        if is_plain && game.exists(wand) {
            game.learn_from_use(wand, Clue::Plain);
        } else if is_plain {
            game.discover(kind);
        }
    } else if !game.is_blind(HERO) {
        game.say(format!("{} glows and fades.", game.the_item(wand)));
    }

    crumble_if_spent(game, wand, "");
    Ok(Time::Spent)
}

/// A wand that was cancelled, or wrested of a last charge, lasts no longer. Returns whether it crumbled.
pub(crate) fn crumble_if_spent(game: &mut Game, wand: ItemId, prelude: &str) -> bool {
    let is_spent = game.exists(wand) && game[wand].enchantment < 0;
    if is_spent {
        game.say(format!("{} {prelude}turns to dust.", game.the_item(wand)));
        game.destroy(wand);
    }
    is_spent
}

/// Returns whether there was one to spend.
pub(crate) fn spend_charge(game: &mut Game, wand: ItemId) -> bool {
    game.charge_for_use(wand);
    let charges = game[wand].enchantment;
    match charges {
        ..0 => return false,
        0 if game.rng.happens(LAST_CHARGE_IS_WRESTED) => game.say("You wrest one last charge from the worn-out wand."),
        0 => return false,
        _ => {}
    }
    game[wand].enchantment -= 1;
    true
}

/// A cursed wand may explode instead of working.
pub(crate) fn backfires(game: &mut Game, wand: ItemId) -> bool {
    if !game[wand].is_cursed() || !game.rng.happens(CURSED_WAND_EXPLODES) {
        return false;
    }
    game.say(format!("{} suddenly explodes!", game.the_item(wand)));
    let charges = i32::from(game[wand].enchantment);
    let damage = game.rng.dice(charges + 2, 6);
    game.destroy(wand);
    game.batter(HERO, damage, &Blame::killed_by("an exploding wand"));
    game.abuse(Attribute::Strength);
    true
}

fn aim(game: &mut Game, wand: ItemId) -> Result<Heading, Cancelled> {
    if game.def(wand).aim == Some(Aim::None) { Ok(Heading::Oneself) } else { game.ask_heading() }
}

/// Returns whether the hero could tell from what happened what the magic was.
pub(crate) fn release(game: &mut Game, zap: Zap, source: Source, heading: Heading) -> bool {
    let here = game.hero_pos();
    match zap {
        Zap::Nothing => return false,
        Zap::Beam(beam) => return game.shoot_beam(beam, source, heading),
        Zap::Ray { kind, dice } => game.shoot_ray(kind, dice, source, heading),
        Zap::Dig => {
            game.shoot_digging(HERO, heading);
            return heading != Heading::Oneself;
        }
        Zap::Light => {
            game.illuminate(here, LIGHT_RADIUS, true);
            let is_seen = !game.is_blind(HERO);
            if is_seen {
                game.say("A lit field surrounds you!");
            }
            game.wince_at_light();
            return is_seen;
        }
        Zap::FindSecrets => return game.find_secrets(),
        Zap::Enlighten => game.enlighten(),
        Zap::CreateMonster => {
            let count = if game.rng.happens(CROWD_IS_CREATED) { game.rng.between(2..=8) } else { 1 };
            let made: Vec<Actor> = (0..count).filter_map(|_| game.spawn(Spawn::random().at(here))).collect();
            return made.into_iter().any(|monster| game.can_spot(monster));
        }
        Zap::Wish if game.luck() + game.rng.below(5) < 0 => game.say("Unfortunately, nothing happens."),
        Zap::Wish => {
            game.say("You may wish for an object.");
            game.make_wish();
        }
    }
    true
}
