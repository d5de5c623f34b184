//! Grunts who came together share their initiative and their Edge.

use crate::fight::Id;
use crate::rules::sr4::Fight;

/// Those who share with this combatant, themselves included.
pub fn of(fight: &Fight, who: Id) -> Vec<Id> {
    let member = &fight[who];
    if !member.sheet.traits().is_grunt {
        return vec![who];
    }
    fight.ids_of(|mate| {
        mate.squad == member.squad && mate.presence.offstage == member.presence.offstage && mate.sheet.traits().is_grunt
    })
}
