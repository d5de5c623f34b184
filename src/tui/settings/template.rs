//! The defaults, written as a settings file to start from.

use super::Settings;
use crate::store;
use crate::text::{Lang, Msg, msg, plain};
use crate::tui::keymap::spelling::{self, Bindable};
use crate::tui::keymap::{Action, Keymap, Keys};

const COMMENT_WIDTH: usize = 90;

impl Settings {
    pub fn template(lang: Lang) -> Vec<String> {
        let comment = |indent: &str, message: Msg| {
            Vec::from_iter(
                plain::wrap(&lang.say(&message), COMMENT_WIDTH)
                    .iter()
                    .map(|line| format!("{indent}// {}", line.trim_end())),
            )
        };
        let Self { language, ascii, colors, .. } = Self::default();
        let keymap = Keymap::default();
        let fields = [
            (msg!("settings-language"), vec![format!("language: {language:?},")]),
            (msg!("settings-ascii"), vec![format!("ascii: {ascii},")]),
            (msg!("settings-colors"), vec![format!("colors: {colors},")]),
            (msg!("settings-keys"), map("keys", &Keymap::of_every_game(), |action| Some(lang.say(&action.about())))),
            (
                msg!("settings-home-keys"),
                map("home_keys", &keymap.home, |action| Some(lang.say(&Action::AtHome(action).about()))),
            ),
            (msg!("settings-pager-keys"), map("pager_keys", &keymap.pager, |_| None)),
            (msg!("settings-launcher-keys"), map("launcher_keys", &keymap.launcher, |_| None)),
            (msg!("settings-forecast-keys"), map("forecast_keys", &keymap.forecast, |_| None)),
        ];
        let file = store::settings_file().unwrap_or_else(|| "config.ron".into());
        let mut lines = comment("", msg!("settings-head", file = &*file));
        lines.push("Settings(".into());
        for (about, field) in fields {
            lines.extend(comment("    ", about));
            lines.extend(field.iter().map(|line| format!("    {line}")));
        }
        lines.push(")".into());
        lines
    }
}

fn map<A: Bindable>(field: &str, keys: &Keys<A>, about: impl Fn(A) -> Option<String>) -> Vec<String> {
    let named = A::named();
    let entries = keys.0.iter().filter_map(|(key, action)| {
        let (name, _) = named.iter().find(|(_, own)| own == action)?;
        let entry = format!("    {:?}: {name:?},", spelling::write_key(*key));
        Some(about(*action).map_or(entry.clone(), |about| format!("{entry:<24} // {about}")))
    });
    [format!("{field}: {{")].into_iter().chain(entries).chain(["},".into()]).collect()
}
