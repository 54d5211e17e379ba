//! Every way of getting from one square to another ends here.

use crate::prelude::*;

const SQUEEZING_LOAD: i32 = 600;
/// What goes under a door, besides the kinds that do by their class or their use.
const FLAT_THINGS: [ItemKind; 19] = {
    use ItemKind as Kind;
    [
        Kind::FEDORA,
        Kind::LEATHER_JACKET,
        Kind::FORTUNE_COOKIE,
        Kind::CANDY_BAR,
        Kind::PANCAKE,
        Kind::LEMBAS_WAFER,
        Kind::LUMP_OF_ROYAL_JELLY,
        Kind::SACK,
        Kind::BAG_OF_HOLDING,
        Kind::BAG_OF_TRICKS,
        Kind::OILSKIN_SACK,
        Kind::LEASH,
        Kind::STETHOSCOPE,
        Kind::BLINDFOLD,
        Kind::TOWEL,
        Kind::TIN_WHISTLE,
        Kind::MAGIC_WHISTLE,
        Kind::MAGIC_MARKER,
        Kind::TIN_OPENER,
    ]
};
const TELEPORT_TRIES: usize = 400;

impl Game<'_> {
    /// Puts a creature on a vacant square, to meet whatever is there.
    #[inline]
    pub(crate) fn relocate(&mut self, actor: Actor, to: Pos) {
        self.relocate_picking_up(actor, to, Pickup::Auto);
    }

    #[inline]
    pub(crate) fn relocate_picking_up(&mut self, actor: Actor, to: Pos, pickup: Pickup) {
        let Creature { pos: from, trapped, .. } = self[actor];
        self.move_creature(actor, to);
        if trapped > 0 && from != to && self.trap_at(from).is_some_and(|trap| trap.kind.is_pit()) {
            self.settle_boulder(from);
        }
        if actor == HERO && self.hero.leads_pets {
            self.pull_leashes(from);
        }
        self.arrive(actor, pickup);
    }

    /// Two creatures trade squares, and each meets what is on the other's.
    pub(crate) fn trade_places(&mut self, mover: Actor, displaced: Actor) {
        self.swap_creatures(mover, displaced);
        self.arrive(displaced, Pickup::Auto);
        self.arrive(mover, Pickup::Auto);
    }

    /// A creature meets what is on the square where it already is, as on coming down to earth.
    pub(crate) fn land(&mut self, actor: Actor) {
        self.arrive(actor, Pickup::Auto);
    }

    #[inline]
    pub(super) fn arrive(&mut self, actor: Actor, pickup: Pickup) {
        self[actor].trapped = 0;
        if actor == HERO {
            self.hero.mire = None;
            self.check_tether();
            self.review_grounding_on_arrival();
            self.surface();
            self.unmask(HERO);
        }
        if let Some(holder) = self.hero.held_by
            && !self[holder].pos.is_beside(self.hero_pos())
        {
            self.hero.held_by = None;
        }
        if actor == HERO { self.nested(|game| game.hero_arrives(pickup)) } else { self.meet_hazards(actor) }
    }

    fn hero_arrives(&mut self, pickup: Pickup) {
        let (pos, level) = (self.hero_pos(), self.level.id);
        self.settle_fetters();
        if self.species(HERO).has_habit(Habit::TakesCover) {
            self.seek_cover(HERO);
        }
        self.refresh_view();
        self.cross_shop_doors();
        self.notice_vault(pos);
        self.notice_room(pos);
        self.notice_temple(pos);
        if self.terrain(pos) == Terrain::Sink && self.has(HERO, Property::Levitation) {
            self.crash_onto_sink();
        }
        if self.terrain(pos).is_ice() {
            self.tread_on_ice();
        }
        // Things in a pit are out of reach until the hero has fallen in.
        let falls_first = self.terrain(pos).is_liquid() || self.trap_at(pos).is_some_and(|trap| trap.kind.is_pit());
        if falls_first {
            self.meet_hazards(HERO);
        }
        if (self.hero_pos(), self.level.id) == (pos, level) && !self.is_over() {
            self.notice_floor(pickup);
        }
        if !falls_first {
            self.meet_hazards(HERO);
        }
    }

    /// A hero who keeps still over water or lava is no safer than one who steps there.
    pub(crate) fn linger_over_liquid(&mut self) {
        if !self.hero.is_underwater && self.hero.mire.is_none() && self.hero.held_by.is_none() {
            self.meet_hazards(HERO);
        }
    }

    #[inline]
    fn meet_hazards(&mut self, actor: Actor) {
        let pos = self[actor].pos;
        if self.terrain(pos).is_water() {
            self.nested(|game| game.enter_water(actor));
        } else if self.terrain(pos) == Terrain::Lava {
            self.nested(|game| game.enter_lava(actor));
        } else if let Some(trap) = self.trap_at(pos) {
            self.nested(|game| game.step_on_trap(actor, trap));
        }
    }

    /// Whether a creature fits through the gap, if a diagonal step passes between two solid squares.
    /// In a puzzle, boulders count as those, and the hero never fits.
    pub(crate) fn can_squeeze(&self, actor: Actor, from: Pos, to: Pos) -> bool {
        let (flanks, is_puzzle) = ([Pos::new(from.x, to.y), Pos::new(to.x, from.y)], self.is_puzzling());
        let is_tight = flanks.iter().all(|&pos| self.terrain(pos).is_solid() || is_puzzle && self.has_boulder(pos));
        !is_tight || self.fits_tight_gap(actor) && !(is_puzzle && actor == HERO)
    }

    pub(crate) fn fits_tight_gap(&self, actor: Actor) -> bool {
        let species = self.species(actor);
        species.is(Trait::PassesWalls)
            || species.is(Trait::Tunnels) && !species.is(Trait::NeedsPick)
            || !self.is_too_bulky_for_gaps(actor) && self.load(actor) <= SQUEEZING_LOAD
    }

    pub(crate) fn is_too_bulky_for_gaps(&self, actor: Actor) -> bool {
        let species = self.species(actor);
        species.is_large() && !species.is_formless() && !species.is(Trait::Slithers) && !self.is_vampire_in_guise(actor)
    }

    /// Whether all that a creature carries is thin or soft enough to go under a door with it.
    pub(crate) fn can_slip_under_door(&self, actor: Actor) -> bool {
        use ItemClass::*;
        self.pack(actor).all(|item| {
            let def = self.def(item);
            !self[item].has_contents()
                && match def.class {
                    Gem | Amulet | Ring | Venom => true,
                    Armor => {
                        matches!(def.worn_in(), Some(Slot::Cloak | Slot::Gloves | Slot::Shirt))
                            || FLAT_THINGS.contains(&self[item].kind)
                    }
                    Weapon => {
                        matches!(
                            def.skill(),
                            Some(Skill::Dagger | Skill::Knife | Skill::Dart | Skill::Shuriken | Skill::Boomerang)
                        ) || def.weapon_use() == Some(WeaponUse::Ammunition)
                            || self[item].kind == ItemKind::SLING
                    }
                    Food if self[item].kind == ItemKind::CORPSE => {
                        self[item].species.is_some_and(|body| self.content.species[body].size == Size::Tiny)
                    }
                    Tool | Food => {
                        def.picks_locks.is_some() || def.is(ItemTrait::Candle) || FLAT_THINGS.contains(&self[item].kind)
                    }
                    Coin | Potion | Scroll | Spellbook | Wand | Rock | Ball | Chain | Illegal => false,
                }
        })
    }

    /// Whether a creature could be put on a square and be none the worse.
    pub(crate) fn is_safe_landing(&self, actor: Actor, pos: Pos) -> bool {
        pos.on_map()
            && self.occupant(pos).is_none_or(|occupant| occupant == actor)
            && self.is_habitable(self[actor].species, pos)
            && (actor != HERO || self.trap_at(pos).is_none_or(|trap| trap.kind == TrapKind::VibratingSquare))
    }

    pub(crate) fn random_landing(&mut self, actor: Actor, allowed: impl Fn(&World, Pos) -> bool) -> Option<Pos> {
        self.chance_landing(actor, &allowed)
            .or_else(|| Rect::MAP.squares().find(|&pos| self.is_safe_landing(actor, pos) && allowed(self, pos)))
    }

    /// Like `random_landing`, but it may miss a few squares that would do.
    pub(super) fn chance_landing(&mut self, actor: Actor, allowed: impl Fn(&World, Pos) -> bool) -> Option<Pos> {
        for _ in 0..TELEPORT_TRIES {
            let pos = Pos::new(self.rng.die((WIDTH - 1).into()) as i8, self.rng.below(HEIGHT.into()) as i8);
            if self.is_safe_landing(actor, pos) && allowed(self, pos) {
                return Some(pos);
            }
        }
        None
    }
}
