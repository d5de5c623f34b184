//! What frames the fights: episodes, the GM's own counters, and notes for the players.

use crate::command::{Kind, Watched, args, verbs};
use crate::fight::sheet::field::{Field, Prose};
use crate::fight::sheet::{Item, check_count};
use crate::fight::{Choice, Counter, Done, Episode, Id, Offers, Play, Refill, Ruleset, Venue, Verb, say, verb};
use crate::text::{Msg, Word, msg, names, refuse};

const LARGEST_COUNTER: i32 = 9999;

pub fn verbs<R: Ruleset>() -> Vec<Verb<R>> {
    vec![
        verb(verbs::EPISODE, episode)
            .between_fights()
            .form(|_, _, offers| offers.label(Begin::KEYS.text, Msg::term("title")))
            .into(),
        verb("counter", counter).form(counter_form).into(),
        verb(verbs::TELL, tell).into(),
    ]
}

args! {
    struct Begin {
        text: Option<String> => placed optional,
    }
}

fn episode<R: Ruleset>(play: &mut Play<R>, Begin { text }: &Begin) -> Done {
    if play.venue == Venue::Prepared {
        refuse!("episode-in-preparation");
    }
    let title = text.as_deref().filter(|text| !text.is_empty()).map(names::checked).transpose()?.unwrap_or_default();
    play.episode = Episode { earlier: play.episode.number(), title };
    for one in &mut play.combatants {
        one.refill(Refill::Episode);
        R::episode_begins(one);
    }
    say!(play, "episode-begins", number = play.episode.number());
    Ok(())
}

args! {
    struct Count {
        who: Id => placed,
        name: String => placed,
        used as "use": Watched<Option<i32>> => within(-LARGEST_COUNTER, LARGEST_COUNTER),
        size: Watched<Option<i32>> => within(1, LARGEST_COUNTER),
        refill: Watched<Option<Refill>>,
        drop: bool,
    }
}

fn place_of<R: Ruleset>(play: &Play<R>, who: Id, name: &str) -> Option<usize> {
    play[who].counters.iter().position(|counter| names::same(&counter.name, name))
}

fn has_rests<R: Ruleset>(play: &Play<R>) -> bool {
    play.sources.commands().grammar.spec(verbs::REST).is_ok()
}

fn counter<R: Ruleset>(play: &mut Play<R>, count: &Count) -> Done {
    let who = count.who;
    // Only a size makes a new one, so anything else may shorten the name.
    let place = match place_of(play, who, &count.name) {
        Some(place) => place,
        None if !count.drop && count.size.is_some() => add_counter(play, who, &count.name)?,
        None => {
            let own = play[who].counters.iter().enumerate().map(|(place, counter)| (place, counter.name.as_str()));
            names::search(&count.name, own)?
                .ok_or_else(|| msg!("no-counter", who = play.name(who), name = &count.name))?
        }
    };
    if count.drop {
        let name = play[who].counters.remove(place).name;
        say!(play, secret[who], "counter-dropped", who = play.name(who), name = name);
        return Ok(());
    }
    if *count.refill == Some(Refill::Rest) && !has_rests(play) {
        refuse!("no-rests");
    }
    let mut counter = play[who].counters[place].clone();
    counter.size = count.size.unwrap_or(counter.size);
    counter.refill = count.refill.unwrap_or(counter.refill);
    let used = count.used.unwrap_or(0);
    if used > counter.left() {
        refuse!("counter-short", who = play.name(who), name = &counter.name, left = counter.left(), amount = used);
    }
    counter.used = (counter.used.min(counter.size) + used).max(0);
    say!(
        play,
        secret[who],
        "counter-now",
        who = play.name(who),
        name = &counter.name,
        left = counter.left(),
        size = counter.size
    );
    play[who].counters[place] = counter;
    Ok(())
}

/// Its name must be free among all that a script finds under `counters`.
fn add_counter<R: Ruleset>(play: &mut Play<R>, who: Id, name: &str) -> Result<usize, Msg> {
    let (name, owner) = (names::checked(name)?, &play[who]);
    let readout = R::readout(play, owner);
    let of_the_rules =
        readout.counters.iter().map(|(word, _)| *word).chain(readout.stock.iter().map(|(item, _)| item.as_str()));
    if of_the_rules.chain(owner.weapons().map(|(_, weapon)| weapon.name())).any(|taken| names::same(taken, &name)) {
        refuse!("counter-taken", who = owner.person(), name = name);
    }
    check_count(owner.counters.len())?;
    play[who].counters.push(Counter { name, ..Counter::default() });
    Ok(play[who].counters.len() - 1)
}

fn counter_form<R: Ruleset>(play: &Play<R>, count: &Count, offers: &mut Offers) {
    let key = Count::KEYS;
    let own = &play[count.who].counters;
    offers.suggest(key.name, own.iter().map(|counter| Choice::text(&counter.name)));
    let refills = Refill::ALL.iter().filter(|refill| **refill != Refill::Rest || has_rests(play));
    offers.limit(key.refill, refills.copied().map(Choice::word));
    match place_of(play, count.who, &count.name).map(|place| &own[place]) {
        Some(counter) => {
            offers.preset(key.size, counter.size);
            offers.preset(key.refill, counter.refill.word());
        }
        None => {
            offers.edit(key.size, |offer| offer.required = true);
            offers.preset(key.refill, Refill::Never.word());
            offers.hide(&[key.used, key.drop]);
        }
    }
}

args! {
    struct Tell {
        text: String => placed kind(Kind::Prose),
    }
}

fn tell<R: Ruleset>(play: &mut Play<R>, Tell { text }: &Tell) -> Done {
    if play.venue == Venue::Prepared {
        refuse!("tell-in-preparation");
    }
    crate::fight::tell!(Note, play, "told", text = Prose::parse(text)?);
    Ok(())
}
