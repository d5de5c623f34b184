//! How a combatant is shown.

use super::actions::meters;
use super::sheet::{Condition, Stat};
use super::{Biohazard, Combatant, Fight, actions, attack, health, ribbons};
use crate::dice::{Pool, RollName};
use crate::fight::view::{Column, Gauge, Rating, Readout, Shape, SheetLine, Track, WeaponLine};
use crate::fight::{Effect, Readouts, Wielded};
use crate::text::{Msg, msg};

fn track(combatant: &Combatant) -> Track {
    Track::new("health", combatant.state.lost, combatant.sheet.hp)
}

/// "Spider poison" is one if it hurts. "Poison immunity" is not.
fn is_poison(effect: &Effect<Biohazard>) -> bool {
    effect.is(Condition::Poison) || effect.damage.is_some() && effect.name.mentions(Condition::Poison)
}

/// The E-CG: fine, caution and danger by thirds, unless they are poisoned.
fn readout_line(combatant: &Combatant) -> Gauge {
    let left = health::left(combatant);
    let hp = combatant.sheet.hp;
    let state = match left {
        0 => "flat",
        _ if combatant.effects.iter().any(is_poison) => "poison",
        _ if 3 * left > 2 * hp => "fine",
        _ if 3 * left > hp => "caution",
        _ => "danger",
    };
    track(combatant).gauge(Shape::Pulse).captioned(msg!("bio-ecg", state = state, left = left, hp = hp))
}

impl Readouts<Biohazard> for Biohazard {
    const COLUMNS: &[Column] = &[("e-cg", 25), ("rounds", 7)];

    fn is_spendable(counter: &str) -> bool {
        counter == "ribbons"
    }

    fn readout(_: &Fight, combatant: &Combatant) -> Readout {
        let aim = combatant.state.aim;
        let ribbons = ribbons::left(combatant);
        let guns = combatant.weapon(&None).into_iter().chain(combatant.weapons());
        let rounds =
            guns.filter_map(|(slot, gun)| Some(Gauge::new(Shape::Tokens, combatant.rounds(slot)?, gun.clip?))).next();
        let remarks = [
            (aim > 0).then(|| msg!("remark-aim", bonus = aim)),
            (ribbons > 0).then(|| msg!("bio-ribbons", count = ribbons)),
        ];
        Readout {
            tracks: vec![track(combatant)],
            counters: vec![("ribbons", ribbons), ("aim", aim), ("move", meters(combatant))],
            gauges: vec![readout_line(combatant), rounds.unwrap_or_default()],
            remarks: remarks.into_iter().flatten().collect(),
            ..Readout::default()
        }
    }

    fn sheet(fight: &Fight, combatant: &Combatant) -> Vec<SheetLine> {
        let sheet = &combatant.sheet;
        let state = &combatant.state;
        let mut lines = vec![SheetLine::Gauge(Msg::term("e-cg"), readout_line(combatant))];
        if let Some(target) = state.aimed_at.and_then(|target| fight.get(target)) {
            lines.push(SheetLine::Text(msg!("bio-sheet-aim", target = target.person())));
        }
        if sheet.lingers {
            lines.push(SheetLine::Text(msg!("bio-sheet-lingers")));
        }
        let ribbons = Gauge::new(Shape::Tokens, ribbons::left(combatant), sheet.ribbons);
        if sheet.ribbons > 0 {
            lines.push(SheetLine::Gauge(Msg::term("ribbons"), ribbons));
        }
        lines.extend(
            state
                .record
                .iter()
                .map(|record| SheetLine::Text(msg!("bio-sheet-record", health = sheet.hp - record.lost))),
        );
        lines.push(SheetLine::Heading(Msg::term("attributes")));
        lines.push(SheetLine::Ratings(vec![
            Rating::new("agility", combatant.rating(Stat::Agility)),
            Rating { label: msg!("sheet-move"), value: meters(combatant).to_string() },
            Rating::new("aim", format!("{:+}", state.aim)),
        ]));
        lines
    }

    fn weapon_line(fight: &Fight, combatant: &Combatant, (slot, weapon): Wielded<Biohazard>) -> WeaponLine {
        let skill = combatant.sheet.skills.rating(weapon.skill.as_deref().unwrap_or_default());
        let bonus = combatant.modified(Pool::of("", skill)).total() + attack::custom_modifier(combatant, weapon);
        let pool = format!("{}{bonus:+}", fight.options.action_roll.map(|dice| dice.to_string()).unwrap_or_default());

        WeaponLine::new(combatant, (slot, weapon)).rolling(msg!(
            "rating",
            name = RollName::ATTACK.title(),
            value = pool
        ))
    }

    fn phase_left(combatant: &Combatant) -> Option<Msg> {
        Some(actions::what_is_left(combatant))
    }
}
