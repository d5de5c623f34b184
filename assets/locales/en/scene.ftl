do-move = Move
about-move = Goes straight to a spot or away from it, as far as the turn's movement allows.
do-apart = Line up the sides
about-apart = Gives a position to all who have none: two lines, so many meters apart.
do-place = Place
about-place = Adds, edits or removes a named circle on the floor.
do-cue = Cue
about-cue = Keeps a command for a turn, or for when someone is down or hurt.
do-notes = Scene notes
about-notes = Sets your notes on the scene. The players never see them.
do-flee = Flee
about-flee = Those who are up run away, and are out of the fight.
do-surrender = Surrender
about-surrender = Those who are up give in, and are out of the fight.
about-any-at = The center of its area, in place of a list of targets.
about-sheet-at = Their position: coordinates, a place or a combatant.
about-move-to = Where they go: coordinates, a place or a combatant.
about-move-from = What they go straight away from.
about-move-meters = The most that they go.
about-sr4-move-meters = The most that they go.
about-move-walk = Stops at the walking rate.
about-place-at = Its center: coordinates, a place or a combatant.
about-place-radius = In meters, 2 by default.
about-place-damage = Lands on whoever is in it at each turn's end. 0 for none.
about-place-turns = It goes after that many turn ends. 0 for never.
about-place-hidden = The players do not see it.
about-place-drop = Removes it.
about-cue-turn = It fires as that turn begins.
about-cue-down = It fires once none of these is up.
about-cue-hurt = It fires once any of these takes damage.
about-cue-drop = Removes that one of the cues still to come.
term-to = to
term-walk = walk
term-radius = radius
term-then = then
term-turn = turn
term-spot = spot
term-ranges = ranges
label-fled = fled
label-surrendered = surrendered
label-broken = broken
key-move = Move
    .hint = move
key-flee = Flee
    .hint = flee
key-surrender = Surrender
    .hint = surrender
bad-spot = "{ $text }" is no spot. Give whole meters from -{ $most } to { $most }, as in 12,4.
unknown-spot = No place or combatant is called "{ $name }".
unknown-place = No place is called "{ $name }".
spot-ambiguous = "{ $name }" is both a place and a combatant.
    .hint = Write { $tag } for the combatant, or the place's coordinates.
    .form = Pick it on the map, or give its coordinates.
spots-in-a-circle = These positions only name each other. Give one of them coordinates.
needs-a-spot = That needs a spot: coordinates, a place or a combatant.
spot-or-targets = Give either a spot or targets, not both.
no-position = { $who } has no position.
    .hint = Give one with "set { $tag } at=0,0", or to everyone with "apart 20".
    .form = Give one on their sheet, or line up the sides.
all-have-positions = Everyone has a position already.
no-movement-left = { $who } has { $walking ->
        [yes] walked
       *[other] moved
    } as far as this turn allows.
    .hint = "set { $tag } at=..." puts them anywhere at no cost.
    .form = Their sheet can change their position at no cost.
move-how-far = With no limit on movement, say how many meters.
move-to-or-from = Give one spot: to go to, or to go away from.
move-away-from = away from
move-plan = { $meters } m, to { $at }.
move-left = Left this turn: { $meters } m.
move-left-both = Left this turn: { $walk } m walking, { $run } m running.
moves = { $who } moves { $meters } m, to { $at }.
seen-moves = { $who } moves { $meters } m.
already-there = { $who } is there already.
stays-behind = One stays behind. { $cause }
lined-up = The two sides line up, { $meters } m apart.
why-distance = { $who } is { $meters } m away.
fw-why-range = At { $meters } m, the range is { $range }.
too-many-places = A fight holds at most { $most } places.
bad-place-name = "{ $name }" would be read as a spot, so no place can have that name.
place-drop-alone = Either edit a place or drop it.
place-radius = radius { $meters } m
place-is = { $name } is at { $at }: { $details }.
place-goes = { $name } is gone.
area-around = around { $who }
area-only-target = only the target
area-friend = { $who } (friend)
area-catches = Within { $meters } m: { $count ->
        [0] nobody
       *[other] { $who }
    }.
too-many-cues = A fight holds at most { $most } cues.
cue-when = A cue needs one moment: a turn, who is down, or who is hurt.
cue-empty = A cue needs a command.
cue-forbidden = A cue cannot use "{ $word }". It may not touch a file or the history, move play on, or make a cue.
cue-drop-alone = Either give a cue or drop one.
cue-too-late = Turn { $turn } has already begun.
no-such-cue = There { $count ->
        [0] is no cue
        [one] is only one cue
       *[other] are only { $count } cues
    } to come.
cue-doubt = As things stand, the cue "{ $line }" would be refused. { $cause }
cue-turn = Turn { $turn }: { $line }
cue-down = When { $who } { $count ->
        [one] is
       *[other] are
    } down: { $line }
cue-hurt = At a wound to { $who }: { $line }
cue-given = New cue. { $cue }
cue-taken-back = Cue removed. { $cue }
cue-fires = Cue! { $cue }.
cue-dropped = That cue is dropped. { $cause }
notes-set = Scene notes: { $text }
leaves-the-fight = { $who } { $how ->
        [fled] flees
       *[other] surrenders
    }.
seen-leaves-the-fight = { $who } { $how ->
        [fled] flees
       *[other] surrenders
    }.
fact-moved = meters moved
fact-places = places
fact-cues = cues
cue-command = { $verb ->
        [tell] { $title }: { $rest }
       *[other] { $verb } { $rest }
    }
cue-on-turn = at turn
cue-on-down = when down
cue-on-hurt = when hurt
name-of-a-place = There is already a place called "{ $name }".
needs-move-walk = It takes a fight that has started, and a limit to their movement.
