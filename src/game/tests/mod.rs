//! Tests that hold for every ruleset, each run on that ruleset's samples.

mod corrections;
mod effects;
mod ledger;
mod links;
mod mangled;
mod odds;
mod options;
mod pending;
mod probe;
mod properties;
mod saving;
mod scene;
mod secrets;
mod words;

use proptest::test_runner::{Config, RngSeed};

use super::catalog::referee;
use super::referee::{Handler, Referee};
use super::{Game, Intent, Played};
use crate::command::{Command, Kind, Line};
use crate::dice::Seed;
use crate::fight::{Done, Event, Fight, History, Mode, Offer, Ruleset, Sources, Stop};
use crate::store::saved::{self, Head};
use crate::store::{Folders, Home, Source, bundled, encounter};
use crate::text::Lang;

/// Runs a function that is generic over the ruleset, once for each.
macro_rules! for_each_ruleset {
    ($test:ident) => {{
        struct Each;
        impl crate::rules::PerRuleset for Each {
            fn of<R: crate::fight::Ruleset>() -> Self {
                $test::<R>();
                Each
            }
        }
        crate::rules::each::<Each>();
    }};
}
use for_each_ruleset;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A game and the text of its saved fight, with no file behind it.
struct Tabletop<R: Ruleset> {
    game: Referee<R>,
    text: Vec<u8>,
}

/// What an intent would do.
struct Attempt<R: Ruleset> {
    outcome: Done,
    after: Fight<R>,
    events: Vec<Event>,
    used_options: Vec<&'static str>,
}

fn folders<R: Ruleset>() -> Folders<R> {
    Folders::new(&Home::new(Some("no-such-folder".into())), Lang::En)
}

fn samples<R: Ruleset>() -> Vec<Source> {
    bundled::samples().map(bundled::Sample::source).filter(|source| source.ruleset().unwrap() == R::ID).collect()
}

impl<R: Ruleset> Tabletop<R> {
    fn new(source: &Source, seed: u64) -> Self {
        let folders = folders::<R>();
        let encounter = folders.read_encounter(source).unwrap();
        let head = Head { ruleset: R::ID, name: encounter.name, source: String::new(), seed };
        Self {
            text: saved::begin(&head, &encounter.fight).unwrap(),
            game: referee(head, History::new(encounter.fight), folders),
        }
    }

    fn intent(&self, line: &str) -> Intent {
        self.game.read(&Line::parse(line).unwrap().unwrap()).unwrap()
    }

    fn play(&mut self, intent: &Intent) -> Done {
        let mut intent = intent.clone();
        self.game.check(&mut intent)?;
        if let Played::Recorded { record, .. } = self.game.play(&intent, Mode::Script)? {
            saved::append(&mut self.text, &record, self.game.stage());
        }
        Ok(())
    }

    /// Tries an intent with no history behind it. None for what is no step, such as `undo`.
    fn attempt(&self, intent: &Intent, mode: Mode) -> Option<Attempt<R>> {
        let Ok(Handler::Verb(verb)) = self.game.handler(intent.command.verb) else { return None };
        let setting = self.game.setting(intent);
        let mut intent = intent.clone();
        self.game.check(&mut intent).ok()?;
        let mut play = setting.play(&intent, mode);
        let outcome = verb.play(&mut play, &intent.command);
        let used_options = play.used_options.clone();
        let (after, events) = play.finish();
        Some(Attempt { outcome, after, events, used_options })
    }

    /// Any command of the game, filled in as its form would be by someone careless.
    fn random_intent(&self, seed: u64) -> Intent {
        let seed = Seed(seed);
        let game = &self.game;
        let verbs = game.grammar().specs.iter().filter(|spec| !spec.uses_files).map(|spec| spec.verb);
        let common = ["next"; 12].into_iter().chain(["attack"; 8]).chain(["damage"; 3]);
        let verbs: Vec<&'static str> = verbs.chain(common).collect();
        let verb = if !game.history.fight().clock.running && seed.pick(2) == 0 {
            "start"
        } else {
            verbs[seed.branch(0).pick(verbs.len())]
        };
        let mut intent = match verb {
            "amend" => game.amending([1, 1, 3][seed.branch(5).pick(3)]).unwrap_or(game.intend(Command::new("next"))),
            verb => game.intend(Command::new(verb)),
        };
        self.fill_in(&mut intent, seed, 7);
        intent
    }

    /// Gives it what it needs, and one in so many of its other fields.
    fn fill_in(&self, intent: &mut Intent, seed: Seed, one_in: usize) {
        // Later rounds see the fields that the first one's choices bring out.
        for round in 0..3 {
            for offer in self.game.draft(intent).offers {
                let seed = seed.branch(round).named(&offer.key.to_string());
                if offer.required && intent.command.get(&offer.key).is_none() || round == 2 && seed.pick(one_in) == 0 {
                    intent.command.set(offer.key.clone(), self.random_value(&offer, seed.branch(1)));
                }
            }
        }
    }

    fn random_value(&self, offer: &Offer, seed: Seed) -> String {
        let one_of = |values: &[&str]| values[seed.pick(values.len())].to_owned();
        let combatants = &self.game.history.fight().combatants;
        let someone =
            |seed: Seed| combatants.get(seed.pick(combatants.len())).map_or("nobody".into(), |one| one.id.to_string());
        match offer.kind {
            _ if offer.key == "then".into() => {
                one_of(&["damage @a 3", "add Rat x2 at=3,3", "remove @b", "attack @c @a", "flee foes"])
            }
            _ if !offer.choices.is_empty()
                && (offer.kind != Kind::Spot || offer.closed || seed.branch(3).pick(2) == 0) =>
            {
                offer.choices[seed.pick(offer.choices.len())].value.clone()
            }
            Kind::Targets if seed.branch(2).pick(3) == 0 => format!("{},{}", someone(seed), someone(seed.branch(1))),
            Kind::Who | Kind::Targets => someone(seed),
            Kind::Number(least, most) => {
                [least, most, 0, 1, 1, 2, 2, 3, 3, 5, 8, -2][seed.pick(12)].clamp(least, most).to_string()
            }
            Kind::Spot if seed.branch(2).pick(3) == 0 => someone(seed),
            Kind::Spot => one_of(&["0,0", "1", "9,3", "-4,20", "24,1", "99999,-99999", "none"]),
            Kind::Count => one_of(&["1", "2", "3"]),
            Kind::Flag => "true".into(),
            Kind::Amount => one_of(&["0", "1", "3", "4", "7", "12", "25", "5S", "9999"]),
            _ => one_of(&["Écho \"2\" #1", "prone", "dying", "3", "6/4", "dodge 2", "1D6"]),
        }
    }
}

fn opponents<R: Ruleset>(folders: &Folders<R>) -> Vec<crate::fight::Recruit<R>> {
    let cards = folders.library().of_kind(crate::fight::EntryKind::Combatant);
    cards.map(|card| folders.taker().opponent(&card.name).unwrap().recruit).collect()
}
