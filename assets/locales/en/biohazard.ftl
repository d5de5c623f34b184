ruleset-biohazard = Biohazard
sim-policy-biohazard = It uses the encounter's house-rule dice, and leaves out aiming and defending.
column-e-cg = E-CG
column-rounds = Rounds
do-ribbon = Ink ribbon
about-ribbon = Spends an ink ribbon to record health and rounds. Not in combat.
do-restore = Restore
about-restore = Returns to what the last ink ribbon recorded.
bio-ask-first = Who wins initiative?
bio-ask-fumbles = Critical failures:
bio-ask-verdict = { $who }, make your roll (modifier { $bonus }). Outcome:
bio-dodges = dodges
bio-fails-to-dodge = tries, fails

## The log

bio-wins = { $who } wins initiative.
bio-fumbles = { $who } fumbles initiative, and loses this turn's action.
bio-attacks = { $who } attacks { $target } with { $weapon }: { $hits ->
        [yes] on target
       *[other] a miss
    }.
bio-defends = { $who } { $dodged ->
        [yes] dodges
       *[other] fails to dodge
    }{ $spent ->
        [yes] , which is their action
       *[other] {""}
    }.
bio-takes = { $who } loses { $points }: { $left } left.
bio-past-rate = { $who } goes past the turn's action: { $weapon } has a rate of { $rate }.
bio-late-defense = a defense takes the turn's one action, and { $who } has already used it.
bio-too-far = this is more than twice the { $range } m range of { $weapon }; the penalty is yours to set.
bio-records = { $who } types a record: { $left } ink { $left ->
        [one] ribbon
       *[other] ribbons
    } left.
bio-restores = { $who } returns to their record, with { $health } health.

## The sheet

bio-ecg = { $state ->
        [fine] Fine
        [caution] Caution
        [danger] Danger
        [poison] Poison
       *[other] Flatline
    } { $left }/{ $hp }
bio-action-left = { $unused ->
        [yes] one action
       *[other] action used
    }
bio-burst = burst { $dice }
bio-ribbons = ribbons { $count }
bio-sheet-record = On record: { $health } health

## Refusals

bio-who-first = Who wins initiative?
    .hint = Give first=NAME, or scores such as init.NAME=9.
    .form = {""}
bio-call-it = The table calls this roll, since the encounter has no house dice.
    .hint = Give { $roll }=hit or { $roll }=miss.
    .form = {""}
bio-no-odds = No odds: the encounter has no house dice.
    .hint = For house dice: option action_roll=2D6 target=8
    .form = Set them in the fight's options.
bio-no-burst = { $weapon } has no burst dice.
    .hint = Give it some with "weapon".
    .form = Edit the weapon to give it some.
bio-ribbon-in-combat = An ink ribbon cannot be used in combat.
    .hint = "end" ends the fight. The tracker's own autosave always runs.
    .form = End the fight first. The tracker's own autosave always runs.
bio-no-record = { $who } has used no ink ribbon.

## Game words

term-hp = hit points
term-health = health lost
term-ribbons = ink ribbons
term-rate = rate
term-custom = custom
term-meters = meters
term-fumble = critical failures
term-e-cg = E-CG
term-action-roll = action roll
do-run = Run
about-run = Flees or gives chase, which takes their action.
about-biohazard-attack-where = The spot aimed at. Give its modifier with mod=.
bio-runs = { $who } runs { $meters } m.
seen-bio-runs = { $who } runs.
bio-aims-at = { $who } aims at: { $spot }.
bio-parries = { $who } { $parried ->
        [yes] parries
       *[other] fails to parry
    }{ $spent ->
        [yes] , which costs their action
       *[other] {""}
    }.
seen-bio-parries = { $who } { $parried ->
        [yes] parries
       *[other] fails to parry
    }.
bio-spot-modifier = mod. for that spot
bio-defends-by = defends by
bio-defense-outcome = defense result
bio-defense-holds = succeeds
bio-defense-fails = fails

## Aim, volleys and lingering foes

bio-aims = { $who } takes aim at { $target }: +{ $bonus }.
seen-bio-aims = { $who } takes aim at { $target }.
bio-loses-aim = { $who } loses their aim.
bio-sheet-aim = Aiming at { $target }
bio-sheet-lingers = Lingers: dying at 0 health
bio-ask-defense = { $attacker } hits. Defense of { $who }:
bio-volley-without = { $who } has no action left, and is left out.
bio-volley-spent = Nobody in this volley has an action left.
    .hint = To overrule, attack with one at a time.
bio-wins-and-fumbles = { $who } cannot both win initiative and fumble it.
    .hint = Name another winner with first=.
    .form = Pick another winner.
term-lingers = lingers

## What an option needs

needs-biohazard-any-first = No turn begins with this command.
needs-biohazard-any-fumble = No turn begins with this command.
needs-biohazard-attack-meters = It takes a weapon with a range, a clip or a burst.
needs-biohazard-attack-defense-mod = It takes a defense, given by defend= or defense=.
bio-attacks-left = { $left } more { $left ->
        [one] attack
       *[other] attacks
    }
about-biohazard-add-weapon = The name of their weapon.
in-biohazard-about-aim = Takes their action: +1 on the next attack for each turn spent, up to +3.
in-biohazard-about-resist = Plain damage: this game has no roll to resist.
in-biohazard-about-firstaid = A medic's action. A success brings someone who is dying back to 1 health.
in-biohazard-about-stabilize = First aid that succeeds with no roll.
