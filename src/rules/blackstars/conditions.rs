//! Harm to anyone but a player character: named conditions, counted against a threshold.

use super::{Combatant, Scene};
use crate::command::Kind;
use crate::fight::field::MOST_ITEMS;
use crate::fight::{Choice, Done, Effect, Id, Offer, Status, Tie, caution, say};
use crate::text::{Arg, Msg, Word, msg, names, typed};

const UNNAMED: &str = "hurt";
const SUGGESTED: [&str; 7] = ["bleeding", "dazed", "limping", "disarmed", "winded", "terrified", "dying"];
pub const ENDINGS: Kind = Kind::Word(&["auto", "up", "down", "dead"]);

pub fn labels(combatant: &Combatant) -> impl Iterator<Item = &str> {
    combatant.effects.iter().filter(|effect| effect.tie == Tie::Wound).map(|effect| effect.label.as_str())
}

pub fn status(combatant: &Combatant) -> Status {
    if labels(combatant).count() as i32 >= combatant.sheet.threshold {
        Status::Dead
    } else if labels(combatant)
        .any(|label| ["dying", "mourant", "mourante"].iter().any(|dying| names::same(label, dying)))
    {
        Status::Dying
    } else {
        Status::Up
    }
}

/// How many conditions so much damage gives, once it is past the armor.
pub fn earned(target: &Combatant, points: i32) -> i32 {
    if points > 0 { 1 + (points - target.sheet.threshold).max(0) } else { 0 }
}

pub fn past_armor(target: &Combatant, damage: i32) -> i32 {
    (damage - target.sheet.armor).max(0)
}

/// Adds `count` conditions, the first of them under `named`, and returns their labels.
pub fn take<'a>(target: &mut Combatant, count: i32, named: &[&'a str]) -> Vec<&'a str> {
    let room = MOST_ITEMS.saturating_sub(target.effects.len()).min(count as usize);
    let labels: Vec<&str> = named.iter().copied().chain(std::iter::repeat(UNNAMED)).take(room).collect();
    target.effects.extend(labels.iter().map(|label| Effect { tie: Tie::Wound, ..Effect::named(label) }));
    target.fate.stable &= count == 0;
    labels
}

pub fn inflict(scene: &mut Scene, who: Id, points: i32, named: &[&str]) {
    scene.change(who, |scene| {
        let count = earned(&scene[who], points);
        let labels = take(&mut scene[who], count, named);
        scene.harm(who, count, |name| msg!("bs-conditions", who = name, count = count, labels = listed(&labels)));
        if let Some(ending) = scene.command.get("status").filter(|ending| *ending != "auto") {
            scene[who].fate.overruled = Status::parse(ending).ok();
        }
    });
}

/// Takes off the armor, has the GM name the conditions, and gives them.
pub fn damage(scene: &mut Scene, who: Id, damage: i32) -> Done {
    let (target, command) = (&scene[who], scene.command);
    let points = past_armor(target, damage);
    let (count, threshold) = (earned(target, points), target.sheet.threshold);
    say!(scene, "bs-damage", damage = damage, armor = scene[who].sheet.armor, points = points, threshold = threshold);
    if count > 0 {
        scene.ask(|| questions(&scene[who], count))?;
    }
    let named: Vec<&str> = typed::items(command.text("conditions")).collect();
    named.iter().try_for_each(|label| names::checked(label).map(drop))?;
    if count > 0 && named.len() > count as usize {
        caution!(scene, "bs-extra-names", count = count);
    }
    inflict(scene, who, points, &named);
    Ok(())
}

fn questions(target: &Combatant, count: i32) -> Vec<Offer> {
    let naming = Offer::new("conditions", msg!("bs-ask-conditions", count = count), Kind::Text);
    let by_the_rules =
        if labels(target).count() as i32 + count >= target.sheet.threshold { Status::Dead } else { Status::Up };
    let others = [Status::Down, Status::Up, Status::Dead].into_iter().filter(|status| *status != by_the_rules);
    let endings =
        [Choice::new("auto", by_the_rules.term())].into_iter().chain(others.map(|status| Choice::term(status.word())));
    vec![
        Offer { choices: SUGGESTED.map(|label| Choice::new(label, Msg::label(label))).into(), ..naming },
        Offer::new("status", msg!("bs-ask-status", who = &target.name), ENDINGS).among(endings).preset("auto"),
    ]
}

/// Removes the latest conditions.
pub fn heal(scene: &mut Scene, who: Id, count: i32) {
    let healed = count.min(labels(&scene[who]).count() as i32);
    say!(scene, "heals", who = scene.name(who), points = healed);
    for _ in 0..healed {
        if let Some(latest) = scene[who].effects.iter().rposition(|effect| effect.tie == Tie::Wound) {
            scene.end_effect(who, latest);
        }
    }
}

pub fn describe(combatant: &Combatant) -> Msg {
    listed(&labels(combatant).collect::<Vec<_>>())
}

/// "bleeding, hurt x3".
fn listed(labels: &[&str]) -> Msg {
    let counted = |alike: &[&str]| {
        Msg::row(
            [Msg::label(alike[0])].into_iter().chain((alike.len() > 1).then(|| Msg::text(format!("x{}", alike.len())))),
        )
    };
    Msg::text(Arg::list(labels.chunk_by(|one, next| one == next).map(counted)))
}
