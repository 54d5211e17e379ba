use luckstone_content::{Content, MonsterClass};
use luckstone_tty::FEATURES;
use luckstone_world::wrapped;

use crate::scenario::Scenario;

fn opening_of(name: &str) -> &'static str {
    &Content::classic().encyclopedia.entry(name).unwrap_or_else(|| panic!("no entry for {name}"))[..40]
}

#[test]
fn every_class_and_notable_name_has_an_entry() {
    let content = Content::classic();
    let mut names: Vec<&str> = (' '..='~').filter_map(MonsterClass::from_symbol).map(|it| it.description()).collect();
    names.extend(content.species.iter().filter(|(_, it)| it.is_unique()).map(|(_, it)| it.name.as_str()));
    names.extend(content.artifacts.iter().map(|(id, _)| content.key(id)));
    names.extend(content.roles.iter().map(|(id, _)| content.key(id)));
    names.extend(content.roles.iter().flat_map(|(_, role)| &role.gods).map(String::as_str));
    names.extend(content.races.iter().map(|(id, _)| content.key(id)));
    names.extend(content.branches.iter().map(|(_, branch)| branch.name.as_str()));
    names.extend(content.landmarks.iter().map(|(id, it)| it.title.as_deref().unwrap_or(content.key(id))));
    names.extend(FEATURES.iter().map(|(_, name)| *name).filter(|name| !["", "valid position"].contains(name)));
    names.retain(|name| content.encyclopedia.entry(name.to_lowercase().trim_start_matches("the ")).is_none());
    assert!(names.is_empty(), "{names:?}");
}

#[test]
fn entries_are_short_and_fit_the_screen() {
    for (name, text) in Content::classic().encyclopedia.entries() {
        let lines = wrapped(text, 72);
        assert!(text.is_ascii() && (2..=6).contains(&lines.len()) && lines.iter().all(|it| it.len() <= 72), "{name}");
    }
}

#[test]
fn an_item_of_every_class_can_be_looked_up() {
    let (mut game, content) = (Scenario::room(1), Content::classic());
    let mut items: Vec<_> = content.items.iter().collect();
    items.dedup_by_key(|(_, item)| item.class);
    for (kind, _) in items {
        game.type_keys(&format!("/?{}\n", content.key(kind)));
        assert!(content.encyclopedia.entries().any(|(_, text)| game.said(&text[..40])), "{}", content.key(kind));
    }
}

#[test]
fn a_typed_name_finds_its_own_entry_or_else_its_class() {
    let mut game = Scenario::room(1);
    for (typed, entry) in [
        ("FLOATING  eye", "floating eye"),
        ("the Orb of Fate", "Orb of Fate"),
        ("Rodney", "Wizard of Yendor"),
        ("3 soldier ants", "soldier ant"),
        ("winter wolves", "dog or other canine"),
        ("a rusty +2 halberd", "weapon"),
        ("slime mold", "piece of food"),
        ("pair of speed boots", "speed boots"),
        ("scroll labeled ZELGO MER", "scroll"),
        ("statue of a newt", "statue"),
        ("newt corpse", "corpse"),
    ] {
        assert!(game.type_keys(&format!("/?{typed}\n")).said(opening_of(entry)), "{typed}: {}", game.messages());
    }
    for typed in ["xyzzy", " of ", "the a", "called named ", "(("] {
        game.type_keys(&format!("/?{typed}\n"));
        assert!(game.is_between_commands(), "{typed}");
    }
    assert!(game.type_keys("/?xyzzy\n").said("I don't have any information on those things."));
    assert!(game.type_keys("/?d\n").said("More info about \"dog or other canine\"? [yn] (n)"));
}

#[test]
fn the_key_that_picks_a_square_decides_whether_more_is_offered() {
    let mut game = Scenario::room(1).with_monster("peaceful hobbit", 1, 0);
    let (offer, entry) = ("More info about \"hobbit\"? [yn] (n)", opening_of("hobbit"));
    for (keys, offers, shows, goes_on) in [
        ("//l.y", true, true, true),
        ("//l.n", true, false, true),
        ("//l,", false, false, true),
        ("//l;", false, false, false),
        ("//l:", false, true, true),
        (";l.", false, false, false),
        (";l:", false, true, false),
    ] {
        game.type_keys(keys);
        assert_eq!(
            (game.said(offer), game.said(entry), !game.is_between_commands()),
            (offers, shows, goes_on),
            "{keys}"
        );
        assert_eq!(game.messages().matches("For instructions").count(), usize::from(keys.starts_with('/')), "{keys}");
        game.back_out();
    }
}

#[test]
fn a_carried_item_gives_away_no_more_than_its_name() {
    let mut game = Scenario::room(1).carrying("wand of wishing").carrying("elven dagger named Sting");
    assert!(game.type_keys(&format!("/i{}", game.letter("wand"))).said(opening_of("wand")));
    assert!(!game.said(opening_of("wand of wishing")));
    assert!(game.type_keys(&format!("/i{}", game.letter("Sting"))).said(opening_of("Sting")));
}
