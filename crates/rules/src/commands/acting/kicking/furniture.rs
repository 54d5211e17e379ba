//! Kicking altars, fountains, sinks, thrones and headstones.

use super::objects::Toe;
use crate::prelude::*;

const STONE_HURTS: Chance = Chance::one_in(3);
const BOOTS_SPLASH: Chance = Chance::new(2, 3);
const HEADSTONE_TOPPLES: Chance = Chance::one_in(4);

/// As a tombstone would name it, if it is one of these.
pub(super) fn name_of(terrain: Terrain) -> Option<&'static str> {
    Some(match terrain {
        Terrain::Altar(_) => "an altar",
        Terrain::Fountain => "a fountain",
        Terrain::Forge => "a forge",
        Terrain::Sink => "a sink",
        Terrain::Throne => "a throne",
        Terrain::Grave => "a headstone",
        _ => return None,
    })
}

pub(super) fn kick(game: &mut Game, pos: Pos) -> Toe {
    let is_painless = match game.terrain(pos) {
        Terrain::Altar(god) => {
            game.say(game.seen_or("You kick the altar.", "You kick something."));
            game.profane_altar(god);
            !game.rng.happens(STONE_HURTS)
        }
        Terrain::Fountain => kick_fountain(game),
        Terrain::Sink => game.jolt_sink(pos),
        Terrain::Throne => game.jolt_throne(pos),
        Terrain::Grave if game.rng.happens(HEADSTONE_TOPPLES) => return topple_headstone(game, pos),
        _ => false,
    };
    if !is_painless {
        return Toe::Stubbed;
    }
    game.exercise(Attribute::Dexterity);
    Toe::Unhurt
}

fn kick_fountain(game: &mut Game) -> bool {
    game.say(game.seen_or("You kick the fountain.", "You kick something."));
    if game.rng.happens(STONE_HURTS) {
        return false;
    }
    let boots = game.equipped(HERO, Slot::Boots).filter(|_| game.rng.happens(BOOTS_SPLASH));
    if boots.is_some_and(|boots| !game.soak_through(boots)) {
        game.say("Your boots get wet.");
    }
    true
}

/// The law frowns on it, and so do those whose calling is to respect the dead.
fn topple_headstone(game: &mut Game, pos: Pos) -> Toe {
    game.abuse(Attribute::Wisdom);
    let is_sacrilege = matches!(game.hero.role, RoleId::ARCHEOLOGIST | RoleId::SAMURAI)
        || game.hero.alignment == Alignment::Lawful && game.hero.piety.record > -10;
    if is_sacrilege {
        game.adjust_record(-game.hero.alignment.sign());
    }
    game.erase_engraving(pos);
    game.set_terrain(pos, Terrain::Floor);
    let rubble = game.new_item(ItemKind::ROCK);
    game.place(rubble, pos);
    game.say(game.seen_or("The headstone topples over and breaks!", "Crack!  Something broke!"));
    Toe::Unhurt
}
