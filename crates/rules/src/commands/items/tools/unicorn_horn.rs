//! The unicorn horn, which cures ailments and restores attributes, or if cursed does the opposite.

use crate::prelude::*;

const CURSE_TURNS: Dice = Dice::new(1, 90).plus(9);
/// The number of troubles that one use mends is a roll below this roll.
const POWER: Dice = Dice::new(2, 2);
const BLESSED_POWER: Dice = Dice::new(2, 4);
const MOST_POINTS_OF_ONE_ATTRIBUTE: i32 = 3;
/// Food poisoning goes with sickness.
const AILMENTS: [Property; 7] = {
    use Property::*;
    [Sick, Blinded, Hallucinating, Vomiting, Confused, Stunned, Deaf]
};

#[derive(Clone, Copy)]
enum Trouble {
    Ailment(Property),
    /// One point below its peak.
    Loss(Attribute),
}

pub(super) fn use_horn(game: &mut Game, horn: ItemId) -> Outcome {
    if game[horn].is_cursed() {
        backfire(game);
    } else {
        let power = if game[horn].is_blessed() { BLESSED_POWER } else { POWER };
        mend(game, power);
    }
    Ok(Time::Spent)
}

/// That of a hero who is a unicorn.
pub(crate) fn use_own_horn(game: &mut Game) {
    mend(game, POWER);
}

fn mend(game: &mut Game, power: Dice) {
    let mut troubles = troubles(game);
    game.rng.shuffle(&mut troubles);
    let power = game.rng.roll(power);
    let (mended, left) = troubles.split_at((game.rng.below(power) as usize).min(troubles.len()));
    for &trouble in mended {
        match trouble {
            Trouble::Ailment(Property::Sick) => {
                game.set_timeout(HERO, Property::Sick, 0);
                game.set_timeout(HERO, Property::FoodPoisoned, 0);
                game.say("You feel cured.  What a relief!");
            }
            Trouble::Ailment(Property::Blinded) => game.set_timeout(HERO, Property::Blinded, game.smear_left() as i32),
            Trouble::Ailment(ailment) => game.cure(ailment),
            Trouble::Loss(attribute) => game.hero.attributes.base[attribute] += 1,
        }
    }

    if mended.is_empty() {
        game.say(if left.is_empty() { "Nothing happens." } else { "Nothing seems to happen." });
    } else if mended.iter().any(|trouble| matches!(trouble, Trouble::Loss(_))) {
        game.say(format!("This makes you feel {}!", if self::troubles(game).is_empty() { "great" } else { "better" }));
    }
}

fn troubles(game: &Game) -> Vec<Trouble> {
    let (timed, scores) = (game[HERO].properties.timed(), &game.hero.attributes);
    let losses = scores.base.iter().flat_map(|(attribute, &base)| {
        std::iter::repeat_n(
            Trouble::Loss(attribute),
            (scores.peak[attribute] - base).clamp(0, MOST_POINTS_OF_ONE_ATTRIBUTE) as usize,
        )
    });
    let losses = losses.filter(|_| !game.has(HERO, Property::SustainAbility));
    // A horn does nothing for a dirty face.
    let is_smeared = game[HERO].properties.turns_left(Property::Blinded) <= game.smear_left() as i32;
    let is_curable = |&ailment: &Property| match ailment {
        Property::Sick => !timed.is_disjoint(Property::Sick | Property::FoodPoisoned),
        Property::Blinded => !is_smeared,
        _ => timed.contains(ailment),
    };
    AILMENTS.into_iter().filter(is_curable).map(Trouble::Ailment).chain(losses).collect()
}

/// Six harms are equally likely, and deafness half as likely as each.
fn backfire(game: &mut Game) {
    let (ailment, feeling) = match game.rng.below(13) / 2 {
        0 => {
            let constitution = game.attribute(Attribute::Constitution);
            let turns = 20 + game.rng.below(constitution);
            return game.make_sick(turns, Property::Sick, "a unicorn horn");
        }
        1 => (Property::Blinded, "A cloud of darkness falls upon you."),
        2 => (Property::Confused, game.sober_or("You suddenly feel confused.", "You suddenly feel trippy.")),
        3 => (Property::Stunned, "You stagger..."),
        4 => {
            let attribute = game.rng.pick(&EnumSet::<Attribute>::all().iter().collect::<Vec<_>>());
            return attribute.into_iter().for_each(|attribute| _ = game.adjust_attribute(attribute, -1));
        }
        5 => (Property::Hallucinating, "Oh wow!  Everything looks so cosmic!"),
        _ => (Property::Deaf, "You are unable to hear anything."),
    };
    if !game.has(HERO, ailment) {
        game.say(feeling);
    }
    game.suffer(ailment, CURSE_TURNS);
}
