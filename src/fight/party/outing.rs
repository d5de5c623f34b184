//! A campaign's party going out to a scene, and coming home. Each member keeps their tag throughout.

use super::Party;
use crate::command::{Line, Roster, Spot, Value};
use crate::fight::figures::{Figures, Renumbering};
use crate::fight::scene::{Cue, Footing, Scene, Trigger};
use crate::fight::sheet::{Sheet, Sort};
use crate::fight::{Combatant, Fight, Id, Link, MOST_COMBATANTS, Presence, Ruleset, Side, Status, Venue};
use crate::text::{Arg, Msg, Word, msg, names, refuse, typed};

/// A new roster, and what the GM should be told of it.
type Arrived<R> = (Fight<R>, Vec<Msg>);

impl<R: Ruleset> Fight<R> {
    /// The party of a fight, as the home that follows this one.
    pub fn home_after(&self, fight: &Self) -> Arrived<R> {
        let Party { members, allies } = Party::from(fight.clone());
        let is_a_member = |who: Id| members.iter().any(|member| member.id == who);
        let is_known = |who: Id| fight.venue != Venue::Fight && self.get(who).is_some();
        let mut free = (0..).map(Id).filter(|id| !(is_a_member(*id) && is_known(*id)));
        let tag = |member: &Combatant<R>| if is_known(member.id) { member.id } else { free.next().unwrap_or_default() };
        let now: Renumbering = members.iter().map(|member| member.id).zip(members.iter().map(tag)).collect();

        let mut home = Self { venue: Venue::Home, episode: fight.episode.clone(), ..Self::new(self.options.clone()) };
        let mut left_behind = Vec::new();
        for mut member in members {
            left_behind.extend(member.pack_up(&now, &home.options));
            let id = now[&member.id];
            let offstage = member.presence.offstage || member.status() == Status::Dead;
            let presence = Presence { offstage, was_met: false, known_as: String::new(), ..member.presence };
            let in_turn = member.in_turn.between_fights();
            home.put_in(Combatant { id, squad: id, presence, in_turn, footing: Footing::default(), ..member });
        }
        home.mend_links();
        left_behind.extend(allies.iter().map(Msg::text));
        let remark = (!left_behind.is_empty()).then(|| msg!("party-leaves-behind", what = Arg::list(left_behind)));
        (home, Vec::from_iter(remark))
    }

    /// After any step at home. Only the party is there, and its dead are offstage.
    pub fn keep_house(&mut self) -> Result<(), Msg> {
        if let Some(stranger) = self.combatants.iter().find(|one| !self.is_in_the_party(one)) {
            refuse!("stranger-at-home", who = stranger.person());
        }
        self.combatants.iter_mut().for_each(|one| one.presence.offstage |= one.status() == Status::Dead);
        Ok(())
    }

    /// A prepared scene with this party in it. The scene's own players only stood in for them.
    pub fn out_to(&self, prepared: &Self) -> Result<Arrived<R>, Msg> {
        let is_left_out = |one: &&Combatant<R>| {
            let is_replaced = !one.sheet.sort().is_a_thing() || self.named(&one.name).is_some();
            !self.combatants.is_empty() && prepared.is_in_the_party(one) && is_replaced
        };
        let (stand_ins, cast): (Vec<_>, Vec<_>) = prepared.combatants.iter().partition(is_left_out);
        if self.combatants.len() + cast.len() > MOST_COMBATANTS {
            refuse!("too-many-combatants", most = MOST_COMBATANTS);
        }
        let free = (0..).map(Id).filter(|id| self.get(*id).is_none());
        let namesakes = stand_ins.iter().filter_map(|one| Some((one.id, self.named(&one.name)?)));
        let now: Renumbering = cast.iter().map(|one| one.id).zip(free).chain(namesakes).collect();

        let scene = prepared.scene.renumbered(&now, prepared);
        let mut fight =
            Self { venue: Venue::Scene, episode: self.episode.clone(), scene, ..Self::new(prepared.options.clone()) };
        let unchanged: Renumbering = self.combatants.iter().map(|one| (one.id, one.id)).collect();
        for mut member in self.combatants.iter().cloned() {
            member.pack_up(&unchanged, &fight.options);
            fight.put_in(member);
        }
        for one in cast {
            fight.put_in(fight.recast(one, &now)?);
        }
        fight.keep_cues_on_the_cast(prepared, &now);
        fight.take_over_from(&stand_ins, &now, prepared)?;
        fight.mend_links();
        fight.gather_at_the_entrance(&self.ids_of(|_| true))?;
        let left_out = Arg::list(stand_ins.iter().map(|one| Msg::text(&one.name)));
        let remark = (!stand_ins.is_empty()).then(|| msg!("scene-players-left-out", who = left_out));
        Ok((fight, Vec::from_iter(remark)))
    }

    fn put_in(&mut self, mut one: Combatant<R>) {
        R::after_change(&mut one, &self.clock);
        self.clock.tags = self.clock.tags.max(one.id.0 + 1);
        self.combatants.insert(self.position(one.id).unwrap_or_else(|place| place), one);
    }

    /// One of a scene's own cast, with a tag and a name that nobody in the party has.
    fn recast(&self, one: &Combatant<R>, now: &Renumbering) -> Result<Combatant<R>, Msg> {
        let id = now[&one.id];
        let mut one = Combatant { id, squad: now.get(&one.squad).map_or(id, |first| *first), ..one.clone() };
        one.effects.retain_mut(|effect| effect.is_an_exit || effect.renumber(now));
        one.state.renumber(now);
        one.links.renumber(now);
        let name = self.free_name(&one.name)?.swap_remove(0);
        let is_taken = self.combatants.iter().any(|other| names::same(other.lasting_id(), one.lasting_id()));
        let lasting_id = if is_taken { format!("{name} {}", id.tag()) } else { one.lasting_id().into() };
        one.call(&name, &lasting_id);
        Ok(one)
    }

    /// A name in a cue goes on meaning the scene's own, though someone in the party bears it.
    fn keep_cues_on_the_cast(&mut self, prepared: &Self, now: &Renumbering) {
        let pinned = |word: &str| {
            let meant = prepared.find_all(word).ok().filter(|_| !word.contains('@') && Side::parse(word).is_err())?;
            let meant: Vec<Id> = meant.iter().map(|who| now.get(who).copied()).collect::<Option<_>>()?;
            (self.find_all(word).as_ref() != Ok(&meant)).then(|| Value::Who(meant).to_string())
        };
        let reworded = |cue: &Cue| Line::reworded(&cue.then, |word| pinned(word).unwrap_or(word.into()));
        let lines =
            Vec::from_iter(self.scene.cues.iter().map(|cue| if cue.adds() { cue.then.clone() } else { reworded(cue) }));
        self.scene.cues.iter_mut().zip(lines).for_each(|(cue, line)| cue.then = line);
    }

    /// A namesake takes a stand-in's spot and seat. The others of the party go where the first stand-in was.
    fn take_over_from(&mut self, stand_ins: &[&Combatant<R>], now: &Renumbering, prepared: &Self) -> Result<(), Msg> {
        let Some(first) = stand_ins.iter().find(|one| one.sheet.sort() == Sort::Someone).or(stand_ins.first()) else {
            return Ok(());
        };
        let is_spare =
            |one: &Combatant<R>| now.values().all(|taken| *taken != one.id) && !one.links.contains_key(&Link::Aboard);
        let others = self.ids_of(is_spare);
        for (stand_in, who) in stand_ins.iter().filter_map(|one| Some((one, *now.get(&one.id)?))) {
            let member = &mut self[who];
            member.footing.at = stand_in.footing.at;
            if member.sheet.sort().is_a_thing() {
                member.presence.offstage = stand_in.presence.offstage || member.status() == Status::Dead;
                member.sheet_mut().inherit(&stand_in.sheet);
            }
            let seats = stand_in.links.iter().filter(|(link, _)| link.is_in_plain_sight());
            member.links.extend(seats.filter_map(|(link, other)| Some((*link, *now.get(other)?))));
        }
        match (prepared.linked(first, Link::Aboard).and_then(|vehicle| now.get(&vehicle.id)), first.footing.at) {
            (Some(vehicle), _) => {
                let riders = Vec::from_iter(others.into_iter().filter(|who| !self[*who].sheet.sort().is_a_thing()));
                riders.into_iter().try_for_each(|who| self.board(who, *vehicle))
            }
            (None, Some(at)) => self.line_up(&others, &Spot::Point(at)),
            (None, None) => Ok(()),
        }
    }
}

impl<R: Ruleset> Scene<R> {
    /// A cue that is about nobody any more goes. In its command, a tag that has no new one becomes its name.
    fn renumbered(&self, now: &Renumbering, was: &Fight<R>) -> Self {
        let retagged = |item: &str| {
            let who = was.get(Id::of_tag(item.strip_prefix('@')?)?)?;
            Some(now.get(&who.id).map_or(who.name.clone(), Id::to_string))
        };
        let reworded = |word: &str| match word.contains('@') {
            true => Vec::from_iter(typed::items(word).map(|item| retagged(item).unwrap_or(item.into()))).join(","),
            false => word.into(),
        };
        let mut scene = self.clone();
        for place in &mut scene.places {
            place.kept_by.renumber(now);
            place.danger.renumber(now);
        }
        scene.cues.retain_mut(|cue| {
            cue.then = Line::reworded(&cue.then, reworded);
            let (Trigger::Down(people) | Trigger::Hurt(people)) = &mut cue.when else { return true };
            people.renumber(now) && !people.is_empty()
        });
        scene
    }
}
