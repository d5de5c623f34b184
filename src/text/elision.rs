//! French drops the last vowel of "de" or "que" before a vowel or a mute h: "d'Ilan", "d'Homme de main".
//! It also merges "de" and "à" with the article of a name: "du Bouchon", "aux Ombres".
//! Catalogs write `de { $who }`. Only their own words do so, never those within a name or a note.

use super::names;

/// Stands for the space after a word that may be elided. No argument can hold it, since it is a control character.
const MARK: char = '\u{1}';

const WORDS: [&str; 6] = ["de", "à", "que", "jusque", "lorsque", "puisque"];

/// A word, the article after it, and what the two become.
const CONTRACTIONS: [(&str, &str, &str); 4] =
    [("de", "Le ", "du "), ("de", "Les ", "des "), ("à", "Le ", "au "), ("à", "Les ", "aux ")];

/// Spelling does not tell a mute h, and most names in h are foreign. So only these starts count as one.
const MUTE_H: [&str; 33] = [
    "habi", "hallu", "hamec", "harmon", "hect", "hele", "heli", "helo", "hemo", "henri", "herb", "herc", "heret",
    "herit", "herm", "heroi", "herv", "heur", "hipp", "hist", "hiver", "hom", "hon", "hopi", "horl", "horr", "hosp",
    "hote", "hug", "huil", "huiss", "hum", "hy",
];

/// Marks, in a catalog's source, each such word that comes right before a placeable.
pub fn mark(source: &str) -> String {
    let mut marked = String::with_capacity(source.len());
    for piece in source.split_inclusive(" {") {
        let before = piece.strip_suffix(" {").filter(|before| {
            let word = before.rsplit(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
            WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
        });
        match before {
            Some(before) => marked += &format!("{before}{MARK}{{"),
            None => marked += piece,
        }
    }
    marked
}

/// Settles each mark of a message, now that what follows it is known.
pub fn settle(text: String) -> String {
    if !text.contains(MARK) {
        return text;
    }
    let mut pieces = text.split(MARK);
    let mut settled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let contracts =
            |(word, article, _): &&(&str, &str, &str)| settled.ends_with(word) && piece.starts_with(article);
        if let Some((word, article, both)) = CONTRACTIONS.iter().find(contracts) {
            settled.truncate(settled.len() - word.len());
            settled.extend([*both, &piece[article.len()..]]);
            continue;
        }
        if settled.ends_with('e') && elides(piece) {
            settled.pop();
            settled.push('\'');
        } else {
            settled.push(' ');
        }
        settled += piece;
    }
    settled
}

fn elides(next: &str) -> bool {
    const VOWELS: [char; 5] = ['a', 'e', 'i', 'o', 'u'];
    let word = names::fold(next.split(' ').next().unwrap_or_default());
    // "d'Yves", but "de Yann".
    let is_vowel_y = word.strip_prefix('y').is_some_and(|rest| !rest.is_empty() && !rest.starts_with(VOWELS));
    word.starts_with(VOWELS) || is_vowel_y || MUTE_H.iter().any(|start| word.starts_with(start))
}

#[cfg(test)]
mod tests {
    use crate::text::{Lang, msg};

    #[test]
    fn the_catalogs_words_are_elided_and_no_others() {
        for (name, wanted) in [
            ("Ilan", "d'Ilan"),
            ("Éloïse", "d'Éloïse"),
            ("Œil", "d'Œil"),
            ("Homme de main", "d'Homme de main"),
            ("Yves", "d'Yves"),
            ("Le Bouchon", "du Bouchon"),
            ("Les Ombres", "des Ombres"),
            ("La Cargaison", "de La Cargaison"),
            ("Lest", "de Lest"),
            ("Yann", "de Yann"),
            ("Hacker", "de Hacker"),
            ("Chef de Elfes", "de Chef de Elfes"),
            ("de\u{1}A", "de de?A"),
            ("", "de "),
        ] {
            let said = Lang::Fr.say(&msg!("effect-until", who = name));
            assert_eq!(said, format!("jusqu'à l'action {wanted}"));
        }
    }

    #[test]
    fn a_is_contracted_and_never_elided() {
        let said = ["Le Bouchon", "Les Ombres", "Ilan"].map(|name| Lang::Fr.say(&msg!("phase-resumes", who = name)));
        assert_eq!(said, ["Retour au Bouchon.", "Retour aux Ombres.", "Retour à Ilan."]);
    }
}
