//! Odds as lines of text, for the screen and the command line alike.

use super::chart::{bar, cells, decimal, fine_percent, percent};
use crate::fight::{Landing, Odds, Prospect, Prospects};
use crate::text::{Lang, Msg, msg, plain};

const SPARKS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// Rows of a damage table whose chance is too small to print are summed up in one.
const SMALLEST_ROW: f64 = 0.0005;
const NAME: usize = 12;
const FIGURE: usize = 6;
const GAP: &str = "  ";
const FRIEND: &str = "!";
const MOST_ROWS: usize = 6;

/// "Hits 30% · 0.8 damage on average · down 2% · dead 0%".
pub fn summary(lang: Lang, odds: &Odds) -> String {
    let [hit, down, dead] = [odds.hit, odds.down, odds.dead].map(|chance| percent(lang, chance));
    let mean = decimal(lang, odds.damage.mean());
    let summary = lang.say(&match odds.landing {
        Landing::Succeeds => msg!("odds-of-success", hit = hit),
        Landing::TakesEffect if fills_no_boxes(odds) => msg!("odds-of-no-damage", hit = hit),
        Landing::TakesEffect => msg!("odds-of-effect", hit = hit, mean = mean, down = down, dead = dead),
        // Where nothing is rolled to hit, there is no chance to tell.
        Landing::Hits if odds.hit >= 1.0 - 1e-12 => msg!("odds-of-damage", mean = mean, down = down, dead = dead),
        Landing::Hits => msg!("odds-summary", hit = hit, mean = mean, down = down, dead = dead),
    });
    match odds.toxin {
        Some(chance) => lang.say(&msg!("odds-with-toxin", odds = summary, toxin = percent(lang, chance))),
        None => summary,
    }
}

fn fills_no_boxes(odds: &Odds) -> bool {
    odds.landing != Landing::Hits && odds.damage.mean() == 0.0
}

/// The chances of 0, 1, 2... up to where they fade, and all that is left after that.
fn likely(odds: &Odds) -> (Vec<f64>, f64) {
    let mut table = odds.damage.table();
    let shown = table.iter().rposition(|chance| *chance >= SMALLEST_ROW).map_or(0, |last| last + 1);
    let rest = table.split_off(shown).iter().sum();
    (table, rest)
}

/// "damage 1 ▃█▅▂▁ 5": how much damage, if there is any. Empty if there is nothing to compare.
pub fn histogram(lang: Lang, odds: &Odds, width: usize) -> String {
    let (table, _) = likely(odds);
    let amounts = table.get(1..).filter(|amounts| amounts.len() > 1).unwrap_or_default();
    let bins: Vec<f64> = amounts.chunks(amounts.len().div_ceil(width).max(1)).map(|bin| bin.iter().sum()).collect();
    let tallest = bins.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    let sparks: String = bins.iter().map(|bin| SPARKS[cells(bin / tallest, SPARKS.len() - 1)]).collect();
    if sparks.is_empty() { sparks } else { format!("{} 1 {sparks} {}", lang.term("damage"), amounts.len()) }
}

fn damage_table(lang: Lang, odds: &Odds) -> Vec<String> {
    let (table, rest) = likely(odds);
    let tallest = table.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    let row = |amount: String, chance: f64| {
        format!("{amount:>6} {:>7}  {}", fine_percent(lang, chance), bar(chance / tallest, 40)).trim_end().to_owned()
    };
    let rows = table
        .iter()
        .enumerate()
        .filter(|(_, chance)| **chance > 0.0)
        .map(|(amount, chance)| row(amount.to_string(), *chance));
    let tail = (rest >= SMALLEST_ROW).then(|| row(format!("{}+", table.len()), rest));
    [summary(lang, odds), lang.say(&msg!("odds-columns"))].into_iter().chain(rows).chain(tail).collect()
}

/// For the command line: one target's damage in full, or a line for each of several.
pub fn report(lang: Lang, prospects: &Prospects) -> Vec<String> {
    let first = prospects.first();
    if !prospects.needs_names {
        return if fills_no_boxes(first) { vec![summary(lang, first)] } else { damage_table(lang, first) };
    }
    let name = |Prospect { who, is_a_friend, .. }: &Prospect| {
        lang.say(&if *is_a_friend { msg!("area-friend", who = who.clone()) } else { Msg::text(who.clone()) })
    };
    let width = prospects.each.iter().map(|one| plain::width(&name(one))).fold(0, usize::max);
    let line = |one: &Prospect| format!("{}{GAP}{}", plain::fit(&name(one), width), summary(lang, &one.odds));
    prospects.each.iter().map(line).collect()
}

/// For a form: a short line for each, side by side, so that a dozen fit a small window.
pub fn grid(lang: Lang, each: &[Prospect], width: usize) -> Vec<String> {
    let cell = |label: String, figures: [String; 4]| {
        plain::fit(&label, FRIEND.len() + NAME) + &figures.map(|figure| format!("{figure:>FIGURE$}")).concat()
    };
    let line = |Prospect { who, is_a_friend, odds }: &Prospect| {
        let [hit, down, dead] = [odds.hit, odds.down, odds.dead].map(|chance| percent(lang, chance));
        let mark = if *is_a_friend { FRIEND } else { " " };
        let name = plain::fit_name(&plain::plain(&who.name), NAME);
        cell(format!("{mark}{name}"), [hit, decimal(lang, odds.damage.mean()), down, dead])
    };
    let has_friends = each.iter().any(|one| one.is_a_friend);
    let legend = if has_friends { lang.say(&msg!("odds-friend", mark = FRIEND)) } else { String::new() };
    let is_a_blow = each.iter().any(|one| one.odds.landing == Landing::Hits);
    let titles = [msg!("odds-hit", blow = is_a_blow), msg!("odds-mean"), msg!("odds-down"), msg!("odds-dead")];
    let heading = cell(legend, titles.map(|title| lang.say(&title)));
    let room = (width + GAP.len()) / (plain::width(&heading) + GAP.len());
    let columns = room.min(each.len()).max(1);
    let (shown, rest) = each.split_at(each.len().min(columns * MOST_ROWS));
    let rows = shown.chunks(columns).map(|row| Vec::from_iter(row.iter().map(line)).join(GAP));
    let more = (!rest.is_empty()).then(|| lang.say(&msg!("odds-more", count = rest.len())));
    [vec![heading; columns].join(GAP)].into_iter().chain(rows).chain(more).collect()
}
