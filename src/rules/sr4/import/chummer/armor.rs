//! Worn armor.

use roxmltree::Node;

use super::Save;
use super::xml::Element;
use crate::rules::sr4::character::Layer;

pub fn is_clothing(armor: Node) -> bool {
    armor.value("category") == "Clothing"
}

impl Save<'_, '_> {
    /// One of the two ratings: what they have on, with its mods and less its damage, plus improvements.
    pub(super) fn armor(&self, tag: &str, improvement: &str) -> i32 {
        let damage = format!("{tag}damage");
        let layer = |item: Node| {
            let mods = item.list("armormods").filter(|part| !part.is_false("equipped"));
            let whole = mods.chain([item]).map(|part| part.number(tag)).fold(0, i32::saturating_add);
            let rating = whole - item.number(&damage).abs().min(whole.max(0));
            (Layer { rating, adds: item.value(tag).starts_with('+') }, is_clothing(item))
        };
        let worn = Layer::total(self.root.list("armors").filter(|item| item.is_true("equipped")).map(layer));
        (worn + self.improvements.sum(improvement)).clamp(0, 99)
    }
}
