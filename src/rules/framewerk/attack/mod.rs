//! An attack: opposed tests, then damage dice by the margin.

mod odds;

pub use odds::odds;

use super::sheet::{ARMED_FIGHTING, Condition, DODGE, FIGHTING, Kind, Stat, Weapon};
use super::skill_test::{self, Test};
use super::wounds::{self, ArmorType};
use super::{ARMOR, BULLETS, Combatant, Fight, Play, Verb, turn};
use crate::command::{self, FARTHEST, Point, Spot, Watched, args};
use crate::dice::{Cup, Expression, Pool, Reading, RollName, Unit, half};
use crate::fight::figures::saved;
use crate::fight::scene::Place;
use crate::fight::sheet::field::Ranges;
use crate::fight::{Calls, Choice, Done, Id, Offers, Request, Weapon as _, caution, deed, verb};
use crate::text::{Arg, Msg, Word, msg, refuse, words};

words!(FireMode { Single = "single", Burst = "burst", Auto = "auto", Suppress = "suppress" });
words!(Range { Short = "short", Medium = "medium", Long = "long", Extreme = "extreme" } usually Medium);
words!(Defend { Dodge = "dodge", ArmedFighting = "armed fighting", Fighting = "fighting", None = "none" });

const MOST_SUPPRESSED: usize = 10;
const SUPPRESSED_RADIUS: i32 = 5;

saved! {
    /// Suppressive fire, which its place's keeper lays down.
    pub struct Spray {
        weapon: String,
        total: i32,
        caught: Vec<Id>,
    }
}

args! {
    pub struct Attack {
        who: Id => placed,
        targets as "target": Vec<Id> => placed optional,
        weapon: Watched<Option<String>> => personal,
        mode: Watched<FireMode>,
        at: Watched<Spot> => fleeting,
        range: Watched<Option<Range>> => situational,
        meters: Watched<Option<i32>> => rare fleeting within(0, FARTHEST),
        modifier as "mod": Watched<i32>,
        defend: Watched<Option<Defend>>,
        defense_mod: Watched<i32> => rare,
    }
}

pub fn row() -> Verb {
    let rolls = &[RollName::ATTACK, RollName::DEFENSE, BULLETS, RollName::DAMAGE, ARMOR];
    verb("attack", checked_attack)
        .volley(volley)
        .rolls(rolls)
        .form(form)
        .odds_of_each(odds::odds_of_each)
        .volley_odds(odds::volley_odds)
        .remembered()
        .proposed(&[Attack::KEYS.weapon, Attack::KEYS.mode])
        .into()
}

impl FireMode {
    /// For each target.
    pub fn rounds(self) -> i32 {
        match self {
            Self::Single => 1,
            Self::Burst | Self::Suppress => 3,
            Self::Auto => 5,
        }
    }
}

impl Range {
    pub fn of(weapon: &Weapon, meters: i32) -> Option<Self> {
        weapon.ranges.map(|limits| Self::ALL[Ranges::band(limits, meters)])
    }

    fn modifier(self) -> i32 {
        match self {
            Self::Short => 2,
            Self::Medium => 0,
            Self::Long => -2,
            Self::Extreme => -6,
        }
    }
}

impl Attack {
    /// The center of suppressive fire if it has one, and whom the attack is on.
    fn field(&self, fight: &Fight, mode: FireMode) -> Result<(Option<Point>, Vec<Id>), Msg> {
        match if mode == FireMode::Suppress { fight.center(&self.at, &self.targets)? } else { None } {
            Some(center) => {
                let under_it = fight.within(SUPPRESSED_RADIUS, center).into_iter().filter(|who| *who != self.who);
                Ok((Some(center), under_it.take(MOST_SUPPRESSED).collect()))
            }
            None if self.targets.is_empty() => refuse!("no-target"),
            None => Ok((None, self.targets.clone())),
        }
    }

    /// To the farthest target, for a weapon that has ranges.
    fn distance(&self, fight: &Fight, weapon: &Weapon) -> Option<i32> {
        weapon.ranges?;
        self.meters.or(self.targets.iter().filter_map(|target| fight[self.who].distance_to(&fight[*target])).max())
    }

    fn range(&self, fight: &Fight, weapon: &Weapon) -> Range {
        self.range.or_else(|| Range::of(weapon, self.distance(fight, weapon)?)).unwrap_or_default()
    }
}

impl Defend {
    fn skill(self) -> Option<&'static str> {
        match self {
            Self::Dodge => Some(DODGE),
            Self::ArmedFighting => Some(ARMED_FIGHTING),
            Self::Fighting => Some(FIGHTING),
            Self::None => None,
        }
    }
}

/// The skills that can meet this weapon. They go by the skill that wields it, so claws count as a fist.
fn defenses(weapon: &Weapon, target: &Combatant) -> &'static [&'static str] {
    let is_armed = weapon.skill() == ARMED_FIGHTING || weapon.kind == Kind::Melee;
    if weapon.skill() == FIGHTING || is_armed && target.sheet.natural_weapons {
        &[DODGE, ARMED_FIGHTING, FIGHTING]
    } else if is_armed {
        &[DODGE, ARMED_FIGHTING]
    } else {
        &[DODGE]
    }
}

/// An attack worked out up to its first roll. Play and the odds both start from here.
struct Plan<'a> {
    attack: &'a Attack,
    center: Option<Point>,
    targets: Vec<Id>,
    slot: usize,
    weapon: Weapon,
    mode: FireMode,
    /// Damage dice.
    strength: Pool,
    /// What effects add to the rolls of these names.
    more_damage: Pool,
    more_bullets: Pool,
}

fn strength_dice(attacker: &Combatant) -> i32 {
    match attacker.rating(Stat::Strength) {
        ..=3 => -1,
        4..=7 => 0,
        strength => (strength - 6) / 2,
    }
}

impl<'a> Plan<'a> {
    fn of(fight: &Fight, attack: &'a Attack) -> Result<(Self, Test), Msg> {
        let attacker = &fight[attack.who];
        let (slot, weapon) = attacker.weapon(&attack.weapon)?;
        let is_close = weapon.kind != Kind::Ranged;
        let mode = if is_close { FireMode::Single } else { *attack.mode };
        let (center, targets) = attack.field(fight, mode)?;
        match (mode, targets.len().max(1)) {
            (FireMode::Single | FireMode::Burst, 2..) => refuse!("fw-one-target"),
            (FireMode::Suppress, count) if count > MOST_SUPPRESSED => {
                refuse!("fw-most-suppressed", most = MOST_SUPPRESSED)
            }
            (mode, count) => attacker.check_rounds((slot, weapon), mode.rounds() * count as i32)?,
        }
        let bonus = if is_close {
            attacker.stat(Stat::Agility)
        } else {
            let range = if mode == FireMode::Suppress { Range::Short } else { attack.range(fight, weapon) };
            attacker.stat(Stat::Perception).plus("range", range.modifier())
        };
        let test = Test::new(RollName::ATTACK, attacker, weapon.skill(), bonus.plus("mod", *attack.modifier));
        let test = if mode == FireMode::Auto { test } else { test.hurried(attacker) };
        let test = test.against(targets.first().copied());
        Ok((Self { center, targets, ..Self::armed(attacker, attack, (slot, weapon), mode) }, test))
    }

    /// With nobody to attack yet.
    fn armed(attacker: &Combatant, attack: &'a Attack, (slot, weapon): (usize, &Weapon), mode: FireMode) -> Self {
        let is_close = weapon.kind != Kind::Ranged;
        let strength = if is_close { attacker.traced("strength", strength_dice) } else { Pool::default() };
        let [more_damage, more_bullets] = [RollName::DAMAGE, BULLETS].map(|roll| attacker.dice_on(roll));
        let weapon = weapon.clone();
        Self { attack, center: None, targets: Vec::new(), slot, weapon, mode, strength, more_damage, more_bullets }
    }

    /// None if the target gets no roll.
    fn defense(&self, target: &Combatant) -> Result<Option<Test>, Msg> {
        let allowed = defenses(&self.weapon, target);
        let best = allowed.iter().copied().rev().max_by_key(|skill| {
            // Without the skill the reading is halved, which extra dice seldom make up for.
            let level = target.sheet.skills.rating(skill);
            (level > 0, target.dice_for(skill).plus("", level).total())
        });
        let Some(skill) = self.attack.defend.map_or(best, Defend::skill) else { return Ok(None) };
        let modifier = *self.attack.defense_mod;
        if !target.is_up() || target.has(Condition::Surprised) {
            return Ok(None);
        }
        if !allowed.contains(&skill) {
            let allowed = Arg::list(allowed.iter().map(|skill| Msg::term(skill)));
            refuse!("fw-bad-defense", skill = Msg::term(skill), allowed = allowed);
        }
        let bonus = target.stat(Stat::Agility).plus("mod", modifier);
        Ok(Some(Test::new(RollName::DEFENSE, target, skill, bonus).against(Some(self.attack.who))))
    }

    /// The roll for the bullets that hit. None unless the fire is automatic.
    fn bullets(&self, target: Id, calls: &Calls) -> Result<Option<Request>, Msg> {
        if self.mode != FireMode::Auto {
            return Ok(None);
        }
        let dice = self.weapon.bullets.unwrap_or(Expression::new(1, 10));
        let request = Request::total(BULLETS, self.attack.who, dice, self.more_bullets.clone());
        let request = Request { about: Some(target), halved: self.weapon.bullets.is_none(), ..request };
        let most =
            self.count_bullets(dice.dice * dice.sides + dice.bonus).saturating_add(self.more_bullets.total()).max(1);
        if request.called(calls, &|cup| self.read_bullets(cup))?.is_some_and(|called| called.result > most) {
            refuse!("fw-most-bullets", weapon = self.weapon.title(), most = most);
        }
        Ok(Some(request))
    }

    /// A weapon with no dice of its own for them uses half a d10.
    fn count_bullets(&self, rolled: i32) -> i32 {
        if self.weapon.bullets.is_some() { rolled } else { half(rolled) }
    }

    fn read_bullets(&self, cup: &mut Cup) -> Reading {
        Reading::of(self.count_bullets(cup.roll_all().iter().sum()))
    }

    fn damage(&self, target: Id, margin: i32, bullets: i32) -> Request {
        let pool = (Pool::of("margin", (margin + 4) / 5)
            .plus("weapon", self.weapon.damage.saturating_mul(bullets.max(1))))
        .and(self.strength.clone())
        .and(self.more_damage.clone())
        .plus_if(matches!(self.mode, FireMode::Burst | FireMode::Suppress), "burst", 1);
        let request = Request::new(RollName::DAMAGE, self.attack.who, pool.at_least(1), 10, Unit::Total);
        Request { about: Some(target), ..request }
    }

    fn armor(&self, target: &Combatant) -> Option<Request> {
        let armor = if self.weapon.kind == Kind::Ranged { ArmorType::Ranged } else { ArmorType::Melee };
        wounds::armor_roll(target, armor, 0)
    }
}

/// In a volley, a defense may go by its attacker's name.
fn check_boosts(play: &Play, attack: &Attack, volley: &[Id]) -> Result<(), Msg> {
    let is_met = *attack.defend != Some(Defend::None);
    let defenders = if is_met { [&Plan::of(play, attack)?.0.targets, volley].concat() } else { Vec::new() };
    skill_test::check_boosts(play, RollName::ATTACK, &[&[attack.who], volley].concat())?;
    skill_test::check_boosts(play, RollName::DEFENSE, &defenders)
}

fn checked_attack(play: &mut Play, one: &Attack) -> Done {
    check_boosts(play, one, &[])?;
    attack(play, one)
}

pub fn attack(play: &mut Play, attack: &Attack) -> Done {
    let Some((plan, total)) = swing(play, attack)? else { return Ok(()) };
    if let Some(at) = plan.center {
        let danger = Some(Spray { weapon: plan.weapon.name.clone(), total, caught: plan.targets.clone() });
        let kept_by = Some(attack.who);
        play.lay(Place {
            name: "Suppression".into(),
            at,
            radius: SUPPRESSED_RADIUS,
            kept_by,
            danger,
            ..Place::default()
        })?;
    }
    play.each(&plan.targets, |play, target| {
        let against = defend(play, &plan, target)?;
        strike(play, &plan, target, total, against)
    })
}

/// Someone who moves through suppressive fire meets the same total.
pub fn spray(play: &mut Play, target: Id, place: &str) -> Done {
    let Some(Place { kept_by: Some(who), danger: Some(spray), .. }) = play.scene.place(place).cloned() else {
        return Ok(());
    };
    let is_new = !spray.caught.contains(&target);
    let Some(shooter) = play.get(who).filter(|_| who != target && (!is_new || spray.caught.len() < MOST_SUPPRESSED))
    else {
        return Ok(());
    };
    let Ok(weapon) = shooter.weapon(&Some(spray.weapon)) else { return Ok(()) };
    let attack = Attack { who, ..Attack::default() };
    let plan = Plan::armed(shooter, &attack, weapon, FireMode::Suppress);
    if let Some(spray) = play.scene.place_mut(place).and_then(|place| place.danger.as_mut()).filter(|_| is_new) {
        spray.caught.push(target);
    }
    play.as_a_sequel(place, Some(who), |play| {
        let against = defend(play, &plan, target)?;
        strike(play, &plan, target, spray.total, against)
    })
}

/// Returns its one target.
fn check_volley(play: &Play, attacks: &[Attack]) -> Result<Id, Msg> {
    if attacks.iter().any(|attack| attack.targets.len() != 1 || *attack.at != Spot::Nowhere) {
        refuse!("one-target");
    }
    let attackers: Vec<Id> = attacks.iter().map(|attack| attack.who).collect();
    attacks.iter().try_for_each(|attack| check_boosts(play, attack, &attackers))?;
    attacks.first().map(|attack| attack.targets[0]).ok_or_else(|| msg!("no-target"))
}

/// All the attacks, then all the defenses, then the damage.
fn volley(play: &mut Play, attacks: &[Attack]) -> Done {
    let target = check_volley(play, attacks)?;
    let swings = play.for_each_attack(attacks.iter().map(|attack| (attack.who, attack)), swing)?;
    let swings = swings.into_iter().filter_map(|(who, swing)| Some((who, swing?)));
    let met = play.for_each_attack(swings, |play, (plan, total)| Ok((defend(play, &plan, target)?, plan, total)))?;
    play.for_each_attack(met, |play, (against, plan, total)| strike(play, &plan, target, total, against)).map(drop)
}

/// The attack and its total. None after a critical failure.
fn swing<'a>(play: &mut Play, attack: &'a Attack) -> Done<Option<(Plan<'a>, i32)>> {
    let (plan, test) = Plan::of(play, attack)?;
    let who = attack.who;
    let Plan { mode, ref weapon, ref targets, .. } = plan;
    // Checked now, so that a refusal never depends on the dice.
    for target in targets {
        plan.defense(&play[*target])?;
        plan.bullets(*target, &play.calls)?;
    }
    let in_phase = play.acts(who);
    if in_phase && mode == FireMode::Auto && turn::has_used_an_action(play, who) {
        caution!(play, "fw-auto-too-late", who = play.name(who));
    } else if in_phase && play[who].state.turn.last_pass.is_some() {
        caution!(play, "no-action-left", who = play.name(who));
    }
    turn::note_action(play, who);
    if mode != FireMode::Single && !weapon.automatic {
        caution!(play, "fw-not-automatic", weapon = weapon.title());
    }
    if mode == FireMode::Auto {
        turn::drop_declaration(play, who);
    }
    play[who].fire(plan.slot, mode.rounds() * targets.len().max(1) as i32);
    let reading = test.roll(play)?;
    if reading.fumble {
        turn::fumble(play, who);
        return Ok(None);
    }
    if mode == FireMode::Auto && in_phase {
        turn::use_up(play, who);
    }
    Ok(Some((plan, reading.result)))
}

fn defend(play: &mut Play, plan: &Plan, target: Id) -> Done<i32> {
    let defense = plan.defense(&play[target])?.map(|test| test.roll(play)).transpose()?;
    Ok(defense.as_ref().map_or(0, skill_test::opposing_total))
}

fn strike(play: &mut Play, plan: &Plan, target: Id, total: i32, against: i32) -> Done {
    deed!(Working, play, plan.attack.who => [target], secret[plan.attack.who, target], "fw-attacks", who = play.name(plan.attack.who), target = play.name(target), weapon = plan.weapon.title(), total = total, against = against);
    if total <= against {
        play.tell_miss(plan.attack.who, target);
        return Ok(());
    }
    let bullets = match plan.bullets(target, &play.calls)? {
        Some(request) => play.roll(&request, |cup| plan.read_bullets(cup))?.result,
        None => 1,
    };
    let points = play.roll_sum(plan.damage(target, total - against, bullets))?.result;
    wounds::land(play, target, points.max(0), plan.armor(&play[target]))
}

fn form(play: &Play, attack: &Attack, offers: &mut Offers) {
    let attacker = &play[attack.who];
    let key = Attack::KEYS;
    offers.weapons(key.weapon, attacker, |_| true);
    let Ok((_, weapon)) = attacker.weapon(&attack.weapon) else { return };
    offers.preset(key.range, Range::default().word());
    if let Some((meters, range)) =
        attack.distance(play, weapon).and_then(|meters| Some((meters, Range::of(weapon, meters)?)))
    {
        offers.follows(key.range, range.word(), msg!("fw-why-range", meters = meters, range = range.term()));
    }
    offers.center(key.at, play, &attack.targets);
    offers.hide_unless(*attack.mode == FireMode::Suppress, &[key.at]);
    if let Ok((Some(center), caught)) = attack.field(play, *attack.mode) {
        offers.area(play, attacker.side, center, SUPPRESSED_RADIUS, &caught);
    }
    offers.edit(key.mode, |offer| offer.rare = !weapon.automatic);
    if matches!(*attack.mode, FireMode::Single | FireMode::Burst) {
        offers.edit(key.targets, |offer| offer.kind = command::Kind::Who);
    }
    if let Some(target) = attack.targets.first() {
        let allowed = defenses(weapon, &play[*target]).iter().map(|skill| Choice::term(skill));
        offers.limit(key.defend, allowed.chain([Choice::word(Defend::None)]));
    }
}
