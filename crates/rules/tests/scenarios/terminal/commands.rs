//! Reading commands, and those that are the terminal's own.

use luckstone_rules::commands;

use crate::scenario::Scenario;

#[test]
fn no_two_commands_share_a_name_or_a_key() {
    for (index, one) in commands().enumerate() {
        let mut later = commands().skip(index + 1);
        let twin = later.find(|other| other.name == one.name || other.key.is_some() && other.key == one.key);
        assert!(twin.is_none(), "{} and {twin:?}", one.name);
    }
}

#[test]
fn a_count_is_shown_from_its_second_digit_and_has_a_limit() {
    let mut game = Scenario::room(1);
    assert!(game.type_keys("\x1b1").screen().starts_with('\n'));
    assert!(game.type_keys("2").screen().starts_with("Count: 12\n"));
    assert!(game.type_keys(&"9".repeat(30)).screen().starts_with("Count: 32767\n"));
    assert_eq!(game.type_keys("\x1b").world().turn, 1);
}

#[test]
fn the_last_command_is_repeated_with_its_answers() {
    let mut game = Scenario::room(1).carrying("5 apples");
    let letter = game.letter("apples");
    assert!(game.type_keys(&format!("d2{letter}\x01")).carries("an apple"));
}

#[test]
fn wizard_commands_are_hidden_from_other_players() {
    let mut game = Scenario::dungeon(1, "val", "playmode:normal");
    assert!(game.type_keys("\x17").said("You can't do that!"));
    assert_eq!(game.type_keys("#lev").tty().message(), "# lev");
    assert!(game.type_keys("\x1b\x1b#?\n").said("#search") && !game.said("#wizwish"));
    assert_eq!(Scenario::room(1).type_keys("#lev").tty().message(), "# levelchange");
}

#[test]
fn the_number_pad_moves_and_n_begins_a_count() {
    let mut game = Scenario::dungeon(1, "val", "number_pad:1").redrawn("@......");
    let start = game.pos();
    assert_eq!(game.type_keys("6n3").pos(), start.offset(1, 0));
    assert!(game.type_keys("0").screen().starts_with("Count: 30"));
}

#[test]
fn the_cursor_jumps_to_a_feature_by_its_symbol() {
    let mut game = Scenario::map(1, "@...{..>.");
    let start = game.pos();
    assert!(game.type_keys("\x14_").said("Can't find dungeon feature '_'."));
    assert!(game.type_keys("{").screen().starts_with("fountain\n"));
    assert_eq!(game.type_keys(">l.").pos(), start.offset(8, 0));
}

#[test]
fn a_key_can_be_asked_about() {
    let mut game = Scenario::room(1);
    assert!(game.type_keys("&S").said("S       save the game and leave."));
    assert!(game.type_keys("&~").said("No such command '~'."));
}

#[test]
fn the_terrain_can_be_shown_without_what_lies_on_it() {
    let mut game =
        Scenario::room(1).with_item("dagger", 1, 0).with_item("apple", 2, 0).with_monster("sleeping newt", 3, 0);
    let pit = game.pos().offset(2, 0);
    let pit = luckstone_world::Trap { seen: true, ..luckstone_world::Trap::new(luckstone_world::TrapKind::Pit, pit) };
    game.world_mut().put_trap(pit);
    for (pick, row) in [("a", "|...............|"), ("b", "|.........^.....|"), ("c", "|........)%.....|")] {
        let screen = game.type_keys(&format!("#te\n{pick}")).screen();
        assert_eq!(screen.lines().nth(7).unwrap().trim(), row, "{screen}");
        assert!(game.type_keys("\x1b").screen().contains("@)%:") && game.world().turn == 1);
    }
}

#[test]
fn keys_that_lead_nowhere_get_the_stock_answers() {
    for (keys, answer) in [
        ("a", "You don't have anything to use or apply."),
        ("#invoke\n", "What do you want to invoke? [*]"),
        ("w$", "You cannot wield gold."),
        ("F.", "You can't fight yourself."),
        ("g.", "You can't rush at yourself."),
        ("G>", "You can't run downward."),
        ("!", "'#shell' command not available."),
    ] {
        let mut game = Scenario::room_as(0, "cav-hum-mal-neu");
        assert_eq!(game.type_keys(keys).tty().message().trim(), answer);
    }
}

#[test]
fn a_person_has_every_command_of_nethack() {
    let names = "? adjust annotate apply attributes autopickup call cast chat close conduct dip down drop droptype eat \
        engrave enhance exploremode fire force glance help herecmdmenu history inventory inventtype invoke jump kick \
        known knownclass levelchange lightsources look loot monster name offer open options overview panic pay pickup \
        polyself pray prevmsg puton quaff quit quiver read redraw remove ride rub save search seeall seeamulet \
        seearmor seegold seenv seerings seespells seetools seetrap seeweapon shell sit stats suspend swap takeoff \
        takeoffall teleport terrain therecmdmenu throw timeout tip travel turn twoweapon untrap up vanquished version \
        versionshort vision wait wear whatdoes whatis wield wipe wizbury wizdetect wizgenesis wizidentify wizintrinsic \
        wizlevelport wizmakemap wizmap wizrumorcheck wizsmell wizwhere wizwish wmode zap";
    let mut game = Scenario::room(1).for_a_person();
    game.type_keys("#?\n");
    assert_eq!(names.split(' ').find(|name| !game.said(&format!("#{name} "))), None);
    assert!(game.type_keys("V").said("Rogue appeared"));
    assert!(Scenario::room(1).type_keys("V").said("Unknown command 'V'"));
}

#[test]
fn a_wizard_sees_the_inner_state() {
    let mut game = Scenario::room(1).carrying("oil lamp").with_monster("red dragon", 3, 0).on_floor("apple");
    let lamp = game.letter("lamp");
    game = game.for_a_person();
    assert!(game.type_keys("#wizsmell\nlll.\x1b").said("You smell smoke"));
    assert!(game.type_keys("#wizbury\n#stats\n").said("buried items                   1"));
    game.type_keys(&format!("a{lamp}"));
    game.back_out();
    for (command, text) in [
        ("lightsources", "radius 3"),
        ("timeout", "BurnOut"),
        ("vision", "3@3"),
        ("seenv", ".@."),
        ("wmode", ".@."),
        ("wizrumorcheck", "false rumors"),
    ] {
        assert!(game.type_keys(&format!("#{command}\n")).said(text), "{}", game.messages());
    }
}

#[test]
fn any_level_can_be_made_anew() {
    let mut game = Scenario::dungeon(1, "val", "").for_a_person();
    let stairs = game.world().level.stairs_down;
    assert_ne!(game.type_keys("#wizmakemap\n").world().level.stairs_down, stairs);
    for landmark in ["oracle", "medusa", "castle", "valley"] {
        let mut game = crate::places::visit(1, landmark).for_a_person();
        let uniques =
            |game: &Scenario| game.world().monsters().filter(|&it| game.world().species(it).is_unique()).count();
        let (level, before) = (game.world().level.id, uniques(&game));
        game.type_keys("#wizmakemap\n").back_out();
        assert_eq!((game.world().level.id, uniques(&game)), (level, before), "{landmark}");
    }
}
