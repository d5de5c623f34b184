//! A grenade going off.

use super::blast_odds::Exposure;
use super::danger::{Charge, Danger};
use crate::command::{FARTHEST, Key, Kind, Point, Spot, Watched, args};
use crate::fight::sheet::{Listed, names_of};
use crate::fight::{Audience, Choice, Done, Id, Odds, Offer, Offers, Side, caution, say, verb, working};
use crate::rules::sr4::character::{DamageCode, Features, Gear, Grenade};
use crate::rules::sr4::dice::roll;
use crate::rules::sr4::gear::toxins;
use crate::rules::sr4::planes::reach;
use crate::rules::sr4::wounds::soak::{Blow, Resistance};
use crate::rules::sr4::{Fight, Place, Play, Verb};
use crate::text::{Msg, msg, names, refuse};

pub const METERS: Kind = Kind::POINTS;
pub const USUAL_GRENADE: &str = "frag";
const USUAL_CLOUD: i32 = 10;

args! {
    pub struct Explosion {
        at: Watched<Spot> => fleeting,
        falloff: Watched<Option<i32>> => within(0, 99),
        gas: Watched<Option<String>>,
        resistance: Resistance => rare,
    }
}

args! {
    struct Blast {
        code: String => placed listed kind(Kind::Amount),
        targets as "target": Vec<Id> => placed optional,
        explosion: Explosion,
    }
}

pub fn row() -> Verb {
    verb("blast", blast)
        .rolls(&[roll::SOAK, roll::SHOCK, roll::TOXIN])
        .per_name(METERS)
        .form(form)
        .odds_of_each(odds)
        .into()
}

/// The thrower's own grenade of that name, else the table's, else a plain code. With the gear that it would spend.
pub fn grenade(play: &Play, thrower: Option<Id>, text: &str) -> Result<(Grenade, Option<Gear>), Msg> {
    let gear = thrower.map_or(&[][..], |who| &play[who].sheet.gear);
    let own = || gear.iter().filter_map(|item| Some((item.grenade.as_ref()?.row()?, item)));
    if let Some((grenade, item)) = names::search(text, own().map(|found| (found, found.1.name.as_str())))? {
        return Ok((grenade.clone(), Some(item.clone())));
    }
    let tables = play.tables();
    let listed = tables.grenades.iter().map(|grenade| (grenade, grenade.name.as_str()));
    Ok(match names::search(text, listed)? {
        Some(grenade) => {
            (grenade.clone(), own().find(|(own, _)| own.name == grenade.name).map(|(_, item)| item.clone()))
        }
        None => {
            let code = DamageCode::fixed(text)?;
            (Grenade { name: text.chars().take(names::LONGEST).collect(), code, ..Grenade::default() }, None)
        }
    })
}

impl Grenade {
    pub fn hurts(&self) -> bool {
        self.code.value > 0
    }

    /// What its DV has lost so far out.
    pub fn lost_at(&self, meters: i32) -> i32 {
        if self.radius.is_some_and(|radius| meters > radius) { self.code.value } else { self.falloff * meters }
    }

    /// The farthest that it does anything.
    pub fn reach(&self) -> i32 {
        let fades_by = (self.hurts() && self.falloff > 0).then(|| (self.code.value - 1) / self.falloff);
        let usual = if self.hurts() { FARTHEST } else { USUAL_CLOUD };
        self.radius.into_iter().chain(fades_by).min().unwrap_or(usual)
    }
}

impl Charge {
    /// At its center.
    pub fn blow(&self) -> Blow {
        Blow::new(self.grenade.code, 0, true, &Resistance { armor: self.armor.into(), with: self.with.into() })
    }
}

impl Explosion {
    pub fn charge(&self, play: &Play, mut grenade: Grenade, by: Option<Id>) -> Result<Charge, Msg> {
        let mut charge = Charge { by, ..Charge::default() };
        if grenade.hurts() || grenade.cloud.is_none() {
            grenade.falloff = self.falloff.unwrap_or(grenade.falloff);
            charge.armor = *self.resistance.armor;
            charge.with = *self.resistance.with;
        }
        if grenade.gas {
            let Some(name) = &*self.gas else { refuse!("sr4-which-gas") };
            charge.gas = Some(toxins::airborne(&toxins::named(play, name)?)?.clone());
        }
        Ok(Charge { grenade, ..charge })
    }

    pub fn fit(
        &self,
        play: &Play,
        thrower: Option<Id>,
        targets: &[Id],
        key: &'static str,
        chosen: &str,
        offers: &mut Offers,
    ) {
        let own = thrower.iter().flat_map(|who| {
            let carried = play[*who].sheet.gear.iter().filter(|gear| gear.grenade.is_some());
            carried.map(|gear| Choice::new(&gear.name, play[*who].describe_gear(gear)))
        });
        let mut choices: Vec<Choice> = own.collect();
        for grenade in &play.tables().grenades {
            if choices.iter().all(|choice| choice.value != grenade.name) {
                choices.push(Choice::term(&grenade.name));
            }
        }
        offers.suggest(key, choices);
        offers.preset(key, USUAL_GRENADE);
        offers.center(Self::KEYS.at, play, targets);
        let Ok((mut grenade, _)) = grenade(play, thrower, if chosen.is_empty() { USUAL_GRENADE } else { chosen })
        else {
            return;
        };
        offers.preset(Self::KEYS.falloff, grenade.falloff);
        offers.limit(Self::KEYS.gas, Choice::terms(names_of(&play.tables().toxins)));
        offers.edit(Self::KEYS.gas, |offer| offer.required = true);
        offers.hide_unless(grenade.gas, &[Self::KEYS.gas]);
        grenade.falloff = self.falloff.unwrap_or(grenade.falloff);
        if let Ok(Some(center)) = play.center(&self.at, targets) {
            let side = thrower.map_or(Side::Players, |who| play[who].side);
            offers.area(play, side, center, grenade.reach(), &play.within(grenade.reach(), center));
        }
    }
}

/// Those who are listed, at the `usual` distance, and those who were given one by name.
pub fn listed(play: &Play, targets: &[Id], usual: i32) -> Vec<(Id, i32)> {
    with_typed(play, targets.iter().map(|target| (*target, usual)))
}

/// Those aboard a vehicle are as far as it is.
fn with_typed(play: &Play, measured: impl Iterator<Item = (Id, i32)>) -> Vec<(Id, i32)> {
    let mut caught =
        Vec::from_iter(measured.filter(|(who, _)| !play.calls.answers(&Key::For(*who))).chain(play.calls.per_name()));
    for (vehicle, meters) in caught.clone() {
        let is_new =
            |rider: &Id| caught.iter().all(|(who, _)| who != rider) && reach::check_body(&play[*rider]).is_ok();
        let riders = Vec::from_iter(play.with_those_aboard(&[vehicle]).into_iter().filter(is_new));
        caught.extend(riders.into_iter().map(|rider| (rider, meters)));
    }
    caught
}

/// It finds its own targets.
pub fn go_off_at(play: &mut Play, charge: &Charge, center: Point) -> Done {
    let Charge { grenade, gas, .. } = charge;
    if let Some(name) = grenade.cloud.clone() {
        let features = Features { sight: grenade.sight, gas: gas.clone().map(Listed::Row), ..Features::default() };
        play.lay(Place {
            name,
            at: center,
            radius: grenade.reach(),
            turns: Some(grenade.turns),
            features,
            ..Place::default()
        })?;
    }
    check_reach(play, grenade);
    hurt(play, charge, &caught_at(play, grenade, center))
}

fn check_reach(play: &mut Play, grenade: &Grenade) {
    if grenade.reach() == FARTHEST {
        caution!(play, "sr4-no-falloff");
    }
}

/// With how far each is from the center.
pub fn caught_at(play: &Play, grenade: &Grenade, center: Point) -> Vec<(Id, i32)> {
    let near = play.within(grenade.reach(), center).into_iter();
    with_typed(play, near.filter_map(|who| Some((who, play[who].body()?.distance(center)))))
}

/// Where there is no floor to leave a cloud on.
pub fn go_off_among(play: &mut Play, charge: &Charge, caught: &[(Id, i32)]) -> Done {
    if let Some(cloud) = &charge.grenade.cloud {
        say!(
            play,
            "sr4-cloud",
            cloud = Msg::name(cloud),
            meters = charge.grenade.reach(),
            turns = charge.grenade.turns
        );
    }
    if let Some(gas) = &charge.gas {
        let in_it = caught.iter().filter(|(_, meters)| *meters <= charge.grenade.reach());
        play.each(&Vec::from_iter(in_it.map(|(who, _)| *who)), |play, who| toxins::expose(play, who, gas, None, 0))?;
    }
    hurt(play, charge, caught)
}

fn hurt(play: &mut Play, charge: &Charge, caught: &[(Id, i32)]) -> Done {
    let Grenade { code, falloff, .. } = charge.grenade;
    if charge.grenade.cloud.is_some() && !charge.grenade.hurts() {
        return Ok(());
    }
    say!(play, to Audience::Gm, "sr4-blast", code = code.title(), falloff = falloff);
    let (ids, distances): (Vec<Id>, Vec<i32>) = caught.iter().copied().unzip();
    ids.iter().try_for_each(|who| reach::check_body(&play[*who]))?;
    let mut distances = distances.into_iter();
    let at_the_center = charge.blow();
    play.each(&ids, |play, who| {
        let meters = distances.next().unwrap_or(0);
        let lost = charge.grenade.lost_at(meters);
        let blow = Blow { damage: at_the_center.damage.plus(-lost), ..at_the_center };
        working!(play, secret[who], "sr4-blast-reaches", who = play.name(who), meters = meters, dv = blow.damage.boxes);
        if blow.damage.boxes > 0 { blow.land(play, who, 0) } else { Ok(()) }
    })
}

/// It goes off as the pass ends, so that people can run.
pub fn lie(play: &mut Play, charge: Charge, at: Point) -> Done {
    check_reach(play, &charge.grenade);
    let radius = if charge.grenade.reach() < FARTHEST { charge.grenade.reach() } else { 0 };
    let danger = Danger { charge: Some(charge), ..Danger::default() };
    play.lay(Place { name: "Grenade".into(), at, radius, danger, ..Place::default() })
}

pub fn set_off_all(play: &mut Play) -> Done {
    while let Some(index) = play.scene.places.iter().position(|place| place.danger.charge.is_some()) {
        let Place { name, at, danger, .. } = play.scene.places.remove(index);
        let charge = danger.charge.unwrap_or_default();
        say!(play, "sr4-goes-off", name = &name);
        let thrower = charge.by.filter(|who| play.get(*who).is_some());
        play.as_a_sequel(&name, thrower, |play| go_off_at(play, &charge, at))?;
    }
    Ok(())
}

fn blast(play: &mut Play, blast: &Blast) -> Done {
    let charge = blast.explosion.charge(play, grenade(play, None, &blast.code)?.0, None)?;
    if let Some(center) = play.center(&blast.explosion.at, &blast.targets)? {
        return go_off_at(play, &charge, center);
    }
    let caught = listed(play, &blast.targets, 0);
    if caught.is_empty() {
        refuse!("sr4-blast-nobody");
    }
    go_off_among(play, &charge, &caught)
}

fn odds(play: &Play, blast: &Blast) -> Result<Vec<Odds>, Msg> {
    let charge = blast.explosion.charge(play, grenade(play, None, &blast.code)?.0, None)?;
    let mut exposure = Exposure::to(&charge);
    match play.center(&blast.explosion.at, &blast.targets)? {
        Some(center) => exposure.go_off_at(play, center, 1.0),
        None => exposure.go_off_among(&listed(play, &blast.targets, 0), 1.0),
    }
    exposure.odds(play)
}

pub fn distance_offer(fight: &Fight, target: Id, usual: i32) -> Offer {
    Offer::new(Key::For(target), msg!("sr4-meters", who = fight.name(target)), METERS).preset(usual)
}

fn form(play: &Play, blast: &Blast, offers: &mut Offers) {
    blast.explosion.fit(play, None, &blast.targets, Blast::KEYS.code, &blast.code, offers);
    if *blast.explosion.at == Spot::Nowhere {
        offers.fields.extend(blast.targets.iter().map(|target| distance_offer(play, *target, 0)));
    }
}
