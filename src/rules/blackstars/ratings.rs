//! The ratings, the moves that everyone has, and the conditions.

use crate::text::words;

words!(Stat { Fit = "fit", Sharp = "sharp", Steady = "steady", Armor = "armor", Threshold = "threshold" });
words!(
    /// In the order in which they are wounded unless the GM picks.
    Move { SufferHarm = "suffer-harm", TakeARisk = "take-a-risk", KeepItTogether = "keep-it-together", Study = "study" }
);
words!(Condition {
    Shaken = "shaken",
    Dying = "dying",
    WoundedSufferHarm = "wounded: suffer-harm",
    WoundedTakeARisk = "wounded: take-a-risk",
    WoundedKeepItTogether = "wounded: keep-it-together",
    WoundedStudy = "wounded: study",
});
