//! Adding, editing and removing places.

use super::edits::{Editable, Edits};
use crate::command::{FARTHEST, Param, Spot, args, verbs};
use crate::fight::scene::{Mark, Place, USUAL_RADIUS};
use crate::fight::sheet::Fields;
use crate::fight::{Amount, Done, Lasting, Offers, Play, Ruleset, Verb, verb};
use crate::text::{Msg, names, refuse};

pub fn verbs<R: Ruleset>() -> Vec<Verb<R>> {
    vec![verb(verbs::PLACE, place).rolls(R::MOVE_ROLLS).form(form).into()]
}

#[derive(Clone, Default)]
struct Features<R>(R);

impl<R: Ruleset> Editable for Features<R> {
    fn params() -> Vec<Param> {
        R::Features::params()
    }
}

args! {
    struct Lay<D, F> {
        name: String => placed,
        at: Option<Spot>,
        radius: Option<i32> => within(0, FARTHEST),
        features: F,
        damage: Option<D>,
        turns: Option<i32> => within(0, 9999),
        hidden: Option<bool>,
        drop: bool,
    }
}

type LayIn<R> = Lay<Lasting<<R as Ruleset>::Amount>, Edits<Features<R>>>;

fn place<R: Ruleset>(play: &mut Play<R>, lay: &LayIn<R>) -> Done {
    let edits = [lay.at.is_some(), lay.radius.or(lay.turns).is_some(), lay.damage.is_some(), lay.hidden.is_some()];
    let has_edits = edits.contains(&true) || !lay.features.fields().is_empty();
    if lay.drop {
        let known = play.scene.places.iter().map(|place| (place.name.clone(), place.name.as_str()));
        let Some(name) = names::search(&lay.name, known)? else { refuse!("unknown-place", name = &lay.name) };
        if has_edits {
            refuse!("place-drop-alone");
        }
        play.clear_places(|place| place.name == name);
        return Ok(());
    }
    let mut place = edited(play, lay)?;
    R::complete(&mut place.features, &play.tables())?;
    if play.scene.place(&lay.name).is_none() && play.named(&lay.name).is_some() {
        refuse!("name-taken", name = &lay.name);
    }
    match play.scene.place_mut(&lay.name) {
        Some(_) if !has_edits => refuse!("nothing-to-set"),
        Some(old) => *old = place,
        None => play.scene.add(place)?,
    }
    play.tell_place(&lay.name);
    R::place_appears(play, &lay.name)
}

fn edited<R: Ruleset>(play: &Play<R>, lay: &LayIn<R>) -> Result<Place<R>, Msg> {
    let old = play.scene.place(&lay.name);
    let mut place = old.cloned().unwrap_or(Place { name: lay.name.clone(), radius: USUAL_RADIUS, ..Place::default() });
    if old.is_none() || lay.at.is_some() {
        place.at = play.point_of(&lay.at.clone().unwrap_or_default())?;
    }
    place.radius = lay.radius.unwrap_or(place.radius);
    place.hidden = lay.hidden.unwrap_or(place.hidden);
    place.turns = lay.turns.or(place.turns).filter(|turns| *turns > 0);
    place.damage = lay.damage.clone().or(place.damage).filter(|damage| damage.amount.size() > 0);
    lay.features.apply(&mut place.features)?;
    Ok(place)
}

fn form<R: Ruleset>(play: &Play<R>, lay: &LayIn<R>, offers: &mut Offers) {
    let key = LayIn::<R>::KEYS;
    let old = play.scene.place(&lay.name);
    offers.places(key.name, play);
    offers.preset(key.radius, old.map_or(USUAL_RADIUS, |place| place.radius));
    offers.preset_fields(&old.map(|place| place.features.clone()).unwrap_or_default());
    offers.hide_unless(old.is_some(), &[key.drop]);
    match old {
        Some(place) => {
            offers.preset(key.at, place.at);
            offers.preset(key.hidden, place.hidden);
            place.turns.iter().for_each(|turns| offers.preset(key.turns, turns));
            place.damage.iter().for_each(|damage| offers.preset(key.damage, damage.typed()));
        }
        None => offers.edit(key.at, |offer| offer.required = true),
    }
    offers.marks.extend(edited(play, lay).map(|place| Mark::Area { center: place.at, radius: place.radius }));
}
