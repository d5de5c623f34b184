do-fall = Chute
about-fall = Une chute de tant de mètres, encaissée avec la Constitution, la moitié de l'armure d'impact et la gymnastique.
do-escape = Se dégager
about-escape = Une action complexe : Force + combat à mains nues, contre la solidité de la prise.
key-escape = Se dégager d'une prise
    .hint = se dégager
do-hold = Exploiter une prise
about-hold = Une action complexe : fait mal à la personne tenue, ou resserre la prise.
key-hold = Faire mal ou resserrer
    .hint = serrer
do-release = Lâcher prise
about-release = Met fin à sa prise.
key-release = Lâcher prise
    .hint = lâcher
roll-escape = dégagement
roll-attack2 = seconde attaque
roll-defense2 = seconde défense
roll-soak2 = second encaissement
about-sr4-attack-choke = Un fusil à fléchettes : gerbe moyenne, 2 cibles à -2 VD ; large, 3 cibles à -4.
about-sr4-attack-second = Une seconde arme à feu, qui tire avec la première. Chacune lance la moitié de ses dés.
about-sr4-attack-subdue = À mains nues : saisit la cible, sans dommages.
about-sr4-attack-trip = En mêlée : jette la cible à terre, sans dommages.
about-sr4-attack-disarm = À -4 : fait lâcher son arme à la cible, sans dommages.
about-sr4-attack-barrier = Une barrière sur le trajet : son nom, ou son armure.
about-cast-barrier = Une rune qui ajoute sa Puissance à la défense, ou un mur qu'un sort indirect doit percer.
about-gear-ammo = Ce sont des munitions de ce type, que le rechargement consomme.
about-gear-class = La seule catégorie d'arme à laquelle ces munitions conviennent.
about-sr4-sheet-material = En fait une barrière, avec l'armure et la structure de ce matériau.
about-sr4-sheet-ward = En fait une rune de garde de cette Puissance.
needs-attack-choke = Il faut un fusil qui tire des fléchettes, sans seconde arme.
needs-attack-second = Il faut une arme à feu dans chaque main.
needs-attack-subdue = Il faut des mains nues, et quelqu'un à saisir.
needs-attack-trip = Il faut attaquer quelqu'un en mêlée.
needs-attack-disarm = Il faut une attaque physique contre quelqu'un.
needs-cast-barrier = Il faut un sort hostile.
needs-hold-mod = Faire mal ne demande aucun jet.
needs-hold-full-defense = Faire mal ne demande aucun jet.
needs-hold-defense-mod = Faire mal ne demande aucun jet.
term-choke = gerbe
    .also = étranglement
term-narrow = étroite
    .also = étroit
term-second = seconde arme
term-half-pool = demi-réserve
term-subdue = maîtriser
term-trip = renverser
term-disarm = désarmer
term-grip = action
term-tighten = resserrer
term-hold = prise
term-burn = brûler
term-ambidextrous = ambidextre
term-material = matériau
term-ward = rune de garde
term-structure = structure
term-glass = verre
term-door = porte
term-furniture = mobilier
term-hardwood = bois massif
term-security = porte blindée
term-brick = brique
term-concrete = béton
term-reinforced = béton armé
sr4-falls-from = { $who } chute de { $meters } m.
sr4-stays-physical = VD { $dv }, qu'aucune armure ne rend étourdissante.
sr4-bullet-holes = Une barrière subit 2 dommages par balle, et en reçoit { $rounds } : VD { $dv }.
sr4-burns-edge = { $who } brûle un point de Chance, qui passe à { $edge }.
sr4-no-edge-to-burn = { $who } n'a pas de Chance propre à brûler.
sr4-class-needs-ammo = { $item } a une catégorie, sans être des munitions.
    .hint = Précisez leur type : ammo=regular.
    .form = Précisez leur type.
sr4-no-spare-rounds = { $who } n'a plus de munitions ({ $ammo }) pour { $weapon }.
    .hint = Chargez un autre type avec ammo=, ou ajoutez-en avec « gear ».
    .form = Chargez un autre type, ou ajoutez-en à son équipement.
sr4-spare-rounds = Munitions en réserve ({ $ammo }) : { $left }.
sr4-too-many-targets = { $most ->
        [one] Cette attaque n'a qu'une cible.
       *[other] Cette attaque a { $most } cibles au plus.
    }
    .hint = Pour plus, il faut une seconde arme ou la gerbe d'un fusil.
sr4-no-second-gun = { $weapon } ne peut pas être la seconde arme : il faut une autre arme à feu que la première.
sr4-one-grapple = Une attaque maîtrise, renverse ou désarme : un seul des trois.
sr4-grapple-sum = { $how ->
        [disarm] VD
       *[other] Force + succès excédentaires
    } { $might }, contre { $stat } { $rating }.
sr4-grapples = { $who } { $works ->
        [yes] { $how ->
            [subdue] maîtrise
            [trip] renverse
           *[other] désarme
        }
       *[other] ne parvient pas à { $how ->
            [subdue] maîtriser
            [trip] renverser
           *[other] désarmer
        }
    } { $target }.
sr4-not-held = Personne ne tient { $who }.
sr4-still-held = { $who } ne parvient pas à se dégager.
sr4-holds-nobody = { $who } ne tient personne.
    .hint = Une prise commence par une attaque pour maîtriser.
sr4-squeezes = { $who } fait une clé à { $target }.
sr4-tightens = { $who } lutte avec { $target } : { $hits } contre { $against }. La prise passe à { $hold }.
seen-sr4-tightens = { $who } lutte avec { $target }.
sr4-acts-while-held = { $who } subit une prise, et ne devrait que tenter de se dégager.
sr4-hold-of = prise { $hits }
sr4-ward-or-material = Une barrière est une rune de garde ou faite d'un matériau, pas les deux.
sr4-only-barriers = Seule une barrière a le champ « { $field } ».
    .hint = Donnez-lui un matériau (material=brick), ou kind=barrier.
    .form = Donnez-lui un matériau.
sr4-no-barrier = { $who } n'est pas une barrière qui puisse s'interposer.
sr4-barrier-broken = { $who } est en pièces, et n'arrête plus rien.
sr4-no-ward = { $who } n'est pas une rune de garde, et seul un sort indirect doit percer un obstacle.
sr4-edge-use = usage
