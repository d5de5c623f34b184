## Shadowrun 4's planes, spirits, drones and Matrix: commands
do-shift = Shift plane
about-shift = Perceives or projects astrally, materializes, or enters or leaves cold or hot sim.
about-shift-plane = Where they go.
do-summon = Summon a spirit
about-summon = A spirit of that type, through to drain. It arrives astral, owing a service for each net hit.
about-summon-spirit = Its type.
about-summon-force = Its Force. By default, the summoner's Magic.
about-summon-name = What to call it.
do-banish = Banish a spirit
about-banish = Each net hit takes a service away, and the last one the spirit.
do-service = Spend a service
about-service = A spirit owes one service less.
do-dismiss = Dismiss a spirit
about-dismiss = It leaves the fight.
do-power = Use a power
about-power = Fear, confusion, accident, or engulf on someone who is engulfed already.
do-jump = Jump into a drone
about-jump = The drone then acts in the rigger's phase. With no drone, they leave it.
do-ram = Ram
about-ram = A drone or a vehicle runs into its target, and both resist.
about-ram-speed = In meters a turn. It stays the vehicle's speed.
do-hack = Cybercombat
about-hack = An attack in the Matrix, with a program.
about-hack-program = By default, the first that they have.
do-jackout = Jack out
about-jackout = Leaves sim at once, past any jamming, and takes dumpshock.
about-attack-lethal = In astral combat, Physical damage.
about-weapon-focus = Its Force as a weapon focus.
roll-aura = aura
roll-banish = banishing
roll-dumpshock = dumpshock
roll-feedback = biofeedback
roll-jackout = jacking out
roll-power = power
roll-regeneration = regeneration
roll-resist = holding out
roll-summon = summoning

## The log
sr4-place = { $plane ->
        [perceiving] perceives astrally
        [astral] goes astral
        [cold] is in cold sim
        [hot] is in hot sim
       *[other] { $spirit ->
            [yes] materializes
           *[other] is back in the physical world
        }
    }
sr4-shifts = { $who } { $place }.
sr4-past-armor = { $dv } goes past any armor.
sr4-summons = { $who } summons { $spirit } at Force { $force }, { $hits } against { $against }: { $services ->
        [0] it does not come
        [one] 1 service
       *[other] { $services } services
    }.
sr4-banishes = { $who } banishes { $target }, { $hits } against { $against }: { $net ->
        [0] no effect
       *[other] { $left } { $left ->
        [one] service
       *[other] services
    } left
    }.
sr4-conjuring-drain = { $who } resists Drain { $dv } (twice the spirit's hits{ $overcast ->
        [yes] ; Force above Magic
       *[other] {""}
    }) with { $hits }.
sr4-serves = { $who } does a service: { $left } left.
sr4-uses-power = { $who } uses { $power } on { $target }, { $hits } against { $against }: { $net ->
        [0] no effect
        [one] 1 net hit
       *[other] { $net } net hits
    }.
sr4-crushes = { $who } goes on engulfing { $target }.
sr4-still-engulfs = { $who } still engulfs { $victim }: "power" makes them resist again.
sr4-aura-burns = { $who } is caught in the aura.
sr4-regenerates = { $who } regenerates with { $hits }.
sr4-jumps-in = { $who } jumps into { $drone }.
sr4-jumps-out = { $who } leaves { $drone }.
sr4-rams = { $who } rams { $target } at speed { $speed }: { $hits } { $hits ->
        [one] hit
       *[other] hits
    } against { $against }.
sr4-hacks = { $who } runs { $program } on { $target }: { $hits } { $hits ->
        [one] hit
       *[other] hits
    } against { $against }.
sr4-program-hits = DV { $rating } + { $net } = { $dv }, soaked with { $hits }.
sr4-not-in-reach = { $who } has no mind in sim for a black program to hurt.
sr4-icon-takes = { $who } takes { $boxes ->
        [0] no damage
       *[other] { $boxes } Matrix
    }.
sr4-icon-heals = { $who } heals { $boxes } Matrix.
sr4-resists-bare = { $who } resists { $what } { $dv } with { $hits }.
sr4-dumped = { $who } is out of the Matrix.
sr4-jacks-out = { $who } fights { $jammer } for the link, { $hits } against { $against }: { $out ->
        [yes] it breaks
       *[other] still jammed
    }.
sr4-acts-in-sim = { $who } is in sim, and their body lies limp.
seen-sr4-summons = { $who } calls on a spirit.
seen-sr4-banishes = { $who } tries to banish { $target }.
seen-sr4-uses-power = { $who } uses a power on { $target }.
seen-sr4-crushes = { $who } goes on engulfing { $target }.
seen-sr4-rams = { $who } rams { $target }.
seen-sr4-hacks = { $who } attacks { $target } in the Matrix.

## The row and the sheet
sr4-services = { $services } { $services ->
        [one] service
       *[other] services
    }
sr4-sheet-spirit = Spirit ({ $kind }), Force { $force }, { $services } { $services ->
        [one] service
       *[other] services
    }.
sr4-sheet-unplayed = { $name } (not played)

## Refusals
sr4-only-programs = Only a program lives in the Matrix.
    .hint = A person enters it in cold or hot sim.
sr4-machines-stay = A drone or a program stays where it is.
    .hint = A rigger enters a drone with "jump".
    .form = A rigger can jump into a drone.
sr4-plane-needs-magic = The astral plane takes Magic above 0.
    .hint = Give magic=N with "set".
    .form = Add it to their sheet.
sr4-plane-needs-system = Sim takes a commlink: System above 0.
    .hint = Give system=N and response=N with "set", or resonance=N for a technomancer.
    .form = Add it to their sheet.
sr4-always-hot = A technomancer knows only hot sim.
    .hint = Cold sim takes a commlink: system=N.
    .form = Add it to their sheet.
sr4-is-jammed = The link of { $who } is jammed.
    .hint = They can try: jackout { $tag }
    .form = They can still try to jack out.
sr4-not-in-sim = { $who } is in neither cold nor hot sim.
sr4-only-hack = { $who } is a program, which fights only in the Matrix.
    .hint = Use "hack", with someone who has a System and a program.
    .form = Use cybercombat, with someone who has a System and a program.
sr4-only-physical = { $who } is astral, and { $target } is only physical.
    .hint = First: shift { $tag } physical
    .form = Shift to the physical plane first.
sr4-is-astral = { $who } cannot do that from the astral plane.
    .hint = First: shift { $tag } physical
    .form = Shift to the physical plane first.
sr4-no-body = { $who } is astral, with no body to hit.
    .hint = Perceive or project with "shift", or wait until it materializes.
    .form = Perceive or project astrally, or wait until they materialize.
sr4-mana-only = Only a mana spell reaches { $target } on the astral plane, and { $spell } is none.
sr4-type-and-force = A spirit needs both a type and a Force.
    .hint = As in spirit=fire force=5. Anyone else's strength is "strength".
    .form = {""}
sr4-no-spirit = { $who } is no spirit.
    .hint = To overrule: set { $tag } kind=spirit
    .form = To overrule, edit their sheet.
sr4-no-service = { $who } owes no service.
    .hint = To overrule: set { $tag } services=N
    .form = To overrule, edit their sheet.
sr4-no-magic = { $who } has no Magic.
    .hint = To overrule: set { $tag } magic=N
    .form = To overrule, edit their sheet.
sr4-power-needs = The power "{ $name }" also needs its { $field }.
sr4-power-unaimed = "{ $name }" is not a power that the tracker rolls against a target.
    .hint = A weapon goes with "attack", and "test" rolls anything else.
    .form = A weapon is used in an attack, and a test rolls anything else.
sr4-not-engulfed = { $who } has not engulfed { $target }.
    .hint = First hit them: attack with weapon=engulf.
    .form = They must first hit with Engulf.
sr4-no-pilot = { $who } is no drone with a Pilot.
    .hint = To overrule: set { $tag } kind=drone pilot=3
    .form = To overrule, edit their sheet.
sr4-not-jumped-in = { $who } is in no drone.
    .hint = Name one to jump into.
sr4-drone-taken = { $who } has already jumped into { $drone }.
    .hint = To leave it: jump { $tag }
    .form = They must jump out first.
sr4-no-icon = { $who } has no icon in the Matrix.
    .hint = Give them a commlink: set { $tag } system=3 response=3 firewall=3
    .form = Add it to their sheet.
sr4-is-crashed = The icon of { $who } has crashed.
    .hint = To reboot it: heal { $tag } 99M
    .form = Heal its Matrix damage to restart it.
sr4-no-program = { $who } lacks the program { $program }.
    .hint = List theirs with: set { $tag } programs="attack 3"
    .form = Add it to their sheet.

## Game words
term-plane = plane
term-perceiving = perceiving
term-astral = astral
term-cold = cold sim
term-hot = hot sim
term-dual = dual-natured
term-master = master
term-services = services
term-powers = powers
term-innate = power
term-lethal = lethal
term-pilot = Pilot
term-sensor = Sensor
term-handling = Handling
term-response = Response
term-system = System
term-firewall = Firewall
term-control-rig = control rig
term-rigger = rigger
term-speed = speed
term-program = program
term-programs = programs
term-matrix-damage = Matrix damage
term-attack = attack
term-black-hammer = black hammer
term-blackout = blackout
term-biofeedback-filter = biofeedback filter
term-targeting = targeting
term-defense = defense
term-maneuver = maneuver
term-clearsight = clearsight
term-exotic-ranged = exotic ranged
term-air = air
term-beasts = beasts
term-earth = earth
term-fire = fire
term-man = man
term-water = water
term-accident = accident
term-confusion = confusion
term-elemental-attack = elemental attack
term-energy-aura = energy aura
term-engulf = engulf
term-fear = fear
term-natural-weapon = natural weapon
term-regeneration = regeneration
label-engulfed = engulfed
label-fleeing = fleeing
label-jammed = jammed
label-crashed = crashed
label-perceiving = perceiving
label-astral = astral
label-cold = cold sim
label-hot = hot sim
label-matrix = Matrix
sr4-not-theirs = { $drone } is on the other side.
    .hint = To take it over all the same, type "jump".
    .form = To take it over anyway, type the command.
about-sheet-bound = The spirit stays when its master dies or leaves.
sr4-no-astral-armor = Astral combat has no armor to aim past.
