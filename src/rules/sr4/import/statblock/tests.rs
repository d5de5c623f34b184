use std::sync::LazyLock;

use crate::fight::sheet::Fields;
use crate::fight::{Imported, SkillFigures};
use crate::rules::sr4::Sr4;
use crate::store::{Folders, Home};
use crate::text::Lang;

const ROW: &str = "B A R S C I L W\n5 4 3 6 2 3 1 2\n";
const ATTRIBUTES: [&str; 8] =
    ["body", "agility", "reaction", "strength", "charisma", "intuition", "logic", "willpower"];

static FOLDERS: LazyLock<Folders<Sr4>> =
    LazyLock::new(|| Folders::new(&Home::new(Some("no-such-folder".into())), Lang::En));

fn read(text: &str, figures: Option<SkillFigures>) -> Result<Vec<Imported<Sr4>>, String> {
    FOLDERS.read_text(text, "", figures).map_err(|cause| Lang::En.say(&cause))
}

/// Each combatant's name and fields, or the refusal.
fn told(text: &str, fields: &[&str]) -> String {
    let tell = |one: &Imported<Sr4>| {
        let value = |field: &&str| match *field {
            "name" => one.recruit.name.clone(),
            "notes" => one.recruit.notes.replace('\n', " / "),
            "warnings" => Vec::from_iter(one.warnings.iter().map(|warning| Lang::En.say(warning))).join(" / "),
            "loads" => Vec::from_iter(
                one.recruit
                    .sheet
                    .weapons
                    .iter()
                    .map(|weapon| ["damage", "ammo", "bonus"].map(|field| weapon.get(field)).join(",")),
            )
            .join("; "),
            "weapons" => Vec::from_iter(one.recruit.sheet.weapons.iter().map(|weapon| {
                let figures = ["name", "skill", "damage", "modes", "clip", "bonus"].map(|field| weapon.get(field));
                figures.join(",")
            }))
            .join("; "),
            field => one.recruit.sheet.get(field),
        };
        Vec::from_iter(fields.iter().map(value)).join(" ")
    };
    read(text, None).map_or_else(|refusal| refusal, |all| Vec::from_iter(all.iter().map(tell)).join(" | "))
}

#[track_caller]
fn check(fields: &[&str], cases: &[(&str, &str)]) {
    let outcomes = cases.iter().map(|(text, right)| (text, right, told(&text.replace("ROW\n", ROW), fields)));
    let wrong = outcomes.filter(|(_, right, found)| found != *right);
    let wrong = Vec::from_iter(wrong.map(|(text, right, found)| format!("{text:?}\n  is {found}\n not {right}")));
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn attributes_are_found_in_any_layout() {
    let layouts = [
        "Moss\nB5 A4 R2(3) S6 C2 I3 L1 W2",
        "Moss: B 5, A 4, R 2 (3), S 6, C 2, I 3, L 1, W 2.",
        "Moss\nAttributes: Body 5, Agility 4, Reaction 2/3, Strength 6,\nCharisma 2, Intuition 3, Logic 1, Willpower 2",
        "Moss\nBOD: 5 | AGI: 4 | REA: 2 [3] | STR: 6\nCHA: 2 | INT: 3 | LOG: 1 | WIL: 2",
        "Moss\nBod 5 / Agi 4 / Rea 3 / Str 6 / Cha 2 / Int 3 / Log 1 / Wil 2",
        "Moss\n\nPhysical\nBody = 5\nAgility = 4\nReaction = 3\nStrength = 6\n\nMental\nCharisma = 2\nIntuition = 3\nLogic = 1\nWillpower = 2",
        "Moss\nBody....5    Charisma...2\nAgility..4    Intuition..3\nReaction.3    Logic......1\nStrength.6    Willpower..2",
        "Moss\nBOD AGI REA STR\n5 4 3 6\nCHA INT LOG WIL\n2 3 1 2",
        "Moss\nBody\n5\nAgility\n4\nReaction\n3\nStrength\n6\nCharisma\n2\nIntuition\n3\nLogic\n1\nWillpower\n2",
        "Nom : Moss\nConstitution : 5\nAgilité : 4\nRéaction : 3\nForce : 6\nCharisme : 2\nIntuition : 3\nLogique : 1\nVolonté : 2",
        "## Moss\n- **Agility**: 4\n- **Body**: 5\n- **Charisma**: 2\n- **Intuition**: 3\n- **Logic**: 1\n- **Reaction**: 3\n- **Strength**: 6\n- **Willpower**: 2",
        "**Moss**\n\n|B|A|R|S|C|I|L|W|Luck|\n|:-:|:-:|--|--|--|--|--|--|--|\n|5|4|2/3|6|2|3|1|2|none|",
        "Moss\n\n| Attribute | Value |\n|---|---|\n| Body (BOD) | 5 |\n| Agility | 4 |\n| Reaction | 3 |\n| Strength | 6 |\n| Charisma | 2 |\n| Intuition | 3 |\n| Logic | 1 |\n| Willpower | 2 |",
        "[b][size=4]Moss[/size][/b]\n[table]\n[tr][td]B[/td][td]A[/td][td]R[/td][td]S[/td][td]C[/td][td]I[/td][td]L[/td][td]W[/td][/tr]\n[tr]\n[td]5[/td]\n[td]4[/td][td]2[3][/td][td]6[/td][td]2[/td][td]3[/td][td]1[/td][td]2[/td][/tr]\n[/table]",
        "Here is one for your table, with 2 tricks.\n\nMoss\n====\nB\tA\tR\tS\tM\tC\tI\tL\tW\n5\t4\t3\t6\t\t2\t3\t1\t2\n\nHave fun.",
        "<h2>Moss</h2><p>Body&nbsp;5, Agility 4,\n Reaction 3, Strength 6<br>Charisma 2, Intuition 3, Logic 1, Willpower 2</p>",
        "Moss\n| B | A | R | S | C | I | L | W |\n|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n| 5 | 4 | 3 | 6 | 2 | 3 | 1 | 2 |",
        "Moss\nB 5, A 4, R 2\n(3), S 6, C 2, I 3, L 1, W 2",
        "Moss\nB A R S C I L W\n5 4 2\n(3) 6 2 3 1 2",
        "<h2>Moss</h2><table><tr><th>B<th>A<th>R<th>S<th>C<th>I<th>L<th>W<tr><td>5<td>4<td>2<br>(3)<td>6<td>2<td>3<td>1<td>2</table>",
        "Moss\nAttribute Natural Augmented\nBody 5 5\nAgility 3 4\nReaction 2 3\nStrength 6 -\nCharisma 2\nIntuition 3\nLogic 1\nWillpower 2",
        "Name B A R S C I L W\nMoss 5 4 2 (3) 6 2 3 1 2",
        "Moss\nB/A/R/S/C/I/L/W: 5/4/3/6/2/3/1/2",
        "'''Moss'''\n{| class=\"wikitable\"\n! B !! A !! R !! S !! C !! I !! L !! W\n|-\n| 5 || 4 || 3 || 6\n| align=left | 2 || 3 || 1 || 2\n|}",
        "Moss\n5 Body, 4 Agility, 2 (3) Reaction, 6 Strength\n2 Charisma, 3 Intuition, 1 Logic, 2 Willpower",
        "Moss\nBOD 5 AGI 4 REA 2+1 STR 4 (+2) CHA 2 INT 3 LOG 1 WIL 2",
        "Moss\nSkills: Con 3\nROW\n",
        "Moss\nB/A/R/S/C/I/L/W\n5/4/2 (3)/6/2/3/1/2",
        "Moss\nROW\nSkills:\nCon 3\nDodge 2",
    ];
    check(&[&["name"], &ATTRIBUTES[..]].concat(), &layouts.map(|text| (text, "Moss 5 4 3 6 2 3 1 2")));
}

#[test]
fn other_figures_are_found_by_their_labels() {
    check(
        &["initiative_bonus", "passes", "armor", "edge", "extra_boxes"],
        &[
            ("ROW\nEdge 2 Magic - Essence 6", "0 1 0/0 2 0"),
            ("ROW\nInit 8, IP 2, Edge 3\nArmor (B/I): 8/6", "2 2 8/6 3 0"),
            ("ROW\nInitiative (IP): 8 (2)\nBallistic: 8   Impact: 6", "2 2 8/6 0 0"),
            ("ROW\nInit: 6 (8)/1 (2)\nArmor: lined coat (6/4)", "2 2 6/4 0 0"),
            ("ROW\nInitiative: 6/8\nAstral Initiative: 12\nAstral IP: 3", "2 1 0/0 0 0"),
            ("ROW\nInitiative Astrale : 12\nCondition Monitor: 13\nProfessional Rating: 2", "0 1 0/0 0 2"),
            ("ROW\nArmor:\nVest 6/4\nJacket (8/6)\nHelmet +1/+2", "0 1 9/8 0 0"),
            ("ROW\nArmor: 8/6 (jacket), IP: 2", "0 2 8/6 0 0"),
            ("ROW\nInitiative: 8 (2 passes)", "2 2 0/0 0 0"),
            ("ROW\nInit: 8, Init. Passes: 2", "2 2 0/0 0 0"),
            ("ROW\nInitiative Initiative Passes\n8 2", "2 2 0/0 0 0"),
            ("B A R S C I L W Init Astral Init IP\n5 4 3 6 2 3 1 2 8 6 2", "2 2 0/0 0 0"),
            ("B A R S C I L W Init Passes\n5 4 3 6 2 3 1 2 8 2", "2 2 0/0 0 0"),
            ("ROW\nPrograms:\nArmor 3\nAttack 2", "0 1 0/0 0 0"),
        ],
    );
}

#[test]
fn the_layout_tells_ratings_from_pools() {
    check(
        &["skills"],
        &[
            ("ROW\nSkills: Pistols 4, Heavy\nWeapons 2", "pistols 4, heavy weapons 2"),
            ("ROW\nSKILLS\n- Pistols: 4\n- Armorer: 2\n- Juggling 3", "pistols 4, armorer 2, juggling 3"),
            (
                "ROW\nSkills: Pistols 4 (5), Clubs (Bats) 2 (4), Blades 3 (Knives +2)",
                "pistols 5, clubs (bats) 2, blades (knives) 3",
            ),
            ("ROW\nSkills: Pistols (Revolvers +2) 4, Firearms (skill group) 2", "pistols (revolvers) 4, firearms 2"),
            ("ROW\nSkills: Pistols 4 (8), Dodge 2 [5]", "pistols 4, dodge 2"),
            ("ROW\nSkills: Pistols 9 dice, Dodge 2 (pool 6)", "pistols 5, dodge 3"),
            ("ROW\nSkills (dice pools): Pistols 6, Clubs 3, Perception 5", "pistols 2, perception 2"),
            ("ROW\nRéserves de dés : Pistolets 6", "pistols 2"),
            ("ROW\nSkill\tRating\tPool\nPistols\t3\t7\nDodge\t1\t4", "pistols 3, dodge 1"),
            ("ROW\nSkills: Pistols 3\nDice Pools: Pistols 7", "pistols 3"),
            (
                "ROW\nSkills:\nDodge 2    Pistols 3 (Revolvers)\nClubs 1 First Aid 4",
                "dodge 2, pistols (revolvers) 3, clubs 1, first aid 4",
            ),
            ("ROW\nAttributes\tSkills\nDodge 2\nPistols 4 5", "dodge 2"),
            ("ROW\nSkills (rating/pool): Con 3/5, Dodge 2/5", "con 3, dodge 2"),
            ("ROW\nSkills (dice pool in brackets): Con 3 (5)", "con 3"),
            ("ROW\nSkills: Con 4 (6), Computer 3 (4), Pistols 3 (7)", "con 4, computer 3, pistols 3"),
            ("ROW\nSkills: Pistols 4 (Agility 4) = 8, Dodge 2 + Reaction 3 = 5", "pistols 4, dodge 2"),
            ("ROW\nSkills: Firearms 3\nDice Pools: Pistols 9, Perception 7", "firearms 3, perception 4"),
            ("ROW\nSkills: Pistols 7, Dodge 1", "pistols 7, dodge 1"),
        ],
    );
    for list in ["Pistols 9, Dodge 3", "Con 4 (6)"] {
        assert!(told(&format!("{ROW}Skills: {list}"), &[]).contains("ratings, or whole dice pools?"), "{list}");
    }
    let doubtful = format!("Moss\n{ROW}Skills: Pistols 9, Dodge 5");
    assert!(told(&doubtful, &[]).contains("ratings, or whole dice pools?"));
    let skills = |figures| read(&doubtful, Some(figures)).unwrap()[0].recruit.sheet.get("skills");
    assert_eq!([SkillFigures::Ratings, SkillFigures::Pools].map(skills), ["pistols 9, dodge 5", "pistols 5, dodge 2"]);
}

#[test]
fn weapons_are_read_with_or_without_brackets() {
    const BOTH: &str = "Zip SMG,automatics,5P/-1,SA/BF,24,0; Shiv blade,blades,3P,,,0";
    check(
        &["weapons"],
        &[
            ("ROW\nWeapons: Zip SMG [DV 5P, AP -1,\nSA/BF, 24 (c)], Shiv blade (3P)", BOTH),
            ("ROW\nWeapons:\nZip SMG - DV 5P, AP -1, SA/BF, RC 2, 24(c)\nShiv blade - DV 3P", BOTH),
            ("ROW\nWeapons:\nZip SMG: 5P, -1, SA/BF, 24(c)\nShiv blade: 3P", BOTH),
            ("ROW\nWEAPONS\n* Zip SMG DV 5P AP -1 SA/BF RC 2 24 (c)\n* Shiv blade 3P", BOTH),
            ("ROW\nWeapons:\nZip SMG\n  Damage: 5P  AP: -1  Mode: SA/BF  Ammo: 24\nShiv blade\n  Damage: 3P", BOTH),
            (
                "ROW\n\n|Name|Damage|AP|Mode|Ammo|\n|-|-|--|-|-|\n|Zip SMG|5P|-1|SA/BF|24 (c)|\n|Shiv blade|3P|-|-|-|",
                BOTH,
            ),
            ("ROW\nWeapons: Zip SMG (5P, AP -1, SA/BF, 24c); Shiv blade (DV 3P)", BOTH),
            ("ROW\nSkills: Pistols 2\nWeapons: Colt Badger, DV 5P, 8 dice", "Colt Badger,pistols,5P,SA,,2"),
        ],
    );
}

#[test]
fn armor_is_added_up_and_what_else_its_lines_say_is_kept() {
    check(
        &["armor", "notes"],
        &[
            ("ROW\nArmor: Jacket (8/6), Helmet (+1/+2)", "9/8 "),
            ("ROW\nArmor: Jacket (8/6)\nHelmet (1/2)", "9/8 "),
            ("ROW\nArmor: Jacket (8/6) and Helmet (1/2)", "9/8 "),
            ("ROW\nArmor: Jacket (8/6), Vest (6/4)", "8/6 "),
            ("ROW\nArmor:\nJacket with helmet 9/8\nCoat 2/2", "9/8 "),
            ("ROW\nArmor (Impact/Ballistic): 6/8", "8/6 "),
            ("ROW\nArmor: B8/I6", "8/6 "),
            ("ROW\nArmor: 8 Ballistic, 6 Impact", "8/6 "),
            ("ROW\n\n|Armor|Ballistic|Impact|\n|-|-|-|\n|Coat|6|4|\n|Helmet|+1|+2|", "7/6 "),
            ("ROW\nArmor: Vest (6/4), or Suit (10/8)", "6/4 Armor: or Suit (10/8)"),
            ("ROW\nArmor: 8/6 (jacket)\nHe runs when hurt.", "8/6 He runs when hurt."),
            ("ROW\nGear: Bike (Acc 20/50)", "0/0 Gear: Bike (Acc 20/50)"),
        ],
    );
    check(&["armor", "loads"], &[("ROW\nArmor: Jacket (8/6)\nColt (Pistol, DV 5P, SA)", "8/6 5P,regular,0")]);
}

#[test]
fn a_weapon_has_only_what_is_fitted_and_its_rounds_count_once() {
    let colt = |figures: &str| format!("{ROW}Cyberware: smartlink\nWeapons: Colt [Heavy Pistol, SA, {figures}]");
    for (figures, right, warning) in [
        ("DV 5P, AP -5, w/ APDS", "5P/-1,apds,0", "taken to include"),
        ("DV 4S, AP +1, gel rounds", "5P/-1,gel,0", "taken to include"),
        ("DV 6P, AP -2, APDS", "6P/-2,apds,0", "are added"),
        ("DV 5P, AP -1, APDS", "5P/-1,apds,0", ""),
        ("DV 5P, 2 spare clips of APDS", "5P,regular,0", "spare clips"),
        ("DV 5P, no laser sight, no smartlink", "5P,regular,0", "no laser sight"),
    ] {
        assert_eq!(told(&colt(figures), &["loads"]), right, "{figures}");
        assert!(told(&colt(figures), &["warnings"]).contains(warning), "{figures}");
    }
    check(&["weapons"], &[("ROW\nWeapons: Ares Predator", "Ares Predator,pistols,5P/-1,SA,15,0")]);
}

#[test]
fn the_figures_of_something_else_go_to_the_notes() {
    check(
        &["initiative_bonus", "passes", "armor", "skills", "notes"],
        &[
            ("ROW\nAstral Initiative: 10, IP: 3", "0 1 0/0  Astral Initiative: 10, IP: 3"),
            ("ROW\nAstral Initiative: 10\nIP: 3", "0 1 0/0  Astral Initiative: 10 / IP: 3"),
            ("ROW\nAstral Initiative: 10\nIP: 2\nAstral IP: 3", "0 2 0/0  "),
            ("ROW\nMatrix:\nInitiative: 8\nIP: 3\nArmor: 8/6", "0 1 8/6  Matrix: / Initiative: 8 / IP: 3"),
            ("ROW\nDrone: Hound\nArmor: 6\nBody: 3", "0 1 0/0  Drone: Hound / Armor: 6 / Body: 3"),
            (
                "ROW\nSkills: Con 3\n\nBoss\nSkills: Con 5\nArmor: 9/8",
                "0 1 0/0 con 3 Boss / Skills: Con 5 / Armor: 9/8",
            ),
            ("ROW\nSkills: Con 3\nSkills: Con 5", "0 1 0/0 con 3 Skills: Con 5"),
            ("ROW\nArmor: 8/6\nArmor: Suit 9/8", "0 1 8/6  Armor: Suit 9/8"),
        ],
    );
    assert!(told("B A R S C I L W\n5 4 3 6 2 3 1 2\n(4)", &["warnings"]).contains("2 (4)"));
}

#[test]
fn a_block_may_be_a_paragraph_or_a_column() {
    check(
        &["name", "body", "armor", "skills"],
        &[
            (
                "Moss: B 5, A 4, R 3, S 6, C 2, I 3, L 1, W 2. Armor 8/6. Skills: Con 4. Gear: medkit.",
                "Moss 5 8/6 con 4",
            ),
            (
                "Moss               Fern\nB 5 A 4 R 3 S 6    B 2 A 4 R 3 S 6\nC 2 I 3 L 1 W 2    C 2 I 3 L 1 W 2\n\nSkills: Con 1      Armor: 2/2",
                "Moss 5 0/0 con 1 | Fern 2 2/2 ",
            ),
        ],
    );
}

#[test]
fn a_roster_s_cells_are_read_as_in_a_block() {
    check(
        &["name", "body", "agility", "armor", "extra_boxes", "skills"],
        &[
            ("Name,Body,Armor\nMoss,5,\"Jacket (8/6), Helmet (+1/+2)\"", "Moss 5 3 9/8 0 "),
            ("Name,Body,Physical,Stun\nMoss,5,12,10", "Moss 5 3 0/0 1 "),
            ("Name,Agility,Con\nMoss,4,2", "Moss 3 4 0/0 0 con 2"),
            ("Nom,CON,AGI,Con\nMoss,5,4,2", "Moss 5 4 0/0 0 con 2"),
            ("Name,Con,Agility,Body\nMoss,2,4,5", "Moss 5 4 0/0 0 con 2"),
            ("Name,Body,Pistols,Clubs,Blades\nMoss,5,4/6,4[5],4 (+2)", "Moss 5 3 0/0 0 pistols 6, clubs 5, blades 4"),
            ("Name,Moss,Fern\nBody,5,2\nAgility,4,6\nPistols,,1", "Moss 5 4 0/0 0  | Fern 2 6 0/0 0 pistols 1"),
            (
                "<table><tr><th>Name<th>Body<th>Agility<tr><td>Moss<td rowspan=2>5<td>4<tr><td>Fern<td>6<tr><td>Ash<td colspan=2>2</table>",
                "Moss 5 4 0/0 0  | Fern 5 6 0/0 0  | Ash 2 2 0/0 0 ",
            ),
        ],
    );
    check(
        &["skills", "warnings"],
        &[("Name,Body,Firearms,Close Combat,Logic\nMoss,5,3,2,1", "firearms 3, close combat 2 ")],
    );
}

#[test]
fn chummer_s_print_outs_keep_their_pools() {
    let fields = ["name", "reaction", "passes", "armor", "skills", "weapons"];
    check(
        &fields,
        &[
            (
                include_str!("../../../../../tests/files/posted.txt"),
                "Tinsel 4 2 7/6 con 2, pistols (revolvers) 3 Ruger Thumper,pistols,6P/-2,SA,,3 | \
             Gantry Boss 4 1 0/0 clubs 4, con 2 Wrench,clubs,4P,,,0; Flare gun,pistols,3P,SS,1,0",
            ),
            (
                include_str!("../../../../../tests/files/summary.html"),
                "Wick & Tallow 3 1 7/6 dodge 2, longarms 2 Marsh Shotgun,longarms,7P/-1,SA,8,1",
            ),
        ],
    );
}

#[test]
fn each_block_keeps_its_own_lists() {
    check(
        &["name", "edge", "skills"],
        &[
            ("Moss\nROW\nEdge: 2\nSkills: Dodge 1\n\nEdge\nROW\nSkills: Dodge 2", "Moss 2 dodge 1 | Edge 0 dodge 2"),
            ("Moss\nSkills: Dodge 1\nROW\n\nFern\nSkills: Dodge 2\nROW\n", "Moss 0 dodge 1 | Fern 0 dodge 2"),
            ("Name: Moss\nROW\nSkills: Dodge 1\nName: Fern\nEdge: 4\nROW\n", "Moss 0 dodge 1 | Fern 4 "),
        ],
    );
}

#[test]
fn what_cannot_be_read_rightly_is_refused() {
    for (text, words) in [
        ("ROW\nInitiative: 7 + 1D6", "Shadowrun 5"),
        ("ROW\nLimits: Physical 6, Mental 3, Social 4", "Shadowrun 5"),
        ("ROW\nWeapons: Gun [Acc 5, DV 8P]", "Shadowrun 5"),
        ("ROW\nWeapons: Gun [DV 3P, Attack Ratings 10/8/6]", "Shadowrun 6"),
        ("B Q S I W C E R\n4 4 4 3 3 3 6 3\nInit: 3 + 1D6", "Shadowrun 1, 2 or 3"),
        ("Body 4, Quickness 5, Strength 4", "Shadowrun 1, 2 or 3"),
        ("ROW\nArmes : Colt [Précision 5 (7), VD 8P]", "Shadowrun 5"),
        ("ROW\nArmes : Colt [Préc. 5, VD 8P]", "Shadowrun 5"),
        ("ROW\nWeapons: Gun [Acc5, DV8P]", "Shadowrun 5"),
        ("ROW\nLimits: P 6, M 4, S 5", "Shadowrun 5"),
        ("ROW\nLimits (P/M/S): 8/4/5", "Shadowrun 5"),
        ("ROW\nInitiative Dice: 2D6", "Shadowrun 5"),
        ("<p>B A R S C I L W<br>5 4<sup>1</sup> 3 6 2 3 1 2</p>", "\"4^1\" is not"),
        ("BOD 5 AGI 4 REA 4x2 STR 6 CHA 2 INT 3 LOG 1 WIL 2", "lack Reaction."),
        ("Body 5\nAgility 4x2\nReaction 3\nStrength 6\nCharisma 2\nIntuition 3\nLogic 1\nWillpower 2", "lack Agility"),
        ("Body 5 6\nAgility 4 4\nReaction 3 2\nStrength 6 1", "nor does it hold a stat block"),
    ] {
        let refusal = told(&text.replace("ROW\n", ROW), &[]);
        assert!(refusal.contains(words), "{text}: {refusal}");
    }
}

/// At this size, a reader that took quadratic time would not come back.
#[test]
fn long_runs_of_anything_are_read_to_the_end() {
    let pieces = [
        "B\n",
        "B ",
        "B 1 ",
        "4\n",
        "(",
        "[",
        "a, ",
        "\n",
        "\t",
        "  ",
        "x  Gear\n",
        "Edge 1\n",
        "x (\n",
        "x 3P\n",
        "x\n",
        "<p>",
        "[b]x[/b]",
        "\"",
        "4/",
        "+x\n",
    ];
    for (piece, head) in pieces.into_iter().zip(["Weapons:\n", "Skills:\n", "Gear: "].into_iter().cycle()) {
        match read(&format!("Moss\n{ROW}{head}{}", piece.repeat(5_000)), None) {
            Ok(blocks) => assert_eq!(blocks[0].recruit.sheet.body, 5, "{piece:?}"),
            Err(refusal) => assert!(refusal.len() < 400, "{piece:?}"),
        }
    }
}

#[test]
fn what_follows_a_weapons_brackets_leaves_its_figures_whole() {
    let text = format!("{ROW}Skills: Automatics 4\nWeapons: Carbine (Assault Rifle, 6P, -1, SA/BF/FA) w/ laser sight");
    assert_eq!(told(&text, &["weapons"]), "Carbine,automatics,6P/-1,SA/BF/FA,38,1");
}

#[test]
fn a_listed_weapon_lends_what_its_stated_figures_lack() {
    let text = format!("{ROW}Skills: Automatics 4, Pistols 3\nWeapons: Ares Predator (6P, AP -1)");
    assert!(told(&text, &["weapons"]).starts_with("Ares Predator,pistols,6P/-1,SA,"));
}

#[test]
fn common_other_names_are_known() {
    let text = format!("Bouncer (Troll)\n{ROW}Skills: Analyse astrale 3\nArmor: Lined Coat (6/4), FFBA (4/1)");
    assert_eq!(told(&text, &["metatype", "skills", "armor"]), "troll assensing 3 10/5");
    let hound = format!("{ROW}Magic 3\nSkills: Exotic Ranged Weapon 4\nPowers: Elemental Attack (Fire)");
    assert!(told(&hound, &["skills"]).contains("exotic ranged 4"));
}

#[test]
fn a_roster_may_give_a_weapons_figures_a_column_each() {
    let text = "Name,Body,Agility,Pistols,Weapon,DV,AP,Mode,Ammo\nBoss,4,5,3,Old revolver,7P,-2,SS,5";
    assert_eq!(told(text, &["weapons"]), "Old revolver,pistols,7P/-2,SS,5,0");
}
