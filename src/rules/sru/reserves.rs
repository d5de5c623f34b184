//! Reserves of tokens, and Essence points.

use super::ratings::{CombatStyle, Reserve, Stat};
use super::skills::TACTICS;
use super::{Combatant, Play, Verb, wounds};
use crate::command::{Moment, Shortcut, Watched, args};
use crate::dice::half;
use crate::fight::{Choice, Done, Id, Offers, say, verb};
use crate::text::{Arg, Msg, Word, msg, names, refuse, words};

words!(Pace { Slow = "slow", Fast = "fast" });

pub fn verbs() -> Vec<Verb> {
    let spend = verb("spend", |play, &Spend { who, reserve, tokens, ref label }| {
        spend(play, who, reserve, tokens, label.as_deref())
    });
    vec![
        spend.form(spend_form).into(),
        verb("recharge", recharge)
            .form(recharge_form)
            .proposed(&[Recharge::KEYS.reserve, Recharge::KEYS.pace])
            .shortcut(Shortcut::ByActive('y'))
            .hinted(Moment::MostPhases)
            .into(),
    ]
}

impl Reserve {
    /// None if the character has no such reserve.
    pub fn size(self, combatant: &Combatant) -> Option<i32> {
        use Stat::*;
        let sheet = &combatant.sheet;
        let rating = |stat: Stat| combatant.rating(stat);
        let sum = |one: Stat, other: Stat| rating(one) + rating(other);
        let built_on = |gift: Stat, attribute: Stat| (rating(gift) > 0).then(|| sum(gift, attribute));

        match self {
            Self::Combat => Some(match sheet.combat_style {
                CombatStyle::Basic => sum(Reaction, Intuition),
                CombatStyle::Instinct => sum(Reaction, Intuition) + rating(Professionalism),
                CombatStyle::Tactics => sum(Logic, Professionalism) + sheet.skills.rating(TACTICS),
            }),
            Self::Physical => Some(sum(Physique, Agility)),
            Self::Stealth => Some(sum(Agility, Intuition)),
            Self::Social => Some(sum(Charisma, Intuition)),
            Self::Mental => Some(sum(Intuition, Logic)),
            Self::Technical => Some(sum(Logic, Agility)),
            Self::Driving => Some(sum(Reaction, Intuition)),
            Self::Matrix => built_on(Commlink, Logic),
            Self::Sorcery => built_on(Magic, sheet.tradition_attribute.into()),
            Self::Spirit => built_on(Magic, Charisma),
            Self::Resonance => built_on(Resonance, Logic),
            Self::Rigging => built_on(Rig, Intuition),
            Self::Essence => Some((sheet.essence_points() - sum(Magic, Resonance) - rating(EssenceLost)).max(0)),
        }
    }

    pub fn left(self, combatant: &Combatant) -> i32 {
        if self == Self::Essence {
            return essence_left(combatant).count() as i32;
        }
        (self.size(combatant).unwrap_or(0) - combatant.state.spent.get(&self).unwrap_or(&0)).max(0)
    }

    fn size_for(self, combatant: &Combatant) -> Result<i32, Msg> {
        self.size(combatant).ok_or_else(|| msg!("sru-no-reserve", who = combatant.person(), reserve = self.term()))
    }
}

/// The reserves that they have, with their sizes.
pub fn of(combatant: &Combatant) -> impl Iterator<Item = (Reserve, i32)> {
    Reserve::ALL.iter().filter_map(|reserve| Some((*reserve, reserve.size(combatant)?)))
}

pub fn choices(combatant: &Combatant) -> impl Iterator<Item = Choice> {
    of(combatant).map(|(reserve, size)| {
        let tokens = Msg::text(format!("{}/{size}", reserve.left(combatant)));
        Choice::new(reserve.word(), Msg::row([reserve.term(), tokens]))
    })
}

/// The active points that are not spent, each with its label, if it has one. The last ones listed go inactive first.
pub fn essence_left(combatant: &Combatant) -> impl Iterator<Item = (usize, &str)> + Clone {
    let active = 0..Reserve::Essence.size(combatant).unwrap_or(0).max(0) as usize;
    let label = |place: usize| (place, combatant.sheet.essence.get(place).map_or("", String::as_str));
    active.filter(|place| !combatant.state.essence_spent.contains(place)).map(label)
}

args! {
    struct Spend {
        who: Id => placed,
        reserve: Reserve => placed,
        tokens: i32 => placed within(1, 999),
        label: Watched<Option<String>>,
    }
}

/// `label` names the Essence point that goes first.
pub fn spend(play: &mut Play, who: Id, reserve: Reserve, tokens: i32, label: Option<&str>) -> Done {
    let spender = &play[who];
    reserve.size_for(spender)?;
    spender.afford(reserve.word(), reserve.left(spender), tokens)?;
    if tokens == 0 {
        return Ok(());
    }
    let mut stock = reserve.term();
    if reserve == Reserve::Essence {
        let named = label.map(|label| names::pick("label", label, essence_left(spender))).transpose()?;
        let mut points: Vec<(usize, &str)> = essence_left(spender).collect();
        points.sort_by_key(|(place, _)| Some(*place) != named);
        let (places, labels): (Vec<usize>, Vec<&str>) = points.into_iter().take(tokens as usize).unzip();
        if !spender.sheet.essence.is_empty() {
            stock = msg!("aside", main = stock, aside = Arg::list(labels));
        }
        play[who].state.essence_spent.extend(places);
    } else if label.is_some() {
        refuse!("sru-label");
    } else {
        *play[who].state.spent.entry(reserve).or_default() += tokens;
    }
    let left = reserve.left(&play[who]);
    say!(play, secret[who], "spends", who = play.name(who), stock = stock, amount = tokens, left = left);
    Ok(())
}

fn spend_form(play: &Play, spend: &Spend, offers: &mut Offers) {
    let spender = &play[spend.who];
    let key = Spend::KEYS;
    offers.limit(key.reserve, choices(spender));
    offers.limit(key.label, essence_left(spender).map(|(_, label)| Choice::text(label)));
    offers.hide_unless(spend.reserve == Reserve::Essence && !spender.sheet.essence.is_empty(), &[key.label]);
}

args! {
    pub struct Recharge {
        who: Id => placed,
        reserve: Reserve => placed,
        pace: Watched<Option<Pace>> => placed optional,
        amount: Watched<Option<i32>> => within(0, 9999),
        label: Watched<Option<String>>,
    }
}

impl Recharge {
    pub fn at(pace: Pace, who: Id, reserve: Reserve) -> Self {
        Self { who, reserve, pace: Some(pace).into(), ..Self::default() }
    }
}

fn essence_spent(combatant: &Combatant) -> impl Iterator<Item = (usize, &str)> + Clone {
    combatant
        .state
        .essence_spent
        .iter()
        .filter_map(|place| Some((*place, combatant.sheet.essence.get(*place)?.as_str())))
}

/// Each point comes back in its own way, which no mark hinders.
fn regain_essence(play: &mut Play, who: Id, label: &str) -> Done {
    let owner = &play[who];
    let Some(place) = names::search(label, essence_spent(owner))? else {
        let known = names::pick("label", label, owner.sheet.essence.iter().map(|own| (own, own.as_str())))?;
        refuse!("sru-not-spent", who = owner.person(), label = known)
    };
    play[who].state.essence_spent.retain(|spent| *spent != place);
    let label = play[who].sheet.essence[place].clone();
    let left = Reserve::Essence.left(&play[who]);
    say!(play, secret[who], "sru-regains", who = play.name(who), label = label, left = left);
    Ok(())
}

pub fn recharge(play: &mut Play, recharge: &Recharge) -> Done {
    let &Recharge { who, reserve, .. } = recharge;
    if reserve == Reserve::Essence
        && let Some(label) = recharge.label.as_ref()
    {
        return regain_essence(play, who, label);
    }
    let pace = *recharge.pace;
    let amount = *recharge.amount;
    if pace.is_none() && amount.is_none() {
        refuse!("sru-which-pace");
    }
    let owner = &mut play[who];
    let size = reserve.size_for(owner)?;
    let share = if pace == Some(Pace::Fast) { half(half(size)) } else { half(size) };
    let usual = amount.unwrap_or(share);
    let modifier = wounds::marks(owner).recharge;
    let left = (reserve.left(owner) + (usual + modifier).max(0)).min(size);
    if reserve == Reserve::Essence {
        owner.state.essence_spent.retain(|place| *place < size as usize);
        owner.state.essence_spent.truncate((size - left) as usize);
    } else {
        owner.state.spent.insert(reserve, size - left);
        owner.state.spent.retain(|_, spent| *spent > 0);
    }
    say!(
        play,
        secret[who],
        "sru-recharges",
        who = play.name(who),
        reserve = reserve.term(),
        usual = usual,
        modifier = modifier,
        left = left,
        size = size
    );
    Ok(())
}

fn recharge_form(play: &Play, recharge: &Recharge, offers: &mut Offers) {
    let owner = &play[recharge.who];
    let key = Recharge::KEYS;
    let by_label = recharge.reserve == Reserve::Essence && essence_spent(owner).next().is_some();
    offers.limit(key.reserve, choices(owner));
    offers.limit(key.label, essence_spent(owner).map(|(_, label)| Choice::text(label)));
    if play.clock.running {
        // A slow one takes an hour or more.
        offers.limit(key.pace, [Choice::word(Pace::Fast)]);
    }
    offers.edit(if by_label { key.label } else { key.pace }, |offer| offer.required = true);
    offers.hide_unless(by_label, &[key.label]);
    offers.hide_unless(!by_label, &[key.pace, key.amount]);
    offers.notes.push(msg!("sru-recharge-needs", reserve = recharge.reserve.word()));
}
