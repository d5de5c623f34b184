//! Makes a campaign's files from one another. Each is the text of a saved fight, so the ruleset stays out of sight.

use std::borrow::Cow;

use crate::dice::Seed;
use crate::fight::verbs::party;
use crate::fight::view::View;
use crate::fight::{Fight, History, Mode, Party, Play, Ruleset, Stop, Venue};
use crate::game::Opening;
use crate::rules;
use crate::store::campaign::Outcome;
use crate::store::saved::{self, Head};
use crate::store::{Folders, Problem};
use crate::text::{Msg, msg};

/// A saved fight, and what to call it if it is at fault.
#[derive(Clone)]
pub struct Text {
    pub file: String,
    pub bytes: Vec<u8>,
}

/// One that has no steps yet.
pub struct Made {
    pub bytes: Vec<u8>,
    pub episode: i32,
    pub remarks: Vec<Msg>,
}

/// How things stand in a saved fight.
#[derive(Clone, Copy)]
pub struct Standing {
    pub has_steps: bool,
    pub is_running: bool,
    pub outcome: Outcome,
}

type Making = Result<Made, Problem>;

#[derive(Clone, Copy)]
pub struct Travel {
    pub standing: fn(&Text) -> Result<Standing, Problem>,
    /// A first home, with the options of the first of these fights and the parties of the others.
    pub found: fn(Head, &Text, &[Text], &Opening) -> Making,
    /// A scene to prepare, from a fight as it was before it began. From a home it takes only the options.
    pub prepare: fn(Head, &Text) -> Making,
    /// From a home and a prepared scene.
    pub go_out: fn(Head, &Text, &Text) -> Making,
    /// From the home that was left, if it is at hand, and the scene.
    pub come_home: fn(Head, Option<&Text>, &Text) -> Making,
}

impl Travel {
    pub fn of<R: Ruleset>() -> Self {
        Self {
            standing: standing::<R>,
            found: found::<R>,
            prepare: prepare::<R>,
            go_out: go_out::<R>,
            come_home: come_home::<R>,
        }
    }
}

impl Text {
    pub fn check_game(&self, ruleset: &str) -> Result<(), Problem> {
        let own = saved::read_head(&self.file, &self.bytes)?.0.ruleset;
        let cause = || msg!("campaign-ruleset", theirs = rules::title(own), ours = rules::title(ruleset));
        if own == ruleset { Ok(()) } else { Err(Problem::new(&self.file, cause())) }
    }
}

fn history<R: Ruleset>(text: &Text) -> Result<History<R>, Problem> {
    text.check_game(R::ID)?;
    Ok(saved::read::<R>(&text.file, text.bytes.clone())?.history)
}

fn fight<R: Ruleset>(text: &Text) -> Result<Fight<R>, Problem> {
    Ok(history(text)?.fight().clone())
}

fn made<R: Ruleset>(head: Head, (fight, remarks): (Fight<R>, Vec<Msg>)) -> Making {
    let bytes = saved::begin(&head, &fight).map_err(|cause| Problem::new(&head.name, cause))?;
    Ok(Made { bytes, episode: fight.episode.number(), remarks })
}

fn standing<R: Ruleset>(text: &Text) -> Result<Standing, Problem> {
    let history = history::<R>(text)?;
    let fight = history.fight();
    let outcome = Outcome::of(&View::of(fight));
    Ok(Standing { has_steps: !history.log().is_empty(), is_running: fight.clock.running, outcome })
}

fn found<R: Ruleset>(head: Head, model: &Text, fights: &[Text], opening: &Opening) -> Making {
    let folders = Folders::<R>::new(&opening.home, opening.names);
    let nobody = Fight::<R>::new(fight::<R>(model)?.options);
    let mut gathering = Play::new(Cow::Borrowed(&nobody), &folders, Seed(0), Mode::Silent);
    for text in fights {
        let party = Party::from(fight::<R>(text)?);
        if party.members.is_empty() {
            return Err(Problem::new(&text.file, msg!("campaign-no-players")));
        }
        if let Err(Stop::Refused(cause)) = party::welcome(&mut gathering, party) {
            return Err(Problem::new(&text.file, cause));
        }
    }
    made(head, nobody.home_after(&gathering))
}

fn prepare<R: Ruleset>(head: Head, text: &Text) -> Making {
    let mut history = history::<R>(text)?;
    while history.fight().clock.turn > 0 && history.undo() {}
    let mut scene = history.fight().clone();
    if scene.venue == Venue::Home {
        scene = Fight::new(scene.options);
    }
    made(
        head,
        (Fight { title: String::new(), venue: Venue::Prepared, episode: Default::default(), ..scene }, Vec::new()),
    )
}

fn go_out<R: Ruleset>(head: Head, home: &Text, scene: &Text) -> Making {
    made(head, fight::<R>(home)?.out_to(&fight(scene)?).map_err(|cause| Problem::new(&scene.file, cause))?)
}

fn come_home<R: Ruleset>(head: Head, home: Option<&Text>, scene: &Text) -> Making {
    let scene = fight::<R>(scene)?;
    let home = home.and_then(|home| fight::<R>(home).ok());
    made(head, home.as_ref().unwrap_or(&scene).home_after(&scene))
}
