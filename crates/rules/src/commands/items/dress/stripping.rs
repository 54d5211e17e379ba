//! Taking off several things, one after another.

use super::doffing::{layers_over, require_removable, shed_and_tell};
use crate::commands::items::keep_at;
use crate::commands::items::selection::Selector;
use crate::prelude::*;

const WHAT_TO_SHED: Selector = Selector {
    all_types: "All worn types",
    offers_everything: false,
    ..Selector::new("take off", "What type of things do you want to take off?", "What do you want to take off?")
};
const ORDER: [Slot; 14] = {
    use Slot::*;
    [
        Eyes,
        Weapon,
        Shield,
        Gloves,
        LeftRing,
        RightRing,
        Cloak,
        Helm,
        Amulet,
        Suit,
        Shirt,
        Boots,
        AlternateWeapon,
        Quiver,
    ]
};

pub(crate) fn take_off_several(game: &mut Game) -> Outcome {
    if let Some(Chore::Stripping(work)) = game.hero.unfinished_chore
        && next_piece(game, work.slots).is_some()
    {
        game.say(format!("You continue {}.", work.name()));
        go_on_stripping(game, work);
        return Ok(Time::Spent);
    }
    let in_use: Vec<_> = game.pack(HERO).filter(|&item| game[item].slot().is_some()).collect();
    if in_use.is_empty() {
        return game.refuse("You are not wearing anything.");
    }
    let mut slots = EnumSet::empty();
    for (item, _) in WHAT_TO_SHED.ask(game, in_use)? {
        if require_removable(game, item).is_ok() {
            slots.extend(game[item].slot());
        }
    }
    if slots.is_empty() {
        return Ok(Time::Free);
    }
    go_on_stripping(game, Stripping { slots, spent: 0, is_disrobing: slots.iter().any(Slot::is_worn) });
    Ok(Time::Spent)
}

pub(crate) fn go_on_stripping(game: &mut Game, mut work: Stripping) {
    if let Some((slot, item)) = next_piece(game, work.slots) {
        work.spent += 1;
        if work.spent >= actions_to_remove(game, slot, item) {
            work = Stripping { slots: work.slots - slot, spent: 0, ..work };
            put_aside(game, slot, item);
        }
    }
    if next_piece(game, work.slots).is_some() {
        game.hero.unfinished_chore = Some(Chore::Stripping(work));
        keep_at(game, Chore::Stripping(work));
    } else {
        give_up_stripping(game);
        game.say(format!("You finish {}.", work.name()));
    }
}

/// The next `A` asks afresh.
pub(crate) fn give_up_stripping(world: &mut World) {
    world.hero.unfinished_chore.take_if(|chore| matches!(chore, Chore::Stripping(_)));
}

fn next_piece(world: &World, slots: EnumSet<Slot>) -> Option<(Slot, ItemId)> {
    ORDER.into_iter().filter(|&slot| slots.contains(slot)).find_map(|slot| Some((slot, world.equipped(HERO, slot)?)))
}

/// Each layer that stays on has to come off and go back on.
fn actions_to_remove(world: &World, slot: Slot, item: ItemId) -> u32 {
    let delay = |item| u32::from(world.def(item).delay);
    let detour = |layer: ItemId| 2 * delay(layer) + u32::from(world[layer].slot() == Some(Slot::Cloak));
    match slot {
        _ if Slot::ARMOR.contains(slot) => delay(item) + layers_over(world, item).map(detour).sum::<u32>(),
        _ => 1,
    }
}

fn put_aside(game: &mut Game, slot: Slot, item: ItemId) {
    if require_removable(game, item).is_err() {
        return;
    }
    let remark = match slot {
        Slot::Weapon => "You are empty handed.",
        Slot::AlternateWeapon => "You no longer have a second weapon readied.",
        Slot::Quiver => "You no longer have ammunition readied.",
        _ => return shed_and_tell(game, item),
    };
    game.unequip(item);
    game.say(remark);
}
