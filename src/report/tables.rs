//! Who fought, and how the party stands: as the GM knows it, and as the players do.

use super::page::Column::{Figures, Words};
use super::{Page, Reader};
use crate::fight::account::{Account, Amount, Costs, Part};
use crate::fight::public::Public;
use crate::fight::view::Card;
use crate::fight::{Id, Side, Status};
use crate::players::{Combatant, State};
use crate::text::{Arg, Msg, Word, msg};

/// What the players know of a fight.
pub struct Known<'a> {
    pub public: &'a Public,
    pub seat: Option<Id>,
    pub state: State,
}

impl<'a> Known<'a> {
    /// None for the GM.
    pub fn to(reader: &Reader, public: &'a Public, page: &Page) -> Option<Self> {
        let seat = reader.seat(public);
        let known = || Self { public: public.known_to(seat), seat, state: State::of(public, seat, page.lang) };
        (*reader != Reader::Gm).then(known)
    }

    fn combatants(&self) -> impl Iterator<Item = (Id, &Combatant)> {
        self.public.figures.iter().map(|figure| figure.id).zip(&self.state.combatants)
    }
}

fn amounts(amounts: &[Amount]) -> impl Iterator<Item = Msg> {
    let counted = amounts.iter().filter(|amount| amount.count > 0);
    counted.map(|Amount { of, count }| msg!("rating", name = of.clone(), value = *count))
}

fn spent(costs: &Costs) -> Msg {
    let rounds = (costs.rounds > 0).then(|| msg!("report-rounds", count = costs.rounds));
    Msg::text(Arg::list(rounds.into_iter().chain(amounts(&costs.spent))))
}

fn wounds(card: &Card) -> Msg {
    Msg::text(Arg::list([card.describe_tracks()].into_iter().chain(card.effects.iter().map(|label| Msg::label(label)))))
}

pub fn fighters(page: &mut Page, account: &Account) {
    let row = |(who, Part { name, side, costs }): (&Id, &Part)| {
        let card = account.view.card(*who);
        let ended = card.filter(|card| !card.presence.offstage).map_or(msg!("report-left"), Card::prognosis);
        let wounds = card.map_or(Msg::text(""), wounds);
        vec![Msg::text(name), side.term(), ended, wounds, Msg::text(costs.dealt), Msg::text(costs.taken), spent(costs)]
    };
    let columns = [
        Words(msg!("report-who")),
        Words(msg!("report-side")),
        Words(msg!("report-ended")),
        Words(msg!("report-wounds")),
        Figures(msg!("report-dealt")),
        Figures(msg!("report-taken")),
        Words(msg!("report-spent")),
    ];
    page.table(&columns, &Vec::from_iter(account.parts.iter().map(row)));
}

/// Only the players have figures here, and not the damage that they dealt, which would count a foe's boxes.
pub fn fighters_as_known(page: &mut Page, account: &Account, known: &Known) {
    let row = |(who, one): (Id, &Combatant)| {
        let costs = account.parts.get(&who).filter(|part| part.side == Side::Players).map(|part| &part.costs);
        let figures = costs.map_or([Msg::text(""), Msg::text("")], |costs| [Msg::text(costs.taken), spent(costs)]);
        [&one.name, &one.words.side, &one.standing()].map(Msg::text).into_iter().chain(figures).collect()
    };
    let columns = [
        Words(msg!("report-who")),
        Words(msg!("report-side")),
        Words(msg!("report-ended")),
        Figures(msg!("report-taken")),
        Words(msg!("report-spent")),
    ];
    page.table(&columns, &Vec::from_iter(known.combatants().map(row)));
}

pub fn party(page: &mut Page, account: &Account) {
    let row = |(who, left): (&Id, &Vec<Amount>)| {
        let card = account.view.card(*who)?;
        let standing = Msg::text(Arg::list([card.prognosis(), wounds(card)]));
        Some(vec![Msg::text(&card.name), standing, Msg::text(Arg::list(amounts(left)))])
    };
    party_table(page, account.party.iter().filter_map(row));
}

pub fn party_as_known(page: &mut Page, account: &Account, known: &Known) {
    let row = |(who, one): (Id, &Combatant)| {
        let left = account.party.get(&who)?;
        let left = known.public.seat(who).into_iter().flat_map(|_| amounts(left));
        Some(vec![Msg::text(&one.name), Msg::text(one.standing()), Msg::text(Arg::list(left))])
    };
    let is_away = |card: &&Card| card.presence.offstage && is_a_known_player(account, known.public, card.id);
    let away = account.view.cards.iter().filter(is_away).map(|card| {
        let name = if card.presence.alias.is_empty() { &card.name } else { &card.presence.alias };
        let standing = if card.status == Status::Dead { card.status.term() } else { Msg::term("offstage") };
        vec![Msg::text(name), standing, Msg::text("")]
    });
    party_table(page, known.combatants().filter_map(row).chain(away));
}

/// On stage or not.
pub fn is_a_known_player(account: &Account, public: &Public, who: Id) -> bool {
    public.seat(who).is_some() && account.view.card(who).is_some_and(|card| !card.presence.hidden)
}

fn party_table(page: &mut Page, rows: impl Iterator<Item = Vec<Msg>>) {
    let rows = Vec::from_iter(rows);
    if rows.is_empty() {
        page.paragraph(&msg!("recap-nobody"));
    }
    page.table(&[msg!("recap-who"), msg!("recap-standing"), msg!("recap-has")].map(Words), &rows);
}
