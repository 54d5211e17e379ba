//! Every command that asks for an item, on every kind of item. The harness checks the invariants after each.

use luckstone_content::{Content, ItemClass, ItemKind, SpeciesId};
use luckstone_rules::commands;
use luckstone_world::*;

use crate::scenario::Scenario;

const LETTER: char = 'Z';
/// Something for each question that may follow: a direction, a finger, a menu entry, consent and a line of text.
const FOLLOW_UPS: [(&str, &str); 5] =
    [("direction", "l"), ("Right or Left", "r"), ("Die?", "n"), ("[yn", "y"), ("or ?*]", "a")];
const MOST_QUESTIONS: usize = 8;

/// The keys of the commands that come to ask for an item, when the pack has one of every class.
fn item_verbs() -> Vec<String> {
    let stock = ["potion of water", "scroll of light", "wand of light", "ring of warning", "leather cloak", "oil lamp"];
    let typed = commands().filter(|command| !command.wizard_only).map(|command| format!("#{}\n", command.name));
    let asks = |keys: &String| stock.into_iter().fold(Scenario::room(1), Scenario::carrying).type_keys(keys).said("*]");
    typed.filter(asks).chain(["Ci", "Co", "T"].map(str::to_owned)).collect()
}

fn hand_over(game: &mut Scenario, kind: ItemKind, sanctity: Sanctity) {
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

fn use_it(game: &mut Scenario, verb: &str) {
    if game.type_keys(verb).tty().message().contains("*]") {
        game.type_keys(&LETTER.to_string());
    }
    for _ in 0..MOST_QUESTIONS {
        let (question, waiting) = (game.tty().message().to_owned(), game.tty().waiting());
        let answer = FOLLOW_UPS.into_iter().find(|(asked, _)| question.contains(asked));
        match answer {
            Some((_, answer)) if waiting.for_key => game.type_keys(answer),
            _ if waiting.for_line => game.type_keys("x\n"),
            _ if waiting.for_key || waiting.for_reader => game.type_keys("\x1b"),
            _ => break,
        };
    }
    game.type_keys("\x1b");
}

fn try_every_verb(sanctity: Sanctity) {
    let verbs = item_verbs();
    assert!(["#eat\n", "#apply\n", "#throw\n"].iter().all(|verb| verbs.contains(&verb.to_string())), "{verbs:?}");
    let mut game = Scenario::room(1).with_monster("sleeping hostile newt", 3, 0);
    let fresh = game.world().clone();
    for (kind, def) in Content::classic().items.iter().filter(|(_, def)| def.class != ItemClass::Illegal) {
        for verb in &verbs {
            let rng = std::mem::replace(game.world_mut(), fresh.clone()).rng;
            game.world_mut().rng = rng;
            hand_over(&mut game, kind, sanctity);
            use_it(&mut game, verb);
            assert!(!game.world().is_over(), "{verb:?} on {} ended the game", def.name);
        }
    }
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
fn every_species_can_be_eaten() {
    let mut game = Scenario::room(1);
    let fresh = game.world().clone();
    for (id, species) in Content::classic().species.iter() {
        *game.world_mut() = fresh.clone();
        let mut corpse = Item::new(ItemKind::CORPSE);
        (corpse.species, corpse.made) = (Some(id), fresh.turn);
        let corpse = game.world_mut().add_item(corpse);
        game.world_mut().link(corpse, Holder::Floor(fresh.hero_pos()));
        use_it(&mut game, "e");
        assert_eq!(game.world().hero.record.breaches[Conduct::Foodless], 1, "{}", species.name);
    }
}
