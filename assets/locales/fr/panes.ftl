## The sheet
sheet-in-hand = en main
sheet-in-melee = mêlée
sheet-astral-attack = attaque astrale
sheet-astral-defense = défense astrale
sheet-matrix-defense = déf. matricielle
sheet-matrix-soak = rés. matricielle
sheet-vehicle-test = test de véhicule
sheet-move = mètres par tour

## Attributes, where their names have no room
short-body = CON
short-physique = PHY
short-agility = AGI
short-reaction = RÉA
short-strength = FOR
short-charisma = CHA
short-intuition = INT
short-logic = LOG
short-willpower = VOL
short-magic = MAG
short-resonance = RÉS
short-professionalism = PRO
short-intellect = INT
short-perception = PER
short-presence = PRÉ
short-tenacity = TÉN

## The roster and the help
roster-enter = { $key } : renforts
help-by-actor = Pour qui agit, ou à défaut la ligne en surbrillance
help-by-tag = Puis un repère, ou Entrée pour la ligne en surbrillance
help-others = Autres touches

## The library
picker-from = Source : { $origin }
picker-folder = Ajouter un dossier…
picker-this-folder = Ajouter ce dossier
picker-folder-title = Ajouter un dossier à la bibliothèque
picker-folder-label = Dossier :
picker-folder-about = Le dossier de Chummer, ou un dossier de rencontres, de tables, de sauvegardes et de fiches. Tapez son chemin, ou déposez-le sur cette fenêtre. Il est lu sur place, et jamais modifié.
launcher-library = Rencontres de votre bibliothèque
launcher-library-about = Cherchez-les par leur nom ou leur jeu.
