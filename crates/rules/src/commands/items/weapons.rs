//! Choosing a weapon, a second weapon and ammunition.

use super::time_if;
use crate::effects::forms::Part;
use crate::prelude::*;

/// Taking up a second weapon costs time if a die of this size beats Dexterity.
const DRAW_DIE: i32 = 20;

pub(super) fn wield(game: &mut Game) -> Outcome {
    let judge = |world: &World, item| if world.def(item).is_weapon_like() { Suits::Well } else { Suits::IfInsisted };
    let cover = if game.equipped(HERO, Slot::Gloves).is_some() { "gloved" } else { "bare" };
    let note = if game.wielded(HERO).is_none() { " (wielded)" } else { "" };
    let hands = format!("your {cover} {}{note}", plural(game.part_of(HERO, Part::Hand)));
    let item = ItemPrompt::new("wield", &judge).ask_or_nothing(game, &hands)?.map(|chosen| chosen.item);
    let slot = item.and_then(|item| game[item].slot());
    if slot == Some(Slot::Weapon) {
        return game.refuse("You are already wielding that!");
    }
    game.require_unwelded()?;
    match slot {
        Some(Slot::AlternateWeapon) => return game.swap_weapons(),
        Some(slot) if slot.is_worn() => return game.refuse("You cannot wield that!"),
        _ => {}
    }
    let had_two = game.hero.two_weapons;
    let old = game.wielded(HERO).filter(|_| game.settings.pushweapon);
    let time = game.wield(item)?;
    if let Some(old) = old.filter(|&old| game.exists(old) && game.is_carried(old) && game[old].slot().is_none()) {
        game.equip(HERO, Slot::AlternateWeapon, old);
    }
    if had_two {
        game.say("You can no longer use two weapons at once.");
        game.hero.two_weapons = false;
    }
    Ok(time)
}

pub(super) fn quiver(game: &mut Game) -> Outcome {
    let empty =
        if game.equipped(HERO, Slot::Quiver).is_some() { "empty quiver" } else { "empty quiver (nothing readied)" };
    let Some(Chosen { item, count }) =
        ItemPrompt::new("ready", &suits_quiver).with_gold().with_count().ask_or_nothing(game, empty)?
    else {
        return empty_quiver(game);
    };
    let part = count.filter(|&count| count < game[item].quantity);
    let slot = game[item].slot();
    let ready = match slot {
        Some(Slot::Quiver) if part.is_none() => return game.refuse("That ammunition is already readied!"),
        Some(slot) if slot.is_worn() => return game.refuse("You cannot ready that!"),
        Some(Slot::Weapon) => {
            game.require_unwelded()?;
            ask_to_ready_weapon(game, item, part)?
        }
        Some(Slot::AlternateWeapon) => ask_to_ready_weapon(game, item, part)?,
        _ => part.filter(|_| game.def(item).class != ItemClass::Coin).map_or(item, |count| game.set_apart(item, count)),
    };
    game.equip(HERO, Slot::Quiver, ready);
    game.announce_item(ready);
    let emptied_hand = slot == Some(Slot::Weapon) && ready == item;
    if emptied_hand {
        game.say("You are now empty handed.");
    }
    time_if(emptied_hand)
}

fn suits_quiver(world: &World, item: ItemId) -> Suits {
    let is_sling = |slot| world.equipped(HERO, slot).is_some_and(|held| world.def(held).skill() == Some(Skill::Sling));
    let suits = match world.def(item).class {
        _ if world[item].slot() == Some(Slot::Weapon) && world[item].quantity == 1 => false,
        ItemClass::Weapon | ItemClass::Coin => true,
        ItemClass::Gem => is_sling(Slot::Weapon) || is_sling(Slot::AlternateWeapon),
        _ => false,
    };
    if suits { Suits::Well } else { Suits::IfInsisted }
}

fn empty_quiver(game: &mut Game) -> Outcome {
    let Some(ammunition) = game.equipped(HERO, Slot::Quiver) else {
        return game.refuse("You already have no ammunition readied!");
    };
    game.say("You now have no ammunition readied.");
    game.unequip(ammunition);
    Ok(Time::Free)
}

/// Which of a wielded or alternate stack go in the quiver.
fn ask_to_ready_weapon(game: &mut Game, weapon: ItemId, part: Option<u32>) -> Result<ItemId, Cancelled> {
    if let Some(count) = part {
        return Ok(game.set_apart(weapon, count));
    }
    let (is_wielded, spare) = (game.wielded(HERO) == Some(weapon), game[weapon].quantity - 1);
    let question = if spare > 0 {
        let lead = if is_wielded { "You are wielding" } else { "Your alternate weapon is" };
        if game.confirm_or_quit(format!("{lead} {}.  Ready {spare} of them?", game.an_item(weapon)))? {
            return Ok(game.set_apart(weapon, spare));
        }
        "Ready all of them instead?"
    } else if is_wielded {
        "You are wielding that.  Ready it instead?"
    } else {
        "That is your alternate weapon.  Ready it instead?"
    };
    if game.confirm_or_quit(question).unwrap_or(false) {
        return Ok(weapon);
    }
    let role = if is_wielded { "wielded" } else { "as secondary weapon" };
    game.refuse(format!("{} {role}.", game.owned_item(weapon).does("remain")))
}

pub(super) fn toggle_two(game: &mut Game) -> Outcome {
    if std::mem::take(&mut game.hero.two_weapons) {
        game.say("You switch to your primary weapon.");
        return Ok(Time::Free);
    }
    require_two_weapons(game)?;
    if game.fumble_second_weapon() {
        return Ok(Time::Free);
    }
    game.say("You begin two-weapon combat.");
    game.hero.two_weapons = true;
    time_if(game.rng.die(DRAW_DIE) > game.attribute(Attribute::Dexterity))
}

fn require_two_weapons(game: &mut Game) -> Result<(), Cancelled> {
    let arms = game.species(HERO).attacks.iter().filter(|attack| attack.means == Means::Weapon).count();
    if arms < 2 {
        let folk = plural(game.role().title(game[HERO].gender));
        return game.refuse(format!("{folk} aren't able to use two weapons at once."));
    }
    let (first, second) = match (game.wielded(HERO), game.equipped(HERO, Slot::AlternateWeapon)) {
        (Some(first), Some(second)) => (first, second),
        (Some(_), None) => return game.refuse("Your left hand is empty."),
        (None, Some(_)) => return game.refuse("Your right hand is empty."),
        (None, None) => return game.refuse("Your hands are empty."),
    };
    if let Some(item) = [first, second].into_iter().find(|&item| !game.def(item).is_weapon_like()) {
        let not_a_weapon = if game[item].quantity == 1 { "is not a weapon" } else { "are not weapons" };
        return game.refuse(format!("{} {not_a_weapon}.", game.owned_item(item)));
    }
    if let Some(item) = [first, second].into_iter().find(|&item| game.is_two_handed(item)) {
        return game.refuse(format!("{} isn't one-handed.", game.owned_item(item)));
    }
    if game.equipped(HERO, Slot::Shield).is_some() {
        return game.refuse("You can't use two weapons while wearing a shield.");
    }
    if game[second].artifact.is_some() {
        return game.refuse(format!("{} being held second to another weapon!", game.owned_item(second).does("resist")));
    }
    Ok(())
}

/// Switches the aiming for weak points on or off, which takes no time.
pub(super) fn toggle_focus(game: &mut Game, weapon: ItemId) -> Outcome {
    if game.hero.targets_weak_points {
        game.say("You stop targeting weak points.");
    } else if game.can_focus_with(weapon) {
        game.say("You will now target weak points.");
    } else {
        return game.refuse(format!("You lack the skill to target weak points with {}.", game.owned_item(weapon)));
    }
    game.hero.targets_weak_points ^= true;
    Ok(Time::Free)
}
