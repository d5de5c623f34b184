do-sprint = Sprint
about-sprint = A Simple action. Each hit adds 2 m to this turn's running rate.
do-prone = Drop prone
about-prone = A Free action.
do-stand = Stand up
about-stand = A Simple action.
key-stand = Stand up
    .hint = stand up
roll-sprint = sprint
about-move-intercept = This foe first attacks them, and a wound stops the move.
about-place-cover = The cover of whoever is in it, against anyone who is not.
about-place-sight = It counts for any line of sight that touches it.
about-any-gas = The toxin that the gas is made of.
about-option-sight = The visibility, for the whole fight.
about-throw-now = It goes off at once, and not as the pass ends.
about-any-target-in-melee = The target is in a melee: -3 to defend.
about-weapon-ranges = The meters at which its four ranges end, as in 5/20/40/60.
needs-sr4-any-target-in-melee = It counts only against shots and indirect spells.
needs-cast-at = It takes an area spell.
needs-attack-at = It takes suppressive fire.
needs-framewerk-attack-meters = It takes a ranged weapon that has ranges, and no typed range.
needs-throw-now = It takes a throw at a spot.
needs-any-gas = It takes a gas grenade.
term-intercept = intercepted by
term-gas = gas
term-smoke = smoke
term-now = at once
term-target-in-melee = target in melee
term-metatype = metatype
term-movement = movement
label-running = running
sr4-bad-movement = "{ $text }" is not a walking and a running rate, as "10/25" is.
sr4-too-far = { $who } cannot get within reach of { $target }: { $meters } m short.
    .hint = Sprint, or overrule it with meters=1.
    .form = Sprint, or overrule with a distance of 1 m.
sr4-why-range = At { $meters } m, the range is { $range }{ $by_skill ->
        [yes] {" "}(by its skill, since it has no ranges)
       *[other] {""}
    }.
sr4-why-cover = { $who } has the cover of { $place }.
sr4-why-running = { $who } is running.
sr4-why-melee = { $who } is in a melee with { $other }.
sr4-why-sight = Sight: { $sight }{ $anywhere ->
        [yes] {""}
       *[other] , through { $place }
    }.
sr4-why-closing = { $who } first closes in by { $meters } m.
sr4-why-charge = At a run, that is a charge.
sr4-why-friends = Friends in the melee: { $count } more than the target has.
sr4-share-of-a-pass = One pass's share: { $walk } m walking, { $run } m running.
sr4-stands-first = { $who } stands up first.
sr4-intercepts-self = Nobody intercepts their own move.
sr4-sprints = { $who } sprints, for { $meters } m more this turn.
seen-sr4-sprints = { $who } sprints.
sr4-stays-down = { $who } stays prone.
sr4-not-prone = { $who } is not prone.
sr4-which-gas = A gas grenade needs its toxin.
    .hint = Name it, as in gas=neuro-stun.
    .form = {""}
sr4-meters-need-now = The grenade will lie there until the pass ends, so distances cannot be given yet.
    .hint = Add "now" to set it off at once.
    .form = Have it go off at once.
sr4-cloud = { $cloud }: a radius of { $meters } m, for { $turns } turns.
sr4-goes-off = { $name } goes off.
seen-sr4-goes-off = A grenade goes off.
sr4-no-legs = Only a creature can sprint or lie down, and { $who } is not one.
sr4-no-falloff = This blast has no falloff, so it reaches everyone on the map.
