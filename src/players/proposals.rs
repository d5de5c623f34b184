//! Proposals over HTTP: what a seat is offered, and the reading of what it sends back.
//! A target's id is the name that the players know, since a tag would tell how many are hidden.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::command::{Point, Spec};
use crate::dice::Roll;
use crate::fight::Id;
use crate::fight::public::{Action, Plan, Public, Seat, Selection, Trip, Wish};
use crate::fight::scene::Pace;
use crate::game::Proposal;
use crate::text::{Arg, Lang, Msg, msg, names, plain, refuse};

/// The body of `propose`, `consider` and `withdraw`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sent {
    who: Option<String>,
    action: String,
    target: Option<Value>,
    options: Option<BTreeMap<String, Value>>,
}

/// The part of a state that is about acting.
#[derive(Default, Serialize)]
pub struct Agenda {
    actions: Vec<Offered>,
    proposals: Vec<Listed>,
    declined: Vec<Listed>,
}

#[derive(Serialize)]
struct Offered {
    who: String,
    action: &'static str,
    targets: Vec<Target>,
    options: BTreeMap<&'static str, Vec<String>>,
    words: Offering,
}

#[derive(Serialize)]
struct Target {
    id: String,
    name: String,
}

#[derive(Serialize)]
struct Offering {
    title: String,
    pool: Option<String>,
    /// The option that a tap on the map fills in.
    spot: Option<&'static str>,
    /// What the page opens on.
    target: Option<String>,
    options: BTreeMap<String, String>,
}

#[derive(Serialize)]
struct Listed {
    who: String,
    action: &'static str,
    target: Option<String>,
    options: BTreeMap<String, String>,
    /// Why it could not be played as things stand.
    error: Option<String>,
    text: String,
}

/// The reply to `consider`.
#[derive(Serialize)]
pub struct Considered {
    fields: Vec<Field>,
    pool: Option<String>,
    error: Option<String>,
    route: Option<Route>,
}

/// How far a move would go.
#[derive(Serialize)]
struct Route {
    from: Point,
    to: Point,
    meters: i32,
    text: String,
}

#[derive(Serialize)]
struct Field {
    name: &'static str,
    label: String,
    value: String,
    optional: bool,
    /// Each value with its label.
    choices: Vec<(String, String)>,
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

impl Sent {
    /// Each character that it may be for, after their seat. There is at least one.
    pub fn actors(&self, public: &Public, seats: &[Id]) -> Result<Vec<(Id, Id)>, Msg> {
        let seats = seats.iter().filter_map(|seat| public.seat(*seat));
        let crew = seats.flat_map(|seat| seat.crew.iter().map(|who| (seat.id, *who)));
        let is_meant = |who: Id| self.who.as_ref().is_none_or(|name| names::same(public.cast.name(who), name));
        let meant: Vec<(Id, Id)> = crew.filter(|(_, who)| is_meant(*who)).collect();
        if meant.is_empty() {
            refuse!("phone-not-your-character");
        }
        Ok(meant)
    }

    pub fn wish(&self, public: &Public, seats: &[Id]) -> Result<(Id, Wish), Msg> {
        let (seat, who) = self.actors(public, seats)?[0];
        let known = public.known_to(Some(seat));
        let in_sight = known.figures.iter().map(|figure| figure.id).chain([who]);
        let find = |id: &Value| match in_sight.clone().find(|one| names::same(known.cast.name(*one), &text(id))) {
            Some(target) => Ok(target),
            None => refuse!("phone-no-target"),
        };
        let target = self.target.as_ref().map(find).transpose()?;
        let options = self.options.iter().flatten().map(|(option, value)| (option.clone(), text(value))).collect();
        Ok((seat, Wish { who, verb: self.action.clone(), target, options }))
    }
}

/// "Attack → Guard 2: Pistol, burst", with the target under this name.
pub fn describe(proposal: &Proposal, target: Option<Msg>) -> Msg {
    let title = Spec::title(proposal.verb);
    let deed = target.map_or(title.clone(), |target| msg!("phone-about", title = title, who = target, acting = true));
    if proposal.details.is_empty() {
        return deed;
    }
    msg!("proposal-details", deed = deed, details = Arg::list(proposal.details.clone()))
}

/// Words things for one seat.
struct Wording<'a> {
    public: &'a Public,
    seat: &'a Seat,
    lang: Lang,
}

impl<'a> Wording<'a> {
    fn of(public: &'a Public, seat: Id, lang: Lang) -> Option<Self> {
        let public = public.known_to(Some(seat));
        Some(Self { public, seat: public.seat(seat)?, lang })
    }

    fn name(&self, who: Id) -> String {
        self.public.cast.name(who).into()
    }

    fn knows(&self, who: Id) -> bool {
        self.public.figures.iter().any(|figure| figure.id == who) || self.seat.crew.contains(&who)
    }

    fn say(&self, message: &Msg) -> String {
        plain::capitalized(&self.lang.say(&self.public.cast.mask(message, &|who| self.knows(who))))
    }

    fn pool(&self, roll: &Option<Roll>) -> Option<String> {
        roll.as_ref().map(|roll| self.say(&self.seat.guises.veil_roll(roll).arithmetic()))
    }

    fn route(&self, Trip { path, left }: Trip) -> Route {
        let plan = msg!("move-plan", meters = path.meters, at = path.to.to_string());
        let left = left.map(|Pace { walk, run }| {
            if walk < run { msg!("move-left-both", walk = walk, run = run) } else { msg!("move-left", meters = run) }
        });
        let text = self.say(&Msg::row([plan].into_iter().chain(left)));
        Route { from: path.from, to: path.to, meters: path.meters, text }
    }

    fn offered(&self, Action { verb, targets, options, spot, usual, roll }: Action) -> Offered {
        Offered {
            who: self.name(usual.who),
            action: verb,
            targets: targets.into_iter().map(|who| Target { id: self.name(who), name: self.name(who) }).collect(),
            options: options.into_iter().collect(),
            words: Offering {
                title: self.say(&Spec::title(verb)),
                pool: self.pool(&roll),
                spot,
                target: usual.target.map(|who| self.name(who)),
                options: usual.options.into_iter().collect(),
            },
        }
    }

    fn listed(&self, proposal: &Proposal) -> Listed {
        let wish = &proposal.wish;
        let target = wish.target.filter(|who| self.knows(*who)).map(|who| self.name(who));
        let error = self.public.plan(self.seat.id, wish).and_then(|plan| plan.outcome).err();
        Listed {
            who: self.name(wish.who),
            action: proposal.verb,
            text: self.say(&describe(proposal, target.as_ref().map(Msg::text))),
            target,
            options: wish.options.iter().cloned().collect(),
            error: error.filter(|_| !proposal.is_declined).map(|cause| self.say(&cause)),
        }
    }
}

impl Agenda {
    pub fn of(public: &Public, proposals: &[Proposal], seats: &[Id], lang: Lang) -> Self {
        let mut agenda = Self::default();
        let mut served: Vec<Id> = Vec::new();
        for wording in seats.iter().filter_map(|seat| Wording::of(public, *seat, lang)) {
            let Some(repertoire) = &wording.public.repertoire else { continue };
            for &who in &wording.seat.crew {
                // A phone may hold a drone's seat as well as its master's.
                if served.contains(&who) {
                    continue;
                }
                served.push(who);
                agenda.actions.extend(repertoire.actions(who).into_iter().map(|action| wording.offered(action)));
                for proposal in proposals.iter().filter(|proposal| proposal.wish.who == who) {
                    let list = if proposal.is_declined { &mut agenda.declined } else { &mut agenda.proposals };
                    list.push(wording.listed(proposal));
                }
            }
        }
        agenda
    }
}

impl Considered {
    pub fn of(public: &Public, sent: &Sent, seats: &[Id], lang: Lang) -> Result<Self, Msg> {
        let (seat, wish) = sent.wish(public, seats)?;
        let wording = Wording::of(public, seat, lang).ok_or_else(|| msg!("phone-no-seat"))?;
        let Plan { selections, outcome, trip, .. } = public.plan(seat, &wish)?;
        let field = |Selection { name, choices, value, is_optional }| Field {
            name,
            label: wording.say(&Msg::term(name)),
            value,
            optional: is_optional,
            choices: choices.into_iter().map(|choice| (choice.value, wording.say(&choice.label))).collect(),
        };
        Ok(Self {
            fields: selections.into_iter().map(field).collect(),
            pool: outcome.as_ref().ok().and_then(|roll| wording.pool(roll)),
            error: outcome.err().map(|cause| wording.say(&cause)),
            route: trip.map(|trip| wording.route(trip)),
        })
    }
}
