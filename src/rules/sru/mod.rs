//! Shadowrun Universes, a French fan ruleset that spends tokens instead of rolling dice.
//! Each part imports only those listed below it.

mod view;
mod attack;
mod karma;

mod care;
mod reserves;
mod wounds;
mod budget;

mod weapon;
mod ratings;
mod reading;
mod sheet;

mod skills;

mod origins;

mod tradition;

use crate::dice::{Expression, Pool, RollName};
use crate::fight::sheet::NoOptions;
use crate::fight::{self, Audience, Clock, Done, Happening, Id, Request, Ruleset, Status, Turns, Wounds};
use ratings::Stat;
use weapon::Hit;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sru;

type Combatant = fight::Combatant<Sru>;
type Effect = fight::Effect<Sru>;
type Fight = fight::Fight<Sru>;
type Play<'a> = fight::Play<'a, Sru>;
type Verb = fight::Verb<Sru>;

impl Ruleset for Sru {
    const ID: &str = "Sru";

    type Options = NoOptions;
    type Tables = NoOptions;
    type Sheet = sheet::Sheet;
    type Weapon = weapon::Weapon;
    type Stat = Stat;
    type Condition = ratings::Condition;
    type Detail = ();
    type Amount = Hit;
    type State = sheet::State;
    type Shared = ();
    type Tactic = attack::Attack;

    fn verbs() -> Vec<Verb> {
        [attack::verbs, wounds::verbs, reserves::verbs, care::verbs, karma::verbs]
            .into_iter()
            .flat_map(|verbs| verbs())
            .collect()
    }

    fn read_sheet(combatant: &mut Combatant, _: &NoOptions, fields: &[&str]) {
        if fields.contains(&Self::Sheet::KEYS.armor) {
            combatant.state.armor_worn = 0;
        }
    }
}

impl Wounds<Self> for Sru {
    fn hurt(play: &mut Play, who: Id, hit: Hit) {
        // Lasting damage must not stop the turn from ending.
        if let Err(cause) = wounds::strike(play, who, wounds::Blow::past_armor(hit)) {
            play.log(Audience::Gm, |_| Happening::warning(cause));
        }
    }

    fn heal(play: &mut Play, who: Id, amount: Hit) {
        care::heal(play, who, amount);
    }

    fn status(combatant: &Combatant) -> Status {
        wounds::status(combatant)
    }

    fn wound_modifier(combatant: &Combatant) -> i32 {
        wounds::marks(combatant).actions
    }

    fn after_change(combatant: &mut Combatant, _: &Clock) {
        wounds::trim(combatant);
        follow_initiative(combatant);
    }
}

fn usual_score(combatant: &Combatant) -> Pool {
    combatant.stat(Stat::Reaction).and(combatant.stat(Stat::Intuition)).and(combatant.dice_on(RollName::INIT))
}

/// Nothing is rolled, so the score follows effects at once. One that was typed in its place stays.
fn follow_initiative(combatant: &mut Combatant) {
    let natural = combatant.natural(Stat::Reaction) + combatant.natural(Stat::Intuition);
    let now = usual_score(combatant).total();
    let gained = std::mem::replace(&mut combatant.state.initiative_gain, now.saturating_sub(natural));
    if combatant.in_turn.score == Some(natural.saturating_add(gained)) {
        combatant.in_turn.score = Some(now);
    }
}

impl Turns<Self> for Sru {
    const TURN_SECONDS: i32 = 3;

    type NewTurn = ();

    fn roll_initiative(play: &mut Play, combatants: &[Id]) -> Done {
        for who in combatants.iter().copied() {
            follow_initiative(&mut play[who]);
            let usual = usual_score(&play[who]);
            // Nothing is rolled, so only a typed score is worth a line in the log.
            let score = match play.calls.given(RollName::INIT, who) {
                Some(_) => play.roll_sum(Request::total(RollName::INIT, who, Expression::new(0, 6), usual))?.result,
                None => usual.total(),
            };
            play[who].in_turn.score = Some(score);
        }
        Ok(())
    }
}

impl fight::Condition<Sru> for ratings::Condition {}

/// Positions are shown, and change no rule.
impl fight::scene::Terrain<Self> for Sru {
    type Features = fight::sheet::NoOptions;
    type Danger = ();
    type Moving = ();
}
