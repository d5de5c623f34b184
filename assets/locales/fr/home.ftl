## The panes of a campaign's home
home-party = { $away ->
        [yes] Groupe, tel quel dans sa scène
       *[other] Groupe
    }
home-scenes = Scènes
home-no-party = Le groupe est vide. { $add } ajoute un personnage.
home-no-party-import = Le groupe est vide. { $import } importe une fiche Chummer, et { $add } ajoute un personnage.
home-no-scenes = Il n'y a pas encore de scène. { $key } en crée une : vide, ou tirée d'un exemple ou d'un fichier.
home-absent = ailleurs
home-running = en cours · { $stage }
home-missing = son fichier manque
home-damaged = son fichier est abîmé
home-foes = { $count } { $count ->
        [one] adversaire
       *[other] adversaires
    }
home-offstage = { $count } en coulisses
home-vehicles = { $count } { $count ->
        [one] véhicule
       *[other] véhicules
    }
home-falls = quelqu'un tombe dans { $share } des combats
home-falls-short = un PJ tombe : { $share }
home-archive = { $count } aux archives
saving-read-only = lecture seule
log-preparing = Ajoutez les adversaires : le groupe entrera quand la scène sera jouée. Tout est enregistré au fur et à mesure, et { $home } ramène à l'accueil.
phone-at-home = Épisode { $episode } · Entre deux scènes

## Making and arranging scenes
home-no-scene-chosen = Cela s'applique à une scène.
    .hint = Choisissez-en une avec ↑ et ↓.
home-blank = Une scène vide
    .hint = Nommez-la, puis ajoutez ses adversaires.
home-any-file = À partir d'un fichier…
    .hint = Une rencontre, ou un combat enregistré.
home-sample = Exemple : { $title }
home-name = Nom :
home-file = Fichier :
home-copy-name = { $name } (copie)
home-archived = « { $name } » { $archived ->
        [yes] est aux archives.
       *[other] est de retour dans la liste.
    }

## Before the party moves
ask-play-title = Cette scène est en préparation
ask-play = Jouer « { $name } » y fait entrer le groupe, et montre la scène sur les téléphones des joueurs.
ask-play-yes = La jouer maintenant
ask-play-no = Continuer à la préparer
ask-end-title = Le groupe est dans une scène
ask-end = { $fighting ->
        [yes] Le combat de la scène « { $name } » n'est pas terminé.
       *[other] Le combat de la scène « { $name } » n'a pas commencé. Si le groupe s'en va, elle compte comme jouée.
    }
ask-end-yes = { $fighting ->
        [yes] Terminer le combat, et continuer
       *[other] Quitter la scène, et continuer
    }
ask-end-back = Retourner à cette scène
ask-end-no = Ne rien changer

## Keys. The hint is the short form, for the hint bar.
key-home = L'accueil de la campagne
    .hint = accueil
key-play = Jouer ou ouvrir la scène
    .hint = jouer
key-resume = Retourner à la scène
    .hint = reprendre
key-open = Ouvrir
    .hint = ouvrir
key-prepare = Préparer la scène
    .hint = préparer
key-new-scene = Nouvelle scène
    .hint = créer une scène
key-copy = Copier en une scène neuve
    .hint = copier
key-rename = Renommer la scène
    .hint = renommer
key-earlier = Monter la scène
    .hint = monter
key-later = Descendre la scène
    .hint = descendre
key-archive = Archiver, ou ressortir
    .hint = archiver
key-recap = Écrire les résumés
    .hint = résumé
key-character = Nouveau personnage joueur
    .hint = personnage
key-tell = Dire aux joueurs
    .hint = annoncer
key-episode = Commencer l'épisode suivant
    .hint = épisode
help-home = L'accueil de la campagne
    .hint = ↑ et ↓ parcourent le groupe, puis les scènes. Sur un membre, la touche qui joue ouvre sa fiche, et celle qui prépare la modifie. ✓ marque une scène jouée, et ● celle où se trouve le groupe. Pour écarter un joueur absent, modifiez sa fiche et mettez-le en coulisses.
settings-home-keys = À l'accueil d'une campagne, en plus des touches du combat. Si vous en avez changé une, elle garde votre choix, pourvu qu'il ait un sens à l'accueil.
home-stowed = { $count } en coulisses : { $list }
