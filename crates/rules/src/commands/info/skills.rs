//! Listing skills, and advancing them.

use crate::prelude::*;
use crate::reports::level_name;

const GROUPS: [(SkillGroup, &str); 3] = [
    (SkillGroup::Fighting, "Fighting Skills"),
    (SkillGroup::Weapon, "Weapon Skills"),
    (SkillGroup::Spellcasting, "Spellcasting Skills"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Prospect {
    Ready,
    /// Practised enough, but there are too few slots.
    Waiting,
    /// Practised beyond its limit.
    Peaked,
    Unpractised,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Training {
    Required,
    Waived,
}

pub(super) fn enhance(game: &mut Game) -> Outcome {
    let is_waived = game.is_wizard() && game.confirm("Advance skills without practice?");
    let training = if is_waived { Training::Waived } else { Training::Required };
    loop {
        let (offer, any_ready) = skill_menu(game, training);
        if !any_ready {
            offer.show(game);
            return Ok(Time::Free);
        }
        let (skill, _) = offer.pick_one(game)?;
        advance(game, skill);
        if !game.hero.skills.of.iter().any(|(skill, _)| prospect(game, skill, training) == Prospect::Ready) {
            return Ok(Time::Free);
        }
        if training == Training::Required {
            game.say("You feel you could be more dangerous!");
            return Ok(Time::Free);
        }
    }
}

fn prospect(world: &World, skill: Skill, training: Training) -> Prospect {
    let proficiency = world.hero.skills.of[skill];
    let has_room = proficiency.level != SkillLevel::Restricted && proficiency.level < proficiency.limit;
    match proficiency.is_practised() {
        _ if world.can_advance(skill) || has_room && training == Training::Waived => Prospect::Ready,
        true if has_room => Prospect::Waiting,
        true => Prospect::Peaked,
        false => Prospect::Unpractised,
    }
}

/// The menu, and whether anything in it can be picked.
fn skill_menu(world: &World, training: Training) -> (Offer<Skill>, bool) {
    let usable = world.hero.skills.of.iter().filter(|(_, it)| it.level != SkillLevel::Restricted);
    let skills: Vec<_> = usable.map(|(skill, _)| (skill, prospect(world, skill, training))).collect();
    let count = |wanted| skills.iter().filter(|&&(_, prospect)| prospect == wanted).count();
    let any_ready = count(Prospect::Ready) > 0;
    let mut title = String::from(if any_ready { "Pick a skill to advance:" } else { "Current skills:" });
    if world.is_wizard() && training == Training::Required {
        title += &format!("  ({} available)", counted(world.hero.skills.slots, "slot"));
    }
    let mut offer = Offer::titled(title);
    let waiting = match world.hero_level() {
        ..30 => "\"*\" may be enhanced when you're more experienced",
        _ => "\"*\" may be enhanced if skill slots become available",
    };
    let legends =
        [(count(Prospect::Waiting), waiting), (count(Prospect::Peaked), "\"#\" cannot be enhanced any further")];
    for (count, legend) in legends.into_iter().filter(|&(count, _)| count > 0) {
        offer.text(format!("({} flagged by {legend}.)", if count == 1 { "Skill" } else { "Skills" }));
    }
    let has_flags = legends.iter().any(|&(count, _)| count > 0);
    if has_flags {
        offer.text("");
    }
    let width = skills.iter().map(|&(skill, _)| world.skill_name(skill).len()).max().unwrap_or(0);
    for (group, heading) in GROUPS {
        offer.heading(heading);
        for &(skill, prospect) in skills.iter().filter(|(skill, _)| skill.group() == group) {
            let row = describe(world, skill, width);
            match prospect {
                Prospect::Ready => offer.entry(None, format!(" {row}"), skill),
                Prospect::Waiting => offer.text(format!("   * {row}")),
                Prospect::Peaked => offer.text(format!("   # {row}")),
                Prospect::Unpractised if any_ready || has_flags => offer.text(format!("     {row}")),
                Prospect::Unpractised => offer.text(format!(" {row}")),
            }
        }
    }
    (offer, any_ready)
}

fn describe(world: &World, skill: Skill, width: usize) -> String {
    let (name, Proficiency { level, practice, .. }) = (world.skill_name(skill), world.hero.skills.of[skill]);
    if world.is_wizard() {
        format!("{name:width$} {:12} {practice:5}({:4})", level_name(level), Proficiency::practice_to_leave(level))
    } else {
        format!(" {name:width$} [{}]", level_name(level))
    }
}

fn advance(game: &mut Game, skill: Skill) {
    game.hero.skills.slots -= game.slots_to_advance(skill);
    game.hero.skills.advanced.push(skill);
    let proficiency = &mut game.hero.skills.of[skill];
    proficiency.level = match proficiency.level {
        SkillLevel::Restricted => SkillLevel::Unskilled,
        SkillLevel::Unskilled => SkillLevel::Basic,
        SkillLevel::Basic => SkillLevel::Skilled,
        SkillLevel::Skilled => SkillLevel::Expert,
        SkillLevel::Expert => SkillLevel::Master,
        SkillLevel::Master | SkillLevel::GrandMaster => SkillLevel::GrandMaster,
    };
    let more = if proficiency.level >= proficiency.limit { "most" } else { "more" };
    game.say(format!("You are now {more} skilled in {}.", game.skill_name(skill)));
}
