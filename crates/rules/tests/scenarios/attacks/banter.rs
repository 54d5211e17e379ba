use luckstone_content::{Content, LevelTrait, Property, SpeciesId};
use luckstone_world::{Glyph, HERO};

use super::{facing, hardy, newest};
use crate::scenario::Scenario;

fn facing_the_wizard() -> Scenario {
    let mut game = hardy(Scenario::room(1));
    game.type_keys("\x07Wizard of Yendor\ny");
    let (wizard, east) = (newest(&game), game.pos().offset(1, 0));
    game.world_mut().move_creature(wizard, east);
    game.world_mut()[wizard].status.clear();
    game
}

#[test]
fn the_wizard_gloats_over_a_dying_hero() {
    let mut game = facing_the_wizard();
    let prose = &Content::classic().prose;
    let opening = |line: &String| line.split("{insult}").next().unwrap().to_owned();
    let mut heard = String::new();
    for _ in 0..40 {
        let wizard = newest(&game);
        (game.world_mut()[HERO].hp, game.world_mut()[wizard].movement) = (1, -100);
        heard += &game.type_keys("#chat\nl").messages();
    }
    for lines in [&prose.wizards_gloats.lines, &prose.wizards_threats.lines] {
        assert!(lines.iter().any(|line| heard.contains(&opening(line))), "{heard}");
    }
    assert!(heard.contains("laughs fiendishly") && !heard.contains("Relinquish") && !heard.contains('{'));
}

#[test]
fn the_wizards_double_comes_in_disguise_until_he_is_hit() {
    let mut game = facing_the_wizard();
    let wizard = newest(&game);
    let is_doubled = (0..400).any(|_| {
        let others: Vec<_> = game.world().monsters().filter(|&it| it != wizard).collect();
        others.into_iter().for_each(|it| game.world_mut().remove_creature(it));
        game.world_mut()[HERO].hp = 5000;
        let is_doubled = game.type_keys("s").said("Double Trouble");
        game.back_out();
        is_doubled
    });
    assert!(is_doubled);
    let double = game.world().monsters().find(|&it| game.world()[it].guise.is_some()).unwrap();
    assert_eq!(game.world()[double].species, SpeciesId::WIZARD_OF_YENDOR);
    assert_ne!(game.world().shown(game.world()[double].pos), Glyph::Monster(SpeciesId::WIZARD_OF_YENDOR));
    let gap = (game.world()[double].pos.x - game.pos().x, game.world()[double].pos.y - game.pos().y);
    let key = ["yku", "h.l", "bjn"][(gap.1 + 1) as usize].chars().nth((gap.0 + 1) as usize).unwrap();
    assert_eq!(game.type_keys(&format!("F{key}")).world()[double].guise, None);
}

#[test]
fn a_rival_in_the_endgame_has_no_time_to_talk() {
    let mut game = facing(1, "caveman");
    game.type_keys("#chat\nl").expect("threatens you.");
    game.world_mut().level.traits |= LevelTrait::Endgame;
    game.type_keys("#chat\nl").expect("Talk? -- ");
}

#[test]
fn a_hallucinating_priest_calls_on_strange_gods() {
    let mut game = hardy(Scenario::room_as(1, "pri-hum-fem-law"));
    game.world_mut()[HERO].properties.intrinsic |= Property::Hallucinating;
    game.world_mut().recount_properties(HERO);
    let calls: std::collections::BTreeSet<_> = (0..6).map(|_| game.type_keys("#turn\n").messages()).collect();
    assert!(calls.len() > 2 && calls.iter().all(|call| call.contains("Calling upon")), "{calls:?}");
}
