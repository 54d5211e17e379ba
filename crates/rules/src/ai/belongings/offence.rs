//! Wands, horns, potions and scrolls turned on the hero.

use super::{arms, can_read, has_wits, zap_of};
use crate::effects::zaps::Source;
use crate::prelude::*;

const NOTICES_REFLECTION: Chance = Chance::one_in(2);
/// Of bringing down boulders on its own bare head.
const RECKLESS: Chance = Chance::one_in(10);
const RAYS_BY_FAVOUR: [Ray; 6] = [Ray::Death, Ray::Sleep, Ray::Fire, Ray::Cold, Ray::Lightning, Ray::MagicMissile];

#[derive(Clone, Copy)]
pub(super) enum Armament {
    Wand(Ray, Dice),
    Horn(Ray),
    Striking,
    Potion(Draught),
    Earth,
}

impl Armament {
    pub(super) fn of(world: &World, monster: Actor, item: ItemId) -> Option<Self> {
        let (def, species) = (world.def(item), world.species(monster));
        let armament = match (zap_of(world, item), def.tool, def.draught) {
            (Some(Zap::Ray { kind, dice }), ..) => Self::Wand(kind, dice),
            (Some(Zap::Beam(Beam::Strike)), ..) => Self::Striking,
            (_, Some(Tool::Instrument(Music::Blast(ray))), _) if world[item].enchantment > 0 && can_blow(species) => {
                Self::Horn(ray)
            }
            // One that has a gaze wants it met.
            (.., Some(Draught::Afflict { property: Property::Blinded, .. }))
                if species.attack_by(Means::Gaze).is_some() =>
            {
                return None;
            }
            (.., Some(draught)) => Self::Potion(draught),
            _ if def.script == Some(Script::Earth) => Self::Earth,
            _ => return None,
        };
        armament.rank().map(|_| armament)
    }

    /// Lowest first; `None` for what does no harm.
    fn rank(self) -> Option<usize> {
        let of_ray = |ray| RAYS_BY_FAVOUR.iter().position(|&other| other == ray);
        match self {
            Self::Wand(ray, _) | Self::Horn(ray) => of_ray(ray),
            Self::Striking => Some(10),
            Self::Potion(Draught::Paralyse(_)) => Some(11),
            Self::Potion(Draught::Afflict { property: Property::Blinded, .. }) => Some(12),
            Self::Potion(Draught::Afflict { property: Property::Confused, .. }) => Some(13),
            Self::Potion(Draught::Sleep(_)) => Some(14),
            Self::Potion(Draught::Acid) => Some(15),
            Self::Potion(_) => None,
            Self::Earth => Some(16),
        }
    }
}

fn can_blow(species: &Species) -> bool {
    let is_voiceless = matches!(species.voice, Voice::Silent | Voice::Buzz);
    let lacks_lungs = species.size == Size::Tiny
        || species.class == MonsterClass::Eel
        || !species.traits.is_disjoint(Trait::Breathless | Trait::Headless);
    !(is_voiceless && lacks_lungs)
}

/// A monster that has the hero lined up uses the best that it has, in place of any other attack.
#[inline]
pub(in crate::ai) fn attack_with_magic(game: &mut Game, monster: Actor) -> Time {
    let (species, quarry) = (game.species(monster), game[monster].mind.quarry);
    let is_able = has_wits(species) && species.has_hands() && game[monster].is_hostile();
    if !is_able || !game[monster].pos.in_line_with(quarry) || is_nursing(game, monster) {
        return Time::Free;
    }
    let Some((item, armament)) = choose(game, monster) else { return Time::Free };
    let Some(direction) = arms::line_of_fire(game, monster, quarry) else { return Time::Free };
    let (source, heading) = (Source::wand(monster), Heading::Compass(direction));
    match armament {
        Armament::Wand(..) | Armament::Striking if !game.wave(monster, item) => {}
        Armament::Wand(ray, dice) => {
            game.learn_by_watching(monster, item);
            game.shoot_ray(ray, dice, source, heading);
        }
        Armament::Striking => {
            let (kind, is_seen) = (game[item].kind, game.can_see(monster));
            if game.shoot_beam(Beam::Strike, source, heading) && is_seen {
                game.discover(kind);
            }
        }
        Armament::Horn(ray) => {
            game.learn_by_watching(monster, item);
            let name = game.show_item(monster, item);
            if !game.report(monster, |monster| format!("{monster} plays {name} directed at you!")) {
                game.hear("a horn being played nearby.");
            }
            game.interrupt();
            game[item].enchantment -= 1;
            let dice = Dice::new(game.rng.between(6..=11) as u8, 6);
            game.shoot_ray(ray, dice, source, heading);
        }
        Armament::Potion(_) => {
            let potion = game.take(item, 1);
            let name = game.show_item(monster, potion);
            game.report(monster, |monster| format!("{monster} hurls {name}!"));
            game.hurl(monster, potion, direction, game[monster].pos.distance(quarry));
        }
        Armament::Earth => {
            let (scroll, reading) = game.read_aloud(monster, item);
            game.learn_by_watching(monster, scroll);
            game.bring_down_rocks(monster, reading);
        }
    }
    Time::Spent
}

/// A nurse means no harm to a hero who is unarmed and undressed.
fn is_nursing(world: &World, monster: Actor) -> bool {
    world.species(monster).does(Harm::Heal)
        && (Slot::ARMOR | Slot::Weapon).iter().all(|slot| world.equipped(HERO, slot).is_none())
}

fn choose(game: &mut Game, monster: Actor) -> Option<(ItemId, Armament)> {
    let armaments = |game: &Game, item| Some((item, Armament::of(game, monster, item)?));
    game.pack(monster).find_map(|item| armaments(game, item))?;
    let shuns_rays = game.has(HERO, Property::Reflection) && game.rng.happens(NOTICES_REFLECTION);
    let has_rock_above =
        !game.is_here(LevelTrait::Rogue) && (!game.is_here(LevelTrait::Endgame) || game.is_here(LevelTrait::Earthen));
    let dares_earth = has_rock_above
        && can_read(game, monster)
        && game[monster].pos.is_beside(game[monster].mind.quarry)
        && (is_careless_of_boulders(game, monster) || game.rng.happens(RECKLESS));
    let is_timely = |&(_, armament): &(ItemId, Armament)| match armament {
        Armament::Wand(..) | Armament::Horn(_) if shuns_rays => false,
        Armament::Wand(Ray::Sleep, _) | Armament::Potion(Draught::Paralyse(_)) => game.hero.helpless.is_none(),
        Armament::Earth => dares_earth,
        Armament::Wand(..) | Armament::Horn(_) | Armament::Striking | Armament::Potion(_) => true,
    };
    game.pack(monster)
        .filter_map(|item| armaments(game, item))
        .filter(is_timely)
        .min_by_key(|(_, armament)| armament.rank())
}

fn is_careless_of_boulders(world: &World, monster: Actor) -> bool {
    world.equipped(monster, Slot::Helm).is_some_and(|helm| world.material(helm).is_metallic())
        || world.has(monster, Property::Confused)
        || !world.species(monster).traits.is_disjoint(Trait::Amorphous | Trait::PassesWalls | Trait::Unsolid)
}
