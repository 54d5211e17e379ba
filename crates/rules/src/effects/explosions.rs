//! Explosions, which fill a square and those around it.

use super::zaps::{Source, defence_against, element_of};
use crate::prelude::*;

const LEAST_NOISE: i32 = 50;

#[derive(Clone, Debug)]
pub(crate) struct Blast<'a> {
    /// As in "caught in the fireball".
    name: &'a str,
    /// It is resisted as this ray is, and does the same to things. `None` is sheer force.
    nature: Option<Ray>,
    damage: i32,
    blame: Blame,
    /// Against a monster's magic resistance; the hero's level if not given.
    strength: Option<i32>,
    is_cushioned: bool,
    radius: i8,
}

impl<'a> Blast<'a> {
    pub(crate) fn of(nature: Ray, name: &'a str, damage: i32, blame: Blame) -> Self {
        Self { nature: Some(nature), ..Self::of_force(name, damage, blame) }
    }

    pub(crate) fn of_force(name: &'a str, damage: i32, blame: Blame) -> Self {
        Self { name, nature: None, damage, blame, strength: None, is_cushioned: false, radius: 1 }
    }

    pub(crate) fn with_strength(self, strength: i32) -> Self {
        Self { strength: Some(strength), ..self }
    }

    /// Magic let loose in the hero's own hands, which roles that are schooled in it take a fifth or a half of.
    pub(crate) fn cushioned(self) -> Self {
        Self { is_cushioned: true, ..self }
    }

    pub(crate) fn reaching(self, radius: i8) -> Self {
        Self { radius, ..self }
    }

    /// What an engulfer gets from having it go off inside.
    fn indigestion(&self, has_stomach: bool) -> &'static str {
        let (with_stomach, without) = match self.nature {
            Some(Ray::Fire) => ("heartburn", "slightly toasted"),
            Some(Ray::Cold) => ("chilly", "slightly chilly"),
            Some(Ray::Lightning) => ("shocked", "slightly shocked"),
            Some(Ray::Death) => ("irradiated by pure energy", "slightly overwhelmed by pure energy"),
            Some(Ray::Disintegration) => ("perforated", "slightly perforated"),
            _ => ("fried", "slightly fried"),
        };
        if has_stomach { with_stomach } else { without }
    }

    fn element(&self) -> Option<Element> {
        element_of(self.nature?)
    }
}

impl Game<'_> {
    /// The blame for a blast that the hero set off.
    pub(crate) fn own_undoing(&self, blast: &str) -> Blame {
        let (oneself, own) = (self.oneself(HERO), if self[HERO].gender == Gender::Female { "her" } else { "his" });
        Blame::of(Fate::Died, format!("caught {oneself} in {own} own {blast}")).because_of(Some(HERO))
    }

    /// Walls and shut doors shelter what is behind them.
    pub(crate) fn blast_area(&self, centre: Pos, radius: i8) -> Vec<Pos> {
        let is_open =
            |to: Pos| centre.line_to(to).all(|pos| pos == centre || pos == to || !self.terrain(pos).blocks_way());
        Rect::around(centre, radius).squares().filter(|&pos| pos.distance(centre) <= 1 || is_open(pos)).collect()
    }

    /// The hero is hurt last, and so sees what became of the others.
    pub(crate) fn explode(&mut self, centre: Pos, blast: &Blast) {
        let mut area = self.blast_area(centre, blast.radius);
        let mut victims: Vec<_> = area.iter().filter_map(|&pos| self.occupant(pos)).collect();
        // An engulfer keeps in a blast that the hero sets off inside it.
        let is_inside =
            |&engulfer: &Actor| blast.blame.is_hero() && [self[engulfer].pos, self.hero_pos()].contains(&centre);
        let mut noise = blast.damage.saturating_pow(2).max(LEAST_NOISE);
        if let Some(engulfer) = self.engulfer().filter(is_inside) {
            (victims, area, noise) = (vec![engulfer, HERO], Vec::new(), noise / 4);
        }
        victims.extend(self.steed().filter(|_| victims.contains(&HERO)));
        victims.sort_by_key(|&victim| victim == HERO);
        self.refresh_view();
        let is_unseen = !area.is_empty() && !area.iter().any(|&pos| self.sees(pos));
        if is_unseen {
            self.hear("a blast.");
        }
        // Without sight there is no telling what burst.
        let name = if is_unseen && blast.nature.is_none() { "explosion" } else { blast.name };
        let blast = &Blast { name, ..blast.clone() };
        if let Some(ray) = blast.nature.filter(|_| blast.element().is_some()) {
            let source = Source::breath(blast.blame.culprit.unwrap_or(HERO));
            area.iter().for_each(|&pos| _ = self.ray_crosses(ray, source, pos));
        }
        for victim in victims {
            self.nested(|game| game.catch_in_blast(victim, blast));
        }
        self.wake_near(centre, noise);
    }

    fn catch_in_blast(&mut self, victim: Actor, blast: &Blast) {
        if !self.is_alive(victim) {
            return;
        }
        if self.engulfer() == Some(victim) && blast.blame.is_hero() {
            self.say(format!(
                "{} gets {}!",
                self.the(victim),
                blast.indigestion(self.species(victim).is(Trait::Animal))
            ));
        } else if victim == HERO || self.sees(self[victim].pos) {
            if victim != HERO && self[victim].disguise.is_some() {
                self.unmask(victim);
            }
            self.mark_if_unseen(victim);
            self.say(format!("{} caught in the {}!", self.the(victim).does("are"), blast.name));
        }
        if victim == HERO {
            self.abuse(Attribute::Strength);
        }
        match blast.element() {
            Some(element) if victim == HERO => self.engulf_pack(victim, element, &blast.blame),
            Some(element) => self.ravage_pack(victim, element, &blast.blame),
            None => {}
        }
        let is_spared = match blast.element() {
            Some(element) if self.is_alive(victim) => self.shrugs_off_element(victim, element, blast.damage),
            _ => self.is_proof_against(victim, blast),
        };
        if self.is_alive(victim) && !is_spared {
            if victim == HERO {
                self.wound_hero_by(blast);
            } else {
                let damage = self.monsters_share(victim, blast);
                let burns_up = blast.nature == Some(Ray::Fire) && self.species(victim).is(Trait::Kindling);
                self.hurt(victim, damage, &if burns_up { blast.blame.without_remains() } else { blast.blame.clone() });
            }
        }
        if blast.blame.is_hero() {
            self.provoke(victim);
        }
    }

    fn is_proof_against(&self, victim: Actor, blast: &Blast) -> bool {
        match blast.nature {
            Some(Ray::Death) => self.species(victim).is_deathless() || self.is_vampire_in_guise(victim),
            Some(ray) => self.has(victim, defence_against(ray).0),
            None => false,
        }
    }

    fn wound_hero_by(&mut self, blast: &Blast) {
        if self.has(HERO, Property::Invulnerable) {
            return self.say("You are unharmed!");
        }
        let mut damage = self.heros_share(blast) * if self.hero.holding.is_some() { 2 } else { 1 };
        if blast.nature.is_none() && self.has(HERO, Property::HalfPhysicalDamage) {
            damage = (damage + 1) / 2;
        }
        let mut blame = blast.blame.clone();
        if damage >= self[HERO].hp && !self.is_polymorphed() {
            self.say("It is fatal.");
            blame = blame.already_told();
        }
        self.hurt(HERO, damage, &blame);
    }

    fn heros_share(&self, blast: &Blast) -> i32 {
        match self.hero.role {
            RoleId::PRIEST | RoleId::MONK | RoleId::WIZARD if blast.is_cushioned => blast.damage / 5,
            RoleId::HEALER | RoleId::KNIGHT if blast.is_cushioned => blast.damage / 2,
            _ => blast.damage,
        }
    }

    /// Fire does double to a creature of cold, and cold to one of fire.
    fn monsters_share(&mut self, monster: Actor, blast: &Blast) -> i32 {
        let mut damage = blast.damage;
        if self.resists_magic(monster, blast.strength.unwrap_or(self.hero_level())) {
            self.report(monster, |monster| format!("{monster} resists the {}!", blast.name));
            damage = (damage + 1) / 2;
        }
        // One that is holding the hero has its limbs in the thick of it.
        if self.hero.held_by == Some(monster) && self.engulfer().is_none() {
            damage *= 2;
        }
        match blast.nature {
            Some(Ray::Fire) if self.has(monster, Property::ColdResistance) => 2 * damage,
            Some(Ray::Cold) if self.has(monster, Property::FireResistance) => 2 * damage,
            _ => damage,
        }
    }
}
