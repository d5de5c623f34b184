do-move = Se déplacer
about-move = Va droit vers un point, ou s'en éloigne, aussi loin que le tour le permet.
do-apart = Aligner les camps
about-apart = Donne une position à ceux qui n'en ont pas : deux lignes, à tant de mètres l'une de l'autre.
do-place = Lieu
about-place = Ajoute, modifie ou retire un cercle nommé sur le terrain.
do-cue = Déclencheur
about-cue = Garde une commande pour un tour donné, ou pour le moment où quelqu'un tombe ou subit une blessure.
do-notes = Notes de la scène
about-notes = Remplace vos notes sur la scène. Les joueurs ne les voient jamais.
do-flee = Fuir
about-flee = Ceux qui sont debout s'enfuient, et quittent le combat.
do-surrender = Se rendre
about-surrender = Ceux qui sont debout se rendent, et quittent le combat.
about-any-at = Le centre de sa zone, à la place d'une liste de cibles.
about-sheet-at = Sa position : des coordonnées, un lieu ou un combattant.
about-move-to = Sa destination : des coordonnées, un lieu ou un combattant.
about-move-from = Le point dont s'éloigner en ligne droite.
about-move-meters = La distance à ne pas dépasser.
about-sr4-move-meters = La distance à ne pas dépasser.
about-move-walk = S'arrête à la vitesse de marche.
about-place-at = Son centre : des coordonnées, un lieu ou un combattant.
about-place-radius = En mètres, 2 par défaut.
about-place-damage = Frappe ceux qui s'y trouvent à chaque fin de tour. 0 pour aucun.
about-place-turns = Il disparaît après ce nombre de fins de tour. 0 pour jamais.
about-place-hidden = Les joueurs ne le voient pas.
about-place-drop = Le retire.
about-cue-turn = Il se déclenche au début de ce tour.
about-cue-down = Il se déclenche quand aucun d'eux n'est debout.
about-cue-hurt = Il se déclenche à la première blessure de l'un d'eux.
about-cue-drop = Retire celui-là parmi les déclencheurs à venir.
term-to = vers
term-walk = en marchant
term-radius = rayon
term-then = alors
term-turn = tour
term-spot = point
term-ranges = portées
label-fled = en fuite
label-surrendered = reddition
label-broken = moral brisé
key-move = Se déplacer
    .hint = bouger
key-flee = Fuir
    .hint = fuir
key-surrender = Se rendre
    .hint = se rendre
bad-spot = « { $text } » n'est pas un point. Donnez des mètres entiers de -{ $most } à { $most }, comme 12,4.
unknown-spot = Aucun lieu ni combattant ne s'appelle « { $name } ».
unknown-place = Aucun lieu ne s'appelle « { $name } ».
spot-ambiguous = « { $name } » est à la fois un lieu et un combattant.
    .hint = Écrivez { $tag } pour le combattant, ou les coordonnées du lieu.
    .form = Choisissez-le sur la carte, ou donnez ses coordonnées.
spots-in-a-circle = Ces positions ne font que se citer l'une l'autre. Donnez des coordonnées à l'une d'elles.
needs-a-spot = Il faut un point : des coordonnées, un lieu ou un combattant.
spot-or-targets = Donnez un point ou des cibles, pas les deux.
no-position = { $who } n'a pas de position.
    .hint = Donnez-lui-en une avec « set { $tag } at=0,0 », ou à tous avec « apart 20 ».
    .form = Donnez-lui-en une sur sa fiche, ou alignez les camps.
all-have-positions = Tout le monde a déjà une position.
no-movement-left = { $who } a { $walking ->
        [yes] marché
       *[other] bougé
    } autant que ce tour le permet.
    .hint = « set { $tag } at=... » change sa position sans frais.
    .form = Sa fiche permet de changer sa position sans frais.
move-how-far = Sans limite de déplacement, précisez le nombre de mètres.
move-to-or-from = Donnez un seul point : à rejoindre, ou à fuir.
move-away-from = loin de
move-plan = { $meters } m, jusqu'à { $at }.
move-left = Reste ce tour-ci : { $meters } m.
move-left-both = Reste ce tour-ci : { $walk } m en marchant, { $run } m en courant.
moves = { $who } se déplace de { $meters } m, jusqu'à { $at }.
seen-moves = { $who } se déplace de { $meters } m.
already-there = { $who } y est déjà.
stays-behind = Quelqu'un reste en arrière. { $cause }
lined-up = Les deux camps s'alignent, à { $meters } m l'un de l'autre.
why-distance = { $who } est à { $meters } m.
fw-why-range = À { $meters } m, portée : { $range }.
too-many-places = Un combat compte au plus { $most } lieux.
bad-place-name = « { $name } » se lirait comme un point, et ne peut donc pas nommer un lieu.
place-drop-alone = Modifiez le lieu ou retirez-le, mais pas les deux.
place-radius = rayon { $meters } m
place-is = { $name } en { $at } : { $details }.
place-goes = { $name } disparaît.
area-around = autour de { $who }
area-only-target = la cible seule
area-friend = { $who } (même camp)
area-catches = À { $meters } m ou moins : { $count ->
        [0] personne
       *[other] { $who }
    }.
too-many-cues = Un combat compte au plus { $most } déclencheurs.
cue-when = Un déclencheur demande un seul moment : un tour, une chute ou une blessure.
cue-empty = Un déclencheur demande une commande.
cue-forbidden = Un déclencheur ne peut pas utiliser « { $word } ». Il ne touche ni aux fichiers ni à l'historique, ne fait pas avancer le jeu et ne crée pas de déclencheur.
cue-drop-alone = Donnez un déclencheur ou retirez-en un, mais pas les deux.
cue-too-late = Le tour { $turn } a déjà commencé.
no-such-cue = Il { $count ->
        [0] ne reste aucun déclencheur
        [one] ne reste qu'un déclencheur
       *[other] ne reste que { $count } déclencheurs
    }.
cue-doubt = En l'état, le déclencheur « { $line } » serait refusé. { $cause }
cue-turn = Tour { $turn } : { $line }
cue-down = Quand { $who } { $count ->
        [one] tombe
       *[other] tombent
    } : { $line }
cue-hurt = À la première blessure de { $who } : { $line }
cue-given = Nouveau déclencheur. { $cue }
cue-taken-back = Déclencheur retiré. { $cue }
cue-fires = Déclenché ! { $cue }.
cue-dropped = Ce déclencheur est abandonné. { $cause }
notes-set = Notes de la scène : { $text }
leaves-the-fight = { $who } { $how ->
        [fled] s'enfuit
       *[other] se rend
    }.
seen-leaves-the-fight = { $who } { $how ->
        [fled] s'enfuit
       *[other] se rend
    }.
fact-moved = mètres parcourus
fact-places = lieux
fact-cues = déclencheurs
cue-command = { $verb ->
        [flee] fuite de { $rest }
        [surrender] reddition de { $rest }
        [enter] entrée en scène de { $rest }
        [reveal] apparition de { $rest }
        [hide] disparition de { $rest }
        [remove] départ de { $rest }
        [move] déplacement de { $rest }
        [tell] annonce « { $rest } »
       *[other] { $title }, { $rest }
    }
cue-on-turn = au tour
cue-on-down = à la chute de
cue-on-hurt = à la blessure de
name-of-a-place = Un lieu s'appelle déjà « { $name } ».
needs-move-walk = Il faut un combat commencé, et une limite à son déplacement.
