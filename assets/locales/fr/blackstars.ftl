ruleset-blackstars = Black Stars Rise
sim-policy-blackstars = Chaque coup est supposé porter, alors qu'en jeu une action en décide. Une action blessée se lance comme une action intacte.
column-harm = Actions et conditions
do-wound = Blesser une action
about-wound = Marque une action comme blessée : sa carte est retournée.
roll-harm = Subir une blessure
bs-ask-conditions = Nommez { $count ->
        [one] la condition
       *[other] { $count } conditions
    } (←→ suggère) :
bs-ask-status = État de { $who } :
bs-ask-moves = { $count ->
        [one] Action
       *[other] Actions
    } à blesser :

## The log

bs-attacks = { $who } attaque { $target } ({ $weapon }).
bs-damage = Dégâts { $damage }{ $armor ->
        [0] {""}
       *[other] {" "}- armure { $armor } = { $points }
    }, contre un seuil de { $threshold }.
bs-conditions = { $who } { $count ->
        [0] ne subit aucune condition
        [one] subit une condition : { $labels }
       *[other] subit { $count } conditions : { $labels }
    }.
bs-extra-names = il y a plus de noms que nécessaire ({ $count }).
bs-harm = { $who } fait le jet « Subir une blessure » : { $outcome }.
bs-suffers = { $total } { $band ->
        [nothing] (10 ou plus), rien
        [shaken] (7 à 9), sous le choc, -1 à Subir une blessure
        [one] (4 à 6), une action est blessée
        [two] (3 ou moins), deux actions sont blessées
        [card] (7 ou plus sur une action blessée), lisez la carte
       *[other] (6 ou moins sur une action blessée)
    }
bs-wounded = { $who } marque une blessure sur : { $moves }.
bs-heals = { $who } guérit de { $count } { $count ->
        [one] blessure
       *[other] blessures
    }.
bs-move = { $who } fait le jet « { $name } » : { $total }, { $band ->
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
        [yes] Redoutable : inflige 2 dégâts, ou 6 à l'arme lourde
       *[other] Sans entraînement : aucun dégât, ou 4 à l'arme lourde
    }
bs-class-light = (catégorie légère)
bs-class-heavy = (catégorie lourde)
bs-class-special = (catégorie spéciale)

## Refusals

bs-no-moves = { $who } n'est pas un PJ et n'a pas d'actions.
bs-which-stat = Prendre un risque demande une caractéristique.
    .hint = Indiquez stat=forme, stat=esprit ou stat=calme.
    .form = {""}
bs-wounded-already = L'action « { $name } » est déjà blessée.
    .hint = Choisissez une autre action.
bs-not-wounded = L'action « { $name } » n'est pas blessée.

## Game words

term-fit = Forme
term-sharp = Esprit
term-steady = Calme
term-dangerous = dangereux
term-class = catégorie
term-light = légère
    .also = arme légère, léger
term-special = spéciale
    .also = arme spéciale
term-stat = caractéristique
term-leverage = avantage
term-harm = dégâts
    .also = blessure
term-conditions = conditions
term-moves = actions
term-suffer-harm = Subir une blessure
    .also = Subir
term-take-a-risk = Prendre un risque
    .also = Risque
term-keep-it-together = Tenir le coup
    .also = Tenir
term-study = Étudier
label-hurt = blessure
    .also = blessé, blessée
label-bleeding = saigne
label-limping = boite
label-disarmed = sans arme
    .also = désarmé, désarmée
label-winded = hors d'haleine
    .also = essoufflé, essoufflée
label-terrified = terreur
    .also = terrifié, terrifiée
label-dying = agonie
    .also = mourante, mourant
label-wounded-suffer-harm = blessée : Subir une blessure
label-wounded-take-a-risk = blessée : Prendre un risque
label-wounded-keep-it-together = blessée : Tenir le coup
label-wounded-study = blessée : Étudier

## This game's own wording of common messages

in-blackstars-term-damage = dégâts
in-blackstars-roll-damage = dégâts
in-blackstars-do-damage = Dégâts
in-blackstars-about-damage = Des dégâts, sans jet.
in-blackstars-about-attack = Un coup qui porte : ses dégâts, ou le jet « Subir une blessure » d'un PJ.
in-blackstars-about-resist = Un PJ fait le jet « Subir une blessure ». Les autres subissent ce qui passe leur armure.
in-blackstars-about-effect = Un modificateur ou des dégâts continus, pour quelques tours ou jusqu'à l'action de quelqu'un.
in-blackstars-key-damage = Dégâts, sans jet
    .hint = dégâts
in-blackstars-key-resist = Résister à des dégâts
    .hint = résister
in-blackstars-report-dealt = Dégâts infligés
in-blackstars-report-taken = Dégâts subis
in-blackstars-term-heavy = lourde
    .also = arme lourde, lourd
bs-bad-move = « { $text } » n'est pas une action suivie de sa caractéristique, comme « rafistoler Esprit ».
about-any-leverage = +1, pour tirer parti des conditions d'un adversaire.

## Explosives

bs-no-explosive = { $weapon } n'est pas une arme spéciale et ne toucherait qu'une cible.

## What an option needs

needs-blackstars-any-conditions = Il faut des dégâts qui passent l'armure d'un PNJ.
needs-blackstars-any-status = Le sort d'un PJ dépend de ses actions blessées.
needs-blackstars-any-wound = Il faut une blessure infligée à un PJ.
needs-blackstars-resist-leverage = Seul un PJ fait un jet pour résister.
in-blackstars-do-test = Action
in-blackstars-about-test = Une action : 2d6 plus une caractéristique.
in-blackstars-about-heal = Rétablit une action blessée, ou retire des conditions.
