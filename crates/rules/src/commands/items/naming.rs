//! Giving names to monsters, items and kinds of item.

use crate::commands::info::annotate;
use crate::effects::artifacts::find_artifact;
use crate::prelude::*;

pub(super) fn name_something(game: &mut Game) -> Outcome {
    let mut offer: Offer<fn(&mut Game) -> Outcome> = Offer::titled("What do you want to name?");
    offer.entry(Some('m'), "a monster", name_monster);
    if game.pack(HERO).next().is_some() {
        offer.entry(Some('i'), "a particular object in inventory", name_item);
        offer.entry(Some('o'), "the type of an object in inventory", call_carried);
    }
    offer.entry(Some('f'), "the type of an object upon the floor", call_on_floor);
    offer.entry(Some('d'), "the type of an object on discoveries list", call_discovered);
    offer.entry(Some('a'), "record an annotation for the current level", annotate);
    offer.pick_one(game)?.0(game)
}

fn name_monster(game: &mut Game) -> Outcome {
    if game.has(HERO, Property::Hallucinating) {
        return game.refuse("You would never recognize it anyway.");
    }
    let pos = point_at(game, "the monster you want to name")?;
    if pos == game.hero_pos() {
        let looks = match (game.attribute(Attribute::Charisma), game[HERO].gender) {
            (..=14, _) => "ugly",
            (_, Gender::Female) => "beautiful",
            (_, Gender::Male) => "handsome",
        };
        return game.refuse(format!("This {looks} creature is called {} and cannot be renamed.", game.hero.name));
    }
    let Some(monster) = game.monster_at(pos).filter(|&monster| game.can_spot(monster)) else {
        return game.refuse("I see no monster there.");
    };
    let name = game.ask_line(format!("What do you want to call {}?", game.the(monster)))?;
    let species = game.species(monster);
    if name.eq_ignore_ascii_case(&species.name) && species.is_unique() {
        return game.refuse(format!("{} is already called {}.", game.the(monster), species.name));
    } else if species.is_unique() {
        return game.refuse(format!("{} doesn't like being called names!", game.the(monster)));
    }
    if matches!(species.voice, Voice::Sell | Voice::Priest)
        || species.is(Trait::Minion)
        || game[monster].species == SpeciesId::GHOST
    {
        return game.refuse(format!("{} will not accept the name {name}.", game.the(monster)));
    }
    game[monster].name = game.intern(&name);
    game.touch(pos);
    Ok(Time::Free)
}

fn point_at(game: &mut Game, goal: &str) -> Result<Pos, Cancelled> {
    let start = game.hero_pos();
    game.ask_position("", goal, start)
}

pub(super) fn name_item(game: &mut Game) -> Outcome {
    let can_be_named = |world: &World, item| Suits::only_if(world.def(item).class != ItemClass::Coin);
    let item = ItemPrompt::new("name", &can_be_named).ask(game)?.item;
    if game[item].kind == ItemKind::NOVEL {
        return game.refuse(format!("{} already has a published name.", game.owned_item(item)));
    }
    let this = if game[item].quantity == 1 { "this" } else { "these" };
    let mut name = game.ask_line(format!("What do you want to name {this} {}?", game.short_name(item)))?;
    if game[item].artifact.is_some() {
        return game.refuse("The artifact seems to resist the attempt.");
    }
    if let Some(id) = find_artifact(game.content, &name).filter(|&id| could_pass_for(game, item, id)) {
        let artifact = &game.world.content.artifacts[id];
        game.hero.record.breaches[Conduct::Illiterate] += 1;
        let is_fit = artifact.can_be(game[item].kind) && game[item].quantity == 1;
        if is_fit && artifact.is(ArtifactTrait::Nameable) && !game.is_made(id) {
            christen(game, item, id);
            return Ok(Time::Free);
        }
        name = misspell(game, &artifact.name);
        game.say("While engraving, your hand slips.");
        game.pause();
        game.say(format!("You engrave: \"{name}\"."));
    }
    game[item].name = game.intern(&name);
    Ok(Time::Free)
}

/// It is of the artifact's kind, or might be for all that the hero knows, so that trying the name gives nothing away.
fn could_pass_for(world: &World, item: ItemId, artifact: ArtifactId) -> bool {
    let (kind, base) = (world[item].kind, world.content.artifacts[artifact].base);
    let (def, other) = (world.def(item), &world.content.items[base]);
    let look_alike = def.appearance == other.appearance || def.shuffle.is_some() && def.shuffle == other.shuffle;
    kind == base || def.class == other.class && look_alike && !world.knows_kind(kind) && !world.knows_kind(base)
}

fn christen(game: &mut Game, item: ItemId, artifact: ArtifactId) {
    game.make_artifact(item, artifact);
    match game[item].slot() {
        Some(Slot::Weapon) => game.notice_artifact_in_hand(item),
        Some(Slot::AlternateWeapon) if std::mem::take(&mut game.hero.two_weapons) => {
            game.say("You can no longer use two weapons at once.");
        }
        _ => {}
    }
}

/// With one letter wrong.
fn misspell(game: &mut Game, name: &str) -> String {
    let mut letters: Vec<char> = name.chars().collect();
    let skipped = if name.starts_with("The ") { 4 } else { 0 };
    let places: Vec<usize> = (skipped..letters.len()).filter(|&place| letters[place] != ' ').collect();
    if let Some(place) = game.rng.pick(&places) {
        let others: Vec<char> = ('a'..='z').filter(|other| !other.eq_ignore_ascii_case(&letters[place])).collect();
        letters[place] = game.rng.pick(&others).unwrap_or('?');
    }
    letters.into_iter().collect()
}

pub(super) fn can_be_called(def: &ItemDef) -> bool {
    def.appearance.is_some() && def.class != ItemClass::Weapon && !is_amulet_of_yendor(def)
}

/// The real one or a fake, which a name would tell apart.
fn is_amulet_of_yendor(def: &ItemDef) -> bool {
    def.class == ItemClass::Amulet && def.shuffle.is_none()
}

pub(super) fn call_carried(game: &mut Game) -> Outcome {
    let item = ItemPrompt::new("call", &|world, item| Suits::only_if(can_be_called(world.def(item)))).ask(game)?.item;
    call(game, item)
}

fn call_on_floor(game: &mut Game) -> Outcome {
    let pos = point_at(game, "the object you want to name")?;
    let top = game.pile(pos).next().filter(|_| pos == game.hero_pos() || game.shown(pos).is_item());
    match top {
        None => game.refuse("There doesn't seem to be any object there."),
        Some(item) if can_be_called(game.def(item)) => call(game, item),
        Some(item) => game.refuse(format!("{} can't be assigned a type name.", game.the_item(item))),
    }
}

fn call(game: &mut Game, item: ItemId) -> Outcome {
    if !game.knowledge_of(item).contains(Known::Appearance) {
        return game.refuse("You would never recognize another one.");
    }
    game.ask_to_call(game[item].kind)?;
    Ok(Time::Free)
}

fn call_discovered(game: &mut Game) -> Outcome {
    let items = &game.content.items;
    let kinds: Vec<_> = game.discoveries().iter().copied().filter(|&kind| can_be_called(&items[kind])).collect();
    if kinds.is_empty() {
        return game.refuse("None of your discoveries can be assigned names...");
    }
    let mut offer = Offer::titled("Pick an object type to name");
    for class in game.classes_in_order().filter(|&class| kinds.iter().any(|&kind| items[kind].class == class)) {
        offer.heading(class.heading());
        for &kind in kinds.iter().filter(|&&kind| items[kind].class == class) {
            offer.entry(None, game.discovery_name(kind), kind);
        }
    }
    let (kind, _) = offer.pick_one(game)?;
    game.ask_to_call(kind)?;
    Ok(Time::Free)
}
