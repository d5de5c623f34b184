//! Playing or declining what a player proposes.

use super::Reply;
use super::form::Form;
use crate::game::Proposal;
use crate::text::{Msg, msg};
use crate::tui::state::State;

fn in_view(state: &State) -> Result<Proposal, Msg> {
    state.proposal().cloned().ok_or_else(|| msg!("no-proposal"))
}

/// Its form always opens, so that the GM plays only what they have read.
pub fn open(state: &mut State) -> Result<Reply, Msg> {
    state.session.take_up(&in_view(state)?)?;
    Ok(Reply::open(Form::proposed(state)))
}

pub fn decline(state: &mut State) -> Result<Reply, Msg> {
    let proposal = in_view(state)?;
    state.session.decline(proposal.wish.who);
    state.notice = Some(state.say(&msg!("proposal-declined", proposal = state.describe(&proposal))).into());
    Ok(Reply::Close)
}
