//! `#monster`: the one special thing that the hero's form can do.

use crate::commands::items::use_own_horn;
use crate::effects::combat::Delivery;
use crate::effects::zaps::Source;
use crate::prelude::*;

const BREATH_COSTS: i32 = 15;
const GAZE_COSTS: i32 = 15;
const CALL_COSTS: i32 = 10;
const MIND_BLAST_COSTS: i32 = 10;
const MIND_BLAST_RANGE_SQUARED: i32 = 64;
const SPIT_RANGE: i32 = 8;
const NOVICES_TRANCE: i32 = 200;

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
        FormPower::SlipChains if game.hero.magic.tether.is_some() => {
            return game.refuse(format!(
                "The ball and chain are buried firmly in the {}.",
                game.surface_name(game.hero_pos())
            ));
        }
        FormPower::SlipChains if game.unpunish() => {}
        FormPower::SlipChains => return game.refuse("You are not chained to anything!"),
        FormPower::Gaze => gaze(game)?,
        FormPower::CallPack => {
            spend_energy(game, CALL_COSTS, "You lack the energy to send forth a call for help!")?;
            game.exercise(Attribute::Wisdom);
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
            game.take_guise(guise);
        }
    }
    Ok(Time::Spent)
}

fn spend_energy(game: &mut Game, cost: i32, complaint: &str) -> Result<(), Cancelled> {
    if game.hero.energy < cost {
        return game.refuse(complaint);
    }
    game.hero.energy -= cost;
    Ok(())
}

fn breathe(game: &mut Game) -> Result<(), Cancelled> {
    if game.has(HERO, Property::Strangled) {
        return game.refuse("You can't breathe.  Sorry.");
    }
    let attack = game.species(HERO).attack_by(Means::Breath).ok_or(Cancelled)?;
    spend_energy(game, BREATH_COSTS, "You don't have enough energy to breathe!")?;
    let (heading, ray) = (game.ask_heading()?, game.ray_of_breath(attack.harm));
    game.shoot_ray(ray, Dice::new(attack.dice.count, 6), Source::breath(HERO), heading);
    Ok(())
}

fn spit(game: &mut Game) -> Result<(), Cancelled> {
    let Heading::Compass(direction) = game.ask_heading()? else { return Err(Cancelled) };
    let venom = game.venom_of(HERO).ok_or(Cancelled)?;
    let landing = game.fly(venom, game.hero_pos(), direction, SPIT_RANGE);
    if let Some(target) = landing.target {
        game.missile_meets(venom, target, Delivery::Thrown);
    }
    game.come_to_rest(venom, landing.pos, Some(HERO));
    Ok(())
}

/// A gaze confuses, or burns; and it meets the gaze of all in sight.
fn gaze(game: &mut Game) -> Result<(), Cancelled> {
    let attack = game.species(HERO).attack_by(Means::Gaze).ok_or(Cancelled)?;
    if game.is_blind(HERO) {
        return game.refuse("You can't see anything to gaze at.");
    }
    if game.has(HERO, Property::Hallucinating) {
        return game.refuse("You can't gaze at anything you can see.");
    }
    spend_energy(game, GAZE_COSTS, "You lack the energy to use your special gaze!")?;
    let targets: Vec<_> = game.monsters().filter(|&monster| game.can_see(monster) && game.can_spot(monster)).collect();
    if targets.is_empty() {
        game.say("You gaze at no place in particular.");
    }
    for monster in targets {
        if game.is_alive(monster) && catch_eye(game, monster, attack.harm) {
            fix_with_gaze(game, monster, attack.harm);
            if game.is_alive(monster) && meets_dire_gaze(game, monster) {
                break;
            }
        }
    }
    Ok(())
}

/// Returns whether the hero looks at the monster, and it looks back.
fn catch_eye(game: &mut Game, monster: Actor, harm: Harm) -> bool {
    let (name, is_careful) = (game.your(monster), !game.has(HERO, Property::Confused));
    if game.has(HERO, Property::Invisible) && !game.has(monster, Property::SeeInvisible) {
        game.say(format!("{name} seems not to notice your gaze."));
        return false;
    } else if is_careful && game[monster].is_tame() && game.settings.safe_pet {
        game.say(format!("You avoid gazing at {name}."));
        return false;
    }
    let deed = if harm == Harm::Fire { "attack" } else { "confuse" };
    let needs_leave = is_careful && game.settings.confirm && !game[monster].is_hostile();
    if needs_leave && !game.confirm_warily(Paranoia::Attack, format!("Really {deed} {name}?")) {
        return false;
    }
    let is_looking = !game[monster].is_inert()
        && !game.has(monster, Property::Stunned)
        && !game.is_blind(monster)
        && !game.species(monster).is(Trait::Eyeless);
    if is_looking {
        game.provoke(monster)
    } else {
        game.anger(monster)
    }
    is_looking
}

fn fix_with_gaze(game: &mut Game, monster: Actor, harm: Harm) {
    let name = game.the(monster);
    if harm != Harm::Fire {
        game.say(match game.has(monster, Property::Confused) {
            true => format!("{name} is getting more and more confused."),
            false => format!("Your gaze confuses {name}!"),
        });
        return game.grant(monster, Property::Confused);
    }
    game.say(format!("You attack {name} with a fiery gaze!"));
    let resists = game.has(monster, Property::FireResistance);
    if resists {
        game.say(format!("The fire doesn't burn {name}!"));
    }
    game.ravage_pack(monster, Element::Fire, &Blame::by(HERO));
    let damage = if resists { 0 } else { game.rng.dice(2, 6) };
    game.hurt(monster, damage, &Blame::by(HERO));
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
        game.say(format!("Gazing at the awake {} is not a very good idea.", game.bare_name(monster)));
        game.petrify_by(&format!("deliberately meeting {} gaze", name.possessive()));
    } else if game.has(HERO, Property::FreeAction) {
        game.say(format!("You stiffen momentarily under {} gaze.", name.possessive()));
        return false;
    } else {
        let (level, is_lost) = (game.hit_dice(monster), game.hero_level() <= 6 && game.rng.one_in(4));
        let turns = if is_lost { NOVICES_TRANCE } else { game.rng.dice(level + 1, gaze.dice.sides.into()) };
        game.freeze(HERO, turns, &format!("{} gaze", name.possessive()));
    }
    true
}

/// A web puts an end to some traps, and sets others off.
fn spin_web(game: &mut Game) -> Result<(), Cancelled> {
    let pos = game.hero_pos();
    if game.is_airborne(HERO) || game.terrain(pos).is_liquid() {
        return game.refuse("You must be on the ground to spin a web.");
    } else if let Some(engulfer) = game.engulfer() {
        spin_within(game, engulfer);
        return Err(Cancelled);
    } else if game[HERO].trapped > 0 {
        return game.refuse("You cannot spin webs while stuck in a trap.");
    }
    game.exercise(Attribute::Dexterity);
    match game.trap_at(pos) {
        Some(trap) if trap.kind == TrapKind::Web => game.say("You make the web thicker."),
        Some(Trap {
            kind: TrapKind::Teleport | TrapKind::LevelTeleport | TrapKind::MagicPortal | TrapKind::VibratingSquare,
            ..
        }) => {
            return game.refuse("Your webbing vanishes!");
        }
        Some(trap) if let Some(news) = webbing_over(trap.kind) => {
            game.say(news);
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

fn webbing_over(trap: TrapKind) -> Option<String> {
    Some(match trap {
        _ if trap.is_pit() => "You spin a web, covering up the pit.".to_owned(),
        _ if trap.is_hole() => format!("You web over the {}.", trap.name()),
        TrapKind::SqueakyBoard => "The squeaky board is muffled.".to_owned(),
        TrapKind::RollingBoulder => "You spin a web, jamming the trigger.".to_owned(),
        _ => return None,
    })
}

/// No stomach can bear it.
fn spin_within(game: &mut Game, engulfer: Actor) {
    let (name, species) = (game.the(engulfer), game.species(engulfer));
    game.say(format!("You release web fluid inside {name}."));
    if species.is(Trait::Animal) {
        game.expel_hero();
    } else if species.is(Trait::Whirly) {
        game.say("The web is swept away!");
    } else {
        game.say(format!("The web dissolves into {name}."));
    }
}

fn hide(game: &mut Game) -> Result<(), Cancelled> {
    let is_overhead = game.is_airborne(HERO);
    let hindrance = match () {
        _ if game.engulfer().is_some() => Some("engulfed"),
        _ if game.hero.held_by.is_some() => Some("being held"),
        _ if game.hero.holding.is_some() => Some("holding that creature"),
        _ => (game[HERO].trapped > 0 && (is_overhead || !game.is_in_pit(HERO))).then_some("trapped"),
    };
    if let Some(hindrance) = hindrance {
        return game.refuse(format!("You can't hide while you're {hindrance}."));
    } else if game.is_here(LevelTrait::Airborne) || game.is_here(LevelTrait::Submerged) {
        return game.refuse(format!("There is nowhere to hide {} you.", if is_overhead { "above" } else { "beneath" }));
    } else if game[HERO].is(Status::Hidden) {
        return game.refuse("You are already hiding.");
    }
    game[HERO].status |= Status::Hidden;
    if game.species(HERO).class == MonsterClass::Mimic {
        game[HERO].disguise = Some(Glyph::Object(ItemKind::STRANGE_OBJECT));
        game.say("You are now mimicking a strange object.");
    } else {
        game.say(format!("You are now hiding on the {}.", if is_overhead { "ceiling" } else { "floor" }));
    }
    game.touch_creature(HERO);
    Ok(())
}

fn blast_minds(game: &mut Game) -> Result<(), Cancelled> {
    spend_energy(game, MIND_BLAST_COSTS, "You concentrate but lack the energy to maintain doing so.")?;
    game.say("You concentrate.");
    game.say("A wave of psychic energy pours out.");
    let is_near = |&monster: &Actor| game[monster].pos.distance_squared(game.hero_pos()) <= MIND_BLAST_RANGE_SQUARED;
    for monster in game.monsters().filter(is_near).filter(|&monster| game[monster].is_hostile()).collect::<Vec<_>>() {
        let is_telepathic = game.has(monster, Property::Telepathy);
        if is_telepathic && (game.is_blind(monster) || game.rng.one_in(2)) || game.rng.one_in(10) {
            let way_in = match is_telepathic {
                true if game.is_blind(monster) => "telepathy",
                true => "latent telepathy",
                false => "mind",
            };
            game.say(format!("You lock in on {} {way_in}.", game.the(monster).possessive()));
            let damage = game.rng.die(15);
            game.hurt(monster, damage, &Blame::by(HERO));
        }
    }
    Ok(())
}
