//! Throwing and firing: what is let fly, and how many at once.

mod flight;
mod vertical;

use crate::prelude::*;

/// The Strength that it takes to throw a weapon such as Mjollnir: 25.
const GODLIKE_STRENGTH: i32 = 125;

pub(super) fn throw(game: &mut Game, limit: Option<u32>) -> Outcome {
    game.require_bearable_load()?;
    let Chosen { item, count } = choose(game)?;
    let_fly(game, item, count, limit)
}

/// With nothing in the quiver, what is chosen instead goes there.
pub(super) fn fire(game: &mut Game, limit: Option<u32>) -> Outcome {
    game.require_bearable_load()?;
    if let Some(ammunition) = game.equipped(HERO, Slot::Quiver) {
        return let_fly(game, ammunition, None, limit);
    }
    if let Some(ammunition) = game.settings.autoquiver.then(|| best_ammunition(game)).flatten() {
        game.say(format!("You ready: {}.", game.lettered_name(ammunition)));
        game.equip(HERO, Slot::Quiver, ammunition);
        return let_fly(game, ammunition, None, limit);
    }
    game.say(match game.settings.autoquiver {
        true => "You have nothing appropriate for your quiver.",
        false => "You have no ammunition readied.",
    });
    let Chosen { item, count } = choose(game)?;
    if game[item].slot().is_none() && game.def(item).class != ItemClass::Coin {
        game.say(format!("You ready: {}.", game.lettered_name(item)));
        game.equip(HERO, Slot::Quiver, item);
    }
    let_fly(game, item, count, limit)
}

/// What the wielded launcher shoots, or else a missile, the alternate launcher's ammunition, or anything made to fly.
fn best_ammunition(world: &World) -> Option<ItemId> {
    let is_shot_by = |item, slot| {
        let launcher = world.equipped(HERO, slot).map(|launcher| world.def(launcher));
        launcher.is_some_and(|it| it.weapon_use() == Some(WeaponUse::Launcher) && it.skill() == world.def(item).skill())
    };
    let rank = |item: ItemId| match (world.def(item), world.def(item).weapon_use()?) {
        // Stones that may be precious are not slung unasked.
        (def, _) if def.class == ItemClass::Gem && (def.cost > 1 || !world.is_recognized(item)) => None,
        (_, WeaponUse::Ammunition) if is_shot_by(item, Slot::Weapon) => Some(0),
        (def, used_as) if used_as == WeaponUse::Missile || def.skill() == Some(Skill::Dagger) => Some(1),
        (_, WeaponUse::Ammunition) if is_shot_by(item, Slot::AlternateWeapon) => Some(2),
        (_, WeaponUse::Ammunition) => Some(3),
        (def, _) => matches!(def.skill(), Some(Skill::Knife | Skill::Spear)).then_some(3),
    };
    let spare = world.pack(HERO).filter(|&item| world[item].slot().is_none() && world[item].artifact.is_none());
    spare.filter_map(|item| Some((rank(item)?, item))).min_by_key(|&(rank, _)| rank).map(|(_, item)| item)
}

fn choose(game: &mut Game) -> Result<Chosen, Cancelled> {
    let is_slinging = game.wielded(HERO).is_some_and(|weapon| game.def(weapon).skill() == Some(Skill::Sling));
    let judge = |world: &World, item| match world.def(item).class {
        ItemClass::Coin => Suits::Well,
        ItemClass::Weapon if !is_slinging => Suits::Well,
        ItemClass::Gem if is_slinging => Suits::Well,
        _ => Suits::Quietly,
    };
    loop {
        let chosen = ItemPrompt::new("throw", &judge).with_gold().with_count().ask(game)?;
        if chosen.count <= Some(1) || game.def(chosen.item).class == ItemClass::Coin {
            return Ok(chosen);
        }
        game.say("You can only throw one item at a time.");
    }
}

/// `count` was typed at the item's prompt, and `limit` before the command.
fn let_fly(game: &mut Game, stack: ItemId, count: Option<u32>, limit: Option<u32>) -> Outcome {
    let heading = game.ask_heading()?;
    game.require_able_to_let_go(stack, "throw")?;
    let is_mighty = game.is_artifact_that(stack, ArtifactTrait::Returns);
    if is_mighty && game.wielded(HERO) != Some(stack) {
        return game.refuse(format!("{} must be wielded before it can be thrown.", game.the_item(stack)));
    }
    let is_too_big = game[stack].kind == ItemKind::BOULDER && !game.species(HERO).is(Trait::ThrowsRocks);
    if is_too_big || is_mighty && game.attribute(Attribute::Strength) < GODLIKE_STRENGTH {
        game.say("It's too heavy.");
        return Ok(Time::Spent);
    }
    let is_purse = game.def(stack).class == ItemClass::Coin && game[stack].slot().is_none();
    if heading == Heading::Oneself {
        return game.refuse(format!("You cannot throw {} at yourself.", if is_purse { "gold" } else { "an object" }));
    }
    game.scuff_engraving(game.hero_pos(), 2);
    if game.is_fatal_to_touch(stack) {
        game.say(format!("You throw {} with your bare hands.", game.the_item(stack)));
        game.petrify_by(&format!("throwing {} bare-handed", game.an_item(stack)));
    }
    if game[stack].kind == ItemKind::TOWEL && game[stack].enchantment > 0 {
        game[stack].enchantment -= 1;
    }
    let roll = volley(game, stack);
    let shots =
        game.shots_fired(HERO, stack, roll).min(count.or(limit).unwrap_or(u32::MAX)).clamp(1, game[stack].quantity);
    let is_fired = game.launcher_for(HERO, stack).is_some();
    if shots > 1 || limit.is_some() && !is_purse {
        let verb = if is_fired { "shoot" } else { "throw" };
        game.say(format!("You {verb} {shots} {}.", game.short_name_of_some(stack, shots)));
    }
    for place in 1..=shots {
        game.shot = Some(place).filter(|_| shots > 1);
        if !game.exists(stack) || !game.is_carried(stack) || game.is_over() {
            break;
        }
        flight::launch(game, stack, if is_purse { count.unwrap_or(u32::MAX) } else { 1 }, heading);
        if game.hero.helpless.is_some() && place < shots {
            let (doing, shot) = if is_fired { ("firing", "shot") } else { ("throwing", "toss") };
            game.say(format!("You stop {doing} after the {} {shot}.", ordinal(place)));
            break;
        }
    }
    game.shot = None;
    Ok(Time::Spent)
}

/// How many go in one action: a roll of 1 to one more than the hero's advantages with this missile.
fn volley(game: &mut Game, stack: ItemId) -> u32 {
    let (def, launcher) = (game.def(stack), game.launcher_for(HERO, stack));
    let is_rapid = if def.weapon_use() == Some(WeaponUse::Ammunition) {
        launcher.is_some()
    } else {
        def.class == ItemClass::Weapon
    };
    let is_steady = !game.has(HERO, Property::Confused) && !game.has(HERO, Property::Stunned);
    let Some(skill) = def.skill().filter(|_| is_rapid && is_steady) else { return 1 };
    let is_awkward = is_awkward(game, skill);
    let by_skill = (game.skill_level(skill) as i32 - SkillLevel::Basic as i32 - i32::from(is_awkward)).max(0);
    let by_role = match (game.hero.role, skill) {
        (RoleId::RANGER, _) => skill != Skill::Dagger,
        (RoleId::CAVEMAN, Skill::Sling | Skill::Spear)
        | (RoleId::MONK, Skill::Shuriken)
        | (RoleId::ROGUE, Skill::Dagger) => true,
        (RoleId::SAMURAI, _) => game[stack].kind == ItemKind::YA && game.is_born_to(stack),
        _ => false,
    };
    let is_all = |make| def.is(make) && launcher.is_some_and(|launcher| game.def(launcher).is(make));
    let (by_race, winding_strength) = match game.race().kin {
        Trait::Elf => (is_all(ItemTrait::Elven), 18),
        Trait::Orc => (is_all(ItemTrait::Orcish), 18),
        Trait::Gnome => (skill == Skill::Crossbow, 16),
        _ => (false, 18),
    };
    let mut most = 1 + by_skill + i32::from(by_role) + i32::from(by_race && !is_awkward);
    if skill == Skill::Crossbow && game.strength_rating() < winding_strength {
        most = game.rng.die(most);
    }
    game.rng.die(most) as u32
}

/// The bookish and the clumsy gain nothing from their race, and from skill only once they are expert.
fn is_awkward(world: &World, skill: Skill) -> bool {
    let is_bookish = match world.hero.role {
        RoleId::WIZARD | RoleId::PRIEST => true,
        RoleId::HEALER => skill != Skill::Knife,
        RoleId::TOURIST => skill != Skill::Dart,
        _ => false,
    };
    is_bookish || world.has(HERO, Property::Fumbling) || world.attribute(Attribute::Dexterity) <= 6
}
