//! Artifacts that take another form in a forge or a fountain.

use crate::prelude::*;

impl Game<'_> {
    /// Returns whether it is a thing that is reshaped there, whatever comes of the dip.
    pub(crate) fn reshape_artifact(&mut self, item: ItemId, basin: Basin) -> bool {
        let Some(artifact) = self.artifact(item).filter(|it| it.reshaped_in == Some(basin)) else { return false };
        let forms = [artifact.base].into_iter().chain(artifact.forms.iter().copied());
        let forms: Vec<_> = forms.filter(|&kind| kind != self[item].kind && self.can_picture(kind)).collect();
        let name = self.the_item(item);
        if forms.is_empty() {
            self.say(format!("{}, but you have no other shape in mind.", name.does("soften")));
            return true;
        }
        let mut offer = Offer::titled(format!("Reshape {name} into what?"));
        forms.into_iter().for_each(|kind| offer.entry(None, self.content.items[kind].name.as_str(), kind));
        if let Ok((kind, _)) = offer.pick_one(self) {
            self.say(format!("{} into the shape of {}!", name.does("flow"), an(&self.content.items[kind].name)));
            self[item].kind = kind;
            self.remake(item, Make { material: artifact.material, ..Make::default() });
            self.put_by_if_unwieldy(item);
        }
        true
    }

    /// A known kind that the hero has a model of, or great skill with.
    fn can_picture(&self, kind: ItemKind) -> bool {
        let is_skilled = self.content.items[kind].skill().is_some_and(|it| self.skill_level(it) >= SkillLevel::Skilled);
        self.knows_kind(kind) && (is_skilled || self.find_held(Holder::Pack(HERO), kind).is_some())
    }

    fn put_by_if_unwieldy(&mut self, weapon: ItemId) {
        if !self.is_two_handed(weapon) {
            return;
        }
        if self.hero.two_weapons && self[weapon].slot().is_some()
            || self.wielded(HERO) == Some(weapon) && self.equipped(HERO, Slot::Shield).is_some()
        {
            self.say("It now needs both hands, so you put it away.");
            self.unequip(weapon);
        }
    }
}
