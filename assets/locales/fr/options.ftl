## What each option does. The first of these keys that exists is used: about-GAME-VERB-OPTION, about-VERB-OPTION,
## about-GAME-any-OPTION, about-any-OPTION. For set, add and effect, "sheet" stands in place of "any".

## In any command

about-any-mod = S'ajoute au jet.
about-any-defense-mod = S'ajoute à la défense de la cible.
about-any-weapon = L'arme utilisée. Par défaut, celle en main.
about-any-mode = Le mode de tir.
about-any-range = La portée.
about-any-meters = La distance de la cible.
about-any-defend = La façon dont la cible se défend.
about-any-specialty = Une spécialisation s'applique.
about-any-against = Qui s'oppose au test.
about-any-difficulty = La difficulté du test.
about-any-by = Qui soigne.
about-any-medkit = L'indice du médikit.
about-any-minutes = La durée en minutes.
about-any-hours = La durée en heures.
about-any-side = Le camp rejoint.
about-any-drop = Le retire de la fiche.
about-any-overwrite = Remplace ce qui porte déjà ce nom.
about-any-back = Quelle commande, à rebours : 1 est la dernière.
about-init-pin = Garde le score aux tours suivants, jusqu'à ce qu'il soit donné sans cette option.
about-keep-name = Son nom dans la bibliothèque.
about-reload-weapon = L'arme à recharger.

## Sheets and effects

about-sheet-side = Son camp.
about-sheet-dice = Qui lance ses dés : le programme ou la table.
about-sheet-notes = Un texte libre sur la fiche.
about-sheet-hidden = Dans le combat, mais à l'insu des joueurs.
about-sheet-offstage = En attente hors du combat, jusqu'à son entrée.
about-sheet-alias = Le nom que voient les joueurs.
about-set-status = Prime sur les cases, jusqu'au retour à auto.
about-set-name = Un autre nom.
about-add-from = Copie une fiche de la bibliothèque, ou un combattant présent.
about-effect-mod = S'ajoute à tous ses tests.
about-effect-damage = Subis sans résistance à la fin de chaque tour.
about-effect-turns = Dure ce nombre de fins de tour.
about-effect-until = Cesse à la prochaine phase de ce combattant.
about-effect-minutes = Sa durée en minutes.
about-effect-hours = Sa durée en heures.
about-effect-source = Cesse quand ce combattant n'est plus debout.
about-effect-dice = S'ajoute à un jet ou à une compétence : « dice.defense=+2 ».

## Weapons

about-weapon-skill = La compétence employée.
about-weapon-damage = Ce qu'elle inflige.
about-weapon-class = Sa catégorie, qui fournit les valeurs omises.
about-weapon-clip = Sa capacité. Sans elle, les munitions ne sont pas comptées.
about-weapon-modes = Ses modes de tir, comme « SA/BF ».
about-weapon-loaded = Les munitions qu'il lui reste.
about-weapon-ammo = Le type de munitions chargé.
about-weapon-pool = Les dés à lancer, au lieu d'Agilité et de la compétence.
about-weapon-bonus = S'ajoute à son jet.
about-weapon-specialty = Ajoute toujours les dés de la spécialisation.
about-weapon-reach = Son allonge.
about-weapon-recoil-comp = Sa compensation de recul.
about-weapon-heavy = Double le recul.
about-weapon-toxin = La toxine transmise quand elle touche.
about-weapon-kind = Son genre.
about-weapon-automatic = Elle permet les rafales et le tir automatique.
about-weapon-bullets = Les dés des balles qui touchent en tir automatique.
about-weapon-dice = Ses dés, au lieu de ceux de sa catégorie.
about-weapon-range = Sa portée en mètres.
about-weapon-rate = Ses utilisations par tour.
about-weapon-burst = Les dés d'une rafale.
about-weapon-custom = +1, et -1 aux autres armes de même compétence.

## Shadowrun 4

about-boost-edge = Dépense de la Chance sur ce jet.
about-any-cover = Le couvert de la cible, pour cette seule attaque.
about-any-in-cover = Un couvert que la cible garde ensuite.
about-any-full-defense = La cible passe d'abord en défense totale.
about-any-sight = La visibilité, qui coûte des dés selon sa vision.
about-any-running = L'attaquant court : -2.
about-any-in-melee = L'attaquant tire depuis une mêlée : -3.
about-any-offhand = De la mauvaise main : -2.
about-any-blind = Sur une cible invisible : -6.
about-any-target-running = La cible court : +2 en défense.
about-any-falloff = Les dommages perdus à chaque mètre.
about-sr4-any-meters = La distance, qui donne la portée selon la catégorie de l'arme.
about-sr4-any-armor = L'armure qui compte, si ce n'est pas l'habituelle.
about-sr4-any-with = L'attribut qui résiste aux dommages.
about-attack-wide = Rafale large : elle réduit la défense, sans ajouter de dommages.
about-attack-charge = Une charge : +2.
about-attack-friends = Les alliés dans la mêlée : +1 chacun, 4 au plus.
about-attack-called = Tir ciblé : des dés contre des dommages, ou pour ignorer l'armure.
about-attack-barrier = L'armure d'un obstacle interposé.
about-throw-code = Un code de dommages, ou le nom d'une grenade.
about-throw-aero = Grenade aérodynamique, qui dévie de 2d6 mètres.
about-throw-launcher = Avec un lanceur : armes lourdes, et une déviation de 3d6 mètres.
about-reload-ammo = Passe à ce type de munitions.
about-cast-force = La Puissance, jusqu'au double de sa Magie.
about-cast-counter = Qui lance un contresort, ou personne.
about-cast-focus = Un focus le maintient, sans coûter de dés.
about-spell-kind = La façon dont il atteint sa cible.
about-spell-stun = Ses dommages sont étourdissants.
about-spell-area = Il touche plusieurs cibles.
about-spell-drain = S'ajoute à la moitié de la Puissance pour le Drain.
about-spell-sustained = Il dure tant qu'il est maintenu.
about-spell-does = Son effet.
about-spell-resisted = L'attribut qui lui résiste.
about-spell-per-hit = Ce que change chaque succès.
about-spell-least-hits = Les succès nécessaires pour qu'il agisse.
about-spell-most-hits = Le maximum de succès comptés.
about-spell-passes-by-hits = Il donne autant de passes que de succès.
about-spell-least-force = L'attribut de la cible que la Puissance doit atteindre.
about-apply-on = Qui le reçoit, si c'est quelqu'un d'autre.
about-any-rating = L'indice de l'objet.
about-toxin-power = Sa virulence, au lieu de celle de la table.
about-toxin-protection = Les dés ajoutés pour y résister.
about-gear-count = La quantité. Chaque usage en dépense un.
about-gear-drug = La drogue de la table dont il s'agit.
about-gear-toxin = La toxine de la table dont il s'agit.
about-gear-grenade = La grenade de la table dont il s'agit.
about-rest-days = La durée en jours.
about-test-threshold = Les succès nécessaires.
about-test-with = La compétence que lance l'adversaire.
about-surprise-ambush = Qui est en embuscade.
about-option-wounds = Une rangée de cases coûte un dé une fois pleine, ou dès qu'elle est entamée.
about-option-printing = Les règles qui s'appliquent : l'édition de 2009, la première, ou le kit d'initiation.
about-option-knockdown = Un coup violent met sa cible à terre.

## Framewerk

about-boost-drama = Dépense du Drame pour ajouter des dés à ce jet.
about-boost-hinder = Dépense le Drame de l'adversaire pour ôter des dés à ce jet.
about-resist-armor-type = Celle des deux armures qui est lancée.
about-test-attribute = L'attribut ajouté.

## Shadowrun Universes

about-any-spend = Les jetons dépensés.
about-any-weakness = Une faiblesse s'applique.
about-any-reserve = La réserve de jetons.
about-sru-any-armor = Le coup ignore l'armure.
about-sru-any-area = Il peut remplir plus de trois cases d'un groupe.
about-sru-any-where = L'endroit de la blessure.
about-sru-any-kind = La nature de la blessure.
about-sru-damage-defense-mod = Compte avec l'armure contre un coup assommant.
about-sru-resist-defense-mod = Compte avec l'armure contre un coup assommant.
about-attack-protect = Les jetons que la cible dépense en défense.
about-attack-damage = Les dégâts, au lieu de ceux d'une arme.
about-spend-label = Le point d'Essence. Par défaut le premier qui reste.
about-recharge-amount = Les jetons rendus, au lieu de cette part.
about-firstaid-wound = Le numéro de la blessure à traiter.
about-rest-nights = La durée en nuits.
about-rest-hospital = À l'hôpital, où une nuit guérit toutes les blessures.

## Black Stars Rise

about-blackstars-attack-mod = Aggrave le coup.
about-blackstars-attack-defense-mod = Atténue le coup.
about-blackstars-any-conditions = Le nom des conditions infligées.
about-blackstars-any-status = Le sort d'une cible qui atteint son seuil.
about-blackstars-any-wound = Les actions à blesser chez un PJ.
about-test-stat = La caractéristique ajoutée.

## Biohazard

about-biohazard-any-first = Qui gagne l'initiative, si un tour commence.
about-biohazard-any-fumble = Qui perd son action, si un tour commence.
about-option-action-roll = Les dés d'une action, comme 2D6 : une règle maison.
about-option-target = Le total que ces dés doivent atteindre.
about-sheet-shown = Les joueurs voient les blessures d'un adversaire en un mot, ou ses cases exactes.
about-add-weapon = Une des armes des tables du jeu, ou le nom de la sienne.
needs-attack-wide = Il faut une rafale.
needs-sr4-attack-mode = Il faut une arme à distance.
needs-sr4-any-range = Il faut une attaque à distance.
needs-sr4-any-meters = Il faut une attaque à distance.
needs-sr4-any-cover = Le couvert ne compte que contre les tirs et les sorts hostiles.
needs-sr4-any-in-cover = Le couvert ne compte que contre les tirs et les sorts hostiles.
needs-sr4-any-target-running = Cela ne compte que contre les tirs et les sorts indirects.
needs-attack-charge = Il faut une attaque au corps à corps.
needs-attack-friends = Il faut une attaque au corps à corps.
needs-attack-lethal = Il faut un combat astral.
needs-attack-called = Il faut une attaque qui blesse, sans rafale longue ni tir automatique.
needs-attack-barrier = Il faut une attaque physique qui blesse.
needs-sr4-any-armor = Il faut des dommages qui rencontrent une armure.
needs-sr4-any-with = Il faut des dommages qui rencontrent une armure.
needs-sr4-test-with = Il faut un adversaire : against=NOM.
needs-test-extended = Il faut un seuil.
needs-test-program = Sa fiche n'a aucun programme.
needs-cast-focus = Il faut un sort maintenu.
needs-cast-counter = Seul un sort hostile se contre.
needs-cast-defend = Seul un sort indirect s'esquive.
needs-cast-full-defense = Seul un sort indirect s'esquive.
needs-cast-defense-mod = Personne ne lance de dés contre ce sort.
needs-throw-aero = Une grenade tirée d'un lanceur a sa propre déviation.
needs-sr4-throw-falloff = Personne n'est désigné près de l'explosion.
needs-reload-ammo = Un pouvoir ne se charge pas de munitions.
needs-sr4-stabilize-mod = Sans soigneur, il n'y a pas de jet : by=NOM.
needs-sr4-stabilize-medkit = Sans soigneur, il n'y a pas de jet : by=NOM.
needs-sr4-stabilize-conditions = Sans soigneur, il n'y a pas de jet : by=NOM.
needs-apply-rating = Cet objet agit de même quel que soit son indice.
needs-power-mod = Écraser une victime engloutie ne demande pas de jet.
about-keep-effect = Un de ses effets, à enregistrer au lieu de sa fiche. Son nom suffit ensuite à le donner.
