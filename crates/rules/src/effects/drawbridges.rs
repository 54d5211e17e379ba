//! Drawbridges going up, coming down and falling apart, and what becomes of those in the way.

use crate::prelude::*;

const CRASH_CARRIES: i32 = 500;
/// A wreck leaves fewer lengths of chain than this.
const CHAINS: i32 = 6;
/// What being right under the portcullis takes off the odds of being missed, in 8, and of jumping clear, in 10.
const UNDER_PORTCULLIS: (i32, i32) = (3, 2);

fn crushed_by(cause: &str, culprit: Option<Actor>) -> Blame {
    Blame::of(Fate::Crushed, format!("crushed to death by {cause}")).because_of(culprit).without_remains()
}

impl Game<'_> {
    fn sees_drawbridge(&self, bridge: Drawbridge) -> bool {
        self.sees(bridge.span) || self.sees(bridge.gate)
    }

    /// Returns whether the hero could see that it was what the beam worked on.
    pub(super) fn beam_meets_drawbridge(&mut self, beam: Beam, caster: Actor, pos: Pos) -> bool {
        let Some(bridge) = self.drawbridge_at(pos).filter(|it| it.is_lowered() || it.gate == pos) else { return false };
        let is_seen = self.sees_drawbridge(bridge);
        match beam {
            Beam::Open if !bridge.is_lowered() => self.lower_drawbridge(bridge, caster),
            Beam::Lock if bridge.is_lowered() => self.raise_drawbridge(bridge, caster),
            Beam::Strike => self.wreck_drawbridge(bridge, Some(caster)),
            _ => return false,
        }
        is_seen
    }

    pub(crate) fn lower_drawbridge(&mut self, bridge: Drawbridge, culprit: Actor) {
        let is_outside = self.is_outside(bridge);
        if self.sees_drawbridge(bridge) {
            self.say(format!("You see a drawbridge {} down!", if is_outside { "coming" } else { "going" }));
        } else {
            self.hear("gears turning and chains rattling.");
        }
        self.put_drawbridge(bridge, true);
        self.hero.record.has_opened_castle |= self.is_here(LevelTrait::Stronghold);
        if let Some(ghost) = self.occupant(bridge.span).filter(|&victim| self.is_insubstantial(victim)) {
            self.report(ghost, |ghost| format!("The drawbridge passes through {ghost}!"));
        } else if let Some(victim) = self.occupant(bridge.span).filter(|&victim| !self.is_missed(victim, 0)) {
            self.report(victim, |victim| format!("{} crushed underneath the drawbridge.", victim.does("are")));
            self.crush(victim, &crushed_by("a falling drawbridge", Some(culprit)));
        }
        self.flatten(bridge.span);
        self.clear_workings(bridge);
    }

    pub(crate) fn raise_drawbridge(&mut self, bridge: Drawbridge, culprit: Actor) {
        let here = self.hero_pos();
        let is_in_line = (here.x == bridge.span.x || here.y == bridge.span.y) && !self.hero.is_underwater;
        if self.sees_drawbridge(bridge) {
            let way = if is_in_line || !self.is_outside(bridge) { "coming" } else { "going" };
            self.say(format!("You see a drawbridge {way} up!"));
        } else {
            self.hear("chains rattling and gears turning.");
        }
        self.put_drawbridge(bridge, false);
        if self.littered().contains(bridge.span) {
            self.hear("smashing and crushing.");
        }
        self.flatten(bridge.span);
        if let Some(rider) = self.occupant(bridge.span) {
            self.tip_off_span(rider, culprit);
        }
        if let Some(victim) = self.occupant(bridge.gate) {
            self.drop_portcullis_on(victim, bridge.span, culprit);
        }
        self.flatten(bridge.gate);
        self.clear_workings(bridge);
    }

    fn is_outside(&self, bridge: Drawbridge) -> bool {
        bridge.span.distance_squared(self.hero_pos()) < bridge.gate.distance_squared(self.hero_pos())
    }

    fn tip_off_span(&mut self, rider: Actor, culprit: Actor) {
        if self.is_missed(rider, 0) || self.jumps_clear(rider, 0) {
            if !self.is_airborne(rider) {
                self.report(rider, |rider| format!("{} from the bridge.", rider.does("fall")));
            }
            return self.land(rider);
        }
        if rider == HERO {
            self.say("You tumble towards the closed portcullis!");
            self.say("The drawbridge closes in...");
        } else {
            self.report(rider, |rider| format!("{rider} disappears behind the drawbridge."));
        }
        self.crush(rider, &crushed_by("a closing drawbridge", Some(culprit)));
    }

    fn drop_portcullis_on(&mut self, victim: Actor, span: Pos, culprit: Actor) {
        if self.is_insubstantial(victim) {
            self.report(victim, |victim| format!("The portcullis passes through {victim}!"));
            return;
        }
        let escapes = self.is_missed(victim, -UNDER_PORTCULLIS.0) || self.jumps_clear(victim, -UNDER_PORTCULLIS.1);
        if escapes && self.occupant(span).is_none() {
            self.report(victim, |victim| format!("The portcullis misses {victim}!"));
            return self.relocate(victim, span);
        }
        if !self.report(victim, |victim| format!("{} crushed by the falling portcullis!", victim.does("are"))) {
            self.hear("a crushing sound.");
        }
        self.crush(victim, &crushed_by("a falling portcullis", Some(culprit)));
    }

    pub(crate) fn wreck_drawbridge(&mut self, bridge: Drawbridge, culprit: Option<Actor>) {
        let (Drawbridge { span, gate, .. }, is_seen) = (bridge, self.sees_drawbridge(bridge));
        self.remove_drawbridge(bridge);
        self.hero.record.has_opened_castle |= self.is_here(LevelTrait::Stronghold);
        match (is_seen, self.terrain(span).is_liquid(), self.liquid_name(span)) {
            (false, true, _) => _ = self.hear("a loud *SPLASH*!"),
            (false, false, _) => _ = self.hear("a loud *CRASH*!"),
            (true, false, _) => self.say("The drawbridge disintegrates!"),
            (true, true, name) if bridge.is_lowered() => self.say(format!("The drawbridge collapses into the {name}!")),
            (true, true, name) => self.say(format!("The portcullis of the drawbridge falls into the {name}!")),
        }
        self.wake_near(span, CRASH_CARRIES);
        self.clear_workings(bridge);
        self.spill(Holder::Floor(span), span);
        if let Some(victim) = self.occupant(gate).filter(|&victim| !self.is_insubstantial(victim)) {
            self.report(victim, |victim| format!("{} blown apart by flying debris.", victim.does("are")));
            self.crush(victim, &crushed_by("an exploding drawbridge", culprit));
        }
        if let Some(victim) = self.occupant(span) {
            let can_duck = !self.is_airborne(victim) && self.terrain(span).is_water();
            if self.is_missed(victim, 2 * i32::from(can_duck)) {
                self.land(victim);
            } else {
                self.report(victim, |victim| format!("{} hit by a huge chunk of metal!", victim.does("are")));
                self.crush(victim, &crushed_by("a collapsing drawbridge", culprit));
            }
        }
        for _ in 0..self.rng.below(CHAINS) {
            let (chain, from) = (self.plain_item(ItemKind::IRON_CHAIN), if self.rng.one_in(2) { span } else { gate });
            self.scatter(vec![chain], from, 1);
        }
    }

    fn is_insubstantial(&self, actor: Actor) -> bool {
        self.has(actor, Property::Phasing) || self.species(actor).class == MonsterClass::Ghost
    }

    fn is_alert(&self, actor: Actor) -> bool {
        if actor == HERO { !self.is_unconscious() } else { !self[actor].is_inert() }
    }

    /// Fliers have five chances in eight, and those that float three.
    fn is_missed(&mut self, actor: Actor, bonus: i32) -> bool {
        let chances = match () {
            () if self.is_insubstantial(actor) => return true,
            () if self.has(actor, Property::Flying) && self.is_alert(actor) => 5,
            () if self.has(actor, Property::Levitation) || self.species(actor).is(Trait::Floats) => 3,
            () => 0,
        };
        chances + bonus >= self.rng.die(8)
    }

    /// Four chances in ten, for one who has their wits about them.
    fn jumps_clear(&mut self, actor: Actor, bonus: i32) -> bool {
        let is_able = self.is_alert(actor)
            && self.species(actor).speed > 0
            && self[actor].segments == 0
            && !self.has(actor, Property::Fumbling);
        let daze =
            2 * i32::from(self.has(actor, Property::Confused)) + 3 * i32::from(self.has(actor, Property::Stunned));
        is_able && 4 + bonus - daze >= self.rng.die(10)
    }

    /// Whoever is saved from death is put clear of the works.
    fn crush(&mut self, victim: Actor, blame: &Blame) {
        self.slay(victim, blame);
        let pos = self[victim].pos;
        let is_unfit = self.is_alive(victim) && !self.is_habitable(self[victim].species, pos);
        if let Some(clear) = is_unfit.then(|| self.vacant_near(pos, self[victim].species)).flatten() {
            self.report(victim, |victim| format!("A strange force teleports {victim} away..."));
            self.relocate(victim, clear);
        }
    }

    /// All that lies on a square is destroyed, but for what the game cannot do without, which is knocked clear.
    fn flatten(&mut self, pos: Pos) {
        for item in self.pile(pos).filter(|&item| !self.is_fetter(item)).collect::<Vec<_>>() {
            if self.is_riders_corpse(item) && self.revive(item) {
                continue;
            }
            if self.withstands(item, 0, 0) {
                let clear = self.vacant_near(pos, SpeciesId::HUMAN).unwrap_or(pos);
                self.place(item, clear);
            } else {
                self.destroy(item);
            }
        }
    }

    fn clear_workings(&mut self, bridge: Drawbridge) {
        for pos in [bridge.span, bridge.gate] {
            self.clear_trap(pos);
            self.erase_engraving(pos);
        }
        self.surface();
    }
}
