use luckstone_content::ItemKind;

use crate::scenario::Scenario;

/// Returns the ink that is left.
fn write(game: &mut Scenario, marker: &str, paper: &str, title: &str) -> i8 {
    let (marker, paper) = (game.wish(marker), game.wish(paper));
    let [pen, page] = [marker, paper].map(|item| game.world()[item].letter.unwrap());
    game.type_keys(&format!("a{pen}{page}{title}\n"));
    game.world()[marker].enchantment
}

#[test]
fn a_known_scroll_takes_half_to_all_of_its_cost_and_both_blessings() {
    for seed in 0..8 {
        let mut game = Scenario::room(seed);
        game.world_mut().learn_kind(ItemKind::SCROLL_OF_GENOCIDE);
        let left = write(&mut game, "blessed magic marker (0:50)", "uncursed scroll of blank paper", "genocide");
        assert!((21..=35).contains(&left));
        assert!(game.world()[game.carried("scroll of genocide").unwrap()].is_blessed());
    }
}

#[test]
fn a_dry_marker_keeps_its_ink_and_the_paper() {
    let mut game = Scenario::room(1);
    assert_eq!(write(&mut game, "magic marker (0:14)", "scroll of blank paper", "scroll of genocide"), 14);
    assert!(game.said("Your marker is too dry to write that!") && game.carries("unlabeled scroll"));
}

#[test]
fn a_failed_guess_ruins_a_scroll_but_not_a_book() {
    for (paper, is_kept) in [("scroll of blank paper", false), ("spellbook of blank paper", true)] {
        let mut game = Scenario::room(2);
        game.world_mut().hero.luck = -10;
        assert!(write(&mut game, "magic marker (0:50)", paper, "identify") < 50);
        assert!(game.said("You don't know how to write that."));
        assert_eq!(game.carries("plain spellbook") || game.carries("unlabeled scroll"), is_kept);
    }
}

#[test]
fn water_makes_paper_to_write_on() {
    let mut game = Scenario::room(3).carrying("scroll of light").carrying("uncursed potion of water");
    game.type_keys(&format!("#dip\n{}{}", game.letter("scroll"), game.letter("potion")));
    assert!(game.carries("unlabeled scroll"));
}
