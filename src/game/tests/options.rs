//! Every verb with every option, by every kind of combatant. What is accepted was read, whatever the dice did.

use std::collections::BTreeSet;

use super::*;
use crate::command::{Key, Param, Spec, Value, WHO};
use crate::fight::{Id, Recruit, Side};

/// The samples' players, then one of each kind from the samples and the library. Two are hurt, and one is out.
fn menagerie<R: Ruleset>() -> Tabletop<R> {
    let folders = folders::<R>();
    let fights = samples::<R>().into_iter().map(|sample| folders.read_encounter(&sample).unwrap().fight);
    let fights: Vec<Fight<R>> = fights.collect();
    let of_samples = fights.iter().flat_map(|fight| &fight.combatants).map(Recruit::from);
    let mut fight = Fight::<R>::new(fights[0].options.clone());
    let mut kinds = BTreeSet::new();
    for mut recruit in of_samples.chain(opponents(&folders)) {
        recruit.presence.offstage = false;
        let who = fight.admit_one(&recruit).unwrap();
        let readout = R::readout(&fight, &fight[who]);
        let tracks = readout.tracks.iter().map(|track| track.name);
        let marks: Vec<&str> =
            tracks.chain(readout.counters.iter().map(|(name, _)| *name)).chain(readout.plane).collect();
        if !kinds.insert((marks, recruit.side == Side::Players)) {
            fight.combatants.pop();
        }
    }
    let head = Head { ruleset: R::ID, name: String::new(), source: String::new(), seed: 1 };
    Tabletop { text: saved::begin(&head, &fight).unwrap(), game: referee(head, History::new(fight), folders) }
}

impl<R: Ruleset> Tabletop<R> {
    /// Whether the option was accepted. If so, the rule that ran with real dice read it too.
    fn try_option(&self, base: &Intent, param: &Param, seed: Seed) -> bool {
        let mut intent = Intent { seed: seed.0, ..base.clone() };
        intent.command.set(param.name, self.random_value(&Offer::from(param), seed));
        let (Ok(()), Some(attempt)) = (self.game.check(&mut intent), self.attempt(&intent, Mode::Script)) else {
            return false;
        };
        let is_a_preset =
            matches!(intent.command.option(param.name), Some(Value::Word(word)) if param.preset == Some(word));
        if attempt.outcome.is_err() || is_a_preset {
            return false;
        }
        let is_accepted = self.game.unused(&intent).iter().all(|(key, _)| *key != Key::Option(param.name));
        assert_eq!(is_accepted, attempt.used_options.contains(&param.name), "{} in {:?}", param.name, intent.command);
        is_accepted
    }

    fn try_verb(&self, spec: &Spec, actor: Id, seed: Seed, accepted: &mut BTreeSet<(&'static str, &'static str)>) {
        let mut intent = self.game.intend(Command::new(spec.verb));
        if spec.param(WHO).is_some() {
            intent.command.set(WHO, actor);
        }
        self.fill_in(&mut intent, seed, 9);
        for param in spec.params.iter().filter(|param| !param.required) {
            if self.try_option(&intent, param, seed.named(param.name)) {
                accepted.insert((spec.verb, param.name));
            }
        }
    }
}

#[test]
fn an_option_is_accepted_if_and_only_if_a_rule_reads_it() {
    fn check<R: Ruleset>() {
        let mut table = menagerie::<R>();
        let everyone = table.game.history.fight().ids_of(|_| true);
        let specs: Vec<Spec> = table.game.grammar().specs.iter().filter(|spec| !spec.uses_files).cloned().collect();
        let mut accepted = BTreeSet::new();
        for round in 0..2 {
            for (spec, actor) in specs.iter().flat_map(|spec| everyone.iter().map(move |actor| (spec, *actor))) {
                table.try_verb(spec, actor, Seed(round).named(spec.verb).branch(actor.0.into()), &mut accepted);
            }
            for line in
                [format!("damage {} 3", everyone[0]), format!("damage {} 12", everyone[1]), "start init=5".into()]
            {
                table.play(&table.intent(&line)).ok();
            }
        }
        assert!(accepted.len() > 50, "{} accepted only {accepted:?}", R::ID);
    }
    for_each_ruleset!(check);
}

#[test]
fn the_engine_watches_every_option_of_a_games_own_verbs() {
    fn check<R: Ruleset>() {
        let common = crate::fight::verbs::common::<R>();
        for verb in R::verbs() {
            let replaced = common.iter().find(|other| other.spec.verb == verb.spec.verb);
            let is_inherited = |param: &Param| replaced.is_some_and(|other| other.spec.param(param.name).is_some());
            let is_fine = |param: &&Param| param.placed || param.required || param.is_watched || is_inherited(param);
            let unwatched = verb.spec.params.iter().find(|param| !is_fine(param) && param.name != "drop");
            assert_eq!(unwatched.map(|param| param.name), None, "{} in {}", verb.spec.verb, R::ID);
        }
    }
    for_each_ruleset!(check);
}
