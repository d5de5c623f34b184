//! The commands that are no step of the fight: they move in its history, or write files.

use std::sync::Arc;

use super::Played;
use super::play::Play;
use crate::command::{Command, Kind, Spec, args};
use crate::fight::{Choice, Entry, Event, Happening, Id, Offers, Recruit, Ruleset, Sources};
use crate::store::saved::{self, Record};
use crate::store::{Folders, encounter, files, library};
use crate::text::{Msg, msg, names, refuse};

/// It is read as the command that it changes, so it is never run as itself.
pub const AMEND: &str = "amend";

type Run<R> = fn(&mut Play<R>, &Command) -> Result<Played, Msg>;
type Form<R> = fn(&Play<R>, &Command, &mut Offers);

pub struct Chore<R: Ruleset> {
    pub spec: Spec,
    pub run: Run<R>,
    pub form: Option<Form<R>>,
}

pub fn all<R: Ruleset>() -> Vec<Chore<R>> {
    let writing = |spec: Spec, run: Run<R>, form: Form<R>| Chore {
        spec: Spec { uses_files: true, ..spec },
        run,
        form: Some(form),
    };
    let bare = |verb: &'static str, run: Run<R>| Chore { spec: Spec::of::<()>(verb), run, form: None };
    vec![
        writing(Spec::of::<Keep>("keep"), keep, keep_form),
        writing(Spec::of::<Write>("export"), export, |play, _, offers| suggest_file(play, "", offers)),
        writing(Spec::of::<Write>("save"), save, |play, _, offers| {
            suggest_file(play, &play.folders.lang.say(&msg!("copy-suffix")), offers);
        }),
        bare("undo", undo),
        bare("redo", redo),
        bare(AMEND, |_, _| refuse!("amend-what")),
    ]
}

fn undo<R: Ruleset>(play: &mut Play<R>, _: &Command) -> Result<Played, Msg> {
    let Some(last) = play.history.log().last() else { refuse!("nothing-to-undo") };
    play.record(Record::Undo, Some(msg!("undone", what = summary(last))))
}

fn redo<R: Ruleset>(play: &mut Play<R>, _: &Command) -> Result<Played, Msg> {
    let Some(next) = play.history.undone() else { refuse!("nothing-to-redo") };
    play.record(Record::Redo, Some(msg!("redone", what = summary(next))))
}

/// A step in a few words.
fn summary(entry: &Entry) -> Msg {
    let tells =
        |event: &&Event| matches!(event.what, Happening::Say(_) | Happening::Harm { .. } | Happening::Left { .. });
    entry.events.iter().find(tells).map_or_else(|| Spec::title(entry.verb()), Event::text)
}

args! {
    struct Write {
        file: String => placed kind(Kind::NewFile),
        overwrite: bool,
    }
}

fn suggest_file<R: Ruleset>(play: &Play<R>, suffix: &str, offers: &mut Offers) {
    offers.suggest(Write::KEYS.file, [Choice::text(&format!("{}{suffix}.ron", names::slug(&play.head.name)))]);
}

fn save<R: Ruleset>(_: &mut Play<R>, command: &Command) -> Result<Played, Msg> {
    let Write { file, overwrite } = command.args()?;
    Ok(Played::CopyWanted { path: files::typed_path(&file), overwrite })
}

fn export<R: Ruleset>(play: &mut Play<R>, command: &Command) -> Result<Played, Msg> {
    let Write { file, overwrite } = command.args()?;
    let (fight, path) = (play.history.fight(), files::typed_path(&file));
    if saved::is_saved_fight(&files::held(&path)) {
        refuse!("export-over-fight", file = &*path);
    }
    // A blank fight has no name of its own, so it takes the file's.
    let name = match names::checked(&path.file_stem().unwrap_or_default().to_string_lossy()) {
        Ok(stem) if play.head.source.is_empty() => stem,
        _ => play.head.name.clone(),
    };
    let text = encounter::write(&name, &fight.options, &fight.squads(), play.folders.tables())?;
    files::write(&path, text.as_bytes(), overwrite)?;
    let effects = fight.combatants.iter().any(|combatant| !combatant.effects.is_empty());
    let wounds = fight.combatants.iter().flat_map(|one| R::readout(fight, one).tracks).any(|track| track.filled > 0);
    let left_out = (wounds || effects).then(|| msg!("export-leaves-out", wounds = wounds, effects = effects));
    let written = msg!("exported", file = &*std::path::absolute(&path).unwrap_or(path));
    Ok(Played::Aside(Msg::row([written].into_iter().chain(left_out))))
}

args! {
    struct Keep {
        who: Id => placed,
        name: Option<String>,
        overwrite: bool,
    }
}

fn keep<R: Ruleset>(play: &mut Play<R>, command: &Command) -> Result<Played, Msg> {
    let (Keep { who, name, overwrite }, folders) = (command.args()?, &play.folders);
    let mut recruit = Recruit::from(&play.history.fight()[who]);
    recruit.name = names::checked(&name.unwrap_or(recruit.name))?;
    let name = recruit.name.clone();
    let file = library::keep(&folders.home.library(), recruit, folders.tables(), overwrite)?;
    play.folders = Arc::new(Folders::new(&folders.home, folders.lang));
    Ok(Played::Aside(msg!("kept", name = name, file = &*file)))
}

fn keep_form<R: Ruleset>(play: &Play<R>, command: &Command, offers: &mut Offers) {
    if let Some(who) = command.actor() {
        offers.preset(Keep::KEYS.name, &play.history.fight()[who].name);
    }
}
