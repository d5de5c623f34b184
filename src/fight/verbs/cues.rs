//! Giving and dropping cues, and the scene's notes.

use crate::command::{Kind, args, verbs};
use crate::fight::scene::{Cue, MOST_CUES, Trigger};
use crate::fight::sheet::field::{Field, Prose};
use crate::fight::{Audience, Choice, Done, Happening, Id, Offers, Play, Ruleset, Verb, say, verb};
use crate::text::{msg, refuse};

pub fn verbs<R: Ruleset>() -> Vec<Verb<R>> {
    vec![verb(verbs::CUE, cue).form(cue_form).into(), verb("notes", notes).form(notes_form).into()]
}

args! {
    struct Give {
        then: Option<String> => placed optional kind(Kind::Prose),
        turn: Option<i32> => within(1, 9999),
        down: Option<Vec<Id>>,
        hurt: Option<Vec<Id>>,
        drop: Option<i32> => within(1, MOST_CUES as i32),
    }
}

fn cue<R: Ruleset>(play: &mut Play<R>, give: &Give) -> Done {
    let cue = match give.clone() {
        Give { drop: Some(nth), then: None, turn: None, down: None, hurt: None } => {
            return drop_cue(play, nth as usize);
        }
        Give { drop: Some(_), .. } => refuse!("cue-drop-alone"),
        Give { turn: Some(turn), .. } if play.clock.running && turn <= play.clock.turn => {
            refuse!("cue-too-late", turn = turn)
        }
        Give { then, turn, down, hurt, .. } => {
            Cue { when: Trigger::of(turn, down, hurt)?, then: then.unwrap_or_default() }
        }
    };
    say!(play, to Audience::Gm, "cue-given", cue = play.describe_cue(&cue));
    let commands = play.sources.commands();
    if let Some(doubt) = play.add_cue(cue, commands)? {
        play.log(Audience::Gm, |_| Happening::warning(doubt));
    }
    Ok(())
}

fn drop_cue<R: Ruleset>(play: &mut Play<R>, nth: usize) -> Done {
    if nth > play.scene.cues.len() {
        refuse!("no-such-cue", count = play.scene.cues.len());
    }
    let cue = play.scene.cues.remove(nth - 1);
    say!(play, to Audience::Gm, "cue-taken-back", cue = play.describe_cue(&cue));
    Ok(())
}

fn cue_form<R: Ruleset>(play: &Play<R>, _: &Give, offers: &mut Offers) {
    let cues = play.scene.cues.iter().zip(1..).map(|(cue, nth)| Choice::new(nth, play.describe_cue(cue)));
    offers.label(Give::KEYS.turn, msg!("cue-on-turn"));
    offers.label(Give::KEYS.down, msg!("cue-on-down"));
    offers.label(Give::KEYS.hurt, msg!("cue-on-hurt"));
    offers.limit(Give::KEYS.drop, cues);
    offers.hide_unless(!play.scene.cues.is_empty(), &[Give::KEYS.drop]);
}

args! {
    struct Notes {
        text: String => placed optional kind(Kind::Prose),
    }
}

fn notes<R: Ruleset>(play: &mut Play<R>, Notes { text }: &Notes) -> Done {
    play.scene.notes = Prose::parse(text)?;
    say!(play, to Audience::Gm, "notes-set", text = text);
    Ok(())
}

fn notes_form<R: Ruleset>(play: &Play<R>, _: &Notes, offers: &mut Offers) {
    offers.preset(Notes::KEYS.text, &play.scene.notes);
    offers.make_editable();
}
