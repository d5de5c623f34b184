//! Subduing, tripping and disarming, and what follows a hold.

use super::circumstances::{Circumstances, Modifiers};
use super::defense::{self, Threat};
use super::situation::Outlook;
use crate::command::{Shortcut, Watched, args};
use crate::dice::Chances;
use crate::fight::verbs::Someone;
use crate::fight::{Done, Id, Odds, Weapon as _, deed, say, verb, working};
use crate::rules::sr4::character::skills::UNARMED;
use crate::rules::sr4::character::{Condition, DamageCode, Stat, Weapon};
use crate::rules::sr4::dice::{Test, actions, net_hits, roll};
use crate::rules::sr4::wounds::monitors;
use crate::rules::sr4::wounds::soak::{Blow, Resistance};
use crate::rules::sr4::{Combatant, Fight, Play, Verb};
use crate::text::{Msg, Word, msg, refuse, words};

pub const ESCAPE: &str = "escape";
pub const HOLD: &str = "hold";
pub const RELEASE: &str = "release";

pub fn verbs() -> Vec<Verb> {
    let holding = verb(HOLD, hold).rolls(&[roll::ATTACK, roll::DEFENSE, roll::SOAK]).odds(hold_odds);
    vec![
        verb(ESCAPE, escape)
            .rolls(&[roll::ESCAPE])
            .odds(escape_odds)
            .proposed(&[])
            .shortcut(Shortcut::ByActive('~'))
            .into(),
        holding
            .form(|_, _, offers| offers.preset(Holding::KEYS.grip, Grip::Hurt.word()))
            .proposed(&[Holding::KEYS.grip])
            .shortcut(Shortcut::ByActive('|'))
            .into(),
        verb(RELEASE, release).proposed(&[]).shortcut(Shortcut::ByActive('{')).into(),
    ]
}

words!(Grapple { Subdue = "subdue", Trip = "trip", Disarm = "disarm" });

pub fn is_bare_handed(weapon: &Weapon) -> bool {
    weapon.is_melee() && weapon.skill() == UNARMED
}

/// A figure of the attacker's, which must be above one of the target's ratings.
pub struct Contest {
    might: i32,
    stat: Stat,
    rating: i32,
}

impl Contest {
    pub fn is_won(&self) -> bool {
        self.might > self.rating
    }
}

impl Grapple {
    pub fn contest(self, attacker: &Combatant, target: &Combatant, blow: &Blow, net_hits: i32) -> Contest {
        let (might, stat) = match self {
            Self::Subdue | Self::Trip => (attacker.rating(Stat::Strength) + net_hits, Stat::Body),
            Self::Disarm => (blow.modified_dv(net_hits).boxes, Stat::Strength),
        };
        Contest { might, stat, rating: target.rating(stat) }
    }

    pub fn land(self, play: &mut Play, who: Id, target: Id, blow: &Blow, net_hits: i32) {
        let contest @ Contest { might, stat, rating } = self.contest(&play[who], &play[target], blow, net_hits);
        working!(play, secret[who, target], "sr4-grapple-sum", how = self.word(), might = might, stat = stat.term(), rating = rating);
        say!(
            play,
            about[target],
            "sr4-grapples",
            who = play.name(who),
            target = play.name(target),
            how = self.word(),
            works = contest.is_won()
        );
        match self {
            _ if !contest.is_won() => {}
            Self::Subdue => {
                play.take_hold(who, target);
                play[target].state.hold = net_hits;
            }
            Self::Trip if play[target].has(Condition::Prone) => {}
            Self::Trip => monitors::fall(play, target),
            Self::Disarm => {
                let bare = play[target]
                    .weapons()
                    .find(|(_, weapon)| Weapon::unarmed().is_some_and(|hands| hands.name == weapon.name));
                play[target].arms.held = bare.map_or(0, |(slot, _)| slot);
                play[target].lose_aim();
            }
        }
    }
}

args! {
    struct Escape {
        who: Id => placed,
        modifier as "mod": Watched<i32>,
    }
}

impl Escape {
    fn test(&self, held: &Combatant) -> Result<Test, Msg> {
        if !held.is_held() {
            refuse!("sr4-not-held", who = held.person());
        }
        let pool = held.modified(held.skill_pool(Stat::Strength, UNARMED)).plus("mod", *self.modifier);
        Ok(Test::new(roll::ESCAPE, held.id, pool).needing(Some(held.state.hold)))
    }
}

fn escape(play: &mut Play, escape: &Escape) -> Done {
    let who = escape.who;
    let test = escape.test(&play[who])?;
    actions::spend_even_if_held(play, who, actions::COMPLEX);
    if test.roll(play)?.succeeded() {
        play.set_free(who);
    } else {
        say!(play, about[who], "sr4-still-held", who = play.name(who));
    }
    Ok(())
}

fn escape_odds(play: &Play, escape: &Escape) -> Result<Odds, Msg> {
    let held = &play[escape.who];
    Odds::of_a_contest(held, &escape.test(held)?.chances(play)?.map(|hits| (hits >= held.state.hold).into()))
}

words!(Grip { Hurt = "hurt", Tighten = "tighten" });

args! {
    struct Holding {
        who: Id => placed,
        grip: Grip => placed,
        modifiers: Modifiers,
    }
}

fn catch_of(fight: &Fight, holder: Id) -> Result<&Combatant, Msg> {
    fight.held_by(holder).ok_or_else(|| msg!("sr4-holds-nobody", who = fight.name(holder)))
}

fn squeeze(holder: &Combatant) -> Blow {
    let code = DamageCode { value: holder.rating(Stat::Strength), stun: true, ..DamageCode::default() };
    Blow { by: Some(holder.id), ..Blow::new(code, 0, true, &Resistance::default()) }
}

impl Holding {
    /// The holder's roll, and their catch's if they get one.
    fn struggle(&self, fight: &Fight, held: &Combatant) -> Result<(Test, Option<Test>), Msg> {
        let holder = &fight[self.who];
        let circumstances = Circumstances::from(&self.modifiers);
        let (_, hands) = holder.weapon_for(&None, is_bare_handed)?;
        let (defend, their_reach) = defense::stance(fight, holder, held, Default::default())?;
        let reach = holder.sheet.reach + hands.reach() - their_reach;
        let pool = circumstances.hinder(holder, fight.attack_pool(holder, hands, false), Outlook::default());
        let test = Test::new(roll::ATTACK, holder.id, pool.plus("reach", reach.max(0)).plus("hold", 2));
        let threat = Threat::Melee { longer_reach: (-reach).max(0), defend, is_a_grip: true };
        Ok((test, defense::test(fight, holder, held, threat, &circumstances)))
    }
}

fn hold(play: &mut Play, holding: &Holding) -> Done {
    let who = holding.who;
    let held = catch_of(play, who)?.id;
    actions::spend(play, who, actions::COMPLEX);
    if holding.grip == Grip::Hurt {
        deed!(Outcome, play, who => [held], secret[], "sr4-squeezes", who = play.name(who), target = play.name(held));
        return squeeze(&play[who]).land(play, held, 0);
    }
    let (test, defense) = holding.struggle(play, &play[held])?;
    Circumstances::from(&holding.modifiers).brace(play, &[held]);
    let hits = test.hits(play)?;
    // Their hits count even against none.
    let against = defense::roll(play, held, defense, hits.max(1))?;
    let strength = (play[held].state.hold + hits - against).max(0);
    deed!(Outcome, play, who => [held], secret[who, held], "sr4-tightens", who = play.name(who), target = play.name(held), hits = hits, against = against, hold = strength);
    play[held].state.hold = strength;
    if strength == 0 {
        play.set_free(held);
    }
    Ok(())
}

fn hold_odds(play: &Play, holding: &Holding) -> Result<Odds, Msg> {
    let held = catch_of(play, holding.who)?;
    if holding.grip == Grip::Hurt {
        return squeeze(&play[holding.who]).odds(play, held, &Chances::certain(0));
    }
    let (test, defense) = holding.struggle(play, held)?;
    Odds::of_a_contest(held, &test.chances(play)?.with(&Test::chances_if_any(defense, play)?, net_hits))
}

fn release(play: &mut Play, &Someone { who }: &Someone) -> Done {
    catch_of(play, who)?;
    play.let_go(who);
    Ok(())
}
