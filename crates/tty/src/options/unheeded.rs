//! The options that players' files have and that change nothing here, each with the reason.

pub(super) struct Unheeded {
    pub(super) why: &'static str,
    /// Separated by spaces; directives are in capitals.
    pub(super) names: &'static str,
    /// Whether NetHack 3.6.7 knows them. A program that gives any other has made a mistake.
    pub(super) is_stock: bool,
}

pub(super) const OTHER_PORTS: Unheeded = Unheeded {
    why: "it is for tiles, windows or another port",
    names: "align_message align_status altkeyhandler ascii_map bios eight_bit_tty flush fullscreen \
            guicolor hicolor large_font macgraphics map_mode menu_tab_sep page_wait petattr player_selection \
            popup_dialog preload_tiles rawio scroll_amount scroll_margin softkeyboard soundcard splash_screen \
            subkeyvalue term_cols term_rows tile_file tile_height tile_width tiled_map vary_msgcount video \
            videocolors videoshades vt_tiledata windowborders windowchain windowcolors windowtype wraptext \
            QT_TILEWIDTH QT_TILEHEIGHT QT_FONTSIZE QT_COMPACT SOUND SOUNDDIR",
    is_stock: true,
};

pub(super) const ALL: &[Unheeded] = &[
    OTHER_PORTS,
    Unheeded {
        why: "every key is saved as it is typed, in the folder that -d names",
        names: "asksavedisk checkpoint checkspace ignintr \
                BONESDIR CONFIGDIR DATADIR HACKDIR LEVELDIR LOCKDIR SAVEDIR SCOREDIR TROUBLEDIR",
        is_stock: true,
    },
    Unheeded {
        why: "nothing is animated, and no bell is rung",
        names: "null runmode silent sparkle timed_delay",
        is_stock: true,
    },
    Unheeded {
        why: "there is no mail, no news, and no alert about versions",
        names: "mail news suppress_alert",
        is_stock: true,
    },
    Unheeded {
        why: "SYMBOLS has taken its place",
        names: "dungeon effects monsters objects traps DUNGEON EFFECTS GRAPHICS MONSTERS OBJECTS TRAPS",
        is_stock: true,
    },
    Unheeded {
        why: "it belongs to a variant, a server's patch or another version",
        names: "accessiblemsg armorstatus autounlock botl_updates deaf dropped_nopick dumplog fireassist hilite_hidden_stairs \
                hilite_obj_piles hitpoint_bar hp_notify hp_notify_fmt hpmon invweight mention_decor \
                mention_map menu_glyphs msg_wall_hits old_c_behaviour paranoid_hit paranoid_lava paranoid_quit \
                paranoid_remove paranoid_trap paranoid_water pauper perminv_mode pickup_dropped pickup_stolen \
                quick_farsight quiver_fired realtime realtime_format reroll safe_wait showborn showbuc \
                showdamage showdmg showrealtime showvers showweight sortdiscoveries sortvanquished sound sounds \
                spot_monsters statuscolors terrainstatus tips tutorial unicode utf8graphics vanilla_ui_behavior \
                weaponstatus win_edge \
                MONSTERCOLOR MONSTERSYMBOL OBJECTSYMBOL STATUSCOLOR",
        is_stock: false,
    },
];
