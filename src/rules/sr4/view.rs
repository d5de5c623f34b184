//! How a combatant is shown.

use super::character::{Condition, Cover, DamageCode, Kind, Plane, Progress, Pursuit, Stat, State, Weapon};
use super::dice::{Test, actions, edge, roll};
use super::magic::casting;
use super::planes::astral;
use super::turn::surprise;
use super::vehicles::{boarding, ramming, stunts};
use super::weapons::defense::{self, Threat};
use super::weapons::holds;
use super::weapons::mounts::Gunner;
use super::weapons::situation::MELEE;
use super::wounds::{bleeding, icons, monitors, soak};
use super::{Combatant, Fight, Sr4, ground};
use crate::dice::{Pool, RollName};
use crate::fight::sheet::{Listed, Sheet, Sort};
use crate::fight::view::{Column, Gauge, Monitor, Rating, Readout, Shape, SheetLine, Track, WeaponLine};
use crate::fight::{Link, Readouts, Wielded};
use crate::text::{Arg, Msg, Word, msg};

impl Readouts<Sr4> for Sr4 {
    const COLUMNS: &[Column] = &[("physical", 17), ("stun", 15)];

    fn is_spendable(counter: &str) -> bool {
        matches!(counter, "edge" | "karma" | "nuyen")
    }

    fn readout(fight: &Fight, combatant: &Combatant) -> Readout {
        let sheet = &combatant.sheet;
        let state = &combatant.state;
        let tracks = tracks(combatant);
        let mut readout = Readout { counters: vec![("edge", edge::left(combatant))], ..Readout::default() };
        readout.counters.extend([("karma", sheet.karma), ("nuyen", sheet.nuyen)]);
        if sheet.magic > 0 {
            readout.counters.push(("drain", state.drain));
        }
        show_tracks(combatant, tracks, &mut readout);
        show_whereabouts(combatant, &mut readout);
        show_situation(fight, combatant, &mut readout);
        let overflow =
            Track { filled: monitors::overflow(combatant), ..Track::new("overflow", 0, sheet.overflow_boxes()) };
        if sheet.traits().bleeds {
            readout.tracks.push(overflow);
        }
        readout.stock =
            sheet.gear.iter().filter_map(|gear| Some((gear.name.clone(), combatant.left_of(gear)?))).collect();
        if combatant.is_helpless() && !combatant.has(Condition::Helpless) {
            readout.conditions.push(Condition::Helpless.word());
        }
        if state.bleeding > 0 {
            readout.status_detail = Some(Msg::text(format!("{}/{}", overflow.filled, overflow.size)));
        }
        // These two explain a place in the order that the score does not.
        if state.turn.first > 0 {
            readout.remarks.push(msg!("sr4-goes-next"));
        }
        if state.turn.critical_glitch {
            readout.remarks.push(msg!("sr4-goes-last"));
        }
        if surprise::is_caught(fight, combatant) {
            readout.remarks.push(msg!("sr4-is-surprised"));
        }
        if combatant.cover() == Cover::Good {
            readout.gauged.push(Condition::Cover.word().into());
            readout.remarks.push(msg!("sr4-good-cover"));
        }
        if state.aim > 0 {
            let aim = msg!("remark-aim", bonus = state.aim);
            let target = state.aim_at.and_then(|target| fight.get(target));
            readout
                .remarks
                .push(target.map_or(aim.clone(), |target| msg!("aside", main = aim, aside = target.person())));
        }
        for (task, Progress { hits, needed }) in &state.extended {
            readout.remarks.push(Msg::row([Msg::term(task), Msg::text(format!("{hits}/{needed}"))]));
        }
        readout
    }

    fn means(combatant: &Combatant) -> Vec<Msg> {
        let (sheet, edge) = (&combatant.sheet, combatant.rating(Stat::Edge));
        let means = [
            (edge > 0, "edge", format!("{}/{edge}", edge::left(combatant))),
            (sheet.sort() == Sort::Someone, "karma", sheet.karma.to_string()),
            (sheet.nuyen > 0, "nuyen", sheet.nuyen.to_string()),
        ];
        let had = means.into_iter().filter(|(is_had, ..)| *is_had);
        had.map(|(_, word, figure)| msg!("rating", name = Msg::term(word), value = figure)).collect()
    }

    fn sheet(fight: &Fight, combatant: &Combatant) -> Vec<SheetLine> {
        let monitor = |track: Track| {
            let mark = |row: i32| {
                let boxes = (3 * row).min(track.size);
                Msg::text(Arg::signed(if combatant.sheet.is_barrier() {
                    0
                } else if track.name == MATRIX {
                    -(boxes / 3)
                } else {
                    monitors::track_modifier(combatant, boxes)
                }))
            };
            Monitor { track, row_length: 3, row_marks: (1..=(track.size + 2) / 3).map(mark).collect() }
        };
        let mut lines = vec![SheetLine::Monitors(tracks(combatant).into_iter().map(monitor).collect())];
        if let Some(tick) = bleeding::next_tick(&fight.clock, combatant) {
            let overflow = monitors::overflow(combatant);
            let body = combatant.sheet.overflow_boxes();
            lines.push(SheetLine::Text(msg!("sr4-sheet-bleeding", overflow = overflow, body = body, tick = tick)));
        }
        if combatant.state.drain > 0 {
            lines.push(SheetLine::Text(msg!("sr4-sheet-drain", boxes = combatant.state.drain)));
        }
        let (own, of_devices) = (ratings(combatant, &Stat::ATTRIBUTES), ratings(combatant, &Stat::OF_DEVICES));
        let mut rows = [own, of_devices].into_iter().filter(|row| !row.is_empty());
        lines.extend(SheetLine::attributes(&rows.next().unwrap_or_default()));
        lines.extend(rows.map(|row| SheetLine::ratings(&row)));
        lines.push(SheetLine::Heading(Msg::term("pools")));
        lines.extend(pools(fight, combatant));
        let sheet = &combatant.sheet;
        if sheet.karma + sheet.nuyen > 0 {
            lines.push(SheetLine::ratings(&[("karma", sheet.karma), ("nuyen", sheet.nuyen)]));
        }
        if sheet.is_spirit() && sheet.force > 0 {
            let kind = Msg::term(sheet.spirit.as_ref().map_or("spirit", Listed::name));
            lines.push(SheetLine::Text(msg!(
                "sr4-sheet-spirit",
                kind = kind,
                force = sheet.force,
                services = sheet.services
            )));
        }
        if sheet.all_powers().next().is_some() {
            let powers = Arg::list(sheet.all_powers().map(|power| match power {
                Listed::Row(power) => Msg::term(&power.name),
                Listed::Named(name) => msg!("sr4-sheet-unplayed", name = name),
            }));
            lines.extend([SheetLine::Heading(Msg::term("powers")), SheetLine::Text(Msg::text(powers))]);
        }
        if sheet.programs.iter().next().is_some() {
            lines.extend([SheetLine::Heading(Msg::term("programs")), SheetLine::Text(sheet.programs.describe())]);
        }
        if !combatant.sheet.spells.is_empty() {
            lines.push(SheetLine::Heading(Msg::term("spells")));
            lines.extend(combatant.sheet.spells.iter().map(|spell| SheetLine::Text(spell.describe())));
        }
        if !combatant.sheet.gear.is_empty() {
            lines.push(SheetLine::Heading(Msg::term("gear")));
            lines.extend(combatant.sheet.gear.iter().map(|gear| SheetLine::Text(combatant.describe_gear(gear))));
        }
        lines
    }

    /// With the damage that it does in their hands, as it is loaded.
    fn weapon_line(fight: &Fight, combatant: &Combatant, (slot, weapon): Wielded<Sr4>) -> WeaponLine {
        let (code, _) = combatant.code_of(weapon, &fight.options);
        let value = code.damage(combatant.might(code)).boxes;
        let in_hand =
            Weapon { damage: Some(DamageCode { value, strength: Default::default(), ..code }), ..weapon.clone() };
        let dice = msg!("dice-count", dice = attack_dice(fight, combatant, weapon));
        WeaponLine::new(combatant, (slot, &in_hand)).rolling(dice)
    }

    fn state_at_a_glance(state: &State) -> State {
        State { chase: Pursuit { maneuver: 0, ..state.chase }, ..State::default() }
    }

    fn phase_left(combatant: &Combatant) -> Option<Msg> {
        Some(msg!("sr4-actions-left", left = actions::left(combatant)))
    }
}

const MATRIX: &str = "matrix";

fn tracks(combatant: &Combatant) -> Vec<Track> {
    let sheet = &combatant.sheet;
    let state = &combatant.state;
    let traits = combatant.sheet.traits();
    let mut tracks = Vec::new();
    if !sheet.is_program() {
        let name = match sheet.kind {
            Kind::Grunt => "condition",
            Kind::Barrier => "structure",
            _ => "physical",
        };
        tracks.push(Track::new(name, state.physical, sheet.physical_boxes()));
    }
    if traits.has_stun_track {
        tracks.push(Track::new("stun", state.stun, sheet.stun_boxes()).of_stun());
    }
    if sheet.has_matrix_track() {
        tracks.push(Track::new(MATRIX, icons::filled(combatant), sheet.matrix_boxes()).of_stun());
    }
    tracks
}

/// No column is the Matrix's. Its track is a remark while they are in it or it is marked, unless they have no other.
fn show_tracks(combatant: &Combatant, tracks: Vec<Track>, readout: &mut Readout) {
    let sheet = &combatant.sheet;
    for (place, track) in tracks.iter().enumerate() {
        if place == 0 || track.name != MATRIX {
            readout.gauges.push(track.gauge(Shape::Boxes(3)));
        } else if track.filled > 0 || sheet.plane.is_sim() {
            readout
                .remarks
                .push(Msg::row([Msg::term(track.name), Msg::text(format!("{}/{}", track.filled, track.size))]));
        }
    }
    if let [only] = &tracks[..]
        && (sheet.is_barrier() || sheet.is_program())
    {
        // The column's title does not fit it, and the next column is free.
        readout.gauges.push(Gauge::default().captioned(Msg::row([Msg::text("←"), Msg::term(only.name)])));
    }
    readout.tracks = tracks;
}

fn show_whereabouts(combatant: &Combatant, readout: &mut Readout) {
    let sheet = &combatant.sheet;
    readout.plane = (sheet.plane() != Plane::Physical).then(|| sheet.plane().word());
    if sheet.is_spirit() {
        readout.counters.push(("services", sheet.services));
        readout.remarks.extend((sheet.services > 0).then(|| msg!("sr4-services", services = sheet.services)));
    }
}

/// Holds, vehicles and the chase, and what they call for.
fn show_situation(fight: &Fight, combatant: &Combatant, readout: &mut Readout) {
    let state = &combatant.state;
    if !combatant.sheet.sort().is_a_thing() {
        readout.counters.push(("hold", if combatant.is_held() { state.hold } else { 0 }));
    }
    readout.remarks.extend(combatant.is_held().then(|| msg!("sr4-hold-of", hits = state.hold)));
    if combatant.sheet.can_be_driven() {
        let is_chased = fight.quarry() == Some(combatant.id);
        readout.counters.push(("breakoff", if is_chased { state.chase.breakoff } else { 0 }));
        readout
            .remarks
            .extend(combatant.is_moving().then(|| msg!("sr4-at-speed", speed = combatant.rating(Stat::Speed))));
        let has_a_lead = state.chase.maneuver > 0 && fight.is_in_the_chase(combatant.id);
        readout.remarks.extend(
            has_a_lead.then(|| Msg::row([Msg::term("maneuver"), Msg::text(Arg::signed(state.chase.maneuver))])),
        );
    }
    if fight.clock.active == Some(combatant.id) {
        readout.called_for = called_for(fight, combatant);
    }
}

fn called_for(fight: &Fight, actor: &Combatant) -> Vec<&'static str> {
    let vehicle = fight.at_the_controls(actor);
    let ride = fight.linked(actor, Link::Aboard);
    let is_chasing = vehicle.sheet.can_be_driven() && fight.is_in_the_chase(vehicle.id);
    let can_ram = |other: &Combatant| {
        other.side.opposes(actor.side) && other.is_up() && ramming::check(fight, vehicle, other).is_ok()
    };
    let is_at_hand = |other: &Combatant| {
        other.sheet.is_vehicle()
            && other.is_up()
            && !other.is_moving()
            && actor.distance_to(other).is_none_or(|meters| meters <= MELEE)
    };
    let can_get_in = ride.is_none() && actor.sheet.sort() == Sort::Someone && fight.combatants.iter().any(is_at_hand);
    let when: [(bool, &[&str]); 9] = [
        (actor.is_held(), &[holds::ESCAPE]),
        (fight.held_by(actor.id).is_some(), &[holds::HOLD, holds::RELEASE]),
        (actor.has(Condition::Prone) && ride.is_none() && !actor.is_held(), &[ground::STAND]),
        (is_chasing, &[stunts::STUNT]),
        (vehicle.is_moving() && fight.combatants.iter().any(can_ram), &[ramming::RAM]),
        (
            ride.is_some_and(|ride| ride.is_up() && ride.sheet.is_vehicle() && fight.driver_of(ride).is_none()),
            &[boarding::DRIVE],
        ),
        (ride.is_some_and(|ride| !ride.is_moving()), &[boarding::LEAVE]),
        (can_get_in, &[boarding::BOARD, boarding::DRIVE]),
        (!actor.sheet.spells.is_empty(), &[casting::CAST]),
    ];
    when.into_iter().filter(|(applies, _)| *applies).flat_map(|(_, verbs)| verbs).copied().collect()
}

fn ratings(combatant: &Combatant, stats: &[Stat]) -> Vec<(&'static str, i32)> {
    let sheet = &combatant.sheet;
    let counts = |stat: &Stat| match stat {
        Stat::Edge => false,
        _ if sheet.is_barrier() => false,
        Stat::Body => !sheet.is_program(),
        _ if Stat::ATTRIBUTES.contains(stat) => !sheet.is_program() && !sheet.has_pilot() && !sheet.is_vehicle(),
        _ => sheet.has_icon() || sheet.has_pilot() || sheet.is_vehicle(),
    };
    let shown = stats.iter().copied().filter(counts);
    shown.map(|stat| (stat.word(), combatant.rating(stat))).filter(|(_, rating)| *rating != 0).collect()
}

fn dice(combatant: &Combatant, roll: RollName, pool: Pool) -> i32 {
    combatant.modified(pool).and(combatant.dice_on(roll)).dice()
}

/// For a vehicle, its driver's.
fn attack_dice(fight: &Fight, owner: &Combatant, weapon: &Weapon) -> i32 {
    let gunner = Gunner::of(fight, owner.id, &None.into());
    gunner.map_or(0, |gunner| dice(&fight[gunner.marksman], roll::ATTACK, gunner.pool(fight, weapon, false)))
}

fn pools(fight: &Fight, combatant: &Combatant) -> Vec<SheetLine> {
    let sheet = &combatant.sheet;
    let labelled = |label: Msg, value: i32| Rating { label, value: value.to_string() };
    let soak = |value: String| Rating { label: roll::SOAK.title(), value };
    if sheet.is_barrier() {
        let armor = soak::armor(combatant, Stat::Impact);
        return vec![SheetLine::Ratings(vec![Rating::new("armor", armor), soak((2 * armor).to_string())])];
    }
    let mut pools = Vec::new();
    let defense = |threat: Threat| dice(combatant, roll::DEFENSE, defense::pool(fight, combatant, threat));
    if sheet.plane == Plane::Astral || sheet.plane == Plane::Perceiving {
        let attack = dice(combatant, roll::ATTACK, astral::attack_pool(combatant, None));
        pools.push(labelled(msg!("sheet-astral-attack"), attack));
        pools.push(labelled(msg!("sheet-astral-defense"), defense(Threat::Astral)));
    }
    if sheet.has_icon() {
        pools.push(labelled(msg!("sheet-matrix-defense"), defense(Threat::Matrix)));
        pools.push(labelled(msg!("sheet-matrix-soak"), combatant.icon_soak_pool().dice()));
    }
    if let Some(Test(driving)) = fight.vehicle_test(roll::TEST, combatant) {
        pools.push(labelled(msg!("sheet-vehicle-test"), driving.pool.dice()));
        pools.push(Rating::new("speed", combatant.rating(Stat::Speed)));
    }
    let mut lines = Vec::from_iter((!pools.is_empty()).then_some(SheetLine::Ratings(pools)));
    let mut pools = Vec::new();
    if sheet.has_body() {
        let melee = Threat::Melee { longer_reach: 0, defend: defense::best_way(combatant), is_a_grip: false };
        let [ballistic, impact] = [Stat::Ballistic, Stat::Impact].map(|kind| soak::armor(combatant, kind));
        let body = combatant.rating(Stat::Body) + sheet.soak_bonus + combatant.dice_on(roll::SOAK).total();
        pools.extend([
            Rating::new("defense", defense(Threat::SHOT)),
            labelled(msg!("sheet-in-melee"), defense(melee)),
            Rating::new("armor", format!("{ballistic}/{impact}")),
            soak(format!("{}/{}", body + ballistic, body + impact)),
        ]);
    }
    if !sheet.is_vehicle() {
        pools.extend([Stat::Initiative, Stat::Passes].map(|stat| Rating::new(stat.word(), combatant.rating(stat))));
        pools.push(Rating::new("edge", format!("{}/{}", edge::left(combatant), combatant.rating(Stat::Edge))));
    }
    lines.push(SheetLine::Ratings(pools));
    lines
}
