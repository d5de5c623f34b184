chummer-file = { $file } est ignoré. { $cause }
chummer-not-data = Sa racine est <{ $root }> : il ne contient pas de données de Chummer.
chummer-nameless = { $file } a une entrée sans nom à la ligne { $line }, qui est ignorée.
chummer-twice = Une entrée précédente porte le même nom.
chummer-bad-figure = Sa balise <{ $tag }> est illisible : « { $text } ».
chummer-no-code = Ses dommages sont « { $text } », ce qui n'est pas un code de dommages.
chummer-ordnance = Cela se tire ou se pose, et ne se manie pas comme une arme.
chummer-no-drain = Son Drain est « { $text } », qui ne dépend pas de sa Puissance.
chummer-needs-attribute = Il lui faut son attribut, comme dans « Increase Body ».
chummer-no-body = Cette créature n'a pas de corps, et vit dans la Matrice.
sr4-needs-force = Ses caractéristiques dépendent de sa Puissance : indiquez-la.
sr4-type-or-by-force = Ses caractéristiques suivent déjà sa Puissance : aucun type d'esprit ne peut s'y ajouter.
sr4-bad-by-force = « { $text } » n'est pas un attribut ou une compétence avec sa formule, comme « body F+1 ».
sr4-wears-or-armor = Indiquez soit la tenue, soit l'armure, mais pas les deux.
sr4-unknown-armor = Aucune armure ne s'appelle « { $name } ». { $is_near ->
        [yes] Vouliez-vous dire « { $near } » ?
       *[other] Ajoutez-la à vos tables, ou ajoutez le dossier de Chummer à la bibliothèque.
    }
term-wears = tenue
term-armors = armures
term-clothing = vêtement
term-by-force = selon la Puissance
term-cleared = effacés
term-grenade-launcher = lance-grenades
term-missile-launcher = lance-missiles
