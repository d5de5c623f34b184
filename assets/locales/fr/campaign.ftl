do-episode = Nouvel épisode
about-episode = Commence la soirée de jeu suivante. Les points qui durent une soirée reviennent.
do-counter = Compteur
about-counter = Crée, utilise ou retire un compteur à vous, comme un pouvoir à trois usages.
about-counter-size = Sa capacité. Un nouveau compteur est plein.
about-counter-use = En utilise autant. Un nombre négatif en rend.
about-counter-refill = Quand il se remplit.
about-counter-drop = Le retire.
do-tell = Dire aux joueurs
about-tell = Une note que les joueurs voient aussi, sur leur téléphone et dans leur résumé.
about-award-nuyen = Des nuyens aussi. Un nombre négatif en dépense.
term-nuyen = nuyens
term-use = utiliser
term-size = capacité
term-refill = se remplit
term-never = jamais
term-scene = scène
term-rest = repos
term-episode = épisode
term-counters = compteurs
episode-number = Épisode { $number }
episode-begins = L'épisode { $number } commence.
told = { $text }
seen-told = { $text }
counter-now = { $who } : { $name } { $left }/{ $size }.
counter-dropped = { $who } n'a plus le compteur { $name }.
no-counter = { $who } n'a pas de compteur « { $name } ».
    .hint = Pour en créer un, donnez sa capacité : size=3.
    .form = Pour en créer un, donnez sa capacité.
counter-taken = Les règles comptent déjà « { $name } » pour { $who }.
    .hint = Donnez un autre nom au vôtre.
no-rests = Ce jeu n'a pas de repos : rien ne le remplirait.
    .hint = Utilisez refill=scene ou refill=episode.
    .form = Faites-le se remplir à chaque scène ou à chaque épisode.
sr4-empty-award = Cela ne donne rien.
    .hint = Donnez du karma, ou nuyen=N.
    .form = Donnez du karma ou des nuyens.
sr4-award-part = { $what } { $gain } (total { $now })
sr4-awarded = { $who } : { $parts }.
stage-prepared = En préparation
start-at-home = Aucun combat ne commence à l'accueil.
    .hint = Jouez une scène.
start-in-preparation = Cette scène est en préparation, et le groupe n'y est pas.
    .hint = Jouez-la depuis l'accueil de la campagne.
episode-in-preparation = Les épisodes suivent le groupe, qui n'est pas ici.
    .hint = Commencez-en un à l'accueil de la campagne.
tell-in-preparation = Les joueurs ne voient rien d'une scène en préparation.
    .hint = Faites-en un déclencheur : cue turn=1 "tell ..."
    .form = Faites-en un déclencheur du tour 1.
title-in-a-campaign = Dans une campagne, une scène porte son nom.
    .hint = Renommez-la à l'accueil de la campagne.
stranger-at-home = Seul le groupe vit à l'accueil, et { $who } n'en ferait pas partie.
    .hint = Ajoutez side=players, ou placez ce personnage dans une scène.
    .form = Mettez ce personnage dans le camp des PJ, ou dans une scène.
scene-players-left-out = Le groupe remplace les joueurs propres à la scène : { $who }.
no-campaign = Ce n'est pas un dossier de campagne : il n'a pas de campaign.ron.
    .hint = Pour en créer une : bleedout campaign new DOSSIER
campaign-folder-in-use = Une campagne demande un dossier nouveau ou vide.
    .hint = Indiquez-en un autre.
campaign-in-use = Un autre bleedout joue cette campagne.
    .hint = Fermez-le d'abord.
campaign-read-only = Cette campagne n'est ouverte qu'en lecture.
campaign-link = C'est un lien ou un périphérique, or une campagne n'utilise que des fichiers ordinaires de son dossier.
campaign-tangled = La liste des scènes et des séjours de la campagne est incohérente.
    .hint = Si campaign.ron a été modifié, annulez la modification ou restaurez une copie.
campaign-ruleset = Ce fichier est pour { $theirs }, et la campagne pour { $ours }.
campaign-no-players = Personne ici n'est du côté des joueurs.
campaign-stay-lost = Le groupe revient là où il était avant, car le fichier où il se trouvait est illisible. { $problem }
campaign-mended = Ce qui est intact continue, et le fichier abîmé est gardé sous { $file }.
too-many-scenes = Une campagne compte { $most } scènes au plus.
scene-name-taken = Il y a déjà une scène « { $name } ».
    .hint = Donnez-lui un autre nom.
scene-unfinished = Le groupe se bat encore dans « { $name } ».
    .hint = Jouez cette scène, et terminez son combat avec « end ».
    .form = Jouez cette scène, et terminez son combat.
scene-read-only = La scène « { $name } » a été jouée, et ne peut qu'être relue.
    .hint = Pour la rejouer, copiez-la en une nouvelle scène.
scene-past-preparing = Le groupe est déjà entré dans la scène « { $name } », qui ne peut plus être préparée.
    .hint = Modifiez-la en la jouant, ou copiez-la en une nouvelle scène.
party-is-away = Le groupe est dans une scène.
    .hint = Terminez son combat pour le ramener.
scene-won = gagnée en { $turns } { $turns ->
        [one] tour
       *[other] tours
    }
scene-lost = perdue en { $turns } { $turns ->
        [one] tour
       *[other] tours
    }
scene-ended = fin au tour { $turns }
scene-state = { $state ->
        [running] en cours
        [played] jouée
       *[other] prête
    }
scene-archived = archivée
joins-party = { $who } { $count ->
        [one] rejoint
       *[other] rejoignent
    } le groupe.
counter-short = { $name } : il en reste { $left } à { $who }, et il en faut { $amount }.
campaign-party-damaged = Le fichier qui contient le groupe est endommagé : ses dernières étapes sont ignorées.
