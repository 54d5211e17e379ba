//! Wizard mode: commands that set a scene.

mod genesis;
mod inspecting;
mod intrinsics;
mod revealing;

use super::Command;
use crate::create::Scenery;
use crate::effects::forms::Change;
use crate::prelude::*;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("levelchange", "change experience level", |game, _| change_level(game)).completing().for_wizards(),
    Command::new("polyself", "change your shape", |game, _| change_shape(game)).completing().for_wizards(),
    Command::new("wizdetect", "reveal hidden things nearby", |game, _| revealing::detect(game))
        .control(b'e')
        .for_wizards(),
    Command::new("wizgenesis", "create a monster", genesis::create).control(b'g').for_wizards(),
    Command::new("wizidentify", "identify what you carry", |game, _| revealing::identify(game))
        .control(b'i')
        .for_wizards(),
    Command::new("wizintrinsic", "take on properties for a while", |game, _| intrinsics::choose(game))
        .completing()
        .for_wizards(),
    Command::new("wizlevelport", "go to another level", |game, _| change_depth(game)).control(b'v').for_wizards(),
    Command::new("wizmap", "map the level", |game, _| revealing::map(game)).control(b'f').for_wizards(),
    Command::new("wizwhere", "show the dungeon's plan", |game, _| show_plan(game)).completing().for_wizards(),
    Command::new("wizwish", "wish for something", |game, _| wish(game)).control(b'w').for_wizards(),
];

/// For working on the game itself.
pub(super) const DEBUGGING: &[Command] = &[
    debugging("lightsources", "list what gives light", |game, _| show(game, inspecting::lights)),
    debugging("panic", "test the recovery from a fault", |game, _| break_down(game)),
    debugging("seenv", "chart what has been seen", |game, _| show(game, inspecting::seen)),
    debugging("stats", "count what the game holds", |game, _| show(game, inspecting::counts)),
    debugging("timeout", "list what is timed", |game, _| show(game, inspecting::timers)),
    debugging("vision", "chart what is in sight", |game, _| show(game, inspecting::vision)),
    debugging("wizbury", "bury the things under and around you", |game, _| bury_around(game)),
    Command { completes: false, ..debugging("wizmakemap", "make this level anew", |game, _| remake_level(game)) },
    debugging("wizrumorcheck", "count the rumors", |game, _| show(game, inspecting::rumors)),
    debugging("wizsmell", "smell a monster", |game, _| revealing::smell(game)),
    debugging("wmode", "chart the shapes of walls", |game, _| show(game, inspecting::walls)),
];

const fn debugging(name: &'static str, help: &'static str, run: fn(&mut Game, Option<u32>) -> Outcome) -> Command {
    Command::new(name, help, run).completing().for_people().for_wizards()
}

fn show(game: &mut Game, lines: fn(&World) -> Vec<String>) -> Outcome {
    game.refresh_view();
    game.show_page(Page { lines: lines(game), full_screen: true });
    Ok(Time::Free)
}

/// Whoever runs the game catches this as they would any fault, undoes the command and writes a report.
fn break_down(game: &mut Game) -> Outcome {
    if game.confirm_warily(Paranoia::Quit, "Do you want to cause a fault, to test the recovery?") {
        std::panic::resume_unwind(Box::new("you asked it to"));
    }
    Ok(Time::Free)
}

fn bury_around(game: &mut Game) -> Outcome {
    Rect::around(game.hero_pos(), 1).squares().filter(|pos| pos.on_map()).for_each(|pos| game.bury_pile(pos));
    Ok(Time::Free)
}

fn remake_level(game: &mut Game) -> Outcome {
    game.remake_level();
    Ok(Time::Free)
}

fn change_shape(game: &mut Game) -> Outcome {
    game.polymorph_hero(Change::Commanded);
    Ok(Time::Free)
}

fn wish(game: &mut Game) -> Outcome {
    match game.make_wish() {
        Some(scenery) => make_scenery(game, scenery),
        None => Ok(Time::Free),
    }
}

fn make_scenery(game: &mut Game, scenery: Scenery) -> Outcome {
    let pos = game.hero_pos();
    let terrain = match scenery {
        Scenery::Trap(_) if game.terrain(pos).is_stairs() => {
            return game.refuse("The stairs are in the way.");
        }
        Scenery::Trap(kind) => {
            let trap = game.set_trap(kind, pos);
            game.say(an(trap.kind.name()) + if kind == TrapKind::MagicPortal { " to nowhere." } else { "." });
            return Ok(Time::Free);
        }
        Scenery::Terrain(terrain) => terrain,
        Scenery::EnchantedFountain => Terrain::Fountain,
        Scenery::Altar(None) if game.rng.one_in(6) => Terrain::Altar(Alignment::Unaligned),
        Scenery::Altar(alignment) => Terrain::Altar(alignment.unwrap_or_else(|| game.random_alignment())),
    };
    game.say(match terrain {
        Terrain::Altar(alignment) => format!("{} altar.", an(alignment.name())),
        _ if matches!(scenery, Scenery::EnchantedFountain) => "A magic fountain.".to_owned(),
        Terrain::Bars => "Iron bars.".to_owned(),
        _ => format!("A {terrain:?}.").to_lowercase(),
    });
    game.erase_engraving(pos);
    let Level { stairs_up, stairs_down, ladder_up, ladder_down, branch_stairs, .. } = &mut game.level;
    for stairs in [stairs_up, stairs_down, ladder_up, ladder_down, branch_stairs] {
        stairs.take_if(|stairs| *stairs == pos);
    }
    game.lay_terrain(pos, terrain);
    game.surface();
    if terrain == Terrain::Grave {
        game.raise_headstone(pos);
    } else if matches!(scenery, Scenery::EnchantedFountain) {
        game.mark(pos, Mark::Enchanted);
    }
    Ok(Time::Free)
}

fn change_depth(game: &mut Game) -> Outcome {
    game.level_teleport(HERO);
    Ok(Time::Free)
}

fn show_plan(game: &mut Game) -> Outcome {
    let mut lines = Vec::new();
    for chapter in crate::reports::plan(game) {
        lines.push(chapter.heading);
        lines.extend(chapter.lines.into_iter().map(|(_, text)| format!("   {text}")));
    }
    game.show_lines(lines);
    Ok(Time::Free)
}

fn change_level(game: &mut Game) -> Outcome {
    let answer = game.ask_line("To what experience level do you want to be set?");
    let Some(wanted) = answer.ok().and_then(|text| text.parse::<i32>().ok()) else { return game.refuse("Never mind.") };
    let (now, goal) = (game.hero_level(), wanted.clamp(1, MAX_EXPERIENCE_LEVEL.into()));
    if goal == now {
        return game.refuse(match wanted.cmp(&now) {
            std::cmp::Ordering::Less => "You are already as inexperienced as you can get.",
            std::cmp::Ordering::Equal => "You are already that experienced.",
            std::cmp::Ordering::Greater => "You are already as experienced as you can get.",
        });
    }
    (now..goal).for_each(|_| game.gain_level());
    (goal..now).for_each(|_| game.lose_level(None));
    game.hero.peak_level = game[HERO].level;
    Ok(Time::Free)
}
