//! The figures of a monster, an item or an artifact, as the content has them.

use std::fmt::{Debug, Display};

use super::prices::{identities, prices_seen};
use crate::prelude::*;

const WIDTH: usize = 78;
const LABEL_WIDTH: usize = 20;

#[derive(Default)]
struct Infobox(Vec<String>);

impl Infobox {
    fn titled(title: &str) -> Self {
        Self(vec![title.to_owned(), "-".repeat(title.len())])
    }

    /// A row with nothing to say is left out.
    fn row(&mut self, label: &str, value: impl Display) {
        for (index, line) in wrapped(&value.to_string(), WIDTH - LABEL_WIDTH).iter().enumerate() {
            if !line.is_empty() {
                self.0.push(format!("{:LABEL_WIDTH$}{line}", if index == 0 { label } else { "" }));
            }
        }
    }

    fn list<T: Display>(&mut self, label: &str, values: impl IntoIterator<Item = T>) {
        self.row(label, values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(", "));
    }

    fn named<T: Debug>(&mut self, label: &str, values: impl IntoIterator<Item = T>) {
        self.list(label, values.into_iter().map(words));
    }

    fn unless_zero(&mut self, label: &str, value: impl Into<i32>) {
        self.list(label, Some(value.into()).filter(|&value| value != 0));
    }
}

/// `PoisonStrength` as "poison strength".
fn words(value: impl Debug) -> String {
    let mut text = String::new();
    for letter in format!("{value:?}").chars() {
        if letter.is_uppercase() && text.ends_with(char::is_lowercase) {
            text.push(' ');
        }
        text.push(letter.to_ascii_lowercase());
    }
    text
}

/// An infobox for everything of that name, in any case; or else what to ask for instead.
pub fn look_up(content: &Content, name: &str) -> Result<Vec<String>, String> {
    let wanted = name.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_wanted = |names: [&str; 2]| names.iter().any(|name| name.eq_ignore_ascii_case(&wanted));
    let species = content.species.iter().filter(|&(id, it)| is_wanted([content.key(id), &it.name]));
    let items = content.items.iter().filter(|&(id, it)| is_wanted([content.key(id), &it.name]));
    let artifacts = content.artifacts.iter().filter(|(_, it)| is_wanted([&it.name, it.bare_name()]));
    let boxes = species
        .map(|(_, it)| of_species(content, it))
        .chain(items.map(|(_, it)| of_item(content, it)))
        .chain(artifacts.map(|(_, it)| of_artifact(content, it)));
    let mut boxes: Vec<_> = boxes.map(|infobox| infobox.0).collect();
    if boxes.is_empty() {
        let names = content.species.iter().map(|(_, it)| it.name.as_str());
        let names = names.chain(content.items.iter().map(|(_, it)| it.name.as_str()));
        let nearest = nearest(&wanted, names.chain(content.artifacts.iter().map(|(_, it)| it.bare_name())));
        let advice = nearest.map(|name| format!("; did you mean {name:?}?")).unwrap_or_default();
        return Err(format!("there is no monster or item named {wanted:?}{advice}"));
    }
    boxes.extend(content.encyclopedia.entry(&wanted).map(|text| wrapped(text, WIDTH)));
    Ok(boxes.join(&String::new()))
}

/// The infobox of the monster or the item that the map shows on a square. It goes by the looks, as a disguise does.
pub(crate) fn known_of_square(world: &World, pos: Pos) -> Option<Vec<String>> {
    let glyph = world.shown(pos);
    match glyph {
        _ if pos == world.hero_pos() => None,
        Glyph::Monster(species) | Glyph::Pet(species) | Glyph::Detected(species) => {
            Some(of_species(world.content, &world.content.species[species]).0)
        }
        _ if let Some(item) = world.pile(pos).find(|&item| world.item_glyph(item) == glyph) => {
            Some(known_of_item(world, item))
        }
        // What has gone, or is a mimic, must look no different from what is there.
        Glyph::Object(looks) if world.content.items[looks].appearance.is_none() => {
            Some(of_item(world.content, &world.content.items[looks]).0)
        }
        Glyph::Object(looks) => {
            let name = world.remembered_item_name(&world.level, pos)?;
            Some(of_unknown(&name, world.content.items[looks].class).0)
        }
        Glyph::Corpse(species) => Some(of_corpse(&world.content.species[species]).0),
        Glyph::Statue(_) => Some(of_item(world.content, &world.content.items[ItemKind::STATUE]).0),
        _ => None,
    }
}

/// An item's infobox, as far as the hero knows what it is.
pub(crate) fn known_of_item(world: &World, item: ItemId) -> Vec<String> {
    let (kind, def) = (world[item].kind, world.def(item));
    if let Some(species) = world[item].species.filter(|_| kind == ItemKind::CORPSE) {
        return of_corpse(&world.content.species[species]).0;
    }
    if world.is_recognized(item) {
        let artifact = world.artifact(item).filter(|_| world.is_fully_identified(item));
        let boxes = artifact.map(|it| of_artifact(world.content, it)).into_iter().chain([of_item(world.content, def)]);
        return boxes.map(|infobox| infobox.0).collect::<Vec<_>>().join(&String::new());
    }
    let mut infobox = of_unknown(&world.short_name_of_some(item, 1), def.class);
    if world.knowledge_of(item).contains(Known::Appearance) {
        infobox.list("Prices seen", world.price_note(kind).map(prices_seen));
        infobox.row("May be", identities(world, kind));
    }
    infobox.0
}

fn of_unknown(name: &str, class: ItemClass) -> Infobox {
    let mut infobox = Infobox::titled(name);
    infobox.row("Symbol", format!("{} ({})", class.symbol(), words(class)));
    infobox.row("Identified", "no");
    infobox
}

fn of_corpse(species: &Species) -> Infobox {
    let mut infobox = Infobox::titled(&format!("{} corpse", species.name));
    infobox.row("Nutrition", species.nutrition);
    infobox.row("Weight", species.weight);
    infobox.named("Conveys", species.conveys);
    infobox.named(
        "Traits",
        species.traits & (Trait::Poisonous | Trait::Acidic | Trait::PetrifiesOnTouch | Trait::NeverRots),
    );
    infobox
}

fn of_species(content: &Content, species: &Species) -> Infobox {
    let mut infobox = Infobox::titled(&species.name);
    let name_of = |id: SpeciesId| &content.species[id].name;
    infobox.row("Symbol", format!("{} ({})", species.class.symbol(), words(species.color)));
    infobox.row("Difficulty", species.difficulty);
    infobox.list(
        "Attacks",
        species.attacks.iter().map(|it| {
            let from = if it.from_level > 0 { format!(" from level {}", it.from_level) } else { String::new() };
            format!("{} {} {}{from}", words(it.means), it.dice, words(it.harm))
        }),
    );
    infobox.row("Base level", species.level);
    infobox.row("Speed", species.speed);
    infobox.row("Base AC", species.armor_class);
    infobox.row("Base MR", species.magic_resistance);
    infobox.unless_zero("To-hit bonus", species.to_hit);
    infobox.unless_zero("Damage reduction", species.reduction);
    infobox.named("Prowess", species.prowess);
    infobox.named("Attack bonus", species.attack_bonus);
    infobox.list("Commands", species.command.iter().flat_map(|command| &command.over).map(|&id| name_of(id)));
    infobox.list("Grudges", species.grudges.iter().map(|&id| name_of(id)));
    let creed = match species.alignment {
        i8::MIN => Alignment::Unaligned,
        -127..0 => Alignment::Chaotic,
        0 => Alignment::Neutral,
        1.. => Alignment::Lawful,
    };
    infobox.row("Alignment", format!("{} ({})", species.alignment, creed.name()));
    infobox.row("Frequency", species.frequency);
    infobox.named("Generation", species.generation);
    infobox.row("Weight", species.weight);
    infobox.row("Nutrition", species.nutrition);
    infobox.row("Size", words(species.size));
    infobox.named("Resists", species.resists);
    infobox.named("Conveys", species.conveys);
    infobox.named("Traits", species.traits);
    infobox.list("Grows into", species.grows_into.map(name_of));
    infobox.list("Comes as", species.breeds.iter().map(|&breed| name_of(breed)));
    infobox.list("Transforms into", species.transforms.as_ref().map(|change| name_of(change.into)));
    infobox.list("Least bribe", species.bribe);
    let mut gear = Vec::new();
    let lines = species.loadout.iter().flat_map(|&loadout| &content.loadouts[loadout].gear).chain(&species.gear);
    lines.for_each(|line| gather_gear(content, species, line, &mut gear, &mut Vec::new()));
    infobox.list("May carry", gear.into_iter().map(|kind| &content.items[kind].name));
    infobox
}

/// Loadouts may refer to one another in a ring.
fn gather_gear(content: &Content, owner: &Species, line: &Gear, found: &mut Vec<ItemKind>, seen: &mut Vec<LoadoutId>) {
    let most_armor = owner.born.target_armor_class.map_or(0, |target| owner.armor_class.saturating_sub(target));
    if line.when.short_of_armor.or(line.when.short_of_base_armor).is_some_and(|points| points > most_armor) {
        return line.otherwise.iter().for_each(|instead| gather_gear(content, owner, instead, found, seen));
    }
    found.extend(line.item.filter(|kind| !found.contains(kind)));
    let loadout = line.loadout.filter(|loadout| !seen.contains(loadout));
    seen.extend(loadout);
    let nested = loadout.iter().flat_map(|&loadout| &content.loadouts[loadout].gear);
    for inner in nested.chain(&line.all).chain(&line.one_of).chain(line.otherwise.as_deref()) {
        gather_gear(content, owner, inner, found, seen);
    }
}

fn of_item(content: &Content, item: &ItemDef) -> Infobox {
    let mut infobox = Infobox::titled(&item.name);
    infobox.row("Symbol", format!("{} ({})", item.class.symbol(), words(item.class)));
    infobox.row(
        "Appearance",
        if item.shuffle.is_some() { "random" } else { item.appearance.as_ref().unwrap_or(&item.name) },
    );
    infobox.list("Calibre", item.calibre.as_deref());
    if let Some(firearm) = &item.firearm {
        infobox.row("Range", firearm.range.to_string());
        infobox.row("Rate of fire", firearm.rate.to_string());
        infobox.named("Fire modes", firearm.modes.iter().copied());
    }
    if let Some(explosive) = &item.explosive {
        infobox.row("Blast", format!("{} {}", explosive.damage, words(explosive.blast)));
        infobox.row("Fuse", explosive.fuse.to_string());
    }
    if let Some(weapon) = &item.weapon {
        infobox.row("Damage vs. small", damage(weapon.small, weapon.small_extra));
        infobox.row("Damage vs. large", damage(weapon.large, weapon.large_extra));
        infobox.named("Damage type", weapon.strike);
        infobox.row("To-hit bonus", format!("{:+}", weapon.to_hit));
        infobox.list("Weapon skill", weapon.skill.map(Skill::name));
        infobox.row("Used as", words(weapon.used_as));
        infobox.list("Damage bonus", weapon.bonus_every.map(|points| format!("1/{points} of its enchantment")));
        infobox.named("Expert traits", weapon.expert);
    }
    if let Some(armor) = &item.armor {
        infobox.row("Worn as", words(armor.slot));
        infobox.row("AC bonus", armor.protection);
        infobox.unless_zero("Damage reduction", armor.reduction);
        infobox.named("Covers", armor.covered().iter().filter(|_| armor.reduction > 0));
        infobox.unless_zero("Cancellation", armor.cancellation);
    }
    infobox.named("Confers", item.confers.into_iter().chain(item.also_confers));
    infobox.named("Aim", item.aim);
    infobox.named("Use", item.tool);
    infobox.list("Spell level", item.spell.as_ref().map(|spell| spell.level));
    infobox.unless_zero("Ink to write", item.ink);
    infobox.list("Nutrition", Some(item.nutrition).filter(|_| item.class == ItemClass::Food));
    infobox.row("Magical", if item.is(ItemTrait::Magic) { "yes" } else { "no" });
    infobox.row("Base price", format!("{} zm", item.cost));
    infobox.row("Weight", item.weight);
    infobox.row("Material", words(item.material));
    infobox.named("Size", item.size);
    let in_all: u32 = content.tables.items_of(item.class).map(|kind| u32::from(content.items[kind].probability)).sum();
    let share = 100.0 * f64::from(item.probability) / f64::from(in_all.max(1));
    infobox.row("Share of its class", format!("{share:.1}%"));
    infobox.named("Traits", item.traits);
    infobox
}

/// A second die like the first is written with it.
fn damage(sides: u8, extra: Dice) -> String {
    match extra {
        Dice { sides: 0, bonus: 0, .. } => format!("1d{sides}"),
        _ if extra.sides == sides.into() => Dice { count: extra.count.saturating_add(1), ..extra }.to_string(),
        _ => format!("1d{sides}+{extra}"),
    }
}

fn of_artifact(content: &Content, artifact: &Artifact) -> Infobox {
    let mut infobox = Infobox::titled(&artifact.name);
    infobox.row("Base item", &content.items[artifact.base].name);
    infobox.list("Other forms", artifact.forms.iter().map(|&kind| &content.items[kind].name));
    infobox.named("Reshaped in", artifact.reshaped_in);
    infobox.named("Material", artifact.material);
    infobox.list("Weight", artifact.weight);
    infobox.named("Powers only for", artifact.gender);
    infobox.row("Alignment", artifact.alignment.unwrap_or(Alignment::Unaligned).name());
    infobox.list("Role", artifact.role.map(|role| &content.roles[role].name));
    infobox.list("Race", artifact.race.map(|race| &content.races[race].name));
    if let Some(attack) = &artifact.attack {
        infobox.row("To-hit bonus", attack.to_hit);
        infobox.row("Damage bonus", attack.damage.map_or("double".to_owned(), |dice| dice.to_string()));
        infobox.list("Further damage", attack.adds.iter().map(|extra| extra.damage));
        infobox.named("Effect", attack.effect);
    }
    infobox.named("Against", artifact.foes);
    infobox.named("In use", artifact.in_use);
    infobox.named("Carried", artifact.carried);
    infobox.named("Invoked", artifact.invoked.filter(|power| !matches!(power, Invocation::Ammunition(_))));
    if let Some(Invocation::Ammunition(kind)) = artifact.invoked {
        infobox.row("Invoked", format!("makes {}", plural(&content.items[kind].name)));
    }
    infobox.row("Base price", format!("{} zm", artifact.cost));
    infobox.named("Traits", artifact.traits);
    infobox
}
