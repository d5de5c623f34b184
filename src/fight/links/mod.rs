//! Who is tied to whom. A link ends when either of the two leaves, and travels with a party if both do.

mod holds;
mod riding;

pub use riding::{Chase, Stretch};

use super::sheet::{Sheet, Sort};
use super::{Combatant, Fight, Id, Recruit, Ruleset};
use crate::text::{Msg, Person, msg, words};

words!(
    /// What another combatant is to the one who holds the link.
    Link { Master = "master", Rigger = "rigger", Driver = "driver", Aboard = "aboard", Holder = "holder", Quarry = "quarry" }
);

impl Link {
    /// Anyone who sees both can see it.
    pub fn is_in_plain_sight(self) -> bool {
        !matches!(self, Self::Master | Self::Rigger)
    }

    /// On the row of the one who holds it.
    fn remark(self, other: Person) -> Option<Msg> {
        match self {
            Self::Rigger => Some(msg!("remark-rigged-by", who = other)),
            Self::Holder => Some(msg!("remark-held-by", who = other)),
            Self::Master | Self::Driver | Self::Aboard | Self::Quarry => None,
        }
    }

    /// On the row of the other.
    fn remark_in_return(self, holder: Person) -> Option<Msg> {
        match self {
            Self::Rigger => Some(msg!("remark-in-drone", drone = holder)),
            Self::Driver => Some(msg!("remark-drives")),
            Self::Holder => Some(msg!("remark-holds", who = holder)),
            Self::Master | Self::Aboard | Self::Quarry => None,
        }
    }
}

impl<R: Ruleset> Combatant<R> {
    /// A rigger is jumped into them.
    pub fn is_ridden(&self) -> bool {
        self.links.contains_key(&Link::Rigger)
    }

    /// Whether they have phases and an initiative of their own.
    pub fn takes_turns(&self) -> bool {
        !self.is_ridden() && !self.sheet.sort().is_a_thing()
    }

    /// An edit can make either of the two something else.
    fn can_have(&self, link: Link, other: &Self) -> bool {
        let (own, theirs) = (self.sheet.sort(), other.sheet.sort());
        match link {
            Link::Master | Link::Rigger => true,
            Link::Driver => own == Sort::Vehicle && !theirs.is_a_thing(),
            Link::Aboard => theirs.carries(),
            Link::Holder => !own.is_a_thing() && !theirs.is_a_thing(),
            Link::Quarry => own.carries() && theirs.carries(),
        }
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
        let one = &self[who];
        if one.links.is_empty() {
            return who;
        }
        self.linked(one, Link::Rigger).or(self.linked(one, Link::Driver)).map_or(who, |hands| hands.id)
    }

    /// The drone or the vehicle whose controls they have. One that they are jumped into comes first.
    pub fn driven_by(&self, who: Id) -> Option<&Combatant<R>> {
        self.linked_to(who, Link::Rigger).chain(self.linked_to(who, Link::Driver)).next()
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

    /// Drops the links that no longer hold. A master who is written on a sheet becomes a link once they are here.
    pub fn mend_links(&mut self) {
        for who in self.ids_of(|one| !one.links.is_empty() || one.sheet.master().is_some()) {
            let mut links = self[who].links.clone();
            links.retain(|link, other| self.get(*other).is_some_and(|other| self[who].can_have(*link, other)));
            if let Some(master) =
                self[who].sheet.master().and_then(|name| self.named(name)).filter(|master| *master != who)
            {
                links.insert(Link::Master, master);
                self[who].sheet_mut().serve(None);
            }
            self[who].links = links;
        }
        // Now that nobody is aboard what they should not be.
        for vehicle in self.ids_of(|one| one.links.contains_key(&Link::Driver)) {
            let is_at_the_wheel = |driver: &Combatant<R>| {
                driver.links.get(&Link::Aboard) == Some(&vehicle)
                    || self[vehicle].links.get(&Link::Rigger) == Some(&driver.id)
            };
            if !self.linked(&self[vehicle], Link::Driver).is_some_and(is_at_the_wheel) {
                self[vehicle].links.remove(&Link::Driver);
            }
        }
        self.carry_passengers();
    }

    /// The remarks on the rows of all who are linked, by id.
    pub(super) fn link_remarks(&self) -> Vec<(Id, Msg)> {
        let mut remarks = Vec::new();
        for holder in &self.combatants {
            // Being jumped in says that they drive.
            let links = holder.links.keys().filter(|link| **link != Link::Driver || !holder.is_ridden());
            for (link, other) in links.filter_map(|link| Some((link, self.linked(holder, *link)?))) {
                remarks.extend(link.remark(other.person()).map(|remark| (holder.id, remark)));
                remarks.extend(link.remark_in_return(holder.person()).map(|remark| (other.id, remark)));
            }
        }
        remarks
    }
}
