## Importing
about-import-update = Remplace la fiche de qui porte ce nom, et garde ses blessures.
about-import-text = Des profils ou un tableau à la place d'un fichier, avec ¶ pour chaque fin de ligne et ⇥ pour chaque tabulation.
about-import-counts = Le nombre de chacun, comme « 1,4 ».
term-update = mettre à jour
term-counts = nombres
term-combat-sense = Sens du combat
import-what = Donnez un fichier à importer, ou un texte, mais pas les deux.
import-neither = Ce n'est ni une sauvegarde Chummer, ni un tableau, et aucun profil ne s'y trouve.
    .hint = Un profil a des attributs nommés, comme « Constitution 4 ». Un tableau a une colonne « Nom », et d'autres pour les champs et les compétences.
import-counts = Donnez un nombre pour chacun des { $characters } personnages, et au moins un qui ne soit pas nul.
import-nobody = Personne ne s'appelle « { $name } » ici.
    .hint = Renommez d'abord le personnage, ou importez sans « update ».
    .form = Renommez d'abord le personnage, ou importez sans mettre à jour.
import-updated = La fiche de { $who } est à jour : { $count ->
        [0] rien n'a changé
       *[other] { $changes }
    }.
import-changed = { $field } { $was } → { $now }
import-revised = { $field } (chiffres revus)
import-gained = { $field } ({ $gained }{ $count ->
        [0] {""}
       *[other] {" "}au lieu de { $lost }
    })
import-figures = Initiative { $initiative }, { $passes } { $passes ->
        [one] passe
       *[other] passes
    }, armure { $ballistic }/{ $impact }
import-summary = { $summary } ; camp : { $side }
import-notes-cut = les notes sont limitées à { $most } caractères : le texte incompris en perd { $cut }
import-count = { $count } { $what ->
        [weapons] { $count ->
        [one] arme
       *[other] armes
    }
        [spells] { $count ->
        [one] sort
       *[other] sorts
    }
        [powers] { $count ->
        [one] pouvoir
       *[other] pouvoirs
    }
        [programs] { $count ->
        [one] programme
       *[other] programmes
    }
        [gear] { $count ->
        [one] objet
       *[other] objets
    }
       *[other] en coulisses
    }
import-topic = { $topic ->
        [attribute] attributs absents du profil, comptés à 3 : { $names }
        [smartlink] pas de smartlink, donc pas de dés de smartgun pour { $names }
        [specialty] ajoutez 2 au modificateur quand ces spécialisations s'appliquent : { $names }
        [skill] compétences omises : { $names }
        [weapon-skill] compétence devinée pour { $names }
        [rounds-held] les dommages indiqués sont supposés inclure les munitions chargées pour { $names }
        [rounds-added] les munitions chargées s'ajoutent aux dommages indiqués pour { $names }
        [raised] un chiffre augmenté seul sur sa ligne est rattaché au dernier de la ligne précédente : { $names }
        [weapon] armes omises, faute de code de dommages : { $names }
        [figure] chiffres illisibles : { $names }
        [spell-dice] à ajouter au modificateur du lancement : { $names }
        [spell] sorts absents des tables, à ajouter à la main : { $names }
        [power] pouvoirs seulement affichés, à arbitrer : { $names }
        [drain] aucune tradition indiquée, le Drain se fait donc avec la Logique
        [surplus] plus de place sur la fiche pour { $names }
        [unread] incompris, et gardé dans les notes : { $names }
        [stock] une crosse ou un support est supposé en place sur { $names }
        [blast] comme armes, elles touchent une seule cible, donc jouez une explosion pour leur zone : { $names }
        [clip] chargeurs retenus : { $names }
        [spirit] types d'esprit inconnus, avec la Puissance dans chaque attribut et sans pouvoirs : { $names }
        [sprite] les sprites ont leur indice partout, et aucun programme : { $names }
        [unloaded] les lanceurs sans projectile ont les dommages de leur classe : { $names }
        [choice] le premier de deux chiffres est retenu, à changer quand l'autre s'applique : { $names }
        [has-smartlink] le tireur est supposé avoir un smartlink, pour 2 dés avec { $names }
        [ranges] aucune portée indiquée, elles suivent donc la compétence pour { $names }
        [barriers] à réserver aux barrières : { $names }
        [underbarrel] ce qui est sous le canon est une arme à part : { $names }
        [craft] supposés terrestres, changez leur milieu au besoin : { $names }
        [movement] le premier mode de déplacement est retenu : { $names }
        [rolled] tirés aux dés une fois pour toutes : { $names }
        [embodied] incapables de se matérialiser, donc supposés dans un corps : { $names }
        [blank] ce qui est entre crochets est à arbitrer : { $names }
        [idle] seuls le lancement et le Drain sont joués pour { $names }
        [counted] seulement comptés, car absents des tables : { $names }
        [focus] les focus comptent dans la mesure où les totaux de Chummer les incluent : { $names }
        [maneuver] manœuvres omises : { $names }
        [autosoft] autosofts qu'aucun drone n'a chargés, à lui donner comme compétences : { $names }
        [vehicle-mod] modifications de véhicule omises : { $names }
        [ammo] munitions portées, pour recharger : { $names }
       *[other] bonus omis : { $names }
    }
chummer-printed = Ceci est ce que Chummer imprime, où manquent la plupart des chiffres.
    .hint = Importez le fichier .chum qu'il enregistre.
chummer-odd-attributes = La sauvegarde a des attributs inconnus ({ $unknown }), et il lui manque { $missing }.
statblock-row = La ligne { $line } a { $values } { $values ->
        [one] valeur
       *[other] valeurs
    } sous { $headings } en-têtes : « { $text } ».
    .hint = Donnez un chiffre ou un tiret à chaque en-tête.
statblock-value = Ligne { $line }, sous « { $heading } » : { $cause }
statblock-e = Le « E » au-dessus de la ligne { $line } peut être la Chance ou l'Essence.
    .hint = Écrivez « CHC » ou « ESS ».
statblock-twice = L'en-tête « { $heading } » figure deux fois au-dessus de la ligne { $line }.
one-fight-at-a-time = Plusieurs fichiers ne s'ouvrent ensemble que si tous sont des sauvegardes Chummer, des profils ou des tableaux.
    .hint = Ouvrez une seule rencontre, et amenez ses joueurs avec --party.
library-strays = { $added } Les textes sans profil ni tableau sont ignorés : { $files }
