//! Harms that only the monsters of packs do.

use luckstone_content::Property::FireResistance;
use luckstone_content::Slot;
use luckstone_world::{Terrain, Trap, TrapKind};

use super::clash::Clash;
use super::clash::Side::*;

#[test]
fn a_seasonal_blow_changes_every_250_turns() {
    for (turn, text) in
        [(249, "was poisoned!"), (250, "You're on fire!"), (750, "covered in frost!"), (1250, "on fire!")]
    {
        Clash::on_hero("claw 8d1 seasonal").given(|world| world.turn = turn).may_say(text);
    }
}

#[test]
fn lava_clings_only_to_what_it_has_not_burnt_up() {
    let clinging = |victim| Clash::by_hero(victim).in_form("claw 8d1 lava");
    clinging("ogre").wounds(8..=8).always(|it| it.world().hero.holding == Some(it.actor(Defender)));
    clinging("paper golem").always(|it| it.is_gone(Defender) && it.world().hero.holding.is_none());
}

#[test]
fn a_flaming_weapon_cuts_whether_or_not_it_burns() {
    let unarmed = || Clash::on_hero("weapon 8d1 flaming");
    let armed = || unarmed().using(Attacker, Slot::Weapon, "dagger");
    unarmed().wounds(8..=8);
    armed().wounds(9..=12);
    armed().granting(Hero, FireResistance).wounds(1..=4);
}

#[test]
fn a_web_is_spun_on_bare_floor_by_one_that_is_not_cancelled() {
    let spinner = || Clash::on_hero("claw 8d1 web");
    let is_webbed = |it: &Clash| it.world().trap_at(it.game.pos()).is_some_and(|trap| trap.kind == TrapKind::Web);
    spinner().always(is_webbed);
    spinner().cancelled(Attacker).never(is_webbed);
    spinner().given(|world| world.put_terrain(world.hero_pos(), Terrain::Fountain)).never(is_webbed);
    spinner().given(|world| world.put_trap(Trap::new(TrapKind::SqueakyBoard, world.hero_pos()))).never(is_webbed);
}

#[test]
fn doubt_puts_off_prayer_by_ten_turns_to_the_point() {
    let delay = |it: &Clash| Some(it.world().hero.piety.prayer_timeout - it.start().hero.piety.prayer_timeout);
    Clash::on_hero("claw 8d1 doubt").says("You doubt that The Lady is listening.").ranges(80..=80, delay);
    Clash::on_hero("claw 8d1 doubt").cancelled(Attacker).ranges(0..=0, delay);
    Clash::between("claw 8d1 doubt", "ogre").ranges(0..=0, delay);
}
