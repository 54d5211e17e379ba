//! Writing on the floor.

mod inscribing;
mod styluses;

use super::{Command, Need};
use crate::create::Spawn;
use crate::prelude::*;
use styluses::Stylus;

pub(super) const COMMANDS: &[Command] = &[Command::new("engrave", "write on the floor", |game, _| engrave(game))
    .key(b'E')
    .needing(Need::Grip, "You can't even hold anything!")];

/// Whether the new words follow what is there, or take its place.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Placing {
    Anew,
    Adding,
}

fn engrave(game: &mut Game) -> Outcome {
    let here = game.hero_pos();
    if let Some(engulfer) = game.engulfer() {
        return write_inside(game, engulfer);
    } else if game.terrain(here).is_air() {
        return game.refuse("You can't write in thin air!");
    } else if game.terrain(here).is_liquid() || matches!(game.terrain(here), Terrain::Fountain | Terrain::Forge) {
        return game.refuse(format!("You can't write on the {}!", game.surface_name(here)));
    } else if !game.terrain(here).is_walkable() {
        return game.refuse("You can't write here.");
    }
    game.require_bearable_load()?;
    let tool = ask_for_stylus(game)?;
    if !game.has_free_hand() && tool.is_none_or(|tool| game[tool].slot().is_none()) {
        return game.refuse("You have no free hand to write with!");
    } else if !game.can_reach_floor() && tool.is_none_or(|tool| game.def(tool).zap.is_none()) {
        return game.refuse(format!("You can't reach the {}.", game.surface_name(here)));
    } else if game.is_on_brink() {
        return game.refuse("You can't reach the bottom of the pit.");
    }
    match game.terrain(here) {
        Terrain::Altar(god) => {
            game.say(format!("You make a motion towards the altar with {}.", pointer(game, tool)));
            game.profane_altar(god);
            return Ok(Time::Free);
        }
        Terrain::Grave if tool.is_none() => return game.refuse("You would only make a small smudge on the headstone."),
        Terrain::Grave if disturb_grave(game, here) => return Ok(Time::Spent),
        _ if tool.is_some_and(|tool| game[tool].is_worn() && game.def(tool).class == ItemClass::Tool) => {
            return game.refuse("That is a bit difficult to engrave with, don't you think?");
        }
        _ => {}
    }
    let Some(stylus) = styluses::ready(game, tool) else { return Ok(Time::Spent) };
    if !game.can_reach_floor() && !stylus.writes_from_afar() {
        game.say(format!("You can't reach the {}.", game.surface_name(here)));
    } else if let Some(placing) = make_room(game, stylus.medium)? {
        return inscribing::inscribe(game, &stylus, placing);
    }
    Ok(Time::Spent)
}

fn write_inside(game: &mut Game, engulfer: Actor) -> Outcome {
    if game.species(engulfer).is(Trait::Animal) {
        return game.refuse("What would you write?  \"Jonah was here\"?");
    } else if game.species(engulfer).is(Trait::Whirly) {
        return game.refuse(format!("You can't reach the {}.", game.surface_name(game.hero_pos())));
    }
    let tool = ask_for_stylus(game)?;
    game.say(format!("You tickle {} with {}.", game.the(engulfer), pointer(game, tool)));
    game.refuse("Your message dissolves...")
}

fn ask_for_stylus(game: &mut Game) -> Result<Option<ItemId>, Cancelled> {
    Ok(ItemPrompt::new("write with", &styluses::suits).ask_or_nothing(game, "your fingertip")?.map(|it| it.item))
}

fn pointer(world: &World, tool: Option<ItemId>) -> String {
    tool.map_or_else(|| "your fingertip".to_owned(), |it| world.owned_item(it).text)
}

/// Only the first touch wakes what lies there; from then on the epitaph is a carving like any other.
fn disturb_grave(game: &mut Game, pos: Pos) -> bool {
    let is_epitaph = |engraving: &&mut Engraving| engraving.pos == pos && engraving.medium == Medium::Headstone;
    let Some(epitaph) = game.level.engravings.iter_mut().find(is_epitaph) else { return false };
    epitaph.medium = Medium::Carved;
    game.say("You disturb the undead!");
    game.spawn(Spawn::of(SpeciesId::GHOUL).at(pos));
    game.abuse(Attribute::Wisdom);
    true
}

/// Deals with what is already written here. `None` if that is in the way.
fn make_room(game: &mut Game, medium: Medium) -> Result<Option<Placing>, Cancelled> {
    let here = game.hero_pos();
    let Some(old) = game.level.engraving_at(here).map(|engraving| engraving.medium) else {
        return Ok(Some(Placing::Anew));
    };
    let is_hard = matches!(old, Medium::Carved | Medium::Burned | Medium::Headstone);
    let is_grave = game.terrain(here) == Terrain::Grave;
    if is_grave && medium == Medium::Carved {
        return Ok(Some(Placing::Adding));
    } else if old == medium && (is_hard || !game.is_blind(HERO)) {
        match game.choose("Do you want to add to the current engraving?", "ynq", Some('y')) {
            Ok('y') => return Ok(Some(Placing::Adding)),
            Ok('n') => {}
            _ => return game.refuse("Never mind."),
        }
    }
    if !is_hard && !game.is_blind(HERO) {
        let how = match old {
            Medium::Dust => "written in the dust",
            Medium::Blood => "scrawled in blood",
            _ => "written",
        };
        game.say(format!("You wipe out the message that was {how} here."));
        game.erase_engraving(here);
    } else if is_hard && (is_grave || !matches!(medium, Medium::Carved | Medium::Burned)) {
        let how = match old {
            Medium::Burned if game.terrain(here).is_ice() => "melted into",
            Medium::Burned => "burned into",
            _ => "engraved in",
        };
        game.say(format!("You cannot wipe out the message that is {how} the {} here.", game.surface_name(here)));
        return Ok(None);
    } else if is_hard {
        game.say("You will overwrite the current message.");
    }
    Ok(Some(Placing::Anew))
}

impl Stylus {
    /// "write in the dust", "add to the engraving in the floor".
    fn action(&self, placing: Placing, surface: &str) -> String {
        let (anew, adding, place) = match self.medium {
            Medium::Dust if surface == "ice" => ("write in", "writing in", "frost"),
            Medium::Burned if surface == "ice" => ("melt into", "text melted into", surface),
            Medium::Carved if surface == "headstone" => ("engrave on", "epitaph on", surface),
            Medium::Dust => ("write in", "writing in", "dust"),
            Medium::Carved | Medium::Headstone => ("engrave in", "engraving in", surface),
            Medium::Burned => ("burn into", "text burned into", surface),
            Medium::Graffiti => ("scribble on", "graffiti on", surface),
            Medium::Blood => ("scrawl on", "scrawl on", surface),
        };
        match placing {
            Placing::Anew => format!("{anew} the {place}"),
            Placing::Adding => format!("add to the {adding} the {place}"),
        }
    }
}
