ruleset-sr4 = Shadowrun 4
sim-policy-sr4 = Grenades et sorts de zone visent deux adversaires ou plus, les escouades démoralisées fuient, la Chance relance un encaissement qui mettrait hors de combat, et les conducteurs d'une poursuite conduisent. Sont ignorés la visée, la défense totale, le tir de couverture et les prises. Personne ne change de plan ni n'invoque. Les sorts sont lancés à une Puissance égale à la Magie.
column-physical = Physique
column-stun = Étourdissant

## Commands

do-cast = Sort
about-cast = Un sort, jusqu'au Drain. Un sort durable est maintenu.
do-sustain = Maintenir un sort
about-sustain = -2 à tous les tests, jusqu'à ce qu'il soit levé ou que son lanceur tombe.
do-spell = Apprendre un sort
about-spell = Ajoute, modifie ou retire un sort. Le nom suffit pour un sort de la table.
do-protect = Contresort permanent
about-protect = Tant que le mage est debout, son contresort s'oppose à tous les sorts du camp adverse.
do-apply = Drogue ou patch
about-apply = Emploie une drogue, un patch ou un objet compté, sur soi ou sur autrui.
do-toxin = Toxine
about-toxin = Expose des cibles à une toxine ou à un gaz, qui agit selon sa vitesse.
do-gear = Équipement
about-gear = Ajoute, modifie ou retire un objet, avec son indice et sa quantité.
do-suppress = Tir de couverture
about-suppress = Vingt balles sur plusieurs cibles.
do-throw = Grenade
about-throw = Un lancer et sa dispersion ; avec des cibles, son explosion aussi.
do-blast = Explosion
about-blast = Une explosion, donnée par ses dommages ou par le nom d'une grenade, avec la distance de chaque cible.
do-defend = Défense totale
about-defend = Ajoute Esquive ou Gymnastique à la défense jusqu'à la phase suivante. Hors de son tour, coûte cette phase.
do-cover = Couvert
about-cover = Un couvert qui dure, contre toute attaque, jusqu'à ce qu'il change ou que le combat finisse.
sr4-good-cover = bon couvert
do-edge = Chance
about-edge = Dépense de la Chance pour jouer ensuite ou pour une passe de plus, ou en brûle un point à jamais pour survivre.
do-surprise = Surprise
about-surprise = Qui se fait surprendre n'a pas de défense.
roll-soak = résistance
roll-shock = choc
roll-cast = lancement
roll-counterspell = contresort
roll-drain = Drain
roll-aid = premiers soins
roll-rest = repos
roll-surprise = surprise
roll-direction = direction
roll-scatter = dispersion
roll-duration = durée
roll-notice = repérage
roll-opposed = opposition
roll-toxin = toxine
sr4-on-or-self = sur (vide : soi-même)
sr4-opposed-with = qui oppose
sr4-mode-ss = coup par coup
sr4-mode-sa = semi-auto
sr4-mode-burst = rafale
sr4-mode-long = rafale longue
sr4-mode-full = tir automatique
sr4-edge-on = Chance ({ $left }), { $roll }
sr4-with-edge = en tout, avec la Chance : { $how }
sr4-meters = { $who }, distance (m)
sr4-all-rolls = { $rolls ->
        [one] un seul jet
       *[other] total de { $rolls } jets
    }

## The log

sr4-dv = { $boxes }{ $stun ->
        [yes] E
       *[other] P
    }
sr4-code = { $strength ->
        [0] { $value }
        [1] (FOR/2{ $plus }{ $value })
        [3] (MAG{ $plus }{ $value })
       *[other] (FOR{ $plus }{ $value })
    }{ $stun ->
        [yes] E
       *[other] P
    }{ $marks }{ $halves ->
        [yes] /-moitié
       *[other] {""}
    }{ $ap }
sr4-selector = { $mode ->
        [SS] CC
        [BF] TR
        [FA] TA
       *[other] SA
    }
sr4-selectors = { $first }/{ $next }
sr4-dv-sum = { $base } + { $added } = { $dv }
sr4-armor-ap = { $armor } ({ $rating }, PA { $ap })
sr4-armor-halved = { $armor } (moitié de { $rating })
sr4-attacks = { $who } { $rounds ->
        [0] attaque { $target }
        [1] tire sur { $target }
       *[other] tire { $rounds } balles sur { $target }
    } ({ $weapon }) : { $hits } succès contre { $against }.
sr4-meets-armor = { $dv } { $outcome ->
        [beats] dépasse l'armure { $armor }
        [softened] ne dépasse pas l'armure { $armor } : étourdissant
        [stopped] s'arrête sur l'armure renforcée { $armor }
        [barrier] s'arrête sur la barrière ({ $armor })
        [ignored] ne fait rien à ce qui ne vit pas
       *[other] contre l'armure { $armor }
    }.
sr4-burst = La rafale ajoute { $bonus } : { $dv }.
sr4-soaks = Résistance { $hits }.
sr4-takes = { $who } { $boxes ->
        [0] ne subit rien
        [one] subit 1 dommage { $stun ->
            [yes] étourdissant
           *[other] physique
        }
       *[other] subit { $boxes } dommages { $stun ->
            [yes] étourdissants
           *[other] physiques
        }
    }.
sr4-heals = { $who } récupère { $boxes } { $boxes ->
        [one] case
       *[other] cases
    } en { $stun ->
        [yes] étourdissant
       *[other] physique
    }.
sr4-spills = { $boxes } { $boxes ->
        [one] déborde
       *[other] débordent
    } en physique.
sr4-falls = { $who } tombe à terre.
sr4-bleeds = { $who } perd son sang : dommages excédentaires { $overflow }/{ $body }.
sr4-gives-up-phase = { $who } renonce à sa prochaine phase.
sr4-spends-edge = { $who } dépense un point de Chance pour { $purpose } : reste { $left }.
sr4-edge-gain = { $gain ->
        [first] agir en premier
       *[other] une passe de plus
    }
sr4-morale = Le moral cède pour { $who } : { $lost } { $lost ->
        [one] perte
       *[other] pertes
    } sur { $size }.
sr4-loads-ammo = Munitions de { $weapon } : { $ammo }.
sr4-suppresses = { $who } fait un tir de couverture de { $rounds } { $rounds ->
        [one] balle
       *[other] balles
    } ({ $weapon }) : { $hits } succès.
sr4-short-suppression = un tir de couverture demande 20 balles, et il en reste { $rounds }.
sr4-under-fire = { $who }, avec { $hits }, { $caught ->
        [yes] prend une balle
       *[other] y échappe
    }.
sr4-throws = { $who } lance : dispersion { $rolled } - { $less } pour les succès, { $meters ->
        [0] en plein dans le mille
       *[other] à { $meters } m en direction { $direction }
    }.
sr4-blast = Explosion de { $code }, moins { $falloff } par mètre.
sr4-blast-reaches = { $who }, à { $meters } m, { $dv ->
        [0] est hors d'atteinte
       *[other] affronte une VD de { $dv }
    }.
sr4-casts = { $who } lance { $spell } à Puissance { $force } : { $hits } succès{ $lost ->
        [0] {""}
       *[other] , et { $lost } de trop pour la Puissance
    }.
sr4-resists-spell = { $who } résiste avec { $hits }{ $countered ->
        [0] {""}
       *[other] {" "}+ { $countered } de contresort
    } : { $net ->
        [0] aucun effet
        [one] Puissance + 1 succès excédentaire
       *[other] Puissance + { $net } succès excédentaires
    }.
sr4-no-mind = Un sort mana n'atteint pas { $who }.
sr4-object-resists = { $who } est une machine, il faut { $needed } succès : { $holds ->
        [yes] le sort prend
       *[other] aucun effet
    }.
sr4-resists-lasting = { $who } résiste avec { $hits }{ $countered ->
        [0] {""}
       *[other] {" "}+ { $countered } de contresort
    } : { $net ->
        [0] aucun effet
        [one] 1 succès excédentaire
       *[other] { $net } succès excédentaires
    }.
sr4-too-few-hits = Il faut { $least } succès pour qu'il agisse.
sr4-healed-twice = ces blessures de { $who } ont déjà reçu un sort de soins.
sr4-cannot-counter = { $who } n'a pas la compétence contresort et ne lancera aucun dé.
sr4-may-resist = { $who } peut de nouveau résister à { $spell }, contre { $hits }.
sr4-drain-by-wounds = Drain { $dv } (selon les blessures : { $sum }{ $overcast ->
        [yes] , en surincantation
       *[other] {""}
    }), résistance { $hits }.
sr4-looks = { $who } { $fooled ->
        [yes] ne voit pas
       *[other] repère
    } { $target }.
sr4-applies = { $who } { $own ->
        [yes] prend : { $item }
       *[other] administre à { $target } : { $item }
    }.
sr4-ignores-toxin = { $toxin } : sans effet sur { $who }.
sr4-resists-toxin = { $who } résiste ({ $toxin }) : virulence { $power } - { $hits }, reste { $left }.
sr4-opposed = { $net ->
        [0] Égalité.
        [one] { $who } l'emporte d'un succès.
       *[other] { $who } l'emporte de { $net } succès.
    }
sr4-out-of-range = { $meters } m dépasse les { $most } m de cette arme : portée extrême.
sr4-drain = Drain { $dv } (demi-Puissance : { $sum }{ $overcast ->
        [yes] , en surincantation
       *[other] {""}
    }), résistance { $hits }.
sr4-last-by-glitch = { $who } { $count ->
        [one] agit
       *[other] agissent
    } en dernier : échec critique à l'initiative.
sr4-surprised = { $count ->
        [0] La surprise ne frappe personne.
       *[other] La surprise frappe { $who }.
    }
sr4-surprise-late = la surprise dure jusqu'à la fin de la première passe, déjà terminée.
sr4-acts-surprised = sous le coup de la surprise, { $who } ne peut rien contre { $target } dans cette passe.
sr4-once-a-phase = un seul tir ({ $mode }) par phase, et { $who } l'a déjà fait.
sr4-no-dodge = { $who } n'a ni esquive ni gymnastique : la défense totale n'ajoute aucun dé contre un tir.
sr4-first-aid = { $medic } soigne { $who } de { $boxes } { $boxes ->
        [one] case
       *[other] cases
    } ({ $hits } succès, seuil 2, maximum { $skill }).
sr4-treated-twice = ces blessures de { $who } ont déjà reçu des premiers soins.
sr4-rests = { $who } se repose { $periods } { $hours ->
        [yes] { $periods ->
            [one] heure
           *[other] heures
        }
       *[other] { $periods ->
            [one] jour
           *[other] jours
        }
    }.

## The sheet

sr4-actions-left = { $left ->
        [0] plus d'action
        [1] reste 1 simple
       *[other] 2 simples ou 1 complexe
    }
sr4-goes-next = en premier
sr4-goes-last = en dernier
sr4-is-surprised = surprise
sr4-spell = { $spell } ({ $traits }, Drain { $drain })
sr4-sheet-bleeding = Excédent { $overflow }/{ $body } ; un de plus à la fin du tour { $tick }.

## Refusals

sr4-bad-code = « { $text } » n'est pas un code de dommages, comme 5P, 6E, 7P/-1, (FOR/2+3)P ou 6E(e)/-moitié.
sr4-code-needs-strength = « { $text } » dépend de la Force d'un attaquant.
    .hint = Indiquez le nombre, comme 6P.
sr4-bad-modes = « { $text } » n'est pas une liste de modes de tir, comme "SA/TR". Ce sont CC, SA, TR et TA.
sr4-overloaded = { $weapon } ne peut pas contenir { $loaded } { $loaded ->
        [one] balle
       *[other] balles
    } : son chargeur en prend { $clip }.
sr4-no-such-mode = { $weapon } n'a pas de mode { $mode } (modes : { $modes }).
    .hint = Choisissez un autre mode, ou changez ses modes avec « weapon ».
    .form = Choisissez un autre mode, ou modifiez l'arme.
sr4-no-edge = { $who } n'a plus de Chance.
    .hint = Pour passer outre : set { $tag } edge_spent=0, ou edge=N
    .form = Pour passer outre, modifiez sa fiche.
sr4-not-waiting = { $who } n'a plus d'action à venir dans cette passe.
    .hint = « act » fait agir n'importe qui.
    .form = Vous pouvez faire agir n'importe qui maintenant.
sr4-most-passes = { $who } a déjà le maximum de 4 passes.
    .hint = « act » fait agir n'importe qui.
    .form = Vous pouvez faire agir n'importe qui maintenant.
sr4-force-limit = La Puissance { $force } dépasse la limite de { $who } : deux fois sa Magie, soit { $most }.
    .hint = Pour passer outre : set { $tag } magic=N
    .form = Pour passer outre, modifiez sa fiche.
sr4-not-area = { $spell } n'est pas un sort de zone : il lui faut une seule cible.
sr4-force-too-low = { $spell } sur { $who } demande une Puissance d'au moins { $least } ({ $what }).
    .hint = Indiquez force={ $least }.
    .form = {""}
sr4-none-left = { $who } n'en a plus : { $item }.
    .hint = Pour en rajouter : gear { $tag } "{ $item }" count=N
    .form = Ajoutez-en à son équipement.
sr4-not-applied = { $item } ne s'administre pas.
    .hint = Une grenade se lance avec « throw », et un médikit compte de lui-même dans « firstaid » et « stabilize ».
    .form = Une grenade se lance, et un médikit compte de lui-même dans les soins.
sr4-needs-rating = { $item } : il faut un indice.
    .hint = Indiquez rating=N.
    .form = {""}
sr4-idle-drug = La drogue « { $name } » ne fait rien.
    .hint = Une ligne remplace toute la ligne d'origine : indiquez aussi ses effets (changes).
    .form = {""}
sr4-needs-power = { $item } n'a pas de virulence propre.
    .hint = Utilisez « toxin » avec power=N, ou « apply » avec rating=N.
    .form = Indiquez sa virulence ou son indice.
sr4-needs-damage = Il faut à l'arme « { $name } » des dommages ou une catégorie.
sr4-bad-ranges = « { $text } » n'est pas une suite de quatre distances croissantes, comme « 5/20/40/60 ».
sr4-range-or-meters = Indiquez la portée ou les mètres, pas les deux.
sr4-no-ranges = { $weapon } n'a pas de catégorie : les mètres ne donnent pas de portée.
    .hint = Indiquez range=, ou donnez une classe à l'arme avec « weapon ».
    .form = Indiquez la portée, ou donnez une catégorie à l'arme.
sr4-with-whom = Il manque un adversaire pour lancer cette compétence.
    .hint = Désignez-le avec against=NOM.
    .form = {""}
sr4-spell-kind = Il faut un type au sort « { $spell } » : mana, physique, indirect ou autre.
    .hint = Le nom suffit pour : { $known }.
sr4-which-attribute = « { $skill } » n'a pas d'attribut habituel.
    .hint = Indiquez-en un, comme logique+"{ $skill }".
sr4-blast-nobody = L'explosion ne désigne personne.
    .hint = Indiquez NOM=MÈTRES pour chaque cible.
    .form = {""}
sr4-rest-length = Indiquez soit des heures (étourdissant), soit des jours (physique).

## Chummer

chummer-not-xml = Ce n'est pas du XML, donc pas une sauvegarde Chummer.
chummer-other-xml = C'est du XML, mais pas un personnage Chummer : sa racine est <{ $root }>.
chummer-edition = C'est une sauvegarde Chummer pour { $edition ->
        [SR5] Shadowrun 5 (SR5)
       *[other] { $edition }
    }. Seules celles de Shadowrun 4 s'importent.
chummer-no-attributes = Ce XML n'a pas d'attributs : ce n'est pas un personnage Chummer.
chummer-cut-off = Le fichier est tronqué : son XML se termine trop tôt.
    .hint = Enregistrez à nouveau le personnage depuis Chummer.
chummer-bad-xml = Le XML est mal formé à la ligne { $line }.
chummer-doctype = Ce XML déclare un DOCTYPE, ce qu'une sauvegarde Chummer ne fait jamais. Les entités ne sont pas développées.
chummer-too-deep = Ce XML est trop imbriqué pour être une sauvegarde Chummer.
chummer-skipped = non importé ({ $what }) : { $names }
chummer-left-out = { $list ->
        [powers] les pouvoirs d'adepte ne comptent que par les totaux qu'ils augmentent
        [critterpowers] les pouvoirs de créature ne comptent que par les totaux qu'ils augmentent
        [martialartmaneuvers] manœuvres non importées
        [spirits] esprits non importés
        [foci] focus non importés
        [vehicles] véhicules et drones non importés
        [ammo] les armes ont des balles standard ; les autres se choisissent en rechargeant
       *[other] améliorations non importées
    } : { $names }
chummer-guessed = { $name } : d'après « { $text } », on suppose { $guess }
chummer-odd-weapon = arme non importée : { $name }, dont les dommages sont « { $damage } »
chummer-explosive = { $name } : comme arme, une seule cible est touchée ; jouez une explosion pour sa zone
chummer-no-smartlink = { $name } : pas de bonus de smartgun, la sauvegarde n'ayant pas de smartlink actif ; s'il y en a un, donnez un bonus de 2 à l'arme
chummer-stock = { $name } : crosse ou support supposé déployé, pour une compensation de recul de { $rating }
chummer-specialty = spécialisation non importée : { $specialty } ({ $skill }) ; ajoutez 2 au modificateur au besoin
chummer-tradition = attribut de Drain supposé : { $guess }
chummer-spirit = supposé être un esprit matérialisé, avec une armure renforcée du double de sa Magie

## Game words

term-body = Constitution
term-willpower = Volonté
term-edge = Chance
term-edge-spent = Chance dépensée
term-stun = Étourdissant
term-condition = moniteur
term-overflow = dommages excédentaires
term-passes = passes
term-initiative = Initiative
term-hardened = armure toute renforcée
    .also = renforcée
term-reach = allonge
term-initiative-bonus = bonus d'initiative
term-soak-bonus = bonus de résistance
term-extra-boxes = cases en plus
term-extra-stun-boxes = cases E en plus
term-pain-tolerance = endurance à la douleur
term-low-pain-tolerance = sensible à la douleur
term-professional = professionnalisme
term-vision = vision
term-drain-attribute = attribut de Drain
term-pools = réserves de dés
term-pool = réserve
term-spell = sort
term-spells = sorts
term-drain = Drain
term-person = personne
term-grunt = sbire
term-drone = drone
term-normal = normale
term-low-light = nocturne
term-thermo = thermique
term-ultrasound = ultrasons
term-mana = mana
term-indirect = indirect
term-modes = modes
term-loaded = balles restantes
    .also = chargé
term-ammo = munitions
term-recoil-comp = comp. de recul
term-regular = standard
term-apds = APDS
term-explosive = explosives
term-ex-explosive = explosives EX
term-flechette = fléchettes
term-gel = gel
term-stick-n-shock = électrochoc
term-ss = coup par coup
term-sa = semi-auto
term-full = tir automatique
term-wide = large
term-charge = charge
term-friends = alliés
term-called = tir ciblé
term-cover = couvert
term-in-cover = couvert durable
term-full-defense = défense totale
term-partial = partiel
term-good = bon
term-sight = visibilité
term-clear = dégagée
term-dim = pénombre
term-dark = obscurité
term-glare = éblouissement
term-mist = brume
    .also = pluie légère, bruine, brouillard léger, fumée légère
term-fog = brouillard
    .also = forte pluie, pluie battante, brouillard épais, fumée épaisse
term-thermal-smoke = fumée thermique
term-running = course
term-in-melee = en mêlée
term-offhand = mauvaise main
term-blind = à l'aveugle
term-target-running = cible en course
term-best = meilleure
term-parry = parade
term-block = blocage
term-ballistic = balistique
term-impact = impact
term-with = résister avec
term-code = dommages
term-force = Puissance
term-counter = contresort par
term-gain = gain
term-pass = une passe de plus
term-push = avant le jet
term-add = après le jet
term-reroll = relancer
term-negate = sans complication
term-ambush = embuscade
term-days = jours
term-falloff = perte par mètre
term-aero = profilée
term-launcher = lance-grenades
term-frag = fragmentation
    .also = grenade à fragmentation
term-high-explosive = explosive
    .also = grenade explosive
term-flash-bang = flash-bang
term-recoil = recul
term-other-targets = autres cibles
term-earlier-defenses = défenses précédentes
term-earlier-failures = échecs précédents
term-target-prone = cible à terre
term-spread = zone
term-extra-overflow = excédent en plus
term-hardened-armor = couche renforcée
    .also = armure renforcée
term-stun-tolerance = étourdissant ignoré
term-gear = équipement
term-item = objet
term-on = sur
term-rating = indice
term-drug = drogue
term-toxin = toxine
term-grenade = grenade
term-power = virulence
term-protection = protection
term-focus = focus
term-barrier = barrière
term-ap = PA
term-unseen = cible invisible
term-helpless = sans défense
term-other = autre
term-does = effet
term-resisted = résisté avec
term-per-hit = par succès
term-least-hits = succès minimum
term-most-hits = succès maximum
term-passes-by-hits = passes selon succès
term-least-force = Puissance minimum
term-electricity = électricité
term-changes = modifications
term-control = contrôle
term-invisibility = invisibilité
term-healing = guérison
term-stabilizing = stabilisation
term-nothing = rien
term-composure = sang-froid
term-judge-intentions = jauger les intentions
term-memory = mémoire
term-lift = soulever
term-taser = taser
term-hold-out = pistolet de poche
term-light-pistol = pistolet léger
term-heavy-pistol = pistolet lourd
term-machine-pistol = pistolet mitrailleur
term-submachine-gun = mitraillette
term-assault-rifle = fusil d'assaut
term-shotgun = fusil à pompe
term-sport-rifle = fusil de chasse
term-sniper-rifle = fusil de précision
term-light-machine-gun = mitrailleuse légère
term-medium-machine-gun = mitrailleuse moyenne
term-heavy-machine-gun = mitrailleuse lourde
term-assault-cannon = canon d'assaut
term-knife = couteau
term-sword = épée
term-katana = katana
term-combat-axe = hache de combat
term-club = matraque
term-staff = bâton
term-stun-baton = électromatraque
term-archery = armes de trait
term-automatics = armes automatiques
term-blades = armes tranchantes
term-clubs = armes contondantes
term-gunnery = armes de véhicules
    .also = armes de véhicule
term-escape-artist = évasion
term-forgery = falsification
term-gymnastics = gymnastique
term-locksmith = serrurerie
term-palming = escamotage
term-diving = plongée
term-parachuting = parachutisme
term-pilot-aircraft = véhicules aériens
    .also = appareils volants
term-pilot-ground-craft = véhicules terrestres
term-pilot-watercraft = véhicules aquatiques
term-climbing = escalade
term-swimming = natation
term-con = escroquerie
term-etiquette = étiquette
term-instruction = enseignement
term-assensing = observation astrale
    .also = analyse astrale
term-disguise = déguisement
term-navigation = orientation
term-shadowing = filature
term-tracking = pistage
term-armorer = armurerie
term-computer = informatique
term-cybercombat = cybercombat
term-cybertechnology = cybertechnologie
term-data-search = recherche de données
term-demolitions = explosifs
term-electronic-warfare = guerre électronique
term-hardware = hardware
term-software = software
term-astral-combat = combat astral
term-survival = survie
term-banishing = bannissement
term-binding = contrôle d'esprits
term-ritual-spellcasting = sorcellerie rituelle
    .also = lancement de sorts rituel
term-summoning = invocation
term-athletics = athlétisme
term-biotech = biotech
term-close-combat = combat rapproché
term-conjuring = conjuration
term-cracking = piratage
term-electronics = électronique
term-influence = influence
term-outdoors = plein air
term-heavy-weapons = armes lourdes
term-longarms = fusils
term-pistols = pistolets
term-throwing = armes de jet
term-medicine = médecine
term-spellcasting = lancement de sorts
term-counterspelling = contresort
term-infiltration = infiltration
term-intimidation = intimidation
term-leadership = commandement
term-negotiation = négociation
term-hacking = hacking
label-prone = à terre
label-full-defense = défense totale
label-stunned = paralysie
    .also = paralysé, paralysée
label-cover = à couvert
label-disoriented = désorientation
    .also = désorienté, désorientée
label-nauseous = nausée
    .also = nauséeux, nauséeuse
label-helpless = sans défense
label-counterspelling = contresort
term-quick-start = initiation
do-ready = Dégainer
about-ready = Prend une autre arme en main, en une action simple.
sr4-readies = { $who } prend en main : { $weapon }.
sr4-holds-already = { $who } a déjà cette arme en main : { $weapon }.
sr4-no-parry = { $who } n'a pas en main d'arme pour parer.
    .hint = Pour en prendre une : ready { $tag } ARME
    .form = Dégainez-en une d'abord.
sr4-only-in-melee = « { $way } » n'est une défense qu'au corps à corps.
sr4-no-focus = { $weapon } n'est pas un focus d'arme, et ne sert à rien en combat astral.
sr4-keeps-down = { $who } reste à l'abri : le tir passe au-dessus.
sr4-counters-nobody = { $who } n'est du camp d'aucune cible, et ne contre rien.
sr4-no-flesh = Les premiers soins ne peuvent rien pour { $who }, qui n'est pas de chair.
    .hint = Pour passer outre : heal { $tag } 3P
    .form = Pour passer outre, soignez sans jet.
sr4-healed-already = Le sort Soins a fait tout ce qui pouvait l'être pour ces blessures de { $who }.
    .hint = Pour passer outre : heal { $tag } 3P
    .form = Pour passer outre, soignez sans jet.
sr4-sheet-drain = Cases physiques dues au Drain : { $boxes }.
sr4-extended = { $who } en est à { $hits } succès sur { $needed }{ $done ->
        [yes] {""} : c'est fait
       *[other] {""}
    }.
sr4-program-needs-skill = Un programme se lance avec une seule compétence.
    .hint = Par exemple : test QUI hacking program=exploit
    .form = {""}
sr4-only-force = Cet esprit n'existe qu'en Puissance { $force }.
sr4-stays-astral = Cet esprit ne peut pas quitter le plan astral.
term-at = position
term-from-cover = depuis un couvert
term-gifted-patient = patient Éveillé ou Émergé
term-implants = implants
term-clinic = clinique
term-indoors = à l'intérieur
term-street = dans la rue
term-storm = tempête
term-extended = étendu
term-bound = lié
term-watcher = veilleur
term-exploit = exploitation
term-spoof = falsification de commande
term-track = pistage matriciel
term-decrypt = décryptage
term-scan = balayage
term-sniffer = renifleur
term-analyze = analyse
term-browse = catalogue
term-command = commande
term-edit = édition
term-encrypt = cryptage
about-sr4-any-conditions = Où l'on soigne : sans malus en clinique, jusqu'à -4 dans la tempête.
about-test-program = Le programme lancé avec la compétence, à la place d'un attribut.
about-test-extended = Cumule les succès jusqu'à atteindre le seuil.
in-sr4-about-surprise = Tout le monde lance. Qui se fait surprendre n'a pas de défense pendant la première passe.
in-sr4-about-next = Termine la phase et passe au combattant, à la passe ou au tour qui suit.
in-sr4-about-init = Corrige un score d'initiative, avant blessures. Il peut être fixé pour les tours suivants.
