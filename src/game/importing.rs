//! Imported characters before they are in any fight: made into an encounter file, or shown for the GM to approve.

use std::path::Path;

use super::Opening;
use crate::fight::view::{self, SheetLine};
use crate::fight::{Fight, Imported, Recruit, Ruleset, Side, SkillFigures};
use crate::store::{Folders, Problem, encounter, files};
use crate::text::Msg;

/// What was made of one character.
pub struct Arrival {
    pub name: String,
    pub side: Side,
    pub summary: Msg,
    pub warnings: Vec<Msg>,
    pub remarks: Vec<Msg>,
    pub sheet: Vec<SheetLine>,
}

pub struct Import {
    pub encounter: String,
    pub arrivals: Vec<Arrival>,
}

/// Takes the characters' files with their texts, a name for the encounter, and their side, unless each is to have their usual one.
pub type Importing = fn(&[(&Path, String)], &str, Option<Side>, &Opening) -> Result<Import, Vec<Problem>>;

/// Admitting them is what finds a free name and holds the limits.
fn arrive<R: Ruleset>(fight: &mut Fight<R>, character: Imported<R>) -> Result<Arrival, Msg> {
    let Imported { recruit, summary, warnings, remarks, .. } = character;
    let who = fight.admit_one(&recruit)?;
    Ok(Arrival {
        name: fight[who].name.clone(),
        side: recruit.side,
        summary,
        warnings,
        remarks,
        sheet: view::own_sheet(fight, &fight[who]),
    })
}

pub fn preview<R: Ruleset>(
    text: &str,
    folders: &Folders<R>,
    figures: Option<SkillFigures>,
) -> Result<Vec<Arrival>, Msg> {
    let mut fight = Fight::<R>::new(R::Options::default());
    folders.read_text(text, "", figures)?.into_iter().map(|character| arrive(&mut fight, character)).collect()
}

/// Their retinues come after all the characters.
pub fn import<R: Ruleset>(
    texts: &[(&Path, String)],
    name: &str,
    side: Option<Side>,
    opening: &Opening,
) -> Result<Import, Vec<Problem>> {
    let folders = Folders::<R>::new(&opening.home, opening.names);
    let mut fight = Fight::<R>::new(R::Options::default());
    let mut squads = Vec::new();
    let mut followers = Vec::new();
    let mut arrivals = Vec::new();
    let mut problems = Vec::new();
    for (path, text) in texts {
        let admitted = folders.read_characters(path, text, opening.skills).and_then(|characters| {
            for mut character in characters {
                character.recruit.enlist(side, None);
                let recruit = character.recruit.clone();
                let retinue = std::mem::take(&mut character.retinue);
                let arrival = arrive(&mut fight, character).map_err(|cause| files::problem(path, cause))?;
                for follower in retinue {
                    followers.push(follower.serving(&arrival.name, arrival.side));
                }
                squads.push(vec![Recruit { name: arrival.name.clone(), ..recruit }]);
                arrivals.push(arrival);
            }
            Ok(())
        });
        problems.extend(admitted.err());
    }
    if !problems.is_empty() {
        return Err(problems);
    }
    let refusal = |cause: Msg| vec![Problem::new(name, cause)];
    for follower in followers {
        let who = fight.admit_one(&follower).map_err(refusal)?;
        squads.push(vec![Recruit { name: fight[who].name.clone(), ..follower }]);
    }
    Ok(Import { encounter: encounter::write(name, &squads, folders.tables()).map_err(refusal)?, arrivals })
}
