//! What the players ask to do. A proposal changes nothing until the GM plays it, and is never saved.

use std::sync::Arc;

use super::Session;
use super::pending::Origin;
use crate::fight::Id;
use crate::fight::public::{Plan, Public, Wish};
use crate::text::{Msg, msg, refuse};

#[derive(Clone)]
pub struct Proposal {
    /// The player's character. The wish may be for their drone or spirit.
    pub seat: Id,
    pub wish: Wish,
    /// In whose phase it is played: a vehicle's is in its driver's.
    pub hands: Id,
    pub verb: &'static str,
    /// What it chose, in words.
    pub details: Vec<Msg>,
    /// It is kept only to tell the player so.
    pub is_declined: bool,
}

impl Public {
    /// How a wish from this seat would go, as far as the seat can know.
    pub fn plan(&self, seat: Id, wish: &Wish) -> Result<Plan, Msg> {
        let known = self.known_to(Some(seat));
        let commands = known.seat(seat).is_some_and(|seat| seat.crew.contains(&wish.who));
        known.repertoire.as_ref().filter(|_| commands).ok_or_else(|| msg!("phone-not-your-character"))?.plan(wish)
    }
}

impl Proposal {
    pub fn new(public: &Public, seat: Id, wish: Wish) -> Result<Self, Msg> {
        let Plan { action, details, outcome, .. } = public.plan(seat, &wish)?;
        let hands = public.hands(wish.who).unwrap_or(wish.who);
        outcome.map(|_| Self { seat, wish, hands, verb: action, details, is_declined: false })
    }
}

impl Session {
    /// It is another value after each change.
    pub fn proposals(&self) -> &Arc<Vec<Proposal>> {
        &self.proposals
    }

    /// Their own, or else that of what they drive.
    pub fn proposal_of(&self, who: Id) -> Option<&Proposal> {
        let open = || self.proposals.iter().filter(|proposal| !proposal.is_declined);
        open().find(|proposal| proposal.wish.who == who).or_else(|| open().find(|proposal| proposal.hands == who))
    }

    /// In place of any other for that character. With None, the player withdraws it.
    pub fn propose(&mut self, who: Id, proposal: Option<Proposal>) -> Result<(), Msg> {
        if self.pending().is_some_and(|pending| pending.origin == Origin::Proposal(who)) {
            refuse!("phone-being-played");
        }
        self.replace_proposal(who, proposal);
        Ok(())
    }

    pub fn decline(&mut self, who: Id) {
        if let Some(proposal) = self.proposal_of(who).cloned() {
            self.replace_proposal(proposal.wish.who, Some(Proposal { is_declined: true, ..proposal }));
        }
    }

    /// Checks it again, and makes it the pending command.
    pub fn take_up(&mut self, proposal: &Proposal) -> Result<(), Msg> {
        let who = proposal.wish.who;
        let Plan { command, outcome, .. } = self.game.public(0).plan(proposal.seat, &proposal.wish)?;
        outcome?;
        if self.game.grammar().spec(command.verb)?.is_by_the_active && self.game.view().clock.active != Some(who) {
            refuse!("proposal-out-of-phase");
        }
        self.begin_from(Origin::Proposal(who), self.game.intend(command));
        Ok(())
    }

    pub(super) fn replace_proposal(&mut self, who: Id, proposal: Option<Proposal>) {
        let others = self.proposals.iter().filter(|other| other.wish.who != who).cloned();
        self.proposals = Arc::new(others.chain(proposal).collect());
    }

    /// The tag of someone who has gone, or whose arrival was undone, may be given to another.
    pub(super) fn drop_stray_proposals(&mut self) {
        let is_here = |who: Id| self.game.roster().find(&who.to_string()).is_ok();
        let gone: Vec<Id> =
            self.proposals.iter().map(|proposal| proposal.wish.who).filter(|who| !is_here(*who)).collect();
        let is_astray =
            |proposal: &&Proposal| proposal.wish.target.is_some_and(|who| who != Id::NOBODY && !is_here(who));
        let astray: Vec<Proposal> = self.proposals.iter().filter(is_astray).cloned().collect();
        for mut proposal in astray {
            proposal.wish.target = Some(Id::NOBODY);
            self.replace_proposal(proposal.wish.who, Some(proposal));
        }
        gone.into_iter().for_each(|who| self.replace_proposal(who, None));
    }
}
