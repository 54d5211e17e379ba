//! What each thing does when it is put to the floor to write with.

use crate::commands::magic;
use crate::effects::potions::Clue;
use crate::effects::zaps::Source;
use crate::prelude::*;

/// Something ready to write.
pub(super) struct Stylus {
    /// None for a fingertip.
    pub(super) tool: Option<ItemId>,
    pub(super) medium: Medium,
    /// The magic that a wand lets out as it writes.
    pub(super) zap: Option<Zap>,
}

impl Stylus {
    /// Some wands mark a floor that their holder cannot reach.
    pub(super) fn writes_from_afar(&self) -> bool {
        matches!(self.zap, Some(Zap::Dig | Zap::Ray { kind: Ray::Fire | Ray::Lightning | Ray::MagicMissile, .. }))
    }
}

pub(super) fn suits(world: &World, item: ItemId) -> Suits {
    use ItemClass::*;
    let is_listed = matches!(world.def(item).class, Weapon | Wand | Gem | Ring)
        || matches!(world[item].kind, ItemKind::MAGIC_MARKER | ItemKind::TOWEL);
    if is_listed { Suits::Well } else { Suits::IfInsisted }
}

/// `None` if the attempt ends here.
pub(super) fn ready(game: &mut Game, tool: Option<ItemId>) -> Option<Stylus> {
    let bleeds = game.species(HERO).is(Trait::Demon) || game.species(HERO).class == MonsterClass::Vampire;
    let smear = if bleeds { Medium::Blood } else { Medium::Dust };
    let Some(item) = tool else { return Some(Stylus { tool, medium: smear, zap: None }) };
    let (def, kind) = (game.def(item), game[item].kind);
    let is_bulky = def.armor.as_ref().is_some_and(|armor| armor.slot != Slot::Boots);
    let objection = match def.class {
        ItemClass::Wand => return ready_wand(game, item),
        _ if kind == ItemKind::TOWEL => {
            wipe(game, item);
            return None;
        }

        _ if is_bulky || matches!(def.class, ItemClass::Rock | ItemClass::Ball) => {
            "You can't engrave with such a large object!".to_owned()
        }
        ItemClass::Food | ItemClass::Scroll | ItemClass::Spellbook => {
            format!("{} would get {}.", game.owned_item(item), if is_on_ice(game) { "all frosty" } else { "too dirty" })
        }
        _ => return Some(Stylus { tool, medium: medium_of(game, item), zap: None }),
    };
    game.say(objection);
    None
}

fn medium_of(game: &mut Game, item: ItemId) -> Medium {
    let (def, enchantment) = (game.def(item), game[item].enchantment);
    match def.class {
        ItemClass::Weapon if is_blade(def) && (is_ground_soft(game) || def.is(ItemTrait::KeepsEdge)) => {
            return Medium::Carved;
        }
        ItemClass::Weapon if is_blade(def) && enchantment > super::inscribing::DULLEST => return Medium::Carved,
        ItemClass::Weapon if is_blade(def) => {
            game.say(format!("{} too dull for engraving.", game.owned_item(item).does("are")))
        }
        // A ring is as hard as the stone that it appears to be.
        ItemClass::Gem | ItemClass::Ring if game.content.items[game.looks_of(game[item].kind)].is(ItemTrait::Hard) => {
            return Medium::Carved;
        }
        _ if game[item].kind == ItemKind::MAGIC_MARKER && enchantment > 0 => return Medium::Graffiti,
        _ if game[item].kind == ItemKind::MAGIC_MARKER => game.say("Your marker has dried out."),
        _ => {}
    }
    Medium::Dust
}

/// Grass, sand and soil take the edge off no blade.
pub(super) fn is_ground_soft(world: &World) -> bool {
    world.level.cover_at(world.hero_pos()).is_some()
}

fn is_on_ice(world: &World) -> bool {
    world.terrain(world.hero_pos()).is_ice()
}

fn is_blade(def: &ItemDef) -> bool {
    def.skill().is_some_and(|skill| skill <= Skill::Saber)
}

fn wipe(game: &mut Game, towel: ItemId) {
    let here = game.hero_pos();
    let soiled =
        format!("{} {}.", game.owned_item(towel).does("get"), if is_on_ice(game) { "frosty" } else { "dusty" });
    match game.level.engraving_at(here).map(|engraving| engraving.medium) {
        Some(Medium::Dust | Medium::Blood | Medium::Graffiti) => {
            game.wring(towel);
            game.say(game.seen_or("You wipe out the message here.", &soiled));
            game.erase_engraving(here);
        }
        Some(_) => game.say(format!("{} can't wipe out this engraving.", game.owned_item(towel))),
        None => game.say(soiled),
    }
}

fn ready_wand(game: &mut Game, wand: ItemId) -> Option<Stylus> {
    if !magic::spend_charge(game, wand) {
        if !game.can_reach_floor() {
            game.say(format!("You can't reach the {}.", game.surface_name(game.hero_pos())));
        } else if game[wand].enchantment == 0 {
            game.say("The wand is too worn out to engrave.");
        } else {
            crumble(game, wand);
        }
        return None;
    } else if magic::backfires(game, wand) {
        return None;
    }
    let zap = game.def(wand).zap.unwrap_or(Zap::Nothing);
    let medium = match zap {
        Zap::Dig => Medium::Carved,
        Zap::Ray { kind: Ray::Fire | Ray::Lightning, .. } => Medium::Burned,
        _ => Medium::Dust,
    };
    if medium != Medium::Dust && !game.knows_kind(game[wand].kind) {
        game.say(format!("This {} is a {}!", game.short_name(wand), game.def(wand).name));
        game.learn_from_use(wand, Clue::Plain);
    } else if game.def(wand).aim == Some(Aim::None) && magic::release(game, zap, Source::wand(HERO), Heading::Oneself) {
        game.learn_from_use(wand, Clue::Plain);
    }
    let has_rewritten = alter_old_writing(game, zap);
    crumble(game, wand);
    (!has_rewritten && game.is_carried(wand)).then_some(Stylus { tool: Some(wand), medium, zap: Some(zap) })
}

fn crumble(game: &mut Game, wand: ItemId) {
    let prelude = game.seen_or("glows violently, then ", "");
    if magic::crumble_if_spent(game, wand, prelude) && game.terrain(game.hero_pos()) != Terrain::Grave {
        let film = if is_on_ice(game) { "frost" } else { "dust" };
        game.say(format!("You are not going to get anywhere trying to write in the {film} with your dust."));
    }
}

/// Returns whether the magic has done the writing itself.
fn alter_old_writing(game: &mut Game, zap: Zap) -> bool {
    let here = game.hero_pos();
    let Some(medium) = game.level.engraving_at(here).map(|old| old.medium) else { return false };
    match zap {
        _ if game.terrain(here) == Terrain::Grave => return false,
        Zap::Ray { kind: Ray::Cold, .. } if medium == Medium::Burned => game.erase_engraving(here),
        Zap::Beam(beam) if beam != Beam::Strike => game.beam_meets_writing(beam, here),
        _ => {}
    }
    let is_rewritten = zap == Zap::Beam(Beam::Polymorph);
    match game.level.engraving_at(here) {
        _ if game.is_blind(HERO) => {}
        None => game.say(format!("The engraving on the {} vanishes!", game.surface_name(here))),
        Some(new) if is_rewritten => game.say(format!("The engraving now reads: \"{}\".", new.text)),
        Some(_) => {}
    }
    is_rewritten
}

/// What tells a wand's nature once it has written.
pub(super) fn show_effect(game: &mut Game, zap: Zap) {
    let surface = game.surface_name(game.hero_pos());
    let is_deaf = game.has(HERO, Property::Deaf);
    let bugs = |what: &str| format!("The bugs on the {surface} {what}!");
    let (seen, felt) = match zap {
        Zap::Beam(Beam::Strike) => return game.say("The wand unsuccessfully fights your attempt to write!"),
        Zap::Beam(Beam::Slow) => (bugs("slow down"), None),
        Zap::Beam(Beam::Speed) => (bugs("speed up"), None),
        Zap::Dig => {
            let debris = match game.terrain(game.hero_pos()) {
                Terrain::Grave => "Chips fly out from the headstone.",
                Terrain::Ice { .. } => "Ice chips fly up from the ice surface!",
                Terrain::LoweredBridge { .. } => "Splinters fly up from the bridge.",
                _ => "Gravel flies up from the floor.",
            };
            (debris.to_owned(), Some(if is_deaf { "You feel tremors." } else { "You hear drilling!" }))
        }
        Zap::Ray { kind, .. } => match kind {
            Ray::Sleep | Ray::Death | Ray::PoisonGas => (bugs("stop moving"), None),
            Ray::MagicMissile | Ray::Disintegration | Ray::Acid => {
                (format!("The {surface} is riddled by bullet holes!"), None)
            }
            Ray::Cold => ("A few ice cubes drop from the wand.".to_owned(), None),
            Ray::Fire => ("Flames fly from the wand.".to_owned(), Some("You feel the wand heat up.")),
            Ray::Lightning => (
                "Lightning arcs from the wand.".to_owned(),
                Some(if is_deaf { "Your hair stands up!" } else { "You hear crackling!" }),
            ),
        },
        Zap::Beam(_)
        | Zap::Nothing
        | Zap::Light
        | Zap::FindSecrets
        | Zap::Enlighten
        | Zap::CreateMonster
        | Zap::Wish => return,
    };
    if game.is_blind(HERO) {
        return felt.into_iter().for_each(|felt| game.say(felt));
    }
    game.say(seen);
    if matches!(zap, Zap::Ray { kind: Ray::Lightning, .. }) && !game.has(HERO, Property::BlindingResistance) {
        game.say("You are blinded by the flash!");
        let turns = game.rng.die(50);
        game.add_timeout(HERO, Property::Blinded, turns);
    }
}
