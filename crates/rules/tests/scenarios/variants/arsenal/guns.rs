use luckstone_content::Skill;
use luckstone_world::{HERO, Holder};

use super::{STOUT, handle, in_play, range, with_dummy};
use crate::scenario::Scenario;

fn armed(seed: u64, gun: &str, ammunition: &str) -> Scenario {
    let mut game = range(seed);
    handle(&mut game, "T", "small shield", "").back_out();
    game.wielding(gun).carrying(ammunition)
}

#[test]
fn applying_a_gun_changes_how_many_rounds_it_uses_up() {
    for (gun, round, volleys) in
        [("assault rifle", "bullet", &[5, 1, 1, 5][..]), ("auto shotgun", "shotgun shell", &[2, 1, 2])]
    {
        let mut game = armed(1, gun, &format!("20 uncursed {round}s"));
        for &shots in volleys {
            let before = in_play(&game, round);
            assert_eq!(before - in_play(handle(&mut game, "t", round, "l"), round), shots, "{gun}");
            assert!(handle(&mut game, "a", gun, "").said("You switch your"), "{}", game.messages());
        }
        assert!(game.carries(if round == "bullet" { "(burst)" } else { "(single shot)" }));
    }
}

#[test]
fn each_gun_has_its_own_range() {
    for (gun, round, reach) in [("assault rifle", "bullet", 20), ("auto shotgun", "shotgun shell", 3)] {
        for distance in [reach, reach + 1] {
            let (mut game, dummy) =
                with_dummy(armed(1, &format!("+7 {gun}"), &format!("20 uncursed +7 {round}s")), distance, 0);
            (0..4).for_each(|_| _ = handle(&mut game, "t", round, "l"));
            assert_eq!(game.world()[dummy].hp < STOUT, distance == reach, "{gun} at {distance}");
        }
    }
}

#[test]
fn a_round_of_another_calibre_is_only_thrown() {
    let mut game = armed(1, "assault rifle", "9 shotgun shells");
    handle(&mut game, "t", "shell", "l");
    assert!(game.carries("8 ") && in_play(&game, "shotgun shell") == 9);
}

#[test]
fn only_some_roles_learn_the_firearm_skill_and_only_with_firearms() {
    let lists = |packs, role| Scenario::dungeon_in(packs, 1, role).type_keys("#enhance\nn  ").said("firearm");
    assert!(lists("slashem", "rog") && lists("slashem", "arc") && lists("slashem", "tou"));
    assert!(!lists("slashem", "val") && !lists("slashem+nofirearms", "rog") && !lists("classic", "rog"));
    let game = Scenario::room_as(1, "rog");
    assert_eq!(game.world().hero.skills.of[Skill::Firearm].practice, 0);
    let game = Scenario::dungeon_in("slashem", 1, "rog").redrawn("------\n|@...|\n------");
    let (mut game, _) = with_dummy(game.wielding("+7 assault rifle").carrying("20 uncursed +7 bullets"), 2, 0);
    assert!(handle(&mut game, "t", "bullet", "l").world().hero.skills.of[Skill::Firearm].practice > 0);
}

/// A soldier with nothing but these, who stays that far east of the hero.
pub(super) fn facing_soldier(seed: u64, distance: i8, kit: &[&str]) -> Scenario {
    let mut game = range(seed).with_monster("hostile soldier", 25, 0);
    let (soldier, pos) = (game.world().monsters().next().unwrap(), game.pos().offset(distance, 0));
    let world = game.world_mut();
    world.pack(soldier).collect::<Vec<_>>().into_iter().for_each(|item| world.discard_item(item));
    for wish in kit {
        let item = game.wish(wish);
        game.world_mut().link(item, Holder::Pack(soldier));
    }
    let world = game.world_mut();
    world.move_creature(soldier, pos);
    // A moat keeps him there.
    (-4..=4).for_each(|dy| world.put_terrain(pos.offset(-1, dy), luckstone_world::Terrain::Pool));
    game
}

pub(super) fn hears_in_time(game: &mut Scenario, text: &str) -> bool {
    (0..25).any(|_| game.type_keys("s").said(text))
}

#[test]
fn a_monster_wields_its_gun_and_fires_at_its_rate_within_its_range() {
    let mut game = facing_soldier(1, 6, &["uncursed +0 assault rifle", "12 uncursed bullets", "knife"]);
    assert!(hears_in_time(&mut game, "wields an assault rifle") && hears_in_time(&mut game, "shoots 6 bullets"));
    hears_in_time(&mut game, "nothing more");
    assert!(game.world()[HERO].hp < STOUT && in_play(&game, "bullet") == 0);
    let shoots = |distance| {
        let kit = ["uncursed +0 auto shotgun", "12 uncursed shotgun shells", "knife"];
        hears_in_time(&mut facing_soldier(1, distance, &kit), "shoots 3 shotgun shells")
    };
    assert_eq!([2, 3, 4].map(shoots), [true, true, false]);
}

#[test]
fn a_monster_does_not_fire_through_a_comrade() {
    let (mut game, dummy) = with_dummy(facing_soldier(1, 6, &["assault rifle", "12 bullets"]), 3, 0);
    hears_in_time(&mut game, "nothing more");
    assert_eq!(game.world()[dummy].hp, STOUT);
}
