//! Keeps the recaps in the campaign's folder.

use std::path::{Path, PathBuf};

use super::{Page, Reader, recap};
use crate::game::Campaign;
use crate::store::campaign::Folder;
use crate::store::{Problem, files};
use crate::text::{Lang, Msg, msg};

/// Writes the GM's and the players' recap of the latest episode, and says where.
pub fn write_recap(campaign: &Campaign, lang: Lang, ascii: bool) -> Result<Msg, Problem> {
    let write = |reader: Reader, suffix: &str| {
        let mut page = Page::new(lang.in_game(campaign.ruleset()), ascii);
        let episode = recap(&mut page, campaign, None, &reader)?;
        keep(campaign.folder(), &format!("recap-{episode:02}-{suffix}"), &page.lines.join("\n"))
    };
    let (gm, players) = (write(Reader::Gm, "gm")?, write(Reader::Players, "players")?);
    let players = players.file_name().map_or(&*players, Path::new);
    Ok(msg!("recap-written", gm = &*gm, players = players))
}

/// Takes the place of an earlier recap, unless the GM has edited it: the new one then gets a number.
fn keep(folder: &Folder, stem: &str, text: &str) -> Result<PathBuf, Problem> {
    let mut path = folder.beside_the_index(&format!("{stem}.md"))?;
    let mut copy = 1;
    while path.exists() && !is_as_written(&path) {
        copy += 1;
        path = folder.beside_the_index(&format!("{stem}-{copy}.md"))?;
    }
    files::write(&path, sealed(text).as_bytes(), true).map_err(|cause| folder.problem(cause))?;
    Ok(path)
}

const SEAL: &str = "\n\n<!-- bleedout ";

/// With its checksum, in a comment that Markdown does not show.
fn sealed(text: &str) -> String {
    format!("{text}{SEAL}{:08x} -->\n", crc32fast::hash(text.as_bytes()))
}

fn is_as_written(path: &Path) -> bool {
    let held = files::read(path).map(|bytes| files::decode(&bytes)).unwrap_or_default();
    held.rsplit_once(SEAL).is_some_and(|(text, _)| sealed(text) == held)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::game::Opening;
    use crate::store::{Home, bundled};

    #[test]
    fn a_recap_replaces_the_last_one_unless_that_was_edited() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("camp");
        let opening = Opening::reading(Home::new(Some(folder.path().into())));
        let campaign = Campaign::from_sample(&path, None, bundled::campaigns().next().unwrap(), &opening).unwrap();
        let read = |name: &str| fs::read_to_string(path.join(name)).unwrap();
        write_recap(&campaign, Lang::Fr, false).unwrap();
        write_recap(&campaign, Lang::En, false).unwrap();
        assert!(read("recap-01-gm.md").contains("## The party"));

        let edited = read("recap-01-gm.md").replace("Sparrow", "Sparrow, who is late");
        fs::write(path.join("recap-01-gm.md"), &edited).unwrap();
        for _ in 0..2 {
            let notice = write_recap(&campaign, Lang::En, false).unwrap().to_string();
            assert!(notice.contains("recap-01-gm-2.md") && notice.contains("recap-01-players.md"), "{notice}");
        }
        assert_eq!(read("recap-01-gm.md"), edited);
        assert_eq!(files::list(&path, "md").len(), 3);
    }
}
