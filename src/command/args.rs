//! What a rule takes, declared once as a struct. That gives the verb its grammar, and the rule its typed values.

use super::{Command, Kind, Param, Value};
use crate::text::{Id, Msg, Word, msg};

/// A field of an [`args!`] struct: one option, or another such struct for a group of them.
pub trait Argument: Default + 'static {
    const KIND: Kind = Kind::Text;

    fn params(key: &'static str) -> Vec<Param> {
        vec![Param::named(key, Self::KIND)]
    }

    /// An option that is not given has its default.
    fn read(command: &Command, key: &'static str) -> Result<Self, Msg>;

    /// For a form, where a value may be half typed.
    fn read_so_far(command: &Command, key: &'static str) -> Self {
        Self::read(command, key).unwrap_or_default()
    }

    /// Adds the options that a rule has made use of. Only a [`Watched`](super::Watched) one can go unused.
    fn list_used(&self, key: &'static str, used: &mut Vec<&'static str>) {
        used.extend(Self::params(key).iter().map(|param| param.name));
    }
}

/// Declares the [`Argument`]s of a verb. Each line is `field: Type`, with `as "word"` if the option is spelled
/// otherwise, and after `=>` any of the methods of [`Param`] that say how it is given:
///
/// ```text
/// args! {
///     pub struct Rest {
///         who: Id => placed,
///         hours: Watched<Option<i32>> => within(1, 999),
///         modifier as "mod": Watched<i32> => rare,
///     }
/// }
/// ```
///
/// A form names an option as `Rest::KEYS.hours`, so that a slip does not compile.
macro_rules! args {
    (
        $(#[$doc:meta])*
        $visibility:vis struct $name:ident $(<$($generic:ident),+>)? {
            $(
                $(#[$field_doc:meta])*
                $field:ident $(as $key:literal)?: $kind:ty $(=> $($how:ident $(($($with:expr),*))?)+)?,
            )*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Default)]
        $visibility struct $name $(<$($generic),+>)? {
            $($(#[$field_doc])* pub $field: $kind,)*
        }

        #[allow(unused, reason = "not every verb has options, or a form that names them")]
        const _: () = {
            use $crate::command::{Argument, Command, Param};

            pub struct Keys {
                $(pub $field: &'static str,)*
            }

            const KEYS: Keys = Keys { $($field: [$($key,)? stringify!($field)][0],)* };

            impl $(<$($generic),+>)? $name $(<$($generic),+>)? {
                pub const KEYS: Keys = KEYS;
            }

            impl $(<$($generic: Argument),+>)? Argument for $name $(<$($generic),+>)? {
                fn params(_: &'static str) -> Vec<Param> {
                    let mut params = Vec::new();
                    $(for param in <$kind as Argument>::params(KEYS.$field) {
                        params.push(param $($(.$how($($($with),*)?))+)?);
                    })*
                    params
                }

                fn read(command: &Command, _: &'static str) -> Result<Self, $crate::text::Msg> {
                    Ok(Self { $($field: Argument::read(command, KEYS.$field)?,)* })
                }

                fn read_so_far(command: &Command, _: &'static str) -> Self {
                    Self { $($field: Argument::read_so_far(command, KEYS.$field),)* }
                }

                fn list_used(&self, _: &'static str, used: &mut Vec<&'static str>) {
                    $(self.$field.list_used(KEYS.$field, used);)*
                }
            }
        };
    };
}

pub(crate) use args;

impl Command {
    /// All that it gives, as the struct that its verb declared.
    pub fn args<A: Argument>(&self) -> Result<A, Msg> {
        A::read(self, "")
    }

    /// An option whose text the rules read themselves, such as a damage code.
    pub fn parsed<T: Default>(&self, key: &'static str, parse: fn(&str) -> Result<T, Msg>) -> Result<T, Msg> {
        self.option(key).map_or_else(|| Ok(T::default()), |value| parse(&value.to_string()))
    }
}

/// For a verb that takes nothing.
impl Argument for () {
    fn params(_: &'static str) -> Vec<Param> {
        Vec::new()
    }

    fn read(_: &Command, _: &'static str) -> Result<(), Msg> {
        Ok(())
    }
}

impl Argument for Id {
    const KIND: Kind = Kind::Who;

    fn read(command: &Command, key: &'static str) -> Result<Self, Msg> {
        match command.named(key) {
            [one] => Ok(*one),
            [] => Err(msg!("no-target")),
            _ => Err(msg!("one-target")),
        }
    }
}

impl Argument for Vec<Id> {
    const KIND: Kind = Kind::Targets;

    fn read(command: &Command, key: &'static str) -> Result<Self, Msg> {
        Ok(command.named(key).to_vec())
    }
}

impl Argument for i32 {
    const KIND: Kind = Kind::MODIFIER;

    fn read(command: &Command, key: &'static str) -> Result<Self, Msg> {
        Ok(command.option(key).and_then(Value::number).unwrap_or(0))
    }
}

impl Argument for bool {
    const KIND: Kind = Kind::Flag;

    fn read(command: &Command, key: &'static str) -> Result<Self, Msg> {
        Ok(command.option(key) == Some(&Value::Flag(true)))
    }
}

impl Argument for String {
    fn read(command: &Command, key: &'static str) -> Result<Self, Msg> {
        command.parsed(key, |text| Ok(text.into()))
    }
}

impl<W: Word> Argument for W {
    fn params(key: &'static str) -> Vec<Param> {
        vec![Param { preset: Some(W::default().word()), ..Param::named(key, Kind::of::<W>()) }]
    }

    fn read(command: &Command, key: &'static str) -> Result<Self, Msg> {
        command.parsed(key, W::parse)
    }
}

/// For where it matters whether the option is given.
impl<T: Argument> Argument for Option<T> {
    fn params(key: &'static str) -> Vec<Param> {
        T::params(key).into_iter().map(|param| Param { preset: None, ..param }).collect()
    }

    fn read(command: &Command, key: &'static str) -> Result<Self, Msg> {
        command.option(key).map(|_| T::read(command, key)).transpose()
    }
}
