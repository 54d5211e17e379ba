//! Putting things into a container, which a bag of holding does not always survive.

use crate::commands::items::selection::Selector;
use crate::prelude::*;

const WHAT_TO_PUT: Selector = Selector::new("put in", "Put in what type of objects?", "Put in what?");
const BAG_BLAST: Dice = Dice::new(6, 6);
/// Wrapping in further bags makes a volatile thing no safer than this many do.
const SAFEST_WRAPPING: i32 = 7;
/// How many bags deep things may be packed.
const MAX_NESTING: usize = 20;

pub(super) fn put_several_in(game: &mut Game, container: ItemId) -> bool {
    if game.pack(HERO).all(|item| item == container) {
        game.say("You don't have anything to put in.");
        return false;
    }
    let pack = game.pack(HERO).collect();
    let mut spent = false;
    for (item, count) in WHAT_TO_PUT.ask(game, pack).unwrap_or_default() {
        spent |= game.exists(container) && game.is_carried(item) && put(game, container, item, count).is_ok();
    }
    spent
}

pub(super) fn stash_one(game: &mut Game, container: ItemId) -> bool {
    let judge = |_: &World, item| if item == container { Suits::IfInsisted } else { Suits::Well };
    let chosen = ItemPrompt::new("stash", &judge).with_gold().with_count().ask(game);
    chosen.and_then(|Chosen { item, count }| put(game, container, item, count)).is_ok()
}

fn put(game: &mut Game, container: ItemId, item: ItemId, count: Option<u32>) -> Result<(), Cancelled> {
    if game.is_fetter(item) {
        return game.refuse("You must be kidding.");
    }
    require_fit(game, container, item)?;
    if game.is_fatal_to_touch(item) {
        game.touch_fatally(item);
        return Ok(());
    }
    if game[item].is(ItemState::Lit) {
        game.say(format!("{} out!", game.owned_item(item).does("go")));
        game.extinguish(item);
    }
    let part = game.take(item, count.unwrap_or(u32::MAX));
    let name = game.full_name(part);
    if game[container].kind == ItemKind::BAG_OF_HOLDING && sets_off_bag(game, part, 0) {
        game.say(format!("As you put {name} inside, you are blasted by a magical explosion!"));
        game.destroy(part);
        game.destroy(container);
        let damage = game.rng.roll(BAG_BLAST);
        game.hurt(HERO, damage, &Blame::killed_by("a magical explosion"));
    } else {
        game.say(format!("You put {name} into {}.", game.the_item(container)));
        game.stow(container, part);
    }
    Ok(())
}

fn require_fit(game: &mut Game, container: ItemId, item: ItemId) -> Result<(), Cancelled> {
    if item == container {
        return game.refuse("That would be an interesting topological exercise.");
    }
    if game.clings(item) {
        game.learn(item, Known::Sanctity);
        return game
            .refuse(format!("The stone{} won't leave your person.", if game[item].quantity == 1 { "" } else { "s" }));
    } else if game.leashed_by(item).is_some() {
        return game.refuse(format!("{} attached to your pet.", game.the_item(item).does("are")));
    }
    game.require_able_to_let_go(item, if game[container].kind == ItemKind::ICE_BOX { "refrigerate" } else { "stash" })?;
    if game.def(item).is(ItemTrait::Unique) {
        return game.refuse(format!("{} cannot be confined in such trappings.", game.the_item(item)));
    }
    let is_too_big = match game[item].kind {
        ItemKind::BOULDER | ItemKind::ICE_BOX => true,
        ItemKind::STATUE => game[item].species.is_some_and(|species| game.content.species[species].is_large()),
        _ => game.def(item).is(ItemTrait::Lockable) || nesting(game, item) >= MAX_NESTING,
    };
    if is_too_big {
        return game.refuse(format!("You cannot fit {} into {}.", game.the_item(item), game.the_item(container)));
    }
    Ok(())
}

fn nesting(world: &World, item: ItemId) -> usize {
    world.contents(item).map(|inner| 1 + nesting(world, inner)).max().unwrap_or(0)
}

/// Each bag wrapped round a volatile thing makes it less likely to go off.
fn sets_off_bag(game: &mut Game, item: ItemId, wrapping: i32) -> bool {
    let is_volatile = match game[item].kind {
        ItemKind::WAND_OF_CANCELLATION | ItemKind::BAG_OF_TRICKS => game[item].enchantment > 0,
        kind => kind == ItemKind::BAG_OF_HOLDING,
    };
    is_volatile && game.rng.below(1 << wrapping.min(SAFEST_WRAPPING)) <= wrapping
        || game.contents(item).collect::<Vec<_>>().into_iter().any(|inner| sets_off_bag(game, inner, wrapping + 1))
}
