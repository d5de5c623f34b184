//! Two fights that differ only in secrets give the players the same bytes.

use proptest::prelude::*;

use super::{Tabletop, for_each_ruleset, samples, seeded};
use crate::dice::Seed;
use crate::fight::public::{Public, Wish};
use crate::fight::{Ruleset, Side};
use crate::game::Game;
use crate::players::State;
use crate::rules::Sr4;
use crate::store::Source;
use crate::text::{Lang, Msg};

impl<R: Ruleset> Tabletop<R> {
    #[track_caller]
    fn run(&mut self, line: &str) {
        self.play(&self.intent(line)).unwrap_or_else(|stop| panic!("{line} in {}: {stop:?}", R::ID));
    }

    /// Scores are taken only where a turn begins.
    fn step_on(&mut self, scores: &str) {
        if self.play(&self.intent(&format!("next {scores}"))).is_err() {
            self.run("next");
        }
    }

    /// For the table, then for each seat.
    fn shown(&self) -> Vec<String> {
        Self::states(&self.game.public(20))
    }

    /// Rehearsing the seats' actions is half the work, and they change little, so only some steps have them.
    fn shown_at(&self, step: u64) -> Vec<String> {
        let mut public = self.game.public(20);
        public.repertoire.take_if(|_| step % 8 != 7);
        Self::states(&public)
    }

    fn states(public: &Public) -> Vec<String> {
        let readers = [None].into_iter().chain(public.seats.iter().map(|seat| Some(seat.id)));
        readers.map(|seat| serde_json::to_string(&State::of(public, seat, Lang::En)).unwrap()).collect()
    }

    /// What the first seat is told when it tries each verb on each one in sight, by their place in the order.
    fn refusals(&self) -> Vec<String> {
        let public = self.game.public(0);
        let seat = public.seats[0].id;
        let targets = || public.figures.iter().map(|figure| Some(figure.id)).chain([None]);
        let verbs = self.game.grammar().specs.iter().filter(|spec| spec.proposable.is_some());
        let wish = |verb: &str, target| Wish { who: seat, verb: verb.into(), target, options: Vec::new() };
        let wishes = verbs.flat_map(|spec| targets().map(|target| wish(spec.verb, target)));
        let outcomes = wishes.map(|wish| public.plan(seat, &wish).and_then(|plan| plan.outcome));
        outcomes
            .map(|outcome| {
                outcome
                    .map_or_else(|cause| cause, |roll| roll.map_or(Msg::text(""), |roll| roll.arithmetic()))
                    .to_string()
            })
            .collect()
    }

    fn names(&self) -> String {
        let public = self.game.public(0);
        let mut figures: Vec<_> = public.figures.iter().map(|figure| figure.id).collect();
        figures.sort();
        figures.iter().map(|who| public.cast.name(*who)).collect::<Vec<_>>().join(", ")
    }
}

/// Any command at all, with the same dice, where every word that only the GM knows differs.
fn keeps_its_words<R: Ruleset>() {
    proptest!(seeded(10), |(seed: u64)| {
        let sources = samples::<R>();
        let mut twins = ["Xylo", "Quartz"].map(|secret| {
            let mut table = Tabletop::<R>::new(&sources[Seed(seed).pick(sources.len())], seed);
            for one in table.game.history.fight().combatants.clone() {
                table.run(&format!("set {} notes={secret}", one.id));
                if one.side == Side::Foes {
                    table.run(&format!("set {} name={secret}{} alias=Stranger", one.id, one.id.tag()));
                    table.run(&format!("effect {} {secret}", one.id));
                }
            }
            table.run(&format!("title {secret}"));
            (table, secret)
        });
        let prepared = twins[0].0.game.log().len();
        for step in 0..80 {
            let intent = twins[0].0.random_intent(Seed(seed).branch(step).0);
            // Reaching back into the preparation, or a change of side, would rightly give a secret away.
            let reaches_back = twins[0].0.game.log().len() < prepared + 4 && (intent.amends() || matches!(intent.command.verb, "undo" | "retract"));
            if reaches_back || ["side", "back"].iter().any(|key| intent.command.option(key).is_some()) || intent.command.verb == "clear" {
                continue;
            }
            // One that holds a secret word means nothing to the other twin.
            if format!("{:?}", intent.command).contains(twins[0].1) {
                continue;
            }

            for (table, secret) in &mut twins {
                table.play(&intent).ok();
                if step % 7 == 0 {
                    table.run(&format!("add {secret} side=players"));
                    table.run("undo");
                    table.run(&format!("note {secret}"));
                }
            }
            // The log goes back further than this.
            if step % 4 == 3 {
                prop_assert_eq!(twins[0].0.shown_at(step), twins[1].0.shown_at(step), "after {:?}", intent.command);
            }
        }
    });
}

type TwoVersions = [&'static str; 2];

/// For each game: a player's sheet, two sheets for a foe, the player's attack and the foe's, in two versions each.
/// Every roll is called, and both versions come out alike in all that can be seen.
#[rustfmt::skip]
const GAMES: [(&str, &str, TwoVersions, TwoVersions, TwoVersions); 5] = [
    (
        "Sr4", "body: 40, edge: 2", ["body: 30, agility: 2", "body: 50, agility: 7, passes: 1, edge: 3"],
        ["attack=1 defense=2", "attack=1 defense=5"], ["attack=2 defense=4", "attack=3 defense=4"],
    ),
    (
        "Framewerk", "vitality: 90", ["vitality: 80", "vitality: 99, agility: 9, drama: 4"],
        ["attack=9 defense=12", "attack=9 defense=20"], ["attack=8 defense=30", "attack=14 defense=30"],
    ),
    (
        "Sru", "reaction: 9", ["reaction: 4, physique: 60", "reaction: 7, physique: 90"],
        ["damage=3", "damage=3"], ["damage=3", "damage=9 mod=2"],
    ),
    (
        "BlackStars", "fit: 1", ["threshold: 90, armor: 5", "threshold: 99, armor: 9"],
        ["damage=2", "damage=2"], ["harm=11", "harm=11"],
    ),
    (
        "Biohazard", "hp: 90", ["hp: 80", "hp: 999, agility: 9"],
        ["attack=miss", "attack=miss"], ["attack=miss", "attack=miss mod=3"],
    ),
];

/// The second fight has other dice, figures and tags, and a lurker in the squad and another offstage.
fn keeps_its_figures<R: Ruleset>() {
    let (_, player, foes, blows, answers) = GAMES.into_iter().find(|(id, ..)| *id == R::ID).unwrap();
    let lurker_sheet = if R::ID == "Sr4" { "passes: 3" } else { "" };
    let encounters = [
        format!("(name: \"Ana\", side: Players, sheet: ({player})), (name: \"Thug\", count: 2, sheet: ({}))", foes[0]),
        format!(
            "(name: \"Cavalry\", offstage: true), (name: \"Ana\", side: Players, sheet: ({player})),
             (name: \"Thug 1\", sheet: ({0})), (name: \"Thug 2\", hidden: true, sheet: ({lurker_sheet})), (name: \"Thug 3\", sheet: ({0}))",
            foes[1]
        ),
    ];
    let miss = match R::ID {
        "Sr4" | "Framewerk" => "attack=0",
        "Sru" | "BlackStars" => "damage=0",
        _ => "attack=miss",
    };
    let last = ["thug2", "thug3"];
    let scores = ["init.ana=50 init.thug1=30 init.thug2=20", "init.ana=50 init.thug1=45 init.thug2=44 init.thug3=43"];
    let play = |seed: u64| {
        let mut twins = [0, 1].map(|twin| {
            let text = format!("(ruleset: {}, combatants: [{}])", R::ID, encounters[twin]);
            let mut table = Tabletop::<R>::new(&Source::new("twin", text), seed ^ twin as u64);
            table.run(&format!("damage thug1 {}", 1 + twin));
            table.run(&format!("start {}", scores[twin]));
            table
        });
        for step in 0..40 {
            let choice = Seed(seed).branch(step).pick(10);
            for (twin, table) in twins.iter_mut().enumerate() {
                let lines = match choice {
                    0 => vec![format!("attack ana thug1 {}", blows[twin])],
                    1 => vec![format!("attack {} ana {}", last[twin], answers[twin])],
                    2 => vec![format!("attack thug1 ana {}", answers[0]), format!("amend {}", answers[twin])],
                    3 => vec![format!("damage ana {}", 1 + twin), "undo".into()],
                    4 => vec![format!("hide {}", last[twin]), format!("effect {} prone", last[twin])],
                    5 => vec![format!("reveal {}", last[twin])],
                    6 if twin == 1 => vec![format!("attack thug2 thug1 {miss}")],
                    6 => vec![],
                    _ => {
                        table.step_on(scores[twin]);
                        vec![]
                    }
                };
                lines.iter().for_each(|line| table.run(line));
                while twin == 1 && table.game.view().clock.active == table.game.history.fight().named("Thug 2") {
                    let public = table.game.public(0);
                    assert_eq!((public.pass, public.active), (1, None));
                    table.step_on(scores[twin]);
                }
            }
            assert_eq!(twins[0].shown_at(step), twins[1].shown_at(step), "{} at step {step}", R::ID);
        }
        assert_eq!(twins[0].refusals(), twins[1].refusals(), "{}", R::ID);
    };
    proptest!(seeded(12), |(seed: u64)| play(seed));
}

#[test]
fn names_notes_and_undone_steps_never_reach_the_players() {
    for_each_ruleset!(keeps_its_words);
}

#[test]
fn figures_dice_and_lurkers_never_reach_the_players() {
    for_each_ruleset!(keeps_its_figures);
}

fn table_of(combatants: &str) -> Tabletop<Sr4> {
    Tabletop::new(&Source::new("table", format!("(ruleset: Sr4, combatants: [{combatants}])")), 1)
}

#[test]
fn a_number_that_the_players_have_seen_never_changes_and_none_is_skipped() {
    let squad = r#"(name: "Guard", count: 4)"#;
    let scripts = [
        ("hide guard2", "Guard 1, Guard 2, Guard 3"),
        ("hide guard2; reveal guard2", "Guard 1, Guard 4, Guard 2, Guard 3"),
        ("hide guard2; start; remove guard2", "Guard 1, Guard 2, Guard 3"),
        ("hide guard2; start; remove guard2; add Guard", "Guard 1, Guard 2, Guard 3, Guard 4"),
        ("hide guard3,guard4; start; remove guard3; reveal guard4", "Guard 1, Guard 2, Guard 3"),
        ("start; hide guard2", "Guard 1, Guard 3, Guard 4"),
        ("start; remove guard1; hide guard3; reveal guard3", "Guard 2, Guard 3, Guard 4"),
        ("start; set guard1 alias=Cop; set guard3 alias=Cop; set guard2 alias=Cop", "Cop 1, Cop 3, Cop 2, Guard 4"),
        ("start; set guard1 alias=\"guard 4\"", "guard 5, Guard 2, Guard 3, Guard 4"),
    ];
    for (script, names) in scripts {
        let mut table = table_of(squad);
        script.split("; ").for_each(|line| table.run(line));
        assert_eq!(table.names(), names, "{script}");
    }
    assert_eq!(table_of(r#"(name: "Spy", alias: "Ana"), (name: "Ana", side: Players)"#).names(), "Ana 2, Ana");
}

#[test]
fn a_toxin_and_a_foes_spell_are_felt_and_never_named() {
    let mut table = table_of(
        r#"(name: "Ana", side: Players, sheet: (reaction: 6, weapons: [(name: "Pistol", pool: 8, damage: "5P", modes: "SA")])),
           (name: "Mage", sheet: (magic: 6, spells: [(name: "Confusion")]))"#,
    );
    let script = [
        "start",
        "cast mage confusion ana cast=3 defense=0 drain=9",
        "toxin ana neuro-stun toxin=0",
        "attack ana mage attack=0",
    ];
    script.into_iter().for_each(|line| table.run(line));
    assert!(table.shown()[0].contains(r#""effects":["spell","toxin"]"#), "{}", table.shown()[0]);
    assert!(table.shown()[0].contains("Mage casts a spell. Target: Ana."));
    for line in ["note now", "turn", "turn", "damage mage 30"] {
        table.run(line);
        let shown = table.shown().concat().to_lowercase();
        assert!(!shown.contains("confusion") && !shown.contains("neuro"), "{shown}");
    }
}

#[test]
fn whatever_a_seat_is_offered_can_be_proposed_and_played() {
    fn check<R: Ruleset>() {
        let mut verbs = Vec::new();
        for source in samples::<R>() {
            let mut table = Tabletop::<R>::new(&source, 1);
            table.run("start");
            let public = table.game.public(0);
            for (seat, who) in public.seats.iter().flat_map(|seat| seat.crew.iter().map(|who| (seat.id, *who))) {
                for action in public.known_to(Some(seat)).repertoire.as_ref().unwrap().actions(who) {
                    let plan = public.plan(seat, &action.usual).unwrap();
                    if table.play(&table.game.intend(plan.command)).is_ok() {
                        verbs.push(action.verb);
                        table.run("undo");
                    }
                }
            }
        }
        assert!(verbs.contains(&"attack") && verbs.contains(&"test"), "{}: {verbs:?}", R::ID);
    }
    for_each_ruleset!(check);
}

#[test]
fn a_player_is_next_across_passes() {
    let mut table = table_of(r#"(name: "Ana", side: Players, sheet: (passes: 2)), (name: "Guard")"#);
    table.run("start init.ana=12 init.guard=7");
    table.run("next");
    assert!(table.shown()[0].contains(r#""active":"Guard","next":"Ana""#));
}

/// The second floor has a lurker and a latecomer elsewhere, a hidden friend, hidden places, cues and notes.
fn keeps_its_floor<R: Ruleset>() {
    let cast = r#"(name: "Ana", side: Players, at: "0,0"), (name: "Thug", at: "2,0"),
        (name: "Lurker", hidden: true), (name: "Late", offstage: true), (name: "Scout", side: Players, hidden: true)"#;
    let text = format!(r#"(ruleset: {}, places: [(name: "Crates", at: "9,4")], combatants: [{cast}])"#, R::ID);
    let murk = if R::ID == "Sr4" { "cover=good sight=fog" } else { "" };
    let play = |seed: u64| {
        let mut twins = [0, 1].map(|_| Tabletop::<R>::new(&Source::new("twin", text.clone()), seed));
        // The second fight takes more steps, so its dice would differ.
        let scores = "init.ana=50 init.thug=40 init.lurker=30 init.scout=20";
        twins.iter_mut().for_each(|table| table.run(&format!("start {scores}")));
        twins[1].run("notes The floor gives way");
        twins[1].run("cue turn=99 \"enter late\"");
        for step in 0..12 {
            let dice = Seed(seed).branch(step);
            let spot = |nth| format!("{},{}", dice.branch(nth).pick(5), dice.branch(nth + 1).pick(3));
            for who in ["lurker", "late", "scout"] {
                twins[1].run(&format!("set {who} at={}", spot(who.len() as u64)));
            }
            twins[1].run(&format!("place Pit at={} radius={step} hidden {murk}", spot(10)));
            twins[1].play(&twins[1].intent("move lurker to=ana")).ok();
            let line = match dice.pick(4) {
                0 => format!("move ana to={}", spot(20)),
                1 => format!("move thug to={}", spot(20)),
                2 => "move ana to=Crates meters=2".into(),
                _ => format!("turn {scores}"),
            };
            let played = twins.each_mut().map(|table| table.play(&table.intent(&line)).is_ok());
            assert_eq!(played[0], played[1], "{}: {line}", R::ID);
            // The table and Ana. The scout knows where they stand.
            assert_eq!(twins[0].shown()[..2], twins[1].shown()[..2], "{}: {line}", R::ID);
        }
        assert_eq!(twins[0].refusals(), twins[1].refusals(), "{}", R::ID);
        assert!(twins[1].shown()[0].contains(r#""places":[{"name":"Crates","at":[9,4],"radius":2}]"#));
    };
    proptest!(seeded(4), |(seed: u64)| play(seed));
}

#[test]
fn lurkers_positions_hidden_places_and_cues_never_reach_the_players() {
    for_each_ruleset!(keeps_its_floor);
}

#[test]
fn what_is_hidden_on_the_floor_is_felt_and_never_named() {
    let mut table = table_of(
        r#"(name: "Ana", side: Players, at: "0,0", sheet: (body: 20, weapons: [(name: "Pistol", class: "heavy pistol")])),
           (name: "Thug", at: "4,0"), (name: "Lurker", hidden: true, at: "1,0")"#,
    );
    let script = [
        "start",
        "place Trench at=4,0 radius=1 hidden cover=good sight=fog",
        "place Vent at=0,6 gas=neuro-stun",
        "place Embers at=0,9 hidden damage=2P",
        "cue hurt=ana \"note Reinforcements\"",
        "attack ana thug attack=0",
        "attack thug ana meters=1 attack=0",
        "move ana to=0,9",
        "turn",
        "turn",
    ];
    for line in script {
        table.run(line);
        let shown = table.shown().concat().to_lowercase();
        for secret in ["trench", "lurker", "neuro", "embers", "reinforcements"] {
            assert!(!shown.contains(secret), "{secret} after {line}: {shown}");
        }
    }
    let public = table.game.public(50);
    let log = State::of(&public, Some(public.seats[0].id), Lang::En).log.concat();
    assert!(log.contains("Ana moves 9 m, to 0,9."), "{log}");
    assert!(["melee", "sight", "cover"].iter().all(|reason| !log.contains(reason)), "{log}");
}

#[test]
fn someone_alone_on_a_floor_is_told_how_far_a_move_goes() {
    let mut table = table_of(r#"(name: "Ana", side: Players, at: "0,0"), (name: "Thug")"#);
    table.run("start");
    let public = table.game.public(0);
    let who = public.seats[0].id;
    let actions = public.repertoire.as_ref().unwrap().actions(who);
    assert!(actions.iter().any(|action| action.spot == Some("to") && action.targets.is_empty()));
    let meters = |walk: &str| {
        let options = vec![("to".into(), "40,0".into()), ("walk".into(), walk.into())];
        public.plan(who, &Wish { who, verb: "move".into(), target: None, options }).unwrap().trip.unwrap().path.meters
    };
    assert_eq!([meters("false"), meters("true")], [25, 10]);
}

#[test]
fn a_wound_shows_before_the_casters_drain() {
    let mut table =
        table_of(r#"(name: "Ana", side: Players, sheet: (magic: 5, spells: [(name: "Manabolt")])), (name: "Frost")"#);
    table.run("cast ana manabolt frost cast=2 defense=0 drain=0");
    let log = State::of(&table.game.public(20), Some(table.game.public(0).seats[0].id), Lang::En).log;
    let line = |text: &str| log.iter().position(|line| line.contains(text)).unwrap();
    assert!(line("casts") < line("badly hurt") && line("badly hurt") < line("Ana, drain"), "{log:#?}");
}

const ROAD: &str = r#"
    (name: "Ana", side: Players, drives: "Van", sheet: (reaction: 5, body: 30, skills: {"pilot ground craft": 4})),
    (name: "Kit", side: Players, aboard: "Van", sheet: (body: 30, weapons: [(name: "Pistol", class: "heavy pistol")])),
    (name: "Van", side: Players, sheet: (kind: Vehicle, body: 16, weapons: [(name: "Turret", class: "light machine gun")])),
    (name: "Bike", sheet: (kind: Vehicle, body: 6)), (name: "Rider", drives: "Bike"),
    (name: "Car", sheet: (kind: Vehicle, body: 6)), (name: "Cop", drives: "Car"), (name: "Thug")"#;

/// The second road has other tags, a stowaway in each vehicle, a hidden pursuer, and a lurker who holds the thug.
#[test]
fn hidden_pursuers_stowaways_and_holds_never_reach_the_players() {
    let lurkers = r#"(name: "Ghost", hidden: true, sheet: (kind: Vehicle)), (name: "Shade", hidden: true, drives: "Ghost"),
        (name: "Stowaway", hidden: true, aboard: "Car"), (name: "Lurker", hidden: true, sheet: (strength: 9)),"#;
    let mut twins = [ROAD.into(), format!("{lurkers}{ROAD}")].map(|cast| table_of(&cast));
    let scores = "init.ana=30 init.kit=25 init.rider=20 init.cop=15 init.thug=10";
    twins[0].run(&format!("start {scores}"));
    twins[1].run(&format!("start {scores} init.stowaway=29 init.shade=2 init.lurker=1"));
    let script = [
        ("", "chase van ghost gap=short"),
        ("chase van bike,car gap=short", "chase van bike,car,ghost gap=short"),
        ("", "attack lurker thug subdue attack=5 defense=0"),
        ("", "hold lurker tighten attack=1 defense=0"),
        ("", "release lurker"),
        ("", "board lurker van"),
        ("", "set ghost gap=long"),
        ("stunt van maneuver stunt=4", "stunt van maneuver stunt=4"),
        ("stunt bike maneuver stunt=0", "stunt bike maneuver stunt=3"),
        ("", "leave lurker"),
        ("set bike gap=medium", "set bike gap=medium"),
        ("board thug bike", "board thug bike"),
        ("chase van bike,car drop", "chase van bike,car drop"),
        ("", "chase drop"),
    ];
    for (plain, secret) in script {
        if !plain.is_empty() {
            twins[0].run(plain);
        }
        twins[1].run(secret);
        // A hidden pursuer is felt, since the van is then at speed and has stunts to try.
        let is_felt = twins[0].game.public(0).chase.is_none() && secret.contains("van");
        let seen = if is_felt { 1 } else { 3 };
        assert_eq!(twins[0].shown()[..seen], twins[1].shown()[..seen], "{secret}");
        if twins[0].game.public(0).chase.is_some() {
            assert_eq!(twins[0].refusals(), twins[1].refusals(), "{secret}");
        }
    }
    let shown = &twins[1].shown()[0];
    for line in
        ["Car chases Van, at a short gap.", "Bike drops back: medium gap.", "Thug boards Bike.", "Car is out of"]
    {
        assert!(shown.contains(line), "{line}: {shown}");
    }
}

#[test]
fn someone_held_by_a_lurker_can_struggle_and_learns_no_more() {
    let mut table = table_of(r#"(name: "Ana", side: Players), (name: "Lurker", hidden: true, sheet: (strength: 9))"#);
    table.run("attack lurker ana subdue attack=2 defense=0");
    let held = table.shown().remove(1);
    assert!(held.contains(r#""action":"escape""#) && held.contains("Someone takes hold of Ana."), "{held}");
    assert!(!held.contains("Lurker"), "{held}");
    table.run("escape ana escape=2");
    assert!(table.shown()[0].contains("Ana is free."));
}

#[test]
fn neither_a_clouds_number_nor_a_range_gives_away_what_is_hidden() {
    let mut table = table_of(
        r#"(name: "Ana", side: Players, at: "0,0", sheet: (weapons: [(name: "Gun", class: "assault rifle", pool: 9)])),
           (name: "Lurker", hidden: true, at: "90,0")"#,
    );
    table.run("start");
    table.run("attack ana lurker attack=0");
    let public = table.game.public(20);
    let log = State::of(&public, Some(public.seats[0].id), Lang::En).log.concat();
    assert!(log.contains("modifier 1") && !log.contains("range"), "{log}");

    table.run("suppress ana at=20,0 attack=0");
    let name = table.game.public(0).places[0].name.clone();
    table.run("undo");
    table.run(&format!("place \"{name}\" at=500,0 hidden"));
    table.run("suppress ana at=20,0 attack=0");
    assert_eq!(Vec::from_iter(table.game.public(0).places.iter().map(|place| &place.name)), [&name]);
}
