do-sprint = Sprinter
about-sprint = Une action simple. Chaque succès ajoute 2 m à la vitesse de course de ce tour.
do-prone = Se jeter à terre
about-prone = Une action automatique.
do-stand = Se relever
about-stand = Une action simple.
key-stand = Se relever
    .hint = se relever
roll-sprint = sprint
about-move-intercept = Cet adversaire l'attaque d'abord, et une blessure arrête le déplacement.
about-place-cover = Le couvert de ceux qui s'y trouvent, face à ceux qui n'y sont pas.
about-place-sight = Elle compte pour toute ligne de vue qui le traverse.
about-any-gas = La toxine dont le gaz est fait.
about-option-sight = La visibilité, pour tout le combat.
about-throw-now = Elle explose aussitôt, et non en fin de passe.
about-any-target-in-melee = La cible est en mêlée : -3 en défense.
about-weapon-ranges = Les mètres où finissent ses quatre portées, comme 5/20/40/60.
needs-sr4-any-target-in-melee = Cela ne compte que contre les tirs et les sorts indirects.
needs-cast-at = Il faut un sort de zone.
needs-attack-at = Il faut un tir de couverture.
needs-framewerk-attack-meters = Il faut une arme à distance qui a des portées, sans portée donnée.
needs-throw-now = Il faut un lancer sur un point.
needs-any-gas = Il faut une grenade à gaz.
term-intercept = intercepté par
term-gas = gaz
term-smoke = fumigène
term-now = aussitôt
term-target-in-melee = cible en mêlée
term-metatype = métatype
term-movement = déplacement
label-running = en course
sr4-bad-movement = « { $text } » n'est pas une vitesse de marche et de course, comme « 10/25 ».
sr4-too-far = { $who } ne peut pas atteindre { $target } : il manque { $meters } m.
    .hint = Sprintez, ou passez outre avec meters=1.
    .form = Sprintez, ou passez outre avec une distance de 1 m.
sr4-why-range = À { $meters } m, portée : { $range }{ $by_skill ->
        [yes] {" "}(selon sa compétence, faute de portées)
       *[other] {""}
    }.
sr4-why-cover = { $who } profite d'un couvert ({ $place }).
sr4-why-running = { $who } court.
sr4-why-melee = { $who } est en mêlée avec { $other }.
sr4-why-sight = Visibilité : { $sight }{ $anywhere ->
        [yes] {""}
       *[other] {" "}({ $place })
    }.
sr4-why-closing = { $who } s'approche d'abord de { $meters } m.
sr4-why-charge = En pleine course, c'est une charge.
sr4-why-friends = Alliés dans la mêlée : { $count } de plus que la cible.
sr4-share-of-a-pass = Pour une passe : { $walk } m en marchant, { $run } m en courant.
sr4-stands-first = { $who } se relève d'abord.
sr4-intercepts-self = Personne n'intercepte son propre déplacement.
sr4-sprints = { $who } sprinte, et gagne { $meters } m ce tour-ci.
seen-sr4-sprints = { $who } sprinte.
sr4-stays-down = { $who } reste à terre.
sr4-not-prone = { $who } n'est pas à terre.
sr4-which-gas = Une grenade à gaz demande sa toxine.
    .hint = Nommez-la, comme dans gas=neuro-stun.
    .form = {""}
sr4-meters-need-now = La grenade reste au sol jusqu'à la fin de la passe : les distances ne peuvent pas encore être données.
    .hint = Ajoutez « now » pour qu'elle explose aussitôt.
    .form = Cochez « aussitôt » pour qu'elle explose tout de suite.
sr4-cloud = { $cloud } : un rayon de { $meters } m, pendant { $turns } tours.
sr4-goes-off = { $name } explose.
seen-sr4-goes-off = Une grenade explose.
sr4-no-legs = Seule une créature peut sprinter ou se jeter à terre, et { $who } n'en est pas une.
sr4-no-falloff = Cette explosion ne faiblit pas avec la distance : elle atteint toute la carte.
