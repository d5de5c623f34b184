//! Markdown for the campaign notes: the report of one fight, and the recap of an episode.

mod fight;
mod files;
mod page;
mod recap;
mod tables;

pub use fight::report;
pub use files::write_recap;
pub use page::Page;
pub use recap::recap;

use crate::fight::public::Public;
use crate::fight::{Id, Side};
use crate::game::Game;
use crate::text::{Arg, Msg, Word, msg};

/// Whom it is written for.
#[derive(PartialEq)]
pub enum Reader {
    Gm,
    Players,
    /// By their lasting id.
    Player(String),
}

impl Reader {
    /// "players", or one of those in this game.
    pub fn named(name: &str, game: &dyn Game) -> Result<Self, Msg> {
        if Side::parse(name) == Ok(Side::Players) {
            return Ok(Self::Players);
        }
        let (who, public) = (game.roster().find(name)?, game.public(0));
        let seat = public.seat(who).ok_or_else(|| msg!("for-no-player", name = Arg::quoted(name)))?;
        Ok(Self::Player(seat.lasting_id.clone()))
    }

    pub fn seat(&self, public: &Public) -> Option<Id> {
        let Self::Player(lasting_id) = self else { return None };
        public.seats.iter().find(|seat| seat.lasting_id == *lasting_id).map(|seat| seat.id)
    }
}
