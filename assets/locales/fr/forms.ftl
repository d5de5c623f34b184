form-matches = { $count ->
    [0] Rien ne correspond à « { $typed } ».
    [one] 1 résultat pour « { $typed } »
    *[other] { $count } résultats pour « { $typed } »
    }
form-origin = Origine : { $origin }
form-waiting = On attend { $who }.
does-search-library = bibliothèque
does-whole-squad = escouade
term-learns = nouvelle compétence
    .also = apprend
about-set-learns = Compétences à ajouter ou à changer, comme « esquive 3 ». Les autres restent.
settings-palette = Ce qui remplace chaque couleur : un nom anglais comme "blue" ou "light red", un nombre jusqu’à "255", ou un code comme "#af5f00".
settings-form-keys = Dans un formulaire. Enter, Esc, Left et Right gardent leur rôle, et peuvent avoir une seconde touche.
settings-form-key = { $name } ne peut pas changer de rôle, car les formulaires en ont besoin.
    .hint = Prenez une majuscule, un signe comme ~, ou une touche de F1 à F12.
settings-bad-color = « { $text } » n’est pas une couleur.
    .hint = Donnez un nom anglais comme "blue" ou "light red", un nombre jusqu’à "255", ou un code comme "#af5f00".
