//! Turning a container upside down.

use super::{choose_containers, containers_underfoot, lose_to_curse, observe_cat};
use crate::commands::items::require_bearable_load;
use crate::commands::items::tools::{empty_bag_of_tricks, empty_horn_of_plenty};
use crate::prelude::*;

pub(crate) fn tip(game: &mut Game) -> Outcome {
    let here = containers_underfoot(game);
    if !here.is_empty() && game.can_reach_floor() && game.item_in_mind.is_none() {
        require_bearable_load(game)?;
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
        def if def.class == ItemClass::Potion => {
            game.refuse(format!("{} securely sealed.", game.the_item(item).does("are")))
        }
        _ => game.refuse("Nothing happens."),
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
        game.set_down(item);
    }
}
