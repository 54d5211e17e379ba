//! Who may touch an artifact, and powers that are left switched on.

use crate::prelude::*;

/// How often an artifact with no will of its own blasts a hero who is at odds with it.
const MILD_ONE_BLASTS: Chance = Chance::one_in(4);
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
            let damage = self.rng.dice(dice, if is_wilful { 10 } else { 4 });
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

    /// Like `touch_artifact`, for a carried item that is about to be used, which silver and a bane of the hero's kind
    /// cannot be. One that refuses goes out of use.
    pub(crate) fn handle(&mut self, item: ItemId) -> bool {
        let unhurt = self[HERO].hp;
        let mut submits = self.touch_artifact(item);
        let banes = [
            self.sears(item, HERO),
            self.artifact(item).is_some_and(|it| !it.is(ArtifactTrait::SuffersFoes) && self.is_foe_of(it, HERO)),
        ];
        if submits && banes.contains(&true) {
            submits = false;
            self.say(format!("You can't handle {}!", self.owned_item(item)));
            if self[HERO].hp == unhurt {
                let damage = self.rng.dice(banes.into_iter().map(i32::from).sum(), 10);
                self.hurt(HERO, damage, &Blame::killed_by(format!("handling {}", self.an_item(item))));
                self.abuse(Attribute::Constitution);
            }
        }
        if !submits {
            self.end_invocation(item);
            self.unequip(item);
        }
        submits
    }

    /// After a change of alignment, the artifacts that serve the hero think again.
    pub(crate) fn handle_artifacts_afresh(&mut self) {
        let serves = |&item: &ItemId| {
            self.artifact(item).is_some() && (self.is_in_use(item) || !self.artifact_gifts(item).is_empty())
        };
        self.pack(HERO).filter(serves).collect::<Vec<_>>().into_iter().for_each(|item| _ = self.handle(item));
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
        let is_felt = before.active().contains(property) != self.has(HERO, property);
        self.say(match (property, is_on) {
            _ if !is_felt => "You feel a surge of power, but nothing seems to happen.",
            (Property::Conflict, true) => "You feel like a rabble-rouser.",
            (Property::Conflict, false) => "You feel the tension decrease around you.",
            (Property::Invisible, true) if !self.is_blind(HERO) => "Your body takes on a strange transparency...",
            (Property::Invisible, false) if !self.is_blind(HERO) => "Your body seems to unfade...",
            _ => return,
        });
    }
}
