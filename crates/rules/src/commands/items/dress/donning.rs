//! Putting things on.

use super::{Apparel, is_in_bear_trap, is_last_action, weapon_in_the_way, weapon_noun, weld_barring};
use crate::commands::items::keep_at;
use crate::prelude::*;

pub(crate) fn wear(game: &mut Game) -> Outcome {
    ask_and_don(game, "wear", Apparel::Armor)
}

pub(crate) fn put_on(game: &mut Game) -> Outcome {
    ask_and_don(game, "put on", Apparel::Accessory)
}

fn ask_and_don(game: &mut Game, verb: &str, expected: Apparel) -> Outcome {
    let are_filled = |slots: EnumSet<Slot>| slots.iter().all(|slot| game.equipped(HERO, slot).is_some());
    if are_filled(Slot::LeftRing | Slot::RightRing | Slot::Amulet | Slot::Eyes) && are_filled(Slot::ARMOR) {
        return game.refuse(match expected {
            Apparel::Armor => "You are already wearing a full complement of armor.",
            Apparel::Accessory => "Your ring-fingers are full, and you're already wearing an amulet and a blindfold.",
        });
    }
    let judge = |world: &World, item: ItemId| match Apparel::of(world.def(item)) {
        None if matches!(world.def(item).class, ItemClass::Tool | ItemClass::Food) => Suits::IfInsisted,
        None if world.worn(HERO).next().is_some() => Suits::IfInsisted,
        None => Suits::Not,
        Some(_) if world[item].is_worn() => Suits::InUse,
        Some(Apparel::Armor) if clash(world, item).is_some() || is_barred_by_weld(world, item) => Suits::Quietly,
        Some(apparel) if apparel == expected => Suits::Well,
        Some(_) => Suits::Quietly,
    };
    let item = ItemPrompt::new(verb, &judge).ask(game)?.item;
    don(game, item)
}

pub(crate) fn don(game: &mut Game, item: ItemId) -> Outcome {
    super::give_up_stripping(game);
    if game[item].is_worn() {
        return game.refuse("You are already wearing that!");
    }
    let Some(slot) = game.def(item).worn_in() else { return game.refuse("You can't wear that!") };
    if let Some(reason) = clash(game, item) {
        return game.refuse(game.embodied(&reason));
    }
    if game.wielded(HERO) == Some(item) {
        game.require_unwelded()?;
    }
    // A change of alignment there would have the hero expelled for good.
    if game[item].kind == ItemKind::HELM_OF_OPPOSITE_ALIGNMENT && game.level.id.branch == BranchId::QUEST {
        game.say(match game.own_alignment() == game.first_alignment() {
            true => "You narrowly avoid losing all chance at your goal.",
            false => "You are suddenly overcome with shame and change your mind.",
        });
        game.hero.piety.protection = 0;
        game.discover(game[item].kind);
        return Ok(Time::Spent);
    }
    if !game.handle(item) {
        return Ok(Time::Spent);
    }
    match slot {
        Slot::LeftRing | Slot::RightRing => return don_ring(game, item),
        Slot::Amulet => don_jewel(game, slot, item),
        Slot::Eyes => {
            game.unequip(item);
            let place =
                game.embodied(if game.def(item).tool == Some(Tool::Towel) { " around your {head}" } else { "" });
            game.say(format!("You are now wearing {}{place}.", game.an_item(item)));
            let could_see = !game.is_blind(HERO);
            game.equip(HERO, slot, item);
            if could_see && game.is_blind(HERO) {
                game.say("You can't see any more.");
            }
        }
        _ => don_armor(game, slot, item)?,
    }
    Ok(Time::Spent)
}

fn is_barred_by_weld(world: &World, item: ItemId) -> bool {
    world.def(item).worn_in().and_then(|slot| weapon_in_the_way(world, slot)).is_some_and(|held| world.is_welded(held))
}

/// Why an item cannot go on over or beside what is already in use.
fn clash(world: &World, item: ItemId) -> Option<String> {
    let slot = world.def(item).worn_in()?;
    let body = world.species(HERO);
    let worn = |slot| world.equipped(HERO, slot);
    let cloak = worn(Slot::Cloak).map(|cloak| armor_noun(world, cloak));
    let already = |what: &str| format!("You are already wearing {what}.");
    Some(match (slot, worn(slot)) {
        (Slot::Helm, _) if !world.fits_body(HERO, item) && body.can_wield() => {
            "The helm won't fit over your horns.".to_owned()
        }
        (Slot::Boots, _) if body.is(Trait::Slithers) => "You have no feet...".to_owned(),
        (Slot::Boots, _) if body.class == MonsterClass::Centaur => "You have too many hooves to wear boots.".to_owned(),
        _ if Slot::ARMOR.contains(slot) && !body.can_wield() => {
            "You can't wear any armor in your current form.".to_owned()
        }
        // A small body can wrap itself in a cloak, though one that shrinks to that size slips out of it.
        _ if !(world.fits_body(HERO, item) || slot == Slot::Cloak && body.size == Size::Small) => {
            let garment = if slot == Slot::Cloak {
                "cloak"
            } else if slot == Slot::Shirt {
                "shirt"
            } else {
                "suit"
            };
            format!("The {garment} will not fit on your body.")
        }
        (Slot::LeftRing, _) if body.is(Trait::Limbless) => "You cannot make the ring stick to your body.".to_owned(),
        (Slot::LeftRing | Slot::RightRing, _) if worn(Slot::LeftRing).and(worn(Slot::RightRing)).is_some() => {
            "There are no more ring-fingers to fill.".to_owned()
        }
        (Slot::Suit, _) if cloak.is_some() => format!("You cannot wear armor over {}.", an(cloak?)),
        (Slot::Suit, Some(_)) => already("some armor"),
        (Slot::Cloak, Some(_)) => already(&an(cloak?)),
        (Slot::Helm, Some(helm)) => already(&an(armor_noun(world, helm))),
        (Slot::Shield, Some(_)) => already("a shield"),
        (Slot::Gloves, Some(_)) => already("gloves"),
        (Slot::Boots, Some(_)) => already("boots"),
        (Slot::Shirt, Some(_)) => already("a shirt"),
        (Slot::Amulet, Some(_)) => already("an amulet"),
        (Slot::Eyes, Some(towel)) if world[towel].kind == ItemKind::TOWEL => {
            "Your {face} is already covered by a towel.".to_owned()
        }
        (Slot::Eyes, Some(eyewear)) => match (world[item].kind, world[eyewear].kind) {
            (ItemKind::LENSES, ItemKind::BLINDFOLD) => {
                "You can't wear lenses because you're wearing a blindfold there already.".to_owned()
            }
            (ItemKind::BLINDFOLD, ItemKind::LENSES) => {
                "You can't wear a blindfold because you're wearing some lenses there already.".to_owned()
            }
            (_, ItemKind::LENSES) => already("some lenses"),
            _ => already("a blindfold"),
        },
        (Slot::Shirt, None) if cloak.is_some() || worn(Slot::Suit).is_some() => {
            format!("You can't wear that over your {}.", cloak.unwrap_or("armor"))
        }
        (Slot::Shield, None) if world.hero.two_weapons => {
            "You cannot wear a shield while wielding two weapons.".to_owned()
        }
        (Slot::Shield, None) => {
            let weapon = world.wielded(HERO).filter(|&weapon| world.is_two_handed(weapon))?;
            format!("You cannot wear a shield while wielding a two-handed {}.", weapon_noun(world, weapon))
        }
        (Slot::Boots, None) if is_in_bear_trap(world) => "Your foot is trapped!".to_owned(),
        (Slot::Boots, None) if world.hero.mire.is_some() => {
            format!("Your feet are stuck in the {}!", world.surface_name(world.hero_pos()))
        }
        (Slot::Boots, None) if world.hero.magic.tether.is_some() => {
            "Your leg is attached to the buried ball!".to_owned()
        }
        (Slot::Gloves, None) if world.has(HERO, Property::SlipperyFingers) => {
            "Your fingers are too slippery to pull on gloves.".to_owned()
        }
        _ => return None,
    })
}

fn don_armor(game: &mut Game, slot: Slot, armor: ItemId) -> Result<(), Cancelled> {
    if let Some(weapon) = weld_barring(game, slot) {
        let action = if slot == Slot::Gloves { "wear gloves over" } else { "do that while holding" };
        return game.refuse(format!("You cannot {action} your {}.", weapon_noun(game, weapon)));
    }
    let def = game.def(armor);
    // Armour protects from the start, but boots do not lift their wearer until they are laced.
    if def.confers != Some(Property::Levitation) {
        game.equip(HERO, slot, armor);
    }
    if def.delay > 0 {
        go_on_dressing(game, armor, game.turn + Turn::from(def.delay));
    } else {
        finish_dressing(game, armor);
        game.say(format!("You are now wearing {}.", game.an_item(armor)));
    }
    Ok(())
}

pub(crate) fn go_on_dressing(game: &mut Game, armor: ItemId, until: Turn) {
    if !game.exists(armor) || !game.is_carried(armor) {
        return;
    }
    if !is_last_action(game, until) {
        return keep_at(game, Chore::Dressing { armor, until });
    }
    game.say("You finish your dressing maneuver.");
    finish_dressing(game, armor);
}

fn finish_dressing(game: &mut Game, armor: ItemId) {
    if let Some(slot) = game.def(armor).worn_in().filter(|_| !game[armor].is_worn()) {
        game.equip(HERO, slot, armor);
    }
    game.learn(armor, Known::Enchantment);
    game.notice_wearing(armor);
}

/// Finding out that a curse is in the way takes time.
fn don_ring(game: &mut Game, ring: ItemId) -> Outcome {
    let slot = match (game.equipped(HERO, Slot::LeftRing), game.equipped(HERO, Slot::RightRing)) {
        (Some(_), _) => Slot::RightRing,
        (_, Some(_)) => Slot::LeftRing,
        _ if game.choose("Which ring-finger, Right or Left?", "rl", None)? == 'r' => Slot::RightRing,
        _ => Slot::LeftRing,
    };
    let weapon = weapon_in_the_way(game, slot).filter(|&weapon| game.is_welded(weapon));
    let (cursed, deed) = match (game.equipped(HERO, Slot::Gloves), weapon) {
        (Some(gloves), _) if game.has(HERO, Property::SlipperyFingers) => {
            game.say(format!(
                "Your {} are too slippery to remove, so you cannot put on the ring.",
                armor_noun(game, gloves)
            ));
            return Ok(Time::Spent);
        }
        (Some(gloves), _) if game[gloves].is_cursed() => (gloves, "remove your gloves".to_owned()),
        (_, Some(weapon)) => (weapon, format!("free your weapon {}", game.hands_on(weapon))),
        _ => {
            don_jewel(game, slot, ring);
            return Ok(Time::Spent);
        }
    };
    let was_known = game[cursed].known.contains(Known::Sanctity);
    game.learn(cursed, Known::Sanctity);
    game.say(format!("You cannot {deed} to put on the ring."));
    if was_known { Err(Cancelled) } else { Ok(Time::Spent) }
}

fn don_jewel(game: &mut Game, slot: Slot, jewel: ItemId) {
    game.equip(HERO, slot, jewel);
    game.notice_wearing(jewel);
    if game.exists(jewel) {
        game.announce_item(jewel);
    }
}
