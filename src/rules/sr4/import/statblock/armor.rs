//! Armor, as a total or as the pieces that make it up.

use super::labels::Label;
use super::lines::{flat, items};
use super::{Reading, Thing};
use crate::fight::sheet::field::{Field, Pair};
use crate::fight::sheet::{Fields, MOST_ITEMS, Sheet as _};
use crate::rules::sr4::character::{Layer, Sheet};
use crate::rules::sr4::import::figures::numbers;
use crate::text::{names, typed};

/// What adds to other armor. Chummer prints these without their `+`.
const ADDED: [&str; 10] =
    ["helmet", "shield", "form-fitting", "ffba", "half-suit", "securetech", "ppp", "casque", "bouclier", "moulante"];
const BALLISTIC: [&str; 3] = ["b", "ballistic", "balistique"];
const IMPACT: [&str; 2] = ["i", "impact"];
const JOINS: [&str; 4] = [" and ", " et ", " + ", " & "];

type Ratings = (i32, i32);

#[derive(Clone, Copy)]
pub struct Piece {
    ratings: Ratings,
    adds: bool,
}

fn together(pieces: &[Piece]) -> Ratings {
    let total = |rating: fn(Ratings) -> i32| {
        Layer::total(pieces.iter().map(|piece| (Layer { rating: rating(piece.ratings), adds: piece.adds }, false)))
    };
    (total(|both| both.0), total(|both| both.1))
}

/// The first word such as `8/6` or `+1/+2`, with what stands before and after it.
pub fn first_pair(text: &str) -> Option<(&str, Ratings, &str)> {
    let mut start = 0;
    text.split([' ', '\t', '(', ')', '[', ']', ',']).find_map(|word| {
        let (before, after) = (&text[..start], &text[start + word.len()..]);
        start += word.len() + 1;
        let bare = Some(word).filter(|word| word.contains('/'))?.trim_end_matches('.').replace('+', "");
        Some((before, Pair::parse(&bare).ok()?, after))
    })
}

/// `B8/I6`, `8 Ballistic, 6 Impact`.
fn labelled(text: &str) -> Option<Ratings> {
    let lower = text.to_lowercase();
    let words: Vec<&str> = lower.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    match (&words[..], &numbers(text).collect::<Vec<_>>()[..]) {
        (_, figures) if figures.iter().any(|figure| *figure > 99) => None,
        ([first, second], &[b, i]) if BALLISTIC.contains(first) && IMPACT.contains(second) => Some((b, i)),
        ([first, second], &[i, b]) if IMPACT.contains(first) && BALLISTIC.contains(second) => Some((b, i)),
        _ => None,
    }
}

/// `8/6`, `6 (8)/4 (6)`, `8/6 [10/8]`.
fn bare(text: &str) -> Option<Ratings> {
    let text = Some(text).filter(|text| !text.contains(char::is_alphabetic))?;
    Pair::parse(&text.trim_end_matches('.').replace('[', "(").replace(']', ")")).ok()
}

fn puts_impact_first(legend: &str) -> bool {
    let slug = names::slug(legend);
    let place = |labels: &[&str]| slug.split('-').position(|word| labels.contains(&word));
    place(&IMPACT).zip(place(&BALLISTIC)).is_some_and(|(impact, ballistic)| impact < ballistic)
}

/// A table gives each rating a cell.
fn with_cells_paired(row: &str) -> String {
    let is_a_rating = |cell: &str| cell.trim_start_matches('+').parse::<u8>().is_ok();
    match row.rsplitn(3, '\t').collect::<Vec<_>>()[..] {
        [second, first, name] if is_a_rating(first) && is_a_rating(second) => format!("{name} {first}/{second}"),
        _ => flat(row),
    }
}

/// `Jacket 8/6 and Helmet 1/2` is two pieces, and `Jacket and Helmet 9/8` is one.
fn apart(item: &str) -> Vec<&str> {
    let halves = JOINS.iter().filter_map(|join| item.split_once(join)).find(|(first, rest)| {
        first.matches('(').count() == first.matches(')').count() && first_pair(first).and(first_pair(rest)).is_some()
    });
    match halves.filter(|_| item.matches('/').count() <= MOST_ITEMS) {
        Some((first, rest)) => [apart(first), apart(rest)].concat(),
        None => vec![item],
    }
}

impl Piece {
    pub fn read(item: &str) -> Option<Self> {
        let (before, ratings, _) = first_pair(item)?;
        // A jacket with a helmet is a jacket.
        let slug = names::slug(&item.replace(" + ", " and "));
        let main = slug.split('-').take_while(|word| !["with", "w", "and", "avec", "et"].contains(word));
        let main = main.collect::<Vec<_>>().join("-");
        let adds = item[before.len()..].starts_with('+') || ADDED.iter().any(|word| main.contains(word));
        Some(Self { ratings, adds })
    }
}

/// As in `or Heavy Suit 10/8` and `Helmet (1/2) when on duty`.
fn is_conditional(item: &str) -> bool {
    let Some((before, _, after)) = first_pair(item) else { return false };
    let goes_on = typed::outside_brackets(after, &[' ']).any(|word| word.starts_with(char::is_alphabetic));
    let is_in_brackets = before.rfind(['(', '[']) > before.rfind([')', ']']) && after.trim_end().ends_with([')', ']']);
    item.starts_with("or ")
        || item.starts_with("ou ")
        || before.contains(char::is_alphabetic) && goes_on && !is_in_brackets
}

/// What the items come to, and those that say more than was read.
fn sum(items: Vec<String>) -> (Option<Ratings>, Vec<String>) {
    let mut total = None;
    let (mut pieces, mut read, mut unread) = (Vec::new(), Vec::new(), Vec::new());
    for item in items {
        let is_first = total.is_none() && pieces.is_empty();
        if let Some(ratings) = bare(&item).filter(|_| is_first) {
            total = Some(ratings);
        } else if let Some(piece) = Piece::read(&item).filter(|_| is_first || !is_conditional(&item)) {
            pieces.push(piece);
            if numbers(&item).count() > 2 || is_conditional(&item) { &mut unread } else { &mut read }.push(item);
        } else {
            unread.push(item);
        }
    }
    let worn = (!pieces.is_empty()).then(|| together(&pieces));
    match total {
        Some(ratings) if read.len() == pieces.len() && read.iter().all(|item| item.contains("/+")) => {
            pieces.push(Piece { ratings, adds: false });
            (Some(together(&pieces)), unread)
        }
        Some(_) if worn != total => (total, [read, unread].concat()),
        _ => (worn, unread),
    }
}

impl Reading<'_> {
    /// `legend` is the title, with the headings of any columns. Returns what was not read, or None if nothing was.
    pub(super) fn wear(&mut self, legend: &str, rows: &[String]) -> Option<Vec<String>> {
        let text = flat(&rows.join(" "));
        if let Some(ratings) = labelled(&text) {
            self.sheet.armor = ratings;
            return Some(Vec::new());
        }
        let rows: Vec<String> = rows.iter().map(|row| with_cells_paired(row)).collect();
        let written = rows.iter().flat_map(|row| items(row)).flat_map(apart).map(String::from);
        let stated = first_pair(legend).map(|(_, (ballistic, impact), _)| format!("{ballistic}/{impact}"));
        let (ratings, unread) = sum(stated.into_iter().chain(written).collect());
        let Some((first, second)) = ratings else { return self.wear_by_name(&rows.join(", ")) };
        self.sheet.armor = if puts_impact_first(legend) { (second, first) } else { (first, second) };
        Some(unread)
    }

    fn wear_by_name(&mut self, list: &str) -> Option<Vec<String>> {
        let (tables, _) = self.reference.with_rows(list);
        let mut dressed = Sheet::default();
        dressed.set(Sheet::KEYS.wears, Some(list).filter(|list| list.contains(char::is_alphabetic))?).ok()?;
        dressed.follow(&[Sheet::KEYS.wears], &tables).ok()?;
        self.sheet.armor = dressed.armor;
        Some(Vec::new())
    }

    /// Armor among their gear. None if the GM must see it too, since not all that is carried is worn.
    pub(super) fn carry_armor(&mut self, piece: Piece) -> Option<()> {
        if !self.stated.contains(&Thing::Value(Label::Armor)) && self.carried.len() < MOST_ITEMS {
            self.carried.push(piece);
            self.sheet.armor = together(&self.carried);
        }
        (self.sheet.armor == piece.ratings).then_some(())
    }
}
