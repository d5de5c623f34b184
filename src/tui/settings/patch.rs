//! One screen's keys in the settings file. Each is checked as it is read, so that a mistake has its line.

use std::fmt;

use crossterm::event::KeyCode;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::text::{Arg, Msg, msg, names};
use crate::tui::keymap::Keys;
use crate::tui::keymap::spelling::{self, Bindable};

const NOTHING: [&str; 4] = ["nothing", "none", "rien", ""];

pub struct Patch<A>(pub Vec<(KeyCode, Option<A>)>);

impl<A> Default for Patch<A> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<A: Bindable> Patch<A> {
    pub fn apply(&self, keys: &mut Keys<A>) {
        for (key, action) in &self.0 {
            keys.bind(*key, *action);
        }
    }
}

impl<'de, A: Bindable> Deserialize<'de> for Patch<A> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de, A: Bindable> Visitor<'de> for Patch<A> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a map of keys")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        let named = A::named();
        while let Some(written) = map.next_key::<String>()? {
            let key = spelling::read_key(&written).map_err(Msg::into_serde)?;
            if self.0.iter().any(|(earlier, _)| *earlier == key) {
                return Err(msg!("given-twice", word = Arg::quoted(&written)).into_serde());
            }
            let text = map.next_value::<Option<String>>()?;
            let text = text.filter(|text| !NOTHING.iter().any(|word| names::same(word, text)));
            let action = text.map(|text| A::read(&text, &named)).transpose().map_err(Msg::into_serde)?;
            A::check(key, action).map_err(Msg::into_serde)?;
            self.0.push((key, action));
        }
        Ok(self)
    }
}
