//! The routes by which a phone takes, carries over and leaves its seats.

use axum::Extension;
use axum::response::{IntoResponse, Response};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use serde::Deserialize;
use serde_json::{Value, json};

use super::gate::{Posted, SEAT_COOKIE, Visit};
use super::reply;
use super::room::{Refusal, lock};
use super::seats::Seats;
use super::secret::Secret;
use crate::fight::public::{Public, Seat};
use crate::text::{msg, names};

#[derive(Deserialize)]
struct Wanted {
    name: Option<String>,
    key: Option<String>,
}

/// With no name, all of the phone's seats. So a misspelled field must not pass for none.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Left {
    name: Option<String>,
}

/// The phone gets its cookie here, before it asks for a seat, so that no seat hangs on a reply.
/// The page's own reply would not do: a browser that another app sends there holds back the cookie that it has.
pub async fn seats(Extension(visit): Extension<Visit>) -> Response {
    let cookie = visit.phone.is_none().then(|| cookie(&visit, Secret::new()));
    (cookie, reply::of(Ok(list(&visit)), visit.lang)).into_response()
}

pub async fn seat(Extension(visit): Extension<Visit>, body: Posted) -> Response {
    let phone = visit.phone.clone().unwrap_or_else(Secret::new);
    let sat = body.read().and_then(|wanted| {
        visit.room.reseat(|seats| match wanted {
            Wanted { name: Some(name), key: None } => sit(seats, &visit.room.broadcast().public, &name, &phone),
            Wanted { name: None, key: Some(key) } if seats.join(&key, &phone) => Ok(()),
            Wanted { name: None, key: Some(_) } => Err(Refusal::NoSuchThing(msg!("phone-old-key"))),
            Wanted { .. } => Err(Refusal::BadValue(msg!("phone-name-or-key"))),
        })
    });
    let cookie = sat.is_ok().then(|| cookie(&visit, phone));
    (cookie, reply::of(sat.map(|()| json!({})), visit.lang)).into_response()
}

pub async fn leave(Extension(visit): Extension<Visit>, body: Posted) -> Response {
    let left = visit.player().and_then(|phone| {
        let Left { name } = body.read_or_default()?;
        visit.room.reseat(|seats| rise(seats, &visit.room.broadcast().public, name.as_deref(), phone))
    });
    reply::of(left.map(|()| json!({})), visit.lang)
}

/// Only a phone that holds a seat is told its key.
pub fn list(visit: &Visit) -> Value {
    let seats = lock(&visit.room.seats);
    let public = &visit.room.broadcast().public;
    let phone = visit.phone.as_ref();
    let entry = |seat: &Seat| {
        let mut entry = json!({ "name": public.cast.name(seat.id), "taken": seats.holding(seat).is_some() });
        if let Some(key) = own_key(&seats, seat, phone) {
            entry["key"] = key.text().into();
        }
        entry
    };
    json!({ "locked": seats.locked, "seats": Vec::from_iter(known(&seats, public, phone).map(entry)) })
}

fn cookie(visit: &Visit, phone: Secret) -> CookieJar {
    let cookie = Cookie::build((SEAT_COOKIE, String::from(phone)));
    CookieJar::new().add(cookie.path(visit.home()).permanent().http_only(true).same_site(SameSite::Strict))
}

fn own_key<'a>(seats: &'a Seats, seat: &Seat, phone: Option<&Secret>) -> Option<&'a Secret> {
    let held = seats.holding(seat)?;
    held.phones.contains(phone?).then_some(&held.key)
}

/// A hidden character is known only to their own player.
fn known<'a>(seats: &Seats, public: &'a Public, phone: Option<&Secret>) -> impl Iterator<Item = &'a Seat> {
    public.seats.iter().filter(move |seat| public.cast.knows(seat.id) || own_key(seats, seat, phone).is_some())
}

fn named<'a>(seats: &Seats, public: &'a Public, name: &str, phone: &Secret) -> Result<&'a Seat, Refusal> {
    let seat = known(seats, public, Some(phone)).find(|seat| names::same(public.cast.name(seat.id), name));
    seat.ok_or_else(|| Refusal::NoSuchThing(msg!("phone-no-such-player")))
}

/// Asking again for a seat of one's own only brings it to the front.
fn sit(seats: &mut Seats, public: &Public, name: &str, phone: &Secret) -> Result<(), Refusal> {
    let seat = named(seats, public, name, phone)?;
    if let Some(key) = own_key(seats, seat, Some(phone)).cloned() {
        seats.join(key.text(), phone);
    } else if seats.holding(seat).is_some() {
        return Err(Refusal::NotNow(msg!("phone-seat-taken")));
    } else if seats.locked {
        return Err(Refusal::NotYours(msg!("page-locked")));
    } else {
        seats.take(seat, phone);
    }
    Ok(())
}

fn rise(seats: &mut Seats, public: &Public, name: Option<&str>, phone: &Secret) -> Result<(), Refusal> {
    let only = name.map(|name| named(seats, public, name, phone)).transpose()?;
    if only.is_some_and(|seat| own_key(seats, seat, Some(phone)).is_none()) {
        return Err(Refusal::NotYours(msg!("phone-not-your-character")));
    }
    seats.free(|held| held.phones.contains(phone) && only.is_none_or(|seat| held.is(seat)));
    Ok(())
}
