use luckstone_content::{Content, ItemClass, ItemKind, SpeciesId};
use luckstone_world::{Glyph, HERO, Holder};

use super::{hardy, newest, repeat_until};
use crate::scenario::Scenario;

fn swallowed(game: Scenario) -> Scenario {
    let mut game = hardy(game).with_monster("hostile trapper", 1, 0);
    let trapper = newest(&game);
    (game.world_mut()[trapper].hp, game.world_mut()[trapper].max_hp) = (500, 500);
    repeat_until(&mut game, "s", "engulfs you!");
    assert_eq!(game.world().engulfer(), Some(trapper));
    game.world_mut().hero.engulfed.as_mut().unwrap().attacks_left = 20;
    game
}

#[test]
fn from_inside_only_the_stomach_shows() {
    let game = swallowed(Scenario::room(1));
    let screen = game.screen();
    let map: Vec<_> = screen.lines().skip(2).take(19).map(str::trim).filter(|row| !row.is_empty()).collect();
    assert_eq!(map, ["/-\\", "|@|", "\\-/"]);
    assert_eq!(game.world().shown(game.pos().offset(1, 0)), Glyph::Innards(SpeciesId::TRAPPER, 4));
}

#[test]
fn any_step_hits_the_engulfer_and_its_death_leaves_what_was_dropped_underfoot() {
    let mut game = swallowed(Scenario::room(2));
    let (here, trapper) = (game.pos(), newest(&game));
    assert!(game.type_keys(&format!("d{}", game.letter("dagger"))).said("into the trapper's stomach."));
    assert!(game.type_keys("h").said("You hit the trapper"));
    game.world_mut()[trapper].hp = 1;
    assert!(game.type_keys("k").said("You kill the trapper!"));
    assert!(game.pos() == here && game.world().find_held(Holder::Floor(here), ItemKind::DAGGER).is_some());
    assert!(game.screen().contains("........"));
}

#[test]
fn what_is_thrown_cannot_miss_and_can_be_picked_up_again() {
    let mut game = swallowed(Scenario::room(3));
    assert!(game.type_keys(&format!("t{}h", game.letter("dagger"))).said("hits the trapper"));
    assert!(game.type_keys(":").said("Contents of the trapper's stomach:"));
    game.back_out();
    game.type_keys(",a\n");
    assert!(game.carries("dagger"), "{}", game.messages());
}

#[test]
fn wands_work_on_the_engulfer() {
    for (wand, text, frees) in [
        ("digging", "You pierce the trapper's stomach wall!", true),
        ("opening", "You get regurgitated!", true),
        ("fire", "The bolt of fire rips into the trapper!", false),
    ] {
        let mut game = swallowed(Scenario::room(4).carrying(&format!("uncursed wand of {wand} (0:5)")));
        assert!(game.type_keys(&format!("z{}h", game.letter("wand"))).said(text), "{}", game.messages());
        assert!(frees == (game.world().engulfer().is_none() || game.said("engulfs you")), "{}", game.messages());
    }
}

#[test]
fn teleporting_gets_the_hero_out() {
    let mut game = swallowed(Scenario::room(5));
    game.type_keys("\x14hhhhh.");
    assert_eq!((game.world().engulfer(), game.world().hero.held_by), (None, None));
}

#[test]
fn digestion_kills_whatever_the_hit_points() {
    let mut game = swallowed(Scenario::room(6));
    repeat_until(&mut game, "s", "The trapper totally digests you!");
    assert!(game.said("Die?") && game.world()[HERO].hp == 0);
}

#[test]
fn a_purple_worm_digests_a_monster_whole() {
    let digests = |seed| {
        let game = Scenario::map(seed, "@..").with_monster("tame purple worm", 1, 0);
        let mut game = hardy(game).with_monster("sleeping hostile rothe", 2, 0);
        let rothe = newest(&game);
        (game.world_mut()[rothe].hp, game.world_mut()[rothe].max_hp) = (900, 900);
        repeat_until(&mut game, "s", "The purple worm swallows the rothe.");
        !game.world().is_present(rothe) && game.world().all_items().all(|it| game.world()[it].kind != ItemKind::CORPSE)
    };
    assert!((0..3).all(digests));
}

#[test]
fn every_wand_scroll_tool_and_potion_can_be_used_from_inside() {
    let mut used = 0;
    for (seed, (_, def)) in (0..).zip(Content::classic().items.iter()) {
        let (verb, prefix) = match def.class {
            ItemClass::Wand => ('z', "wand of "),
            ItemClass::Scroll => ('r', "scroll of "),
            ItemClass::Potion => ('q', "potion of "),
            ItemClass::Tool => ('a', ""),
            _ => continue,
        };
        let mut game = swallowed(Scenario::room(seed));
        game.type_keys(&format!("\x17{prefix}{}\n", def.name.trim_start_matches(prefix))).back_out();
        let Some(letter) = game.world().hero.last_letter else { continue };
        // The scenario checks the invariants after each key.
        for keys in [format!("{verb}{letter}h"), format!("t{letter}h"), "s".to_owned()] {
            game.type_keys(&keys).back_out();
        }
        used += 1;
    }
    assert!(used > 100);
}

#[test]
fn an_engulfer_that_reels_or_is_teleported_takes_the_hero_along() {
    let mut game = swallowed(Scenario::room(1).carrying("wand of teleportation (0:5)"));
    let (start, trapper) = (game.pos(), newest(&game));
    game.act("z{wand}l");
    assert!(game.pos() != start && game.world().engulfer() == Some(trapper), "{}", game.messages());
    let start = game.pos();
    game.world_mut()[trapper].properties.intrinsic |= luckstone_content::Property::Confused;
    game.world_mut().recount_properties(trapper);
    assert!((0..15).any(|_| game.type_keys("s").pos() != start) && game.world().engulfer() == Some(trapper));
}
