//! A level that one game leaves and the next finds, with the bones passed on in memory.

use luckstone_content::{ItemKind, SpeciesId};
use luckstone_runner::{Session, Setup};
use luckstone_tty::{ESCAPE, Keys, Options, Tty};
use luckstone_world::*;

const OPTIONS: &str = "name:Agent,playmode:debug,pettype:none,!autopickup,!legacy,!disclose,bones,role:val,align:law";
const TO_THE_LEVEL: &str = "\x165\r";

#[derive(Default)]
struct Typist {
    keys: Vec<u8>,
    bones: Option<Bones>,
}

impl Keys for Typist {
    fn next(&mut self, _: Option<&mut World>, tty: &Tty) -> u8 {
        if tty.is_at_more() { b' ' } else { self.keys.pop().unwrap_or(ESCAPE) }
    }

    fn find_bones(&mut self, _: &World) -> Haunting {
        self.bones.take().map_or(Haunting::Nothing, |bones| Haunting::Bones(Box::new(bones)))
    }

    fn leave_bones(&mut self, bones: Bones) {
        self.bones = Some(bones);
    }
}

impl Typist {
    fn begin(&mut self, race: &str) -> Session {
        let mut options = Options::default();
        options.apply_list(&format!("{OPTIONS},race:{race}")).unwrap();
        options.settle().unwrap_or_else(|error| panic!("{error}"));
        options.settings.spawn_monsters = false;
        Session::begin(Setup::new(options, Seeds::all(1)), self).unwrap()
    }

    fn play(&mut self, session: &mut Session, keys: &str) {
        self.keys = keys.bytes().rev().collect();
        while !self.keys.is_empty() && session.world.ending.is_none() {
            session.play_command(self);
        }
    }
}

/// A human does these things on a level that has no other monsters, and the last is fatal.
fn left_by(deeds: &str) -> Typist {
    let mut typist = Typist::default();
    let mut session = typist.begin("hum");
    typist.play(&mut session, TO_THE_LEVEL);
    let world = &mut session.world;
    world.monsters().collect::<Vec<_>>().into_iter().for_each(|monster| world.remove_creature(monster));
    world.sweep();
    typist.play(&mut session, &format!("{deeds}yy"));
    assert!(typist.bones.is_some());
    typist
}

fn one_of(world: &World, species: SpeciesId) -> Option<&Creature> {
    world.monsters().map(|monster| &world[monster]).find(|creature| creature.species == species)
}

#[test]
fn the_survivors_judge_the_new_hero_afresh_and_the_genocided_are_gone() {
    let mut typist = left_by("\x07hostile gnome\r\x07hostile newt\r\x17uncursed wand of death\rze.");
    let mut session = typist.begin("dwa");
    session.world.hero.record.census[SpeciesId::NEWT].genocided = true;
    let born = session.world.hero.record.census[SpeciesId::GNOME].born;
    typist.play(&mut session, TO_THE_LEVEL);
    let world = &session.world;
    assert_eq!(one_of(world, SpeciesId::GNOME).map(|gnome| gnome.attitude), Some(Attitude::Peaceful));
    assert!(one_of(world, SpeciesId::GHOST).unwrap().is_hostile() && one_of(world, SpeciesId::NEWT).is_none());
    assert_eq!(world.hero.record.census[SpeciesId::GNOME].born, born + 1);
}

#[test]
fn a_hero_whom_a_mummy_slew_rises_in_a_wrapping() {
    let mut typist = Typist::default();
    let mut session = typist.begin("hum");
    typist.play(&mut session, &format!("{TO_THE_LEVEL}\x07hostile giant mummy\r"));
    session.world[HERO].hp = 1;
    typist.play(&mut session, &"syy".repeat(20));
    let mut session = typist.begin("hum");
    typist.play(&mut session, TO_THE_LEVEL);
    let world = &session.world;
    let risen = world.monsters().find(|&it| world[it].species == SpeciesId::HUMAN_MUMMY).unwrap();
    assert!(world.wears(risen, ItemKind::MUMMY_WRAPPING) && world.wears(risen, ItemKind::SMALL_SHIELD));
}
