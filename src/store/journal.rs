//! A saved fight's text, shared between the game that adds to it and the thread that writes it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Default)]
pub struct Pages {
    /// It only grows, but for an upgrade.
    pub text: Vec<u8>,
    /// The text that an upgrade replaced, which the file holds until it is rewritten.
    pub outdated: Option<Vec<u8>>,
}

#[derive(Clone)]
pub struct Journal(Arc<Mutex<Pages>>);

impl Journal {
    pub fn new(text: Vec<u8>) -> Self {
        Self(Arc::new(Mutex::new(Pages { text, outdated: None })))
    }

    pub fn lock(&self) -> MutexGuard<'_, Pages> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
