proposal = { $who } propose : { $deed }
proposal-details = { $deed } · { $details }
proposal-declined = Refusé. { $proposal }
proposal-out-of-phase = Cette proposition ne se joue que pendant sa propre phase.
no-proposal = Le combattant choisi n'a pas de proposition.
    .hint = Un # marque les lignes qui en ont une.
phone-no-action = Vous n'avez pas d'action « { $action } ».
phone-no-option = Ce n'est pas à vous de choisir « { $option } » ici.
phone-no-choice = « { $value } » ne fait pas partie de vos choix pour { $option }.
phone-no-target = Aucune cible de ce nom n'est en vue.
phone-needs-target = Choisissez une cible.
phone-target-out = { $who } est hors de combat.
phone-wrong-target = Cette action ne peut pas viser { $who }.
phone-cannot-act = { $who } ne peut pas agir.
phone-not-your-character = Ce personnage n'est pas le vôtre.
phone-being-played = Le MJ joue déjà votre proposition.
phone-waiting = On attend { $who }. { $key } lance les dés sans attendre.
phone-closed-form = Un téléphone a répondu avant vous, et la commande est jouée. Entrée pour continuer.
phone-new-turn = Un téléphone a fini la dernière phase. { $key } ouvre l'initiative du nouveau tour.
seen-targets = { $count ->
        [one] Cible
       *[other] Cibles
    } : { $who }.
label-spell = sort
label-toxin = toxine
