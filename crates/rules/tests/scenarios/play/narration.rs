//! What is said of everyday events, and in what order, where bots read it.

use luckstone_content::{Property, Slot};
use luckstone_world::*;

use crate::scenario::Scenario;

fn sturdy(mut game: Scenario) -> Scenario {
    let world = game.world_mut();
    for actor in world.monsters().chain([HERO]).collect::<Vec<_>>() {
        (world[actor].hp, world[actor].max_hp) = (500, 500);
    }
    game
}

/// All that is said while the keys are typed that many times.
fn transcript(game: &mut Scenario, keys: &str, times: usize) -> String {
    game.type_keys(&keys.repeat(times)).messages()
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    let rest = parts.iter().try_fold(text, |rest, part| rest.split_once(part).map(|(_, after)| after));
    assert!(rest.is_some(), "{parts:?} are not in:\n{text}");
}

/// A dog and its foe, with no room to leave each other.
fn dog_against(seed: u64, foe: &str) -> Scenario {
    let cell = Scenario::map(seed, "-----\n|@..|\n-----");
    sturdy(cell.with_monster("tame large dog", 1, 0).with_monster(&format!("hostile {foe}"), 2, 0))
}

#[test]
fn a_fight_that_is_half_out_of_sight_is_only_heard() {
    let corridor = Scenario::map(1, "@##").with_monster("tame large dog", 1, 0).with_monster("hostile lichen", 2, 0);
    let mut game = sturdy(corridor);
    let said = transcript(&mut game, "s", 20);
    assert!(said.contains("You hear some noises.") && !said.contains(" it."), "{said}");
    assert_ne!(game.world().level.remembered(game.pos().offset(2, 0)), Glyph::Unseen);
}

#[test]
fn what_befalls_a_pet_in_a_fight_is_told() {
    for (foe, message) in [
        ("yellow mold", "The large dog staggers..."),
        ("grid bug", "The large dog gets zapped!"),
        ("acid blob", "The large dog is splashed by the acid blob's acid!"),
        ("brown mold", "The brown mold multiplies from the large dog's heat!"),
    ] {
        let is_told = |seed| {
            let mut game = dog_against(seed, foe);
            let beside = game.pos().offset(3, 0);
            game.world_mut().put_terrain(beside, Terrain::Floor);
            transcript(&mut game, "s", 30).contains(message)
        };
        assert!((0..5).any(is_told), "{message}");
    }
}

#[test]
fn a_monster_draws_its_weapon_to_answer_a_pet() {
    let mut game = dog_against(2, "hill orc");
    let (sword, orc) = (game.wish("uncursed scimitar"), game.world().monster_at(game.pos().offset(2, 0)).unwrap());
    game.world_mut().link(sword, Holder::Pack(orc));
    assert_in_order(&transcript(&mut game, "s", 30), &["The hill orc wields", "scimitar at the large dog."]);
}

#[test]
fn a_pet_flushes_out_what_hides() {
    let mut game = dog_against(3, "garter snake").with_item("cursed dagger", 2, 0);
    let snake = game.world().monster_at(game.pos().offset(2, 0)).unwrap();
    game.world_mut()[snake].status |= Status::Hidden | Status::Asleep;
    game.world_mut().touch_creature(snake);
    game.type_keys("...").expect("Suddenly, you notice a garter snake.");
}

#[test]
fn a_pet_walks_over_a_known_trap_that_cannot_hurt_it() {
    let mut game = Scenario::map(4, "-----\n|@..|\n-----").with_monster("tame kitten", 1, 0);
    let trap = Trap { seen: true, ..Trap::new(TrapKind::Rust, game.pos().offset(2, 0)) };
    game.world_mut().put_trap(trap);
    let said = transcript(&mut game, ".", 300);
    assert!(said.matches("A gush of water hits the kitten").count() > 12 && said.contains(" foreleg!"), "{said}");
}

#[test]
fn a_pet_that_starves_out_of_sight_is_mourned() {
    let apart = Scenario::map(5, "-----\n|@|.|\n-----").wearing("ring of slow digestion");
    let mut game = apart.with_monster("tame kitten", 2, 0);
    assert!((0..40).any(|_| game.type_keys("99.").said("You feel sad for a moment.")));
}

#[test]
fn a_werewolf_is_heard_to_lose_its_helmet() {
    let is_heard = |seed| {
        let mut game = Scenario::map(seed, "-----\n|@|.|\n-----").with_monster("hostile werewolf", 2, 0);
        let (helmet, were) = (game.wish("orcish helm"), game.world().monsters().next().unwrap());
        game.world_mut().link(helmet, Holder::Pack(were));
        game.world_mut().put_in_slot(were, Slot::Helm, helmet);
        transcript(&mut game, "50.", 8).contains("You hear a clank.")
    };
    assert!((0..3).any(is_heard));
}

#[test]
fn the_killing_shot_of_a_volley_is_described() {
    let kills_in_volley = |seed| {
        let mut game = Scenario::room_as(seed, "rog-hum-mal-cha").with_monster("hostile lichen", 3, 0);
        let said = game.act("t{daggers}l").messages();
        Some(said).filter(|said| said.contains("You throw 2 daggers.") && said.contains("You kill"))
    };
    assert_in_order(&(0..40).find_map(kills_in_volley).unwrap(), &["dagger hits the lichen", "You kill the lichen!"]);
}

#[test]
fn a_missile_is_seen_to_corrode() {
    let corrodes = |seed| {
        let mut game = sturdy(Scenario::room(seed).with_monster("hostile green mold", 2, 0));
        game.act("t{dagger}l").said("The dagger corrodes!")
    };
    assert!((0..100).any(corrodes));
}

#[test]
fn a_search_is_broken_off_after_the_throw_that_ends_it() {
    let mut game = sturdy(Scenario::map(6, "@.}}.").with_monster("hostile kobold", 4, 0));
    let (darts, kobold) = (game.wish("30 uncursed darts"), game.world().monsters().next().unwrap());
    game.world_mut().link(darts, Holder::Pack(kobold));
    assert_in_order(&transcript(&mut game, "20s", 1), &["The kobold throws", "You stop searching."]);
}

#[test]
fn a_blast_that_catches_nobody_needs_no_words() {
    let mut game = Scenario::room(7).carrying("20 blessed +7 darts").with_monster("hostile gas spore", 5, 0);
    assert!((0..10).any(|_| game.act("t{darts}l").said("You kill the gas spore!")));
    assert!(game.messages().trim_end().ends_with("You kill the gas spore!"), "{}", game.messages());
}

#[test]
fn monsters_pull_back_from_a_prayer_that_is_heard() {
    let mut game = Scenario::room(8).with_monster("hostile jackal", 1, 0);
    game.world_mut().hero.piety.prayer_timeout = 0;
    game.type_keys("#pray\nyn").expect("The jackal starts to attack you, but pulls back.");
}

#[test]
fn a_meal_is_named_when_it_is_stopped_and_when_its_last_bite_is_taken() {
    let said = |seed| {
        let mut game = sturdy(Scenario::room(seed).on_floor("uncursed food ration").with_monster("hostile newt", 3, 0));
        game.world_mut().hero.nutrition = 200;
        transcript(&mut game, "ey", 5)
    };
    let said = (0..20).map(said).find(|said| said.contains("last bite")).unwrap();
    let stages =
        ["You stop eating the food ration.", "You resume the last bite of your meal.", "You finish eating the"];
    assert_in_order(&said, &stages);
    Scenario::room(9).carrying("uncursed slime mold").act("e{slime mold}").expect("My, this is a yummy slime mold!");
}

#[test]
fn some_heroes_need_food_badly() {
    for (hero, message) in [
        ("val-hum-fem-law", "Valkyrie needs food, badly!"),
        ("wiz-elf-mal-cha", "Wizard needs food, badly!"),
        ("ran-elf-mal-cha", "Elf needs food, badly!"),
        ("ran-hum-mal-cha", "You are beginning to feel weak."),
    ] {
        let mut game = Scenario::room_as(10, hero);
        game.world_mut().hero.nutrition = 53;
        game.type_keys(".....").expect(message);
    }
}

#[test]
fn a_faint_ends_the_search_first_and_hearing_may_come_back_unremarked() {
    let remarks = (0..40).filter(|&seed| {
        let mut game = Scenario::room(seed);
        (game.world_mut().hero.nutrition, game.world_mut().hero.hunger) = (3, Hunger::Weak);
        let said = transcript(&mut game, "20s", 1);
        assert_in_order(&said, &["You stop searching.", "You faint from lack of food.", "You regain consciousness."]);
        game.world_mut().hero.nutrition = 500;
        let said = said + &transcript(&mut game, ".", 2);
        assert!(!game.world().has(HERO, Property::Deaf));
        said.contains("You can hear again.")
    });
    super::assert_odds(remarks.count(), 40, 0.5);
}

#[test]
fn nausea_counts_down_and_only_its_dizziness_ends_a_search() {
    let mut game = Scenario::room(11);
    game.world_mut()[HERO].properties.set_turns_left(Property::Vomiting, 15);
    game.world_mut().recount_properties(HERO);
    assert_in_order(&transcript(&mut game, "20s", 1), &["mildly nauseated", "think straight", "You stop searching."]);
    assert_in_order(&transcript(&mut game, "s", 7), &["incredibly sick", "You are about to vomit.", "You vomit!"]);
}

#[test]
fn a_fountain_and_a_sink_are_heard_each_at_its_own_odds_and_not_together() {
    let mut game = Scenario::map(12, "@.{.").wearing("ring of slow digestion");
    let sink = game.pos().offset(3, 0);
    game.world_mut().put_terrain(sink, Terrain::Sink);
    let (mut fountains, mut sinks) = (0, 0);
    for _ in 0..12_000 {
        game.type_keys(".");
        let (fountain, sink) = (game.said("water") || game.said("naiad"), game.said("drip") || game.said("gurgling"));
        assert!(!(fountain && sink));
        (fountains, sinks) = (fountains + usize::from(fountain), sinks + usize::from(sink));
    }
    super::assert_odds(fountains, 12_000, 1.0 / 400.0);
    super::assert_odds(sinks, 12_000, 1.0 / 300.0);
}

#[test]
fn a_step_under_too_great_a_load_takes_its_turn() {
    let mut game = Scenario::room(13);
    let rocks = game.wish("rock");
    game.world_mut()[rocks].quantity = 1000;
    game.type_keys(".");
    let here = game.pos();
    assert!(game.time("lll") >= 3 && game.pos() == here);
    game.expect("You collapse under your load.");
}

#[test]
fn a_monsters_volley_is_counted_out_and_is_heard_to_go_astray() {
    let corridor = Scenario::map(14, "@####").with_monster("hostile lichen", 2, 0);
    let mut game = sturdy(corridor.with_monster("hostile kobold lord", 4, 0));
    let (darts, kobold) = (game.wish("50 uncursed darts"), game.world().monster_at(game.pos().offset(4, 0)).unwrap());
    let (lichen, moat) = (game.world().monsters().next().unwrap(), game.pos().offset(3, 0));
    game.world_mut().link(darts, Holder::Pack(kobold));
    game.world_mut().put_terrain(moat, Terrain::Pool);
    game.world_mut()[lichen].mind.frozen = 100;
    let said = transcript(&mut game, "s", 60);
    assert!(said.contains("It is hit.") && said.contains("It is missed.") && said.contains("he 1st dart"), "{said}");
}

#[test]
fn helpers_that_can_be_seen_are_not_felt() {
    let mut game = sturdy(Scenario::room(15).wearing("ring of protection").with_monster("hostile wererat", 1, 0));
    assert!((0..200).any(|_| game.type_keys("s").said("summons help!")));
    assert!(!game.said("hemmed in") && game.world().monsters().count() > 1);
}

#[test]
fn the_game_is_over_while_its_last_words_are_read() {
    let mut game = Scenario::room(16).with_monster("hostile minotaur", 1, 0);
    game.world_mut().settings.mode = Mode::Normal;
    for _ in 0..50 {
        if !game.tty().message().contains("You die...") {
            game.press(if game.tty().is_at_more() { ' ' } else { 's' });
        }
    }
    assert!(game.tty().is_at_more() && game.world().is_over(), "{}", game.screen());
}

#[test]
fn a_ghost_goes_by_the_name_of_the_dead() {
    let mut game = Scenario::room(1).with_monster("hostile ghost", 1, 0);
    let ghost = game.world().monsters().next().unwrap();
    let world = game.world_mut();
    world[ghost].name = world.intern("Ada");
    game.type_keys("Fl");
    assert!(game.said("You hit Ada's ghost") || game.said("You miss Ada's ghost"), "{}", game.messages());
}
