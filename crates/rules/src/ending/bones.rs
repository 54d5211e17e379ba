//! What a dead hero leaves for a later one to find.

use crate::create::Spawn;
use crate::prelude::*;

const SPARED_THE_CURSE: Chance = Chance::one_in(5);
const DEPTH_PER_CHANCE: i32 = 4;
/// The turns of light in each candle that is left of the Candelabrum.
const STUB_OF_CANDLE: u16 = 50;
const IMITATIONS: [(ItemKind, ItemKind); 4] = [
    (ItemKind::AMULET_OF_YENDOR, ItemKind::CHEAP_PLASTIC_IMITATION_OF_THE_AMULET_OF_YENDOR),
    (ItemKind::BELL_OF_OPENING, ItemKind::BELL),
    (ItemKind::BOOK_OF_THE_DEAD, ItemKind::SPELLBOOK_OF_BLANK_PAPER),
    (ItemKind::CANDELABRUM_OF_INVOCATION, ItemKind::WAX_CANDLE),
];

/// `depot` is where a shopkeeper has put the hero's possessions.
pub(super) fn leave(game: &mut Game, ending: &Ending, depot: Option<Pos>) {
    let is_on_level = game.engulfer().is_none() && game.hero.record.aloft_at.is_none();
    if !game.level_keeps_bones() || ending.fate >= Fate::Genocided || !is_on_level {
        return;
    }
    let is_wanted = if game.is_wizard() && game.settings.paranoia.contains(Paranoia::Bones) {
        game.confirm_in_full("Save bones?")
    } else if game.is_wizard() {
        game.player.choose(game.world, &Choice { prompt: "Save bones?", keys: "yn", default: Some('n') }) == Some('y')
    } else {
        let odds = 1 + game.depth() / DEPTH_PER_CHANCE;
        game.rng.below(odds) > 0
    };
    if is_wanted {
        let mut world = game.world.clone();
        world.ending = None;
        lay_to_rest(&mut Game::new(&mut world, &mut Transcript::default()), ending, depot);
        game.player.leave_bones(world.into_bones());
    }
}

fn lay_to_rest(game: &mut Game, ending: &Ending, depot: Option<Pos>) {
    let (pos, name, body) = (
        game.hero_pos(),
        game.hero.name.clone(),
        if game.is_polymorphed() { game[HERO].species } else { game.race().species },
    );
    let (hero, known_as) = (game[HERO], game.intern(&name));
    game.unpunish();
    // Every game has its own of those whom it cannot be won without.
    let is_principal = |species: &Species| {
        matches!(species.voice, Voice::Leader | Voice::Nemesis)
            || !species.traits.is_disjoint(Trait::Relentless | Trait::WantsCandelabrum)
    };
    let is_stray = |it: Actor| game[it].keeper.is_some() && game.shop_kept_by(it).is_none();
    let principals: Vec<_> =
        game.monsters().filter(|&it| is_principal(&game.content.species[game[it].nature()]) || is_stray(it)).collect();
    principals.into_iter().for_each(|principal| game.take_leave(principal));
    debase_relics(game);
    let belongings: Vec<_> = game.pack(HERO).collect();
    for &item in &belongings {
        game.link(item, Holder::Nothing);
        if !game.rng.happens(SPARED_THE_CURSE) && game.def(item).class != ItemClass::Coin {
            game[item].sanctity = Sanctity::Cursed;
        }
    }
    let steed = game.steed().map(|steed| game.store_monster(steed));
    game.lift_creature(HERO);
    let holder = if ending.fate == Fate::Petrified {
        let statue = game.plain_item(ItemKind::STATUE);
        (game[statue].species, game[statue].name) = (Some(body), known_as);
        game.link(statue, Holder::Floor(pos));
        Holder::Container(statue)
    } else {
        let risen = risen_form(game, ending.fate);
        let spawn = Spawn::of(risen.unwrap_or(SpeciesId::GHOST)).at(pos).alone().empty_handed().asleep();
        let shade = game.spawn(spawn.attitude(Attitude::Hostile));
        if let Some(shade) = shade {
            let shade = &mut game[shade];
            (shade.name, shade.level, shade.gender) = (known_as, hero.level, hero.gender);
            (shade.hp, shade.max_hp) = (hero.max_hp, hero.max_hp);
        }
        shade.filter(|_| risen.is_some()).map_or(Holder::Floor(pos), Holder::Pack)
    };
    belongings.into_iter().for_each(|item| game.link(item, depot.map_or(holder, Holder::Floor)));
    if let Holder::Pack(risen) = holder {
        dress_the_risen(game, risen);
    }
    let has_flesh = !game.content.species[body].generation.contains(Generation::NoCorpse);
    if holder == Holder::Floor(pos) && has_flesh && !matches!(ending.fate, Fate::Burned | Fate::Dissolved) {
        let corpse = game.new_corpse(body);
        game[corpse].name = known_as;
        game.link(corpse, holder);
        if game.terrain(pos) == Terrain::Floor && game.trap_at(pos).is_none() {
            game.put_terrain(pos, Terrain::Grave);
            game.engrave(pos, format!("{name}, {}", ending.epitaph), Medium::Headstone);
        }
    }
    if let Some(steed) = steed
        && let Some(beside) = game.vacant_near(pos, steed.creature.species)
    {
        game.restore_monster(beside, steed);
    }
}

/// It wears the best of what the hero had, and a mummy is given its wrapping.
fn dress_the_risen(game: &mut Game, risen: Actor) {
    let is_unwrapped = game.find_held(Holder::Pack(risen), ItemKind::MUMMY_WRAPPING).is_none();
    if game.species(risen).class == MonsterClass::Mummy && is_unwrapped {
        let wrapping = game.plain_item(ItemKind::MUMMY_WRAPPING);
        game.link(wrapping, Holder::Pack(risen));
    }
    game.dress_at_once(risen);
}

/// What is needed to win cannot be inherited.
fn debase_relics(game: &mut Game) {
    for item in game.all_items().collect::<Vec<_>>() {
        if let Some(&(_, imitation)) = IMITATIONS.iter().find(|(relic, _)| *relic == game[item].kind) {
            game.extinguish(item);
            let item = &mut game[item];
            if imitation == ItemKind::WAX_CANDLE {
                (item.quantity, item.fuel) = (item.enchantment.max(1) as u32, STUB_OF_CANDLE);
            }
            (item.kind, item.sanctity, item.enchantment, item.extra_weight) = (imitation, Sanctity::Cursed, 0, 0);
        }
    }
}

/// What the hero gets up again as, in place of leaving a ghost.
pub(super) fn risen_form(world: &World, fate: Fate) -> Option<SpeciesId> {
    let form = match fate {
        Fate::Slimed => SpeciesId::GREEN_SLIME,
        Fate::Died | Fate::Poisoned | Fate::Drowned => slayers_likeness(world)?,
        _ => return None,
    };
    (!world.hero.record.census[form].genocided).then_some(form)
}

fn slayers_likeness(world: &World) -> Option<SpeciesId> {
    let (slayer, body) = (world.hero.record.slayer?, world.race().species);
    match world.content.species[slayer].class {
        MonsterClass::Wraith => Some(SpeciesId::WRAITH),
        MonsterClass::Vampire if body == SpeciesId::HUMAN => Some(SpeciesId::VAMPIRE),
        MonsterClass::Mummy => {
            let is_own_mummy = |kind: &Species| kind.class == MonsterClass::Mummy && kind.corpse_of == Some(body);
            world.content.species.iter().find(|(_, kind)| is_own_mummy(kind)).map(|(id, _)| id)
        }
        _ => Some(slayer).filter(|&slayer| slayer == SpeciesId::GHOUL),
    }
}
