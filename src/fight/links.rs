//! Who is tied to whom. A link ends when either of the two leaves, and travels with a party if both do.

use super::sheet::Sheet;
use super::{Combatant, Fight, Id, Recruit, Ruleset};
use crate::text::{Msg, Person, msg, words};

words!(
    /// What another combatant is to the one who holds the link.
    Link { Master = "master", Rigger = "rigger" }
);

impl Link {
    /// On the row of the one who holds it.
    fn remark(self, other: Person) -> Option<Msg> {
        (self == Self::Rigger).then(|| msg!("remark-rigged-by", who = other))
    }

    /// On the row of the other.
    fn remark_in_return(self, holder: Person) -> Option<Msg> {
        (self == Self::Rigger).then(|| msg!("remark-in-drone", drone = holder))
    }
}

impl<R: Ruleset> Combatant<R> {
    /// They have no phase or initiative of their own.
    pub fn is_ridden(&self) -> bool {
        self.links.contains_key(&Link::Rigger)
    }
}

impl<R: Ruleset> Fight<R> {
    pub fn linked(&self, holder: &Combatant<R>, link: Link) -> Option<&Combatant<R>> {
        self.get(*holder.links.get(&link)?)
    }

    /// Those who hold such a link to them.
    pub fn linked_to(&self, other: Id, link: Link) -> impl Iterator<Item = &Combatant<R>> {
        self.combatants.iter().filter(move |holder| holder.links.get(&link) == Some(&other))
    }

    /// Whose actions and dice they use.
    pub fn hands(&self, who: Id) -> Id {
        self.linked(&self[who], Link::Rigger).map_or(who, |rigger| rigger.id)
    }

    /// Whom they serve, whether or not that one is in the fight.
    pub fn master_name<'a>(&'a self, servant: &'a Combatant<R>) -> Option<&'a str> {
        servant.sheet.master().or_else(|| Some(&self.linked(servant, Link::Master)?.name))
    }

    /// Them without their wounds, and with their master written on the sheet again.
    pub fn recruit(&self, combatant: &Combatant<R>) -> Recruit<R> {
        let mut recruit = Recruit::from(combatant);
        if let Some(master) = self.linked(combatant, Link::Master) {
            recruit.sheet_mut().serve(Some(&master.name));
        }
        recruit
    }

    /// Drops the links to those who have left. A master who is written on a sheet becomes a link once they are here.
    pub fn mend_links(&mut self) {
        for who in self.ids_of(|one| !one.links.is_empty() || one.sheet.master().is_some()) {
            let mut links = self[who].links.clone();
            links.retain(|_, other| self.get(*other).is_some());
            if let Some(master) =
                self[who].sheet.master().and_then(|name| self.named(name)).filter(|master| *master != who)
            {
                links.insert(Link::Master, master);
                self[who].sheet_mut().serve(None);
            }
            self[who].links = links;
        }
    }

    /// The remarks on the rows of all who are linked, by id.
    pub(super) fn link_remarks(&self) -> Vec<(Id, Msg)> {
        let mut remarks = Vec::new();
        for holder in &self.combatants {
            for (link, other) in holder.links.keys().filter_map(|link| Some((link, self.linked(holder, *link)?))) {
                remarks.extend(link.remark(other.person()).map(|remark| (holder.id, remark)));
                remarks.extend(link.remark_in_return(holder.person()).map(|remark| (other.id, remark)));
            }
        }
        remarks
    }
}
