//! Cameras, mirrors and stethoscopes that are pointed somewhere odd.

use super::swallowed;
use crate::scenario::Scenario;

#[test]
fn a_camera_and_a_mirror_can_be_pointed_up_and_down() {
    let mut game = Scenario::room(1).carrying("uncursed expensive camera").carrying("uncursed mirror named vanity");
    game.act("a{camera}<").expect("You take a picture of the ceiling.");
    game.act("a{camera}>").expect("You take a picture of the floor.");
    game.act("a{vanity}<").expect("You reflect the ceiling.");
    game.act("a{vanity}>").expect("You reflect the floor.");
}

#[test]
fn a_vortex_may_drown_out_the_hero_s_own_heart() {
    let mut game = swallowed(Scenario::room(1).carrying("uncursed stethoscope"), "dust vortex");
    let own_status = format!("Status of {}", game.world().hero.name);
    assert!(!game.retry("a{stethoscope}.", "interferes.").said(&own_status));
    game.retry("a{stethoscope}.", &own_status);
}
