//! Acting from the inventory, and infoboxes.

use super::*;

#[test]
fn the_chosen_item_is_used_with_no_further_question() {
    let mut game = Scenario::room(1).on_floor("cram ration").carrying("uncursed apple").assisted();
    game.type_keys(&format!("i{}", game.letter("apple"))).must_say("e - eat");
    assert!(!game.said("wear") && !game.said("zap"));
    game.type_keys("e");
    assert!(!game.carries("apple") && game.world().pile(game.pos()).count() == 1);
    game.type_keys(&format!("i{}T", game.letter("small shield")));
    assert!(!game.carries("being worn"));
    game.type_keys(&format!("i{}tl", game.letter("dagger")));
    assert!(!game.carries("dagger"));
    game.type_keys("d").must_say("What do you want to drop?");
}

#[test]
fn it_goes_as_the_ordinary_command_does() {
    let start = || Scenario::room(4).carrying("wand of fire").assisted();
    let (mut by_menu, mut by_command) = (start(), start());
    let letter = by_menu.letter("wand");
    by_menu.type_keys(&format!("i{letter}zl"));
    by_command.type_keys(&format!("z{letter}l"));
    assert_eq!(by_menu.world_mut().rng.below(1 << 30), by_command.world_mut().rng.below(1 << 30));
    assert_eq!(by_menu.screen(), by_command.screen());
}

#[test]
fn an_unidentified_item_s_infobox_is_the_same_whatever_it_is() {
    let infobox = |wish| {
        let mut game = Scenario::room(1).assisted();
        let item = game.wish(wish);
        game.type_keys(&format!("i{}", game.world()[item].letter.unwrap())).type_keys("/").must_say("May be");
        game.messages().lines().filter(|line| line.contains("May be") || line.contains("price")).collect::<String>()
    };
    assert_eq!(infobox("magic lamp"), infobox("oil lamp"));
    assert!(!infobox("magic lamp").contains("price"));
}

#[test]
fn looking_offers_the_figures() {
    let mut game = Scenario::room(1).with_monster("hostile jackal", 3, 0).with_item("long sword", -2, 0).assisted();
    game.type_keys(";m.").must_say("Jackal.  More info?").type_keys("y").must_say("bite 1d2");
    game.type_keys(";o:").must_say("Damage vs. large");
    game.type_keys(";m,").must_say("(jackal)");
    assert!(game.is_between_commands());
}
