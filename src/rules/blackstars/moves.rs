//! The four moves of a player character, each whole or wounded.

use super::sheet::Sheet;
use super::{BlackStars, Combatant, Scene, is_player};
use crate::command::{Command, Kind, Spec};
use crate::dice::{Expression, Pool};
use crate::fight::{self, Choice, Done, Effect, Id, Offer, Request, Row, Ruleset, caution, say};
use crate::text::{Arg, Msg, Word, msg, names, refuse, typed, words};

words!(
    /// In the order in which they are wounded unless the GM picks.
    Move { SufferHarm = "suffer-harm", TakeARisk = "take-a-risk", KeepItTogether = "keep-it-together", Study = "study" }
);
words!(Stat { Fit = "fit", Sharp = "sharp", Steady = "steady" });

const SHAKEN: &str = "shaken";

pub fn rows() -> Vec<Row<BlackStars>> {
    let test_spec =
        Spec::on("test").arg("move", Kind::Text).option("stat", Kind::of::<Stat>()).option("leverage", Kind::Flag);
    vec![
        (test_spec.option("mod", Kind::MODIFIER).rolls(&["test"]), test),
        (Spec::on("wound").arg("move", Kind::Text), wound),
        (Spec::on("heal").arg("amount", Kind::Text), heal),
    ]
}

impl Move {
    /// By its name, with hyphens or spaces, or by a prefix.
    pub fn find(text: &str) -> Result<Self, Msg> {
        Self::parse(text).or_else(|_| names::pick("move", text, Self::ALL.iter().map(|one| (*one, one.word()))))
    }

    pub fn label(self) -> String {
        format!("wounded: {}", self.word())
    }

    pub fn is_wounded(self, combatant: &Combatant) -> bool {
        !combatant.effects.is_empty() && combatant.has(&self.label())
    }

    pub fn those(combatant: &Combatant, wounded: bool) -> Vec<Self> {
        Self::ALL.iter().copied().filter(|one| one.is_wounded(combatant) == wounded).collect()
    }
}

impl Stat {
    fn pool(self, sheet: &Sheet) -> Pool {
        Pool::of(self.word(), [sheet.fit, sheet.sharp, sheet.steady][self as usize])
    }
}

/// 2d6 + a stat + the modifier.
pub fn request(name: &'static str, roller: &Combatant, of: Move, stat: Stat, extra: i32) -> Request {
    let bonus =
        roller.modified(stat.pool(&roller.sheet)).plus_if(of == Move::SufferHarm && roller.has(SHAKEN), SHAKEN, -1);
    Request::total(name, roller.id, Expression::new(2, 6), bonus.plus("mod", extra))
}

/// What a Suffer Harm roll does.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Nothing,
    Shaken,
    Wounds(i32),
    /// The wounded side of the card says what happens.
    ReadTheCard,
    Dying,
}

impl Outcome {
    pub fn of(victim: &Combatant, total: i32) -> Self {
        match (Move::SufferHarm.is_wounded(victim), total) {
            (true, 7..) => Self::ReadTheCard,
            (true, _) => Self::Dying,
            (false, 10..) => Self::Nothing,
            (false, 7..) => Self::Shaken,
            (false, 4..) => Self::Wounds(1),
            (false, _) => Self::Wounds(2),
        }
    }

    pub fn describe(self, total: i32) -> Msg {
        let band = match self {
            Self::Nothing => "nothing",
            Self::Shaken => "shaken",
            Self::Wounds(1) => "one",
            Self::Wounds(_) => "two",
            Self::ReadTheCard => "card",
            Self::Dying => "dying",
        };
        msg!("bs-suffers", total = total, band = band)
    }

    /// Applies it, with the moves that the GM `picked` first, and returns those that it wounds.
    pub fn take(self, victim: &mut Combatant, picked: &[Move]) -> Vec<Move> {
        let mut whole = Move::those(victim, false);
        whole.sort_by_key(|one| picked.iter().position(|pick| pick == one).unwrap_or(usize::MAX));
        let count = if let Self::Wounds(count) = self { count as usize } else { 0 };
        let is_mortal = self == Self::Dying || count > whole.len();
        whole.truncate(count);
        whole.iter().for_each(|one| victim.put(Effect::named(&one.label())));
        if self == Self::Shaken {
            victim.put(Effect::named(SHAKEN));
        }
        victim.state.dying |= is_mortal;
        victim.fate.stable &= !is_mortal;
        whole
    }
}

pub fn suffer(scene: &mut Scene, who: Id, outcome: Outcome, picked: &[Move]) {
    scene.change(who, |scene| {
        let wounded = outcome.take(&mut scene[who], picked);
        if !wounded.is_empty() {
            let moves = || Arg::list(wounded.iter().map(|one| one.term()));
            scene.harm(who, wounded.len() as i32, |name| {
                msg!("bs-wounded", who = name, moves = moves(), count = wounded.len())
            });
        }
    });
}

/// The moves that the GM picks to wound. On screen they are asked for when there is a choice.
pub fn picked(scene: &Scene, who: Id, outcome: Outcome) -> Done<Vec<Move>> {
    let (Outcome::Wounds(count), whole) = (outcome, Move::those(&scene[who], false)) else { return Ok(Vec::new()) };
    if (1..=2).contains(&count) && whole.len() > count as usize {
        scene.ask(|| vec![question(&whole, count)])?;
    }
    let picked: Vec<Move> = typed::items(scene.command.text("wound")).map(Move::find).collect::<Result<_, _>>()?;
    match picked.iter().find(|one| !whole.contains(one)) {
        Some(again) => refuse!("bs-wounded-already", name = again.term()),
        None => Ok(picked),
    }
}

fn question(whole: &[Move], count: i32) -> Offer {
    let mut sets: Vec<Vec<Move>> = Vec::new();
    for (place, first) in whole.iter().enumerate() {
        sets.extend((count == 1).then(|| vec![*first]));
        sets.extend(whole[place + 1..].iter().filter(|_| count > 1).map(|second| vec![*first, *second]));
    }
    let choice = |set: &Vec<Move>| {
        let value = set.iter().map(|one| one.word()).collect::<Vec<_>>().join(",");
        Choice::new(value, Msg::text(Arg::list(set.iter().map(|one| one.term()))))
    };
    let offer = Offer::new("wound", msg!("bs-ask-moves", count = count), Kind::Text);
    offer.among(sets.iter().map(choice)).preset(sets.first().map(|set| choice(set).value).unwrap_or_default())
}

fn player(scene: &Scene, command: &Command) -> Result<Id, Msg> {
    let who = scene.who(command)?;
    if is_player(&scene[who]) { Ok(who) } else { Err(msg!("bs-no-moves", who = scene.name(who))) }
}

fn test(scene: &mut Scene, command: &Command) -> Done {
    let (who, made) = (scene.who(command)?, Move::find(command.text("move"))?);
    let usual = [Some(Stat::Fit), None, Some(Stat::Steady), Some(Stat::Sharp)][made as usize];
    let stat = command.word("stat").or(usual).ok_or_else(|| msg!("bs-which-stat"))?;
    if !is_player(&scene[who]) {
        caution!(scene, "bs-no-moves", who = scene.name(who));
    }
    let mut request = request("test", &scene[who], made, stat, command.number_or_0("mod"));
    request.bonus.add("leverage", command.flag("leverage").into());
    let (total, was_wounded) = (scene.roll_sum(request)?.result, made.is_wounded(&scene[who]));
    let band = ["miss", "partial", "full"][usize::from(total >= 7) + usize::from(total >= 10)];
    say!(
        scene,
        "bs-move",
        who = scene.name(who),
        name = made.term(),
        total = total,
        band = band,
        wounded = was_wounded
    );
    if made == Move::KeepItTogether && total <= 6 && !was_wounded && is_player(&scene[who]) {
        suffer(scene, who, Outcome::Wounds(1), &[made]);
    }
    Ok(())
}

fn wound(scene: &mut Scene, command: &Command) -> Done {
    let (who, picked) = (player(scene, command)?, Move::find(command.text("move"))?);
    if picked.is_wounded(&scene[who]) {
        refuse!("bs-wounded-already", name = picked.term());
    }
    suffer(scene, who, Outcome::Wounds(1), &[picked]);
    Ok(())
}

fn heal(scene: &mut Scene, command: &Command) -> Done {
    let (who, text) = (scene.who(command)?, command.text("amount"));
    if !is_player(&scene[who]) || !text.starts_with(char::is_alphabetic) {
        BlackStars::heal(scene, who, fight::points(text)?);
        return Ok(());
    }
    let healed = Move::find(text)?;
    if !healed.is_wounded(&scene[who]) {
        refuse!("bs-not-wounded", name = healed.term());
    }
    make_whole(scene, who, healed);
    Ok(())
}

fn make_whole(scene: &mut Scene, who: Id, healed: Move) {
    scene.end_effects(who, |effect| names::same(&effect.label, &healed.label()));
}

pub fn heal_some(scene: &mut Scene, who: Id, count: i32) {
    let wounded = Move::those(&scene[who], true);
    say!(scene, "heals", who = scene.name(who), points = count.min(wounded.len() as i32));
    wounded.into_iter().take(count as usize).for_each(|healed| make_whole(scene, who, healed));
}
