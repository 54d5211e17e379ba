use enumset::EnumSet;
use luckstone_content::{Content, Cue, Pack, RoleId};

use super::*;

/// What every classic role leaves to the common text.
const SHARED: EnumSet<Cue> = enumset::enum_set!(
    Cue::Call | Cue::Reminder | Cue::Converted | Cue::GoalEmptied | Cue::ThanksAgain | Cue::BellMissing
);

fn with_quest(text: &str) -> Result<Content, String> {
    let files = [("pack.toml", "name = \"test\"\nfiles = [\"quest.toml\"]"), ("quest.toml", text)];
    Content::with_packs(&[Pack::from_files("test", &files).unwrap()]).map_err(|error| error.to_string())
}

#[test]
fn every_role_has_every_text_filled_in_and_short_enough_for_one_page() {
    let quests = &Content::classic().quests;
    for (id, role) in Content::classic().roles.iter() {
        let game = Scenario::dungeon(1, &role.code, "");
        for cue in EnumSet::<Cue>::all() {
            assert!(quests.common.text.contains_key(&cue), "{cue:?}");
            assert_eq!(quests.own[&id].text.contains_key(&cue), !SHARED.contains(cue), "{} {cue:?}", role.name);
            let speeches = &quests.part(id, |quest| quest.text.get(&cue)).unwrap().0;
            assert!(speeches.len() >= 3 || !cue.is_remark());
            for words in speeches.iter().map(|speech| game.world().quest_words(speech)) {
                let is_tidy = words.is_ascii() && !words.contains(['{', '}']) && !words.contains("the the ");
                assert!(is_tidy && words.lines().count() <= 12, "{words}");
            }
        }
    }
}

#[test]
fn placeholders_take_a_capital_at_the_start_of_a_sentence_and_a_name_stays_text() {
    let mut game = Scenario::dungeon(1, VALKYRIE, "");
    game.world_mut().hero.name = "{god}".to_owned();
    let words = game.world().quest_words("{leader} has {artifact}. \"{home}, {name}, {child} of {god}.\"");
    assert_eq!(words, "The Norn has the Orb of Fate. \"The Frozen Ship, {god}, daughter of Tyr.\"");
}

#[test]
fn a_new_role_falls_back_on_the_common_text() {
    let pack = "[role.Skald]\ninherits = \"Valkyrie\"\n[quest.Skald.text]\nwelcome = \"Sing, {name}.\"";
    let content = with_quest(pack).unwrap();
    let skald: RoleId = content.find("Skald").unwrap();
    let text = |cue| &content.quests.part(skald, |quest| quest.text.get(&cue)).unwrap().0;
    assert_eq!(text(Cue::Welcome), &["Sing, {name}."]);
    assert_eq!(text(Cue::Thanks), &content.quests.common.text[&Cue::Thanks].0);
}

#[test]
fn a_mistake_in_a_quest_is_named() {
    assert!(with_quest("[quest.Monk.text]\nwelcome = \"{nmae}\"").unwrap_err().contains("no placeholder {nmae}"));
    assert!(with_quest("[quest.Nun.text]\nwelcome = \"Hello\"").unwrap_err().contains("Nun"));
}
