//! The exact odds, held against real attacks: every one of them on small pools, many on large ones.

use super::*;
use crate::fight::{Happening, Id, Landing, Odds, Prospects, Status};

/// An encounter's text and commands to ask about, for small pools that the table rolls.
const SMALL: [(&str, &[&str]); 9] = [
    (
        r#"(ruleset: Sr4, combatants: [
            (name: "A", dice: Table, at: "0,0", sheet: (agility: 2, strength: 3, magic: 2, willpower: 0, logic: 0, body: 1,
                skills: {"spellcasting": 0}, spells: [(name: "Stunball")],
                weapons: [(name: "Gun", pool: 2, damage: "2P", modes: "SA/FA", clip: 40),
                    (name: "Dart", pool: 2, damage: "1P", modes: "SA", toxin: "Narcoject")])),
            (name: "B", dice: Table, at: "4,0", sheet: (body: 1, reaction: 1, edge: 0, willpower: 1, physical: 6, stun: 7)),
            (name: "C", dice: Table, at: "5,1", sheet: (body: 1, reaction: 1, edge: 0, willpower: 1,
                weapons: [(name: "Gun", pool: 1, damage: "3S")])),
        ])"#,
        &[
            "attack a,c b",
            "attack a,c b attack.c=1 soak.a=1",
            "attack a,c b weapon.a=dart attack.c=1",
            "attack a b weapon=dart",
            "attack a b,c second=dart",
            "toxin b,c narcoject power=2 protection=1",
            "apply a narcoject on=b",
            "resist b,c 3P",
            "blast 4P at=4,0 falloff=1",
            "blast gas b,c gas=narcoject c=50",
            "throw a at=4,1 code=3P falloff=1 soak.a=0 soak.c=1",
            "throw a at=b code=2P falloff=1 soak=0",
            "throw a b code=4P falloff=1",
            "suppress a b,c",
            "cast a stunball b,c force=2",
        ],
    ),
    (
        r#"(ruleset: Framewerk, combatants: [
            (name: "A", dice: Table, sheet: (agility: 2, strength: 3, skills: {"fighting": 1})),
            (name: "B", dice: Table, sheet: (agility: 1, vitality: 3, armor: "0/1")),
            (name: "C", dice: Table, sheet: (agility: 1, strength: 3, skills: {"fighting": 1})),
        ])"#,
        &["attack a,c b attack.a=8 attack.c=8 defense=5", "attack a,c b defend=none damage=9 armor.c=2"],
    ),
    (
        r#"(ruleset: BlackStars, combatants: [
            (name: "A", side: Players, sheet: (armor: 1, weapons: [(name: "Axe", class: Heavy, bonus: 1)])),
            (name: "B", dice: Table, sheet: (armor: 2, dangerous: true)),
            (name: "C", dice: Table, sheet: (armor: 1)),
        ])"#,
        &["attack a,c b", "attack b,c a", "attack a b,c"],
    ),
    (
        r#"(ruleset: Biohazard, options: (action_roll: "1D4", target: 3), combatants: [
            (name: "A", dice: Table, sheet: (weapons: [(name: "Gun", damage: "1D3-2")])),
            (name: "B", dice: Table, sheet: (hp: 3)),
            (name: "C", dice: Table, sheet: (weapons: [(name: "Gun", damage: "1D3")])),
        ])"#,
        &["attack a,c b", "attack a,c b defend=dodge"],
    ),
    (
        r#"(ruleset: Sr4, combatants: [
            (name: "A", dice: Table, sheet: (weapons: [(name: "Gun", pool: 2, damage: "4P")])),
            (name: "B", dice: Table, sheet: (body: 1, reaction: 2, physical: 5)),
            (name: "C", dice: Table, sheet: (weapons: [(name: "Gun", pool: 1, damage: "4P")])),
            (name: "Down", dice: Table, sheet: (stun: 12, weapons: [(name: "Gun", pool: 9, damage: "9P")])),
        ])"#,
        &["attack a,c,down b"],
    ),
    (
        r#"(ruleset: Sr4, combatants: [
            (name: "A", dice: Table, sheet: (magic: 2, willpower: 0, logic: 0, skills: {"spellcasting": 1},
                spells: [(name: "Manabolt"), (name: "Flamethrower")],
                weapons: [(name: "Gun", pool: 4, damage: "2P", modes: "SA/BF")])),
            (name: "B", dice: Table, sheet: (body: 1, reaction: 2, willpower: 2, armor: "3/1", physical: 7, stun: 8)),
        ])"#,
        &[
            "attack a b",
            "attack a b mode=burst",
            "attack a b mode=burst wide",
            "resist b 5P/-1",
            "cast a mana b",
            "cast a flame b force=1",
        ],
    ),
    (
        r#"(ruleset: Framewerk, combatants: [
            (name: "A", dice: Table, sheet: (agility: 1, strength: 3, skills: {"fighting": 2})),
            (name: "B", dice: Table, sheet: (agility: 9, vitality: 1, armor: "0/2")),
        ])"#,
        &["attack a b", "resist b 12"],
    ),
    (
        r#"(ruleset: BlackStars, combatants: [
            (name: "A", side: Players, sheet: (armor: 1, weapons: [(name: "Axe", class: Heavy, bonus: 1)])),
            (name: "B", dice: Table, sheet: (armor: 2, dangerous: true)),
        ])"#,
        &["attack a b", "attack b a", "resist a 6"],
    ),
    (
        r#"(ruleset: Biohazard, options: (action_roll: "2D6", target: 8), combatants: [
            (name: "A", dice: Table, sheet: (weapons: [(name: "Gun", damage: "1D6-2", burst: "2D3")])),
            (name: "B", sheet: (hp: 4)),
        ])"#,
        &["attack a b", "attack a b mode=burst meters=60"],
    ),
];

/// Samples, and commands on them with large pools.
const LARGE: [(&str, &[&str]); 5] = [
    (
        "cold-storage",
        &[
            "attack maelle frost lethal",
            "hack cipher spider",
            "hack spider cipher program=blackout",
            "ram mastiff guard1 speed=70",
            "attack frost torque weapon=engulf",
        ],
    ),
    (
        "helipad",
        &[
            "attack vesper guard1 mode=burst called=2",
            "attack guard vesper",
            "throw vesper at=guard1 code=12P falloff=1",
            "attack vesper cinder weapon=taser edge.attack=push",
            "attack gun vesper mode=burst wide edge.defense=add edge.soak=reroll",
            "attack vesper gun mod=-20 edge.attack=push defend=none",
            "cast maelle fireball wage,guard1 force=8 counter=wage",
            "cast maelle stunbolt wage force=2 edge.cast=push",
            "cast maelle stunbolt guard1 force=1 edge.cast=add cover=good",
            "cast wage manabolt suture force=2 counter=maelle",
        ],
    ),
    (
        "pumping-station",
        &[
            "attack devotee adeyemi",
            "attack adeyemi theclog mode=auto drama.attack=3",
            "attack theclog lindqvist hinder.attack=1",
        ],
    ),
    ("ferry", &["attack odile thecargo"]),
    ("ward", &["attack maud labdog mode=burst"]),
];

/// What is played on a sample first, then the commands to ask about.
const WITH_EFFECTS: [(&str, &[&str], &[&str]); 4] = [
    (
        "helipad",
        &[
            "cast maelle armor vesper force=4 cast=4 drain=9",
            "apply vesper kamikaze duration=1",
            "spell wage Invisibility",
            "cast wage invisibility guard1 cast=1 drain=9",
            "protect wage",
            "effect guard2 luck dice.defense=+2 dice.soak=+1",
        ],
        &[
            "attack guard3 vesper barrier=2",
            "attack vesper guard1 meters=60",
            "attack vesper guard2",
            "cast maelle stunbolt guard2",
        ],
    ),
    (
        "pumping-station",
        &[
            "effect adeyemi focus perception=+2 dice.marksman=+1 dice.bullets=-2 dice.damage=+1",
            "effect lindqvist rage strength=+4 dice.attack=-9",
            "effect devotee1 ward armor=+1/+2 dice.armor=+1 dice.defense=+1 dice.dodge=+1",
        ],
        &["attack adeyemi devotee1 mode=auto", "attack lindqvist devotee1", "resist devotee1 20"],
    ),
    (
        "ferry",
        &[
            "effect odile charm fit=-2 armor=+1 dice.damage=+2 dice.harm=+1 dice.suffer-harm=+1",
            "effect thecargo exposed armor=-1 threshold=-2",
        ],
        &["attack odile thecargo", "attack thecargo odile"],
    ),
    (
        "ward",
        &["effect maud shaky dice.handguns=-1 dice.attack=-1 dice.damage=-4", "effect labdog wary dice.defense=+2"],
        &["attack maud labdog", "attack maud labdog defense=auto"],
    ),
];

/// An empty tally for each one that the odds are for.
fn tallies(exact: &Prospects) -> Vec<Odds> {
    exact.each.iter().map(|one| Odds { target: one.who.id, ..Odds::default() }).collect()
}

/// Counts what one real attack did to each. It must have hurt nobody else, but for whoever made it.
fn count<R: Ruleset>(tallies: &mut [Odds], attempt: &Attempt<R>, command: &Command, weight: f64) {
    let is_foreseen = |who: Id| command.actor() == Some(who) || tallies.iter().any(|tally| tally.target == who);
    for event in attempt.events.iter().filter(|_| command.verb != "ram") {
        assert!(!matches!(&event.what, Happening::Harm { to, .. } if !is_foreseen(to.id)), "{}", event.text());
    }
    tallies.iter_mut().for_each(|tally| count_one(tally, attempt, weight));
}

fn count_one<R: Ruleset>(tally: &mut Odds, attempt: &Attempt<R>, weight: f64) {
    let target = tally.target;
    let harm = |event: &Event| match &event.what {
        Happening::Harm { to, amount, .. } if to.id == target => Some(*amount),
        _ => None,
    };
    tally.damage.add(attempt.events.iter().filter_map(harm).sum(), weight);
    tally.down += weight * f64::from(attempt.after[target].status() != Status::Up);
    tally.dead += weight * f64::from(attempt.after[target].status() == Status::Dead);
}

/// Every handful of `dice` faces from `lowest` up, in order, with its number of arrangements.
fn handfuls(dice: i32, lowest: i32, sides: i32) -> Vec<(Vec<i32>, f64)> {
    if dice == 0 {
        return vec![(Vec::new(), 1.0)];
    }
    let with = |face: i32| {
        handfuls(dice - 1, face, sides).into_iter().map(move |(mut faces, ways)| {
            faces.push(face);
            let alike = faces.iter().filter(|other| **other == face).count();
            (faces, ways * f64::from(dice) / alike as f64)
        })
    };
    (lowest..=sides).flat_map(with).collect()
}

/// Answers each question with every possible handful of dice.
fn explore<R: Ruleset>(table: &Tabletop<R>, command: &Command, weight: f64, tally: &mut [Odds]) {
    let attempt = table.attempt(&table.game.intend(command.clone()), Mode::Screen).unwrap();
    match &attempt.outcome {
        Ok(()) => count(tally, &attempt, command, weight),
        Err(Stop::Refused(cause)) => panic!("{cause}"),
        Err(Stop::Ask(questions)) => {
            let Offer { key, preset, roll, .. } = &questions[0];
            let Some(roll) = roll else {
                return explore(table, &command.clone().with(key.clone(), &**preset), weight, tally);
            };
            for (faces, ways) in handfuls(roll.pool.dice(), 1, roll.sides) {
                let chance = ways / f64::from(roll.sides).powi(roll.pool.dice());
                explore(table, &command.clone().with(key.clone(), format!("{faces:?}")), weight * chance, tally);
            }
        }
    }
}

fn assert_close(line: &str, exact: &Prospects, counted: &[Odds], tolerance: impl Fn(f64) -> f64) {
    for (one, counted) in exact.each.iter().zip(counted) {
        assert_one_close(&format!("{line}, for {}", one.who.name), &one.odds, counted, &tolerance);
    }
}

fn assert_one_close(line: &str, exact: &Odds, counted: &Odds, tolerance: impl Fn(f64) -> f64) {
    let at_most = |odds: &Odds, amount: i32| odds.damage.chance_of(|damage| damage <= amount);
    let amounts = (0..150).map(|amount| (at_most(exact, amount), at_most(counted, amount)));
    for (exact, counted) in amounts.chain([(exact.down, counted.down), (exact.dead, counted.dead)]) {
        assert!((exact - counted).abs() <= tolerance(exact), "{line}: {exact} against {counted}");
    }
    assert!((exact.damage.chance_of(|_| true) - 1.0).abs() < 1e-12, "{line}");
    assert!(exact.hit + 1e-12 >= 1.0 - at_most(exact, 0), "{line}");
}

#[test]
fn odds_match_brute_force_on_small_pools() {
    fn check<R: Ruleset>() {
        for (source, lines) in SMALL.map(|(text, lines)| (Source::new("", text.into()), lines)) {
            for line in lines.iter().filter(|_| source.ruleset().unwrap() == R::ID) {
                let table = Tabletop::<R>::new(&source, 1);
                let command = table.intent(line).command;
                let exact = table.game.odds(&command).unwrap_or_else(|cause| panic!("{line}: {cause}"));
                let mut counted = tallies(&exact);
                explore(&table, &command, 1.0, &mut counted);
                assert_close(line, &exact, &counted, |_| 1e-10);
            }
        }
    }
    for_each_ruleset!(check);
}

#[test]
fn odds_match_many_real_attacks_on_large_pools() {
    const ATTACKS: u64 = 3000;
    fn check<R: Ruleset>() {
        for (name, first, lines) in LARGE.map(|(name, lines)| (name, &[][..], lines)).into_iter().chain(WITH_EFFECTS) {
            let source = bundled::samples().find(|sample| sample.name == name).unwrap().source();
            for line in lines.iter().filter(|_| source.ruleset().unwrap() == R::ID) {
                let mut table = Tabletop::<R>::new(&source, 0);
                first.iter().for_each(|line| table.play(&table.intent(line)).unwrap());
                let intent = table.intent(line);
                let exact = table.game.odds(&intent.command).unwrap();
                let mut counted = tallies(&exact);
                for seed in 0..ATTACKS {
                    table.game.head.seed = seed;
                    count(
                        &mut counted,
                        &table.attempt(&intent, Mode::Script).unwrap(),
                        &intent.command,
                        1.0 / ATTACKS as f64,
                    );
                }
                let four_sigmas = |chance: f64| 4.0 * ((chance * (1.0 - chance)).abs() / ATTACKS as f64).sqrt() + 1e-3;
                assert_close(line, &exact, &counted, four_sigmas);
            }
        }
    }
    for_each_ruleset!(check);
}

#[test]
fn a_hold_and_a_toxin_have_one_chance_of_working() {
    fn check<R: Ruleset>() {
        let text = r#"(ruleset: Sr4, combatants: [
            (name: "A", sheet: (agility: 1, strength: 1, skills: {"unarmed combat": 1},
                weapons: [(name: "Dart", pool: 1, damage: "1P", toxin: "Narcoject")])),
            (name: "B", sheet: (body: 2, strength: 1, skills: {"unarmed combat": 1})),
        ])"#;
        let source = Source::new("", text.into());
        if source.ruleset().unwrap() != R::ID {
            return;
        }
        let mut table = Tabletop::<R>::new(&source, 1);
        let odds = |table: &Tabletop<R>, line| table.game.odds(&table.intent(line).command).unwrap().first().clone();
        let is =
            |odds: Odds, landing: Landing, chance: f64| odds.landing == landing && (odds.hit - chance).abs() < 1e-12;
        // It takes both hits of two dice to beat a Body of 2.
        assert!(is(odds(&table, "attack a b subdue defend=none"), Landing::Succeeds, 1.0 / 9.0));
        assert!(is(odds(&table, "toxin b narcoject power=2"), Landing::TakesEffect, 8.0 / 9.0));
        assert!((odds(&table, "attack a b weapon=dart defend=none").toxin.unwrap() - 1.0 / 3.0).abs() < 1e-12);
        table.play(&table.intent("attack a b subdue defend=none attack=2")).unwrap();
        assert!(is(odds(&table, "escape b"), Landing::Succeeds, 1.0 / 9.0));
        assert!(is(odds(&table, "escape b mod=-1"), Landing::Succeeds, 0.0));
    }
    for_each_ruleset!(check);
}
