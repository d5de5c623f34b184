//! What the label of a list means, in either language.

use super::attributes::LONGEST_LABEL;
use super::lines::{Line, Mark};
use super::weapons;
use crate::text::names;

/// The lists are read in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    Professional,
    Metatype,
    Movement,
    Karma,
    Nuyen,
    Armor,
    Boxes,
    Passes,
    Initiative,
    Skills,
    Pools,
    Spells,
    Powers,
    Programs,
    Gear,
    Weapons,
    Alias,
    Name,
    /// It only says that attributes follow.
    Part,
    /// A list that the tracker has no use for.
    Aside,
    Other,
}

/// Without spaces or accents. One that ends in `*` is also how longer ones begin. The first one wins.
#[rustfmt::skip]
const LABELS: [(Label, &[&str]); 20] = [
    (Label::Aside, &[
        "armormod*", "competencesdeconn*", "knowledge*", "connaissances", "language*", "langues", "contacts", "qualities",
        "qualites", "traits", "cyberware*", "bioware", "augmentations", "implants", "notes", "description", "background",
        "tactics", "vehicles", "vehicules", "initiativeastr*", "initiativematr*", "initiative(astr*", "initiative(matr*",
    ]),
    (Label::Pools, &["dicepool*", "pools", "skillpools", "reservesdedes", "reserves"]),
    (Label::Professional, &["professionalrating*", "professionnalisme*", "indicedeprof*"]),
    (Label::Metatype, &["metatype", "race"]),
    (Label::Movement, &["movement", "mouvement", "deplacement"]),
    (Label::Karma, &["karma"]),
    (Label::Nuyen, &["nuyen", "nuyens"]),
    (Label::Armor, &["armor*", "armour*", "armure*", "armures", "ballistic/impact*"]),
    (Label::Boxes, &["conditionmonitor*", "moniteur*", "cases*"]),
    (Label::Passes, &["initiativepass*", "passes*", "ip", "pi"]),
    (Label::Initiative, &["init*"]),
    (Label::Skills, &[
        "skills*", "skill", "activeskills*", "skillgroups", "combatskill", "combatskills", "keyskills", "competences*",
        "competence", "competencesactives", "groupesdecompetences",
    ]),
    (Label::Spells, &["spells*", "sorts*"]),
    (Label::Powers, &["powers*", "adeptpowers*", "critterpowers*", "pouvoirs*", "pouvoirsd'adepte"]),
    (Label::Programs, &["programs*", "programmes*", "complexforms*", "formescomplexes*"]),
    (Label::Gear, &["gear*", "equipment*", "equipement*", "materiel*"]),
    (Label::Weapons, &["weapon*", "weapons", "rangedweapons", "meleeweapons", "attacks", "arme*", "armes", "attaques"]),
    (Label::Alias, &["streetname", "alias", "handle", "pseudonyme", "pseudo", "nomderue"]),
    (Label::Name, &["name", "nom"]),
    (Label::Part, &[
        "attributes", "attributs", "derivedattributes", "attributsderives", "physicalattributes", "mentalattributes",
        "specialattributes", "attributsphysiques", "attributsmentaux", "attributsspeciaux", "physical", "mental", "special",
        "stats", "statistics", "caracteristiques", "info", "infos", "attributevalue", "attributerating",
    ]),
];

impl Label {
    /// Of what stands before a colon.
    pub fn of(title: &str) -> Self {
        let title = names::fold(title);
        let fits = |label: &&str| label.strip_suffix('*').map_or(title == *label, |start| title.starts_with(start));
        match LABELS.iter().find(|(_, labels)| labels.iter().any(fits)) {
            Some((Self::Skills, _)) if says_pool(&title) && !title.contains("rating") => Self::Pools,
            found => found.map_or(Self::Other, |(label, _)| *label),
        }
    }

    /// Of words that no colon marks as a label, so that nothing may follow them but brackets.
    pub fn exactly(title: &str) -> Option<Self> {
        let main = names::fold(Some(title).filter(|title| title.len() <= LONGEST_LABEL)?.split('(').next()?);
        let mut labels = LABELS.iter().flat_map(|(_, labels)| *labels);
        let is_known = labels.any(|label| label.trim_end_matches('*') == main);
        (is_known || ["knowledgeskills", "initiative"].contains(&main.as_str())).then(|| Self::of(title))
    }

    /// Whether it has items, and not one value.
    pub fn is_a_list(self) -> bool {
        (Self::Skills..=Self::Weapons).contains(&self) || self == Self::Aside
    }

    /// Whether it says who they are, and so may stand between their name and their attributes.
    pub fn introduces(self) -> bool {
        self <= Self::Movement || (Self::Alias..=Self::Part).contains(&self)
    }
}

pub fn says_pool(text: &str) -> bool {
    let text = names::fold(text);
    ["pool", "dice", "reserve"].iter().any(|word| text.contains(word))
}

/// The beginning of a list.
pub struct Head<'a> {
    pub label: Label,
    pub title: &'a str,
    /// Of its line.
    pub rest: &'a str,
    pub has_colon: bool,
}

pub fn head(line: &Line) -> Option<Head<'_>> {
    let text = line.text.as_str();
    let bare = |label, title, rest| Head { label, title, rest, has_colon: false };
    if weapons::columns(text).is_some() {
        return Some(bare(Label::Weapons, "", text));
    }
    if let Some((title, rest)) = before_colon(text) {
        return Some(Head { label: Label::of(title), title, rest, has_colon: true });
    }
    let in_a_cell = text.split_once('\t').or(text.split_once(" - ")).or(text.split_once(" – "));
    let before_items = text.split_once(' ').filter(|(title, rest)| {
        rest.starts_with(char::is_uppercase) && ["Skills", "Gear", "Spells", "Compétences"].contains(title)
    });
    let summary =
        text.strip_suffix(" Rtg").map(|title| (title, "Rtg")).or(text.strip_suffix(" B I").map(|it| (it, "")));
    let mut splits = [Some((text, "")), in_a_cell, summary, before_items].into_iter().flatten();
    let known = splits.find_map(|(title, rest)| match (Label::exactly(title)?, Label::exactly(rest)) {
        // It heads the column beside the attributes.
        (Label::Part, Some(label)) => Some(bare(label, rest, "")),
        (label, _) => Some(bare(label, title, rest)),
    });
    let is_a_section = line.mark == Mark::Section;
    known.filter(|_| line.mark != Mark::Bullet).or(is_a_section.then(|| bare(Label::of(text), text, "")))
}

fn before_colon(text: &str) -> Option<(&str, &str)> {
    let (title, rest) = text.split_once(':').filter(|(title, _)| title.len() <= LONGEST_LABEL)?;
    let is_whole = title.matches('(').count() == title.matches(')').count() && !title.contains(['[', ',']);
    let is_a_title = title.starts_with(char::is_uppercase) || Label::exactly(title).is_some();
    (is_whole && is_a_title).then_some((title.trim(), rest.trim()))
}

/// Whether a cell begins with a label that is known.
pub fn begins_a_list(cell: &str) -> bool {
    before_colon(cell).is_some_and(|(title, _)| Label::exactly(title).is_some())
}

pub fn heads_a_column(cell: &str) -> bool {
    let title = cell.split(':').next().unwrap_or(cell);
    Label::exactly(title).is_some_and(|label| label.is_a_list() && label != Label::Pools)
}
