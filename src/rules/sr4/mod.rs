//! Shadowrun 4. Each part imports only those listed below it.

mod import;
mod tactic;
mod view;
mod approach;
mod awards;
mod options;
mod clock;

mod spirits;

mod vehicles;

mod matrix;

mod ground;
mod magic;
mod weapons;
mod planes;

mod gear;
mod turn;
mod wounds;
mod dice;
mod character;

use crate::command::Boost;
use crate::dice::RollName;
use crate::fight::{self, Approach, DataFolder, Done, Importer, Offer, Ruleset};
use crate::text::Msg;
use character::{Condition, Cover, roll};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sr4;

type Combatant = fight::Combatant<Sr4>;
type Effect = fight::Effect<Sr4>;
type Fight = fight::Fight<Sr4>;
type Place = fight::scene::Place<Sr4>;
type Play<'a> = fight::Play<'a, Sr4>;
type Verb = fight::Verb<Sr4>;

impl Ruleset for Sr4 {
    const ID: &str = "Sr4";
    const BOOSTS: &[Boost] = &[dice::edge::BOOST];
    const AFTERSHOCKS: &[RollName] =
        &[roll::FEEDBACK, roll::DUMPSHOCK, roll::REGENERATION, roll::CHASE, roll::CONTROL, roll::CRASH];
    const IMPORTER: Option<Importer<Self>> = Some(import::IMPORTER);
    const DATA_FOLDER: Option<DataFolder<Self>> = Some(import::DATA_FOLDER);

    type Options = character::Options;
    type Tables = character::Tables;
    type Sheet = character::Sheet;
    type Weapon = character::Weapon;
    type Stat = character::Stat;
    type Condition = character::Condition;
    type Detail = character::Hold;
    type Amount = character::Harm;
    type State = character::State;
    type Shared = ();
    type Tactic = tactic::Tactic;

    fn verbs() -> Vec<Verb> {
        let gunfight = [weapons::verbs, magic::verbs, gear::verbs, wounds::verbs, dice::verbs, turn::verbs];
        let beyond = [
            ground::verbs,
            planes::verbs,
            spirits::verbs,
            vehicles::verbs,
            matrix::verbs,
            options::verbs,
            awards::verbs,
        ];
        gunfight.into_iter().chain(beyond).flat_map(|verbs| verbs()).collect()
    }

    fn settle(play: &mut Play) -> Done {
        let is_over = !play.clock.running;
        wounds::heal_spell::finish(play, |_| is_over);
        wounds::biofeedback::settle_all(play)?;
        vehicles::settle(play)?;
        spirits::follow_masters(play)
    }

    fn approach(fight: &Fight, meant: Approach, target: &Combatant) -> Result<Approach, Msg> {
        approach::of(fight, meant, target)
    }

    fn boost_offers(roll: RollName, roller: &Combatant, _: Option<&Combatant>) -> Vec<Offer> {
        Vec::from_iter(dice::edge::offer(roller, roll))
    }

    fn read_sheet(combatant: &mut Combatant, options: &Self::Options, fields: &[&str]) {
        wounds::written::read_sheet(combatant, options, fields);
    }

    fn sheet_now(combatant: &Combatant) -> Self::Sheet {
        wounds::written::sheet_now(combatant)
    }
}

impl fight::Options for character::Options {
    const VARIANTS: &[(&str, &[(&str, &str)])] =
        &[("quick-start", &[(character::Options::KEYS.printing, "quick-start")])];
}

impl fight::Condition<Sr4> for Condition {
    const IN_PLAIN_SIGHT: &[Self] =
        &[Self::Prone, Self::Cover, Self::FullDefense, Self::Stunned, Self::Engulfed, Self::Fleeing, Self::Running];

    fn usual(mut bare: Effect) -> Effect {
        if bare.is(Condition::Disoriented) {
            bare.modifier = character::DISORIENTED;
        } else if bare.is(Condition::Cover) {
            bare.detail.cover = Cover::Partial;
        }
        bare
    }
}
