//! How items are picked up, listed and chosen, which questions are asked, and how the cursor moves.

use enumset::EnumSet;
use luckstone_content::ItemClass;
use luckstone_world::{
    Coordinates, CursorFilter, Encumbrance, MAX_PATTERNS, MenuStyle, Paranoia, Pattern, PickupException,
};
use luckstone_world::{SortLoot, USUAL_PACK_ORDER};

use super::Row;
use crate::options::Options;
use crate::options::values::{name_of, one_of, truth};

const BURDENS: &[(&str, Encumbrance)] = &[
    ("unencumbered", Encumbrance::Unencumbered),
    ("burdened", Encumbrance::Burdened),
    ("stressed", Encumbrance::Stressed),
    ("strained", Encumbrance::Strained),
    ("overtaxed", Encumbrance::Overtaxed),
    ("overloaded", Encumbrance::Overloaded),
];
/// NetHack's own short forms.
const BURDEN_LETTERS: &[(&str, Encumbrance)] = &[
    ("u", Encumbrance::Unencumbered),
    ("b", Encumbrance::Burdened),
    ("s", Encumbrance::Stressed),
    ("n", Encumbrance::Strained),
    ("o", Encumbrance::Overtaxed),
    ("t", Encumbrance::Overtaxed),
    ("l", Encumbrance::Overloaded),
];
const SORTINGS: &[(&str, SortLoot)] = &[("loot", SortLoot::Loot), ("full", SortLoot::Full), ("none", SortLoot::None)];
const STYLES: &[(&str, MenuStyle)] = &[
    ("full", MenuStyle::Full),
    ("partial", MenuStyle::Partial),
    ("combination", MenuStyle::Combination),
    ("traditional", MenuStyle::Traditional),
    ("none", MenuStyle::Traditional),
];
const FILTERS: &[(&str, CursorFilter)] =
    &[("none", CursorFilter::None), ("view", CursorFilter::InView), ("area", CursorFilter::InArea)];
const COORDINATES: &[(&str, Coordinates)] = &[
    ("none", Coordinates::None),
    ("compass", Coordinates::Compass),
    ("full compass", Coordinates::FullCompass),
    ("map", Coordinates::Map),
    ("screen", Coordinates::Screen),
];
/// Where two begin alike, the first has the short form.
const PARANOIAS: &[(&str, Paranoia)] = &[
    ("Confirm", Paranoia::Confirm),
    ("quit", Paranoia::Quit),
    ("die", Paranoia::Die),
    ("bones", Paranoia::Bones),
    ("attack", Paranoia::Attack),
    ("wand-break", Paranoia::WandBreak),
    ("Were-change", Paranoia::WereChange),
    ("pray", Paranoia::Pray),
    ("Remove", Paranoia::Remove),
    ("paranoia", Paranoia::Confirm),
    ("explore", Paranoia::Quit),
    ("death", Paranoia::Die),
    ("hit", Paranoia::Attack),
    ("break-wand", Paranoia::WandBreak),
    ("takeoff", Paranoia::Remove),
];

pub(super) const ROWS: &[Row] = &[
    Row::directive(
        "AUTOPICKUP_EXCEPTION",
        "\"<PATTERN\" or \">PATTERN\"",
        "always, or never, pick up what matches",
        add_exception,
        show_exceptions,
    )
    .cleared_by(|o| o.settings.pickup_exceptions = Default::default()),
    Row::value(
        "pickup_burden",
        "unencumbered, burdened, stressed, strained, overtaxed or overloaded",
        "ask before lifting more than this",
        |o, text| {
            // Any other word goes by its first letter, as "unburdened" does.
            let by_initial = |problem| one_of(text.get(..1).unwrap_or(text), BURDEN_LETTERS).map_err(|_| problem);
            let burden = one_of(text, BURDEN_LETTERS).or_else(|_| one_of(text, BURDENS)).or_else(by_initial);
            burden.map(|it| o.settings.pickup_burden = it)
        },
        |o| name_of(o.settings.pickup_burden, BURDENS),
    ),
    Row::switch("autodig", "walking into rock digs with a wielded pick", |o| &mut o.settings.autodig),
    Row::switch("autoquiver", "firing fills an empty quiver", |o| &mut o.settings.autoquiver),
    Row::switch("pushweapon", "the old weapon becomes the alternate", |o| &mut o.settings.pushweapon),
    Row::value(
        "paranoid_confirmation",
        "all, none, or any of Confirm quit die bones attack wand-break Were-change pray Remove",
        "which questions take a typed \"yes\"",
        set_paranoia,
        show_paranoia,
    ),
    Row::value(
        "prayconfirm",
        "true or false",
        "ask before praying",
        |o, text| {
            let asks = text.is_empty() || text != "none" && truth(text)?;
            let others = o.settings.paranoia - Paranoia::Pray;
            o.settings.paranoia = if asks { others | Paranoia::Pray } else { others };
            Ok(())
        },
        |o| o.settings.paranoia.contains(Paranoia::Pray).to_string(),
    ),
    Row::value(
        "sortloot",
        "loot, full or none",
        "which lists of items are sorted by name",
        |o, text| one_of(text, SORTINGS).map(|it| o.settings.sort_loot = it),
        |o| name_of(o.settings.sort_loot, SORTINGS),
    ),
    Row::switch("sortpack", "group items by class", |o| &mut o.settings.sort_pack),
    Row::value("packorder", "symbols of classes", "the order of those classes", set_pack_order, show_pack_order),
    Row::switch("fixinv", "an item keeps its letter", |o| &mut o.settings.fixed_letters),
    Row::switch("lootabc", "letter a container's menu a, b, c", |o| &mut o.settings.loot_abc),
    Row::value(
        "menustyle",
        "full, partial, combination or traditional",
        "how several items are chosen",
        |o, text| one_of(if text.is_empty() { "full" } else { text }, STYLES).map(|it| o.settings.menu_style = it),
        |o| name_of(o.settings.menu_style, STYLES),
    ),
    Row::switch("implicit_uncursed", "leave out \"uncursed\" where it is implied", |o| {
        &mut o.settings.implicit_uncursed
    }),
    Row::switch("force_invmenu", "a question of which item opens its list", |o| &mut o.settings.always_list_items),
    Row::switch("goldx", "gold is of unknown blessing", |o| &mut o.settings.gold_is_unknown),
    Row::switch("acoustics", "tell what the hero hears", |o| &mut o.settings.acoustics),
    Row::switch("blind", "the hero is blind from birth", |o| &mut o.settings.born_blind).at_start(),
    Row::switch("nudist", "the hero starts without armor", |o| &mut o.settings.nudist).at_start(),
    Row::switch("travel", "a click on the map travels there", |o| &mut o.settings.travel),
    Row::switch("autodescribe", "describe what the cursor is on", |o| &mut o.settings.cursor.describes),
    Row::switch("help", "looking offers more information, if there is any", |o| &mut o.settings.offers_more_info),
    Row::value(
        "whatis_coord",
        "none, compass, full compass, map or screen",
        "how the cursor's place is given",
        |o, text| {
            let by_initial = |problem| one_of(text.get(..1).unwrap_or(text), COORDINATES).map_err(|_| problem);
            one_of(text, COORDINATES).or_else(by_initial).map(|it| o.settings.cursor.coordinates = it)
        },
        |o| name_of(o.settings.cursor.coordinates, COORDINATES),
    ),
    Row::value(
        "whatis_filter",
        "none, view or area",
        "which squares the cursor's shortcuts visit",
        |o, text| one_of(text, FILTERS).map(|it| o.settings.cursor.filter = it),
        |o| name_of(o.settings.cursor.filter, FILTERS),
    ),
    Row::switch("whatis_menu", "the cursor's shortcuts open menus", |o| &mut o.settings.cursor.uses_menus),
    Row::switch("whatis_moveskip", "the cursor leaps over like squares", |o| &mut o.settings.cursor.skips_alike),
];

/// A comment may follow the closing quote. With neither `<` nor `>`, it means never.
fn add_exception(options: &mut Options, text: &str) -> Result<(), String> {
    let quoted = text.strip_prefix('"').and_then(|rest| rest.split_once('"'));
    let (rule, _) = quoted.ok_or("the pattern must be in double quotes")?;
    let exceptions = &mut options.settings.pickup_exceptions;
    if exceptions.len() >= MAX_PATTERNS {
        return Err(format!("there are more than the limit of {MAX_PATTERNS}"));
    }
    let pattern = Pattern::new(rule.strip_prefix(['<', '>']).unwrap_or(rule))?;
    exceptions.push(PickupException { pattern, is_wanted: rule.starts_with('<') });
    Ok(())
}

fn show_exceptions(options: &Options) -> String {
    let line = |it: &PickupException| format!("\"{}{}\"", if it.is_wanted { '<' } else { '>' }, it.pattern.as_str());
    options.settings.pickup_exceptions.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn set_paranoia(options: &mut Options, text: &str) -> Result<(), String> {
    if text.is_empty() {
        return Err("needs a value after a colon".to_owned());
    }
    let mut paranoia = EnumSet::new();
    for word in text.split_whitespace().map(str::to_lowercase) {
        let begun = PARANOIAS.iter().find(|(name, _)| name.to_lowercase().starts_with(&word));
        match (word.as_str(), begun) {
            ("none", _) => paranoia.clear(),
            ("all", _) => paranoia = EnumSet::all(),
            (_, Some(&(_, one))) => paranoia |= one,
            (_, None) => paranoia |= one_of(&word, PARANOIAS)?,
        }
    }
    options.settings.paranoia = paranoia;
    Ok(())
}

fn show_paranoia(options: &Options) -> String {
    let names: Vec<_> = options.settings.paranoia.iter().map(|one| name_of(one, PARANOIAS)).collect();
    if names.is_empty() { "none".to_owned() } else { names.join(" ") }
}

/// Gold comes first unless it is given a place, and the other classes that are left out come last.
fn set_pack_order(options: &mut Options, text: &str) -> Result<(), String> {
    let class = |symbol| ItemClass::from_symbol(symbol).ok_or(format!("{symbol:?} is not a class of object"));
    let given: Vec<_> = text.chars().filter(|&symbol| symbol != ' ').map(class).collect::<Result<_, _>>()?;
    let mut order = USUAL_PACK_ORDER;
    order.sort_by_key(|&class| match given.iter().position(|&other| other == class) {
        None if class == ItemClass::Coin => None,
        place => place.or(Some(usize::MAX)),
    });
    options.settings.pack_order = order;
    Ok(())
}

fn show_pack_order(options: &Options) -> String {
    let is_usual = |class: &ItemClass| !matches!(class, ItemClass::Venom | ItemClass::Illegal);
    options.settings.pack_order.into_iter().filter(is_usual).map(ItemClass::symbol).collect()
}
