//! What each address under the link does.

use axum::http::Uri;
use axum::response::{Redirect, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::oneshot;

use super::gate::{Posted, Visit};
use super::proposals::Considered;
use super::reply::{self, JSON, typed};
use super::room::{Call, Deed, Refusal};
use super::{seating, stream};
use crate::text::{Lang, Msg, msg};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/page");
const FILE_TYPES: [(&str, &str); 3] = [
    (".html", "text/html; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
];

pub fn all() -> Router {
    Router::new()
        .route("/{link}", get(to_the_page))
        .route("/{link}/", get(file))
        .route("/{link}/{file}", get(file))
        .route("/{link}/words", get(words))
        .route("/{link}/state", get(state))
        .route("/{link}/events", get(stream::events))
        .route("/{link}/seats", get(seating::seats))
        .route("/{link}/seat", post(seating::seat))
        .route("/{link}/leave", post(seating::leave))
        .route("/{link}/answer", post(answer))
        .route("/{link}/spend", post(spend))
        .route("/{link}/retract", post(retract))
        .route("/{link}/done", post(done))
        .route("/{link}/consider", post(consider))
        .route("/{link}/propose", post(propose))
        .route("/{link}/withdraw", post(withdraw))
        .method_not_allowed_fallback(not_found)
        .fallback(not_found)
}

async fn not_found(Extension(visit): Extension<Visit>) -> Response {
    Refusal::not_found().reply(visit.lang)
}

async fn file(Extension(visit): Extension<Visit>, uri: Uri) -> Response {
    let name = uri.path().rsplit('/').next().filter(|name| !name.is_empty()).unwrap_or("index.html");
    match FILE_TYPES.iter().find(|(ending, _)| name.ends_with(ending)).zip(PAGE.get_file(name)) {
        Some(((_, kind), file)) => typed(kind, file.contents()),
        None => Refusal::not_found().reply(visit.lang),
    }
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

async fn to_the_page(Extension(visit): Extension<Visit>) -> Redirect {
    Redirect::temporary(&visit.home())
}

async fn words(Extension(Visit { lang, .. }): Extension<Visit>) -> Response {
    let words: serde_json::Map<_, _> =
        Lang::keys_of("page-").map(|key| (key.into(), lang.say(&Msg::new(key)).into())).collect();
    typed(JSON, json!({ "lang": lang.code(), "words": words }).to_string())
}

async fn state(Extension(visit): Extension<Visit>) -> Response {
    typed(JSON, visit.state().to_string())
}

async fn answer(Extension(visit): Extension<Visit>, body: Posted) -> Response {
    call(visit, body.read().map(|Answer { id, value }| Deed::Answer { id, value })).await
}

async fn spend(Extension(visit): Extension<Visit>, body: Posted) -> Response {
    call(visit, body.read().map(|Answer { id, value }| Deed::Spend { id, value })).await
}

async fn done(Extension(visit): Extension<Visit>, body: Posted) -> Response {
    call(visit, body.read().map(|Phase { turn, pass, who }| Deed::Done { turn, pass, who })).await
}

async fn retract(Extension(visit): Extension<Visit>, body: Posted) -> Response {
    call(visit, body.read().map(|Numbered { id }| Deed::Retract { id })).await
}

async fn propose(Extension(visit): Extension<Visit>, body: Posted) -> Response {
    call(visit, body.read().map(Deed::Propose)).await
}

/// A phone with one character has nothing to say in the body.
async fn withdraw(Extension(visit): Extension<Visit>, body: Posted) -> Response {
    call(visit, body.read_or_default().map(Deed::Withdraw)).await
}

/// It changes nothing, so the event loop never hears of it.
async fn consider(Extension(visit): Extension<Visit>, body: Posted) -> Response {
    let lang = visit.lang.in_game(visit.room.broadcast().ruleset);
    let considered = visit.room.seated(visit.phone.as_ref()).and_then(|(broadcast, seats)| {
        Considered::of(&broadcast.public, &body.read()?, &seats, lang).map_err(Refusal::BadValue)
    });
    reply::of(considered.map(|considered| json!(considered)), lang)
}

/// Puts a deed to the event loop. Someone with no seat is told so, whatever they sent.
async fn call(visit: Visit, deed: Result<Deed, Refusal>) -> Response {
    let outcome = async {
        let phone = visit.player()?.clone();
        let (reply, replied) = oneshot::channel();
        (visit.room.deliver)(Call { phone, deed: deed?, reply });
        replied.await.unwrap_or_else(|_| Err(Refusal::NotNow(msg!("phone-gm-busy"))))
    };
    reply::of(outcome.await.map(|()| json!({})), visit.lang)
}
