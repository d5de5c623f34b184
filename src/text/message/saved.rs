//! In a saved fight a message is one map: `{"say": KEY, NAME: VALUE...}`, or for a word or a row `{"=term": VALUE}`.

use std::fmt;

use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Arg, Msg};
use crate::text::{Id, Person};

const KEY: &str = "say";

impl Serialize for Msg {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if let (true, [(_, value)]) = (self.key.starts_with('='), &self.args[..]) {
            return serializer.collect_map([(&self.key, value)]);
        }
        let mut map = serializer.serialize_map(Some(self.args.len() + 1))?;
        map.serialize_entry(KEY, &self.key)?;
        for (name, value) in &self.args {
            map.serialize_entry(name, value)?;
        }
        map.end()
    }
}

impl<'de> Deserialize<'de> for Msg {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(MsgVisitor)
    }
}

impl<'de> Deserialize<'de> for Arg {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ArgVisitor)
    }
}

/// It knows that the first key is a text, which RON reads much faster than a value of any kind.
struct MsgVisitor;

impl<'de> Visitor<'de> for MsgVisitor {
    type Value = Msg;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a message")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Msg, A::Error> {
        read_message(map.next_key()?.unwrap_or_default(), map)
    }
}

struct ArgVisitor;

impl<'de> Visitor<'de> for ArgVisitor {
    type Value = Arg;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a message argument")
    }

    fn visit_i64<E>(self, number: i64) -> Result<Arg, E> {
        Ok(Arg::Number(number))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Arg, E> {
        number.try_into().map(Arg::Number).map_err(E::custom)
    }

    fn visit_str<E>(self, text: &str) -> Result<Arg, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Arg, A::Error> {
        read_all(|| items.next_element()).map(Arg::List)
    }

    /// The first key tells a person from a message.
    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Arg, A::Error> {
        match map.next_key()? {
            Some(Arg::Number(id)) => {
                let id = Id(id.try_into().map_err(de::Error::custom)?);
                Ok(Arg::Who(Person { id, name: map.next_value()? }))
            }
            Some(Arg::Text(first)) => read_message(first, map).map(Arg::Msg),
            _ => Err(de::Error::missing_field(KEY)),
        }
    }
}

/// What follows the `first` key.
fn read_message<'de, A: MapAccess<'de>>(first: String, mut map: A) -> Result<Msg, A::Error> {
    if first == KEY {
        let key: String = map.next_value()?;
        let named = |(name, value): (String, Arg)| (name.into(), value);
        let args = read_all(|| map.next_entry().map(|entry| entry.map(named)))?;
        Ok(Msg { key: key.into(), args })
    } else if first.starts_with('=') {
        Ok(Msg { key: first.into(), args: vec![("of".into(), map.next_value()?)] })
    } else {
        Err(de::Error::missing_field(KEY))
    }
}

/// With no spare room, since a long fight holds millions of these.
fn read_all<T, E>(mut next: impl FnMut() -> Result<Option<T>, E>) -> Result<Vec<T>, E> {
    let mut items = Vec::new();
    while let Some(item) = next()? {
        items.push(item);
    }
    items.shrink_to_fit();
    Ok(items)
}

/// For reading the formats in which a message's key was its meaning.
impl Msg {
    pub fn saved_key(&self) -> &str {
        &self.key
    }

    pub fn saved_value(&self, variable: &str) -> Option<&Arg> {
        self.args.iter().find(|(name, _)| name == variable).map(|(_, value)| value)
    }
}
