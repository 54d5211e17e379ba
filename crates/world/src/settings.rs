//! What is passed in from outside the game and bears on its rules: options, mode and the date.

use std::sync::Arc;

use enumset::EnumSet;
use luckstone_content::{ItemClass, SpeciesId};
use serde::{Deserialize, Serialize};

use crate::Encumbrance;
use crate::handling::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub mode: Mode,
    pub calendar: Calendar,
    /// Whether monsters appear as time passes.
    pub spawn_monsters: bool,
    /// Whether the dead leave their levels to later games, and this one finds such levels.
    pub bones: bool,
    pub autopickup: bool,
    pub pickup_classes: EnumSet<ItemClass>,
    pub pickup_thrown: bool,
    /// The last that matches counts.
    pub pickup_exceptions: Vec<PickupException>,
    /// The hero takes on this much without being asked.
    pub pickup_burden: Encumbrance,
    /// Walking into rock with a pick in hand digs it.
    pub autodig: bool,
    /// Firing with an empty quiver fills it.
    pub autoquiver: bool,
    /// Wielding a weapon makes the old one the alternate.
    pub pushweapon: bool,
    pub paranoia: EnumSet<Paranoia>,
    pub sort_loot: SortLoot,
    /// Lists of items are grouped by class.
    pub sort_pack: bool,
    pub pack_order: [ItemClass; USUAL_PACK_ORDER.len()],
    /// An item keeps its letter when others go.
    pub fixed_letters: bool,
    /// The menu of a container is lettered from `a`.
    pub loot_abc: bool,
    pub menu_style: MenuStyle,
    pub implicit_uncursed: bool,
    /// A question of which item opens its list at once.
    pub always_list_items: bool,
    /// Gold counts as of unknown blessing, and not as uncursed.
    pub gold_is_unknown: bool,
    /// Whether what the hero hears is told.
    pub acoustics: bool,
    pub born_blind: bool,
    /// The hero starts without armour.
    pub nudist: bool,
    /// Whether a click on the map travels.
    pub travel: bool,
    pub cursor: CursorSettings,
    /// Looking at something asks "More info?", if there is any.
    pub offers_more_info: bool,
    /// A wizard's lists give the weights of items.
    pub shows_weights: bool,
    /// A wizard is asked what each monster that changes its shape becomes.
    pub steers_shifting: bool,
    pub assistance: Assistance,
    /// Walking into a shut door tries to open it.
    pub autoopen: bool,
    /// Ask before attacking a peaceful monster.
    pub confirm: bool,
    /// Walking into a pet swaps places with it.
    pub safe_pet: bool,
    pub mention_walls: bool,
    pub verbose: bool,
    /// Show the introduction to a new game.
    pub legacy: bool,
    pub tombstone: bool,
    pub disclose: Disclosures,
    /// A pile of this many things is not listed on stepping onto it.
    pub pile_limit: u8,
    pub fruit: String,
    pub pet: PetChoice,
    pub pet_names: Vec<(SpeciesId, String)>,
    pub own_levels: Arc<crate::OwnLevels>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: Mode::Normal,
            calendar: Calendar::default(),
            spawn_monsters: true,
            bones: false,
            autopickup: true,
            pickup_classes: EnumSet::all(),
            pickup_thrown: true,
            pickup_exceptions: Vec::new(),
            pickup_burden: Encumbrance::Stressed,
            autodig: false,
            autoquiver: false,
            pushweapon: false,
            paranoia: Paranoia::Pray.into(),
            sort_loot: SortLoot::Loot,
            sort_pack: true,
            pack_order: USUAL_PACK_ORDER,
            fixed_letters: true,
            loot_abc: false,
            menu_style: MenuStyle::Full,
            implicit_uncursed: true,
            always_list_items: false,
            gold_is_unknown: false,
            acoustics: true,
            born_blind: false,
            nudist: false,
            travel: true,
            cursor: CursorSettings::default(),
            offers_more_info: true,
            shows_weights: false,
            steers_shifting: false,
            assistance: Assistance::default(),
            autoopen: true,
            confirm: true,
            safe_pet: true,
            mention_walls: false,
            verbose: true,
            legacy: true,
            tombstone: true,
            disclose: Disclosures::default(),
            pile_limit: 5,
            fruit: "slime mold".to_owned(),
            pet: PetChoice::Any,
            pet_names: Vec::new(),
            own_levels: Arc::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Normal,
    Explore,
    Wizard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PetChoice {
    Any,
    Cat,
    Dog,
    None,
}

/// What to do about each list that can be shown when the game ends.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Disclosures {
    pub inventory: Disclose,
    pub attributes: Disclose,
    pub vanquished: Disclose,
    pub genocided: Disclose,
    pub conduct: Disclose,
    pub overview: Disclose,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Disclose {
    #[default]
    AskDefaultNo,
    AskDefaultYes,
    Always,
    Never,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Calendar {
    pub moon: Moon,
    pub friday_the_13th: bool,
    pub night: bool,
    pub midnight: bool,
    pub year: u16,
}

impl Calendar {
    /// What luck starts at on this date, and drifts back to.
    pub fn luck(self) -> i32 {
        i32::from(self.moon == Moon::Full) - i32::from(self.friday_the_13th)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moon {
    New,
    #[default]
    Partial,
    Full,
}
