//! Names of squares: what is built there, and what the map shows there.

use std::borrow::Cow;
use std::fmt::Write;

use luckstone_content::{ItemKind, Property, SpeciesId, Trait};

use super::{an, species_with_article};
use crate::map::{DoorState, Mark, Pos, Terrain};
use crate::things::{Actor, Attitude, Creature, HERO, Status};
use crate::view::{DoorLook, Feature, Glyph};
use crate::world::World;

/// By how dangerous the creature is.
const WARNINGS: [&str; 6] = ["worry", "concern", "anxiety", "disquiet", "alarm", "dread"];

pub fn warning_name(degree: u8) -> String {
    format!("unknown creature causing you {}", WARNINGS[usize::from(degree.min(5))])
}

impl World {
    /// What the map shows there, as far-look puts it. Empty for rock and the unexplored.
    pub fn describe_square(&self, pos: Pos) -> String {
        let glyph = self.shown(pos);
        if let Some(item) = self.pile(pos).find(|&item| self.item_glyph(item) == glyph) {
            return self.distant_name(item) + self.embedding(pos);
        }
        match glyph {
            Glyph::Monster(_) | Glyph::Ridden(_) if pos == self.hero_pos() => self.describe_hero(),
            Glyph::Terrain(feature) => self.describe_feature(feature, pos).into_owned(),
            Glyph::Trap(kind) => kind.name().to_owned(),
            Glyph::Monster(species) | Glyph::Pet(species) | Glyph::Detected(species) | Glyph::Ridden(species) => {
                match self.monster_at(pos) {
                    Some(monster) if !self.has(HERO, Property::Hallucinating) => self.describe_monster(monster, pos),
                    _ => self.content.species[species].name.clone(),
                }
            }
            Glyph::Object(ItemKind::GOLD_PIECE) => "some gold pieces".to_owned(),
            Glyph::Object(looks) => an(&self.distant_kind_name(looks)),
            Glyph::Corpse(species) => an(&format!("{} corpse", self.content.species[species].name)),
            Glyph::Statue(species) => format!("a statue of {}", species_with_article(&self.content.species[species])),
            Glyph::Innards(species, _) => {
                format!("interior of {}", species_with_article(&self.content.species[species]))
            }
            Glyph::Unseen => "remembered, unseen, creature".to_owned(),
            Glyph::Warning(degree) => warning_name(degree),
        }
    }

    /// The same, with the coordinates that the player has asked for.
    pub fn describe_under_cursor(&self, pos: Pos) -> String {
        match self.settings.cursor.coordinates.of(pos, self.hero_pos()) {
            place if place.is_empty() => self.describe_square(pos),
            place => format!("{} {place}", self.describe_square(pos)).trim_start().to_owned(),
        }
    }

    /// What surrounds an item on a square, unless it lies in the open.
    fn embedding(&self, pos: Pos) -> &'static str {
        match self.terrain(pos) {
            Terrain::Stone | Terrain::SecretCorridor => " embedded in stone",
            Terrain::Wall(_) | Terrain::SecretDoor(_) => " embedded in a wall",
            Terrain::Lava => " in molten lava",
            terrain if terrain.is_shut_door() => " embedded in a door",
            terrain if terrain.is_water() => " in water",
            _ => "",
        }
    }

    fn describe_hero(&self) -> String {
        let invisible = if self.has(HERO, Property::Invisible) && !self.is_blind(HERO) { "invisible " } else { "" };
        let race = if self.is_polymorphed() { ["", ""] } else { [&*self.race().adjective, " "] };
        let mut text = [invisible, race[0], race[1], &self.species(HERO).name, " called ", &self.hero.name].concat();
        if let Some(steed) = self.steed() {
            _ = write!(text, ", mounted on {}", self.your(steed));
        }
        self.add_hiding_place(HERO, &mut text);
        text
    }

    fn describe_monster(&self, monster: Actor, pos: Pos) -> String {
        let creature = &self[monster];
        let mut text = String::with_capacity(48);
        if creature.pos != pos {
            text += "tail of a ";
        }
        text += match creature.attitude {
            Attitude::Hostile => "",
            Attitude::Peaceful => "peaceful ",
            Attitude::Tame(_) => "tame ",
        };
        match creature.name.map(|name| self.text(name)) {
            Some(name) if creature.keeper.is_some() && creature.species == SpeciesId::SHOPKEEPER => text += name,
            Some(name) if creature.species != SpeciesId::GHOST => {
                let invisible = if self.has(monster, Property::Invisible) { "invisible " } else { "" };
                text.extend([invisible, &self.species(monster).name, " called ", name]);
            }
            _ => text += &self.bare_name(monster),
        }
        if self.hero.held_by == Some(monster) {
            text += ", holding you";
        } else if self.hero.holding == Some(monster) {
            text += ", being held";
        }
        if creature.leash.is_some() {
            text += ", leashed to you";
        }
        if let Some(trap) = self.trap_at(creature.pos).filter(|_| creature.trapped > 0 && self.sees(creature.pos)) {
            _ = write!(text, ", trapped in {}", an(trap.kind.name()));
        }
        self.add_hiding_place(monster, &mut text);
        text
    }

    /// For one who hides or is in disguise, and is known to be there all the same.
    fn add_hiding_place(&self, actor: Actor, text: &mut String) {
        let Creature { pos, disguise, status, .. } = self[actor];
        _ = match (disguise, self.pile(pos).next()) {
            (Some(Glyph::Terrain(feature)), _) => {
                write!(text, ", mimicking {}", an(&self.describe_feature(feature, pos)))
            }
            (Some(Glyph::Object(looks)), _) => write!(text, ", mimicking {}", an(&self.distant_kind_name(looks))),
            (Some(_), _) => write!(text, ", mimicking something"),
            _ if !status.contains(Status::Hidden) => return,
            _ if self.terrain(pos).is_water() => write!(text, ", hiding in murky water"),
            _ if !self.species(actor).traits.is_disjoint(Trait::Flies | Trait::Clings) => {
                write!(text, ", hiding on the ceiling")
            }
            (_, Some(cover)) if self[actor].species != SpeciesId::TRAPPER => {
                write!(text, ", hiding under {}", self.distant_name(cover))
            }
            _ => write!(text, ", hiding on the {}", self.surface_name(pos)),
        };
    }

    fn describe_feature(&self, feature: Feature, pos: Pos) -> Cow<'static, str> {
        Cow::Borrowed(match (feature, self.terrain(pos)) {
            (Feature::Altar, Terrain::Altar(god)) => {
                let is_veiled = self.is_marked(pos, Mark::HighAltar) && self.is_creed_veiled(god, pos);
                return format!("{} {}", if is_veiled { "aligned" } else { god.name() }, self.altar_name(pos)).into();
            }
            (Feature::Doorway, Terrain::Door(door)) if door.state == DoorState::Broken => "broken door",
            (Feature::Doorway, _) if self.drawbridge_at(pos).is_some() => "open drawbridge portcullis",
            (Feature::Blank, _) => "",
            (Feature::Wall(_), _) => "wall",
            (Feature::Doorway, _) => "doorway",
            (Feature::OpenDoor { .. }, _) => "open door",
            (Feature::ClosedDoor { look: DoorLook::Plain, .. }, _) => "closed door",
            (Feature::ClosedDoor { look: DoorLook::Padlocked, .. }, _) => "door with a giant padlock",
            (Feature::ClosedDoor { look: DoorLook::Small, .. }, _) => "normal-sized door in the wall",
            (Feature::ClosedDoor { look: DoorLook::Large, .. }, _) => "large door in the wall",
            (Feature::Bars, _) => "iron bars",
            (Feature::Tree, _) => "tree",
            (Feature::Floor, _) => "floor of a room",
            (Feature::Covered(cover), _) => cover.name(),
            (Feature::DarkFloor, _) => "dark part of a room",
            (Feature::Corridor, _) => "corridor",
            (Feature::LitCorridor, _) => "lit corridor",
            (Feature::StairsUp, _) => "staircase up",
            (Feature::StairsDown, _) => "staircase down",
            (Feature::LadderUp, _) => "ladder up",
            (Feature::LadderDown, _) => "ladder down",
            (Feature::Altar, _) => "altar",
            (Feature::Grave, _) => "grave",
            (Feature::Throne, _) => "opulent throne",
            (Feature::Sink, _) => "sink",
            (Feature::Forge, _) => "forge",
            (Feature::Fountain, _) => "fountain",
            (Feature::Pool | Feature::Water, _) => "water",
            (Feature::Lava, _) => "molten lava",
            (Feature::LoweredBridge { .. }, _) => "lowered drawbridge",
            (Feature::RaisedBridge { .. }, _) => "raised drawbridge",
            (Feature::Air, _) => "air",
            (Feature::Cloud, _) if self.is_here(luckstone_content::LevelTrait::Airborne) => "cloudy area",
            (Feature::Cloud, _) => "fog/vapor cloud",
            (Feature::Ice, _) => "ice",
            (Feature::PoisonCloud, _) => "poison cloud",
        })
    }

    fn altar_name(&self, pos: Pos) -> &'static str {
        if self.is_marked(pos, Mark::HighAltar) { "high altar" } else { "altar" }
    }

    /// What someone standing on a square would remark on, if anything: "staircase up".
    pub fn feature_name(&self, pos: Pos) -> Option<Cow<'static, str>> {
        match self.terrain(pos) {
            Terrain::Altar(god) => {
                Some(format!("{} to {} ({})", self.altar_name(pos), self.god_of(god), god.name()).into())
            }
            terrain if terrain.is_water() => (!self.hero.is_underwater).then(|| "pool of water".into()),
            terrain @ (Terrain::Lava
            | Terrain::Ice { .. }
            | Terrain::LoweredBridge { .. }
            | Terrain::RaisedBridge { .. }) => Some(self.describe_feature(terrain.into(), pos)),
            Terrain::Bars => Some("set of iron bars".into()),
            terrain if terrain.is_furniture() || matches!(terrain, Terrain::Door(_) | Terrain::Tree) => {
                Some(self.describe_feature(terrain.into(), pos))
            }
            _ => None,
        }
    }

    /// What someone drowns or burns in there: "pool of water", "moat".
    pub fn liquid_name(&self, pos: Pos) -> &'static str {
        match self.terrain(pos) {
            Terrain::Pool => "pool of water",
            Terrain::Moat => "moat",
            Terrain::Lava => "molten lava",
            _ => "water",
        }
    }

    /// What things on a square lie on: "floor", "altar".
    pub fn surface_name(&self, pos: Pos) -> &'static str {
        match self.terrain(pos) {
            Terrain::Pool | Terrain::Moat if self.hero.is_underwater => "bottom",
            Terrain::Pool | Terrain::Moat | Terrain::Water => "water",
            Terrain::Lava => "lava",
            Terrain::Ice { .. } => "ice",
            Terrain::Air | Terrain::Cloud => "air",
            Terrain::LoweredBridge { .. } => "bridge",
            Terrain::Altar(_) => "altar",
            Terrain::Grave => "headstone",
            Terrain::Fountain => "fountain",
            Terrain::Forge => "forge",
            Terrain::Corridor | Terrain::Stone | Terrain::Tree => "ground",
            _ => self.level.cover_at(pos).map_or("floor", crate::Cover::name),
        }
    }
}
