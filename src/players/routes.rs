//! What each address under the link does.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::oneshot;

use super::gate::{Posted, SEAT_COOKIE, Visit};
use super::proposals::{Considered, Sent};
use super::room::{Call, Deed, Refusal, lock};
use super::seats::Secret;
use crate::text::{Lang, Msg, msg, names};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/page");
const FILE_TYPES: [(&str, &str); 3] = [
    (".html", "text/html; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
];
const JSON: &str = "application/json";

pub fn all() -> Router {
    Router::new()
        .route("/{link}", get(to_the_page))
        .route("/{link}/", get(async || file("index.html")))
        .route("/{link}/{file}", get(async |Path((_, name)): Path<(String, String)>| file(&name)))
        .route("/{link}/words", get(words))
        .route("/{link}/seats", get(seats))
        .route("/{link}/state", get(state))
        .route("/{link}/events", get(events))
        .route("/{link}/seat", post(seat))
        .route("/{link}/answer", post(answer))
        .route("/{link}/spend", post(spend))
        .route("/{link}/retract", post(retract))
        .route("/{link}/done", post(done))
        .route("/{link}/consider", post(consider))
        .route("/{link}/propose", post(propose))
        .route("/{link}/withdraw", post(withdraw))
        .method_not_allowed_fallback(async || StatusCode::NOT_FOUND)
}

fn refuse(refusal: Refusal, lang: Lang) -> Response {
    let (status, cause) = match refusal {
        Refusal::NoSuchThing => return StatusCode::NOT_FOUND.into_response(),
        Refusal::NotYours(cause) => (StatusCode::FORBIDDEN, cause),
        Refusal::NotNow(cause) => (StatusCode::CONFLICT, cause),
        Refusal::BadValue(cause) => (StatusCode::UNPROCESSABLE_ENTITY, cause),
    };
    (status, typed(JSON, json!({ "error": lang.say(&cause) }).to_string())).into_response()
}

fn typed(kind: &'static str, body: impl IntoResponse) -> Response {
    ([(header::CONTENT_TYPE, kind)], body).into_response()
}

fn file(name: &str) -> Result<Response, StatusCode> {
    let (_, kind) = FILE_TYPES.iter().find(|(ending, _)| name.ends_with(ending)).ok_or(StatusCode::NOT_FOUND)?;
    Ok(typed(kind, PAGE.get_file(name).ok_or(StatusCode::NOT_FOUND)?.contents()))
}

#[derive(Deserialize)]
struct Named {
    name: String,
}

#[derive(Deserialize)]
struct Answer {
    id: u64,
    value: String,
}

#[derive(Deserialize)]
struct Phase {
    turn: i32,
    pass: i32,
    who: Option<String>,
}

#[derive(Deserialize)]
struct Numbered {
    id: u64,
}

fn read<'a, T: Deserialize<'a>>(body: &'a [u8]) -> Result<T, Refusal> {
    serde_json::from_slice(body).map_err(|error| Refusal::BadValue(msg!("phone-bad-body", cause = error.to_string())))
}

fn home(visit: &Visit) -> String {
    format!("/{}/", visit.link.text())
}

async fn to_the_page(Extension(visit): Extension<Visit>) -> Redirect {
    Redirect::temporary(&home(&visit))
}

async fn words(Extension(Visit { lang, .. }): Extension<Visit>) -> Response {
    let words: serde_json::Map<_, _> =
        Lang::keys_of("page-").map(|key| (key.into(), lang.say(&Msg::new(key)).into())).collect();
    typed(JSON, json!({ "lang": lang.code(), "words": words }).to_string())
}

async fn seats(Extension(visit): Extension<Visit>) -> Response {
    let broadcast = visit.room.broadcast();
    let seats = lock(&visit.room.seats);
    let known = broadcast.public.seats.iter().filter(|seat| broadcast.public.cast.knows(seat.id));
    let all: Vec<_> = known
            .map(|seat| json!({ "name": broadcast.public.cast.name(seat.id), "taken": seats.cookie_of(&seat.name).is_some() }))
            .collect();
    typed(JSON, json!({ "locked": seats.locked, "seats": all }).to_string())
}

async fn state(Extension(Visit { room, cookie, lang, .. }): Extension<Visit>) -> Response {
    typed(JSON, room.state_for(&cookie, lang).to_string())
}

async fn seat(Extension(visit): Extension<Visit>, Posted(body): Posted) -> Response {
    match read(&body).and_then(|Named { name }| sit(&visit, &name)) {
        Ok(secret) => {
            let cookie = Cookie::build((SEAT_COOKIE, secret.text().to_owned()));
            let cookie = cookie.path(home(&visit)).permanent().http_only(true).same_site(SameSite::Strict);
            (CookieJar::new().add(cookie), typed(JSON, "{}")).into_response()
        }
        Err(refusal) => refuse(refusal, visit.lang),
    }
}

/// A phone has one seat: taking another gives up the first.
fn sit(visit: &Visit, name: &str) -> Result<Secret, Refusal> {
    let broadcast = visit.room.broadcast();
    let cast = &broadcast.public.cast;
    let wanted =
        broadcast.public.seats.iter().find(|seat| cast.knows(seat.id) && names::same(cast.name(seat.id), name));
    let name = &wanted.ok_or(Refusal::NoSuchThing)?.name;
    let (held, locked) = {
        let seats = lock(&visit.room.seats);
        (seats.cookie_of(name).cloned(), seats.locked)
    };
    let cookie = match held {
        Some(held) if held.is(&visit.cookie) => held,
        Some(_) => return Err(Refusal::NotNow(msg!("phone-seat-taken"))),
        None if locked => return Err(Refusal::NotYours(msg!("page-locked"))),
        None => visit.room.reseat(|seats| {
            let cookie = Secret::new();
            seats.taken.retain(|(_, held)| !held.is(&visit.cookie));
            seats.taken.push((name.clone(), cookie.clone()));
            cookie
        }),
    };
    Ok(cookie)
}

async fn answer(Extension(visit): Extension<Visit>, Posted(body): Posted) -> Response {
    call(visit, read(&body).map(|Answer { id, value }| Deed::Answer { id, value })).await
}

async fn spend(Extension(visit): Extension<Visit>, Posted(body): Posted) -> Response {
    call(visit, read(&body).map(|Answer { id, value }| Deed::Spend { id, value })).await
}

async fn retract(Extension(visit): Extension<Visit>, Posted(body): Posted) -> Response {
    call(visit, read(&body).map(|Numbered { id }| Deed::Retract { id })).await
}

async fn done(Extension(visit): Extension<Visit>, Posted(body): Posted) -> Response {
    call(visit, read(&body).map(|Phase { turn, pass, who }| Deed::Done { turn, pass, who })).await
}

async fn propose(Extension(visit): Extension<Visit>, Posted(body): Posted) -> Response {
    call(visit, read(&body).map(Deed::Propose)).await
}

/// A phone with one character has nothing to say in the body.
async fn withdraw(Extension(visit): Extension<Visit>, Posted(body): Posted) -> Response {
    call(visit, if body.is_empty() { Ok(Sent::default()) } else { read(&body) }.map(Deed::Withdraw)).await
}

/// It changes nothing, so the event loop never hears of it.
async fn consider(Extension(visit): Extension<Visit>, Posted(body): Posted) -> Response {
    let broadcast = visit.room.broadcast();
    let lang = visit.lang.in_game(broadcast.ruleset);
    let considered = || {
        let seat = visit.room.holder_of(&visit.cookie).and_then(|name| broadcast.seat_named(&name));
        let seat = seat.ok_or(Refusal::NotYours(msg!("phone-no-seat")))?;
        Considered::of(&broadcast.public, &read(&body)?, &[seat], lang).map_err(Refusal::BadValue)
    };
    considered().map_or_else(|refusal| refuse(refusal, lang), |reply| typed(JSON, json!(reply).to_string()))
}

/// Puts a deed to the event loop. Someone with no seat is told so, whatever they sent.
async fn call(visit: Visit, deed: Result<Deed, Refusal>) -> Response {
    let outcome = async {
        let seat = visit.room.holder_of(&visit.cookie).ok_or(Refusal::NotYours(msg!("phone-no-seat")))?;
        let (reply, replied) = oneshot::channel();
        (visit.room.deliver)(Call { seat, deed: deed?, reply });
        replied.await.unwrap_or_else(|_| Err(Refusal::NotNow(msg!("phone-gm-busy"))))
    };
    outcome.await.map_or_else(|refusal| refuse(refusal, visit.lang), |()| typed(JSON, "{}"))
}

/// A reader who falls behind skips to the latest state. One whose state is unchanged is sent nothing, since even
/// an empty event would tell that the GM did something.
async fn events(Extension(visit): Extension<Visit>) -> Response {
    let stream = (visit.room.broadcast.subscribe(), Listener::new(visit), Arc::from(""));
    let states = futures_util::stream::unfold(stream, |(mut changes, listener, sent)| async move {
        let Visit { room, link, cookie, lang } = &listener.0;
        loop {
            changes.mark_unchanged();
            if lock(&room.seats).link != *link {
                return None;
            }
            let state = room.state_for(cookie, *lang);
            if state != sent {
                return Some((Ok::<_, Infallible>(Event::default().data(&*state)), (changes, listener, state)));
            }
            changes.changed().await.ok()?;
        }
    });
    Sse::new(states).keep_alive(KeepAlive::new()).into_response()
}

/// Counts a phone as connected for as long as its stream is open.
struct Listener(Visit);

impl Listener {
    fn new(visit: Visit) -> Self {
        if visit.room.holder_of(&visit.cookie).is_some() {
            lock(&visit.room.online).push(visit.cookie.clone());
            (visit.room.redraw)();
        }
        Self(visit)
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let Visit { room, cookie, .. } = &self.0;
        let mut online = lock(&room.online);
        if let Some(place) = online.iter().position(|other| other == cookie) {
            online.swap_remove(place);
            (room.redraw)();
        }
    }
}
