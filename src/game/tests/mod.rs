//! Tests that hold for every ruleset, each run on that ruleset's samples.

mod mangled;
mod odds;
mod properties;
mod saving;

use proptest::test_runner::{Config, RngSeed};

use super::play::Play;
use super::{Game, Order};
use crate::command::{Command, Kind, Line};
use crate::dice::Seed;
use crate::fight::{Done, History, Mode, Offer, Ruleset};
use crate::store::saved::{self, Head};
use crate::store::{Home, Library, Source, bundled, encounter};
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
    game: Play<R>,
    text: Vec<u8>,
}

fn library<R: Ruleset>() -> Library<R> {
    Library::new(&Home::new(Some("no-such-folder".into())), Lang::En)
}

fn samples<R: Ruleset>() -> Vec<Source> {
    bundled::samples().map(bundled::Sample::source).filter(|source| source.ruleset().unwrap() == R::ID).collect()
}

impl<R: Ruleset> Tabletop<R> {
    fn new(source: &Source, seed: u64) -> Self {
        let library = library();
        let encounter = encounter::read::<R>(source, &library).unwrap();
        let head = Head { ruleset: R::ID, name: encounter.name, source: String::new(), seed };
        Self {
            text: saved::begin(&head, &encounter.fight),
            game: Play::new(head, History::new(encounter.fight), library),
        }
    }

    fn order(&self, line: &str) -> Order {
        self.game.read(&Line::parse(line).unwrap().unwrap()).unwrap()
    }

    fn play(&mut self, order: &Order) -> Done {
        let order = Order { command: self.game.grammar().bind(&Line::from(&order.command))?, amends: order.amends };
        if let Some(record) = self.game.play(&order, Mode::Script)?.record {
            saved::append(&mut self.text, &record, self.game.clock());
        }
        Ok(())
    }

    /// Any command of the game, filled in as its form would be by someone careless.
    fn random_order(&self, seed: u64) -> Order {
        let (seed, game) = (Seed(seed), &self.game);
        let verbs =
            game.grammar().specs.iter().map(|spec| spec.verb).filter(|verb| !super::outside::touches_files(verb));
        let common = ["next"; 12].into_iter().chain(["attack"; 8]).chain(["damage"; 3]);
        let verbs: Vec<&'static str> = verbs.chain(common).collect();
        let verb =
            if !game.clock().running && seed.pick(2) == 0 { "start" } else { verbs[seed.branch(0).pick(verbs.len())] };
        let amended = game.last_order().ok().filter(|_| verb == "amend");
        let mut order = amended.unwrap_or(Command::new(if verb == "amend" { "next" } else { verb }).into());
        // Later rounds see the fields that the first one's choices bring out.
        for round in 0..3 {
            for offer in game.draft(&order).offers {
                let seed = seed.branch(round).named(&offer.key);
                if offer.required && order.command.get(&offer.key).is_none() || round == 2 && seed.pick(7) == 0 {
                    order.command.set(&offer.key, self.random_value(&offer, seed.branch(1)));
                }
            }
        }
        order
    }

    fn random_value(&self, offer: &Offer, seed: Seed) -> String {
        let one_of = |values: &[&str]| values[seed.pick(values.len())].to_owned();
        let combatants = &self.game.history.fight().combatants;
        let someone =
            |seed: Seed| combatants.get(seed.pick(combatants.len())).map_or("nobody".into(), |one| one.id.to_string());
        match offer.kind {
            _ if !offer.choices.is_empty() => offer.choices[seed.pick(offer.choices.len())].value.clone(),
            Kind::Targets if seed.branch(2).pick(3) == 0 => format!("{},{}", someone(seed), someone(seed.branch(1))),
            Kind::Who | Kind::Targets => someone(seed),
            Kind::Number(least, most) => {
                [least, most, 0, 1, 1, 2, 2, 3, 3, 5, 8, -2][seed.pick(12)].clamp(least, most).to_string()
            }
            Kind::Count => one_of(&["1", "2", "3"]),
            Kind::Flag => "true".into(),
            Kind::Amount => one_of(&["0", "1", "3", "4", "7", "12", "25", "5S", "9999"]),
            _ => one_of(&["Écho \"2\" #1", "prone", "dying", "3", "6/4", "dodge 2", "1D6"]),
        }
    }
}
