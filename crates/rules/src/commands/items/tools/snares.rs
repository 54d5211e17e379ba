//! Setting land mines and bear traps.

use crate::commands::items::keep_at;
use crate::prelude::*;

fn kind_of(world: &World, trap: ItemId) -> TrapKind {
    if world.def(trap).tool == Some(Tool::BearTrap) { TrapKind::Bear } else { TrapKind::LandMine }
}

pub(super) fn set_trap(game: &mut Game, trap: ItemId) -> Outcome {
    let (pos, name) = (game.hero_pos(), kind_of(game, trap).name());
    let hindrance = match game.terrain(pos) {
        _ if !game.species(HERO).has_hands() => Some("without hands"),
        _ if game.has(HERO, Property::Stunned) => Some("while stunned"),
        _ if let Some(engulfer) = game.engulfer() => {
            Some(if game.species(engulfer).is(Trait::Animal) { "while swallowed" } else { "while engulfed" })
        }
        _ if game.hero.is_underwater => Some("underwater"),
        _ if game.has(HERO, Property::Levitation) => Some("while levitating"),
        terrain if terrain.is_water() => Some("in water"),
        Terrain::Lava => Some("in lava"),
        Terrain::Air => Some("in midair"),
        Terrain::Cloud => Some("in a cloud"),
        Terrain::StairsUp | Terrain::StairsDown => Some("on the stairs"),
        Terrain::LadderUp | Terrain::LadderDown => Some("on the ladder"),
        terrain => (terrain.is_furniture() || !terrain.is_walkable() || game.trap_at(pos).is_some()).then_some("here"),
    };
    match (hindrance, game.hero.unfinished_chore) {
        (Some(hindrance), _) => game.say(format!("You can't set a trap {hindrance}!")),
        (None, Some(Chore::SettingTrap(work))) if (work.trap, work.pos) == (trap, pos) => {
            game.say(format!("You resume setting your {name}."));
            keep_setting(game, work);
        }
        (None, _) if !reaches_from_saddle(game, trap) => {}
        (None, _) => {
            game.say(format!("You begin setting your {name}."));
            keep_setting(game, TrapSetting { trap, pos, actions_left: actions_to_set(game, trap) });
        }
    }
    Ok(Time::Spent)
}

/// A poor rider may think better of it, drop a bear trap, or set a mine off.
fn reaches_from_saddle(game: &mut Game, trap: ItemId) -> bool {
    let Some(steed) = game.steed().filter(|_| !game.can_reach_floor()) else { return true };
    let kind = kind_of(game, trap);
    game.say(format!("You aren't very skilled at reaching from {}.", game.the(steed)));
    if !game.confirm(format!("Continue your attempt to set the {}?", kind.name())) {
        return false;
    }
    let safe = if is_clumsy_with(game, trap) { 3 } else { 5 };
    if game.lucky_roll(10) <= safe {
        return true;
    }
    if kind == TrapKind::Bear {
        game.say("You drop the bear trap!");
        game.set_down(trap);
    } else {
        let mine = arm(game, trap);
        game.spring_trap(HERO, mine);
    }
    false
}

fn is_clumsy_with(world: &World, trap: ItemId) -> bool {
    world[trap].is_cursed() || world.has(HERO, Property::Fumbling)
}

fn arm(game: &mut Game, item: ItemId) -> Trap {
    let trap = Trap { seen: true, is_heros: true, ..Trap::new(kind_of(game, item), game.hero_pos()) };
    game.use_up(item);
    game.put_trap(trap);
    trap
}

fn actions_to_set(world: &World, trap: ItemId) -> u8 {
    let fiddling = match world.attribute(Attribute::Dexterity) {
        18.. => 2,
        13.. => 3,
        8.. => 4,
        _ => 5,
    };
    let prising = match world.attribute(Attribute::Strength) {
        _ if kind_of(world, trap) != TrapKind::Bear => 0,
        18.. => 0,
        13.. => 1,
        8.. => 2,
        _ => 4,
    };
    fiddling * if world.is_blind(HERO) { 2 } else { 1 } + prising
}

fn keep_setting(game: &mut Game, work: TrapSetting) {
    game.hero.unfinished_chore = Some(Chore::SettingTrap(work));
    keep_at(game, Chore::SettingTrap(work));
}

pub(crate) fn go_on_setting(game: &mut Game, work: TrapSetting) {
    game.hero.unfinished_chore = None;
    if !game.exists(work.trap) || !game.is_carried(work.trap) || game.hero_pos() != work.pos {
        return;
    }
    if work.actions_left > 1 {
        return keep_setting(game, TrapSetting { actions_left: work.actions_left - 1, ..work });
    }
    let is_clumsy = is_clumsy_with(game, work.trap);
    let trap = arm(game, work.trap);
    game.say(format!("You finish arming the {}.", trap.kind.name()));
    if is_clumsy && game.lucky_roll(10) > 5 {
        game.spring_trap(HERO, trap);
    }
}
