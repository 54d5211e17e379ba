//! What the hero is told of a blow.

use luckstone_content::Attribute::Constitution;
use luckstone_content::Property::*;
use luckstone_content::{Gender, Material, RoleId, Slot, SpeciesId};
use luckstone_world::{Sanctity, Status};

use super::clash::Clash;
use super::clash::Side::*;

const CLAW: &str = "claw 8d1 physical";
const HUGGER: &str = "claw 8d1 physical; claw 8d1 physical; hug 8d1 physical";

#[test]
fn a_weapon_is_seen_to_swing_if_its_wielder_is() {
    let armed = |weapon| Clash::on_hero("weapon 8d1 physical").using(Attacker, Slot::Weapon, weapon);
    armed("long sword").says("The brute swings his long sword.").says("The brute hits!");
    armed("dagger").which(|it| it.quantity = 2).says("The brute thrusts one of his daggers.");
    armed("long sword").granting(Attacker, Invisible).may_say("It hits!").never_says("swings");
}

#[test]
fn each_means_has_its_verb() {
    for (brute, at_hero, at_monster) in [
        ("sting 8d1 physical", "stings!", "stings"),
        ("butt 8d1 physical", "butts!", "butts"),
        ("touch 8d1 physical", "touches you!", "touches"),
        ("kick 8d1 physical", "kicks!", "hits"),
        ("claw 8d1 physical; claw 8d1 physical; hug 8d1 fire", "hits!", "squeezes"),
    ] {
        Clash::on_hero(brute).says(&format!("The brute {at_hero}"));
        Clash::between(brute, "ogre").says(&format!("The brute {at_monster} the ogre."));
    }
}

#[test]
fn a_harm_with_words_of_its_own_for_the_hero_is_a_plain_blow_between_monsters() {
    for brute in ["bite 8d1 wrap", "bite 8d1 heal", "bite 8d1 steal-item", "bite 8d1 wound-legs", "bite 8d1 famine"] {
        Clash::on_hero(brute).never_says("bites");
        Clash::between(brute, "ogre").says("The brute bites the ogre.");
    }
    Clash::on_hero("monkey").says("The monkey hits!");
}

#[test]
fn a_hug_that_has_hold_is_told_as_crushing() {
    let hugged = Clash::on_hero(HUGGER);
    let holder = hugged.actor(Attacker);
    let mut held = hugged.given(|world| world.hero.held_by = Some(holder));
    held.says("The brute hits!").says("You are being crushed.").never_says("squeezes").never_says("hits you");
}

#[test]
fn a_hug_that_does_another_harm_is_told_to_the_hero_as_a_hit() {
    let mut hugged = Clash::on_hero("claw 8d1 physical; claw 8d1 physical; hug 8d1 fire");
    hugged.says("The brute hits you!").never_says("squeezes");
}

#[test]
fn a_flirt_who_misses_pretends_to_be_friendly() {
    Clash::on_hero("wood nymph").level(Attacker, 0).may_say("The wood nymph pretends to be friendly.");
    Clash::between("wood nymph", "ogre").level(Attacker, 0).may_say("pretends to be friendly to the ogre.");
}

#[test]
fn a_nymph_smiles_at_anyone_and_a_seducer_at_the_other_sex_but_an_animal_at_no_one() {
    let at_a_female = |clash: Clash| clash.edit(Defender, |it| it.gender = Gender::Female);
    Clash::between("wood nymph", "ogre").may_say("The wood nymph smiles at the ogre seductively.");
    at_a_female(Clash::between("wood nymph", "ogre")).may_say("The wood nymph smiles at the ogre engagingly.");
    at_a_female(Clash::between("claw 8d1 seduce", "ogre")).says("The brute smiles at the ogre seductively.");
    Clash::between("claw 8d1 seduce", "ogre").says("The brute hits the ogre.");
    at_a_female(Clash::between("monkey", "ogre")).says("The monkey hits the ogre.");
}

#[test]
fn blindness_makes_talk_of_no_blow_and_no_smile() {
    Clash::on_hero(CLAW).granting(Hero, Blinded).says("It hits!");
    Clash::by_hero("ogre").in_form("wood nymph").granting(Hero, Blinded).says("You smile at it");
}

#[test]
fn silver_sears_the_flesh_of_what_has_any() {
    let armed = |clash: Clash| clash.using(Attacker, Slot::Weapon, "silver saber");
    let mut slaying = armed(Clash::by_hero("vampire"));
    slaying.says("Your silver saber sears the vampire's flesh!").never(|it| it.abused(Constitution));
    armed(Clash::by_hero("shade")).says("Your silver saber sears the shade!");
    let infected =
        Clash::on_hero("weapon 8d1 physical").given(|world| world.hero.lycanthropy = Some(SpeciesId::WEREWOLF));
    armed(infected).says("The silver sears your flesh!").sometimes(|it| it.abused(Constitution));
}

#[test]
fn a_silver_ring_sears_only_on_a_bare_fist() {
    let ringed = || {
        let clash = Clash::by_hero("vampire").using(Hero, Slot::LeftRing, "ring of warning");
        clash.which(|it| it.make.material = Some(Material::Silver))
    };
    ringed().says("Your silver ring sears the vampire's flesh!");
    ringed().using(Hero, Slot::Gloves, "leather gloves").never_says("sears");
    ringed().using(Hero, Slot::Weapon, "dagger").never_says("sears");
    ringed().in_form(CLAW).never_says("sears");
}

#[test]
fn a_hit_of_more_than_four_points_that_is_seen_is_exclaimed() {
    let armed = || Clash::by_hero("newt").using(Hero, Slot::Weapon, "long sword");
    armed().ranges(1..=4, |it| it.said("You hit the newt.").then(|| it.hp_lost(Defender)));
    armed().holds_for(60, |it| it.said("You hit the newt!") == (it.hp_lost(Defender) > 4));
    armed().which(|it| it.enchantment = 7).granting(Hero, Blinded).says("You hit it.");
}

#[test]
fn only_a_blow_that_does_nothing_passes_through_a_shade() {
    Clash::by_hero("shade").says("Your attack passes harmlessly through the shade.");
    let gloved = Clash::by_hero("shade").using(Hero, Slot::Gloves, "leather gloves");
    gloved.which(|it| it.sanctity = Sanctity::Blessed).says("You hit the shade");
}

#[test]
fn the_heros_blow_is_told_by_its_weapon_and_its_dealer_unless_it_kills() {
    let striking = || Clash::by_hero("newt");
    striking().hp(Defender, 1).says("You kill the newt!").never_says("You hit");
    striking().using(Hero, Slot::Weapon, "heavy iron ball").says("You bash the newt");
    striking().using(Hero, Slot::Weapon, "small shield").says("You bash the newt");
    striking().given(|world| world.hero.role = RoleId::BARBARIAN).may_say("You smite the newt");
    striking().terse().may_say("You hit it.");
    striking().terse().given(|world| world.hero.luck = -50).says("You miss it.");
}

#[test]
fn a_fight_that_is_not_seen_is_in_the_distance_from_four_squares_off() {
    let unseen = || Clash::between(CLAW, "ogre").granting(Hero, Blinded).given(|world| world.turn = 100);
    unseen().says("You hear some noises.");
    let far = unseen();
    let fighters = [(far.actor(Attacker), 4), (far.actor(Defender), 3)];
    let mut far = far.given(|world| {
        for (fighter, dx) in fighters {
            world.move_creature(fighter, world.hero_pos().offset(dx, 0));
        }
    });
    far.says("You hear some noises in the distance.");
    Clash::between(CLAW, "ogre").given(|world| world.turn = 100).never_says("You hear");
}

#[test]
fn the_noise_of_a_fight_is_news_after_ten_turns_or_when_it_has_come_nearer() {
    let after = |turns: u32| {
        let unseen = Clash::between(CLAW, "ogre").granting(Hero, Blinded);
        unseen.given(|world| (world.hero.last_heard_fighting, world.turn) = (100, 100 + turns))
    };
    after(10).never_says("You hear");
    after(11).says("You hear some noises.");
    after(1).edit(Hero, |it| it.status |= Status::HeardAfar).says("You hear some noises.");
}
