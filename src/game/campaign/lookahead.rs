//! The prepared scenes as they would begin with today's party, for another thread to work through.

use super::Campaign;
use super::travel::Text;
use crate::game::Session;
use crate::store::Problem;
use crate::store::campaign::{Number, Shelf};
use crate::text::msg;

pub struct Lookahead {
    /// It holds no lock.
    campaign: Campaign,
    party: Text,
}

impl Campaign {
    /// The party is taken from its session at home, so this does not wait for the disk.
    pub fn lookahead(&self, party: &Session) -> Lookahead {
        let campaign = Self {
            folder: self.folder.only_to_read(),
            index: self.index.clone(),
            launch: self.launch,
            opening: self.opening.clone(),
            remarks: Vec::new(),
        };
        Lookahead { campaign, party: Text::of(party) }
    }
}

impl Lookahead {
    /// Damage counts as a failure, even if part of the scene is whole.
    pub fn at(&self, scene: Number) -> Result<Session, Problem> {
        let Self { campaign, party } = self;
        let name = campaign.scene_name(scene)?;
        campaign.check(Shelf::Scenes, scene)?;
        campaign.show(
            Text::fresh(&campaign.setting_out(party, scene)?, name),
            name,
            msg!("scene-read-only", name = name),
        )
    }
}
