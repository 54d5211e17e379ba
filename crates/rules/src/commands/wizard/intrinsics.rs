//! Taking on any property for a few turns.

use Property::*;

use crate::prelude::*;

const TURNS: i32 = 30;
const CAUSE: &str = "#wizintrinsic";

/// Those that play gives for a while.
const PASSING: [(Property, &str); 22] = [
    (Invulnerable, "invulnerable"),
    (Stoning, "petrifying"),
    (Sliming, "becoming slime"),
    (Strangled, "strangling"),
    (Sick, "fatally sick"),
    (Stunned, "stunned"),
    (Confused, "confused"),
    (Hallucinating, "hallucinating"),
    (Blinded, "blinded"),
    (Deaf, "deafness"),
    (Vomiting, "vomiting"),
    (SlipperyFingers, "slippery fingers"),
    (WoundedLegs, "wounded legs"),
    (Sleepy, "sleepy"),
    (Teleportitis, "teleporting"),
    (Polymorphitis, "polymorphing"),
    (Levitation, "levitating"),
    (VeryFast, "very fast"),
    (Clairvoyance, "clairvoyant"),
    (MonsterDetection, "monster detection"),
    (SeeInvisible, "see invisible"),
    (Invisible, "invisible"),
];

/// Those that run out only in wizard mode.
const LASTING: [(Property, &str); 43] = [
    (FireResistance, "fire resistance"),
    (ColdResistance, "cold resistance"),
    (SleepResistance, "sleep resistance"),
    (DisintegrationResistance, "disintegration resistance"),
    (ShockResistance, "shock resistance"),
    (PoisonResistance, "poison resistance"),
    (AcidResistance, "acid resistance"),
    (StoningResistance, "stoning resistance"),
    (DrainResistance, "drain resistance"),
    (SicknessResistance, "sickness resistance"),
    (MagicResistance, "magic resistance"),
    (Fumbling, "fumbling"),
    (Hunger, "voracious hunger"),
    (Telepathy, "telepathic"),
    (Warning, "warning"),
    (WarningOfTarget, "warn: monster type or class"),
    (Searching, "searching"),
    (Infravision, "infravision"),
    (Adornment, "adorned (+/- Cha)"),
    (Displacement, "displaced"),
    (Stealth, "stealthy"),
    (AggravateMonsters, "monster aggravation"),
    (Conflict, "conflict"),
    (Jumping, "jumping"),
    (TeleportControl, "teleport control"),
    (Flying, "flying"),
    (WaterWalking, "water walking"),
    (Swimming, "swimming"),
    (MagicalBreathing, "magical breathing"),
    (Phasing, "pass thru walls"),
    (SlowDigestion, "slow digestion"),
    (HalfSpellDamage, "half spell damage"),
    (HalfPhysicalDamage, "half physical damage"),
    (Regeneration, "HP regeneration"),
    (EnergyRegeneration, "energy regeneration"),
    (Protection, "extra protection"),
    (ProtectionFromShapeChangers, "protection from shape changers"),
    (PolymorphControl, "polymorph control"),
    (Unchanging, "unchanging"),
    (Reflection, "reflecting"),
    (FreeAction, "free action"),
    (SustainAbility, "fixed abilities"),
    (LifeSaving, "life will be saved"),
];

pub(super) fn choose(game: &mut Game) -> Outcome {
    let mut offer = Offer::titled("Which intrinsics?");
    for (place, (property, name)) in PASSING.into_iter().chain(LASTING).enumerate() {
        if place == PASSING.len() {
            offer.text("--");
        }
        let left = game[HERO].properties.turns_left(property);
        offer.entry(None, if left > 0 { format!("{name:27} [{left}]") } else { name.to_owned() }, (property, name));
    }
    for ((property, name), count) in offer.pick_many(game)? {
        take_on(game, property, name, count.map_or(TURNS, |count| count.min(u16::MAX.into()) as i32));
    }
    Ok(Time::Free)
}

fn take_on(game: &mut Game, property: Property, name: &str, turns: i32) {
    let is_new = game[HERO].properties.turns_left(property) == 0;
    let onset = match property {
        Sick => return game.make_sick(turns, Sick, CAUSE),
        Stoning => Some("You are turning into stone."),
        Sliming => Some("You are turning into slime."),
        Stunned => Some("You stagger..."),
        Hallucinating => Some("Oh wow!  Everything looks so cosmic!"),
        Blinded => Some("A cloud of darkness falls upon you."),
        Deaf => Some("You are unable to hear anything."),
        Vomiting => Some("You are vomiting."),
        _ => None,
    };
    match onset.filter(|_| is_new) {
        Some(onset) => game.say(onset),
        None => game.say(format!("Timeout for {name} {} {turns}.", if is_new { "set to" } else { "increased by" })),
    }
    if matches!(property, Stoning | Sliming) {
        game.hero.doom = Some(CAUSE.to_owned());
    }
    game.add_timeout(HERO, property, turns);
}
