//! The words of a wish that ask for a material, a gem or a property, where the packs have such things.

use crate::prelude::*;

/// No wish needs more.
pub(super) const MOST_WORDS: usize = 5;

/// Notes the first such word in `make`, and returns the text without it.
pub(super) fn take_word(content: &Content, text: &str, make: &mut Make) -> Option<String> {
    let mut words: Vec<_> = text.split_whitespace().collect();
    let described = words.iter().position(|word| word.eq_ignore_ascii_case("named")).unwrap_or(words.len());
    let has_materials = !content.switches.materials.is_empty();
    for place in 0..described.saturating_sub(1) {
        if has_materials && words[place].eq_ignore_ascii_case("shatterproof") {
            words[place] = "erodeproof";
        } else if note(content, words[place], make) {
            words.remove(place);
        } else {
            continue;
        }
        return Some(words.join(" "));
    }
    None
}

fn note(content: &Content, word: &str, make: &mut Make) -> bool {
    let is_in_use = |material: &Material| content.switches.materials.contains_key(material);
    let is_jewel = |&kind: &ItemKind| {
        let def = &content.items[kind];
        def.class == ItemClass::Gem && def.material == Material::Gemstone && is_in_use(&def.material)
    };
    if let Some(property) = content.find(word) {
        make.add(property);
    } else if let Some(material) = Material::named(word).filter(is_in_use) {
        make.material = Some(material);
    } else if let Some(gem) = content.find(word).filter(is_jewel) {
        make.gem = Some(gem);
    } else {
        return false;
    }
    true
}
