//! Piles: the order of their lists, what stacks in them, and picking things up from them.

use luckstone_content::{ItemKind, Property, Slot};
use luckstone_world::*;

use crate::scenario::Scenario;

fn with_full_pack(mut game: Scenario) -> Scenario {
    let world = game.world_mut();
    for letter in ('a'..='z').chain('A'..='Z') {
        if world.lettered(letter).is_none() {
            let mut ring = Item::new(ItemKind::RING_OF_ADORNMENT);
            ring.letter = Some(letter);
            let ring = world.add_item(ring);
            world.link(ring, Holder::Pack(HERO));
        }
    }
    game
}

#[test]
fn a_thrown_dagger_that_is_fetched_fills_an_empty_quiver_and_a_sword_does_not() {
    let mut game = Scenario::room(1).carrying("uncursed scimitar");
    game.act("t{scimitar}>,");
    assert_eq!(game.world().equipped(HERO, Slot::Quiver), None);
    game.act("t{dagger}>,").expect("dagger (at the ready).");
    assert_eq!(game.world().equipped(HERO, Slot::Quiver), game.carried("dagger"));
}

#[test]
fn what_joins_the_wielded_stack_is_not_said_to_be_in_hand() {
    let mut game = Scenario::room(1).wielding("3 uncursed +0 darts");
    assert!(!game.act("d1{darts},").expect("a dart.").said("in hand"));
    assert!(game.carries("3 darts (wielded)"));
}

#[test]
fn a_pile_is_offered_by_groups_within_each_class() {
    let wishes = ["axe", "spear", "dart", "sling", "ya", "newt corpse", "tin", "pear"];
    let mut game = wishes.into_iter().fold(Scenario::room(1), Scenario::on_floor);
    let menu = game.type_keys(",").screen();
    let places = ["ya", "sling", "dart", "spear", "axe", " pear", " tin", "newt"]
        .map(|name| menu.find(if name == "ya" { "bamboo" } else { name }).or(menu.find(" ya")));
    assert!(places[0].is_some() && places.is_sorted_by(|one, next| one < next), "{menu}");
}

#[test]
fn a_count_picks_from_the_stacks_that_have_so_many() {
    let mut game = Scenario::room(1).on_floor("5 darts").on_floor("axe").on_floor("3 pears");
    assert!(game.type_keys("4,").carries("4 darts"));
    game = game.on_floor("6 rocks");
    game.type_keys("2,").expect("Pick 2 of what?");
    assert!(!game.screen().contains("axe") && game.type_keys("a").carries("2 pears"));
}

#[test]
fn a_full_pack_takes_one_loadstone_and_gold() {
    let game = Scenario::room(1).on_floor("uncursed loadstone").with_item("blessed loadstone", 1, 0);
    let mut game = with_full_pack(game.with_item("axe", 2, 0).with_item("7 gold pieces", 2, 0));
    game.world_mut().hero.attributes.base[luckstone_content::Attribute::Strength] = 118;
    assert!(game.type_keys(",").carries("gray stone"));
    game.type_keys("l,").expect("too much stuff to pick up another gray stone.");
    game.type_keys("l,)\n").expect("any more items (except gold).");
}

#[test]
fn a_form_that_cannot_carry_picks_nothing_up_in_passing() {
    let mut game = super::morphed(Scenario::room(1).with_item("dart", 1, 0), "floating eye");
    game.type_keys("@l");
    assert!(game.world().pile(game.pos()).next().is_some() && !game.carries("dart"));
}

#[test]
fn globs_of_unlike_blessing_do_not_merge() {
    let mut game = Scenario::room(1).carrying("cursed glob of gray ooze").carrying("blessed glob of gray ooze");
    game.type_keys("\x17blessed glob of gray ooze\n");
    assert_eq!(game.world().pack(HERO).filter(|&item| game.world()[item].extra_weight > 0).count(), 2);
}

#[test]
fn groping_in_a_pile_stops_at_a_cockatrice() {
    let mut game = Scenario::room(1).on_floor("axe").on_floor("cockatrice corpse").wearing("uncursed blindfold");
    assert!(game.world().has(HERO, Property::Blindfolded));
    assert!(!game.type_keys(":").expect("cockatrice corpse...").expect("You turn to stone").said("axe"));
}

#[test]
fn a_box_that_is_declined_leads_to_the_neighbours() {
    let game = Scenario::room(1).on_floor("locked chest").with_item("sack", 1, 0);
    let mut game = game.with_monster("peaceful lichen", 1, 0);
    game.type_keys("#loot\nn").expect("Loot in what direction?");
    game.type_keys("l").expect("with the lichen in the way.");
    game.type_keys("#loot\nn.y").expect("Hmmm, it turns out to be locked.");
}

#[test]
fn a_bite_ends_the_looting_of_several_containers() {
    let mut game = Scenario::room(1).on_floor("empty sack").on_floor("bag of tricks").on_floor("locked chest");
    game.type_keys("#loot\nabc\n").expect("Hmmm, the chest turns out to be locked.").expect("bites you!");
    assert!(game.is_between_commands() && !game.said("Do what with"));
}

#[test]
fn a_blind_looter_touches_the_cockatrice_beside_the_box() {
    let game = Scenario::room(1).on_floor("chest").on_floor("cockatrice corpse");
    game.wearing("uncursed blindfold").type_keys("#loot\n").expect("You turn to stone");
}

#[test]
fn no_helmet_softens_the_boulder_of_a_cursed_scroll() {
    for (sanctity, is_saved) in [("uncursed", true), ("cursed", false)] {
        let mut game = Scenario::room(1).wearing("uncursed dwarvish iron helm");
        game.wish(&format!("{sanctity} scroll of earth"));
        assert_eq!(game.act("r{scroll}").said("wearing a hard helmet"), is_saved);
    }
}

#[test]
fn bare_hands_mime_what_takes_an_item() {
    let mut game = Scenario::room(1).carrying("potion of water").carrying("wand of light");
    game.type_keys("d-").expect("You mime dropping something.");
    game.type_keys("q-").expect("You mime drinking something.");
    game.type_keys("a-").expect("You mime using something.");
}

#[test]
fn a_wish_may_be_for_a_polearm_for_armor_that_is_mail_or_for_a_heavier_ball() {
    let mut game = Scenario::room(1);
    let wishes = ["polearm", "plate armor", "very heavy iron ball"].map(|wish| game.wish(wish));
    assert_eq!(game.world().def(wishes[0]).skill(), Some(luckstone_content::Skill::Polearms));
    assert_eq!((game.world()[wishes[1]].kind, game.world().weight(wishes[2])), (ItemKind::PLATE_MAIL, 640));
}
