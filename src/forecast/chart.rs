//! Forecasts as lines of text with bars, for the screen and the command line alike.

use super::stakes::TURN_LIMIT;
use super::tally::Toll;
use super::{Answer, Forecast, Risk};
use crate::text::{Lang, Msg, msg, plain};

/// Past this share, they are worth a word.
const MANY_UNDECIDED: f64 = 0.05;

pub(super) fn decimal(lang: Lang, number: f64) -> String {
    format!("{number:.1}").replace('.', &lang.say(&msg!("decimal-mark")))
}

/// Rounding never turns a chance into a certainty.
pub fn percent(lang: Lang, chance: f64) -> String {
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
    let mut lines = vec![side(msg!("sim-casualty"), forecast.casualties), side(msg!("sim-death"), forecast.deaths)];
    lines.extend(most_at_risk(lang, forecast));
    lines.extend([
        String::new(),
        lang.say(&msg!("sim-length", fights = forecast.fights as usize, turns = turns)),
        side(msg!("sim-players-win"), forecast.players_win),
        side(msg!("sim-foes-win"), forecast.foes_win),
        side(msg!("sim-undecided"), forecast.undecided()),
    ]);
    lines.extend(why_undecided(lang, forecast));
    lines.extend([String::new(), " ".repeat(NAME + 1 + BAR) + &columns.concat()]);
    lines.extend(forecast.tolls().map(toll));
    lines
}

/// "Vesper falls most, in 28% of fights, and most often to Guard."
fn most_at_risk(lang: Lang, forecast: &Forecast) -> Option<String> {
    let toll = forecast
        .tolls()
        .filter(|toll| toll.is_a_player && toll.down > 0)
        .min_by_key(|toll| std::cmp::Reverse(toll.down))?;
    let share = percent(lang, forecast.share(toll.down));
    Some(lang.say(&match toll.felled_by.chief() {
        Some(culprit) => msg!("sim-falls-most-to", who = &toll.name, share = share, culprit = culprit),
        None => msg!("sim-falls-most", who = &toll.name, share = share),
    }))
}

fn why_undecided(lang: Lang, forecast: &Forecast) -> Option<String> {
    let why = match forecast.holdouts.chief() {
        None => msg!("sim-all-out"),
        Some(who) if 2 * forecast.stalemates >= forecast.undecided() => msg!("sim-stalemate", who = who),
        Some(who) => msg!("sim-too-slow", who = who, limit = TURN_LIMIT),
    };
    (forecast.share(forecast.undecided()) > MANY_UNDECIDED).then(|| lang.say(&why))
}

/// The sizes around the answer, then the answer in words.
pub fn balance(lang: Lang, squad: &str, risk: Risk, answer: &Answer) -> Vec<String> {
    let titles = [msg!("sim-casualty"), msg!("sim-death"), msg!("sim-players-win")].map(|title| lang.say(&title));
    let name = plain::cut(&plain::plain(squad), 20);
    let widths = titles.each_ref().map(|title| plain::width(title));
    let row = |(size, forecast): &(usize, Forecast)| {
        let marked = if answer.size == Some(*size) { format!("▶ {size}") } else { size.to_string() };
        let shares = [forecast.casualties, forecast.deaths, forecast.players_win]
            .map(|count| percent(lang, forecast.share(count)));
        let cells = shares.iter().zip(widths).map(|(share, width)| format!("  {share:>width$}"));
        format!("{marked:>0$}{1}", plain::width(&name).max(4), String::from_iter(cells))
    };
    let verdict = match answer.size {
        Some(size) => msg!("balance-answer", squad = squad, size = size, risk = risk.0),
        None => msg!("balance-hopeless", squad = squad, risk = risk.0),
    };
    let head = format!("{name:>4}  {}", titles.join("  "));
    let chosen = answer.rows.iter().find(|(size, _)| answer.size == Some(*size)).map(|(_, forecast)| forecast);
    let undecided = chosen.map(|forecast| forecast.share(forecast.undecided())).filter(|share| *share > MANY_UNDECIDED);
    let doubt = undecided.map(|share| lang.say(&msg!("balance-undecided", share = percent(lang, share))));
    [head]
        .into_iter()
        .chain(answer.rows.iter().map(row))
        .chain([String::new(), lang.say(&verdict)])
        .chain(doubt)
        .collect()
}

/// "Someone falls 34.2% ± 3.0%".
pub fn headline(lang: Lang, forecast: &Forecast) -> String {
    let count = forecast.casualties;
    let [share, margin] = [forecast.share(count), forecast.margin(count)].map(|share| fine_percent(lang, share));
    format!("{} {share} ± {margin}", lang.say(&msg!("sim-casualty")))
}

/// What the simulation does and leaves out, as paragraphs.
pub fn policy(lang: Lang, ruleset: &str) -> [String; 2] {
    [
        lang.say(&msg!("sim-policy", limit = TURN_LIMIT)),
        lang.say(&Msg::new(format!("sim-policy-{}", ruleset.to_lowercase()))),
    ]
}
