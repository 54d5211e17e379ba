//! Drinking from fountains, and their drying up.

use crate::create::Spawn;
use crate::prelude::*;

const DRIES_UP: Chance = Chance::one_in(3);

impl Game<'_> {
    pub(crate) fn drink_from_fountain(&mut self) {
        match self.rng.die(30) {
            ..=9 => {
                self.say("The cool draught refreshes you.");
                let nutrition = self.rng.die(10);
                self.change_nutrition(nutrition);
            }
            19 => self.enlighten(),
            20 => {
                self.say("The water is foul!  You gag and vomit.");
                let lost = self.rng.between(11..=30);
                self.change_nutrition(-lost);
                self.make_helpless(2, Helplessness::Vomiting);
            }
            21 => self.drink_contaminated_water(),
            22 => {
                let count = self.rng.between(2..=6);
                self.disturb_fountain(SpeciesId::WATER_MOCCASIN, count, "An endless stream of snakes pours forth!");
            }
            23 => self.disturb_fountain(SpeciesId::WATER_DEMON, 1, "You unleash a water demon!"),
            24 => self.drink_cursed_water(),
            25 => {
                self.say("You see an image of someone stalking you.  But it disappears.");
                self.grant(HERO, Property::SeeInvisible);
            }
            26 => _ = self.detect_monsters(Sanctity::Uncursed),
            27 => {
                self.say("You spot a gem in the sparkling waters!");
                let kind = self.random_jewel();
                let gem = self.plain_item(kind);
                self.place(gem, self.hero_pos());
            }
            28 => self.disturb_fountain(SpeciesId::WATER_NYMPH, 1, "You attract a water nymph!"),
            29 => {
                self.say("This water gives you bad breath!");
                self.monsters().collect::<Vec<_>>().into_iter().for_each(|monster| self.put_to_flight(monster, 0));
            }
            _ => self.say("This tepid water is tasteless."),
        }
        self.drain_fountain();
    }

    fn drink_contaminated_water(&mut self) {
        self.say("The water is contaminated!");
        let resists = self.has(HERO, Property::PoisonResistance);
        let (damage, weakness) = (self.rng.die(if resists { 4 } else { 10 }), self.rng.between(3..=6));
        if self.hurt(HERO, damage, &Blame::killed_by("contaminated water")) && !resists {
            self.lose_strength(weakness);
        }
    }

    fn drink_cursed_water(&mut self) {
        self.say("This water's no good!");
        let lost = self.rng.between(11..=30);
        self.change_nutrition(-lost);
        for item in self.pack(HERO).filter(|&item| self.def(item).class != ItemClass::Coin).collect::<Vec<_>>() {
            if self.rng.one_in(5) {
                self[item].sanctity = Sanctity::Cursed;
            }
        }
    }

    fn disturb_fountain(&mut self, dweller: SpeciesId, count: i32, message: &str) {
        self.say(message);
        for _ in 0..count {
            if let Some(monster) = self.spawn(Spawn::of(dweller).at(self.hero_pos()).alone()) {
                self.rouse(monster);
            }
        }
    }

    /// Each use may be the last.
    pub(crate) fn drain_fountain(&mut self) {
        self.drain_fountain_at(self.hero_pos());
    }

    pub(crate) fn drain_fountain_at(&mut self, pos: Pos) {
        if self.terrain(pos) == Terrain::Fountain && self.rng.happens(DRIES_UP) {
            if self.sees(pos) {
                self.say("The fountain dries up!");
            }
            self.set_terrain(pos, Terrain::Floor);
        }
    }
}
