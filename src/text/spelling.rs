//! The forms in which names and words are compared.

use unicode_normalization::UnicodeNormalization;

const BRITISH: [(&str, &str); 5] = [
    ("armour", "armor"),
    ("defence", "defense"),
    ("stabilise", "stabilize"),
    ("metres", "meters"),
    ("speciality", "specialty"),
];

fn letters(name: &str) -> impl Iterator<Item = char> {
    // Only Latin accents go: other scripts need their marks to tell names apart.
    name.nfkd().filter(|letter| !('\u{300}'..='\u{36f}').contains(letter)).flat_map(char::to_lowercase)
}

/// The form in which two names are compared.
pub fn fold(name: &str) -> String {
    if name.is_ascii() {
        let mut folded = name.to_ascii_lowercase();
        folded.retain(|letter| !letter.is_whitespace());
        return folded;
    }
    let mut folded = String::with_capacity(name.len());
    for letter in letters(name).filter(|letter| !letter.is_whitespace()) {
        match letter {
            '’' | '‘' => folded.push('\''),
            'œ' => folded.push_str("oe"),
            'æ' => folded.push_str("ae"),
            other => folded.push(other),
        }
    }
    folded
}

pub fn american(word: String) -> String {
    BRITISH.iter().fold(
        word,
        |word, (british, american)| {
            if word.contains(british) { word.replace(british, american) } else { word }
        },
    )
}

/// Lower-case words joined by hyphens, for catalog keys and file names.
pub fn slug(name: &str) -> String {
    let lower: String = if name.is_ascii() { name.to_ascii_lowercase() } else { letters(name).collect() };
    lower.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}
