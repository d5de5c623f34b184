//! Finds out what a type reads, by offering it one path at a time and noting what it asks for at the end.

use std::any::type_name;
use std::collections::BTreeSet;
use std::fmt;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Expected, Visitor};

type Names = &'static [&'static str];

#[derive(Debug)]
pub enum Shape {
    Plain(&'static str),
    List,
    /// Its parts are the key and the value.
    Map,
    Tuple(usize),
    /// That of a variant has no name.
    Struct {
        rust_type: &'static str,
        name: &'static str,
        fields: Names,
    },
    /// That of a sheet's field has no name.
    Enum {
        rust_type: &'static str,
        name: &'static str,
        variants: Names,
        usual: Option<String>,
    },
}

/// The shape of the part of `T` that `path` leads to, each step being the place of a field, variant or element.
pub fn shape_at<T: DeserializeOwned>(path: &[usize]) -> Result<Shape, String> {
    let mut needed = BTreeSet::new();
    loop {
        match T::deserialize(Probe { path: Some(path), needed: &needed, text: "1" }) {
            Err(Halt::Found(shape)) => return Ok(shape),
            Err(Halt::Needs(field)) if needed.insert(field) => {}
            Err(halt) => return Err(halt.to_string()),
            Ok(_) => return Err("it was never read".into()),
        }
    }
}

#[derive(Debug)]
enum Halt {
    Found(Shape),
    Needs(&'static str),
    Refused(String),
}

impl fmt::Display for Halt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Refused(cause) => formatter.write_str(cause),
            other => write!(formatter, "{other:?}"),
        }
    }
}

impl std::error::Error for Halt {}

impl de::Error for Halt {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self::Refused(cause.to_string())
    }

    fn missing_field(field: &'static str) -> Self {
        Self::Needs(field)
    }
}

#[derive(Clone, Copy)]
struct Probe<'a> {
    /// None off the path, where any value will do: a tuple reads its elements in order.
    path: Option<&'a [usize]>,
    /// The fields that such a value cannot do without.
    needed: &'a BTreeSet<&'static str>,
    text: &'static str,
}

impl<'a> Probe<'a> {
    /// The part to go into and its probe, or None off the path. At the path's end it reports `shape`.
    fn step(self, shape: Shape) -> Result<Option<(usize, Self)>, Halt> {
        match self.path {
            None => Ok(None),
            Some([]) => Err(Halt::Found(shape)),
            Some([part, rest @ ..]) => Ok(Some((*part, Self { path: Some(rest), ..self }))),
        }
    }

    fn filler(self) -> Self {
        Self { path: None, text: "1", ..self }
    }

    /// A probe for each of so many parts, of which at most one is on the path.
    fn parts(self, shape: Shape, count: usize) -> Result<Vec<Self>, Halt> {
        let mut parts = vec![self.filler(); count];
        if let Some((part, probe)) = self.step(shape)? {
            parts[part] = probe;
        }
        Ok(parts)
    }
}

impl<'de, 'a> de::IntoDeserializer<'de, Halt> for Probe<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

macro_rules! plain {
    ($($method:ident $name:literal $visit:ident($($value:expr)?),)*) => {
        $(fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Halt> {
            self.step(Shape::Plain($name))?;
            visitor.$visit($($value)?)
        })*
    };
}

impl<'de> Deserializer<'de> for Probe<'_> {
    type Error = Halt;

    plain! {
        deserialize_bool "flag" visit_bool(false),
        deserialize_i8 "i8" visit_i8(1),
        deserialize_i16 "i16" visit_i16(1),
        deserialize_i32 "i32" visit_i32(1),
        deserialize_i64 "i64" visit_i64(1),
        deserialize_u8 "u8" visit_u8(1),
        deserialize_u16 "u16" visit_u16(1),
        deserialize_u32 "u32" visit_u32(1),
        deserialize_u64 "u64" visit_u64(1),
        deserialize_u128 "u128" visit_u128(1),
        deserialize_f32 "f32" visit_f32(1.0),
        deserialize_f64 "f64" visit_f64(1.0),
        deserialize_char "letter" visit_char('1'),
        deserialize_bytes "bytes" visit_bytes(&[]),
        deserialize_byte_buf "bytes" visit_bytes(&[]),
        deserialize_identifier "word" visit_str("a"),
        deserialize_unit "nothing" visit_unit(),
        deserialize_ignored_any "anything" visit_unit(),
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Halt> {
        if type_name::<V>().starts_with("serde") {
            return Err(Halt::Refused("a tagged or untagged enum hides its fields".into()));
        }
        self.step(Shape::Plain("value"))?;
        visitor.visit_str(self.text)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Halt> {
        self.step(Shape::Plain("text"))?;
        visitor.visit_str(self.text)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Halt> {
        self.deserialize_str(visitor)
    }

    /// Files write no `Some(...)`, so an option is no step.
    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Halt> {
        visitor.visit_some(self)
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Halt> {
        self.deserialize_unit(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, name: &str, visitor: V) -> Result<V::Value, Halt> {
        let shape = if name.starts_with("$ron") { Shape::Plain("name or row") } else { Shape::Tuple(1) };
        visitor.visit_newtype_struct(self.parts(shape, 1)?[0])
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Halt> {
        let item = self.step(Shape::List)?.map(|(_, probe)| probe);
        visitor.visit_seq(de::value::SeqDeserializer::new(Vec::from_iter(item).into_iter()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Halt> {
        visitor.visit_seq(de::value::SeqDeserializer::new(self.parts(Shape::Tuple(length), length)?.into_iter()))
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &str, length: usize, visitor: V) -> Result<V::Value, Halt> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Halt> {
        let parts = self.parts(Shape::Map, 2)?;
        // A message begins with this key.
        let key = Self { text: "say", ..parts[0] };
        visitor.visit_map(de::value::MapDeserializer::new([(key, parts[1])].into_iter()))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: Names,
        visitor: V,
    ) -> Result<V::Value, Halt> {
        let given = match self.step(Shape::Struct { rust_type: type_name::<V::Value>(), name, fields })? {
            Some((part, probe)) => vec![(fields[part], probe)],
            None => fields.iter().filter(|field| self.needed.contains(*field)).map(|field| (*field, self)).collect(),
        };
        visitor.visit_map(de::value::MapDeserializer::new(given.into_iter()))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: Names,
        visitor: V,
    ) -> Result<V::Value, Halt> {
        let usual = (&visitor as &dyn Expected).to_string().split_once("usually ").map(|(_, usual)| usual.into());
        let shape = Shape::Enum { rust_type: type_name::<V::Value>(), name, variants, usual };
        let (part, probe) = self.step(shape)?.unwrap_or((0, self));
        visitor.visit_enum(Variant(variants[part], probe))
    }
}

struct Variant<'a>(&'static str, Probe<'a>);

impl<'de, 'a> de::EnumAccess<'de> for Variant<'a> {
    type Error = Halt;
    type Variant = Probe<'a>;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Probe<'a>), Halt> {
        Ok((seed.deserialize(StrDeserializer::<Halt>::new(self.0))?, self.1))
    }
}

impl<'de> de::VariantAccess<'de> for Probe<'_> {
    type Error = Halt;

    fn unit_variant(self) -> Result<(), Halt> {
        self.step(Shape::Plain("word")).map(drop)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Halt> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Halt> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Names, visitor: V) -> Result<V::Value, Halt> {
        self.deserialize_struct("", fields, visitor)
    }
}
