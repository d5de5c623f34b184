//! `bleedout campaign`, and what the other subcommands make of a campaign's folder.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Invocation, json, run};
use crate::game::{Blank, Campaign, Opening, SceneRow, SceneState, Session};
use crate::rules;
use crate::store::bundled::SampleCampaign;
use crate::store::{Problem, files};
use crate::text::{Msg, msg, plain, refuse};

pub fn run(call: &mut Invocation) -> Result<()> {
    let Some((action, args)) = call.args.subcommand() else { return Ok(()) };
    call.args = args;
    let folder: PathBuf = call.value("folder").unwrap_or_default();
    match action {
        "new" => new(call, &folder),
        "add" => add(call, &folder),
        _ => list(call, &folder),
    }
}

fn new(call: &mut Invocation, folder: &Path) -> Result<()> {
    let files: Vec<PathBuf> = call.values("file");
    let campaign = match files.iter().find_map(|file| SampleCampaign::at(file)) {
        Some(_) if files.len() > 1 || call.value::<String>("ruleset").is_some() => refuse!("sample-comes-whole"),
        Some(sample) => {
            let opening = Opening { names: call.lang, ..call.opening() };
            Campaign::from_sample(folder, call.value::<String>("name").as_deref(), sample, &opening)?
        }
        None => found(call, folder, &files)?,
    };
    campaign.remarks.iter().for_each(|remark| call.remark(remark));
    let members = campaign.party()?.game.view().cards.len();
    let made =
        msg!("campaign-made", name = campaign.name(), ruleset = rules::title(campaign.ruleset()), members = members);
    Ok(call.print(&call.lang.say(&made))?)
}

fn found(call: &mut Invocation, folder: &Path, files: &[PathBuf]) -> Result<Campaign> {
    let opening = call.opening();
    let blank = call.value::<String>("ruleset").map(|game| Blank::of(&game)).transpose()?;
    let party: Vec<Session> = files.iter().map(|file| call.open_as(&opening, file)).collect::<Result<_, _>>()?;
    let own_name = || std::path::absolute(folder).ok()?.file_name().map(|name| name.to_string_lossy().into_owned());
    let name = call.value("name").or_else(own_name).unwrap_or_default();
    Ok(Campaign::create(folder, &name, blank.as_ref(), &party, &opening)?)
}

fn add(call: &mut Invocation, folder: &Path) -> Result<()> {
    let mut campaign = Campaign::open(folder, &call.opening())?;
    let encounter = call.open()?;
    let name = call.value("name").unwrap_or_else(|| encounter.game.title().to_owned());
    campaign.add(&name, &encounter)?;
    campaign.remarks.iter().for_each(|remark| call.remark(remark));
    Ok(call.print(&call.lang.say(&msg!("scene-added", name = name)))?)
}

fn list(call: &mut Invocation, folder: &Path) -> Result<()> {
    let campaign = read(call, folder)?;
    let (view, scenes) = (campaign.party()?.game.view(), campaign.scenes());
    report_damage(call, &campaign);
    for scene in &scenes {
        let damage = || (scene.state != SceneState::Played).then(|| campaign.look_at(scene.number).err()).flatten();
        if let Some(problem) = scene.problem.clone().or_else(damage) {
            call.remark(&msg!("about-someone", who = &scene.name, remark = problem.brief()));
        }
    }
    if call.flag("json") {
        return Ok(json::print(&mut call.out, &json::Listing::of(&campaign, &view, &scenes))?);
    }
    let lang = call.lang;
    let title =
        [Msg::text(campaign.name()), rules::title(campaign.ruleset()), view.stage()].map(|part| lang.say(&part));
    let widest = scenes.iter().map(|scene| plain::width(&plain::plain(&scene.name))).fold(0, usize::max).min(40);
    let row = |scene: &SceneRow| {
        let standing = [scene.standing()].into_iter().chain(scene.archived.then(|| msg!("scene-archived")));
        format!(
            "  {}  {}",
            plain::fit_name(&scene.name, widest),
            Vec::from_iter(standing.map(|part| lang.say(&part))).join(", ")
        )
    };
    call.print_all(
        [title.join(" · ")]
            .into_iter()
            .chain(run::rows(lang, &view))
            .chain([String::new()])
            .chain(scenes.iter().map(row)),
    )
}

pub fn read(call: &mut Invocation, folder: &Path) -> Result<Campaign, Problem> {
    check_options(call, folder)?;
    let campaign = Campaign::read(folder, &call.opening())?;
    call.lang = call.lang.in_game(campaign.ruleset());
    campaign.remarks.iter().for_each(|remark| call.remark(remark));
    Ok(campaign)
}

/// The scene that `--scene` names, or else where the party is. It changes nothing.
pub fn look(call: &mut Invocation, folder: &Path) -> Result<Session, Problem> {
    let campaign = read(call, folder)?;
    let named = call.value::<String>("scene").map(|name| campaign.find(&name)).transpose()?;
    let Some(scene) = named.filter(|scene| campaign.running() != Some(*scene)) else { return whereabouts(&campaign) };
    report_damage(call, &campaign);
    campaign.look_at(scene)
}

/// The fight that the party is in, at home or in a scene.
fn whereabouts(campaign: &Campaign) -> Result<Session, Problem> {
    campaign.running().map_or_else(|| campaign.party(), |scene| campaign.look_at(scene))
}

fn report_damage(call: &mut Invocation, campaign: &Campaign) {
    if whereabouts(campaign).is_ok_and(|session| session.is_damaged) {
        call.remark(&msg!("campaign-party-damaged"));
    }
}

/// For `run`. The campaign must be kept for as long as the session is played.
pub fn play(call: &Invocation, folder: &Path) -> Result<(Campaign, Session), Problem> {
    check_options(call, folder)?;
    let mut campaign = Campaign::open(folder, &call.opening())?;
    let scene = |option: &str| call.value::<String>(option).map(|name| campaign.find(&name)).transpose();
    let session = match (scene("scene")?, scene("prepare")?) {
        (Some(scene), _) => campaign.play(scene, None),
        (None, Some(scene)) => campaign.prepare(scene),
        (None, None) => campaign.go_home(None),
    }?;
    Ok((campaign, session))
}

fn check_options(call: &Invocation, folder: &Path) -> Result<(), Problem> {
    match call.opening() {
        Opening { save: None, party: None, .. } => Ok(()),
        _ => Err(files::problem(folder, msg!("campaign-has-its-own"))),
    }
}
