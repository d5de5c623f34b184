//! Making a move, wounding one, and healing one.

use super::cards::Card;
use super::ratings::{Condition, Move, Stat};
use super::{BlackStars, Combatant, Effect, Play, Verb, is_player};
use crate::command::{Kind, Watched, args};
use crate::dice::{Expression, RollName};
use crate::fight::sheet::field::{Field, Points};
use crate::fight::{Choice, Done, Id, Offer, Offers, Request, Wounds, caution, say, verb};
use crate::text::{Arg, Msg, Word, msg, refuse, typed};

pub fn verbs() -> Vec<Verb> {
    vec![
        verb("test", test)
            .rolls(&[RollName::TEST])
            .form(test_form)
            .proposed(&[MakeMove::KEYS.name, MakeMove::KEYS.stat])
            .into(),
        verb("wound", wound).form(wound_form).into(),
        verb("heal", heal).form(heal_form).into(),
    ]
}

fn choice(card: &Card) -> Choice {
    Choice::new(card.word(), card.title())
}

/// 2d6 + a stat + the modifier.
pub fn request(name: RollName, roller: &Combatant, of: &Card, stat: Stat, modifier: i32) -> Request {
    let is_shaken = *of == Card::SUFFER_HARM && roller.has(Condition::Shaken);
    let bonus = roller.stat(stat).and(roller.dice_for(of.word())).and(roller.dice_on(name));
    let bonus = roller.modified(bonus).plus_if(is_shaken, Condition::Shaken.word(), -1);
    Request::total(name, roller.id, Expression::new(2, 6), bonus.plus("mod", modifier))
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
        match (Card::SUFFER_HARM.is_wounded(victim), total) {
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
    pub fn take(self, victim: &mut Combatant, picked: &[Card]) -> Vec<Card> {
        let mut whole = Card::those(victim, false);
        whole.sort_by_key(|one| picked.iter().position(|pick| pick == one).unwrap_or(picked.len()));
        let count = if let Self::Wounds(count) = self { count as usize } else { 0 };
        let is_mortal = self == Self::Dying || count > whole.len();
        whole.truncate(count);
        whole.iter().for_each(|one| victim.put(one.wound()));
        if self == Self::Shaken {
            victim.put(Effect::known(Condition::Shaken));
        }
        victim.state.dying |= is_mortal;
        victim.prognosis.stable &= !is_mortal;
        whole
    }
}

pub fn suffer(play: &mut Play, who: Id, outcome: Outcome, picked: &[Card]) {
    play.change(who, |play| {
        let wounded = outcome.take(&mut play[who], picked);
        if !wounded.is_empty() {
            let moves = || Arg::list(wounded.iter().map(Card::title));
            play.tell_harm(who, wounded.len() as i32, |name| {
                msg!("bs-wounded", who = name, moves = moves(), count = wounded.len())
            });
        }
    });
}

args! {
    /// The moves that the GM picks to wound.
    pub struct Picking {
        wound: Watched<String>,
    }
}

impl Picking {
    /// Asks for the moves on screen, when there is a choice.
    pub fn ask(play: &Play, who: Id, outcome: Outcome) -> Done {
        let whole = Card::those(&play[who], false);
        match outcome {
            Outcome::Wounds(count @ 1..=2) if whole.len() > count as usize => {
                play.ask(|| vec![question(&whole, count)])
            }
            _ => Ok(()),
        }
    }
}

/// As [`suffer`], with the moves as the GM typed them.
pub fn suffer_named(play: &mut Play, who: Id, outcome: Outcome, named: &str) -> Done {
    let picked: Vec<Card> = typed::items(named).map(|name| Card::find(&play[who], name)).collect::<Result<_, _>>()?;
    if let Outcome::Wounds(count) = outcome {
        if let Some(again) = picked.iter().find(|one| one.is_wounded(&play[who])) {
            refuse!("bs-wounded-already", name = again.title());
        }
        if picked.len() > count as usize {
            caution!(play, "bs-extra-names", count = count);
        }
    }
    suffer(play, who, outcome, &picked);
    Ok(())
}

fn question(whole: &[Card], count: i32) -> Offer {
    let mut sets: Vec<Vec<&Card>> = Vec::new();
    for (place, first) in whole.iter().enumerate() {
        if count == 1 {
            sets.push(vec![first]);
        } else {
            sets.extend(whole[place + 1..].iter().map(|second| vec![first, second]));
        }
    }
    let choice = |set: &Vec<&Card>| {
        let value = set.iter().map(|one| one.word()).collect::<Vec<_>>().join(",");
        Choice::new(value, Msg::text(Arg::list(set.iter().map(|one| one.title()))))
    };
    let offer = Offer::new(Picking::KEYS.wound, msg!("bs-ask-moves", count = count), Kind::Text);
    offer.among(sets.iter().map(choice)).preset(sets.first().map_or(String::new(), |set| choice(set).value))
}

args! {
    struct MakeMove {
        who: Id => placed,
        name as "move": String => placed,
        stat: Watched<Option<Stat>> => kind(Kind::Word(&["fit", "sharp", "steady"])),
        leverage: Watched<bool>,
        modifier as "mod": Watched<i32>,
    }
}

fn test(play: &mut Play, test: &MakeMove) -> Done {
    let who = test.who;
    let made = Card::find(&play[test.who], &test.name)?;
    let stat = test.stat.or(made.stat()).ok_or_else(|| msg!("bs-which-stat"))?;
    if !is_player(&play[who]) {
        caution!(play, "bs-no-moves", who = play.name(who));
    }
    let mut request = request(RollName::TEST, &play[who], &made, stat, *test.modifier);
    request.bonus.add("leverage", i32::from(*test.leverage));
    let total = play.roll_sum(request)?.result;
    let was_wounded = made.is_wounded(&play[who]);
    let band = match total {
        10.. => "full",
        7.. => "partial",
        _ => "miss",
    };
    say!(
        play,
        secret[who],
        "bs-move",
        who = play.name(who),
        name = made.title(),
        total = total,
        band = band,
        wounded = was_wounded
    );
    if made == Card::Basic(Move::KeepItTogether) && total <= 6 && !was_wounded && is_player(&play[who]) {
        suffer(play, who, Outcome::Wounds(1), &[made]);
    }
    Ok(())
}

fn test_form(play: &Play, test: &MakeMove, offers: &mut Offers) {
    let key = MakeMove::KEYS;
    let basic = [Move::TakeARisk, Move::Study, Move::KeepItTogether, Move::SufferHarm].map(Choice::word);
    offers
        .limit(key.name, basic.into_iter().chain(play[test.who].sheet.moves.iter().map(|own| Choice::text(&own.name))));
    offers.edit(key.stat, |offer| offer.required = true);
    offers.hide_unless(Card::find(&play[test.who], &test.name).is_ok_and(|card| card.stat().is_none()), &[key.stat]);
}

args! {
    struct Wound {
        who: Id => placed,
        name as "move": String => placed,
    }
}

fn wound(play: &mut Play, &Wound { who, ref name }: &Wound) -> Done {
    if !is_player(&play[who]) {
        refuse!("bs-no-moves", who = play.name(who));
    }
    let picked = Card::find(&play[who], name)?;
    if picked.is_wounded(&play[who]) {
        refuse!("bs-wounded-already", name = picked.title());
    }
    suffer(play, who, Outcome::Wounds(1), &[picked]);
    Ok(())
}

fn wound_form(play: &Play, wound: &Wound, offers: &mut Offers) {
    offers.limit(Wound::KEYS.name, Card::those(&play[wound.who], false).iter().map(choice));
}

args! {
    struct Heal {
        who: Id => placed,
        /// A number, or the name of a move.
        amount: String => placed,
    }
}

fn heal(play: &mut Play, &Heal { who, ref amount }: &Heal) -> Done {
    if !is_player(&play[who]) || !amount.starts_with(char::is_alphabetic) {
        BlackStars::heal(play, who, Points::parse(amount)?);
        return Ok(());
    }
    let healed = Card::find(&play[who], amount)?;
    if !healed.is_wounded(&play[who]) {
        refuse!("bs-not-wounded", name = healed.title());
    }
    make_whole(play, who, &healed);
    Ok(())
}

fn heal_form(play: &Play, heal: &Heal, offers: &mut Offers) {
    if is_player(&play[heal.who]) {
        offers.limit(Heal::KEYS.amount, Card::those(&play[heal.who], true).iter().map(choice));
        offers.label(Heal::KEYS.amount, Msg::term("move"));
    }
}

fn make_whole(play: &mut Play, who: Id, healed: &Card) {
    play.end_effects(who, |effect| effect.name.is(&healed.wound().name));
}

pub fn heal_some(play: &mut Play, who: Id, count: i32) {
    let wounded = Card::those(&play[who], true);
    play.tell_healing(who, count.min(wounded.len() as i32), |name| {
        msg!("bs-heals", who = name, count = count.min(wounded.len() as i32))
    });
    wounded.iter().take(count as usize).for_each(|healed| make_whole(play, who, healed));
}
