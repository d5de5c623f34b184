//! The wording of messages, from the Fluent files in `assets/locales`.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast;

use super::entries::{self, Entry};
use super::{Arg, Msg, elision, names, plain};

static ENGLISH: LazyLock<Catalog> = LazyLock::new(|| Lang::En.load());
static FRENCH: LazyLock<Catalog> = LazyLock::new(|| Lang::Fr.load());

/// Each message is parsed when it is first shown, since a screen needs few of them. So none may refer to another.
struct Catalog {
    /// It holds no message, only the language's plural rules.
    bundle: FluentBundle<FluentResource>,
    /// One for each entry.
    parsed: Vec<OnceLock<FluentResource>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Lang {
    code: &'static str,
    /// The ruleset whose own wording comes first, if a fight is open.
    game: &'static str,
}

/// French is French in any game.
impl PartialEq for Lang {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

#[allow(non_upper_case_globals, reason = "they stand where an enum's variants would")]
impl Lang {
    pub const En: Self = Self { code: "en", game: "" };
    pub const Fr: Self = Self { code: "fr", game: "" };

    /// As one game speaks it: an entry `in-GAME-KEY` then takes the place of `KEY`.
    pub fn in_game(self, game: &'static str) -> Self {
        Self { game, ..self }
    }

    /// Reads `fr`, `fr-CA` or `fr_FR.UTF-8`. Any other language gets English.
    pub fn of(locale: &str) -> Self {
        Self::first_of([locale]).unwrap_or(Self::En)
    }

    /// The first of these locales that there is a catalog for.
    pub fn first_of(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Self> {
        locales.into_iter().find_map(|locale| {
            let language = locale.as_ref().split(['-', '_', '.']).next()?;
            [Self::En, Self::Fr].into_iter().find(|lang| lang.code.eq_ignore_ascii_case(language))
        })
    }

    pub fn has(self, key: &str) -> bool {
        entries::place_of(key, self.entries()).is_some()
    }

    pub fn keys_of(family: &str) -> impl Iterator<Item = &'static str> {
        entries::ENGLISH.iter().map(|entry| entry.key).filter(move |key| key.starts_with(family))
    }

    pub fn code(self) -> &'static str {
        self.code
    }

    /// The message as one line that is safe to print.
    pub fn say(self, message: &Msg) -> String {
        match (message.key.as_ref(), message.args.first()) {
            (Msg::TERM, Some((_, Arg::Text(word)))) => self.term(word),
            (Msg::LABEL, Some((_, Arg::Text(label)))) => self.game_word(&["label"], label),
            (Msg::SPELLED | Msg::BARE | Msg::NAME, Some((_, Arg::Text(word)))) => {
                self.translate(message).unwrap_or_else(|| plain::plain(word))
            }
            (Msg::PLACEHOLDER, Some((_, Arg::Text(word)))) => self.say(&Msg::bare(word)).to_uppercase(),
            (Msg::ROW, Some((_, Arg::List(parts)))) => self.join(parts, " "),
            (key, _) => self.word(message, None).unwrap_or_else(|| plain::plain(key)),
        }
    }

    /// For a message that is one word or name, how this language would type it, if not as English does.
    pub fn translate(self, message: &Msg) -> Option<String> {
        if self == Self::En {
            return None;
        }
        let word = message.word()?;
        match message.key.as_ref() {
            Msg::BARE => Some(self.lookup("term", word)?.replace([' ', '-'], "_")),
            Msg::NAME if word.starts_with(char::is_uppercase) => self.lookup("bundled", word),
            Msg::NAME => None,
            Msg::LABEL => Some(self.say(message)),
            _ => Some(self.term(word)),
        }
    }

    /// What to do about a refusal, if the catalog has advice.
    pub fn hint(self, message: &Msg) -> Option<String> {
        self.word(message, Some("hint")).filter(|hint| !hint.is_empty())
    }

    /// As [`Self::hint`], where no command was typed. A hint that spells out a command has a `.form` that does not.
    pub fn form_hint(self, message: &Msg) -> Option<String> {
        self.word(message, Some("form")).or_else(|| self.hint(message)).filter(|hint| !hint.is_empty())
    }

    pub fn term(self, word: &str) -> String {
        self.game_word(&["term", "label"], word)
    }

    /// The rules spell their words in lower case, and their tables' names with a capital. Anything else is a user's
    /// own, and stays as typed.
    fn game_word(self, families: &[&str], word: &str) -> String {
        let is_ours = word.bytes().all(|byte| byte.is_ascii_lowercase() || b" _-:,'".contains(&byte));
        let families = if is_ours { families } else { &["bundled"] };
        if word.bytes().all(|byte| byte.is_ascii_alphabetic() || b" _-:,'".contains(&byte))
            && let Some(known) = families.iter().find_map(|family| self.lookup(family, word))
        {
            return known;
        }
        plain::plain(word)
    }

    /// The catalog's entry for `text` in a family of keys, as `term-first-aid` is for "first aid".
    pub fn lookup(self, family: &str, text: &str) -> Option<String> {
        self.word(&Msg::new(format!("{family}-{}", names::slug(text))), None)
    }

    fn word(self, message: &Msg, attribute: Option<&str>) -> Option<String> {
        let own = || self.entry(&format!("in-{}-{}", self.game.to_ascii_lowercase(), message.key));
        // English has such entries only for what a command does, and is spared the search for any other.
        let may_have_own = self == Self::Fr || message.key.starts_with("about-");
        let entry = may_have_own.then(own).flatten().or_else(|| self.entry(&message.key))?;
        let pattern = match attribute {
            Some(name) => &entry.attributes.iter().find(|attribute| attribute.id.name == name)?.value,
            None => entry.value.as_ref()?,
        };
        let mut args = FluentArgs::new();
        for (name, value) in &message.args {
            match value {
                Arg::Number(number) => args.set(name.as_ref(), *number),
                other => args.set(name.as_ref(), self.show(other)),
            }
        }
        let worded = self.catalog().bundle.format_pattern(pattern, Some(&args), &mut Vec::new());
        Some(elision::settle(worded.into_owned()))
    }

    fn show(self, arg: &Arg) -> String {
        match arg {
            Arg::Number(number) => number.to_string(),
            Arg::Text(text) => plain::plain(text),
            Arg::Who(person) => plain::plain(&person.name),
            Arg::Msg(message) => self.say(message),
            Arg::List(items) => self.join(items, ", "),
        }
    }

    fn join(self, parts: &[Arg], between: &str) -> String {
        let shown: Vec<String> = parts.iter().map(|part| self.show(part)).filter(|part| !part.is_empty()).collect();
        shown.join(between)
    }

    fn entry(self, key: &str) -> Option<&'static ast::Message<&'static str>> {
        let place = entries::place_of(key, self.entries())?;
        let resource = self.catalog().parsed[place].get_or_init(|| {
            let source = self.entries()[place].source;
            let source = if self == Self::Fr { elision::mark(source) } else { source.into() };
            FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable)
        });
        if let ast::Entry::Message(message) = resource.get_entry(0)? { Some(message) } else { None }
    }

    fn catalog(self) -> &'static Catalog {
        if self == Self::Fr { &FRENCH } else { &ENGLISH }
    }

    fn entries(self) -> &'static [Entry] {
        if self == Self::Fr { entries::FRENCH } else { entries::ENGLISH }
    }

    fn load(self) -> Catalog {
        let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
        // Isolation marks would reach the terminal as stray characters.
        bundle.set_use_isolating(false);
        Catalog { bundle, parsed: self.entries().iter().map(|_| OnceLock::new()).collect() }
    }
}

#[cfg(test)]
mod french;
#[cfg(test)]
pub mod tests;
