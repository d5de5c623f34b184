//! Pieces of armor, and what they come to when worn together.

use super::{Sheet, Tables};
use crate::fight::sheet::field::{Field, Flag, Name, Prose, Rating};
use crate::fight::sheet::{Fields, Item, Outline, check_count, fields, names_of, row_named};
use crate::text::{Arg, Msg, msg, names, refuse, typed};

/// A piece's name holds no more commas than this.
const MOST_COMMAS: usize = 3;

/// One rating of one piece.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layer {
    pub rating: i32,
    /// It is written `+1`, and adds to others.
    pub adds: bool,
}

impl Layer {
    /// The best suit, plus what is worn over it. Each comes with whether it is clothing, whose pieces make up a suit.
    pub fn total(layers: impl Iterator<Item = (Self, bool)>) -> i32 {
        let (mut best, mut clothing, mut extras) = (0, 0i32, 0i32);
        for (Self { rating, adds }, is_clothing) in layers {
            match (adds, is_clothing) {
                (false, _) => best = rating.max(best),
                (true, true) => clothing = clothing.saturating_add(rating),
                (true, false) => extras = extras.saturating_add(rating),
            }
        }
        best.max(clothing).saturating_add(extras).clamp(0, 99)
    }
}

/// Ballistic and impact: `"8/6"`, or `"+1/+2"`.
pub struct Layers;

impl Field for Layers {
    type Value = [Layer; 2];

    fn parse(text: &str) -> Result<[Layer; 2], Msg> {
        let layer = |text: &str| Rating::parse(text).map(|rating| Layer { rating, adds: text.trim().starts_with('+') });
        match text.split_once('/').map(|(ballistic, impact)| (layer(ballistic), layer(impact))) {
            Some((Ok(ballistic), Ok(impact))) => Ok([ballistic, impact]),
            _ => Err(msg!("bad-pair", text = Arg::quoted(text))),
        }
    }

    fn show(layers: &[Layer; 2]) -> String {
        layers.map(|Layer { rating, adds }| if adds { format!("+{rating}") } else { rating.to_string() }).join("/")
    }
}

fields! {
    pub struct Armor needs name, armor {
        name: Name = String::new(),
        armor: Layers = [Layer::default(); 2],
        clothing: Flag = false,
    }
}

impl Item for Armor {
    fn name(&self) -> &str {
        &self.name
    }
}

/// Names of pieces, with commas between them.
pub struct Outfit;

impl Field for Outfit {
    type Value = String;
    const ROWS: Option<&'static Outline> = Some(Armor::OUTLINE);

    fn parse(text: &str) -> Result<String, Msg> {
        Prose::parse(text)
    }

    fn show(names: &String) -> String {
        names.clone()
    }
}

/// The rows that a list names. A name may itself hold commas, so the longest one wins.
fn pieces<'a>(list: &str, table: &'a [Armor]) -> Result<Vec<&'a Armor>, Msg> {
    let parts: Vec<&str> = typed::items(list).collect();
    let mut pieces: Vec<&Armor> = Vec::new();
    let mut rest = &parts[..];
    while let [first, ..] = rest {
        let named = |length: usize| Some((row_named(table, &rest.get(..length)?.join(", "))?, length));
        let Some((piece, length)) = (1..=MOST_COMMAS + 1).rev().find_map(named) else {
            let near = names::nearest(first, names_of(table));
            refuse!(
                "sr4-unknown-armor",
                name = Arg::quoted(first),
                is_near = near.is_some(),
                near = near.unwrap_or("")
            );
        };
        if pieces.contains(&piece) {
            refuse!("given-twice", word = &piece.name);
        }
        check_count(pieces.len())?;
        pieces.push(piece);
        rest = &rest[length..];
    }
    Ok(pieces)
}

impl Sheet {
    /// Turns `wears` into `armor`.
    pub(super) fn dress(&mut self, given: &[&str], tables: &Tables) -> Result<(), Msg> {
        let list = self.wears.take().unwrap_or_default();
        if !given.contains(&Self::KEYS.wears) {
            return Ok(());
        }
        if given.contains(&Self::KEYS.armor) {
            refuse!("sr4-wears-or-armor");
        }
        let pieces = pieces(&list, &tables.armors)?;
        let total = |which: usize| Layer::total(pieces.iter().map(|piece| (piece.armor[which], piece.clothing)));
        self.armor = (total(0), total(1));
        Ok(())
    }
}
