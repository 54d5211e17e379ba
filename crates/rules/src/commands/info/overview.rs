//! What the hero remembers of each level, and the player's notes on them.

use crate::prelude::*;

const LANDMARKS: [(Feature, &str); 6] = [
    (Feature::Throne, "throne"),
    (Feature::Fountain, "fountain"),
    (Feature::Forge, "forge"),
    (Feature::Sink, "sink"),
    (Feature::Grave, "grave"),
    (Feature::Tree, "tree"),
];

pub(crate) fn annotate(game: &mut Game) -> Outcome {
    let prompt = match &game.level.annotation {
        Some(old) => format!("Replace annotation \"{old:.30}\" with?"),
        None => "What do you want to call this dungeon level?".to_owned(),
    };
    let note = game.ask_line(prompt)?;
    game.level.annotation = (!note.is_empty()).then(|| note.chars().take(MAX_NAME_LENGTH).collect());
    Ok(Time::Free)
}

/// During a game, levels with nothing to tell are left out, except the deepest.
pub(crate) fn overview_lines(world: &World) -> Vec<String> {
    let mut levels: Vec<_> = world.other_levels.values().map(|stored| &stored.level).chain([&world.level]).collect();
    // The Planes lie above all else, and leave the rest behind.
    let is_endgame = |level: &Level| level.traits.contains(LevelTrait::Endgame);
    levels.retain(|level| is_endgame(level) || !is_endgame(&world.level) || world.is_over());
    levels.sort_by_key(|level| (!is_endgame(level), level.id));
    let mut lines = Vec::new();
    for branch in levels.chunk_by(|one, next| one.id.branch == next.id.branch) {
        let (top, bottom) = (branch[0].id, branch[branch.len() - 1].id);
        let [highest, lowest] = [branch[0], branch[branch.len() - 1]].map(|level| world.shown_depth(level));
        let span = match world.dungeon.extent(top.branch).entry.number {
            _ if top == bottom || is_endgame(branch[0]) => String::new(),
            1 => format!(" levels {highest} to {lowest}"),
            _ => format!(" levels {lowest} up to {highest}"),
        };
        lines.push(format!("{}:{span}", capitalized(&world.content.branches[top.branch].name)));
        for level in branch {
            let note = renown(world, level);
            let notes = note
                .into_iter()
                .chain(quest_notes(world, level))
                .chain(way_out(world, level))
                .map(|note| format!("      {note}"));
            let sights: Vec<_> =
                landmarks(world, level).into_iter().chain(notes).chain(resting_places(world, level)).collect();
            let is_notable = !sights.is_empty() || level.annotation.is_some();
            if is_notable || world.is_over() || is_endgame(level) || level.id == bottom || level.id == world.level.id {
                lines.push(heading(world, level));
                lines.extend(sights);
            }
        }
    }
    lines
}

fn heading(world: &World, level: &Level) -> String {
    let note = level.annotation.as_ref().map(|note| format!(" \"{note}\"")).unwrap_or_default();
    let marker = match &world.ending {
        _ if level.id != world.level.id => "",
        None | Some(Ending { fate: Fate::Ascended, .. }) => " <- You are here.",
        Some(ending) if ending.fate == Fate::Escaped => " <- You left from here.",
        Some(_) => " <- You were here.",
    };
    match world.landmark_of(level.id).and_then(|landmark| landmark.title.as_ref()) {
        Some(title) => format!("   {title}:{note}{marker}"),
        None => format!("   Level {}:{note}{marker}", world.shown_depth(level)),
    }
}

/// What a level is known for.
fn renown(world: &World, level: &Level) -> Option<String> {
    if level.traits.contains(LevelTrait::Puzzle) {
        let is_unsolved = level.traps().iter().any(|trap| trap.kind.gapes() && !trap.is_heros);
        return Some(if is_unsolved { "Unsolved." } else { "Solved." }.to_owned());
    }
    let note = world.landmark_of(level.id)?.note.as_ref()?;
    let tune = match world.hero.knows_tune {
        _ if !level.traits.contains(LevelTrait::Stronghold) || level.drawbridges.is_empty() => {
            return Some(note.clone());
        }
        TuneLore::Nothing => return Some(note.clone()),
        TuneLore::HeardOf => "5-note tune".to_owned(),
        TuneLore::Known => format!("notes \"{}\"", String::from_utf8_lossy(&world.dungeon.tune)),
    };
    Some(format!("{} (play {tune} to open or close drawbridge).", note.trim_end_matches('.')))
}

/// The hero's, once they are dead, and those of earlier heroes that they have come across.
fn resting_places(world: &World, level: &Level) -> Vec<String> {
    let death = world.ending.as_ref().filter(|ending| ending.fate.is_death() && level.id == world.level.id);
    let found = level.fallen.iter().rev().filter(|(pos, _)| level.explored().contains(*pos) || world.is_over());
    let own = death.map(|death| format!("you, {}", death.epitaph));
    let dead: Vec<_> = own.into_iter().chain(found.map(|(_, who)| who.clone())).collect();
    let lines = dead
        .iter()
        .enumerate()
        .map(|(place, who)| format!("         {who}{}", if place + 1 < dead.len() { ',' } else { '.' }));
    (!dead.is_empty()).then(|| "      Final resting place for".to_owned()).into_iter().chain(lines).collect()
}

/// Where the leader called from afar, and what has passed between them at home.
fn quest_notes(world: &World, level: &Level) -> impl Iterator<Item = String> {
    let is_home = world.dungeon.landmark_at(level.id) == Some(LandmarkId::HOME);
    let is_entrance = world.dungeon.extent(BranchId::QUEST).entrance == Some(level.id);
    let place = if world.has_reached(QuestStep::Banished) { "Home (no way back...)." } else { "Home." };
    let deed = match (is_home, is_entrance) {
        (true, _) if world.has_reached(QuestStep::Completed) => Some("Completed quest for {leader}."),
        (true, _) if world.has_reached(QuestStep::Assigned) => Some("Given quest by {leader}."),
        (_, true) if world.has_reached(QuestStep::Called) => Some("Summoned by {leader}."),
        _ => None,
    };
    is_home.then_some(place).into_iter().chain(deed).map(|note| world.quest_words(note))
}

/// The way into another branch, once the hero has been at both its ends.
fn way_out(world: &World, level: &Level) -> Option<String> {
    let link = world.link_at(level.id).filter(|link| !link.is_way_back && world.has_visited(link.to))?;
    let branch = capitalized(&world.content.branches[link.to.branch].name);
    Some(match link.by {
        Passage::StairsDown => format!("Stairs down to {branch}."),
        Passage::StairsUp => format!("Stairs up to {branch}, level {}.", world.dungeon.depth_of(link.to)),
        Passage::Portal if link.to.branch == BranchId::QUEST && world.has_reached(QuestStep::Banished) => {
            format!("Sealed portal to {branch}.")
        }
        Passage::Portal | Passage::VaultPortal => format!("Portal to {branch}."),
        Passage::Holes => format!("Connection to {branch}."),
        Passage::Ascent => format!("One way stairs up to {branch}."),
    })
}

fn landmarks(world: &World, level: &Level) -> Option<String> {
    let squares_with = |feature| level.explored().iter().filter(move |&pos| level.known_ground(pos) == feature);
    let shops: Vec<_> = level
        .rooms
        .iter()
        .filter_map(|room| match room.kind {
            RoomKind::Shop(kind) if room.entered => Some((room, kind)),
            _ => None,
        })
        .collect();
    let trade = match shops[..] {
        [(room, kind)] => {
            let shop = level.shops.iter().position(|shop| room.contains(shop.post));
            let is_tended = shop.is_some_and(|shop| world.is_tended(level, shop as ShopId));
            Some(an(if is_tended { &world.content.shops[kind].name } else { "untended shop" }))
        }
        _ => roughly(shops.len(), "shop"),
    };
    let altars: Vec<_> = squares_with(Feature::Altar).collect();
    let temples = level.rooms.iter().filter(|room| room.entered && room.kind == RoomKind::Temple).count();
    let own = world.hero.alignment;
    // Heaven's altars are told apart only on the spot.
    let are_own = !level.traits.contains(LevelTrait::Astral)
        && altars.iter().all(|&pos| level.terrain(pos) == Terrain::Altar(own));
    let worship = roughly(altars.len(), if temples == altars.len() { "temple" } else { "altar" })
        .map(|places| if are_own { format!("{places} to {}", world.god_of(own)) } else { places });
    let features = LANDMARKS.into_iter().filter_map(|(feature, name)| roughly(squares_with(feature).count(), name));
    let sights = trade.into_iter().chain(worship).chain(features).collect::<Vec<_>>().join(", ");
    (!sights.is_empty()).then(|| format!("      {}.", capitalized(&sights)))
}

fn roughly(count: usize, name: &str) -> Option<String> {
    match count {
        0 => None,
        1 => Some(an(name)),
        2 => Some(format!("some {name}s")),
        _ => Some(format!("many {name}s")),
    }
}
