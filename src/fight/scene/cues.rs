//! Commands that are kept for later. They may come from a stranger's file, so they can only play in the fight.

use serde::{Deserialize, Serialize};

use crate::command::verbs::{ADD, AMEND, CUE, EXPORT, KEEP, REDO, RETRACT, SAVE, UNDO};
use crate::command::{Command, Line, Roster, Value};
use crate::dice::RollName;
use crate::fight::{
    Audience, Calls, Combatant, Done, Event, Fight, Forgiving, Id, Play, Ruleset, Status, Stop, Table, Verb, alarm,
    caution,
};
use crate::text::{Arg, Msg, msg, names, refuse, typed};

pub const MOST_CUES: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Trigger {
    Turn(i32),
    /// None of these is up.
    Down(Vec<Id>),
    /// Any of these takes damage.
    Hurt(Vec<Id>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cue {
    pub when: Trigger,
    /// Its names are looked up as it fires, since an earlier cue may bring them in.
    pub then: String,
}

impl Cue {
    /// The name in such a cue is a new one, and stands for nobody.
    pub fn adds(&self) -> bool {
        matches!(Line::parse_on_screen(&self.then), Ok(Some(line)) if line.verb == ADD)
    }
}

impl Trigger {
    pub fn of(turn: Option<i32>, down: Option<Vec<Id>>, hurt: Option<Vec<Id>>) -> Result<Self, Msg> {
        match (turn, down, hurt) {
            (Some(turn), None, None) => Ok(Self::Turn(turn)),
            (None, Some(all), None) if !all.is_empty() => Ok(Self::Down(all)),
            (None, None, Some(any)) if !any.is_empty() => Ok(Self::Hurt(any)),
            _ => Err(msg!("cue-when")),
        }
    }

    pub fn people(&self) -> &[Id] {
        match self {
            Self::Turn(_) => &[],
            Self::Down(ids) | Self::Hurt(ids) => ids,
        }
    }
}

/// "move Cinder (to Vents)".
fn worded(Line { verb, words, options }: Line) -> Msg {
    let mut rest = Msg::row(words);
    if !options.is_empty() {
        let options = options.iter().map(|(key, value)| Msg::row([Msg::term(key), Msg::spelled(value)]));
        rest = msg!("aside", main = rest, aside = Arg::list(options));
    }
    msg!("cue-command", title = Msg::new(format!("do-{verb}")), verb = verb, rest = rest)
}

/// Someone who has been renamed since a cue was written still answers to the name that they had.
struct WithFormerNames<'a, R: Ruleset>(&'a Fight<R>);

impl<R: Ruleset> WithFormerNames<'_, R> {
    fn renamed(&self, name: &str) -> Option<Id> {
        self.0.combatants.iter().find(|one| names::same(one.lasting_id(), name)).map(|one| one.id)
    }
}

impl<R: Ruleset> Roster for WithFormerNames<'_, R> {
    fn find(&self, name: &str) -> Result<Id, Msg> {
        self.0.find(name).or_else(|cause| self.renamed(name).ok_or(cause))
    }

    fn find_all(&self, names: &str) -> Result<Vec<Id>, Msg> {
        self.0.find_all(names).or_else(|_| typed::items(names).map(|name| self.find(name)).collect())
    }

    fn find_spot(&self, text: &str) -> Result<crate::command::Spot, Msg> {
        self.0.find_spot(text).or_else(|cause| self.renamed(text).map(crate::command::Spot::Who).ok_or(cause))
    }

    fn has_more_in_store(&self, _: bool) -> bool {
        false
    }
}

impl<R: Ruleset> Table<R> {
    fn read_cue(&self, text: &str, roster: &dyn Roster) -> Result<(&Verb<R>, Command), Msg> {
        let Some(line) = Line::parse_on_screen(text)? else { refuse!("cue-empty") };
        let row = self.verbs.iter().find(|verb| verb.spec.verb == line.verb);
        let is_a_chore = [UNDO, REDO, AMEND, RETRACT, KEEP, EXPORT, SAVE, CUE].contains(&line.verb.as_str());
        if is_a_chore || row.is_some_and(|verb| verb.spec.uses_files || verb.spec.moves_the_clock()) {
            refuse!("cue-forbidden", word = &line.verb);
        }
        let command = self.grammar.bind(&line, roster)?;
        row.map(|verb| (verb, command)).ok_or_else(|| msg!("cue-forbidden", word = &line.verb))
    }
}

impl<R: Ruleset> Fight<R> {
    /// Returns why it would be refused as things stand, which a later step may mend.
    pub fn add_cue(&mut self, cue: Cue, table: &Table<R>) -> Result<Option<Msg>, Msg> {
        if self.scene.cues.len() >= MOST_CUES {
            refuse!("too-many-cues", most = MOST_CUES);
        }
        table.read_cue(&cue.then, &Forgiving(self))?;
        let doubt = self.doubt_of(&cue, table);
        self.scene.cues.push(cue);
        Ok(doubt)
    }

    pub fn doubt_of(&self, cue: &Cue, table: &Table<R>) -> Option<Msg> {
        let cause = table.read_cue(&cue.then, &WithFormerNames(self)).err()?;
        Some(msg!("cue-doubt", line = Arg::quoted(&cue.then), cause = cause))
    }

    /// "When Boss is down: flee guard".
    pub fn describe_cue(&self, Cue { when, then }: &Cue) -> Msg {
        let here = when.people().iter().filter_map(|who| self.get(*who)).map(|one| one.person());
        let count = here.clone().count();
        let line = Line::parse_on_screen(then).ok().flatten().map_or_else(|| Msg::text(then), worded);
        match when {
            Trigger::Turn(turn) => msg!("cue-turn", turn = *turn, line = line),
            Trigger::Down(_) if count == 0 => line,
            Trigger::Down(_) => msg!("cue-down", who = Arg::list(here), count = count, line = line),
            Trigger::Hurt(_) => msg!("cue-hurt", who = Arg::list(here), line = line),
        }
    }

    /// Brings the cues in line with a squad whose size has changed. `was` is the fight before that.
    pub(in crate::fight) fn recast_cues(&mut self, was: &Self, squad: &[Id], now: &[Id]) {
        self.enlarge_cues(squad, &Vec::from_iter(now.iter().copied().filter(|who| !squad.contains(who))));
        let mut cues = std::mem::take(&mut self.scene.cues);
        // By tags, say, or by the name of its only member.
        let recast = |word: &str| match was.find_all(word) {
            Ok(named) if named == squad && !now.is_empty() && self.find_all(word).as_deref() != Ok(now) => {
                Value::Who(now.to_vec()).to_string()
            }
            _ => word.into(),
        };
        cues.retain_mut(|cue| {
            cue.then = Line::reworded(&cue.then, recast);
            let (Trigger::Down(people) | Trigger::Hurt(people)) = &mut cue.when else { return true };
            people.retain(|who| now.contains(who) || !squad.contains(who));
            !people.is_empty()
        });
        self.scene.cues = cues;
    }

    /// Before they leave the fight, since their tag may be another's in the next.
    pub(in crate::fight) fn strike_from_cues(&mut self, who: Id) {
        let (tag, name) = (who.to_string(), self[who].name.clone());
        let without_them = |word: &str| {
            let (own, others): (Vec<&str>, Vec<&str>) = typed::items(word).partition(|item| *item == tag);
            if own.is_empty() {
                word.into()
            } else if others.is_empty() {
                name.clone()
            } else {
                others.join(",")
            }
        };
        self.scene.cues.retain_mut(|cue| {
            cue.then = Line::reworded(&cue.then, without_them);
            let Trigger::Hurt(people) = &mut cue.when else { return true };
            people.retain(|other| *other != who);
            !people.is_empty()
        });
    }

    /// A trigger that names a whole squad takes in its new copies.
    pub(in crate::fight) fn enlarge_cues(&mut self, squad: &[Id], copies: &[Id]) {
        for cue in &mut self.scene.cues {
            if let Trigger::Down(ids) | Trigger::Hurt(ids) = &mut cue.when
                && !squad.is_empty()
                && squad.iter().all(|member| ids.contains(member))
            {
                ids.extend(copies);
            }
        }
    }
}

impl<R: Ruleset> Play<'_, R> {
    pub(in crate::fight) fn fire_turn_cues(&mut self) -> Done {
        self.fire_cues(|play, when| matches!(when, Trigger::Turn(turn) if *turn <= play.clock.turn))
    }

    /// At the end of a step.
    pub fn fire_reactions(&mut self) -> Done {
        self.fire_cues(|play, when| match when {
            Trigger::Turn(_) => false,
            Trigger::Down(all) => all.iter().filter_map(|who| play.get(*who)).all(|one| one.status() != Status::Up),
            Trigger::Hurt(any) => any.iter().any(|who| play.hurt.contains(who)),
        })
    }

    fn fire_cues(&mut self, is_due: fn(&Self, &Trigger) -> bool) -> Done {
        if self.is_preview() && !self.scene.cues.is_empty() {
            // The real dice may set off a cue that a preview does not.
            self.attend(&self.ids_of(|_| true));
        }
        while let Some(due) = self.scene.cues.iter().position(|cue| is_due(self, &cue.when)) {
            let cue = self.scene.cues.remove(due);
            alarm!(self, to Audience::Gm, "cue-fires", cue = self.describe_cue(&cue));
            match self.try_cue(&cue) {
                Err(Stop::Refused(cause)) => caution!(self, "cue-dropped", cause = cause),
                played => played?,
            }
        }
        Ok(())
    }

    /// If it is refused, it leaves no trace.
    pub fn try_cue(&mut self, cue: &Cue) -> Done {
        let (verb, command) = self.sources.commands().read_cue(&cue.then, &WithFormerNames(self))?;
        let were_up = self.ids_of(Combatant::is_up);
        self.aside(|play| {
            play.seed = play.seed.named(CUE).branch(play.scene.cues.len() as u64);
            play.calls = play.calls.for_a_cue(&command, play.events.iter().filter_map(Event::roll));
            verb.carry_out(play, &command)
        })?;
        // Those whom it brings in roll their initiative later in the step.
        let own = Calls::of(&command).with_newcomers(&**self)?;
        for who in self.ids_of(|one| one.is_up() && !were_up.contains(&one.id)) {
            self.calls.adopt(&own, RollName::INIT, who);
        }
        Ok(())
    }
}
