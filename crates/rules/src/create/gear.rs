//! Deals out the items that a loadout describes.

use crate::prelude::*;

/// No deal goes through more lines than this, or deeper, however a pack's loadouts refer to each other.
const MAX_LINES: u32 = 1000;
const MAX_DEPTH: u32 = 32;
const HOPEFUL_DRAWS: usize = 8;
const USUAL_HAND: usize = 16;

/// Whether a random item of that kind may join those dealt so far.
pub(crate) type Screen = fn(&World, ItemKind, &[ItemId]) -> bool;

/// One deal. What it returns is held by nothing.
#[derive(Default)]
pub(crate) struct Dealer {
    owner: Option<Actor>,
    screen: Option<Screen>,
    dealt: Vec<ItemId>,
    lines: u32,
    depth: u32,
}

impl Dealer {
    pub(crate) fn to(owner: Actor) -> Self {
        Self { owner: Some(owner), dealt: Vec::with_capacity(USUAL_HAND), ..Self::default() }
    }

    pub(crate) fn screening(self, screen: Screen) -> Self {
        Self { screen: Some(screen), ..self }
    }

    pub(crate) fn all(mut self, game: &mut Game, lines: &[Gear]) -> Vec<ItemId> {
        lines.iter().for_each(|line| self.deal(game, line));
        self.dealt
    }

    pub(crate) fn one_of(mut self, game: &mut Game, lines: &[Gear]) -> Vec<ItemId> {
        self.draw(game, lines);
        self.dealt
    }

    fn deal(&mut self, game: &mut Game, line: &Gear) {
        self.lines += 1;
        if self.lines > MAX_LINES || self.depth >= MAX_DEPTH {
            return;
        }
        self.depth += 1;
        if self.allows(game, line) && line.chance.is_none_or(|chance| game.rng.happens(chance)) {
            let first = self.dealt.len();
            let times = self.roll_times(game, line);
            for _ in 0..times.min(MAX_LINES.saturating_sub(self.lines) as i32 + 1) {
                self.deal_once(game, line);
            }
            self.dealt[first..].iter().for_each(|&item| finish(game, item, line));
        } else if let Some(instead) = &line.otherwise {
            self.deal(game, instead);
        }
        self.depth -= 1;
    }

    fn roll_times(&self, game: &mut Game, line: &Gear) -> i32 {
        let level = self.owner.map_or(0, |owner| game[owner].level);
        match line.times_below_level {
            Some(divisor) => game.rng.below((level / divisor).into()),
            None => line.times.map_or(1, |dice| game.rng.roll(dice)),
        }
    }

    fn deal_once(&mut self, game: &mut Game, line: &Gear) {
        let content = game.content;
        self.lines += 1;
        if let Some(kind) = line.item {
            self.dealt.push(game.new_item(kind));
        }
        if let Some(kind) = line.class.and_then(|class| self.screened_kind(game, class)) {
            self.dealt.push(game.new_item(kind));
        }
        if let Some(assortment) = line.any {
            self.dealt.push(any_of(game, assortment));
        }
        let nested = line.loadout.map_or(&[][..], |loadout| &content.loadouts[loadout].gear);
        nested.iter().chain(&line.all).for_each(|inner| self.deal(game, inner));
        self.draw(game, &line.one_of);
    }

    fn draw(&mut self, game: &mut Game, lines: &[Gear]) {
        if lines.is_empty() {
            return;
        }
        let mut stream = game.rng.clone();
        let open = lines.iter().filter(|line| self.allows(game, line));
        let drawn = stream.weighted(open.map(|line| (line, line.weight.map_or(1, i32::from))));
        game.rng = stream;
        if let Some(line) = drawn {
            self.deal(game, line);
        }
    }

    fn screened_kind(&self, game: &mut Game, class: ItemClass) -> Option<ItemKind> {
        let Some(screen) = self.screen else { return Some(game.random_kind(class)) };
        // Most draws pass, and screening the whole class is slow.
        for _ in 0..HOPEFUL_DRAWS {
            let kind = game.random_kind(class);
            if screen(game, kind, &self.dealt) {
                return Some(kind);
            }
        }
        let members = game.content.tables.items_of(class);
        let allowed: Vec<_> = members.filter(|&kind| screen(game, kind, &self.dealt)).collect();
        game.random_kind_among(allowed.iter().copied())
    }

    #[inline]
    fn allows(&self, world: &Game, line: &Gear) -> bool {
        self.owner.is_none_or(|owner| {
            self.meets(world, owner, &line.when) && !line.unless.iter().any(|it| self.meets(world, owner, it))
        })
    }

    fn meets(&self, world: &Game, owner: Actor, when: &Condition) -> bool {
        let species = world.species(owner);
        (when.is.is_empty() || !species.traits.is_disjoint(when.is))
            && species.traits.is_disjoint(when.is_not)
            && (when.least_difficulty..=when.most_difficulty.unwrap_or(u8::MAX)).contains(&species.difficulty)
            && when.short_of_armor.is_none_or(|points| {
                self.armor_shortfall(world, species) - self.armor_enchantment(world) >= points.into()
            })
            && when.short_of_base_armor.is_none_or(|points| self.armor_shortfall(world, species) >= points.into())
            && when.found_on.is_none_or(|kind| world.is_here(kind) && world.is_making_level())
            && (!when.with_level || world.is_making_level())
            && when.in_branch.is_none_or(|branch| world.level.id.branch == branch)
            && when.on_quest_of.is_none_or(|role| world.hero.role == role && world.is_here(LevelTrait::Quest))
            && (!when.may_vanish || world[owner].is_hostile() || world.has(HERO, Property::SeeInvisible))
    }

    fn armor_shortfall(&self, world: &World, species: &Species) -> i32 {
        let points = |&item: &ItemId| Some(i32::from(world.def(item).armor.as_ref()?.protection));
        let target = species.born.target_armor_class.unwrap_or(species.armor_class);
        i32::from(species.armor_class) - i32::from(target) - self.dealt.iter().filter_map(points).sum::<i32>()
    }

    fn armor_enchantment(&self, world: &World) -> i32 {
        let armor = self.dealt.iter().filter(|&&item| world.def(item).armor.is_some());
        armor.map(|&item| i32::from(world[item].enchantment)).sum()
    }
}

fn any_of(game: &mut Game, assortment: Assortment) -> ItemId {
    match assortment {
        Assortment::Item => game.random_item(None),
        Assortment::Jewel => {
            let kind = game.random_jewel();
            game.new_item(kind)
        }
        Assortment::VegetarianFood => vegetarian_food(game),
    }
}

fn vegetarian_food(game: &mut Game) -> ItemId {
    let is_meatless =
        |kind, def: &ItemDef| def.material == Material::Veggy || matches!(kind, ItemKind::EGG | ItemKind::TIN);
    let kind = game.random_kind_where(ItemClass::Food, is_meatless).unwrap_or(ItemKind::APPLE);
    let food = game.new_item(kind);
    let is_meat = |id: SpeciesId| game.content.species[id].traits.is_disjoint(Trait::Vegan | Trait::Vegetarian);
    if kind == ItemKind::TIN && game[food].species.is_none_or(is_meat) {
        game[food].species = None;
        game[food].state |= ItemState::Spinach;
    }
    food
}

/// Overrides what was rolled with what the line states.
fn finish(game: &mut Game, item: ItemId, line: &Gear) {
    if let Some(count) = line.count.filter(|_| game.def(item).is(ItemTrait::Stacks)) {
        game[item].quantity = game.rng.roll(count).max(1) as u32;
    }
    if let Some(enchantment) = line.enchantment {
        game[item].enchantment = game.rng.roll(enchantment).clamp(-99, 99) as i8;
    }
    if let Some(artifact) = line.artifact.filter(|&artifact| !game.is_made(artifact)) {
        game.make_artifact(item, artifact);
    }
    if line.material.is_some() || line.gem.is_some() || !line.properties.is_empty() {
        let mut make = Make { material: line.material, gem: line.gem, ..Make::default() };
        line.properties.iter().for_each(|&property| make.add(property));
        game.remake(item, make);
    }
    if line.holds_cat {
        game.contents(item).collect::<Vec<_>>().into_iter().for_each(|inner| game.destroy(inner));
        game[item].state = ItemState::Unobserved.into();
    }
    let item = &mut game[item];
    item.sanctity = line.sanctity.map_or(item.sanctity, |blessing| match blessing {
        Blessing::Cursed => Sanctity::Cursed,
        Blessing::Uncursed => Sanctity::Uncursed,
        Blessing::Blessed => Sanctity::Blessed,
    });
    if line.poisoned {
        item.state |= ItemState::Poisoned;
    }
    if line.proofed {
        item.state |= ItemState::Proofed;
    }
}
