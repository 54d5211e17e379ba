//! Options as players write them.

use luckstone_content::{ItemClass, decode_text};
use luckstone_tty::Options;
use luckstone_world::{Disclose, Pattern, PetChoice};

fn parse(list: &str) -> Result<Options, String> {
    let mut options = Options::default();
    let outcome = options.apply_list(list).and_then(|()| options.settle());
    outcome.map(|()| options).map_err(|error| error.to_string())
}

#[test]
fn a_switch_can_be_turned_off_in_every_spelling() {
    for list in ["!autopickup", "noautopickup", " No-AutoPickup ", "!autop", "autopickup:false", "! !!autopickup,,"] {
        assert!(!parse(list).unwrap().settings.autopickup, "{list}");
    }
    assert!(parse("!autopickup,!noautopickup").unwrap().settings.autopickup);
}

#[test]
fn values_are_understood() {
    let settings = parse("pickup_types:$ ?, pettype=Cat, disclose:+i ya -v, fruit: kiwi\x1b").unwrap().settings;
    assert_eq!(settings.pickup_classes, ItemClass::Coin | ItemClass::Scroll);
    assert_eq!((settings.pet, settings.fruit.as_str()), (PetChoice::Cat, "kiwi_"));
    let lists = settings.disclose;
    assert_eq!(
        [lists.inventory, lists.attributes, lists.vanquished, lists.conduct],
        [Disclose::Always, Disclose::AskDefaultYes, Disclose::Never, Disclose::AskDefaultNo]
    );
}

#[test]
fn options_with_no_meaning_here_are_accepted() {
    assert!(parse("DECgraphics,nobones,runmode:teleport,null,news,S_pool:~,time").unwrap().preferences.show_time);
}

#[test]
fn a_name_keeps_the_parts_that_choose_nothing() {
    assert_eq!(parse("name:Anne-Marie-val-dwa").unwrap().hero_name(), "Anne-Marie");
}

#[test]
fn a_mistake_is_named_with_its_fix() {
    for (list, complaint) in [
        ("autopikup", r#"no option "autopikup"; did you mean "autopickup"?"#),
        ("show", r#"could be "showexp" or "#),
        ("role:pirate", "choose from Archeologist, Barbarian"),
        ("role:val,race:orc", "no Valkyrie has the race orc; choose human or dwarf"),
        ("name:A-elf-law", "no elf has the alignment lawful; choose chaotic"),
        ("hpmon", "it belongs to a variant"),
        ("number_pad:5", "from -1 to 4"),
        ("pile_limit:many", "not a number"),
        ("name:", "needs a value"),
        (&"time,".repeat(20_000), "longer than the limit"),
    ] {
        assert!(parse(list).unwrap_err().contains(complaint), "{:?}", parse(list));
    }
}

const FILE: &str = r#"# Café
OPTIONS=time,!autopickup,\
  # a comment in the middle \
  fruit:love potion #9   # and one at the end
OPTIONS=role:val, number_pad:3, msg_window:reversed, menu_search:^F
DOGNAME=Rex
BIND=^X:kick, ,:look,::pickup,M-::pray,<space>:search,\x5c:nothing,v:getpos.pick
MSGTYPE=stop "You feel # of [\]things" # why not
AUTOCOMPLETE=zap,!annotate
"#;

/// The settings that are not the usual ones, and the notes.
fn read(text: &str, roll: u64) -> (Vec<String>, Vec<String>) {
    let (mut options, usual) = (Options::for_person(), Options::for_person().in_effect());
    options.read_file("rc", text, roll);
    options.settle().unwrap();
    let changed = options.in_effect().into_iter().filter(|line| !usual.contains(line)).collect();
    (changed, options.take_notes().iter().map(ToString::to_string).collect())
}

#[test]
fn a_file_is_read_and_written_back() {
    let (settings, notes) = read(FILE, 0);
    let expected = r#"OPTIONS=role:Valkyrie
OPTIONS=dogname:Rex
OPTIONS=!autopickup
OPTIONS=fruit:love potion #9
OPTIONS=number_pad:3
BINDINGS=^X:kick
BINDINGS=<comma>:look
BINDINGS=::pickup
BINDINGS=M-::pray
BINDINGS=<space>:search
BINDINGS=<backslash>:nothing
BINDINGS=v:getpos.pick
AUTOCOMPLETE=zap
AUTOCOMPLETE=!annotate
OPTIONS=menu_search:^F
OPTIONS=msg_window:reversed
MSGTYPE=stop "You feel # of [\]things"
OPTIONS=time"#;
    assert_eq!((settings.join("\n").as_str(), notes), (expected, vec![]));
    assert_eq!(read(expected, 0), (settings, vec![]));
}

#[test]
fn every_option_takes_what_it_shows() {
    assert_eq!(read(&Options::for_person().in_effect().join("\n"), 0), (vec![], vec![]));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let utf16 = |split: fn(u16) -> [u8; 2]| format!("\u{feff}{FILE}").encode_utf16().flat_map(split).collect();
    let shouted = ["time", "autopickup", "role:val", "reversed", "kick", "stop", "<space>", "zap"];
    let spellings: [Vec<u8>; 9] = [
        FILE.replace('\n', "\r\n").into(),
        FILE.replace('\n', "\r").into(),
        format!("\u{feff}{}", FILE.trim_end()).into(),
        FILE.chars().map(|letter| letter as u8).collect(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        FILE.replace('\n', " \t\n  ").replace('=', " = ").replace("time,", "time , ").into(),
        FILE.replace("OPTIONS", "options").replace("BIND", "Bind").replace("DOGNAME", "dogName").into(),
        shouted.iter().fold(FILE.to_owned(), |text, word| text.replace(word, &word.to_uppercase())).into(),
    ];
    for bytes in spellings {
        let text = decode_text(bytes);
        assert_eq!(read(&text, 0), read(FILE, 0), "{text}");
    }
}

#[test]
fn the_later_line_holds_but_the_earlier_option_of_a_line() {
    assert_eq!(read("OPTIONS=fruit:fig\nOPTION=fruit:kiwi,fruit:lime", 0).0, ["OPTIONS=fruit:kiwi"]);
}

#[test]
fn one_section_is_chosen() {
    let text = "CHOOSE=a b, C\n[A  b]\nOPTIONS=time\n[c] # the other\nOPTIONS=showexp\n[]\nOPTIONS=!color";
    assert_eq!(read(text, 0).0, ["OPTIONS=time", "OPTIONS=!color"]);
    assert_eq!(read(text, 1).0, ["OPTIONS=showexp", "OPTIONS=!color"]);
    assert!(read("[a]\nOPTIONS=time", 0).1[0].contains("no CHOOSE comes before it"));
}

#[test]
fn a_bad_line_is_a_note_and_the_rest_is_obeyed() {
    for (line, note) in [
        ("OPTIONS=tiem", r#"no option "tiem"; did you mean "time"?"#),
        ("OPTIONS=windowtype:curses", "windowtype is passed over: it is for tiles"),
        ("OPTIONS=hpmon", "hpmon is passed over: it belongs to a variant"),
        ("STATUSCOLOR=HP%100=green", "STATUSCOLOR is passed over"),
        ("OPTIONS=role:pirate", "there is no role \"pirate\""),
        ("OPTIONS=role:val,race:orc", "race is passed over: no Valkyrie has the race orc"),
        ("OPTIONS=pack:nowhere", "nowhere"),
        ("OPTIONS=menu_search:a", "menus need the key a"),
        ("MSGTYEP=hide \"x\"", "did you mean \"MSGTYPE\"?"),
        ("MSGTYPE=hide \"(\"", "is not a regular expression: unclosed group"),
        ("MSGTYPE=hide \"(a{999}){999}\"", "more than the limit"),
        ("MSGTYPE=blink \"x\"", "is not one of show, hide"),
        ("BIND=x:kik", "did you mean \"kick\"?"),
        ("BIND=é:kick", "is not a key"),
        ("\x1b[2Jhello", "has no \"=\""),
        (&format!("OPTIONS={}", "x".repeat(70_000)), "longer than the limit"),
    ] {
        let (settings, notes) = read(&format!("\n{line}\nOPTIONS=time"), 0);
        assert!(settings.contains(&"OPTIONS=time".to_owned()) && notes.len() == 1, "{notes:?}");
        assert!(
            notes[0].starts_with("rc line 2: ") && notes[0].contains(note) && !notes[0].contains('\x1b'),
            "{notes:?}"
        );
    }
}

#[test]
fn reading_stops_at_its_limits() {
    for line in ["OPTIONS=time\n", "OPTIONS=zz\n", "MSGTYPE=hide \"a\"\n"] {
        assert!(read(&line.repeat(20_000), 0).1.last().unwrap().contains("the rest is not read"), "{line}");
    }
}

#[test]
fn the_command_line_outranks_the_file() {
    let mut options = Options::for_person();
    options.read_file("rc", "OPTIONS=role:val,race:dwarf,female", 0);
    options.apply("role:wizard").and_then(|()| options.settle()).unwrap();
    assert_eq!(options.in_effect()[..2], ["OPTIONS=role:Wizard", "OPTIONS=gender:female"]);
}

#[test]
fn saved_changes_follow_the_file_and_replace_their_like() {
    let own = "CHOOSE=a,b\n[a]\nOPTIONS=!time\n[b]\nOPTIONS=!time,\\";
    let once = Options::amend_file(own, &["OPTIONS=time".to_owned(), "OPTIONS=fruit:fig".to_owned()]);
    let twice = Options::amend_file(&once, &["OPTIONS=fruit:kiwi".to_owned()]);
    assert!(twice.starts_with(own) && !twice.contains("fig"), "{twice}");
    for roll in 0..2 {
        assert_eq!(read(&twice, roll).0, ["OPTIONS=fruit:kiwi", "OPTIONS=time"]);
    }
}

#[test]
fn patterns_are_read_as_posix_has_them() {
    for (pattern, text) in [
        ("[^[]*$", "horn"),
        (r"a[\]b", r"a\b"),
        ("[]x]", "]"),
        ("(:0))", "(1:0)"),
        ("[[:digit:]]", "7"),
        ("*ow", "arrow"),
    ] {
        assert!(Pattern::new(pattern).unwrap().is_match(text), "{pattern}");
    }
    assert!(!Pattern::new(r"\[a]").unwrap().is_match("a"));
}

#[test]
fn the_manual_matches_the_table() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/options.md");
    let page = decode_text(std::fs::read(path).unwrap());
    let fresh = format!("{}-->\n\n{}", page.split_once("-->").unwrap().0, Options::manual());
    if std::env::var_os("UPDATE_DOCS").is_some() {
        return std::fs::write(path, fresh).unwrap();
    }
    assert!(page == fresh, "run this test again with UPDATE_DOCS=1");
}

#[test]
fn a_removed_line_becomes_a_comment() {
    let own = "BIND=x:search,\\\n X:Pray\nmsgtype = noshow \"a\" # mine\nOPTIONS=time\n";
    let amended = Options::amend_file(own, &["# BINDINGS=x:search".to_owned(), "# MSGTYPE=hide \"a\"".to_owned()]);
    assert!(own.lines().all(|line| amended.contains(line)), "{amended}");
    assert_eq!(read(&amended, 0).0, ["BINDINGS=X:pray", "OPTIONS=time"]);
}

#[test]
fn a_line_of_looks_is_removed_from_among_others() {
    let own = "OPTIONS=time,hilite_status:gold/up/red hp/always/green,!time\nSYMBOLS=S_boulder:0,S_pool:~\n";
    let removals = ["# OPTIONS=hilite_status:gold/up/red".to_owned(), "# SYMBOLS=S_pool:~".to_owned()];
    let left = ["OPTIONS=time", "OPTIONS=boulder:0", "OPTIONS=hilite_status:hitpoints/always/green"];
    assert_eq!(read(&Options::amend_file(own, &removals), 0).0, left);
}

#[test]
fn every_key_is_written_so_that_it_reads_back() {
    let codes = (1..=255).filter(|code| ![3, 27].contains(code));
    let (settings, notes) = read(&codes.map(|code| format!("BIND={code:03}:kick\n")).collect::<String>(), 0);
    assert_eq!((settings.len(), notes), (253, vec![]));
    assert_eq!(read(&settings.join("\n"), 0), (settings, vec![]));
}

#[test]
fn a_confined_text_gets_no_wizard_mode_and_no_files() {
    let confined = |text: &str| {
        let mut options = Options::for_person();
        options.read_confined("rc", text, 0);
        options.settle().unwrap();
        (options.in_effect(), options.take_notes())
    };
    let pack = concat!(env!("CARGO_MANIFEST_DIR"), "/../../content/slashem");
    for line in [
        "OPTIONS=playmode:debug",
        "PLAYMODE = Wiz",
        &format!("OPTIONS=pack:{pack}"),
        "OPTIONS=pack:.",
        &format!("OPTIONS=levels:{pack}"),
        "LEVELS=/nowhere",
        "WIZKIT=kit.txt",
    ] {
        let (settings, notes) = confined(line);
        assert_eq!(settings, Options::for_person().in_effect(), "{line}");
        assert!(notes.len() == 1 && notes[0].to_string().contains("allowed here"), "{notes:?}");
    }
    let (settings, notes) = confined("OPTIONS=playmode:explore,pack:SlashEM+nofirearms");
    let has = |line: &str| settings.contains(&line.to_owned());
    assert!(has("OPTIONS=playmode:explore") && has("OPTIONS=pack:slashem+nofirearms") && notes.is_empty());
}
