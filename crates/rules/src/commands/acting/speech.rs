//! Addressing monsters, shopkeepers and gods.

use crate::prelude::*;

pub(super) fn chat(game: &mut Game) -> Outcome {
    let direction = match game.ask_heading_with("Talk to whom? (in what direction)")? {
        Heading::Compass(direction) => direction,
        Heading::Oneself => return game.refuse("Talking to yourself is a bad habit for a dungeoneer."),
        Heading::Up => return game.refuse("They won't hear you up there."),
        Heading::Down => return game.refuse("They won't hear you down there."),
    };
    let monster = game
        .monster_at(game.hero_pos() + direction)
        .filter(|&monster| game[monster].disguise.is_none())
        .ok_or(Cancelled)?;
    if game[monster].is_inert() {
        return game.refuse(format!("{} seems not to notice you.", game.the(monster)));
    }
    let reply = reply_of(game, monster).ok_or(Cancelled)?;
    game.mark_if_unseen(monster);
    game.say(format!("{} {reply}", game.the(monster)));
    Ok(Time::Spent)
}

fn reply_of(world: &World, monster: Actor) -> Option<&'static str> {
    use Voice::*;
    let is_calm = !world[monster].is_hostile();
    let is_hungry = matches!(world[monster].attitude, Attitude::Tame(pet) if world.turn > pet.hungry_at);
    let by_mood = |hungry, calm, angry| {
        if is_hungry {
            hungry
        } else if is_calm {
            calm
        } else {
            angry
        }
    };
    Some(match world.species(monster).voice {
        Silent => return None,
        Bark => by_mood("whines.", "barks.", "growls."),
        Mew => by_mood("meows.", "purrs.", "growls!"),
        Neigh => by_mood("whinnies.", "whickers.", "neighs."),
        Growl => by_mood("snarls.", "snarls.", "growls!"),
        Roar => by_mood("snarls.", "snarls.", "roars!"),
        Buzz => by_mood("drones.", "drones.", "buzzes angrily."),
        Squeak => "squeaks.",
        Squawk => "squawks.",
        Hiss => "hisses!",
        Grunt => "grunts.",
        Wail => "wails mournfully.",
        Gurgle => "gurgles.",
        Burble => "burbles.",
        Shriek => "shrieks.",
        Bones => "rattles noisily.",
        Laugh => "giggles.",
        Mumble => "mumbles incomprehensibly.",
        Imitate => "imitates you.",
        Spell => "seems to mutter a cantrip.",
        Humanoid | Arrest | Soldier | Guard | Djinni | Nurse | Seduce | Vampire | Bribe | Cuss | Rider | Leader
        | Nemesis | Guardian | Sell | Oracle | Priest | Were | Boast => {
            by_mood("asks for food.", "discusses dungeon exploration.", "threatens you.")
        }
    })
}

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
