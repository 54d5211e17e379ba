//! The beams that only spells have: healing, draining life, and turning stone to flesh.

use super::Source;
use crate::create::Spawn;
use crate::prelude::*;

const HEALING_DICE: i32 = 6;
const LIFE_PER_LEVEL: Dice = Dice::new(1, 8);

impl Game<'_> {
    /// Extra healing also cures blindness, and so does the plain sort in skilled hands.
    pub(super) fn mend(&mut self, patient: Actor, source: Source, potency: Potency) {
        let (die, much) = if potency == Potency::Plain { (4, "") } else { (8, "much ") };
        if self[patient].species == SpeciesId::PESTILENCE {
            let damage = self.rng.dice(HEALING_DICE / 2, die);
            self.hurt_by_magic(patient, damage, source, source.noun);
            return self.provoke(patient);
        }
        let amount = self.rng.dice(HEALING_DICE, die);
        self.heal(patient, amount);
        if potency > Potency::Plain || source.is_skilled {
            self.cure_blindness(patient);
        }
        self.report(patient, |who| {
            format!("{} {much}better.", who.does(if patient == HERO { "feel" } else { "look" }))
        });
        if patient != HERO && !self[patient].is_hostile() {
            self.adjust_record(if self.hero.role == RoleId::HEALER { 1 } else { self.hero.alignment.sign() });
        }
    }

    /// A monster is wounded, and unless it resists loses as much again for good, with a level.
    pub(super) fn sap_life(&mut self, victim: Actor, source: Source) {
        if self.has(victim, Property::DrainResistance) {
            return;
        }
        if victim == HERO {
            return self.lose_level(Some(&Blame::killed_by("life drainage")));
        }
        let loss = source.boost(self.rng.roll(LIFE_PER_LEVEL));
        let blame = Blame::by(source.caster);
        if self.resists_magic(victim, source.strength) {
            self.hurt(victim, (loss + 1) / 2, &blame);
        } else if self[victim].level == 0 {
            self.slay(victim, &blame);
        } else if self.hurt(victim, 2 * loss, &blame) {
            self[victim].max_hp = (self[victim].max_hp - loss).max(self[victim].hp);
            self.shift_level(victim, -1);
            self.report(victim, |victim| format!("{victim} suddenly seems weaker!"));
        }
    }

    pub(super) fn soften(&mut self, target: Actor) {
        if target == HERO {
            if self[HERO].species == SpeciesId::STONE_GOLEM {
                self.assume_form(SpeciesId::FLESH_GOLEM);
            }
            self.cure(Property::Stoning);
            self.pack(HERO).collect::<Vec<_>>().into_iter().for_each(|item| _ = self.make_flesh(item));
        } else if self[target].species == SpeciesId::STONE_GOLEM {
            self.report(target, |golem| format!("{golem} turns to flesh!"));
            self.remould(target, SpeciesId::FLESH_GOLEM);
            self.provoke(target);
        }
    }

    /// Likenesses come alive, and other things of stone become meat. Returns whether it changed.
    pub(super) fn make_flesh(&mut self, item: ItemId) -> bool {
        let is_stone = matches!(self.material(item), Material::Mineral | Material::Gemstone);
        let meat = match (self[item].kind, self.def(item).class) {
            _ if !is_stone || self.withstands(item, 2, 98) => return false,
            (ItemKind::STATUE | ItemKind::FIGURINE, _) => return self.quicken_likeness(item),
            (ItemKind::BOULDER, _) => ItemKind::HUGE_CHUNK_OF_MEAT,
            (_, ItemClass::Ring) => ItemKind::MEAT_RING,
            (_, ItemClass::Wand) => ItemKind::MEAT_STICK,
            (_, ItemClass::Gem) => ItemKind::MEATBALL,
            _ => return false,
        };
        if self[item].kind == ItemKind::BOULDER {
            self.cheat_at_puzzle();
        }
        self.turn_into_meat(item, meat);
        true
    }

    fn turn_into_meat(&mut self, item: ItemId, kind: ItemKind) {
        let (old, meat) = (self[item], self.plain_item(kind));
        self[meat].quantity = if self.def(meat).is(ItemTrait::Stacks) { old.quantity } else { 1 };
        self[meat].sanctity = old.sanctity;
        self.resent_transmuting(item);
        self.destroy(item);
        self.send_to(meat, old.holder());
        let abstains = self.role().is(RoleTrait::Ascetic)
            || self.hero.record.breaches[Conduct::Vegetarian] == 0
            || self.is_polymorphed() && !self.species(HERO).is(Trait::Carnivore);
        self.say_once(if abstains { "You smell the odor of meat." } else { "You smell a delicious smell." });
    }

    /// What has no flesh to go back to makes a meatball, but any golem makes one of flesh.
    fn quicken_likeness(&mut self, likeness: ItemId) -> bool {
        let Some((id, pos)) = self[likeness].species.zip(self.item_pos(likeness)) else { return false };
        let species = &self.content.species[id];
        let gains_flesh = species.class == MonsterClass::Golem && id != SpeciesId::FLESH_GOLEM;
        let form = match species.class {
            MonsterClass::Golem => SpeciesId::FLESH_GOLEM,
            _ if species.is(Trait::Vegan) => {
                self.spill(Holder::Container(likeness), pos);
                self.turn_into_meat(likeness, ItemKind::MEATBALL);
                return true;
            }
            _ => self.form_raised_from(likeness, id),
        };
        let Some(monster) = self.spawn(Spawn::of(form).at(pos).empty_handed()) else { return false };
        self.impersonate(monster, id);
        self.restore_spirit(monster, likeness);
        if self.is_carried(likeness) || self.sees(pos) {
            let deed = match (self[likeness].kind, gains_flesh) {
                (ItemKind::FIGURINE, true) => "turns to flesh and animates",
                (ItemKind::FIGURINE, false) => "animates",
                (_, true) => "turns into flesh",
                (_, false) if self.species(monster).is_lifeless() => "moves",
                (_, false) => "comes to life",
            };
            self.say(format!("{} {deed}!", self.the_item(likeness)));
        }
        self.contents(likeness).collect::<Vec<_>>().into_iter().for_each(|item| _ = self.give(monster, item));
        self.use_up(likeness);
        self.rouse(monster);
        true
    }
}
