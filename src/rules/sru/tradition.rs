//! The bricks that a tradition is built from. Their sum only serves to compare traditions.

use crate::text::{Arg, Msg, find_word, msg, typed};

const LIMITED_SPELLS: &str = "limited spells";
const EXCLUSIVE: [[&str; 2]; 2] = [["obedient spirits", "contrary spirits"], ["widespread", "last of its kind"]];

const BY_COST: [(i32, &[&str]); 4] = [
    (1, &["totem", "obedient spirits", "widespread", "easygoing", "well connected"]),
    (0, &["strict totem", "particular spirits"]),
    (
        -1,
        &[
            "makeshift",
            "contrary spirits",
            "binding required",
            "territorial",
            "conspicuous",
            "distinctive style",
            "demanding",
        ],
    ),
    (-2, &["last of its kind"]),
];

pub struct Brick<'a> {
    /// The rules' own word, if it is one of theirs.
    name: &'a str,
    cost: i32,
}

/// Those that need no figure after them.
pub fn plain_bricks() -> impl Iterator<Item = &'static str> {
    BY_COST.iter().flat_map(|(_, names)| names.iter().copied())
}

impl<'a> Brick<'a> {
    /// `totem`, `limited spells 2`, or a GM's own, `my brick -1`.
    pub fn read(text: &'a str) -> Result<Self, Msg> {
        if let Some(brick) =
            BY_COST.iter().find_map(|(cost, names)| Some(Self { name: names[find_word(text, names)?], cost: *cost }))
        {
            return Ok(brick);
        }
        let figured = text
            .trim()
            .rsplit_once(typed::is_space)
            .and_then(|(name, cost)| Some((name, typed::number(cost, -9, 9).ok()?)));
        let is_limited = |name: &str| find_word(name, &[LIMITED_SPELLS]).is_some();
        match figured {
            Some((name, steps)) if is_limited(name) && (1..=3).contains(&steps.abs()) => {
                Ok(Self { name: LIMITED_SPELLS, cost: -steps.abs() })
            }
            Some((name, cost)) if !is_limited(name) => Ok(Self { name, cost }),
            _ => Err(msg!("sru-bad-brick", text = Arg::quoted(text))),
        }
    }
}

fn bricks(tradition: &[String]) -> impl Iterator<Item = Brick<'_>> {
    tradition.iter().filter_map(|text| Brick::read(text).ok())
}

pub fn cost(tradition: &[String]) -> i32 {
    bricks(tradition).map(|brick| brick.cost).sum()
}

pub fn describe(tradition: &[String]) -> Msg {
    let rated =
        bricks(tradition).map(|brick| msg!("rating", name = Msg::term(brick.name), value = Arg::signed(brick.cost)));
    msg!("sru-sheet-tradition", cost = Arg::signed(cost(tradition)), bricks = Arg::list(rated))
}

pub fn warnings(tradition: &[String]) -> impl Iterator<Item = Msg> {
    let clashes =
        EXCLUSIVE.into_iter().filter(|pair| pair.iter().all(|name| bricks(tradition).any(|brick| brick.name == *name)));
    clashes.map(|[one, other]| msg!("sru-bricks-clash", one = Msg::term(one), other = Msg::term(other)))
}
