//! Who a message is about. It keeps both the identity, which lasts, and the name that they had at the time.

use std::fmt;

use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A combatant for the length of the fight. It is shown as their tag: `a`, `b`... `z`, `aa`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Id(pub u32);

impl Id {
    /// For a name that no longer stands for anyone.
    pub const NOBODY: Self = Self(u32::MAX);
    pub fn of_tag(tag: &str) -> Option<Self> {
        let place = tag.bytes().try_fold(0, |place: u32, letter| {
            let digit = letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a' + 1)?;
            place.checked_mul(26)?.checked_add(digit.into())
        })?;
        place.checked_sub(1).map(Self)
    }

    pub fn tag(self) -> String {
        let letter = char::from(b'a' + (self.0 % 26) as u8);
        match self.0 / 26 {
            0 => letter.into(),
            rest => format!("{}{letter}", Self(rest - 1).tag()),
        }
    }
}

/// As a command names them: `@c`.
impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "@{}", self.tag())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub id: Id,
    pub name: Box<str>,
}

/// In a saved fight: `{2: "Rook"}`.
impl Serialize for Person {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(self.id, &self.name)])
    }
}

impl<'de> Deserialize<'de> for Person {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(PersonVisitor)
    }
}

struct PersonVisitor;

impl<'de> Visitor<'de> for PersonVisitor {
    type Value = Person;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a tag's number and a name")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Person, A::Error> {
        let (id, name) = map.next_entry()?.ok_or_else(|| de::Error::invalid_length(0, &self))?;
        Ok(Person { id, name })
    }
}

#[cfg(test)]
mod tests {
    use super::Id;

    #[test]
    fn tags_run_on_past_z() {
        for (number, tag) in [(0, "a"), (25, "z"), (26, "aa"), (27, "ab"), (701, "zz"), (702, "aaa")] {
            assert_eq!(Id(number).tag(), tag);
            assert_eq!(Id::of_tag(tag), Some(Id(number)));
        }
        assert_eq!(Id::of_tag("zzzzzzzzzzzz"), None);
        assert_eq!(Id::of_tag(""), None);
    }
}
