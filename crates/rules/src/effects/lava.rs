//! Lava, on creatures and on things.

use crate::prelude::*;

const SCALD: Dice = Dice::new(6, 6);
const PULLS: Dice = Dice::new(1, 4).plus(3);
const TURNS_AFLOAT: Dice = Dice::new(1, 4).plus(11);
const PULLS_FROM_ROCK: Dice = Dice::new(1, 50).plus(19);

impl Game<'_> {
    pub(super) fn enter_lava(&mut self, actor: Actor) {
        if self.is_aloft(actor) || actor == HERO && !self.lose_steed_to_liquid() {
            return;
        }
        self.burn_away_slime(actor);
        if self.species(actor).is(Trait::Fiery) {
            return;
        }
        if actor == HERO { self.hero_enters_lava() } else { self.monster_enters_lava(actor) }
    }

    fn monster_enters_lava(&mut self, monster: Actor) {
        let blame = Blame::of(Fate::Burned, "burned by molten lava").without_remains();
        if self.escapes_by_teleport(monster) {
            return;
        }
        if !self.has(monster, Property::FireResistance) {
            return self.slay(monster, &blame);
        }
        if self.hurt(monster, 1, &blame) {
            self.report(monster, |monster| format!("{monster} burns slightly."));
            self.ravage_pack(monster, Element::Fire, &blame);
        }
        if self.is_alive(monster) {
            self.warp_beside(monster, self[monster].pos);
        }
    }

    fn hero_enters_lava(&mut self) {
        let (blame, was_walking) = (Blame::killed_by("molten lava"), self.has(HERO, Property::WaterWalking));
        self.interrupt();
        if let Some(boots) = self.equipped(HERO, Slot::Boots).filter(|&boots| self.is_tinder(boots)) {
            self.say(format!("{} into flame!", self.owned_item(boots).does("burst")));
            self.destroy(boots);
        }
        let walks = self.has(HERO, Property::WaterWalking);
        if was_walking && !walks {
            // The loss of the boots has dropped the hero in already.
            return;
        }
        if !self.has(HERO, Property::FireResistance) {
            self.say(if walks { "The lava here burns you!" } else { "You fall into the lava!" });
            let damage = self.rng.roll(SCALD);
            if !walks || damage >= self[HERO].hp {
                return self.burn_to_a_crisp();
            }
            self.hurt(HERO, damage, &blame);
        } else if !walks {
            let (pulls_left, turns_left) = (self.rng.roll(PULLS) as u8, self.rng.roll(TURNS_AFLOAT) as u8);
            self.hero.mire = Some(Mire { pulls_left, turns_left });
            self.say("You sink into the lava, but it only burns slightly!");
            self.hurt(HERO, i32::from(self[HERO].hp > 1), &blame);
        }
        self.ravage_pack(HERO, Element::Fire, &blame);
    }

    /// Whether lava is the end of it at once.
    fn is_tinder(&self, item: ItemId) -> bool {
        let def = self.def(item);
        let is_of_fire = def.confers == Some(Property::FireResistance)
            || matches!(def.zap, Some(Zap::Ray { kind: Ray::Fire, .. }))
            || def.tool == Some(Tool::Instrument(Music::Blast(Ray::Fire)))
            || matches!(self[item].kind, ItemKind::SCROLL_OF_FIRE | ItemKind::SPELLBOOK_OF_FIREBALL);
        (self.material(item).is_organic() || def.class == ItemClass::Potion)
            && !is_of_fire
            && !def.is(ItemTrait::Unique)
            && !self[item].is(ItemState::Proofed)
            && !self.is_riders_corpse(item)
    }

    fn burn_to_a_crisp(&mut self) {
        let may_survive = self.settings.mode != Mode::Normal
            || self.worn(HERO).any(|item| self.def(item).confers == Some(Property::LifeSaving));
        for item in self.pack(HERO).filter(|&item| self.is_tinder(item)).collect::<Vec<_>>() {
            if may_survive && self[item].is_worn() {
                self.say(format!("{} into flame!", self.owned_item(item).does("burst")));
            }
            self.destroy(item);
        }
        self.say("You burn to a crisp...");
        self.slay(HERO, &Blame::of(Fate::Burned, "burned by molten lava"));
        self.wash_ashore();
    }

    /// Once a turn. Lava drags down even one whom it cannot burn, the faster for their keeping still.
    #[inline]
    pub(crate) fn sink_in_lava(&mut self) {
        let Some(mut mire) = self.hero.mire.filter(|_| self.terrain(self.hero_pos()) == Terrain::Lava) else { return };
        if !self.has(HERO, Property::FireResistance) {
            self[HERO].hp = (self[HERO].hp + 2) / 3;
        }
        mire.turns_left = mire.turns_left.saturating_sub(1);
        if mire.turns_left == 0 {
            self.hero.mire = None;
            self.say("You sink below the surface and die.");
            self.slay(HERO, &Blame::of(Fate::Dissolved, "dissolved in molten lava"));
            return self.wash_ashore();
        }
        if !self.hero.moved {
            self.say("You sink deeper into the lava.");
            mire.pulls_left = mire.pulls_left.saturating_add(self.rng.die(4) as u8);
        }
        self.hero.mire = Some(mire);
    }

    pub(super) fn solidify_lava(&mut self, pos: Pos) {
        self.set_terrain(pos, Terrain::Floor);
        self.bury_pile(pos);
        if self.sees(pos) {
            self.say("The lava cools and solidifies.");
        }
        if pos != self.hero_pos() || self.hero.mire.take().is_none() {
            return;
        }
        if self.has(HERO, Property::Phasing) {
            self.say("You pass through the now-solid rock.");
        } else {
            self.hero.mire = Some(Mire { pulls_left: self.rng.roll(PULLS_FROM_ROCK) as u8, turns_left: u8::MAX });
            self.say("You are firmly stuck in the cooling rock.");
        }
    }

    /// A thing, held by nothing, falls in. What a box or a bag held meets the lava in its turn.
    pub(super) fn drop_in_lava(&mut self, item: ItemId, pos: Pos) {
        let is_bone = self.material(item) == Material::Bone && !self[item].is(ItemState::Proofed);
        if self.is_tinder(item) || is_bone && self.def(item).tool != Some(Tool::Instrument(Music::Blast(Ray::Fire))) {
            if self.sees(pos) {
                self.say(format!("You see {} hit lava and burn up!", self.an_item(item)));
            }
            self.spill(Holder::Container(item), pos);
            self.destroy(item);
        } else {
            self.erode(item, Erosion::Burn);
        }
    }
}
