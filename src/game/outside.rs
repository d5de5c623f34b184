//! The commands that reach outside the fight, to files or to its history. The rules do no I/O, so these live here.

use std::path::Path;

use super::Game;
use super::play::Play;
use crate::command::{Command, Kind, Spec};
use crate::fight::{
    Choice, Done, Event, Fight, Imported, Offers, Recruit, Ruleset, Scene, Side, caution, commands, say,
};
use crate::rules;
use crate::store::{Problem, Source, encounter, files, saved};
use crate::text::{Msg, Word, msg, names, refuse};

pub fn specs<R: Ruleset>() -> Vec<Spec> {
    let reading = |verb: &'static str| Spec::new(verb).arg("file", Kind::File);
    let writing = |verb: &'static str| reading(verb).option("overwrite", Kind::Flag);
    let mut specs = vec![commands::add_spec::<R>(), reading("party")];
    specs.extend(R::IMPORT.map(|_| reading("import").option("side", Kind::of::<Side>())));
    specs.extend([
        Spec::on("keep").option("name", Kind::Text).option("overwrite", Kind::Flag),
        writing("export"),
        writing("save"),
    ]);
    specs.extend(["undo", "redo", "amend"].map(Spec::new));
    specs
}

/// These are not tried out while their form is filled in.
pub fn touches_files(verb: &str) -> bool {
    matches!(verb, "party" | "import" | "keep" | "export" | "save")
}

pub fn read_character<R: Ruleset>(path: &Path) -> Result<Imported<R>, Problem> {
    let (text, stem) = (files::decode(&files::read(path)?), path.file_stem().unwrap_or_default().to_string_lossy());
    let import = R::IMPORT.ok_or_else(|| msg!("unknown-command", word = "import", advice = ""));
    import.and_then(|import| import(&text, &stem)).map_err(|cause| files::problem(path, cause))
}

impl<R: Ruleset> Play<R> {
    /// Plays `add`, `party` and `import`.
    pub(super) fn recruit(&self, scene: &mut Scene<R>, command: &Command) -> Done {
        let path = files::typed_path(command.text("file"));
        match command.verb {
            "party" => {
                let party = self.read_fight(&path).map_err(|problem| problem.brief())?;
                let members: Vec<_> = party.combatants.into_iter().filter(|one| one.side == Side::Players).collect();
                if members.is_empty() {
                    refuse!("party-empty", file = &*path);
                }
                commands::bring_in(scene, members)
            }
            "import" => {
                let Imported { recruit, remarks } = read_character::<R>(&path).map_err(|problem| problem.brief())?;
                let side = command.word("side").unwrap_or(recruit.side);
                let who = scene.admit_one(&Recruit::new(&recruit.name, side, R::Sheet::clone(&recruit.sheet)))?;
                for remark in remarks {
                    caution!(scene, "about-someone", who = scene.name(who), remark = remark);
                }
                say!(scene, "joins", who = scene.name(who), count = 1);
                Ok(())
            }
            _ => {
                let model = command.get("from").map(|name| self.library.find(name).cloned()).transpose()?;
                scene.events.extend(self.library_problems().into_iter().filter(|_| model.is_some()).map(Event::Warn));
                commands::add(
                    scene,
                    command,
                    model.unwrap_or_else(|| Recruit::new("", Side::Foes, R::Sheet::default())),
                )
            }
        }
    }

    /// An encounter, or a saved fight as it stands.
    fn read_fight(&self, path: &Path) -> Result<Fight<R>, Problem> {
        let (file, bytes) = (path.display().to_string(), files::read(path)?);
        let check = |ruleset: &str| match ruleset == R::ID {
            true => Ok(()),
            false => Err(Problem::new(
                &file,
                msg!("party-ruleset", theirs = rules::title(ruleset), ours = rules::title(R::ID)),
            )),
        };
        if saved::is_saved_fight(&bytes) {
            check(saved::read_head(&file, &bytes)?.ruleset)?;
            let loaded = saved::read::<R>(&file, bytes)?;
            return match loaded.flaw {
                Some(flaw @ saved::Flaw::Damaged { .. }) => Err(flaw.problem(&file)),
                _ => Ok(loaded.history.fight().clone()),
            };
        }
        let source = Source::new(&file, files::decode(&bytes));
        check(source.ruleset()?)?;
        Ok(encounter::read(&source, &self.library)?.fight)
    }

    pub(super) fn export(&self, command: &Command) -> Result<Msg, Msg> {
        let (fight, path) = (self.history.fight(), files::typed_path(command.text("file")));
        if saved::is_saved_fight(&files::held(&path)) {
            refuse!("export-over-fight", file = &*path);
        }
        // A blank fight has no name of its own, so it takes the file's.
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let name = names::checked(&stem).ok().filter(|_| self.head.source.is_empty()).unwrap_or(self.head.name.clone());
        files::write(
            &path,
            encounter::write(&name, &fight.options, &fight.squads()).as_bytes(),
            command.flag("overwrite"),
        )?;
        Ok(msg!("exported", file = &*std::path::absolute(&path).unwrap_or(path)))
    }

    pub(super) fn keep(&mut self, command: &Command) -> Result<Msg, Msg> {
        let fight = self.history.fight();
        let mut recruit = Recruit::from(&fight[fight.who(command)?]);
        recruit.name = names::checked(command.get("name").unwrap_or(&recruit.name))?;
        let name = recruit.name.clone();
        Ok(msg!("kept", name = name, file = &*self.library.keep(recruit, command.flag("overwrite"))?))
    }

    /// Fits the forms of these commands.
    pub(super) fn tailor(&self, command: &Command, offers: &mut Offers) {
        let fight = self.history.fight();
        match command.verb {
            "add" => {
                let model = command.get("from").and_then(|name| self.library.find(name).ok());
                let sheet = model.map_or_else(R::Sheet::default, |model| R::Sheet::clone(&model.sheet));
                R::weapons(&sheet).first().inspect(|weapon| offers.preset_quick::<R>(weapon));
                offers.preset_fields(&sheet);
                offers.preset("count", 1);
                offers.preset("side", model.map_or(Side::Foes, |model| model.side).word());
            }
            "export" | "save" => {
                let suffix = if command.verb == "save" { "-copy" } else { "" };
                offers.suggest(
                    "file",
                    [format!("{}{suffix}.ron", names::slug(&self.head.name))]
                        .map(|file| Choice::new(&file, Msg::text(&file))),
                );
            }
            "keep" => offers.preset("name", fight.who(command).map_or("", |who| fight.name(who))),
            "import" => {
                let nearby = files::list(Path::new("."), R::IMPORT_EXTENSION);
                offers.suggest("file", nearby.iter().map(|path| Choice::new(path.display(), Msg::text(&**path))));
                offers.preset("side", "players");
            }
            _ => {}
        }
    }
}
