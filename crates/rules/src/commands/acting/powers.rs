//! `#monster`: the one special thing that the hero's form can do.

use crate::commands::items::use_own_horn;
use crate::effects::zaps::Source;
use crate::prelude::*;

const BREATH_COSTS: i32 = 15;
const GAZE_COSTS: i32 = 15;
const CALL_COSTS: i32 = 10;
const MIND_BLAST_COSTS: i32 = 10;
const MIND_BLAST_RANGE_SQUARED: i32 = 64;
const SPIT_RANGE: i32 = 8;

pub(super) fn use_power(game: &mut Game) -> Outcome {
    let Some(power) = game.species(HERO).power() else {
        return game.refuse(match game.is_polymorphed() {
            true => "Any special ability you may have is purely reflexive.",
            false => "You don't have a special ability in your normal form!",
        });
    };
    match power {
        FormPower::Breathe => breathe(game)?,
        FormPower::Spit => spit(game)?,
        FormPower::SlipChains if game.unpunish() => {}
        FormPower::SlipChains => return game.refuse("You are not chained to anything!"),
        FormPower::Gaze => gaze(game)?,
        FormPower::CallPack => {
            spend_energy(game, CALL_COSTS, "send forth a call for help")?;
            game.say("You call upon your brethren for help!");
            if game.summon_pack(HERO) == 0 {
                game.say("But none arrive.");
            }
        }
        FormPower::SpinWeb => spin_web(game)?,
        FormPower::Hide => hide(game)?,
        FormPower::MindBlast => blast_minds(game)?,
        FormPower::Multiply if game.terrain(game.hero_pos()) != Terrain::Fountain => {
            return game.refuse("There is no fountain here.");
        }
        FormPower::Multiply => {
            if game.divide(HERO).is_some() {
                game.drain_fountain(game.hero_pos(), HERO);
            }
        }
        FormPower::UseHorn => use_own_horn(game),
        FormPower::Shriek => {
            game.say("You shriek.");
            game.aggravate_monsters();
        }
        FormPower::ChangeShape => {
            let guise = game.vampire_guise(game[HERO].species).ok_or(Cancelled)?;
            game.assume_form(guise);
        }
    }
    Ok(Time::Spent)
}

fn spend_energy(game: &mut Game, cost: i32, deed: &str) -> Result<(), Cancelled> {
    if game.hero.energy < cost {
        return game.refuse(format!("You lack the energy to {deed}!"));
    }
    game.hero.energy -= cost;
    Ok(())
}

fn breathe(game: &mut Game) -> Result<(), Cancelled> {
    if game.has(HERO, Property::Strangled) {
        return game.refuse("You can't breathe.  Sorry.");
    }
    let attack = game.species(HERO).attack_by(Means::Breath).ok_or(Cancelled)?;
    spend_energy(game, BREATH_COSTS, "breathe")?;
    let (heading, ray) = (game.ask_heading()?, game.ray_of_breath(attack.harm));
    game.shoot_ray(ray, Dice::new(attack.dice.count, 6), Source::breath(HERO), heading);
    Ok(())
}

fn spit(game: &mut Game) -> Result<(), Cancelled> {
    let Heading::Compass(direction) = game.ask_heading()? else { return Err(Cancelled) };
    let venom = game.venom_of(HERO).ok_or(Cancelled)?;
    game.hurl(HERO, venom, direction, SPIT_RANGE);
    Ok(())
}

/// A gaze confuses, or burns; and it meets the gaze of all in sight.
fn gaze(game: &mut Game) -> Result<(), Cancelled> {
    let attack = game.species(HERO).attack_by(Means::Gaze).ok_or(Cancelled)?;
    if game.is_blind(HERO) {
        return game.refuse("You can't see anything to gaze at.");
    }
    spend_energy(game, GAZE_COSTS, "use your special gaze")?;
    let is_target = |&monster: &Actor| game.can_see(monster) && game.can_spot(monster) && !game[monster].is_tame();
    let targets: Vec<_> = game.monsters().filter(is_target).collect();
    if targets.is_empty() {
        game.say("You gaze at no place in particular.");
    }
    for monster in targets {
        let is_looking = game.is_alive(monster) && !game[monster].is_inert() && game.has_eyes_on_hero(monster);
        if !is_looking
            || !game[monster].is_hostile()
                && !game.confirm_warily(Paranoia::Attack, format!("Really attack {}?", game.the(monster)))
        {
            continue;
        }
        game.provoke(monster);
        if attack.harm == Harm::Fire {
            game.say(format!("You attack {} with a fiery gaze!", game.the(monster)));
            game.ravage_pack(monster, Element::Fire, &Blame::by(HERO));
            let damage = if game.has(monster, Property::FireResistance) { 0 } else { game.rng.dice(2, 6) };
            game.hurt(monster, damage, &Blame::by(HERO));
        } else {
            game.say(format!("Your gaze confuses {}!", game.the(monster)));
            game.grant(monster, Property::Confused);
        }
        if game.is_alive(monster) && meets_dire_gaze(game, monster) {
            break;
        }
    }
    Ok(())
}

/// To gaze at a floating eye or at Medusa is to meet their gaze. Returns whether that is the end of gazing.
fn meets_dire_gaze(game: &mut Game, monster: Actor) -> bool {
    let (species, name) = (game.species(monster), game.the(monster));
    let gaze = species.attacks.iter().find(|attack| match attack.means {
        Means::Passive => attack.harm == Harm::Paralyse && species.class == MonsterClass::Eye,
        means => means == Means::Gaze && attack.harm == Harm::Petrify,
    });
    let Some(gaze) = gaze.filter(|_| !game.is_cancelled(monster)) else { return false };
    if gaze.harm == Harm::Petrify {
        game.say(format!("Gazing at {name} awake is not a very good idea."));
        game.petrify_by(&format!("deliberately meeting {} gaze", name.possessive()));
    } else {
        let level = game.hit_dice(monster);
        let turns = game.rng.dice(level + 1, gaze.dice.sides.into());
        game.freeze(HERO, turns, &format!("{} gaze", name.possessive()));
    }
    true
}

/// A web covers a pit or a hole for good, and sets any other trap off.
fn spin_web(game: &mut Game) -> Result<(), Cancelled> {
    let pos = game.hero_pos();
    if game.is_airborne(HERO) || game.terrain(pos).is_liquid() {
        return game.refuse("You must be on the ground to spin a web.");
    } else if game[HERO].trapped > 0 {
        return game.refuse("You cannot spin webs while stuck in a trap.");
    }
    game.exercise(Attribute::Dexterity);
    match game.trap_at(pos) {
        Some(trap) if trap.kind == TrapKind::Web => game.say("You make the web thicker."),
        Some(trap) if trap.kind.is_pit() || trap.kind.is_hole() => {
            game.say(format!("You spin a web, covering up the {}.", trap.kind.name()));
            game.remove_trap(pos);
        }
        Some(trap) => {
            game.say("You have triggered a trap!");
            game.spring_trap(HERO, trap);
        }
        None if game.terrain(pos).is_stairs() => {
            game.say("Your web fails to impede access to the stairs.");
        }
        None => game.put_trap(Trap { seen: true, is_heros: true, ..Trap::new(TrapKind::Web, pos) }),
    }
    Ok(())
}

fn hide(game: &mut Game) -> Result<(), Cancelled> {
    if game.hero.held_by.is_some() || game[HERO].trapped > 0 {
        return game.refuse("You can't hide while you're held.");
    } else if game[HERO].is(Status::Hidden) {
        return game.refuse("You are already hiding.");
    }
    game[HERO].status |= Status::Hidden;
    if game.species(HERO).class == MonsterClass::Mimic {
        game[HERO].disguise = Some(Glyph::Object(ItemKind::STRANGE_OBJECT));
        game.say("You are now mimicking a strange object.");
    } else {
        game.say(format!("You are now hiding on the {}.", if game.is_airborne(HERO) { "ceiling" } else { "floor" }));
    }
    game.touch_creature(HERO);
    Ok(())
}

fn blast_minds(game: &mut Game) -> Result<(), Cancelled> {
    spend_energy(game, MIND_BLAST_COSTS, "maintain your concentration")?;
    game.say("You concentrate.");
    game.say("A wave of psychic energy pours out.");
    let is_near = |&monster: &Actor| game[monster].pos.distance_squared(game.hero_pos()) <= MIND_BLAST_RANGE_SQUARED;
    for monster in game.monsters().filter(is_near).filter(|&monster| game[monster].is_hostile()).collect::<Vec<_>>() {
        let is_telepathic = game.has(monster, Property::Telepathy);
        if is_telepathic && (game.is_blind(monster) || game.rng.one_in(2)) || game.rng.one_in(10) {
            game.say(format!("You lock in on {} mind.", game.the(monster).possessive()));
            let damage = game.rng.die(15);
            game.hurt(monster, damage, &Blame::by(HERO));
        }
    }
    Ok(())
}
