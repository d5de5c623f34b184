//! Giving and clearing effects, and letting their time run.

use crate::command::{Argument, Command, Key, Kind, Param, Shortcut, Watched, args, verbs};
use crate::fight::effect::{DiceOn, HOUR, MINUTE, duration, signed_items};
use crate::fight::sheet::Sheet;
use crate::fight::{
    Changes, Choice, Condition, Done, Effect, Ends, Id, Lasting, Offers, Play, Ruleset, Verb, say, verb,
};
use crate::text::{Arg, Msg, Word, find_word, msg, names, refuse, typed};

pub fn verbs<R: Ruleset>() -> Vec<Verb<R>> {
    vec![
        verb(verbs::EFFECT, effect).form(effect_form).into(),
        verb(verbs::CLEAR, clear).form(clear_form).into(),
        verb(verbs::WAIT, wait).between_fights().shortcut(Shortcut::ByTag('z')).into(),
    ]
}

args! {
    struct Span {
        minutes: Option<i32> => within(0, 99_999),
        hours: Option<i32> => within(0, 9999),
    }
}

impl Span {
    /// None if neither is given.
    fn seconds(&self) -> Result<Option<i32>, Msg> {
        match self.minutes.unwrap_or(0) * MINUTE + self.hours.unwrap_or(0) * HOUR {
            0 if self.minutes.or(self.hours).is_some() => refuse!("no-time"),
            0 => Ok(None),
            seconds => Ok(Some(seconds)),
        }
    }
}

/// An option for each rating, and one for each pair of them, such as `armor=+2/+1`.
#[derive(Clone, Default)]
struct Stats<R: Ruleset>(Vec<(R::Stat, i32)>);

impl<R: Ruleset> Argument for Stats<R> {
    fn params(_: &'static str) -> Vec<Param> {
        let pairs = R::Sheet::PAIRS.iter().map(|(name, _)| Param::named(name, Kind::Text));
        pairs.chain(R::Stat::WORDS.iter().map(|name| Param::named(name, Kind::MODIFIER))).collect()
    }

    fn read(command: &Command, _: &'static str) -> Result<Self, Msg> {
        let mut changes = Vec::new();
        for (name, pair) in R::Sheet::PAIRS {
            let both =
                command.parsed(name, signed_pair).map_err(|cause| msg!("bad-value", key = *name, cause = cause))?;
            changes.extend(pair.iter().copied().zip(both));
        }
        for stat in R::Stat::ALL {
            changes.push((*stat, i32::read(command, stat.word())?));
        }
        changes.retain(|(_, by)| *by != 0);
        Ok(Self(changes))
    }
}

/// One number serves for both.
fn signed_pair(text: &str) -> Result<[i32; 2], Msg> {
    let (first, second) = text.split_once('/').unwrap_or((text, text));
    Ok([typed::number(first, -999, 999)?, typed::number(second, -999, 999)?])
}

/// `dice.defense=+2`, or as a form takes it, `dice="defense +2"`.
#[derive(Clone, Default)]
struct Dice(Vec<(String, i32)>);

impl Argument for Dice {
    fn read(command: &Command, option: &'static str) -> Result<Self, Msg> {
        let listed = String::read(command, option)?;
        let mut dice: Vec<_> = signed_items(&listed)?.into_iter().map(|(name, by)| (name.into(), by)).collect();
        for (key, value) in &command.values {
            if let (Key::Part(_, name), Some(by)) = (key, value.number()) {
                dice.push((name.clone(), by));
            }
        }
        Ok(Self(dice))
    }
}

args! {
    struct Give<D, S> {
        who: Id => placed,
        label: String => placed,
        modifier as "mod": i32,
        damage: Option<D>,
        turns: Option<i32> => within(1, 9999),
        until: Option<Id>,
        span: Span,
        source: Option<Id>,
        stats: S => rare,
        dice: Dice => rare in_parts,
    }
}

type GiveIn<R> = Give<Lasting<<R as Ruleset>::Amount>, Stats<R>>;

fn effect<R: Ruleset>(play: &mut Play<R>, give: &GiveIn<R>) -> Done {
    let ends = match (give.turns, give.until, give.span.seconds()?) {
        (Some(turns), None, None) => Ends::Turns(turns),
        (None, Some(who), None) => Ends::Phase(who),
        (None, None, Some(seconds)) => Ends::Seconds(seconds),
        (None, None, None) => Ends::Never,
        _ => refuse!("turns-or-until"),
    };
    if let Some(damage) = &give.damage {
        R::check_amount(&play[give.who], damage.amount)?;
    }
    if let Some(source) = give.source {
        play.check_up(source)?;
    }
    let skills = play[give.who].sheet.skills().map(|skills| skills.names()).unwrap_or_default();
    let dice = give.dice.0.iter().map(|(name, by)| Ok((DiceOn::parse(name, &skills)?, *by)));
    let changes =
        Changes { modifier: give.modifier, stats: give.stats.0.clone(), dice: dice.collect::<Result<_, Msg>>()? };
    let is_described = changes != Changes::default() || give.damage.is_some();
    if !is_described && let Some(saved) = play.sources.saved_effect(&give.label) {
        let later = saved.then.iter().flat_map(|then| &then.damage);
        saved.damage.iter().chain(later).try_for_each(|damage| R::check_amount(&play[give.who], damage.amount))?;
        let ends = if ends == Ends::Never { saved.ends } else { ends };
        return play.put(give.who, Effect { ends, source: give.source, ..saved });
    }
    let effect = Effect { damage: give.damage.clone(), ends, source: give.source, ..Effect::labelled(&give.label)? };
    play.put(
        give.who,
        if changes == Changes::default() { R::Condition::usual(effect) } else { effect.changing(&changes, 1) },
    )
}

fn effect_form<R: Ruleset>(play: &Play<R>, _: &GiveIn<R>, offers: &mut Offers) {
    let key = GiveIn::<R>::KEYS;
    let conditions = R::Condition::WORDS.iter().map(|word| Choice::new(word, Msg::label(word)));
    offers.suggest(key.label, conditions.chain(play.sources.saved_effects()));
    offers.label(key.dice, msg!("dice-on"));
    offers.edit(key.dice, |offer| offer.kind = Kind::Prose);
}

args! {
    pub struct Labelled {
        who: Id => placed,
        label: String => placed,
    }
}

/// In place of a label. Wounds stay.
const ALL: &str = "all";

/// Like names are one candidate, not an ambiguity.
fn distinct<R: Ruleset>(effects: &[Effect<R>]) -> impl Iterator<Item = (usize, &Effect<R>)> + Clone {
    effects.iter().enumerate().filter(|(index, effect)| effects[..*index].iter().all(|other| other.name != effect.name))
}

fn clear<R: Ruleset>(play: &mut Play<R>, &Labelled { who, ref label }: &Labelled) -> Done {
    let candidates = distinct(&play[who].effects).map(|(index, effect)| (index, effect.name.text()));
    let index = match names::pick("effect", label, candidates) {
        Err(_) if find_word(label, &[ALL]).is_some() => {
            play.end_effects(who, |effect| !effect.is_wound);
            return Ok(());
        }
        found => found?,
    };
    let Effect { name, is_wound, .. } = play[who].effects[index].clone();
    if is_wound {
        play.end_effect(who, index);
    } else {
        play.end_effects(who, |effect| effect.name.is(&name));
    }
    Ok(())
}

fn clear_form<R: Ruleset>(play: &Play<R>, clear: &Labelled, offers: &mut Offers) {
    let names =
        distinct(&play[clear.who].effects).map(|(_, effect)| Choice::new(effect.name.text(), effect.name.label()));
    offers.limit(Labelled::KEYS.label, names.chain([Choice::term(ALL)]));
}

args! {
    struct Wait {
        span: Span,
        anyway: Watched<bool> => rare,
    }
}

fn wait<R: Ruleset>(play: &mut Play<R>, wait: &Wait) -> Done {
    let Some(seconds) = wait.span.seconds()? else { refuse!("no-time") };
    say!(play, "time-passes", time = Arg::from(duration(seconds)));
    play.wait_out(&play.ids_of(|_| true), seconds, *wait.anyway)?;
    play.age_places(seconds / R::TURN_SECONDS);
    Ok(())
}
