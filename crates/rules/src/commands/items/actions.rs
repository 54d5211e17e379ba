//! What can be done with an item that is chosen in the inventory.

use super::{invoking, naming, tools};
use crate::commands::obey_by_name;
use crate::prelude::*;
use crate::reports::known_of_item;

#[derive(Clone, Copy)]
enum Deed {
    Command(&'static str),
    Name,
    Call,
    Describe,
}

/// Whether it is offered goes by no more than the commands' own prompts give away.
type Action = (char, &'static str, Deed, fn(&World, ItemId) -> bool);

/// Each has its command's usual key, if that is a plain one.
const ACTIONS: &[Action] = &[
    ('a', "apply", Deed::Command("apply"), |world, it| {
        tools::suits(world, it) == Suits::Well && !is_of(world, it, ItemClass::Wand)
    }),
    ('e', "eat", Deed::Command("eat"), |world, it| is_of(world, it, ItemClass::Food) || world.can_digest(HERO, it)),
    ('q', "drink", Deed::Command("quaff"), |world, it| is_of(world, it, ItemClass::Potion)),
    ('r', "read", Deed::Command("read"), |world, it| {
        is_of(world, it, ItemClass::Scroll) || is_of(world, it, ItemClass::Spellbook) || world.def(it).legend.is_some()
    }),
    ('z', "zap", Deed::Command("zap"), |world, it| is_of(world, it, ItemClass::Wand)),
    ('W', "wear", Deed::Command("wear"), |world, it| is_of(world, it, ItemClass::Armor) && !world[it].is_worn()),
    ('T', "take off", Deed::Command("takeoff"), |world, it| is_of(world, it, ItemClass::Armor) && world[it].is_worn()),
    ('P', "put on", Deed::Command("puton"), |world, it| is_accessory(world, it) && !world[it].is_worn()),
    ('R', "remove", Deed::Command("remove"), |world, it| is_accessory(world, it) && world[it].is_worn()),
    ('w', "wield", Deed::Command("wield"), |world, it| {
        world.def(it).is_weapon_like() && world.wielded(HERO) != Some(it)
    }),
    ('f', "fire", Deed::Command("fire"), |world, it| world[it].slot() == Some(Slot::Quiver)),
    ('Q', "ready in the quiver", Deed::Command("quiver"), |world, it| {
        (is_of(world, it, ItemClass::Weapon) || is_of(world, it, ItemClass::Gem)) && world[it].slot().is_none()
    }),
    ('t', "throw", Deed::Command("throw"), |world, it| !world[it].is_worn()),
    ('d', "drop", Deed::Command("drop"), |world, it| !world[it].is_worn()),
    ('E', "engrave with", Deed::Command("engrave"), |world, it| {
        is_of(world, it, ItemClass::Wand) || world.def(it).tool == Some(Tool::Marker)
    }),
    ('O', "sacrifice", Deed::Command("offer"), |world, it| {
        let is_amulet = is_of(world, it, ItemClass::Amulet) && world.def(it).shuffle.is_none();
        (is_amulet || world[it].kind == ItemKind::CORPSE)
            && matches!(world.terrain(world.hero_pos()), Terrain::Altar(_))
    }),
    ('u', "rub", Deed::Command("rub"), |world, it| tools::can_be_rubbed(world, it) == Suits::Well),
    ('p', "tip out", Deed::Command("tip"), |world, it| world.def(it).is(ItemTrait::Container)),
    ('V', "invoke", Deed::Command("invoke"), |world, it| {
        invoking::suits(world, it) == Suits::Well && world[it].artifact.is_some()
    }),
    ('D', "dip", Deed::Command("dip"), |world, it| !is_of(world, it, ItemClass::Coin)),
    ('B', "break", Deed::Command("apply"), |world, it| is_of(world, it, ItemClass::Wand)),
    ('=', "change its letter", Deed::Command("adjust"), |world, it| !is_of(world, it, ItemClass::Coin)),
    ('N', "name this one", Deed::Name, |world, it| !is_of(world, it, ItemClass::Coin)),
    ('C', "call its kind something", Deed::Call, |world, it| naming::can_be_called(world.def(it))),
    ('/', "show what you know of it", Deed::Describe, |world, _| world.settings.assistance.infobox),
];

fn is_of(world: &World, item: ItemId, class: ItemClass) -> bool {
    world.def(item).class == class
}

fn is_accessory(world: &World, item: ItemId) -> bool {
    world.def(item).worn_in().is_some() && !is_of(world, item, ItemClass::Armor)
}

pub(super) fn act_on(game: &mut Game, item: ItemId) -> Outcome {
    let mut offer = Offer::titled(format!("Do what with {}?", game.the_item(item)));
    for &(key, label, deed, _) in ACTIONS.iter().filter(|action| action.3(game, item)) {
        offer.entry(Some(key), label, deed);
    }
    let (deed, _) = offer.pick_one(game)?;
    game.item_in_mind = Some(item);
    let outcome = match deed {
        Deed::Command(name) => obey_by_name(game, name),
        Deed::Name => naming::name_item(game),
        Deed::Call => naming::call_carried(game),
        Deed::Describe => {
            game.show_lines(known_of_item(game, item));
            Ok(Time::Free)
        }
    };
    game.item_in_mind = None;
    outcome
}
