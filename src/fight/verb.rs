//! A row of the command table: a verb's grammar, its rule, its form and its odds, all on one struct of arguments.

use super::{ATTACK, Done, Odds, Offers, Play, Ruleset};
use crate::command::{Argument, Command, Kind, Likely, Moment, Param, Shortcut, Spec, TARGET, WHO};
use crate::dice::RollName;
use crate::text::{Msg, msg};

type Rule<R, A> = fn(&mut Play<R>, &A) -> Done;
/// For a game whose attacks are not simply played one after the other when there are several.
type Volley<R, A> = fn(&mut Play<R>, &[A]) -> Done;
/// Fits the form to what this combatant can use, given the values chosen so far.
type Form<R, A> = fn(&Play<R>, &A, &mut Offers);
/// For the first target.
type OddsOf<R, A> = fn(&Play<R>, &A) -> Result<Odds, Msg>;

/// Begins a row: `verb("attack", attack).rolls(ROLLS).form(attack_form).odds(attack_odds).into()`.
pub fn verb<R: Ruleset, A: Argument>(name: &'static str, rule: Rule<R, A>) -> VerbBuilder<R, A> {
    VerbBuilder { spec: Spec::of::<A>(name), parts: Parts { rule, volley: None, form: None, odds: None } }
}

pub struct VerbBuilder<R: Ruleset, A> {
    spec: Spec,
    parts: Parts<R, A>,
}

impl<R: Ruleset, A: Argument> VerbBuilder<R, A> {
    pub fn form(mut self, form: Form<R, A>) -> Self {
        self.parts.form = Some(form);
        self
    }

    pub fn volley(mut self, volley: Volley<R, A>) -> Self {
        self.parts.volley = Some(volley);
        self
    }

    pub fn odds(mut self, odds: OddsOf<R, A>) -> Self {
        self.parts.odds = Some(odds);
        self.spec.has_odds = true;
        self
    }

    /// For a game that has no odds, and says why to whoever asks.
    pub fn without_odds(mut self, refusal: OddsOf<R, A>) -> Self {
        self.parts.odds = Some(refusal);
        self
    }

    pub fn rolls(mut self, rolls: &'static [RollName]) -> Self {
        self.spec.rolls = rolls;
        self
    }

    pub fn per_name(mut self, kind: Kind) -> Self {
        self.spec.per_name = Some(kind);
        self
    }

    pub fn remembered(mut self) -> Self {
        self.spec.remembered = true;
        self
    }

    pub fn between_fights(mut self) -> Self {
        self.spec.is_between_fights = true;
        self
    }

    pub fn uses_files(mut self) -> Self {
        self.spec.uses_files = true;
        self
    }

    pub fn likely(mut self, likely: Likely) -> Self {
        self.spec.likely = likely;
        self
    }

    pub fn hinted(mut self, moment: Moment) -> Self {
        self.spec.hinted = Some(moment);
        self
    }

    pub fn shortcut(mut self, shortcut: Shortcut) -> Self {
        self.spec.shortcut = Some(shortcut);
        self
    }
}

struct Parts<R: Ruleset, A> {
    rule: Rule<R, A>,
    volley: Option<Volley<R, A>>,
    form: Option<Form<R, A>>,
    odds: Option<OddsOf<R, A>>,
}

/// [`Parts`] with the type of their arguments out of sight, so that verbs fit in one table.
trait AnyParts<R: Ruleset> {
    fn play(&self, play: &mut Play<R>, command: &Command) -> Done;
    /// None if the verb has no rule of its own for a volley.
    fn play_volley(&self, play: &mut Play<R>, attacks: &[Command]) -> Option<Done>;
    fn fit(&self, play: &Play<R>, command: &Command, offers: &mut Offers);
    fn odds(&self, play: &Play<R>, command: &Command) -> Option<Result<Odds, Msg>>;
}

impl<R: Ruleset, A: Argument> AnyParts<R> for Parts<R, A> {
    fn play(&self, play: &mut Play<R>, command: &Command) -> Done {
        let args: A = command.args()?;
        (self.rule)(play, &args)?;
        args.list_used("", &mut play.used_options);
        Ok(())
    }

    fn play_volley(&self, play: &mut Play<R>, attacks: &[Command]) -> Option<Done> {
        self.volley.map(|volley| {
            let mut all = Vec::new();
            for attack in attacks {
                all.push(attack.args()?);
            }
            volley(play, &all)?;
            all.iter().for_each(|args| args.list_used("", &mut play.used_options));
            Ok(())
        })
    }

    fn fit(&self, play: &Play<R>, command: &Command, offers: &mut Offers) {
        if let Some(form) = self.form {
            form(play, &A::read_so_far(command, ""), offers);
        }
    }

    fn odds(&self, play: &Play<R>, command: &Command) -> Option<Result<Odds, Msg>> {
        self.odds.map(|odds| odds(play, &command.args()?))
    }
}

pub struct Verb<R: Ruleset> {
    pub spec: Spec,
    parts: Box<dyn AnyParts<R>>,
}

impl<R: Ruleset, A: Argument> From<VerbBuilder<R, A>> for Verb<R> {
    fn from(VerbBuilder { spec, parts }: VerbBuilder<R, A>) -> Self {
        Self { spec, parts: Box::new(parts) }
    }
}

impl<R: Ruleset> Verb<R> {
    pub fn play(&self, play: &mut Play<R>, command: &Command) -> Done {
        self.spec.check_moment(play.clock.running)?;
        if self.spec.param(TARGET).is_some() {
            command.named(TARGET).iter().chain(&command.actor()).try_for_each(|who| play.check_onstage(*who))?;
        }
        match command.named(WHO) {
            [_, _, ..] if self.spec.verb == ATTACK => {
                let attacks = play.muster(command)?;
                self.parts.play_volley(play, &attacks).unwrap_or_else(|| {
                    let attacks = attacks.iter().filter_map(|attack| Some((attack.actor()?, attack)));
                    play.for_each_attack(attacks, |play, attack| self.parts.play(play, attack)).map(drop)
                })?;
            }
            // What is done to someone can be done to several: `damage doc,brick 3`.
            several @ [_, _, ..] if self.spec.param(TARGET).is_none() => {
                play.each(several, |play, who| self.parts.play(play, &command.clone().with(WHO, who)))?;
            }
            _ => self.parts.play(play, command)?,
        }
        R::settle(play)?;
        play.end_loose_effects();
        play.seat_newcomers()
    }

    /// The form for a command that is still being filled in.
    pub fn offers(&self, play: &Play<R>, command: &Command) -> Offers {
        let mut offers = Offers::of(&self.spec);
        let mut command = command.clone();
        // The first of several stands for them all, and the list stays in the form to be changed.
        if let [first, _, ..] = *command.named(WHO) {
            command.set(WHO, first);
            offers.edit(WHO, |offer| offer.kind = Kind::Targets);
        }
        if let Some(command) = self.with_stand_ins(&command) {
            self.parts.fit(play, &command, &mut offers);
        }
        offers
    }

    /// The actor stands in for anyone who is yet to be picked, so that a form can look up whomever it is given.
    fn with_stand_ins(&self, command: &Command) -> Option<Command> {
        let is_open =
            |param: &&Param| param.required && param.kind == Kind::Who && command.named(param.name).len() != 1;
        let mut open = self.spec.params.iter().filter(is_open);
        open.try_fold(command.clone(), |filled, param| Some(filled.with(param.name, command.actor()?)))
    }

    /// None for a verb that has no odds.
    pub fn odds(&self, play: &Play<R>, command: &Command) -> Option<Result<Odds, Msg>> {
        let odds = self.parts.odds(play, command)?;
        Some(if command.has_several_actors() { Err(msg!("odds-of-one")) } else { odds })
    }
}
