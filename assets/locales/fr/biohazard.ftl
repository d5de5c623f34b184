ruleset-biohazard = Biohazard
sim-policy-biohazard = Elle utilise les dés de la règle maison de la rencontre, et ignore la visée et la défense.
column-e-cg = E-CG
column-rounds = Balles
do-ribbon = Ruban encreur
about-ribbon = Dépense un ruban encreur pour noter la santé et les balles. Jamais en combat.
do-restore = Restaurer
about-restore = Revient à ce qu'a noté le dernier ruban encreur.
bio-ask-first = Qui gagne l'initiative ?
bio-ask-fumbles = Qui fait un échec critique ?
bio-ask-verdict = { $who }, faites votre jet (modificateur { $bonus }). Résultat :
bio-dodges = esquive
bio-fails-to-dodge = essaie, rate

## The log

bio-wins = { $who } gagne l'initiative.
bio-fumbles = { $who } fait un échec critique à l'initiative et perd son action du tour.
bio-attacks = { $who } attaque { $target } ({ $weapon }) : { $hits ->
        [yes] jet réussi
       *[other] jet raté
    }.
bio-defends = { $who } { $dodged ->
        [yes] esquive
       *[other] rate son esquive
    }{ $spent ->
        [yes] , ce qui lui coûte son action
       *[other] {""}
    }.
bio-takes = { $who } perd { $points } { $points ->
        [one] point
       *[other] points
    } de vie : reste { $left }.
bio-past-rate = { $who } dépasse la cadence de son arme ({ $weapon }) : { $rate } par tour.
bio-late-defense = une défense prend l'unique action du tour, et { $who } l'a déjà utilisée.
bio-too-far = c'est plus du double de la portée de l'arme ({ $weapon }, { $range } m) ; à vous de fixer le malus.
bio-records = { $who } sauvegarde : reste { $left } { $left ->
        [one] ruban encreur
       *[other] rubans encreurs
    }.
bio-restores = { $who } revient à sa sauvegarde, avec { $health } { $health ->
        [one] point
       *[other] points
    } de vie.

## The sheet

bio-ecg = { $state ->
        [fine] Normal
        [caution] Prudence
        [danger] Danger
        [poison] Poison
       *[other] Arrêt
    } { $left }/{ $hp }
bio-action-left = { $unused ->
        [yes] une action
       *[other] action utilisée
    }
bio-burst = rafale { $dice }
bio-ribbons = rubans { $count }
bio-sheet-record = Sauvegarde : { $health } { $health ->
        [one] point
       *[other] points
    } de vie

## Refusals

bio-who-first = Qui gagne l'initiative ?
    .hint = Indiquez first=NOM, ou des scores comme init.NOM=9.
    .form = {""}
bio-call-it = Ce jet revient à la table, car la rencontre n'a pas de dés maison.
    .hint = Indiquez { $roll }=touché ou { $roll }=raté.
    .form = {""}
bio-no-odds = Pas de probabilités : la rencontre n'a pas de dés maison.
    .hint = Pour des dés maison : option action_roll=2D6 target=8
    .form = Fixez-les dans les options du combat.
bio-no-burst = { $weapon } n'a pas de dés de rafale.
    .hint = Donnez-lui-en avec « weapon ».
    .form = Modifiez l'arme pour lui en donner.
bio-ribbon-in-combat = Un ruban encreur ne s'utilise pas en combat.
    .hint = « end » termine le combat. L'enregistrement automatique, lui, ne s'arrête jamais.
    .form = Terminez d'abord le combat. L'enregistrement automatique, lui, ne s'arrête jamais.
bio-no-record = { $who } n'a utilisé aucun ruban encreur.

## Game words

term-hp = points de vie
    .also = PV
term-health = points de vie perdus
term-ribbons = rubans encreurs
term-rate = cadence
term-custom = sur mesure
term-meters = mètres
term-fumble = échecs critiques
term-e-cg = E-CG
term-action-roll = jet d'action

## This game's own wording of common messages

in-biohazard-term-rifles = fusils
in-biohazard-heals = { $who } récupère { $points } { $points ->
        [one] point
       *[other] points
    } de vie.
do-run = Courir
about-run = Fuit ou poursuit, ce qui prend son action.
about-biohazard-attack-where = L'endroit visé. Donnez son modificateur avec mod=.
bio-runs = { $who } court sur { $meters } m.
seen-bio-runs = { $who } court.
bio-aims-at = { $who } vise un endroit précis : { $spot }.
bio-parries = { $who } { $parried ->
        [yes] pare
       *[other] rate sa parade
    }{ $spent ->
        [yes] , ce qui lui coûte son action
       *[other] {""}
    }.
seen-bio-parries = { $who } { $parried ->
        [yes] pare
       *[other] rate sa parade
    }.
bio-spot-modifier = modif. de l'endroit visé
bio-defends-by = se défend par
bio-defense-outcome = issue (défense)
bio-defense-holds = réussie
bio-defense-fails = ratée

## Aim, volleys and lingering foes

bio-aims = { $who } vise { $target } : +{ $bonus }.
seen-bio-aims = { $who } vise { $target }.
bio-loses-aim = { $who } perd sa visée.
bio-sheet-aim = Vise { $target }
bio-sheet-lingers = Tenace : agonise à 0 point de vie
bio-ask-defense = { $attacker } touche. Défense de { $who } :
bio-volley-without = { $who } n'a plus d'action et ne participe pas.
bio-volley-spent = Personne n'a plus d'action dans cette salve.
    .hint = Pour passer outre, attaquez un par un.
bio-wins-and-fumbles = { $who } ne peut pas à la fois gagner l'initiative et y faire un échec critique.
    .hint = Désignez un autre gagnant avec first=.
    .form = Désignez un autre vainqueur.
term-lingers = tenace

## What an option needs

needs-biohazard-any-first = Cette commande ne commence aucun tour.
needs-biohazard-any-fumble = Cette commande ne commence aucun tour.
needs-biohazard-attack-meters = Il faut une arme qui a une portée, un chargeur ou une rafale.
needs-biohazard-attack-defense-mod = Il faut une défense, donnée par defend= ou defense=.
in-biohazard-term-none = aucune
bio-attacks-left = encore { $left } { $left ->
        [one] attaque
       *[other] attaques
    }
about-biohazard-add-weapon = Le nom de son arme.
in-biohazard-about-aim = Prend son action : +1 à la prochaine attaque par tour passé à viser, jusqu'à +3.
in-biohazard-about-resist = Des dommages, tels quels : ce jeu n'a pas de jet de résistance.
in-biohazard-about-firstaid = L'action d'un soigneur. Une réussite ramène à 1 point de vie quelqu'un qui agonise.
in-biohazard-about-stabilize = Des premiers soins qui réussissent sans jet.
in-biohazard-term-first = vainqueur
