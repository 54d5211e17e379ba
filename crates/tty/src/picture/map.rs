//! The map, in the letters that the player has chosen.

use std::collections::HashMap;

use luckstone_content::{Color, ItemClass, ItemKind, LevelTrait, MonsterClass};
use luckstone_world::{Feature, Glyph, HERO, Pos, Rect, World};

use super::canvas::{Canvas, Cell};
use crate::looks::{Effect, Looks, Slot, Style};
use crate::screen::{FIRST_INNARDS, cell_of, feature_number, symbol_here};
use crate::state::Tty;

/// The letters that differ from the usual ones.
#[derive(Default)]
pub(super) struct Alphabet {
    primary: HashMap<Slot, char>,
    rogue: HashMap<Slot, char>,
}

impl Alphabet {
    pub(super) fn of(looks: &Looks) -> Self {
        let primary: HashMap<_, _> = looks.symbols.letters().collect();
        let is_shared = |(slot, _): &(Slot, char)| matches!(slot, Slot::Boulder | Slot::Warning(_));
        Self {
            rogue: looks.symbols.letters().filter(is_shared).chain(looks.rogue_symbols.letters()).collect(),
            primary,
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas, tty: &Tty, world: &World, alphabet: &Alphabet, has_color: bool) {
    for pos in Rect::MAP.squares() {
        let (row, column) = cell_of(pos);
        canvas.row_mut(row)[column] = cell_at(pos, tty, world, alphabet, has_color);
    }
}

pub(super) fn cell_at(pos: Pos, tty: &Tty, world: &World, alphabet: &Alphabet, has_color: bool) -> Cell {
    let is_rogue = world.is_here(LevelTrait::Rogue);
    let letters = if is_rogue { &alphabet.rogue } else { &alphabet.primary };
    if tty.marked.as_ref().is_some_and(|squares| squares.contains(pos)) {
        let letter = Slot::called("goodpos").and_then(|slot| letters.get(&slot)).copied().unwrap_or('?');
        return Cell { letter, style: Style::of(Color::BrightGreen) };
    }
    let glyph = glyph_at(world, pos, tty);
    let symbol = symbol_here(world, glyph);
    let chosen = || slots(world, glyph, pos).into_iter().flatten().find_map(|slot| letters.get(&slot).copied());
    let color = match symbol.color {
        _ if is_rogue => Color::Gray,
        _ if tty.looks.show_race && is_hero_in_own_form(world, glyph, pos) => Color::White,
        // This one stands for no colour.
        Color::DarkGray => Color::Gray,
        color => color,
    };
    let mut style = Style::of(color);
    if stands_out(world, glyph, pos, tty, has_color) {
        style = style.with(Effect::Inverse);
    }
    Cell { letter: if letters.is_empty() { None } else { chosen() }.unwrap_or(symbol.letter.into()), style }
}

/// Whether a square's cell can change only when the world redraws the square.
pub(super) fn follows_redrawing(tty: &Tty) -> bool {
    tty.marked.is_none() && tty.looks.dark_room && tty.preferences.color && !tty.looks.lit_corridor
}

fn glyph_at(world: &World, pos: Pos, tty: &Tty) -> Glyph {
    let looks = &tty.looks;
    match world.shown(pos) {
        Glyph::Terrain(Feature::DarkFloor) if !looks.dark_room || !tty.preferences.color => {
            Glyph::Terrain(if world.level.is_lit(pos) { Feature::Floor } else { Feature::Blank })
        }
        Glyph::Terrain(Feature::Corridor) if looks.lit_corridor && world.sees(pos) => {
            Glyph::Terrain(Feature::LitCorridor)
        }
        glyph if looks.show_race && is_hero_in_own_form(world, glyph, pos) => Glyph::Monster(world.race().species),
        glyph => glyph,
    }
}

fn is_hero_in_own_form(world: &World, glyph: Glyph, pos: Pos) -> bool {
    let is_own = |species| species == world[HERO].species || species == world.race().species;
    pos == world.hero_pos() && world.hero.form.is_none() && matches!(glyph, Glyph::Monster(species) if is_own(species))
}

/// Where its letter may have been chosen, the more particular first.
fn slots(world: &World, glyph: Glyph, pos: Pos) -> [Option<Slot>; 2] {
    let of_species = |species| Some(Slot::Monsters(world.content.species[species].class as usize));
    match glyph {
        // Dark floor follows the floor.
        Glyph::Terrain(Feature::DarkFloor) => {
            [glyph, Glyph::Terrain(Feature::Floor)].map(|glyph| feature_number(glyph).map(Slot::Feature))
        }
        Glyph::Terrain(_) | Glyph::Trap(_) => [None, feature_number(glyph).map(Slot::Feature)],
        Glyph::Object(kind) => {
            let class = world.content.items[kind].class;
            [(kind == ItemKind::BOULDER).then_some(Slot::Boulder), Some(Slot::Items(class as usize))]
        }
        Glyph::Corpse(_) => [None, Some(Slot::Items(ItemClass::Food as usize))],
        Glyph::Pet(species) => [Some(Slot::Pet), of_species(species)],
        Glyph::Monster(species) | Glyph::Ridden(species) => {
            [(pos == world.hero_pos()).then_some(Slot::Hero), of_species(species)]
        }
        Glyph::Statue(species) | Glyph::Detected(species) => [None, of_species(species)],
        Glyph::Unseen => [None, Some(Slot::Monsters(MonsterClass::Invisible as usize))],
        Glyph::Warning(level) => [None, Some(Slot::Warning(level.into()))],
        Glyph::Innards(_, side) => [None, Some(Slot::Feature(FIRST_INNARDS + usize::from(side % 8)))],
    }
}

fn stands_out(world: &World, glyph: Glyph, pos: Pos, tty: &Tty, has_color: bool) -> bool {
    match glyph {
        Glyph::Pet(_) => tty.preferences.highlight_pets,
        Glyph::Detected(_) => tty.looks.use_inverse,
        // Nothing else would tell it from water.
        Glyph::Terrain(Feature::Lava) => tty.looks.use_inverse && !has_color,
        Glyph::Object(ItemKind::BOULDER) => false,
        _ if glyph.is_item() && tty.looks.highlight_piles => {
            let mut pile = world.pile(pos);
            pile.next().is_some_and(|top| world.item_glyph(top) == glyph) && pile.next().is_some()
        }
        _ => false,
    }
}
