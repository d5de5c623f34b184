//! Turns the Fluent files of `assets/locales` into the tables of `src/text/entries.rs`.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Resource};
use fluent_syntax::{parser, serializer};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Each message by its key, with the name of its file.
type Catalog = BTreeMap<String, (String, Message<String>)>;

/// The entries that are one word or name each.
const WORD_FAMILIES: [&str; 4] = ["term-", "label-", "roll-", "bundled-"];

fn main() -> Outcome<()> {
    // All of it, since `include_dir!` does not tell cargo when a file is added to a folder.
    println!("cargo::rerun-if-changed=assets");
    let english = read(Path::new("assets/locales/en"))?;
    let french = read(Path::new("assets/locales/fr"))?;
    let messages = || english.values().chain(french.values()).map(|(_, message)| message);
    let spellings: Vec<_> = messages().flat_map(spellings).collect();
    let items: Vec<_> = messages().filter_map(|message| attribute(message, "item")).collect();

    let mut code = table("ENGLISH", &english)? + &table("FRENCH", &french)?;
    writeln!(code, "pub static SPELLINGS: &[(&str, &str)] = &{spellings:?};")?;
    writeln!(code, "pub static ITEMS: &[&str] = &{items:?};")?;
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("entries.rs"), code)?)
}

fn read(folder: &Path) -> Outcome<Catalog> {
    let mut catalog = Catalog::new();
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        if path.extension().is_none_or(|extension| extension != "ftl") {
            continue;
        }
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let resource = parser::parse_runtime(fs::read_to_string(&path)?)
            .map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            if let Some((_, twin)) = catalog.insert(message.id.name.clone(), (name.to_string(), message)) {
                return Err(format!("{}: {} is there twice", path.display(), twin.id.name).into());
            }
        }
    }
    Ok(catalog)
}

fn table(name: &str, catalog: &Catalog) -> Outcome<String> {
    let mut code = format!("pub static {name}: &[Entry] = &[\n");
    for (key, (file, message)) in catalog {
        let mut variables = BTreeSet::new();
        for pattern in message.value.iter().chain(message.attributes.iter().map(|attribute| &attribute.value)) {
            add_variables(pattern, &mut variables).map_err(|cause| format!("{key}: {cause}"))?;
        }
        let variables = Vec::from_iter(variables);
        let source = serializer::serialize(&Resource { body: vec![Entry::Message(message.clone())] });
        writeln!(
            code,
            "Entry {{ key: {key:?}, variables: &{variables:?}, source: {source:?}, #[cfg(test)] file: {file:?} }},"
        )?;
    }
    Ok(code + "];\n")
}

fn add_variables<'a>(pattern: &'a Pattern<String>, variables: &mut BTreeSet<&'a str>) -> Outcome<()> {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        match inline {
            InlineExpression::VariableReference { id } => variables.extend([id.name.as_str()]),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            _ => return Err("a message is parsed alone, so it may refer only to its variables".into()),
        }
        for variant in variants {
            add_variables(&variant.value, variables)?;
        }
    }
    Ok(())
}

/// Each way to write a word's entry, with its key less the family. Its `.also` lists the other ways.
fn spellings(message: &Message<String>) -> Vec<(&str, &str)> {
    let key = &message.id.name;
    // One game's own word is taken wherever the common one is.
    let key = key.strip_prefix("in-").and_then(|own| own.split_once('-')).map_or(key.as_str(), |(_, common)| common);
    let Some(word) = WORD_FAMILIES.iter().find_map(|family| key.strip_prefix(family)) else { return Vec::new() };
    let others = attribute(message, "also").into_iter().flat_map(|list| list.split(','));
    message.value.iter().filter_map(text).chain(others).map(|spelling| (spelling.trim(), word)).collect()
}

fn attribute<'a>(message: &'a Message<String>, name: &str) -> Option<&'a str> {
    text(&message.attributes.iter().find(|attribute| attribute.id.name == name)?.value)
}

/// None unless it is plain text.
fn text(pattern: &Pattern<String>) -> Option<&str> {
    if let [PatternElement::TextElement { value }] = &pattern.elements[..] { Some(value) } else { None }
}
