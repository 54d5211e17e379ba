//! Picks and axes.

use crate::commands::fighting;
use crate::commands::items::keep_at;
use crate::effects::digging::Excavation;
use crate::effects::traps::Waking;
use crate::prelude::*;

/// The effort that each job takes; an action gives about a dozen.
const EFFORT_FOR_PIT: i32 = 50;
const EFFORT_SIDEWAYS: i32 = 100;
const EFFORT_FOR_HOLE: i32 = 250;
const EFFORT: Dice = Dice::new(1, 5).plus(9);
const FUMBLES: Chance = Chance::one_in(3);
const HANDLE_VIBRATES: Chance = Chance::one_in(3);
const TREE_HAD_FRUIT: Chance = Chance::one_in(5);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    Statue(ItemId),
    Boulder(ItemId),
    Door,
    Tree,
    Rock,
}

impl Target {
    fn at(world: &World, pos: Pos) -> Option<Self> {
        let lying = |kind| world.find_held(Holder::Floor(pos), kind);
        let built = match world.terrain(pos) {
            Terrain::Tree => Some(Self::Tree),
            Terrain::Stone if world.is_here(LevelTrait::Arboreal) => Some(Self::Tree),
            terrain if terrain.is_shut_door() => Some(Self::Door),
            terrain => terrain.is_solid().then_some(Self::Rock),
        };
        lying(ItemKind::STATUE).map(Self::Statue).or(lying(ItemKind::BOULDER).map(Self::Boulder)).or(built)
    }

    fn yields_to(self, with_axe: bool) -> bool {
        self == Self::Door || with_axe == (self == Self::Tree)
    }

    /// Its name, and that of the work.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Statue(_) => ("statue", "chipping the statue"),
            Self::Boulder(_) => ("boulder", "hitting the boulder"),
            Self::Door => ("door", "chopping at the door"),
            Self::Tree => ("tree", "cutting the tree"),
            Self::Rock => ("rock", "digging"),
        }
    }
}

fn is_axe(world: &World, tool: ItemId) -> bool {
    world.def(tool).tool == Some(Tool::Axe)
}

fn wielded_digger(world: &World) -> Option<ItemId> {
    world.wielded(HERO).filter(|&tool| matches!(world.def(tool).tool, Some(Tool::Pick | Tool::Axe)))
}

pub(super) fn swing(game: &mut Game, tool: ItemId) -> Outcome {
    let (here, with_axe) = (game.hero_pos(), is_axe(game, tool));
    let verb = if with_axe { "chop" } else { "dig" };
    if game[HERO].trapped > 0 && game.trap_at(here).is_some_and(|trap| trap.kind == TrapKind::Web) {
        return game.refuse(format!("You can't {verb} while entangled in a web."));
    }
    let is_workable = |direction| Target::at(game, here + direction).is_some_and(|target| target.yields_to(with_axe));
    let ways = Direction::ALL.into_iter().zip("hykulnjb".chars()).filter(|&(direction, _)| is_workable(direction));
    let keys: String = ways.map(|(_, key)| key).chain([if game.can_reach_floor() { '>' } else { '<' }]).collect();
    match game.ask_heading_with(&format!("In what direction do you want to {verb}? [{keys}]"))? {
        _ if game.hero.is_underwater => {
            game.say(format!("Turbulence torpedoes your {verb}{}ing attempts.", &verb[verb.len() - 1..]))
        }
        Heading::Up if game.can_reach_floor() => game.say("You can't reach the ceiling."),
        Heading::Up => game.say("You don't have enough leverage."),
        Heading::Oneself => {
            game.say(format!("You hit yourself with {}.", game.owned_item(tool)));
            super::hit_oneself(game, tool);
        }
        Heading::Down => swing_down(game, tool),
        Heading::Compass(direction) => match game.monster_at(here + direction) {
            Some(monster) => return fighting::run_into(game, monster, Pickup::Auto),
            None => swing_at(game, tool, here + direction),
        },
    }
    Ok(Time::Spent)
}

/// Attacking a square with a pick or an axe in hand is digging, if it can be dug. Returns whether it was.
pub(crate) fn dig_instead(game: &mut Game, pos: Pos) -> bool {
    let is_fit = |&tool: &ItemId| Target::at(game, pos).is_some_and(|target| target.yields_to(is_axe(game, tool)));
    wielded_digger(game).filter(is_fit).inspect(|&tool| swing_at(game, tool, pos)).is_some()
}

/// The same for a step into rock, which only a pick digs.
pub(crate) fn dig_unasked(game: &mut Game, pos: Pos) -> bool {
    let has_pick = wielded_digger(game).is_some_and(|tool| !is_axe(game, tool));
    has_pick && pos.on_map() && game.terrain(pos).is_solid() && !game.hero.is_underwater && dig_instead(game, pos)
}

fn swing_down(game: &mut Game, tool: ItemId) {
    let here = game.hero_pos();
    let (surface, trap) = (game.surface_name(here), game.trap_at(here));
    let is_on_brink = |trap: &Trap| trap.seen && (trap.kind.is_hole() || trap.kind.is_pit() && game[HERO].trapped == 0);
    if !game.can_reach_floor() {
        game.say(format!("You can't reach the {surface}."));
    } else if game.terrain(here).is_air() {
        game.say(format!("You swing {} through thin air.", game.owned_item(tool)));
    } else if game.terrain(here).is_liquid() {
        game.say(format!(
            "You cannot stay under{} long enough.",
            if game.terrain(here).is_water() { "water" } else { " the lava" }
        ));
    } else if let Some(trap) = trap.filter(is_on_brink) {
        game.plunge_into(trap);
    } else if is_axe(game, tool) && !trap.is_some_and(|trap| matches!(trap.kind, TrapKind::LandMine | TrapKind::Bear)) {
        game.say(format!("{} merely scratches the {surface}.", game.owned_item(tool)));
        game.scuff_engraving(here, 3);
    } else {
        let verb = if is_axe(game, tool) { "chopping" } else { "digging" };
        begin(game, tool, here, &format!("{verb} downward"));
    }
}

fn swing_at(game: &mut Game, tool: ItemId, pos: Pos) {
    match Target::at(game, pos) {
        _ if !pos.on_map() => game.say("Clash!"),
        Some(target) if target.yields_to(is_axe(game, tool)) => begin(game, tool, pos, target.words().1),
        Some(Target::Tree) => game.say("You need an axe to cut down a tree."),
        Some(Target::Rock | Target::Door) => game.say("You need a pick to dig rock."),
        Some(stone @ (Target::Statue(_) | Target::Boulder(_))) => {
            game.say(format!("Sparks fly as you whack the {}.", stone.words().0));
            if game.rng.happens(HANDLE_VIBRATES) {
                game.say("The axe-handle vibrates violently!");
                game.batter(HERO, 2, &Blame::killed_by("axing a hard object"));
            }
        }
        None if game.trap_at(pos).is_some_and(|trap| trap.kind == TrapKind::Web) => {
            game.reveal_trap(pos);
            game.say(format!("{} entangled in the web.", game.owned_item(tool).does("become")));
            let turns = game.rng.dice(2, 2);
            game.make_helpless(turns, Helplessness::Entangled);
        }
        None if game.terrain(pos) == Terrain::Bars => {
            game.say("Clang!");
            game.make_noise();
        }
        None if game.is_in_pit(HERO) => swing_in_pit(game, tool, pos),
        None => game.say(format!("You swing {} through thin air.", game.owned_item(tool))),
    }
}

/// A pick can clear the way to the next pit, but no more.
fn swing_in_pit(game: &mut Game, tool: ItemId, pos: Pos) {
    let here = game.hero_pos();
    let is_pit = game.trap_at(pos).is_some_and(|trap| trap.kind.is_pit()) && !is_axe(game, tool);
    match here.direction_to(pos).filter(|&way| is_pit && !game.is_joined(here, way)) {
        Some(way) => {
            game.say("You clear some debris from between the pits.");
            game.join_pits(here, way);
        }
        None => game.say(format!("You swing {}, but the rubble has no place to go.", game.owned_item(tool))),
    }
}

fn begin(game: &mut Game, tool: ItemId, pos: Pos, work: &str) {
    let is_downward = pos == game.hero_pos();
    let earlier = match game.hero.unfinished_chore {
        Some(Chore::Digging(dig)) if (dig.pos, dig.is_downward) == (pos, is_downward) => Some(dig.effort),
        _ => None,
    };
    game.say(format!("You {} {work}.", if earlier.is_some() { "continue" } else { "start" }));
    if is_downward && earlier.is_none() {
        game.protest_at_digging();
    }
    let (with_axe, effort) = (is_axe(game, tool), earlier.unwrap_or(0));
    keep_digging(game, Dig { pos, is_downward, with_axe, effort, has_struck: false });
}

fn keep_digging(game: &mut Game, dig: Dig) {
    game.hero.unfinished_chore = Some(Chore::Digging(dig));
    keep_at(game, Chore::Digging(dig));
}

pub(crate) fn go_on_digging(game: &mut Game, mut dig: Dig) {
    let is_in_place = dig.pos.distance(game.hero_pos()) == i32::from(!dig.is_downward);
    let Some(tool) = wielded_digger(game).filter(|_| is_in_place) else { return };
    if let Some(reason) = obstacle(game, dig) {
        return game.say(reason);
    }
    if game.has(HERO, Property::Fumbling) && game.rng.happens(FUMBLES) {
        return fumble(game, tool);
    }
    let quality = i32::from(game[tool].enchantment) - i32::from(game[tool].erosion());
    let might = game.bodily_accuracy() + game.worn_bonus(HERO, ItemKind::RING_OF_INCREASE_DAMAGE);
    dig.effort = (dig.effort + game.rng.roll(EFFORT) + quality + might).max(0);
    // A dwarf doubles all the effort so far, and not only this blow's.
    if game.race().kin == Trait::Dwarf {
        dig.effort = dig.effort.saturating_mul(2);
    }
    game.hero.unfinished_chore = None;
    if dig.is_downward { dig_down(game, tool, dig) } else { dig_sideways(game, tool, dig) }
}

fn obstacle(game: &Game, dig: Dig) -> Option<String> {
    match dig.is_downward {
        true if game.has_boulder(dig.pos) => Some("There isn't enough room to dig here.".to_owned()),
        true => game.bar_to_digging(dig.pos),
        false if !game.is_too_hard(dig.pos) || game.has_boulder(dig.pos) => None,
        false if game.is_tree(dig.pos) => Some("This tree seems to be petrified.".to_owned()),
        false if game.drawbridge_at(dig.pos).is_some() => Some("This drawbridge is too hard to dig into.".to_owned()),
        false => Some("This wall is too hard to dig into.".to_owned()),
    }
}

fn fumble(game: &mut Game, tool: ItemId) {
    let name = game.owned_item(tool);
    match game.rng.below(3) {
        0 if game.is_welded(tool) => {
            game.say(format!("Ouch!  {} bounces and hits you!", capitalized(&name.text)));
            let turns = 5 + game.rng.die(5);
            game.wound_legs(Legs::Right, turns);
        }
        0 => {
            game.say(format!("You fumble and drop {name}."));
            game.set_down(tool);
        }
        1 => game.say(format!("Bang!  You hit with the broad side of {}!", game.the_item(tool))),
        _ => game.say("Your swing misses its mark."),
    }
}

fn dig_down(game: &mut Game, tool: ItemId, dig: Dig) {
    match game.trap_at(dig.pos) {
        _ if dig.effort > EFFORT_FOR_HOLE => game.excavate(HERO, dig.pos, Excavation::Hole),
        _ if dig.effort <= EFFORT_FOR_PIT => keep_digging(game, dig),
        Some(trap) if trap.kind.is_pit() || trap.kind == TrapKind::TrapDoor => keep_digging(game, dig),
        Some(trap) if trap.kind == TrapKind::Bear && game[HERO].trapped > 0 => hack_at_bear_trap(game, tool),
        Some(trap) if matches!(trap.kind, TrapKind::Bear | TrapKind::LandMine) => game.spring_trap(HERO, trap),
        _ => game.excavate(HERO, dig.pos, Excavation::Pit),
    }
}

fn hack_at_bear_trap(game: &mut Game, tool: ItemId) {
    let worst_aim = if game.has(HERO, Property::Fumbling) { 1 } else { 4 };
    if game.lucky_roll(7) > worst_aim {
        let damage = (game.weapon_damage(tool, HERO) + game.strength_damage()).max(1);
        let damage = if game.equipped(HERO, Slot::Boots).is_some() { (damage + 1) / 2 } else { damage };
        game.say("You hit yourself in the foot.");
        game.batter(HERO, damage, &Blame::killed_by("chopping off a foot"));
    } else {
        game.say(format!("You destroy the bear trap with {}.", game.owned_item(tool)));
        let here = game.hero_pos();
        game.clear_trap(here);
    }
}

fn dig_sideways(game: &mut Game, tool: ItemId, dig: Dig) {
    let Some(target) = Target::at(game, dig.pos).filter(|target| target.yields_to(dig.with_axe)) else { return };
    if dig.effort > EFFORT_SIDEWAYS {
        return break_through(game, tool, target, dig.pos);
    }
    if !dig.has_struck {
        game.say(format!("You hit the {} with all your might.", target.words().0));
    }
    keep_digging(game, Dig { has_struck: true, ..dig });
}

fn break_through(game: &mut Game, tool: ItemId, target: Target, pos: Pos) {
    let terrain = game.terrain(pos);
    match (target, terrain) {
        (Target::Statue(_), _) if game.trap_at(pos).is_some_and(|trap| trap.kind == TrapKind::Statue) => {
            game.animate_statue(pos, Waking::Struck);
        }
        (Target::Statue(stone) | Target::Boulder(stone), _) => {
            game.say(if target == Target::Statue(stone) { "The statue shatters." } else { "The boulder falls apart." });
            game.fracture(stone, pos, Some(HERO));
        }
        (_, Terrain::Door(door) | Terrain::SecretDoor(door)) => {
            let which = if target == Target::Door { "the door." } else { "a secret door!" };
            game.say(format!("You break through {which}"));
            if door.trapped { game.detonate_door(pos, HERO) } else { game.set_door(pos, DoorState::Broken) }
        }
        (Target::Rock, Terrain::Stone) if game.is_here(LevelTrait::Earthen) && game.shifts_the_earth(tool) => {}
        _ => {
            game.breach(pos);
            game.price_as_handiwork(pos);
            game.say(match terrain {
                _ if target == Target::Tree => "You cut down the tree.",
                Terrain::Wall(_) => "You make an opening in the wall.",
                _ => "You succeed in cutting away some rock.",
            });
            if target == Target::Tree && game.rng.happens(TREE_HAD_FRUIT) {
                game.drop_fruit(pos);
            }
            game.stir_debris(pos);
        }
    }
    game.feel(pos);
}

/// The same for going down where there is no way down.
pub(crate) fn dig_down_unasked(game: &mut Game) -> bool {
    wielded_digger(game).filter(|&tool| !is_axe(game, tool)).inspect(|&pick| swing_down(game, pick)).is_some()
}
