//! The camera and the mirror.

use super::spend_charge;
use crate::prelude::*;

const CURSE_TELLS: Chance = Chance::one_in(2);
const SELF_PORTRAIT_BLINDS: Dice = Dice::new(1, 25);
/// Squared distances: a flash blinds for good, or may scare, from nearer than these.
const BLINDS_FOR_GOOD: i32 = 3;
const FLASH_SCARES_WITHIN: i32 = 9;
const FLASH_SCARES: Chance = Chance::new(3, 4);
const REFLECTION_SCARES: Chance = Chance::new(4, 5);
const OWN_GAZE_CONFUSES: Dice = Dice::new(3, 4);
const LONGEST_TRANCE: (Chance, i32) = (Chance::one_in(4), 120);

/// The monsters along a line from the hero, as far as light goes.
fn monsters_toward(world: &World, direction: Direction) -> Vec<Actor> {
    let line = std::iter::successors(Some(world.hero_pos() + direction), |&pos| Some(pos + direction));
    line.take_while(|&pos| !world.terrain(pos).blocks_way()).filter_map(|pos| world.monster_at(pos)).collect()
}

fn overhead_or_underfoot(world: &World, heading: Heading) -> &'static str {
    if heading == Heading::Up { "ceiling" } else { world.surface_name(world.hero_pos()) }
}

pub(super) fn take_picture(game: &mut Game, camera: ItemId) -> Outcome {
    let heading = game.ask_heading()?;
    if !spend_charge(game, camera) {
        game.say("Nothing happens.");
        return Ok(Time::Spent);
    }
    let backfires = game[camera].is_cursed() && game.rng.happens(CURSE_TELLS);
    match if backfires { Heading::Oneself } else { heading } {
        Heading::Oneself => {
            let turns = game.rng.roll(SELF_PORTRAIT_BLINDS);
            game.wince_at_light();
            game.dazzle(HERO, turns);
        }
        _ if let Some(engulfer) = game.engulfer() => {
            game.say(format!("You take a picture of {}.", game.innards_of(engulfer)))
        }
        Heading::Up | Heading::Down => {
            game.say(format!("You take a picture of the {}.", overhead_or_underfoot(game, heading)));
        }
        Heading::Compass(direction) => {
            // Light goes on through the invisible.
            for monster in monsters_toward(game, direction) {
                flash(game, monster);
                if !game.has(monster, Property::Invisible) {
                    break;
                }
            }
        }
    }
    Ok(Time::Spent)
}

pub(crate) fn flash(game: &mut Game, monster: Actor) {
    let (species, gap) = (game.species(monster), game[monster].pos.distance_squared(game.hero_pos()));
    if species.is(Trait::Eyeless) || species.class == MonsterClass::Light || game.is_blind(monster) {
        return;
    }
    if game[monster].status.remove(Status::Asleep) {
        game.report(monster, |monster| format!("The flash awakens {monster}."));
        return;
    }
    game.report(monster, |monster| format!("{monster} is blinded by the flash!"));
    if species.class == MonsterClass::Gremlin && !species.is(Trait::ThickHide) {
        let most = game[monster].hp.min(4);
        let damage = game.rng.below(most);
        game.report(monster, |gremlin| format!("{gremlin} cries out in pain!"));
        game.hurt(monster, damage, &Blame::by(HERO));
    }
    game.provoke(monster);
    if gap < FLASH_SCARES_WITHIN && species.voice != Voice::Sell && game.rng.happens(FLASH_SCARES) {
        let turns = if game.rng.one_in(4) { 0 } else { game.rng.die(100) };
        game.frighten(monster, turns);
    }
    if gap < BLINDS_FOR_GOOD {
        game.grant(monster, Property::Blinded);
    } else {
        let turns = game.rng.die(1 + 50 / gap);
        game.set_timeout(monster, Property::Blinded, turns);
    }
}

pub(super) fn hold_up_mirror(game: &mut Game, mirror: ItemId) -> Outcome {
    let heading = game.ask_heading()?;
    let is_in_sight =
        !game.is_blind(HERO) && (!game.has(HERO, Property::Invisible) || game.has(HERO, Property::SeeInvisible));
    let is_fogged = game[mirror].is_cursed() && game.rng.happens(CURSE_TELLS);
    match heading {
        _ if is_fogged && game.is_blind(HERO) => {}
        _ if is_fogged => game.say(format!("{} fogs up and doesn't reflect!", game.the_item(mirror))),
        Heading::Oneself if game[HERO].species == SpeciesId::FLOATING_EYE && is_in_sight => meet_own_gaze(game),
        Heading::Oneself if game[HERO].species == SpeciesId::UMBER_HULK && is_in_sight => {
            game.say("Huh?  That doesn't look like you!");
            game.suffer(Property::Confused, OWN_GAZE_CONFUSES);
        }
        Heading::Oneself => game.say_of_body(own_reflection(game)),
        _ if !is_in_sight && (game.engulfer().is_some() || game.hero.is_underwater) => {}
        _ if let Some(engulfer) = game.engulfer() => game.say(format!("You reflect {}.", game.innards_of(engulfer))),
        _ if game.hero.is_underwater => game.say("You reflect the murky water."),
        Heading::Up | Heading::Down if !is_in_sight => {}
        Heading::Up | Heading::Down => game.say(format!("You reflect the {}.", overhead_or_underfoot(game, heading))),
        Heading::Compass(direction) => {
            let sees_itself = |&it: &Actor| !game.has(it, Property::Invisible) || game.has(it, Property::SeeInvisible);
            let viewer = monsters_toward(game, direction).into_iter().find(sees_itself);
            if let Some(monster) = viewer.filter(|&monster| !game.species(monster).is(Trait::Eyeless)) {
                show_reflection(game, mirror, monster);
            }
        }
    }
    Ok(Time::Spent)
}

fn meet_own_gaze(game: &mut Game) {
    if game.has(HERO, Property::FreeAction) {
        return game.say("You stiffen momentarily under your gaze.");
    }
    game.say(game.sober_or("Yikes!  You've frozen yourself!", "Yow!  The mirror stares back!"));
    if !game.has(HERO, Property::Hallucinating) || game.rng.one_in(4) {
        let longest = 36 - game.hero_level();
        let turns = game.rng.die(longest);
        game.make_helpless(turns, Helplessness::Paralysed);
    }
}

fn own_reflection(world: &World) -> String {
    let looks = match world[HERO].gender {
        _ if world.attribute(Attribute::Charisma) <= 14 => "ugly",
        Gender::Female => "beautiful",
        Gender::Male => "handsome",
    };
    let has = |property| world.has(HERO, property);
    match () {
        _ if world.is_blind(HERO) || has(Property::Invisible) && !has(Property::SeeInvisible) => {
            format!("You can't see your {looks} {{face}}.")
        }
        _ if world.species(HERO).class == MonsterClass::Vampire => "You don't have a reflection.".to_owned(),
        _ if has(Property::Hallucinating) => "You look ultraviolet.".to_owned(),
        _ if has(Property::Sick) || has(Property::FoodPoisoned) => "You look peaked.".to_owned(),
        _ if world.hero.hunger >= Hunger::Weak => "You look undernourished.".to_owned(),
        _ => format!("You look as {looks} as ever."),
    }
}

fn show_reflection(game: &mut Game, mirror: ItemId, monster: Actor) {
    let (species, their) = (game.species(monster), game.their(monster));
    let gaze = species.attacks.iter().find(|attack| attack.means == Means::Gaze || attack.means == Means::Passive);
    let gaze = gaze.filter(|_| !game[monster].is(Status::Cancelled));
    let is_vain = species.class == MonsterClass::Nymph || species.does(Harm::Seduce);
    let response = match gaze.map(|gaze| (gaze.means, gaze.harm, gaze.dice)) {
        _ if game[monster].is(Status::Asleep) => format!("is too tired to look at {}.", game.owned_item(mirror)),
        _ if game.is_blind(monster) => "can't see anything right now.".to_owned(),
        // The mirror is as invisible as the hand that holds it.
        _ if game.has(HERO, Property::Invisible) && !game.has(monster, Property::SeeInvisible) => {
            format!("fails to notice {}.", game.owned_item(mirror))
        }
        _ if game.can_see(monster) && !game.sees(game[monster].pos) => {
            "is too far away to see itself in the dark.".to_owned()
        }
        _ if matches!(species.class, MonsterClass::Vampire | MonsterClass::Ghost)
            || game.is_vampire_in_guise(monster) =>
        {
            "doesn't have a reflection.".to_owned()
        }
        Some((Means::Gaze, Harm::Petrify, _)) if game.has(monster, Property::Reflection) => {
            let whose = game.the(monster).possessive();
            return game.show_reflection(monster, |part| format!("The gaze is reflected away by {whose} {part}!"));
        }
        Some((Means::Gaze, Harm::Petrify, _)) => {
            game.report(monster, |monster| format!("{monster} is turned to stone!"));
            return game.slay(monster, &Blame::by(HERO).with_fate(Fate::Petrified).already_told());
        }
        Some((Means::Passive, Harm::Paralyse, dice)) => {
            let level = game[monster].level.into();
            let turns = game.rng.dice(level, dice.sides.into());
            let turns = if game.rng.happens(LONGEST_TRANCE.0) { LONGEST_TRANCE.1 } else { turns };
            game.immobilize(monster, turns, Helplessness::Paralysed);
            "is frozen by its reflection.".to_owned()
        }
        Some((Means::Gaze, Harm::Confuse, _)) => {
            game.grant(monster, Property::Confused);
            "confuses itself!".to_owned()
        }
        _ if is_vain && !game[monster].is(Status::Cancelled) => return lose_mirror(game, mirror, monster),
        _ if species.is(Trait::Humanoid)
            || species.is(Trait::KeepsOutOfLine)
            || !game.rng.happens(REFLECTION_SCARES) =>
        {
            format!("ignores {their} reflection.")
        }
        _ if game[monster].mind.frozen > 0 => {
            game.report(monster, |monster| format!("You discern no obvious reaction from {monster}."));
            return;
        }
        _ => {
            let turns = game.rng.dice(2, 4);
            game.put_to_flight(monster, turns);
            "is frightened by its reflection.".to_owned()
        }
    };
    game.report(monster, |monster| format!("{monster} {response}"));
}

fn lose_mirror(game: &mut Game, mirror: ItemId, admirer: Actor) {
    let (oneself, subject) = (game.oneself(admirer), if game[admirer].gender == Gender::Female { "She" } else { "He" });
    let name = game.owned_item(mirror);
    if !game.report(admirer, |admirer| format!("{admirer} admires {oneself} in {name}.  {subject} takes it!")) {
        game.say(format!("It steals {name}!"));
    }
    game.give(admirer, mirror);
    game.teleport(admirer);
}
