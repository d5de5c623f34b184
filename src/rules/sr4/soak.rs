//! A blow that has landed: armor, the soak roll, knockdown and shock.

use super::damage_code::DamageCode;
use super::hits::Test;
use super::monitors::{self, Damage};
use super::sheet::{Attribute, Kind, Sheet};
use super::weapon::Weapon;
use super::{Combatant, Fight, Scene, Sr4};
use crate::command::{self, Command, Spec};
use crate::dice::{Pool, half};
use crate::fight::{Done, Effect, Id, Row, say};
use crate::text::{Arg, Msg, msg, words};

words!(Armor { Ballistic = "ballistic", Impact = "impact", None = "none" });

pub const STUNNED: &str = "stunned";
const HITS_AGAINST_SHOCK: i32 = 3;

pub fn rows() -> Vec<Row<Sr4>> {
    let spec = Spec::on("resist")
        .arg("code", command::Kind::Amount)
        .option("armor", command::Kind::of::<Armor>())
        .option("with", WITH)
        .option("mod", command::Kind::MODIFIER);
    vec![(spec.rolls(&["soak", "shock"]), |scene, command| {
        let (who, blow) = Blow::resisted(scene, command)?;
        say!(scene, "resists", who = scene.name(who), amount = blow.damage.code());
        blow.land(scene, who, 0)
    })]
}

const WITH: command::Kind = command::Kind::Word(&["body", "willpower"]);

pub fn options(spec: Spec) -> Spec {
    spec.rare("armor", command::Kind::of::<Armor>()).rare("with", WITH)
}

#[derive(Clone, Copy)]
pub struct Blow {
    pub damage: Damage,
    code: DamageCode,
    pub armor: Armor,
    with: Attribute,
    soak_mod: i32,
    /// A called shot adds to the DV before it meets the armor.
    pub called: i32,
    /// A narrow burst adds to it afterwards.
    pub burst: i32,
    pub is_spell: bool,
}

impl Blow {
    /// `impact` says which armor it meets, unless the code or the command says otherwise.
    pub fn new(code: DamageCode, strength: i32, impact: bool, command: &Command) -> Self {
        let usual = if impact || code.flechette || code.halves { Armor::Impact } else { Armor::Ballistic };
        let (armor, with) = (command.word("armor").unwrap_or(usual), command.word("with").unwrap_or(Attribute::Body));
        Self { damage: code.damage(strength), code, armor, with, soak_mod: 0, called: 0, burst: 0, is_spell: false }
    }

    pub fn of_weapon(weapon: &Weapon, wielder: &Sheet, command: &Command) -> Self {
        let (code, impact) =
            if weapon.is_melee() { (weapon.damage, true) } else { weapon.ammo.applied_to(weapon.damage) };
        Self::new(code, wielder.strength, impact || code.stun, command)
    }

    pub fn resisted(fight: &Fight, command: &Command) -> Result<(Id, Self), Msg> {
        let blow = Self::new(DamageCode::fixed(command.text("code"))?, 0, false, command);
        Ok((fight.who(command)?, Self { soak_mod: command.number_or_0("mod"), ..blow }))
    }

    /// The target's armor against this blow, before AP.
    pub fn armor_rating(&self, target: &Combatant) -> i32 {
        let sheet = &target.sheet;
        match (self.armor, sheet.kind) {
            (Armor::None, _) => 0,
            (_, Kind::Spirit) if self.is_spell => 0,
            (_, Kind::Spirit) => 2 * sheet.magic,
            (Armor::Ballistic, _) => sheet.armor.0,
            (Armor::Impact, _) => sheet.armor.1,
        }
    }

    fn modified_armor(&self, target: &Combatant) -> i32 {
        match self.armor_rating(target) {
            0 => 0,
            rating => (if self.code.halves { half(rating) } else { rating } + self.code.ap).max(0),
        }
    }

    fn modified_dv(&self, net_hits: i32) -> Damage {
        self.damage.plus(self.called + net_hits)
    }

    /// What the target has to soak. None if hardened armor stops it, or they cannot feel it.
    pub fn past_armor(&self, target: &Combatant, net_hits: i32) -> Option<Damage> {
        let (sheet, dv) = (&target.sheet, self.modified_dv(net_hits));
        let is_hardened = sheet.hardened || matches!(sheet.kind, Kind::Spirit | Kind::Drone);
        let beats_armor = dv.boxes > self.modified_armor(target);
        let is_stopped = is_hardened && !beats_armor || dv.stun && sheet.kind == Kind::Drone;
        (!is_stopped).then(|| Damage { stun: dv.stun || !beats_armor, ..dv }.plus(self.burst))
    }

    pub fn soak(&self, target: &Combatant) -> Test {
        let pool = (target.sheet.pool(&[self.with]).plus("armor", self.modified_armor(target)))
            .plus("bonus", target.sheet.soak_bonus)
            .plus("mod", self.soak_mod);
        Test::new("soak", target.id, pool)
    }

    pub fn land(&self, scene: &mut Scene, target: Id, net_hits: i32) -> Done {
        let damage = self.past_armor(&scene[target], net_hits);
        if scene.is_told() {
            self.explain(scene, target, net_hits, damage);
        }
        let Some(damage) = damage else { return Ok(()) };
        let soaked = self.soak(&scene[target]).hits(scene)?;
        say!(scene, "sr4-soaks", hits = soaked);
        monitors::wound(scene, target, damage.plus(-soaked), scene.options.knockdown);
        if self.code.electric && scene[target].is_up() && scene[target].sheet.kind != Kind::Drone {
            self.shock(scene, target, net_hits)?;
        }
        Ok(())
    }

    fn explain(&self, scene: &mut Scene, target: Id, net_hits: i32, damage: Option<Damage>) {
        let (dv, rating) = (self.modified_dv(net_hits), self.armor_rating(&scene[target]));
        let sum = match Pool::of("called", self.called).plus("", net_hits) {
            added if added.total() == 0 => dv.code(),
            added => msg!("sr4-dv-sum", base = self.damage.code(), added = added.explain(), dv = dv.code()),
        };
        let armor = match self.modified_armor(&scene[target]) {
            modified if modified == rating => Msg::text(rating),
            modified if self.code.halves => msg!("sr4-armor-halved", armor = modified, rating = rating),
            modified => msg!("sr4-armor-ap", armor = modified, rating = rating, ap = Arg::signed(self.code.ap)),
        };
        let outcome = match damage {
            None if dv.stun && scene[target].sheet.kind == Kind::Drone => "ignored",
            None => "stopped",
            Some(_) if dv.stun => "stun",
            Some(damage) if damage.stun => "softened",
            Some(_) => "beats",
        };
        say!(scene, "sr4-meets-armor", dv = sum, armor = armor, outcome = outcome);
        if let Some(damage) = damage.filter(|_| self.burst > 0) {
            say!(scene, "sr4-burst", bonus = self.burst, dv = damage.code());
        }
    }

    fn shock(&self, scene: &mut Scene, target: Id, net_hits: i32) -> Done {
        let worn = Self { armor: if self.armor == Armor::None { Armor::None } else { Armor::Impact }, ..*self };
        let victim = &scene[target];
        let pool =
            victim.sheet.pool(&[Attribute::Body, Attribute::Willpower]).plus("armor", worn.armor_rating(victim) / 2);
        let test = Test::new("shock", target, victim.modified(pool)).needing(Some(HITS_AGAINST_SHOCK));
        let effect = if test.roll(scene)?.succeeded() {
            Effect { modifier: -2, ..Effect::named("shaken") }
        } else {
            monitors::fall(scene, target);
            Effect::named(STUNNED)
        };
        scene.inflict(target, Effect { turns: Some(2 + net_hits), ..effect });
        Ok(())
    }
}
