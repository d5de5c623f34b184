//! What every request goes through before its route: the limits, the link, and who is asking.

use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use axum::Router;
use axum::body::{self, Bytes};
use axum::extract::{FromRequest, Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum_extra::extract::CookieJar;
use fluent_langneg::parse_accepted_languages;

use super::limits::{LARGEST_BODY, PATIENCE, Tally};
use super::room::{Room, lock};
use super::seats::Secret;
use crate::text::Lang;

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
    pub cookie: String,
    pub lang: Lang,
}

/// The gate stands before the routing, so that all that lacks the link gets the very same answer.
pub fn before(routes: Router, room: Arc<Room>) -> Router {
    let tally = Arc::new(Mutex::new(Tally::new(Instant::now())));
    Router::new().fallback_service(routes).layer(middleware::from_fn_with_state((room, tally), admit))
}

async fn admit(State((room, tally)): State<Shared>, jar: CookieJar, mut request: Request, route: Next) -> Response {
    let cookie = jar.get(SEAT_COOKIE).map(|cookie| cookie.value().to_owned()).unwrap_or_default();
    let link = lock(&room.seats).link.clone();
    let ip = request.extensions().get::<IpAddr>().copied();
    let is_post = request.method() == Method::POST;
    let holder = room.holder_of(&cookie);
    let is_within_limits = ip.is_some_and(|ip| lock(&tally).admits((ip, holder), is_post, Instant::now()));
    let has_link = request.uri().path().split('/').nth(1).is_some_and(|secret| link.is(secret));
    let mut response = if !is_within_limits {
        (StatusCode::TOO_MANY_REQUESTS, [(header::RETRY_AFTER, "1")]).into_response()
    } else if has_link {
        let lang = language(request.headers()).unwrap_or(room.lang);
        request.extensions_mut().insert(Visit { room, link, cookie, lang });
        route.run(request).await
    } else {
        StatusCode::NOT_FOUND.into_response()
    };
    response.headers_mut().extend(ON_EVERY_REPLY.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

fn language(headers: &HeaderMap) -> Option<Lang> {
    let wanted = parse_accepted_languages(headers.get(header::ACCEPT_LANGUAGE)?.to_str().ok()?);
    Lang::first_of(wanted.iter().map(|locale| locale.language.as_str()))
}

/// A body that is small enough, and came in time.
pub struct Posted(pub Bytes);

impl<S: Sync> FromRequest<S> for Posted {
    type Rejection = StatusCode;

    async fn from_request(request: Request, _: &S) -> Result<Self, StatusCode> {
        match tokio::time::timeout(PATIENCE, body::to_bytes(request.into_body(), LARGEST_BODY)).await {
            Ok(Ok(body)) => Ok(Self(body)),
            Ok(Err(_)) => Err(StatusCode::PAYLOAD_TOO_LARGE),
            Err(_) => Err(StatusCode::REQUEST_TIMEOUT),
        }
    }
}
