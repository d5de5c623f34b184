//! How replies and refusals are written.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::room::Refusal;
use crate::text::{Lang, Msg, msg};

pub const JSON: &str = "application/json";

pub fn typed(kind: &'static str, body: impl IntoResponse) -> Response {
    ([(header::CONTENT_TYPE, kind)], body).into_response()
}

pub fn of(outcome: Result<Value, Refusal>, lang: Lang) -> Response {
    outcome.map_or_else(|refusal| refusal.reply(lang), |body| typed(JSON, body.to_string()))
}

/// For a connection that is turned away before it is read.
pub fn crowded(lang: Lang) -> String {
    let body = error(&msg!("phone-crowded"), lang);
    let head = "HTTP/1.1 503 Service Unavailable\r\nconnection: close";
    format!("{head}\r\ncontent-type: {JSON}\r\ncontent-length: {}\r\n\r\n{body}", body.len())
}

fn error(cause: &Msg, lang: Lang) -> String {
    json!({ "error": lang.say(cause) }).to_string()
}

impl Refusal {
    pub(super) fn not_found() -> Self {
        Self::NoSuchThing(msg!("phone-not-found"))
    }

    pub(super) fn no_seat() -> Self {
        Self::NotYours(msg!("phone-no-seat"))
    }

    pub(super) fn reply(self, lang: Lang) -> Response {
        let (status, cause) = match self {
            Self::NoSuchThing(cause) => (StatusCode::NOT_FOUND, cause),
            Self::NotYours(cause) => (StatusCode::FORBIDDEN, cause),
            Self::NotNow(cause) => (StatusCode::CONFLICT, cause),
            Self::BadValue(cause) => (StatusCode::UNPROCESSABLE_ENTITY, cause),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, msg!("phone-too-large")),
            Self::TooSlow => (StatusCode::REQUEST_TIMEOUT, msg!("phone-too-slow")),
            Self::TooOften => (StatusCode::TOO_MANY_REQUESTS, msg!("phone-too-often")),
        };
        let mut response = (status, typed(JSON, error(&cause, lang))).into_response();
        if status == StatusCode::TOO_MANY_REQUESTS {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("1"));
        }
        response
    }
}
