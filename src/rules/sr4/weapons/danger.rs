//! What the rules keep on a place.

use crate::fight::Id;
use crate::fight::figures::saved;
use crate::rules::sr4::character::{Grenade, Toxin};
use crate::rules::sr4::wounds::soak::{Armor, SoakWith};

saved! {
    pub struct Danger {
        /// It lies there until the pass ends.
        charge: Option<Charge>,
        spray: Option<Spray>,
        /// Those who have breathed its gas.
        exposed: Vec<Id>,
    }
}

saved! {
    /// A grenade, with all that was said of it.
    pub struct Charge {
        grenade: Grenade,
        gas: Option<Toxin>,
        armor: Option<Armor>,
        with: SoakWith,
        by: Option<Id>,
    }
}

saved! {
    /// Suppressive fire, which its place's keeper lays down.
    pub struct Spray {
        weapon: String,
        hits: i32,
    }
}
