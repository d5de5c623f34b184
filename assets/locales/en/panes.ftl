## The sheet
sheet-in-hand = in hand
sheet-in-melee = in melee
sheet-astral-attack = astral attack
sheet-astral-defense = astral defense
sheet-matrix-defense = Matrix defense
sheet-matrix-soak = Matrix soak
sheet-vehicle-test = vehicle test
sheet-move = meters a turn

## Attributes, where their names have no room
short-body = BOD
short-physique = PHY
short-agility = AGI
short-reaction = REA
short-strength = STR
short-charisma = CHA
short-intuition = INT
short-logic = LOG
short-willpower = WIL
short-magic = MAG
short-resonance = RES
short-professionalism = PRO
short-intellect = INT
short-perception = PER
short-presence = PRE
short-tenacity = TEN

## The roster and the help
roster-enter = { $key } to enter
help-by-actor = For whoever is acting, or else the highlighted row
help-by-tag = Then a tag, or Enter for the highlighted row
help-others = Other keys

## The library
picker-from = From: { $origin }
picker-folder = Add a folder…
picker-this-folder = Add this folder
picker-folder-title = Add a folder to the library
picker-folder-label = Folder:
picker-folder-about = Chummer's folder, or one of your encounters, tables, saves and stat blocks. Type its path, or drop it on this window. It is read where it stands, and never changed.
launcher-library = Encounters in your library
launcher-library-about = Search them by name or by game.
