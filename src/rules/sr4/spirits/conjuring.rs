//! Summoning and banishing. Both pit Magic against the spirit's Force, and drain by its hits.

use super::check_spirit;
use crate::command::{Shortcut, Watched, args};
use crate::dice::{Pool, RollName};
use crate::fight::sheet::{Listed, Sheet as _, names_of};
use crate::fight::{Choice, Done, Id, Link, Odds, Offers, Recruit, Roller, Status, deed, say, verb, working};
use crate::rules::sr4::character::skills::{BANISHING, SUMMONING};
use crate::rules::sr4::character::{Damage, MOST_FORCE, Plane, Sheet, Stat};
use crate::rules::sr4::dice::{Test, actions, net_hits, roll};
use crate::rules::sr4::wounds::monitors;
use crate::rules::sr4::{Combatant, Play, Verb};
use crate::text::{Msg, names, plain, refuse};

const LEAST_DRAIN: i32 = 2;
const MOST_SERVICES: i32 = 99;

pub fn verbs() -> Vec<Verb> {
    let summoning = verb("summon", summon).rolls(&[roll::SUMMON, roll::RESIST, roll::DRAIN]);
    let banishing = verb("banish", banish).rolls(&[roll::BANISH, roll::RESIST, roll::DRAIN]).proposed(&[]);
    vec![
        summoning.form(summon_form).odds(summon_odds).remembered().shortcut(Shortcut::ByActive('*')).into(),
        banishing.odds(banish_odds).into(),
    ]
}

fn conjuring(name: RollName, conjurer: &Combatant, skill: &str, modifier: i32) -> Test {
    Test::new(name, conjurer.id, conjurer.modified(conjurer.skill_pool(Stat::Magic, skill)).plus("mod", modifier))
}

fn resistance(spirit: Id, force: i32) -> Test {
    Test::new(roll::RESIST, spirit, Pool::of("force", force))
}

fn drain(play: &mut Play, who: Id, force: i32, spirits_hits: i32) -> Done {
    let drain = Damage { boxes: (2 * spirits_hits).max(LEAST_DRAIN), stun: force <= play[who].rating(Stat::Magic) };
    let hits = Test::new(roll::DRAIN, who, play[who].drain_pool()).facing(drain.code()).hits(play)?;
    working!(
        play,
        secret[who],
        "sr4-conjuring-drain",
        who = play.name(who),
        dv = drain.code(),
        hits = hits,
        overcast = !drain.stun
    );
    monitors::drain(play, who, drain.plus(-hits));
    Ok(())
}

args! {
    struct Summon {
        who: Id => placed,
        spirit: String => placed listed,
        force: Watched<Option<i32>> => within(1, MOST_FORCE),
        modifier as "mod": Watched<i32>,
        name: Watched<Option<String>> => fleeting,
    }
}

/// The spirit that they are calling.
fn called(play: &Play, summon: &Summon) -> Result<Sheet, Msg> {
    let summoner = &play[summon.who];
    let tables = &*play.tables();
    let magic = summoner.rating(Stat::Magic);
    let row = names::pick("spirit", &summon.spirit, tables.spirits.iter().map(|row| (row, row.name.as_str())))?;
    let force = summon.force.or(row.force).unwrap_or(magic.clamp(1, MOST_FORCE));
    if force > 2 * magic {
        refuse!(
            "sr4-force-limit",
            who = summoner.person(),
            tag = summoner.id.to_string(),
            force = force,
            most = 2 * magic
        );
    }
    let spirit = Some(Listed::Row(row.clone()));
    let mut sheet = Sheet { spirit, force, plane: Plane::Astral, ..Sheet::default() };
    sheet.follow(&[Sheet::KEYS.spirit, Sheet::KEYS.force], tables)?;
    Ok(sheet)
}

fn summon(play: &mut Play, summon: &Summon) -> Done {
    let who = summon.who;
    let sheet = called(play, summon)?;
    let force = sheet.force;
    let kind = sheet.spirit.as_ref().map_or("", Listed::name);
    let usual_name = || play.sources.local_name(&format!("{} spirit", plain::capitalized(kind)));
    let mut recruit = Recruit::new(&Option::clone(&summon.name).unwrap_or_else(usual_name), play[who].side, sheet);
    (recruit.dice, recruit.presence.hidden) = (Roller::Auto, play[who].presence.hidden);
    actions::spend(play, who, actions::COMPLEX);
    let hits = conjuring(roll::SUMMON, &play[who], SUMMONING, *summon.modifier).hits(play)?;
    // It must be here to roll, and leaves again if it wins.
    let spirit = play.admit_one(&recruit)?;
    play[spirit].links.insert(Link::Master, who);
    let against = resistance(spirit, force).hits(play)?;
    let services = net_hits(hits, against).min(MOST_SERVICES);
    say!(
        play,
        secret[who],
        "sr4-summons",
        who = play.name(who),
        spirit = &play[spirit].name,
        force = force,
        hits = hits,
        against = against,
        services = services
    );
    if services > 0 {
        play[spirit].sheet_mut().services = services;
        play.tell_arrival(&[spirit]);
    } else {
        play.combatants.retain(|combatant| combatant.id != spirit);
    }
    drain(play, who, force, against)
}

fn summon_odds(play: &Play, summon: &Summon) -> Result<Odds, Msg> {
    let summoner = &play[summon.who];
    let force = called(play, summon)?.force;
    let hits = conjuring(roll::SUMMON, summoner, SUMMONING, *summon.modifier).chances(play)?;
    Odds::of_a_contest(summoner, &hits.with(&resistance(summoner.id, force).chances(play)?, net_hits))
}

fn summon_form(play: &Play, summon: &Summon, offers: &mut Offers) {
    offers.limit(Summon::KEYS.spirit, Choice::terms(names_of(&play.tables().spirits)));
    let usual = called(play, &Summon { force: None.into(), ..summon.clone() }).map(|spirit| spirit.force);
    offers.preset(Summon::KEYS.force, usual.unwrap_or(play[summon.who].rating(Stat::Magic)));
}

args! {
    struct Banish {
        who: Id => placed,
        target: Id => placed,
        modifier as "mod": Watched<i32>,
    }
}

/// The banisher's test, and the spirit's Force. One that is written without a Force has its Magic.
fn banishing(play: &Play, banish: &Banish) -> Result<(Test, i32), Msg> {
    let banisher = &play[banish.who];
    let spirit = &play[banish.target];
    check_spirit(spirit)?;
    if banisher.rating(Stat::Magic) == 0 {
        refuse!("sr4-no-magic", who = banisher.person(), tag = banisher.id.to_string());
    }
    let force = if spirit.sheet.force > 0 { spirit.sheet.force } else { spirit.sheet.magic };
    Ok((conjuring(roll::BANISH, banisher, BANISHING, *banish.modifier), force))
}

fn banish(play: &mut Play, banish: &Banish) -> Done {
    let who = banish.who;
    let spirit = banish.target;
    let (test, force) = banishing(play, banish)?;
    actions::spend(play, who, actions::COMPLEX);
    let hits = test.hits(play)?;
    let against = resistance(spirit, force).hits(play)?;
    let net = net_hits(hits, against);
    let left = (play[spirit].sheet.services - net).max(0);
    deed!(Outcome, play, who => [spirit], secret[who, spirit], "sr4-banishes", who = play.name(who), target = play.name(spirit), hits = hits, against = against, net = net, left = left);
    if net > 0 {
        play.change(spirit, |play| {
            play[spirit].sheet_mut().services = left;
            if left == 0 {
                play[spirit].prognosis.overruled = Some(Status::Down);
            }
        });
    }
    drain(play, who, force, against)
}

fn banish_odds(play: &Play, banish: &Banish) -> Result<Odds, Msg> {
    let spirit = &play[banish.target];
    let (test, force) = banishing(play, banish)?;
    let net = test.chances(play)?.with(&resistance(spirit.id, force).chances(play)?, net_hits);
    let mut odds = Odds::of_a_contest(spirit, &net)?;
    odds.down = odds.down.max(net.chance_of(|net| net >= spirit.sheet.services.max(1)));
    Ok(odds)
}
