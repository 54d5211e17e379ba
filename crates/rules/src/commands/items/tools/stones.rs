//! Rubbing things on gray stones, of which a touchstone tells gems from glass.

use crate::prelude::*;

const SCRITCH: &str = "\"scritch, scritch\"";
/// The percent chance that a gem comes through a cursed touchstone.
const GEM_SURVIVES: i32 = 80;

pub(crate) fn rub_on(game: &mut Game, stone: ItemId) -> Outcome {
    game.behold(stone);
    let is_touchstone = game[stone].kind == ItemKind::TOUCHSTONE;
    let is_known = is_touchstone && game.knows_kind(ItemKind::TOUCHSTONE);
    let suits = |world: &World, item| match world.def(item).class {
        ItemClass::Gem if is_known && world.knows_kind(world[item].kind) => Suits::Quietly,
        ItemClass::Gem | ItemClass::Coin => Suits::Well,
        _ if is_known => Suits::Quietly,
        _ => Suits::Well,
    };
    let the_stone = if game[stone].quantity == 1 { "the stone" } else { "the stones" };
    let item = ItemPrompt::new(&format!("rub on {the_stone}"), &suits).with_gold().ask(game)?.item;
    if item == stone && game[item].quantity == 1 {
        return game.refuse(format!("You can't rub {} on itself.", game.the_item(item)));
    }
    let is_gem = game.def(item).class == ItemClass::Gem;
    let is_brittle = is_gem && game.def(item).tool != Some(Tool::GrayStone);
    if is_touchstone && game[stone].is_cursed() && is_brittle && !game.withstands(item, GEM_SURVIVES, 100) {
        let share = if game[item].quantity > 1 { "one of " } else { "" };
        let crack = format!("A sharp crack shatters {share}{}.", game.the_item(item));
        game.say(
            game.seen_or(game.sober_or(&*crack, "Oh, wow, look at the pretty shards."), "You feel something shatter."),
        );
        game.use_up(item);
    } else if game.is_blind(HERO) || game.has(HERO, Property::Hallucinating) {
        game.say(game.seen_or("Oh wow, man: Fractals!", SCRITCH));
    } else if is_touchstone && is_gem && can_appraise(game, stone) {
        game.discover(ItemKind::TOUCHSTONE);
        game.discover(game[item].kind);
        game.announce_item(item);
    } else {
        game.say(marks(game, item, is_touchstone, the_stone));
    }
    Ok(Time::Spent)
}

fn can_appraise(world: &World, touchstone: ItemId) -> bool {
    let is_expert = world.hero.role == RoleId::ARCHEOLOGIST || world.race().kin == Trait::Gnome;
    world[touchstone].is_blessed() || is_expert && !world[touchstone].is_cursed()
}

fn marks(world: &World, item: ItemId, is_touchstone: bool, the_stone: &str) -> String {
    let colour = colour_name(world.item_color(world[item].kind));
    let is_jewel = matches!(world.def(item).class, ItemClass::Gem | ItemClass::Ring);
    let (scratches, streak) = match world.material(item) {
        Material::Glass if is_jewel && is_touchstone => (true, None),
        Material::Gemstone | Material::Mineral | Material::Glass if is_jewel => (!is_touchstone, Some(colour)),
        Material::Cloth => return format!("{the_stone} looks a little more polished now."),
        Material::Liquid => return "You must think this is a wetstone, do you?".to_owned(),
        Material::Wax => (false, Some("waxy")),
        Material::Wood => (false, Some("wooden")),
        Material::Gold => (true, Some("golden")),
        Material::Silver => (true, Some("silvery")),
        flimsy if flimsy <= Material::Leather => (false, Some(colour)),
        _ => (!is_touchstone, None),
    };
    match (scratches, streak) {
        (true, Some(colour)) => format!("You make {colour} scratch marks on {the_stone}."),
        (true, None) => format!("You make scratch marks on {the_stone}."),
        (false, Some(colour)) => format!("You see {colour} streaks on {the_stone}."),
        (false, None) => SCRITCH.to_owned(),
    }
}

fn colour_name(colour: Color) -> &'static str {
    match colour {
        Color::Black => "black",
        Color::Red => "red",
        Color::Green => "green",
        Color::Brown => "brown",
        Color::Blue => "blue",
        Color::Magenta => "magenta",
        Color::Cyan => "cyan",
        Color::Gray => "gray",
        Color::DarkGray => "transparent",
        Color::Orange => "orange",
        Color::BrightGreen => "bright green",
        Color::Yellow => "yellow",
        Color::BrightBlue => "bright blue",
        Color::BrightMagenta => "bright magenta",
        Color::BrightCyan => "bright cyan",
        Color::White => "white",
    }
}
