//! Who may touch an artifact, and powers that are left switched on.

use crate::prelude::*;

/// How often an artifact with no will of its own blasts a hero who is at odds with it.
const MILD_ONE_BLASTS: Chance = Chance::one_in(4);
const SILVER_BURN: Dice = Dice::new(1, 10);
const BANE_BURN: Dice = Dice::new(1, 10);
/// Those who covet such things, and adventurers, can handle any that is not set against them.
const COVETOUS: EnumSet<Trait> = enumset::enum_set!(
    Trait::WantsAmulet | Trait::WantsBell | Trait::WantsBook | Trait::WantsCandelabrum | Trait::WantsQuestArtifact
);

/// What an artifact has against someone.
struct Grievance {
    calling: bool,
    alignment: bool,
}

fn grievance(world: &World, artifact: &Artifact, actor: Actor) -> Grievance {
    let role = artifact.role.filter(|_| !artifact.is(ArtifactTrait::ServesAnyRole));
    let alignment = world.alignment_of(artifact).filter(|_| !artifact.is(ArtifactTrait::Nameable));
    let is_adventurer = || world.content.roles.iter().any(|(_, role)| role.species == world[actor].species);
    let (is_outsider, has_strayed) = if actor == HERO {
        let is_foreign = artifact.race.is_some_and(|race| race != world.hero.race);
        (is_foreign || role.is_some_and(|role| role != world.hero.role), world.hero.piety.record < 0)
    } else if world.species(actor).traits.is_disjoint(COVETOUS) && !is_adventurer() {
        (role.is_some(), false)
    } else {
        return Grievance { calling: false, alignment: world.is_foe_of(artifact, actor) };
    };
    Grievance {
        calling: is_outsider && artifact.is(ArtifactTrait::Wilful),
        alignment: world.is_foe_of(artifact, actor)
            || alignment.is_some_and(|alignment| has_strayed || alignment != world.allegiance(actor)),
    }
}

/// Whether a monster dares to pick an item up or wield it.
#[inline]
pub(crate) fn dares_to_touch(world: &World, monster: Actor, item: ItemId) -> bool {
    world
        .artifact(item)
        .filter(|artifact| artifact.bearer != Some(world[monster].species))
        .map(|artifact| grievance(world, artifact, monster))
        .is_none_or(|it| !it.calling && !it.alignment)
}

impl Game<'_> {
    /// The hero lays a hand on an item, which if it is an artifact may blast them. Returns whether they can hold it.
    pub(crate) fn touch_artifact(&mut self, item: ItemId) -> bool {
        let Some(artifact) = self.artifact(item) else { return true };
        let (grudge, is_wilful) = (grievance(self, artifact, HERO), artifact.is(ArtifactTrait::Wilful));
        if grudge.calling || grudge.alignment && (is_wilful || self.rng.happens(MILD_ONE_BLASTS)) {
            self.say(format!("You are blasted by {} power!", self.the_item(item).possessive()));
            let dice = if self.has(HERO, Property::MagicResistance) { 2 } else { 4 };
            let damage = self.rng.dice(dice, if is_wilful { 10 } else { 4 }) + self.roll_silver_burn(item);
            self.hurt(HERO, damage, &Blame::killed_by(format!("touching {}", artifact.name)));
            self.abuse(Attribute::Wisdom);
        }
        let evades = grudge.calling && grudge.alignment;
        if evades && self.is_carried(item) {
            self.say(format!("{} beyond your control!", self.the_item(item).does("are")));
        } else if evades {
            self.say(format!("{} your grasp!", self.the_item(item).does("evade")));
        }
        !evades && !self.is_over()
    }

    fn roll_silver_burn(&mut self, item: ItemId) -> i32 {
        let burn = if self.sears(item, HERO) { self.rng.roll(SILVER_BURN) } else { 0 };
        if self.has(HERO, Property::HalfPhysicalDamage) { (burn + 1) / 2 } else { burn }
    }

    /// Like `touch_artifact`, for a carried item that is about to be used, which silver and a bane of the hero's kind
    /// cannot be. One that refuses goes out of use.
    pub(crate) fn handle(&mut self, item: ItemId) -> bool {
        let unhurt = self[HERO].hp;
        let mut submits = self.touch_artifact(item);
        let is_bane =
            self.artifact(item).is_some_and(|it| !it.is(ArtifactTrait::SuffersFoes) && self.is_foe_of(it, HERO));
        if submits && (is_bane || self.sears(item, HERO)) {
            submits = false;
            let anymore = if self[item].slot().is_some() { " anymore" } else { "" };
            self.say(format!("You can't handle {}{anymore}!", self.owned_item(item)));
            if self[HERO].hp == unhurt {
                let damage = self.roll_silver_burn(item) + if is_bane { self.rng.roll(BANE_BURN) } else { 0 };
                // A wound that ends a borrowed form must not find the item still in use.
                self.unequip(item);
                self.hurt(HERO, damage, &Blame::killed_by(format!("handling {}", self.an_item(item))));
                self.abuse(Attribute::Constitution);
            }
        }
        if !submits && self.exists(item) {
            self.end_invocation(item);
            self.unequip(item);
        }
        submits
    }

    /// Worn or wielded, or an artifact that gives something for being carried.
    fn serves_hero(&self, item: ItemId) -> bool {
        let is_in_play = match self[item].slot() {
            None | Some(Slot::Quiver) => false,
            Some(Slot::AlternateWeapon) => self.hero.two_weapons,
            Some(_) => true,
        };
        self.is_carried(item) && (is_in_play || !self.artifact_gifts(item).is_empty())
    }

    /// After a change of alignment, all that serves the hero thinks again.
    pub(crate) fn handle_artifacts_afresh(&mut self) {
        for item in self.pack(HERO).collect::<Vec<_>>() {
            if self.is_alive(HERO) && self.exists(item) && self.serves_hero(item) {
                self.handle(item);
            }
        }
    }

    /// The same after a change of body or of blood, when a weapon that refuses also falls from the hand.
    pub(crate) fn handle_gear_anew(&mut self) {
        let second = self.equipped(HERO, Slot::AlternateWeapon).filter(|_| self.hero.two_weapons);
        let weapons = [second, self.wielded(HERO)];
        self.handle_artifacts_afresh();
        for weapon in weapons.into_iter().flatten() {
            if self.is_alive(HERO) && self.exists(weapon) && self.is_carried(weapon) && self[weapon].slot().is_none() {
                let floor = self.surface_name(self.hero_pos());
                self.say(format!("{} to the {floor}.", self.the_item(weapon).does("fall")));
                let fallen = self.take(weapon, u32::MAX);
                self.let_fall(fallen);
            }
        }
    }

    /// Takes an artifact out of the hero's pack, and with it all that it conferred.
    pub(crate) fn part_with_artifact(&mut self, item: ItemId) {
        self.end_invocation(item);
        let before = self[HERO].properties;
        self.unlink(item);
        self.settle_properties(HERO, &before);
    }

    /// Switches off a power that was left on, which must then rest.
    pub(crate) fn end_invocation(&mut self, item: ItemId) {
        let Some(id) = self[item].artifact.filter(|&id| self.artifacts.powers[id].is_on) else { return };
        self.rest_power(id);
        self.switch_power(item, false);
    }

    pub(crate) fn rest_power(&mut self, artifact: ArtifactId) {
        let limit = self.streak_limit();
        let rest = self.rng.wildly_around(100, limit);
        self.world.artifacts.powers[artifact].ready_at = self.turn + rest as Turn;
    }

    pub(crate) fn switch_power(&mut self, item: ItemId, is_on: bool) {
        let Some((id, Some(Invocation::Toggle(property)))) =
            self[item].artifact.zip(self.artifact(item).map(|it| it.invoked))
        else {
            return;
        };
        let before = self[HERO].properties;
        self.artifacts.powers[id].is_on = is_on;
        self.settle_properties(HERO, &before);
        let is_felt = before.active().contains(property) != self.has(HERO, property)
            && !(property == Property::Invisible && self.is_blind(HERO));
        self.say(match (property, is_on) {
            _ if !is_felt => "You feel a surge of power, but nothing seems to happen.",
            (Property::Conflict, true) => "You feel like a rabble-rouser.",
            (Property::Conflict, false) => "You feel the tension decrease around you.",
            (Property::Invisible, true) => self.sober_or(
                "Your body takes on a strange transparency...",
                "Your body takes on a normal transparency...",
            ),
            (Property::Invisible, false) => "Your body seems to unfade...",
            _ => return,
        });
    }
}
