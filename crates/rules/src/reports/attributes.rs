//! Who the hero is and how they are.

use super::insight;
use super::tense::Report;
use crate::prelude::*;

const CHARACTERISTICS: [(Attribute, &str); 6] = [
    (Attribute::Strength, "strength"),
    (Attribute::Dexterity, "dexterity"),
    (Attribute::Constitution, "constitution"),
    (Attribute::Intelligence, "intelligence"),
    (Attribute::Wisdom, "wisdom"),
    (Attribute::Charisma, "charisma"),
];
const CONDITIONS: [(Property, &str); 18] = [
    (Property::Levitation, "You are levitating"),
    (Property::Flying, "You are flying"),
    (Property::Stoning, "You are turning to stone"),
    (Property::Sliming, "You are turning into slime"),
    (Property::Strangled, "You are being strangled"),
    (Property::Sick, "You are terminally sick from illness"),
    (Property::FoodPoisoned, "You are terminally sick from food poisoning"),
    (Property::Vomiting, "You are nauseated"),
    (Property::Stunned, "You are stunned"),
    (Property::Confused, "You are confused"),
    (Property::Hallucinating, "You are hallucinating"),
    (Property::Blinded, "You are temporarily blind"),
    (Property::Blindfolded, "You are deliberately blind"),
    (Property::Deaf, "You are deaf"),
    (Property::WoundedLegs, "You have a wounded leg"),
    (Property::SlipperyFingers, "You have slippery fingers"),
    (Property::Fumbling, "You fumble"),
    (Property::Sleepy, "You fall asleep uncontrollably"),
];
/// Conditions that give no sign until they strike.
const INSIDIOUS: Properties = enumset::enum_set!(Property::Fumbling | Property::Sleepy | Property::Hunger);

/// The hidden attributes are included once the game is over, and in games that do not count.
pub(crate) fn attribute_lines(world: &World) -> Vec<String> {
    let role = world.role().title(world[HERO].gender);
    let mut report = Report::titled(world, format!("{} the {role}'s attributes:", capitalized(&world.hero.name)));
    let reveals_all = world.is_over() || world.settings.mode != Mode::Normal;
    background(world, &mut report);
    basics(world, &mut report);
    characteristics(world, &mut report);
    status(world, &mut report, if reveals_all { Properties::empty() } else { INSIDIOUS });
    if reveals_all {
        insight::hidden_attributes(world, &mut report);
    }
    report.lines
}

fn background(world: &World, report: &mut Report) {
    let (role, gender, own) = (world.role(), world[HERO].gender, world.hero.alignment);
    let goes_without_saying = role.female_name.is_some() || role.genders.len() == 1;
    let sex = if goes_without_saying { String::new() } else { format!("{} ", gender.name()) };
    let (level, race) = (world.hero_level(), &world.race().adjective);
    report.section("Background");
    report.state(format!("You are {}, a level {level} {sex}{race} {}", an(world.rank()), role.title(gender)));
    if world.is_polymorphed() {
        report.state(format!("You are polymorphed into {}", an(&world.species(HERO).name)));
    }
    let currently = match world.hero.record.true_alignment {
        Some(_) => "currently ",
        None if own != world.first_alignment() => "now ",
        None => "",
    };
    report.state(format!("You are {}, {currently}on a mission for {}", own.name(), world.god_of(own)));
    report.run_on();
    let rivals = [Alignment::Lawful, Alignment::Neutral, Alignment::Chaotic].into_iter().filter(|&side| side != own);
    let rivals: Vec<_> = rivals.map(|side| format!("{} ({})", world.god_of(side), side.name())).collect();
    report.state(format!("who is opposed by {}", rivals.join(" and ")));
    report.state(match world.landmark_of(world.level.id).and_then(|landmark| landmark.title.as_deref()) {
        Some(title) if title.starts_with("Plane") => format!("You are in the endgame, on the Elemental {title}"),
        Some(title) => format!("You are in the endgame, on the {title}"),
        None if world.extent().levels == 1 => format!("You are on the {} level", world.branch().name),
        None => format!("You are in {}, on level {}", world.branch().name, world.shown_depth(&world.level)),
    });
    match world.turn {
        ..=1 => report.state("You have just started your adventure"),
        turns => report.state(format!("You entered the dungeon {turns} turns ago")),
    }
    almanac(&world.settings.calendar).for_each(|statement| report.state(statement));
    report.state(format!("You have {}", counted(world.hero.experience, "experience point")));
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
    report.state(format!("Your armor class is {}", world.armor_class(HERO)));
    match world.gold(HERO) {
        0 => report.state("Your wallet is empty"),
        gold => report.state(format!("Your wallet contains {}", counted(gold, "zorkmid"))),
    }
    match autopickup_symbols(world) {
        _ if !world.settings.autopickup => report.state("Autopickup is off"),
        Some(symbols) => report.state(format!("Autopickup is on for '{symbols}'")),
        None => report.state("Autopickup is on for all types"),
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
        let text = |score| if is_strength { strength_text(score) } else { score.to_string() };
        let (now, base, peak) = (world.attribute(attribute), scores.base[attribute], scores.peak[attribute]);
        let limit = i32::from(world.race().attribute_limits[attribute]);
        let is_unusual = limit != if is_strength { STRENGTH_18_100 } else { 18 };
        let figures = [(base != now, "base", base), (peak != base, "peak", peak), (is_unusual, "limit", limit)];
        let notes: Vec<_> = figures
            .into_iter()
            .filter(|figure| figure.0)
            .map(|(_, word, score)| format!("{word}:{}", text(score)))
            .collect();
        let notes = if notes.is_empty() { String::new() } else { format!(" (current; {})", notes.join(", ")) };
        report.state(format!("Your {name} is {}{notes}", text(now)));
    }
}

fn status(world: &World, report: &mut Report, concealed: Properties) {
    report.timely_section("Status");
    let noticed = world[HERO].properties.active() - concealed;
    CONDITIONS.into_iter().filter(|(property, _)| noticed.contains(*property)).for_each(|(_, it)| report.state(it));
    if noticed.contains(Property::Hunger) {
        report.state("You hunger rapidly");
    }
    if let Some(fetters) = world.fetters() {
        report.state(format!("You are chained to {}", world.an_item(fetters.ball)));
    }
    if let Some(trap) = world.trap_at(world.hero_pos()).filter(|_| world[HERO].trapped > 0) {
        report.state(format!("You are trapped in {}", an(trap.kind.name())));
    }
    if let Some(holder) = world.hero.held_by {
        let state = if world.engulfer().is_some() { "swallowed" } else { "held" };
        report.state(format!("You are {state} by {}", world.a(holder)));
    }
    if let Some(hunger) = hunger(world.hero.hunger) {
        report.state(format!("You are {hunger}"));
    }
    report.state(format!("You are {}", burden(world.encumbrance())));
    armament(world, report);
    if Slot::ARMOR.iter().all(|slot| world.equipped(HERO, slot).is_none()) {
        report.state("You are not wearing any armor");
    }
}

fn hunger(hunger: Hunger) -> Option<&'static str> {
    match hunger {
        Hunger::Satiated => Some("satiated"),
        Hunger::NotHungry => None,
        Hunger::Hungry => Some("hungry"),
        Hunger::Weak => Some("weak from severe hunger"),
        Hunger::Fainting | Hunger::Fainted | Hunger::Starved => Some("fainting due to starvation"),
    }
}

fn burden(encumbrance: Encumbrance) -> &'static str {
    match encumbrance {
        Encumbrance::Unencumbered => "unencumbered",
        Encumbrance::Burdened => "burdened; movement is slightly slowed",
        Encumbrance::Stressed => "stressed; movement is moderately slowed",
        Encumbrance::Strained => "strained; movement is very slowed",
        Encumbrance::Overtaxed => "overtaxed; movement is extremely slowed",
        Encumbrance::Overloaded => "overloaded; movement is not possible",
    }
}

fn armament(world: &World, report: &mut Report) {
    let (held, skill) = match world.wielded(HERO) {
        None if world.equipped(HERO, Slot::Gloves).is_some() => ("empty handed".to_owned(), Some(Skill::BareHands)),
        None => ("bare handed".to_owned(), Some(Skill::BareHands)),
        Some(_) if world.hero.two_weapons => ("wielding two weapons at once".to_owned(), Some(Skill::TwoWeapons)),
        Some(weapon) => (format!("wielding {}", world.an_item(weapon)), world.def(weapon).skill()),
    };
    report.state(format!("You are {held}"));
    if let Some(skill) = skill {
        let (name, level) = (world.skill_name(skill), world.skill_level(skill));
        let degree = level_name(level).to_lowercase();
        report.state(match level {
            SkillLevel::Restricted => format!("You have no skill with {name}"),
            SkillLevel::Unskilled | SkillLevel::Skilled => format!("You are {degree} in {name}"),
            _ => format!("You have {degree} skill with {name}"),
        });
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
