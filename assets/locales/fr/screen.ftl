## Panes and bars

too-small = La fenêtre est trop petite : bleedout demande { $width }x{ $height }.
no-terminal = Il n'y a pas de terminal où s'afficher.
    .hint = Pour jouer sans terminal, utilisez « bleedout run FICHIER [SCRIPT] ».
pane-order = { $initiative ->
        [yes] Initiative
       *[other] À qui la main
    }
pane-modifiers = Modificateurs
pane-sheet = Fiche
on-the-side = camp des { $side }
phase-left = { $who } : { $left }
holding = en attente
log-missed = { $who } échappe à l'attaque.
log-volley = { $landed } { $landed ->
        [one] attaque sur { $attacks } porte
       *[other] attaques sur { $attacks } portent
    }
roster-empty = Personne pour l'instant. Appuyez sur { $key } pour ajouter un combattant.
log-empty = { $start } lance le combat. La lettre devant un nom est son repère : { $attack } puis un repère, pour attaquer.
saving-done = enregistré
saving-behind = écriture…
saving-fails = NON ENREGISTRÉ : { $cause }
odds-shown = { $shown ->
        [yes] Les probabilités sont affichées.
       *[other] Les probabilités sont masquées.
    }
no-attack-yet = Il n'y a pas encore d'attaque à répéter.

## Hints: the names of keys, then what they do

enter-key = Entrée
escape-key = Échap
space-key = Espace
empty-key = vide
letter-key = lettre
does-choose = choisir
does-go = valider
does-open = ouvrir
does-cancel = annuler
does-close = fermer
does-back = retour au combat
does-quit = quitter
does-scroll = défiler
does-page = page
does-several = plusieurs
does-go-with = valider { $tags }
does-one-more = ajouter ou retirer
does-short-tag = { $tag } tout court
does-longer-tag = repère plus long
does-ask = au jet
does-show = afficher
does-roll = jet auto
does-tag = repère
does-change = changer
does-fields = champs
does-odds = probas

## Dialogs

pick-who = { $title } : quel repère ?
pick-target = { $title } ({ $who }) : cible ?
form-more = Plus…
flag = { $set ->
        [yes] oui
       *[other] non
    }
rolled = { $who }, { $roll } : { $outcome }
given-glitch = { $result }c
given-fumble = échec critique
copy-suffix = -copie
new-turn = Nouveau tour : initiative
amending = Corriger : { $title }
amend-roll = { $roll } ({ $who })
against-attacker = { $what } contre { $who }
nothing-to-choose = { $who } n'a { $what ->
        [spell] aucun sort
        [label] aucun effet
        [weapon] aucune arme pour cela
        [plane] aucun autre plan où aller
        [name] aucun pouvoir à diriger contre une cible
        [wound] aucune blessure de ce genre
        [amount] aucune action blessée, donc rien à soigner
        [move] plus aucune action intacte à blesser
       *[other] aucune action concernée
    }.
search = Chercher :
tag-needs-at = Un « { $tag } » seul est lu comme le début d'un nom.
    .hint = Pour { $who }, tapez @{ $tag }. Pour quelqu'un d'autre, tapez un nom plus complet.
menu-title = Toutes les actions
library-improvise = Improviser…
library-improvise-named = Improviser « { $name } »
library-copy = Encore un : { $name }
library-improvise-about = Un nom et quelques chiffres suffisent : tout autre champ a sa valeur par défaut. Ou tapez pour chercher dans la bibliothèque.
unsaved-title = Ce combat n'est pas enregistré
unsaved-elsewhere = L'enregistrer ailleurs, puis partir
unsaved-stay = Continuer à jouer
unsaved-lose = Partir et perdre ce qui n'est pas enregistré
forecast-title = Prévision à partir d'ici

## The launcher

launcher-title = bleedout · choisissez un combat
launcher-unfinished = Combats en cours
launcher-here = Rencontres de ce dossier
launcher-samples = Exemples
launcher-blank = Un combat vierge
launcher-blank-about = Ajoutez des combattants à l'écran, improvisés ou tirés de la bibliothèque. Vous pourrez les exporter en rencontre.
variant-sr4-quick-start = Shadowrun 4 initiation
launcher-saved-in = { $ruleset }, enregistré dans { $file }
launcher-newer = En avance de { $steps } { $steps ->
        [one] étape
       *[other] étapes
    }
launcher-older = En retard de { $steps } { $steps ->
        [one] étape
       *[other] étapes
    }
launcher-resume-title = Cette rencontre a un combat en cours
launcher-resume = Reprendre
launcher-anew = Recommencer
launcher-anew-about = Le combat en cours est conservé
launcher-problem = Ouverture impossible
blank-fight = Nouveau combat

## Keys. The hint is the short form, for the hint bar.

key-start = Commencer
    .hint = commencer
key-next = Commencer, puis au suivant
    .hint = suite
key-attack = Attaquer (puis le repère)
    .hint = attaque
key-attack-with = Attaque d'un autre combattant
key-again = Attaquer, mêmes réglages
key-cast = Lancer un sort
    .hint = sort
key-throw = Lancer une grenade
key-test = Tout autre test
key-reload = Recharger
    .hint = recharger
key-aim = Viser
key-declare = Déclarer ses actions
    .hint = déclarer
key-defend = Défense totale
key-resist = Résister à des dommages
    .hint = résister
key-damage = Dommages, sans jet
    .hint = dommages
key-heal = Soigner
    .hint = soigner
key-stabilize = Stabiliser
    .hint = stabiliser
key-firstaid = Premiers soins
    .hint = premiers soins
key-rest = Repos
    .hint = repos
key-recharge = Recharger une réserve
    .hint = recharge
key-effect = Ajouter un effet
    .hint = effet
key-clear = Lever un effet
key-volley = Toute l'escouade attaque
    .hint = salve
key-steps = Corriger une étape passée
    .hint = étape passée
key-cover = Se mettre à couvert
    .hint = couvert
key-enter = Faire entrer des renforts
    .hint = renforts
key-hide = Cacher aux joueurs
    .hint = cacher
key-reveal = Révéler aux joueurs
    .hint = révéler
key-title = Nommer le combat
    .hint = titre
steps-title = Corriger une étape
does-correct = corriger
does-retract = retirer
does-find = chercher
key-wait = Laisser passer le temps
    .hint = attendre
key-apply = Drogue ou patch
    .hint = drogue
key-delay = Retarder son action
    .hint = retarder
key-act = Quelqu'un agit maintenant
    .hint = agir
key-turn = Terminer le tour
key-end = Terminer le combat
    .hint = terminer
key-undo = Annuler
    .hint = annuler
key-redo = Rétablir
key-amend = Corriger la dernière commande
    .hint = corriger
key-new = Nouveau combattant
    .hint = ajouter
key-remove = Retirer un combattant
key-set = Modifier une fiche, un état
    .hint = modifier
key-weapon = Ajouter ou modifier une arme
key-keep = Garder en bibliothèque
key-party = Faire venir un groupe de PJ
    .hint = groupe
key-import = Importer un personnage
    .hint = importer
key-export = Exporter en rencontre
    .hint = exporter
key-save = Enregistrer une copie
key-down = Ligne suivante (ou ↓)
key-up = Ligne précédente (ou ↑)
key-sheet = La fiche sélectionnée
    .hint = fiche
key-log = Tout le journal, avec les dés
    .hint = journal
key-forecast = Prévoir l'issue du combat
    .hint = prévision
key-odds = Masquer ou montrer les probas
key-menu = Menu de toutes les actions
    .hint = menu
key-prompt = Taper une commande
key-help = Cette aide
    .hint = aide
key-launcher = Ouvrir un autre combat
    .hint = autres combats
key-quit = Quitter, sans rien perdre
    .hint = quitter

## Help

help-title = Touches et commandes
help-fields = De la fiche : { $names }.
help-tags = Repères
    .hint = La lettre devant un nom est son repère. Après une touche qui demande un combattant, tapez le repère, ou Entrée pour la ligne en surbrillance. Dans un formulaire, Tab change de champ, ← et → le modifient, Entrée valide et Échap annule sans rien dépenser.
help-rolls = Les dés de la table
    .hint = Quand un joueur doit lancer, tapez le résultat (3), un résultat avec complication (3c), f pour un échec critique, ou les faces (6 5 2 1). Une réponse vide laisse le programme lancer, et Retour arrière revient à la question précédente. Dans une commande, chaque jet se donne par son nom : attack=3, soak.ganger2=[1,5,6].
help-signs = Signes
    .hint = ▶ agit, ✓ a agi, … action retardée, » interrompu, ✗ hors de combat. ● est une passe à venir et ○ une passe utilisée. AGONIE 2/3 †T7 signifie 2 dommages excédentaires sur 3, et la mort au tour 7. Les noms des PJ sont en gras, ceux des alliés en italique.
help-commands = Commandes
    .hint = Tapez-les après un deux-points ; Tab complète et ↑ rappelle. Les noms ignorent la casse, les accents et les espaces, et @c désigne le repère c.

## The samples. The hint is the description.

sample-alley = Embuscade dans la ruelle
    .hint = Un premier combat : deux runners, trois gangers et une impasse. Commencez ici.
sample-depot = Dépôt de fret
    .hint = Cinq runners contre douze, entre les conteneurs, à l'heure de la relève.
sample-helipad = Extraction sur l'héliport
    .hint = Toute la panoplie : un mage, un esprit, un drone, une escouade, des rafales et des grenades.
sample-pumping-station = Station de pompage
    .hint = Deux agents descendent voir ce qui bouche la prise d'eau. La chose a des fidèles.
sample-night-market = Marché de nuit
    .hint = Un échange tourne mal entre les étals : jetons, armures usées et une bande.
sample-ferry = Le dernier bac
    .hint = Trois passagers, un équipage qui refuse de faire demi-tour, et une chose sur le pont des voitures.
sample-ward = Aile de quarantaine
    .hint = Trois survivants et peu de balles. Ses dés, 2D6 pour atteindre 8, sont une règle maison.
does-free = libérer la place
does-network = réseau
key-phones = Téléphones des joueurs
    .hint = téléphones
sample-cold-storage = La chambre froide
    .hint = Trois plans à la fois : une mage en astral, un hacker face à la glace, un interfacé et son drone.
sample-quick-start = Dernière tournée
    .hint = Un contre un à l'heure de la fermeture, avec les règles du kit d'initiation.
paste-title = Profils collés
paste-too-long = Un collage contient au plus { $most } Mio, comme un fichier.
does-add = ajouter
does-count = combien
house-rule = C'est une règle maison, avec laquelle les dés, les probabilités et les prévisions sont automatiques. Sans elle, la table annonce chaque résultat.
library-character = Personnage joueur…
library-character-about = Un seul formulaire, avec ses attributs. Il rejoint les PJ, et lance ses propres dés.
key-award = Donner du karma
    .hint = karma
key-advance = Dépenser du karma
    .hint = progresser
key-run = Courir
    .hint = courir
forecast-so-far = Prévision provisoire : { $played } combats sur { $fights }
key-proposal = Voir la proposition du joueur
    .hint = ouvrir la proposition
key-decline = Refuser cette proposition
    .hint = refuser
sample-highway = Fuite sur l'autoroute
    .hint = Un fourgon, une voiture et deux motos : poursuite, cascades, éperonnage et arme montée.
does-balance = combien ?
does-squad = escouade
does-risk = risque
does-apply = appliquer
balance-title = Combien ?
balance-question = Escouade ‹ { $squad } ›, { $size } pour l'instant. Quelqu'un peut tomber dans { $risk } % des combats.
balance-no-squad = Il n'y a aucune escouade à ajuster.
