//! The link and who sits where. They are kept in the data folder, never in a fight, which people pass around.

use std::io;
use std::net::IpAddr;
use std::path::Path;

use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use crate::store::draft::Draft;
use crate::text::names;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Secret(String);

impl Secret {
    pub fn new() -> Self {
        Self(format!("{:032x}", rand::random::<u128>()))
    }

    /// How long this takes tells nothing of how near a guess is.
    pub fn is(&self, guess: &str) -> bool {
        self.0.as_bytes().ct_eq(guess.as_bytes()).into()
    }

    pub fn text(&self) -> &str {
        &self.0
    }
}

#[derive(Serialize, Deserialize)]
pub struct Seats {
    pub link: Secret,
    pub port: Option<u16>,
    /// The network that the GM chose.
    pub ip: Option<IpAddr>,
    pub locked: bool,
    /// How often sharing has begun. Questions are numbered from it, so that an old answer fits no new question.
    pub runs: u32,
    /// Each character's name, and the cookie of the phone that plays them.
    pub taken: Vec<(String, Secret)>,
}

impl Seats {
    /// A file that is missing or unreadable means a new link.
    pub fn load(file: &Path) -> Self {
        let kept = std::fs::read(file).ok().and_then(|bytes| ron::de::from_bytes::<Self>(&bytes).ok());
        let new = Self { link: Secret::new(), port: None, ip: None, locked: false, runs: 0, taken: Vec::new() };
        let is_whole = |kept: &Self| u128::from_str_radix(kept.link.text(), 16).is_ok() && kept.link.text().len() == 32;
        kept.filter(is_whole).unwrap_or(new)
    }

    pub fn save(&self, file: &Path) -> io::Result<()> {
        let folder = file.parent().unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        let text = ron::to_string(self).map_err(io::Error::other)?;
        Draft::private(file, text.as_bytes())?.replace(file).map(drop)
    }

    pub fn holder_of(&self, cookie: &str) -> Option<&str> {
        self.taken.iter().find(|(_, secret)| secret.is(cookie)).map(|(name, _)| name.as_str())
    }

    pub fn cookie_of(&self, name: &str) -> Option<&Secret> {
        self.taken.iter().find(|(holder, _)| names::same(holder, name)).map(|(_, secret)| secret)
    }

    pub fn free(&mut self, name: &str) {
        self.taken.retain(|(holder, _)| !names::same(holder, name));
    }

    pub fn rename(&mut self, old: &str, new: &str) {
        if let Some(cookie) = self.cookie_of(old).cloned() {
            self.free(old);
            self.free(new);
            self.taken.push((new.into(), cookie));
        }
    }
}
