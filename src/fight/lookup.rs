//! What a command names in the library. Only that joins the tables, so that a saved fight holds no more.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::sheet::{Item, Sheet, Tables};
use super::{Audience, Happening, Play, Recruit, Ruleset};
use crate::command::{Command, Spec, Value};
use crate::text::{Msg, names};

/// A name in a list may have commas of its own.
const MOST_PARTS_OF_A_NAME: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Opponent<R: Ruleset> {
    pub recruit: Recruit<R>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub remarks: Vec<Msg>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(bound = "", default, deny_unknown_fields)]
pub struct Found<R: Ruleset> {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rows: Vec<R::Tables>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub remarks: Vec<Msg>,
    /// Remarks that hold only if the field named with each is not given.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub assumptions: Vec<(String, Msg)>,
    /// Why a row of that name cannot be played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flaw: Option<Msg>,
}

impl<R: Ruleset> Found<R> {
    /// All that a name, or a list of names, may mean.
    pub fn in_list(list: &str, rows: impl Fn(&str) -> Self) -> Self {
        let parts: Vec<&str> = list.split(',').collect();
        let runs = (1..=MOST_PARTS_OF_A_NAME).flat_map(|length| parts.windows(length));
        runs.map(|run| rows(run.join(",").trim())).fold(Self::default(), Self::and)
    }

    pub fn and(mut self, other: Self) -> Self {
        self.rows.extend(other.rows);
        self.remarks.extend(other.remarks);
        self.assumptions.extend(other.assumptions);
        Self { flaw: self.flaw.or(other.flaw), ..self }
    }

    /// Makes remarks of the assumptions that still hold.
    pub fn assume(&mut self, is_given: impl Fn(&str) -> bool) {
        self.remarks.extend(self.assumptions.drain(..).filter(|(field, _)| !is_given(field)).map(|(_, remark)| remark));
    }

    pub fn laid_over(&self, tables: &R::Tables) -> Result<R::Tables, Msg> {
        let mut tables = tables.clone();
        self.rows.iter().try_for_each(|row| tables.overrule(row.clone()))?;
        Ok(tables)
    }
}

impl<R: Ruleset> Play<'_, R> {
    pub fn tables(&self) -> Arc<R::Tables> {
        self.tables_with_rows.clone().unwrap_or_else(|| self.sources.own_tables().clone())
    }

    /// Adds to the tables the rows that a command names.
    pub fn look_up(&mut self, spec: &Spec, command: &Command) -> Result<Found<R>, Msg> {
        let carried = command.actor().and_then(|who| self.get(who)).map_or(&[][..], |one| one.sheet.weapons());
        let mut found = Found::default();
        for param in spec.params.iter().filter(|param| param.names_rows) {
            if let Some(Value::Text(list)) = command.option(param.name)
                && !carried.iter().any(|weapon| names::same(weapon.name(), list))
            {
                found = found.and(Found::in_list(list, |name| self.sources.rows(name)));
            }
        }
        found.assume(|field| {
            spec.params.iter().any(|param| param.name == field && command.option(param.name).is_some())
        });
        if !found.rows.is_empty() {
            self.tables_with_rows = Some(found.laid_over(&self.tables())?.into());
        }
        Ok(found)
    }

    pub fn pass_on(&mut self, remarks: Vec<Msg>) {
        remarks.into_iter().for_each(|remark| self.log(Audience::Gm, |_| Happening::warning(remark)));
    }
}
