//! What changes about a combatant in play.

use std::collections::BTreeMap;

use super::{FireMode, Gap, WoundRule};
use crate::fight::Id;
use crate::fight::figures::saved;
use crate::text::words;

words!(Condition { Prone = "prone", FullDefense = "full defense", Stunned = "stunned", Shaken = "shaken", Disoriented = "disoriented", Nauseous = "nauseous", Helpless = "helpless", Counterspelling = "counterspelling",
    Cover = "cover",
    Engulfed = "engulfed",
    Fleeing = "fleeing",
    Jammed = "jammed",
    Crashed = "crashed",
    Running = "running",
});

pub const DISORIENTED: i32 = -2;

saved! {
    pub struct State {
        /// Overflow included.
        physical: i32,
        stun: i32,
        matrix: i32,
        /// The boxes that a drone has taken, and its rigger has yet to feel.
        unfelt: i32,
        /// The encounter's way of counting wounds.
        wounds: WoundRule,
        /// Turn ends until the next box of bleeding; 0 if no clock runs.
        bleeding: i32,
        failed_aid: i32,
        /// First aid was tried on these wounds.
        treated: bool,
        /// The Heal spell has healed their Physical wounds.
        healed: bool,
        /// It was, and they have taken no damage of any kind since.
        just_healed: bool,
        /// The Physical boxes that came from drain.
        drain: i32,
        /// A grunt whose last wound was mortal.
        slain: bool,
        edge_spent: i32,
        aim: i32,
        /// With none, their aim counts against anyone.
        aim_at: Option<Id>,
        /// The extended tests under way, by what is rolled.
        extended: BTreeMap<String, Progress>,
        /// How many are used up of each item of gear.
        spent: BTreeMap<String, i32>,
        /// What effects add to Initiative, as the score has it.
        initiative_gain: i32,
        /// The last mode used with a weapon, where that is not its first.
        modes: BTreeMap<String, FireMode>,
        /// The hits that it takes to escape, while they are held.
        hold: i32,
        /// The crash test that it has to make once all the damage is in.
        skid: Option<Skid>,
        chase: Pursuit,
        phase: Phase,
        turn: Turn,
    }
}

saved! {
    /// Runs until they next become active.
    pub struct Phase {
        /// In Simple actions.
        actions: i32,
        rounds: i32,
        /// By slot, where two guns were fired at once.
        paired_rounds: BTreeMap<usize, i32>,
        targets: Vec<Id>,
        defenses: i32,
        /// In meters.
        moved: i32,
        /// The modes used of those that are good for one shot a phase.
        used_up: Vec<FireMode>,
    }
}

saved! {
    pub struct Turn {
        glitch: bool,
        critical_glitch: bool,
        /// Above 0 if they spent Edge to go next.
        first: i32,
        extra_passes: i32,
        /// What effects add to their passes in this turn.
        pass_gain: i32,
        /// Hits on the surprise test.
        surprise: Option<i32>,
        ambusher: bool,
        /// What sprints add to their running rate.
        sprinted: i32,
        tried_to_break_off: bool,
    }
}

saved! {
    #[derive(Copy)]
    pub struct Progress {
        hits: i32,
        needed: i32,
    }
}

saved! {
    #[derive(Copy)]
    pub struct Skid {
        /// The hits that it takes on open ground.
        needed: i32,
        lost_dice: i32,
    }
}

saved! {
    /// It counts only during a chase.
    #[derive(Copy)]
    pub struct Pursuit {
        /// A pursuer's.
        gap: Gap,
        /// The dice that a maneuver adds to its next chase roll.
        maneuver: i32,
        /// The quarry's.
        breakoff: i32,
    }
}

impl Skid {
    pub const EASY: Self = Self { needed: 2, lost_dice: 0 };
    pub const HARD: Self = Self { needed: 3, lost_dice: 0 };
}
