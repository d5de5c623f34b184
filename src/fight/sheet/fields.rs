//! Sheets, weapons and options are declared once, and that serves files, `set`, forms and `export`.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::{DeserializeOwned, MapAccess};
use serde::ser::SerializeStruct;

use super::Outline;
use crate::command::Param;
use crate::text::Msg;

pub trait Fields: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    const OUTLINE: &'static Outline;
    const TITLE: &'static str = Self::OUTLINE.title;
    const NAMES: &'static [&'static str];
    /// The fields that must be written.
    const NEEDS: &'static [&'static str];

    /// Every field, those of nested lists included.
    fn all_names() -> Vec<&'static str> {
        Self::OUTLINE.all_names()
    }

    /// The fields that a command can set.
    fn params() -> Vec<Param> {
        Self::OUTLINE.params()
    }

    fn get(&self, field: &str) -> String;
    /// As [`Self::get`], in the reader's language.
    fn wording(&self, field: &str) -> Msg;
    fn set(&mut self, field: &str, text: &str) -> Result<(), Msg>;
    fn copy(&mut self, field: &str, from: &Self);
    /// Reads one field's value from a file. False if it is written `None`.
    fn read<'de, A: MapAccess<'de>>(&mut self, field: &str, map: &mut A) -> Result<bool, A::Error>;
    /// Writes only what differs from `usual`.
    fn write_into<S: SerializeStruct>(&self, usual: &Self, file: &mut S) -> Result<(), S::Error>;

    fn write<S: serde::Serializer>(&self, usual: &Self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut file = serializer.serialize_struct(Self::TITLE, usize::from(self != usual) + Self::NEEDS.len())?;
        self.write_into(usual, &mut file)?;
        file.end()
    }

    /// Visits the names that people gave to things on it, to translate them.
    fn each_name(&mut self, visit: &mut dyn FnMut(&mut String));
}

/// A field that has the name of a keyword is declared as `r#move`.
pub const fn unraw(name: &'static str) -> &'static str {
    if let [b'r', b'#', ..] = name.as_bytes() { name.split_at(2).1 } else { name }
}

/// Declares a struct of [`Fields`]. Each line is `name: Field = default`, where the
/// [`Field`](super::field::Field) says how the value is written and bounded.
/// Code that names a field does so as `Sheet::KEYS.edge`, so that a slip does not compile.
macro_rules! fields {
    (
        $(#[$doc:meta])*
        pub struct $name:ident $(needs $($needed:ident),+)? {
            $($(#[$field_doc:meta])* $field:ident: $kind:ty = $default:expr,)*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name {
            $($(#[$field_doc])* pub $field: <$kind as $crate::fight::sheet::field::Field>::Value,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        #[allow(unused, clippy::match_single_binding, reason = "a game may have no options")]
        const _: () = {
            use serde::ser::SerializeStruct;
            use $crate::fight::sheet::field::Field;
            use $crate::fight::sheet::{Declared, Fields, Outline, Patch};

            pub struct Keys {
                $(pub $field: &'static str,)*
            }

            impl $name {
                pub const KEYS: Keys = Keys { $($field: $crate::fight::sheet::unraw(stringify!($field)),)* };
            }

            impl Fields for $name {
                const OUTLINE: &'static Outline = &Outline {
                    title: stringify!($name),
                    fields: &[$(Declared {
                        name: Self::KEYS.$field,
                        kind: <$kind as Field>::KIND,
                        rows: <$kind as Field>::ROWS,
                    }),*],
                    #[cfg(test)]
                    needs: Self::NEEDS,
                    #[cfg(test)]
                    default: |field| Fields::get(&Self::default(), field),
                };
                const NAMES: &'static [&'static str] = &[$(Self::KEYS.$field),*];
                const NEEDS: &'static [&'static str] = &[$($(Self::KEYS.$needed),+)?];

                fn get(&self, field: &str) -> String {
                    match field {
                        $(_ if field == Self::KEYS.$field => <$kind>::show(&self.$field),)*
                        _ => String::new(),
                    }
                }

                fn wording(&self, field: &str) -> $crate::text::Msg {
                    match field {
                        $(_ if field == Self::KEYS.$field => <$kind as Field>::wording(&self.$field),)*
                        _ => $crate::text::Msg::text(""),
                    }
                }

                fn set(&mut self, field: &str, text: &str) -> Result<(), $crate::text::Msg> {
                    match field {
                        $(_ if field == Self::KEYS.$field => self.$field = <$kind as Field>::parse(text)?,)*
                        _ => {}
                    }
                    Ok(())
                }

                fn copy(&mut self, field: &str, from: &Self) {
                    match field {
                        $(_ if field == Self::KEYS.$field => self.$field.clone_from(&from.$field),)*
                        _ => {}
                    }
                }

                fn read<'de, A: serde::de::MapAccess<'de>>(&mut self, field: &str, map: &mut A) -> Result<bool, A::Error> {
                    match field {
                        $(_ if field == Self::KEYS.$field => Ok(<$kind as Field>::read(map)?.map(|value| self.$field = value).is_some()),)*
                        _ => Ok(false),
                    }
                }

                fn write_into<S: SerializeStruct>(&self, usual: &Self, file: &mut S) -> Result<(), S::Error> {
                    $(if self.$field != usual.$field || Self::NEEDS.contains(&Self::KEYS.$field) {
                        <$kind as Field>::write(&self.$field, Self::KEYS.$field, file)?;
                    })*
                    Ok(())
                }

                fn each_name(&mut self, visit: &mut dyn FnMut(&mut String)) {
                    $(<$kind as Field>::each_name(&mut self.$field, visit);)*
                }
            }

            /// Only what differs from the defaults.
            impl serde::Serialize for $name {
                fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    Fields::write(self, &Self::default(), serializer)
                }
            }

            impl<'de> serde::Deserialize<'de> for $name {
                fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    Patch::deserialize(deserializer)?.whole()
                }
            }
        };
    };
}

pub(crate) use fields;

fields! {
    pub struct NoOptions {}
}
