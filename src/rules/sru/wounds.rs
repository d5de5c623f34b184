//! Wounds, which do not add up; stress and group boxes, which do; and the marks that they earn.

use super::ratings::{Condition, Stat};
use super::sheet::Wound;
use super::weapon::Hit;
use super::{Combatant, Effect, Play, Verb};
use crate::command::{Kind, Watched, args};
use crate::fight::sheet::field::{Field, Name};
use crate::fight::sheet::{MOST_ITEMS, check_count};
use crate::fight::{Choice, Done, Ends, Id, Odds, Offers, Status, say, verb, working};
use crate::text::{Arg, Msg, find_word, msg, refuse, typed, words};

pub const ROW: i32 = 3;
const STRESS: &str = "stress";

pub fn verbs() -> Vec<Verb> {
    vec![
        verb("damage", damage).form(damage_form).into(),
        verb("resist", damage).form(damage_form).without_odds(no_odds).into(),
        verb("stress", stress).into(),
        verb("injury", injury).form(injury_form).into(),
    ]
}

pub fn no_odds<A>(_: &Play, _: &A) -> Result<Odds, Msg> {
    Err(msg!("sru-no-odds"))
}

words!(Armor { None = "none" });

args! {
    /// How a hit lands.
    pub struct Manner {
        armor: Watched<Option<Armor>>,
        area: Watched<bool>,
        place as "where": Watched<Option<String>> => rare,
        kind: Watched<Option<String>> => rare,
        defense_mod: Watched<i32> => rare,
    }
}

/// A hit, with as much of its [`Manner`] as bears on its victim.
#[derive(Default)]
pub struct Blow {
    hit: Hit,
    ignores_armor: bool,
    area: bool,
    defense_mod: i32,
    details: Vec<String>,
}

impl Blow {
    pub fn past_armor(hit: Hit) -> Self {
        Self { hit, ignores_armor: true, ..Self::default() }
    }
}

impl Manner {
    pub fn blow(&self, hit: Hit, victim: &Combatant) -> Result<Blow, Msg> {
        let mut blow = Blow { hit, ignores_armor: *self.armor == Some(Armor::None), ..Blow::default() };
        if victim.sheet.is_group() {
            blow.area = *self.area;
        } else if hit.stun {
            blow.defense_mod = *self.defense_mod;
        } else {
            let details = self.place.iter().chain(self.kind.iter());
            blow.details = details.map(|detail| Name::parse(detail)).collect::<Result<_, _>>()?;
        }
        Ok(blow)
    }

    pub fn fit(victim: &Combatant, offers: &mut Offers) {
        offers.hide_unless(victim.sheet.is_group(), &[Self::KEYS.area]);
    }
}

args! {
    struct Damage {
        who: Id => placed,
        amount: Hit => placed,
        manner: Manner,
    }
}

fn damage(play: &mut Play, damage: &Damage) -> Done {
    let blow = damage.manner.blow(damage.amount, &play[damage.who])?;
    Ok(strike(play, damage.who, blow)?)
}

fn damage_form(play: &Play, damage: &Damage, offers: &mut Offers) {
    Manner::fit(&play[damage.who], offers);
}

args! {
    struct Stress {
        who: Id => placed,
        boxes: i32 => placed,
    }
}

fn stress(play: &mut Play, &Stress { who, boxes }: &Stress) -> Done {
    check_single(&play[who])?;
    add_stress(play, who, boxes);
    Ok(())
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

    pub fn describe(&self) -> Msg {
        let mark = match self {
            Self { traded: true, .. } => msg!("sru-traded"),
            Self { relieved_by: Some(_), .. } => msg!("sru-relieved"),
            _ => self.mark().describe(),
        };
        let details = [mark].into_iter().chain(self.details.iter().map(Msg::text));
        msg!("sru-wound", number = self.number, size = self.size, details = Arg::list(details))
    }

    pub fn choice(&self) -> Choice {
        Choice::new(self.number, self.describe())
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

/// Only the sheet's own boxes wear out, so that what an effect gives leaves no trace.
fn own_armor(combatant: &Combatant) -> i32 {
    combatant.natural(Stat::Armor).saturating_sub(combatant.state.armor_worn).max(0)
}

pub fn intact_armor(combatant: &Combatant) -> i32 {
    (combatant.rating(Stat::Armor) - combatant.natural(Stat::Armor)).saturating_add(own_armor(combatant)).max(0)
}

pub fn status(combatant: &Combatant) -> Status {
    let sheet = &combatant.sheet;
    let state = &combatant.state;
    let is_spent =
        if sheet.is_group() { state.group_boxes >= sheet.group_boxes() } else { state.stress >= sheet.stress_boxes() };
    if !sheet.is_group() && worst(combatant) >= sheet.damage_boxes() {
        Status::Dying
    } else if is_spent || combatant.has(Condition::KnockedOut) {
        Status::Down
    } else {
        Status::Up
    }
}

/// Drops what has healed or has no room.
pub fn trim(combatant: &mut Combatant) {
    let sheet = &combatant.sheet;
    let state = &mut combatant.state;
    state.wounds.retain(|wound| wound.size > 0);
    state.stress = state.stress.clamp(0, sheet.stress_boxes());
    // Rest is not banked against stress to come.
    if state.stress == 0 {
        state.rested = 0;
    }
    state.stress_traded.retain(|row| *row <= state.stress / ROW);
    state.group_boxes = state.group_boxes.clamp(0, sheet.group_boxes());
}

pub fn check_single(combatant: &Combatant) -> Result<(), Msg> {
    if combatant.sheet.is_group() {
        refuse!("sru-is-group", who = combatant.person());
    }
    Ok(())
}

pub fn add_stress(play: &mut Play, who: Id, boxes: i32) {
    play.change(who, |play| {
        let stress = play[who].state.stress + boxes;
        let size = play[who].sheet.stress_boxes();
        play[who].state.stress = stress;
        say!(play, secret[who], "sru-stress", who = play.name(who), stress = stress.clamp(0, size), size = size);
    });
}

pub fn strike(play: &mut Play, who: Id, blow: Blow) -> Result<(), Msg> {
    let Blow { hit, ignores_armor, area, defense_mod, details } = blow;
    let victim = &play[who];
    let armor = if ignores_armor { 0 } else { intact_armor(victim) };
    let leaves_a_wound = hit.points > armor && !hit.stun && !victim.sheet.is_group();
    // Each step saves the whole list. A forecast saves nothing, and must play on.
    if leaves_a_wound && victim.state.wounds.len() >= MOST_ITEMS && play.is_told() {
        refuse!("sru-most-wounds", who = victim.person(), tag = who.to_string(), most = MOST_ITEMS);
    }
    play.change(who, |play| {
        if !ignores_armor {
            play.tell_rating(who, Stat::Armor);
        }
        if armor > 0 && hit.points > 0 && !hit.stun {
            wear_armor(play, who, hit.points, armor);
        }
        let past = (hit.points - armor).max(0);
        if play[who].sheet.is_group() {
            thin_group(play, who, past, area);
        } else if hit.stun {
            stun(play, who, hit.points, armor + defense_mod);
        } else {
            wound(play, who, past, details);
        }
    });
    Ok(())
}

fn wear_armor(play: &mut Play, who: Id, points: i32, armor: i32) {
    if own_armor(&play[who]) > 0 {
        play[who].state.armor_worn += 1;
        working!(
            play,
            secret[who],
            "sru-armor",
            who = play.name(who),
            points = points,
            armor = armor,
            left = armor - 1
        );
    } else {
        say!(play, secret[who], "sru-armor-holds", who = play.name(who), points = points, armor = armor);
    }
}

fn wound(play: &mut Play, who: Id, size: i32, details: Vec<String>) {
    let victim = &mut play[who];
    victim.state.wounds_taken += i32::from(size > 0);
    victim.prognosis.stable &= size < victim.sheet.damage_boxes();
    let number = victim.state.wounds_taken;
    let mark = Marks::of_row(size / ROW);
    victim.state.wounds.push(Wound { number, size, details, ..Wound::default() });
    play.tell_harm(who, size, |name| {
        msg!("sru-wounded", who = name, number = number, size = size, mark = mark.describe())
    });
}

fn stun(play: &mut Play, who: Id, points: i32, armor: i32) {
    play.tell_rating(who, Stat::Physique);
    let physique = play[who].rating(Stat::Physique);
    let dazing = physique + armor;
    let felling = 2 * physique + armor;
    say!(play, secret[who], "sru-stunning", who = play.name(who), points = points, dazing = dazing, felling = felling);
    if points > felling {
        play.inflict(who, Effect::known(Condition::KnockedOut));
    } else if points > dazing {
        play.inflict(
            who,
            Effect { modifier: -2, ends: Ends::Turns(points - dazing), ..Effect::known(Condition::Dazed) },
        );
    }
}

fn thin_group(play: &mut Play, who: Id, points: i32, area: bool) {
    let boxes = if area { points / ROW } else { (points / ROW).min(3) };
    play[who].state.group_boxes += boxes;
    play.tell_harm(who, boxes, |name| msg!("sru-group-hit", who = name, points = points, boxes = boxes));
    if boxes >= play[who].sheet.group_rows() {
        say!(play, secret[who], "sru-member-out");
    }
}

/// The place in the list of the wound that has this number.
pub fn find(combatant: &Combatant, number: i32) -> Result<usize, Msg> {
    let place = combatant.state.wounds.iter().position(|wound| wound.number == number);
    place.ok_or_else(|| msg!("sru-no-such-wound", who = combatant.person(), number = number))
}

args! {
    struct Injury {
        who: Id => placed,
        /// A wound's number, or `stress`.
        wound: String => placed,
        text: String => placed kind(Kind::Prose),
    }
}

fn injury_form(play: &Play, injury: &Injury, offers: &mut Offers) {
    let wounds = play[injury.who].state.wounds.iter().map(Wound::choice);
    offers.limit(Injury::KEYS.wound, wounds.chain([Choice::term(STRESS)]));
}

fn injury(play: &mut Play, injury: &Injury) -> Done {
    let who = injury.who;
    let text = Name::parse(&injury.text)?;
    let victim = &mut play[who];
    check_count(victim.state.injuries.len())?;
    if find_word(&injury.wound, &[STRESS]).is_some() {
        let deepest = stress_rows(victim).last().ok_or_else(|| msg!("sru-no-mark"))?;
        victim.state.stress_traded.push(deepest);
    } else {
        let place = find(victim, typed::number(&injury.wound, 1, i32::MAX)?)?;
        let wound = &mut victim.state.wounds[place];
        if wound.traded || wound.size < ROW {
            refuse!("sru-no-mark");
        }
        wound.traded = true;
    }
    victim.state.injuries.push(text.clone());
    say!(play, secret[who], "sru-injury", who = play.name(who), text = text);
    Ok(())
}
