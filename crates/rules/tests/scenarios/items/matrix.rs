//! Every command that asks for an item, on every kind of item. The harness checks the invariants after each.

use luckstone_content::{ItemClass, ItemDef, ItemKind, ItemTrait, Skill, SpeciesId, WeaponUse};
use luckstone_rules::commands;
use luckstone_world::*;

use crate::editions::EDITIONS;
use crate::sampling::novelties;
use crate::scenario::Scenario;

const LETTER: char = 'Z';
/// Something for each question that may follow: a direction, a finger, a menu entry, consent and a line of text.
const FOLLOW_UPS: [(&str, &str); 6] =
    [("direction", "l"), ("Right or Left", "r"), ("Die?", "n"), ("[yn", "y"), ("into? [", "e"), ("or ?*]", "a")];
const MOST_QUESTIONS: usize = 8;
const NEEDED_VERBS: [&str; 10] = ["apply", "eat", "read", "zap", "quaff", "throw", "engrave", "dip", "rub", "invoke"];
const REFUSALS: [&str; 4] = ["don't know how to use", "silly thing", "You cannot eat", "can't wear that!"];
const PLACEHOLDERS: [&str; 4] = ["implemented", "not yet built", "TODO", "Unavailable"];

/// The keys of the commands that come to ask for an item, when the pack has one of every class.
fn item_verbs() -> Vec<String> {
    let stock = [
        "potion of water",
        "scroll of light",
        "wand of light",
        "ring of warning",
        "leather cloak",
        "oil lamp",
        "crystal ball",
    ];
    let typed = commands().filter(|command| !command.wizard_only).map(|command| format!("#{}\n", command.name));
    let asks = |keys: &String| stock.into_iter().fold(Scenario::room(1), Scenario::carrying).type_keys(keys).said("*]");
    typed.filter(asks).chain(["Ci", "Co", "T"].map(str::to_owned)).collect()
}

pub(crate) fn hand_over(game: &mut Scenario, kind: ItemKind, sanctity: Sanctity) {
    let world = game.world_mut();
    let def = &world.content.items[kind];
    let mut item = Item::new(kind);
    (item.sanctity, item.enchantment, item.fuel, item.extra_weight) = (sanctity, 2, 30, def.weight.min(20));
    let is_of_a_species = [ItemKind::CORPSE, ItemKind::TIN, ItemKind::EGG, ItemKind::STATUE, ItemKind::FIGURINE];
    item.species = def.made.from.or(is_of_a_species.contains(&kind).then_some(SpeciesId::KILLER_BEE));
    item.letter = Some(LETTER);
    let item = world.add_item(item);
    world.link(item, Holder::Pack(HERO));
}

/// Returns all that was said.
pub(crate) fn use_it(game: &mut Scenario, verb: &str) -> String {
    let mut heard = game.type_keys(verb).messages();
    if game.tty().message().contains("*]") {
        heard += &game.type_keys(&LETTER.to_string()).messages();
    }
    for _ in 0..MOST_QUESTIONS {
        let (question, waiting) = (game.tty().message().to_owned(), game.tty().waiting());
        let answer = match FOLLOW_UPS.into_iter().find(|(asked, _)| question.contains(asked)) {
            _ if game.is_between_commands() => break,
            Some((_, answer)) if waiting.for_key => answer,
            _ if waiting.for_line => "x\n",
            _ => "\x1b",
        };
        heard += &game.type_keys(answer).messages();
    }
    while !game.is_between_commands() && !game.world().is_over() {
        game.type_keys(if game.tty().message().contains("Die?") { "n" } else { "\x1b" });
    }
    heard
}

/// Whether the item is made for the verb, and so must not be turned away.
fn is_made_for(verb: &str, def: &ItemDef) -> bool {
    use ItemClass::*;
    let is_gray_stone = def.class == Gem && def.appearance.as_deref() == Some("gray");
    match verb.trim_matches(['#', '\n']) {
        "apply" => {
            matches!(def.class, Tool | Wand)
                || is_gray_stone
                || def.weapon_use() == Some(WeaponUse::Polearm)
                || matches!(def.skill(), Some(Skill::PickAxe | Skill::Axe))
                || ["bullwhip", "cream pie", "eucalyptus leaf", "potion of oil"].contains(&def.name.as_str())
        }
        "eat" => def.class == Food,
        "quaff" => def.class == Potion,
        "read" => matches!(def.class, Scroll | Spellbook),
        "zap" => def.class == Wand,
        "rub" => def.is(ItemTrait::Lamp) || is_gray_stone,
        "wear" | "puton" => matches!(def.class, Armor | Ring | Amulet),
        "engrave" => matches!(def.class, Weapon | Wand | Gem | Ring),
        // Under its weight, a hero can throw nothing.
        "throw" => def.name != "boulder",
        "drop" | "wield" => true,
        "dip" => def.class != Coin,
        _ => false,
    }
}

fn try_every_verb(sanctity: Sanctity) {
    try_every_verb_in("classic", &item_verbs(), sanctity);
}

/// With packs, only on what they add or change.
fn try_every_verb_in(packs: &str, verbs: &[String], sanctity: Sanctity) {
    assert!(NEEDED_VERBS.iter().all(|verb| verbs.contains(&format!("#{verb}\n"))), "{verbs:?}");
    let mut game =
        Scenario::room_in(packs, 1).carrying("uncursed potion of water").with_monster("sleeping hostile newt", 3, 0);
    let mut faults = Vec::new();
    let fresh = game.world().clone();
    let items = novelties(fresh.content, |content| &content.items);
    for (kind, def) in items.filter(|(_, def)| def.class != ItemClass::Illegal && !def.is(ItemTrait::Spare)) {
        for verb in verbs {
            let rng = std::mem::replace(game.world_mut(), fresh.clone()).rng;
            game.world_mut().rng = rng;
            hand_over(&mut game, kind, sanctity);
            let heard = use_it(&mut game, verb);
            assert!(!game.world().is_over(), "{verb:?} on {} ended the game", def.name);
            let has_any = |phrases: &[&str]| phrases.iter().any(|phrase| heard.contains(phrase));
            if has_any(&PLACEHOLDERS) || is_made_for(verb, def) && (has_any(&REFUSALS) || !heard.contains("*]")) {
                faults.push(format!("{verb:?} on {}: {heard}", def.name));
            }
        }
    }
    assert!(faults.is_empty(), "with {packs}: {faults:#?}");
}

#[test]
fn every_verb_on_every_blessed_item() {
    try_every_verb(Sanctity::Blessed);
}

#[test]
fn every_verb_on_every_uncursed_item() {
    try_every_verb(Sanctity::Uncursed);
}

#[test]
fn every_verb_on_every_cursed_item() {
    try_every_verb(Sanctity::Cursed);
}

#[test]
fn every_verb_on_every_item_of_each_pack_and_of_all_that_combine() {
    let (verbs, sanctities) = (item_verbs(), [Sanctity::Uncursed, Sanctity::Cursed, Sanctity::Blessed]);
    for (packs, sanctity) in EDITIONS.into_iter().zip(sanctities.into_iter().cycle()) {
        try_every_verb_in(packs, &verbs, sanctity);
    }
}

#[test]
fn every_species_can_be_eaten() {
    EDITIONS.into_iter().chain(["classic"]).for_each(eat_every_species);
}

fn eat_every_species(packs: &str) {
    let mut game = Scenario::room_in(packs, 1);
    let fresh = game.world().clone();
    for (id, species) in novelties(fresh.content, |content| &content.species) {
        *game.world_mut() = fresh.clone();
        let mut corpse = Item::new(ItemKind::CORPSE);
        (corpse.species, corpse.made) = (Some(id), fresh.turn);
        let corpse = game.world_mut().add_item(corpse);
        game.world_mut().link(corpse, Holder::Floor(fresh.hero_pos()));
        use_it(&mut game, "e");
        assert_eq!(game.world().hero.record.breaches[Conduct::Foodless], 1, "{}", species.name);
    }
}
