//! The ways in which an artifact enters the game, each at most once.

use crate::prelude::*;

const RANDOM_WEAPON_IS_ARTIFACT: Chance = Chance::one_in(20);
const RANDOM_ARMOR_IS_ARTIFACT: Chance = Chance::one_in(40);
const FOUNTAIN_ANSWERS: Chance = Chance::one_in(6);
const LEAST_LEVEL_FOR_FOUNTAIN: i32 = 5;
const LEAST_LEVEL_FOR_GIFT: i32 = 3;
/// The fountain takes nothing from a blade that is already this bad.
const WORST_FROM_FOUNTAIN: i8 = -6;

/// By its name in any case, with or without "the".
pub(crate) fn find_artifact(content: &Content, name: &str) -> Option<ArtifactId> {
    let name = name.to_lowercase();
    let name = name.strip_prefix("the ").unwrap_or(&name);
    content.artifacts.iter().find(|(_, artifact)| artifact.bare_name().eq_ignore_ascii_case(name)).map(|(id, _)| id)
}

impl Game<'_> {
    pub(crate) fn is_made(&self, artifact: ArtifactId) -> bool {
        self.artifacts.made.contains(&artifact)
    }

    /// Turns an item into an artifact that has not been made yet.
    pub(crate) fn make_artifact(&mut self, item: ItemId, artifact: ArtifactId) {
        let content = self.content;
        let name = self.intern(&content.artifacts[artifact].name);
        self.artifacts.made.push(artifact);
        let record = &mut self[item];
        (record.artifact, record.name, record.quantity) = (Some(artifact), name, 1);
        self.remake(item, Make { material: content.artifacts[artifact].material, ..Make::default() });
        if let Holder::Pack(owner) = self[item].holder() {
            self.change_properties(owner, |_| {});
            self.touch_all();
        }
    }

    pub(crate) fn discover_artifact(&mut self, item: ItemId) {
        if let Some(artifact) = self[item].artifact.filter(|artifact| !self.artifacts.discovered.contains(artifact)) {
            self.artifacts.discovered.push(artifact);
            self.learn(item, Known::Appearance);
        }
    }

    fn unmade(&self, suits: impl Fn(&Artifact) -> bool) -> Vec<ArtifactId> {
        let open = self.content.artifacts.iter().filter(|&(id, artifact)| suits(artifact) && !self.is_made(id));
        open.map(|(id, _)| id).collect()
    }

    /// A weapon or armour that is made at random is now and then an artifact of its kind.
    pub(crate) fn roll_for_artifact(&mut self, item: ItemId) {
        let chance = match self.def(item).class {
            ItemClass::Weapon => RANDOM_WEAPON_IS_ARTIFACT,
            ItemClass::Armor => RANDOM_ARMOR_IS_ARTIFACT,
            _ => return,
        };
        if self.rng.happens(chance) {
            let open = self.unmade(|it| it.can_be(self[item].kind) && !it.is(ArtifactTrait::NeverRandom));
            if let Some(artifact) = self.rng.pick(&open) {
                self.make_artifact(item, artifact);
            }
        }
    }

    /// A god with nothing to forgive may reward a sacrifice, the less often the more has been given. Returns whether
    /// this one did.
    pub(crate) fn bestow_gift(&mut self) -> bool {
        let (gifts, made) = (self.hero.piety.gifts, self.artifacts.made.len() as i32);
        let is_due =
            self.hero_level() >= LEAST_LEVEL_FOR_GIFT && self.hero.luck >= 0 && self.rng.one_in(10 + 2 * gifts * made);
        let Some(artifact) = is_due.then(|| self.choose_gift()).flatten() else { return false };
        let gift = self.new_item(self.content.artifacts[artifact].base);
        self.make_artifact(gift, artifact);
        let record = &mut self[gift];
        record.enchantment = record.enchantment.max(0);
        record.state |= ItemState::Proofed;
        if record.is_cursed() {
            record.sanctity = Sanctity::Uncursed;
        }
        self.hero.piety.gifts += 1;
        self.hero.piety.prayer_timeout = self.divine_delay(300 + 50 * made);
        self.exercise(Attribute::Wisdom);
        self.permit_skill_with(self[gift].kind);
        if !self.is_blind(HERO) && !self.has(HERO, Property::Hallucinating) {
            self.discover(self[gift].kind);
            self.discover_artifact(gift);
        }
        self.lay_at_heros_feet(gift, "An object");
        self.proclaim(self.hero.alignment, "Use my gift wisely!");
        true
    }

    /// The role's own comes first; those of no alignment come second, or for want of any other.
    fn choose_gift(&mut self) -> Option<ArtifactId> {
        let is_fit = |artifact: &Artifact| {
            let is_enemys =
                artifact.race.is_some_and(|race| self.race().hostile.contains(self.content.races[race].kin));
            !artifact.is(ArtifactTrait::NeverRandom) && !is_enemys
        };
        let mut open = self.unmade(|it| is_fit(it) && self.alignment_of(it) == Some(self.hero.alignment));
        if let Some(&own) = open.iter().find(|&&id| self.is_for_heros_role(&self.content.artifacts[id])) {
            return Some(own);
        }
        if open.is_empty() || self.hero.piety.gifts > 0 {
            open.extend(self.unmade(|it| is_fit(it) && it.alignment.is_none()));
        }
        self.rng.pick(&open)
    }

    /// A sword dipped in a fountain may be blessed, or cursed in the wrong hands. Returns whether it was either.
    pub(crate) fn offer_to_fountain(&mut self, sword: ItemId) -> bool {
        let open = self.unmade(|it| it.is(ArtifactTrait::FromFountain) && it.base == self[sword].kind);
        let is_plain = self[sword].quantity == 1 && self[sword].artifact.is_none();
        let Some(&artifact) = open.first().filter(|_| is_plain && self.hero_level() >= LEAST_LEVEL_FOR_FOUNTAIN) else {
            return false;
        };
        if !self.rng.happens(FOUNTAIN_ANSWERS) {
            return false;
        }
        if self.content.artifacts[artifact].alignment.is_none_or(|alignment| alignment == self.hero.alignment) {
            self.say("From the murky depths, a hand reaches up to bless the sword.");
            self.say("As the hand retreats, the fountain disappears!");
            self.make_artifact(sword, artifact);
            self.discover_artifact(sword);
            let record = &mut self[sword];
            (record.sanctity, record.rust, record.corrosion) = (Sanctity::Blessed, 0, 0);
            record.state |= ItemState::Proofed;
            self.exercise(Attribute::Wisdom);
        } else {
            self.say("A freezing mist rises from the water and envelopes the sword.");
            self.say("The fountain disappears!");
            let dulls = self[sword].enchantment > WORST_FROM_FOUNTAIN && self.rng.one_in(3);
            let record = &mut self[sword];
            record.sanctity = Sanctity::Cursed;
            record.enchantment -= i8::from(dulls);
            record.state -= ItemState::Proofed;
            self.abuse(Attribute::Wisdom);
        }
        self.set_terrain(self.hero_pos(), Terrain::Floor);
        true
    }
}
