//! Wounds, which do not add up; stress and group boxes, which do; and the marks that they earn.

use super::sheet::{Hit, Wound};
use super::{Combatant, Scene, Sru};
use crate::command::{Command, Kind, Spec};
use crate::fight::field::{Field, Name, check_count};
use crate::fight::{Done, Effect, Id, Row, Status, say};
use crate::text::{Msg, msg, refuse, typed};

const KNOCKED_OUT: &str = "knocked out";
pub const ROW: i32 = 3;

pub fn rows() -> Vec<Row<Sru>> {
    let hit = |verb: &'static str| options(Spec::on(verb).arg("amount", Kind::Amount));
    let damage = |scene: &mut Scene, command: &Command| {
        strike(scene, scene.who(command)?, Hit::parse(command.text("amount"))?, &Manner::of(command)?);
        Ok(())
    };
    vec![
        (hit("damage"), damage),
        (hit("resist"), damage),
        (Spec::on("stress").arg("boxes", Kind::MODIFIER), |scene, command| {
            let who = scene.who(command)?;
            check_single(&scene[who])?;
            add_stress(scene, who, command.number_or_0("boxes"));
            Ok(())
        }),
        (Spec::on("injury").arg("wound", Kind::Text).arg("text", Kind::Text), injury),
    ]
}

pub fn options(spec: Spec) -> Spec {
    (spec.option("armor", Kind::Word(&["none"])).option("area", Kind::Flag))
        .rare("where", Kind::Text)
        .rare("kind", Kind::Text)
        .rare("defense_mod", Kind::MODIFIER)
}

/// How a hit lands.
#[derive(Default)]
pub struct Manner {
    pub past_armor: bool,
    pub area: bool,
    pub defense_mod: i32,
    pub details: Vec<String>,
}

impl Manner {
    pub fn of(command: &Command) -> Result<Self, Msg> {
        let details = ["where", "kind"].iter().filter_map(|key| command.get(key)).map(Name::parse);
        Ok(Self {
            past_armor: command.get("armor").is_some(),
            area: command.flag("area"),
            defense_mod: command.number_or_0("defense_mod"),
            details: details.collect::<Result<_, _>>()?,
        })
    }
}

/// Penalties, as numbers of 0 or less.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub recharge: i32,
    pub actions: i32,
}

impl Marks {
    /// For filling so many rows.
    pub fn of_row(row: i32) -> Self {
        Self { recharge: -i32::from(row == 1), actions: -(row.clamp(1, 3) - 1) }
    }

    pub fn describe(self) -> Msg {
        msg!("sru-mark", recharge = self.recharge, actions = self.actions)
    }
}

impl Wound {
    pub fn mark(&self) -> Marks {
        Marks::of_row(if self.traded || self.relieved_by.is_some() { 0 } else { self.size / ROW })
    }
}

fn stress_rows(combatant: &Combatant) -> impl Iterator<Item = i32> {
    (1..=(combatant.state.stress / ROW).min(3)).filter(|row| !combatant.state.stress_traded.contains(row))
}

pub fn marks(combatant: &Combatant) -> Marks {
    if combatant.sheet.is_group() {
        return Marks { recharge: -(combatant.state.group_boxes / combatant.sheet.members), actions: 0 };
    }
    let each = combatant.state.wounds.iter().map(Wound::mark).chain(stress_rows(combatant).map(Marks::of_row));
    each.fold(Marks::default(), |sum, mark| Marks {
        recharge: sum.recharge + mark.recharge,
        actions: sum.actions + mark.actions,
    })
}

pub fn worst(combatant: &Combatant) -> i32 {
    combatant.state.wounds.iter().map(|wound| wound.size).fold(0, i32::max)
}

pub fn intact_armor(combatant: &Combatant) -> i32 {
    (combatant.sheet.armor_boxes() - combatant.state.armor_worn).max(0)
}

pub fn status(combatant: &Combatant) -> Status {
    let (sheet, state) = (&combatant.sheet, &combatant.state);
    let is_spent =
        if sheet.is_group() { state.group_boxes >= sheet.group_boxes() } else { state.stress >= sheet.stress_boxes() };
    if !sheet.is_group() && worst(combatant) >= sheet.damage_boxes() {
        Status::Dying
    } else if is_spent || combatant.has(KNOCKED_OUT) {
        Status::Down
    } else {
        Status::Up
    }
}

/// Drops what has healed or has no room.
pub fn trim(combatant: &mut Combatant) {
    let (sheet, state) = (&combatant.sheet, &mut combatant.state);
    state.wounds.retain(|wound| wound.size > 0);
    state.stress = state.stress.clamp(0, sheet.stress_boxes());
    state.stress_traded.retain(|row| *row <= state.stress / ROW);
    state.group_boxes = state.group_boxes.clamp(0, sheet.group_boxes());
}

pub fn check_single(combatant: &Combatant) -> Result<(), Msg> {
    if combatant.sheet.is_group() {
        refuse!("sru-is-group", who = &combatant.name);
    }
    Ok(())
}

pub fn add_stress(scene: &mut Scene, who: Id, boxes: i32) {
    scene.change(who, |scene| {
        let (stress, size) = (scene[who].state.stress + boxes, scene[who].sheet.stress_boxes());
        scene[who].state.stress = stress;
        say!(scene, "sru-stress", who = scene.name(who), stress = stress.clamp(0, size), size = size);
    });
}

pub fn strike(scene: &mut Scene, who: Id, hit: Hit, manner: &Manner) {
    scene.change(who, |scene| {
        let armor = if manner.past_armor { 0 } else { intact_armor(&scene[who]) };
        if armor > 0 && hit.points > 0 && !hit.stun {
            scene[who].state.armor_worn += 1;
            say!(scene, "sru-armor", who = scene.name(who), points = hit.points, armor = armor, left = armor - 1);
        }
        let past = (hit.points - armor).max(0);
        if scene[who].sheet.is_group() {
            thin_group(scene, who, past, manner.area);
        } else if hit.stun {
            stun(scene, who, hit.points, armor + manner.defense_mod);
        } else {
            wound(scene, who, past, manner.details.clone());
        }
    });
}

fn wound(scene: &mut Scene, who: Id, size: i32, details: Vec<String>) {
    let victim = &mut scene[who];
    victim.state.wounds_taken += i32::from(size > 0);
    victim.fate.stable &= size < victim.sheet.damage_boxes();
    let (number, mark) = (victim.state.wounds_taken, Marks::of_row(size / ROW));
    victim.state.wounds.push(Wound { number, size, details, ..Wound::default() });
    scene.harm(who, size, |name| msg!("sru-wounded", who = name, number = number, size = size, mark = mark.describe()));
}

fn stun(scene: &mut Scene, who: Id, points: i32, armor: i32) {
    let physique = scene[who].sheet.physique;
    let (dazing, felling) = (physique + armor, 2 * physique + armor);
    say!(scene, "sru-stunning", who = scene.name(who), points = points, dazing = dazing, felling = felling);
    if points > felling {
        scene.inflict(who, Effect::named(KNOCKED_OUT));
    } else if points > dazing {
        scene.inflict(who, Effect { modifier: -2, turns: Some(points - dazing), ..Effect::named("dazed") });
    }
}

fn thin_group(scene: &mut Scene, who: Id, points: i32, area: bool) {
    let boxes = if area { points / ROW } else { (points / ROW).min(3) };
    scene[who].state.group_boxes += boxes;
    scene.harm(who, boxes, |name| msg!("sru-group-hit", who = name, points = points, boxes = boxes));
    if boxes >= scene[who].sheet.group_rows() {
        say!(scene, "sru-member-out");
    }
}

/// The place in the list of the wound that has this number.
pub fn find(combatant: &Combatant, number: i32) -> Result<usize, Msg> {
    let place = combatant.state.wounds.iter().position(|wound| wound.number == number);
    place.ok_or_else(|| msg!("sru-no-such-wound", who = &combatant.name, number = number))
}

fn injury(scene: &mut Scene, command: &Command) -> Done {
    let (who, text) = (scene.who(command)?, Name::parse(command.text("text"))?);
    let victim = &mut scene[who];
    check_count(victim.state.injuries.len())?;
    if command.text("wound").eq_ignore_ascii_case("stress") {
        let deepest = stress_rows(victim).last().ok_or_else(|| msg!("sru-no-mark"))?;
        victim.state.stress_traded.push(deepest);
    } else {
        let place = find(victim, typed::number(command.text("wound"), 1, i32::MAX)?)?;
        let wound = &mut victim.state.wounds[place];
        if wound.traded || wound.size < ROW {
            refuse!("sru-no-mark");
        }
        wound.traded = true;
    }
    victim.state.injuries.push(text.clone());
    say!(scene, "sru-injury", who = scene.name(who), text = text);
    Ok(())
}
