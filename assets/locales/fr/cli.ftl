## Help

cli-about-bleedout = Un suivi de combat pour les MJ de jeu de rôle. Sans FICHIER, ouvre l'écran d'accueil.
cli-about-run = Jouer des commandes, puis afficher le journal et l'état final
cli-about-check = Vérifier des rencontres et des combats enregistrés
cli-about-odds = Donner les probabilités exactes d'une attaque, d'une salve, d'un sort, d'une grenade ou d'une toxine
cli-about-sim = Jouer une rencontre de nombreuses fois et en faire le bilan
cli-about-import = Afficher une rencontre faite de personnages Chummer, de profils ou d'un tableau
cli-about-report = Afficher un combat, ou un épisode d'une campagne, en Markdown
cli-about-config = Afficher les réglages et les touches par défaut, en fichier à adapter
cli-about-completions = Afficher la complétion pour un shell
cli-about-man = Afficher la page de manuel
cli-usage = Usage :
cli-commands = Commandes
cli-arguments = Arguments
cli-options = Options
cli-value-file = FICHIER
cli-value-out = SORTIE
cli-value-folder = DOSSIER
cli-value-command = COMMANDE
cli-value-chum = FICHIER
cli-value-fight = COMBAT
cli-value-script = SCRIPT
cli-value-shell = SHELL
cli-file = Une rencontre, un combat enregistré, ou un exemple comme sample:alley
cli-fight = Un combat enregistré, ou le dossier d'une campagne
cli-script = Des commandes, une par ligne ; par défaut, l'entrée standard
cli-command = La commande ; par défaut, chaque ligne de l'entrée standard
cli-chum = Sauvegardes Chummer pour Shadowrun 4, profils en texte ou en HTML, ou tableaux en CSV ; « - » est l'entrée standard
cli-shell = bash, zsh, fish, elvish ou powershell
cli-seed = Rendre les dés reproductibles
cli-save = Enregistrer le combat dans ce nouveau fichier
cli-party = Faire venir les PJ d'une rencontre ou d'un combat enregistré
cli-json = Afficher du JSON
cli-fights = Le nombre de combats à jouer (10000 par défaut)
cli-lang = La langue ; par défaut, celle du système
cli-data = Ranger les combats et votre bibliothèque dans ce dossier
cli-config = Lire les réglages dans ce fichier
cli-ascii = Ne dessiner qu'avec des signes ASCII
cli-help = Afficher l'aide
cli-version = Afficher la version
usage-missing = Il manque { $argument }.
usage-no-value = Il faut une valeur à { $argument }.
usage-bad-value = « { $value } » ne convient pas pour { $argument }.
usage-unexpected = « { $argument } » n'est pas attendu ici.
usage-help = « bleedout --help » affiche l'aide.
checked = { $file } : correct ({ $ruleset }, { $combatants } { $combatants ->
        [one] combattant
       *[other] combattants
    }{ $steps ->
        [0] {""}
        [one] , 1 étape
       *[other] , { $steps } étapes
    })
checked-table = { $file } : table valide pour { $ruleset }.

## The settings file

settings-unread = Les réglages restent ceux par défaut
settings-bad-key = « { $text } » n'est pas une touche.
    .hint = Une touche est un caractère, F1 à F12, ou bien : { $names }.
settings-bad-action = Il n'y a pas d'action « { $text } ».
    .hint = { $advice }
settings-advice = « bleedout config » donne la liste des actions. Une ligne de commande commence par un deux-points.
settings-fixed-key = { $name } sert toujours à parcourir la liste, et ne peut pas changer.
settings-odds-key = { $name } ne peut pas afficher les probabilités : les formulaires ont besoin de cette touche.
    .hint = Prenez un signe comme ~, ou une touche de F1 à F12.
settings-quote = Touches et actions s'écrivent entre guillemets : « "y": "attack" ».
settings-flag = Il faut ici « true » ou « false ».
settings-trailing = Il reste du texte après la fin des réglages.
    .hint = Cherchez une parenthèse fermante en trop.
settings-head = Les réglages par défaut. Ne gardez que ce que vous changez. bleedout les lit dans { $file }
settings-language = Auto suit la langue du système. Sinon En, ou Fr.
settings-ascii = Avec « true », seuls des signes ASCII sont dessinés.
settings-colors = Avec « false », l'écran est sans couleur.
settings-keys = En combat. Une touche reçoit une action, le nom d'une commande, « rien », ou une ligne de commande comme « :rest players hours=1 ». Elle garde son rôle habituel dans les jeux où cela n'a pas de sens.
settings-pager-keys = Dans l'aide, une fiche ou le journal.
settings-launcher-keys = Sur l'écran d'accueil.
settings-forecast-keys = Pendant le calcul d'une prévision.

## The report

report-roster = Les combattants
report-left = a quitté le combat

## Odds and forecasts

decimal-mark = ,
decimal = { $whole },{ $fraction }
percent = { $figure } %
odds-summary = Touche { $hit } · moyenne { $mean } · hors combat { $down } · mort { $dead }
odds-of-no-damage = Prend effet { $hit } · aucun dommage
odds-of-damage = Moyenne { $mean } · hors combat { $down } · mort { $dead }
odds-columns = dégâts  proba.
no-odds-for = Il n'y a pas de probabilités pour « { $verb } ».
    .hint = Demandez celles d'une attaque, d'un sort, d'un autre jet opposé, ou de « resist ».
sim-one-side = Une prévision demande quelqu'un debout dans chaque camp.
sim-length = { $fights } { $fights ->
        [one] combat
       *[other] combats
    } ; durée moyenne en tours : { $turns }
sim-players-win = Victoire des PJ
sim-foes-win = Victoire des ennemis
sim-undecided = Sans vainqueur
sim-down = H.C.░
sim-dying = agonie▓
sim-dead = mort█
sim-policy = « H.C. » (hors combat) compte aussi les fuyards, les mourants et les morts. Conduite : chacun choisit au hasard un adversaire qu'il peut blesser, ou va vers le plus proche, et prend l'attaque aux meilleurs dégâts moyens. Les déclencheurs jouent. Personne ne se met à couvert, ne soigne ni ne se rend. Un combat s'arrête quand un camp est hors de combat, et les mourants comptent donc comme mourants ; après { $limit } tours, il est indécis. Les marges sont des intervalles à 95 %.
cli-share = Servir le combat aux téléphones des joueurs, par défaut sur tous les réseaux
cli-links = Écrire le lien des joueurs dans ce fichier
cli-for = Ne montrer que ce que « players », ou un seul joueur, peut savoir
cli-value-address = ADRESSE
cli-value-who = QUI
for-no-player = « { $name } » n'est pas un PJ.
    .hint = --for prend « players », ou le nom de l'un d'eux.
report-title = Le combat
cli-side = Leur camp : PJ, alliés ou ennemis. Par défaut, PJ pour une sauvegarde Chummer, ennemis pour un profil
cli-value-side = CAMP
run-unsaved = Ces commandes ne sont pas enregistrées dans { $file }. Pour les garder, donnez ce fichier à --save.
cli-verbose = Donner toutes les remarques
import-more = { $count } { $count ->
        [one] autre remarque
       *[other] autres remarques
    } avec --verbose
cli-files = Une rencontre, un combat enregistré, un exemple comme sample:alley, ou des fichiers Chummer, des profils et des tableaux
enter-closes = Appuyez sur Entrée pour fermer.
cli-about-campaign = Créer une campagne, y ajouter une scène, ou la lister
cli-about-new = Créer une campagne dans un dossier nouveau ou vide
cli-about-add = Copier une rencontre dans une campagne, comme scène
cli-about-list = Afficher le groupe d'une campagne et ses scènes
cli-folder = Le dossier de la campagne
cli-party-file = Fiches Chummer, rencontres ou combats, dont les joueurs forment le groupe ; ou sample:orchid
cli-ruleset = Le jeu : sr4, framewerk, sru, blackstars ou biohazard
cli-name = Son nom, si ce n'est pas celui du dossier ou de la rencontre
cli-scene = Une scène de la campagne
cli-prepare = Modifier cette scène de la campagne, sans le groupe
cli-value-name = NOM
cli-value-game = JEU
cli-value-party-file = FICHIER
checked-campaign = { $file } : correct (campagne de { $ruleset }, scènes : { $scenes })
campaign-made = { $name } est une nouvelle campagne de { $ruleset }. Taille du groupe : { $members }.
scene-added = La scène « { $name } » est prête.
campaign-has-its-own = Une campagne a son propre groupe et s'enregistre seule : --party et --save n'y servent pas.
scene-needs-campaign = Seule une campagne a des scènes, et ceci n'est pas un dossier de campagne.
cli-about-balance = Trouver la taille d'une escouade, pour un risque choisi
cli-squad = L'escouade, par son nom sans numéro
cli-value-squad = ESCOUADE
cli-risk = Le nombre de combats sur 100 où un joueur peut tomber ; 20 par défaut
sim-casualty = Quelqu'un tombe
sim-death = Quelqu'un meurt
sim-falls-most = { $who } tombe le plus, dans { $share } des combats.
sim-falls-most-to = { $who } tombe le plus, dans { $share } des combats, surtout face à { $culprit }.
sim-all-out = La plupart des combats indécis ne laissent personne debout, d'aucun côté.
sim-stalemate = Dans la plupart des combats indécis, ceux qui restent ne peuvent pas se blesser. Voyez { $who }.
sim-too-slow = La plupart des combats indécis font trop peu de dégâts pour finir en { $limit } tours. Voyez { $who }.
bad-risk = « { $text } » n'est pas un risque : c'est un nombre entier de combats sur 100, de 0 à 100.
    .hint = Pour un combat sur cinq, donnez --risk 20.
balance-so-far = Essai de { $size }… { $fights } combats joués
balance-answer = { $squad } : { $size } au plus, pour que quelqu'un tombe dans { $risk } % des combats au maximum.
balance-hopeless = Même sans { $squad }, quelqu'un tombe dans plus de { $risk } % des combats.
cli-about-library = Ajouter un dossier à votre bibliothèque, ou y chercher
cli-about-library-add = Retenir un dossier, qui ne sera jamais que lu
cli-about-library-remove = Oublier un dossier. Ses fichiers restent tels quels
cli-about-library-list = Lister la bibliothèque, ou y chercher
cli-library-folder = Le dossier de Chummer, ou un dossier de rencontres, de tables, de sauvegardes et de fiches
cli-value-words = MOTS
cli-words = Des bouts d'un nom, en français ou en anglais
usage-conflict = Donnez { $argument } ou { $other }, mais pas les deux.
balance-undecided = À cette taille, { $share } des combats restent indécis.
