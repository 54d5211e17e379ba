//! How the hero is: what ails, holds or burdens them, and what they have in hand.

use super::attributes::level_name;
use super::insight::source;
use super::tense::Report;
use crate::prelude::*;

const AILMENTS: [(Property, &str); 9] = [
    (Property::Stoning, "You are turning to stone"),
    (Property::Sliming, "You are turning into slime"),
    (Property::Strangled, "You are being strangled"),
    (Property::Sick, "You are terminally sick from illness"),
    (Property::FoodPoisoned, "You are terminally sick from food poisoning"),
    (Property::Vomiting, "You are nauseated"),
    (Property::Stunned, "You are stunned"),
    (Property::Confused, "You are confused"),
    (Property::Hallucinating, "You are hallucinating"),
];
/// These give no sign until they strike, so the hero knows of them only by knowing what they wear.
const INSIDIOUS: [(Property, &str); 3] = [
    (Property::Fumbling, "You fumble"),
    (Property::Sleepy, "You fall asleep uncontrollably"),
    (Property::Hunger, "You hunger rapidly"),
];
const KNOWN_BY_NAME: [ItemKind; 7] = [
    ItemKind::CORPSE,
    ItemKind::TIN,
    ItemKind::EGG,
    ItemKind::STATUE,
    ItemKind::BOULDER,
    ItemKind::TOWEL,
    ItemKind::TIN_OPENER,
];

pub(super) fn status(world: &World, report: &mut Report, reveals_all: bool) {
    report.timely_section("Status");
    footing(world, report);
    ailments(world, report);
    restraints(world, report);
    for (property, statement) in INSIDIOUS {
        let is_known =
            world.worn(HERO).any(|item| world.def(item).confers == Some(property) && world.is_recognized(item));
        if world.has(HERO, property) && (reveals_all || is_known) {
            report.state(format!("{statement}{}", source(world, property)));
        }
    }
    if let Some(hunger) = hunger(world.hero.hunger) {
        report.state(format!("You are {hunger}"));
    }
    report.state(format!("You are {}", burden(world.encumbrance()).replace(" is ", report.now_or(" is ", " was "))));
    armament(world, report);
    if Slot::ARMOR.iter().all(|slot| world.equipped(HERO, slot).is_none()) {
        report.state(if world.settings.nudist { "You do not wear any armor" } else { "You are not wearing any armor" });
    }
}

fn footing(world: &World, report: &mut Report) {
    let terrain = world.terrain(world.hero_pos());
    if world.is_polymorphed() {
        report.state("You are transformed");
    }
    if let Some(steed) = world.steed() {
        report.state(format!("You are riding {}", world.your(steed)));
    }
    if world.has(HERO, Property::Levitation) {
        report.state(format!("You are levitating{}", source(world, Property::Levitation)));
    } else if world.has(HERO, Property::Flying) {
        report.state(format!("You are flying{}", source(world, Property::Flying)));
    } else if terrain.is_liquid() && world.has(HERO, Property::WaterWalking) && !world.hero.is_underwater {
        report.state(if terrain.is_water() { "You are walking on water" } else { "You are walking on lava" });
    }
    if world.hero.is_underwater {
        report.state("You are underwater");
    }
    if world[HERO].is(Status::Hidden) {
        report.state("You are hiding");
    }
}

fn ailments(world: &World, report: &mut Report) {
    match world.ending.as_ref().map(|ending| ending.fate) {
        Some(Fate::Slimed) => report.state("You turned into slime"),
        Some(Fate::Petrified) => report.state("You turned into stone"),
        _ => {}
    }
    AILMENTS.into_iter().filter(|&(ailment, _)| world.has(HERO, ailment)).for_each(|(_, it)| report.state(it));
    if world.is_blind(HERO) {
        report.state(match () {
            _ if world.species(HERO).is(Trait::Eyeless) => "You are innately blind",
            _ if world.settings.born_blind => "You are permanently blind",
            _ if world.has(HERO, Property::Blinded) => "You are temporarily blind",
            _ => "You are deliberately blind",
        });
    }
    if world.has(HERO, Property::Deaf) {
        report.state("You are deaf");
    }
}

fn restraints(world: &World, report: &mut Report) {
    let here = world.hero_pos();
    if let Some(fetters) = world.fetters() {
        report.state(format!("You are chained to {}", an(&world.short_name(fetters.ball))));
    }
    if world.hero.magic.tether.is_some() {
        report.state("You are tethered to something buried");
    } else if world.hero.mire.is_some() {
        report.state(format!("You are stuck in the {}", world.surface_name(here)));
    } else if let Some(trap) = world.trap_at(here).filter(|_| world[HERO].trapped > 0) {
        let who = capitalized(&world.your(world.steed().unwrap_or(HERO)).does("are"));
        report.state(format!("{who} trapped in {}", an(trap.kind.name())));
    }
    if let Some(holder) = world.hero.held_by {
        let state = if world.engulfer().is_some() { "swallowed" } else { "held" };
        report.state(format!("You are {state} by {}", world.a(holder)));
    } else if let Some(held) = world.hero.holding.filter(|&held| world.is_present(held)) {
        report.state(format!("You are holding {}", world.a(held)));
    }
    match world.steed() {
        Some(steed) if world.equipped(steed, Slot::Saddle).is_some_and(|saddle| world[saddle].is_cursed()) => {
            report.state(format!("You are stuck to {} saddle", world.your(steed).possessive()));
        }
        None if world.has(HERO, Property::WoundedLegs) => report.state("You have wounded legs"),
        _ => {}
    }
    if world.has(HERO, Property::SlipperyFingers) {
        report.state(if world.equipped(HERO, Slot::Gloves).is_some() {
            "You have slippery gloves"
        } else {
            "You have slippery fingers"
        });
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
        None if world.species(HERO).is(Trait::Humanoid) => ("bare handed".to_owned(), Some(Skill::BareHands)),
        None => ("not wielding anything".to_owned(), Some(Skill::BareHands)),
        Some(_) if world.hero.two_weapons => ("wielding two weapons at once".to_owned(), Some(Skill::TwoWeapons)),
        Some(weapon) => (format!("wielding {}", sort_of_weapon(world, weapon)), world.def(weapon).skill()),
    };
    report.state(format!("You are {held}"));
    if let Some(skill) = skill {
        let (name, level) = (world.skill_name(skill), world.skill_level(skill));
        let degree = level_name(level).to_lowercase();
        let prospect = if world.can_advance(skill) {
            report.now_or(" and can enhance that", " and could have enhanced that")
        } else {
            ""
        };
        report.state(match level {
            SkillLevel::Restricted => format!("You have no skill with {name}"),
            SkillLevel::Unskilled | SkillLevel::Skilled => format!("You are {degree} in {name}{prospect}"),
            _ => format!("You have {degree} skill with {name}{prospect}"),
        });
    }
}

/// A weapon goes by its skill, so that a katana is "a long sword", and anything else by its class.
fn sort_of_weapon(world: &World, item: ItemId) -> String {
    let def = world.def(item);
    let noun = match (def.skill(), def.class) {
        (Some(Skill::Bow), _) if def.is(ItemTrait::Stacks) => "arrow",
        (Some(Skill::Crossbow), _) if def.is(ItemTrait::Stacks) => "bolt",
        (_, ItemClass::Gem) => {
            if def.material == Material::Mineral {
                "stone"
            } else {
                "gem"
            }
        }
        _ if world[item].kind == ItemKind::DWARVISH_MATTOCK => "mattock",
        (Some(skill), _) => world.skill_name(skill),
        _ if KNOWN_BY_NAME.contains(&world[item].kind) => &def.name,
        (_, ItemClass::Armor) => return "some armor".to_owned(),
        (_, ItemClass::Food) => return "some food".to_owned(),
        (_, ItemClass::Ball) => "iron ball",
        (_, class) => &format!("{class:?}").to_lowercase(),
    };
    if world[item].quantity == 1 { an(noun) } else { plural(noun) }
}
