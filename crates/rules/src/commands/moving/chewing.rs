//! A hero in a tunnelling shape chewing through what is in the way.

use crate::effects::Offence;
use crate::prelude::*;

/// What each try adds. The first counts double on all but rock.
const BITE: i32 = 30;
const EFFORT_NEEDED: i32 = 100;

pub(super) fn would_chew(game: &Game, pos: Pos) -> bool {
    let (form, terrain) = (game.species(HERO), game.terrain(pos));
    match terrain {
        Terrain::Bars => form.has_habit(Habit::EatsBars),
        _ => form.is(Trait::Tunnels) && !form.is(Trait::NeedsPick) && (terrain.blocks_way() || game.has_boulder(pos)),
    }
}

/// `Ok` once the way is open. The tries before that take no time.
pub(super) fn chew(game: &mut Game, pos: Pos) -> Result<(), Cancelled> {
    let (terrain, boulder) = (game.terrain(pos), game.find_held(Holder::Floor(pos), ItemKind::BOULDER));
    let (start, obstacle) = match terrain {
        _ if boulder.is_some() => ("on a boulder", "boulder"),
        _ if game.is_too_hard(pos) => return game.refuse("You hurt your teeth on the hard stone."),
        Terrain::Tree => ("on a tree", "tree"),
        Terrain::Bars => ("on a bar", "bars"),
        Terrain::Door(_) => ("a hole in the door", "door"),
        _ => ("a hole in the rock", "rock"),
    };
    let bite = BITE + game.worn_bonus(HERO, ItemKind::RING_OF_INCREASE_DAMAGE);
    let Some((_, effort)) = game.hero.chewing.take().filter(|&(begun, _)| begun == pos) else {
        game.hero.chewing = Some((pos, if obstacle == "rock" { bite } else { bite + BITE }));
        return game.refuse(format!("You start chewing {start}."));
    };
    if effort + bite <= EFFORT_NEEDED {
        game.hero.chewing = Some((pos, effort + bite));
        game.offend_the_watch(pos, Offence::Damaging);
        return game.refuse(format!("You continue chewing on the {obstacle}."));
    }
    game.hero.record.breaches[Conduct::Foodless] += 1;
    let nutrition = game.rng.die(20);
    game.change_nutrition(nutrition);
    match boulder {
        Some(boulder) => {
            game.use_up(boulder);
            game.cheat_at_puzzle();
            game.say("You eat the boulder.");
        }
        None => chew_through(game, pos),
    }
    if would_chew(game, pos) || game.is_over() { Err(Cancelled) } else { Ok(()) }
}

fn chew_through(game: &mut Game, pos: Pos) {
    let terrain = game.terrain(pos);
    match terrain {
        Terrain::Door(door) | Terrain::SecretDoor(door) if door.trapped => return game.detonate_door(pos, HERO),
        Terrain::Door(_) | Terrain::SecretDoor(_) => game.set_door(pos, DoorState::Broken),
        Terrain::Bars => game.dissolve_bars(pos),
        _ => {
            game.breach(pos);
            game.price_as_handiwork(pos);
        }
    }
    game.say(match terrain {
        Terrain::Door(_) => "You chew through the door.",
        Terrain::SecretDoor(_) => "You chew through the secret door.",
        Terrain::Bars => "You eat through the bars.",
        Terrain::Tree => "You chew through the tree.",
        Terrain::Wall(_) => "You chew a hole in the wall.",
        _ => "You chew a passage through the rock.",
    });
}
