//! Sheets, weapons and options are declared once, and that serves files, `set`, forms and `export`.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::command::Param;
use crate::text::Msg;

pub trait Fields: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The file type: only the fields that were written.
    type Patch: Default + DeserializeOwned;

    /// The fields that must be written.
    const NEEDS: &'static [&'static str];

    /// Every field, those of nested lists included.
    fn names() -> Vec<&'static str>;
    /// The fields that a command can set.
    fn params() -> Vec<Param>;
    fn get(&self, field: &str) -> String;
    fn set(&mut self, field: &str, text: &str) -> Result<(), Msg>;
    fn patched(self, patch: Self::Patch) -> Self;
}

/// Something that a sheet lists by name, such as a weapon.
pub trait Item: Fields {
    fn name(&self) -> &str;

    /// Fills in or refuses what its fields leave open.
    fn complete(&mut self) -> Result<(), Msg> {
        Ok(())
    }
}

/// Declares a struct of [`Fields`]. Each line is `name: Field = default`, where the
/// [`Field`](super::field::Field) says how the value is written and bounded.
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
            $($(#[$field_doc])* pub $field: <$kind as $crate::fight::field::Field>::Value,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        #[allow(unused, reason = "a game may have no options")]
        const _: () = {
            use $crate::command::Param;
            use $crate::fight::Fields;
            use $crate::fight::field::{Field, Written};

            #[derive(Default, serde::Serialize, serde::Deserialize)]
            #[serde(default, deny_unknown_fields)]
            pub struct Patch {
                $(#[serde(skip_serializing_if = "Option::is_none")] $field: Option<Written<$kind>>,)*
            }

            impl Fields for $name {
                type Patch = Patch;

                const NEEDS: &'static [&'static str] = &[$($(stringify!($needed)),+)?];

                fn names() -> Vec<&'static str> {
                    let mut names = vec![$(stringify!($field)),*];
                    $(names.extend(<$kind>::inner_names());)*
                    names
                }

                fn params() -> Vec<Param> {
                    let params: Vec<Option<Param>> = vec![$(<$kind>::KIND.map(|kind| Param::named(stringify!($field), kind))),*];
                    params.into_iter().flatten().collect()
                }

                fn get(&self, field: &str) -> String {
                    match field {
                        $(stringify!($field) => <$kind>::show(&self.$field),)*
                        _ => String::new(),
                    }
                }

                fn set(&mut self, field: &str, text: &str) -> Result<(), $crate::text::Msg> {
                    $(if field == stringify!($field) {
                        self.$field = <$kind>::parse(text)?;
                    })*
                    Ok(())
                }

                fn patched(self, patch: Patch) -> Self {
                    Self { $($field: patch.$field.map_or(self.$field, |written| written.0),)* }
                }
            }

            impl serde::Serialize for $name {
                fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    let usual = Self::default();
                    let patch = Patch {
                        $($field: (self.$field != usual.$field || Self::NEEDS.contains(&stringify!($field)))
                            .then(|| Written(Clone::clone(&self.$field))),)*
                    };
                    patch.serialize(serializer)
                }
            }

            impl<'de> serde::Deserialize<'de> for $name {
                fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    let patch = Patch::deserialize(deserializer)?;
                    $($(if patch.$needed.is_none() {
                        return Err(serde::de::Error::missing_field(stringify!($needed)));
                    })+)?
                    Ok(Self::default().patched(patch))
                }
            }
        };
    };
}

/// Declares a struct that saved fights hold, with only the fields that differ from their defaults.
/// Its field names are part of the file format.
macro_rules! saved {
    ($(#[$doc:meta])* pub struct $name:ident { $($(#[$field_doc:meta])* $field:ident: $kind:ty,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name {
            $($(#[$field_doc])* #[serde(skip_serializing_if = "crate::dice::is_default")] pub $field: $kind,)*
        }
    };
}

pub(crate) use {fields, saved};
