//! Turns one file, or one data folder of another program, into cards.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use super::card::{Body, Card, Origin};
use super::effects;
use crate::fight::sheet::Tables;
use crate::fight::{Content, EntryKind, Imported, LibraryEntry, Ruleset, TEXT_EXTENSIONS};
use crate::rules::{self, PerRuleset};
use crate::store::encounter::Cast;
use crate::store::{Home, Problem, Source, bundled, files, saved, tables};
use crate::text::{Lang, Msg, msg};

/// What came of a file, and what is wrong with it.
pub type Yield = (Vec<Card>, Vec<Msg>);

/// A game's part in reading the library.
trait Reader {
    fn id(&self) -> &'static str;
    fn built_in(&self, home: &Home) -> Vec<Card>;
    fn ron(&self, source: &Source, home: &Home) -> Result<Vec<Card>, Problem>;
    fn imports(&self, extension: &str) -> bool;
    fn characters(&self, text: &str, stem: &str, home: &Home) -> Result<Vec<Card>, Msg>;
    /// The files to read, if this is a data folder that the game knows. The last has the French names.
    fn data_files(&self, folder: &Path) -> Option<Vec<PathBuf>>;
    fn data(&self, files: &[(String, String)], french: Option<&str>, home: &Home) -> Yield;
}

/// Its tables are loaded only if a file has changed.
struct Of<R: Ruleset>(OnceCell<R::Tables>);

impl<R: Ruleset> Of<R> {
    fn tables(&self, home: &Home) -> &R::Tables {
        self.0.get_or_init(|| tables::load::<R>(&home.tables()).0)
    }

    fn cast(&self, cast: &Cast<R>, home: &Home) -> Vec<Card> {
        let card = |(place, name)| match cast.recruit(place, self.tables(home), &|_| Err(msg!("io-not-found"))) {
            Ok(recruit) => Card::new(name, EntryKind::Combatant, Content::Combatant(recruit)),
            Err(_) => Card { body: Body::InItsFile, ..Card::new::<R>(name, EntryKind::Combatant, Content::Encounter) },
        };
        cast.names().map(card).collect()
    }
}

impl<R: Ruleset> Reader for Of<R> {
    fn id(&self) -> &'static str {
        R::ID
    }

    fn built_in(&self, home: &Home) -> Vec<Card> {
        let cast = bundled::library(R::ID).and_then(|source| Cast::<R>::read(&source).ok());
        let opponents = cast.iter().flat_map(|cast| self.cast(cast, home)).map(|card| {
            let french = bundled::translated(Lang::Fr, &card.name);
            card.in_french(french)
        });
        let usual = tables::bundled::<R>().unwrap_or_default().rows();
        let own = Origin::Tables(home.tables().into());
        let rows = self.tables(home).rows().into_iter().map(|row| {
            let is_usual = usual.iter().any(|usual| usual.name == row.name && usual.tables == row.tables);
            let french = Some(Lang::Fr.in_game(R::ID).say(&row.label)).filter(|french| *french != row.name);
            let french = french.unwrap_or_else(|| bundled::translated(Lang::Fr, &row.name));
            Card { origin: if is_usual { Origin::BuiltIn } else { own.clone() }, ..Card::of_row::<R>(row) }
                .in_french(french)
        });
        opponents.chain(rows).collect()
    }

    fn ron(&self, source: &Source, home: &Home) -> Result<Vec<Card>, Problem> {
        if tables::is_table::<R>(source) {
            let rows: R::Tables = source.parse::<R, _>()?;
            self.tables(home).clone().overrule(rows.clone()).map_err(|cause| source.at_word(cause))?;
            return Ok(rows.rows().into_iter().map(Card::of_row::<R>).collect());
        }
        if effects::are_in(source) {
            return Ok(effects::read::<R>(source)?.into_iter().map(Card::of).collect());
        }
        let cast = Cast::<R>::read(source)?;
        let mut cards = self.cast(&cast, home);
        // A file of one opponent, as `keep` writes it, is no scene.
        let stem = Path::new(&source.file).file_stem().unwrap_or_default().to_string_lossy();
        let title = cast.title().unwrap_or(&stem);
        if !matches!(&cards[..], [only] if only.name == title) {
            cards.push(Card::new::<R>(title, EntryKind::Encounter, Content::Encounter));
        }
        Ok(cards)
    }

    fn imports(&self, extension: &str) -> bool {
        Imported::<R>::extensions().any(|known| known == extension)
    }

    fn characters(&self, text: &str, stem: &str, home: &Home) -> Result<Vec<Card>, Msg> {
        let card = |Imported { recruit, warnings, .. }: Imported<R>| {
            let entry = LibraryEntry::new(&recruit.name.clone(), EntryKind::Combatant, Content::Combatant(recruit));
            Card::of(LibraryEntry { remarks: warnings, ..entry })
        };
        Ok(Imported::read(text, stem, self.tables(home))?.into_iter().map(card).collect())
    }

    fn data_files(&self, folder: &Path) -> Option<Vec<PathBuf>> {
        let data = R::DATA_FOLDER.filter(|data| folder.join(data.landmark).is_file())?;
        let all = std::fs::read_dir(folder).ok()?.flatten();
        let wanted = all.filter(|file| (data.is_wanted)(&file.file_name().to_string_lossy())).map(|file| file.path());
        let mut paths: Vec<PathBuf> = wanted.filter(|path| path.is_file()).collect();
        paths.sort();
        paths.push(folder.join(data.french));
        Some(paths)
    }

    fn data(&self, files: &[(String, String)], french: Option<&str>, home: &Home) -> Yield {
        let (entries, problems) = R::DATA_FOLDER.map(|data| (data.read)(files, french, self.tables(home))).unzip();
        (entries.into_iter().flatten().map(Card::of).collect(), problems.unwrap_or_default())
    }
}

struct Game(Box<dyn Reader>);

impl PerRuleset for Game {
    fn of<R: Ruleset>() -> Self {
        Self(Box::new(Of::<R>(OnceCell::new())))
    }
}

/// What is read as a whole, and again when any of its files changes.
pub struct Lot {
    pub path: PathBuf,
    pub files: Vec<PathBuf>,
    /// The game whose data folder it is, by its place in the list of games.
    data_of: Option<usize>,
}

impl Lot {
    pub fn origin(&self) -> Origin {
        let path = self.path.as_path().into();
        if self.data_of.is_some() { Origin::Data(path) } else { Origin::File(path) }
    }
}

/// Reads for every game, since a file is at fault only if none can use it.
pub struct Readers<'a> {
    home: &'a Home,
    games: Vec<Game>,
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn is_a_text(path: &Path) -> bool {
    TEXT_EXTENSIONS.contains(&extension(path).as_str())
}

fn text_of(path: &Path) -> Result<String, Problem> {
    files::read(path).map(|bytes| files::decode(&bytes))
}

impl<'a> Readers<'a> {
    pub fn new(home: &'a Home) -> Self {
        Self { home, games: rules::each() }
    }

    pub fn built_in(&self, is_wanted: &dyn Fn(&str) -> bool) -> Vec<Card> {
        self.games.iter().filter(|game| is_wanted(game.0.id())).flat_map(|game| game.0.built_in(self.home)).collect()
    }

    /// None for a kind of file that no game reads, such as a picture.
    pub fn file(&self, path: PathBuf) -> Option<Lot> {
        let extension = extension(&path);
        let is_read = extension == "ron" || self.games.iter().any(|game| game.0.imports(&extension));
        is_read.then(|| Lot { files: vec![path.clone()], path, data_of: None })
    }

    /// If this is a program's data folder, or its installation.
    pub fn data_folder(&self, folder: &Path) -> Option<Lot> {
        [folder.into(), folder.join("data")].into_iter().find_map(|path: PathBuf| {
            let mut known = self.games.iter().enumerate();
            let (game, files) = known.find_map(|(place, game)| Some((place, game.0.data_files(&path)?)))?;
            Some(Lot { path, files, data_of: Some(game) })
        })
    }

    pub fn read(&self, lot: &Lot) -> Yield {
        match lot.data_of {
            Some(game) => self.read_data(&self.games[game], lot),
            None => self
                .read_file(&lot.path)
                .map_or_else(|problem| (Vec::new(), vec![problem.brief()]), |cards| (cards, Vec::new())),
        }
    }

    fn read_file(&self, path: &Path) -> Result<Vec<Card>, Problem> {
        if saved::is_saved_fight(&files::held(path)) {
            return Ok(Vec::new());
        }
        let (text, extension) = (text_of(path)?, extension(path));
        if extension == "ron" {
            let source = Source::new(&path.display().to_string(), text);
            let ruleset = source.ruleset()?;
            let game = self.games.iter().find(|game| game.0.id() == ruleset);
            return game.map_or(Ok(Vec::new()), |game| game.0.ron(&source, self.home));
        }
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let importers = self.games.iter().filter(|game| game.0.imports(&extension));
        let readings: Vec<_> = importers.map(|game| game.0.characters(&text, &stem, self.home)).collect();
        match readings.first() {
            Some(Err(cause)) if readings.iter().all(Result::is_err) => Err(files::problem(path, cause.clone())),
            // Only a text may be about something else.
            Some(Ok(cards)) if cards.is_empty() && !is_a_text(path) => {
                Err(files::problem(path, msg!("import-neither")))
            }
            _ => Ok(readings.into_iter().flatten().flatten().collect()),
        }
    }

    fn read_data(&self, game: &Game, lot: &Lot) -> Yield {
        let Some((french, data)) = lot.files.split_last() else { return Yield::default() };
        let mut problems = Vec::new();
        let mut read = |path: &PathBuf| text_of(path).map_err(|problem| problems.push(problem.brief())).ok();
        let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let texts: Vec<_> = data.iter().filter_map(|path| Some((name(path), read(path)?))).collect();
        let french = Some(french).filter(|path| path.is_file()).and_then(read);
        let (cards, flaws) = game.0.data(&texts, french.as_deref(), self.home);
        problems.extend(flaws.into_iter().map(|cause| files::problem(&lot.path, cause).brief()));
        (cards, problems)
    }
}
