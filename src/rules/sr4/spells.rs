//! Combat spells, counterspelling and drain.

use super::damage_code::DamageCode;
use super::defense::{self, Threat};
use super::gear::GEAR;
use super::hits::Test;
use super::monitors::{self, Damage};
use super::sheet::{self, Attribute, DrainAttribute};
use super::soak::{self, Blow};
use super::{Combatant, Fight, Scene, Sr4, actions, attack};
use crate::command::{Command, Kind, Spec};
use crate::dice::Pool;
use crate::fight::field::{Bonus, Flag, Maybe, Name, OneOf};
use crate::fight::{Done, Effect, Id, Item, Row, Tie, commands, fields, say};
use crate::text::{Arg, Msg, Word, msg, names, refuse, words};

words!(SpellKind { Mana = "mana", Physical = "physical", Indirect = "indirect" });

fields! {
    pub struct Spell needs name {
        name: Name = String::new(),
        /// Left out, the spell is the one of that name in the gear tables.
        kind: Maybe<OneOf<SpellKind>> = None,
        stun: Flag = false,
        area: Flag = false,
        drain: Bonus = 0,
    }
}

impl Item for Spell {
    fn name(&self) -> &str {
        &self.name
    }

    fn complete(&mut self) -> Result<(), Msg> {
        if self.kind.is_none() {
            let Some(common) = GEAR.spells.iter().find(|spell| names::same(&spell.name, &self.name)) else {
                refuse!("sr4-spell-kind", spell = &self.name, known = Arg::list(GEAR.spells.iter().map(Item::name)));
            };
            let drain = if self.drain == 0 { common.drain } else { self.drain };
            (self.kind, self.drain) = (common.kind, drain);
            (self.stun, self.area) = (self.stun || common.stun, self.area || common.area);
        }
        Ok(())
    }
}

impl Spell {
    pub fn describe(&self) -> Msg {
        let marks = [(self.stun, "stun"), (self.area, "area")].into_iter().filter(|(marked, _)| *marked);
        let traits = [self.kind.unwrap_or_default().term()].into_iter().chain(marks.map(|(_, mark)| Msg::term(mark)));
        msg!("sr4-spell", spell = &self.name, traits = Arg::list(traits), drain = Arg::signed(self.drain))
    }
}

pub fn rows() -> Vec<Row<Sr4>> {
    let spec = Spec::on("cast")
        .arg("spell", Kind::Text)
        .arg("target", Kind::Targets)
        .option("force", Kind::Number(1, 999))
        .option("counter", Kind::Who);
    let spec = soak::options(attack::circumstances(spec)).rolls(&["cast", "counterspell", "defense", "soak", "drain"]);
    vec![
        (spec.remembered(), cast),
        (Spec::on("sustain").arg("label", Kind::Text), |scene, command| {
            let effect = Effect { modifier: -2, tie: Tie::Upkeep, ..Effect::named(command.text("label")) };
            commands::put_effect(scene, scene.who(command)?, effect)
        }),
        (commands::item_spec::<Spell>("spell"), learn),
    ]
}

fn learn(scene: &mut Scene, command: &Command) -> Done {
    let who = scene.who(command)?;
    let slot = commands::edit_item(&mut scene[who].sheet_mut().spells, command)?;
    if command.flag("drop") {
        say!(scene, "item-dropped", who = scene.name(who), item = command.text("name"));
    } else {
        say!(scene, "item-set", who = scene.name(who), item = scene[who].sheet.spells[slot].describe());
    }
    Ok(())
}

/// A casting worked out up to its first roll. Play and the odds both start from here.
pub struct Casting {
    pub who: Id,
    pub targets: Vec<Id>,
    spell: Spell,
    force: i32,
    pub pool: Pool,
    counter: Option<Id>,
}

/// What a spell does to one target.
pub enum Strike {
    /// No armor and no soak.
    Direct(Damage),
    Indirect(Blow),
}

impl Casting {
    pub fn plan(fight: &Fight, command: &Command) -> Result<Self, Msg> {
        let (caster, targets) = (&fight[fight.who(command)?], fight.targets(command)?);
        let spells = caster.sheet.spells.iter().map(|spell| (spell, spell.name()));
        let spell = names::pick("spell", command.text("spell"), spells)?.clone();
        let magic = caster.sheet.magic;
        let force = command.number("force").unwrap_or(magic.max(1));
        if force > 2 * magic {
            refuse!(
                "sr4-force-limit",
                who = &caster.name,
                tag = caster.id.to_string(),
                force = force,
                most = 2 * magic
            );
        }
        if targets.len() > 1 && !spell.area {
            refuse!("sr4-not-area", spell = &spell.name);
        }
        let mut pool = attack::hindered(caster, caster.sheet.skill_pool(Attribute::Magic, "spellcasting"), command);
        if spell.kind == Some(SpellKind::Indirect) {
            pool.add("cover", defense::cover_for_attacker(fight, command));
        }
        Ok(Self { who: caster.id, targets, spell, force, pool, counter: fight.option(command, "counter")? })
    }

    /// Hits above Force are lost.
    pub fn capped(&self, hits: i32) -> i32 {
        hits.min(self.force)
    }

    pub fn counterspell(&self, fight: &Fight) -> Option<Test> {
        let mage = &fight[self.counter?];
        let pool = Pool::of("counterspelling", mage.sheet.skills.rating("counterspelling"));
        Some(Test::new("counterspell", mage.id, mage.modified(pool)))
    }

    pub fn is_countered_for(&self, fight: &Fight, target: &Combatant) -> bool {
        self.counter.is_some_and(|mage| !fight[mage].side.opposes(target.side))
    }

    /// The target's defense pool, if they get a roll, and what strikes them. None if the spell cannot touch them.
    pub fn against(&self, fight: &Fight, target: &Combatant, command: &Command) -> Option<(Option<Pool>, Strike)> {
        let direct = |attribute: Attribute| {
            let pool = target.sheet.pool(&[attribute]).plus("mod", command.number_or_0("defense_mod"));
            Some((Some(pool), Strike::Direct(Damage { boxes: self.force, stun: self.spell.stun })))
        };
        match self.spell.kind.unwrap_or_default() {
            SpellKind::Mana if target.sheet.kind == sheet::Kind::Drone => None,
            SpellKind::Mana => direct(Attribute::Willpower),
            SpellKind::Physical => direct(Attribute::Body),
            SpellKind::Indirect => {
                let code =
                    DamageCode { value: self.force, stun: self.spell.stun, halves: true, ..DamageCode::default() };
                let threat = Threat::Ranged { spread: if self.spell.area { 2 } else { 0 } };
                let mut blow = Blow::new(code, 0, true, command);
                blow.is_spell = true;
                Some((defense::pool(fight, &fight[self.who], target, threat, command), Strike::Indirect(blow)))
            }
        }
    }
}

fn cast(scene: &mut Scene, command: &Command) -> Done {
    let casting = Casting::plan(scene, command)?;
    let (who, force) = (casting.who, casting.force);
    actions::spend(scene, who, actions::COMPLEX);
    let rolled = Test::new("cast", who, casting.pool.clone()).hits(scene)?;
    let hits = casting.capped(rolled);
    say!(
        scene,
        "sr4-casts",
        who = scene.name(who),
        spell = &casting.spell.name,
        force = force,
        hits = hits,
        lost = rolled - hits
    );
    let counterspell = casting.counterspell(scene).map_or(Ok(0), |test| test.hits(scene))?;
    scene.each(&casting.targets, |scene, target| {
        let countered = if casting.is_countered_for(scene, &scene[target]) { counterspell } else { 0 };
        let Some((pool, strike)) = casting.against(scene, &scene[target], command) else {
            say!(scene, "sr4-no-mind", who = scene.name(target));
            return Ok(());
        };
        let own = match (&strike, pool) {
            (Strike::Direct(_), Some(pool)) => Test::new("defense", target, pool).hits(scene)?,
            (_, pool) => defense::roll(scene, target, pool)?,
        };
        let net_hits = attack::net_hits(hits, own + countered);
        say!(scene, "sr4-resists-spell", who = scene.name(target), hits = own, countered = countered, net = net_hits);
        match strike {
            _ if net_hits == 0 => {}
            Strike::Direct(damage) => monitors::hurt(scene, target, damage.plus(net_hits)),
            Strike::Indirect(blow) => blow.land(scene, target, net_hits)?,
        }
        Ok(())
    })?;
    drain(scene, &casting)
}

fn drain(scene: &mut Scene, Casting { who, spell, force, .. }: &Casting) -> Done {
    let sheet = &scene[*who].sheet;
    let attribute = match sheet.drain_attribute {
        DrainAttribute::Logic => Attribute::Logic,
        DrainAttribute::Charisma => Attribute::Charisma,
        DrainAttribute::Intuition => Attribute::Intuition,
    };
    let drain = Damage { boxes: (force / 2 + spell.drain).max(1), stun: *force <= sheet.magic };
    let resisted = Test::new("drain", *who, sheet.pool(&[Attribute::Willpower, attribute])).hits(scene)?;
    let sum = Pool::of("", force / 2).plus("spell", spell.drain).explain();
    say!(scene, "sr4-drain", dv = drain.code(), sum = sum, hits = resisted, overcast = !drain.stun);
    monitors::hurt(scene, *who, drain.plus(-resisted));
    Ok(())
}
