//! `#chat`: whom the hero talks to, and what business that opens.

use super::shop_talk;
use crate::prelude::*;

pub(super) fn chat(game: &mut Game) -> Outcome {
    if game.species(HERO).voice == Voice::Silent {
        return game.refuse(format!("As {}, you cannot speak.", an(&game.species(HERO).name)));
    } else if game.has(HERO, Property::Strangled) {
        return game.refuse("You can't speak.  You're choking!");
    } else if game.engulfer().is_some() {
        return game.refuse("They won't hear you out there.");
    } else if game.hero.is_underwater {
        return game.refuse("Your speech is unintelligible underwater.");
    } else if game.has(HERO, Property::Deaf) {
        return game.refuse("How can you hold a conversation when you cannot hear?");
    }
    if shop_talk::ask_prices(game) {
        return Ok(Time::Spent);
    }
    let monster = choose_listener(game)?;
    if game.species(monster).voice == Voice::Priest {
        game.talk_to_priest(monster);
        return Ok(Time::Spent);
    } else if game[monster].is_inert() && !game.can_spot(monster) {
        return Err(Cancelled);
    } else if game[monster].is_inert() {
        return game.refuse(format!("{} seems not to notice you.", game.the(monster)));
    }
    game[monster].status -= Status::Waiting | Status::Meditating;
    if game[monster].is_tame() && game[monster].mind.eating > 0 {
        game.mark_if_unseen(monster);
        return game.refuse(format!("{} is eating noisily.", game.the(monster)));
    }
    if game.species(monster).voice == Voice::Oracle {
        return game.consult(monster);
    } else if game.chat_about_quest(monster) {
        return Ok(Time::Spent);
    }
    let (species, attitude) = (game.species(monster), game[monster].attitude);
    game.mark_if_unseen(monster);
    match (species.voice, attitude) {
        _ if game[monster].keeper.is_some() => shop_talk::talk_shop(game, monster),
        (Voice::Cuss | Voice::Bribe, Attitude::Hostile) => game.jeer(monster),
        (Voice::Bribe, Attitude::Peaceful) => {
            game[monster].mind.quarry = game.hero_pos();
            crate::ai::extort(game, monster);
        }
        (_, Attitude::Hostile) if species.is(Trait::Adventurer) && game.is_here(LevelTrait::Endgame) => {
            game.rebuff_as_rival(monster)
        }
        (Voice::Seduce, _) if species.does(Harm::Seduce) && game.can_seduce(monster, HERO) => game.seduce(monster),
        _ if game.answer_hero(monster) => {}
        _ => return Err(Cancelled),
    }
    Ok(Time::Spent)
}

fn choose_listener(game: &mut Game) -> Result<Actor, Cancelled> {
    let pos = match game.ask_heading_with("Talk to whom? (in what direction)")? {
        Heading::Compass(direction) => game.hero_pos() + direction,
        Heading::Oneself => return game.refuse("Talking to yourself is a bad habit for a dungeoneer."),
        Heading::Up => return game.refuse("They won't hear you up there."),
        Heading::Down if let Some(steed) = game.steed() => return Ok(steed),
        Heading::Down => return game.refuse("They won't hear you down there."),
    };
    match game.monster_at(pos) {
        Some(monster) if game[monster].disguise.is_none() && !game[monster].is(Status::Hidden) => Ok(monster),
        _ if matches!(game.level.remembered(pos), Glyph::Statue(_)) && !game.is_blind(HERO) => {
            let imagined =
                game.content.species[SpeciesId::from_index(game.whim(pos, game.content.species.len()))].name.as_str();
            game.refuse(format!("The {} seems not to notice you.", game.sober_or("statue", imagined)))
        }
        _ => Err(Cancelled),
    }
}
