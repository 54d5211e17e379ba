//! The voluntary challenges, kept and broken.

use super::tense::Report;
use crate::prelude::*;

/// What is said while each is kept.
const CHALLENGES: [(Conduct, &str); 7] = [
    (Conduct::Atheist, "You have been an atheist"),
    (Conduct::Weaponless, "You have never hit with a wielded weapon"),
    (Conduct::Pacifist, "You have been a pacifist"),
    (Conduct::Illiterate, "You have been illiterate"),
    (Conduct::Genocideless, "You have never genocided any monsters"),
    (Conduct::Polypileless, "You have never polymorphed an object"),
    (Conduct::Polyselfless, "You have never changed form"),
];
/// Only the strictest that is kept is mentioned.
const DIETS: [(Conduct, &str); 3] = [
    (Conduct::Foodless, "You have gone without food"),
    (Conduct::Vegan, "You have followed a strict vegan diet"),
    (Conduct::Vegetarian, "You have been vegetarian"),
];

pub(crate) fn conduct_lines(world: &World) -> Vec<String> {
    let breaches = &world.hero.record.breaches;
    let mut report = Report::titled(world, "Voluntary challenges:".to_owned());
    if world.settings.born_blind {
        report.state("You have been blind from birth");
    }
    if world.settings.nudist && !world.hero.has_dressed {
        report.state("You have been faithfully nudist");
    }
    if let Some((_, diet)) = DIETS.into_iter().find(|&(conduct, _)| breaches[conduct] == 0) {
        report.state(diet);
    }
    for (conduct, kept) in CHALLENGES {
        match breaches[conduct] {
            0 => report.state(kept),
            count if conduct == Conduct::Genocideless => {
                report.state(format!("You genocided {}", counted(count, "type of monster")));
            }
            _ => {}
        }
    }
    match breaches[Conduct::Wishless] {
        0 => report.state("You have used no wishes"),
        wishes => {
            report.state(format!("You have used {}", counted(wishes, "wish")));
            if breaches[Conduct::ArtifactWishless] == 0 {
                report.state("You have not wished for any artifacts");
            }
        }
    }
    report.lines
}
