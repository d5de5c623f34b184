//! `bleedout report`: a fight or an episode as Markdown, for the campaign notes.

use anyhow::Result;

use super::{Invocation, campaign, players};
use crate::game::Campaign;
use crate::report::{self, Page};
use crate::store::files;
use crate::text::msg;

pub fn run(call: &mut Invocation) -> Result<()> {
    let (path, episode) = (call.file(), call.value("episode"));
    let page = if Campaign::is_meant_by(&path) && call.value::<String>("scene").is_none() {
        let campaign = campaign::read(call, &path)?;
        let reader = players::reader(call, &*campaign.party()?.game)?;
        let mut page = Page::new(call.lang, call.ascii);
        report::recap(&mut page, &campaign, episode, &reader)?;
        page
    } else {
        let session = call.open()?;
        if episode.is_some() {
            return Err(files::problem(&path, msg!("recap-needs-campaign")).into());
        }
        let mut page = Page::new(call.lang, call.ascii);
        report::report(&mut page, &*session.game, &players::reader(call, &*session.game)?);
        page
    };
    call.print_all(page.lines)
}
