//! Turns what each system's terminal reports into the keys that were meant.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use unicode_normalization::UnicodeNormalization;

/// A dead key may be reported only as it comes up.
const DEAD_KEYS: &str = "¨´¸";
/// The keys that AltGr makes dead on French, Belgian and Swiss keyboards, and their accents, alone and on a letter.
const DEAD_WITH_ALT_GR: [(&str, char, char); 3] =
    [("éÉ=", '~', '\u{303}'), ("èÈµ", '`', '\u{300}'), ("ùÙ'", '´', '\u{301}')];
const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);
/// No typist has this many keys waiting at once.
pub const SHORTEST_PASTE: usize = 8;

pub struct Keyboard {
    /// A terminal sends Alt and a letter as `Esc` and that letter. Windows tells the two apart.
    alt_is_escape: bool,
    /// The characters whose keys are down. Only Windows reports a key coming up.
    held: Vec<char>,
    /// What AltGr gave, if that may be a dead key. Only the next key tells.
    doubtful: Option<char>,
}

impl Keyboard {
    pub const UNIX: Self = Self { alt_is_escape: true, held: Vec::new(), doubtful: None };
    pub const WINDOWS: Self = Self { alt_is_escape: false, held: Vec::new(), doubtful: None };

    pub fn keys(&mut self, key: KeyEvent) -> Vec<KeyEvent> {
        let keys = self.pressed(key);
        if self.alt_is_escape { keys } else { keys.into_iter().flat_map(|key| self.without_dead_keys(key)).collect() }
    }

    /// Where AltGr types nothing, as on a dead key, Windows reports the key's own character.
    fn without_dead_keys(&mut self, key: KeyEvent) -> Vec<KeyEvent> {
        let typed = self.doubtful.take().filter(|earlier| !is_accented_by(*earlier, key.code));
        let mut keys = Vec::from_iter(typed.map(|letter| KeyEvent::from(KeyCode::Char(letter))));
        match key.code.as_char().filter(|_| key.modifiers.contains(ALT_GR)) {
            Some(letter) if letter.is_ascii_alphanumeric() => {}
            Some(letter) if accent_of(letter).is_some() => self.doubtful = Some(letter),
            _ => keys.push(key),
        }
        keys
    }

    fn pressed(&mut self, key: KeyEvent) -> Vec<KeyEvent> {
        let is_up = key.kind == KeyEventKind::Release;
        let KeyCode::Char(letter) = key.code else { return if is_up { vec![] } else { vec![key] } };
        if is_up {
            return if self.is_alt_code(letter) { vec![key.code.into()] } else { vec![] };
        }
        if !self.alt_is_escape && !self.held.contains(&letter) {
            self.held.push(letter);
        }
        // With Ctrl it is AltGr.
        let is_alt = key.modifiers.contains(KeyModifiers::ALT) && !key.modifiers.contains(KeyModifiers::CONTROL);
        match letter {
            _ if !is_alt => vec![key],
            _ if !self.alt_is_escape => vec![],
            // What macOS Terminal sends for Option and an arrow.
            'b' => vec![KeyEvent::new(KeyCode::Left, KeyModifiers::CONTROL)],
            'f' => vec![KeyEvent::new(KeyCode::Right, KeyModifiers::CONTROL)],
            _ => vec![KeyCode::Esc.into(), key.code.into()],
        }
    }

    /// An Alt code, such as Alt+144 for É, comes up without having gone down.
    fn is_alt_code(&mut self, letter: char) -> bool {
        if self.held.is_empty() {
            return !letter.is_ascii() && !DEAD_KEYS.contains(letter);
        }
        // If Shift came up first, the key comes up as another character.
        self.held.remove(self.held.iter().position(|held| *held == letter).unwrap_or(0));
        false
    }
}

fn accent_of(dead_key: char) -> Option<(char, char)> {
    DEAD_WITH_ALT_GR.into_iter().find(|(keys, ..)| keys.contains(dead_key)).map(|(_, alone, mark)| (alone, mark))
}

fn is_accented_by(dead_key: char, next: KeyCode) -> bool {
    let Some(((alone, mark), next)) = accent_of(dead_key).zip(next.as_char()) else { return false };
    next == alone || next.nfd().any(|part| part == mark)
}

/// Ctrl+V and Shift+Insert, which the Windows console leaves to a program in raw mode.
pub fn asks_to_paste(key: KeyEvent) -> bool {
    key.kind != KeyEventKind::Release
        && match key.code {
            KeyCode::Char('v' | 'V') => key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL,
            KeyCode::Insert => key.modifiers == KeyModifiers::SHIFT,
            _ => false,
        }
}

/// The Windows console types out what is pasted. None if these keys are too few, or not all text.
pub fn pasted(burst: &[KeyEvent]) -> Option<String> {
    let letter = |key: &KeyEvent| match key.code {
        KeyCode::Char(letter) => Some(letter),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    };
    let is_one_key_held = burst.windows(2).all(|pair| pair[0].code == pair[1].code);
    if burst.len() < SHORTEST_PASTE || is_one_key_held { None } else { burst.iter().map(letter).collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn down(letter: char, modifiers: KeyModifiers) -> KeyEvent {
        KeyEvent::new(KeyCode::Char(letter), modifiers)
    }

    /// `+` presses the next character's key, and `-` lets it go.
    fn typed_on_windows(moves: &str) -> String {
        let mut keyboard = Keyboard::WINDOWS;
        let moves = moves.chars().collect::<Vec<_>>();
        let events = moves.chunks(2).map(|pair| {
            let kind = if pair[0] == '+' { KeyEventKind::Press } else { KeyEventKind::Release };
            KeyEvent { kind, ..down(pair[1], KeyModifiers::NONE) }
        });
        events.flat_map(|key| keyboard.keys(key)).filter_map(|key| key.code.as_char()).collect()
    }

    #[test]
    fn an_alt_code_is_typed_and_no_other_release_is() {
        assert_eq!(typed_on_windows("-É+v-v+a-a"), "Éva");
        assert_eq!(typed_on_windows("+é+è-é-è"), "éè");
        assert_eq!(typed_on_windows("+é+é+é-é-Ç"), "éééÇ");
        assert_eq!(typed_on_windows("+2-é"), "2");
        assert_eq!(typed_on_windows("-¨+ë-e-^+ê-e"), "ëê");
    }

    #[test]
    fn alt_types_nothing_and_loses_no_escape() {
        let codes = |mut keyboard: Keyboard, letter, modifiers| {
            keyboard.keys(down(letter, modifiers)).iter().map(|key| key.code).collect::<Vec<_>>()
        };
        assert_eq!(codes(Keyboard::UNIX, 'u', KeyModifiers::ALT), [KeyCode::Esc, KeyCode::Char('u')]);
        assert_eq!(codes(Keyboard::UNIX, 'b', KeyModifiers::ALT), [KeyCode::Left]);
        assert_eq!(codes(Keyboard::UNIX, 'f', KeyModifiers::ALT), [KeyCode::Right]);
        assert_eq!(codes(Keyboard::WINDOWS, 'u', KeyModifiers::ALT), []);
        assert_eq!(codes(Keyboard::WINDOWS, '@', KeyModifiers::ALT | KeyModifiers::CONTROL), [KeyCode::Char('@')]);
    }

    /// `^` holds AltGr for the next key.
    fn typed_with_alt_gr(text: &str) -> String {
        let mut keyboard = Keyboard::WINDOWS;
        let mut modifiers = KeyModifiers::NONE;
        let mut typed = String::new();
        for letter in text.chars() {
            if letter == '^' {
                modifiers = ALT_GR;
                continue;
            }
            let key = down(letter, std::mem::replace(&mut modifiers, KeyModifiers::NONE));
            for key in [key, KeyEvent { kind: KeyEventKind::Release, ..key }] {
                typed.extend(keyboard.keys(key).iter().filter_map(|key| key.code.as_char()));
            }
        }
        typed
    }

    #[test]
    fn a_dead_key_under_alt_gr_types_only_its_accent() {
        assert_eq!(typed_with_alt_gr("^é~/^É~^éñ^è`^èÀ^ùá^4~"), "~/~ñ`Àá~");
        assert_eq!(typed_with_alt_gr("^@^€^ą^q"), "@€ą");
        // On a British keyboard AltGr does type é.
        assert_eq!(typed_with_alt_gr("caf^é cr^é^ée é~"), "café créée é~");
    }

    #[test]
    fn only_the_paste_keys_ask_for_the_clipboard() {
        let paste = down('v', KeyModifiers::CONTROL);
        let insert = KeyEvent::new(KeyCode::Insert, KeyModifiers::SHIFT);
        assert!([paste, down('V', KeyModifiers::CONTROL), insert].into_iter().all(asks_to_paste));
        let released = KeyEvent { kind: KeyEventKind::Release, ..paste };
        let others = [released, down('v', ALT_GR), down('V', KeyModifiers::SHIFT), KeyCode::Insert.into()];
        assert!(!others.into_iter().any(asks_to_paste));
    }

    #[test]
    fn a_burst_of_text_is_a_paste() {
        let burst = |text: &str| text.chars().map(|letter| down(letter, KeyModifiers::NONE)).collect::<Vec<_>>();
        assert_eq!(
            pasted(&[burst("Ganger"), vec![KeyCode::Enter.into()], burst("B 3")].concat()).unwrap(),
            "Ganger\nB 3"
        );
        assert_eq!(pasted(&burst("ad")), None);
        assert_eq!(pasted(&burst("uuuuuuuuuu")), None);
        assert_eq!(pasted(&[burst("Ganger 12"), vec![KeyCode::Esc.into()]].concat()), None);
    }
}
