## Panes and bars

too-small = The window is too small: bleedout needs { $width }x{ $height }.
no-terminal = There is no terminal to draw on.
    .hint = To play without one, use "bleedout run FILE [SCRIPT]".
pane-order = { $initiative ->
        [yes] Initiative
       *[other] Spotlight
    }
pane-modifiers = Modifiers
pane-sheet = Sheet
on-the-side = { $side }
phase-left = { $who }: { $left }
holding = holding
log-missed = { $who } is not hit.
log-volley = { $landed } of { $attacks } attacks { $landed ->
        [one] lands
       *[other] land
    }
roster-empty = Nobody is here yet. Press { $key } to add a combatant.
log-empty = { $start } starts the fight. The letter before a name is its tag: { $attack }, then a tag, attacks.
saving-done = saved
saving-behind = saving…
saving-fails = NOT SAVED: { $cause }
odds-shown = { $shown ->
        [yes] The odds are shown.
       *[other] The odds are hidden.
    }
no-attack-yet = There is no attack to repeat yet.

## Hints: the names of keys, then what they do

enter-key = Enter
escape-key = Esc
space-key = Space
empty-key = empty
letter-key = letter
does-choose = choose
does-go = go
does-open = open
does-cancel = cancel
does-close = close
does-back = back to the fight
does-quit = quit
does-scroll = scroll
does-page = page
does-several = several
does-go-with = go with { $tags }
does-one-more = add or remove
does-short-tag = just { $tag }
does-longer-tag = a longer tag
does-ask = on to the roll
does-show = show them
does-roll = roll for them
does-tag = tag
does-change = change
does-fields = fields
does-odds = odds

## Dialogs

pick-who = { $title }: whose tag?
pick-target = { $title } ({ $who }): target's tag?
form-more = More…
flag = { $set ->
        [yes] yes
       *[other] no
    }
rolled = { $who }, { $roll }: { $outcome }
given-glitch = { $result }g
given-fumble = fumble
copy-suffix = -copy
new-turn = New turn: initiative
amending = Amend: { $title }
amend-roll = { $roll } ({ $who })
against-attacker = { $what } against { $who }
nothing-to-choose = { $who } has no { $what ->
        [spell] spell
        [label] effect
        [weapon] weapon for that
        [wound] such wound
        [plane] other plane to go to
        [name] power to use on a target
        [amount] wounded move to heal
        [move] move left to wound
       *[other] move for that
    }.
search = Find:
tag-needs-at = A lone "{ $tag }" is read as the start of a name.
    .hint = For { $who }, type @{ $tag }. For someone else, type more of their name.
menu-title = All actions
library-improvise = Improvise…
library-improvise-named = Improvise "{ $name }"
library-copy = One more { $name }
library-improvise-about = A name and a few numbers are enough: every other field has a default. Or type to search the library.
unsaved-title = This fight is not saved
unsaved-elsewhere = Save it somewhere else, then leave
unsaved-stay = Keep playing
unsaved-lose = Leave, and lose what is not saved
forecast-title = Forecast from here

## The launcher

launcher-title = bleedout · choose a fight
launcher-unfinished = Unfinished fights
launcher-here = Encounters in this folder
launcher-samples = Samples
launcher-blank = A blank fight
launcher-blank-about = Add combatants on screen, from the library or improvised. You can export them as an encounter.
variant-sr4-quick-start = Shadowrun 4 quick-start
launcher-saved-in = { $ruleset }, saved in { $file }
launcher-newer = Newer by { $steps } { $steps ->
        [one] step
       *[other] steps
    }
launcher-older = Older by { $steps } { $steps ->
        [one] step
       *[other] steps
    }
launcher-resume-title = This encounter has an unfinished fight
launcher-resume = Resume
launcher-anew = Start anew
launcher-anew-about = The unfinished fight is kept
launcher-problem = It cannot be opened
blank-fight = New fight

## Keys. The hint is the short form, for the hint bar.

key-start = Start
    .hint = start
key-next = Start, then next actor
    .hint = next
key-attack = Attack (then the target's tag)
    .hint = attack
key-attack-with = Attack by someone else
key-again = Attack with the last settings
key-cast = Cast a spell
    .hint = cast
key-throw = Throw a grenade
key-test = Any other test
key-reload = Reload
    .hint = reload
key-aim = Aim
key-declare = Declare actions
    .hint = declare
key-defend = Full defense
key-resist = Resist damage
    .hint = resist
key-damage = Damage, with no roll
    .hint = damage
key-heal = Heal
    .hint = heal
key-stabilize = Stabilize
    .hint = stabilize
key-firstaid = First aid
    .hint = first aid
key-rest = Rest
    .hint = rest
key-recharge = Recharge a reserve
    .hint = recharge
key-effect = Add an effect
    .hint = effect
key-clear = Clear an effect
key-volley = The whole squad attacks
    .hint = volley
key-steps = Correct an earlier step
    .hint = past step
key-cover = Take or leave cover
    .hint = cover
key-enter = Bring in from offstage
    .hint = enter
key-hide = Hide from the players
    .hint = hide
key-reveal = Reveal to the players
    .hint = reveal
key-title = Name the fight
    .hint = title
steps-title = Correct a step
does-correct = correct
does-retract = retract
does-find = find
key-wait = Let time pass
    .hint = wait
key-apply = A drug or a patch
    .hint = drug
key-delay = Delay: hold the action
    .hint = delay
key-act = Someone acts now
    .hint = act now
key-turn = End the turn now
key-end = End the fight
    .hint = end the fight
key-undo = Undo
    .hint = undo
key-redo = Redo
key-amend = Amend the last command
    .hint = amend
key-new = New combatant, or library
    .hint = add
key-remove = Remove a combatant
key-set = Edit a sheet or a status
    .hint = edit
key-weapon = Add or edit a weapon
key-keep = Save to your library
key-party = Bring in a party
    .hint = party
key-import = Import a character
    .hint = import
key-export = Export as an encounter
    .hint = export
key-save = Save a copy of the fight
key-down = Select the next row (or ↓)
key-up = Select the row above (or ↑)
key-sheet = The selected sheet
    .hint = sheet
key-log = The whole log, with dice
    .hint = log
key-forecast = Forecast the fight
    .hint = forecast
key-odds = Hide or show the odds
key-menu = Menu of all actions
    .hint = menu
key-prompt = Type a command
key-help = This help
    .hint = all keys
key-launcher = Open another fight
    .hint = other fights
key-quit = Quit; the fight is saved
    .hint = quit

## Help

help-title = Keys and commands
help-fields = From the sheet: { $names }.
help-tags = Tags
    .hint = The letter before a name is its tag. After a key that needs a combatant, type the tag, or press Enter for the highlighted row. In a form, Tab moves between fields, ← and → change one, Enter goes on, and Esc cancels at no cost.
help-rolls = Dice from the table
    .hint = When a player is asked to roll, type the result (3), a result with a glitch (3g), f for a critical failure, or the faces (6 5 2 1). An empty answer lets the tracker roll, and Backspace goes back a question. In a command, give any roll by its name: attack=3, soak.ganger2=[1,5,6].
help-signs = Signs
    .hint = ▶ acting, ✓ has acted, … holding, » interrupted, ✗ out of the fight. ● is a pass to come and ○ one that is used. DYING 2/3 †T7 means an overflow of 2 out of 3, and death in turn 7. Players' names are bold, allies' are italic.
help-commands = Commands
    .hint = Type them after a colon; Tab completes and ↑ recalls. Names ignore case, accents and spaces, and @c is the tag c.

## The samples. The hint is the description.

sample-alley = Alley ambush
    .hint = A first fight: two runners, three gangers and a dead end. Start here.
sample-depot = Freight depot
    .hint = Five runners against twelve, between the containers at shift change.
sample-helipad = Helipad extraction
    .hint = The whole table: a mage, a spirit, a drone, a squad of grunts, bursts and grenades.
sample-pumping-station = Pumping station
    .hint = Two agents go down to see what blocks the intake. It has worshippers.
sample-night-market = Night market
    .hint = A handover goes wrong among the stalls: tokens, worn armor and a mob.
sample-ferry = The last ferry
    .hint = Three passengers, a crew that will not turn back, and something in the car deck.
sample-ward = Quarantine ward
    .hint = Three survivors and few rounds. Its dice, 2D6 to reach 8, are a house rule.
does-free = free the seat
does-network = network
key-phones = The players' phones
    .hint = phones
sample-cold-storage = Cold storage
    .hint = Three planes at once: a mage in the astral, a hacker against IC, a rigger and a drone.
sample-quick-start = Last call
    .hint = One against one at closing time, under the rules of the French quick-start.
paste-title = Pasted stat blocks
paste-too-long = A paste holds up to { $most } MiB, as a file does.
does-add = add
does-count = how many
house-rule = These are a house rule, with which the tracker rolls, and gives odds and forecasts. Without them, the table calls each outcome.
library-character = Player character…
library-character-about = One form, with their attributes. They join the players, and roll their own dice.
key-award = Award karma
    .hint = karma
key-advance = Spend karma
    .hint = advance
key-run = Run
    .hint = run
forecast-so-far = Forecast so far: { $played } of { $fights } fights
key-proposal = Open the player's proposal
    .hint = open proposal
key-decline = Decline that proposal
    .hint = decline
sample-highway = Highway getaway
    .hint = A van, a car and two bikes: a chase, with stunts, ramming and a mounted gun.
does-balance = how many?
does-squad = squad
does-risk = risk
does-apply = apply
balance-title = How many?
balance-question = Squad ‹ { $squad } ›, now { $size }. Someone may fall in { $risk }% of fights.
balance-no-squad = There is no squad to resize.
