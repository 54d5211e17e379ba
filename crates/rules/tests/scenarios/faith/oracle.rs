//! Consultations.

use super::*;

fn before_oracle(purse: u32) -> Scenario {
    let mut game = typed(Scenario::room(1).carrying(&format!("{purse} gold pieces")), "\x07Oracle\ny");
    let (east, oracle) = (game.pos().offset(1, 0), game.world().monsters().next().unwrap());
    game.world_mut().move_creature(oracle, east);
    game
}

#[test]
fn a_minor_consultation_is_a_true_rumour_and_teaches_once() {
    let mut game = before_oracle(120);
    for purse in [70, 20] {
        game.type_keys("#chat\nly");
        assert!(
            game.world().content.prose.true_rumors.lines.iter().any(|rumor| game.said(rumor)),
            "{}",
            game.messages()
        );
        assert_eq!((game.world().gold(HERO), game.world().hero.experience), (purse, 5));
    }
    assert!(game.type_keys("#chat\nly").said("You don't even have enough money for that!"));
}

#[test]
fn no_secret_is_sold_twice() {
    let mut game = before_oracle(50_000);
    let mut pages = Vec::new();
    for _ in &game.world().content.prose.consultations.lines {
        assert!(game.type_keys("#chat\nlny").said("meditates for a moment"), "{}", game.messages());
        pages.push(game.messages().split("intones:").nth(1).unwrap().lines().nth(2).unwrap().to_owned());
    }
    assert!(pages.iter().all(|page| pages.iter().filter(|&other| other == page).count() == 1));
    assert_eq!(game.world().hero_level(), 2, "only the first teaches anything");
    assert!(!game.type_keys("#chat\nln").said("major one"));
}

#[test]
fn a_short_purse_is_taken_with_scorn() {
    let game = typed(before_oracle(300), "#chat\nlny");
    assert!(game.said("scornfully takes all your money"));
    assert_eq!((game.world().gold(HERO), game.world().hero.experience), (0, 0));
}
