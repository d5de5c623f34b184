//! The verbs that the screen, the phones and the command line know by name. None belongs to a single game.

// The turn.
pub const START: &str = "start";
pub const NEXT: &str = "next";
pub const TURN: &str = "turn";
pub const END: &str = "end";
pub const DELAY: &str = "delay";
pub const ACT: &str = "act";

// What every game has its own rule for.
pub const ATTACK: &str = "attack";
pub const RESIST: &str = "resist";
pub const TEST: &str = "test";

// Care.
pub const DAMAGE: &str = "damage";
pub const HEAL: &str = "heal";
pub const STABILIZE: &str = "stabilize";
pub const RELOAD: &str = "reload";

// Effects.
pub const EFFECT: &str = "effect";
pub const CLEAR: &str = "clear";

// Who is in the fight, and their sheets.
pub const ADD: &str = "add";
pub const REMOVE: &str = "remove";
pub const RESIZE: &str = "resize";
pub const PARTY: &str = "party";
pub const IMPORT: &str = "import";
pub const ENTER: &str = "enter";
pub const SET: &str = "set";
pub const WEAPON: &str = "weapon";
pub const TITLE: &str = "title";

// The scene.
pub const MOVE: &str = "move";
pub const APART: &str = "apart";
pub const PLACE: &str = "place";
pub const CUE: &str = "cue";
pub const FLEE: &str = "flee";
pub const SURRENDER: &str = "surrender";

// The evening.
pub const WAIT: &str = "wait";
pub const REST: &str = "rest";
pub const EPISODE: &str = "episode";
pub const AWARD: &str = "award";
pub const NOTE: &str = "note";
pub const TELL: &str = "tell";

// The history and files.
pub const UNDO: &str = "undo";
pub const REDO: &str = "redo";
pub const AMEND: &str = "amend";
pub const RETRACT: &str = "retract";
pub const KEEP: &str = "keep";
pub const EXPORT: &str = "export";
pub const SAVE: &str = "save";
