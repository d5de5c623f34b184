someone = Quelqu'un
seen-now = { $who } : { $state }.
seen-misses = Raté.
seen-holds = { $who } retarde son action.
seen-fight-ends = Le combat est terminé.
seen-time-passes = Le temps passe : { $time }.
seen-tends = { $medic } soigne { $who }.
seen-reloads = { $who } recharge.
seen-aims = { $who } vise.
seen-sr4-attacks = { $who } attaque { $target }.
seen-sr4-casts = { $who } lance un sort.
seen-sr4-throws = { $who } lance une grenade.
seen-sr4-suppresses = { $who } fait un tir de couverture.
seen-sr4-first-aid = { $medic } soigne { $who }.
seen-fw-attacks = { $who } attaque { $target }.
seen-fw-fumbles = { $who } fait un échec critique.
seen-sru-attacks = { $who } attaque { $target }.
seen-bs-attacks = { $who } attaque { $target }.
seen-bio-attacks = { $who } { $hits ->
        [yes] attaque
       *[other] rate
    } { $target }.
seen-bio-defends = { $who } { $dodged ->
        [yes] évite le coup
       *[other] n'évite pas le coup
    }.
term-hurt = blessure
    .also = blessé, blessée
health-hurt = blessure légère
term-badly-hurt = blessure grave
    .also = gravement blessé
term-out = hors de combat
    .also = neutralisé
term-shown = blessures montrées
term-word = en un mot
phone-stage = Tour { $turn } · Passe { $pass }
phone-roll = { $closed ->
        [yes] Faites votre jet de { $roll }
       *[other] Lancez { $dice } : { $roll }
    }
phone-about = { $title } { $acting ->
        [yes] →
       *[other] ←
    } { $who }
phone-outcome = Résultat
phone-die = Dé
phone-total = { $bonus ->
        [0] Total
       *[other] Total, bonus compris
    }
phone-bad-body = Cette requête est illisible : { $cause }
phone-no-seat = Choisissez d'abord votre personnage.
phone-seat-taken = Cette place est prise. Le MJ peut la libérer.
phone-not-yours = Ce jet n'est pas le vôtre.
phone-too-late = Ce jet n'est plus demandé.
phone-not-your-phase = Ce n'est pas à vous d'agir.
phone-gm-busy = Le MJ est occupé. Réessayez dans un instant.
phone-refused = Ce résultat est refusé. Annoncez-le au MJ.
phone-cannot-spend = Vous ne pouvez pas dépenser cela sur ce jet.
phone-asked = au tél.
phone-answered = { $who } { $roll } { $value }
phone-heard = Reçu des téléphones : { $answers }.{ $overtaken ->
        [yes] {" "}C'est arrivé avant votre réponse : Entrée pour continuer.
       *[other] {""}
    }
page-who = Qui jouez-vous ?
page-watch = Regarder seulement
page-sit = Choisir un personnage
page-taken = déjà pris
page-locked = Le MJ a verrouillé les places.
page-no-seats = Aucun PJ n'est encore dans le combat.
page-order = Ordre
page-sheet = Fiche
page-log = Journal
page-waiting = La parole au MJ
page-your-phase = À vous d'agir
page-you-next = Ensuite, c'est à vous
page-then = Ensuite :
page-acting = agit
page-next = ensuite
page-done = J'ai fini d'agir
page-your-roll = À vous de lancer
page-glitch = Complication
page-fumble = Échec critique
page-auto = Lancer pour moi
page-other = Un autre nombre
page-send = Envoyer
page-lost = Connexion au MJ perdue. Nouvel essai…
page-void = Ce lien n'est plus valable. Scannez le nouveau code du MJ.
page-not-sent = Le MJ n'a rien reçu. Réessayez.
share-title = Téléphones des joueurs
share-scan = Sur ce réseau, les joueurs scannent le code et touchent leur nom.
share-network = Réseau ‹ { $name } ›
share-no-network = Cette machine n'est sur aucun réseau : seul son navigateur peut ouvrir le lien.
share-no-room = Agrandissez la fenêtre pour voir le code.
share-unsaved = Le lien ne survivra pas à un redémarrage : { $cause }
share-back = Retour au combat
share-seat = { $connected ->
        [yes] en ligne
       *[other] { $seated ->
            [yes] hors ligne
           *[other] libre
        }
    }
share-lock = { $locked ->
        [yes] Déverrouiller les places
       *[other] Verrouiller les places
    }
share-renew = Nouveau lien (annule celui-ci)
share-stop = Arrêter le partage
share-count = tél. { $connected }/{ $players }
share-port-taken = Les téléphones ne peuvent pas se connecter : ce port est déjà utilisé.
    .hint = Relancez avec un autre, comme --share=8080.
share-not-ours = Les téléphones ne peuvent pas se connecter : cette machine n'a pas cette adresse.
    .hint = --share seul trouve la sienne.
share-failed = Les téléphones ne peuvent pas se connecter : { $cause }
