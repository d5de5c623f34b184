//! What comes with a weapon: its sights, and the rounds that it is loaded with.

use super::{Reading, Topic};
use crate::rules::sr4::character::{Ammo, DamageCode, Rounds, Weapon};
use crate::text::names;

const DENIALS: [&str; 5] = ["no", "not", "without", "sans", "pas"];
const SPARES: [&str; 9] = ["spare", "spares", "extra", "also", "or", "ou", "rechange", "reserve", "supplementaires"];

/// A slug of what a text says they have. Of `no smartlink`, nothing is left.
pub fn affirmed(text: &str) -> String {
    let slug = names::slug(&text.replace("w/o ", "without ")).replace("pas-de-", "pas-");
    let earlier = [""].into_iter().chain(slug.split('-'));
    let words =
        slug.split('-').zip(earlier).filter(|(word, before)| !DENIALS.contains(word) && !DENIALS.contains(before));
    words.map(|(word, _)| word).collect::<Vec<_>>().join("-")
}

/// Whether it is on the weapon or in it, unlike `no laser sight` and `2 spare clips of APDS`.
pub fn is_fitted(accessory: &str) -> bool {
    let slug = names::slug(accessory);
    affirmed(accessory) == slug
        && !slug.split('-').any(|word| SPARES.contains(&word) || ["clips", "chargeurs"].contains(&word))
}

impl Reading<'_> {
    /// A stated code may already hold the rounds. It is taken to, if it comes nearer to the `usual` one without them.
    pub(super) fn load(&mut self, weapon: &mut Weapon, rounds: Rounds, usual: Option<DamageCode>) {
        let without = |code: DamageCode| DamageCode {
            value: code.value - rounds.dv,
            ap: code.ap - rounds.ap,
            stun: code.stun && !rounds.stun,
            ..code
        };
        weapon.ammo = Ammo::Special(rounds.clone());
        let is_changed = |code: &DamageCode| rounds.becomes.is_none() && weapon.ammo.applied_to(*code).0 != *code;
        let Some(stated) = weapon.damage.filter(is_changed).filter(|code| usual != Some(*code)) else { return };
        let usual = usual.unwrap_or(DamageCode { ap: 0, stun: false, ..stated });
        let distance = |code: DamageCode| {
            (code.value - usual.value).abs() + (code.ap - usual.ap).abs() + 2 * i32::from(code.stun != usual.stun)
        };
        let holds_them = distance(without(stated)) < distance(stated);
        weapon.damage = Some(if holds_them { without(stated) } else { stated });
        self.remarks.add(if holds_them { Topic::RoundsHeld } else { Topic::RoundsAdded }, &weapon.name);
    }
}
