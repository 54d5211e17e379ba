//! Menus of the commands that suit the hero's square, or one beside it.

use super::{Command, obey_by_name};
use crate::prelude::*;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("herecmdmenu", "show what you can do here", |game, _| here(game)).for_people(),
    Command::new("therecmdmenu", "show what you can do beside you", |game, _| there(game)).for_people(),
];

/// Whether it is offered, its label and its command.
type Entry = (bool, &'static str, &'static str);

fn here(game: &mut Game) -> Outcome {
    let (pos, terrain) = (game.hero_pos(), game.terrain(game.hero_pos()));
    let lies_here = |fits: fn(&ItemDef) -> bool| game.pile(pos).any(|item| fits(game.def(item)));
    let entries = [
        (terrain == Terrain::Fountain, "Drink from the fountain", "quaff"),
        (terrain == Terrain::Sink, "Drink from the sink", "quaff"),
        (terrain == Terrain::Fountain, "Dip something into the fountain", "dip"),
        (terrain == Terrain::Throne, "Sit on the throne", "sit"),
        (matches!(terrain, Terrain::Altar(_)), "Sacrifice something on the altar", "offer"),
        (terrain.leads_up(), "Go up", "up"),
        (terrain.leads_down(), "Go down", "down"),
        (game.steed().is_some(), "Dismount", "ride"),
        (game.has_items_underfoot(), "Pick up what is here", "pickup"),
        (lies_here(|def| def.is(ItemTrait::Container)), "Loot the container", "loot"),
        (lies_here(|def| def.class == ItemClass::Food), "Eat what is here", "eat"),
        (game.pack(HERO).next().is_some(), "Inventory", "inventory"),
        (game.pack(HERO).next().is_some(), "Drop items", "droptype"),
        (true, "Rest one turn", "wait"),
        (true, "Search around you", "search"),
        (true, "Look at what is here", "look"),
        (!game.hero.spells.is_empty(), "Cast a spell", "cast"),
    ];
    let name = choose(game, &entries)?;
    obey_by_name(game, name)
}

fn there(game: &mut Game) -> Outcome {
    let direction = match game.ask_steady_heading("In what direction?")? {
        Heading::Compass(direction) => direction,
        Heading::Up | Heading::Down | Heading::Oneself => return here(game),
    };
    let pos = game.hero_pos() + direction;
    let (ground, monster) = (game.level.known_ground(pos), game.monster_at(pos).filter(|&it| game.can_spot(it)));
    let (is_shut, has_trap) =
        (matches!(ground, Feature::ClosedDoor { .. }), game.trap_at(pos).is_some_and(|it| it.seen));
    let is_saddled = monster.is_some_and(|monster| game.equipped(monster, Slot::Saddle).is_some());
    let has_key = game.pack(HERO).any(|item| game.def(item).tool == Some(Tool::LockTool));
    let entries = [
        (is_shut, "Open the door", "open"),
        (is_shut && has_key, "Lock or unlock the door", "apply"),
        (is_shut, "Search the door for a trap", "untrap"),
        (is_shut, "Kick the door", "kick"),
        (matches!(ground, Feature::OpenDoor { .. }), "Close the door", "close"),
        (matches!(ground, Feature::Blank | Feature::Wall(_)), "Search for secret doors", "search"),
        (has_trap, "Examine the trap", "seetrap"),
        (has_trap, "Try to disarm the trap", "untrap"),
        (is_saddled && game.steed().is_none(), "Ride it", "ride"),
        (is_saddled, "Remove its saddle", "loot"),
        (monster.is_some(), "Talk to it", "chat"),
        (monster.is_some(), "Throw something at it", "throw"),
        (monster.is_some() || game.shown(pos).is_item(), "Kick it", "kick"),
    ];
    let name = choose(game, &entries)?;
    game.direction_in_mind = Some(direction);
    let outcome = obey_by_name(game, name);
    game.direction_in_mind = None;
    outcome
}

fn choose(game: &mut Game, entries: &[Entry]) -> Result<&'static str, Cancelled> {
    if entries.iter().all(|entry| !entry.0) {
        return game.refuse("No applicable actions.");
    }
    let mut offer = Offer::titled("What do you want to do?");
    entries.iter().filter(|entry| entry.0).for_each(|&(_, label, name)| offer.entry(None, label, name));
    Ok(offer.pick_one(game)?.0)
}
