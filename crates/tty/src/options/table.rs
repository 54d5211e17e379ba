//! Every option, and what it sets.

use luckstone_content::SpeciesId;
use luckstone_world::Settings;

use super::{Options, Preferences, values};
use crate::character::Aspect;

pub(crate) type Switch = for<'a> fn(&'a mut Settings, &'a mut Preferences) -> &'a mut bool;
/// Given "none" if the option is negated, and nothing if it has no value.
pub(super) type Setter = fn(&mut Options, &str) -> Result<(), String>;

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Switch(Switch),
    Value(Setter),
    /// Its value names something that a pack may add.
    OfContent(Setter),
    Ignored,
}

const MEANINGFUL: &[(&str, Kind)] = &[
    ("autoopen", Kind::Switch(|game, _| &mut game.autoopen)),
    ("autopickup", Kind::Switch(|game, _| &mut game.autopickup)),
    ("bones", Kind::Switch(|game, _| &mut game.bones)),
    ("color", Kind::Switch(|_, screen| &mut screen.color)),
    ("confirm", Kind::Switch(|game, _| &mut game.confirm)),
    ("hilite_pet", Kind::Switch(|_, screen| &mut screen.highlight_pets)),
    ("legacy", Kind::Switch(|game, _| &mut game.legacy)),
    ("mention_walls", Kind::Switch(|game, _| &mut game.mention_walls)),
    ("number_pad", Kind::Switch(|_, screen| &mut screen.number_pad)),
    ("pickup_thrown", Kind::Switch(|game, _| &mut game.pickup_thrown)),
    ("rest_on_space", Kind::Switch(|_, screen| &mut screen.rest_on_space)),
    ("safe_pet", Kind::Switch(|game, _| &mut game.safe_pet)),
    ("showexp", Kind::Switch(|_, screen| &mut screen.show_experience)),
    ("showscore", Kind::Switch(|_, screen| &mut screen.show_score)),
    ("time", Kind::Switch(|_, screen| &mut screen.show_time)),
    ("tombstone", Kind::Switch(|game, _| &mut game.tombstone)),
    ("verbose", Kind::Switch(|game, _| &mut game.verbose)),
    ("name", Kind::OfContent(values::name)),
    ("role", Kind::OfContent(|options, text| values::aspect(options, Aspect::Role, text))),
    ("character", Kind::OfContent(|options, text| values::aspect(options, Aspect::Role, text))),
    ("race", Kind::OfContent(|options, text| values::aspect(options, Aspect::Race, text))),
    ("gender", Kind::OfContent(|options, text| values::aspect(options, Aspect::Gender, text))),
    ("align", Kind::OfContent(|options, text| values::aspect(options, Aspect::Alignment, text))),
    ("male", Kind::OfContent(|options, text| values::gender_flag(options, ["male", "female"], text))),
    ("female", Kind::OfContent(|options, text| values::gender_flag(options, ["female", "male"], text))),
    ("catname", Kind::Value(|options, text| values::pet_name(options, SpeciesId::KITTEN, text))),
    ("dogname", Kind::Value(|options, text| values::pet_name(options, SpeciesId::LITTLE_DOG, text))),
    ("horsename", Kind::Value(|options, text| values::pet_name(options, SpeciesId::PONY, text))),
    ("disclose", Kind::Value(|options, text| values::disclose(&mut options.settings.disclose, text))),
    ("fruit", Kind::Value(|options, text| values::text(text).map(|fruit| options.settings.fruit = fruit))),
    ("levels", Kind::OfContent(values::levels)),
    ("pack", Kind::Value(values::pack)),
    ("pettype", Kind::Value(|options, text| values::pet(text).map(|pet| options.settings.pet = pet))),
    ("pickup_types", Kind::Value(|options, text| values::pickup_types(&mut options.settings, text))),
    ("pile_limit", Kind::Value(|options, text| values::pile_limit(&mut options.settings, text))),
    ("playmode", Kind::Value(|options, text| values::mode(text).map(|mode| options.settings.mode = mode))),
];

/// NetHack has these, so a player's options may. They change nothing here.
const IGNORED: &str = "\
    acoustics align_message align_status altkeyhandler altmeta ascii_map asksavedisk autodescribe autodig autoquiver \
    bios blind boulder checkpoint checkspace clicklook cmdassist cursesgraphics dark_room decgraphics dungeon \
    effects eight_bit_tty extmenu fixinv force_invmenu fullscreen goldx guicolor help herecmd_menu hilite_pile \
    hilite_status hitpointbar ibmgraphics ignintr implicit_uncursed large_font lit_corridor lootabc macgraphics mail \
    map_mode menu_deselect_all menu_deselect_page menu_first_page menu_headings menu_invert_all menu_invert_page \
    menu_last_page menu_next_page menu_objsyms menu_overlay menu_previous_page menu_search menu_select_all \
    menu_select_page menu_tab_sep menucolors menustyle monpolycontrol monsters mouse_support msg_window msghistory \
    news nudist null objects packorder page_wait paranoid_confirmation perm_invent petattr pickup_burden \
    player_selection popup_dialog prayconfirm preload_tiles pushweapon rawio roguesymset runmode sanity_check scores \
    scroll_amount scroll_margin selectsaved showrace silent softkeyboard sortloot sortpack sparkle splash_screen \
    standout status_updates statushilites statuslines suppress_alert symset term_cols term_rows tile_file tile_height \
    tile_width tiled_map timed_delay toptenwin traps travel use_darkgray use_inverse vary_msgcount vt_tiledata \
    warnings whatis_coord whatis_filter whatis_menu whatis_moveskip windowborders windowcolors windowtype wizweight \
    wraptext";

pub(super) fn all() -> impl Iterator<Item = (&'static str, Kind)> {
    MEANINGFUL.iter().copied().chain(IGNORED.split(' ').map(|name| (name, Kind::Ignored)))
}
