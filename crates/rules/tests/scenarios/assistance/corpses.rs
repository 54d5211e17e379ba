//! What the infobox tells of a corpse.

use crate::scenario::Scenario;

#[test]
fn a_corpse_s_infobox_tells_what_eating_it_does() {
    let mut game = Scenario::room(1).assisted().carrying("killer bee corpse");
    let page = game.act("i{corpse}/").messages().to_lowercase();
    for (heading, fact) in [("nutrition", "5"), ("conveys", "poison"), ("traits", "poisonous")] {
        assert!(page.lines().any(|line| line.contains(heading) && line.contains(fact)), "{page}");
    }
}
