## What each option does. The first of these keys that exists is used: about-GAME-VERB-OPTION, about-VERB-OPTION,
## about-GAME-any-OPTION, about-any-OPTION. For set, add and effect, "sheet" stands in place of "any".

## In any command

about-any-mod = Added to the roll.
about-any-defense-mod = Added to the target's defense.
about-any-weapon = Which weapon. By default the one in hand.
about-any-mode = The fire mode.
about-any-range = The range band.
about-any-meters = The distance to the target.
about-any-defend = How the target defends.
about-any-specialty = A specialization applies.
about-any-against = Who opposes the test.
about-any-difficulty = The difficulty of the test.
about-any-by = The medic.
about-any-medkit = The rating of the medkit.
about-any-minutes = For how many minutes.
about-any-hours = For how many hours.
about-any-side = The side that they join.
about-any-drop = Takes it off the sheet.
about-any-overwrite = Replaces what has that name already.
about-any-back = Which command, counting back: 1 is the last.
about-init-pin = Keeps the score for later turns, until it is given without this.
about-keep-name = Its name in the library.
about-reload-weapon = Which gun.

## Sheets and effects

about-sheet-side = Whose side they are on.
about-sheet-dice = Who rolls for them: the tracker or the table.
about-sheet-notes = Free text on the sheet.
about-sheet-hidden = In the fight, but unknown to the players.
about-sheet-offstage = Prepared, but not in the fight until they enter.
about-sheet-alias = The name that the players see.
about-set-status = Overrules the boxes, until it is set to auto.
about-set-name = Another name.
about-add-from = Copies an entry of the library, or someone in the fight.
about-effect-mod = Added to all their tests.
about-effect-damage = Lands unresisted at the end of each turn.
about-effect-turns = Lasts through that many turn ends.
about-effect-until = Ends when that combatant next becomes active.
about-effect-minutes = Lasts that many minutes.
about-effect-hours = Lasts that many hours.
about-effect-source = Ends when that combatant is no longer up.
about-effect-dice = Added to one roll or skill, as in "dice.defense=+2".

## Weapons

about-weapon-skill = The skill that it is used with.
about-weapon-damage = Its damage.
about-weapon-class = Its class, which gives the figures that are left out.
about-weapon-clip = The rounds that it holds. Without this they are not counted.
about-weapon-modes = Its fire modes, such as "SA/BF".
about-weapon-loaded = The rounds in it now.
about-weapon-ammo = The kind of rounds in it.
about-weapon-pool = The dice to roll, in place of Agility and the skill.
about-weapon-bonus = Added to its roll.
about-weapon-specialty = Always adds the specialization's dice.
about-weapon-reach = Its reach in melee.
about-weapon-recoil-comp = Its recoil compensation.
about-weapon-heavy = Doubles recoil.
about-weapon-toxin = The toxin that a hit delivers.
about-weapon-kind = How it is used.
about-weapon-automatic = It can fire bursts and automatic fire.
about-weapon-bullets = The dice for the bullets that hit in automatic fire.
about-weapon-dice = Its damage dice, in place of those of its class.
about-weapon-range = Its range in meters.
about-weapon-rate = Its uses in a turn.
about-weapon-burst = The damage dice of a burst.
about-weapon-custom = +1, and -1 on the owner's other weapons of that skill.

## Shadowrun 4

about-boost-edge = Spends Edge on that roll.
about-any-cover = The target's cover, for this attack only.
about-any-in-cover = Cover that stays with the target afterwards.
about-any-full-defense = The target goes on full defense first.
about-any-sight = The visibility, which costs dice according to their vision.
about-any-running = The attacker is running: -2.
about-any-in-melee = The attacker shoots from a melee: -3.
about-any-offhand = With the off hand: -2.
about-any-blind = At a target that they cannot see: -6.
about-any-target-running = The target is running: +2 to defend.
about-any-falloff = The damage lost with each meter.
about-sr4-any-meters = The distance, which gives the range by the weapon's class.
about-sr4-any-armor = The armor that counts, if not the usual one.
about-sr4-any-with = The attribute that resists the damage.
about-attack-wide = A wide burst: it lowers the defense, and adds no damage.
about-attack-charge = A charge in melee: +2.
about-attack-friends = Friends in the melee: +1 each, up to 4.
about-attack-called = A called shot: trades dice for damage, or to ignore armor.
about-attack-barrier = The armor of a barrier in the way.
about-throw-code = A damage code, or the name of a grenade.
about-throw-aero = An aerodynamic grenade, which scatters 2d6 meters.
about-throw-launcher = From a launcher: heavy weapons, and a scatter of 3d6 meters.
about-reload-ammo = Changes to this kind of rounds.
about-cast-force = The Force, up to twice their Magic.
about-cast-counter = Who counterspells, or none.
about-cast-focus = A focus sustains it, at no cost in dice.
about-spell-kind = How it reaches its target.
about-spell-stun = Its damage is Stun.
about-spell-area = It takes several targets.
about-spell-drain = Added to half the Force for drain.
about-spell-sustained = It lasts while it is sustained.
about-spell-does = What it does.
about-spell-resisted = The rating that resists it.
about-spell-per-hit = What each hit changes.
about-spell-least-hits = The fewest hits that do anything.
about-spell-most-hits = The most hits that count.
about-spell-passes-by-hits = It gives as many passes as hits.
about-spell-least-force = The target's rating that the Force must reach.
about-apply-on = Who gets it, if not themselves.
about-any-rating = The item's rating.
about-toxin-power = Its Power, in place of the table's.
about-toxin-protection = Dice added to resist it.
about-gear-count = How many there are. Each use spends one.
about-gear-drug = The drug of the table that it is.
about-gear-toxin = The toxin of the table that it is.
about-gear-grenade = The grenade of the table that it is.
about-rest-days = For how many days.
about-test-threshold = The hits needed.
about-test-with = The skill that the opponent rolls.
about-surprise-ambush = Who lies in ambush.
about-option-wounds = Whether a row of boxes costs a die once full, or once begun.
about-option-printing = Whose rules apply: the 2009 printing, the first one, or the quick-start.
about-option-knockdown = A heavy blow leaves its target prone.

## Framewerk

about-boost-drama = Spends Drama on more dice for that roll.
about-boost-hinder = Spends the opponent's Drama to take dice from that roll.
about-resist-armor-type = Which of the two armor ratings is rolled.
about-test-attribute = The attribute that is added.

## Shadowrun Universes

about-any-spend = The tokens spent on it.
about-any-weakness = A weakness applies.
about-any-reserve = The reserve of tokens.
about-sru-any-armor = The hit ignores armor.
about-sru-any-area = It can fill more than three boxes of a group.
about-sru-any-where = Where the wound is.
about-sru-any-kind = What kind of wound it is.
about-sru-damage-defense-mod = Counts with the armor against a stunning hit.
about-sru-resist-defense-mod = Counts with the armor against a stunning hit.
about-attack-protect = The tokens that the target spends on defense.
about-attack-damage = The damage, in place of a weapon's.
about-spend-label = Which Essence point. By default the first one left.
about-recharge-amount = The tokens given back, in place of that share.
about-firstaid-wound = The number of the wound to treat.
about-rest-nights = For how many nights.
about-rest-hospital = In a hospital, where a night heals every wound.

## Black Stars Rise

about-blackstars-attack-mod = Makes the blow worse for its target.
about-blackstars-attack-defense-mod = Softens the blow.
about-blackstars-any-conditions = The names of the conditions that it gives.
about-blackstars-any-status = What becomes of a target at their threshold.
about-blackstars-any-wound = The moves to wound on a player character.
about-test-stat = The stat that is added.

## Biohazard

about-biohazard-any-first = Who wins the initiative, if a turn begins.
about-biohazard-any-fumble = Who loses their action, if a turn begins.
about-option-action-roll = The dice of an action, such as 2D6: a house rule.
about-option-target = The total that those dice must reach.
about-sheet-shown = Whether the players see a foe's wounds in a word, or their exact boxes.
about-add-weapon = One of the weapons of the game's tables, or the name of their own.
needs-attack-wide = It takes a burst.
needs-sr4-attack-mode = It takes a gun.
needs-sr4-any-range = It takes a ranged attack.
needs-sr4-any-meters = It takes a ranged attack.
needs-sr4-any-cover = Cover counts only against shots and harmful spells.
needs-sr4-any-in-cover = Cover counts only against shots and harmful spells.
needs-sr4-any-target-running = It counts only against shots and indirect spells.
needs-attack-charge = It takes a melee attack.
needs-attack-friends = It takes a melee attack.
needs-attack-lethal = It takes astral combat.
needs-attack-called = It takes an attack that does damage, and no long or full burst.
needs-attack-barrier = It takes a physical attack that does damage.
needs-sr4-any-armor = It takes damage that meets armor.
needs-sr4-any-with = It takes damage that meets armor.
needs-sr4-test-with = It takes an opponent: against=NAME.
needs-test-extended = It takes a threshold.
needs-test-program = Their sheet has no programs.
needs-cast-focus = It takes a sustained spell.
needs-cast-counter = Only a harmful spell is countered.
needs-cast-defend = Only an indirect spell can be dodged.
needs-cast-full-defense = Only an indirect spell can be dodged.
needs-cast-defense-mod = Nobody rolls against this spell.
needs-throw-aero = A launched grenade has its own scatter.
needs-sr4-throw-falloff = Nobody is named as being near the blast.
needs-reload-ammo = A power takes no rounds.
needs-sr4-stabilize-mod = Without a medic there is no roll: by=NAME.
needs-sr4-stabilize-medkit = Without a medic there is no roll: by=NAME.
needs-sr4-stabilize-conditions = Without a medic there is no roll: by=NAME.
needs-apply-rating = This item works the same at any rating.
needs-power-mod = Crushing someone who is engulfed takes no roll.
about-keep-effect = One of their effects, to save in place of their sheet. Its label then gives it to anyone.
