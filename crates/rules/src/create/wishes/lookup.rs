//! Finds the kind of item, or the species, that some words name.

use super::wording::Wish;
use crate::effects::artifacts::find_artifact;
use crate::prelude::*;

/// Spellings that count as the same, wherever they occur.
const VARIANTS: [(&str, &str); 9] = [
    ("grey", "gray"),
    ("armour", "armor"),
    ("sabre", "saber"),
    ("elvish", "elven"),
    ("elfin", "elven"),
    ("dwarven", "dwarvish"),
    ("aluminium", "aluminum"),
    ("labelled", "labeled"),
    ("colour", "color"),
];

const OTHER_NAMES: &[(&str, ItemKind)] = &[
    ("grapple", ItemKind::GRAPPLING_HOOK),
    ("grapnel", ItemKind::GRAPPLING_HOOK),
    ("grappling iron", ItemKind::GRAPPLING_HOOK),
    ("ring of accuracy", ItemKind::RING_OF_INCREASE_ACCURACY),
    ("ring of protection from shape shifters", ItemKind::RING_OF_PROTECTION_FROM_SHAPE_CHANGERS),
    ("paperback", ItemKind::NOVEL),
    ("whip", ItemKind::BULLWHIP),
    ("saber", ItemKind::SILVER_SABER),
    ("mattock", ItemKind::DWARVISH_MATTOCK),
    ("smooth shield", ItemKind::SHIELD_OF_REFLECTION),
    ("tee shirt", ItemKind::T_SHIRT),
    ("iron ball", ItemKind::HEAVY_IRON_BALL),
    ("lantern", ItemKind::BRASS_LANTERN),
    ("amulet of poison resistance", ItemKind::AMULET_VERSUS_POISON),
    ("fake Amulet of Yendor", ItemKind::CHEAP_PLASTIC_IMITATION_OF_THE_AMULET_OF_YENDOR),
    ("potion of sleep", ItemKind::POTION_OF_SLEEPING),
    ("potion of holy water", ItemKind::POTION_OF_WATER),
    ("potion of unholy water", ItemKind::POTION_OF_WATER),
    ("stone", ItemKind::ROCK),
    ("camera", ItemKind::EXPENSIVE_CAMERA),
    ("can", ItemKind::TIN),
    ("can opener", ItemKind::TIN_OPENER),
    ("spinach", ItemKind::TIN),
    ("tin of spinach", ItemKind::TIN),
    ("kelp", ItemKind::KELP_FROND),
    ("eucalyptus", ItemKind::EUCALYPTUS_LEAF),
    ("royal jelly", ItemKind::LUMP_OF_ROYAL_JELLY),
    ("lembas", ItemKind::LEMBAS_WAFER),
    ("cookie", ItemKind::FORTUNE_COOKIE),
    ("pie", ItemKind::CREAM_PIE),
    ("fruit", ItemKind::SLIME_MOLD),
    ("marker", ItemKind::MAGIC_MARKER),
    ("hook", ItemKind::GRAPPLING_HOOK),
    ("box", ItemKind::LARGE_BOX),
    ("gold", ItemKind::GOLD_PIECE),
    ("money", ItemKind::GOLD_PIECE),
    ("coin", ItemKind::GOLD_PIECE),
    ("zorkmid", ItemKind::GOLD_PIECE),
];

/// Things that are of some species.
const REMAINS: [(&str, ItemKind); 5] = [
    ("corpse", ItemKind::CORPSE),
    ("egg", ItemKind::EGG),
    ("tin", ItemKind::TIN),
    ("statue", ItemKind::STATUE),
    ("figurine", ItemKind::FIGURINE),
];

/// The ways to name a kind, from the most exact; the first that fits anything decides.
const NAMINGS: [fn(&World, ItemKind) -> Vec<String>; 4] = [true_names, apparent_names, partial_names, general_names];

/// Without regard to case, spaces, hyphens or variant spellings.
pub(super) fn plain(text: &str) -> String {
    let letters: String =
        text.chars().filter(|letter| !" -".contains(*letter)).map(|it| it.to_ascii_lowercase()).collect();
    VARIANTS.iter().fold(
        letters,
        |text, (variant, usual)| if text.contains(variant) { text.replace(variant, usual) } else { text },
    )
}

/// Whether a name, or its plural, could be that plain text. It spares most of a long list from being made plain.
fn begins_like(name: &str, plain: &str) -> bool {
    name.trim_start_matches([' ', '-']).bytes().next().map(|first| first.to_ascii_lowercase()) == plain.bytes().next()
}

/// Also notes in the wish what the name implies: a species, a blessing, or more than one.
pub(super) fn find_kind(game: &mut Game, wish: &mut Wish) -> Option<ItemKind> {
    let wanted = plain(&wish.thing);
    if wanted.ends_with("holywater") {
        wish.sanctity = Some(if wanted.ends_with("unholywater") { Sanctity::Cursed } else { Sanctity::Blessed });
    } else if wanted.ends_with("spinach") {
        wish.with |= ItemState::Spinach;
    }
    let mut artifacts = game.content.artifacts.iter();
    if let Some((id, artifact)) = artifacts.find(|(_, artifact)| plain(artifact.bare_name()) == wanted) {
        wish.artifact = Some(id);
        return Some(artifact.base);
    }
    wish.artifact = wish.name.as_deref().and_then(|name| find_artifact(game.content, name));
    let called = wish.called.as_deref().and_then(|called| kind_called(game, &wanted, called));
    let blank = match wanted.trim_end_matches('s') {
        "scroll" | "paper" => Some(ItemKind::SCROLL_OF_BLANK_PAPER),
        "spellbook" | "book" => Some(ItemKind::SPELLBOOK_OF_BLANK_PAPER),
        _ => None,
    };
    called
        .or(blank.filter(|_| wish.is_blank))
        .or_else(|| by_name(game, wish))
        .or_else(|| remains(game.content, wish))
        .or_else(|| glob(game, wish))
        .or_else(|| by_class(game, wish))
}

/// What the hero calls that, and of that sort if there are several.
fn kind_called(world: &World, sort: &str, name: &str) -> Option<ItemKind> {
    let is_called = |&kind: &ItemKind| world.called(kind).is_some_and(|called| plain(called) == plain(name));
    let is_other =
        |&kind: &ItemKind| !general_names(world, kind).iter().any(|general| sort.starts_with(&plain(general)));
    world.discoveries().iter().copied().filter(is_called).min_by_key(is_other)
}

/// "gray ooze glob", or just "glob".
fn glob(game: &mut Game, wish: &Wish) -> Option<ItemKind> {
    let whose = wish.thing.trim_end_matches('s').strip_suffix(" glob")?;
    let species = find_species(game.content, whose)?;
    game.random_kind_where(ItemClass::Food, |_, def| def.is(ItemTrait::Glob) && def.made.from == Some(species))
}

/// A wish that names a class, and nothing in it, is for any member: "wand of wonder", "scroll labeled FOO".
fn by_class(game: &mut Game, wish: &Wish) -> Option<ItemKind> {
    let words: Vec<_> = wish.thing.split(' ').map(|word| word.trim_end_matches('s')).collect();
    let noun = match words[..] {
        ["comestible"] => return Some(game.random_kind(ItemClass::Food)),
        [noun, "of" | "labeled" | "labelled", _, ..] | [_, .., noun] => noun,
        _ => return None,
    };
    let class = EnumSet::<ItemClass>::all().iter().find(|class| class.noun() == Some(noun))?;
    Some(game.random_kind(class))
}

fn by_name(game: &mut Game, wish: &mut Wish) -> Option<ItemKind> {
    let wanted = plain(&wish.thing);
    let real =
        game.content.items.iter().filter(|(_, def)| !def.is(ItemTrait::Spare) && def.class != ItemClass::Illegal);
    let (fits, is_plural) =
        NAMINGS.into_iter().flat_map(|naming| [(naming, false), (naming, true)]).find_map(|(naming, is_plural)| {
            let is_wanted = |name: &String| {
                begins_like(name, &wanted) && wanted == if is_plural { plain(&plural(name)) } else { plain(name) }
            };
            let fits: Vec<_> = real.clone().filter(|&(kind, _)| naming(game, kind).iter().any(is_wanted)).collect();
            (!fits.is_empty()).then_some((fits, is_plural))
        })?;
    wish.count = wish.count.or(is_plural.then_some(2));
    let by_odds = game.rng.weighted(fits.iter().map(|&(kind, def)| (kind, def.probability.into())));
    by_odds.or_else(|| Some(game.rng.pick(&fits)?.0))
}

fn true_names(world: &World, kind: ItemKind) -> Vec<String> {
    let def = &world.content.items[kind];
    let mut names = vec![def.name.clone(), world.content.key(kind).to_owned()];
    if let Some((noun, quality)) = def.name.split_once(" of ") {
        names.push(format!("{quality} {noun}"));
        names.extend(quality.strip_suffix(" detection").map(|what| format!("{noun} of detect {what}")));
        names.extend(quality.strip_prefix("detect ").map(|what| format!("{noun} of {what} detection")));
    } else if let Some((quality, noun)) = def.name.rsplit_once(' ') {
        names.push(format!("{noun} of {quality}"));
    }
    if def.class == ItemClass::Gem {
        names.extend([format!("{} stone", def.name), format!("{} gem", def.name)]);
    }
    names.extend(def.class.noun().filter(|_| def.short_name == def.name).map(|noun| format!("{noun} of {}", def.name)));
    names.extend(def.name.strip_suffix(" mail").map(|sort| format!("{sort} armor")));
    names.extend(def.japanese_name.clone());
    names.extend((kind == ItemKind::SLIME_MOLD).then(|| world.settings.fruit.clone()));
    names.extend(OTHER_NAMES.iter().filter(|&&(_, other)| other == kind).map(|(name, _)| (*name).to_owned()));
    names
}

/// The Amulet is never got by its looks, which its imitation shares.
fn apparent_names(world: &World, kind: ItemKind) -> Vec<String> {
    let Some(looks) = world.appearance(kind).filter(|_| !world.content.items[kind].is(ItemTrait::Unique)) else {
        return Vec::new();
    };
    vec![world.apparent_kind_name(kind).trim_start_matches("pair of ").to_owned(), looks.to_owned()]
}

/// "identify", "garlic", "blue glass".
fn partial_names(world: &World, kind: ItemKind) -> Vec<String> {
    let name = &world.content.items[kind].name;
    let Some((_, quality)) = name.split_once(" of ") else { return Vec::new() };
    let mut names = vec![quality.to_owned()];
    if name.starts_with("worthless") {
        names.extend([format!("worthless {quality}"), format!("piece of {quality}")]);
    }
    names
}

/// "potion", "boots", "sword", or a class's symbol.
fn general_names(world: &World, kind: ItemKind) -> Vec<String> {
    let def = &world.content.items[kind];
    let mut names = vec![def.class.symbol().to_string(), format!("{:?}", def.class)];
    let head = def.name.split(" of ").next().unwrap_or_default();
    names.extend(head.rsplit(' ').next().map(str::to_owned));
    names.extend(def.armor.as_ref().map(|armor| format!("{:?}", armor.slot)));
    names.extend(def.name.split_once(" dragon ").map(|(_, rest)| format!("dragon {rest}")));
    let slot = def.armor.as_ref().map(|armor| armor.slot);
    names.extend((slot == Some(Slot::Helm) && def.material == Material::Cloth).then(|| "hat".to_owned()));
    if def.class == ItemClass::Gem && def.material == Material::Glass {
        names.extend(
            ["glass", "colored glass", "worthless glass", "piece of glass", "worthless piece of glass"]
                .map(str::to_owned),
        );
    }
    names.extend((def.skill() == Some(Skill::Polearms)).then(|| "polearm".to_owned()));
    names
}

/// "newt corpse", "statue of a newt", "tins of newt meat".
fn remains(content: &Content, wish: &mut Wish) -> Option<ItemKind> {
    let (noun, whose) =
        wish.thing.split_once(" of ").or_else(|| wish.thing.rsplit_once(' ').map(|(whose, noun)| (noun, whose)))?;
    let &(singular, kind) = REMAINS.iter().find(|(word, _)| *word == noun.trim_end_matches('s'))?;
    let whose = ["a ", "an ", "the "].iter().find_map(|article| whose.strip_prefix(article)).unwrap_or(whose);
    let whose = [" meat", "'s", "'"].iter().find_map(|ending| whose.strip_suffix(ending)).unwrap_or(whose);
    let recipes = &content.items[kind].food.recipes;
    let whose = recipes.iter().find_map(|recipe| whose.strip_prefix(&recipe.name)?.strip_prefix(' ')).unwrap_or(whose);
    wish.species = Some(find_species(content, whose)?);
    wish.count = wish.count.or((noun != singular).then_some(2));
    Some(kind)
}

/// By its name, singular or plural, or by its key in a pack.
pub(crate) fn find_species(content: &Content, name: &str) -> Option<SpeciesId> {
    let wanted = plain(name);
    let named = |naming: for<'a> fn(&'a Content, SpeciesId) -> &'a str, inflect: fn(&str) -> String| {
        let is_it = |name: &str| begins_like(name, &wanted) && plain(&inflect(name)) == wanted;
        content.species.iter().map(|(id, _)| id).find(|&id| is_it(naming(content, id)))
    };
    named(|content, id| content.key(id), str::to_owned)
        .or_else(|| named(|content, id| &content.species[id].name, str::to_owned))
        .or_else(|| named(|content, id| &content.species[id].name, plural))
}
