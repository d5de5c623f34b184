//! Worn armor.

use super::Save;
use super::xml::Element;

impl Save<'_, '_> {
    /// One of the two ratings: the best suit, plus what is worn over it, plus improvements.
    pub(super) fn armor(&self, tag: &str, improvement: &str) -> i32 {
        let mut best = 0i64;
        let mut clothing = 0i64;
        let mut extras = 0i64;
        let damage = format!("{tag}damage");
        for item in self.root.list("armors").filter(|item| item.is_true("equipped")) {
            let mods = item.list("armormods").filter(|part| !part.is_false("equipped"));
            let whole: i64 = mods.chain([item]).map(|part| i64::from(part.number(tag))).sum();
            let rating = whole - i64::from(item.number(&damage)).abs().min(whole.max(0));
            match (item.value(tag).starts_with('+'), item.value("category")) {
                (false, _) => best = best.max(rating),
                (true, "Clothing") => clothing += rating,
                (true, _) => extras += rating,
            }
        }
        (best.max(clothing) + extras + i64::from(self.improvements.sum(improvement))).clamp(0, 99) as i32
    }
}
