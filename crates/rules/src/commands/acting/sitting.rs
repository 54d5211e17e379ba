//! `#sit`: on things, in traps, on furniture, or to lay an egg.

use crate::effects::forms::Part;
use crate::prelude::*;

const ARMOR_GETS_WET: Chance = Chance::one_in(10);
/// A hoard is meager with less than this for each of the dragon's levels.
const PROPER_HOARD: u64 = 1000;
/// How often a queen's egg is a queen's, and not a common one of her kind.
const BREEDS_TRUE: Chance = Chance::one_in(77);
const CASTES: [(SpeciesId, SpeciesId); 2] =
    [(SpeciesId::QUEEN_BEE, SpeciesId::KILLER_BEE), (SpeciesId::WINGED_GARGOYLE, SpeciesId::GARGOYLE)];

pub(super) fn sit(game: &mut Game) -> Outcome {
    if game.species(HERO).is(Trait::Hides) && game.is_airborne(HERO) {
        game.unmask(HERO);
    }
    require_a_seat(game)?;
    let here = game.hero_pos();
    let trap = game.trap_at(here);
    let is_at_brink =
        trap.is_some_and(|it| it.seen && (it.kind.is_pit() || it.kind.is_hole())) && !game.is_in_pit(HERO);
    let top = game.pile(here).next();
    if game.terrain(here).is_water() && !game.hero.is_underwater {
        sit_in_water(game);
    } else if let Some(item) = top.filter(|_| !is_at_brink) {
        sit_on_item(game, item);
    } else if game.hero.magic.tether.is_some() {
        game.say("You can't maneuver to sit!");
    } else if game.hero.mire.is_some() {
        sit_in_lava(game);
    } else if let Some(trap) = trap.filter(|_| game[HERO].trapped > 0) {
        sit_while_trapped(game, trap.kind);
    } else if let Some(trap) = trap {
        game.say("You sit down.");
        game.spring_trap(HERO, trap);
    } else {
        return sit_on_ground(game, game.terrain(here));
    }
    Ok(Time::Spent)
}

fn require_a_seat(game: &mut Game) -> Result<(), Cancelled> {
    if let Some(steed) = game.steed() {
        return game.refuse(format!("You are already sitting on {}.", game.the(steed)));
    } else if game.engulfer().is_some() {
        return game.refuse("There are no seats in here!");
    } else if game.has(HERO, Property::Levitation) {
        return game.refuse("You tumble in place.");
    } else if game.terrain(game.hero_pos()).is_air() {
        return game.refuse("You are sitting on air.");
    }
    match game.hero.held_by {
        Some(it) if game.species(it).is(Trait::Humanoid) => {
            game.refuse(format!("{} won't offer {} lap.", game.the(it), game.their(it)))
        }
        Some(it) => game.refuse(format!("{} has no lap.", game.the(it))),
        None => Ok(()),
    }
}

fn sit_in_water(game: &mut Game) {
    game.say("You sit in the water.");
    for slot in [Slot::Suit, Slot::Boots] {
        let armor = game.equipped(HERO, slot).filter(|&it| game.def(it).confers != Some(Property::WaterWalking));
        if let Some(armor) = armor.filter(|_| game.rng.happens(ARMOR_GETS_WET)) {
            game.soak_through(armor);
        }
    }
}

fn sit_on_item(game: &mut Game, item: ItemId) {
    let def = game.def(item);
    if def.class == ItemClass::Coin && game.species(HERO).class == MonsterClass::Dragon {
        let hoard = u64::from(game[item].quantity) + u64::from(game.gold(HERO));
        let meager = if hoard < PROPER_HOARD * u64::from(game[HERO].level) { "meager " } else { "" };
        return game.say(format!("You coil up around your {meager}hoard."));
    }
    game.say(format!("You sit on {}.", game.the_item(item)));
    if !def.is(ItemTrait::Lockable) && game.material(item) != Material::Cloth {
        game.say("It's not very comfortable...");
    }
}

fn sit_in_lava(game: &mut Game) {
    game.say("You sit in the lava!");
    game.abuse(Attribute::Wisdom);
    game.burn_away_slime(HERO);
    let (deeper, damage) = (game.rng.die(4) as u8, game.rng.dice(2, 10));
    game.hero.mire.iter_mut().for_each(|mire| mire.pulls_left = mire.pulls_left.saturating_add(deeper));
    game.hurt(HERO, damage, &Blame::killed_by("sitting in lava"));
}

/// It only makes matters worse.
fn sit_while_trapped(game: &mut Game, trap: TrapKind) {
    let (message, longer) = match trap {
        TrapKind::Bear => ("You can't sit down with your {foot} in the bear trap.", 1..=1),
        TrapKind::Web => ("You sit in the spider web and get entangled further!", 5..=14),
        TrapKind::SpikedPit => ("You sit down on a spike.  Ouch!", 0..=4),
        _ => ("You sit down in the pit.", 0..=4),
    };
    game.say(message.replace("{foot}", game.part_of(HERO, Part::Foot)));
    game.abuse(Attribute::Wisdom);
    let longer = game.rng.between(longer) as u8;
    game[HERO].trapped = game[HERO].trapped.saturating_add(longer);
    if trap == TrapKind::SpikedPit {
        game.batter(HERO, 1, &Blame::killed_by("sitting on an iron spike"));
        game.abuse(Attribute::Strength);
    }
}

fn sit_on_ground(game: &mut Game, terrain: Terrain) -> Outcome {
    let body = game.species(HERO);
    let spawns = body.is(Trait::LaysEggs) && body.class == MonsterClass::Eel;
    match terrain {
        Terrain::Water if !spawns => game.say("There are no cushions floating nearby."),
        _ if terrain.is_water() && !spawns => game.say("You sit down on the muddy bottom."),
        Terrain::Sink => {
            game.say("You sit on the sink.");
            game.say(format!("Your {} gets wet.", if body.is(Trait::Humanoid) { "rump" } else { "underside" }));
        }
        Terrain::Altar(god) => {
            game.say("You sit on the altar.");
            game.profane_altar(god);
        }
        Terrain::Throne => {
            game.say("You sit on the opulent throne.");
            game.sit_on_throne();
        }
        Terrain::Grave => game.say("You sit on the grave."),
        Terrain::StairsUp | Terrain::StairsDown => game.say("You sit on the stairs."),
        Terrain::LadderUp | Terrain::LadderDown => game.say("You sit on the ladder."),
        Terrain::LoweredBridge { .. } => game.say("You sit on the drawbridge."),
        Terrain::Lava => sit_on_lava(game),
        Terrain::Ice { .. } if game.has(HERO, Property::ColdResistance) => game.say("You sit on the ice."),
        Terrain::Ice { .. } => game.say("You sit on the ice.  The ice feels cold."),
        _ if body.is(Trait::LaysEggs) => return lay_egg(game, spawns),
        _ => game.say(format!("Having fun sitting on the {}?", game.surface_name(game.hero_pos()))),
    }
    Ok(Time::Spent)
}

fn sit_on_lava(game: &mut Game) {
    game.say("You sit on the lava.");
    game.burn_away_slime(HERO);
    if game.species(HERO).is(Trait::Fiery) {
        return game.say("The lava feels warm.");
    }
    game.say("The lava burns you!");
    let dice = if game.has(HERO, Property::FireResistance) { 2 } else { 10 };
    let damage = game.rng.dice(dice, 10);
    game.hurt(HERO, damage, &Blame::killed_by("sitting on lava"));
}

fn lay_egg(game: &mut Game, is_spawn: bool) -> Outcome {
    let (parent, cost) = (game[HERO].species, i32::from(game.content.items[ItemKind::EGG].nutrition));
    if game[HERO].gender == Gender::Male {
        let subject = game.sober_or("Males", "You may think you are a platypus, but a male still");
        return game.refuse(format!("{subject} can't lay eggs!"));
    } else if game.hero.nutrition < cost {
        return game.refuse("You don't have enough energy to lay an egg.");
    } else if is_spawn && !game.hero.is_underwater {
        return game.refuse("A splash tetra you are not.");
    } else if matches!(parent, SpeciesId::GIANT_EEL | SpeciesId::ELECTRIC_EEL) {
        return game.refuse("You yearn for the Sargasso Sea.");
    }
    let commoner = CASTES.into_iter().find(|&(queen, _)| queen == parent && !game.rng.happens(BREEDS_TRUE));
    let egg = game.plain_item(ItemKind::EGG);
    let laid = &mut game[egg];
    laid.species = Some(commoner.map_or(parent, |(_, commoner)| commoner));
    laid.state |= ItemState::Homemade;
    laid.known |= Known::Appearance | Known::Enchantment;
    game.start_hatching(egg);
    game.say(if is_spawn { "You spawn an egg." } else { "You lay an egg." });
    game.place(egg, game.hero_pos());
    game.change_nutrition(-cost);
    Ok(Time::Spent)
}
