//! A player character's moves as cards, each whole or wounded: the four that all have, then their career's.

use ron::value::RawValue;
use serde::de::{self, MapAccess};
use serde::ser::SerializeStruct;

use super::ratings::{Condition, Move, Stat};
use super::{Combatant, Effect};
use crate::command::Kind;
use crate::fight::EffectName;
use crate::fight::sheet::field::{Field, Name, OneOf};
use crate::fight::sheet::{Entries, Fields, Item, Outline, check_count, fields, ron};
use crate::text::{Arg, Msg, Word, find_word, msg, names, refuse, typed, words};

words!(MoveStat { Fit = "fit", Sharp = "sharp", Steady = "steady" });

fields! {
    pub struct CareerMove needs name, stat {
        name: Name = String::new(),
        stat: OneOf<MoveStat> = MoveStat::Fit,
    }
}

impl Item for CareerMove {
    fn name(&self) -> &str {
        &self.name
    }
}

/// `{"patch up": Sharp}` or a list of rows in files; `"patch up sharp"` in commands.
pub struct CareerMoves;

fn checked(given: impl IntoIterator<Item = CareerMove>) -> Result<Vec<CareerMove>, Msg> {
    let mut moves: Vec<CareerMove> = Vec::new();
    for own in given {
        check_count(moves.len())?;
        if find_word(&own.name, Move::WORDS).is_some() || moves.iter().any(|other| names::same(&other.name, &own.name))
        {
            refuse!("given-twice", word = own.name);
        }
        if own.name.contains(',') {
            refuse!("bs-bad-move", text = Arg::quoted(&own.name));
        }
        moves.push(CareerMove { name: Name::parse(&own.name)?, ..own });
    }
    Ok(moves)
}

impl Field for CareerMoves {
    type Value = Vec<CareerMove>;
    const KIND: Option<Kind> = Some(Kind::Prose);
    const ROWS: Option<&'static Outline> = Some(CareerMove::OUTLINE);

    fn parse(text: &str) -> Result<Self::Value, Msg> {
        let read = |item: &str| {
            let (name, stat) = typed::with_aside(item).or_else(|| item.rsplit_once(typed::is_space))?;
            Some(CareerMove { name: name.trim().into(), stat: MoveStat::parse(stat).ok()? })
        };
        let moves =
            typed::items(text).map(|item| read(item).ok_or_else(|| msg!("bs-bad-move", text = Arg::quoted(item))));
        checked(moves.collect::<Result<Vec<_>, _>>()?)
    }

    fn show(moves: &Self::Value) -> String {
        moves.iter().map(|own| format!("{} ({})", own.name, own.stat.word())).collect::<Vec<_>>().join(", ")
    }

    fn wording(moves: &Self::Value) -> Msg {
        Msg::text(Arg::list(
            moves.iter().map(|own| msg!("aside", main = &own.name, aside = Msg::spelled(own.stat.word()))),
        ))
    }

    fn read<'de, A: MapAccess<'de>>(map: &mut A) -> Result<Option<Self::Value>, A::Error> {
        let Some(raw) = map.next_value::<Option<Box<RawValue>>>()? else { return Ok(None) };
        let moves = match raw.trim().get_ron() {
            rows if rows.starts_with('[') => ron().from_str(rows),
            pairs => ron()
                .from_str(pairs)
                .map(|Entries(pairs)| Vec::from_iter(pairs.into_iter().map(|(name, stat)| CareerMove { name, stat }))),
        };
        checked(moves.map_err(|error| de::Error::custom(error.code))?).map(Some).map_err(Msg::into_serde)
    }

    fn write<S: SerializeStruct>(moves: &Self::Value, name: &'static str, file: &mut S) -> Result<(), S::Error> {
        file.serialize_field(name, moves)
    }
}

#[derive(Clone, PartialEq)]
pub enum Card {
    Basic(Move),
    Career(CareerMove),
}

impl Card {
    pub const SUFFER_HARM: Self = Self::Basic(Move::SufferHarm);

    /// In the order in which they are wounded unless the GM picks.
    pub fn all(holder: &Combatant) -> impl Iterator<Item = Self> {
        Move::ALL.iter().copied().map(Self::Basic).chain(holder.sheet.moves.iter().cloned().map(Self::Career))
    }

    pub fn those(holder: &Combatant, wounded: bool) -> Vec<Self> {
        Self::all(holder).filter(|card| card.is_wounded(holder) == wounded).collect()
    }

    /// By its name, with hyphens or spaces, or by a prefix.
    pub fn find(holder: &Combatant, text: &str) -> Result<Self, Msg> {
        let cards: Vec<Self> = Self::all(holder).collect();
        Move::parse(text)
            .map(Self::Basic)
            .or_else(|_| names::pick("move", text, cards.iter().map(|card| (card, card.word()))).cloned())
    }

    pub fn word(&self) -> &str {
        match self {
            Self::Basic(basic) => basic.word(),
            Self::Career(own) => &own.name,
        }
    }

    pub fn title(&self) -> Msg {
        match self {
            Self::Basic(basic) => basic.term(),
            Self::Career(own) => Msg::text(&own.name),
        }
    }

    /// None where the player says how they go about it.
    pub fn stat(&self) -> Option<Stat> {
        match self {
            Self::Basic(Move::TakeARisk) => None,
            Self::Basic(Move::SufferHarm) | Self::Career(CareerMove { stat: MoveStat::Fit, .. }) => Some(Stat::Fit),
            Self::Basic(Move::Study) | Self::Career(CareerMove { stat: MoveStat::Sharp, .. }) => Some(Stat::Sharp),
            Self::Basic(Move::KeepItTogether) | Self::Career(CareerMove { stat: MoveStat::Steady, .. }) => {
                Some(Stat::Steady)
            }
        }
    }

    pub fn wound(&self) -> Effect {
        let name = match self {
            Self::Basic(Move::SufferHarm) => EffectName::Known(Condition::WoundedSufferHarm),
            Self::Basic(Move::TakeARisk) => EffectName::Known(Condition::WoundedTakeARisk),
            Self::Basic(Move::KeepItTogether) => EffectName::Known(Condition::WoundedKeepItTogether),
            Self::Basic(Move::Study) => EffectName::Known(Condition::WoundedStudy),
            Self::Career(own) => EffectName::Own(format!("wounded: {}", own.name)),
        };
        Effect { name, ..Effect::default() }
    }

    pub fn is_wounded(&self, holder: &Combatant) -> bool {
        let wound = self.wound().name;
        holder.effects.iter().any(|effect| effect.name.is(&wound))
    }
}
