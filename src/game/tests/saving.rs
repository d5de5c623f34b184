//! Saved fights that are cut, damaged, locked or cannot be written.

use std::path::Path;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use super::*;
use crate::game::{Opening, Session};
use crate::store::saved::Flaw;
use crate::store::{Autosave, Claim, Journal, Saving};

/// A short fight of two, and the length of its file after each step.
fn short_fight<R: Ruleset>() -> (Tabletop<R>, Vec<usize>) {
    let text = format!(r#"(ruleset: {}, combatants: [(name: "Zoé"), (name: "Bo")])"#, R::ID);
    let mut table = Tabletop::<R>::new(&Source::new("", text), 1);
    let mut ends = vec![table.text.len()];
    for line in ["damage zoe 2", "note déjà vu", "undo", "redo"] {
        table.play(&table.intent(line)).unwrap();
        ends.push(table.text.len());
    }
    (table, ends)
}

#[test]
fn a_file_cut_at_any_byte_loses_only_the_step_that_was_cut() {
    fn check<R: Ruleset>() {
        let (table, ends) = short_fight::<R>();
        for length in 0..=table.text.len() {
            // A line that lacks only its line end is whole.
            let whole = ends.iter().rfind(|end| **end <= length + 1);
            match (saved::read::<R>("", table.text[..length].to_vec()), whole) {
                (Ok(loaded), Some(end)) => {
                    assert_eq!(loaded.text, table.text[..*end]);
                    assert_eq!(loaded.flaw, (length > *end).then_some(Flaw::Torn));
                }
                (loaded, whole) => assert!(loaded.is_err() && whole.is_none(), "cut at {length}"),
            }
        }
    }
    for_each_ruleset!(check);
}

#[test]
fn a_changed_byte_is_always_noticed_and_what_came_before_it_is_kept() {
    fn check<R: Ruleset>() {
        let (table, ends) = short_fight::<R>();
        for at in 0..table.text.len() - 1 {
            let mut text = table.text.clone();
            text[at] ^= 1;
            match (saved::read::<R>("", text), ends.iter().rfind(|end| **end <= at)) {
                (Ok(loaded), Some(end)) => {
                    assert!(matches!(loaded.flaw, Some(Flaw::Damaged { .. })) && loaded.text.len() == *end)
                }
                (Ok(loaded), None) => {
                    assert_eq!(
                        (loaded.history.log(), loaded.flaw),
                        (table.game.log(), Some(Flaw::Damaged { line: 1, lost: 0 }))
                    );
                    assert_eq!(saved::read::<R>("", loaded.text).unwrap().flaw, None);
                }
                (Err(_), whole) => assert!(whole.is_none(), "changed at {at}"),
            }
        }
    }
    for_each_ruleset!(check);
}

#[test]
fn lost_lines_are_told_for_what_they_are_and_windows_line_ends_are_no_damage() {
    fn check<R: Ruleset>() {
        let (table, ends) = short_fight::<R>();
        let without = [&table.text[..ends[0]], &table.text[ends[1]..]].concat();
        assert_eq!(saved::read::<R>("", without).unwrap().flaw, Some(Flaw::Damaged { line: 3, lost: 3 }));
        let zeroed = [&table.text[..ends[1] + 5], &[0; 300]].concat();
        assert_eq!(saved::read::<R>("", zeroed).unwrap().flaw, Some(Flaw::Unwritten));
        let joined = [&table.text[..ends[2] - 1], &table.text[ends[2]..ends[3] - 4]].concat();
        assert_eq!(saved::read::<R>("", joined).unwrap().flaw, Some(Flaw::Damaged { line: 4, lost: 1 }));
        let windows = format!("\u{feff}{}", String::from_utf8(table.text).unwrap().replace('\n', "\r\n"));
        let loaded = saved::read::<R>("", windows.into_bytes()).unwrap();
        assert_eq!((loaded.history.log(), loaded.flaw), (table.game.log(), None));
    }
    for_each_ruleset!(check);
}

#[test]
fn a_record_from_a_newer_release_is_named_as_such_and_never_cut() {
    fn check<R: Ruleset>() {
        let text = String::from_utf8(short_fight::<R>().0.text).unwrap();
        for (known, newer) in
            [("\nUndo", "\nRewind"), ("seed:0,", "seed:0,mood:1,"), ("(options:", "(weather:1,options:")]
        {
            let bytes = saved::resealed(text.replace(known, newer).as_bytes());
            let problem = saved::read::<R>("", bytes).err().unwrap();
            assert!(problem.lines(Lang::En).concat().contains("newer release"), "{newer}");
        }
    }
    for_each_ruleset!(check);
}

#[cfg(unix)]
#[test]
fn a_file_that_is_replaced_by_another_of_the_same_length_is_noticed() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = on_screen(folder.path(), None).0.open(Path::new("sample:alley")).unwrap();
    note(&mut session);
    session.flush().unwrap();
    let path = session.path().unwrap().to_owned();
    let copy = folder.path().join("copy");
    let theirs = saved::resealed(std::fs::read_to_string(&path).unwrap().replace("note x", "note y").as_bytes());
    std::fs::write(&copy, &theirs).and_then(|()| std::fs::rename(&copy, &path)).unwrap();
    note(&mut session);
    assert!(session.flush().is_err() && matches!(session.saving(), Some(Saving::Failing(_))));
    assert_eq!(std::fs::read(&path).unwrap(), theirs);
}

fn on_screen(folder: &Path, save: Option<&Path>) -> (Opening, mpsc::Receiver<()>) {
    let (sender, wakes) = mpsc::channel();
    let reading = Opening::reading(Home::new(Some(folder.into())));
    (
        Opening {
            save: save.map(Into::into),
            screen: Some(Arc::new(move || sender.send(()).unwrap_or(()))),
            ..reading
        },
        wakes,
    )
}

fn note(session: &mut Session) {
    session.play(&session.game.intend(Command::new("note").with("text", "x")), Mode::Script).unwrap();
}

fn steps_in(path: &Path) -> usize {
    Opening::reading(Home::new(Some(path.into()))).open(path).unwrap().game.log().len()
}

#[test]
fn saving_resumes_by_itself_once_it_can() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("unplugged/fight.ron");
    let (opening, wakes) = on_screen(folder.path(), Some(&path));
    let mut session = opening.open(Path::new("sample:alley")).unwrap();
    note(&mut session);
    assert!(session.flush().is_err() && matches!(session.saving(), Some(Saving::Failing(_))));
    std::fs::create_dir(path.parent().unwrap()).unwrap();
    while session.saving() != Some(Saving::Saved) {
        wakes.recv_timeout(Duration::from_secs(60)).unwrap();
    }
    assert_eq!(steps_in(&path), 1);
}

#[cfg(unix)]
#[test]
fn a_file_that_is_deleted_or_replaced_is_written_again_whole() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = on_screen(folder.path(), None).0.open(Path::new("sample:alley")).unwrap();
    note(&mut session);
    session.flush().unwrap();
    std::fs::remove_dir_all(folder.path().join("fights")).unwrap();
    session.flush().unwrap();
    let path = session.path().unwrap().to_owned();
    let copy = folder.path().join("copy");
    std::fs::copy(&path, &copy).and_then(|_| std::fs::rename(&copy, &path)).unwrap();
    note(&mut session);
    session.flush().unwrap();
    assert_eq!(steps_in(&path), 2);
    std::fs::write(&copy, "someone else's").and_then(|()| std::fs::rename(&copy, &path)).unwrap();
    assert!(session.flush().is_err());
    assert_eq!(std::fs::read(&path).unwrap(), b"someone else's");
}

#[test]
fn a_stalled_disk_holds_up_no_step() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("fight.ron");
    let journal = Journal::new(b"text".to_vec());
    let autosave = Autosave::start(Claim::new_file(&path), journal.clone(), Arc::new(|| {}));
    // The writer needs the journal, so holding it stalls the writer as a slow disk would.
    let stall = journal.lock();
    autosave.save();
    assert_eq!(autosave.state(), Saving::Behind);
    drop(stall);
    assert_eq!(autosave.save_within(Duration::from_secs(60)), Saving::Saved);
    assert_eq!(std::fs::read(path).unwrap(), b"text");
}
