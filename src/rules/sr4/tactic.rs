//! How a combatant fills their phase in a forecast.

use super::character::Stat;
use super::dice::actions;
use super::magic::{Cast, casting};
use super::weapons::attack::{self, Attack};
use super::weapons::guns::{self, Reload};
use super::{Combatant, Fight, Scene, Sr4};
use crate::fight::verbs::care;
use crate::fight::{self, Done, Move, Odds};
use crate::text::Msg;

pub enum Tactic {
    Weapon(Attack),
    Spell(Cast),
}

impl fight::Tactic<Sr4> for Tactic {
    fn all(attacker: &Combatant, target: &Combatant) -> Vec<Self> {
        let (who, target, mut tactics) = (attacker.id, target.id, Vec::new());
        for (_, weapon) in attacker.weapons() {
            let attack = Attack { who, target, weapon: Some(weapon.name.clone()), ..Attack::default() };
            tactics.extend(weapon.fire_modes().map(|mode| Self::Weapon(Attack { mode: Some(mode), ..attack.clone() })));
            if weapon.is_melee() {
                tactics.push(Self::Weapon(attack));
            }
        }
        if attacker.rating(Stat::Magic) > 0 {
            let cast = |spell: &str| Cast { who, spell: spell.into(), targets: vec![target], ..Cast::default() };
            tactics.extend(
                attacker
                    .sheet
                    .spells
                    .iter()
                    .filter(|spell| spell.does_damage())
                    .map(|spell| Self::Spell(cast(&spell.name))),
            );
        }
        tactics
    }

    fn next_move(&self, fight: &Fight, _: usize) -> Option<Move> {
        let (Self::Weapon(Attack { who, .. }) | Self::Spell(Cast { who, .. })) = self;
        let (next, cost) = match self {
            Self::Weapon(Attack { weapon, mode: Some(mode), .. }) => match fight[*who].attack_or_reload(weapon, 1) {
                Move::Attack if guns::is_used_up(&fight[*who], *mode) => return None,
                Move::Attack => (Move::Attack, guns::action(*mode)),
                Move::Prepare => (Move::Prepare, actions::SIMPLE),
            },
            Self::Weapon(_) | Self::Spell(_) => (Move::Attack, actions::COMPLEX),
        };
        (actions::left(&fight[*who]) >= cost).then_some(next)
    }

    fn play(&self, scene: &mut Scene, next: Move) -> Done {
        match (self, next) {
            (Self::Weapon(attack), Move::Attack) => attack::attack(scene, attack),
            (Self::Weapon(Attack { who, weapon, .. }), Move::Prepare) => {
                guns::reload(scene, &Reload { gun: care::Reload { who: *who, weapon: weapon.clone() }, ammo: None })
            }
            (Self::Spell(cast), _) => casting::cast(scene, cast),
        }
    }

    fn odds(&self, scene: &Scene) -> Result<Odds, Msg> {
        match self {
            Self::Weapon(attack) => attack::odds(scene, attack),
            Self::Spell(cast) => casting::odds(scene, cast),
        }
    }
}
