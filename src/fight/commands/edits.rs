//! Commands that edit the roster, sheets and effects.

use crate::command::{Command, Kind, Param, Shown, Spec};
use crate::fight::field::{Field, Prose, check_count};
use crate::fight::{
    Combatant, Done, Effect, Fields, Id, Recruit, Roller, Row, Ruleset, Scene, Side, Status, Weapon, say,
};
use crate::text::{Arg, Msg, Word, msg, names, refuse};

const STATUSES: Kind = Kind::Word(&["auto", "up", "down", "dying", "stable", "dead"]);

pub fn rows<R: Ruleset>() -> Vec<Row<R>> {
    let effect_spec = Spec::on("effect")
        .arg("label", Kind::Text)
        .option("mod", Kind::MODIFIER)
        .option("damage", Kind::Amount)
        .option("turns", Kind::Number(1, 9999))
        .option("until", Kind::Who);
    let on_first_weapon = quick_weapon_params::<R>().map(|param| Param { shown: Shown::Never, ..param });
    let set_spec = Spec::on("set")
        .option("status", STATUSES)
        .option("name", Kind::Text)
        .option("side", Kind::of::<Side>())
        .option("dice", Kind::of::<Roller>())
        .params(R::Sheet::params())
        .params(on_first_weapon)
        .option("notes", Kind::Text);
    vec![
        (effect_spec, effect),
        (Spec::on("clear").arg("label", Kind::Text), clear),
        (set_spec, set),
        (Spec::on("rename").arg("name", Kind::Text), |scene, command| {
            rename(scene, scene.who(command)?, command.text("name"))
        }),
        (Spec::new("note").arg("text", Kind::Text), |scene, command| {
            say!(scene, "note", text = Prose::parse(command.text("text"))?);
            Ok(())
        }),
    ]
}

fn effect<R: Ruleset>(scene: &mut Scene<R>, command: &Command) -> Done {
    if command.get("turns").is_some() && command.get("until").is_some() {
        refuse!("turns-or-until");
    }
    command.get("damage").map(R::amount).transpose()?;
    let effect = Effect {
        modifier: command.number_or_0("mod"),
        damage: command.get("damage").map(String::from),
        turns: command.number("turns"),
        until: scene.option(command, "until")?,
        ..Effect::named(command.text("label"))
    };
    put_effect(scene, scene.who(command)?, effect)
}

/// Gives an effect whose label the GM typed.
pub fn put_effect<R: Ruleset>(scene: &mut Scene<R>, who: Id, effect: Effect) -> Done {
    if !scene[who].has(&names::checked(&effect.label)?) {
        check_count(scene[who].effects.len())?;
    }
    scene.change(who, |scene| scene.inflict(who, effect));
    Ok(())
}

fn clear<R: Ruleset>(scene: &mut Scene<R>, command: &Command) -> Done {
    let who = scene.who(command)?;
    let effects = &scene[who].effects;
    // Like labels are one candidate, not an ambiguity.
    let distinct = effects
        .iter()
        .enumerate()
        .filter(|(index, effect)| !effects[..*index].iter().any(|earlier| earlier.label == effect.label));
    let index = names::pick("effect", command.text("label"), distinct.map(|(index, one)| (index, one.label.as_str())))?;
    scene.end_effect(who, index);
    Ok(())
}

fn rename<R: Ruleset>(scene: &mut Scene<R>, who: Id, name: &str) -> Done {
    if scene.named(&names::checked(name)?).is_some_and(|other| other != who) {
        refuse!("name-taken", name = name);
    }
    say!(scene, "renamed", who = scene.name(who), name = name);
    scene[who].name = name.into();
    Ok(())
}

fn set<R: Ruleset>(scene: &mut Scene<R>, command: &Command) -> Done {
    let who = scene.who(command)?;
    let edits = command.values.iter().filter(|(key, _)| key != "who" && key != "init" && !key.contains('.'));
    let edits: Vec<Msg> = edits.map(|(key, value)| msg!("rating", name = Msg::term(key), value = value)).collect();
    if edits.is_empty() {
        refuse!("nothing-to-set");
    }
    let edited = edited(Recruit::from(&scene[who]), command)?;
    say!(scene, "edited", who = scene.name(who), edits = Arg::list(edits));
    scene.change(who, |scene| {
        let options = scene.options.clone();
        let combatant = &mut scene[who];
        (combatant.side, combatant.dice) = (edited.side, edited.dice);
        (combatant.notes, combatant.sheet) = (edited.notes, edited.sheet);
        if let Some(status) = command.get("status") {
            combatant.fate.overruled = Status::parse(status).ok();
        }
        command.values.iter().for_each(|(field, _)| R::field_set(combatant, field));
        R::read_sheet(combatant, &options);
    });
    command.get("name").map_or(Ok(()), |name| rename(scene, who, name))
}

pub fn add_spec<R: Ruleset>() -> Spec {
    let quick = |param: &Param| R::QUICK_FIELDS.contains(&param.name);
    let rare = R::Sheet::params().into_iter().filter(|param| !quick(param));
    Spec::new("add")
        .arg("name", Kind::Text)
        .optional_arg("count", Kind::Count)
        .option("side", Kind::of::<Side>())
        .params(quick_weapon_params::<R>())
        .params(R::Sheet::params().into_iter().filter(quick))
        .rare("from", Kind::Text)
        .rare("dice", Kind::of::<Roller>())
        .params(rare.map(|param| Param { shown: Shown::Rarely, ..param }))
        .rare("notes", Kind::Text)
}

/// Adds copies of `model`, with the fields that the command gives.
pub fn add<R: Ruleset>(scene: &mut Scene<R>, command: &Command, model: Recruit<R>) -> Done {
    let names = scene.fresh_names(command.text("name"), command.number("count").unwrap_or(1) as usize)?;
    let added = scene.admit(&edited(model, command)?, names)?;
    say!(scene, "joins", who = scene.names(&added), count = added.len());
    Ok(())
}

/// Brings in combatants from another fight, as they ended it. Each takes the place of anyone with their name.
pub fn bring_in<R: Ruleset>(scene: &mut Scene<R>, members: Vec<Combatant<R>>) -> Done {
    let mut arrived = Vec::new();
    for mut member in members {
        let id = scene.named(&member.name).map_or_else(|| scene.admit_one(&Recruit::from(&member)), Ok)?;
        member.effects.retain(|effect| effect.until.is_none());
        R::fight_ends(&mut member);
        R::read_sheet(&mut member, &scene.options);
        scene[id] = Combatant { id, squad: id, place: scene[id].place, ..member };
        arrived.push(id);
    }
    say!(scene, "joins", who = scene.names(&arrived), count = arrived.len());
    for who in scene.ids_of(|one| arrived.contains(&one.id) && !one.is_up()) {
        scene.announce(who, scene[who].status());
    }
    Ok(())
}

fn quick_weapon_params<R: Ruleset>() -> impl Iterator<Item = Param> {
    R::Weapon::params().into_iter().filter(|param| R::QUICK_FIELDS.contains(&param.name))
}

fn edited<R: Ruleset>(mut recruit: Recruit<R>, command: &Command) -> Result<Recruit<R>, Msg> {
    if let Some(side) = command.word("side") {
        (recruit.side, recruit.dice) = (side, Roller::usual_for(side));
    }
    recruit.dice = command.word("dice").unwrap_or(recruit.dice);
    recruit.notes = command.get("notes").map_or(Ok(recruit.notes), Prose::parse)?;
    let sheet = std::sync::Arc::make_mut(&mut recruit.sheet);
    super::items::set_fields(sheet, R::Sheet::params(), command)?;
    if quick_weapon_params::<R>().any(|param| command.get(param.name).is_some()) {
        let weapons = R::weapons_mut(sheet);
        if weapons.is_empty() {
            weapons.push(R::Weapon::improvised());
        }
        super::items::set_fields(&mut weapons[0], quick_weapon_params::<R>(), command)?;
    }
    Ok(recruit)
}
