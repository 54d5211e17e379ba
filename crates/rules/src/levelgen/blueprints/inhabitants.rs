//! Monsters and items.

use luckstone_des::{
    Block, Expr, Ground, ItemChoice, ItemDetails, ItemPlan, MonsterChoice, MonsterDetails, MonsterPlan, Value,
};

use super::values::is_ground;
use super::{Builder, Flow, Receiver};
use crate::create::Spawn;
use crate::effects::artifacts::find_artifact;
use crate::prelude::*;

const MOST_MONSTERS: usize = 800;
/// Those in the hero's pack count too.
const MOST_ITEMS: usize = 10_000;
const LARGEST_STACK: i32 = 30_000;
/// In the Mines, a dwarf or gnome meets fewer of their own peaceful kind.
const KIN_IS_REPLACED: Chance = Chance::new(2, 3);

impl<'a> Builder<'a, '_> {
    pub(super) fn add_monster(&mut self, plan: &'a MonsterPlan) -> Flow {
        let Some(monster) = self.make_monster(plan) else { return Ok(()) };
        self.describe_monster(monster, &plan.details);
        let Some(pack) = &plan.pack else { return Ok(()) };
        let is_spare = |&item: &ItemId| !self.game.def(item).is(ItemTrait::Unique);
        let gear: Vec<_> = self.game.pack(monster).filter(is_spare).collect();
        gear.into_iter().for_each(|item| self.game.destroy(item));
        let flow = self.fill_from(pack, Receiver::Monster(monster));
        self.game.wear_best_armor(monster);
        flow
    }

    fn fill_from(&mut self, block: &'a Block, receiver: Receiver) -> Flow {
        let outer = self.receiver.replace(receiver);
        let flow = self.run(block);
        self.receiver = outer;
        flow
    }

    fn make_monster(&mut self, plan: &MonsterPlan) -> Option<Actor> {
        let species = match self.monster_choice(&plan.choice) {
            _ if self.game.roster().len() >= MOST_MONSTERS => return None,
            MonsterChoice::Species(id) if self.game.content.species[id].is_unique() && self.game.is_extinct(id) => {
                return None;
            }
            choice => self.species_for(choice).filter(|&id| !self.game.is_extinct(id)),
        };
        let content = self.game.content;
        let kin = content.species[self.game.race().species].traits & (Trait::Dwarf | Trait::Gnome);
        let is_homely = self.game.is_here(LevelTrait::Mines)
            && species.is_some_and(|id| !content.species[id].traits.is_disjoint(kin));
        let species = species.filter(|_| !(is_homely && self.game.rng.happens(KIN_IS_REPLACED)));
        let pos = self.home_for(species, plan)?;
        let mut spawn = species.map_or(Spawn::random(), Spawn::of).at(pos);
        if let Some(creed) = plan.details.creed {
            spawn = spawn.serving(self.alignment(creed));
        }
        if let Some(is_peaceful) = plan.details.is_peaceful {
            spawn = spawn.attitude(if is_peaceful { Attitude::Peaceful } else { Attitude::Hostile });
        }
        let monster = self.game.spawn(spawn)?;
        if species.is_some() && self.game.species(monster).is(Trait::Adventurer) {
            self.game.season_adventurer(monster);
        }
        Some(monster)
    }

    fn species_for(&mut self, choice: MonsterChoice) -> Option<SpeciesId> {
        match choice {
            MonsterChoice::Any => None,
            MonsterChoice::Class(class) => self.game.any_of_class(class),
            MonsterChoice::Species(species) => Some(species),
        }
    }

    /// Swimmers are put in water, and fliers over anything. A false boulder would give itself away on top of a hole.
    fn home_for(&mut self, species: Option<SpeciesId>, plan: &MonsterPlan) -> Option<Pos> {
        let poses_as_boulder = plan.details.disguise == Some(Glyph::Object(ItemKind::BOULDER));
        let traits = species.map_or(EnumSet::new(), |species| self.game.content.species[species].traits);
        let grounds = match traits {
            _ if !traits.is_disjoint(Trait::Flies | Trait::Floats) => Ground::Dry | Ground::Wet | Ground::Hot,
            _ if traits.contains(Trait::Swims) => Ground::Wet.into(),
            _ => Ground::Dry.into(),
        };
        let is_home = |grounds: EnumSet<Ground>| {
            move |world: &World, pos| {
                grounds.iter().any(|ground| is_ground(world.terrain(pos), ground))
                    && world.occupant(pos).is_none()
                    && !world.has_boulder(pos)
                    && !(poses_as_boulder && (world.trap_at(pos).is_some() || world.terrain(pos) != Terrain::Floor))
            }
        };
        self.spot_that(&plan.spot, is_home(grounds)).or_else(|| self.random_spot(is_home(Ground::Dry.into())))
    }

    fn describe_monster(&mut self, monster: Actor, details: &MonsterDetails) {
        let name = details.name.as_ref().map(|name| self.text(name)).and_then(|name| self.game.intern(&name));
        let [fleeing, blinded, paralyzed] =
            [&details.fleeing, &details.blinded, &details.paralyzed].map(|turns| self.amount(turns, 0, 127));
        let may_pose = !self.game.has(HERO, Property::ProtectionFromShapeChangers)
            && self.game.species(monster).class == MonsterClass::Mimic;
        let creature = &mut self.game[monster];
        creature.name = name.or(creature.name);
        creature.status |= details.status;
        creature.mind.known_traps |= details.known_traps;
        creature.mind.frozen = paralyzed.unwrap_or(0) as u8;
        creature.disguise = details.disguise.filter(|_| may_pose).or(creature.disguise);
        if details.is_female {
            creature.gender = Gender::Female;
        }
        match details.is_asleep {
            Some(true) => creature.status |= Status::Asleep,
            Some(false) => creature.status -= Status::Asleep,
            None => {}
        }
        if let Some(Glyph::Monster(shape)) = details.disguise.filter(|_| creature.true_species.is_some()) {
            self.game.remould(monster, shape);
        }
        details.properties.iter().for_each(|property| self.game.grant(monster, property));
        fleeing.into_iter().for_each(|turns| self.game.put_to_flight(monster, turns));
        blinded.into_iter().for_each(|turns| self.game.add_timeout(monster, Property::Blinded, turns));
    }

    fn amount(&mut self, expr: &Option<Expr>, least: i32, most: i32) -> Option<i32> {
        expr.as_ref().map(|expr| self.number(expr).clamp(least, most))
    }

    pub(super) fn has_room_for_items(&self) -> bool {
        self.game.item_count() < MOST_ITEMS
    }

    pub(super) fn add_item(&mut self, plan: &'a ItemPlan) -> Flow {
        let details = &plan.details;
        let anywhere = Expr::Value(Value::AnySpot(EnumSet::new()));
        let is_dry = |world: &World, pos| is_ground(world.terrain(pos), Ground::Dry);
        let pos = self.spot_that(details.spot.as_ref().unwrap_or(&anywhere), is_dry);
        if !self.has_room_for_items() || pos.is_none() && self.receiver.is_none() {
            return Ok(());
        }
        let item = match self.value(&plan.choice) {
            Value::Item(ItemChoice::Kind(kind)) => self.game.new_item(kind),
            Value::Item(ItemChoice::Class(class)) => self.game.random_item(Some(class)),
            _ => self.game.random_item(None),
        };
        self.describe_item(item, details);
        let landmark = self.game.landmark_of(self.game.level.id);
        if landmark.is_some_and(|landmark| landmark.prizes.contains(&self.game[item].kind)) && details.spot.is_some() {
            self.game[item].state |= ItemState::Prize;
        }
        let can_hold = self.game.def(item).is(ItemTrait::Container) || self.game[item].kind == ItemKind::STATUE;
        let flow = plan.contents.as_ref().filter(|_| can_hold).map_or(Ok(()), |contents| {
            self.game.contents(item).collect::<Vec<_>>().into_iter().for_each(|inner| self.game.destroy(inner));
            self.fill_from(contents, Receiver::Container(item))
        });
        match (self.receiver, pos.unwrap_or_default()) {
            (Some(Receiver::Container(container)), _) => _ = self.game.put_in(container, item),
            (Some(Receiver::Monster(monster)), _) => _ = self.game.give(monster, item),
            (None, pos) if details.is_buried => self.game.bury(item, pos),
            (None, pos) => self.game.lay_down(item, pos),
        }
        flow
    }

    fn describe_item(&mut self, item: ItemId, details: &ItemDetails) {
        self.game.remake(item, details.make);
        let def = self.game.def(item);
        let (enchantment, quantity) =
            (self.amount(&details.enchantment, -127, 127), self.amount(&details.quantity, 1, LARGEST_STACK));
        let (erosion, recharges) = (self.amount(&details.erosion, -1, 15), self.amount(&details.recharges, 0, 7));
        let some_gold = (def.class == ItemClass::Coin).then(|| self.game.some_gold());
        let record = &mut self.game[item];
        record.sanctity = details.sanctity.unwrap_or(record.sanctity);
        record.state = (record.state - details.without) | (details.with - ItemState::Lit);
        record.recharges = recharges.map_or(record.recharges, |times| times as u8);
        if let Some(quantity) = quantity.or(some_gold).filter(|_| def.is(ItemTrait::Stacks)) {
            record.quantity = quantity as u32;
        }
        match enchantment {
            Some(flags) if record.kind == ItemKind::STATUE && flags & 1 == 1 => record.state |= ItemState::Historic,
            Some(enchantment) if def.is(ItemTrait::Charged) || def.is_weapon_like() => {
                record.enchantment = enchantment as i8
            }
            _ => {}
        }
        match erosion {
            Some(-1) => record.state |= ItemState::Proofed,
            Some(degrees) => (record.rust, record.corrosion) = (degrees as u8 % 4, degrees as u8 / 4),
            None => {}
        }
        if let Some(choice) = &details.species {
            self.set_species(item, choice);
        } else if self.game[item].kind == ItemKind::STATUE && self.game.is_on(LandmarkId::MEDUSA) {
            self.petrify_someone(item);
        }
        if let Some(name) = &details.name {
            self.set_name(item, name);
        }
        if details.with.contains(ItemState::Lit) && !def.traits.is_disjoint(ItemTrait::Lamp | ItemTrait::Candle) {
            self.game.kindle(item);
        }
    }

    fn set_species(&mut self, item: ItemId, choice: &Expr) {
        let (choice, kind) = (self.monster_choice(choice), self.game[item].kind);
        let is_of_someone =
            matches!(kind, ItemKind::CORPSE | ItemKind::EGG | ItemKind::TIN | ItemKind::STATUE | ItemKind::FIGURINE);
        let Some(species) = self.species_for(choice).filter(|_| is_of_someone) else { return };
        self.game[item].species = Some(species);
        self.game[item].state -= ItemState::Spinach;
        match kind {
            ItemKind::CORPSE => self.game.start_rotting(item),
            ItemKind::EGG => self.game.start_hatching(item),
            _ => {}
        }
    }

    /// Medusa's statues were her visitors, and hold what those had.
    fn petrify_someone(&mut self, statue: ItemId) {
        let Some(species) =
            self.game.random_species_where(|species| !species.resists.contains(Property::StoningResistance))
        else {
            return;
        };
        self.game[statue].species = Some(species);
        self.game.entomb_gear(statue, species);
    }

    /// An artifact's name makes the artifact, unless that exists already.
    fn set_name(&mut self, item: ItemId, name: &Expr) {
        let (name, content) = (self.text(name), self.game.content);
        match find_artifact(content, &name).filter(|&artifact| content.artifacts[artifact].can_be(self.game[item].kind))
        {
            Some(artifact) if self.game.is_made(artifact) || self.game[item].artifact.is_some() => {}
            Some(artifact) => self.game.make_artifact(item, artifact),
            None => self.game[item].name = self.game.intern(&name),
        }
    }
}
