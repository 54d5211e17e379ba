//! Setting land mines and bear traps.

use crate::commands::items::keep_at;
use crate::prelude::*;

fn kind_of(world: &World, trap: ItemId) -> TrapKind {
    if world.def(trap).tool == Some(Tool::BearTrap) { TrapKind::Bear } else { TrapKind::LandMine }
}

pub(super) fn set_trap(game: &mut Game, trap: ItemId) -> Outcome {
    let (pos, name) = (game.hero_pos(), kind_of(game, trap).name());
    let hindrance = match game.terrain(pos) {
        _ if game.has(HERO, Property::Stunned) => Some("while stunned"),
        _ if game.engulfer().is_some() => Some("while engulfed"),
        _ if game.hero.is_underwater => Some("underwater"),
        terrain if terrain.is_water() => Some("in water"),
        Terrain::Lava => Some("in lava"),
        Terrain::Air => Some("in midair"),
        Terrain::Cloud => Some("in a cloud"),
        Terrain::StairsUp | Terrain::StairsDown => Some("on the stairs"),
        terrain => (terrain.is_furniture() || !terrain.is_walkable() || game.trap_at(pos).is_some()).then_some("here"),
    };
    match (hindrance, game.hero.unfinished_chore) {
        (Some(hindrance), _) => game.say(format!("You can't set a trap {hindrance}!")),
        (None, Some(Chore::SettingTrap(work))) if (work.trap, work.pos) == (trap, pos) => {
            game.say(format!("You resume setting your {name}."));
            keep_setting(game, work);
        }
        (None, _) => {
            game.say(format!("You begin setting your {name}."));
            keep_setting(game, TrapSetting { trap, pos, actions_left: actions_to_set(game, trap) });
        }
    }
    Ok(Time::Spent)
}

fn actions_to_set(world: &World, trap: ItemId) -> u8 {
    let fiddling = match world.attribute(Attribute::Dexterity) {
        18.. => 2,
        13.. => 3,
        8.. => 4,
        _ => 6,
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
    let trap = Trap { seen: true, is_heros: true, ..Trap::new(kind_of(game, work.trap), work.pos) };
    let is_clumsy = game[work.trap].is_cursed() || game.has(HERO, Property::Fumbling);
    game.use_up(work.trap);
    game.put_trap(trap);
    game.say(format!("You finish arming the {}.", trap.kind.name()));
    if is_clumsy && game.lucky_roll(10) > 5 {
        game.spring_trap(HERO, trap);
    }
}
