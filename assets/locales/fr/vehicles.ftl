do-board = Monter à bord
about-board = Une action simple : monte dans un véhicule ou un drone.
key-board = Monter à bord
    .hint = monter
do-drive = Prendre le volant
about-drive = Une action simple : monte dans un véhicule, et le conduit.
key-drive = Prendre le volant
    .hint = conduire
do-leave = Descendre
about-leave = Une action simple : descend de son véhicule.
key-leave = Descendre d'un véhicule
    .hint = descendre
do-crash = Accident
about-crash = Un véhicule en mouvement a un accident, sans test pour l'éviter.
do-chase = Poursuite
about-chase = Lance une poursuite : le fuyard, puis ses poursuivants. D'autres peuvent la rejoindre en cours.
do-stunt = Cascade
about-stunt = L'action complexe du conducteur dans une poursuite : manœuvrer, couper la route, ou semer les autres.
key-stunt = Une cascade, en poursuite
    .hint = cascade
key-ram = Éperonner
    .hint = éperonner
roll-chase = poursuite
roll-control = test d'accident
roll-crash = accident
roll-stunt = cascade
about-chase-gap = Le retard des poursuivants au départ : 5, 50 ou 150 m.
about-chase-speed = Celle de tous, en mètres par tour.
about-chase-drop = Met fin à la poursuite, ou en retire les poursuivants nommés.
about-sr4-set-gap = L'écart entre un poursuivant et le fuyard.
about-option-terrain = Ajoute de 0 à 3 aux succès requis pour éviter l'accident, manœuvrer ou semer.
about-sr4-attack-by = Qui tire avec l'arme d'un véhicule, si ce n'est pas son conducteur.
about-suppress-by = Qui tire avec l'arme d'un véhicule, si ce n'est pas son conducteur.
needs-sr4-attack-by = Il faut l'arme d'un véhicule.
needs-suppress-by = Il faut l'arme d'un véhicule.
needs-sr4-set-gap = Il faut un poursuivant, dans une poursuite.
needs-chase-gap = Une poursuite abandonnée n'a pas d'écart.
needs-chase-speed = Pour changer une vitesse, utilisez « set ».
needs-stunt-at = Seule une queue de poisson a une cible.
term-moving-vehicle = véhicule en marche
term-top-speed = vitesse max.
term-craft = milieu
term-ground = sol
term-open = ouvert
term-terrain = terrain
term-restricted = encombré
term-tight = resserré
term-gap = distance
term-cutoff = queue de poisson
term-breakoff = semer
sr4-gunner = tireur
sr4-pursuers = poursuivants
sr4-at-speed = vitesse { $speed }
sr4-only-vehicles = Seul un véhicule ou un drone a le champ « { $field } ».
    .hint = Ajoutez kind=vehicle.
    .form = {""}
sr4-past-top-speed = Une vitesse de { $speed } dépasse son maximum, { $most }.
sr4-no-driver = Personne ne conduit { $who }.
    .hint = Quelqu'un de valide doit prendre le volant : drive QUI { $tag }
    .form = Quelqu'un de valide doit prendre le volant.
sr4-drives-nothing = { $who } n'est pas un véhicule, et n'en conduit aucun.
sr4-no-mount = { $who } n'a pas d'arme pour attaquer.
sr4-no-gunner = Personne ne sert les armes de { $who }.
    .hint = Nommez quelqu'un à bord avec by=.
    .form = Désignez un tireur à bord.
sr4-not-aboard-it = { $who } n'est pas à bord de { $vehicle }.
sr4-not-aboard = { $who } n'est dans aucun véhicule.
sr4-aboard-already = { $who } est déjà à bord de { $vehicle }.
sr4-boards-from-afar = { $who } est à { $meters } m du véhicule.
sr4-leaves-at-speed = { $vehicle } est en marche. Si cela blesse, jouez une chute ou une résistance.
sr4-boards = { $who } monte à bord de { $vehicle }.
sr4-drives = { $who } prend le volant de { $vehicle }.
sr4-gets-out = { $who } descend de { $vehicle }.
sr4-not-moving = { $who } est à l'arrêt.
    .hint = Donnez-lui une vitesse : set { $tag } speed=40
    .form = Donnez-lui une vitesse sur sa fiche.
sr4-crashes = { $who } a un accident !
sr4-keeps-control = { $who } reste sous contrôle.
sr4-cannot-ram = { $who } ne peut pas éperonner { $target } : il faut un piéton, ou un autre véhicule.
sr4-gap-too-wide = { $who } est à distance { $gap }, or il faut une distance courte pour éperonner.
sr4-ram-needs-speed = { $who } est à l'arrêt.
    .hint = Donnez sa vitesse en mètres par tour : speed=40.
    .form = Donnez sa vitesse en mètres par tour.
sr4-chase-whom = Une poursuite demande un fuyard et au moins un poursuivant.
    .hint = Par exemple : chase fourgon voiture,moto
    .form = {""}
sr4-no-chase = Aucune poursuite n'est en cours.
sr4-not-in-chase = { $who } n'est dans aucune poursuite.
sr4-chase-begins = { $who } { $count ->
        [one] poursuit
       *[other] poursuivent
    } { $quarry }, à distance { $gap }.
sr4-out-of-chase = { $who } sort de la poursuite.
sr4-chase-ends = La poursuite est terminée.
sr4-gap = { $who } { $way ->
        [closer] se rapproche
        [farther] perd du terrain
       *[other] garde l'allure
    } : distance { $gap }.
sr4-not-the-quarry = Seul le fuyard peut semer les autres, et { $who } le poursuit.
sr4-too-close = Pour les semer, il faut tous les poursuivants à longue distance, et { $who } est plus près.
sr4-broke-off-already = { $who } a déjà tenté de les semer ce tour-ci.
sr4-cut-off-whom = Précisez à qui couper la route : { $who }.
sr4-cutoff-needs-short = Une queue de poisson demande une distance courte entre le fuyard et un poursuivant.
sr4-maneuvers = { $who } manœuvre : +{ $dice } à son prochain jet de poursuite.
seen-sr4-maneuvers = { $who } manœuvre.
sr4-cuts-off = { $who } tente de couper la route à { $target } : { $hits } contre { $against }{ $net ->
        [0] , en vain
       *[other] {""}
    }.
seen-sr4-cuts-off = { $who } tente de couper la route à { $target }.
sr4-breaks-off = { $count ->
        [0] { $who } ne parvient pas à les semer, et tout est à refaire.
       *[other] { $who } prend le large : { $count } sur { $needed }.
    }
sr4-escapes = { $who } sème ses poursuivants !
sr4-moves-undriven = { $who } se déplace sans personne aux commandes.
