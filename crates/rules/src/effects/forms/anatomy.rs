//! What the parts of a body are called, in whatever shape it is.

use crate::prelude::*;

#[derive(Clone, Copy)]
pub(crate) enum Part {
    Hand,
    Leg,
    Foot,
    Eye,
    Head,
    Neck,
    Spine,
    Hair,
    Face,
}

impl Game<'_> {
    /// "your left leg", for a hero who has wounded legs.
    pub(crate) fn wounded_legs(&self) -> Noun {
        let leg = self.part_of(HERO, Part::Leg);
        match self.hero.wounded {
            Legs::Left => Noun::singular(format!("your left {leg}")),
            Legs::Right => Noun::singular(format!("your right {leg}")),
            Legs::Both => Noun { text: format!("your {}", plural(leg)), person: Person::Plural },
        }
    }

    /// Fills in "{head}", "{face}", "{neck}" and "{eyes}" as the hero's form has them.
    pub(crate) fn embodied(&self, text: &str) -> String {
        let parts = [("{head}", Part::Head), ("{face}", Part::Face), ("{neck}", Part::Neck)];
        let text = text.replace("{eyes}", &plural(self.part_of(HERO, Part::Eye)));
        parts.into_iter().fold(text, |text, (blank, part)| text.replace(blank, self.part_of(HERO, part)))
    }

    pub(crate) fn say_of_body(&mut self, text: impl AsRef<str>) {
        self.say(self.embodied(text.as_ref()));
    }

    /// What the hero's form feels in place of "light headed".
    pub(crate) fn giddiness(&self) -> &'static str {
        use MonsterClass::*;
        let body = self.species(HERO);
        match body.class {
            Eel => "played out",
            Worm => "over stretched",
            Eye => "rotational",
            Jelly | Pudding | Blob => "viscous",
            Vortex | Elemental if body.is(Trait::Headless) => "addled",
            Fungus => "sporulating",
            _ => "light headed",
        }
    }

    pub(crate) fn part_of(&self, actor: Actor, part: Part) -> &'static str {
        use MonsterClass::*;
        let body = self.species(actor);
        if let Some(place) = (part as usize).checked_sub(Part::Eye as usize) {
            return upper_parts(body)[place];
        }
        let is_humanoid = body.is(Trait::Humanoid);
        let names = match body.class {
            Dog | Feline | Rodent => ["paw", "rear leg", "rear paw"],
            Centaur => ["hand", "rear leg", "rear hoof"],
            Unicorn => ["forehoof", "rear leg", "rear hoof"],
            Light => ["ray", "beam", "beam"],
            Eel => ["pectoral fin", "peduncle", "anal fin"],
            Worm => ["segment", "posterior", "posterior segment"],
            _ if body.is(Trait::Slithers) => {
                [if is_humanoid { "hand" } else { "scale gap" }, "rear region", "rear region"]
            }
            Eye => ["tentacle", "lower tentacle", "lower appendage"],
            Jelly | Pudding | Blob => ["grasp", "lower pseudopod", "pseudopod root"],
            Vortex | Elemental if body.is(Trait::Headless) => ["swirl", "lower current", "lower current"],
            Fungus => ["strand", "rhizome", "root"],
            _ if is_humanoid => ["hand", "leg", "foot"],
            _ => ["foreclaw", "rear limb", "rear claw"],
        };
        names[part as usize]
    }
}

/// From the eye to the face, in the order of `Part`.
fn upper_parts(body: &Species) -> [&'static str; 6] {
    use MonsterClass::*;
    match body.class {
        Centaur | Unicorn => ["eye", "head", "neck", "backbone", "mane", "face"],
        Light => ["beam"; 6],
        Eel => ["eye", "head", "gills", "backbone", "scales", "premaxillary"],
        Worm => ["light sensitive cell", "anterior segment", "clitellum", "length", "setae", "clitellum"],
        _ if body.is(Trait::Slithers) => ["eye", "head", "neck", "length", "scales", "face"],
        Dragon => ["eye", "head", "neck", "spine", "scales", "face"],
        Eye => ["optic nerve", "body", "equator", "body", "cilia", "body"],
        Jelly | Pudding | Blob => ["dark spot", "cerebral area", "middle", "surface", "ripples", "front"],
        Vortex | Elemental if body.is(Trait::Headless) => {
            ["eye", "central core", "center", "currents", "edge", "front"]
        }
        Fungus => ["visual area", "cap area", "stalk", "sporophore", "spores", "front"],
        _ if body.is(Trait::Humanoid) => ["eye", "head", "neck", "spine", "hair", "face"],
        _ => ["eye", "head", "neck", "spine", "fur", "face"],
    }
}
