//! The labelled figures of a block: what their labels mean, in either language.

use super::labels::Label;
use super::lines::SUMMARY_PASSES;
use super::{Reading, Thing, Topic};
use crate::fight::Cell;
use crate::fight::sheet::Fields;
use crate::rules::sr4::character::{Sheet, Stat};
use crate::rules::sr4::import::figures::numbers;
use crate::text::{Arg, Msg, Word, msg, names, refuse, typed};

const INITIATIVE: &str = "initiative";
const INITIATIVE_AND_PASSES: &str = "initiative/passes";
const BOXES: &str = "boxes";
const STUN_BOXES: &str = "stun boxes";
const BALLISTIC: &str = "ballistic";
const IMPACT: &str = "impact";
const EDGE_OR_ESSENCE: &str = "e";
/// Astral and Matrix initiative, which the tracker works out.
const ELSEWHERE: &str = "elsewhere";
/// That of someone with no Body or Willpower at all.
const SMALLEST_MONITOR: i32 = 8;
pub const LONGEST_LABEL: usize = 48;

/// Each field of the sheet, with the labels that it goes by.
#[rustfmt::skip]
const HEADINGS: [(&str, &[&str]); 23] = {
    let key = Sheet::KEYS;
    [
        (key.body, &["b", "bod", "bdy", "body", "con", "const", "constitution"]),
        (key.agility, &["a", "ag", "agi", "agl", "agil", "agility", "agilite"]),
        (key.reaction, &["r", "rea", "rct", "reac", "react", "reaction"]),
        (key.strength, &["s", "str", "strength", "f", "for", "force"]),
        (key.charisma, &["c", "cha", "chr", "charisma", "charisme"]),
        (key.intuition, &["i", "int", "intu", "intuition"]),
        (key.logic, &["l", "log", "logic", "logique"]),
        (key.willpower, &["w", "wp", "wil", "will", "willpower", "v", "vol", "volonte"]),
        (key.edge, &["edg", "edge", "chc", "chn", "chance"]),
        (key.essence, &["ess", "essence"]),
        (key.magic, &["m", "mag", "magic", "magie"]),
        (key.resonance, &["res", "resonance"]),
        (key.passes, &["ip", "ips", "pi", "passes", "initpasses", "initiativepasses", "initiativepass", "passesd'initiative", "passesd'init"]),
        (key.armor, &["arm", "armor", "armour", "armure", "b/i", "ballistic/impact"]),
        (key.professional, &["pr", "professional", "professionalrating", "profrating", "professionnalisme"]),
        (BALLISTIC, &["ballistic", "ballisticarmor", "balistique", "armurebalistique"]),
        (IMPACT, &["impact", "impactarmor", "armured'impact"]),
        (INITIATIVE, &["init", "ini", "initiative"]),
        (INITIATIVE_AND_PASSES, &[
            "init/ip", "init(ip)", "initiative/ip", "initiative(ip)", "initiative/passes", "initiative(passes)", "init/pi",
            "initiative/pi", "initiative(pi)",
        ]),
        (BOXES, &[
            "cm", "mc", "conditionmonitor", "conditionmonitors", "conditionmonitorboxes", "moniteur", "moniteurdecondition",
            "physical", "physicalcm", "physicaltrack", "physicaldamagetrack", "physicalconditionmonitor", "moniteurphysique", "physique",
            "moniteurdeconditionphysique",
        ]),
        (STUN_BOXES, &[
            "stun", "stuncm", "stuntrack", "stundamagetrack", "stunconditionmonitor", "moniteuretourdissant", "etourdissant",
            "moniteurdeconditionetourdissant",
        ]),
        (EDGE_OR_ESSENCE, &["e"]),
        (ELSEWHERE, &[
            "a-init", "m-init", "a-ip-m-ip", "astralinit", "astralinitiative", "astralip", "matrixinit", "matrixinitiative",
            "matrixip", "initiativeastrale", "piastrales", "initiativematricielle", "pimatricielles",
        ]),
    ]
};

/// What a label stands for. It may say itself twice, as `Body (BOD)` does.
pub fn field(label: &str) -> Option<&'static str> {
    let exactly = |label: &str| {
        let label = names::fold(label).replace('.', "");
        HEADINGS.iter().find(|(_, spellings)| spellings.contains(&label.as_str())).map(|(field, _)| *field)
    };
    let label = Some(label.trim_end_matches([':', ' '])).filter(|label| label.len() <= LONGEST_LABEL)?;
    exactly(label).or_else(|| {
        let (main, aside) = typed::with_aside(label)?;
        let is_a_legend = ["b/i", "p/s", "p/e"].contains(&names::fold(aside).as_str());
        exactly(main).filter(|field| is_a_legend || exactly(aside) == Some(field))
    })
}

/// One of the eight attributes that everybody has.
pub fn is_one_of_the_eight(field: &str) -> bool {
    Stat::NATURAL.iter().any(|stat| stat.word() == field)
}

pub fn is_natural(cell: &Cell) -> bool {
    field(cell.heading).is_some_and(is_one_of_the_eight)
}

pub fn is_elsewhere(label: &str) -> bool {
    field(label) == Some(ELSEWHERE)
}

/// A roster's `Physical` and `Stun` are sizes, as in a block, though `set` has wounds by those names.
pub fn check_is_no_wound(cell: &Cell) -> Result<(), Msg> {
    let is_a_monitor = matches!(field(cell.heading), Some(BOXES | STUN_BOXES));
    if is_a_monitor && numbers(cell.value).any(|boxes| boxes < SMALLEST_MONITOR) {
        return Err(cell.blame(msg!("roster-wounds", least = SMALLEST_MONITOR)));
    }
    Ok(())
}

/// The label of the list that says the same as a field.
fn as_a_list(field: &str) -> Option<Label> {
    match field {
        INITIATIVE | INITIATIVE_AND_PASSES => Some(Label::Initiative),
        BOXES => Some(Label::Boxes),
        BALLISTIC | IMPACT => Some(Label::Armor),
        _ => Label::exactly(field),
    }
}

/// Those of the eight that no cell gives.
pub fn missing(cells: &[Cell]) -> Vec<&'static str> {
    let mut given: Vec<&str> = cells.iter().filter_map(|cell| field(cell.heading)).collect();
    if given.iter().filter(|field| **field == Sheet::KEYS.charisma).count() > 1 {
        given.push(Sheet::KEYS.body);
    }
    Stat::NATURAL.iter().map(|stat| stat.word()).filter(|field| !given.contains(field)).collect()
}

pub fn is_blank(value: &str) -> bool {
    matches!(typed::code(value).as_str(), "" | "-" | "n/a")
}

pub fn is_value(word: &str) -> bool {
    is_blank(word) || word.starts_with(|first: char| first.is_ascii_digit()) && !word.contains(char::is_alphabetic)
}

/// Only Chummer's summary has this heading.
pub fn are_a_summary(cells: &[Cell]) -> bool {
    cells.iter().any(|cell| cell.heading == SUMMARY_PASSES)
}

/// The 6 of `4 (6)`, `4[6]`, `4/6`, `4+2` and `4 (+2)`.
fn in_play(value: &str) -> String {
    let value = value.replace('[', "(").replace(']', ")");
    let sum = value.split_once('+').and_then(|(natural, bonus)| {
        let figure = |text: &str| typed::number(text.trim_matches([' ', '(', ')']), 0, 99).ok();
        Some((figure(natural)? + figure(bonus)?).to_string())
    });
    sum.or_else(|| value.split_once('/').map(|(_, raised)| raised.trim().into())).unwrap_or(value)
}

impl Reading<'_> {
    /// What is wrong among the `cells` is refused. Among the `strays`, which stand apart from them, it is kept in the notes.
    pub(super) fn read_figures(&mut self, cells: &[Cell], strays: &[Cell]) -> Result<(), Msg> {
        let key = Sheet::KEYS;
        let written: Vec<&str> = cells.iter().chain(strays).filter_map(|cell| field(cell.heading)).collect();
        let (has_edge, has_essence) = (written.contains(&key.edge), written.contains(&key.essence));
        let opens_with_charisma = !written.contains(&key.body);
        let mut given: Vec<(&str, &Cell, bool)> = Vec::new();
        for (place, (cell, field)) in cells.iter().chain(strays).zip(written).enumerate() {
            let is_stray = place >= cells.len();
            let has = |field: &str| given.iter().any(|(other, ..)| *other == field);
            let meant = match field {
                ELSEWHERE => continue,
                // French may cut Constitution down to a C.
                _ if place == 0 && opens_with_charisma && cell.heading == "C" => key.body,
                _ if field == key.reaction && has(field) && cell.heading.len() == 1 => key.resonance,
                EDGE_OR_ESSENCE if has_essence || has(key.essence) => key.edge,
                EDGE_OR_ESSENCE if has_edge || cell.value.contains(['.', ',']) => key.essence,
                EDGE_OR_ESSENCE => refuse!("statblock-e", line = cell.line),
                field => field,
            };
            match has(meant) {
                false => given.push((meant, cell, is_stray)),
                true if is_stray => self.keep(&format!("{}: {}", cell.heading, cell.value)),
                true => refuse!("statblock-twice", line = cell.line, heading = Arg::quoted(cell.heading)),
            }
        }
        // These go by the others.
        given.sort_by_key(|(field, ..)| [INITIATIVE, INITIATIVE_AND_PASSES, BOXES, STUN_BOXES].contains(field));
        for (field, cell, is_stray) in given.into_iter().filter(|(_, cell, _)| !is_blank(cell.value)) {
            match self.state(field, cell.value) {
                Ok(()) => self.stated.extend(as_a_list(field).map(Thing::Value)),
                Err(_) if is_stray => self.keep(&format!("{}: {}", cell.heading, cell.value)),
                Err(cause) => return Err(cell.blame(cause)),
            }
        }
        Ok(())
    }

    pub(super) fn warn_of_missing(&mut self, cells: &[Cell]) {
        missing(cells).into_iter().for_each(|field| self.remarks.add(Topic::Attribute, field));
    }

    fn state(&mut self, field: &str, value: &str) -> Result<(), Msg> {
        let sheet = &mut self.sheet;
        let figure = || typed::figure(&in_play(value), 0, 99);
        match field {
            INITIATIVE => state_initiative(sheet, value)?,
            INITIATIVE_AND_PASSES => {
                let both = value.split_once('/').or(typed::with_aside(value));
                let (initiative, passes) = both.ok_or_else(|| msg!("bad-pair", text = Arg::quoted(value)))?;
                sheet.set(Sheet::KEYS.passes, &in_play(passes))?;
                state_initiative(sheet, initiative)?;
            }
            BOXES => state_boxes(sheet, value)?,
            STUN_BOXES => sheet.extra_stun_boxes += typed::figure(value, 1, 99)? - sheet.stun_boxes(),
            BALLISTIC => sheet.armor.0 = figure()?,
            IMPACT => sheet.armor.1 = figure()?,
            _ if field == Sheet::KEYS.professional => self.make_grunt(figure()?),
            _ if field == Sheet::KEYS.armor => {
                let unread = self.wear("", &Vec::from_iter(value.lines().map(String::from)));
                let unread = unread.ok_or_else(|| msg!("bad-pair", text = Arg::quoted(value)))?;
                if !unread.is_empty() {
                    self.keep(&unread.join(", "));
                }
            }
            _ => sheet.set(field, &in_play(value))?,
        }
        Ok(())
    }
}

/// It is kept even if it is not Reaction + Intuition. Nothing lowers it from 8 to 2, so `8/2` gives the passes.
pub fn state_initiative(sheet: &mut Sheet, value: &str) -> Result<(), Msg> {
    let are_passes = |(initiative, passes): &(&str, &str)| {
        numbers(passes).all(|passes| passes <= 4) && numbers(initiative).any(|initiative| initiative > 4)
    };
    // `11 (2 passes)`, `9 (11), 2 IP`.
    let labelled = value.trim_end_matches(')').rsplit_once(' ').filter(|(_, it)| field(it) == Some(Sheet::KEYS.passes));
    let labelled = labelled.and_then(|(figures, _)| figures.rsplit_once([',', ';']).or(figures.rsplit_once('(')));
    let both = labelled.or(value.split_once('/').or(typed::with_aside(value)).filter(are_passes));
    if let Some((_, passes)) = both {
        sheet.set(Sheet::KEYS.passes, &in_play(passes.trim()))?;
    }
    let initiative = in_play(both.map_or(value, |(initiative, _)| initiative.trim()));
    sheet.initiative_bonus = (typed::figure(&initiative, 0, 99)? - sheet.reaction - sheet.intuition).max(-99);
    Ok(())
}

/// `10`, or `10/11` for Physical and Stun.
pub fn state_boxes(sheet: &mut Sheet, value: &str) -> Result<(), Msg> {
    let (physical, stun) = value.split_once('/').map_or((value, None), |(physical, stun)| (physical, Some(stun)));
    let physical = typed::figure(physical, 1, 99)?;
    let stun = stun.map(|stun| typed::figure(stun, 1, 99)).transpose()?;
    sheet.extra_boxes += physical - sheet.physical_boxes();
    sheet.extra_stun_boxes += stun.map_or(0, |stun| stun - sheet.stun_boxes());
    Ok(())
}
