//! What matches the letters typed in a field: among its choices, or in the library.

use super::field;
use super::searching::takes_a_new_name;
use crate::fight::view::SheetLine;
use crate::fight::{Choice, Offer};
use crate::store::library::Card;
use crate::text::{Lang, Msg, Search, names, plain, spellings};
use crate::tui::state::State;

/// Nobody steps through more. One more letter finds the others.
const MOST_KEPT: usize = 100;

pub struct Match {
    /// What the command takes.
    pub value: String,
    pub label: String,
    pub card: Option<Card>,
}

#[derive(Default)]
pub struct Matches {
    pub typed: String,
    /// In a list of entries, those before the one that is being looked for.
    pub earlier: String,
    /// The best first.
    pub rows: Vec<Match>,
    /// With those that were not kept.
    pub count: usize,
    pub at: usize,
    /// The field holds the row at `at`, and not just what was typed.
    pub is_taken: bool,
    /// Those of that row if it is the library's, or why it cannot be played.
    pub figures: Option<Result<Vec<SheetLine>, Msg>>,
}

enum Candidate<'a> {
    Choice(&'a Choice),
    Card(&'a Card),
}

impl Candidate<'_> {
    fn row(&self, state: &State) -> Match {
        match *self {
            Self::Choice(choice) => Match { value: choice.value.clone(), label: state.say(&choice.label), card: None },
            Self::Card(card) => {
                let name = card.name_in(state.lang);
                Match { value: name.into(), label: plain::plain(name), card: Some(card.clone()) }
            }
        }
    }
}

impl Matches {
    /// By their names in either language, or else their other spellings. The library is first read here.
    pub fn of(typed: &str, offer: &Offer, state: &State) -> Self {
        let mut search = Search::new(typed);
        let is_strict = takes_a_new_name(offer);
        let mut rank = |name: &str| search.rank(name).filter(|_| !is_strict || search.is_within(name));
        let choices = offer.shelf.as_ref().map_or_else(|| field::choices(offer), |shelf| shelf.own.clone());
        let library = offer.shelf.as_ref().map(|shelf| (state.game().library(), shelf.kind));
        let mut found = Vec::new();
        for choice in &choices {
            let ranks = [state.lang, Lang::En, Lang::Fr].map(|lang| rank(&lang.say(&choice.label)));
            let others = || spellings(&choice.value).filter_map(&mut rank).min();
            found.extend(
                ranks.into_iter().flatten().min().or_else(others).map(|rank| (rank, Candidate::Choice(choice))),
            );
        }
        let hidden =
            library.iter().flat_map(|(library, kind)| choices.iter().flat_map(|own| library.named(*kind, &own.value)));
        let hidden: Vec<&Card> = hidden.collect();
        for card in library.iter().flat_map(|(library, kind)| library.of_kind(*kind)) {
            if let Some(rank) = card.names().filter_map(&mut rank).min()
                && !hidden.iter().any(|other| std::ptr::eq(*other, card))
            {
                found.push((rank, Candidate::Card(card)));
            }
        }
        found.sort_by_key(|(rank, _)| *rank);
        let rows = found.iter().take(MOST_KEPT).map(|(_, candidate)| candidate.row(state)).collect();
        let mut matches = Self { typed: typed.into(), rows, count: found.len(), ..Self::default() };
        matches.go_to(0, state);
        matches
    }

    /// One letter, pressed again and again, goes round the choices that begin with it.
    pub fn by_initial(typed: &str, offer: &Offer, current: &str, state: &State) -> Option<Self> {
        let initial = typed.chars().next().filter(|first| typed.chars().all(|letter| letter == *first))?;
        let initial = names::fold(&initial.to_string());
        let mut rows = Vec::from_iter(field::choices(offer).iter().map(|choice| Candidate::Choice(choice).row(state)));
        rows.retain(|row| names::fold(&row.label).starts_with(&initial));
        let next = rows.iter().position(|row| row.value == current).map_or(0, |at| at + 1);
        let at = next.checked_rem(rows.len())?;
        Some(Self { typed: typed.into(), count: rows.len(), rows, at, ..Self::default() })
    }

    pub fn chosen(&self) -> Option<&Match> {
        self.rows.get(self.at)
    }

    /// It goes round.
    pub fn go_to(&mut self, row: isize, state: &State) {
        self.at = row.rem_euclid(self.rows.len().max(1) as isize) as usize;
        self.figures = self.chosen().and_then(|row| row.card.as_ref()).map(|card| state.game().library_figures(card));
    }

    /// What the field holds with the chosen row.
    pub fn value(&self) -> String {
        let names = [self.earlier.as_str()].into_iter().chain(self.chosen().map(|row| row.value.as_str()));
        Vec::from_iter(names.filter(|name| !name.is_empty())).join(", ")
    }
}
