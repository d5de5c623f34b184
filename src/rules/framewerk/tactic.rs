//! How a combatant fills their phase in a forecast.

use super::attack::{self, Attack, FireMode};
use super::sheet::Kind;
use super::{Combatant, Fight, Framewerk, Play, turn};
use crate::fight::scene::ARMS_LENGTH;
use crate::fight::verbs::care::Reload;
use crate::fight::{Done, Move, Odds, Tactic};
use crate::text::Msg;

impl Tactic<Framewerk> for Attack {
    fn all(_: &Fight, attacker: &Combatant, target: &Combatant) -> Vec<Self> {
        let mut attacks = Vec::new();
        for (_, weapon) in attacker.weapons() {
            let who = attacker.id;
            let targets = vec![target.id];
            let name = Some(weapon.name.clone());
            let single = Self { who, targets, weapon: name.into(), ..Self::default() };
            attacks.push(single.clone());
            if weapon.automatic && weapon.kind == Kind::Ranged {
                attacks
                    .extend([FireMode::Burst, FireMode::Auto].map(|mode| Self { mode: mode.into(), ..single.clone() }));
            }
        }
        attacks
    }

    fn reach(&self, fight: &Fight) -> Option<i32> {
        let (_, weapon) = fight[self.who].weapon(&self.weapon).ok()?;
        if weapon.kind == Kind::Ranged { weapon.ranges.map(|[.., farthest]| farthest) } else { Some(ARMS_LENGTH) }
    }

    fn next_move(&self, fight: &Fight, moves: usize) -> Option<Move> {
        (moves == 0).then(|| fight[self.who].attack_or_reload(&self.weapon, self.mode.rounds()))
    }

    fn play(&self, play: &mut Play, next: Move) -> Done {
        match next {
            Move::Attack => attack::attack(play, self),
            Move::Prepare => turn::reload(play, &Reload { who: self.who, weapon: Option::clone(&self.weapon) }),
        }
    }

    fn odds(&self, play: &Play) -> Result<Odds, Msg> {
        attack::odds(play, self)
    }
}
