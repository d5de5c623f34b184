//! Where the party is, and its moves between home and the scenes.

use super::travel::{Made, Standing, Text};
use super::{Campaign, SceneState};
use crate::game::Session;
use crate::store::Problem;
use crate::store::campaign::{Index, Number, Shelf, Stay};
use crate::text::{Msg, msg};

/// A change of scene that is not in the index yet.
struct Move {
    index: Index,
    /// The stays that it forgets, in which nothing happened.
    idle: Vec<Number>,
    remarks: Vec<Msg>,
}

impl Campaign {
    fn stay(&self, place: usize) -> Result<Text, Problem> {
        let stay = self.index.stays.get(place).ok_or_else(|| self.folder.problem(msg!("campaign-tangled")))?;
        self.text(Shelf::Play, stay.file)
    }

    fn last(&self) -> usize {
        self.index.stays.len() - 1
    }

    fn standing(&self, place: usize) -> Result<Standing, Problem> {
        (self.launch.travel.standing)(&self.stay(place)?)
    }

    /// If the file that the party is in is lost, it is back where it was before. The file stays as it is.
    pub(super) fn find_the_party(&mut self) -> Result<(), Problem> {
        while let Err(problem) = self.standing(self.last()) {
            if self.last() == 0 {
                return Err(problem);
            }
            self.index.stays.pop();
            self.remarks.push(msg!("campaign-stay-lost", problem = problem.brief()));
        }
        Ok(())
    }

    /// The scene that the party is in.
    pub fn running(&self) -> Option<Number> {
        self.index.stays.last()?.scene
    }

    /// The last scene that was played, while the party has not changed since.
    pub fn resumable(&self) -> Option<Number> {
        let scene = self.index.stays.get(self.last().checked_sub(1)?)?.scene?;
        self.standing(self.last()).is_ok_and(|home| !home.has_steps).then_some(scene)
    }

    fn homecoming(&self) -> Result<Made, Problem> {
        let left = self.stay(self.last() - 1).ok();
        (self.launch.travel.come_home)(self.head(self.name()), left.as_ref(), &self.stay(self.last())?)
    }

    /// The party as it stands, wherever it is.
    fn party_text(&self) -> Result<Text, Problem> {
        match self.running() {
            Some(_) => Ok(Text::fresh(&self.homecoming()?, self.name())),
            None => self.stay(self.last()),
        }
    }

    /// The party as it stands, only to be looked at.
    pub fn party(&self) -> Result<Session, Problem> {
        self.show(self.party_text()?, self.name(), msg!("party-is-away"))
    }

    /// A scene only to be looked at: as it was played, or as it would begin with the party as it stands.
    pub fn look_at(&self, scene: Number) -> Result<Session, Problem> {
        let name = self.scene_name(scene)?;
        let text = match self.index.stay_in(scene) {
            Some(place) => self.stay(place)?,
            None => Text::fresh(&self.setting_out(&self.party_text()?, scene)?, name),
        };
        self.show(text, name, msg!("scene-read-only", name = name))
    }

    /// The stays of which some part falls in an episode, in order, each with its scene.
    pub fn stays_in(&self, episode: i32) -> Vec<(Option<Number>, Result<Session, Problem>)> {
        let stays = &self.index.stays;
        let is_in = |place: &usize| {
            stays[*place].episode <= episode && stays.get(place + 1).is_none_or(|next| next.episode >= episode)
        };
        let shown = |place: usize| {
            let name = stays[place].scene.map_or(Ok(self.name()), |scene| self.scene_name(scene))?;
            self.show(self.stay(place)?, name, msg!("scene-read-only", name = name))
        };
        (0..stays.len()).filter(is_in).map(|place| (stays[place].scene, shown(place))).collect()
    }

    pub(super) fn setting_out(&self, home: &Text, scene: Number) -> Result<Made, Problem> {
        (self.launch.travel.go_out)(self.head(self.scene_name(scene)?), home, &self.text(Shelf::Scenes, scene)?)
    }

    /// Brings the party home if it is not, and plays there. `leaving` is the session that is open, if one is.
    pub fn go_home(&mut self, leaving: Option<&Session>) -> Result<Session, Problem> {
        self.save(leaving)?;
        let change = self.way_home()?;
        self.arrive(change)
    }

    /// Takes the party to a scene. One that is played is only shown, unless it can be taken up again.
    pub fn play(&mut self, scene: Number, leaving: Option<&Session>) -> Result<Session, Problem> {
        self.save(leaving)?;
        let mut change = self.staying();
        match self.state(scene) {
            SceneState::Running => {}
            SceneState::Played if self.resumable() == Some(scene) => change.forget_the_last(),
            SceneState::Played => return self.look_at(scene),
            SceneState::Prepared => {
                // A scene that cannot be read must not cost the party its place.
                (self.launch.travel.standing)(&self.text(Shelf::Scenes, scene)?)?;
                change = self.way_home()?;
                let home = change.index.stays.last().map(|home| self.text(Shelf::Play, home.file));
                let made = self.setting_out(&home.unwrap_or_else(|| self.stay(0))?, scene)?;
                self.add_stay(&mut change, Some(scene), made)?;
            }
        }
        self.arrive(change)
    }

    /// The files are what a move reads, so they must hold every step.
    pub(super) fn save(&self, leaving: Option<&Session>) -> Result<(), Problem> {
        leaving.map_or(Ok(()), Session::flush).map_err(|cause| self.folder.problem(cause))
    }

    fn staying(&self) -> Move {
        Move { index: self.index.clone(), idle: Vec::new(), remarks: Vec::new() }
    }

    fn way_home(&self) -> Result<Move, Problem> {
        let mut change = self.staying();
        let Some(scene) = self.running() else { return Ok(change) };
        let Standing { has_steps, is_running, outcome } = self.standing(self.last())?;
        if is_running {
            return Err(self.folder.problem(msg!("scene-unfinished", name = self.scene_name(scene)?)));
        }
        if has_steps || self.standing(self.last() - 1).is_err() {
            change.index.stays[self.last()].outcome = Some(outcome);
            self.add_stay(&mut change, None, self.homecoming()?)?;
        } else {
            change.forget_the_last();
        }
        Ok(change)
    }

    fn add_stay(&self, change: &mut Move, scene: Option<Number>, made: Made) -> Result<(), Problem> {
        let file = self.folder.add(Shelf::Play, &made.bytes, &change.index)?;
        change.index.stays.push(Stay { file, scene, episode: made.episode, outcome: None });
        change.remarks.extend(made.remarks);
        Ok(())
    }

    /// The new session is opened first, so that if anything fails the party has not moved.
    fn arrive(&mut self, Move { index, idle, remarks }: Move) -> Result<Session, Problem> {
        let Some(&Stay { file, scene, .. }) = index.stays.last() else { return self.party() };
        let mut session =
            self.take_up(Shelf::Play, file, scene.map_or(Ok(self.name()), |scene| self.scene_name(scene))?)?;
        self.commit(index)?;
        idle.into_iter().for_each(|stay| self.folder.discard(stay));
        session.remarks.splice(..0, std::mem::take(&mut self.remarks).into_iter().chain(remarks));
        Ok(session)
    }
}

impl Move {
    fn forget_the_last(&mut self) {
        self.idle.extend(self.index.stays.pop().map(|stay| stay.file));
        self.index.stays.last_mut().into_iter().for_each(|stay| stay.outcome = None);
    }
}
