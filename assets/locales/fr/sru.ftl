ruleset-sru = Shadowrun Universes
sim-policy-sru = Aucun dé n'est lancé : seul le choix des cibles varie. Chacun prend son arme la plus forte et dépense juste les jetons qu'il faut, ou fait une recharge rapide ; personne n'en met de côté.
column-armor = Arm.
column-damage = Dégâts
column-stress = Stress
do-spend = Dépenser des jetons
about-spend = Dépense des jetons d'une réserve, ou des points d'Essence.
do-recharge = Recharger une réserve
about-recharge = Rend la moitié d'une réserve (lente) ou le quart (rapide).
do-stress = Stress
about-stress = Ajoute du stress, ou en retire avec un nombre négatif.
do-injury = Séquelle
about-injury = Échange le malus d'une blessure, ou du stress, contre une séquelle.
do-reopen = Rouvrir une blessure
about-reopen = Annule le soulagement d'une blessure.
sru-spend-offer = Jetons ({ $needed } pour toucher, reste { $left })
sru-protect-offer = Jetons de la cible (reste { $left })

## The log

sru-attacks = { $who } attaque { $target } : { $total } contre { $defense }.
sru-armor-holds = { $points } contre une armure de { $armor }, que { $who } doit à des effets.
sru-armor = { $points } contre { $armor } { $armor ->
        [one] case
       *[other] cases
    } d'armure de { $who } ; une s'use, reste { $left }.
sru-wounded = { $who } { $size ->
        [0] ne subit aucune blessure
       *[other] subit une blessure de { $size } { $size ->
            [one] case
           *[other] cases
        } (n° { $number }) : { $mark }
    }.
sru-mark = { $actions ->
        [0] { $recharge ->
            [0] superficielle
           *[other] { $recharge } aux recharges
        }
       *[other] { $actions } aux actions
    }
sru-stunning = { $who } reçoit un coup étourdissant de { $points } : il sonne au-delà de { $dazing }, et assomme au-delà de { $felling }.
sru-stress = Stress de { $who } : { $stress }/{ $size }.
sru-group-hit = { $who } : { $points } après l'armure, soit { $boxes } { $boxes ->
        [one] case
       *[other] cases
    }.
sru-member-out = Le membre touché est hors de combat.
sru-injury = { $who } échange un malus contre une séquelle : { $text }.
sru-recharges = { $who } recharge sa réserve { $reserve } de { $usual }{ $modifier ->
        [0] {""}
       *[other] {" "}({ $modifier } dû aux blessures)
    } : { $left }/{ $size }.
sru-aid-score = Premiers soins de { $medic } : score { $score }{ $score ->
        [0] {""}
       *[other] {" "}= { $sum }
    }.
sru-relieves = La blessure n° { $number } (gravité { $size }) { $relieved ->
        [yes] est soulagée
       *[other] demande un meilleur score
    }.
sru-nothing-to-relieve = Il n'y a pas de blessure à soulager.
sru-aid-limit = Rien n'est soulagé : { $medic } { $skill ->
        [0] n'a pas la compétence premiers soins
       *[other] a atteint sa limite de { $skill } pour ce patient
    }.
sru-reopens = La blessure n° { $number } de { $who } se rouvre.
sru-rests = { $who } se repose : { $stress } de stress en moins{ $all ->
        [yes] , et plus aucune blessure
       *[other] { $healed ->
            [0] {""}
           *[other] , et { $healed } de moins à chaque blessure
        }
    }.

## The sheet

sru-tokens = jetons { $tokens }{ $recharge ->
        [0] {""}
       *[other] {" "}({ $recharge })
    }
sru-row-mark = { $actions ->
        [0] { $recharge } jeton
       *[other] { $actions }
    }
sru-wound = N° { $number } : { $size } { $size ->
        [one] case
       *[other] cases
    }, { $details }
sru-hit = { $points }{ $stun ->
        [yes] E
       *[other] {""}
    }
sru-traded = séquelle
sru-relieved = soulagée
sru-sheet-injury = Séquelle : { $text }
sru-reserves = Réserves{ $recharge ->
        [0] {""}
       *[other] {" "}(recharge { $recharge })
    }

## Refusals

sru-no-odds = Pas de probabilités : ce jeu ne lance pas de dés, l'issue est certaine.
sru-bad-hit = « { $text } » n'est pas une valeur de dégâts comme 7, ou 9E pour un coup étourdissant.
sru-no-reserve = { $who } n'a pas de réserve { $reserve }.
sru-which-reserve = De quelle réserve viennent les jetons ?
    .hint = Par exemple reserve=combat.
    .form = {""}
sru-label = Seuls les points d'Essence ont un libellé.
sru-is-group = { $who } est un groupe : un seul moniteur, sans blessures ni stress.
sru-most-wounds = { $who } ne peut plus subir de blessure : la limite est de { $most }.
    .hint = Faites de la place avec « rest » ou « heal », ou tranchez : set { $tag } status=mort
    .form = Soignez-en d'abord, ou fixez son état sur sa fiche.
sru-no-such-wound = { $who } n'a pas de blessure n° { $number }.
sru-no-mark = Il n'y a là aucun malus à échanger.
sru-not-relieved = La blessure n° { $number } n'a pas été soulagée.
sru-rest-length = Indiquez la durée du repos : minutes, heures ou nuits.

## Game words

term-physique = Physique
term-professionalism = Professionnalisme
term-resonance = résonance
term-commlink = commlink
term-rig = câblage
term-essence = Essence
term-essence-lost = Essence perdue
term-tradition-attribute = attribut de tradition
term-combat-style = style de combat
term-basic = de base
term-instinct = instinct
term-tactics = tactique
term-members = effectif
term-stress = stress
term-group = groupe
term-combat = combat
term-stealth = furtivité
    .also = discrétion
term-social = sociale
term-mental = mentale
term-technical = technique
term-driving = conduite
term-matrix = matrice
term-sorcery = sorcellerie
term-rigging = interfaçage
term-reserve = réserve
term-tokens = jetons
term-spend = jetons
term-protect = protection
term-pace = recharge
term-slow = lente
    .also = recharge lente
term-fast = rapide
    .also = recharge rapide
term-specialty = spécialisation
    .also = spécialité
term-printing = édition
term-anniversary = Anniversaire
term-knockdown = mise à terre
term-full-rows = lignes pleines
term-started-rows = lignes entamées
term-weakness = faiblesse
term-where = localisation
term-boxes = cases
term-minutes = minutes
term-source = source
term-sustained = maintenu
term-nights = nuits
term-hospital = hôpital
label-knocked-out = KO
    .also = assommée, assommé

## This game's own wording of common messages

in-sru-term-damage = dégâts
in-sru-roll-damage = dégâts
in-sru-do-damage = Dégâts
in-sru-about-damage = Des dégâts, moins l'armure.
in-sru-about-attack = Toute l'attaque, jusqu'aux dégâts.
in-sru-about-resist = Des dégâts, moins l'armure.
in-sru-about-effect = Un modificateur ou des dégâts continus, pour quelques tours ou jusqu'à l'action de quelqu'un.
in-sru-key-damage = Dégâts, sans jet
    .hint = dégâts
in-sru-key-resist = Résister à des dégâts
    .hint = résister
in-sru-report-dealt = Dégâts infligés
in-sru-report-taken = Dégâts subis
in-sru-term-none = aucune
in-sru-term-physical = physique
in-sru-term-matrix = matricielle
    .also = matriciel
in-sru-term-spirit = spirituelle
    .also = spirituel
in-sru-term-rigging = rigging
in-sru-term-leadership = leadership
in-sru-term-climbing = escalade
in-sru-term-gymnastics = gymnastique
in-sru-term-running = course
in-sru-term-swimming = natation
in-sru-term-parachuting = parachutisme
in-sru-term-palming = escamotage
in-sru-term-disguise = déguisement
in-sru-term-shadowing = filature
    .also = filature/pistage
in-sru-term-close-combat = combat au contact
in-sru-term-throwing = armes de jet
    .also = armes de jets
in-sru-term-gunnery = artillerie
in-sru-term-con = escroquerie
in-sru-term-etiquette = étiquette
in-sru-term-knowledge = connaissances
in-sru-term-craft = artisanat
in-sru-term-assensing = lecture d'aura
in-sru-term-languages = langues
in-sru-term-perception = perception
in-sru-term-survival = survie
in-sru-term-mechanics = mécanique
in-sru-term-armorer = armurerie
in-sru-term-demolitions = démolition
in-sru-term-locksmith = serrurerie
in-sru-term-ritual-sorcery = sorcellerie rituelle
in-sru-term-spellcasting = lancement de sort
in-sru-term-banishing = bannissement
    .also = banissement
in-sru-term-summoning = invocation
in-sru-term-binding = lien
in-sru-term-compiling = compilation
in-sru-term-decompiling = décompilation
in-sru-term-registering = enregistrement
in-sru-term-ground-vehicles = véhicules terrestres
in-sru-term-water-vehicles = véhicules aquatiques
in-sru-term-air-vehicles = véhicules aériens
in-sru-term-exotic-vehicles = véhicules exotiques

## Making and advancing a character
do-award = Donner du karma
about-award = S'ajoute à son karma.
do-advance = Dépenser du karma
about-advance = Augmente d'un point un attribut ou une compétence, ou ajoute une spécialisation.
about-advance-specialty = Une nouvelle spécialisation de cette compétence, au lieu d'un point.
about-recharge-label = Le point d'Essence qui revient.
about-test-jumps = Les sauts du milieu à la question : chacun ajoute 1 à la difficulté.
sru-awarded = { $who } gagne { $karma } de karma, et en a { $total }.
sru-advances = { $who } progresse ({ $gain }) pour { $cost } de karma : reste { $left }.
sru-step = { $name } { $rating }, pour { $cost }
sru-karma-left = { $karma } de karma à dépenser. Une spécialisation en coûte { $specialty }.
sru-specialty-of-skill = Seule une compétence a des spécialisations.
sru-budget = Reste à dépenser : attributs { $attributes }, compétences { $skills }, milieux { $milieux }, bonus { $bonuses }
sru-overspent = Dépassement de { $by } : { $what }.
sru-attribute-range = { $name } doit valoir de { $least } à { $most } à la création.
sru-above = { $name } dépasse la limite de { $most } à la création.
sru-skills-like = compétences (armes à feu 4, course 2)
sru-starting-gear = Matériel de départ : { $level ->
        [punk] armure 4, une arme de 550 ¥ (disponibilité 6), une fausse identité 2, commlink 3, vie de squatteur
        [runner] armure 5, 2 000 ¥ d'armes (disponibilité 12), fausses identités 4 et 2, commlink 4, niveau de vie bas, et au choix des trousses, un drone éclaireur, des grenades ou un véhicule simple
       *[other] armure au choix, 5 000 ¥ d'armes (disponibilité 20), fausses identités 5, 3, 2 et 2, commlink 5, niveau de vie élevé, et deux choix parmi trousses, petits drones, grenades ou explosifs, véhicule rapide ou blindé
    }.
sru-sheet-tradition = Tradition { $cost } : { $bricks }
sru-bricks-clash = « { $one } » et « { $other } » s'excluent.
sru-bad-brick = « { $text } » n'est pas une brique des règles.
    .hint = Donnez la vôtre avec son coût, comme « ma brique -1 ». Les sorts limités prennent 1, 2 ou 3.
sru-bad-knack = « { $text } » n'est pas une compétence suivie de parenthèses, comme « armes à feu (pistolets) ».
sru-jumps-from = Les sauts s'ajoutent à une difficulté, et aucune n'est donnée.
sru-which-pace = Précisez si la recharge est lente ou rapide.
    .hint = Un point d'Essence revient avec label=.
    .form = {""}
sru-not-spent = { $who } n'a pas dépensé { $label }.
sru-regains = { $who } retrouve { $label } : Essence { $left }.
sru-recharge-needs = { $reserve ->
        [physical] Lente : une nuit de sommeil et un repas. Rapide : une heure de pause, un repas chaud.
        [stealth] Lente : une heure de préparation. Rapide : quelques minutes à l'abri, trouver des plans.
        [combat] Lente : une heure d'entretien ou d'entraînement. Rapide : souffler, recharger.
        [social] Lente : une heure à se renseigner. Rapide : quelques minutes d'observation.
        [mental] Lente : une nuit de sommeil. Rapide : une demi-heure de repos.
        [technical] Lente : une heure avec son matériel. Rapide : trouver du matériel.
        [matrix] Lente : une heure de veille, ou un jour hors ligne. Rapide : quelques minutes à étudier un système.
        [spirit] Lente : le lever ou le coucher du soleil. Rapide : environ une heure, selon la tradition.
        [driving] Lente : une heure sans conduire. Rapide : repartir après une pause.
        [rigging] Lente : une heure avec ses drones. Rapide : quelques minutes à les reprogrammer.
        [essence] Chaque point revient à sa façon.
       *[other] Lente : environ une heure. Rapide : quelques minutes. Selon la tradition.
    }
term-character = personnage
term-level = niveau
term-punk = punk à flingue
    .also = punk
term-runner = runner
term-veteran = vétéran
term-race = race
term-human = humain
term-elf = elfe
term-dwarf = nain
term-ork = ork
term-troll = troll
term-specialties = spécialisations
term-weaknesses = faiblesses
term-milieux = milieux
term-jumps = sauts
term-drawbacks = défauts
term-extras = autres bonus
term-tradition = tradition
term-karma = karma
term-bought = acquis par le karma
term-what = quoi
term-attributes = attributs
term-qualities = avantages
term-money = argent
term-vehicle = véhicule
term-combat-implant = implant de combat
term-attribute-points = points d'attribut
term-skill-points = points de compétence
term-milieu-points = points de milieu
term-bonuses = bonus
term-detection = détection
    .also = sorts de détection
term-illusion = illusion
    .also = sorts d'illusions, sorts d'illusion
in-sru-term-health = santé
    .also = sorts de soins, sorts de soin
term-physical-manipulation = manipulation physique
    .also = sorts de manipulation physique
term-mental-manipulation = manipulation mentale
    .also = sorts de manipulation mentale
term-totem = totem
term-obedient-spirits = esprits soumis
term-widespread = proche commerces
term-easygoing = à la cool
term-well-connected = passe VIP
term-strict-totem = totem strict
term-particular-spirits = esprits spécifiques
term-makeshift = bric et broc
term-contrary-spirits = esprits contrariants
term-binding-required = lien obligatoire
term-territorial = territorial
term-conspicuous = peu discret
term-distinctive-style = style distinctif
term-demanding = pratique contraignante
term-last-of-its-kind = il ne va en rester qu'un
term-limited-spells = sorts limités

## Essence and spells

about-sru-any-essence = Le point d'Essence dépensé. Donnez ce qu'il ajoute avec mod=.
sru-essence-adds = { $label } ajoute
term-combat-spells = sorts de combat

## What an option needs

needs-sru-any-reserve = Il faut des jetons, donnés par spend=.
needs-sru-any-essence = Il faut des points d'Essence nommés sur la fiche.
needs-sru-any-area = Il faut un groupe.
needs-sru-any-where = Il faut un coup qui blesse : ni assommant, ni porté à un groupe.
needs-sru-any-kind = Il faut un coup qui blesse : ni assommant, ni porté à un groupe.
needs-sru-any-defense-mod = Il faut un coup assommant sur une seule personne.
needs-sru-stabilize-medkit = Il faut un soigneur, désigné par by=.
needs-sru-stabilize-mod = Il faut un soigneur, désigné par by=.
needs-sru-recharge-pace = Un point désigné par son nom revient seul.
needs-sru-recharge-amount = Un point désigné par son nom revient seul.
needs-sru-recharge-label = Seuls les points d'Essence ont un nom.
needs-sru-rest-hospital = Il faut au moins une nuit.
in-sru-spends = { $who } dépense { $amount } de sa réserve { $stock } : reste { $left }.
about-sru-add-weapon = Le nom de son arme.
in-sru-about-test = Une compétence plus les jetons dépensés, contre une difficulté.
