//! Messages and their wording, and the reading and showing of what people type.

mod catalog;
mod message;
pub mod names;
pub mod plain;
pub mod typed;
mod words;

pub use catalog::Lang;
pub use message::{Arg, Msg};
pub(crate) use message::{msg, refuse};
pub(crate) use words::words;
pub use words::{Word, match_word, read_variant};
