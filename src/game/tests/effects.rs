//! Effects leave no trace, by whatever route they end.

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::fight::sheet::Sheet;
use crate::fight::{Combatant, Id};
use crate::text::Word;

fn ratings<R: Ruleset>(combatant: &Combatant<R>) -> Vec<i32> {
    R::Stat::ALL.iter().map(|stat| combatant.rating(*stat)).collect()
}

impl<R: Ruleset> Tabletop<R> {
    fn try_line(&mut self, line: &str) {
        if let Ok(intent) = self.game.read(&Line::parse(line).unwrap().unwrap()) {
            self.play(&intent).ok();
        }
    }

    fn ids(&self) -> Vec<Id> {
        self.game.history.fight().ids_of(|_| true)
    }

    /// An effect, a spell or a drug, or something that may end one.
    fn meddle(&mut self, seed: Seed) {
        let ids = self.ids();
        let pick = |name: &str, among: &[&str]| among[seed.named(name).pick(among.len())].to_owned();
        let [who, other] = ["who", "other"].map(|name| ids[seed.named(name).pick(ids.len().min(4))]);
        let stat = pick("stat", R::Stat::WORDS);
        let by = pick("by", &["-9", "-1", "+1", "+3"]);
        let ends = pick("ends", &["", "turns=2", "minutes=5", &format!("source={other}"), &format!("until={other}")]);
        let spell = pick("spell", &["armor", "increase", "mass"]);
        let label = pick("label", &["one", "two", "armor", "increase", "jazz"]);
        let lines = [
            format!("effect {who} {label} {stat}={by} {ends}"),
            format!("effect {who} {label} {stat}={by} {ends}"),
            format!("cast @b {spell} {other} force=3 drain=9"),
            format!("cast @d {spell} {other} force=3 drain=9"),
            format!("apply {who} {}", pick("drug", &["jazz", "kamikaze", "nitro", "cram"])),
            format!("clear {who} {label}"),
            format!("set {who} status={}", pick("status", &["down", "auto", "auto"])),
            pick("time", &["start", "next", "turn", "end", "wait minutes=7", "undo"]),
            if ids.len() > 3 && seed.named("leaves").pick(4) == 0 { format!("remove {who}") } else { "next".into() },
        ];
        self.try_line(&lines[seed.pick(lines.len())]);
    }
}

#[test]
fn every_rating_is_what_it_was_once_the_effects_have_ended() {
    fn check<R: Ruleset>() {
        let sample = samples::<R>().pop().unwrap();
        let folder = tempfile::tempdir().unwrap();
        proptest!(seeded(12), |(seeds in vec(any::<u64>(), 30..60), is_carried: bool)| {
                   let mut table = Tabletop::<R>::new(&sample, seeds[0]);
                   let start = table.game.history.fight().clone();
                   for seed in seeds {
                       table.meddle(Seed(seed));
                       let fight = table.game.history.fight();
                       for effect in fight.combatants.iter().flat_map(|one| &one.effects) {
                           assert!(effect.source.is_none_or(|source| fight.get(source).is_some_and(Combatant::is_up)));
                       }
                   }
                   if is_carried {
                       let file = folder.path().join("last.ron");
                       std::fs::write(&file, &table.text).unwrap();
                       table = Tabletop::new(&sample, 1);
                       table.try_line(&format!("party {}", crate::command::quote(file.to_str().unwrap())));
                   }
                   table.try_line("end");
                   table.try_line("wait hours=48");
                   for who in table.ids() {
                       while let Some(effect) = table.game.history.fight()[who].effects.first() {
                           table.play(&table.intent(&format!("clear {who} \"{}\"", effect.name.text()))).unwrap();
                       }
                   }
                   for now in &table.game.history.fight().combatants {
                       // A party may bring a second of someone.
        let Some(was) = start.get(now.id) else { continue };
                       assert_eq!((ratings(now), now.sheet.weapons()), (ratings(was), was.sheet.weapons()));
                       assert_eq!(now.modifier(), R::wound_modifier(now));
                   }
               });
    }
    for_each_ruleset!(check);
}
