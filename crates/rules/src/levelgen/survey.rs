//! What it takes to get from where the hero arrives to each thing that matters on a level.

use crate::prelude::*;

/// Each takes in those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    /// Searching, unlocking, pushing boulders and lowering bridges as need be.
    OnFoot,
    OverWaterOrLava,
    ByDigging,
    CutOff,
}

#[derive(Clone, Debug)]
pub struct Goal {
    pub name: String,
    pub pos: Pos,
    pub access: Access,
}

/// The ways off the level, its altars and shops, its unique monsters and its prizes.
pub fn survey(world: &World) -> Vec<Goal> {
    let level = &world.level;
    let mut ways: Vec<Pos> = level.stairways().collect();
    ways.extend(level.traps().iter().filter(|trap| trap.leads_to.is_some()).map(|trap| trap.pos));
    // The Wizard's tower has ways in of its own.
    let warded = ways.iter().copied().find(|&pos| world.is_warded(pos));
    let starts: Region = warded.into_iter().chain([world.hero_pos()]).collect();
    let means = [Access::OnFoot, Access::OverWaterOrLava, Access::ByDigging];
    let reached = means.map(|access| (access, passable(world, access).reached_from(&starts)));
    let access =
        |pos| reached.iter().find(|(_, region)| region.contains(pos)).map_or(Access::CutOff, |(access, _)| *access);
    let ways =
        ways.into_iter().map(|pos| (if world.terrain(pos).is_stairs() { "stairs" } else { "portal" }.to_owned(), pos));
    ways.chain(sights(world)).map(|(name, pos)| Goal { name, pos, access: access(pos) }).collect()
}

fn sights(world: &World) -> impl Iterator<Item = (String, Pos)> {
    let altars = Rect::MAP.squares().filter(|&pos| matches!(world.terrain(pos), Terrain::Altar(_)));
    let shops = world.level.rooms.iter().filter(|room| matches!(room.kind, RoomKind::Shop(_)));
    let squares = world.level.traps().iter().filter(|trap| trap.kind == TrapKind::VibratingSquare);
    let uniques = world.monsters().map(|monster| (&world.content.species[world[monster].nature()], world[monster].pos));
    let is_prize = |item: ItemId| {
        let is_hoarded =
            world[item].kind == ItemKind::WAND_OF_WISHING && matches!(world[item].holder(), Holder::Container(_));
        world[item].is(ItemState::Prize)
            || world.is_artifact_that(item, ArtifactTrait::Quest)
            || world.def(item).is(ItemTrait::Unique)
            || is_hoarded && world.is_here(LevelTrait::Stronghold)
    };
    let lying = Rect::MAP.squares().filter(|&pos| !world.terrain(pos).is_solid()).flat_map(move |pos| {
        let items = world.pile(pos).flat_map(|item| std::iter::once(item).chain(world.contents(item)));
        let name = |item: ItemId| world[item].name.map_or(world.content.key(world[item].kind), |name| world.text(name));
        items.filter(move |&item| is_prize(item)).map(move |item| (name(item).to_owned(), pos))
    });
    (altars.map(|pos| ("altar".to_owned(), pos)))
        .chain(shops.flat_map(|shop| shop.doors.first()).map(|&door| ("shop".to_owned(), door)))
        .chain(squares.map(|trap| (trap.kind.name().to_owned(), trap.pos)))
        .chain(uniques.filter(|(species, _)| species.is_unique()).map(|(species, pos)| (species.name.clone(), pos)))
        .chain(lying)
}

pub(super) fn passable(world: &World, access: Access) -> Region {
    let mut open = world.squares_where(|terrain| {
        terrain.is_walkable()
            || matches!(terrain, Terrain::Door(_) | Terrain::SecretDoor(_) | Terrain::SecretCorridor)
            || terrain.is_liquid() && access > Access::OnFoot
    });
    open |= &world.level.drawbridges.iter().flat_map(|bridge| [bridge.span, bridge.gate]).collect();
    if access >= Access::ByDigging {
        open |= &(&world.squares_where(Terrain::is_solid) & &!&world.level.undiggable);
    }
    open
}
