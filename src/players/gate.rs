//! What every request goes through before its route: the limits, the link, and who is asking.

use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use axum::Router;
use axum::body::{self, Bytes};
use axum::extract::{FromRequest, Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum_extra::extract::CookieJar;
use fluent_langneg::parse_accepted_languages;
use serde::de::DeserializeOwned;

use super::limits::{LARGEST_BODY, PATIENCE, Tally};
use super::room::{Refusal, Room, lock};
use super::secret::Secret;
use crate::text::{Lang, msg};

pub const SEAT_COOKIE: &str = "seat";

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

/// Who makes a request that has the link.
#[derive(Clone)]
pub struct Visit {
    pub room: Arc<Room>,
    pub link: Secret,
    /// Its cookie, which it has before any seat.
    pub phone: Option<Secret>,
    pub lang: Lang,
}

impl Visit {
    pub fn home(&self) -> String {
        format!("/{}/", self.link.text())
    }

    pub fn state(&self) -> Arc<str> {
        self.room.state_for(self.phone.as_ref(), self.lang)
    }

    /// The phone, if it has a seat.
    pub fn player(&self) -> Result<&Secret, Refusal> {
        self.phone.as_ref().filter(|phone| self.room.has_a_seat(phone)).ok_or_else(Refusal::no_seat)
    }
}

/// The gate stands before the routing, so that all that lacks the link gets the very same answer.
pub fn before(routes: Router, room: Arc<Room>) -> Router {
    let tally = Arc::new(Mutex::new(Tally::new(Instant::now())));
    Router::new().fallback_service(routes).layer(middleware::from_fn_with_state((room, tally), admit))
}

async fn admit(State((room, tally)): State<Shared>, jar: CookieJar, mut request: Request, route: Next) -> Response {
    let phone = jar.get(SEAT_COOKIE).and_then(|cookie| Secret::try_from(cookie.value().to_owned()).ok());
    let link = lock(&room.seats).link.clone();
    let has_link = request.uri().path().split('/').nth(1).is_some_and(|secret| link.is(secret));
    let lang = language(request.headers()).filter(|_| has_link).unwrap_or(room.lang);
    let visit = Visit { room, link, phone, lang };
    let ip = request.extensions().get::<IpAddr>().copied();
    let is_post = request.method() == Method::POST;
    let player = visit.player().ok().map(|phone| phone.text().to_owned());
    let is_within_limits = ip.is_some_and(|ip| lock(&tally).admits((ip, player), is_post, Instant::now()));
    let mut response = if !is_within_limits {
        Refusal::TooOften.reply(lang)
    } else if has_link {
        if let Some(phone) = &visit.phone {
            lock(&visit.room.presence).hear(phone, Instant::now());
        }
        request.extensions_mut().insert(visit);
        route.run(request).await
    } else {
        Refusal::not_found().reply(lang)
    };
    response.headers_mut().extend(ON_EVERY_REPLY.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

fn language(headers: &HeaderMap) -> Option<Lang> {
    let wanted = parse_accepted_languages(headers.get(header::ACCEPT_LANGUAGE)?.to_str().ok()?);
    Lang::first_of(wanted.iter().map(|locale| locale.language.as_str()))
}

/// A body that is small enough, and came in time.
pub struct Posted(Bytes);

impl Posted {
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        let unreadable = |error: serde_json::Error| msg!("phone-bad-body", cause = error.to_string());
        serde_json::from_slice(&self.0).map_err(unreadable).map_err(Refusal::BadValue)
    }

    /// For a route that may be sent nothing.
    pub fn read_or_default<T: DeserializeOwned + Default>(&self) -> Result<T, Refusal> {
        if self.0.is_empty() { Ok(T::default()) } else { self.read() }
    }
}

impl<S: Sync> FromRequest<S> for Posted {
    type Rejection = Response;

    async fn from_request(request: Request, _: &S) -> Result<Self, Response> {
        let lang = request.extensions().get::<Visit>().map_or(Lang::En, |visit| visit.lang);
        match tokio::time::timeout(PATIENCE, body::to_bytes(request.into_body(), LARGEST_BODY)).await {
            Ok(Ok(body)) => Ok(Self(body)),
            Ok(Err(_)) => Err(Refusal::TooLarge.reply(lang)),
            Err(_) => Err(Refusal::TooSlow.reply(lang)),
        }
    }
}
