//! The user's settings: `config.ron`, as a patch over the defaults.

mod patch;
mod template;

use std::path::Path;

use serde::Deserialize;

use super::keymap::{Action, AtHome, Cancel, Keymap, Launching, Paging};
use crate::store::{self, Problem, Source, files};
use crate::text::{Lang, words};
use patch::Patch;

words! { Language { Auto = "auto", En = "en", Fr = "fr" } }

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    #[serde(alias = "lang")]
    language: Language,
    pub ascii: bool,
    #[serde(alias = "color", alias = "colours", alias = "colour")]
    pub colors: bool,
    keys: Patch<Action>,
    home_keys: Patch<AtHome>,
    pager_keys: Patch<Paging>,
    launcher_keys: Patch<Launching>,
    forecast_keys: Patch<Cancel>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: Language::Auto,
            ascii: false,
            colors: true,
            keys: Patch::default(),
            home_keys: Patch::default(),
            pager_keys: Patch::default(),
            launcher_keys: Patch::default(),
            forecast_keys: Patch::default(),
        }
    }
}

impl Settings {
    /// From the chosen file, or else from the usual one, which need not exist.
    pub fn load(chosen: Option<&Path>) -> Result<Self, Problem> {
        let usual = || store::settings_file().filter(|path| path.exists());
        let Some(path) = chosen.map(Path::to_owned).or_else(usual) else { return Ok(Self::default()) };
        Self::read(&Source::new(&path.display().to_string(), files::decode(&files::read(&path)?)))
    }

    /// A blank file is no mistake: `bleedout config > config.ron` begins by making one.
    pub fn read(source: &Source) -> Result<Self, Problem> {
        if source.is_blank() { Ok(Self::default()) } else { source.parse_settings() }
    }

    /// None if it follows the locale.
    pub fn lang(&self) -> Option<Lang> {
        match self.language {
            Language::Auto => None,
            Language::En => Some(Lang::En),
            Language::Fr => Some(Lang::Fr),
        }
    }

    pub(super) fn keymap(&self) -> Keymap {
        let mut keymap = Keymap { patch: self.keys.0.clone(), ..Keymap::default() };
        self.home_keys.apply(&mut keymap.home);
        self.pager_keys.apply(&mut keymap.pager);
        self.launcher_keys.apply(&mut keymap.launcher);
        self.forecast_keys.apply(&mut keymap.forecast);
        keymap
    }
}
