//! A monster that is near the hero makes itself stronger, faster or harder to see, or whips the hero's weapon away.

use super::{escapes, has_a_post, jump_onto, trap_at_hand, zap_of};
use crate::effects::sorcery::cares_to_vanish;
use crate::prelude::*;

/// Only a monster of less than this difficulty has anything to hope for from polymorph.
const CONTENT_WITH_ITSELF: u8 = 6;
const CRACKS_WHIP: Chance = Chance::one_in(5);

/// Best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Boost {
    Level,
    Invisibility,
    Speed,
    Polymorph,
}

impl Boost {
    /// What a wand or a potion would do for a monster that it has not got already.
    pub(super) fn of(world: &World, monster: Actor, item: ItemId) -> Option<Self> {
        let boost = match (zap_of(world, item), world.def(item).draught) {
            (_, Some(Draught::GainLevel)) => Self::Level,
            (Some(Zap::Beam(Beam::MakeInvisible)), _) | (_, Some(Draught::Invisibility)) => Self::Invisibility,
            (Some(Zap::Beam(Beam::Speed)), _) | (_, Some(Draught::Haste(_))) => Self::Speed,
            (Some(Zap::Beam(Beam::Polymorph)), _) | (_, Some(Draught::Polymorph)) => Self::Polymorph,
            _ => return None,
        };
        let is_wanted = match boost {
            Self::Level => !world[item].is_cursed() || !has_a_post(world, monster),
            Self::Invisibility => would_vanish(world, monster),
            Self::Speed => {
                world[monster].properties.active().is_disjoint(Property::Fast | Property::VeryFast)
                    && world.species(monster).voice != Voice::Guard
            }
            Self::Polymorph => would_change(world, monster),
        };
        is_wanted.then_some(boost)
    }
}

/// One whose gaze is its weapon stays in sight.
fn would_vanish(world: &World, monster: Actor) -> bool {
    cares_to_vanish(world, monster)
        && (world.species(monster).attack_by(Means::Gaze).is_none() || world[monster].is(Status::Cancelled))
}

fn would_change(world: &World, monster: Actor) -> bool {
    world[monster].true_species.is_none() && world.species(monster).difficulty < CONTENT_WITH_ITSELF
}

pub(super) fn improve(game: &mut Game, monster: Actor) -> Time {
    if would_change(game, monster)
        && let Some(trap) = trap_at_hand(game, monster, |kind| kind == TrapKind::Polymorph)
    {
        jump_onto(game, monster, trap);
        game.polymorph(monster);
        return Time::Spent;
    }
    if !game.species(monster).has_hands() {
        return Time::Free;
    }
    let boosts = game.pack(monster).filter_map(|item| Some((Boost::of(game, monster, item)?, item)));
    match boosts.min_by_key(|&(boost, _)| boost) {
        Some((boost, item)) => take_boost(game, monster, boost, item),
        None => return crack_whip(game, monster),
    }
    Time::Spent
}

fn take_boost(game: &mut Game, monster: Actor, boost: Boost, item: ItemId) {
    let is_wand = game.def(item).class == ItemClass::Wand;
    let used = if is_wand { game.wave_at_self(monster, item).then_some(item) } else { game.swig(monster, item) };
    let Some(item) = used else { return };
    let is_cursed_potion = !is_wand && game[item].is_cursed();
    match boost {
        Boost::Level if is_cursed_potion => rise_through_ceiling(game, monster, item),
        Boost::Level => {
            game.report(monster, |monster| format!("{monster} seems more experienced."));
            game.learn_by_watching(monster, item);
            game.grow_a_level(monster);
        }
        Boost::Invisibility => {
            game.learn_by_watching(monster, item);
            fade(game, monster, is_cursed_potion);
        }
        Boost::Speed if game.hasten(monster) => game.discover(game[item].kind),
        Boost::Speed => {}
        Boost::Polymorph => {
            if !is_wand {
                game.report(monster, |monster| format!("{monster} suddenly mutates!"));
            }
            game.learn_by_watching(monster, item);
            game.mutate(monster);
        }
    }
}

fn rise_through_ceiling(game: &mut Game, monster: Actor, potion: ItemId) {
    let above = escapes::level_above(game, monster);
    let fate = if above.is_some() { "rises up, through the ceiling!" } else { "looks uneasy." };
    if game.report(monster, |monster| format!("{monster} {fate}")) {
        game.offer_to_call(potion);
    }
    above.into_iter().for_each(|above| game.send_to_level(monster, above));
}

/// A cursed potion gives its drinker's place away.
fn fade(game: &mut Game, monster: Actor, is_cursed: bool) {
    let (name, was_seen) = (game.the(monster), game.can_see(monster));
    game.grant(monster, Property::Invisible);
    if was_seen && game.can_spot(monster) {
        game.say(format!("{} body takes on a {} transparency.", name.possessive(), game.sober_or("strange", "normal")));
    } else if was_seen {
        game.say(format!("Suddenly you cannot see {name}."));
    }
    if is_cursed {
        game.say(format!("For some reason, {} presence is known to you.", name.possessive()));
        game.say(format!("You feel aggravated at {name}."));
        if game.hero.helpless.take_if(|helpless| helpless.cause == Helplessness::Asleep).is_some() {
            game.say("Aggravated, you are jolted into full consciousness.");
        }
    }
    if was_seen || is_cursed {
        game.mark_if_unseen(monster);
    }
}

fn crack_whip(game: &mut Game, monster: Actor) -> Time {
    let Creature { pos, mind: Mind { quarry, .. }, .. } = game[monster];
    let is_ready = game.wielded(monster).is_some_and(|whip| game.def(whip).tool == Some(Tool::Whip))
        && game[monster].is_hostile()
        && quarry == game.hero_pos()
        && pos.is_beside(quarry);
    let Some(first) = game.wielded(HERO).filter(|_| is_ready && game.rng.happens(CRACKS_WHIP)) else {
        return Time::Free;
    };
    let second = game.equipped(HERO, Slot::AlternateWeapon).filter(|_| game.hero.two_weapons && game.rng.one_in(2));
    let weapon = second.unwrap_or(first);
    if game.clings(weapon) || game.leashed_by(weapon).is_some() {
        return Time::Free;
    }
    disarm_hero(game, monster, weapon);
    Time::Spent
}

fn disarm_hero(game: &mut Game, monster: Actor, weapon: ItemId) {
    let (name, hands, who) = (game.the_item(weapon), game.hands_on(weapon), game.the(monster));
    let is_seen = game.report(monster, |monster| format!("{monster} flicks a bullwhip towards your {hands}!"));
    let whip = if is_seen { "The bullwhip" } else { "A whip" };
    game.interrupt();
    if game.def(weapon).class == ItemClass::Ball {
        return game.say(format!("{whip} fails to wrap around {name}."));
    }
    game.say(format!("{whip} wraps around {name} you're wielding!"));
    let is_welded = game.is_welded(weapon);
    if is_welded {
        let it_is = if game[weapon].quantity > 1 { "They are" } else { "It is" };
        game.say(format!("{it_is} welded to your {hands}!"));
        game.learn(weapon, Known::Sanctity);
    }
    match if is_welded { 0 } else { game.rng.below(4) } {
        0 => game.say("The whip slips free."),
        1 => {
            game.say(format!("{who} yanks {name} from your {hands}!"));
            game.place(weapon, game[monster].pos);
        }
        2 if !game.sears(weapon, monster) => {
            game.say(format!("{who} snatches {name}!"));
            game.give(monster, weapon);
        }
        _ => {
            game.say(format!("{who} yanks {name} to the {}!", game.surface_name(game.hero_pos())));
            game.set_down(weapon);
        }
    }
}
