ruleset-sr4 = Shadowrun 4
sim-policy-sr4 = Grenades and area spells go at two opponents or more, broken squads flee, Edge rerolls a soak that would put someone out, and drivers in a chase drive. It leaves out aiming, full defense, suppression and holds. Nobody changes plane or summons. Spells are cast at a Force equal to Magic.
column-physical = Physical
column-stun = Stun

## Commands

do-cast = Cast
about-cast = Any spell, through to drain. One that lasts is sustained.
do-sustain = Sustain a spell
about-sustain = -2 on all tests, until it is cleared or its owner falls.
do-spell = Learn a spell
about-spell = Adds, edits or drops a spell. One of the table needs only its name.
do-protect = Stand ready to counterspell
about-protect = While they are up, they counter every spell that the other side casts.
do-apply = Drug or patch
about-apply = Uses a drug, a patch or any counted item, on themselves or on another.
do-toxin = Toxin
about-toxin = Exposes targets to a toxin or a gas. It strikes after its speed.
do-gear = Gear
about-gear = Adds, edits or drops an item, with its rating and how many there are.
do-suppress = Suppressive fire
about-suppress = Twenty rounds over several targets.
do-throw = Grenade
about-throw = A throw and its scatter; with targets, its blast too.
do-blast = Blast
about-blast = An explosion: a code or frag, high-explosive or flash-bang, and NAME=METERS for each target.
do-defend = Full defense
about-defend = Adds Dodge or Gymnastics to defense until their next phase. Out of turn, it costs that phase.
do-cover = Cover
about-cover = Cover that stays with them, against every attack, until it is changed or the fight ends.
sr4-good-cover = good cover
do-edge = Edge
about-edge = Spends Edge to go next or for one more pass, or burns a point for good to stay alive.
do-surprise = Surprise
about-surprise = Those who are caught off guard get no defense.
roll-soak = soak
roll-shock = shock
roll-cast = casting
roll-counterspell = counterspell
roll-drain = drain
roll-aid = first aid
roll-rest = rest
roll-surprise = surprise
roll-direction = direction
roll-scatter = scatter
roll-duration = duration
roll-notice = noticing
roll-opposed = opposed test
roll-toxin = toxin
sr4-on-or-self = on (none: themselves)
sr4-opposed-with = who rolls
sr4-mode-ss = single shot
sr4-mode-sa = semi-auto
sr4-mode-burst = burst
sr4-mode-long = long burst
sr4-mode-full = full burst
sr4-edge-on = Edge ({ $left }) on { $roll }
sr4-with-edge = in all, with Edge: { $how }
sr4-meters = { $who }, meters away
sr4-all-rolls = { $rolls ->
        [one] one roll
       *[other] { $rolls } such rolls in all
    }

## The log

sr4-dv = { $boxes }{ $stun ->
        [yes] S
       *[other] P
    }
sr4-code = { $strength ->
        [0] { $value }
        [1] (STR/2{ $plus }{ $value })
        [3] (MAG{ $plus }{ $value })
       *[other] (STR{ $plus }{ $value })
    }{ $stun ->
        [yes] S
       *[other] P
    }{ $marks }{ $halves ->
        [yes] /-half
       *[other] {""}
    }{ $ap }
sr4-selector = { $mode }
sr4-selectors = { $first }/{ $next }
sr4-dv-sum = { $base } + { $added } = { $dv }
sr4-armor-ap = { $armor } ({ $rating }, AP { $ap })
sr4-armor-halved = { $armor } (half of { $rating })
sr4-attacks = { $who } { $rounds ->
        [0] attacks { $target } with { $weapon }
        [1] fires { $weapon } at { $target }
       *[other] fires { $rounds } rounds from { $weapon } at { $target }
    }: { $hits } { $hits ->
        [one] hit
       *[other] hits
    } against { $against }.
sr4-meets-armor = { $dv } { $outcome ->
        [beats] beats armor { $armor }
        [softened] does not beat armor { $armor }: it is Stun
        [stopped] is stopped by hardened armor { $armor }
        [barrier] is stopped by the barrier's { $armor }
        [ignored] does nothing to what is not alive
       *[other] meets armor { $armor }
    }.
sr4-burst = The burst adds { $bonus }: { $dv }.
sr4-soaks = Soak { $hits }.
sr4-takes = { $who } takes { $boxes ->
        [0] no damage
       *[other] { $boxes } { $stun ->
            [yes] Stun
           *[other] Physical
        }
    }.
sr4-heals = { $who } heals { $boxes } { $stun ->
        [yes] Stun
       *[other] Physical
    }.
sr4-spills = { $boxes } { $boxes ->
        [one] spills
       *[other] spill
    } over into Physical.
sr4-falls = { $who } falls prone.
sr4-bleeds = { $who } bleeds: overflow { $overflow }/{ $body }.
sr4-gives-up-phase = { $who } gives up their next phase.
sr4-spends-edge = { $who } spends Edge on { $purpose }: { $left } left.
sr4-edge-gain = { $gain ->
        [first] going next
       *[other] one more pass
    }
sr4-morale = Morale breaks for { $who }: { $lost } of { $size } lost.
sr4-loads-ammo = { $weapon } now fires { $ammo } rounds.
sr4-suppresses = { $who } lays down { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    } from { $weapon }: { $hits } { $hits ->
        [one] hit
       *[other] hits
    }.
sr4-short-suppression = suppression takes 20 rounds, and the clip has { $rounds }.
sr4-under-fire = { $who }, with { $hits }, { $caught ->
        [yes] is caught
       *[other] stays clear
    }.
sr4-throws = { $who } throws: scatter { $rolled } - { $less } for hits, { $meters ->
        [0] on target
       *[other] { $meters } m off in direction { $direction }
    }.
sr4-blast = A blast of { $code }, less { $falloff } a meter.
sr4-blast-reaches = { $who }, at { $meters } m, { $dv ->
        [0] is out of its reach
       *[other] faces DV { $dv }
    }.
sr4-casts = { $who } casts { $spell } at Force { $force }: { $hits } { $hits ->
        [one] hit
       *[other] hits
    }{ $lost ->
        [0] {""}
       *[other] , and { $lost } lost above Force
    }.
sr4-resists-spell = { $who } resists with { $hits }{ $countered ->
        [0] {""}
       *[other] {" "}+ { $countered } from counterspelling
    }: { $net ->
        [0] no effect
        [one] Force + 1 net hit
       *[other] Force + { $net } net hits
    }.
sr4-no-mind = A mana spell cannot touch { $who }.
sr4-object-resists = { $who } is a machine, which takes { $needed } hits: { $holds ->
        [yes] it takes hold
       *[other] no effect
    }.
sr4-resists-lasting = { $who } resists with { $hits }{ $countered ->
        [0] {""}
       *[other] {" "}+ { $countered } of counterspelling
    }: { $net ->
        [0] no effect
        [one] 1 net hit
       *[other] { $net } net hits
    }.
sr4-too-few-hits = It takes { $least } hits to do anything.
sr4-healed-twice = these wounds of { $who } have already had a healing spell.
sr4-cannot-counter = { $who } lacks the counterspelling skill, and will roll no dice.
sr4-may-resist = { $who } may resist { $spell } again, against { $hits }.
sr4-drain-by-wounds = Drain { $dv } (by the wounds: { $sum }{ $overcast ->
        [yes] , overcast
       *[other] {""}
    }), resisted with { $hits }.
sr4-looks = { $who } { $fooled ->
        [yes] cannot see
       *[other] makes out
    } { $target }.
sr4-applies = { $who } { $own ->
        [yes] takes { $item }
       *[other] uses { $item } on { $target }
    }.
sr4-ignores-toxin = { $toxin } does nothing to { $who }.
sr4-resists-toxin = { $who } resists { $toxin }: Power { $power } - { $hits } leaves { $left }.
sr4-opposed = { $net ->
        [0] A tie.
        [one] { $who } wins by 1 net hit.
       *[other] { $who } wins by { $net } net hits.
    }
sr4-out-of-range = { $meters } m is past this weapon's { $most } m, and counts as extreme range.
sr4-drain = Drain { $dv } (half Force: { $sum }{ $overcast ->
        [yes] ; overcast
       *[other] {""}
    }), resisted with { $hits }.
sr4-last-by-glitch = { $who } { $count ->
        [one] goes
       *[other] go
    } last: a critical glitch on initiative.
sr4-surprised = { $count ->
        [0] Nobody is caught off guard.
       *[other] Caught off guard by a quicker opponent: { $who }.
    }
sr4-surprise-late = surprise lasts through the first pass, which is over.
sr4-acts-surprised = { $who } is surprised by { $target }, and cannot act against them in this pass.
sr4-once-a-phase = a phase holds one { $mode }, and { $who } has fired it.
sr4-no-dodge = { $who } has neither dodge nor gymnastics, so full defense adds no dice against a shot.
sr4-first-aid = { $medic } treats { $who } for { $boxes } { $boxes ->
        [one] box
       *[other] boxes
    } ({ $hits } { $hits ->
        [one] hit
       *[other] hits
    }, threshold 2, at most { $skill }).
sr4-treated-twice = these wounds of { $who } have had first aid already.
sr4-rests = { $who } rests for { $periods } { $hours ->
        [yes] { $periods ->
            [one] hour
           *[other] hours
        }
       *[other] { $periods ->
            [one] day
           *[other] days
        }
    }.

## The sheet

sr4-actions-left = { $left ->
        [0] no action left
        [1] 1 Simple left
       *[other] 2 Simple or 1 Complex
    }
sr4-goes-next = goes next
sr4-goes-last = goes last
sr4-is-surprised = surprised
sr4-spell = { $spell } ({ $traits }, drain { $drain })
sr4-sheet-bleeding = Overflow { $overflow }/{ $body }; one more at the end of turn { $tick }.

## Refusals

sr4-bad-code = "{ $text }" is not a damage code, which looks like 5P, 6S, 7P/-1, (STR/2+3)P or 6S(e)/-half.
sr4-code-needs-strength = "{ $text }" depends on an attacker's Strength.
    .hint = Give the number, as in 6P.
sr4-bad-modes = "{ $text }" is not a list of fire modes, such as "SA/BF". They are SS, SA, BF and FA.
sr4-overloaded = { $weapon } cannot be loaded with { $loaded } { $loaded ->
        [one] round
       *[other] rounds
    }: its clip holds { $clip }.
sr4-no-such-mode = { $weapon } has no { $mode } mode (it has: { $modes }).
    .hint = Pick another mode, or change its modes with "weapon".
    .form = Pick another mode, or edit the weapon.
sr4-no-edge = { $who } has no Edge left.
    .hint = To overrule: set { $tag } edge_spent=0, or edge=N
    .form = To overrule, edit their sheet.
sr4-not-waiting = { $who } has no action to come in this pass.
    .hint = "act" lets anyone act now.
    .form = You can have anyone act now.
sr4-most-passes = { $who } already has the limit of 4 passes.
    .hint = "act" lets anyone act now.
    .form = You can have anyone act now.
sr4-force-limit = Force { $force } is past the limit for { $who }: twice Magic, { $most }.
    .hint = To overrule: set { $tag } magic=N
    .form = To overrule, edit their sheet.
sr4-not-area = { $spell } is not an area spell, so it takes one target.
sr4-force-too-low = { $spell } on { $who } needs a Force of at least { $least }, their { $what }.
    .hint = Give force={ $least }.
    .form = {""}
sr4-none-left = { $who } has no { $item } left.
    .hint = To restock: gear { $tag } "{ $item }" count=N
    .form = Add more to their gear.
sr4-not-applied = { $item } is not something to apply.
    .hint = A grenade goes with "throw", and a medkit counts by itself in "firstaid" and "stabilize".
    .form = A grenade is thrown, and a medkit counts by itself in first aid.
sr4-needs-rating = { $item } needs a rating.
    .hint = Give rating=N.
    .form = {""}
sr4-idle-drug = The drug "{ $name }" does nothing.
    .hint = A row takes the place of the whole bundled one, so give its changes too.
    .form = {""}
sr4-needs-power = { $item } has no Power of its own.
    .hint = Use "toxin" with power=N, or "apply" with rating=N.
    .form = Give its power or its rating.
sr4-needs-damage = The weapon "{ $name }" needs its damage, or a class.
sr4-bad-ranges = "{ $text }" is not four rising distances, as "5/20/40/60" is.
sr4-range-or-meters = Give either a range or meters, not both.
sr4-no-ranges = { $weapon } has no class, so meters give no range.
    .hint = Give range=, or give the weapon a class with "weapon".
    .form = Give the range, or give the weapon a class.
sr4-with-whom = "with" is what the other side rolls, and there is none.
    .hint = Name them with against=NAME.
    .form = {""}
sr4-spell-kind = The spell "{ $spell }" needs a kind: Mana, Physical, Indirect or Other.
    .hint = These need only their name: { $known }.
sr4-which-attribute = "{ $skill }" has no usual attribute.
    .hint = Name one, as in logic+"{ $skill }".
sr4-blast-nobody = The blast names nobody.
    .hint = Give NAME=METERS for each target.
    .form = {""}
sr4-rest-length = Give either hours, for Stun, or days, for Physical.

## Chummer

chummer-not-xml = This is not XML, so it is no Chummer save.
chummer-other-xml = This is XML, but not a Chummer character: its root is <{ $root }>.
chummer-edition = This is a Chummer save for { $edition ->
        [SR5] Shadowrun 5 (SR5)
       *[other] { $edition }
    }. Only Shadowrun 4 saves can be imported.
chummer-no-attributes = This XML has no attributes, so it is no Chummer character.
chummer-cut-off = The file is cut off: its XML ends too soon.
    .hint = Save the character again from Chummer.
chummer-bad-xml = The XML is broken at line { $line }.
chummer-doctype = This XML declares a DOCTYPE, which Chummer saves never do. Entities are not expanded.
chummer-too-deep = This XML is nested too deeply to be a Chummer save.
chummer-skipped = skipped { $what }: { $names }
chummer-left-out = { $list ->
        [powers] adept powers count only through the totals that they raise
        [critterpowers] critter powers count only through the totals that they raise
        [martialartmaneuvers] skipped maneuvers
        [spirits] skipped spirits
        [foci] skipped foci
        [vehicles] skipped vehicles and drones
        [ammo] guns hold regular rounds; "reload ammo=" loads the others
       *[other] skipped improvements
    }: { $names }
chummer-guessed = { $name }: guessed { $guess } from "{ $text }"
chummer-odd-weapon = skipped the weapon { $name }, whose damage is "{ $damage }"
chummer-explosive = { $name }: as a weapon it hits one target; use "blast" for its area
chummer-no-smartlink = { $name }: no smartgun bonus, since the save has no smartlink in effect; if there is one, give the weapon bonus=2
chummer-stock = { $name }: guessed that its stock or mount is in use, for recoil compensation { $rating }
chummer-specialty = skipped the specialization { $specialty } of { $skill }; give mod=2 when it applies
chummer-tradition = guessed { $guess } as the drain attribute
chummer-spirit = guessed that this is a materialized spirit, with hardened armor of twice its Magic

## Game words

term-body = Body
term-willpower = Willpower
term-edge = Edge
term-edge-spent = Edge spent
term-stun = Stun
term-condition = condition
term-overflow = overflow
term-passes = passes
term-initiative = Initiative
term-hardened = all armor hardened
term-reach = reach
term-initiative-bonus = initiative bonus
term-soak-bonus = soak bonus
term-extra-boxes = extra boxes
term-extra-stun-boxes = extra Stun boxes
term-pain-tolerance = pain tolerance
term-low-pain-tolerance = low pain tolerance
term-professional = professional
term-vision = vision
term-drain-attribute = drain attribute
term-pools = pools
term-pool = pool
term-spell = spell
term-spells = spells
term-drain = drain
term-person = person
term-grunt = grunt
term-drone = drone
term-normal = normal
term-low-light = low-light
term-thermo = thermo
term-ultrasound = ultrasound
term-mana = mana
term-indirect = indirect
term-modes = modes
term-loaded = loaded
term-ammo = ammo
term-recoil-comp = recoil comp.
term-regular = regular
term-apds = APDS
term-explosive = explosive
term-ex-explosive = EX-explosive
term-flechette = flechette
term-gel = gel
term-stick-n-shock = stick-n-shock
term-ss = single shot
term-sa = semi-auto
term-full = full burst
term-wide = wide
term-charge = charge
term-friends = friends
term-called = called shot
term-cover = cover
term-in-cover = lasting cover
term-full-defense = full defense
term-partial = partial
term-good = good
term-sight = sight
term-clear = clear
term-dim = dim
term-dark = dark
term-glare = glare
term-mist = mist
    .also = light rain, light fog, light smoke
term-fog = fog
    .also = heavy rain, heavy fog, heavy smoke
term-thermal-smoke = thermal smoke
term-running = running
term-in-melee = in melee
term-offhand = off hand
term-blind = blind fire
term-target-running = target runs
term-best = best
term-parry = parry
term-block = block
term-ballistic = ballistic
term-impact = impact
term-with = soak with
term-code = damage
term-force = Force
term-counter = counterspeller
term-gain = gain
term-pass = one more pass
term-push = push the roll
term-add = add dice
term-reroll = reroll misses
term-negate = no glitch
term-ambush = ambush
term-days = days
term-falloff = fall-off per m
term-aero = aerodynamic
term-launcher = launcher
term-frag = fragmentation
    .also = frag grenade, fragmentation grenade
term-high-explosive = high explosive
    .also = HE, high explosive grenade
term-flash-bang = flash-bang
term-recoil = recoil
term-other-targets = other targets
term-earlier-defenses = earlier defenses
term-earlier-failures = earlier failures
term-target-prone = target prone
term-spread = spread
term-extra-overflow = extra overflow
term-hardened-armor = hardened layer
term-stun-tolerance = Stun ignored
term-gear = gear
term-item = item
term-on = on
term-rating = rating
term-drug = drug
term-toxin = toxin
term-grenade = grenade
term-power = Power
term-protection = protection
term-focus = focus
term-barrier = barrier
term-ap = AP
term-unseen = unseen target
term-helpless = helpless
term-other = other
term-does = does
term-resisted = resisted with
term-per-hit = for each hit
term-least-hits = least hits
term-most-hits = most hits
term-passes-by-hits = passes by hits
term-least-force = least Force
term-electricity = electricity
term-changes = changes
term-control = control
term-invisibility = invisibility
term-healing = healing
term-stabilizing = stabilizing
term-nothing = nothing
term-composure = composure
term-judge-intentions = judge intentions
term-memory = memory
term-lift = lift
term-taser = taser
term-hold-out = hold-out
    .also = holdout pistol
term-light-pistol = light pistol
term-heavy-pistol = heavy pistol
term-machine-pistol = machine pistol
term-submachine-gun = submachine gun
    .also = SMG
term-assault-rifle = assault rifle
term-shotgun = shotgun
term-sport-rifle = sport rifle
term-sniper-rifle = sniper rifle
term-light-machine-gun = light machine gun
    .also = LMG
term-medium-machine-gun = medium machine gun
    .also = MMG
term-heavy-machine-gun = heavy machine gun
    .also = HMG
term-assault-cannon = assault cannon
term-knife = knife
term-sword = sword
term-katana = katana
term-combat-axe = combat axe
term-club = club
term-staff = staff
term-stun-baton = stun baton
term-archery = archery
term-automatics = automatics
term-blades = blades
term-clubs = clubs
term-gunnery = gunnery
term-escape-artist = escape artist
term-forgery = forgery
term-gymnastics = gymnastics
term-locksmith = locksmith
term-palming = palming
term-diving = diving
term-parachuting = parachuting
term-pilot-aircraft = pilot aircraft
term-pilot-ground-craft = pilot ground craft
term-pilot-watercraft = pilot watercraft
term-climbing = climbing
term-swimming = swimming
term-con = con
term-etiquette = etiquette
term-instruction = instruction
term-assensing = assensing
term-disguise = disguise
term-navigation = navigation
term-shadowing = shadowing
term-tracking = tracking
term-armorer = armorer
term-computer = computer
term-cybercombat = cybercombat
term-cybertechnology = cybertechnology
term-data-search = data search
term-demolitions = demolitions
term-electronic-warfare = electronic warfare
term-hardware = hardware
term-software = software
term-astral-combat = astral combat
term-survival = survival
term-banishing = banishing
term-binding = binding
term-ritual-spellcasting = ritual spellcasting
term-summoning = summoning
term-athletics = athletics
term-biotech = biotech
term-close-combat = close combat
term-conjuring = conjuring
term-cracking = cracking
term-electronics = electronics
term-influence = influence
term-outdoors = outdoors
term-heavy-weapons = heavy weapons
term-longarms = longarms
term-pistols = pistols
term-throwing = throwing
    .also = throwing weapons
term-medicine = medicine
term-spellcasting = spellcasting
term-counterspelling = counterspelling
term-infiltration = infiltration
term-intimidation = intimidation
term-leadership = leadership
term-negotiation = negotiation
term-hacking = hacking
label-prone = prone
label-full-defense = full defense
label-stunned = stunned
label-cover = cover
label-disoriented = disoriented
label-nauseous = nauseous
label-helpless = helpless
label-counterspelling = counterspelling
term-quick-start = quick-start
do-ready = Ready a weapon
about-ready = Takes another weapon in hand, as a Simple action.
sr4-readies = { $who } readies { $weapon }.
sr4-holds-already = { $who } already holds { $weapon }.
sr4-no-parry = { $who } holds no weapon to parry with.
    .hint = To take one in hand: ready { $tag } WEAPON
    .form = Ready one first.
sr4-only-in-melee = "{ $way }" is a defense in melee only.
sr4-no-focus = { $weapon } is no weapon focus, and has no use in astral combat.
sr4-keeps-down = { $who } keeps down, and is not hit.
sr4-counters-nobody = { $who } is on the side of none of the targets, and counters nothing.
sr4-no-flesh = First aid does nothing for { $who }, who has no flesh.
    .hint = To overrule: heal { $tag } 3P
    .form = To overrule, heal them with no roll.
sr4-healed-already = The Heal spell has done all that can be done for these wounds of { $who }.
    .hint = To overrule: heal { $tag } 3P
    .form = To overrule, heal them with no roll.
sr4-sheet-drain = Physical boxes from drain: { $boxes }.
sr4-extended = { $who } has { $hits } of the { $needed } hits needed{ $done ->
        [yes] : it is done
       *[other] {""}
    }.
sr4-program-needs-skill = A program is rolled with one skill.
    .hint = As in: test WHO hacking program=exploit
    .form = {""}
sr4-only-force = This spirit comes only at Force { $force }.
sr4-stays-astral = This spirit cannot leave the astral plane.
term-at = at
term-from-cover = from cover
term-gifted-patient = Awakened or Emerged patient
term-implants = implants
term-clinic = clinic
term-indoors = indoors
term-street = street
term-storm = storm
term-extended = extended
term-bound = bound
term-watcher = watcher
term-exploit = exploit
term-spoof = spoof
term-track = track
term-decrypt = decrypt
term-scan = scan
term-sniffer = sniffer
term-analyze = analyze
term-browse = browse
term-command = command
term-edit = edit
term-encrypt = encrypt
about-sr4-any-conditions = Where the medic works: from no penalty in a clinic to -4 in a storm.
about-test-program = The program that is rolled with the skill, in place of an attribute.
about-test-extended = Adds its hits to a running total, until that reaches the threshold.
in-sr4-about-surprise = All roll for it. Those who are caught off guard get no defense in the first pass.
in-sr4-about-next = Ends this phase and moves on to the next actor, pass or turn.
in-sr4-about-init = Corrects an initiative score, before wounds. It can be pinned for later turns.
