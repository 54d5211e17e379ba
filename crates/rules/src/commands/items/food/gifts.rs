//! The gifts and dangers that content gives to foods and to the flesh of species.

use super::eats_anything;
use crate::effects::antidotes::is_slimeproof;
use crate::effects::digestion::effects_of;
use crate::effects::riding::Dismount;
use crate::prelude::*;

const SLIMING_TURNS: i32 = 10;
const STONING_TURNS: i32 = 5;
const ENERGIZES: Chance = Chance::new(2, 3);
const RAISES_ENERGY: Chance = Chance::one_in(3);
const INVISIBLE_TURNS: Dice = Dice::new(1, 100).plus(49);
const HALLUCINATION_TURNS: i32 = 200;
const STEADY_WITHIN: i32 = 2;
const FEEDS_BRAIN: Chance = Chance::one_in(2);
const JELLY_HEALING: Dice = Dice::new(1, 20);
const JELLY_RAISES_HEALTH: Chance = Chance::one_in(17);
/// From this score, 18/85, Strength comes a point at a time.
const GREAT_STRENGTH: i32 = 103;
const SICKNESSES: [Property; 3] = [Property::Sick, Property::FoodPoisoned, Property::Vomiting];

#[derive(Clone, Copy)]
pub(super) enum Source {
    Flesh(SpeciesId),
    Food(ItemId),
}

/// Whether it comes with the first bite of flesh rather than the last.
pub(super) fn is_immediate(effect: MealEffect) -> bool {
    use MealEffect::*;
    matches!(effect, Kill | Petrify | Slime | Aggravate | StopStoning)
}

pub(super) fn is_deadly(world: &World, effect: MealEffect) -> bool {
    match effect {
        MealEffect::Petrify => !world.has(HERO, Property::StoningResistance),
        MealEffect::Slime => {
            !world.has(HERO, Property::Sliming) && !world.has(HERO, Property::Unchanging) && !is_slimeproof(world, HERO)
        }
        _ => false,
    }
}

/// An egg has none of its species' effects but the power to petrify.
pub(super) fn digest_food(game: &mut Game, food: ItemId) {
    for &effect in &game.def(food).food.effects {
        take_effect(game, effect, Source::Food(food));
    }
    let petrifies = |species| effects_of(game.content, species).any(|effect| effect == MealEffect::Petrify);
    if let Some(species) = game[food].species.filter(|&species| petrifies(species))
        && is_deadly(game, MealEffect::Petrify)
        && !game.has(HERO, Property::Stoning)
    {
        game.hero.doom = Some(an(&format!("{} egg", game.content.species[species].name)));
        game.set_timeout(HERO, Property::Stoning, STONING_TURNS);
    }
}

/// Returns whether the meal may still convey something else.
pub(super) fn take_effect(game: &mut Game, effect: MealEffect, source: Source) -> bool {
    let (name, sanctity) = match source {
        Source::Flesh(species) => (&game.content.species[species].name, Sanctity::Uncursed),
        Source::Food(food) => (&game.def(food).name, game[food].sanctity),
    };
    let is_cursed = sanctity == Sanctity::Cursed;
    match effect {
        MealEffect::Kill => {
            game.say("Eating that is instantly fatal.");
            game.slay(HERO, &Blame::of(Fate::Died, format!("unwisely ate the body of {name}")));
        }
        MealEffect::Petrify | MealEffect::Slime if !is_deadly(game, effect) => {}
        MealEffect::Petrify => game.petrify_by(&format!("tasting {name} meat")),
        MealEffect::Slime => catch_slime(game, name),
        MealEffect::Aggravate if eats_anything(game) => {}
        MealEffect::Aggravate => {
            game.say(format!("You feel that eating the {name} was a bad idea."));
            game.grant(HERO, Property::AggravateMonsters);
        }
        MealEffect::StopStoning => game.cure(Property::Stoning),
        MealEffect::Energize => energize(game),
        MealEffect::GainLevel => game.gain_level(),
        MealEffect::Heal => {
            game.heal(HERO, game[HERO].max_hp);
            game.cure(Property::Blinded);
        }
        MealEffect::TurnInvisible => turn_invisible(game),
        MealEffect::Stun(turns) => game.stun(HERO, turns.into()),
        MealEffect::Steady => steady(game),
        MealEffect::Hallucinate => {
            game.say("Oh wow!  Great stuff!");
            game.add_timeout(HERO, Property::Hallucinating, HALLUCINATION_TURNS);
        }
        MealEffect::Mimic(turns) => mimic_gold(game, turns.into()),
        MealEffect::ToggleSpeed => {
            toggle_speed(game);
            return false;
        }
        MealEffect::Polymorph if game.has(HERO, Property::Unchanging) => game.say("You feel momentarily different."),
        MealEffect::Polymorph => {
            game.say("You feel a change coming over you.");
            game.polymorph(HERO);
        }
        MealEffect::Infect => {
            if let Source::Flesh(carrier) = source {
                game.infect(carrier);
            }
        }
        MealEffect::CureLycanthropy => game.cure_lycanthropy(),
        MealEffect::LoseIntrinsic => game.lose_intrinsic(),
        MealEffect::FeedBrain => return !feed_brain(game),
        // It does nothing for a dirty face.
        MealEffect::ClearEyes => game.set_timeout(HERO, Property::Blinded, game.smear_left() as i32),
        MealEffect::CureSickness if is_cursed => {}
        MealEffect::CureSickness => SICKNESSES.into_iter().for_each(|sickness| game.cure(sickness)),
        MealEffect::Fortune => read_fortune(game, sanctity),
        MealEffect::RoyalJelly => eat_royal_jelly(game, sanctity),
        MealEffect::SleepIfCursed(turns) if is_cursed && !game.has(HERO, Property::SleepResistance) => {
            if !game.hear("sinister laughter as you fall asleep...") {
                game.say("You fall asleep.");
            }
            let turns = game.rng.roll(turns);
            game.make_helpless(turns, Helplessness::Asleep);
        }
        MealEffect::SleepIfCursed(_) => {}
    }
    game.is_alive(HERO)
}

fn catch_slime(game: &mut Game, name: &str) {
    game.say("You don't feel very well.");
    game.set_timeout(HERO, Property::Sliming, SLIMING_TURNS);
    game.hero.doom = Some(an(name));
}

fn energize(game: &mut Game) {
    let before = game.hero.energy;
    if !game.rng.happens(ENERGIZES) && 3 * before > 2 * game.hero.max_energy {
        return;
    }
    game.hero.energy += game.rng.die(3);
    if game.hero.energy > game.hero.max_energy {
        game.hero.max_energy += i32::from(game.rng.happens(RAISES_ENERGY));
        game.hero.energy = game.hero.max_energy;
    }
    if game.hero.energy != before {
        game.say("You feel a mild buzz.");
    }
}

/// For a while, or for good if the hero is invisible already.
fn turn_invisible(game: &mut Game) {
    if !game.has(HERO, Property::Invisible) {
        return game.suffer(Property::Invisible, INVISIBLE_TURNS);
    }
    if !game[HERO].properties.intrinsic.contains(Property::Invisible) {
        game.say("You feel hidden!");
    }
    game.grant(HERO, Property::Invisible);
    game.grant(HERO, Property::SeeInvisible);
}

fn steady(game: &mut Game) {
    for ailment in [Property::Stunned, Property::Confused] {
        game.set_timeout(HERO, ailment, game[HERO].properties.turns_left(ailment).min(STEADY_WITHIN));
    }
}

fn mimic_gold(game: &mut Game, turns: i32) {
    if !game.has(HERO, Property::Unchanging) {
        let (kind, name) = game.sober_or((ItemKind::GOLD_PIECE, "a pile of gold"), (ItemKind::ORANGE, "an orange"));
        game.say(format!("You can't resist the temptation to mimic {name}."));
        if game.steed().is_some() {
            game.dismount(Dismount::Fell);
        }
        game.make_helpless(turns, Helplessness::Mimicking);
        game[HERO].disguise = Some(Glyph::Object(kind));
        let here = game.hero_pos();
        game.touch(here);
    }
}

fn toggle_speed(game: &mut Game) {
    game.say("Your velocity suddenly seems very uncertain!");
    let sources = game[HERO].properties;
    if (sources.intrinsic | sources.from_experience).contains(Property::Fast) {
        game.change_properties(HERO, |sources| {
            sources.intrinsic -= Property::Fast;
            sources.from_experience -= Property::Fast;
        });
        game.say("You seem slower.");
    } else {
        game.grant(HERO, Property::Fast);
        game.say("You seem faster.");
    }
}

fn feed_brain(game: &mut Game) -> bool {
    let limit = game.race().attribute_limits[Attribute::Intelligence];
    if game.hero.attributes.base[Attribute::Intelligence] >= limit.into() {
        game.say("For some reason, that tasted bland.");
        return false;
    }
    let is_fed = game.rng.happens(FEEDS_BRAIN);
    if is_fed {
        game.say("Yum!  That was real brain food!");
        game.adjust_attribute(Attribute::Intelligence, 1);
    }
    is_fed
}

/// A blessed cookie tells the truth, and a cursed one lies.
fn read_fortune(game: &mut Game, sanctity: Sanctity) {
    game.say("This cookie has a scrap of paper inside.");
    if game.is_blind(HERO) {
        return game.say("What a pity that you cannot read it!");
    }
    game.say("It reads:");
    let fortune = game.fortune(sanctity);
    game.say(fortune);
    game.hero.record.breaches[Conduct::Illiterate] += 1;
}

fn eat_royal_jelly(game: &mut Game, sanctity: Sanctity) {
    let amount = game.rng.roll(JELLY_HEALING);
    if sanctity == Sanctity::Cursed {
        game.adjust_attribute(Attribute::Strength, -1);
        game.hurt(HERO, amount, &Blame::of(Fate::Poisoned, "poisoned by a rotten lump of royal jelly"));
        return;
    }
    game.adjust_attribute(Attribute::Strength, 1);
    if game[HERO].hp + amount > game[HERO].max_hp && game.rng.happens(JELLY_RAISES_HEALTH) {
        game[HERO].max_hp += 1;
    }
    game.heal(HERO, amount);
    game.cure(Property::WoundedLegs);
}

/// A gain if `sign` is 1, and a loss if it is −1. The middling strong change the most.
pub(super) fn gain_strength(game: &mut Game, sign: i32) {
    let strength = game.hero.attributes.base[Attribute::Strength];
    let points = match strength {
        ..18 if game.rng.one_in(4) => game.rng.die(6),
        18..GREAT_STRENGTH => game.rng.die(10),
        _ => 1,
    };
    game.adjust_attribute(Attribute::Strength, sign * points);
}
