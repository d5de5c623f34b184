//! The forms of the four smaller games speak their own game.

use super::*;

fn french(sample: &str) -> Gm {
    Gm::opening(&format!("sample:{sample}"), FRENCH)
}

#[test]
fn a_new_player_has_a_weapon_with_a_name_and_a_skill() {
    for sample in ["ward", "night-market"] {
        french(sample).keys("n↓\n").sees("Compétence de l'arme").keys("⎋n\n").lacks("Compétence de l'arme");
    }
    let mut gm = Gm::at("ward");
    gm.keys(":add Ada side=players weapon=Magnum damage=2D6 skills=\"handguns 3, melee 1\"\n:start first=ada\nad");
    gm.sees("Magnum 2D6").sees("handguns 3");
    let mut gm = Gm::at("night-market");
    gm.keys(":add Ada side=players weapon=Sabre damage=7 skills=\"close combat 4\"\n :act ada\nac");
    gm.sees("Sabre 7").sees("close combat 4");
}

#[test]
fn biohazard_counts_the_shots_of_an_action_and_explains_a_late_defense() {
    let mut gm = Gm::at("ward");
    gm.keys(":weapon maud Twin damage=1D6 rate=2\n:start first=maud\n");
    gm.keys(":attack maud patient1 weapon=twin attack=miss\n").sees("1 more attack");
    gm.keys(":attack maud patient1 attack=miss\n").sees("action used");
    gm.keys(" :attack labdog maud attack=hit defense=hit\n").sees("a defense takes the turn's one action");
}

#[test]
fn black_stars_asks_for_the_best_die() {
    Gm::at("ferry").keys(" ad").sees("Best die").lacks("Total");
    french("ferry").keys(" ad").sees("Meilleur dé").sees("(catégorie lourde)");
}

#[test]
fn black_stars_edits_what_the_side_uses() {
    Gm::at("ferry").keys("Ea").sees("Steady [").lacks("Threshold [").keys("⎋Ed").sees("Threshold [").lacks("Steady [");
}

#[test]
fn tokens_follow_the_attack_until_they_are_typed() {
    let begun = || {
        let mut gm = Gm::at("night-market");
        gm.keys(":set @c reaction=5\n:start init=9\nac");
        gm
    };
    begun().sees("tokens 2").sees("success").keys("\t\t1").sees("tokens 3").sees("success");
    begun().keys("1\t\t1").sees("tokens 1").sees("failure");
    begun().keys("⎋:attack @a @c\n").lacks("spends").keys("m").lacks("tokens 2");
}

#[test]
fn a_recharge_in_a_fight_is_a_fast_one() {
    Gm::at("night-market").keys(" y").sees("‹ fast");
}

#[test]
fn framewerk_shows_vitality_and_opens_a_declaration_on_two_actions() {
    let mut gm = french("pumping-station");
    gm.keys("n↓\n").sees("Vitalité").keys("⎋:start init=9\n").sees("1 action déclarée (max. 2)");
    gm.keys("D").sees("2, -2 aux tests").keys("\n").sees("déclare 2 actions");
    gm.keys(":weapon @a \"combat knife\"\n").sees("knife mêlée").lacks(" 0d10");
}

#[test]
fn the_weapons_of_a_games_own_text_need_only_their_name() {
    for look in [ENGLISH, FRENCH] {
        let mut gm = Gm::opening("sample:pumping-station", look);
        gm.keys(":weapon @a AR-25\n").sees("AR-25 +1d10").keys(":weapon @a cs-40\n").sees("CS-40 +1d10");
        for (name, dice) in [("épée", 2), ("fourche", 2), ("batte", 1), ("sword", 2), ("pitchfork", 2), ("bat", 1)] {
            let mut gm = Gm::opening("sample:ferry", look);
            gm.keys(&format!(":weapon @a {name}\n")).sees("Odile").sees(&format!(" {dice}d6."));
        }
    }
}

#[test]
fn only_a_typed_command_is_told_what_to_type() {
    let mut gm = french("night-market");
    gm.keys(":test @a cuisine spend=1\n").sees("reserve=combat");
    gm.keys("⎋ tcuisine\t\t1\n").sees("De quelle réserve").lacks("reserve=");
}

#[test]
fn a_sheet_names_a_side_as_a_side() {
    french("ward").keys("i").sees("Camp des PJ");
}

#[test]
fn a_cue_and_light_rain_are_french() {
    french("pumping-station").keys(":cue turn=3 \"flee @f\"\n").sees("fuite de @f");
    french("alley").keys(":option sight=\"pluie légère\"\n").sees("visibilité");
}
