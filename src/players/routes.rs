//! What each address under the link does.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, header};
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Router, body};
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::oneshot;

use super::limits::{LARGEST_BODY, PATIENCE, Tally};
use super::room::{Call, Deed, Refusal, Room, lock};
use super::seats::Secret;
use crate::text::{Lang, Msg, msg, names};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/page");
const FILE_TYPES: [(&str, &str); 3] = [
    (".html", "text/html; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
];
const JSON: &str = "application/json";
const COOKIE: &str = "seat";
const A_YEAR: u32 = 365 * 24 * 60 * 60;

const ON_EVERY_REPLY: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::CACHE_CONTROL, "no-store"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

type Shared = (Arc<Room>, Arc<Mutex<Tally>>);

/// One handler takes every path, so that all that lacks the link gets the very same answer.
pub fn all(room: Arc<Room>, tally: Arc<Mutex<Tally>>) -> Router {
    Router::new().fallback(handle).with_state((room, tally))
}

async fn handle(State((room, tally)): State<Shared>, request: Request) -> Response {
    let visit =
        Visit { cookie: cookie(request.headers()), lang: language(request.headers()).unwrap_or(room.lang), room };
    let ip = request.extensions().get::<IpAddr>().copied();
    let is_post = request.method() == Method::POST;
    let holder = visit.room.holder_of(&visit.cookie);
    let mut response = if ip.is_some_and(|ip| lock(&tally).admits((ip, holder), is_post, Instant::now())) {
        let lang = visit.lang;
        visit.route(request).await.unwrap_or_else(|refusal| refuse(refusal, lang))
    } else {
        (StatusCode::TOO_MANY_REQUESTS, [(header::RETRY_AFTER, "1")]).into_response()
    };
    response.headers_mut().extend(ON_EVERY_REPLY.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

fn cookie(headers: &HeaderMap) -> String {
    let all = headers.get_all(header::COOKIE).iter().filter_map(|line| line.to_str().ok());
    let mut pairs = all.flat_map(|line| line.split(';')).filter_map(|pair| pair.trim().split_once('='));
    pairs.find(|(name, _)| *name == COOKIE).map(|(_, value)| value.into()).unwrap_or_default()
}

/// Browsers list their languages best first.
fn language(headers: &HeaderMap) -> Option<Lang> {
    let wanted = headers.get(header::ACCEPT_LANGUAGE)?.to_str().ok()?;
    Lang::first_of(wanted.split(',').filter_map(|item| item.split(';').next()).map(str::trim))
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

fn file(name: &str) -> Option<Response> {
    let (_, kind) = FILE_TYPES.iter().find(|(ending, _)| name.ends_with(ending))?;
    Some(typed(kind, PAGE.get_file(name)?.contents()))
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
    turn: Option<i32>,
    pass: Option<i32>,
}

fn read<'a, T: Deserialize<'a>>(body: &'a [u8]) -> Result<T, Refusal> {
    serde_json::from_slice(body).map_err(|error| Refusal::BadValue(msg!("phone-bad-body", cause = error.to_string())))
}

/// One request, and who makes it.
struct Visit {
    room: Arc<Room>,
    cookie: String,
    lang: Lang,
}

impl Visit {
    async fn route(self, request: Request) -> Result<Response, Refusal> {
        let path = request.uri().path().trim_start_matches('/').to_owned();
        let link = lock(&self.room.seats).link.clone();
        let page = match path.split_once('/') {
            Some((secret, page)) if link.is(secret) => page,
            None if link.is(&path) => return Ok(Redirect::temporary(&format!("/{path}/")).into_response()),
            _ => return Err(Refusal::NoSuchThing),
        };
        Ok(match (request.method().as_str(), page) {
            ("GET", "words") => typed(JSON, self.words()),
            ("GET", "seats") => typed(JSON, self.seats()),
            ("GET", "state") => typed(JSON, self.room.state_for(&self.cookie, self.lang).to_string()),
            ("GET", "events") => self.events(link),
            ("GET", "") => file("index.html").ok_or(Refusal::NoSuchThing)?,
            ("GET", name) => file(name).ok_or(Refusal::NoSuchThing)?,
            ("POST", "seat" | "answer" | "spend" | "done") => {
                match tokio::time::timeout(PATIENCE, body::to_bytes(request.into_body(), LARGEST_BODY)).await {
                    Ok(Ok(body)) if page == "seat" => self.sit(&read::<Named>(&body)?.name, &link)?,
                    Ok(Ok(body)) => self.call(page, &body).await?,
                    Ok(Err(_)) => StatusCode::PAYLOAD_TOO_LARGE.into_response(),
                    Err(_) => StatusCode::REQUEST_TIMEOUT.into_response(),
                }
            }
            _ => return Err(Refusal::NoSuchThing),
        })
    }

    fn words(&self) -> String {
        let words: serde_json::Map<_, _> =
            Lang::keys_of("page-").map(|key| (key.into(), self.lang.say(&Msg::new(key)).into())).collect();
        json!({ "lang": self.lang.code(), "words": words }).to_string()
    }

    fn seats(&self) -> String {
        let broadcast = self.room.broadcast();
        let seats = lock(&self.room.seats);
        let known = broadcast.public.seats.iter().filter(|seat| broadcast.public.cast.knows(seat.id));
        let all: Vec<_> = known
            .map(|seat| json!({ "name": broadcast.public.cast.name(seat.id), "taken": seats.cookie_of(&seat.name).is_some() }))
            .collect();
        json!({ "locked": seats.locked, "seats": all }).to_string()
    }

    /// A phone has one seat: taking another gives up the first.
    fn sit(&self, name: &str, link: &Secret) -> Result<Response, Refusal> {
        let broadcast = self.room.broadcast();
        let cast = &broadcast.public.cast;
        let wanted =
            broadcast.public.seats.iter().find(|seat| cast.knows(seat.id) && names::same(cast.name(seat.id), name));
        let name = &wanted.ok_or(Refusal::NoSuchThing)?.name;
        let (held, locked) = {
            let seats = lock(&self.room.seats);
            (seats.cookie_of(name).cloned(), seats.locked)
        };
        let cookie = match held {
            Some(held) if held.is(&self.cookie) => held,
            Some(_) => return Err(Refusal::NotNow(msg!("phone-seat-taken"))),
            None if locked => return Err(Refusal::NotYours(msg!("page-locked"))),
            None => self.room.reseat(|seats| {
                let cookie = Secret::new();
                seats.taken.retain(|(_, held)| !held.is(&self.cookie));
                seats.taken.push((name.clone(), cookie.clone()));
                cookie
            }),
        };
        let cookie =
            format!("{COOKIE}={}; Path=/{}/; Max-Age={A_YEAR}; HttpOnly; SameSite=Strict", cookie.text(), link.text());
        Ok(([(header::SET_COOKIE, cookie)], typed(JSON, "{}")).into_response())
    }

    async fn call(&self, page: &str, body: &[u8]) -> Result<Response, Refusal> {
        let seat = self.room.holder_of(&self.cookie).ok_or(Refusal::NotYours(msg!("phone-no-seat")))?;
        let deed = match page {
            "answer" => read(body).map(|Answer { id, value }| Deed::Answer { id, value })?,
            "spend" => read(body).map(|Answer { id, value }| Deed::Spend { id, value })?,
            _ if body.is_empty() => Deed::Done { phase: None },
            _ => read(body).map(|Phase { turn, pass }| Deed::Done { phase: turn.zip(pass) })?,
        };
        let (reply, replied) = oneshot::channel();
        (self.room.deliver)(Call { seat, deed, reply });
        replied.await.unwrap_or_else(|_| Err(Refusal::NotNow(msg!("phone-gm-busy"))))?;
        Ok(typed(JSON, "{}"))
    }

    /// A reader who falls behind skips to the latest state. One whose state is unchanged is sent nothing, since even
    /// an empty event would tell that the GM did something.
    fn events(self, link: Secret) -> Response {
        let stream = (self.room.broadcast.subscribe(), Listener::new(self), link, Arc::from(""));
        let states = futures_util::stream::unfold(stream, |(mut changes, listener, link, sent)| async move {
            let Visit { room, cookie, lang } = &listener.0;
            loop {
                changes.mark_unchanged();
                if lock(&room.seats).link != link {
                    return None;
                }
                let state = room.state_for(cookie, *lang);
                if state != sent {
                    return Some((
                        Ok::<_, Infallible>(Event::default().data(&*state)),
                        (changes, listener, link, state),
                    ));
                }
                changes.changed().await.ok()?;
            }
        });
        Sse::new(states).keep_alive(KeepAlive::new()).into_response()
    }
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
