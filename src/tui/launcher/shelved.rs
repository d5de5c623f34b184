//! The library's encounters. Another thread looks for them, since a folder may be large or slow to answer.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use crate::fight::EntryKind;
use crate::game::Opening;
use crate::store::Library;
use crate::store::library::Card;

pub struct Shelved {
    pub name: String,
    pub ruleset: String,
    pub path: PathBuf,
}

/// The screen is woken once they are found.
pub fn look_for(opening: &Opening) -> Receiver<Vec<Shelved>> {
    let (sender, receiver) = mpsc::channel();
    let (home, wake, lang) = (opening.home.clone(), opening.screen.clone(), opening.names);
    let shelved = move |card: &Card| {
        let path = card.origin.path()?.into();
        Some(Shelved { name: card.name_in(lang).into(), ruleset: card.ruleset.clone(), path })
    };
    if home.library().exists() || home.folders().exists() {
        thread::spawn(move || {
            let found = Library::open(&home, None).of_kind(EntryKind::Encounter).filter_map(shelved).collect();
            if let (Ok(()), Some(wake)) = (sender.send(found), wake) {
                wake();
            }
        });
    }
    receiver
}
