//! Moving into a monster: attacking it, stumbling on it, or swapping places with a pet.

use crate::effects::forms::Part;
use crate::prelude::*;

const PET_STANDS_FAST: Chance = Chance::one_in(7);
const STILL_PET_STANDS_FAST: Chance = Chance::new(5, 6);

/// Whether stepping into this monster swaps places with it.
pub(super) fn gives_way(game: &Game, monster: Actor) -> bool {
    game[monster].is_tame()
        && game.settings.safe_pet
        && game.can_spot(monster)
        && is_clear_headed(game)
        && !is_bloodthirsty(game)
}

fn is_bloodthirsty(world: &World) -> bool {
    world.wielded_artifact(HERO, ArtifactTrait::Bloodthirsty).is_some()
}

fn is_clear_headed(world: &World) -> bool {
    world[HERO].properties.active().is_disjoint(Property::Confused | Property::Stunned | Property::Hallucinating)
}

pub(super) fn displace(game: &mut Game, pet: Actor) {
    let (name, species) = (game.your(pet), game.species(pet));
    let is_unwieldy = game.fetters().is_some()
        || species.is(Trait::GrowsATail)
        || game.terrain(game.hero_pos()).blocks_way() && !species.is(Trait::PassesWalls);
    let is_in_shop = game.shop_at(game[pet].pos).is_some_and(|shop| game.attendant_of(shop).is_some());
    if is_unwieldy || is_in_shop || game.rng.happens(PET_STANDS_FAST) {
        let turns = game.rng.die(6);
        game.prolong_flight(pet, turns);
        game.say(format!("You stop.  {} is in the way!", capitalized(&name.text)));
    } else if (game[pet].is_inert() || species.speed == 0) && game.rng.happens(STILL_PET_STANDS_FAST) {
        game.say(format!("{} doesn't seem to move!", game.the(pet)));
    } else if let Some(reason) = bar_to_swapping(game, pet) {
        game.say(format!("You stop.  {} {reason}.", capitalized(&name.text)));
    } else {
        game.swap_with_pet(pet);
    }
}

fn bar_to_swapping(game: &Game, pet: Actor) -> Option<&'static str> {
    let (here, there, species) = (game.hero_pos(), game[pet].pos, game.species(pet));
    let is_askew = here.distance_squared(there) == 2;
    Some(match () {
        _ if game.is_in_pit(pet) && game.has_boulder(there) => "can't move out of that pit",
        _ if is_askew && species.is(Trait::NoDiagonals) => "can't move diagonally",
        _ if game.has_boulder(here) && species.size > Size::Tiny => "won't fit into the same spot that you're at",
        _ if is_askew && !game.can_squeeze(pet, there, here) => "won't fit through",
        _ => return None,
    })
}

/// The hero steps toward a square that has a monster on it.
pub(super) fn run_into(game: &mut Game, monster: Actor, pickup: Pickup) -> Outcome {
    let is_expected =
        game.can_spot(monster) || matches!(game.shown(game[monster].pos), Glyph::Unseen | Glyph::Warning(_));
    if !is_expected {
        return Ok(stumble_on(game, monster));
    }
    if pickup == Pickup::None {
        game.say(format!("You move right into {}.", game.the(monster)));
        return Ok(Time::Spent);
    }
    if !game[monster].is_hostile() && is_bloodthirsty(game) {
        game.say("Your bloodthirsty blade attacks!");
    } else {
        confirm_attack(game, monster)?;
    }
    let (from, to) = (game.hero_pos(), game[monster].pos);
    if let_fly(game, monster) == Swing::Dodged && can_stumble(game, from, to) {
        game.relocate(HERO, to);
    }
    Ok(Time::Spent)
}

fn can_stumble(game: &Game, from: Pos, to: Pos) -> bool {
    let is_free =
        game[HERO].trapped == 0 && game.hero.held_by.is_none() && game.hero.mire.is_none() && game.fetters().is_none();
    let is_askew = game.slants_through_doorway(from, to);
    is_free && !is_askew && game.is_alive(HERO) && game.is_safe_landing(HERO, to) && game.can_squeeze(HERO, from, to)
}

pub(super) fn confirm_attack(game: &mut Game, monster: Actor) -> Result<(), Cancelled> {
    let needs_leave =
        !game[monster].is_hostile() && game.settings.confirm && game.can_spot(monster) && is_clear_headed(game);
    if needs_leave && !game.confirm_warily(Paranoia::Attack, format!("Really attack {}?", game.the(monster))) {
        Err(Cancelled)
    } else {
        Ok(())
    }
}

fn stumble_on(game: &mut Game, monster: Actor) -> Time {
    let was = game[monster];
    game.unmask(monster);
    if !game.can_spot(monster) {
        game.say("Wait!  There's something there you can't see!");
        game.mark_if_unseen(monster);
    } else {
        let name = game.a(monster);
        game.say(match was.disguise {
            Some(Glyph::Terrain(Feature::ClosedDoor { .. })) => format!("The door actually was {name}!"),
            Some(Glyph::Object(ItemKind::GOLD_PIECE)) => format!("That gold was {name}!"),
            Some(_) => format!("Wait!  That's {name}!"),
            None if game.terrain(was.pos).is_water() => "Wait!  There's a hidden monster there!".to_owned(),
            None => format!("Wait!  There's {name} hiding under {}!", game.cover_name(monster)),
        });
    }
    if was.disguise.is_some() && game.species(monster).does(Harm::Stick) {
        game.hero.held_by.get_or_insert(monster);
    }
    game.rouse(monster);
    if !was.is(Status::Hidden) {
        game.provoke(monster);
    }
    Time::Spent
}

#[derive(PartialEq, Eq)]
enum Swing {
    Over,
    /// The monster has left its square.
    Dodged,
}

pub(super) fn attack(game: &mut Game, monster: Actor) -> Outcome {
    let_fly(game, monster);
    Ok(Time::Spent)
}

fn let_fly(game: &mut Game, monster: Actor) -> Swing {
    if game.hero.encumbrance >= Encumbrance::Overtaxed {
        game.say("You cannot fight while so heavily loaded.");
        return Swing::Over;
    }
    if game.is_polymorphed() && !game.can_attack(HERO) {
        game.say("You have no way to attack monsters physically.");
        return Swing::Over;
    }
    exert(game);
    if game.hero.helpless.is_some() {
        return Swing::Over;
    }
    if game.hero.two_weapons {
        game.fumble_second_weapon();
    }
    remark_on_weapon(game);
    game.exercise(Attribute::Strength);
    if crate::ai::dodges(game, monster) {
        game.say("You miss wildly and stumble forwards.");
        return Swing::Dodged;
    }
    check_chivalry(game, monster);
    match game.wielded_artifact(HERO, ArtifactTrait::Cleaves).filter(|_| game.hero.held_by.is_none()) {
        Some(axe) => cleave(game, axe, monster),
        None => _ = game.melee(HERO, monster),
    }
    Swing::Over
}

/// One swing through the target and whoever is on either side of it, and the next swing back the other way.
fn cleave(game: &mut Game, axe: ItemId, target: Actor) {
    let (here, sweep) = (game.hero_pos(), if game.actions.is_multiple_of(2) { 1 } else { -1 });
    let Some(ahead) = here.direction_to(game[target].pos) else { return };
    for eighths in [-sweep, 0, sweep] {
        let is_swinging = game.wielded(HERO) == Some(axe) && game.hero.helpless.is_none();
        if let Some(monster) = game.monster_at(here + ahead.turned(eighths)).filter(|_| is_swinging) {
            game.melee(HERO, monster);
        }
    }
}

pub(super) fn attack_tail(game: &mut Game, worm: Actor, pos: Pos) -> Outcome {
    confirm_attack(game, worm)?;
    let hp = game[worm].hp;
    let outcome = attack(game, worm);
    if game.is_alive(worm) && game[worm].hp < hp {
        game.cut_tail(worm, pos);
    }
    outcome
}

/// Fighting is hungry work, and scuffs what is written underfoot.
pub(super) fn exert(game: &mut Game) {
    game.digest();
    if game.hero.encumbrance >= Encumbrance::Strained && !game.turn.is_multiple_of(3) {
        game.overexert();
    }
    let here = game.hero_pos();
    game.scuff_engraving(here, 3);
}

fn remark_on_weapon(game: &mut Game) {
    let weapon = game.wielded(HERO);
    if std::mem::replace(&mut game.hero.last_swung, weapon) == weapon || !game.settings.verbose {
        return;
    }
    match weapon {
        Some(item) if game.def(item).weapon_use() == Some(WeaponUse::Melee) => {}
        Some(item) => game.say(format!("You begin bashing monsters with {}.", game.owned_item(item))),
        None if !game.species(HERO).can_wield() => {}
        None => {
            let verb = if game.role().is(RoleTrait::Ascetic) { "striking" } else { "bashing" };
            let hands = if game.equipped(HERO, Slot::Gloves).is_some() { "gloved" } else { "bare" };
            game.say(format!(
                "You begin {verb} monsters with your {hands} {}.",
                plural(game.part_of(HERO, Part::Hand))
            ));
        }
    }
}

pub(super) fn check_chivalry(game: &mut Game, monster: Actor) {
    let is_defenceless =
        game[monster].is_inert() || game[monster].is(Status::Fleeing) && !game[monster].is(Status::Thief);
    let is_knight = game.role().is(RoleTrait::Chivalrous) && game.hero.alignment == Alignment::Lawful;
    if is_knight && is_defenceless && game.hero.piety.record > -10 {
        game.say("You caitiff!");
        game.adjust_record(-1);
    } else if game.role().is(RoleTrait::Honorable) && !game[monster].is_hostile() && game.hero.piety.record > -10 {
        game.say("You dishonorably attack the innocent!");
        game.adjust_record(-1);
    }
}

pub(super) fn attack_nothing(game: &mut Game, pos: Pos) -> Outcome {
    game.forget_unseen(pos);
    if super::items::dig_instead(game, pos) {
        return Ok(Time::Spent);
    }
    if game.hero.is_underwater && !game.terrain(pos).is_water() {
        game.say(if game.terrain(pos).is_air() { "You attack an air bubble." } else { "You attack nothing." });
        return Ok(Time::Spent);
    }
    if game.terrain(pos) == Terrain::Bars && game.wielded(HERO).is_some() && !game.has(HERO, Property::Deaf) {
        game.say("Clonk!");
        game.make_noise();
        return Ok(Time::Spent);
    }
    let obstacle = match game.terrain(pos) {
        _ if game.has_boulder(pos) => "a boulder",
        Terrain::Wall(_) | Terrain::SecretDoor(_) => "the wall",
        Terrain::Stone | Terrain::SecretCorridor => "solid rock",
        Terrain::Tree => "the tree",
        Terrain::RaisedBridge { .. } => "the raised drawbridge",
        Terrain::Bars => "the iron bars",
        Terrain::Lava => "the molten lava",
        terrain if terrain.is_water() => "the water",
        terrain if terrain.is_shut_door() => "the closed door",
        _ => "",
    };
    game.say(if obstacle.is_empty() {
        "You attack thin air.".to_owned()
    } else {
        format!("You harmlessly attack {obstacle}.")
    });
    Ok(Time::Spent)
}
