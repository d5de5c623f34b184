ruleset-blackstars = Black Stars Rise
sim-policy-blackstars = Every blow is taken to land, though in play a move settles that. A wounded move rolls as a whole one.
column-harm = Moves and conditions
do-wound = Wound a move
about-wound = Flips a move to its wounded side.
roll-harm = Suffer Harm
bs-ask-conditions = Name { $count ->
        [one] the condition
       *[other] { $count } conditions
    } (←→ suggests):
bs-ask-status = { $who } is then:
bs-ask-moves = { $count ->
        [one] Move
       *[other] Moves
    } to wound:

## The log

bs-attacks = { $who } attacks { $target } with { $weapon }.
bs-damage = Damage { $damage }{ $armor ->
        [0] {""}
       *[other] {" "}- armor { $armor } = { $points }
    }, against a threshold of { $threshold }.
bs-conditions = { $who } takes { $count ->
        [0] no condition
        [one] a condition: { $labels }
       *[other] { $count } conditions: { $labels }
    }.
bs-extra-names = more names were given than the { $count } needed.
bs-harm = { $who } rolls Suffer Harm: { $outcome }.
bs-suffers = { $total } { $band ->
        [nothing] (10 or more), no harm
        [shaken] (7 to 9), shaken, -1 to Suffer Harm
        [one] (4 to 6), one move is wounded
        [two] (3 or less), two moves are wounded
        [card] (7 or more on a wounded move), read the card
       *[other] (6 or less on a wounded move)
    }
bs-wounded = { $who } flips { $moves } to the wounded side.
bs-heals = { $who } heals { $count } { $count ->
        [one] wound
       *[other] wounds
    }.
bs-move = { $who } rolls { $name }: { $total }, { $band ->
        [full] 10+
        [partial] 7-9
       *[other] 6 or less
    }.{ $wounded ->
        [yes] {" "}The move is wounded: read the card.
       *[other] {""}
    }

## The sheet

bs-card = { $wounded ->
        [yes] ■
       *[other] □
    }{ $name ->
        [suffer-harm] Harm
        [take-a-risk] Risk
        [keep-it-together] Keep
       *[other] Study
    }
bs-sheet-card = { $wounded ->
        [yes] ■ { $name }: wounded
       *[other] □ { $name }: whole
    }
bs-sheet-danger = { $dangerous ->
        [yes] Dangerous: harm 2, or 6 with a heavy weapon
       *[other] Untrained: harm 0, or 4 with a heavy weapon
    }
bs-class-light = light
bs-class-heavy = heavy
bs-class-special = special

## Refusals

bs-no-moves = { $who } is no player character, and has no moves.
bs-which-stat = Take a Risk needs a stat.
    .hint = Give stat=fit, stat=sharp or stat=steady.
    .form = {""}
bs-wounded-already = { $name } is wounded already.
    .hint = Pick another move.
bs-not-wounded = { $name } is not wounded.

## Game words

term-fit = Fit
term-sharp = Sharp
term-steady = Steady
term-dangerous = dangerous
term-class = class
term-light = light
term-special = special
term-stat = stat
term-leverage = leverage
term-harm = harm
term-conditions = conditions
term-moves = moves
term-suffer-harm = Suffer Harm
    .also = Harm
term-take-a-risk = Take a Risk
    .also = Risk
term-keep-it-together = Keep It Together
term-study = Study
label-hurt = hurt
label-bleeding = bleeding
label-limping = limping
label-disarmed = disarmed
label-winded = winded
label-terrified = terrified
label-dying = dying
label-wounded-suffer-harm = wounded: suffer-harm
label-wounded-take-a-risk = wounded: take-a-risk
label-wounded-keep-it-together = wounded: keep-it-together
label-wounded-study = wounded: study
bs-bad-move = "{ $text }" is not a move and its stat, as "patch up sharp" is.
about-any-leverage = +1, for using a foe's conditions.

## Explosives

bs-no-explosive = { $weapon } is no special weapon, and would hit one target.

## What an option needs

needs-blackstars-any-conditions = It takes damage past the armor of someone who is no player character.
needs-blackstars-any-status = A player character's moves decide what becomes of them.
needs-blackstars-any-wound = It takes harm to a player character.
needs-blackstars-resist-leverage = Only a player character rolls to resist.
in-blackstars-about-attack = A blow that lands: its damage, or a player's Suffer Harm.
in-blackstars-about-resist = A player rolls Suffer Harm. Anyone else takes what passes their armor.
in-blackstars-about-test = A move: 2d6 plus a stat.
in-blackstars-about-heal = Makes a wounded move whole, or removes conditions.
