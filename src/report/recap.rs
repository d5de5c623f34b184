//! The recap of an episode: its scenes and notes in order, the awards, and the party at its end.

use super::tables::{self, Known};
use super::{Page, Reader};
use crate::fight::account::Account;
use crate::fight::public::Public;
use crate::fight::view::View;
use crate::fight::{Audience, Event, Role};
use crate::game::{Campaign, Session};
use crate::rules;
use crate::store::Problem;
use crate::store::campaign::Outcome;
use crate::text::{Msg, msg, plain};

/// The part of one of the party's stays that fell in the episode.
struct Chapter {
    /// None at home.
    scene: Option<String>,
    played: Result<Played, Problem>,
}

struct Played {
    account: Account,
    public: Public,
    is_damaged: bool,
}

/// Of this episode, or else the latest. Returns its number.
pub fn recap(page: &mut Page, campaign: &Campaign, episode: Option<i32>, reader: &Reader) -> Result<i32, Problem> {
    let latest = campaign.party()?.game.view().episode.number();
    let episode = episode.unwrap_or(latest);
    if !(1..=latest).contains(&episode) {
        return Err(campaign.folder().problem(msg!("no-such-episode", number = episode, latest = latest)));
    }
    let chapters = chapters(campaign, episode);
    let played = || chapters.iter().filter_map(|chapter| chapter.played.as_ref().ok());
    let mut recap = Recap { page, reader, scenes: 0 };

    recap.title(campaign, episode, played().next_back().map(|last| &last.account.view));
    let length = recap.page.lines.len();
    campaign.remarks.iter().for_each(|loss| recap.gap(loss.clone()));
    chapters.iter().for_each(|chapter| recap.chapter(chapter));
    recap.awards(played());
    if recap.page.lines.len() == length {
        recap.page.paragraph(&if episode == latest { msg!("recap-nothing-yet") } else { msg!("recap-nothing") });
    }
    chapters.last().into_iter().for_each(|last| recap.party(last));
    Ok(episode)
}

fn chapters(campaign: &Campaign, episode: i32) -> Vec<Chapter> {
    let scenes = campaign.scenes();
    let played = |session: Session| {
        let (account, public) = session.game.episode(episode);
        Played { account, public, is_damaged: session.is_damaged }
    };
    let name = |scene| scenes.iter().find(|row| Some(row.number) == scene).map(|row| row.name.clone());
    let stays = campaign.stays_in(episode).into_iter();
    stays.map(|(scene, session)| Chapter { scene: name(scene), played: session.map(played) }).collect()
}

struct Recap<'a> {
    page: &'a mut Page,
    reader: &'a Reader,
    /// How many have been told.
    scenes: usize,
}

impl Recap<'_> {
    fn is_for_the_gm(&self) -> bool {
        *self.reader == Reader::Gm
    }

    fn title(&mut self, campaign: &Campaign, episode: i32, end: Option<&View>) {
        let number = msg!("episode-number", number = episode);
        let given = end.map(|view| &view.episode).filter(|own| own.number() == episode && !own.title.is_empty());
        let title = match given.filter(|_| self.is_for_the_gm()) {
            Some(given) => msg!("recap-titled", episode = number, title = &given.title),
            None => number,
        };
        self.page.heading(1, &msg!("report-pair", first = campaign.name(), second = title));
        self.page.paragraph(&rules::title(campaign.ruleset()));
    }

    /// The cause is the GM's business, since it may quote the file.
    fn gap(&mut self, cause: Msg) {
        let cause = self.is_for_the_gm().then_some(cause);
        self.page.paragraph(&Msg::row([msg!("recap-unread")].into_iter().chain(cause)));
    }

    /// A scene's name may give its plot away, so the players have its number.
    fn heading(&mut self, chapter: &Chapter) {
        self.scenes += usize::from(chapter.scene.is_some());
        let title = match &chapter.scene {
            Some(name) if self.is_for_the_gm() => Msg::text(name),
            Some(_) => msg!("recap-scene", number = self.scenes),
            None => msg!("recap-at-home"),
        };
        self.page.heading(2, &title);
    }

    fn chapter(&mut self, chapter: &Chapter) {
        let Played { account, public, is_damaged } = match &chapter.played {
            Ok(played) => played,
            Err(problem) => {
                self.heading(chapter);
                return self.gap(problem.brief());
            }
        };
        let may_read = |note: &&Event| self.is_for_the_gm() || note.audience == Audience::All;
        let notes = Vec::from_iter(account.lines(Role::Note).filter(may_read).map(Event::text));
        let was_fought = chapter.scene.is_some() && account.was_fought;
        if was_fought || *is_damaged || !notes.is_empty() {
            self.heading(chapter);
        }
        if *is_damaged {
            self.page.paragraph(&msg!("recap-damaged"));
        }
        if was_fought {
            self.fight(account, public);
        }
        notes.iter().for_each(|note| self.page.item(note));
    }

    fn fight(&mut self, account: &Account, public: &Public) {
        if let Some(known) = Known::to(self.reader, public, self.page) {
            self.page.paragraph(&Msg::text(&known.state.words.stage));
            tables::fighters_as_known(self.page, account, &known);
        } else {
            let view = &account.view;
            let ending = if view.clock.is_over() { Outcome::of(view).describe() } else { view.stage() };
            self.page.paragraph(&Msg::text(plain::capitalized(&self.page.lang.say(&ending))));
            tables::fighters(self.page, account);
        }
    }

    fn awards<'a>(&mut self, played: impl Iterator<Item = &'a Played>) {
        let mut awards = Vec::new();
        for Played { account, public, .. } in played {
            let is_a_players =
                |award: &&Event| award.subject().is_some_and(|who| tables::is_a_known_player(account, public, who.id));
            let all = account.lines(Role::Award);
            if self.is_for_the_gm() {
                awards.extend(all.map(Event::text));
            } else {
                awards.extend(all.filter(is_a_players).map(|award| public.cast.mask(&award.text(), &|_| true)));
            }
        }
        if !awards.is_empty() {
            self.page.heading(2, &msg!("recap-awards"));
        }
        awards.iter().for_each(|award| self.page.item(award));
    }

    fn party(&mut self, last: &Chapter) {
        self.page.heading(2, &msg!("recap-party"));
        match &last.played {
            Ok(Played { account, public, .. }) => match Known::to(self.reader, public, self.page) {
                Some(known) => tables::party_as_known(self.page, account, &known),
                None => tables::party(self.page, account),
            },
            Err(problem) => self.gap(problem.brief()),
        }
    }
}
