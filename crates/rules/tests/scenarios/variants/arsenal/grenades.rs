use luckstone_content::Property;
use luckstone_world::{HERO, Holder, ItemState, Terrain};

use super::guns::{facing_soldier, hears_in_time};
use super::{STOUT, handle, in_play, range, with_dummy};
use crate::sampling::assert_odds;

#[test]
fn a_fuse_burns_for_as_long_as_its_blessing_says() {
    for (sanctity, expected) in [("blessed", 4..=4), ("uncursed", 3..=4), ("cursed", 2..=6)] {
        let mut game = range(1);
        let mut fuse = || {
            let grenade = game.wish(&format!("{sanctity} gas grenade"));
            let began = game.world().turn;
            assert!(handle(&mut game, "a", "grenade", "").carries("(armed)"));
            let due = game.world()[grenade].timer().unwrap().due;
            assert!(hears_in_time(&mut game, "You are caught in the cloud of poison gas!"));
            assert!(game.world().turn == due && !game.carries("grenade"));
            due - began
        };
        let fuses: Vec<_> = (0..30).map(|_| fuse()).collect();
        assert_eq!(*fuses.iter().min().unwrap()..=*fuses.iter().max().unwrap(), expected);
    }
}

#[test]
fn one_of_a_stack_is_armed_and_goes_off_even_in_a_bag() {
    let mut game = range(1).carrying("3 blessed gas grenades");
    let sack = game.wish("sack");
    let armed = handle(&mut game, "a", "grenades", "").carried("(armed)").unwrap();
    game.world_mut().link(armed, Holder::Container(sack));
    assert!(hears_in_time(&mut game, "explodes!") && game.world()[HERO].hp < STOUT);
    assert_eq!(in_play(&game, "gas grenade"), 2);
}

#[test]
fn a_launcher_lobs_one_grenade_six_squares_where_it_hurts_those_beside_it() {
    let mut game = range(1);
    handle(&mut game, "T", "small shield", "").back_out();
    let (game, near) = with_dummy(game.wielding("grenade launcher").carrying("3 uncursed frag grenades"), 7, 1);
    let (mut game, far) = with_dummy(game, 8, 0);
    assert!(hears_in_time(handle(&mut game, "t", "frag", "l"), "caught in the fiery blast"));
    assert!((3..=18).contains(&(STOUT - game.world()[near].hp)) && game.world()[far].hp == STOUT);
    assert_eq!(in_play(&game, "frag grenade"), 2);
}

#[test]
fn flames_destroy_bullets_and_set_off_one_grenade_in_ten_which_reach_further_together() {
    let (mut lost, trials) = (0, 30);
    for seed in 0..trials {
        let game = range(seed).with_item("20 gas grenades", 1, 0).carrying("10 bullets").carrying("frag grenade");
        let (mut game, dummy) = with_dummy(game, 3, 0);
        hears_in_time(handle(&mut game, "a", "frag", ""), "explodes!");
        let set_off = 20 - in_play(&game, "gas grenade") as usize;
        assert_eq!((in_play(&game, "bullet"), game.world()[dummy].hp < STOUT), (0, set_off >= 2));
        lost += set_off;
    }
    assert_odds("set off", lost, 20 * trials as usize, 0.1);
}

#[test]
fn fire_resistance_shields_what_is_carried() {
    let mut game = range(1).wearing("ring of fire resistance").carrying("10 bullets").carrying("frag grenade");
    assert!(game.world().has(HERO, Property::FireResistance));
    assert!(hears_in_time(handle(&mut game, "a", "frag", ""), "explodes!"));
    assert_eq!((in_play(&game, "bullet"), game.world()[HERO].hp), (10, STOUT));
}

#[test]
fn a_monsters_grenade_goes_off_as_it_hits_or_else_lies_armed_and_is_not_thrown_from_close_by() {
    let mut outcomes = [0, 0];
    for seed in 0..12 {
        let mut game = facing_soldier(seed, 4, &["uncursed frag grenade"]);
        assert!(hears_in_time(&mut game, "throws a frag grenade"));
        let (has_hit, world) = (game.said("You are hit"), game.world());
        assert_eq!(game.said("explodes!"), has_hit);
        assert_eq!(world.all_items().any(|item| world[item].is(ItemState::Armed)), !has_hit);
        outcomes[usize::from(has_hit)] += 1;
    }
    assert!(!outcomes.contains(&0));
    let mut game = facing_soldier(1, 2, &["frag grenade"]);
    let pos = game.pos();
    (-1..=1).for_each(|dy| game.world_mut().put_terrain(pos.offset(3, dy), Terrain::Pool));
    [-1, 1].into_iter().for_each(|dy| game.world_mut().put_terrain(pos.offset(2, dy), Terrain::Pool));
    assert!(!hears_in_time(&mut game, "throws"));
}
