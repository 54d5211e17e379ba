//! Addressing shopkeepers and gods.

use crate::prelude::*;

pub(super) fn pay(game: &mut Game) -> Outcome {
    let keeper = game.monsters().find(|&monster| game.species(monster).voice == Voice::Sell && game.can_spot(monster));
    match keeper {
        Some(keeper) => game.refuse(format!("You do not owe {} anything.", game.the(keeper))),
        None => game.refuse("There appears to be no shopkeeper here to receive your payment."),
    }
}

pub(super) fn pray(game: &mut Game) -> Outcome {
    if !game.confirm("Are you sure you want to pray?") {
        return Err(Cancelled);
    }
    game.begin_prayer();
    Ok(Time::Spent)
}

pub(super) fn offer(game: &mut Game) -> Outcome {
    let Terrain::Altar(alignment) = game.terrain(game.hero_pos()) else {
        return game.refuse("You are not standing on an altar.");
    };
    let corpse = choose_sacrifice(game)?;
    game.sacrifice(corpse, alignment);
    Ok(Time::Spent)
}

fn choose_sacrifice(game: &mut Game) -> Result<ItemId, Cancelled> {
    let is_corpse = |world: &World, item: ItemId| world[item].kind == ItemKind::CORPSE;
    for corpse in game.pile(game.hero_pos()).filter(|&item| is_corpse(game, item)).collect::<Vec<_>>() {
        let (verb, which) = if game[corpse].quantity > 1 { ("are", "one") } else { ("is", "it") };
        match game.choose(
            &format!("There {verb} {} here; sacrifice {which}?", game.full_name(corpse)),
            "ynq",
            Some('n'),
        )? {
            'y' => return Ok(corpse),
            'q' => return Err(Cancelled),
            _ => {}
        }
    }
    Ok(ItemPrompt::new("sacrifice", &|world, item| Suits::only_if(is_corpse(world, item))).ask(game)?.item)
}
