//! Messages and their wording, and the reading and showing of what people type.

mod catalog;
mod elision;
mod entries;
mod lexicon;
mod message;
pub mod markup;
pub mod names;
mod person;
pub mod plain;
mod search;
mod spelling;
pub mod typed;
mod words;

pub use catalog::Lang;
pub use entries::check_message;
pub use lexicon::spellings;
pub use message::{Arg, Msg};
pub(crate) use message::{msg, refuse};
pub use person::{Id, Person};
pub use search::Search;
pub(crate) use words::words;
pub use words::{Word, find_word, match_word, read_variant, read_word};

#[cfg(test)]
pub use catalog::tests::{english_words, saved_messages};
