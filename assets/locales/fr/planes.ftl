## Shadowrun 4's planes, spirits, drones and Matrix: commands
do-shift = Changer de plan
about-shift = Perçoit ou se projette en astral, se matérialise, entre en simsens froid ou chaud, ou en sort.
about-shift-plane = Le plan rejoint.
do-summon = Invoquer un esprit
about-summon = Un esprit de ce type, jusqu'au Drain. Il arrive en astral, et doit un service par succès excédentaire.
about-summon-spirit = Son type.
about-summon-force = Sa Puissance. Par défaut, la Magie de l'invocateur.
about-summon-name = Son nom.
do-banish = Bannir un esprit
about-banish = Chaque succès excédentaire retire un service, et le dernier chasse l'esprit.
do-service = Dépenser un service
about-service = L'esprit doit un service de moins.
do-dismiss = Renvoyer un esprit
about-dismiss = Il quitte le combat.
do-power = Utiliser un pouvoir
about-power = Peur, confusion, accident, ou engloutissement d'une cible déjà engloutie.
do-jump = Plonger dans un drone
about-jump = Le drone agit alors pendant la phase de l'interfacé. Sans drone, il en sort.
do-ram = Éperonner
about-ram = Un drone ou un véhicule éperonne sa cible, et tous deux résistent.
about-ram-speed = En mètres par tour. Le véhicule garde cette vitesse.
do-hack = Cybercombat
about-hack = Une attaque dans la Matrice, avec un programme.
about-hack-program = Par défaut, le premier possédé.
do-jackout = Se débrancher
about-jackout = Quitte le simsens malgré tout brouillage, et subit le choc d'éjection.
about-attack-lethal = En combat astral, des dommages physiques.
about-weapon-focus = Sa Puissance de focus d'arme.
roll-aura = aura
roll-banish = bannissement
roll-dumpshock = choc d'éjection
roll-feedback = biofeedback
roll-jackout = débranchement
roll-power = pouvoir
roll-regeneration = régénération
roll-resist = refus
roll-summon = invocation

## The log
sr4-place = { $plane ->
        [perceiving] perçoit l'astral
        [astral] passe en astral
        [cold] passe en simsens froid
        [hot] passe en simsens chaud
       *[other] { $spirit ->
            [yes] se matérialise
           *[other] revient au monde physique
        }
    }
sr4-shifts = { $who } { $place }.
sr4-past-armor = { $dv } ignore toute armure.
sr4-summons = { $who } invoque { $spirit } à Puissance { $force }, { $hits } contre { $against } : { $services ->
        [0] il ne vient pas
        [one] 1 service
       *[other] { $services } services
    }.
sr4-banishes = { $who } bannit { $target }, { $hits } contre { $against } : { $net ->
        [0] sans effet
       *[other] reste { $left } { $left ->
        [one] service
       *[other] services
    }
    }.
sr4-conjuring-drain = { $who } résiste au Drain { $dv } (le double des succès de l'esprit{ $overcast ->
        [yes] , Puissance supérieure à la Magie
       *[other] {""}
    }) avec { $hits }.
sr4-serves = { $who } rend un service : il en reste { $left }.
sr4-uses-power = { $who } utilise { $power } sur { $target }, { $hits } contre { $against } : { $net ->
        [0] sans effet
        [one] 1 succès excédentaire
       *[other] { $net } succès excédentaires
    }.
sr4-crushes = { $who } continue d'engloutir { $target }.
sr4-still-engulfs = { $who } engloutit toujours { $victim } : utiliser son pouvoir l'oblige à résister de nouveau.
sr4-aura-burns = { $who } subit l'aura.
sr4-regenerates = { $who } se régénère avec { $hits }.
sr4-jumps-in = { $who } plonge dans { $drone }.
sr4-jumps-out = { $who } quitte { $drone }.
sr4-rams = { $who } éperonne { $target } à la vitesse de { $speed } : { $hits } succès contre { $against }.
sr4-hacks = { $who } lance { $program } sur { $target } : { $hits } succès contre { $against }.
sr4-program-hits = VD { $rating } + { $net } = { $dv }, résistance { $hits }.
sr4-not-in-reach = { $who } n'est pas en simsens : un programme noir ne lui fait rien.
sr4-icon-takes = { $who } { $boxes ->
        [0] ne subit rien
        [one] subit 1 dommage matriciel
       *[other] subit { $boxes } dommages matriciels
    }.
sr4-icon-heals = { $who } récupère { $boxes } { $boxes ->
        [one] case matricielle
       *[other] cases matricielles
    }.
sr4-resists-bare = { $who } résiste à { $dv } ({ $what }) avec { $hits }.
sr4-dumped = { $who } quitte brutalement la Matrice.
sr4-jacks-out = { $who } dispute la liaison à { $jammer }, { $hits } contre { $against } : { $out ->
        [yes] elle cède
       *[other] le brouillage tient
    }.
sr4-acts-in-sim = { $who } est en simsens, et son corps est inerte.
seen-sr4-summons = { $who } appelle un esprit.
seen-sr4-banishes = { $who } tente de bannir { $target }.
seen-sr4-uses-power = { $who } utilise un pouvoir sur { $target }.
seen-sr4-crushes = { $who } continue d'engloutir { $target }.
seen-sr4-rams = { $who } éperonne { $target }.
seen-sr4-hacks = { $who } attaque { $target } dans la Matrice.

## The row and the sheet
sr4-services = { $services } { $services ->
        [one] service
       *[other] services
    }
sr4-sheet-spirit = Esprit ({ $kind }), Puissance { $force }, { $services } { $services ->
        [one] service
       *[other] services
    }.
sr4-sheet-unplayed = { $name } (non géré)

## Refusals
sr4-only-programs = Seul un programme vit dans la Matrice.
    .hint = Une personne y entre en simsens froid ou chaud.
sr4-machines-stay = Un drone ou un programme reste où il est.
    .hint = Un interfacé entre dans un drone avec « jump ».
    .form = Un interfacé peut plonger dans un drone.
sr4-plane-needs-magic = Le plan astral demande une Magie supérieure à 0.
    .hint = Donnez magic=N avec « set ».
    .form = Ajoutez-le à sa fiche.
sr4-plane-needs-system = Le simsens demande un commlink : un Système supérieur à 0.
    .hint = Donnez system=N et response=N avec « set », ou resonance=N pour un technomancien.
    .form = Ajoutez-le à sa fiche.
sr4-always-hot = Un technomancien ne connaît que le simsens chaud.
    .hint = Le simsens froid demande un commlink : system=N.
    .form = Ajoutez-le à sa fiche.
sr4-is-jammed = La liaison de { $who } est brouillée.
    .hint = Il reste à tenter : jackout { $tag }
    .form = Il lui reste à tenter de se débrancher.
sr4-not-in-sim = { $who } n'est pas en simsens.
sr4-only-hack = { $who } est un programme, qui ne combat que dans la Matrice.
    .hint = Utilisez « hack », avec quelqu'un qui a un Système et un programme.
    .form = Passez par le cybercombat, avec quelqu'un qui a un Système et un programme.
sr4-only-physical = { $who } est en astral, et { $target } n'est que physique.
    .hint = D'abord : shift { $tag } physical
    .form = Revenez d'abord sur le plan physique.
sr4-is-astral = { $who } ne peut pas faire cela depuis le plan astral.
    .hint = D'abord : shift { $tag } physical
    .form = Revenez d'abord sur le plan physique.
sr4-no-body = { $who } est en astral, sans corps à toucher.
    .hint = Percevez l'astral ou projetez-vous avec « shift », ou attendez sa matérialisation.
    .form = Percevez l'astral ou projetez-vous, ou attendez sa matérialisation.
sr4-mana-only = Seul un sort mana atteint { $target } sur le plan astral, et { $spell } n'en est pas un.
sr4-type-and-force = Un esprit demande un type et une Puissance.
    .hint = Par exemple spirit=feu force=5. L'attribut Force s'écrit « strength ».
    .form = {""}
sr4-no-spirit = { $who } n'est pas un esprit.
    .hint = Pour passer outre : set { $tag } kind=spirit
    .form = Pour passer outre, modifiez sa fiche.
sr4-no-service = { $who } ne doit aucun service.
    .hint = Pour passer outre : set { $tag } services=N
    .form = Pour passer outre, modifiez sa fiche.
sr4-no-magic = { $who } n'a pas de Magie.
    .hint = Pour passer outre : set { $tag } magic=N
    .form = Pour passer outre, modifiez sa fiche.
sr4-power-needs = Le pouvoir « { $name } » demande aussi son champ { $field }.
sr4-power-unaimed = « { $name } » n'est pas un pouvoir qui se joue contre une cible.
    .hint = Une arme s'utilise avec « attack », et « test » lance tout le reste.
    .form = Une arme sert dans une attaque, et tout le reste se joue par un jet.
sr4-not-engulfed = { $who } n'a pas englouti { $target }.
    .hint = Il faut d'abord toucher : attack avec weapon=engloutissement.
    .form = Il faut d'abord toucher avec l'engloutissement.
sr4-no-pilot = { $who } n'est pas un drone doté d'un Autopilote.
    .hint = Pour passer outre : set { $tag } kind=drone pilot=3
    .form = Pour passer outre, modifiez sa fiche.
sr4-not-jumped-in = { $who } n'est dans aucun drone.
    .hint = Nommez celui où plonger.
sr4-drone-taken = { $who } occupe déjà { $drone }.
    .hint = Pour en sortir : jump { $tag }
    .form = Il lui faut d'abord en sortir.
sr4-no-icon = { $who } n'a pas d'icône dans la Matrice.
    .hint = Donnez-lui un commlink : set { $tag } system=3 response=3 firewall=3
    .form = Ajoutez-le à sa fiche.
sr4-is-crashed = L'icône de { $who } a planté.
    .hint = Pour la relancer : heal { $tag } 99M
    .form = Soignez ses dommages matriciels pour la relancer.
sr4-no-program = { $who } n'a pas le programme « { $program } ».
    .hint = Donnez sa liste avec : set { $tag } programs="attack 3"
    .form = Ajoutez-le à sa fiche.

## Game words
term-plane = plan
term-perceiving = perception astrale
term-astral = astral
term-cold = simsens froid
    .also = froid
term-hot = simsens chaud
    .also = chaud
term-dual = nature duale
term-master = maître
term-services = services
term-powers = pouvoirs
term-innate = pouvoir
term-lethal = létal
term-pilot = Autopilote
term-sensor = Senseurs
term-handling = Maniabilité
term-response = Réponse
term-system = Système
term-firewall = Firewall
term-control-rig = câblage de contrôle
term-rigger = interfacé
term-speed = vitesse
term-program = programme
term-programs = programmes
term-matrix-damage = dommages matriciels
term-attack = attaque
term-black-hammer = marteau noir
term-blackout = blackout
term-biofeedback-filter = filtre de biofeedback
term-targeting = acquisition
term-defense = défense
term-maneuver = manœuvre
term-clearsight = acuité
term-exotic-ranged = arme à distance exotique
term-air = air
term-beasts = bêtes
term-earth = terre
term-fire = feu
term-man = homme
term-water = eau
term-accident = accident
term-confusion = confusion
term-elemental-attack = attaque élémentaire
term-energy-aura = aura énergétique
term-engulf = engloutissement
term-fear = peur
term-natural-weapon = arme naturelle
term-regeneration = régénération
label-engulfed = engloutissement
    .also = englouti, engloutie
label-fleeing = en fuite
label-jammed = brouillage
    .also = brouillé, brouillée
label-crashed = plantage
    .also = planté, plantée
label-perceiving = perception astrale
label-astral = astral
label-cold = sim froid
label-hot = sim chaud
label-matrix = Matrice
sr4-not-theirs = { $drone } est dans l'autre camp.
    .hint = Pour en prendre le contrôle malgré tout, tapez « jump ».
    .form = Pour en prendre le contrôle malgré tout, tapez la commande.
about-sheet-bound = L'esprit reste si son maître meurt ou s'en va.
sr4-no-astral-armor = En combat astral, il n'y a pas d'armure à contourner.
