//! One round of attacks, fought again and again from the same start with fresh dice.

use luckstone_content::{Attribute, ItemKind, Property, Slot, SpeciesId, Trait};
use luckstone_world::{
    Actor, Attitude, Creature, Form, HERO, Helpless, Helplessness, Holder, Item, ItemId, Pet, Status, World,
};

use super::super::ring::{FULL, grant, novice};
use super::brutes;
use crate::scenario::Scenario;

/// The second room is somewhere to be teleported out of sight.
const ROOMS: &str = "
    ---------  -------
    |.......|  |.....|
    |.@.....|  |.....|
    |.......|  |.....|
    ---------  -------";
/// Too seasoned to miss.
const VETERAN: u8 = 40;

#[derive(Clone, Copy)]
pub(super) enum Side {
    Attacker,
    Defender,
    Hero,
}

/// No turn passes in a round unless the hero is helpless, so nothing heals or wears off before it is looked at.
pub(super) struct Clash {
    pub(super) game: Scenario,
    attacker: Actor,
    defender: Actor,
    keys: &'static str,
    newest_item: Option<ItemId>,
    start: Option<World>,
}

impl Clash {
    /// A monster attacks a man with no possessions or resistances. It is named by its species, or as a brute.
    pub(super) fn on_hero(attacker: &str) -> Self {
        let mut clash = Self::stage(".");
        clash.attacker = clash.summon(attacker, 1);
        clash.level(Side::Attacker, VETERAN)
    }

    /// That man attacks, and is too lucky to miss.
    pub(super) fn by_hero(defender: &str) -> Self {
        let mut clash = Self::stage("Fl");
        clash.defender = clash.summon(defender, 1);
        clash.given(|world| world.hero.luck = 50)
    }

    /// One monster is driven by conflict to attack another.
    pub(super) fn between(attacker: &str, defender: &str) -> Self {
        Self::two_monsters(attacker, defender).granting(Side::Hero, Property::Conflict)
    }

    /// A pet attacks if it dares, and its foe does not strike back.
    pub(super) fn by_pet(pet: &str, foe: &str) -> Self {
        let bond = Pet {
            tameness: 10,
            hungry_at: 1000,
            fetching: 1,
            wasted: 0,
            grievances: 0,
            called_until: 0,
            delivered_at: None,
        };
        Self::two_monsters(pet, foe)
            .edit(Side::Attacker, |pet| pet.attitude = Attitude::Tame(bond))
            .edit(Side::Defender, |foe| foe.mind.fought_on = 1)
    }

    fn two_monsters(attacker: &str, defender: &str) -> Self {
        let mut clash = Self::stage(".");
        (clash.attacker, clash.defender) = (clash.summon(attacker, 3), clash.summon(defender, 2));
        clash.level(Side::Attacker, VETERAN)
    }

    fn stage(keys: &'static str) -> Self {
        let mut game = novice("tou-hum-mal-neu").redrawn(ROOMS);
        game.world_mut().reattach(brutes::content());
        Self { game, attacker: HERO, defender: HERO, keys, newest_item: None, start: None }
    }

    fn species_named(&self, name: &str) -> SpeciesId {
        self.world().content.find(name).unwrap_or_else(|| panic!("there is no species {name:?}"))
    }

    fn summon(&mut self, name: &str, dx: i8) -> Actor {
        let (id, here) = (self.species_named(name), self.game.pos());
        let (species, mut monster) = (&self.world().content.species[id], Creature::new(id, here.offset(dx, 0)));
        (monster.hp, monster.max_hp, monster.level, monster.mind.quarry) = (FULL, FULL, species.level, here);
        if species.is(Trait::Female) {
            monster.gender = luckstone_content::Gender::Female;
        }
        self.game.world_mut().add_creature(monster)
    }

    pub(super) fn actor(&self, side: Side) -> Actor {
        match side {
            Side::Attacker => self.attacker,
            Side::Defender => self.defender,
            Side::Hero => HERO,
        }
    }

    pub(super) fn given(mut self, change: impl FnOnce(&mut World)) -> Self {
        assert!(self.start.is_none(), "the scene is set before the first round");
        change(self.game.world_mut());
        self
    }

    pub(super) fn edit(self, side: Side, change: impl FnOnce(&mut Creature)) -> Self {
        let actor = self.actor(side);
        self.given(|world| {
            change(&mut world[actor]);
            world.recount_properties(actor);
        })
    }

    pub(super) fn in_form(self, name: &str) -> Self {
        let species = self.species_named(name);
        let (scores, own_gender) = (&self.world().hero.attributes, self.world()[HERO].gender);
        let (own_base, own_peak) = (scores.base, scores.peak);
        let form = Form { turns_left: 500, own_hp: FULL, own_max_hp: FULL, own_gender, own_base, own_peak };
        self.given(|world| world.hero.form = Some(form)).edit(Side::Hero, |hero| hero.species = species)
    }

    pub(super) fn granting(self, side: Side, property: Property) -> Self {
        let actor = self.actor(side);
        self.given(|world| grant(world, actor, property))
    }

    pub(super) fn timed(self, side: Side, property: Property, turns: i32) -> Self {
        self.edit(side, |it| it.properties.set_turns_left(property, turns))
    }

    pub(super) fn cancelled(self, side: Side) -> Self {
        self.edit(side, |it| it.status |= Status::Cancelled)
    }

    pub(super) fn level(self, side: Side, level: u8) -> Self {
        self.edit(side, |it| it.level = level)
    }

    pub(super) fn hp(self, side: Side, hp: i32) -> Self {
        self.edit(side, |it| it.hp = hp)
    }

    pub(super) fn max_hp(self, side: Side, hp: i32) -> Self {
        self.edit(side, |it| (it.hp, it.max_hp) = (hp, hp))
    }

    pub(super) fn scoring(self, attribute: Attribute, score: i32) -> Self {
        self.given(|world| world.hero.attributes.base[attribute] = score)
    }

    pub(super) fn helpless(self, cause: Helplessness) -> Self {
        self.given(|world| world.hero.helpless = Some(Helpless { turns: 1, cause }))
    }

    pub(super) fn terse(self) -> Self {
        self.given(|world| world.settings.verbose = false)
    }

    pub(super) fn typing(self, keys: &'static str) -> Self {
        Self { keys, ..self }
    }

    pub(super) fn carrying(mut self, side: Side, name: &str) -> Self {
        let (owner, world) = (self.actor(side), self.game.world_mut());
        let kind: ItemKind = world.content.find(name).unwrap_or_else(|| panic!("there is no item {name:?}"));
        let letter = ('a'..='z').find(|&letter| world.lettered(letter).is_none());
        let item = world.add_item(Item::new(kind));
        world[item].letter = letter;
        world.link(item, Holder::Pack(owner));
        Self { newest_item: Some(item), ..self }
    }

    pub(super) fn using(self, side: Side, slot: Slot, name: &str) -> Self {
        let clash = self.carrying(side, name);
        let (owner, item) = (clash.actor(side), clash.item_id());
        clash.given(|world| world.put_in_slot(owner, slot, item))
    }

    /// Changes the item that was handed out last.
    pub(super) fn which(self, change: impl FnOnce(&mut Item)) -> Self {
        let item = self.item_id();
        self.given(|world| change(&mut world[item]))
    }

    pub(super) fn item_id(&self) -> ItemId {
        self.newest_item.expect("an item has been handed out")
    }

    pub(super) fn world(&self) -> &World {
        self.game.world()
    }

    pub(super) fn start(&self) -> &World {
        self.start.as_ref().expect("a round has been fought")
    }

    /// Any question that comes up is declined.
    pub(super) fn fight(&mut self) -> &Self {
        let world = self.game.world_mut();
        let start = self.start.get_or_insert_with(|| {
            world[self.defender].movement = -10_000;
            world[self.attacker].movement = 12;
            world[HERO].movement = 24;
            world.reattach(world.content);
            world.clone()
        });
        let dice = world.rng.clone();
        *world = start.clone();
        world.rng = dice;
        self.game.type_keys(self.keys).back_out();
        self
    }
}
