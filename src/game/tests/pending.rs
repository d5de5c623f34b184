//! A command in progress, driven through the session alone, as a second screen would.

use std::path::Path;

use super::*;
use crate::fight::{Audience, Happening, Id};
use crate::game::{Opening, Progress, Session};

fn alley() -> Session {
    let opening = Opening { seed: Some(1), ..Opening::reading(Home::new(Some("no-such-folder".into()))) };
    opening.open(Path::new("sample:alley")).unwrap()
}

fn submit(session: &mut Session, line: &str) -> Progress {
    session.submit(crate::game::Origin::Gm, session.game.read(&Line::parse(line).unwrap().unwrap()).unwrap()).unwrap()
}

fn asked(session: &Session) -> Vec<String> {
    session.pending().iter().flat_map(|pending| pending.questions()).map(|question| question.key.to_string()).collect()
}

fn answer(session: &mut Session, text: &str) -> Result<Progress, crate::text::Msg> {
    session.answer(vec![(session.pending().unwrap().questions()[0].key.clone(), text.into())])
}

#[test]
fn questions_are_answered_one_at_a_time_and_nothing_lands_before_the_last() {
    let mut session = alley();
    submit(&mut session, "start");
    assert_eq!(asked(&session), ["init.@a", "init.@b"]);
    answer(&mut session, "14").unwrap();
    assert_eq!((asked(&session), session.game.log().len()), (vec!["init.@b".into()], 0));
    assert!(answer(&mut session, "many").is_err());
    assert!(matches!(answer(&mut session, "9"), Ok(Progress::Done(_))));
    assert_eq!((asked(&session).len(), session.game.log().len()), (0, 1));
}

#[test]
fn the_trackers_dice_stay_as_they_fell_whatever_is_taken_back_or_cancelled() {
    let mut session = alley();
    let attack = |session: &Session| session.pending().unwrap().draft.so_far.iter().find_map(Event::roll).cloned();
    submit(&mut session, "attack rook vesper mod=9");
    let rolled = attack(&session);
    answer(&mut session, "0").unwrap();
    assert_eq!(asked(&session), ["soak.@a"]);
    session.take_back();
    assert_eq!((asked(&session), attack(&session)), (vec!["defense.@a".into()], rolled.clone()));
    session.cancel();
    submit(&mut session, "attack rook vesper mod=9");
    assert_eq!(attack(&session), rolled);
}

#[test]
fn events_say_whose_figures_they_give_away() {
    let mut session = alley();
    submit(&mut session, "attack rook ganger1 attack=4 defense=0 soak=0");
    submit(&mut session, "note the key is under the mat");
    let [attack, note] = session.game.log() else { panic!() };
    for event in &attack.events {
        match &event.what {
            Happening::Roll(roll) => assert_eq!(event.audience, Audience::Of(vec![roll.who.id])),
            Happening::Harm { to, .. } => assert_eq!((to.id, &event.audience), (Id(3), &Audience::Of(vec![Id(3)]))),
            _ => {}
        }
    }
    assert_eq!(note.events[0].audience, Audience::Gm);
}
