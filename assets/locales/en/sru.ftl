ruleset-sru = Shadowrun Universes
sim-policy-sru = No dice are rolled, so only the choice of targets varies. Each uses their hardest-hitting weapon and spends just the tokens that land it, or takes a fast recharge; nobody sets tokens aside.
column-armor = Armor
column-damage = Damage
column-stress = Stress
do-spend = Spend tokens
about-spend = Spends tokens of a reserve, or Essence points.
do-recharge = Recharge a reserve
about-recharge = Gives back half a reserve (slow) or a quarter (fast).
do-stress = Stress
about-stress = Adds stress, or with a negative number takes it off.
do-injury = Lasting injury
about-injury = Trades the mark of a wound, or of "stress", for a recorded injury.
do-reopen = Reopen a wound
about-reopen = Undoes the relief of a wound.
sru-spend-offer = Tokens ({ $needed } to hit, { $left } left)
sru-protect-offer = Target's tokens ({ $left } left)

## The log

sru-attacks = { $who } attacks { $target }: { $total } against { $defense }.
sru-armor-holds = { $points } meets the { $armor } armor that effects give { $who }.
sru-armor = { $points } meets the { $armor } armor { $armor ->
        [one] box
       *[other] boxes
    } of { $who }; one wears out, { $left } left.
sru-wounded = { $who } takes { $size ->
        [0] no wound
       *[other] a wound of { $size } (no. { $number }): { $mark }
    }.
sru-mark = { $actions ->
        [0] { $recharge ->
            [0] superficial
           *[other] { $recharge } token on recharges
        }
       *[other] { $actions } to actions
    }
sru-stunning = { $who } meets a stunning hit of { $points }: above { $dazing } dazes, above { $felling } knocks out.
sru-stress = Stress of { $who }: { $stress }/{ $size }.
sru-group-hit = { $who }: { $points } past the armor, for { $boxes } { $boxes ->
        [one] box
       *[other] boxes
    }.
sru-member-out = The member who was hit is out.
sru-injury = { $who } trades a mark for a lasting injury: { $text }.
sru-recharges = { $who } recharges { $reserve } by { $usual }{ $modifier ->
        [0] {""}
       *[other] {" "}with { $modifier } for wounds
    }: { $left }/{ $size }.
sru-aid-score = First aid by { $medic }: score { $score }{ $score ->
        [0] {""}
       *[other] {" "}= { $sum }
    }.
sru-relieves = The wound of { $size } (no. { $number }) { $relieved ->
        [yes] is relieved
       *[other] needs a higher score
    }.
sru-nothing-to-relieve = There is no wound to relieve.
sru-aid-limit = Nothing is relieved: { $medic } { $skill ->
        [0] has no first aid skill
       *[other] has reached their skill limit of { $skill } on this patient
    }.
sru-reopens = Wound { $number } of { $who } reopens.
sru-rests = { $who } rests: { $stress } stress cleared{ $all ->
        [yes] , and every wound
       *[other] { $healed ->
            [0] {""}
           *[other] , and { $healed } off every wound
        }
    }.

## The sheet

sru-tokens = tokens { $tokens }{ $recharge ->
        [0] {""}
       *[other] {" "}({ $recharge })
    }
sru-row-mark = { $actions ->
        [0] { $recharge } token
       *[other] { $actions }
    }
sru-wound = No. { $number }: { $size } { $size ->
        [one] box
       *[other] boxes
    }, { $details }
sru-hit = { $points }{ $stun ->
        [yes] S
       *[other] {""}
    }
sru-traded = lasting injury
sru-relieved = relieved
sru-sheet-injury = Lasting injury: { $text }
sru-reserves = Reserves{ $recharge ->
        [0] {""}
       *[other] {" "}(recharge { $recharge })
    }

## Refusals

sru-no-odds = No odds: this game rolls no dice, so the outcome is certain.
sru-bad-hit = "{ $text }" is not damage such as 7, or 9S for a stunning hit.
sru-no-reserve = { $who } has no { $reserve } reserve.
sru-which-reserve = Which reserve do the tokens come from?
    .hint = As in reserve=combat.
    .form = {""}
sru-label = Only Essence points have labels.
sru-is-group = { $who } is a group, with one monitor and neither wounds nor stress.
sru-most-wounds = { $who } can take no more wounds: the tracker keeps at most { $most }.
    .hint = Make room with "rest" or "heal", or end it: set { $tag } status=dead
    .form = Heal some first, or settle their status on their sheet.
sru-no-such-wound = { $who } has no wound { $number }.
sru-no-mark = There is no mark there to trade.
sru-not-relieved = Wound { $number } was not relieved.
sru-rest-length = Give the length of the rest: minutes, hours or nights.

## Game words

term-physique = Physique
term-professionalism = Professionalism
term-resonance = resonance
term-commlink = commlink
term-rig = rig
term-essence = Essence
term-essence-lost = Essence lost
term-tradition-attribute = tradition attribute
term-combat-style = combat style
term-basic = basic
term-instinct = instinct
term-tactics = tactics
term-members = members
term-stress = stress
term-group = group
term-combat = combat
term-stealth = stealth
term-social = social
term-mental = mental
term-technical = technical
term-driving = driving
term-matrix = matrix
term-sorcery = sorcery
term-rigging = rigging
term-reserve = reserve
term-tokens = tokens
term-spend = tokens
term-protect = set aside
term-pace = recharge
term-slow = slow
term-fast = fast
term-specialty = specialty
term-printing = printing
term-anniversary = Anniversary
term-knockdown = knockdown
term-full-rows = full rows
term-started-rows = started rows
term-weakness = weakness
term-where = where
term-boxes = boxes
term-minutes = minutes
term-source = source
term-sustained = sustained
term-nights = nights
term-hospital = hospital
label-knocked-out = knocked out

## Making and advancing a character
do-award = Award karma
about-award = Adds to their karma.
do-advance = Spend karma
about-advance = Raises an attribute or a skill by one, or adds a specialty.
about-advance-specialty = A new specialty of that skill, in place of a point.
about-recharge-label = The Essence point that comes back.
about-test-jumps = Steps from the milieu to the question: each adds 1 to the difficulty.
sru-awarded = { $who } earns { $karma } karma, and has { $total }.
sru-advances = { $who } gains { $gain } for { $cost } karma: { $left } left.
sru-step = { $name } { $rating }, for { $cost }
sru-karma-left = { $karma } karma to spend. A specialty costs { $specialty }.
sru-specialty-of-skill = Only a skill has specialties.
sru-budget = Left to spend: attributes { $attributes }, skills { $skills }, milieux { $milieux }, bonuses { $bonuses }
sru-overspent = { $what } are overspent by { $by }.
sru-attribute-range = { $name } must start from { $least } to { $most }.
sru-above = { $name } is above the starting limit of { $most }.
sru-skills-like = skills (firearms 4, con 2)
sru-starting-gear = Starting gear: { $level ->
        [punk] armor 4, one weapon of 550¥ (availability 6), a false identity 2, commlink 3, a squatter's life
        [runner] armor 5, 2,000¥ of weapons (availability 12), false identities 4 and 2, commlink 4, a low lifestyle, and one of kits, a scout drone, grenades or a basic vehicle
       *[other] any armor, 5,000¥ of weapons (availability 20), false identities 5, 3, 2 and 2, commlink 5, a high lifestyle, and two of kits, small drones, grenades or explosives, and a fast or armored vehicle
    }.
sru-sheet-tradition = Tradition { $cost }: { $bricks }
sru-bricks-clash = "{ $one }" and "{ $other }" exclude each other.
sru-bad-brick = "{ $text }" is no brick of the rules.
    .hint = Give your own with its cost, as in "my brick -1". Limited spells take 1, 2 or 3.
sru-bad-knack = "{ $text }" is not a skill with something in brackets, as "firearms (pistols)" is.
sru-jumps-from = Jumps add to a difficulty, and none is given.
sru-which-pace = Say whether the recharge is slow or fast.
    .hint = An Essence point comes back with label=.
    .form = {""}
sru-not-spent = { $who } has not spent { $label }.
sru-regains = { $who } regains { $label }: Essence { $left }.
sru-recharge-needs = { $reserve ->
        [physical] Slow: a night's sleep and a meal. Fast: an hour's pause, or a hot meal.
        [stealth] Slow: an hour of planning. Fast: minutes somewhere safe, or finding plans.
        [combat] Slow: an hour with gear, or training. Fast: a breather, or reloading.
        [social] Slow: an hour of asking around. Fast: minutes of watching.
        [mental] Slow: a night's sleep. Fast: half an hour's rest.
        [technical] Slow: an hour with gear. Fast: finding some gear.
        [matrix] Slow: an hour catching up, or a day offline. Fast: minutes studying a system.
        [spirit] Slow: sunrise or sunset. Fast: about an hour, as their tradition has it.
        [driving] Slow: an hour off the road. Fast: setting off after a pause.
        [rigging] Slow: an hour with the drones. Fast: minutes reprogramming them.
        [essence] Each point comes back in its own way.
       *[other] Slow: about an hour. Fast: minutes. Both as their tradition has it.
    }
term-character = character
term-level = level
term-punk = punk
term-runner = runner
term-veteran = veteran
term-race = race
term-human = human
term-elf = elf
term-dwarf = dwarf
term-ork = ork
term-troll = troll
term-specialties = specialties
term-weaknesses = weaknesses
term-milieux = milieux
term-jumps = jumps
term-drawbacks = drawbacks
term-extras = extras
term-tradition = tradition
term-karma = karma
term-bought = bought with karma
term-what = what
term-attributes = attributes
term-qualities = qualities
term-money = money
term-vehicle = vehicle
term-combat-implant = combat implant
term-attribute-points = attribute points
term-skill-points = skill points
term-milieu-points = milieu points
term-bonuses = bonuses
term-detection = detection
term-illusion = illusion
term-physical-manipulation = physical manipulation
term-mental-manipulation = mental manipulation
term-totem = totem
term-obedient-spirits = obedient spirits
term-widespread = widespread
term-easygoing = easygoing
term-well-connected = well connected
term-strict-totem = strict totem
term-particular-spirits = particular spirits
term-makeshift = makeshift
term-contrary-spirits = contrary spirits
term-binding-required = binding required
term-territorial = territorial
term-conspicuous = conspicuous
term-distinctive-style = distinctive style
term-demanding = demanding
term-last-of-its-kind = last of its kind
term-limited-spells = limited spells

## Essence and spells

about-sru-any-essence = The Essence point spent on it. Give what it adds with mod=.
sru-essence-adds = { $label } adds
term-combat-spells = combat spells

## What an option needs

needs-sru-any-reserve = It takes tokens, given by spend=.
needs-sru-any-essence = It takes Essence points that have labels on the sheet.
needs-sru-any-area = It takes a group.
needs-sru-any-where = It takes a hit that wounds: not a stunning one, nor one on a group.
needs-sru-any-kind = It takes a hit that wounds: not a stunning one, nor one on a group.
needs-sru-any-defense-mod = It takes a stunning hit on one person.
needs-sru-stabilize-medkit = It takes a medic, named with by=.
needs-sru-stabilize-mod = It takes a medic, named with by=.
needs-sru-recharge-pace = A point that is named comes back by itself.
needs-sru-recharge-amount = A point that is named comes back by itself.
needs-sru-recharge-label = Only Essence points have labels.
needs-sru-rest-hospital = It takes at least one night.
about-sru-add-weapon = The name of their weapon.
in-sru-about-resist = Damage that meets their armor.
in-sru-about-damage = Damage that meets their armor.
in-sru-about-test = A skill plus the tokens spent, against a difficulty.
