//! A weapon's damage and AP, which Chummer keeps as free text.

use roxmltree::Node;

use super::xml::Element;
use super::{Remarks, Topic};
use crate::fight::sheet::field::Field;
use crate::rules::sr4::character::{DamageCode, Grenade, Strength};
use crate::rules::sr4::import::figures::{self, numbers};
use crate::text::typed;

/// `strength` is its wielder's, if it has one yet.
pub fn read(node: Node, strength: Option<i32>, remarks: &mut Remarks) -> Option<DamageCode> {
    let name = node.value("name");
    let mut text = typed::code(node.value("damage"));
    // A bow does no more than it is built for: `min(STR,8)`.
    if let Some((before, rest)) = text.split_once("min(str,")
        && let Some((limit, after)) = rest.split_once(')')
    {
        text = format!("{before}{}{after}", strength?.min(limit.parse().ok()?));
    }
    let blast = text.rfind('(').filter(|at| text[*at..].contains("/m") || text[*at..].contains("radius"));
    // `5P or S`, `8P then 4P` and `12P/8P` are two codes, where `STR/2` is part of one.
    let choices =
        text[..blast.unwrap_or(text.len())].replace("str/", "str÷").replace("then", "/").replace("pors", "p/s");
    let code = |choice: &str| DamageCode::parse(&choice.replace('÷', "/")).ok().filter(|_| choice.contains(['p', 's']));
    let plain = choices.split('/').find_map(code)?;
    if choices.contains('/') {
        remarks.add(Topic::Choice, &format!("{name} ({})", node.value("damage")));
    }
    if blast.is_some() {
        remarks.add(Topic::Blast, name);
    }
    let about_ap = format!("{name} (AP {})", node.value("ap"));
    if first_ap(node) != node.value("ap") {
        remarks.add(Topic::Choice, &about_ap);
    }
    figures::with_ap(plain, first_ap(node)).or_else(|| {
        remarks.add(Topic::Figure, &about_ap);
        Some(plain)
    })
}

/// Of `-2/-6`, the first is against people and the second against vehicles.
pub fn first_ap<'a>(node: Node<'a, '_>) -> &'a str {
    let ap = node.value("ap");
    ap.split_once('/').filter(|_| ap != "-1/2").map_or(ap, |(first, _)| first)
}

/// What a weapon such as `Grenade: Cluster` does to an area.
pub fn grenade(node: Node, name: &str) -> Option<Grenade> {
    let code = read(node, None, &mut Remarks::default()).filter(|code| code.strength == Strength::None)?;
    let blast = node.value("damage").rsplit_once('(').map_or("", |(_, blast)| blast).to_lowercase();
    let figure = |mark: &str| numbers(&blast).next().filter(|_| blast.contains(mark));
    let (falloff, radius) = (figure("/m").unwrap_or(0).min(99), figure("radius").map(|meters| meters.min(9999)));
    Some(Grenade { name: name.into(), code, falloff, radius, ..Grenade::default() })
}
