//! The skills that a new hero has, and how far each can go.

use crate::prelude::*;

/// The hero knows the basics of the weapons in the kit, and of whatever else the role trains in.
pub(super) fn train(world: &mut World) {
    let role = world.role();
    let weapons =
        world.pack(HERO).map(|item| world.def(item)).filter(|def| def.weapon_use() != Some(WeaponUse::Ammunition));
    let practised: Vec<_> = weapons.filter_map(ItemDef::skill).chain(role.trained.iter().copied()).collect();
    for (&skill, &limit) in &role.skills {
        world.hero.skills.of[skill] = Proficiency { level: SkillLevel::Unskilled.min(limit), limit, practice: 0 };
    }
    for skill in practised {
        let limit = world.hero.skills.of[skill].limit.max(SkillLevel::Basic);
        let practice = Proficiency::practice_to_leave(SkillLevel::Unskilled);
        world.hero.skills.of[skill] = Proficiency { level: SkillLevel::Basic, limit, practice };
    }
}
