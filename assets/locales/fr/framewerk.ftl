ruleset-framewerk = Framewerk (CthulhuTech)
sim-policy-framewerk = Sont ignorés les points de Drame, le tir de couverture et les actions multiples. Sans positions, chaque tir est à portée moyenne.
column-vitality = Vitalité
column-level = Blessures (marge)
do-declare = Déclarer ses actions
about-declare = Fixe les actions du tour : deux donnent -2 et trois donnent -4.
roll-armor = armure
roll-bullets = balles
fw-drama-on = { $boost ->
        [drama] Drame ({ $left })
       *[other] Gêne ({ $left } Drame)
    }, { $roll }

## The log

fw-attacks = { $who } attaque { $target } ({ $weapon }) : { $total } contre { $against }.
fw-armor = L'armure arrête { $armor }{ $halved ->
        [yes] {" "}(moitié de { $rolled })
       *[other] {""}
    } sur { $damage }.
fw-takes = { $who } subit { $points } { $points ->
        [one] dégât
       *[other] dégâts
    }{ $dead ->
        [yes] {""}
       *[other] { $level ->
            [agonie] {""}
           *[other]  : { $level }
        }
    }.
fw-critical = Réussite critique.
fw-declares = { $who } déclare { $actions } { $actions ->
        [one] action
       *[other] actions
    } : { $penalty ->
        [0] aucun malus
       *[other] { $penalty } aux tests
    }.
fw-fumbles = { $who } fait un échec critique et perd { $actions } actions.
fw-pays = L'échec critique coûte { $actions } { $actions ->
        [one] action
       *[other] actions
    } à { $who }{ $left ->
        [0] , soit tout son tour
       *[other] {""}
    }.
fw-auto-too-late = le tir automatique prend tout le tour, et { $who } a déjà utilisé une action.
fw-not-automatic = { $weapon } n'est pas une arme automatique.

## The sheet

fw-level = { $level ->
        [0] Indemne
        [1] Égratignures
        [2] Légères
        [3] Modérées
        [4] Graves
        [5] Agonie
       *[other] Mort
    }{ $next ->
        [0] {""}
       *[other] {" "}({ $next })
    }
fw-weapon = { $dice ->
        [0] {""}
       *[other] { $dice }d10{" "}
    }{ $kind ->
        [melee] mêlée
        [ranged] à distance
       *[other] corps à corps
    }{ $automatic ->
        [yes] , auto
       *[other] {""}
    }
fw-drama = Drame { $points }
fw-declared = { $declared } { $declared ->
        [one] action déclarée
       *[other] actions déclarées
    } (max. { $limit }){ $penalty ->
        [0] {""}
       *[other] , à { $penalty }
    }
fw-sheet-wounds = Dégâts { $damage }/{ $size }.{ $level ->
        [3] {" "}Demi-mouvement, 2 actions au plus, armure divisée par deux.
        [4] {" "}Rampe, 1 action, pas de jet d'armure.
        [5] {" "}Hors de combat, à l'agonie.
       *[other] {""}
    }
fw-armor-type = { $kind ->
        [melee] chocs
       *[other] projectiles
    }

## Refusals

fw-one-target = Seuls le tir automatique et le tir de couverture acceptent plusieurs cibles.
fw-most-suppressed = Un tir de couverture touche { $most } cibles au plus.
    .hint = Faites une seconde attaque pour les autres.
fw-most-bullets = { $weapon } touche avec { $most } { $most ->
        [one] balle
       *[other] balles
    } au plus.
    .hint = Indiquez le nombre de balles, ou les dés entre crochets : bullets=[8]
    .form = Indiquez-en moins.
fw-bad-defense = Cette attaque ne se contre pas avec { $skill }, seulement avec : { $allowed }.
    .hint = Pour passer outre, indiquez le total : defense=N
    .form = {""}
fw-action-limit = { $who } peut déclarer au plus { $limit } { $limit ->
        [one] action
       *[other] actions
    } à ce tour.
    .hint = Pour passer outre : act { $tag }, ou set { $tag } actions=N
    .form = Pour passer outre, modifiez sa fiche.
fw-which-attribute = Un test de « { $skill } » demande un attribut.
    .hint = Par exemple attribute=intellect.
    .form = {""}
fw-hinder-who = À qui sont les points de Drame qui gênent ce test ?
    .hint = Indiquez against=NOM.
    .form = {""}

## Game words

term-intellect = Intellect
term-presence = Présence
term-tenacity = Ténacité
term-vitality = Vitalité
term-reflex = Réflexes
term-actions = actions
term-drama = Drame
term-hinder = gêne
term-natural-weapons = armes naturelles
term-automatic = automatique
term-bullets = balles
term-die = Dé, avant division par 2
term-ranged = à distance
    .also = distance, projectiles
term-suppress = couverture
    .also = tir de couverture
term-attribute = attribut
term-against = contre
term-armor-type = armure
term-melee-armor = armure chocs
term-ranged-armor = armure projectiles
term-margin = marge de réussite
term-limit = limite
term-unskilled-halved = sans compétence, divisé par deux
term-fighting = corps à corps
    .also = bagarre
term-armed-fighting = mêlée
    .also = combat armé
term-marksman = tir
term-unhurt = indemne
term-flesh-wounds = égratignures
term-light-wounds = blessures légères
term-moderate-wounds = blessures modérées
term-serious-wounds = blessures graves
term-death-s-door = agonie
    .also = mourant
label-fumbled = échec critique

## This game's own wording of common messages

in-framewerk-term-damage = dégâts
in-framewerk-roll-damage = dégâts
in-framewerk-do-damage = Dégâts
in-framewerk-about-damage = Des dégâts, sans jet.
in-framewerk-about-attack = Toute l'attaque, jusqu'aux dégâts.
in-framewerk-about-resist = Le jet d'armure, puis les dégâts qui restent.
in-framewerk-about-effect = Un modificateur ou des dégâts continus, pour quelques tours ou jusqu'à l'action de quelqu'un.
in-framewerk-key-damage = Dégâts, sans jet
    .hint = dégâts
in-framewerk-key-resist = Résister à des dégâts
    .hint = résister
in-framewerk-report-dealt = Dégâts infligés
in-framewerk-report-taken = Dégâts subis
in-framewerk-term-unarmed = sans arme
in-framewerk-term-melee = mêlée
    .also = chocs
in-framewerk-term-none = aucune
in-framewerk-term-auto = auto
    .also = automatique, tir automatique
label-surprised = surprise
    .also = surpris

## Opposed tests, automatic fire and Drama

fw-opposed = { $margin ->
        [0] Égalité : { $who } tient bon
       *[other] { $who } l'emporte de { $margin }
    }.
fw-declaration-lapses = La déclaration de { $who } tombe : le tir automatique est sa seule action.
fw-against-self = { $who } ne peut pas s'opposer à son propre test.
fw-no-such-roll = « { $boost } » ne sert à rien ici : personne ne fait le jet « { $roll } ».
    .hint = Retirez-le.
fw-not-their-roll = « { $boost } » ne sert à rien ici : { $who } ne fait pas le jet « { $roll } ».
    .hint = Le nom après le point est celui de qui lance les dés.
about-framewerk-test-against = Qui s'oppose au test, avec la même compétence et le même attribut.

## What an option needs

needs-framewerk-attack-mode = Il faut une arme à distance.
needs-framewerk-attack-range = Il faut une arme à distance, et le tir de couverture se fait toujours à courte portée.
needs-framewerk-attack-defense-mod = La cible ne se défend pas.
needs-framewerk-resist-armor-type = La cible n'a pas d'armure.
needs-framewerk-resist-mod = La cible n'a pas d'armure de ce type à lancer.
in-framewerk-term-move = déplacement
fw-so-many-actions = { $actions }{ $penalty ->
        [0] , sans malus
       *[other] , { $penalty } aux tests
    }
fw-extra-dice = dégâts (+d10)
in-framewerk-about-surprise = Aucune défense jusqu'à sa prochaine phase, ou jusqu'à la fin du tour.
in-framewerk-about-test = Les dés d'une compétence plus un attribut, contre une difficulté ou un adversaire.
