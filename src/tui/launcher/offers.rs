//! What the launcher lists.

use std::path::{Path, PathBuf};

use super::shelved::Shelved;
use crate::game::{self, Blank, Opening};
use crate::rules;
use crate::store::bundled::{self, SampleCampaign};
use crate::store::campaign::Folder;
use crate::store::copies::{self, Age};
use crate::store::{CampaignListing, Home, Listing, files};
use crate::text::{Lang, Msg, msg, plain};
use crate::tui::list::{List, ListRow};

/// More would push the samples out of sight.
const MOST_SHOWN: usize = 3;

/// What a search looks through.
#[derive(Clone, Copy)]
pub enum Scope {
    Everything,
    Finished,
    Library,
}

#[derive(Clone)]
pub enum Start {
    /// Offers to resume, if the encounter has an unfinished fight.
    Encounter(PathBuf),
    Open(PathBuf),
    Blank(Blank),
    Campaign(PathBuf),
    /// Offers to go on, if a copy of it is being played.
    Sample(SampleCampaign),
    Copy(SampleCampaign, PathBuf),
    NewCampaign,
    Find(Scope),
}

/// With its description.
pub type Offer = ListRow<(Start, String)>;

pub struct Offers {
    lang: Lang,
    campaigns: Vec<CampaignListing>,
    fights: Vec<Listing>,
    pub shelved: Vec<Shelved>,
}

impl Offers {
    pub fn new(mut fights: Vec<Listing>, home: &Home, lang: Lang) -> Self {
        copies::compare(&mut fights);
        Self { lang, campaigns: home.campaigns(), fights, shelved: Vec::new() }
    }

    /// Of the finished fights and the library's encounters, only the latest.
    pub fn main(&self) -> Vec<Offer> {
        let finished = self.first_of(self.fights(true), Scope::Finished, &msg!("launcher-all-finished-about"));
        self.around(finished, self.first_of(self.library(), Scope::Library, &msg!("launcher-library-about")))
    }

    /// With a row that leads to them all, if there are more.
    fn first_of(&self, mut offers: Vec<Offer>, scope: Scope, about: &Msg) -> Vec<Offer> {
        let count = offers.len();
        if count > MOST_SHOWN {
            offers.truncate(MOST_SHOWN);
            let all = self.lang.say(&msg!("launcher-all-finished", count = count));
            offers.push(self.offer(Msg::text(&offers[0].group), &all, String::new(), Start::Find(scope), about));
        }
        offers
    }

    /// A search puts the best matches first, whatever their group.
    pub fn within(&self, scope: Scope) -> Vec<Offer> {
        let offers = match scope {
            Scope::Everything => self.around(self.fights(true), self.library()),
            Scope::Finished => self.fights(true),
            Scope::Library => self.library(),
        };
        offers.into_iter().map(|offer| ListRow { group: String::new(), ..offer }).collect()
    }

    fn around(&self, finished: Vec<Offer>, library: Vec<Offer>) -> Vec<Offer> {
        let own = [self.campaigns(), self.fights(false), finished, self.encounters(), library];
        own.into_iter().chain([self.samples(), self.new_campaigns(), self.blanks()]).flatten().collect()
    }

    fn library(&self) -> Vec<Offer> {
        let offer = |Shelved { name, ruleset, path }: &Shelved| {
            let game = self.lang.say(&rules::title(ruleset));
            self.offer(msg!("launcher-library"), name, game, Start::Encounter(path.clone()), &Msg::text(&**path))
        };
        self.shelved.iter().map(offer).collect()
    }

    fn offer(&self, group: Msg, label: &str, detail: String, start: Start, about: &Msg) -> Offer {
        let row = ListRow::new(plain::plain(label), detail, (start, self.lang.say(about)));
        ListRow { group: self.lang.say(&group), ..row }
    }

    fn campaigns(&self) -> Vec<Offer> {
        let offer = |campaign: &CampaignListing| {
            let CampaignListing { path, index, .. } = campaign;
            let (name, about) = match index {
                Ok(index) => (index.name.clone(), saved_in(index.ruleset, path)),
                Err(problem) => (path.display().to_string(), problem.brief()),
            };
            self.offer(msg!("launcher-campaigns"), &name, campaign.date(), Start::Campaign(path.clone()), &about)
        };
        self.campaigns.iter().map(offer).collect()
    }

    fn fights(&self, ended: bool) -> Vec<Offer> {
        let group = if ended { msg!("launcher-finished") } else { msg!("launcher-unfinished") };
        let offer = |fight: &Listing| {
            let about = saved_in(fight.head.ruleset, &fight.path);
            self.offer(group.clone(), &fight.head.name, self.stage(fight), Start::Open(fight.path.clone()), &about)
        };
        self.fights.iter().filter(|fight| fight.ended == ended).map(offer).collect()
    }

    fn stage(&self, fight: &Listing) -> String {
        let turn = match fight.turn {
            0 => msg!("stage-ready"),
            turn if fight.ended => msg!("stage-over", turn = turn),
            turn => msg!("turn-begins", turn = turn),
        };
        let age = fight.age.map(|age| match age {
            Age::Newer(steps) => msg!("launcher-newer", steps = steps),
            Age::Older(steps) => msg!("launcher-older", steps = steps),
        });
        let parts = age.into_iter().chain([turn, Msg::text(fight.date())]);
        Vec::from_iter(parts.map(|part| self.lang.say(&part))).join(" · ")
    }

    fn encounters(&self) -> Vec<Offer> {
        let is_listed =
            |path: &PathBuf| self.fights.iter().any(|fight| fight.path == *path) || Folder::at(path).is_some();
        let offer = |path: PathBuf| {
            let name = path.display().to_string();
            self.offer(msg!("launcher-here"), &name, String::new(), Start::Encounter(path), &Msg::text(""))
        };
        files::list(Path::new("."), "ron").into_iter().filter(|path| !is_listed(path)).map(offer).collect()
    }

    /// The hint of its title describes it.
    fn sample(&self, group: Msg, title: &Msg, detail: Msg, start: Start) -> Offer {
        let about = Msg::text(self.lang.hint(title).unwrap_or_default());
        self.offer(group, &self.lang.say(title), self.lang.say(&detail), start, &about)
    }

    fn samples(&self) -> Vec<Offer> {
        let offer = |sample: bundled::Sample| {
            let game = sample.source().ruleset().map_or(Msg::text(""), rules::title);
            self.sample(msg!("launcher-samples"), &sample.title(), game, Start::Encounter(sample.address().into()))
        };
        bundled::samples().map(offer).collect()
    }

    fn new_campaigns(&self) -> Vec<Offer> {
        let group = || msg!("launcher-a-campaign");
        let offer = |sample: SampleCampaign| {
            self.sample(group(), &sample.title(), msg!("launcher-sample-campaign"), Start::Sample(sample))
        };
        let own = self.sample(group(), &msg!("launcher-new-campaign"), Msg::text(""), Start::NewCampaign);
        bundled::campaigns().map(offer).chain([own]).collect()
    }

    fn blanks(&self) -> Vec<Offer> {
        let offer = |blank: Blank| {
            let title = self.lang.say(&blank.title);
            self.offer(
                msg!("launcher-blank"),
                &title,
                String::new(),
                Start::Blank(blank),
                &msg!("launcher-blank-about"),
            )
        };
        blanks().into_iter().map(offer).collect()
    }

    /// None unless this encounter has an unfinished fight.
    pub fn to_resume(&self, encounter: &Path) -> Option<List<Start>> {
        let source = Opening::source_of(encounter);
        let resume = |fight: &Listing| {
            self.choice(msg!("launcher-resume"), Msg::text(self.stage(fight)), Start::Open(fight.path.clone()))
        };
        let unfinished = self.fights.iter().filter(|fight| !fight.ended && fight.head.source == source);
        let mut choices = Vec::from_iter(unfinished.map(resume));
        let anew = self.choice(msg!("launcher-anew"), msg!("launcher-anew-about"), Start::Open(encounter.into()));
        (!choices.is_empty()).then(|| {
            choices.insert(1, anew);
            List::new(choices)
        })
    }

    /// For a sample campaign that has a copy.
    pub fn to_go_on(&self, sample: SampleCampaign, home: &Home) -> List<Start> {
        let copy = home.sample_campaign(sample.name);
        let another = home.new_campaign(&format!("sample {}", sample.name));
        List::new(vec![
            self.choice(msg!("launcher-resume"), Msg::text(&*copy), Start::Campaign(copy.clone())),
            self.choice(msg!("launcher-anew"), msg!("launcher-copy-kept"), Start::Copy(sample, another)),
        ])
    }

    fn choice(&self, label: Msg, detail: Msg, start: Start) -> ListRow<Start> {
        ListRow::new(self.lang.say(&label), self.lang.say(&detail), start)
    }
}

/// Each game, under its usual rules and its variants.
pub fn blanks() -> Vec<Blank> {
    game::launches().iter().flat_map(|launch| (launch.blanks)()).collect()
}

fn saved_in(ruleset: &str, path: &Path) -> Msg {
    msg!("launcher-saved-in", ruleset = rules::title(ruleset), file = path)
}
