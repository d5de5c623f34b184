## Building blocks

aside = { $main } ({ $aside })
rating = { $name } { $value }
modifier = modifier { $value }
warning = Warning: { $text }
note = Note: { $text }
about-someone = { $who }: { $remark }
import-note = { $name }: { $remark }
log = Log
unarmed = Unarmed
sheet-weapon = { $weapon } · { $pool }
rounds-left = { $left } left
dies-in-turn = dies in turn { $turn }
remark-aim = aim +{ $bonus }
remark-pinned = pinned
remark-alias = as "{ $alias }"
stage-ready = Not started
stage-over = Ended in turn { $turn }
stage-pass = Turn { $turn } · Pass { $pass } of { $passes }

## Dice

roll-init = initiative
roll-attack = attack
roll-defense = defense
roll-damage = damage
roll-test = test
roll-line = { $who }, { $roll }: { $dice } → { $outcome }
dice-count = { $dice } { $dice ->
        [one] die
       *[other] dice
    }
dice-best = { $dice }d{ $sides } keep best
dice-explained = { $dice } = { $sum }
dice-explained-aside = { $dice } ({ $sum })
dice-explained-twice = { $dice } (dice: { $pool }; bonus: { $bonus })
outcome-hits = { $hits } { $hits ->
        [one] hit
       *[other] hits
    }
outcome-score = score { $score }
outcome-total = total { $total }
outcome-best = { $dice ->
        [one] die
       *[other] best die
    } { $face }
outcome-glitch = glitch
outcome-critical-glitch = critical glitch
outcome-fumble = critical failure
outcome-success = { $success ->
        [yes] success
       *[other] failure
    }
outcome-called = { $result } (called)
outcome-faces = { $faces }: { $result }
outcome-kept = { $faces }, read as { $kept }: { $result }
ask-roll = { $who }, roll { $dice } for { $roll }. { $answer }:
damage-from = { $damage } from { $who }
odd-result = { $result } is taken as called, though the { $roll } roll can give only { $least } to { $most }.
tests = { $who } tests { $skill }: { $outcome }.
test-parts = { $first }+{ $next }
term-hits = Hits
term-total = Total
term-score = Score

## The turn

turn-begins = Turn { $turn }
pass-begins = Pass { $pass }
phase-begins = { $who } acts.
phase-resumes = Back to { $who }.
nobody-acts = Nobody can act in this turn.
holds = { $who } holds their action.
hold-lapses = { $who } loses the action that they held.
cuts-in = { $who } acts now.
initiative-set = Initiative of { $who }: { $score }.
fight-ends = The fight is over.
acts-out-of-turn = { $who } acts out of turn.
acts-while-down = { $who } acts while { $status }.
acts-again = { $who } has no action left in this pass.
holds-after-acting = { $who } has already acted in this phase, and holds a whole one.
no-action-left = { $who } goes past the actions of one phase.
option-unused = "{ $option }" has no effect with { $weapon }.

## Wounds and care

misses = A miss.
no-defense = { $who } gets no defense.
resists = { $who } resists { $amount }.
heals = { $who } heals { $points } { $points ->
        [one] point
       *[other] points
    }.
tends = { $medic } tends to { $who }.
medic-or-none = Medic (none: no roll)
still-dying = { $who } is still dying.
now-up = { $who } is back in the fight.
now-down = { $who } is down.
now-dying = { $who } is dying.
now-dying-until = { $who } is dying: dead in turn { $turn } if untended.
now-stable = { $who } is stable.
now-dead = { $who } is dead.

## Effects, gear and the roster

effect-begins = { $who }: { $effect }.
effect-ends = { $who }: { $effect } ends.
effect-hurts = { $who } suffers from { $effect }.
effect-damage = { $damage } a turn
effect-turns = { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
effect-until = until { $who } acts
effect-source = from { $who }
effect-floor = { $name } at least { $least }
stat-changed = { $name } { $base } → { $now }
time-passes = Time passes: { $time }.
dice-on = dice on (as "defense +2")
reloads = { $who } reloads { $weapon }{ $rounds ->
        [0] {""}
        [one] : 1 round
       *[other] : { $rounds } rounds
    }.
aims = { $who } takes aim: +{ $bonus }.
aim-at-most = { $who } can aim no better.
spends = { $who } spends { $amount } of { $stock }: { $left } left.
joins = { $who } { $count ->
        [one] joins
       *[other] join
    } the fight.
waits-offstage = { $who } { $count ->
        [one] waits
       *[other] wait
    } offstage.
now-hidden = { $who } is hidden from the players.
now-revealed = { $who } is revealed.
titled = The fight is now called { $title }.
volley-without = { $who } { $is_empty ->
        [yes] has an empty gun
       *[other] is not up
    }, and is left out.
leaves = { $who } leaves the fight.
renamed = { $who } is now called { $name }.
edited = { $who }: { $edits }.
item-set = { $who } has { $item }.
item-dropped = { $who } no longer has { $item }.
options-set = Options: { $edits }.
skill-slip = no rule looks up the skill "{ $skill }". Is it { $near }?
weapon-unskilled = { $weapon } is used unskilled, since { $named ->
        [yes] the sheet lacks { $skill }
       *[other] it names no skill
    }.
weapon-unlisted = { $weapon } is in no table, so it has default figures: { $figures }.
undone = Undone: { $what }
redone = Redone: { $what }
a-correction = the correction
corrected = Corrected. { $count ->
        [0] Nobody's state changes.
       *[other] { $changes }
    }

## Refusals

not-started = No fight is under way.
    .hint = Begin one with "start", or Space on screen.
    .form = Start one first.
already-started = The fight is already under way.
    .hint = "turn" begins the next turn, and "end" ends the fight.
    .form = Move on to the next turn, or end the fight.
nobody-here = There is nobody in this fight.
    .hint = Add someone with "add", or the n key.
    .form = Add someone first.
nobody-active = Nobody is acting.
already-active = { $who } is already acting.
no-initiative = This game has no initiative.
    .hint = "act WHO" hands the spotlight to anyone.
    .form = {""}
no-target = No target is named.
one-target = This takes one target.
no-weapon = { $who } has no weapon.
    .hint = Give damage=N, or add one with "weapon".
    .form = Give the damage, or add a weapon to their sheet.
gun-empty = { $who }'s { $weapon } is empty.
    .hint = Use "reload" (the R key), or another weapon.
    .form = Reload, or use another weapon.
gun-low = { $weapon } has { $left } of the { $needed } rounds that this takes.
    .hint = Use "reload", or another mode.
    .form = Reload, or use another mode.
no-clip = { $weapon } is no gun, so it cannot be reloaded.
too-few = { $who } has { $left } of { $stock } to spend, and this takes { $amount }.
    .hint = Spend fewer, or raise it with "set".
    .form = Spend fewer, or raise it on their sheet.
not-dying = { $who } is { $status }, not dying.
    .hint = To overrule: set { $tag } status=stable
    .form = To overrule, edit their sheet.
thing-as-medic = { $who } is a thing, and can treat nobody.
not-up = { $who } is { $status }, and can do nothing.
    .hint = To overrule: set { $tag } status=up
    .form = To overrule, edit their sheet.
turns-or-until = An effect lasts for "turns", or "until" someone acts, or for a time: only one of these.
no-time = No time is given.
    .hint = Give minutes=N or hours=N.
    .form = Give minutes or hours.
wait-in-fight = During a fight, time passes in turns.
    .hint = Use "turn", or first "end" the fight.
    .form = End the turn, or end the fight first.
side-empty = Nobody is among the { $side }.
bad-change = "{ $text }" is not a name and a number, as "defense +2" is.
no-such-roll = There is no roll or skill called "{ $word }".
    .hint = { $advice }
name-taken = There is already a combatant called "{ $name }".
    .hint = Pick another name, or use "count" for copies.
nothing-to-set = No field is changed.
item-needs = "{ $item }" is new, so it needs its { $field }.
too-many-combatants = The limit is { $most } combatants.
too-many-items = The limit for this list is { $most } items.
too-many-dice = The { $roll } roll would take { $dice } dice, and the limit is { $most }.
no-verdict = The { $roll } roll takes a number or faces, not "hit" or "miss".
no-glitch = The { $roll } roll cannot glitch.
    .hint = Give its result alone.
no-fumble = The { $roll } roll cannot be fumbled.
    .hint = Give its result.
bad-face = The { $roll } roll uses d{ $sides }, which cannot show { $face }.
face-count = The { $roll } roll has { $dice } { $dice ->
        [one] die
       *[other] dice
    }, but { $faces } { $faces ->
        [one] face was
       *[other] faces were
    } given.
    .hint = Give every face, or just the result.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
nothing-to-amend = There is no command to amend.
no-figure-to-amend = "{ $title }" has no figure to correct.
volley-in-short = { $who } and { $others } more attack { $target }.
amend-what = "amend" needs the values to change.
    .hint = As in: amend attack=4
amend-not-given = The last command has no "{ $word }" to take away.
too-far-back = The log has only { $steps } { $steps ->
        [one] step
       *[other] steps
    }.
later-step-fails = Nothing is changed, since the step at back={ $back } could no longer be played ({ $line }): { $cause }
    .hint = Correct or retract that one first: { $what }
volley-of-nobody = Nobody in this volley can attack.
    .hint = They are down, or must "reload".
    .form = They are out of the fight, or must reload.
odds-of-one = Odds are for one combatant at a time.
is-offstage = { $who } is offstage.
    .hint = Bring them in with: enter { $tag }
    .form = Bring them on first.
already-onstage = { $who } is already in the fight.
offstage-while-acting = { $who } is acting, and cannot go offstage.
    .hint = End their phase first, with "next".
    .form = End their phase first.
field-taken-as = "{ $typed }" is taken as { $meant }.

## What a command cannot use

option-has-no-use = "{ $word }" has no use here. { $reason }
    .hint = Leave it out.
has-no-part = { $who } has no part in this, and makes no { $roll } roll.
    .hint = Check the name after the dot.
rolls-no-initiative = { $who } rolls no initiative now.
    .hint = To change a score in mid-turn: init { $tag } SCORE
    .form = {""}
impossible-result = The { $roll } roll can give only { $least } to { $most }, not { $result }.
taken-as-called = { $doubt } It is taken as called.
asked-again = { $doubt } Correct it, or press Enter to insist.
dies-within = { $who } (in { $time })
would-die-waiting = This would be the death of { $deaths }.
    .hint = Tend to them first, or add "anyway".
    .form = Tend to them first, or choose to go on anyway.
party-leaves-behind = Left behind: { $what }.
term-anyway = anyway
about-any-anyway = Lets the time pass even if a player or an ally dies of it.
remark-rigged-by = rigged by { $who }
remark-in-drone = in { $drone }
sheet-master = Serves { $master }.
no-longer-active = It would be the phase of { $who }, and no longer that of { $actor }.
old-step-differs = An earlier release played it, and today's rules or files would give something else.
id-taken = Two combatants have the id "{ $id }".
    .hint = An id belongs to one character. Take it off the other, or off an entry with a count.
not-an-attacker = { $who } is not one of the attackers.
figure-changed = { $what } { $was } → { $now }
changes-of = { $who }: { $changes }.
fact-fight = The fight
fact-stage = now at
fact-active = active
fact-waiting = still to act
fact-in-hand = in hand
fact-dies-at = turn of death
fact-here = in the fight
remark-held-by = held by { $who }
remark-holds = holds { $who }
remark-drives = drives
label-held = held
is-free = { $who } is free.
is-held = { $who } is held by { $holder }, and cannot move.
    .hint = To break free: escape { $tag }
    .form = They must escape first.
is-holding = { $who } is holding { $held }, and cannot move.
    .hint = To let go: release { $tag }
    .form = They must let go first.
is-aboard = { $who } is aboard { $vehicle }, and goes where it goes.
    .hint = To get out: leave { $tag }
    .form = They must get out first.
no-vehicle = { $who } is no vehicle or drone.
aboard-itself = That would put { $who } aboard itself.
cannot-drive = { $who } cannot drive.
drives-itself = { $who } is a drone, which drives itself.
    .hint = Board it, or jump into it.
chases-itself = { $who } cannot chase itself.
aboard-and-drives = { $who } cannot be aboard one vehicle and drive another.
has-a-driver = { $who } already drives { $vehicle }.
one-chase = An encounter has one chase, with one quarry.
riders-and-vehicles = The riders ({ $riders }) need one vehicle, or one each, and that names { $vehicles }.
standing-wrecked = wrecked
standing-broken = broken
now-ruined = { $vehicle ->
        [yes] { $who } is wrecked.
       *[other] { $who } is broken.
    }
term-driver = driver
term-aboard = aboard
term-holder = held by
term-quarry = quarry
ask-best = { $dice ->
        [one] Die
       *[other] Best die
    }{ $bonus ->
        [0] {""}
       *[other] , bonus included
    }
weapon-skill = weapon's skill
target-number = total to reach
