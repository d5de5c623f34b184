//! A campaign's scenes: listing, making and arranging them. None is ever deleted.

use super::Campaign;
use super::travel::Text;
use crate::game::Session;
use crate::store::campaign::{Index, MOST_SCENES, Number, Outcome, Scene, Shelf};
use crate::store::{Problem, files};
use crate::text::{Msg, Word, msg, names, refuse, words};

words!(SceneState { Prepared = "prepared", Running = "running", Played = "played" });

pub struct SceneRow {
    pub number: Number,
    pub name: String,
    pub state: SceneState,
    pub archived: bool,
    pub outcome: Option<Outcome>,
    /// Its file is not there. Damage shows only once it is read.
    pub problem: Option<Problem>,
}

impl SceneRow {
    /// "won in 3 turns".
    pub fn standing(&self) -> Msg {
        match self.outcome.filter(|outcome| outcome.turns > 0 && self.state == SceneState::Played) {
            Some(outcome) => outcome.describe(),
            None => msg!("scene-state", state = self.state.word()),
        }
    }
}

impl Campaign {
    /// It reads no scene, so it takes no longer after a year of play.
    pub fn scenes(&self) -> Vec<SceneRow> {
        let row = |Scene { name, file, archived }: &Scene| {
            let stay = self.index.stay_in(*file).map(|place| &self.index.stays[place]);
            let path = stay.map_or_else(
                || self.folder.file(Shelf::Scenes, *file),
                |stay| self.folder.file(Shelf::Play, stay.file),
            );
            let problem = path.and_then(|path| path.metadata().map_err(|error| files::unreadable(&path, &error))).err();
            let outcome = stay.and_then(|stay| stay.outcome);
            SceneRow {
                number: *file,
                name: name.clone(),
                state: self.state(*file),
                archived: *archived,
                outcome,
                problem,
            }
        };
        self.index.scenes.iter().map(row).collect()
    }

    pub fn state(&self, scene: Number) -> SceneState {
        match self.index.stay_in(scene) {
            _ if self.running() == Some(scene) => SceneState::Running,
            Some(_) => SceneState::Played,
            None => SceneState::Prepared,
        }
    }

    /// By its name, or the start of it.
    pub fn find(&self, name: &str) -> Result<Number, Problem> {
        let scenes = self.index.scenes.iter().map(|scene| (scene.file, scene.name.as_str()));
        names::pick("scene", name, scenes).map_err(|cause| self.folder.problem(cause))
    }

    pub(super) fn scene_name(&self, scene: Number) -> Result<&str, Problem> {
        self.index
            .scene(scene)
            .map(|scene| scene.name.as_str())
            .ok_or_else(|| self.folder.problem(msg!("campaign-tangled")))
    }

    /// Edits a scene, without the party, which stays where it is.
    pub fn prepare(&self, scene: Number) -> Result<Session, Problem> {
        let name = self.scene_name(scene)?;
        if self.state(scene) != SceneState::Prepared {
            return Err(self.folder.problem(msg!("scene-past-preparing", name = name)));
        }
        self.take_up(Shelf::Scenes, scene, name)
    }

    /// Everything in it that cannot be read whole.
    pub fn problems(&self) -> Vec<Problem> {
        let scenes = self.index.scenes.iter().map(|scene| (Shelf::Scenes, scene.file));
        let stays = self.index.stays.iter().map(|stay| (Shelf::Play, stay.file));
        scenes.chain(stays).filter_map(|(shelf, number)| self.check(shelf, number).err()).collect()
    }

    pub(super) fn check(&self, shelf: Shelf, number: Number) -> Result<(), Problem> {
        let text = self.text(shelf, number)?;
        let file = text.file.clone();
        self.load(text, "")?.flaw.filter(|flaw| flaw.is_damage()).map_or(Ok(()), |flaw| Err(flaw.problem(&file)))
    }

    /// Copies in an encounter, or a saved fight as it was before it began.
    pub fn add(&mut self, name: &str, encounter: &Session) -> Result<Number, Problem> {
        self.add_from(name, &Text::of(encounter))
    }

    /// An empty scene, with the campaign's options.
    pub fn add_blank(&mut self, name: &str) -> Result<Number, Problem> {
        self.add_from(name, &Text::of(&self.party()?))
    }

    /// A fresh scene, as this one was prepared.
    pub fn copy(&mut self, scene: Number, name: &str) -> Result<Number, Problem> {
        self.add_from(name, &self.text(Shelf::Scenes, scene)?)
    }

    fn add_from(&mut self, name: &str, text: &Text) -> Result<Number, Problem> {
        let name = self.free_name(name, None).map_err(|cause| self.folder.problem(cause))?;
        if self.index.scenes.len() >= MOST_SCENES {
            return Err(self.folder.problem(msg!("too-many-scenes", most = MOST_SCENES)));
        }
        let made = (self.launch.travel.prepare)(self.head(&name), text)?;
        let file = self.folder.add(Shelf::Scenes, &made.bytes, &self.index)?;
        self.edit(|index| index.scenes.push(Scene { name, file, archived: false })).map(|()| file)
    }

    fn free_name(&self, name: &str, own: Option<Number>) -> Result<String, Msg> {
        let name = names::checked(name)?;
        if self.index.scenes.iter().any(|scene| Some(scene.file) != own && names::same(&scene.name, &name)) {
            refuse!("scene-name-taken", name = name);
        }
        Ok(name)
    }

    pub fn rename(&mut self, scene: Number, name: &str) -> Result<(), Problem> {
        let name = self.free_name(name, Some(scene)).map_err(|cause| self.folder.problem(cause))?;
        self.edit_scene(scene, |scene| scene.name = name)
    }

    pub fn archive(&mut self, scene: Number, archived: bool) -> Result<(), Problem> {
        self.edit_scene(scene, |scene| scene.archived = archived)
    }

    /// Two scenes change places in the list.
    pub fn swap(&mut self, one: Number, other: Number) -> Result<(), Problem> {
        let place = |number: Number| self.index.scenes.iter().position(|scene| scene.file == number);
        let places = place(one).zip(place(other));
        self.edit(|index| places.into_iter().for_each(|(one, other)| index.scenes.swap(one, other)))
    }

    fn edit_scene(&mut self, number: Number, edit: impl FnOnce(&mut Scene)) -> Result<(), Problem> {
        self.edit(|index| {
            if let Some(scene) = index.scenes.iter_mut().find(|scene| scene.file == number) {
                edit(scene);
            }
        })
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Index)) -> Result<(), Problem> {
        let mut index = self.index.clone();
        edit(&mut index);
        self.commit(index)
    }
}
