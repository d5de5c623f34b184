//! Who is on stage, who is known to the players, and what the fight is called.

use super::Someone;
use crate::command::{Likely, Shortcut, args, verbs};
use crate::fight::{
    Audience, Done, Id, InTurn, Link, Offers, Play, Presence, Ruleset, Showing, Venue, Verb, say, verb,
};
use crate::text::{Msg, Word, names, refuse};

pub fn verbs<R: Ruleset>() -> Vec<Verb<R>> {
    vec![
        verb(verbs::ENTER, |play, one: &Someone| enter(play, &[one.who]))
            .volley(|play, all| enter(play, &Vec::from_iter(all.iter().map(|one| one.who))))
            .likely(Likely::Offstage)
            .shortcut(Shortcut::ByTag('N'))
            .into(),
        verb("hide", hide).shortcut(Shortcut::ByTag('H')).into(),
        verb("reveal", reveal).likely(Likely::Hidden).shortcut(Shortcut::ByTag('J')).into(),
        verb(verbs::TITLE, title).form(title_form).shortcut(Shortcut::ByTag('Y')).into(),
    ]
}

args! {
    pub struct Staging {
        hidden: Option<bool>,
        offstage: Option<bool>,
        alias: Option<String>,
        shown: Option<Showing>,
    }
}

impl Staging {
    pub fn apply(&self, presence: &mut Presence) -> Result<(), Msg> {
        presence.hidden = self.hidden.unwrap_or(presence.hidden);
        presence.offstage = self.offstage.unwrap_or(presence.offstage);
        presence.shown = self.shown.unwrap_or(presence.shown);
        if let Some(alias) = &self.alias {
            presence.alias = if alias.is_empty() { String::new() } else { names::checked(alias)? };
        }
        Ok(())
    }

    pub fn fit(presence: &Presence, offers: &mut Offers) {
        offers.preset(Self::KEYS.hidden, presence.hidden);
        offers.preset(Self::KEYS.offstage, presence.offstage);
        offers.preset(Self::KEYS.alias, &presence.alias);
        offers.preset(Self::KEYS.shown, presence.shown.word());
    }
}

/// Whoever goes offstage gives up their place in the turn. A vehicle takes its riders along.
pub fn restage<R: Ruleset>(play: &mut Play<R>, who: Id, staging: &Staging) -> Done {
    let has_begun = play.clock.turn > 0;
    let presence = &mut play[who].presence;
    let was_met = has_begun && presence.has_been_met();
    staging.apply(presence)?;
    presence.was_met = was_met && presence.is_unknown();
    if play[who].presence.offstage {
        if play.clock.is_acting(who) {
            refuse!("offstage-while-acting", who = play.name(who));
        }
        play[who].in_turn = InTurn { acted: play[who].in_turn.acted, ..play[who].in_turn.between_turns() };
    }
    if staging.offstage.is_some() {
        let along = Staging { offstage: staging.offstage, ..Staging::default() };
        let riders = play.ids_of(|one| {
            one.links.get(&Link::Aboard) == Some(&who) && one.presence.offstage != play[who].presence.offstage
        });
        riders.into_iter().try_for_each(|rider| restage(play, rider, &along))?;
    }
    Ok(())
}

/// A vehicle comes with everyone aboard.
fn enter<R: Ruleset>(play: &mut Play<R>, named: &[Id]) -> Done {
    if let Some(here) = named.iter().find(|who| !play[**who].presence.offstage) {
        refuse!("already-onstage", who = play.name(*here));
    }
    let vehicles = named.iter().map(|who| play.carrier(&play[*who])).filter(|vehicle| vehicle.presence.offstage);
    let along = vehicles.flat_map(|vehicle| [vehicle.id].into_iter().chain(play.aboard(vehicle.id)));
    for who in Vec::from_iter(named.iter().copied().chain(along)) {
        if std::mem::take(&mut play[who].presence.offstage) {
            play.tell_arrival(&[who]);
        }
    }
    Ok(())
}

fn hide<R: Ruleset>(play: &mut Play<R>, &Someone { who }: &Someone) -> Done {
    restage(play, who, &Staging { hidden: Some(true), ..Staging::default() })?;
    say!(play, gm[who], "now-hidden", who = play.name(who));
    Ok(())
}

fn reveal<R: Ruleset>(play: &mut Play<R>, &Someone { who }: &Someone) -> Done {
    play[who].presence.hidden = false;
    say!(play, about[who], "now-revealed", who = play.name(who));
    Ok(())
}

args! {
    struct Title {
        text: String => placed,
    }
}

fn title<R: Ruleset>(play: &mut Play<R>, Title { text }: &Title) -> Done {
    if play.venue != Venue::Fight {
        refuse!("title-in-a-campaign");
    }
    play.title = names::checked(text)?;
    say!(play, to Audience::Gm, "titled", title = text);
    Ok(())
}

fn title_form<R: Ruleset>(_: &Play<R>, _: &Title, offers: &mut Offers) {
    offers.label(Title::KEYS.text, Msg::term("title"));
}
