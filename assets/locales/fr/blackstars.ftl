ruleset-blackstars = Black Stars Rise
sim-policy-blackstars = Chaque coup est supposé porter, alors qu'en jeu une action en décide. Une action blessée se lance comme une action intacte.
column-harm = Actions et états
do-wound = Blesser une action
about-wound = Retourne une action sur sa face blessée.
roll-harm = Subir une blessure
bs-ask-conditions = Nommez { $count ->
        [one] l'état
       *[other] { $count } états
    } (←→ suggère) :
bs-ask-status = { $who } est alors :
bs-ask-moves = { $count ->
        [one] Action
       *[other] Actions
    } à blesser :

## The log

bs-attacks = { $who } frappe { $target } ({ $weapon }).
bs-damage = Dommages { $damage }{ $armor ->
        [0] {""}
       *[other] {" "}- armure { $armor } = { $points }
    }, contre un seuil de { $threshold }.
bs-conditions = { $who } { $count ->
        [0] ne subit aucun état
        [one] subit un état : { $labels }
       *[other] subit { $count } états : { $labels }
    }.
bs-extra-names = il y a plus de noms que nécessaire ({ $count }).
bs-harm = { $who } lance Subir une blessure : { $outcome }.
bs-suffers = { $total } { $band ->
        [nothing] (10 ou plus), rien
        [shaken] (7 à 9), secoué, -1 à Subir une blessure
        [one] (4 à 6), une action est blessée
        [two] (3 ou moins), deux actions sont blessées
        [card] (7 ou plus sur une action blessée), lisez la carte
       *[other] (6 ou moins sur une action blessée)
    }
bs-wounded = { $who } retourne { $moves } côté blessé.
bs-move = { $who } lance { $name } : { $total }, { $band ->
        [full] 10+
        [partial] 7-9
       *[other] 6 ou moins
    }.{ $wounded ->
        [yes] {" "}L'action est blessée : lisez la carte.
       *[other] {""}
    }

## The sheet

bs-card = { $wounded ->
        [yes] ■
       *[other] □
    }{ $name ->
        [suffer-harm] Subir
        [take-a-risk] Risque
        [keep-it-together] Tenir
       *[other] Étudier
    }
bs-sheet-card = { $wounded ->
        [yes] ■ { $name } : blessée
       *[other] □ { $name } : intacte
    }
bs-sheet-danger = { $dangerous ->
        [yes] Dangereux : blessure 2, ou 6 à l'arme lourde
       *[other] Sans entraînement : blessure 0, ou 4 à l'arme lourde
    }
bs-class-light = arme légère
bs-class-heavy = arme lourde
bs-class-special = arme spéciale

## Refusals

bs-no-moves = { $who } n'est pas un PJ et n'a pas d'actions.
bs-which-stat = Prendre un risque demande une caractéristique.
    .hint = Indiquez stat=fit, stat=sharp ou stat=steady.
bs-wounded-already = { $name } est déjà blessée.
    .hint = Choisissez une autre action.
bs-not-wounded = { $name } n'est pas blessée.

## Game words

term-fit = Forme
term-sharp = Esprit
term-steady = Calme
term-dangerous = dangereux
term-class = catégorie
term-light = légère
term-special = spéciale
term-stat = caractéristique
term-leverage = avantage
term-harm = blessure
term-conditions = états
term-moves = actions
term-suffer-harm = Subir une blessure
term-take-a-risk = Prendre un risque
term-keep-it-together = Tenir le coup
term-study = Étudier
label-hurt = blessé
label-bleeding = saigne
label-limping = boite
label-disarmed = désarmé
label-winded = essoufflé
label-terrified = terrifié
label-dying = mourant
    .also = mourante
label-wounded-suffer-harm = blessée : Subir une blessure
label-wounded-take-a-risk = blessée : Prendre un risque
label-wounded-keep-it-together = blessée : Tenir le coup
label-wounded-study = blessée : Étudier
