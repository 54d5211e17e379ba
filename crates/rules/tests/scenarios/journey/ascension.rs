//! Each role wins the game. Wizard mode gives gear, experience, travel and life; every gate opens by its own rule.

use luckstone_content::{Alignment, ArtifactTrait, BranchId, ItemKind, LandmarkId, SpeciesId};
use luckstone_world::*;

use super::pilot::Pilot;
use crate::scenario::Scenario;

/// Thieves, casters, and the like, who would only make the way longer.
const PESTS: &str = "LRcgnl;";
const WORTHY_RECORD: i32 = 20;

macro_rules! ascensions {
    ($($test:ident: $seed:literal $hero:literal,)*) => {$(
        #[test]
        fn $test() {
            ascend(&mut Pilot::champion($seed, $hero));
        }
    )*};
}

ascensions! {
    an_archeologist_ascends: 1 "arc-dwa-fem-law",
    a_barbarian_ascends: 2 "bar-orc-mal-cha",
    a_caveman_ascends: 3 "cav-gno-mal-neu",
    a_healer_ascends: 4 "hea-hum-fem-neu",
    a_knight_ascends: 5 "kni-hum-mal-law",
    a_monk_ascends: 6 "mon-hum-fem-cha",
    a_priest_ascends: 7 "pri-elf-mal-cha",
    a_ranger_ascends: 8 "ran-hum-fem-neu",
    a_rogue_ascends: 9 "rog-hum-mal-cha",
    a_samurai_ascends: 10 "sam-hum-fem-law",
    a_tourist_ascends: 11 "tou-hum-mal-neu",
    a_valkyrie_ascends: 12 "val-hum-fem-law",
    a_wizard_ascends: 13 "wiz-elf-fem-cha",
}

#[test]
fn a_pirate_ascends() {
    ascend(&mut Pilot::champion_of(Scenario::dungeon_in("dnethack", 1, "pir-hum-fem-cha")));
}

#[test]
fn each_quest_that_a_pack_adds_or_changes_is_won_with_the_bell() {
    for hero in ["bin-gno-mal-neu", "nob-dwa-fem-law", "ana-elf-mal-cha", "and-aut-fem-neu", "kni-hum-mal-law"] {
        let pilot = &mut Pilot::champion_of(Scenario::dungeon_in("dnethack", 1, hero));
        // The wait for a record to be allowed to grow is the same for every role.
        pilot.world_mut().hero.piety.record = 2 * WORTHY_RECORD;
        complete_the_quest(pilot);
        assert!(pilot.holding(ItemKind::BELL_OF_OPENING).is_some() && pilot.world().carried_quest_artifact().is_some());
    }
}

fn ascend(pilot: &mut Pilot) {
    for class in PESTS.chars() {
        let scroll = pilot.obtain("blessed scroll of genocide");
        pilot.command(&format!("r{scroll}{class}\n"));
    }
    earn_favour(pilot);
    complete_the_quest(pilot);
    storm_the_castle(pilot);
    take_the_candelabrum(pilot);
    take_the_book(pilot);
    invoke(pilot);
    pilot.fetch_relic(ItemKind::AMULET_OF_YENDOR);
    climb_out(pilot);
    cross_the_planes(pilot);
    offer_the_amulet(pilot);
    assert_eq!(pilot.world().ending.as_ref().map(|ending| ending.fate), Some(Fate::Ascended));
    let feats = pilot.world().achievements();
    assert!(
        (Achievement::Bell | Achievement::Candelabrum | Achievement::Book | Achievement::Invocation).is_subset(feats)
    );
}

/// The record cannot pass 10, and one more for every 200 turns.
fn earn_favour(pilot: &mut Pilot) {
    pilot.until(
        "maturity",
        |it| it.world().turn > 2100,
        |it| {
            if !it.fend_off() {
                it.command("200s");
            }
        },
    );
    pilot.until(
        "piety",
        |it| it.world().hero.piety.record >= WORTHY_RECORD,
        |it| {
            let foe = if it.world().hero.alignment == Alignment::Chaotic {
                SpeciesId::NEWT
            } else {
                SpeciesId::KOBOLD_ZOMBIE
            };
            it.command(&format!("\x07hostile {}\n", it.world().content.key(foe)));
            it.slay_every(foe);
        },
    );
}

fn complete_the_quest(pilot: &mut Pilot) {
    let quest = pilot.world().dungeon.extent(BranchId::QUEST);
    pilot.go_to(quest.entrance.unwrap());
    pilot.pass_to(quest.entry);
    let leader = pilot.world().role().leader;
    pilot.until(
        "the leader's word",
        |it| it.world().is_quest_open(),
        |it| {
            assert!(it.world().is_on(LandmarkId::HOME), "expelled: {}", it.messages());
            let pos = it.one_of(leader).map(|leader| it.world()[leader].pos);
            it.stand_beside(pos.unwrap());
            it.command(&format!("#chat\n{}", it.key_towards(pos.unwrap())));
        },
    );
    for _ in 1..quest.levels {
        pilot.pass_to(pilot.world().level.id.below());
    }
    pilot.fetch_relic(ItemKind::BELL_OF_OPENING);
    pilot.fetch("the quest artifact", |world, item| world.is_artifact_that(item, ArtifactTrait::Quest));
    assert_eq!(pilot.world().hero.record.census[pilot.world().role().nemesis].died, 1);
    pilot.go_to(quest.entry);
    pilot.pass_to(quest.entrance.unwrap());
}

/// The tune is worked out from the gears and tumblers.
fn storm_the_castle(pilot: &mut Pilot) {
    pilot.go_to(pilot.level_of(LandmarkId::CASTLE));
    let Drawbridge { span, gate, .. } = pilot.world().level.drawbridges[0];
    let bank = span + gate.direction_to(span).unwrap();
    let harp = pilot.obtain("blessed wooden harp");
    let gears = |pilot: &mut Pilot, tune: &[u8]| {
        pilot.purify();
        pilot.stand_on(bank);
        let heard = pilot.command(&format!("a{harp}n{}\n", String::from_utf8_lossy(tune)));
        let is_open = pilot.world().hero.knows_tune == TuneLore::Known;
        (1..=5).find(|count| heard.contains(&format!("{count} gear"))).unwrap_or(if is_open { 5 } else { 0 })
    };
    let mut tune = *b"AAAAA";
    let mut best = gears(pilot, &tune);
    for (place, note) in (0..5).flat_map(|place| (b'B'..=b'G').map(move |note| (place, note))) {
        let mut guess = tune;
        guess[place] = note;
        if best < 5
            && tune[place] == b'A'
            && let right = gears(pilot, &guess)
            && right > best
        {
            (tune, best) = (guess, right);
        }
    }
    assert!(tune == pilot.world().dungeon.tune && !pilot.world().terrain(gate).is_solid());
    let trap_door = pilot.trap_of(TrapKind::TrapDoor).unwrap();
    pilot.until(
        "the fall",
        |it| it.world().is_on(LandmarkId::VALLEY),
        |it| {
            if it.pos() == trap_door { _ = it.command(">") } else { it.close_with(trap_door) }
        },
    );
    pilot.pass_to(pilot.world().level.id.below());
}

fn take_the_candelabrum(pilot: &mut Pilot) {
    let tower = pilot.world().dungeon.extent(BranchId::TOWER);
    pilot.go_to(tower.entrance.unwrap());
    for number in (1..=tower.levels).rev() {
        pilot.pass_to(LevelId { number, ..tower.entry });
    }
    pilot.fetch_relic(ItemKind::CANDELABRUM_OF_INVOCATION);
    let candles = pilot.obtain("7 wax candles");
    pilot.command(&format!("a{candles}y"));
    // Vlad may have been chased out of it.
    if pilot.world().level.id.branch == BranchId::TOWER {
        pilot.go_to(tower.entry);
        pilot.pass_to(tower.entrance.unwrap());
    }
}

/// The tower is entered only by the portal in the false one.
fn take_the_book(pilot: &mut Pilot) {
    let is_inside = |it: &Pilot| it.world().is_warded(it.pos());
    pilot.until(
        "the Wizard's floor",
        |it| is_inside(it) && it.world().is_on(LandmarkId::WIZARD1),
        |it| {
            if is_inside(it) {
                it.pass_to(it.world().level.id.above());
            } else {
                it.go_to(it.level_of(LandmarkId::FAKEWIZ1));
                it.pass_to(it.level_of(LandmarkId::WIZARD3));
            }
        },
    );
    pilot.fetch_relic(ItemKind::BOOK_OF_THE_DEAD);
    pilot.slay_every(SpeciesId::WIZARD_OF_YENDOR);
}

fn invoke(pilot: &mut Pilot) {
    let sanctum = pilot.level_of(LandmarkId::SANCTUM);
    let relics = [ItemKind::BELL_OF_OPENING, ItemKind::CANDELABRUM_OF_INVOCATION, ItemKind::BOOK_OF_THE_DEAD];
    relics.into_iter().for_each(|relic| pilot.fetch_relic(relic));
    pilot.go_to(sanctum.above());
    let square = pilot.trap_of(TrapKind::VibratingSquare).unwrap();
    assert_eq!(pilot.world().way_to(sanctum), None);
    pilot.until(
        "the invocation",
        |it| it.world().dungeon.is_invoked,
        |it| {
            relics.into_iter().for_each(|relic| it.fetch_relic(relic));
            it.purify();
            it.stand_on(square);
            if !it.fend_off() {
                it.perform_rite();
            }
        },
    );
    pilot.pass_to(sanctum);
}

/// By every staircase of Gehennom, whatever the mysterious force does.
fn climb_out(pilot: &mut Pilot) {
    pilot.until(
        "the climb",
        |it| it.world().level.id.branch == BranchId::MAIN,
        |it| {
            it.fetch_relic(ItemKind::AMULET_OF_YENDOR);
            let above = it.world().stairs_lead_to(it.world().level.stairs_up.unwrap()).unwrap();
            it.pass_to(above);
        },
    );
    pilot.fetch_relic(ItemKind::AMULET_OF_YENDOR);
    pilot.go_to_depth(1);
    pilot.until(
        "leaving the dungeon",
        |it| it.world().is_on(LandmarkId::EARTH),
        |it| {
            it.fetch_relic(ItemKind::AMULET_OF_YENDOR);
            let stairs = it.world().level.stairs_up.unwrap();
            if it.pos() == stairs { _ = it.command("<y") } else { it.close_with(stairs) }
        },
    );
}

fn cross_the_planes(pilot: &mut Pilot) {
    for next in [LandmarkId::AIR, LandmarkId::FIRE, LandmarkId::WATER, LandmarkId::ASTRAL] {
        pilot.until(
            "a Plane's portal",
            |it| it.world().is_on(next),
            |it| {
                it.fetch_relic(ItemKind::AMULET_OF_YENDOR);
                if let Some(portal) = it.trap_of(TrapKind::MagicPortal) {
                    if portal == it.pos() { it.approach(portal) } else { it.close_with(portal) }
                }
            },
        );
    }
}

fn offer_the_amulet(pilot: &mut Pilot) {
    let altar = pilot.world().squares_of(Terrain::Altar(pilot.world().hero.alignment)).next().unwrap();
    pilot.until(
        "the offering",
        |it| it.world().is_over(),
        |it| {
            it.fetch_relic(ItemKind::AMULET_OF_YENDOR);
            let Some(amulet) = it.holding(ItemKind::AMULET_OF_YENDOR).filter(|_| it.pos() == altar) else {
                return it.close_with(altar);
            };
            it.type_keys("#offer\n");
            while it.tty().message().contains("sacrifice it?") || it.tty().message().contains("sacrifice one?") {
                it.type_keys("n");
            }
            it.command(&amulet.to_string());
        },
    );
}
