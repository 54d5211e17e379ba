//! `#ride`: getting into the saddle, and out of it.

use crate::effects::riding::Dismount;
use crate::prelude::*;

const SLIP: Dice = Dice::new(1, 5).plus(9);
const UNSTEADY: Properties =
    enumset::enum_set!(Property::Confused | Property::Fumbling | Property::SlipperyFingers | Property::WoundedLegs);

pub(super) fn ride(game: &mut Game) -> Outcome {
    if let Some(steed) = game.steed() {
        return get_off(game, steed);
    }
    let Heading::Compass(direction) = game.ask_heading()? else { return game.refuse("I see nobody there.") };
    let is_forced = game.is_wizard() && game.confirm("Force the mount to succeed?");
    let steed = game.monster_at(game.hero_pos() + direction).filter(|&steed| game.can_spot(steed));
    let Some(steed) = steed.filter(|&steed| game[steed].pos.is_beside(game.hero_pos())) else {
        return game.refuse("I see nobody there.");
    };
    if let Some(reason) = objection(game, steed, is_forced) {
        return game.refuse(reason);
    }
    if !is_forced && !is_seated(game, steed)? {
        if game.has(HERO, Property::Levitation) {
            return game.refuse(format!("{} slips away from you.", game.the(steed)));
        }
        game.say(format!("You slip while trying to get on {}.", game.the(steed)));
        let (damage, epitaph) = (game.rng.roll(SLIP), format!("slipped while mounting {}", game.true_name(steed)));
        game.batter(HERO, damage, &Blame::of(Fate::Died, epitaph));
        return Err(Cancelled);
    }
    if game.has(HERO, Property::Levitation) && !game.is_airborne(steed) {
        game.say(format!("{} magically floats up!", game.the(steed)));
    }
    game.say(format!("You mount {}.", game.the(steed)));
    if game.has(steed, Property::Flying) || game.has(HERO, Property::Flying) {
        game.say(format!("You and {} take flight together.", game.the(steed)));
    }
    game.mount(steed);
    Ok(Time::Spent)
}

fn objection(game: &Game, steed: Actor, is_forced: bool) -> Option<String> {
    let name = game.the(steed);
    let is_stiff = |suit: &ItemId| game.material(*suit).is_metallic() && game[*suit].erosion() > 0;
    let (here, there) = (game.hero_pos(), game[steed].pos);
    let is_askew = game.slants_through_doorway(here, there) || !game.can_squeeze(HERO, here, there);
    Some(match () {
        _ if !game.fits_a_saddle() => "You won't fit on a saddle.".to_owned(),
        _ if game.equipped(steed, Slot::Saddle).is_none() => format!("{name} is not saddled."),
        _ if !game[steed].is_tame() => format!("I think {name} would mind."),
        _ if !game.can_ride(steed) => "You can't ride such a creature.".to_owned(),
        _ if game[steed].trapped > 0 => format!("You can't mount {name} while it is trapped."),
        _ if game[HERO].trapped > 0 || game.hero.held_by.is_some() => "You are stuck here for now.".to_owned(),
        _ if game.fetters().is_some() || is_askew => "You are unable to swing your leg over.".to_owned(),
        _ if is_forced => return None,
        _ if game.hero.is_underwater && !game.species(steed).is(Trait::Swims) => {
            "You can't ride that creature while under water.".to_owned()
        }
        _ if game.has(HERO, Property::Hallucinating) => "Maybe you should find a designated driver.".to_owned(),
        _ if game.has(HERO, Property::WoundedLegs) => "Your legs are in no shape for riding.".to_owned(),
        _ if game.encumbrance() > Encumbrance::Burdened => "You can't do that while carrying so much stuff.".to_owned(),
        _ if game.has(HERO, Property::Levitation) && !game.is_airborne(steed) && !game.hero.can_land_at_will => {
            format!("You cannot reach {name}.")
        }
        _ => game
            .equipped(HERO, Slot::Suit)
            .filter(is_stiff)
            .map(|_| format!("Your armor is too stiff to mount {name}."))?,
    })
}

/// Each try costs some of the steed's goodwill, unless the rider is a knight.
fn is_seated(game: &mut Game, steed: Actor) -> Result<bool, Cancelled> {
    if !game.role().is(RoleTrait::Chivalrous) {
        game.try_patience(steed);
    }
    let Some(pet) = game.bond(steed) else { return game.refuse(format!("{} resists!", game.the(steed))) };
    let is_cursed = game.equipped(steed, Slot::Saddle).is_some_and(|saddle| game[saddle].is_cursed());
    let is_steady = !is_cursed && game[HERO].properties.active().is_disjoint(UNSTEADY);
    Ok(is_steady && game.hero_level() + i32::from(pet.tameness) >= game.rng.die(20))
}

fn get_off(game: &mut Game, steed: Actor) -> Outcome {
    if let Some(saddle) = game.equipped(steed, Slot::Saddle).filter(|&saddle| game[saddle].is_cursed()) {
        game.learn(saddle, Known::Sanctity);
        game.say("You can't.  The saddle is cursed.");
    } else if !game.hero_pos().neighbours().any(|pos| game.is_safe_landing(HERO, pos)) {
        game.say("You can't.  There isn't anywhere for you to stand.");
    } else {
        game.dismount(Dismount::ByChoice);
    }
    Ok(Time::Spent)
}
