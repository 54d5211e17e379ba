//! Things that make a mess of the hero, or clean one up: grease, pies and towels.

use super::spend_charge;
use crate::commands::items::{dress, keep_at, require_free_hand};
use crate::prelude::*;

const SLIMY_TOWEL: Dice = Dice::new(1, 10).plus(2);
const CURSED_CAN_SLIPS: Chance = Chance::one_in(2);
const GREASY_FINGERS: Dice = Dice::new(1, 11).plus(4);
const SPILT_GREASE: Dice = Dice::new(1, 6).plus(9);
const PIE_BLINDNESS: Dice = Dice::new(1, 25);
/// The turns of blindness that a bare hand wipes off in an action.
const WIPED_BY_HAND: Turn = 4;

pub(super) fn use_towel(game: &mut Game, towel: ItemId) -> Outcome {
    require_free_hand(game)?;
    if game[towel].is_worn() {
        return game.refuse("You cannot use it while you're wearing it!");
    }
    let mishap = if game[towel].is_cursed() { game.rng.below(3) } else { 0 };
    if mishap == 1 {
        let was_slimy = game.has(HERO, Property::SlipperyFingers);
        game.say(if was_slimy { "Your hands are filthier than ever!" } else { "Your hands get slimy!" });
        game.suffer(Property::SlipperyFingers, SLIMY_TOWEL);
    } else if let Some(eyewear) = game.equipped(HERO, Slot::Eyes).filter(|_| mishap == 2) {
        dislodge(game, eyewear);
    } else if mishap == 2 {
        game.say_of_body(format!(
            "Yecch!  Your {{face}} {} gunk on it!",
            if game.smear_left() > 0 { "has more" } else { "now has" }
        ));
        game.smear_face(SLIMY_TOWEL);
    } else if game.has(HERO, Property::SlipperyFingers) {
        let hands = game.equipped(HERO, Slot::Gloves).map_or("hands", |gloves| armor_noun(game, gloves));
        game.say(format!("You wipe off your {hands}."));
        game.cure(Property::SlipperyFingers);
    } else if game.smear_left() > 0 {
        wipe_off(game, Turn::MAX);
    } else {
        return game.refuse(game.embodied("Your {face} and hands are already clean."));
    }
    game.wring(towel);
    Ok(Time::Spent)
}

fn dislodge(game: &mut Game, eyewear: ItemId) {
    let name = game.owned_item(eyewear);
    if game[eyewear].is_cursed() {
        let awry = if game.rng.one_in(2) { "cock-eyed" } else { "crooked" };
        game.say(format!("You push {name} {awry}."));
    } else {
        game.say(format!("You push {name} off."));
        game.set_down(eyewear);
    }
}

pub(crate) fn wipe(game: &mut Game) -> Outcome {
    if game.smear_left() > 0 {
        keep_at(game, Chore::Wiping)
    } else {
        game.say_of_body("Your {face} is already clean.")
    }
    Ok(Time::Spent)
}

pub(crate) fn go_on_wiping(game: &mut Game) {
    if !wipe_off(game, WIPED_BY_HAND) {
        keep_at(game, Chore::Wiping);
    }
}

/// Returns whether the face is now clean.
fn wipe_off(game: &mut Game, most: Turn) -> bool {
    let wiped = game.smear_left().min(most);
    game.hero.record.face_smeared_until -= wiped;
    let is_clean = game.smear_left() == 0;
    if is_clean {
        let is_still_blind = game[HERO].properties.turns_left(Property::Blinded) > wiped as i32;
        game.say_of_body(if is_still_blind { "Your {face} feels clean now." } else { "You've got the glop off." });
    }
    game.add_timeout(HERO, Property::Blinded, -(wiped as i32));
    is_clean
}

pub(super) fn use_cream_pie(game: &mut Game, pie: ItemId) -> Outcome {
    let which = if game[pie].quantity > 1 { "one of the cream pies" } else { "the cream pie" };
    game.say_of_body(game.sober_or(&*format!("You immerse your {{face}} in {which}."), "You give yourself a facial."));
    if !game.has(HERO, Property::Blindfolded) {
        let goop =
            format!("There's {}sticky goop all over your {{face}}.", if game.smear_left() > 0 { "more " } else { "" });
        game.say_of_body(game.seen_or("You can't see through all the sticky goop on your {face}.", &goop));
        game.smear_face(PIE_BLINDNESS);
    }
    game.use_up(pie);
    Ok(Time::Free)
}

pub(super) fn use_grease(game: &mut Game, can: ItemId) -> Outcome {
    let is_clumsy = (game[can].is_cursed() || game.has(HERO, Property::Fumbling)) && game[can].enchantment > 0;
    if game.has(HERO, Property::SlipperyFingers) || is_clumsy && game.rng.happens(CURSED_CAN_SLIPS) {
        game.say(format!("{} slips from your fingers.", game.the_item(can)));
        if !game.has(HERO, Property::SlipperyFingers) {
            spend_charge(game, can);
        }
        game.set_down(can);
        return Ok(Time::Spent);
    }
    if game[can].enchantment <= 0 {
        let seems = if game[can].known.contains(Known::Enchantment) { "is" } else { "seems to be" };
        game.say(format!("{} {seems} empty.", game.the_item(can)));
        return Ok(Time::Spent);
    }
    let takes_grease = |world: &World, item| Suits::only_if(world.def(item).class != ItemClass::Coin);
    let Ok(chosen) = ItemPrompt::new("grease", &takes_grease).ask_or_nothing(game, "your fingers") else {
        return Ok(Time::Spent);
    };
    if let Some((item, cover)) = chosen.and_then(|Chosen { item, .. }| Some((item, dress::covering(game, item)?))) {
        game.say(format!("You need to take off {} to grease {}.", game.owned_item(cover), game.owned_item(item)));
        return Ok(Time::Spent);
    }
    spend_charge(game, can);
    if let Some(Chosen { item, .. }) = chosen {
        game.say(format!("You cover {} with a thick layer of grease.", game.owned_item(item)));
        game[item].state |= ItemState::Greased;
    }
    if chosen.is_none() {
        game.say(format!("You coat your {} with grease.", game.fingers_or_gloves()));
        game.suffer(Property::SlipperyFingers, GREASY_FINGERS);
    } else if game[can].is_cursed() && game.species(HERO).has_hands() {
        game.say(format!("Some of the grease gets all over your {}.", game.fingers_or_gloves()));
        game.suffer(Property::SlipperyFingers, SPILT_GREASE);
    }
    Ok(Time::Spent)
}
