about-import-skills = Indique si les chiffres des compétences sont des indices ou des réserves de dés, quand le texte ne le dit pas.
term-ratings = indices
cli-skills = Si les chiffres des compétences sont des indices (ratings) ou des réserves (pools), quand un profil ne le dit pas
import-no-roster = Ce n'est pas un tableau pour ce jeu.
    .hint = Un tableau a une colonne « Nom », et d'autres pour les champs et les compétences de la fiche. Les profils et les sauvegardes Chummer sont pour Shadowrun 4.
import-other-game = Ce fichier est pour un autre jeu : { $games }.
import-which-game = Les colonnes ne disent pas à quel jeu ce tableau est destiné.
    .hint = Donnez --ruleset avec l'un de ces jeux : { $games }.
import-mixed-games = Ces fichiers ne sont pas tous pour le même jeu.
    .hint = Importez-les un par un, ou donnez --ruleset.
import-skills-unused = --skills ne sert qu'aux profils et aux tableaux.
statblock-edition = Ce profil est pour Shadowrun { $edition ->
        [early] 1, 2 ou 3
       *[other] { $edition }
    }, et non Shadowrun 4 : la ligne { $line } contient « { $text } ».
statblock-lacks = Aux attributs qui commencent à la ligne { $line }, il manque : { $missing }.
    .hint = Donnez à chacun un nom et un chiffre, comme « Constitution 4 » ou « Constitution 4 (6) ».
statblock-pools = { $who } a « { $skill } » : les chiffres des compétences sont-ils des indices, ou des réserves de dés entières ?
    .hint = Donnez --skills ratings ou --skills pools. En combat, donnez skills=ratings ou skills=pools.
    .form = Précisez-le.
roster-figures = ligne { $line }, { $weapons } { $weapons ->
        [one] arme
       *[other] armes
    }
roster-row = La ligne { $line } a { $values } cellules sous { $headings } en-têtes.
    .hint = Mettez entre guillemets toute cellule qui contient une virgule ou un point-virgule.
roster-nameless = La ligne { $line } a des chiffres, mais pas de nom.
roster-line = Ligne { $line } : { $cause }
roster-no-pools = Dans ce jeu, les chiffres des compétences sont toujours des indices.
roster-short = la ligne { $line } a moins de cellules que d'en-têtes : ses dernières sont tenues pour vides
roster-titles = lignes prises pour des titres ou des totaux, et ignorées : { $titles }
roster-skill = la colonne « { $heading } » est prise pour une compétence que les règles ne connaissent pas
roster-unread = la colonne « { $heading } » n'est pas comprise, et va dans les notes
roster-slip = la colonne « { $heading } » n'est pas comprise, et va dans les notes : est-ce « { $near } » ?
roster-weapon-lacks = Il manque à l'arme « { $weapon } » son champ « { $field } », entre crochets après son nom.
roster-weapon-figure = « { $figure } » n'est pas une valeur d'arme. Faites-la précéder de l'un de ces mots : { $fields }.
roster-nobody = Personne ne figure sous les en-têtes de la ligne { $line }.
roster-quote = À la ligne { $line }, un guillemet ouvre une cellule, et aucun ne la ferme.
    .hint = Fermez-le, ou retirez-le.
roster-wounds = C'est la taille d'un moniteur, qui a au moins { $least } cases. Les blessures se donnent en combat.
roster-skill-or-field = la colonne « { $heading } » est prise pour la compétence : pour l'attribut, écrivez « { $field } » en entier
