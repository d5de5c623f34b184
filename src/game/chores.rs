//! The commands that are no step of the fight: they move in its history, or write files.

use std::sync::Arc;

use super::amend::HOW_FAR;
use super::referee::{Chore, Form, Referee, Run};
use super::{Game, Played, summary};
use crate::command::{Argument, Command, Kind, Spec, args, verbs};
use crate::fight::{Choice, Combatant, Effect, Id, Mode, Offers, Recruit, Ruleset, Stop, Undoable};
use crate::store::saved::{self, Record};
use crate::store::{campaign, encounter, files, library};
use crate::text::{Msg, msg, names, refuse};

pub fn all<R: Ruleset>() -> Vec<Chore<R>> {
    let writing = |spec: Spec, run: Run<R>, form: Form<R>| Chore {
        spec: Spec { uses_files: true, ..spec },
        run,
        form: Some(form),
    };
    let bare = |verb: &'static str, run: Run<R>| Chore { spec: Spec::of::<()>(verb), run, form: None };
    vec![
        writing(Spec::of::<Keep>(verbs::KEEP), keep, keep_form),
        writing(Spec::of::<Write>(verbs::EXPORT), export, |referee, _, offers| suggest_file(referee, "", offers)),
        writing(Spec::of::<Write>(verbs::SAVE), save, |referee, _, offers| {
            suggest_file(referee, &referee.folders.lang.say(&msg!("copy-suffix")), offers);
        }),
        bare(verbs::UNDO, undo),
        bare(verbs::REDO, redo),
        Chore { spec: Spec::of::<Earlier>(verbs::AMEND), run: |_, _| refuse!("amend-what"), form: None },
        Chore { spec: Spec::of::<Earlier>(verbs::RETRACT), run: retract, form: None },
    ]
}

fn undo<R: Ruleset>(referee: &mut Referee<R>, _: &Command) -> Result<Played, Msg> {
    let Some(last) = referee.history.to_undo() else { refuse!("nothing-to-undo") };
    referee.record(Record::Undo, Some(msg!("undone", what = describe(last))))
}

fn redo<R: Ruleset>(referee: &mut Referee<R>, _: &Command) -> Result<Played, Msg> {
    let Some(next) = referee.history.to_redo() else { refuse!("nothing-to-redo") };
    referee.record(Record::Redo, Some(msg!("redone", what = describe(next))))
}

fn describe(moved: Undoable) -> Msg {
    match moved {
        Undoable::Step { line, events } => summary(line, events),
        Undoable::Correction => msg!("a-correction"),
    }
}

args! {
    struct Earlier {
        back: Option<i32> => kind(HOW_FAR),
    }
}

fn retract<R: Ruleset>(referee: &mut Referee<R>, command: &Command) -> Result<Played, Msg> {
    let Earlier { back } = command.args()?;
    referee.correct(back.unwrap_or(1) as usize, None, Mode::Script).map_err(|stop| match stop {
        Stop::Refused(cause) => cause,
        Stop::Ask(_) => msg!("nothing-to-amend"),
    })
}

args! {
    struct Write {
        file: String => placed kind(Kind::NewFile),
        overwrite: bool,
    }
}

fn suggest_file<R: Ruleset>(referee: &Referee<R>, suffix: &str, offers: &mut Offers) {
    offers.suggest(Write::KEYS.file, [Choice::text(&format!("{}{suffix}.ron", names::slug(referee.title())))]);
}

fn save<R: Ruleset>(_: &mut Referee<R>, command: &Command) -> Result<Played, Msg> {
    let Write { file, overwrite } = command.args()?;
    Ok(Played::CopyWanted { path: files::typed_path(&file), overwrite })
}

fn export<R: Ruleset>(referee: &mut Referee<R>, command: &Command) -> Result<Played, Msg> {
    let Write { file, overwrite } = command.args()?;
    let fight = referee.history.fight();
    let path = files::typed_path(&file);
    if saved::is_saved_fight(&files::held(&path)) {
        refuse!("export-over-fight", file = &*path);
    }
    if campaign::Folder::at(&path).is_some() && path.is_file() {
        refuse!("export-over-campaign", file = &*path);
    }
    // A blank fight has no name of its own, so it takes the file's.
    let name = match names::checked(&path.file_stem().unwrap_or_default().to_string_lossy()) {
        Ok(stem) if referee.head.source.is_empty() && fight.title.is_empty() => stem,
        _ => referee.title().into(),
    };
    let text = encounter::export(&name, fight, referee.folders.tables())?;
    files::write(&path, text.as_bytes(), overwrite)?;
    let effects = fight
        .combatants
        .iter()
        .flat_map(|one| &one.effects)
        .any(|effect| !encounter::WrittenEffect::keeps(fight, effect));
    let wounds = fight.combatants.iter().flat_map(|one| R::readout(fight, one).tracks).any(|track| track.filled > 0);
    let left_out = (wounds || effects).then(|| msg!("export-leaves-out", wounds = wounds, effects = effects));
    let written = msg!("exported", file = &*std::path::absolute(&path).unwrap_or(path));
    Ok(Played::Aside(Msg::row([written].into_iter().chain(left_out))))
}

args! {
    struct Keep {
        who: Id => placed,
        effect: Option<String>,
        name: Option<String>,
        overwrite: bool,
    }
}

fn keep<R: Ruleset>(referee: &mut Referee<R>, command: &Command) -> Result<Played, Msg> {
    let Keep { who, effect, name, overwrite } = command.args()?;
    let folders = &referee.folders;
    let fight = referee.history.fight();
    let (name, file) = if let Some(label) = effect {
        let effect = names::pick("effect", &label, keepable(&fight[who]).map(|effect| (effect, effect.name.text())))?;
        let name = name.as_deref().unwrap_or(effect.name.text());
        let renamed = Effect { name: Effect::<R>::labelled(name)?.name, ..effect.clone() };
        (name.to_owned(), library::keep_effect(&folders.home.library(), &renamed, overwrite)?)
    } else {
        let mut recruit = Recruit { lasting_id: None, ..fight.recruit(&fight[who]) };
        recruit.name = names::checked(&name.unwrap_or(recruit.name))?;
        (recruit.presence.hidden, recruit.presence.offstage) = (false, false);
        (recruit.name.clone(), library::keep(&folders.home.library(), recruit, folders.tables(), overwrite)?)
    };
    referee.folders = Arc::new(folders.afresh());
    Ok(Played::Aside(msg!("kept", name = name, file = &*file)))
}

fn keepable<R: Ruleset>(bearer: &Combatant<R>) -> impl Iterator<Item = &Effect<R>> + Clone {
    bearer.effects.iter().filter(|effect| !effect.is_wound && !effect.is_an_exit)
}

fn keep_form<R: Ruleset>(referee: &Referee<R>, command: &Command, offers: &mut Offers) {
    let Some(one) = command.actor().map(|who| &referee.history.fight()[who]) else { return };
    let effects: Vec<_> = keepable(one).map(|effect| Choice::new(effect.name.text(), effect.name.label())).collect();
    offers.hide_unless(!effects.is_empty(), &[Keep::KEYS.effect]);
    offers.limit(Keep::KEYS.effect, effects);
    let effect = Keep::read_so_far(command, "").effect;
    offers.preset(Keep::KEYS.name, effect.as_ref().unwrap_or(&one.name));
}
