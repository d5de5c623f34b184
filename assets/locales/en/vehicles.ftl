do-board = Board
about-board = A Simple action: gets into a vehicle or a drone.
key-board = Board a vehicle
    .hint = board
do-drive = Take the wheel
about-drive = A Simple action: boards a vehicle, and drives it.
key-drive = Take the wheel
    .hint = drive
do-leave = Get out
about-leave = A Simple action: gets out of their vehicle.
key-leave = Get out of a vehicle
    .hint = get out
do-crash = Crash
about-crash = A moving vehicle crashes, with no test to save it.
do-chase = Chase
about-chase = Begins a chase: the quarry, then its pursuers. More can join one that is under way.
do-stunt = Stunt
about-stunt = The driver's Complex action in a chase: a maneuver, cutting someone off, or breaking off.
key-stunt = A stunt, in a chase
    .hint = stunt
key-ram = Ram
    .hint = ram
roll-chase = chase
roll-control = crash test
roll-crash = crash
roll-stunt = stunt
about-chase-gap = How far behind the pursuers begin: 5, 50 or 150 m.
about-chase-speed = Everyone's, in meters a turn.
about-chase-drop = Ends the chase, or takes the named pursuers out of it.
about-sr4-set-gap = A pursuer's gap to its quarry.
about-option-terrain = Adds 0 to 3 to the hits that crash tests, maneuvers and break-offs need.
about-sr4-attack-by = Who fires a vehicle's weapon, if not its driver.
about-suppress-by = Who fires a vehicle's weapon, if not its driver.
needs-sr4-attack-by = It takes a vehicle's weapon.
needs-suppress-by = It takes a vehicle's weapon.
needs-sr4-set-gap = It takes a pursuer in a chase.
needs-chase-gap = A chase that is dropped has no gap.
needs-chase-speed = To change a speed, use "set".
needs-stunt-at = Only cutting someone off has a target.
term-moving-vehicle = moving vehicle
term-top-speed = top speed
term-craft = craft
term-ground = ground
term-open = open
term-terrain = terrain
term-restricted = restricted
term-tight = tight
term-gap = gap
term-cutoff = cut off
term-breakoff = break off
sr4-gunner = gunner
sr4-pursuers = pursuers
sr4-at-speed = speed { $speed }
sr4-only-vehicles = Only a vehicle or a drone has "{ $field }".
    .hint = Give kind=vehicle too.
    .form = {""}
sr4-past-top-speed = A speed of { $speed } is past its top speed, { $most }.
sr4-no-driver = Nobody drives { $who }.
    .hint = Someone who is up must take the wheel: drive WHO { $tag }
    .form = Someone who is up must take the wheel.
sr4-drives-nothing = { $who } is no vehicle, and drives none.
sr4-no-mount = { $who } has no weapon to attack with.
sr4-no-gunner = Nobody is at the guns of { $who }.
    .hint = Name someone aboard with by=.
    .form = Name someone aboard as the gunner.
sr4-not-aboard-it = { $who } is not aboard { $vehicle }.
sr4-not-aboard = { $who } is in no vehicle.
sr4-aboard-already = { $who } is already aboard { $vehicle }.
sr4-boards-from-afar = { $who } is { $meters } m from it.
sr4-leaves-at-speed = { $vehicle } is moving. If that hurts, use "fall" or "resist".
sr4-boards = { $who } boards { $vehicle }.
sr4-drives = { $who } takes the wheel of { $vehicle }.
sr4-gets-out = { $who } gets out of { $vehicle }.
sr4-not-moving = { $who } is not moving.
    .hint = Give it a speed: set { $tag } speed=40
    .form = Give it a speed on its sheet.
sr4-crashes = { $who } crashes!
sr4-keeps-control = { $who } stays under control.
sr4-cannot-ram = { $who } cannot ram { $target }: only someone on foot, or another vehicle.
sr4-gap-too-wide = The gap to { $who } is { $gap }, and a ram needs it short.
sr4-ram-needs-speed = { $who } is not moving.
    .hint = Give its speed in meters a turn, as in speed=40.
    .form = Give its speed, in meters a turn.
sr4-chase-whom = A chase needs a quarry and at least one pursuer.
    .hint = As in: chase van car,bike
    .form = {""}
sr4-no-chase = No chase is under way.
sr4-not-in-chase = { $who } is in no chase.
sr4-chase-begins = { $who } { $count ->
        [one] chases
       *[other] chase
    } { $quarry }, at a { $gap } gap.
sr4-out-of-chase = { $who } is out of the chase.
sr4-chase-ends = The chase is over.
sr4-gap = { $who } { $way ->
        [closer] closes in
        [farther] drops back
       *[other] keeps pace
    }: { $gap } gap.
sr4-not-the-quarry = Only the quarry breaks off, and { $who } is a pursuer.
sr4-too-close = Breaking off needs every pursuer at a long gap, and { $who } is closer.
sr4-broke-off-already = { $who } has already tried to break off this turn.
sr4-cut-off-whom = Say whom to cut off: { $who }.
sr4-cutoff-needs-short = Cutting someone off needs a short gap between the quarry and a pursuer.
sr4-maneuvers = { $who } maneuvers: +{ $dice } on its next chase roll.
seen-sr4-maneuvers = { $who } maneuvers.
sr4-cuts-off = { $who } tries to cut off { $target }: { $hits } against { $against }{ $net ->
        [0] , in vain
       *[other] {""}
    }.
seen-sr4-cuts-off = { $who } tries to cut off { $target }.
sr4-breaks-off = { $count ->
        [0] { $who } fails to break off, and must begin again.
       *[other] { $who } breaks off: { $count } of { $needed }.
    }
sr4-escapes = { $who } gets away!
sr4-moves-undriven = { $who } moves with nobody at the wheel.
