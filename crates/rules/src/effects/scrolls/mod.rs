//! Scrolls: what each does when read, by its blessing and by the state of its reader's head.

mod amnesia;
mod charging;
mod elements;
mod enchanting;
mod genocide;
mod knowledge;
mod on_monsters;
mod uncursing;

use super::potions::Clue;
use crate::prelude::*;

/// How hard a scroll's magic is for a monster to resist.
const SCROLL_STRENGTH: i32 = 9;
/// The score up to which a hero cannot tell one failed magic from another; half of it for the arcane.
const BEGINNERS_SCORE: u64 = 2000;

/// The circumstances in which a scroll's words are spoken.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reading {
    pub(crate) sanctity: Sanctity,
    pub(crate) is_confused: bool,
    /// Held by nothing. `None` for a spell.
    pub(crate) scroll: Option<ItemId>,
}

impl Reading {
    /// The same magic, from a spell or from anything else but a scroll.
    pub(crate) fn unwritten(sanctity: Sanctity) -> Self {
        Self { sanctity, is_confused: false, scroll: None }
    }

    fn is_blessed(self) -> bool {
        self.sanctity == Sanctity::Blessed
    }

    fn is_cursed(self) -> bool {
        self.sanctity == Sanctity::Cursed
    }

    /// Cursed or mispronounced.
    fn goes_awry(self) -> bool {
        self.is_cursed() || self.is_confused
    }

    fn strength(self, world: &World) -> i32 {
        if self.scroll.is_some() { SCROLL_STRENGTH } else { world.hero_level() }
    }
}

impl Game<'_> {
    /// Reads one of a stack.
    pub(crate) fn read_scroll(&mut self, stack: ItemId, script: Script) {
        if script == Script::Blank {
            self.say(self.seen_or(
                "This scroll seems to be blank.",
                "You don't remember there being any magic words on this scroll.",
            ));
            return self.learn_from_use(stack, Clue::Plain);
        }
        self.hero.record.breaches[Conduct::Illiterate] += 1;
        self.behold(stack);
        let scroll = self.take(stack, 1);
        let reading = Reading {
            sanctity: self[scroll].sanctity,
            is_confused: self.has(HERO, Property::Confused),
            scroll: Some(scroll),
        };
        self.pronounce(script, reading);
        self.exercise(Attribute::Wisdom);
        let clue = self.work_script(script, reading);
        self.learn_from_use(scroll, clue);
        self.destroy(scroll);
    }

    fn pronounce(&mut self, script: Script, reading: Reading) {
        let has_an_end_of_its_own = script == Script::Fire || script == Script::RemoveCurse && reading.is_cursed();
        let (verb, slip) = if self.can_chant() { ("pronounce", "mispronounce") } else { ("cogitate", "misunderstand") };
        self.say(match (has_an_end_of_its_own, self.is_blind(HERO)) {
            (true, false) => "You read the scroll.".to_owned(),
            (true, true) => format!("You {verb} the formula on the scroll."),
            (false, false) => "As you read the scroll, it disappears.".to_owned(),
            (false, true) => format!("As you {verb} the formula on it, the scroll disappears."),
        });
        if reading.is_confused {
            let muddle = format!("Being confused, you {slip} the magic words...");
            self.say(self.sober_or(muddle.as_str(), "Being so trippy, you screw up..."));
        }
    }

    /// Whether the hero has a head, a voice and the breath to speak magic words.
    pub(crate) fn can_chant(&self) -> bool {
        let body = self.species(HERO);
        !self.has(HERO, Property::Strangled)
            && !body.is(Trait::Headless)
            && !matches!(body.voice, Voice::Silent | Voice::Buzz | Voice::Burble)
    }

    pub(crate) fn work_script(&mut self, script: Script, reading: Reading) -> Clue {
        match script {
            Script::EnchantArmor => self.enchant_armor(reading),
            Script::DestroyArmor => self.unmake_armor(reading),
            Script::EnchantWeapon => self.enchant_weapon(reading),
            Script::RemoveCurse => self.remove_curses(reading),
            Script::Charge => self.offer_charging(reading),
            Script::Identify => self.offer_identification(reading),
            Script::ConfuseMonster => self.charm_hands(reading),
            Script::ScareMonster => self.scare_all_in_sight(reading),
            Script::CreateMonster => self.call_up_monsters(HERO, reading),
            Script::Tame => self.tame_neighbours(reading),
            Script::Genocide => self.offer_genocide(reading),
            Script::Light => self.shed_light(reading),
            Script::Teleport => self.teleport_reader(reading),
            Script::DetectGold if reading.goes_awry() => match self.detect_traps(reading.sanctity) {
                true => Clue::Vague,
                false => self.feel_strange("Your toes stop itching."),
            },
            Script::DetectGold => self.detect_gold(reading.sanctity),
            Script::DetectFood if reading.goes_awry() => self.sniff_out(ItemClass::Potion, reading.sanctity),
            Script::DetectFood => self.sniff_out(ItemClass::Food, reading.sanctity),
            Script::Map => self.map_by_magic(reading),
            Script::Amnesia => self.bring_amnesia(reading),
            Script::Fire => self.call_fire(reading),
            Script::Earth => self.bring_down_rocks(HERO, reading),
            Script::Punish => self.sentence_reader(reading),
            Script::StinkingCloud => self.call_stinking_cloud(reading),
            Script::Blank => Clue::Plain,
        }
    }

    /// Magic found nothing to work on. Only an experienced hero can say how that felt.
    pub(crate) fn feel_strange(&mut self, feeling: &str) -> Clue {
        let threshold = if self.role().is(RoleTrait::Arcane) { BEGINNERS_SCORE / 2 } else { BEGINNERS_SCORE };
        if self.hero.record.points < threshold {
            let kind = self.sober_or("strange", "normal");
            self.say(format!("You have a {kind} feeling for a moment, then it passes."));
        } else {
            self.say(feeling);
        }
        Clue::Vague
    }

    /// A scroll that has to ask something names itself first. Returns whether that was news.
    fn announce_scroll(&mut self, reading: Reading, announcement: &str) -> bool {
        let Some(scroll) = reading.scroll.filter(|&scroll| !self.knows_kind(self[scroll].kind)) else { return false };
        self.say(announcement);
        self.learn_from_use(scroll, Clue::Plain);
        true
    }

    /// A short hop proves nothing.
    fn teleport_reader(&mut self, reading: Reading) -> Clue {
        if reading.goes_awry() {
            self.level_teleport(HERO);
            return Clue::Vague;
        }
        if self.is_held_back() {
            return if self.is_here(LevelTrait::NoTeleport) { Clue::Plain } else { Clue::Vague };
        }
        let (from, is_controlled) = (self.hero_pos(), self.controls_teleport());
        if !is_controlled && reading.is_blessed() && !self.confirm("Do you wish to teleport?") {
            return Clue::Plain;
        }
        self.teleport_hero();
        self.refresh_view();
        let is_far = from.distance_squared(self.hero_pos()) >= 16 || !self.in_line_of_sight(from);
        Clue::plain_if(is_controlled || reading.is_blessed() || is_far)
    }

    fn sentence_reader(&mut self, reading: Reading) -> Clue {
        if reading.is_confused || reading.is_blessed() {
            self.say("You feel guilty.");
        } else {
            self.punish(reading.sanctity);
        }
        Clue::Plain
    }
}
