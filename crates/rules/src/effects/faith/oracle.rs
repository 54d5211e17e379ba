//! The Oracle, who sells true rumours cheap and secrets dear.

use crate::prelude::*;

const MINOR_FEE: u32 = 50;
const MAJOR_FEE: u32 = 500;
const MAJOR_FEE_PER_LEVEL: u32 = 50;
const MANNERS: [&str; 4] = ["offhandedly ", "casually ", "nonchalantly ", ""];
const PAGE_WIDTH: usize = 72;
/// The random stream that fixes the order of her secrets, so that none is told twice.
const SECRETS_STREAM: u64 = u64::from_be_bytes(*b"oracular");
/// The last two are only for the hallucinating, who miss the first two.
const SOUNDS: [&str; 5] =
    ["a strange wind.", "convulsive ravings.", "snoring snakes.", "someone say \"No more woodchucks!\"", "a loud ZOT!"];

impl Game<'_> {
    pub(crate) fn consult(&mut self, oracle: Actor) -> Outcome {
        let purse = self.gold(HERO);
        if self[oracle].is_hostile() {
            return self.refuse(format!("{} is in no mood for consultations.", self.the(oracle)));
        } else if purse == 0 {
            return self.refuse("You have no money.");
        }
        if self.confirm_or_quit(format!("\"Wilt thou settle for a minor consultation?\" ({MINOR_FEE} zorkmids)"))? {
            if purse < MINOR_FEE {
                return self.refuse("You don't even have enough money for that!");
            }
            self.buy_rumor(oracle);
            return Ok(Time::Spent);
        }
        let fee = MAJOR_FEE + MAJOR_FEE_PER_LEVEL * u32::from(self[HERO].level);
        let secret = self.next_secret().filter(|_| purse > MINOR_FEE).ok_or(Cancelled)?;
        if !self.confirm(format!("\"Then dost thou desire a major one?\" ({fee} zorkmids)")) {
            return Err(Cancelled);
        }
        self.buy_secret(oracle, secret, fee);
        Ok(Time::Spent)
    }

    fn buy_rumor(&mut self, oracle: Actor) {
        self.pass_gold(HERO, oracle, MINOR_FEE);
        let manner = self.rng.pick(&MANNERS).unwrap_or_default();
        let rumor = self.random_line(&self.world.content.prose.true_rumors.lines);
        self.say(format!("True to her word, the Oracle {manner}says:"));
        self.go_on_to_say(rumor);
        self.exercise(Attribute::Wisdom);
        if !self.hero.piety.consulted.minor {
            self.learn_from_oracle(MINOR_FEE);
        }
        self.hero.piety.consulted.minor = true;
    }

    fn next_secret(&self) -> Option<&'static str> {
        let mut secrets: Vec<_> = self.world.content.prose.consultations.lines.iter().map(String::as_str).collect();
        Rng::new(self.seeds.game, SECRETS_STREAM).shuffle(&mut secrets);
        secrets.get(usize::from(self.hero.piety.consulted.secrets)).copied()
    }

    fn buy_secret(&mut self, oracle: Actor, secret: &str, fee: u32) {
        if self.pass_gold(HERO, oracle, fee) < fee {
            let scorn = self.random_line(&self.world.content.prose.short_measure.lines);
            self.prophesy("The Oracle scornfully takes all your money and says:", scorn);
            self.abuse(Attribute::Wisdom);
        } else {
            self.prophesy("The Oracle meditates for a moment and then intones:", secret);
            self.hero.piety.consulted.secrets += 1;
            self.exercise(Attribute::Wisdom);
            if !self.hero.piety.consulted.major {
                self.learn_from_oracle(fee);
            }
        }
        self.hero.piety.consulted.major = true;
    }

    fn prophesy(&mut self, heading: &str, words: &str) {
        let lines = [heading.to_owned(), String::new()].into_iter().chain(wrapped(words, PAGE_WIDTH)).collect();
        self.show_page(Page { lines, full_screen: true });
    }

    /// The first consultation of each kind teaches something, and the very first the most.
    fn learn_from_oracle(&mut self, fee: u32) {
        let Consulted { minor, major, .. } = self.hero.piety.consulted;
        self.gain_experience((fee / if minor || major { 25 } else { 10 }).into(), (fee / MINOR_FEE).into());
    }

    /// What can be heard of an Oracle who is out of sight.
    pub(crate) fn sound_of_oracle(&mut self) -> Option<&'static str> {
        let oracle = self.monsters().find(|&monster| self.species(monster).voice == Voice::Oracle)?;
        let sounds = self.sober_or(&SOUNDS[..3], &SOUNDS[2..]);
        self.rng.pick(sounds).filter(|_| !self.can_see(oracle) || self.has(HERO, Property::Hallucinating))
    }
}
