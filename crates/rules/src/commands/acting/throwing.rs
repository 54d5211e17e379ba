//! Throwing and firing.

use crate::prelude::*;

pub(super) fn throw(game: &mut Game, count: Option<u32>) -> Outcome {
    let is_slinging = game.wielded(HERO).is_some_and(|weapon| game.def(weapon).skill() == Some(Skill::Sling));
    let judge = |world: &World, item| match world.def(item).class {
        ItemClass::Weapon | ItemClass::Coin => Suits::Well,
        ItemClass::Gem if is_slinging => Suits::Well,
        _ => Suits::Quietly,
    };
    let chosen = ItemPrompt::new("throw", &judge).ask(game)?;
    let_fly(game, chosen.item, count)
}

pub(super) fn fire(game: &mut Game, count: Option<u32>) -> Outcome {
    match game.equipped(HERO, Slot::Quiver) {
        Some(ammunition) => let_fly(game, ammunition, count),
        None => {
            game.say("You have no ammunition readied.");
            throw(game, count)
        }
    }
}

fn let_fly(game: &mut Game, stack: ItemId, limit: Option<u32>) -> Outcome {
    if game.hero.encumbrance >= Encumbrance::Overtaxed {
        return game.refuse("You can't do that while carrying so much stuff.");
    }
    let heading = game.ask_heading()?;
    if game[stack].is_worn() {
        return game.refuse("You cannot throw something you are wearing.");
    }
    if game.is_welded(stack) || game.clings(stack) {
        game[stack].known |= Known::Sanctity;
        return game.refuse(format!("You cannot let go of {}!", game.owned_item(stack)));
    }
    let here = game.hero_pos();
    game.scuff_engraving(here, 2);
    let direction = match heading {
        Heading::Oneself => return game.refuse("You cannot throw an object at yourself."),
        Heading::Compass(direction) => direction,
        Heading::Up | Heading::Down => return Ok(throw_at_own_square(game, stack, heading)),
    };
    let shots = volley(game, stack).min(limit.unwrap_or(u32::MAX)).clamp(1, game[stack].quantity);
    if shots > 1 {
        let verb = if game.launcher_for(HERO, stack).is_some() { "shoot" } else { "throw" };
        game.say(format!("You {verb} {shots} {}.", game.short_name_of_some(stack, shots)));
    }
    for _ in 0..shots {
        if game.exists(stack) && game.is_carried(stack) && !game.is_over() {
            let missile = release(game, stack);
            let range = range_of(game, missile);
            game.hurl(HERO, missile, direction, range);
        }
    }
    Ok(Time::Spent)
}

/// One of a stack, but the whole purse.
fn release(game: &mut Game, stack: ItemId) -> ItemId {
    let is_purse = game.def(stack).class == ItemClass::Coin && game[stack].slot().is_none();
    let missile = game.take(stack, if is_purse { u32::MAX } else { 1 });
    game[missile].state |= ItemState::Thrown;
    missile
}

fn throw_at_own_square(game: &mut Game, stack: ItemId, heading: Heading) -> Time {
    let (missile, here) = (release(game, stack), game.hero_pos());
    let name = game.an_item(missile);
    if heading == Heading::Up {
        game.say(format!("{} the ceiling, then {} back on top of your head.", name.does("hit"), name.verb("fall")));
        let heft = game.weight(missile) / 100;
        let damage = game.weapon_damage(missile, HERO).max(game.rng.die(heft).min(6));
        let has_helmet = game.equipped(HERO, Slot::Helm).is_some_and(|helm| game.material(helm).is_metallic());
        game.batter(HERO, if has_helmet { 1 } else { damage }, &Blame::killed_by("a falling object"));
    } else {
        game.say(format!("{} the floor.", name.does("hit")));
    }
    game.drop_hard(missile, here);
    Time::Spent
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
    let by_skill = (game.skill_level(skill) as i32 - SkillLevel::Basic as i32).max(0);
    let by_role = match (game.hero.role, skill) {
        (RoleId::RANGER, _) => skill != Skill::Dagger,
        (RoleId::CAVEMAN, Skill::Sling | Skill::Spear)
        | (RoleId::MONK, Skill::Shuriken)
        | (RoleId::ROGUE, Skill::Dagger) => true,
        (RoleId::SAMURAI, _) => game[stack].kind == ItemKind::YA,
        _ => false,
    };
    let is_all = |make| def.is(make) && launcher.is_some_and(|launcher| game.def(launcher).is(make));
    let by_race = match game.race().kin {
        Trait::Elf => is_all(ItemTrait::Elven),
        Trait::Orc => is_all(ItemTrait::Orcish),
        Trait::Gnome => skill == Skill::Crossbow,
        _ => false,
    };
    game.rng.die(1 + by_skill + i32::from(by_role) + i32::from(by_race)) as u32
}

fn range_of(game: &Game, missile: ItemId) -> i32 {
    let range = (game.strength_rating() / 2 - game.weight(missile) / 40).max(1);
    match game.def(missile).weapon_use() {
        Some(WeaponUse::Ammunition) if game.launcher_for(HERO, missile).is_some() => range + 1,
        Some(WeaponUse::Ammunition) if game.def(missile).class != ItemClass::Gem => (range / 2).max(1),
        _ => range,
    }
}
