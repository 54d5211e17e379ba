//! What swallowing a thing does to a monster.

use super::artifacts::dares_to_touch;
use crate::prelude::*;

/// How far above its species' level wraiths can take a monster.
const MOST_LEVELS_EATEN: u8 = 15;

/// What the flesh of a species does to whoever eats it.
pub(crate) fn effects_of(content: &'static Content, species: SpeciesId) -> impl Iterator<Item = MealEffect> {
    let groups = content.items[ItemKind::CORPSE].food.flesh.values().filter(move |group| group.of.contains(&species));
    groups.flat_map(|group| group.effects.iter().copied())
}

impl Game<'_> {
    /// Not one of the things that would choke whatever ate it.
    pub(crate) fn is_wholesome(&self, monster: Actor, item: ItemId) -> bool {
        !matches!(self.def(item).confers, Some(Property::Strangled | Property::SlowDigestion))
            && !self.is_fetter(item)
            && dares_to_touch(self, monster, item)
    }

    /// A monster swallows some of a stack, and carries off what was inside. Rustproof metal is too much for a rust monster, which only spoils it.
    pub(crate) fn consume(&mut self, monster: Actor, stack: ItemId, count: u32) {
        let (content, pos) = (self.content, self[monster].pos);
        if self.species(monster).does(Harm::Rust) && self[stack].is(ItemState::Proofed) {
            self[stack].state -= ItemState::Proofed;
            self.grant(monster, Property::Stunned);
            let name = self.full_name(stack);
            self.report(monster, |monster| format!("{monster} spits {name} out in disgust!"));
            self.place(stack, pos);
            return;
        }
        let meal = self.take(stack, count);
        let Item { kind, species, .. } = self[meal];
        for inner in self.contents(meal).collect::<Vec<_>>() {
            let freed = self.take_out(inner, self[inner].quantity);
            self.give(monster, freed);
        }
        self.destroy(meal);
        if kind == ItemKind::CARROT {
            self.restore_sight(monster);
        }
        let flesh = species.filter(|_| matches!(kind, ItemKind::CORPSE | ItemKind::TIN));
        for effect in flesh.or(content.items[kind].made.from).into_iter().flat_map(|id| effects_of(content, id)) {
            if self.is_alive(monster) {
                self.digest_flesh(monster, effect);
            }
        }
    }

    /// Monsters gain no resistances from what they eat, and most of what a hero would feel is lost on them.
    fn digest_flesh(&mut self, monster: Actor, effect: MealEffect) {
        use MealEffect::*;
        match effect {
            Petrify => self.petrify(monster, &Blame::killed_by("a meal")),
            Slime => self.turn_to_slime(monster, monster),
            Polymorph => self.polymorph(monster),
            GainLevel if self[monster].level < self.species(monster).level.saturating_add(MOST_LEVELS_EATEN) => {
                self.grow_a_level(monster);
            }
            Heal => {
                self[monster].hp = self[monster].max_hp;
                self.restore_sight(monster);
            }
            Kill | Aggravate | StopStoning | Energize | GainLevel | TurnInvisible | Stun(_) | Steady | Hallucinate => {}
            Mimic(_) | ToggleSpeed | LoseIntrinsic | Infect | CureLycanthropy | FeedBrain | ClearEyes => {}
            CureSickness | Fortune | RoyalJelly | SleepIfCursed(_) => {}
        }
    }
}
