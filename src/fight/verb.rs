//! A row of the command table: a verb's grammar, its rule, its form and its odds, all on one struct of arguments.

use super::{ATTACK, Done, Odds, Offers, Ruleset, Scene};
use crate::command::{Argument, Command, Kind, Likely, Param, Shortcut, Spec, TARGET, WHO};
use crate::dice::RollName;
use crate::text::{Msg, msg};

type Rule<R, A> = fn(&mut Scene<R>, &A) -> Done;
/// For a game whose attacks are not simply played one after the other when there are several.
type Volley<R, A> = fn(&mut Scene<R>, &[A]) -> Done;
/// Fits the form to what this combatant can use, given the values chosen so far.
type Form<R, A> = fn(&Scene<R>, &A, &mut Offers);
/// For the first target.
type OddsOf<R, A> = fn(&Scene<R>, &A) -> Result<Odds, Msg>;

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
    fn play(&self, scene: &mut Scene<R>, command: &Command) -> Done;
    /// None if the verb has no rule of its own for a volley.
    fn play_volley(&self, scene: &mut Scene<R>, attacks: &[Command]) -> Option<Done>;
    fn fit(&self, scene: &Scene<R>, command: &Command, offers: &mut Offers);
    fn odds(&self, scene: &Scene<R>, command: &Command) -> Option<Result<Odds, Msg>>;
}

impl<R: Ruleset, A: Argument> AnyParts<R> for Parts<R, A> {
    fn play(&self, scene: &mut Scene<R>, command: &Command) -> Done {
        let args: A = command.args()?;
        (self.rule)(scene, &args)?;
        args.list_used("", &mut scene.used_options);
        Ok(())
    }

    fn play_volley(&self, scene: &mut Scene<R>, attacks: &[Command]) -> Option<Done> {
        self.volley.map(|volley| {
            let mut all = Vec::new();
            for attack in attacks {
                all.push(attack.args()?);
            }
            volley(scene, &all)?;
            all.iter().for_each(|args| args.list_used("", &mut scene.used_options));
            Ok(())
        })
    }

    fn fit(&self, scene: &Scene<R>, command: &Command, offers: &mut Offers) {
        if let Some(form) = self.form {
            form(scene, &A::read_so_far(command, ""), offers);
        }
    }

    fn odds(&self, scene: &Scene<R>, command: &Command) -> Option<Result<Odds, Msg>> {
        self.odds.map(|odds| odds(scene, &command.args()?))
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
    pub fn play(&self, scene: &mut Scene<R>, command: &Command) -> Done {
        self.spec.check_moment(scene.clock.running)?;
        if self.spec.param(TARGET).is_some() {
            command.named(TARGET).iter().chain(&command.actor()).try_for_each(|who| scene.check_onstage(*who))?;
        }
        match command.named(WHO) {
            [_, _, ..] if self.spec.verb == ATTACK => {
                let attacks = scene.muster(command)?;
                self.parts.play_volley(scene, &attacks).unwrap_or_else(|| {
                    let attacks = attacks.iter().filter_map(|attack| Some((attack.actor()?, attack)));
                    scene.for_each_attack(attacks, |scene, attack| self.parts.play(scene, attack)).map(drop)
                })?;
            }
            // What is done to someone can be done to several: `damage doc,brick 3`.
            several @ [_, _, ..] if self.spec.param(TARGET).is_none() => {
                scene.each(several, |scene, who| self.parts.play(scene, &command.clone().with(WHO, who)))?;
            }
            _ => self.parts.play(scene, command)?,
        }
        R::settle(scene)?;
        scene.end_loose_effects();
        scene.seat_newcomers()
    }

    /// The form for a command that is still being filled in.
    pub fn offers(&self, scene: &Scene<R>, command: &Command) -> Offers {
        let mut offers = Offers::of(&self.spec);
        let mut command = command.clone();
        // The first of several stands for them all, and the list stays in the form to be changed.
        if let [first, _, ..] = *command.named(WHO) {
            command.set(WHO, first);
            offers.edit(WHO, |offer| offer.kind = Kind::Targets);
        }
        if let Some(command) = self.with_stand_ins(&command) {
            self.parts.fit(scene, &command, &mut offers);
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
    pub fn odds(&self, scene: &Scene<R>, command: &Command) -> Option<Result<Odds, Msg>> {
        let odds = self.parts.odds(scene, command)?;
        Some(if command.has_several_actors() { Err(msg!("odds-of-one")) } else { odds })
    }
}
