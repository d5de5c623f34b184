//! Making a squad larger or smaller in one step.

use super::turns;
use crate::command::{Command, Spot, Value, args, verbs};
use crate::fight::scene::Footing;
use crate::fight::{
    Audience, Choice, Combatant, Done, Fight, Id, Link, Offers, Play, Recruit, Ruleset, Side, Verb, say, verb,
};
use crate::text::{Msg, msg, names};

pub const LARGEST_SQUAD: i32 = 50;

pub fn verbs<R: Ruleset>() -> Vec<Verb<R>> {
    vec![
        verb(verbs::RESIZE, |play, Resize { squad, members }: &Resize| resize(play, squad, *members as usize))
            .form(form)
            .into(),
    ]
}

args! {
    struct Resize {
        squad: String => placed,
        members: i32 => placed within(0, LARGEST_SQUAD),
    }
}

impl<R: Ruleset> Fight<R> {
    /// Each name without its number, once. The foes come first, and the largest squads among them.
    pub fn squad_names(&self) -> Vec<&str> {
        let mut squads: Vec<(&str, &Combatant<R>, usize)> = Vec::new();
        for one in &self.combatants {
            let name = names::without_number(&one.name);
            match squads.iter_mut().find(|(known, ..)| names::same(known, name)) {
                Some((.., size)) => *size += 1,
                None => squads.push((name, one, 1)),
            }
        }
        squads.sort_by_key(|(_, first, size)| (first.side != Side::Foes, std::cmp::Reverse(*size)));
        squads.into_iter().map(|(name, ..)| name).collect()
    }

    /// Its name as it is spelled, and those of that name and one side who are on stage, or else those who are not.
    pub fn squad(&self, name: &str) -> Result<(String, Vec<Id>), Msg> {
        let pick = |name: &str| names::pick("squad", name, self.squad_names().into_iter().map(|name| (name, name)));
        // "guards" is as good as "guard".
        let name =
            pick(name).or_else(|cause| name.strip_suffix(['s', 'S']).and_then(|one| pick(one).ok()).ok_or(cause))?;
        let mut members = self.ids_of(|one| names::same(names::without_number(&one.name), name));
        // One who has changed sides is no longer of it.
        let sides = || members.iter().map(|member| self[*member].side);
        let side = sides().find(|side| *side == Side::Foes).or(sides().next());
        members.retain(|member| Some(self[*member].side) == side);
        if members.iter().any(|member| !self[*member].presence.offstage) {
            members.retain(|member| !self[*member].presence.offstage);
        }
        Ok((name.into(), members))
    }
}

/// The last members go. Copies of the last come, unhurt, beside the others.
pub fn resize<R: Ruleset>(play: &mut Play<R>, name: &str, size: usize) -> Done {
    let (name, squad) = play.squad(name)?;
    let before = Fight::clone(play);
    let mut now = Vec::from_iter(squad.iter().copied().take(size));
    say!(play, to Audience::Gm, "resized", squad = &name, was = squad.len(), size = size);
    for &surplus in squad.iter().skip(size).rev() {
        turns::take_out(play, surplus, &Default::default())?;
    }
    if let (Some(model), more @ 1..) = (squad.last().map(|last| &before[*last]), size.saturating_sub(squad.len())) {
        let copies =
            play.admit(&Recruit { lasting_id: None, ..before.recruit(model) }, before.fresh_names(&name, more)?)?;
        let spot = starting_spot(&before, &before[squad[0]]);
        for (&copy, nth) in copies.iter().zip(squad.len()..) {
            let at = spot.as_ref().map(|spot| before.lined_up(spot, nth)).transpose()?;
            let is_shared = |link: &Link| matches!(link, Link::Aboard | Link::Quarry);
            let links = model.links.iter().filter(|(link, _)| is_shared(link)).map(|(link, other)| (*link, *other));
            let prepared = model.effects.iter().filter(|effect| before.clock.turn == 0 && effect.source.is_none());
            let one = &mut play[copy];
            (one.squad, one.footing) = (model.squad, Footing { at, ..Footing::default() });
            one.links.extend(links);
            one.effects.extend(prepared.cloned());
        }
        play.tell_arrival(&copies);
        now.extend(copies);
    }
    play.recast_cues(&before, &squad, &now);
    Ok(())
}

/// Where the squad was lined up from.
fn starting_spot<R: Ruleset>(fight: &Fight<R>, first: &Combatant<R>) -> Option<Spot> {
    let at = first.footing.at?;
    Some(
        fight
            .scene
            .places
            .iter()
            .find(|place| place.at == at)
            .map_or(Spot::Point(at), |place| Spot::Place(place.name.clone())),
    )
}

fn form<R: Ruleset>(play: &Play<R>, _: &Resize, offers: &mut Offers) {
    let choice = |name: &str| {
        let size = play.squad(name).map_or(0, |(_, members)| members.len());
        Choice::new(name, msg!("aside", main = name, aside = size))
    };
    offers.limit(Resize::KEYS.squad, play.squad_names().into_iter().map(choice));
}

/// As the forecast's answer gives it.
pub fn resizing(squad: &str, members: usize) -> Command {
    Command::new(verbs::RESIZE)
        .with(Resize::KEYS.squad, squad)
        .with(Resize::KEYS.members, Value::Number(members as i32))
}
