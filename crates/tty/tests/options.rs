//! Options as players write them.

use luckstone_content::ItemClass;
use luckstone_tty::Options;
use luckstone_world::{Disclose, PetChoice};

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
        ("show", r#"could be "showexp" or "showscore""#),
        ("role:pirate", "choose from Archeologist, Barbarian"),
        ("role:val,race:orc", "no Valkyrie has the race orc; choose human or dwarf"),
        ("name:A-elf-law", "no elf has the alignment lawful; choose chaotic"),
        ("pile_limit:many", "not a number"),
        ("name:", "needs a value"),
        (&"time,".repeat(20_000), "longer than the limit"),
    ] {
        assert!(parse(list).unwrap_err().contains(complaint), "{:?}", parse(list));
    }
}
