//! The end of a game.

use luckstone_content::SpeciesId;
use luckstone_rules::final_score;
use luckstone_world::{Actor, Ending, Fate, HERO, World};

use crate::scenario::Scenario;

#[test]
fn quitting_offers_each_list_and_says_farewell() {
    let mut game = Scenario::dungeon(1, "val-hum-fem-law", "disclose:ni na nv ng nc no").carrying("wand of sleep");
    game.act("#quit\ny").expect("Do you want your possessions identified? [ynq] (n)");
    game.act("y").expect("wand of sleep");
    game.act("\x1by").expect("You were cold resistant").expect("Do you want to see your conduct?");
    game.act("y").expect("You went without food.");
    game.act("q").expect("Farvel").expect("You quit in The Dungeons of Doom on dungeon level 1 with 0 points,");
}

#[test]
fn a_death_has_a_tombstone() {
    let mut game = Scenario::room(1).on_floor("cockatrice corpse");
    game.act(",y").expect("HERE LIES").expect("petrified by a").expect("You turned to stone in");
}

#[test]
fn death_takes_a_tenth_of_the_gold_and_an_escape_adds_the_gems() {
    let game = Scenario::room(1).carrying("1000 gold pieces").carrying("ruby");
    let score = |fate| {
        let mut world = game.world().clone();
        world.hero.record.deepest = 3;
        world.ending = Some(Ending { fate, epitaph: String::new(), while_helpless: None });
        final_score(&world)
    };
    let ruby = u64::from(game.world()[game.carried("red gem").unwrap()].quantity) * 3500;
    assert_eq!([score(Fate::Died), score(Fate::Quit), score(Fate::Escaped)], [1000, 1100, 1100 + ruby]);
}

#[test]
fn a_tombstone_says_what_the_killer_was_and_how_it_seemed() {
    let epitaph = |killer: &str, change: &dyn Fn(&mut World, Actor)| {
        let mut game = Scenario::room(1).with_monster(killer, 1, 0);
        let monster = game.world().monsters().next().unwrap();
        change(game.world_mut(), monster);
        game.world_mut()[HERO].hp = 1;
        assert!((0..500).any(|_| game.type_keys(".").said("Die?")));
        game.type_keys("y").world().ending.clone().unwrap().epitaph
    };
    let haunt = |world: &mut World, ghost: Actor| world[ghost].name = world.intern("Ada");
    assert_eq!(epitaph("hostile ghost", &haunt), "killed by the ghost of Ada");
    let at_heart = |nature| move |world: &mut World, it: Actor| world[it].true_species = Some(nature);
    assert!(epitaph("hostile wolf", &at_heart(SpeciesId::CHAMELEON)).starts_with("killed by a chameleon imitating "));
    assert_eq!(epitaph("hostile vampire bat", &at_heart(SpeciesId::VAMPIRE)), "killed by a vampire in bat form");
}

#[test]
fn species_that_have_died_out_are_listed_with_the_genocided() {
    let mut game = Scenario::dungeon(1, "val-hum-fem-law", "disclose:-i -a -v ng -c -o");
    let census = &mut game.world_mut().hero.record.census;
    (census[SpeciesId::NEWT].genocided, census[SpeciesId::JACKAL].born) = (true, 120);
    game.act("#quit\ny").expect("Do you want a list of species genocided and extinct?");
    game.act("y").expect("jackals (extinct)").expect("newts").expect("1 species genocided.");
}
