//! What a hero does not normally know about themselves: resistances, talents, luck and standing with their god.

use super::tense::Report;
use crate::prelude::*;

const POWERS: [(Property, &str); 46] = [
    (Property::Invulnerable, "You are invulnerable"),
    (Property::MagicResistance, "You are magic-protected"),
    (Property::FireResistance, "You are fire resistant"),
    (Property::ColdResistance, "You are cold resistant"),
    (Property::SleepResistance, "You are sleep resistant"),
    (Property::DisintegrationResistance, "You are disintegration-resistant"),
    (Property::ShockResistance, "You are shock resistant"),
    (Property::PoisonResistance, "You are poison resistant"),
    (Property::AcidResistance, "You are acid resistant"),
    (Property::DrainResistance, "You are level-drain resistant"),
    (Property::SicknessResistance, "You are immune to sickness"),
    (Property::StoningResistance, "You are petrification resistant"),
    (Property::HallucinationResistance, "You resist hallucinations"),
    (Property::FoodDetection, "You can recognize detrimental food"),
    (Property::SeeInvisible, "You see invisible"),
    (Property::Telepathy, "You are telepathic"),
    (Property::Warning, "You are warned"),
    (Property::Searching, "You have automatic searching"),
    (Property::Clairvoyance, "You are clairvoyant"),
    (Property::Infravision, "You have infravision"),
    (Property::MonsterDetection, "You are sensing the presence of monsters"),
    (Property::Invisible, "You are invisible"),
    (Property::Displacement, "You are displaced"),
    (Property::Stealth, "You are stealthy"),
    (Property::AggravateMonsters, "You aggravate monsters"),
    (Property::Conflict, "You cause conflict"),
    (Property::Jumping, "You can jump"),
    (Property::Teleportitis, "You can teleport"),
    (Property::TeleportControl, "You have teleport control"),
    (Property::WaterWalking, "You can walk on water"),
    (Property::Swimming, "You can swim"),
    (Property::MagicalBreathing, "You can survive without air"),
    (Property::Phasing, "You can walk through walls"),
    (Property::Regeneration, "You regenerate"),
    (Property::SlowDigestion, "You have slower digestion"),
    (Property::HalfPhysicalDamage, "You take half physical damage"),
    (Property::HalfSpellDamage, "You take half spell damage"),
    (Property::ProtectionFromShapeChangers, "You are protected from shape changers"),
    (Property::Unchanging, "You can not change from your current form"),
    (Property::Polymorphitis, "You are polymorphing periodically"),
    (Property::PolymorphControl, "You have polymorph control"),
    (Property::VeryFast, "You are very fast"),
    (Property::Fast, "You are fast"),
    (Property::Reflection, "You have reflection"),
    (Property::FreeAction, "You have free action"),
    (Property::SustainAbility, "You have fixed abilities"),
];

pub(super) fn hidden_attributes(world: &World, report: &mut Report) {
    report.timely_section("Attributes");
    if let Some(god) = world.hero.piety.crowned_by {
        report.state(match god {
            Alignment::Lawful => "You are the Hand of Elbereth",
            Alignment::Neutral => "You are the Envoy of Balance",
            Alignment::Chaotic | Alignment::Unaligned => "You are the Glory of Arioch",
        });
    }
    report.state(match world.hero.piety.record {
        0.. => format!("You are {}aligned", piety_adverb(world)),
        -3..0 => "You have strayed".to_owned(),
        -8..-3 => "You have sinned".to_owned(),
        _ => "You have transgressed".to_owned(),
    });
    if world.is_wizard() {
        report.state(format!("Your alignment is {}", world.hero.piety.record));
    }
    for (property, statement) in POWERS {
        if let Some(statement) = qualified(world, property, statement).filter(|_| world.has(HERO, property)) {
            report.state(format!("{statement}{}", source(world, property)));
        }
    }
    if let Some(foes) = world.wielded(HERO).and_then(|weapon| world.artifact(weapon)?.foes)
        && world.has(HERO, Property::WarningOfTarget)
    {
        let foes = match foes {
            Foes::Kin(kin) => plural(&format!("{kin:?}").to_lowercase()),
            Foes::Class(class) => plural(world.content.class_name(class)),
            Foes::OtherAlignments => "other alignments".to_owned(),
        };
        report.state(format!("You are aware of the presence of {foes}{}", source(world, Property::WarningOfTarget)));
    }
    match world.species(HERO) {
        body if body.class == MonsterClass::Vampire => {
            report.state("You are aware of the presence of humans and elves")
        }
        body if let Some(prey) = body.preys_on => {
            report.state(format!("You are aware of the presence of {}", plural(&world.content.species[prey].name)));
        }
        _ => {}
    }
    if world.hero.magic.confusing_blows > 0 {
        report.state("You are going to confuse monsters");
    }
    body(world, report);
    combat(world, report);
    luck(world, report);
    favour(world, report);
    mortality(world, report);
}

/// What is said of a power that something else alters or outdoes.
fn qualified(world: &World, power: Property, usual: &'static str) -> Option<&'static str> {
    let is_exact = world.is_over() || world.is_wizard();
    Some(match power {
        Property::Fast if world.has(HERO, Property::VeryFast) => return None,
        Property::Polymorphitis if world.has(HERO, Property::Unchanging) => {
            "You would polymorph periodically if not locked into your current form"
        }
        Property::SeeInvisible if world.is_blind(HERO) => "You will see invisible when not blind",
        Property::Invisible if world.has(HERO, Property::SeeInvisible) => "You are invisible to others",
        Property::HalfPhysicalDamage if !is_exact => "You take reduced physical damage",
        Property::HalfSpellDamage if !is_exact => "You take reduced spell damage",
        _ => usual,
    })
}

fn body(world: &World, report: &mut Report) {
    let (form, sources) = (world.species(HERO), &world[HERO].properties);
    let is_blocked = |property| sources.has_source_of(property) && !world.has(HERO, property);
    let proviso =
        if world.terrain(world.hero_pos()).blocks_way() { "if surroundings permitted" } else { "if not trapped" };
    if world.wears(HERO, ItemKind::RING_OF_ADORNMENT) {
        let degree =
            ["less ", "", "more "][(world.worn_bonus(HERO, ItemKind::RING_OF_ADORNMENT).signum() + 1) as usize];
        report.state(format!("You are {degree}charismatic"));
    }
    if is_blocked(Property::Invisible) {
        report.state("You are visible");
    }
    if is_blocked(Property::Levitation) {
        report.state(format!("You would levitate {proviso}"));
    }
    if world.has(HERO, Property::Flying) && world.has(HERO, Property::Levitation) {
        report.state("You would fly if you weren't levitating");
    }
    if form.is(Trait::Amphibious) && !world.has(HERO, Property::MagicalBreathing) {
        report.state("You can breathe water");
    }
    let is_beast = world.hero.lycanthropy == Some(world[HERO].species);
    if let Some(borrowed) = world.hero.form.filter(|_| !is_beast) {
        report.state(format!("You are polymorphed into {}{}", an(&form.name), figure(world, borrowed.turns_left)));
    }
    if form.is(Trait::LaysEggs) && world[HERO].gender == Gender::Female {
        report.state("You can lay eggs");
    }
    if let Some(beast) = world.hero.lycanthropy {
        report.state(format!(
            "You are {}{}",
            an(&world.content.species[beast].name),
            if is_beast { " in beast form" } else { "" }
        ));
    }
    if world.hero.lycanthropy.is_some() || form.is(Trait::HatesSilver) {
        report.state("You are harmed by silver");
    }
}

fn mortality(world: &World, report: &mut Report) {
    let deaths = world.hero.record.deaths;
    let times = match deaths {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        3 => "thrice".to_owned(),
        _ => format!("{deaths} times"),
    };
    let statement = match world.ending.as_ref().map(|ending| ending.fate.is_death()) {
        Some(true) if deaths > 1 => format!("You are dead ({} time!)", ordinal(deaths)),
        Some(true) => "You are dead".to_owned(),
        Some(false) if deaths > 0 => format!("You survived after being killed {times}"),
        Some(false) => "You survived".to_owned(),
        None if deaths > 0 => format!("You have been killed {times}"),
        None => return,
    };
    report.lines.push(format!(" {statement}."));
}

/// With a space after it, unless it is empty.
pub(crate) fn piety_adverb(world: &World) -> &'static str {
    match world.hero.piety.record {
        20.. => "piously ",
        14..20 => "devoutly ",
        9..14 => "fervently ",
        4..9 => "stridently ",
        3 => "",
        1..3 => "haltingly ",
        0 => "nominally ",
        _ => "insufficiently ",
    }
}

/// Only a wizard is told where a property comes from.
pub(super) fn source(world: &World, property: Property) -> String {
    let sources = &world[HERO].properties;
    let mut gains = world.role().gains.iter().chain(&world.race().gains);
    let artifact = world.pack(HERO).find(|&item| world.artifact_gifts(item).contains(property));
    match world.worn(HERO).find(|&item| world.def(item).confers == Some(property)).or(artifact) {
        _ if !world.is_wizard() => String::new(),
        _ if gains.any(|gain| gain.property == property && gain.level <= 1) => " innately".to_owned(),
        _ if sources.from_experience.contains(property) => " because of your experience".to_owned(),
        _ if sources.intrinsic.contains(property) => " intrinsically".to_owned(),
        Some(item) => format!(" because of {}", world.owned_item(item)),
        None => String::new(),
    }
}

/// A figure that only a wizard is shown.
fn figure(world: &World, number: i32) -> String {
    if world.is_wizard() { format!(" ({number})") } else { String::new() }
}

fn combat(world: &World, report: &mut Report) {
    let figure =
        |amount: i32| if world.is_over() || world.is_wizard() { format!(" ({amount:+})") } else { String::new() };
    let gauge = |amount: i32| {
        let size = match amount.abs() {
            ..=3 => "small",
            4..=6 => "moderate",
            7..=12 => "large",
            _ => "huge",
        };
        (size, if amount > 0 { "bonus" } else { "penalty" })
    };
    let accuracy = world.worn_bonus(HERO, ItemKind::RING_OF_INCREASE_ACCURACY);
    if accuracy != 0 {
        let (size, bonus) = gauge(accuracy);
        report.state(format!("You have a {size} {bonus} to hit{}", figure(accuracy)));
    }
    let damage = world.worn_bonus(HERO, ItemKind::RING_OF_INCREASE_DAMAGE);
    let defense =
        world.worn_bonus(HERO, ItemKind::RING_OF_PROTECTION) + world.divine_protection() + world.hero.magic.haze.points;
    for (amount, what) in [(damage, "damage"), (defense, "defense")].into_iter().filter(|&(amount, _)| amount != 0) {
        // It takes half as much again of defense to count for the same.
        let (size, bonus) = (gauge(if what == "defense" { amount * 2 / 3 } else { amount }).0, gauge(amount).1);
        report.state(format!("You have a {size} {what} {bonus}{}", figure(amount)));
    }
    let parts = crate::effects::combat::reductions(world, HERO, Alignment::Unaligned);
    if parts.iter().any(|&points| points > 0) {
        let [head, upper, lower, arms, legs] = parts;
        report.state(format!("Your damage reduction is head {head}, torso {upper}/{lower}, arms {arms}, legs {legs}"));
    }
    if world.hero.targets_weak_points {
        report.state("You are targeting weak points");
    }
    if world.lost_sanity() > 0 {
        report
            .state(format!("Your sanity is {} out of {FULL_SANITY}", FULL_SANITY.saturating_sub(world.lost_sanity())));
    }
    match world.magic_cancellation(HERO) {
        ..=0 => {}
        1 => report.state("You are warded"),
        2 => report.state("You are guarded"),
        _ => report.state("You are protected"),
    }
    if world.has(HERO, Property::LifeSaving) {
        report.state("Your life will be saved");
    }
}

fn luck(world: &World, report: &mut Report) {
    match world.luck() {
        0 if world.is_wizard() => report.state("Your luck is zero"),
        0 => {}
        luck => {
            let degree = ["", "very ", "extremely "][(luck.unsigned_abs() as usize / 5).min(2)];
            report.state(format!("You are {degree}{}lucky{}", if luck < 0 { "un" } else { "" }, figure(world, luck)));
        }
    }
    let Some(balance) = world.luckstones() else { return };
    report.state(if balance < 0 { "You have reduced luck" } else { "You have extra luck" });
    let anchor = world.luck_anchor().unwrap_or(0);
    if anchor <= 0 {
        report.state("Bad luck does not time out for you");
    }
    if anchor >= 0 {
        report.state("Good luck does not time out for you");
    }
}

fn favour(world: &World, report: &mut Report) {
    let Piety { anger, prayer_timeout, .. } = world.hero.piety;
    if anger > 0 {
        let degree = ["", "very ", "extremely "][((anger as usize - 1) / 3).min(2)];
        let god = world.god_of(world.hero.alignment);
        report.state(format!("{god} is {degree}angry with you{}", figure(world, anger)));
    } else if !world.is_over() {
        let is_safe = world.reception() == Reception::Welcome && !world.is_here(LevelTrait::Hellish);
        let not = if is_safe { "" } else { "not " };
        report.state(format!("You can {not}safely pray{}", figure(world, prayer_timeout)));
    }
}
