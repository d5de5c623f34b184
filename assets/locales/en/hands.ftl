do-fall = Fall
about-fall = A fall of so many meters, resisted with Body, half of impact armor and gymnastics.
do-escape = Break free
about-escape = A Complex action: Strength + unarmed, against the strength of the hold.
key-escape = Break free of a hold
    .hint = break free
do-hold = Work a hold
about-hold = A Complex action: hurts whoever they hold, or tightens the hold.
key-hold = Hurt, or tighten a hold
    .hint = hurt/tighten
do-release = Let go
about-release = Ends their hold.
key-release = Let go
    .hint = let go
roll-escape = escape
roll-attack2 = second attack
roll-defense2 = second defense
roll-soak2 = second soak
about-sr4-attack-choke = A shotgun with flechette: medium takes 2 targets at -2 DV, and wide 3 at -4.
about-sr4-attack-second = A second gun, fired with the first. Each rolls half its dice.
about-sr4-attack-subdue = With bare hands: takes hold of the target, and does no damage.
about-sr4-attack-trip = In melee: puts the target on the ground, and does no damage.
about-sr4-attack-disarm = At -4: knocks the weapon from their hand, and does no damage.
about-sr4-attack-barrier = A barrier in the way: its name, or its armor.
about-cast-barrier = A ward that adds its Force to the defense, or a wall that an indirect spell must pierce.
about-gear-ammo = It is spare rounds of this kind, which reloading uses up.
about-gear-class = The only class of gun that those rounds fit.
about-sr4-sheet-material = Makes a barrier of it, with that material's armor and structure.
about-sr4-sheet-ward = Makes a ward of it, of this Force.
needs-attack-choke = It takes a shotgun that fires flechette, and no second gun.
needs-attack-second = It takes a gun in each hand.
needs-attack-subdue = It takes bare hands, and someone to hold.
needs-attack-trip = It takes a melee attack on someone.
needs-attack-disarm = It takes a physical attack on someone.
needs-cast-barrier = It takes a harmful spell.
needs-hold-mod = Hurting them takes no roll.
needs-hold-full-defense = Hurting them takes no roll.
needs-hold-defense-mod = Hurting them takes no roll.
term-choke = choke
term-narrow = narrow
term-second = second gun
term-half-pool = half pool
term-subdue = subdue
term-trip = trip
term-disarm = disarm
term-grip = do
term-tighten = tighten
term-hold = hold
term-burn = burn
term-ambidextrous = ambidextrous
term-material = material
term-ward = ward
term-structure = structure
term-glass = glass
term-door = door
term-furniture = furniture
term-hardwood = hardwood
term-security = security
term-brick = brick
term-concrete = concrete
term-reinforced = reinforced
sr4-falls-from = { $who } falls { $meters } m.
sr4-stays-physical = DV { $dv }, which no armor turns to Stun.
sr4-bullet-holes = A barrier takes 2 for each round, and it is hit by { $rounds }: DV { $dv }.
sr4-burns-edge = { $who } burns a point of Edge, which is now { $edge }.
sr4-no-edge-to-burn = { $who } has no Edge of their own to burn.
sr4-class-needs-ammo = { $item } has a class, but is no ammunition.
    .hint = Say which kind it is, as in ammo=regular.
    .form = Give their type.
sr4-no-spare-rounds = { $who } has no { $ammo } rounds left for { $weapon }.
    .hint = Load another kind with ammo=, or give them more with "gear".
    .form = Load another type, or add some to their gear.
sr4-spare-rounds = Spare rounds ({ $ammo }): { $left }.
sr4-too-many-targets = { $most ->
        [one] That attack has one target.
       *[other] That attack has { $most } targets at most.
    }
    .hint = More take a second gun, or a shotgun's choke.
sr4-no-second-gun = { $weapon } cannot be the second gun: that takes another gun than the first.
sr4-one-grapple = An attack subdues, trips or disarms: only one of the three.
sr4-grapple-sum = { $how ->
        [disarm] DV
       *[other] Strength + net hits
    } { $might }, against { $stat } { $rating }.
sr4-grapples = { $who } { $works ->
        [yes] { $how ->
            [subdue] takes hold of
            [trip] trips
           *[other] disarms
        }
       *[other] fails to { $how }
    } { $target }.
sr4-not-held = Nobody holds { $who }.
sr4-still-held = { $who } does not break free.
sr4-holds-nobody = { $who } holds nobody.
    .hint = A hold begins with an attack that subdues.
sr4-squeezes = { $who } puts pressure on { $target }.
sr4-tightens = { $who } struggles with { $target }: { $hits } against { $against }. The hold is now { $hold }.
seen-sr4-tightens = { $who } struggles with { $target }.
sr4-acts-while-held = { $who } is held, and should only try to break free.
sr4-hold-of = hold { $hits }
sr4-ward-or-material = A barrier is a ward or is of a material, not both.
sr4-only-barriers = Only a barrier has "{ $field }".
    .hint = Give it a material, as in material=brick, or kind=barrier.
    .form = Give it a material.
sr4-no-barrier = { $who } is no barrier that could stand in the way.
sr4-barrier-broken = { $who } is broken, and stops nothing.
sr4-no-ward = { $who } is no ward, and only an indirect spell has to pierce it.
sr4-edge-use = use
