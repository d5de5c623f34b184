//! What `fields!` declares, as plain data, so that the code which reads it is compiled once.

use crate::command::{Kind, Param};

pub struct Outline {
    pub title: &'static str,
    pub fields: &'static [Declared],
    #[cfg(test)]
    pub needs: &'static [&'static str],
    /// A field's default, as a command would write it.
    #[cfg(test)]
    pub default: fn(&str) -> String,
}

pub struct Declared {
    pub name: &'static str,
    /// How a command takes it, if one can.
    pub kind: Option<Kind>,
    /// The things that it lists.
    pub rows: Option<&'static Outline>,
}

impl Outline {
    pub fn all_names(&self) -> Vec<&'static str> {
        let nested = self.fields.iter().filter_map(|field| field.rows).flat_map(Self::all_names);
        self.fields.iter().map(|field| field.name).chain(nested).collect()
    }

    pub fn params(&self) -> Vec<Param> {
        let param = |field: &Declared| {
            Some(Param { names_rows: field.rows.is_some(), ..Param::named(field.name, field.kind?) })
        };
        self.fields.iter().filter_map(param).collect()
    }
}
