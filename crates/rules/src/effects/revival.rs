//! The dead brought back to life.

use crate::create::Spawn;
use crate::prelude::*;

/// A corpse in more containers than this stays dead.
const DEEPEST_NESTING: usize = 2;
const BAG_OF_HOLDING_IS_ESCAPED: Chance = Chance::one_in(40);
/// Of the zombie that one who held an office comes back as.
const ZOMBIES_HIT_POINTS: i32 = 100;

impl Game<'_> {
    /// Undead turning raises a corpse, and makes a stale egg fresh. Returns whether the hero noticed one rise.
    pub(crate) fn quicken(&mut self, item: ItemId) -> bool {
        if self[item].kind == ItemKind::EGG && self[item].species.is_some() {
            self[item].made = self.turn;
            if self[item].timer().is_none() {
                self.start_hatching(item);
            }
        }
        let Some(pos) = self.item_pos(item).filter(|_| self[item].kind == ItemKind::CORPSE) else { return false };
        let (holder, name) = (self[item].holder(), self.short_name_of_some(item, 1));
        let corpse = match holder {
            Holder::Pack(owner) => format!("{} {name}", self.the(owner).possessive()),
            _ => format!("the {name}"),
        };
        let Some(monster) = self.raise(item) else {
            if self.sees(pos) && self.is_kept_dead(item, pos) {
                self.say(format!("{corpse} twitches feebly."));
            }
            return false;
        };
        if self.sees(pos) {
            self.say(format!("{corpse} glows iridescently."));
        }
        let is_noticed = match holder {
            Holder::Pack(owner) if owner == HERO || self.can_see(owner) => {
                self.say(format!("{corpse} suddenly comes alive!"));
                true
            }
            Holder::Pack(_) => self.announce_appearance(monster),
            _ => self.announce_resurrection(monster, &name, pos),
        };
        self.finish_raising(monster, item);
        is_noticed
    }

    /// A healer can hear it happen out of sight.
    fn announce_resurrection(&mut self, monster: Actor, corpse: &str, pos: Pos) -> bool {
        let is_spotted = self.can_spot(monster);
        if self.sees(pos) {
            self.say(if is_spotted {
                format!("{} is resurrected!", self.the(monster))
            } else {
                format!("The {corpse} disappears.")
            });
            return is_spotted;
        }
        let sound = self.sober_or(format!("{} reviving.", an(corpse)), "a defibrillator.".to_owned());
        let is_heard = self.hero.role == RoleId::HEALER && !self.species(monster).is_lifeless() && self.hear(sound);
        if is_spotted {
            self.say(format!("{} appears.", self.the(monster)));
        }
        is_heard
    }

    fn announce_appearance(&mut self, monster: Actor) -> bool {
        let name = self.a(monster);
        self.report(monster, |_| format!("{name} suddenly appears!"))
    }

    pub(super) fn spirit_of(&self, monster: Actor, was_betrayed: bool) -> Spirit {
        let (creature, pet) = (&self[monster], self.bond(monster));
        Spirit {
            level: creature.level,
            max_hp: (creature.max_hp + pet.map_or(0, |pet| pet.wasted)).clamp(1, u16::MAX.into()) as u16,
            is_peaceful: !creature.is_hostile(),
            tameness: pet.map_or(0, |pet| pet.tameness),
            grievances: pet.map_or(0, |pet| pet.grievances),
            was_betrayed,
            is_cancelled: creature.is(Status::Cancelled),
            calling: match creature.keeper {
                Some(Keeper { home, shop, bias, .. }) => Some(Calling::Keeping { home, shop, bias }),
                None => creature.vow.map(Calling::Serving),
            },
        }
    }

    /// Those who owed their place to a god or a vault come back without it, as zombies.
    pub(super) fn risen_form(&self, body: SpeciesId) -> SpeciesId {
        let species = &self.content.species[body];
        let held_office = matches!(species.voice, Voice::Guard | Voice::Priest) && !species.is(Trait::ProperName);
        if held_office || body == SpeciesId::ANGEL { SpeciesId::HUMAN_ZOMBIE } else { body }
    }

    /// What rises from a corpse or a statue. There is only one of a unique monster, so remains that never held its
    /// spirit yield a doppelganger.
    pub(super) fn form_raised_from(&self, remains: ItemId, body: SpeciesId) -> SpeciesId {
        let form = self.risen_form(body);
        let is_copy = self.content.species[form].is_unique() && self[remains].spirit.is_none();
        if is_copy { SpeciesId::DOPPELGANGER } else { form }
    }

    /// A doppelganger that rose in a unique monster's place looks the part, if it is free to shift.
    pub(super) fn impersonate(&mut self, monster: Actor, body: SpeciesId) {
        if self[monster].true_species == Some(SpeciesId::DOPPELGANGER) && self.content.species[body].is_unique() {
            self.remould(monster, body);
        }
    }

    /// Makes a new monster who its corpse or statue was.
    pub(crate) fn restore_spirit(&mut self, monster: Actor, remains: ItemId) {
        self[monster].name = self[remains].name;
        let is_changed = self[remains].species.is_some_and(|body| self.risen_form(body) != body);
        let Some(spirit) = self[remains].spirit.filter(|_| !is_changed) else { return };
        let attitude = self.attitude_reborn(monster, spirit);
        self.set_attitude(monster, attitude);
        self.set_stature(monster, spirit.level, spirit.max_hp.into());
        // Death undoes cancellation, except for those who would seduce or steal again.
        let wiles = [Harm::Seduce, Harm::CharmTheft];
        if spirit.is_cancelled && wiles.into_iter().any(|wile| self.species(monster).does(wile)) {
            self[monster].status |= Status::Cancelled;
        }
        match spirit.calling {
            Some(Calling::Keeping { home, shop, bias }) => {
                self.reinstate_keeper(monster, Keeper { home, shop, bias, robbed: 0, is_pursuing: false })
            }
            Some(Calling::Serving(vow)) => self[monster].vow = Some(vow),
            None => {}
        }
    }

    fn reinstate_keeper(&mut self, monster: Actor, books: Keeper) {
        if books.home != self.level.id || self.keeper_of(books.shop).is_none() {
            self[monster].keeper = Some(books);
            self[monster].mind.post = self.shop_kept_by(monster).map(|shop| self.shop(shop).post);
            self[monster].mind.known_traps = EnumSet::all();
            if let Some(shop) = self.shop_kept_by(monster) {
                let robbed = std::mem::take(&mut self.shop_mut(shop).account.unavenged);
                self.change_keeper(monster, |books| books.robbed = robbed);
            }
        }
    }

    /// One corpse of a stack gets up by itself; returns whether it did.
    pub(crate) fn revive(&mut self, corpse: ItemId) -> bool {
        let Some(monster) = self.raise(corpse) else { return false };
        let (is_seen, name) = (self.sees(self[monster].pos), self.a(monster));
        match self[corpse].holder() {
            Holder::Pack(HERO) if self.wielded(HERO) == Some(corpse) => {
                self.say(format!("The {} writhes out of your grasp!", self.short_name_of_some(corpse, 1)));
            }
            Holder::Pack(HERO) => self.say("You feel squirming in your backpack!"),
            Holder::Pack(bearer) if is_seen && self.can_see(bearer) => {
                let burden = an(&self.short_name_of_some(corpse, 1));
                self.say(format!("Startled, {} drops {burden} as it revives!", self.the(bearer)));
            }
            Holder::Pack(_) => _ = self.announce_appearance(monster),
            Holder::Container(bag) if self.is_carried(bag) => {
                let name = if self.is_blind(HERO) { "something" } else { &name.text };
                self.say(format!("{name} writhes out of {} in your pack!", an(&self.short_name(bag))));
            }
            Holder::Container(bag) if is_seen => {
                self.say(format!("{name} escapes from {}!", an(&self.short_name(bag))));
            }
            _ if is_seen => self.say(format!("{} rises from the dead!", self.the(monster))),
            _ => {}
        }
        self.finish_raising(monster, corpse);
        true
    }

    /// Makes the monster, and leaves its corpse to be spoken of.
    fn raise(&mut self, corpse: ItemId) -> Option<Actor> {
        let body = self[corpse].species.filter(|_| self[corpse].kind == ItemKind::CORPSE)?;
        let (form, pos) = (self.form_raised_from(corpse, body), self.item_pos(corpse)?);
        if self.is_kept_dead(corpse, pos) || self.is_shut_in(corpse) {
            return None;
        }
        let monster = self.spawn(Spawn::of(form).at(pos).alone().empty_handed())?;
        self.impersonate(monster, body);
        self.restore_spirit(monster, corpse);
        self.unmask(monster);
        self[monster].status |= Status::Revived;
        if form != body && form == SpeciesId::HUMAN_ZOMBIE {
            (self[monster].hp, self[monster].max_hp) = (ZOMBIES_HIT_POINTS, ZOMBIES_HIT_POINTS);
            self.grant(monster, Property::Fast);
        }
        let whole = self.nutrition_of(corpse).max(1);
        let left = (whole - i32::from(self[corpse].eaten)).max(0);
        self[monster].hp = (self[monster].hp * left / whole).max(1);
        Some(monster)
    }

    /// A sea creature needs water, and no troll rises while the hero wields the bane of trolls.
    fn is_kept_dead(&self, corpse: ItemId, pos: Pos) -> bool {
        match self[corpse].species.map(|body| self.content.species[body].class) {
            Some(MonsterClass::Eel) => !self.terrain(pos).is_water(),
            Some(MonsterClass::Troll) => {
                let foes = self.wielded(HERO).and_then(|weapon| self.artifact(weapon)?.foes.as_ref());
                matches!(foes, Some(Foes::Class(MonsterClass::Troll)))
            }
            _ => false,
        }
    }

    fn is_shut_in(&mut self, corpse: ItemId) -> bool {
        let around = |&item: &ItemId| match self[item].holder() {
            Holder::Container(outer) => Some(outer),
            _ => None,
        };
        let Some(container) = around(&corpse) else { return false };
        std::iter::successors(Some(container), around).count() > DEEPEST_NESTING
            || self[container].is(ItemState::Locked)
            || self[container].kind == ItemKind::STATUE
            || self[container].kind == ItemKind::BAG_OF_HOLDING && !self.rng.happens(BAG_OF_HOLDING_IS_ESCAPED)
    }

    /// The corpse goes, and the ghost that bore its name is drawn into the new body.
    fn finish_raising(&mut self, monster: Actor, corpse: ItemId) {
        let name = self[corpse].name.filter(|_| self[corpse].spirit.is_none());
        self.use_up(corpse);
        let is_its_own = |&ghost: &Actor| {
            ghost != monster && self[ghost].species == SpeciesId::GHOST && name.is_some() && self[ghost].name == name
        };
        let Some(ghost) = self.monsters().find(is_its_own) else { return };
        self.report(ghost, |ghost| format!("{ghost} is suddenly drawn into its former body!"));
        self.pack(ghost).collect::<Vec<_>>().into_iter().for_each(|item| _ = self.give(monster, item));
        if self[ghost].is_tame() {
            let attitude = self.newly_tame(self[monster].species);
            self.set_attitude(monster, attitude);
        }
        self.grant(monster, Property::Confused);
        self.remove_creature(ghost);
    }
}
