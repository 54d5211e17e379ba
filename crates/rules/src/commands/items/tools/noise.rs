//! Whistles and bells.

use crate::create::Spawn;
use crate::prelude::*;

const CURSED_WHISTLE_FAILS: Chance = Chance::one_in(2);
const CURSED_BELL_SUMMONS: Chance = Chance::one_in(4);
const SUMMONED_BY_BELLS: [SpeciesId; 3] = [SpeciesId::WOOD_NYMPH, SpeciesId::WATER_NYMPH, SpeciesId::MOUNTAIN_NYMPH];

pub(super) fn blow_whistle(game: &mut Game, whistle: ItemId) -> Outcome {
    // A blessed leaf is as good as a magic whistle.
    if game.def(whistle).class == ItemClass::Food && game[whistle].is_blessed() {
        return blow_magic_whistle(game, whistle);
    }
    game.say(format!("You produce a {} whistling sound.", if game[whistle].is_cursed() { "shrill" } else { "high" }));
    game.make_noise();
    Ok(Time::Spent)
}

pub(super) fn blow_magic_whistle(game: &mut Game, whistle: ItemId) -> Outcome {
    if game[whistle].is_cursed() && game.rng.happens(CURSED_WHISTLE_FAILS) {
        game.say("You produce a high-pitched humming noise.");
        game.make_noise();
        return Ok(Time::Spent);
    }
    game.say(format!("You produce a {} whistling sound.", game.sober_or("strange", "normal")));
    for pet in game.monsters().filter(|&monster| game[monster].is_tame()).collect::<Vec<_>>() {
        let Some(pos) = game.vacant_near(game.hero_pos(), game[pet].species).filter(|_| game.is_alive(pet)) else {
            continue;
        };
        game[pet].trapped = 0;
        game.relocate(pet, pos);
        game.refresh_view();
        if game.is_present(pet) && game.can_spot(pet) {
            game.recognise(whistle);
        }
    }
    Ok(Time::Spent)
}

pub(super) fn ring_bell(game: &mut Game, bell: ItemId) -> Outcome {
    game.say(format!("You ring {}.", game.the_item(bell)));
    if game[bell].is_cursed()
        && game.rng.happens(CURSED_BELL_SUMMONS)
        && let Some(species) = game.rng.pick(&SUMMONED_BY_BELLS)
        && let Some(nymph) = game.spawn(Spawn::of(species).at(game.hero_pos()).empty_handed())
    {
        game.refresh_view();
        game.say(format!("You summon {}!", game.a(nymph)));
    }
    game.make_noise();
    Ok(Time::Spent)
}
