//! An option that knows whether a rule has looked at it.

use std::ops::Deref;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::{Argument, Command, Param};
use crate::text::Msg;

/// A rule reads it only where it has an effect, and whatever the dice do. One that is given and never read is refused,
/// and a form leaves it out.
#[derive(Default)]
pub struct Watched<T> {
    value: T,
    /// Atomic, since the threads of a forecast share their commands.
    was_read: AtomicBool,
}

impl<T> Deref for Watched<T> {
    type Target = T;

    fn deref(&self) -> &T {
        if !self.was_read.load(Relaxed) {
            self.was_read.store(true, Relaxed);
        }
        &self.value
    }
}

impl<T> From<T> for Watched<T> {
    fn from(value: T) -> Self {
        Self { value, was_read: AtomicBool::new(false) }
    }
}

impl<T: Clone> Clone for Watched<T> {
    fn clone(&self) -> Self {
        T::clone(self).into()
    }
}

impl<T: Argument> Argument for Watched<T> {
    fn params(key: &'static str) -> Vec<Param> {
        T::params(key).into_iter().map(|param| Param { is_watched: true, ..param }).collect()
    }

    fn read(command: &Command, key: &'static str) -> Result<Self, Msg> {
        T::read(command, key).map(Self::from)
    }

    fn list_used(&self, key: &'static str, used: &mut Vec<&'static str>) {
        if self.was_read.load(Relaxed) {
            self.value.list_used(key, used);
        }
    }
}
