use luckstone_content::{ItemKind, Property, SpeciesId};
use luckstone_world::{HERO, Holder, Item, Status, Trap, TrapKind};

use super::{comes_to_say, equipped, facing, has, maim, sturdy};
use crate::scenario::Scenario;

#[test]
fn the_hero_learns_a_wand_by_being_zapped_with_it() {
    let (mut game, _) = facing(1, "hostile gnome", 4, 0, &["uncursed potion of acid", "uncursed wand of cold (0:1)"]);
    assert!(comes_to_say(&mut game, "The gnome zaps", 4));
    assert!(game.world().knows_kind(ItemKind::WAND_OF_COLD));
    assert!(comes_to_say(&mut game, "The gnome hurls", 6));
}

#[test]
fn a_monster_blows_a_fire_horn_and_reads_earth() {
    let (mut game, _) = facing(2, "hostile gnome", 4, 0, &["uncursed fire horn (0:1)"]);
    assert!(comes_to_say(&mut game, "The gnome plays a fire horn directed at you!", 4));

    let (mut game, _) = facing(2, "hostile bugbear", 1, 0, &["blessed scroll of earth"]);
    assert!(comes_to_say(&mut game, "The ceiling rumbles around the bugbear!", 90));
    assert!(game.world().has_boulder(game.pos()));
}

#[test]
fn animals_and_friends_do_not_zap() {
    for monster in ["hostile ape", "peaceful gnome"] {
        let (mut game, _) = facing(3, monster, 4, 0, &["wand of fire (0:5)"]);
        assert!(!comes_to_say(&mut game, "zaps", 15));
    }
}

#[test]
fn healing_is_kept_for_when_it_is_needed() {
    let (mut game, bugbear) = facing(4, "hostile bugbear", 1, 0, &["uncursed potion of full healing"]);
    assert!(!comes_to_say(&mut game, "drinks", 5));
    maim(&mut game, bugbear);
    assert!(comes_to_say(&mut game, "The bugbear looks completely healed.", 4));
    assert_eq!(game.world()[bugbear].hp, 64);
}

#[test]
fn a_monster_that_escapes_downstairs_is_found_at_their_foot() {
    let (mut game, bugbear) = equipped(sturdy(Scenario::map(5, ".@>.")), "hostile bugbear", 1, 0, &[]);
    maim(&mut game, bugbear);
    assert!(comes_to_say(&mut game, "The bugbear escapes downstairs!", 4));
    let world = game.type_keys("l>").world();
    assert!(
        world
            .monsters()
            .any(|it| world[it].species == SpeciesId::BUGBEAR && world[it].pos.distance(world.hero_pos()) <= 3)
    );
}

#[test]
fn a_dying_monster_takes_any_way_out() {
    for (kind, news) in [(TrapKind::TrapDoor, "jumps into a trap door!"), (TrapKind::Teleport, "jumps onto a teleport")]
    {
        let (mut game, bugbear) = facing(6, "hostile bugbear", 1, 0, &[]);
        let pos = game.pos().offset(2, 1);
        game.world_mut().put_trap(Trap::new(kind, pos));
        maim(&mut game, bugbear);
        assert!(comes_to_say(&mut game, news, 4), "{news}");
    }
    let (mut game, bugbear) = facing(6, "hostile bugbear", 1, 0, &["uncursed wand of digging (0:2)"]);
    maim(&mut game, bugbear);
    assert!(comes_to_say(&mut game, "The bugbear has made a hole in the floor.", 4));
    assert_eq!(game.world().monsters().count(), 0);
}

#[test]
fn a_dying_monster_calls_up_help() {
    let (mut game, bugbear) = facing(7, "hostile bugbear", 1, 0, &["uncursed scroll of create monster"]);
    maim(&mut game, bugbear);
    assert!(comes_to_say(&mut game, "The bugbear reads a scroll", 4));
    assert!(game.world().monsters().count() > 1);
}

#[test]
fn a_bugler_rallies_a_comrade_who_is_running_away() {
    let (game, sergeant) = facing(8, "hostile sergeant", 1, 0, &["bugle"]);
    let (mut game, soldier) = equipped(game, "peaceful soldier", 2, 1, &[]);
    maim(&mut game, sergeant);
    game.world_mut()[soldier].status |= Status::Fleeing;
    game.world_mut()[soldier].mind.frozen = 50;
    assert!(comes_to_say(&mut game, "The sergeant plays a bugle!", 4));
    let soldier = game.world()[soldier];
    assert!(soldier.is_hostile() && !soldier.is_inert() && !soldier.is(Status::Fleeing));
}

#[test]
fn a_horn_or_a_lizard_clears_a_monsters_head() {
    for cure in ["uncursed unicorn horn", "lizard corpse"] {
        let (mut game, gnome) = facing(9, "hostile gnome", 2, 1, &[cure]);
        game.world_mut()[gnome].properties.intrinsic |= Property::Confused;
        game.world_mut().recount_properties(gnome);
        assert!(comes_to_say(&mut game, "The gnome seems steadier now.", 5), "{cure}");
    }
}

#[test]
fn a_monster_eats_a_lizard_rather_than_turn_to_stone() {
    let game = sturdy(Scenario::room(10)).wearing("leather gloves").wielding("cockatrice corpse");
    let (mut game, ogre) = equipped(game, "hostile ogre", 1, 0, &["lizard corpse"]);
    let creature = &mut game.world_mut()[ogre];
    (creature.hp, creature.max_hp) = (500, 500);
    assert!((0..20).any(|_| game.type_keys("Fl").said("The ogre seems limber!")));
    assert!(!has(&game, ogre, "lizard"));
    assert!((0..20).any(|_| game.type_keys("Fl").said("The ogre turns to stone.")));
}

#[test]
fn a_monster_improves_itself_when_the_hero_is_near() {
    let (mut game, gnome) = facing(11, "hostile gnome", 3, 1, &["uncursed potion of invisibility"]);
    assert!(comes_to_say(&mut game, "Suddenly you cannot see the gnome.", 12));
    assert!(game.world().has(gnome, Property::Invisible) && !game.world().has(HERO, Property::Invisible));

    let (mut game, gnome) = facing(11, "hostile gnome", 3, 1, &["uncursed wand of polymorph (0:1)"]);
    assert!(comes_to_say(&mut game, "self with", 12));
    assert_ne!(game.world()[gnome].species, SpeciesId::GNOME);

    let (mut game, _) = facing(11, "hostile ogre king", 3, 1, &["uncursed potion of polymorph"]);
    assert!(!comes_to_say(&mut game, "drinks", 12));
}

#[test]
fn whatever_a_monster_carries_or_finds_does_the_game_no_harm() {
    let content = luckstone_content::Content::classic();
    let is_ordinary = |def: &luckstone_content::ItemDef| def.probability > 0 || def.weapon.is_some();
    let kinds: Vec<ItemKind> = content.items.iter().filter(|(_, def)| is_ordinary(def)).map(|(kind, _)| kind).collect();
    let monsters =
        ["hostile gnome lord", "hostile sergeant", "tame dwarf", "tame rock mole", "hostile gelatinous cube"];
    for (seed, batch) in kinds.chunks(4).enumerate() {
        let (mut game, monster) = facing(seed as u64, monsters[seed % monsters.len()], 3, 0, &[]);
        let (world, floor) = (game.world_mut(), luckstone_world::Pos::new(20, 6));
        for (&kind, holder) in
            batch.iter().flat_map(|kind| [(kind, Holder::Pack(monster)), (kind, Holder::Floor(floor))])
        {
            let species =
                matches!(kind, ItemKind::CORPSE | ItemKind::STATUE | ItemKind::FIGURINE).then_some(SpeciesId::NEWT);
            let item = world.add_item(Item::new(kind));
            (world[item].enchantment, world[item].species) = (2, species);
            world.link(item, holder);
        }
        game.type_keys("...");
        game.back_out();
        if game.world().is_present(monster) {
            maim(&mut game, monster);
        }
        game.type_keys("...").back_out();
        assert!(game.is_between_commands(), "{batch:?}");
    }
}

#[test]
fn a_monster_sets_fire_to_itself_rather_than_turn_to_slime() {
    let (game, ogre) = equipped(sturdy(Scenario::map(12, "@}..")), "tame ogre", 2, 0, &[]);
    let (mut game, _) = equipped(game.carrying("uncursed wand of fire (0:8)"), "hostile green slime", 3, 0, &[]);
    let wand = game.carried("wand").unwrap();
    let world = game.world_mut();
    world.link(wand, Holder::Pack(ogre));
    world.put_in_slot(ogre, luckstone_content::Slot::Weapon, wand);
    for monster in world.monsters().collect::<Vec<_>>() {
        (world[monster].hp, world[monster].max_hp, world[monster].level) = (500, 500, 6);
    }
    assert!(comes_to_say(&mut game, "slime is burned away!", 150));
}

#[test]
fn a_monster_tries_only_once_to_teleport_where_none_can() {
    let (mut game, gnome) = facing(1, "hostile gnome", 1, 0, &["uncursed wand of teleportation (0:5)"]);
    game.world_mut().level.traits |= luckstone_content::LevelTrait::NoTeleport;
    maim(&mut game, gnome);
    assert!(comes_to_say(&mut game, "A mysterious force prevents the gnome", 5));
    assert!(!comes_to_say(&mut game, "zaps", 6));
}
