//! Names of kinds of item: by what they are, what they look like, or what the player calls them.

use luckstone_content::{ItemClass, ItemDef, ItemKind, ItemTrait, Material, RoleTrait, Slot};

use crate::world::World;

/// How much of a kind a name may give away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Familiarity {
    /// Felt, or seen from afar: "potion".
    Unseen,
    /// "pink potion", "potion called speed".
    Seen,
    /// "potion of speed".
    Identified,
}

impl World {
    /// A kind's name as far as the hero knows it, with no article: "pink potion".
    pub fn kind_name(&self, kind: ItemKind) -> String {
        self.name_kind(kind, if self.knows_kind(kind) { Familiarity::Identified } else { Familiarity::Seen })
    }

    /// What a kind really is: "potion of speed", "pair of speed boots".
    pub fn true_kind_name(&self, kind: ItemKind) -> String {
        self.name_kind(kind, Familiarity::Identified)
    }

    /// What a kind looks like, whatever is known of it: "pink potion".
    pub fn apparent_kind_name(&self, kind: ItemKind) -> String {
        let def = &self.content.items[kind];
        [collective(def), &by_appearance(def, self.appearance(kind).unwrap_or(&def.name))].concat()
    }

    /// As the list of discoveries has it: "potion of speed (pink)", "potion called fast (pink)".
    pub fn discovery_name(&self, kind: ItemKind) -> String {
        let (def, is_known) = (&self.content.items[kind], self.knows_kind(kind));
        let called = self.called(kind).map(|called| format!(" called {called}")).unwrap_or_default();
        let looks = self.appearance(kind).unwrap_or(&def.name);
        match def.class.noun() {
            _ if is_known => format!("{}{called} ({looks})", self.proper_name(kind, def)),
            Some(noun) => format!("{noun}{called} ({looks})"),
            None => format!("{}{called}", by_appearance(def, looks)),
        }
    }

    /// The name of whatever has those looks, for a thing that is only remembered or is not what it seems.
    pub(crate) fn distant_kind_name(&self, looks: ItemKind) -> String {
        let def = &self.content.items[looks];
        match def.class.noun() {
            Some(noun) => noun.to_owned(),
            None if def.class == ItemClass::Gem && def.appearance.is_some() => gem_noun(def).to_owned(),
            None => format!("{}{}", collective(def), def.appearance.as_ref().unwrap_or(&def.name)),
        }
    }

    pub(super) fn name_kind(&self, kind: ItemKind, familiarity: Familiarity) -> String {
        let def = &self.content.items[kind];
        let name = match (familiarity, self.called(kind)) {
            (Familiarity::Identified, _) => self.proper_name(kind, def),
            (Familiarity::Unseen, _) => self.general_name(kind, def).to_owned(),
            (Familiarity::Seen, Some(called)) => format!("{} called {called}", self.general_name(kind, def)),
            (Familiarity::Seen, None) => return self.apparent_kind_name(kind),
        };
        if def.traits.is_disjoint(ItemTrait::Pair | ItemTrait::Set) { name } else { [collective(def), &name].concat() }
    }

    fn proper_name(&self, kind: ItemKind, def: &ItemDef) -> String {
        match &def.japanese_name {
            Some(name) if self.role().is(RoleTrait::SpeaksJapanese) => name.clone(),
            _ if kind == ItemKind::SLIME_MOLD => self.settings.fruit.clone(),
            _ if def.is(ItemTrait::CalledStone) => format!("{} stone", def.name),
            _ => def.name.clone(),
        }
    }

    /// The word for it that takes no close look: "potion", "boots", "stone".
    fn general_name(&self, kind: ItemKind, def: &'static ItemDef) -> &'static str {
        let slot = def.armor.as_ref().map(|armor| armor.slot);
        let is_called = self.called(kind).is_some();
        match (def.class.noun(), slot) {
            _ if kind == ItemKind::NOVEL => "book",
            (Some(noun), _) => noun,
            _ if def.class == ItemClass::Gem => gem_noun(def),
            (_, Some(Slot::Shield)) if kind == ItemKind::SHIELD_OF_REFLECTION && !is_called => "smooth shield",
            (_, Some(Slot::Shield)) if is_called || !def.is(ItemTrait::Dwarvish) => "shield",
            (_, Some(Slot::Boots)) if is_called => "boots",
            (_, Some(Slot::Gloves)) if is_called => "gloves",
            (_, Some(Slot::Cloak)) if is_called => "cloak",
            (_, Some(Slot::Helm)) if is_called => "helmet",
            (_, Some(_)) if is_called => "armor",
            _ => self.appearance(kind).unwrap_or(&def.name),
        }
    }
}

fn collective(def: &ItemDef) -> &'static str {
    match def.traits {
        traits if traits.contains(ItemTrait::Pair) => "pair of ",
        traits if traits.contains(ItemTrait::Set) => "set of ",
        _ => "",
    }
}

fn gem_noun(def: &ItemDef) -> &'static str {
    if def.material == Material::Mineral { "stone" } else { "gem" }
}

fn by_appearance(def: &ItemDef, looks: &str) -> String {
    match (def.class, def.class.noun()) {
        _ if def.appearance.is_none() => looks.to_owned(),
        (ItemClass::Scroll, _) if def.is(ItemTrait::Magic) => format!("scroll labeled {looks}"),
        (ItemClass::Amulet, _) if def.shuffle.is_none() => looks.to_owned(),
        (ItemClass::Spellbook, _) if def.name == "novel" => format!("{looks} book"),
        (ItemClass::Gem, _) => format!("{looks} {}", gem_noun(def)),
        (_, Some(noun)) => format!("{looks} {noun}"),
        (_, None) => looks.to_owned(),
    }
}
