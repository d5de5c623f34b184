//! Forecasts as lines of text with bars, for the screen and the command line alike.

use super::simulation::{Forecast, TURN_LIMIT, Toll};
use crate::text::{Lang, Msg, msg, plain};

pub(super) fn decimal(lang: Lang, number: f64) -> String {
    format!("{number:.1}").replace('.', &lang.say(&msg!("decimal-mark")))
}

/// Rounding never turns a chance into a certainty.
pub(super) fn percent(lang: Lang, chance: f64) -> String {
    let figure = match (chance * 100.0).round() as i32 {
        0 if chance > 1e-12 => "<1".into(),
        100 if chance < 1.0 - 1e-12 => ">99".into(),
        whole => whole.to_string(),
    };
    lang.say(&msg!("percent", figure = figure))
}

pub(super) fn fine_percent(lang: Lang, chance: f64) -> String {
    lang.say(&msg!("percent", figure = decimal(lang, chance * 100.0)))
}

pub(super) fn cells(share: f64, width: usize) -> usize {
    (share * width as f64).round() as usize
}

pub fn bar(share: f64, width: usize) -> String {
    plain::fit(&"█".repeat(cells(share, width).min(width)), width)
}

/// About 76 columns wide.
pub fn forecast(lang: Lang, forecast: &Forecast) -> Vec<String> {
    const NAME: usize = 20;
    const BAR: usize = 26;
    let side = |label: Msg, count: u64| {
        let label = plain::fit(&lang.say(&label), NAME);
        let share = forecast.share(count);
        format!(
            "{label} {} {:>8} ± {}",
            bar(share, BAR),
            fine_percent(lang, share),
            fine_percent(lang, forecast.margin(count))
        )
    };
    let toll = |toll: &Toll| {
        let shares = [toll.down, toll.dying, toll.dead].map(|count| forecast.share(count));
        let [down, lost, dead] =
            [toll.down, toll.dying + toll.dead, toll.dead].map(|count| cells(forecast.share(count), BAR));
        let bar = ["█".repeat(dead), "▓".repeat(lost - dead), "░".repeat(down - lost)].concat();
        let figures = shares.map(|share| format!("{:>9}", percent(lang, share))).concat();
        format!("{} {}{figures}", plain::fit_name(&toll.name, NAME), plain::fit(&bar, BAR))
    };
    let columns =
        [msg!("sim-down"), msg!("sim-dying"), msg!("sim-dead")].map(|title| format!("{:>9}", lang.say(&title)));
    let turns = decimal(lang, forecast.share(forecast.turns));
    let mut lines = vec![
        lang.say(&msg!("sim-length", fights = forecast.fights as usize, turns = turns)),
        side(msg!("sim-players-win"), forecast.players_win),
        side(msg!("sim-foes-win"), forecast.foes_win),
        side(msg!("sim-undecided"), forecast.undecided()),
        String::new(),
        " ".repeat(NAME + 1 + BAR) + &columns.concat(),
    ];
    lines.extend(forecast.tolls.iter().map(toll));
    lines
}

/// "Players win 61.2% ± 3.0%".
pub fn headline(lang: Lang, forecast: &Forecast) -> String {
    let wins = forecast.players_win;
    let [share, margin] = [forecast.share(wins), forecast.margin(wins)].map(|share| fine_percent(lang, share));
    format!("{} {share} ± {margin}", lang.say(&msg!("sim-players-win")))
}

/// What the simulation does and leaves out, as paragraphs.
pub fn policy(lang: Lang, ruleset: &str) -> [String; 2] {
    [
        lang.say(&msg!("sim-policy", limit = TURN_LIMIT)),
        lang.say(&Msg::new(format!("sim-policy-{}", ruleset.to_lowercase()))),
    ]
}
