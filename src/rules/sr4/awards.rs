//! Karma and nuyen.

use super::character::MOST_SAVED;
use super::{Play, Verb};
use crate::command::{Moment, Shortcut, Watched, args, verbs};
use crate::fight::{Done, Id, tell, verb};
use crate::text::{Arg, Msg, msg, refuse};

args! {
    struct Award {
        who: Id => placed,
        karma: i32 => placed within(-9999, 9999),
        nuyen: Watched<i32> => within(-MOST_SAVED, MOST_SAVED),
    }
}

pub fn verbs() -> Vec<Verb> {
    vec![verb(verbs::AWARD, award).shortcut(Shortcut::ByTag('$')).hinted(Moment::AfterTheFight).into()]
}

fn award(play: &mut Play, award: &Award) -> Done {
    let (who, karma, nuyen) = (award.who, award.karma, *award.nuyen);
    if (karma, nuyen) == (0, 0) {
        refuse!("sr4-empty-award");
    }
    let sheet = &play[who].sheet;
    let sums = [("karma", sheet.karma, karma), ("nuyen", sheet.nuyen, nuyen)];
    for (stock, has, gain) in sums {
        play[who].afford(stock, has, -gain)?;
        if has + gain > MOST_SAVED {
            refuse!("figure-too-large", most = MOST_SAVED);
        }
    }
    let told = |(stock, has, gain): (&str, i32, i32)| {
        msg!("sr4-award-part", what = Msg::term(stock), gain = Arg::signed(gain), now = has + gain)
    };
    tell!(
        Award,
        play,
        secret[who],
        "sr4-awarded",
        who = play.name(who),
        parts = Arg::list(sums.into_iter().filter(|(.., gain)| *gain != 0).map(told))
    );
    let sheet = play[who].sheet_mut();
    (sheet.karma, sheet.nuyen) = (sheet.karma + karma, sheet.nuyen + nuyen);
    Ok(())
}
