//! A row of the command table: a verb's grammar, its rule, its form and its odds, all on one struct of arguments.

use std::marker::PhantomData;

use super::verbs::edits;
use super::{Done, Found, Landing, Odds, Offers, Play, Prospect, Prospects, Resolved, Ruleset, Side, Stop, Venue};
use crate::command::{
    Argument, Command, Doers, Key, Kind, Likely, Moment, Param, Proposable, Shortcut, Spec, TARGET, WHO, Whom, verbs,
};
use crate::dice::RollName;
use crate::text::{Msg, msg};

type Rule<R, A> = fn(&mut Play<R>, &A) -> Done;
type OddsOf<R, A> = fn(&Play<R>, &A) -> Result<Odds, Msg>;
/// For each one that it may reach.
type OddsOfEach<R, A> = fn(&Play<R>, &A) -> Result<Vec<Odds>, Msg>;
/// It is given a trial, and the attacks of those who are not left out.
type OddsOfAVolley<R, A> = fn(&mut Play<R>, &[A]) -> Result<Vec<Odds>, Msg>;

// The same, with the type of their arguments out of sight, so that verbs fit in one table.
type AnyRule<R, C> = Box<dyn Fn(&mut Play<R>, &C) -> Done + Send + Sync>;
type AnyForm<R> = Box<dyn Fn(&Play<R>, &Command, &mut Offers) + Send + Sync>;
type AnyOdds<R> = Box<dyn Fn(&Play<R>, &Command) -> Result<Vec<Odds>, Msg> + Send + Sync>;
type AnyVolleyOdds<R> = Box<dyn Fn(&mut Play<R>, &[Command]) -> Result<Vec<Odds>, Msg> + Send + Sync>;

pub struct Verb<R: Ruleset> {
    pub spec: Spec,
    rule: AnyRule<R, Command>,
    volley: Option<AnyRule<R, [Command]>>,
    form: Option<AnyForm<R>>,
    odds: Option<AnyOdds<R>>,
    volley_odds: Option<AnyVolleyOdds<R>>,
}

/// Begins a row: `verb("attack", attack).rolls(ROLLS).form(attack_form).odds(attack_odds).into()`.
pub fn verb<R: Ruleset, A: Argument>(name: &'static str, rule: Rule<R, A>) -> VerbBuilder<R, A> {
    let rule: AnyRule<R, Command> = Box::new(move |play, command| {
        let args: A = command.args()?;
        rule(play, &args)?;
        args.list_used("", &mut play.used_options);
        Ok(())
    });
    VerbBuilder(
        Verb { spec: Spec::of::<A>(name), rule, volley: None, form: None, odds: None, volley_odds: None },
        PhantomData,
    )
}

pub struct VerbBuilder<R: Ruleset, A>(Verb<R>, PhantomData<A>);

impl<R: Ruleset, A> From<VerbBuilder<R, A>> for Verb<R> {
    fn from(VerbBuilder(verb, _): VerbBuilder<R, A>) -> Self {
        verb
    }
}

impl<R: Ruleset, A: Argument> VerbBuilder<R, A> {
    /// Fits the form to what this combatant can use, given the values chosen so far.
    pub fn form(mut self, form: fn(&Play<R>, &A, &mut Offers)) -> Self {
        self.0.form = Some(Box::new(move |play, command, offers| form(play, &A::read_so_far(command, ""), offers)));
        self
    }

    /// For where several who do it at once are not simply played one after the other.
    pub fn volley(mut self, volley: Rule<R, [A]>) -> Self {
        self.0.volley = Some(Box::new(move |play, attacks| {
            let all: Vec<A> = attacks.iter().map(Command::args).collect::<Result<_, _>>()?;
            volley(play, &all)?;
            all.iter().for_each(|args| args.list_used("", &mut play.used_options));
            Ok(())
        }));
        self
    }

    pub fn odds(mut self, odds: OddsOf<R, A>) -> Self {
        self.0.spec.has_odds = true;
        self.without_odds(odds)
    }

    /// For a verb that may reach several, or nobody.
    pub fn odds_of_each(mut self, odds: OddsOfEach<R, A>) -> Self {
        self.0.spec.has_odds = true;
        self.0.odds = Some(Box::new(move |play, command| odds(play, &command.args()?)));
        self
    }

    pub fn volley_odds(mut self, odds: OddsOfAVolley<R, A>) -> Self {
        self.0.volley_odds = Some(Box::new(move |trial, attacks| {
            odds(trial, &attacks.iter().map(Command::args).collect::<Result<Vec<A>, _>>()?)
        }));
        self
    }

    /// For a game that has no odds, and says why to whoever asks.
    pub fn without_odds(mut self, refusal: OddsOf<R, A>) -> Self {
        self.0.odds = Some(Box::new(move |play, command| Ok(vec![refusal(play, &command.args()?)?])));
        self
    }

    pub fn rolls(mut self, rolls: &'static [RollName]) -> Self {
        self.0.spec.rolls = rolls;
        self
    }

    pub fn per_name(mut self, kind: Kind) -> Self {
        self.0.spec.per_name = Some(kind);
        self
    }

    pub fn remembered(mut self) -> Self {
        self.0.spec.remembered = true;
        self
    }

    pub fn between_fights(mut self) -> Self {
        self.0.spec.is_between_fights = true;
        self
    }

    pub fn by_the_active(mut self) -> Self {
        self.0.spec.is_by_the_active = true;
        self
    }

    pub fn uses_files(mut self) -> Self {
        self.0.spec.uses_files = true;
        self
    }

    pub fn likely(mut self, likely: Likely) -> Self {
        self.0.spec.likely = likely;
        self
    }

    pub fn hinted(mut self, moment: Moment) -> Self {
        self.0.spec.hinted = Some(moment);
        self
    }

    /// A player may propose it with these options, against an opponent if it has a target.
    pub fn proposed(self, options: &[&'static str]) -> Self {
        let whom = if self.0.spec.param(TARGET).is_some() { Whom::Opponents } else { Whom::Nobody };
        self.proposed_as(Proposable::on(whom, options))
    }

    pub fn proposed_as(mut self, proposable: Proposable) -> Self {
        self.0.spec.proposable = Some(proposable);
        self
    }

    /// For a verb that is already proposed.
    pub fn done_by(mut self, doers: Doers) -> Self {
        self.0.spec.proposable.iter_mut().for_each(|row| row.doers = doers);
        self
    }

    pub fn shortcut(mut self, shortcut: Shortcut) -> Self {
        self.0.spec.shortcut = Some(shortcut);
        self
    }
}

impl<R: Ruleset> Verb<R> {
    /// A whole step.
    pub fn play(&self, play: &mut Play<R>, command: &Command) -> Done {
        // A fight of an earlier format names masters on sheets.
        play.mend_links();
        self.carry_out(play, command)?;
        play.fire_reactions()?;
        if play.venue == Venue::Home {
            play.keep_house()?;
        }
        play.seat_newcomers()
    }

    pub(super) fn carry_out(&self, play: &mut Play<R>, command: &Command) -> Done {
        let Found { remarks, flaw, .. } = play.look_up(&self.spec, command)?;
        // A row that cannot be played is no hindrance to a command that gives the figures itself.
        self.apply(play, command).map_err(|stop| match (stop, flaw) {
            (Stop::Refused(_), Some(flaw)) => Stop::Refused(flaw),
            (stop, _) => stop,
        })?;
        play.pass_on(remarks);
        Ok(())
    }

    fn apply(&self, play: &mut Play<R>, command: &Command) -> Done {
        self.spec.check_moment(play.clock.running)?;
        if self.spec.param(TARGET).is_some() {
            command.named(TARGET).iter().chain(&command.actor()).try_for_each(|who| play.check_onstage(*who))?;
        }
        let command = &*play.with_spots_fixed(command);
        match *command.named(WHO) {
            [_, _, ..] if self.spec.verb == verbs::ATTACK => self.play_volley(play, command)?,
            ref several @ [_, _, ..] if let Some(together) = &self.volley => {
                together(play, &Vec::from_iter(several.iter().map(|who| command.for_actor(*who))))?;
            }
            // What is done to someone can be done to several: `damage doc,brick 3`.
            ref several @ [_, _, ..] if self.spec.param(TARGET).is_none() => {
                play.each(several, |play, who| (self.rule)(play, &command.for_actor(who)))?;
            }
            [actor] => (self.rule)(play, &command.for_actor(actor))?,
            _ => (self.rule)(play, command)?,
        }
        play.settle()
    }

    fn play_volley(&self, play: &mut Play<R>, command: &Command) -> Done {
        let attacks = play.muster(command)?;
        if let Some(volley) = &self.volley {
            return volley(play, &attacks);
        }
        let attacks = attacks.iter().filter_map(|attack| Some((attack.actor()?, attack)));
        play.for_each_attack(attacks, |play, attack| (self.rule)(play, attack)).map(drop)
    }

    /// The form for a command that is still being filled in.
    pub fn offers(&self, play: &Play<R>, command: &Command) -> Offers {
        let mut offers = Offers::of(&self.spec);
        let mut command = command.clone();
        let is_for_several = command.has_several_actors();
        // The first of several stands for them all, and the list stays in the form to be changed.
        if let [first, _, ..] = *command.named(WHO) {
            command.set(WHO, first);
            offers.edit(WHO, |offer| offer.kind = Kind::Targets);
        }
        if let (Some(form), Some(command)) = (&self.form, self.with_stand_ins(&command)) {
            form(play, &command, &mut offers);
        }
        if is_for_several && self.spec.verb == verbs::SET {
            edits::fit_to_several(&mut offers);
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

    /// What the personal options that are left out stand for, which is what the form would show in them.
    pub fn resolve(&self, play: &Play<R>, command: &Command) -> Vec<Resolved> {
        let mut resolved = Vec::new();
        for &actor in command.named(WHO) {
            let own = command.for_actor(actor);
            let is_open = |param: &Param| param.is_personal && own.option(param.name).is_none();
            if !self.spec.params.iter().any(is_open) {
                continue;
            }
            for offer in self.offers(play, &own).fields.into_iter().filter(|offer| !offer.preset.is_empty()) {
                if let Key::Option(option) = offer.key
                    && self.spec.param(option).is_some_and(is_open)
                {
                    resolved.push(Resolved(actor, option.into(), offer.preset.into()));
                }
            }
        }
        resolved
    }

    /// None for a verb that has no odds, and for a command that would harm nobody.
    pub fn odds(&self, play: &Play<R>, command: &Command) -> Option<Result<Prospects, Msg>> {
        let each = self.odds_of_each(self.odds.as_ref()?, play, command);
        each.map(|each| prospects(play, command, each)).transpose()
    }

    /// As [`Self::carry_out`].
    fn odds_of_each(&self, odds: &AnyOdds<R>, play: &Play<R>, command: &Command) -> Result<Vec<Odds>, Msg> {
        match *command.named(WHO) {
            [] => odds(play, command),
            [actor] => odds(play, &command.for_actor(actor)),
            _ if let Some(volley_odds) = &self.volley_odds => {
                let mut trial = play.trial();
                let attacks = trial.muster(command)?;
                volley_odds(&mut trial, &attacks)
            }
            ref several if self.spec.param(TARGET).is_none() || !self.spec.has_odds => {
                let each = several.iter().map(|who| odds(play, &command.for_actor(*who)));
                Ok(each.collect::<Result<Vec<_>, _>>()?.concat())
            }
            _ => Err(msg!("odds-of-one")),
        }
    }
}

fn prospects<R: Ruleset>(play: &Play<R>, command: &Command, mut each: Vec<Odds>) -> Option<Prospects> {
    let target = command.named(TARGET).first().copied();
    let actor = command.named(WHO).first().copied();
    each.sort_by_key(|odds| Some(odds.target) != target);
    let first = each.first()?;
    let needs_names = each.len() > 1 || first.landing != Landing::Succeeds && Some(first.target) != target.or(actor);
    let side = actor.map_or(Side::Players, |actor| play[actor].side);
    let prospect =
        |odds: Odds| Prospect { who: play.name(odds.target), is_a_friend: !side.opposes(play[odds.target].side), odds };
    Some(Prospects { each: each.into_iter().map(prospect).collect(), needs_names })
}
