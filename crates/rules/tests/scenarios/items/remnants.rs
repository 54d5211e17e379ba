//! What outlasts a death: bones, a regrown horn, and the place on the last page.

use luckstone_content::{ItemKind, SpeciesId};
use luckstone_world::*;

use crate::scenario::Scenario;

/// The second game's world, on the level that the first left.
fn inherited(dead: &Scenario, heir: &Scenario) -> World {
    let mut world = heir.world().clone();
    world.raze_level();
    world.adopt_bones(dead.world().clone().into_bones());
    world
}

#[test]
fn fruit_in_bones_keeps_the_name_that_the_dead_player_gave_it() {
    let dead = Scenario::dungeon(1, "val-hum-fem-law", "fruit:quince").redrawn("...\n.@.\n...").on_floor("2 quinces");
    let world = inherited(&dead, &Scenario::room(2));
    assert_eq!(world.pile(dead.pos()).map(|item| world.short_name(item)).collect::<Vec<_>>(), ["quinces"]);
}

#[test]
fn a_keeper_in_bones_is_at_home_though_the_level_has_another_number() {
    let mut dead = Scenario::room(1).with_monster("peaceful gnome", 1, 0);
    let (keeper, world) = (dead.monster(), dead.world_mut());
    world.level.id.number += 1;
    world[keeper].keeper = Some(Keeper { home: world.level.id, shop: 0, robbed: 0, is_pursuing: false, bias: 0 });
    let world = inherited(&dead, &Scenario::room(2));
    assert!(world.monsters().any(|it| world[it].keeper.is_some_and(|keeper| keeper.home == world.level.id)));
}

#[test]
fn a_death_in_the_sky_is_beyond_the_dungeon_and_leaves_no_bones() {
    for (depth, end) in [(-1, "You died beyond the confines"), (-10, "You passed away beyond the confines")] {
        let mut game = Scenario::dungeon(1, "val-hum-fem-law", "bones");
        game.type_keys("\x162\n").type_keys(&format!("\x16{depth}\ny"));
        assert!(!game.said("Save bones?"));
        assert!(luckstone_rules::full_disclosure(game.world()).iter().any(|line| line.contains(end)));
    }
}

#[test]
fn a_revived_unicorns_horn_is_marked_as_regrown() {
    let leaves_a_horn = |seed| {
        let mut game =
            Scenario::room(seed).carrying("uncursed wand of death").with_monster("hostile black unicorn", 1, 0);
        let (unicorn, pos) = (game.monster(), game.pos().offset(1, 0));
        assert_eq!(game.world()[unicorn].species, SpeciesId::BLACK_UNICORN);
        let it = &mut game.world_mut()[unicorn];
        (it.status, it.mind.frozen) = (it.status | Status::Revived, 100);
        let world = game.act("z{wand}l").world();
        let horn = world.find_held(Holder::Floor(pos), ItemKind::UNICORN_HORN);
        horn.inspect(|&horn| assert!(world[horn].is(ItemState::Regrown))).is_some()
    };
    assert!((1..9).any(leaves_a_horn));
}

#[test]
fn a_regrown_horn_polymorphs_into_fewer_magical_tools() {
    let magical = |state: enumset::EnumSet<ItemState>| {
        let mut game = Scenario::room(1).carrying("uncursed wand of polymorph");
        let (pos, world) = (game.pos().offset(1, 0), game.world_mut());
        for _ in 0..80 {
            let mut horn = Item::new(ItemKind::UNICORN_HORN);
            horn.state = state;
            let horn = world.add_item(horn);
            world.link(horn, Holder::Floor(pos));
        }
        let world = game.act("z{wand}l").world();
        let changed = world.pile(pos).filter(|&item| world[item].kind != ItemKind::UNICORN_HORN);
        changed.filter(|&item| world.def(item).is(luckstone_content::ItemTrait::Magic)).count()
    };
    assert!(3 * magical(ItemState::Regrown.into()) < magical(Default::default()));
}
