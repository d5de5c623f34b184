ruleset-framewerk = Framewerk (CthulhuTech)
sim-policy-framewerk = It leaves out Drama points, suppression and declaring more than one action. With no positions, every shot is at medium range.
column-vitality = Vitality
column-level = Wounds (to next)
do-declare = Declare actions
about-declare = Sets this turn's actions: two give -2 and three give -4.
roll-armor = armor
roll-bullets = bullets
fw-drama-on = { $boost ->
        [drama] Drama ({ $left })
       *[other] Hinder ({ $left } Drama)
    } on { $roll }

## The log

fw-attacks = { $who } attacks { $target } with { $weapon }: { $total } against { $against }.
fw-armor = Armor stops { $armor }{ $halved ->
        [yes] {" "}(half of { $rolled })
       *[other] {""}
    } of { $damage }.
fw-takes = { $who } takes { $points }{ $dead ->
        [yes] {""}
       *[other] : { $level }
    }.
fw-critical = A critical success.
fw-declares = { $who } declares { $actions } { $actions ->
        [one] action
       *[other] actions
    }: { $penalty } on tests.
fw-fumbles = { $who } fumbles the attack, and loses { $actions } actions.
fw-pays = The fumble costs { $who } { $actions } { $actions ->
        [one] action
       *[other] actions
    }{ $left ->
        [0] : the whole turn
       *[other] {""}
    }.
fw-auto-too-late = automatic fire takes the whole turn, and { $who } has already used an action.
fw-not-automatic = { $weapon } is not automatic.

## The sheet

fw-level = { $level ->
        [0] Unhurt
        [1] Flesh
        [2] Light
        [3] Moderate
        [4] Serious
        [5] Death's door
       *[other] Dead
    }{ $next ->
        [0] {""}
       *[other] {" "}({ $next })
    }
fw-weapon = { $dice ->
        [0] {""}
       *[other] { $dice }d10{" "}
    }{ $kind ->
        [melee] melee
        [ranged] ranged
       *[other] fighting
    }{ $automatic ->
        [yes] , auto
       *[other] {""}
    }
fw-drama = Drama { $points }
fw-declared = { $declared } { $declared ->
        [one] action
       *[other] actions
    } declared (max { $limit }){ $penalty ->
        [0] {""}
       *[other] , at { $penalty }
    }
fw-sheet-wounds = Damage { $damage }/{ $size }.{ $level ->
        [3] {" "}Half move, at most 2 actions, armor halved.
        [4] {" "}Crawls, 1 action, no armor roll.
        [5] {" "}Out, and dying.
       *[other] {""}
    }
fw-armor-type = { $kind ->
        [melee] melee
       *[other] ranged
    }

## Refusals

fw-one-target = Only automatic and suppressive fire take several targets.
fw-most-suppressed = Suppressive fire covers at most { $most } targets.
    .hint = Make a second attack for the others.
fw-most-bullets = { $weapon } hits with at most { $most } { $most ->
        [one] bullet
       *[other] bullets
    }.
    .hint = Give the number of bullets, or the dice in brackets: bullets=[8]
    .form = Give fewer.
fw-bad-defense = This attack cannot be met with { $skill }, only with: { $allowed }.
    .hint = To overrule, give the total: defense=N
    .form = {""}
fw-action-limit = { $who } can declare at most { $limit } { $limit ->
        [one] action
       *[other] actions
    } in this turn.
    .hint = To overrule: act { $tag }, or set { $tag } actions=N
    .form = To overrule, edit their sheet.
fw-which-attribute = A test of "{ $skill }" needs an attribute.
    .hint = As in attribute=intellect.
    .form = {""}
fw-hinder-who = Whose Drama points hinder this test?
    .hint = Give against=NAME.
    .form = {""}

## Game words

term-intellect = Intellect
term-presence = Presence
term-tenacity = Tenacity
term-vitality = Vitality
term-reflex = Reflex
term-actions = actions
term-drama = Drama
term-hinder = hinder
term-natural-weapons = natural weapons
term-automatic = automatic
term-bullets = bullets
term-die = Die, before halving
term-ranged = ranged
term-suppress = suppress
term-attribute = attribute
term-against = against
term-armor-type = armor
term-melee-armor = melee armor
term-ranged-armor = ranged armor
term-margin = margin
term-limit = limit
term-unskilled-halved = unskilled, halved
term-fighting = fighting
term-armed-fighting = armed fighting
term-marksman = marksman
term-unhurt = unhurt
term-flesh-wounds = flesh wounds
term-light-wounds = light wounds
term-moderate-wounds = moderate wounds
term-serious-wounds = serious wounds
term-death-s-door = death's door
label-fumbled = fumbled
label-surprised = surprised

## Opposed tests, automatic fire and Drama

fw-opposed = { $margin ->
        [0] A tie: { $who } holds
       *[other] { $who } wins by { $margin }
    }.
fw-declaration-lapses = The declaration of { $who } lapses: automatic fire is their one action.
fw-against-self = { $who } cannot oppose their own test.
fw-no-such-roll = "{ $boost }" has no use here: nobody makes the { $roll } roll.
    .hint = Leave it out.
fw-not-their-roll = "{ $boost }" has no use here: { $who } makes no { $roll } roll.
    .hint = The name after the dot is that of whoever rolls.
about-framewerk-test-against = Who opposes the test, with the same skill and attribute.

## What an option needs

needs-framewerk-attack-mode = It takes a ranged weapon.
needs-framewerk-attack-range = It takes a ranged weapon, and suppression is always at short range.
needs-framewerk-attack-defense-mod = The target makes no defense.
needs-framewerk-resist-armor-type = They have no armor.
needs-framewerk-resist-mod = They have no armor of that type to roll.
fw-so-many-actions = { $actions }{ $penalty ->
        [0] , no penalty
       *[other] , { $penalty } on tests
    }
fw-extra-dice = damage (+d10)
in-framewerk-about-surprise = They get no defense until their next phase, or the end of the turn.
in-framewerk-about-resist = The armor roll, then the damage that is left.
in-framewerk-about-test = A skill's dice plus an attribute, against a difficulty or an opponent.
