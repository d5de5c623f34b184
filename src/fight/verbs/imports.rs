//! Bringing in characters from another program's file or from a text, and bringing them up to date.

use crate::command::{Key, Kind, args, verbs};
use crate::fight::sheet::{Fields, Item, Sheet};
use crate::fight::{
    Done, Id, Imported, Offers, Play, Recruit, Reference, Ruleset, Side, SkillFigures, Verb, caution, say, verb,
    working,
};
use crate::text::{Arg, Msg, Word, msg, names, plain, refuse, typed};

pub fn verbs<R: Ruleset>() -> Vec<Verb<R>> {
    vec![verb(verbs::IMPORT, import).form(form).uses_files().into()]
}

args! {
    pub struct Import {
        file: Option<String> => placed optional kind(Kind::File),
        count: Option<i32> => placed optional kind(Kind::Count),
        side: Option<Side>,
        update: bool,
        skills: Option<SkillFigures>,
        text: Option<String> => asked,
        /// One for each character.
        counts: Option<String> => asked,
    }
}

/// A text as one line of a command.
pub fn folded(text: &str) -> String {
    text.replace("\r\n", "\n").replace(['\r', '\n'], "¶").replace('\t', "⇥").replace(plain::is_control, " ")
}

pub fn unfolded(text: &str) -> String {
    text.replace('¶', "\n").replace('⇥', "\t")
}

fn read<R: Ruleset>(play: &Play<R>, import: &Import) -> Result<Vec<Imported<R>>, Msg> {
    match (&import.file, &import.text) {
        (Some(file), None) => play.sources.characters(file, import.skills),
        (None, Some(text)) => {
            let reference = Reference { tables: &*play.tables(), library: &|name| play.sources.rows(name) };
            Imported::<R>::read_as(&unfolded(text), "", reference, import.skills)
        }
        _ => Err(msg!("import-what")),
    }
}

fn counts(import: &Import, characters: usize) -> Result<Vec<i32>, Msg> {
    let Some(listed) = &import.counts else { return Ok(vec![import.count.unwrap_or(1); characters]) };
    let counts: Vec<i32> = typed::items(listed).map(|count| typed::number(count, 0, 999)).collect::<Result<_, _>>()?;
    if counts.len() != characters || import.count.is_some() || counts.iter().all(|count| *count == 0) {
        refuse!("import-counts", characters = characters);
    }
    Ok(counts)
}

fn import<R: Ruleset>(play: &mut Play<R>, import: &Import) -> Done {
    let characters = read(play, import)?;
    for (count, character) in
        counts(import, characters.len())?.into_iter().zip(characters).filter(|(count, _)| *count > 0)
    {
        let Imported { mut recruit, retinue, summary, warnings, remarks } = character;
        recruit.enlist(import.side, None);
        let who = match play.named(&recruit.name) {
            Some(who) if import.update => update(play, who, &recruit),
            None if import.update => refuse!("import-nobody", name = &recruit.name),
            _ => admit(play, &recruit, count)?,
        };
        if import.update
            && let Some(side) = import.side
        {
            play[who].side = side;
        }
        let summary = msg!("import-summary", summary = summary, side = Msg::term(play[who].side.word()));
        say!(play, gm[who], "about-someone", who = play.name(who), remark = summary);
        for warning in warnings {
            caution!(play, "about-someone", who = play.name(who), remark = warning);
        }
        for remark in remarks {
            working!(play, gm[who], "import-note", name = play.name(who), remark = remark);
        }
        bring_retinue(play, retinue, who, import.update)?;
    }
    Ok(())
}

/// Returns the first.
fn admit<R: Ruleset>(play: &mut Play<R>, recruit: &Recruit<R>, count: i32) -> Done<Id> {
    let admitted = if count == 1 {
        vec![play.admit_one(recruit)?]
    } else {
        let names = play.fresh_names(&recruit.name, count as usize)?;
        play.admit(recruit, names)?
    };
    play.tell_arrival(&admitted);
    Ok(admitted[0])
}

impl<R: Ruleset> Recruit<R> {
    /// One of a retinue, once their owner has the name and the side that they will keep.
    pub fn serving(mut self, master: &str, side: Side) -> Self {
        self.sheet_mut().serve(Some(master));
        Self { side, ..self }
    }
}

/// Who a follower became at an earlier import, which may have numbered them. Another owner's namesake is not them.
fn imported_as<R: Ruleset>(play: &Play<R>, follower: &Recruit<R>, known: &[Id]) -> Option<Id> {
    let serves = |who: &Id, master: Option<&str>| {
        !known.contains(who) && play.master_name(&play[*who]).map(names::fold) == master.map(names::fold)
    };
    let namesake = play.named(&follower.name);
    let mut copies = namesake.into_iter().chain(play.copies(&follower.name).map(|(copy, _)| copy.id));
    let own = copies.find(|who| serves(who, follower.sheet.master()));
    own.or(namesake.filter(|who| serves(who, None)))
}

fn bring_retinue<R: Ruleset>(play: &mut Play<R>, retinue: Vec<Recruit<R>>, owner: Id, updates: bool) -> Done {
    let mut arrived = Vec::new();
    let mut known = vec![owner];
    for follower in retinue {
        let follower = follower.serving(&play[owner].name, play[owner].side);
        match imported_as(play, &follower, &known).filter(|_| updates) {
            Some(who) if play.recruit(&play[who]).sheet != follower.sheet => known.push(update(play, who, &follower)),
            Some(who) => known.push(who),
            None => {
                let who = play.admit_one(&follower)?;
                arrived.push(who);
                known.push(who);
            }
        }
    }
    if !arrived.is_empty() {
        play.tell_arrival(&arrived);
    }
    Ok(())
}

/// A new sheet, under the same wounds, effects and spent points. Each gun keeps its rounds.
fn update<R: Ruleset>(play: &mut Play<R>, who: Id, recruit: &Recruit<R>) -> Id {
    let before = play[who].clone();
    let mut sheet = R::Sheet::clone(&recruit.sheet);
    let options = play.options.clone();
    sheet.inherit(&before.sheet);
    play.change(who, |play| {
        let combatant = &mut play[who];
        (*combatant.sheet_mut(), combatant.arms) = (sheet, Default::default());
        R::read_sheet(combatant, &options, &[]);
        for (was, weapon) in before.weapons() {
            let slot = combatant.weapons().position(|(_, own)| own.name() == weapon.name());
            if let Some((slot, rounds)) = slot.zip(before.rounds(was)) {
                combatant.load(slot, rounds);
            }
        }
    });
    let changes = differences(&*play.recruit(&before).sheet, &*play.recruit(&play[who]).sheet);
    say!(play, gm[who], "import-updated", who = play.name(who), count = changes.len(), changes = Arg::list(changes));
    who
}

fn differences<F: Fields>(was: &F, now: &F) -> Vec<Msg> {
    let differs = |field: &&&str| {
        let mut patched = was.clone();
        patched.copy(field, now);
        patched != *was
    };
    let describe = |field: &&str| {
        let old = was.get(field);
        let new = now.get(field);
        let only_in = |list: &str, other: &str| {
            Arg::list(typed::items(list).filter(|item| !typed::items(other).any(|kept| kept == *item)))
        };
        if old == new {
            msg!("import-revised", field = Msg::term(field))
        } else if typed::items(&new).any(|item| !typed::items(&old).any(|had| had == item)) && old.contains(',') {
            let lost = typed::items(&old).filter(|item| !typed::items(&new).any(|kept| kept == *item)).count();
            msg!(
                "import-gained",
                field = Msg::term(field),
                gained = only_in(&new, &old),
                lost = only_in(&old, &new),
                count = lost
            )
        } else {
            msg!("import-changed", field = Msg::term(field), was = was.wording(field), now = now.wording(field))
        }
    };
    F::NAMES.iter().filter(differs).map(describe).collect()
}

fn form<R: Ruleset>(play: &Play<R>, import: &Import, offers: &mut Offers) {
    let key = Import::KEYS;
    let files = play.sources.character_files();
    let is_a_character = |file: &&String| Imported::<R>::extensions().any(|end| file.to_lowercase().ends_with(end));
    let file = import.file.as_ref().filter(is_a_character);
    let read = |figures| play.sources.characters(file?, figures).ok()?.into_iter().next();
    let unaided = read(None);
    let is_plain = unaided.is_some();
    let first = unaided.or_else(|| read(Some(import.skills.unwrap_or(SkillFigures::Ratings))));
    let is_in_doubt = !is_plain && first.is_some();
    offers.hide_unless(is_in_doubt || import.skills.is_some(), &[key.skills]);
    offers.edit(key.skills, |offer| offer.required = is_in_doubt);
    let side = first.as_ref().map_or(Side::Players, |first| first.recruit.side);
    offers.suggest(key.file, files);
    offers.edit(key.file, |offer| offer.required = import.text.is_none());
    offers.preset(key.side, side.word());
    offers.preset(key.count, 1);
    offers.hide_unless(side == Side::Foes, &[key.count]);
    let is_here = first.is_some_and(|first| play.named(&first.recruit.name).is_some());
    offers.hide_unless(is_here, &[key.update]);
    if is_here && side == Side::Players {
        offers.fields.retain(|offer| offer.key != Key::Option(key.side));
        offers.preset(key.update, true);
        offers.edit(key.update, |offer| offer.required = true);
    }
}
