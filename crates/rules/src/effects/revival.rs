//! The dead brought back to life.

use crate::create::Spawn;
use crate::prelude::*;

impl Game<'_> {
    /// Undead turning raises a corpse, and makes a stale egg fresh. Returns whether it raised anything.
    pub(crate) fn quicken(&mut self, item: ItemId) -> bool {
        if self[item].kind == ItemKind::EGG && self[item].species.is_some() {
            self[item].made = self.turn;
            if self[item].timer().is_none() {
                self.start_hatching(item);
            }
        }
        self.revive(item)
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

    /// Makes a new monster who its corpse or statue was.
    pub(crate) fn restore_spirit(&mut self, monster: Actor, remains: ItemId) {
        self[monster].name = self[remains].name;
        let is_changed = self[remains].species.is_some_and(|body| self.risen_form(body) != body);
        let Some(spirit) = self[remains].spirit.filter(|_| !is_changed) else { return };
        let attitude = self.attitude_reborn(monster, spirit);
        self.set_attitude(monster, attitude);
        let creature = &mut self[monster];
        (creature.level, creature.hp, creature.max_hp) = (spirit.level, spirit.max_hp.into(), spirit.max_hp.into());
        if spirit.is_cancelled {
            creature.status |= Status::Cancelled;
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

    /// Raises one corpse of a stack; returns whether it did.
    pub(crate) fn revive(&mut self, corpse: ItemId) -> bool {
        let body = self[corpse].species.filter(|_| self[corpse].kind == ItemKind::CORPSE).zip(self.item_pos(corpse));
        let body = body.map(|(species, pos)| (self.risen_form(species), pos));
        let Some(monster) =
            body.and_then(|(species, pos)| self.spawn(Spawn::of(species).at(pos).alone().empty_handed()))
        else {
            return false;
        };
        self.restore_spirit(monster, corpse);
        if self.hero_acts && matches!(self[corpse].holder(), Holder::Floor(pos) if self.sees(pos)) {
            self.say(format!("The {} glows iridescently.", self.short_name_of_some(corpse, 1)));
            self.report(monster, |monster| format!("{monster} is resurrected!"));
        } else if self.is_carried(corpse) || self.sees(self[monster].pos) {
            self.say(format!("{} corpse suddenly comes alive!", capitalized(&an(&self.species(monster).name))));
        }
        self[monster].status |= Status::Revived;
        self.use_up(corpse);
        true
    }
}
