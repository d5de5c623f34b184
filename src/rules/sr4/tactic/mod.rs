//! How a combatant fills their phase in a forecast. Everyone stays on the plane where they are.

mod areas;

use super::character::{Cover, Gap, Plane, Stat};
use super::dice::actions;
use super::magic::{Cast, casting};
use super::matrix::hacking::{self, Hack};
use super::planes::reach::{self, Ground};
use super::vehicles::stunts;
use super::weapons::attack::{self, Attack};
use super::weapons::distance::LineOfFire;
use super::weapons::reloading::{self, Reload};
use super::weapons::situation::MELEE;
use super::weapons::throwing::{self, Throw};
use super::weapons::{guns, hands};
use super::wounds::biofeedback;
use super::{Combatant, Fight, Play, Sr4};
use crate::fight::verbs::care;
use crate::fight::{self, Done, Duty, Id, Link, Move, Odds, Wielded};
use crate::text::Msg;

pub enum Tactic {
    Weapon(Attack),
    Grenade(Throw),
    Spell(Cast),
    Program(Hack),
}

fn attacks(attacker: &Combatant, target: &Combatant) -> Vec<Attack> {
    let bare = Attack { who: attacker.id, targets: vec![target.id], ..Attack::default() };
    let Ok(ground) = reach::between(attacker, target) else { return Vec::new() };
    let mut attacks = Vec::from_iter((ground == Ground::Astral).then(|| bare.clone()));
    for (_, weapon) in attacker.weapons().filter(|(_, weapon)| ground == Ground::Physical || weapon.focus > 0) {
        let attack = Attack { weapon: Some(weapon.name.clone()).into(), ..bare.clone() };
        if weapon.is_melee() || ground == Ground::Astral {
            attacks.push(attack);
        } else {
            attacks.extend(weapon.fire_modes().map(|mode| Attack { mode: Some(mode).into(), ..attack.clone() }));
        }
    }
    attacks
}

/// The slot of the attack's weapon, if it must be readied first.
fn to_draw(attacker: &Combatant, attack: &Attack) -> Option<usize> {
    let weapon = attacker.weapon(&attack.weapon).ok()?;
    hands::must_draw(attacker, weapon).then_some(weapon.0)
}

fn is_out_of_rounds(attacker: &Combatant, attack: &Attack) -> bool {
    let is_spent = |(slot, gun): Wielded<Sr4>| {
        attacker.rounds(slot) == Some(0) && attacker.spare_rounds(gun, gun.ammo.name()) == Some(0)
    };
    !attacker.sheet.gear.is_empty() && attacker.weapon(&attack.weapon).is_ok_and(is_spent)
}

impl Tactic {
    fn actor(&self) -> Id {
        let (Self::Weapon(Attack { who, .. })
        | Self::Grenade(Throw { who, .. })
        | Self::Spell(Cast { who, .. })
        | Self::Program(Hack { who, .. })) = self;
        *who
    }
}

impl fight::Tactic<Sr4> for Tactic {
    fn all(fight: &Fight, attacker: &Combatant, target: &Combatant) -> Vec<Self> {
        let bodies = fight.driven_by(attacker.id).into_iter().chain([attacker]);
        let mut tactics: Vec<Self> = bodies.flat_map(|body| attacks(body, target)).map(Self::Weapon).collect();
        let who = attacker.id;
        if let Some(vehicle) = fight
            .linked(attacker, Link::Aboard)
            .filter(|vehicle| vehicle.sheet.is_vehicle() && fight.hands(vehicle.id) != who)
        {
            let as_its_gunner = |attack: Attack| Self::Weapon(Attack { by: Some(who).into(), ..attack });
            tactics
                .extend(attacks(vehicle, target).into_iter().filter(|attack| attack.mode.is_some()).map(as_its_gunner));
        }
        let target = target.id;
        if attacker.rating(Stat::Magic) > 0 {
            let cast = |spell: &str| Cast { who, spell: spell.into(), targets: vec![target], ..Cast::default() };
            let spells = attacker.sheet.spells.iter().filter(|spell| spell.does_damage());
            tactics.extend(spells.map(|spell| Self::Spell(cast(&spell.name))));
        }
        let hack = |program| Self::Program(Hack { who, target, program: Some(program).into(), ..Hack::default() });
        tactics.extend(hacking::arsenal(attacker).map(|(program, _)| hack(program)));
        tactics
    }

    fn instrument(&self) -> Option<Id> {
        Some(self.actor())
    }

    fn is_open(&self, fight: &Fight, attacker: &Combatant, target: &Combatant) -> bool {
        match self {
            Self::Program(Hack { program, .. }) => hacking::can_hurt(program.unwrap_or_default(), attacker, target),
            _ if self.actor() != attacker.id && !fight.get(self.actor()).is_some_and(Combatant::is_up) => false,
            Self::Weapon(attack) if is_out_of_rounds(&fight[attack.who], attack) => false,
            _ if self.actor() == attacker.id => !attacker.sheet.plane.is_sim(),
            Self::Weapon(attack) if attack.by.is_some() => attacker.links.get(&Link::Aboard) == Some(&attack.who),
            _ => fight.hands(self.actor()) == attacker.id,
        }
    }

    /// The astral goes anywhere at once, and spells and programs have no range.
    fn reach(&self, fight: &Fight) -> Option<i32> {
        let Self::Weapon(attack) = self else { return None };
        let attacker = Some(&fight[attack.who]).filter(|attacker| attacker.sheet.plane != Plane::Astral)?;
        let gun = attack.mode.and_then(|_| attacker.weapon(&attack.weapon).ok());
        gun.map_or(Some(MELEE), |(_, gun)| LineOfFire::of(gun, attacker, Some(0)).farthest())
    }

    fn next_move(&self, fight: &Fight, _: usize) -> Option<Move> {
        let actor = &fight[self.actor()];
        let (next, cost) = match self {
            Self::Weapon(attack) if to_draw(actor, attack).is_some() => (Move::Prepare, actions::SIMPLE),
            Self::Weapon(Attack { weapon, mode, .. }) if let Some(mode) = **mode => {
                match actor.attack_or_reload(weapon, 1) {
                    Move::Attack if guns::is_used_up(actor, mode) => return None,
                    Move::Attack => (Move::Attack, guns::action(actor, mode)),
                    Move::Prepare => (Move::Prepare, actions::SIMPLE),
                }
            }
            _ => (Move::Attack, actions::COMPLEX),
        };
        let gunner = if let Self::Weapon(attack) = self { *attack.by } else { None };
        (actions::left(&fight[gunner.unwrap_or_else(|| fight.hands(actor.id))]) >= cost).then_some(next)
    }

    fn play(&self, play: &mut Play, next: Move) -> Done {
        match (self, next) {
            (Self::Weapon(attack), Move::Attack) => attack::attack(play, attack),
            (Self::Weapon(attack), Move::Prepare) if let Some(slot) = to_draw(&play[attack.who], attack) => {
                hands::take_up(play, attack.who, slot);
                Ok(())
            }
            (Self::Weapon(Attack { who, weapon, by, .. }), Move::Prepare) if let Some(gunner) = **by => {
                actions::spend(play, gunner, actions::SIMPLE);
                care::reload(play, &care::Reload { who: *who, weapon: Option::clone(weapon) })
            }
            (Self::Grenade(throw), _) => throwing::throw(play, throw),
            (Self::Weapon(Attack { who, weapon, .. }), Move::Prepare) => reloading::reload(
                play,
                &Reload { gun: care::Reload { who: *who, weapon: Option::clone(weapon) }, ..Reload::default() },
            ),
            (Self::Spell(cast), _) => casting::cast(play, cast).and_then(|()| biofeedback::settle_all(play)),
            (Self::Program(hack), _) => hacking::hack(play, hack),
        }
    }

    fn odds(&self, play: &Play) -> Result<Odds, Msg> {
        match self {
            Self::Weapon(attack) => attack::odds(play, attack),
            Self::Spell(cast) => casting::odds(play, cast),
            Self::Program(hack) => hacking::odds(play, hack),
            Self::Grenade(_) => Ok(Odds::default()),
        }
    }

    fn meters(fight: &Fight, attacker: &Combatant, target: &Combatant) -> Option<i32> {
        let body = fight.drone_of(attacker).unwrap_or(attacker);
        fight.gap_between(body, target).map(Gap::meters).or_else(|| body.distance_to(target))
    }

    fn is_covered(fight: &Fight, one: &Combatant, against: &Combatant) -> bool {
        fight.cover_against(one, against.body()) != Cover::None
    }

    fn area(play: &Play, who: Id) -> Option<(Self, f64)> {
        areas::best(play, &play[who])
    }

    /// Drivers in a chase drive, and a passenger takes a wheel that nobody has.
    fn duty(play: &mut Play, who: Id) -> Done<Duty> {
        let is_a_runaway = |vehicle: &&Combatant| {
            vehicle.sheet.is_vehicle() && vehicle.is_moving() && play.driver_of(vehicle).is_none()
        };
        if let Some(vehicle) = play.linked(&play[who], Link::Aboard).filter(is_a_runaway).map(|vehicle| vehicle.id) {
            play.take_the_wheel(who, vehicle)?;
            return Ok(Duty::Done);
        }
        let vehicle = play.at_the_controls(&play[who]);
        let is_chased = play.quarry() == Some(vehicle.id);
        if !(is_chased || vehicle.sheet.is_vehicle() && play.is_in_the_chase(vehicle.id)) {
            return Ok(Duty::None);
        }
        stunts::do_the_best(play, who)?;
        Ok(if is_chased && play.quarry().is_none() { Duty::Escape } else { Duty::Done })
    }
}
