//! First aid, rest and plain healing.

use super::sheet::Hit;
use super::wounds::{self, ROW};
use super::{Scene, Sru};
use crate::command::{Command, Kind, Spec};
use crate::dice::Pool;
use crate::fight::{Done, Id, Row, Status, commands, say};
use crate::text::refuse;

pub const SCORE_TO_STABILIZE: i32 = 3;
const WOUND: Kind = Kind::Number(1, i32::MAX);
const LENGTH: Kind = Kind::Number(1, 9999);

pub fn rows() -> Vec<Row<Sru>> {
    let aid = |spec: Spec| spec.option("medkit", Kind::Number(0, 3)).option("mod", Kind::MODIFIER);
    let rest_spec = Spec::on("rest").option("minutes", LENGTH).option("hours", LENGTH).option("nights", LENGTH);
    vec![
        (aid(Spec::on("firstaid").needs("by", Kind::Who).option("wound", WOUND)), first_aid),
        (aid(Spec::on("stabilize").option("by", Kind::Who)), commands::stabilize),
        (Spec::on("reopen").arg("wound", WOUND), reopen),
        (rest_spec.option("hospital", Kind::Flag), rest),
    ]
}

pub fn score(scene: &mut Scene, medic: Id) -> i32 {
    let score = (Pool::of("first aid", scene[medic].sheet.skills.rating("first aid")))
        .plus("medkit", 3 * scene.command.number_or_0("medkit"))
        .plus("mod", scene.command.number_or_0("mod"));
    say!(scene, "sru-aid-score", medic = scene.name(medic), score = score.total(), sum = score.explain());
    score.total()
}

fn first_aid(scene: &mut Scene, command: &Command) -> Done {
    let (patient, medic) = (scene.who(command)?, scene.find(command.text("by"))?);
    wounds::check_single(&scene[patient])?;
    let all = &scene[patient].state.wounds;
    let worst =
        (0..all.len()).rev().filter(|place| all[*place].relieved_by.is_none()).max_by_key(|place| all[*place].size);
    let place = command.number("wound").map(|number| wounds::find(&scene[patient], number)).transpose()?.or(worst);
    let score = score(scene, medic);
    if score >= SCORE_TO_STABILIZE && scene[patient].status() == Status::Dying {
        scene.change(patient, |scene| scene[patient].stabilize());
    }
    let (name, skill) = (scene[medic].name.clone(), scene[medic].sheet.skills.rating("first aid"));
    let all = &mut scene[patient].state.wounds;
    let relieved = all.iter().filter(|wound| wound.relieved_by.as_ref() == Some(&name)).count() as i32;
    match place.map(|place| &mut all[place]).filter(|wound| wound.relieved_by.is_none()) {
        None => say!(scene, "sru-nothing-to-relieve"),
        Some(_) if relieved >= skill => say!(scene, "sru-aid-limit", medic = name, skill = skill),
        Some(wound) => {
            let (number, size) = (wound.number, wound.size);
            wound.relieved_by = (score >= size).then_some(name);
            say!(scene, "sru-relieves", number = number, size = size, relieved = score >= size);
            if score >= size && size >= ROW {
                wounds::add_stress(scene, patient, size / ROW);
            }
        }
    }
    Ok(())
}

fn reopen(scene: &mut Scene, command: &Command) -> Done {
    let (who, number) = (scene.who(command)?, command.number_or_0("wound"));
    let place = wounds::find(&scene[who], number)?;
    if scene[who].state.wounds[place].relieved_by.take().is_none() {
        refuse!("sru-not-relieved", number = number);
    }
    say!(scene, "sru-reopens", who = scene.name(who), number = number);
    Ok(())
}

fn rest(scene: &mut Scene, command: &Command) -> Done {
    let (who, nights) = (scene.who(command)?, command.number_or_0("nights"));
    let minutes = command.number_or_0("minutes") + 60 * command.number_or_0("hours");
    if minutes + nights == 0 {
        refuse!("sru-rest-length");
    }
    scene.change(who, |scene| {
        let sleeper = &mut scene[who];
        let (sheet, state) = (&sleeper.sheet, &mut sleeper.state);
        let cleared =
            if nights > 0 { state.stress } else { state.stress.min((sheet.physique + sheet.charisma) * minutes / 120) };
        let healed = if command.flag("hospital") && nights > 0 { i32::MAX } else { ROW * nights };
        state.stress -= cleared;
        state.group_boxes -= healed / ROW;
        state.wounds.iter_mut().for_each(|wound| wound.size -= healed);
        say!(scene, "sru-rests", who = scene.name(who), stress = cleared, healed = healed, all = healed == i32::MAX);
    });
    Ok(())
}

/// Takes points off the worst wound, or boxes off stress (`3S`) or off a group.
pub fn heal(scene: &mut Scene, who: Id, Hit { points, stun }: Hit) {
    if stun && !scene[who].sheet.is_group() {
        return wounds::add_stress(scene, who, -points);
    }
    scene.change(who, |scene| {
        let patient = &mut scene[who];
        let worst = patient.state.wounds.iter_mut().max_by_key(|wound| wound.size).map(|wound| &mut wound.size);
        let filled = worst.filter(|_| !patient.sheet.is_group()).unwrap_or(&mut patient.state.group_boxes);
        let healed = points.min(*filled);
        *filled -= healed;
        say!(scene, "heals", who = scene.name(who), points = healed);
    });
}
