//! `campaign.ron`: a campaign's scenes, and where its party has been. Replacing it is what makes a change happen.

use std::collections::BTreeSet;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::dice::is_default;
use crate::fight::Side;
use crate::fight::view::View;
use crate::store::{Problem, RulesetName, Source, ron};
use crate::text::{Msg, msg, names, words};

/// The format of the index. The files that it names are saved fights, which have their own.
pub const FORMAT: u64 = 1;
pub const MOST_SCENES: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub struct Index {
    pub ruleset: &'static str,
    pub name: String,
    /// In the GM's order.
    pub scenes: Vec<Scene>,
    /// At home and in a scene by turns, beginning at home. The party is in the last.
    pub stays: Vec<Stay>,
}

/// A file's number is all that names it, so no text of a campaign's is ever part of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Number(pub(super) u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    pub name: String,
    /// The scene as it is prepared, which playing it never changes.
    pub file: Number,
    #[serde(default, skip_serializing_if = "is_default")]
    pub archived: bool,
}

/// A stretch of the party's life, with a saved fight of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stay {
    pub file: Number,
    /// None at home.
    #[serde(default, skip_serializing_if = "is_default")]
    pub scene: Option<Number>,
    /// The one in which it began.
    pub episode: i32,
    /// Of a scene that the party has left. It spares reading the fight to list it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub outcome: Option<Outcome>,
}

words!(Verdict { Undecided = "undecided", Won = "won", Lost = "lost" });

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    pub verdict: Verdict,
    pub turns: i32,
}

impl Outcome {
    pub fn of(view: &View) -> Self {
        let any_up = |foes: bool| view.cards.iter().any(|card| (card.side == Side::Foes) == foes && card.is_fighting());
        let verdict = match (any_up(false), any_up(true)) {
            (true, false) => Verdict::Won,
            (false, true) => Verdict::Lost,
            _ => Verdict::Undecided,
        };
        Self { verdict, turns: view.clock.turn }
    }

    /// "won in 3 turns".
    pub fn describe(self) -> Msg {
        match self.verdict {
            Verdict::Won => msg!("scene-won", turns = self.turns),
            Verdict::Lost => msg!("scene-lost", turns = self.turns),
            Verdict::Undecided => msg!("scene-ended", turns = self.turns),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Campaign", deny_unknown_fields)]
struct File<Name> {
    format: u64,
    ruleset: Name,
    name: String,
    scenes: Vec<Scene>,
    stays: Vec<Stay>,
}

impl Index {
    pub(super) fn read(source: &Source) -> Result<Self, Problem> {
        source.check_format(FORMAT)?;
        let ruleset = source.named_ruleset()?;
        if source.entries("scenes") > MOST_SCENES {
            return Err(source.at_entry("scenes", MOST_SCENES, msg!("too-many-scenes", most = MOST_SCENES)));
        }
        let File::<IgnoredAny> { name, scenes, stays, .. } = source.parse_settings()?;
        let index =
            Self { ruleset, name: names::checked(&name).map_err(|cause| source.at_word(cause))?, scenes, stays };
        index.check(source).map(|()| index)
    }

    /// It is a text file, so someone may have edited it.
    fn check(&self, source: &Source) -> Result<(), Problem> {
        let (mut files, mut names) = (BTreeSet::new(), BTreeSet::new());
        for (place, Scene { name, file, .. }) in self.scenes.iter().enumerate() {
            let at_it = |cause: Msg| source.at_entry("scenes", place, cause);
            if !names.insert(names::fold(&names::checked(name).map_err(at_it)?)) {
                return Err(at_it(msg!("scene-name-taken", name = name)));
            }
            if !files.insert(*file) {
                return Err(at_it(msg!("campaign-tangled")));
            }
        }
        let mut unplayed = files.clone();
        let is_in_order = |(place, stay): (usize, &Stay)| {
            files.insert(stay.file)
                && stay.scene.map_or(place % 2 == 0, |scene| place % 2 == 1 && unplayed.remove(&scene))
        };
        match self.stays.iter().enumerate().map(is_in_order).position(|is_in_order| !is_in_order) {
            None if !self.stays.is_empty() => Ok(()),
            place => Err(source.at_entry("stays", place.unwrap_or(0), msg!("campaign-tangled"))),
        }
    }

    pub(super) fn text(&self) -> Result<String, Msg> {
        let Self { ruleset, name, scenes, stays } = self.clone();
        let file = File { format: FORMAT, ruleset: RulesetName(ruleset), name, scenes, stays };
        let layout = ::ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n");
        let text =
            ron().to_string_pretty(&file, layout).map_err(|error| msg!("cannot-record", cause = error.to_string()))?;
        Ok(format!("Campaign{text}\n"))
    }

    pub fn scene(&self, number: Number) -> Option<&Scene> {
        self.scenes.iter().find(|scene| scene.file == number)
    }

    /// The place of the stay in which this scene was played.
    pub fn stay_in(&self, scene: Number) -> Option<usize> {
        self.stays.iter().rposition(|stay| stay.scene == Some(scene))
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = Number> {
        self.scenes.iter().map(|scene| scene.file).chain(self.stays.iter().map(|stay| stay.file))
    }
}
