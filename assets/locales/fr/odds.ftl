odds-of-success = Réussit { $hit }
odds-of-effect = Prend effet { $hit } · moyenne { $mean } · hors combat { $down } · mort { $dead }
odds-with-toxin = { $odds } · toxine { $toxin }
odds-of-nobody = Pas de probabilités : cela ne blesserait personne.
odds-friend = { $mark } allié
odds-hit = { $blow ->
        [yes] touché
       *[other] effet
    }
odds-mean = moy.
odds-down = h. c.
odds-dead = mort
odds-more = et { $count } de plus
