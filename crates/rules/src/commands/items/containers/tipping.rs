//! Turning a container upside down.

use super::{choose_containers, containers_at, lose_to_curse, observe_cat};

use crate::commands::items::tools::{empty_bag_of_tricks, empty_horn_of_plenty};
use crate::prelude::*;

pub(crate) fn tip(game: &mut Game) -> Outcome {
    let here = containers_at(game, game.hero_pos());
    if !here.is_empty()
        && game.has_items_underfoot()
        && game.species(HERO).has_hands()
        && game.can_reach_floor()
        && game.item_in_mind.is_none()
    {
        game.require_bearable_load()?;
        if let Some(&container) = choose_containers(game, here, "tip", "Tip which container?")?.first() {
            return tip_out(game, container);
        }
    }
    let judge =
        |world: &World, item| if world.def(item).is(ItemTrait::Container) { Suits::Well } else { Suits::Quietly };
    let item = ItemPrompt::new("tip", &judge).ask(game)?.item;
    match game.def(item) {
        def if def.is(ItemTrait::Container) => tip_out(game, item),
        def if def.tool == Some(Tool::HornOfPlenty) => {
            empty_horn_of_plenty(game, item);
            Ok(Time::Spent)
        }
        def if def.class == ItemClass::Potion && !game[item].is(ItemState::Lit) => {
            game.refuse(format!("{} securely sealed.", game.the_item(item).does("are")))
        }
        _ if let Some(spillage) = spillage_of(game, item) => {
            game.say(format!("Some {spillage} onto the {}.", game.surface_name(game.hero_pos())));
            if game[item].kind == ItemKind::CAN_OF_GREASE {
                game.charge_for_use(item);
                game[item].enchantment -= 1;
            }
            Ok(Time::Spent)
        }
        _ if game[item].kind == ItemKind::STATUE => game.refuse("Nothing interesting happens."),
        _ => game.refuse("Nothing happens."),
    }
}

fn spillage_of(world: &World, item: ItemId) -> Option<&'static str> {
    let Item { kind, fuel, enchantment, .. } = world[item];
    let is_lit = world[item].is(ItemState::Lit);
    match kind {
        _ if is_lit && world.def(item).is(ItemTrait::Candle) => Some("wax spills"),
        ItemKind::POTION_OF_OIL if is_lit => Some("oil spills"),
        ItemKind::OIL_LAMP if is_lit || fuel > 0 => Some("oil spills"),
        ItemKind::MAGIC_LAMP => Some("oil spills"),
        ItemKind::CAN_OF_GREASE if enchantment > 0 => Some("grease spills"),
        ItemKind::FOOD_RATION | ItemKind::CRAM_RATION | ItemKind::LEMBAS_WAFER => Some("crumbs spill"),
        _ => None,
    }
}

fn tip_out(game: &mut Game, container: ItemId) -> Outcome {
    game.learn(container, Known::Lock);
    if game[container].is(ItemState::Locked) {
        game.say("It's locked.");
    } else if game[container].is(ItemState::Trapped) {
        game.spring_chest_trap(container);
    } else if game.def(container).tool == Some(Tool::BagOfTricks) {
        empty_bag_of_tricks(game, container);
    } else {
        game.learn(container, Known::Contents);
        spill_out(game, container);
    }
    Ok(Time::Spent)
}

fn spill_out(game: &mut Game, container: ItemId) {
    observe_cat(game, container);
    lose_to_curse(game, container);
    let contents: Vec<_> = game.contents(container).collect();
    let Some(&last) = contents.last() else { return game.say("It's empty.") };
    let each_lands_audibly = !game.can_reach_floor() || matches!(game.terrain(game.hero_pos()), Terrain::Altar(_));
    let lead = if contents.len() == 1 { "An object spills" } else { "Objects spill" };
    game.say(format!("{lead} out{}", if each_lands_audibly { '.' } else { ':' }));
    for item in contents {
        game.take_out(item, u32::MAX);
        game.behold(item);
        if !each_lands_audibly {
            game.say_as_is(&format!("{}{}", game.full_name(item), if item == last { '.' } else { ',' }));
        }
        game.let_fall(item);
    }
}
