//! Pulling the plug, past whatever jams the link.

use crate::command::{Shortcut, Watched, args};
use crate::dice::Chances;
use crate::fight::{Done, Id, Odds, say, verb};
use crate::rules::sr4::character::Condition::Jammed;
use crate::rules::sr4::character::Stat;
use crate::rules::sr4::character::skills::CYBERCOMBAT;
use crate::rules::sr4::dice::{Test, actions, net_hits, roll};
use crate::rules::sr4::wounds::biofeedback;
use crate::rules::sr4::{Fight, Play, Verb};
use crate::text::{Msg, refuse};

args! {
    struct JackOut {
        who: Id => placed,
        modifier as "mod": Watched<i32>,
    }
}

pub fn row() -> Verb {
    let rolls = &[roll::JACKOUT, roll::RESIST, roll::DUMPSHOCK];
    verb("jackout", jack_out).rolls(rolls).odds(odds).proposed(&[]).shortcut(Shortcut::ByActive('<')).into()
}

/// Their test and that of the strongest who jams them. None if nobody does.
fn struggle(fight: &Fight, &JackOut { who, ref modifier }: &JackOut) -> Result<Option<(Test, Test)>, Msg> {
    let user = &fight[who];
    if !user.sheet.plane.is_sim() {
        refuse!("sr4-not-in-sim", who = user.person());
    }
    let jammers = user.effects.iter().filter(|effect| effect.is(Jammed)).filter_map(|jam| fight.get(jam.source?));
    let holds = jammers
        .map(|jammer| Test::new(roll::RESIST, jammer.id, jammer.stat(Stat::Response).and(jammer.skill(CYBERCOMBAT))));
    let own = Test::new(roll::JACKOUT, who, user.modified(user.filter_pool()).plus("mod", **modifier));
    Ok(holds.max_by_key(|hold| hold.0.pool.dice()).map(|hold| (own, hold)))
}

fn jack_out(play: &mut Play, jack_out: &JackOut) -> Done {
    let who = jack_out.who;
    let struggle = struggle(play, jack_out)?;
    actions::spend(play, who, actions::COMPLEX);
    if let Some((own, hold)) = struggle {
        let jammer = hold.0.who;
        let hits = own.hits(play)?;
        let against = hold.hits(play)?;
        say!(play, secret[jammer, who], "sr4-jacks-out", who = play.name(who), jammer = play.name(jammer), hits = hits, against = against, out = hits > against);
        if hits <= against {
            return Ok(());
        }
    }
    biofeedback::dump(play, who)
}

fn odds(play: &Play, jack_out: &JackOut) -> Result<Odds, Msg> {
    let net = match struggle(play, jack_out)? {
        Some((own, hold)) => own.chances(play)?.with(&hold.chances(play)?, net_hits),
        None => Chances::certain(1),
    };
    Odds::of_a_contest(&play[jack_out.who], &net)
}
