//! What a new hero carries, wears and recognises.

use crate::create::Dealer;
use crate::prelude::*;

const HIGHEST_SPELL_LEVEL: u8 = 3;

pub(super) fn deal(game: &mut Game) {
    let (role, race) = (game.role(), game.race());
    let extras = race.extras.iter().filter(|extra| extra.roles.contains(&game.hero.role)).map(|extra| extra.loadout);
    let explorer = (game.settings.mode == Mode::Explore).then_some(LoadoutId::EXPLORER);
    let loadouts: Vec<_> = role.loadout.into_iter().chain(extras).chain(explorer).collect();
    for loadout in loadouts {
        let gear = &game.content.loadouts[loadout].gear;
        for item in Dealer::to(HERO).screening(may_start_with).all(game, gear) {
            if game.settings.nudist && game.def(item).class == ItemClass::Armor {
                game.discard_item(item);
                continue;
            }
            make_fit(game, item);
            let item = game.give(HERO, item);
            learn_about(game, item);
            put_to_use(game, item);
        }
    }
    let members = role.knows_classes.iter().flat_map(|class| game.content.tables.items_of(class));
    let mut familiar: Vec<_> = members.filter(|&kind| is_of_known_class(game, kind)).collect();
    familiar.sort_unstable();
    role.knows.iter().chain(&familiar).chain(&race.knows).for_each(|&kind| game.know_from_the_start(kind));
    game.hero.record.starting_gold = game.gold(HERO);
}

/// Gives a new hero what a wizard could wish for, known and put to use like the rest. It breaks no conduct.
pub fn add_to_kit(world: &mut World, wish: &str) -> Result<(), String> {
    let mode = std::mem::replace(&mut world.settings.mode, Mode::Wizard);
    let mut nobody = Transcript::default();
    let game = &mut Game::new(world, &mut nobody);
    let item = game.item_described(wish);
    game.settings.mode = mode;
    let item = item.ok_or_else(|| format!("{wish:?} describes no item"))?;
    game[item].known = game.knowable(item);
    if game.has_room_for(item) {
        let (kind, item) = (game[item].kind, game.give(HERO, item));
        game.learn_kind(kind);
        put_to_use(game, item);
    } else {
        game.set_down(item);
    }
    game.hero.record.starting_gold = game.gold(HERO);
    world.sweep();
    world.refresh_view();
    Ok(())
}

/// Leaves out what is too good, what is useless to this hero, and what would be either beside the rest of the kit.
fn may_start_with(world: &World, kind: ItemKind, dealt: &[ItemId]) -> bool {
    let (def, role, rules) = (&world.content.items[kind], world.role(), &world.content.switches.kits);
    let is_dealt = |other: ItemKind| dealt.iter().any(|&item| world[item].kind == other);
    let clashes = |&[a, b]: &[ItemKind; 2]| kind == a && is_dealt(b) || kind == b && is_dealt(a);
    let is_castable = |spell: &SpellStats| {
        spell.level <= HIGHEST_SPELL_LEVEL && spell.school.is_some_and(|school| role.skills.contains_key(&school))
    };
    let is_repeat = matches!(def.class, ItemClass::Ring | ItemClass::Spellbook) && is_dealt(kind);
    !is_repeat
        && (def.class != ItemClass::Spellbook || def.spell.as_ref().is_some_and(is_castable))
        && ![&rules.never, &role.never_starts_with, &world.race().never_starts_with].iter().any(|it| it.contains(&kind))
        && !rules.never_together.iter().any(clashes)
}

/// Of the race's own make, known, harmless and empty.
fn make_fit(game: &mut Game, id: ItemId) {
    if game.def(id).class == ItemClass::Ring && game.def(id).is(ItemTrait::Charged) && game[id].enchantment <= 0 {
        game[id].enchantment = game.roll_enchantment();
    }
    for inside in game.contents(id).collect::<Vec<_>>() {
        game.destroy(inside);
    }
    let (race, alignment) = (game.race(), game.hero.alignment);
    let item = &mut game[id];
    item.kind = race.makes.get(&item.kind).copied().unwrap_or(item.kind);
    item.state -= ItemState::Trapped;
    if alignment != Alignment::Chaotic {
        item.state -= ItemState::Poisoned;
    }
    if item.is_cursed() {
        item.sanctity = Sanctity::Uncursed;
    }
    game[id].known = game.knowable(id);
}

fn is_of_known_class(world: &World, kind: ItemKind) -> bool {
    let def = &world.content.items[kind];
    world.role().knows_classes.contains(def.class) && !def.is(ItemTrait::Magic)
}

fn learn_about(game: &mut Game, item: ItemId) {
    let kind = game[item].kind;
    if game.role().knows.contains(&kind) || game.race().knows.contains(&kind) || is_of_known_class(game, kind) {
        game.know_from_the_start(kind);
    }
    game.learn_kind(kind);
    if kind == ItemKind::OIL_LAMP {
        game.learn_kind(ItemKind::POTION_OF_OIL);
    }
    if game.def(item).spell.as_ref().is_some_and(|spell| spell.school.is_some()) {
        game.hero.spells.push(KnownSpell { book: kind, forgotten_at: SPELL_MEMORY + 1 });
    }
}

/// Each goes in the first of its places that is free.
fn put_to_use(game: &mut Game, item: ItemId) {
    let def = game.def(item);
    let is_sling_stone = def.class == ItemClass::Gem && matches!(game[item].kind, ItemKind::FLINT | ItemKind::ROCK);
    let places = match (&def.armor, def.weapon_use()) {
        (Some(armor), _) => &[armor.slot][..],
        _ if is_sling_stone => &[Slot::Quiver],
        _ if !def.is_weapon_like() && game[item].kind != ItemKind::TIN_OPENER => &[],
        (_, Some(WeaponUse::Ammunition | WeaponUse::Missile)) => &[Slot::Quiver],
        _ => &[Slot::Weapon, Slot::AlternateWeapon],
    };
    if game[item].slot().is_none()
        && let Some(&slot) = places.iter().find(|&&slot| game.equipped(HERO, slot).is_none())
    {
        game.put_in_slot(HERO, slot, item);
    }
}
