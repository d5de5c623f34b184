//! Saved fights that someone edited and sealed again.

use super::*;
use crate::store::saved;

#[test]
fn extreme_figures_are_refused_or_drawn() {
    let changes = |stats: &[&str]| {
        let changes: Vec<String> = stats.iter().map(|stat| format!("({stat},N)")).collect();
        format!(r#"effects:[(name:Own("x"),changes:[{}])]"#, changes.join(","))
    };
    let edits = [
        ("alley", "state:(phase:(actions:N,targets:[77]),turn:(first:N,extra_passes:N)),place:(seated:true)".into()),
        ("pumping-station", r#"effects:[(name:Own("x"),modifier:N,ends:Phase(77),source:78)]"#.into()),
        ("pumping-station", changes(&["Actions", "Agility"])),
        ("alley", r#"effects:[(name:Own("x"),floors:[(Body,N)],dice:[("attack",N)])]"#.into()),
        ("pumping-station", "state:(drama_spent:N)".into()),
        ("night-market", changes(&["Agility", "Magic", "Physique", "Professionalism", "Reaction"])),
        ("night-market", "state:(armor_worn:N)".into()),
        ("ward", "state:(ribbons_spent:N),arms:(held:99,fired:[N,N])".into()),
    ];
    for (sample, edit) in edits {
        let mut gm = Gm::at(sample);
        let file = gm.folder.path().join("edited.ron");
        gm.keys(":save ").paste(&crate::command::quote(file.to_str().unwrap())).keys("\n");
        let text = std::fs::read_to_string(&file).unwrap();
        for (number, opens) in [("-9999", true), ("9999", true), ("-10000", false), ("2147483647", false)] {
            let edited = text.replace(",sheet:", &format!(",{},sheet:", edit.replace('N', number)));
            std::fs::write(&file, saved::resealed(edited.as_bytes())).unwrap();
            let opened = Opening::reading(Home::new(Some(gm.folder.path().into()))).open(&file);
            assert_eq!(opened.is_ok(), opens, "{edit} {number}");
            if opens {
                let mut gm = Gm::opening(file.to_str().unwrap(), ENGLISH);
                for keys in [":start\n\n\n\n\n\n\n\n⎋", "ac", "\n\n\n⎋", "da9\n"] {
                    gm.keys(keys).buffer(140, 40);
                }
            }
        }
    }
}
