## Names

name-unknown = { $what ->
        [weapon] Aucune arme
        [spell] Aucun sort
        [skill] Aucune compétence
        [effect] Aucun effet
        [move] Aucune action
        [gear] Aucun objet
        [toxin] Aucune toxine
        [spirit] Aucun type d'esprit
        [innate] Aucun pouvoir
        [label] Aucun point d'Essence
        [scene] Aucune scène
        [squad] Aucune escouade
        [opponent] Aucun adversaire de la bibliothèque
       *[other] Aucun combattant
    } ne s'appelle « { $name } ».
    .hint = { $count ->
        [0] {""}
        [1] Vouliez-vous dire « { $known } » ?
       *[other] Il y a : { $known }.
    }
name-ambiguous = « { $name } » peut désigner { $candidates }.
    .hint = Tapez un nom plus complet.
name-empty = Un nom ne peut pas être vide.
name-too-long = « { $name } » est trop long : la limite est de { $most } caractères.
given-twice = « { $word } » apparaît deux fois.
    .hint = N'en gardez qu'un.
other-ruleset = « { $word } » appartient à d'autres règles : { $rulesets }.
advice-nearest = Vouliez-vous dire « { $word } » ?
advice-choices = Au choix : { $words }.
advice-commands = À l'écran, la touche ? liste les commandes.
advice-value = Il lui faut une valeur : { $key }=...
advice-quote = Mettez entre guillemets ce qui contient une espace. Usage : { $usage }
advice-in-sheet = Ce champ se place dans « sheet: (...) ».

## Values

bad-value = Erreur dans « { $key } ». { $cause }
bad-number = « { $text } » n'est pas un nombre entier de { $least } à { $most }.
bad-count = « { $text } » n'est pas une quantité comme x4. Un nom avec une espace va entre guillemets.
bad-copies = « { $text } » n'est pas une quantité entre 1 et la limite de { $most } combattants.
bad-flag = « { $text } » n'est ni oui ni non.
bad-word = « { $text } » ne fait pas partie de : { $words }.
bad-pair = « { $text } » n'est pas une paire d'indices de 0 à 99, comme "8/6".
bad-skills = « { $text } » n'est pas une compétence avec son indice, comme "pistolets 4, esquive 2".
bad-dice = « { $text } » n'est pas un jet comme 2D6 ou 1D6+2, de { $most } dés au plus.
bad-roll = « { $text } » n'est pas un jet.
    .hint = Indiquez un résultat (3), ou les faces ([2,3,5,6]).
bad-answer = « { $text } » n'est pas un jet.
    .hint = Indiquez un résultat (3), { $takes ->
        [glitch] une complication (3c), un échec critique (f),{" "}
        [fumble] un échec critique (f),{" "}
        [verdict] touché, raté,{" "}
       *[other] {""}
    }ou les faces (2 5 6).
not-plain = « { $text } » ne se règle pas en une seule valeur.

## Commands

unknown-command = La commande « { $word } » n'existe pas.
    .hint = { $advice }
unknown-option = « { $verb } » n'a pas d'option « { $word } ».
    .hint = { $advice }
stray-word = « { $verb } » n'attend pas « { $word } ».
    .hint = { $advice }
missing-value = Il manque : { $what }.
    .hint = Usage : { $usage }
    .form = {""}
syntax-optional = [{ $part }]
syntax-named = { $option }={ $value }
syntax-either = { $first }|{ $next }
syntax-per-name = [NOM=N...]
bad-boost = « { $boost } » ne peut pas servir pour un jet « { $roll } » dans « { $verb } ».
boost-needs-roll = « { $word } » se dépense sur un jet.
    .hint = Nommez le jet, comme { $word }.{ $roll }=...
figure-too-large = Un nombre du combat serait trop grand : la limite est de { $most }.
line-too-long = La ligne est trop longue : la limite est de { $most } octets.
stray-equals = Il y a un « = » sans nom devant.
unclosed = Ce signe { $mark } n'est jamais refermé.

## Files

error = erreur :
hint = conseil : { $hint }
problem = { $place } : { $cause }
cannot-read = Lecture impossible : { $cause }.
cannot-write = Impossible d'écrire { $file } : { $cause }.
file-empty = Le fichier est vide.
file-too-large = C'est trop volumineux : la limite est de { $mib } Mio.
file-exists = { $file } existe déjà.
    .hint = Choisissez un autre nom, ou ajoutez « overwrite » (écraser).
    .form = Choisissez un autre nom, ou cochez « écraser ».
not-a-fight = { $file } n'est pas un combat enregistré : une copie ne l'écrasera pas.
    .hint = Choisissez un autre nom.
export-over-fight = { $file } est un combat enregistré : une rencontre ne l'écrasera pas.
not-a-file = { $file } est un dossier ou un périphérique, pas un fichier.
file-in-play = { $file } est un combat en cours de jeu.
    .hint = Choisissez un autre nom.
io-not-found = fichier ou dossier introuvable
io-denied = accès refusé
io-read-only = disque en lecture seule
io-full = disque plein
io-folder = c'est un dossier
io-not-folder = un fichier occupe la place du dossier
io-exists = un autre fichier porte ce nom
io-busy = un autre programme utilise le fichier
io-slow = le disque ne répond pas
format-newer = Ce fichier est au format { $format }, qui demande une version plus récente de bleedout.
    .hint = Cette version lit le format { $known }. Mettez bleedout à jour.
no-ruleset = Ce n'est pas une rencontre : le champ ruleset manque.
    .hint = Une rencontre commence par Encounter(ruleset: NOM, où NOM est au choix : { $rulesets }.
no-such-sample = Cet exemple n'existe pas.
    .hint = Il y a : { $known }.
ron-unknown-field = Le champ « { $field } » n'existe pas ici.
    .hint = { $advice }
ron-missing-field = Il manque le champ « { $field } ».
ron-comma = Il manque une virgule.
    .hint = Mettez une virgule après chaque champ et chaque élément.
ron-wrong-bracket = La parenthèse ou le crochet qui suit ne ferme pas ce qui est ouvert.
    .hint = Vérifiez que chaque ( et chaque [ a son pendant.
ron-cut-short = Le fichier se termine trop tôt.
    .hint = Il manque une parenthèse, un crochet ou un guillemet fermant.
ron-expected = { $what ->
        [colon] Il manque un deux-points après le nom.
        [list] Il faut ici une liste entre [crochets].
        [map] Il faut ici une table entre accolades, comme {"{"}"esquive": 2{"}"}.
        [struct] Il faut ici des champs entre (parenthèses).
        [word] Il faut ici un nom sans guillemets.
       *[other] Cette valeur ne convient pas ici.
    }
    .hint = { $what ->
        [word] Les champs et les mots comme Ennemis s'écrivent tels quels.
        [value] Un code comme "8/6" ou "5P" se met entre guillemets.
       *[other] {""}
    }
ron-bare-word = Ce mot n'est ni un nombre ni un texte.
    .hint = Mettez le texte entre "guillemets".
ron-backslash = Cette barre oblique inverse n'échappe rien.
    .hint = Écrivez \\ pour en obtenir une.
ron-trailing = Il reste du texte après la fin de la rencontre.
    .hint = Cherchez une parenthèse fermante en trop.
ron-too-deep = Les parenthèses sont trop imbriquées.

## Saved fights, the library and parties

saved-torn = La dernière étape a été tronquée à l'enregistrement et elle est perdue. Le reste est intact.
saved-unwritten = La fin du fichier n'a jamais atteint le disque, comme après une coupure de courant. Les dernières étapes sont perdues, le reste est intact.
saved-damaged = Le combat enregistré est endommagé ici : { $lost ->
        [0] son titre ou sa graine peut être faux
        [one] 1 étape est irrécupérable
       *[other] { $lost } étapes sont irrécupérables
    }.
    .hint = Ouvrez-le à l'écran, ou indiquez --save NOUVEAU, pour repartir de ce qui est intact. Ce fichier est conservé tel quel.
saved-recovered = { $problem } La partie continue dans un nouveau fichier, et l'ancien est conservé.
saved-newer = Cette ligne a été écrite par une version plus récente de bleedout. Le fichier est intact, et reste tel quel.
    .hint = Mettez bleedout à jour pour l'ouvrir.
cannot-record = Ceci ne peut pas être enregistré : { $cause }
saved-unrecoverable = Le début de ce combat enregistré est endommagé ou tronqué : il ne peut pas être ouvert.
save-exists = Ce fichier existe déjà, et --save n'écrase jamais rien.
    .hint = Choisissez un autre nom, ou ouvrez ce fichier pour le reprendre.
fight-in-use = Ce combat est déjà ouvert dans un autre bleedout.
    .hint = Continuez là-bas, ou quittez-le d'abord.
seed-kept = Un combat enregistré garde ses propres dés, quel que soit --seed.
copy-saved = Une copie est enregistrée dans { $file }.
saving-moved = Le combat est désormais enregistré dans { $file }.
export-leaves-out = Elle omet les { $wounds ->
        [no] effets
       *[other] { $effects ->
            [no] blessures
           *[other] blessures et les effets
        }
    }, que garde une copie du combat.
exported = La rencontre est écrite dans { $file }.
kept = { $name } est dans votre bibliothèque : { $file }
library-flawed = { $cause } Un fichier de la bibliothèque est illisible : { $problem }
library-unread = Un fichier de votre bibliothèque est ignoré : { $problem }
table-unread = Une de vos tables est laissée de côté : { $problem }
party-empty = { $file } n'a personne dans le camp des PJ.
party-replaces = Déjà là, avec une fiche remplacée : { $who }.
party-ruleset = Ce groupe est fait pour { $theirs }, et le combat pour { $ours }.
import-name = Personnages importés
library-built-in = fourni
library-added = { $folder } est dans votre bibliothèque, avec { $count ->
            [one] { $count } entrée
           *[other] { $count } entrées
        }.{ $unplayable ->
            [0] {""}
            [one] {" "}Une autre est injouable : « bleedout library list » dit pourquoi.
           *[other] {" "}{ $unplayable } autres sont injouables : « bleedout library list » dit pourquoi.
        }
library-removed = { $folder } n'est plus dans votre bibliothèque.
library-no-such-folder = Ce dossier n'est pas dans votre bibliothèque.
library-nothing-found = Rien ne porte un tel nom dans la bibliothèque.
library-unplayable = Impossible de jouer { $name } : { $cause }
library-cannot-be-played = injouable : { $cause }
library-loop = Ce lien ramène à un dossier qui le contient.
library-too-many-files = Seuls ses { $most } premiers fichiers sont lus. Ajoutez plutôt les dossiers utiles.
library-too-deep = Plus de { $most } adversaires sont chacun tirés du suivant.
library-more-unread = Et { $count } de plus : « bleedout library list » les nomme.
library-kind-combatant = combattant
library-kind-weapon = arme
library-kind-armor = armure
library-kind-spell = sort
library-kind-effect = effet
library-kind-encounter = rencontre
library-kind-other = ligne de table
export-over-campaign = { $file } est l'index d'une campagne : une rencontre ne l'écrasera pas.
