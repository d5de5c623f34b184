//! Plays the worked fights of `tests/fights/*.cases`.
//!
//! ```text
//! use FILE.ron      the encounter for the cases below
//! ## title          a case: a fresh fight
//! any fight command
//! = PATH VALUE      the state so far holds VALUE: JSON, or bare words
//! ! COMMAND         this command is refused
//! ```
//!
//! A PATH is a top-level JSON key, `roll.NAME[.WHO].KEY`, or `WHO.KEY`, where KEY is a combatant's key,
//! a track (`TRACK.size` for its size), a counter, or `has.EFFECT`. Its names are in lower case, without spaces.

use serde_json::Value;

use super::{Folder, fixture};

fn is_named(name: &Value, wanted: &str) -> bool {
    name.as_str().unwrap().to_lowercase().replace(' ', "") == wanted
}

fn look_up(state: &Value, path: &str) -> Value {
    let list = |value: &Value| value.as_array().unwrap().clone();
    match path.split('.').collect::<Vec<_>>()[..] {
        [key] => state.get(key).unwrap().clone(),
        ["roll", name, ref who @ .., key] => {
            let is_meant = |roll: &Value| roll["name"] == name && who.iter().all(|who| is_named(&roll["who"], who));
            list(&state["rolls"]).into_iter().find(is_meant).map_or(Value::Null, |roll| roll.get(key).unwrap().clone())
        }
        [who, key, ref more @ ..] => {
            let one = list(&state["combatants"]).into_iter().find(|one| is_named(&one["name"], who)).unwrap();
            let counter =
                one["counters"].as_object().unwrap().iter().find(|(name, _)| is_named(&name.as_str().into(), key));
            match (key, one["tracks"].get(key), counter) {
                ("has", ..) => list(&one["effects"]).iter().any(|label| is_named(label, more[0])).into(),
                (_, Some(track), _) => track[more.first().copied().unwrap_or("filled")].clone(),
                (_, _, Some((_, left))) => left.clone(),
                _ => one.get(key).unwrap().clone(),
            }
        }
        [] => unreachable!(),
    }
}

#[test]
fn every_worked_fight_holds() {
    let (folder, mut checks, mut faults) = (Folder::new(), 0, Vec::new());
    let paths = std::fs::read_dir(fixture("fights")).unwrap().map(|entry| entry.unwrap().path());
    for path in paths.filter(|path| path.extension().unwrap() == "cases") {
        let (mut encounter, mut script, mut state) = (String::new(), String::new(), None);
        for (number, line) in (1..).zip(std::fs::read_to_string(&path).unwrap().lines()) {
            let place = format!("{}:{number}: {line}", path.display());
            match line.split_once(' ').unwrap_or_default() {
                ("use", file) => encounter = fixture(&format!("fights/{file}")),
                ("##", _) => (script, state) = (String::new(), None),
                ("=", check) => {
                    let (path, wanted) = check.split_once(' ').unwrap();
                    let found = look_up(state.get_or_insert_with(|| folder.play(&encounter, &script)), path);
                    let wanted: Value = serde_json::from_str(wanted).unwrap_or(wanted.into());
                    faults.extend((found != wanted).then(|| format!("{place}: found {found}")));
                    checks += 1;
                }
                ("!", command) => {
                    let ran = folder.run(&["run", &encounter, "--seed", "1"], format!("{script}{command}\n"));
                    let on_its_line = format!("stdin:{}:", script.lines().count() + 1);
                    faults.extend(
                        (ran.status != 1 || !ran.err.contains(&on_its_line)).then(|| format!("{place}: {}", ran.err)),
                    );
                }
                _ => (script, state) = (format!("{script}{line}\n"), None),
            }
        }
    }
    assert!(faults.is_empty() && checks > 1000, "{}", faults.join("\n"));
}
