//! Teleporting to another level, or out of the dungeon.

use crate::prelude::*;
use crate::reports::plan;

const STAYS_ON_LEVEL: Chance = Chance::one_in(5);
const TRIES: usize = 10;
const QUESTION: &str = "To what level do you want to teleport?";
const SHUDDER: &str = "You shudder for a moment.";
const CLOUD_NINE: Depth = -9;

enum Destination {
    Anywhere,
    Depth(Depth),
    Level(LevelId),
}

impl Game<'_> {
    pub(crate) fn level_teleport(&mut self, victim: Actor) {
        if victim != HERO {
            return self.level_teleport_monster(victim);
        }
        if (self.bears_the_amulet() || self.is_here(LevelTrait::Sealed)) && !self.is_wizard() {
            return self.say("You feel very disoriented for a moment.");
        }
        if self.is_held_by_pet() {
            return self.say(SHUDDER);
        }
        match if self.controls_teleport() { self.ask_destination() } else { Ok(Destination::Anywhere) } {
            Err(Cancelled) => {}
            Ok(Destination::Level(level)) => self.go_to_level(level, Arrival::Teleport),
            Ok(Destination::Depth(0)) => self.go_nowhere(),
            Ok(Destination::Depth(depth)) => self.teleport_to_depth(depth),
            Ok(Destination::Anywhere) => match self.random_depth() {
                depth if depth == self.depth() => self.say(SHUDDER),
                depth => self.teleport_to_depth(depth),
            },
        }
    }

    fn level_teleport_monster(&mut self, monster: Actor) {
        match self.random_other_level().filter(|_| !self.has_the_amulet(monster)) {
            Some(level) => self.send_to_level(monster, level),
            None => _ = self.report(monster, |monster| format!("{monster} seems very disoriented for a moment.")),
        }
    }

    /// Where an uncontrolled teleport leads, unless it fails.
    pub(super) fn random_other_level(&mut self) -> Option<LevelId> {
        let depth = self.random_depth();
        (depth != self.depth()).then(|| self.level_at_depth(depth))
    }

    /// A branch of one level has nowhere else to go.
    fn is_cut_off(&self) -> bool {
        self.extent().levels == 1
    }

    /// Any level above, or up to three below.
    fn random_depth(&mut self) -> Depth {
        let (here, extent) = (self.depth(), self.extent());
        if self.rng.happens(STAYS_ON_LEVEL) || self.is_cut_off() || self.is_here(LevelTrait::Endgame) {
            return here;
        }
        let (mut least, mut most) = (1, self.deepest_open());
        if self.is_world_apart() {
            let locate = self.dungeon.level_of(LandmarkId::LOCATE).filter(|level| level.branch == extent.branch);
            let unfound = locate.filter(|&level| !self.has_visited(level));
            (least, most) = (extent.top, unfound.map_or(most, |level| self.dungeon.depth_of(level)));
        }
        let drawn = self.rng.between(least..=here + 2);
        match drawn + i32::from(drawn >= here) {
            depth if depth <= most => depth,
            _ if here == extent.bottom() => (most - self.rng.die(3)).max(least),
            _ => most,
        }
    }

    /// The Sanctum is shut until the invocation.
    fn deepest_open(&self) -> Depth {
        let extent = self.extent();
        let is_shut = self.dungeon.level_of(LandmarkId::SANCTUM) == Some(extent.level_at(extent.bottom()));
        extent.bottom() - Depth::from(is_shut && !self.dungeon.is_invoked)
    }

    /// In this branch, or in one that it hangs from.
    fn level_at_depth(&self, depth: Depth) -> LevelId {
        let parent = |extent: &Extent| Some(self.dungeon.extent(extent.entrance?.branch));
        let mut lineage = std::iter::successors(Some(self.extent()), parent).take(self.dungeon.branches.len());
        lineage.find(|extent| depth >= extent.top).map_or(LevelId::FIRST, |extent| extent.level_at(depth))
    }

    /// A confused hero mostly leaves it to chance.
    fn ask_destination(&mut self) -> Result<Destination, Cancelled> {
        for attempt in 0..TRIES {
            let hint = match attempt {
                0 => "",
                _ if self.is_wizard() => " [type a number, name, or ? for a menu]",
                _ => " [type a number or name]",
            };
            let answer = self.ask_line(format!("{QUESTION}{hint}"));
            if self.has(HERO, Property::Confused) && self.lucky_roll(5) != 0 {
                self.say("Oops...");
                break;
            }
            let answer = answer?;
            // On the Quest a number means what the status line shows.
            let offset = if self.branch().label.is_some() { self.extent().top - 1 } else { 0 };
            match (answer.as_str(), answer.parse::<Depth>(), self.level_named(&answer)) {
                ("*", ..) => break,
                ("?", ..) if self.is_wizard() => return self.pick_from_plan().map(Destination::Level),
                (_, Ok(depth @ 1..), _) => return Ok(Destination::Depth(depth.saturating_add(offset))),
                (_, Ok(depth), _) => return Ok(Destination::Depth(depth)),
                (.., Some(level)) => return Ok(Destination::Depth(self.dungeon.depth_of(level))),
                _ => {}
            }
        }
        Ok(Destination::Anywhere)
    }

    /// A level that the hero has been to, by its annotation or its own name, if a teleport can get there.
    fn level_named(&self, name: &str) -> Option<LevelId> {
        let name = name.to_lowercase();
        let name = name.trim_start_matches("the ").trim_end_matches(" level");
        let is_called = |text: &str| !name.is_empty() && text.eq_ignore_ascii_case(name);
        let noted = self.other_levels.values().find(|stored| stored.level.annotation.as_deref().is_some_and(is_called));
        let landmarks = self.dungeon.landmarks.iter();
        let mut special = landmarks.filter(|(id, _)| is_called(&self.for_role(&self.content.landmarks[*id].name)));
        let level = noted.map(|stored| stored.level.id).or_else(|| Some(special.next()?.1))?;
        let is_in_reach = self.level_at_depth(self.dungeon.depth_of(level)) == level || self.drops_to() == Some(level);
        (is_in_reach && (self.is_wizard() || self.has_visited(level))).then_some(level)
    }

    /// The level that lies under the whole of this branch.
    fn drops_to(&self) -> Option<LevelId> {
        let link = self.link_at(self.extent().level_at(Depth::MAX))?;
        (link.by == Passage::Holes && !link.is_way_back).then_some(link.to)
    }

    fn pick_from_plan(&mut self) -> Result<LevelId, Cancelled> {
        let (mut offer, mut letters) =
            (Offer::titled("Level teleport to where:"), ('a'..='z').chain('A'..='Z').cycle());
        let is_in_reach = |level: &LevelId| !self.is_here(LevelTrait::Endgame) || level.branch == self.level.id.branch;
        for chapter in plan(self) {
            offer.heading(chapter.heading);
            for (level, text) in chapter.lines {
                match (level.filter(is_in_reach), letters.next()) {
                    (Some(level), letter) => {
                        offer.entry(
                            letter,
                            format!("{} {text}", if level == self.level.id { '*' } else { ' ' }),
                            level,
                        );
                    }
                    (None, _) => offer.text(format!("      {text}")),
                }
            }
        }
        let level = offer.pick_one(self)?.0;
        if self.content.branches[level.branch].traits.contains(LevelTrait::Endgame) && !self.bears_the_amulet() {
            let amulet = self.new_item(ItemKind::AMULET_OF_YENDOR);
            let amulet = self.give(HERO, amulet);
            let letter = self[amulet].letter.unwrap_or('#');
            self.say(format!("Endgame prerequisite: {letter} - {}.", self.full_name(amulet)));
        }
        Ok(level)
    }

    fn teleport_to_depth(&mut self, depth: Depth) {
        let (extent, deepest) = (self.extent(), self.deepest_open());
        let level = match (depth, self.drops_to()) {
            _ if self.is_here(LevelTrait::Endgame) && !(extent.top..0).contains(&depth) => {
                return self.say("You can't get there from here.");
            }
            _ if self.is_here(LevelTrait::Endgame) => extent.level_at(depth),
            (..0, _) => return self.rise_into_the_sky(depth),
            _ if self.is_cut_off() => return self.say(SHUDDER),
            (_, Some(below)) if depth > deepest => below,
            _ if depth > deepest && deepest < extent.bottom() && !self.is_wizard() => {
                self.say("Sorry...");
                extent.level_at(deepest)
            }
            _ if self.is_world_apart() => extent.level_at(depth),
            _ => self.level_at_depth(depth),
        };
        self.go_to_level(level, Arrival::Teleport);
    }

    fn go_nowhere(&mut self) {
        if !self.confirm_or_quit("Go to Nowhere.  Are you sure?").is_ok_and(|is_sure| is_sure) {
            return;
        }
        let (is_mute, has_things) = (self.species(HERO).voice == Voice::Silent, self.pack(HERO).next().is_some());
        self.say(format!("You {} in agony as your body begins to warp...", if is_mute { "writhe" } else { "scream" }));
        self.pause();
        self.say("You cease to exist.");
        if has_things {
            self.say(format!("Your possessions land on the {} with a thud.", self.surface_name(self.hero_pos())));
        }
        self.slay(HERO, &Blame::of(Fate::Died, "committed suicide").already_told());
        self.say("An energized cloud of dust begins to coalesce.");
        self.say(format!(
            "Your body rematerializes{}.",
            if has_things { ", and you gather up all your possessions" } else { "" }
        ));
    }

    fn rise_into_the_sky(&mut self, depth: Depth) {
        self.leave_shops(false);
        self.hero.record.aloft_at = Some(if depth < CLOUD_NINE { depth } else { 0 });
        self.say(match depth {
            ..CLOUD_NINE => "You arrive in heaven.  \"Thou art early, but we'll admit thee.\"",
            CLOUD_NINE => "You feel deliriously happy.  (In fact, you're on Cloud 9!)",
            _ => "You are now high above the clouds...",
        });
        if depth >= CLOUD_NINE && self.has(HERO, Property::Levitation) {
            self.say("You float gently down to earth.");
        } else if depth >= CLOUD_NINE && self.has(HERO, Property::Flying) {
            self.say("You fly down to the ground.");
        } else {
            let epitaph = if depth < CLOUD_NINE { "went to heaven prematurely".to_owned() } else { self.plummet() };
            self.slay(HERO, &Blame::of(Fate::Died, epitaph).already_told());
            self.say("You find yourself back on the surface.");
        }
        self.escape();
    }

    /// Returns the epitaph.
    fn plummet(&mut self) -> String {
        self.say("Unfortunately, you don't know how to fly.");
        self.say("You plummet a few thousand feet to your death.");
        let their = if self[HERO].gender == Gender::Female { "her" } else { "his" };
        format!("teleported out of the dungeon and fell to {their} death")
    }
}
