//! Opening tins, and what is found inside.

use super::{Diet, break_fast, flesh, gifts, is_at_hand, stomach};
use crate::commands::items::keep_at;
use crate::prelude::*;

/// Actions after which the hero gives up.
const PATIENCE: u8 = 50;
const WITH_A_BLADE: i32 = 3;
const WITH_AN_AXE: i32 = 6;
const BY_HAND: i32 = 10;
/// Divided by Strength and Dexterity, the most further actions that opening by hand takes.
const FUMBLING_BY_HAND: i32 = 500;
const CURSED_EXPLODES: Chance = Chance::one_in(8);
const HOMEMADE_IS_ROTTEN: Chance = Chance::one_in(7);
/// Places in the list of recipes.
const ROTTEN: usize = 0;
const HOMEMADE: usize = 1;
const NAUSEA: Dice = Dice::new(1, 15).plus(9);
const GREASINESS: Dice = Dice::new(1, 11).plus(4);
/// When blessed; each step down from that may take off so much more.
const SPINACH_NUTRITION: i32 = 600;
const SPINACH_WILTING: i32 = 200;

pub(crate) fn open_tin(game: &mut Game, tin: ItemId) {
    if game.species(HERO).is(Trait::Metallivore) {
        return eat_from(game, tin, "You bite right into the metal tin...");
    } else if !game.species(HERO).can_wield() {
        return game.say("You cannot handle the tin properly to open it.");
    }
    let tool = game.wielded(HERO);
    let opener = tool.filter(|&tool| game.def(tool).tool == Some(Tool::TinOpener)).map(|tool| game[tool].sanctity);
    let needed = match opener {
        Some(Sanctity::Blessed) => 0,
        _ if game[tin].is_blessed() => game.rng.below(2),
        Some(sanctity) => game.rng.below(2 - sanctity.sign()),
        None => match tool.filter(|&tool| !game.is_two_handed(tool)).and_then(|tool| game.def(tool).skill()) {
            Some(Skill::Dagger | Skill::Knife) => WITH_A_BLADE,
            Some(Skill::Axe | Skill::PickAxe) => WITH_AN_AXE,
            _ => return open_by_hand(game, tin),
        },
    };
    match tool {
        _ if game[tin].is_blessed() && needed == 0 => return eat_from(game, tin, "The tin opens like magic!"),
        Some(tool) if !game[tin].is_blessed() => {
            game.say(format!("Using {} you try to open the tin.", game.owned_item(tool)));
        }
        _ => game.say("The tin seems easy to open."),
    }
    if needed == 0 {
        eat_from(game, tin, "You easily open the tin.");
    } else {
        keep_at(game, Chore::OpeningTin { tin, needed: needed as u8, spent: 0 });
    }
}

fn open_by_hand(game: &mut Game, tin: ItemId) {
    game.say("It is not so easy to open this tin.");
    if game.has(HERO, Property::SlipperyFingers) {
        game.say("The tin slips from your fingers.");
        let dropped = game.take(tin, 1);
        return game.set_down(dropped);
    }
    let grip = game.attribute(Attribute::Dexterity) + game.strength_rating();
    let needed = (BY_HAND + game.rng.below(1 + FUMBLING_BY_HAND / grip)) as u8;
    keep_at(game, Chore::OpeningTin { tin, needed, spent: 0 });
}

pub(crate) fn go_on_opening(game: &mut Game, tin: ItemId, needed: u8, spent: u8) {
    match spent + 1 {
        _ if !is_at_hand(game, tin) => {}
        spent if spent > PATIENCE => game.say("You give up your attempt to open the tin."),
        spent if spent < needed => keep_at(game, Chore::OpeningTin { tin, needed, spent }),
        _ => eat_from(game, tin, "You succeed in opening the tin."),
    }
}

fn eat_from(game: &mut Game, stack: ItemId, opening: &str) {
    let tin = game[stack];
    let opened = game.take(stack, 1);
    game.spoil_goods(opened, "open");
    game.destroy(opened);
    let may_explode = tin.is_cursed() && !tin.is(ItemState::Homemade);
    if tin.is(ItemState::Trapped) || may_explode && game.rng.happens(CURSED_EXPLODES) {
        return explode(game);
    }
    game.say(opening);
    // The rest of the stack holds the same.
    let is_decayed = tin.is_cursed() && tin.is(ItemState::Spinach);
    if game.exists(stack) && !game.has(HERO, Property::Hallucinating) && !is_decayed {
        game.learn(stack, Known::Enchantment);
    }
    match tin.species {
        Some(species) => eat_meat(game, &tin, species),
        None if tin.is(ItemState::Spinach) => eat_spinach(game, tin.sanctity),
        None => game.say("It turns out to be empty."),
    }
}

fn explode(game: &mut Game) {
    game.say("KABOOM!!  The tin was booby-trapped!");
    game.make_noise();
    game.abuse(Attribute::Strength);
    let depth = game.difficulty();
    let damage = game.rng.die(5 + if depth < 5 { depth } else { 2 + depth / 2 });
    if game.batter(HERO, damage, &Blame::killed_by("an explosion")) {
        game.stun(HERO, damage);
    }
}

fn agrees_to_eat(game: &mut Game) -> bool {
    let agrees = game.confirm("Eat it?");
    if !agrees {
        game.say("You discard the open tin.");
    }
    agrees
}

fn eat_meat(game: &mut Game, tin: &Item, id: SpeciesId) {
    let species = &game.content.species[id];
    let is_muddled = game.has(HERO, Property::Hallucinating);
    let smell = match species {
        _ if species.is(Trait::PetrifiesOnTouch) && (is_muddled || game.has(HERO, Property::StoningResistance)) => {
            "chicken".to_owned()
        }
        _ if is_muddled => "nothing on earth".to_owned(),
        _ if species.is_unique() => species_with_article(species),
        _ => plural(&species.name),
    };
    game.say(format!("It smells like {smell}."));
    let Some(recipe) = recipe_of(game, tin, species).filter(|_| agrees_to_eat(game)) else { return };
    game.say(format!("You consume {} {}.", recipe.name, species.name));
    break_fast(game, Diet::of_flesh(species));

    if !flesh::survive_first_bite(game, id) {
        return;
    }
    flesh::digest(game, id);
    if recipe.nutrition < 0 {
        game.suffer(Property::Vomiting, NAUSEA);
    } else {
        stomach::gulp(game, recipe.nutrition, "a tin");
    }
    if recipe.greasy {
        game.suffer(Property::SlipperyFingers, GREASINESS);
        let fingers = if game.equipped(HERO, Slot::Gloves).is_some() { "gloves" } else { "fingers" };
        game.say(format!("Eating {} food made your {fingers} very slippery.", recipe.name));
    }
}

fn recipe_of(game: &mut Game, tin: &Item, species: &Species) -> Option<&'static Recipe> {
    let recipes = &game.content.items[tin.kind].food.recipes;
    let place = match tin.sanctity {
        Sanctity::Cursed => ROTTEN,
        _ if tin.is(ItemState::Homemade) => HOMEMADE,
        _ => game.rng.below(recipes.len() as i32) as usize,
    };
    let is_rotten = place == ROTTEN || place == HOMEMADE && !tin.is_blessed() && game.rng.happens(HOMEMADE_IS_ROTTEN);
    recipes.get(match is_rotten {
        true if species.is(Trait::NeverRots) => HOMEMADE,
        true => ROTTEN,
        false => place,
    })
}

fn eat_spinach(game: &mut Game, sanctity: Sanctity) {
    let is_cursed = sanctity == Sanctity::Cursed;
    game.say(if is_cursed { "It contains some decaying green substance." } else { "It contains spinach." });
    if !agrees_to_eat(game) {
        return;
    }
    break_fast(game, Diet::Vegan);
    if !is_cursed {
        game.say(format!("This makes you feel like {}!", game.sober_or("Popeye", "Swee'pea")));
    }
    gifts::gain_strength(game, if is_cursed { -1 } else { 1 });
    let wilted = game.rng.below(SPINACH_WILTING * (1 - sanctity.sign()));
    stomach::gulp(game, SPINACH_NUTRITION - wilted, "a tin");
}
