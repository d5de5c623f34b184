//! Chummer's XML: every value is the text of a child element.

use roxmltree::{Document, Error, Node};

use crate::text::{Msg, msg, refuse};

/// The parser recurses, so nesting is bounded first. Real saves stay under 20.
const DEEPEST: usize = 100;

/// Document types are refused, so no entity is ever expanded.
pub fn parse(text: &str) -> Result<Document<'_>, Msg> {
    if depth(text) > DEEPEST {
        refuse!("chummer-too-deep");
    }
    Document::parse(text).map_err(|error| match error {
        Error::DtdDetected => msg!("chummer-doctype"),
        _ if text.contains("<character") && !text.contains("</character>") => msg!("chummer-cut-off"),
        Error::UnexpectedEndOfStream | Error::UnclosedRootNode | Error::NoRootNode => msg!("chummer-cut-off"),
        other => msg!("chummer-bad-xml", line = other.pos().row as usize),
    })
}

/// At least the depth of the deepest element.
fn depth(text: &str) -> usize {
    let mut depth = 0usize;
    let mut deepest = 0;
    let mut rest = text;
    while let Some((_, tag)) = rest.split_once('<') {
        let skipped =
            [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")].into_iter().find(|(open, _)| tag.starts_with(open));
        let parts = skipped.map_or_else(|| split_tag(tag), |(_, close)| tag.split_once(close));
        let (inside, after) = parts.unwrap_or((tag, ""));
        if inside.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if skipped.is_none() && !inside.ends_with('/') {
            depth += 1;
        }
        (deepest, rest) = (deepest.max(depth), after);
    }
    deepest
}

/// At its `>`, which is not one in the value of an attribute.
fn split_tag(tag: &str) -> Option<(&str, &str)> {
    let mut quote = None;
    tag.split_once(|letter| {
        match (quote, letter) {
            (None, '"' | '\'') => quote = Some(letter),
            (Some(opening), _) if opening == letter => quote = None,
            _ => {}
        }
        quote.is_none() && letter == '>'
    })
}

pub trait Element<'a>: Copy {
    fn child(self, tag: &str) -> Option<Self>;
    fn value(self, tag: &str) -> &'a str;
    /// Its own text.
    fn words(self) -> &'a str;
    /// The items of a list such as `weapons`.
    fn list(self, tag: &'static str) -> impl Iterator<Item = Self>;

    /// The `item`s in a list, at any depth.
    fn within(self, list: &'static str, item: &'static str) -> impl Iterator<Item = Self>;

    /// 0 if it is missing or no number.
    fn number(self, tag: &str) -> i32 {
        self.value(tag).parse::<i16>().map_or(0, i32::from)
    }

    fn is_true(self, tag: &str) -> bool {
        self.value(tag).eq_ignore_ascii_case("true")
    }

    fn is_false(self, tag: &str) -> bool {
        self.value(tag).eq_ignore_ascii_case("false")
    }
}

impl<'a> Element<'a> for Node<'a, '_> {
    fn child(self, tag: &str) -> Option<Self> {
        self.children().find(|child| child.has_tag_name(tag))
    }

    fn value(self, tag: &str) -> &'a str {
        self.child(tag).map_or("", Self::words)
    }

    fn words(self) -> &'a str {
        self.text().unwrap_or_default().trim()
    }

    fn list(self, tag: &'static str) -> impl Iterator<Item = Self> {
        self.children()
            .filter(move |child| child.has_tag_name(tag))
            .flat_map(|list| list.children())
            .filter(Node::is_element)
    }

    fn within(self, list: &'static str, item: &'static str) -> impl Iterator<Item = Self> {
        self.list(list).flat_map(|node| node.descendants()).filter(move |node| node.has_tag_name(item))
    }
}
