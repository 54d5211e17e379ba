//! A temple's altar, and the priest who tends it.

use crate::create::Spawn;
use crate::prelude::*;

const PRIESTS_BOOKS: std::ops::RangeInclusive<i32> = 2..=4;
const ROBE_SHOWS_FAITH: Chance = Chance::one_in(2);

/// Puts a tended altar to any god in the middle of a room.
pub(super) fn add_shrine(game: &mut Game, floor: Rect) {
    let mut middle = |first: i8, last: i8| first + (last - first + game.rng.below(2) as i8) / 2;
    let altar = Pos::new(middle(floor.left, floor.right), middle(floor.top, floor.bottom));
    let god = game.random_alignment();
    game.put_terrain(altar, Terrain::Altar(god));
    install_priest(game, altar);
}

/// Makes an altar a shrine, with a priest beside it. One that is marked as high gets a high priest, who in Moloch's
/// Sanctum has the Amulet.
pub(super) fn install_priest(game: &mut Game, altar: Pos) {
    let Terrain::Altar(god) = game.terrain(altar) else { return };
    game.mark(altar, Mark::Shrine);
    let is_high = game.is_marked(altar, Mark::HighAltar);
    let species = if is_high { SpeciesId::HIGH_PRIEST } else { SpeciesId::ALIGNED_PRIEST };
    let spawn = Spawn::of(species).serving(god).attitude(Attitude::Peaceful);
    let Some(priest) = game.spawn(spawn.at(altar + Direction::East)) else { return };
    game[priest].mind.post = Some(altar);
    if is_high && god == Alignment::Unaligned && game.is_here(LevelTrait::Sanctum) {
        let amulet = game.new_item(ItemKind::AMULET_OF_YENDOR);
        game.give(priest, amulet);
    }
    for _ in 0..game.rng.between(PRIESTS_BOOKS) {
        let book = game.random_item(Some(ItemClass::Spellbook));
        game.give(priest, book);
    }
    if let Some(robe) = game.equipped(priest, Slot::Cloak).filter(|_| game.rng.happens(ROBE_SHOWS_FAITH)) {
        if god != game.hero.alignment {
            game[robe].sanctity = Sanctity::Cursed;
        } else if game[robe].is_cursed() {
            game[robe].sanctity = Sanctity::Uncursed;
        }
    }
}
