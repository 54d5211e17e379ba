//! Who the hero is.

use super::tense::Report;
use super::{condition, insight};
use crate::effects::experience::experience_to_leave;
use crate::prelude::*;

const TURNS_TO_SEEM_GODLESS: Turn = 1000;
const CHARACTERISTICS: [(Attribute, &str); 6] = [
    (Attribute::Strength, "strength"),
    (Attribute::Dexterity, "dexterity"),
    (Attribute::Constitution, "constitution"),
    (Attribute::Intelligence, "intelligence"),
    (Attribute::Wisdom, "wisdom"),
    (Attribute::Charisma, "charisma"),
];

/// What enlightenment reveals.
pub(crate) fn attribute_lines(world: &World) -> Vec<String> {
    let mut report = headed(world);
    condition::status(world, &mut report, true);
    insight::hidden_attributes(world, &mut report);
    report.lines
}

/// What the hero knows unaided; and the rest too once the game is over, or in a game that does not count.
pub(crate) fn character_lines(world: &World) -> Vec<String> {
    let (mut report, reveals_all) = (headed(world), world.is_over() || world.settings.mode != Mode::Normal);
    background(world, &mut report);
    basics(world, &mut report);
    characteristics(world, &mut report);
    condition::status(world, &mut report, reveals_all);
    if reveals_all {
        insight::hidden_attributes(world, &mut report);
    }
    report.lines
}

fn own_gender(world: &World) -> Gender {
    world.hero.form.map_or(world[HERO].gender, |form| form.own_gender)
}

fn headed(world: &World) -> Report {
    let role = world.role().title(own_gender(world));
    Report::titled(world, format!("{} the {role}'s attributes:", capitalized(&world.hero.name)))
}

fn background(world: &World, report: &mut Report) {
    report.section("Background");
    calling(world, report);
    allegiance(world, report);
    // A note that describes the level is given, and one that names it is not.
    let note = world.landmark_of(world.level.id).and_then(|landmark| landmark.note.as_ref()?.strip_prefix("A "));
    let note = note.map(|note| format!(", a {}", note.trim_end_matches('.'))).unwrap_or_default();
    report.state(match world.landmark_of(world.level.id).and_then(|landmark| landmark.title.as_deref()) {
        Some(title) if title.starts_with("Plane") => format!("You are in the endgame, on the Elemental {title}"),
        Some(title) => format!("You are in the endgame, on the {title}"),
        None if world.extent().levels == 1 => format!("You are on the {} level", world.branch().name),
        None => format!("You are in {}, on level {}{note}", world.branch().name, world.shown_depth(&world.level)),
    });
    match world.turn {
        ..=1 => report.state("You have just started your adventure"),
        turns => report.state(format!("You entered the dungeon {turns} turns ago")),
    }
    almanac(&world.settings.calendar).for_each(|statement| report.state(statement));
    if !world.is_polymorphed() {
        experience(world, report);
    }
}

fn calling(world: &World, report: &mut Report) {
    let (role, gender, body) = (world.role(), own_gender(world), world.species(HERO));
    let sex_unless = |goes_without_saying, gender: Gender| {
        if goes_without_saying { String::new() } else { format!("{} ", gender.name()) }
    };
    let actually = if world.is_polymorphed() {
        let sex = sex_unless(!body.traits.is_disjoint(Trait::Male | Trait::Female | Trait::Neuter), world[HERO].gender);
        report.state(format!("You are {}in {sex}{} form", report.now_or("currently ", ""), body.name));
        "actually "
    } else {
        ""
    };
    let is_as_born = world.hero.record.born_as.is_none_or(|(first, _)| first == gender);
    let sex = sex_unless(role.female_name.is_some() || role.genders.len() == 1 && is_as_born, gender);
    let (level, rank, title) = (world.hero_level(), role.rank(world[HERO].level, gender), role.title(gender));
    report.state(match rank == title {
        true => format!("You are {actually}{}, level {level} {sex}{}", an(rank), world.race().name),
        false => format!("You are {actually}{}, a level {level} {sex}{} {title}", an(rank), world.race().adjective),
    });
}

fn allegiance(world: &World, report: &mut Report) {
    let (shown, own, first) = (world.hero.alignment, world.own_alignment(), world.first_alignment());
    let adverb = match () {
        _ if shown != own => report.now_or("currently ", "temporarily "),
        _ if shown != first => report.now_or("now ", "belatedly "),
        _ if world.hero.record.breaches[Conduct::Atheist] == 0 && world.turn > TURNS_TO_SEEM_GODLESS => "nominally ",
        _ => "",
    };
    report.state(format!("You are {}, {adverb}on a mission for {}", shown.name(), world.god_of(shown)));
    report.run_on();
    let rivals = [Alignment::Lawful, Alignment::Neutral, Alignment::Chaotic].into_iter().filter(|&side| side != shown);
    let rivals: Vec<_> = rivals.map(|side| format!("{} ({})", world.god_of(side), side.name())).collect();
    report.state(format!("who is opposed by {}", rivals.join(" and ")));
    if shown != own {
        report.state(format!("You are actually {}", own.name()));
    }
    let first_sex = world.hero.record.born_as.map(|(gender, _)| gender).filter(|&gender| gender != own_gender(world));
    let past: Vec<_> = first_sex.map(Gender::name).into_iter().chain((own != first).then(|| first.name())).collect();
    if !past.is_empty() {
        report.state(format!("You started out {}", past.join(" and ")));
    }
}

/// What the next level takes is kept from a hero who could use it.
fn experience(world: &World, report: &mut Report) {
    let (points, level) = (world.hero.experience, world.hero_level());
    let mut statement = format!("You have {}", counted(points, "experience point"));
    if level < MAX_EXPERIENCE_LEVEL.into() && (world.is_over() || world.is_wizard()) {
        let needed = experience_to_leave(level).saturating_sub(points);
        let (more, were) =
            (if points > 0 { "more " } else { "" }, report.now_or("", if needed == 1 { "was " } else { "were " }));
        statement += &format!(
            ", {needed} {more}{were}needed {} level {}",
            if level < 18 { "to attain" } else { "for" },
            level + 1
        );
    }
    report.state(statement);
}

fn almanac(calendar: &Calendar) -> impl Iterator<Item = &'static str> {
    let signs = [
        (calendar.midnight, "It is the midnight hour"),
        (calendar.night && !calendar.midnight, "It is nighttime"),
        (calendar.moon == Moon::Full, "There is a full moon in effect"),
        (calendar.moon == Moon::New, "There is a new moon in effect"),
        (calendar.friday_the_13th, "Bad things can happen on Friday the 13th"),
    ];
    signs.into_iter().filter_map(|(applies, sign)| applies.then_some(sign))
}

fn basics(world: &World, report: &mut Report) {
    report.section("Basics");
    report.state(format!("You have {}", share(world[HERO].hp.max(0), world[HERO].max_hp, "hit point")));
    report.state(format!("You have {} (spell power)", share(world.hero.energy, world.hero.max_energy, "energy point")));
    match world.species(HERO).level {
        _ if !world.is_polymorphed() => {}
        0 => report.state("You have 0 hit dice (actually 1/2)"),
        1 => report.state("You have 1 hit die"),
        dice => report.state(format!("You have {dice} hit dice")),
    }
    report.state(format!("Your armor class is {}", world.armor_class(HERO)));
    match world.gold(HERO) {
        0 => report.state("Your wallet is empty"),
        gold => report.state(format!("Your wallet contains {}", counted(gold, "zorkmid"))),
    }
    let thrown = if world.settings.pickup_thrown { " plus thrown" } else { "" };
    let exceptions = if world.settings.pickup_exceptions.is_empty() { "" } else { ", with exceptions" };
    match autopickup_symbols(world) {
        _ if !world.settings.autopickup => report.state("Autopickup is off"),
        Some(symbols) => report.state(format!("Autopickup is on for '{symbols}'{thrown}{exceptions}")),
        None => report.state(format!("Autopickup is on for all types{exceptions}")),
    }
}

fn share(now: i32, most: i32, noun: &str) -> String {
    match most {
        0 => format!("no {noun}s"),
        2 if now == most => format!("both {noun}s"),
        3.. if now == most => format!("all {most} {noun}s"),
        _ => format!("{now} out of {}", counted(most, noun)),
    }
}

fn characteristics(world: &World, report: &mut Report) {
    report.timely_section("Characteristics");
    let scores = &world.hero.attributes;
    for (attribute, name) in CHARACTERISTICS {
        let is_strength = attribute == Attribute::Strength;
        let text = |score| if is_strength { strength_text(score).replace("**", "100") } else { score.to_string() };
        let (now, base, peak) = (world.attribute(attribute), scores.base[attribute], scores.peak[attribute]);
        let limit = i32::from(world.race().attribute_limits[attribute]);
        let is_unusual = world.is_over() || limit != if is_strength { STRENGTH_18_100 } else { 18 };
        let bound = if now > limit { "innate limit" } else { "limit" };
        let figures = [(base != now, "base", base), (peak != base, "peak", peak), (is_unusual, bound, limit)];
        let notes: Vec<_> = figures
            .into_iter()
            .filter(|figure| figure.0 && !world.is_polymorphed())
            .map(|(_, word, score)| format!("{word}:{}", text(score)))
            .collect();
        let notes = if notes.is_empty() {
            String::new()
        } else {
            format!(" ({}{})", report.now_or("current; ", ""), notes.join(", "))
        };
        report.state(format!("Your {name} is {}{notes}", text(now)));
    }
}

/// The symbols of the classes that autopickup takes; `None` if it takes all.
pub(crate) fn autopickup_symbols(world: &World) -> Option<String> {
    let classes = world.settings.pickup_classes;
    let chosen = world.settings.pack_order.into_iter().filter(|&class| classes.contains(class));
    (classes != EnumSet::all()).then(|| chosen.map(ItemClass::symbol).collect())
}

pub(crate) fn level_name(level: SkillLevel) -> &'static str {
    match level {
        SkillLevel::Restricted => "Restricted",
        SkillLevel::Unskilled => "Unskilled",
        SkillLevel::Basic => "Basic",
        SkillLevel::Skilled => "Skilled",
        SkillLevel::Expert => "Expert",
        SkillLevel::Master => "Master",
        SkillLevel::GrandMaster => "Grand Master",
    }
}
