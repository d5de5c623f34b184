## Building blocks

aside = { $main } ({ $aside })
rating = { $value ->
        [bon] bon { $name }
       *[other] { $name } { $value }
    }
modifier = modificateur { $value }
warning = Attention : { $text }
note = Note : { $text }
about-someone = { $who } : { $remark }
import-note = { $name } : { $remark }
log = Journal
unarmed = Mains nues
sheet-weapon = { $weapon } · { $pool }
rounds-left = reste { $left }
dies-in-turn = meurt au tour { $turn }
remark-aim = visée +{ $bonus }
remark-pinned = fixé
remark-alias = alias « { $alias } »
stage-ready = Pas commencé
stage-over = Fin au tour { $turn }
stage-pass = Tour { $turn } · Passe { $pass } sur { $passes }

## Dice

roll-init = initiative
roll-attack = attaque
roll-defense = défense
roll-damage = dommages
roll-test = test
roll-line = { $who }, { $roll } : { $dice } → { $outcome }
dice-count = { $dice } { $dice ->
        [one] dé
       *[other] dés
    }
dice-best = { $dice }d{ $sides } (le meilleur)
dice-explained = { $dice } = { $sum }
dice-explained-aside = { $dice } ({ $sum })
dice-explained-twice = { $dice } (dés : { $pool } ; bonus : { $bonus })
outcome-hits = { $hits } succès
outcome-score = score { $score }
outcome-total = total { $total }
outcome-best = { $dice ->
        [one] dé
       *[other] meilleur dé
    } { $face }
outcome-glitch = complication
outcome-critical-glitch = échec critique
outcome-fumble = échec critique
outcome-success = { $success ->
        [yes] réussite
       *[other] échec
    }
outcome-called = { $result } (annoncé)
outcome-faces = { $faces } : { $result }
outcome-kept = { $faces }, on garde { $kept } : { $result }
ask-roll = { $who }, { $roll } : lancez { $dice }. { $answer } :
damage-from = { $damage }, { $who }
odd-result = { $result } est retenu, bien que le jet ({ $roll }) ne puisse donner que de { $least } à { $most }.
tests = { $who } fait un test ({ $skill }) : { $outcome }.
test-parts = { $first }+{ $next }
term-hits = Succès
term-total = Total
term-score = Score

## The turn

turn-begins = Tour { $turn }
pass-begins = Passe { $pass }
phase-begins = { $who } agit.
phase-resumes = Retour à { $who }.
nobody-acts = Personne ne peut agir à ce tour.
holds = { $who } retarde son action.
hold-lapses = { $who } perd son action retardée.
cuts-in = { $who } agit maintenant.
initiative-set = Initiative de { $who } : { $score }.
fight-ends = Le combat est terminé.
acts-out-of-turn = { $who } agit hors de son tour.
acts-while-down = { $who } agit malgré son état ({ $status }).
acts-again = { $who } n'a plus d'action dans cette passe.
holds-after-acting = { $who } a déjà agi dans cette phase, mais retarde une phase entière.
no-action-left = { $who } n'a plus d'action dans cette phase.
option-unused = « { $option } » est sans effet avec cette arme ({ $weapon }).

## Wounds and care

misses = Raté.
no-defense = { $who } ne se défend pas.
resists = { $who } résiste à { $amount }.
heals = { $who } guérit de { $points } { $points ->
        [one] point
       *[other] points
    } de dégâts.
tends = { $medic } soigne { $who }.
medic-or-none = Soigneur (aucun : sans jet)
still-dying = { $who } agonise toujours.
now-up = { $who } revient dans le combat.
now-down = { $who } est hors de combat.
now-dying = { $who } agonise.
now-dying-until = { $who } agonise : sans soins, mort au tour { $turn }.
now-stable = { $who } est stable.
now-dead = { $who } meurt.

## Effects, gear and the roster

effect-begins = { $who } : { $effect }.
effect-ends = { $who } : fin de l'effet { $effect }.
effect-hurts = { $who } subit l'effet { $effect }.
effect-damage = { $damage } par tour
effect-turns = { $turns } { $turns ->
        [one] tour
       *[other] tours
    }
effect-until = jusqu'à l'action de { $who }
effect-source = de { $who }
effect-floor = { $name } { $least } au moins
stat-changed = { $name } { $base } → { $now }
time-passes = Le temps passe : { $time }.
dice-on = dés sur (ex. « défense +2 »)
reloads = { $who } recharge son arme ({ $weapon }){ $rounds ->
        [0] {""}
        [one]  : 1 balle
       *[other]  : { $rounds } balles
    }.
aims = { $who } vise : +{ $bonus }.
aim-at-most = { $who } ne peut pas mieux viser.
spends = { $who } dépense { $amount } en { $stock } : reste { $left }.
joins = { $who } { $count ->
        [one] rejoint
       *[other] rejoignent
    } le combat.
waits-offstage = { $who } { $count ->
        [one] attend
       *[other] attendent
    } en coulisses.
now-hidden = Les joueurs ne voient plus { $who }.
now-revealed = { $who } se révèle.
titled = Le combat s'appelle désormais { $title }.
volley-without = { $who } { $is_empty ->
        [yes] a une arme vide
       *[other] n'est pas debout
    } et ne participe pas.
leaves = { $who } quitte le combat.
renamed = { $who } s'appelle désormais { $name }.
edited = { $who } : { $edits }.
item-set = Fiche de { $who } : { $item }.
item-dropped = { $item } quitte la fiche de { $who }.
options-set = Options : { $edits }.
skill-slip = aucune règle ne connaît la compétence « { $skill } ». Est-ce { $near } ?
weapon-unskilled = { $weapon } s'emploie sans compétence, car { $named ->
        [yes] « { $skill } » manque sur sa fiche
       *[other] cette arme n'en indique aucune
    }.
weapon-unlisted = { $weapon } ne figure dans aucune table, d'où ces valeurs par défaut : { $figures }.
undone = Annulé : { $what }
redone = Rétabli : { $what }
a-correction = la correction
corrected = Corrigé. { $count ->
        [0] Personne ne change d'état.
       *[other] { $changes }
    }

## Refusals

not-started = Aucun combat n'est en cours.
    .hint = Lancez-en un avec « start », ou Espace à l'écran.
    .form = Commencez-en un d'abord.
already-started = Le combat est déjà en cours.
    .hint = « turn » passe au tour suivant et « end » termine le combat.
    .form = Passez au tour suivant, ou terminez le combat.
nobody-here = Il n'y a personne dans ce combat.
    .hint = Ajoutez quelqu'un avec « add » ou la touche n.
    .form = Ajoutez d'abord quelqu'un.
nobody-active = Personne n'est en train d'agir.
already-active = { $who } est déjà en train d'agir.
no-initiative = Ce jeu n'a pas d'initiative.
    .hint = « act QUI » donne la main à n'importe qui.
    .form = {""}
no-target = Aucune cible n'est désignée.
one-target = Il faut une seule cible.
no-weapon = { $who } n'a pas d'arme.
    .hint = Indiquez damage=N, ou ajoutez-en une avec « weapon ».
    .form = Indiquez les dégâts, ou ajoutez une arme à sa fiche.
gun-empty = L'arme de { $who } est vide ({ $weapon }).
    .hint = Utilisez « reload » (touche R) ou une autre arme.
    .form = Rechargez, ou prenez une autre arme.
gun-low = { $weapon } n'a que { $left } { $left ->
        [one] balle
       *[other] balles
    } sur les { $needed } nécessaires.
    .hint = Utilisez « reload » ou un autre mode.
    .form = Rechargez, ou changez de mode.
no-clip = { $weapon } n'est pas une arme à recharger.
too-few = { $who } ne peut pas dépenser { $amount } : sa réserve ({ $stock }) est à { $left }.
    .hint = Dépensez moins, ou augmentez la valeur avec « set ».
    .form = Dépensez moins, ou augmentez la valeur sur sa fiche.
not-dying = { $who } n'agonise pas ({ $status }).
    .hint = Pour passer outre : set { $tag } status=stable
    .form = Pour passer outre, modifiez sa fiche.
thing-as-medic = { $who } est un objet, et ne peut soigner personne.
not-up = { $who } ne peut rien faire ({ $status }).
    .hint = Pour passer outre : set { $tag } status=up
    .form = Pour passer outre, modifiez sa fiche.
turns-or-until = Un effet dure des tours, ou jusqu'à l'action de quelqu'un, ou un temps : un seul des trois.
no-time = Aucune durée n'est indiquée.
    .hint = Indiquez minutes=N ou hours=N.
    .form = Indiquez des minutes ou des heures.
wait-in-fight = En combat, le temps passe en tours.
    .hint = Utilisez « turn », ou terminez d'abord le combat avec « end ».
    .form = Terminez le tour, ou d'abord le combat.
side-empty = Le camp « { $side } » est vide.
bad-change = « { $text } » n'est pas un nom suivi d'un nombre, comme « défense +2 ».
no-such-roll = Aucun jet ni aucune compétence ne s'appelle « { $word } ».
    .hint = { $advice }
name-taken = Un combattant s'appelle déjà « { $name } ».
    .hint = Choisissez un autre nom, ou indiquez un nombre (x2) pour des copies.
nothing-to-set = Aucun champ n'est modifié.
item-needs = « { $item } » n'existe pas encore : précisez « { $field } ».
too-many-combatants = La limite est de { $most } combattants.
too-many-items = La limite de cette liste est de { $most } éléments.
too-many-dice = Le jet ({ $roll }) demanderait { $dice } dés, et la limite est de { $most }.
no-verdict = Le jet ({ $roll }) attend un nombre ou des faces, pas « touché » ni « raté ».
no-glitch = Le jet ({ $roll }) n'a pas de complication.
    .hint = Indiquez son seul résultat.
no-fumble = Le jet ({ $roll }) n'a pas d'échec critique.
    .hint = Indiquez son résultat.
bad-face = Le jet ({ $roll }) se fait avec des d{ $sides }, qui n'ont pas de face { $face }.
face-count = Le jet ({ $roll }) compte { $dice } { $dice ->
        [one] dé
       *[other] dés
    }, pour { $faces } { $faces ->
        [one] face indiquée
       *[other] faces indiquées
    }.
    .hint = Indiquez toutes les faces, ou seulement le résultat.
nothing-to-undo = Il n'y a rien à annuler.
nothing-to-redo = Il n'y a rien à rétablir.
nothing-to-amend = Il n'y a aucune commande à corriger.
no-figure-to-amend = « { $title } » n'a aucune valeur à corriger.
volley-in-short = { $who } et { $others } de plus attaquent { $target }.
amend-what = « amend » attend les valeurs à changer.
    .hint = Par exemple : amend attack=4
amend-not-given = La dernière commande n'a pas de « { $word } » à retirer.
too-far-back = Le journal n'a que { $steps } { $steps ->
        [one] étape
       *[other] étapes
    }.
later-step-fails = Rien n'est modifié, car une étape suivante (n° { $back } à rebours : { $line }) ne pourrait plus se jouer : { $cause }
    .hint = Corrigez ou retirez-la d'abord : { $what }
volley-of-nobody = Personne ne peut attaquer dans cette salve.
    .hint = Ils sont hors combat, ou doivent recharger (« reload »).
    .form = Ils sont hors combat, ou doivent recharger.
odds-of-one = Les probabilités valent pour un seul combattant à la fois.
is-offstage = { $who } est en coulisses.
    .hint = Pour son entrée en scène : enter { $tag }
    .form = Faites d'abord son entrée en scène.
already-onstage = { $who } est déjà dans le combat.
offstage-while-acting = { $who } est en train d'agir, et ne peut passer en coulisses.
    .hint = Terminez d'abord sa phase, avec « next ».
    .form = Terminez d'abord sa phase.
field-taken-as = « { $typed } » désigne ici l'attribut { $meant }.

## What a command cannot use

option-has-no-use = « { $word } » ne sert à rien ici. { $reason }
    .hint = Retirez cette option.
has-no-part = { $who } ne prend pas part à cette action, et ne fait pas de jet de { $roll }.
    .hint = Vérifiez le nom qui suit le point.
rolls-no-initiative = { $who } ne lance pas son initiative maintenant.
    .hint = Pour changer un score en cours de tour : « init { $tag } SCORE »
    .form = {""}
impossible-result = Le jet de { $roll } ne peut donner que de { $least } à { $most }, pas { $result }.
taken-as-called = { $doubt } Il est pris tel qu'annoncé.
asked-again = { $doubt } Corrigez, ou insistez avec Entrée.
dies-within = { $who } (dans { $time })
would-die-waiting = Ce serait la mort de { $deaths }.
    .hint = Soignez-les d'abord, ou ajoutez « anyway ».
    .form = Soignez-les d'abord, ou cochez « quand même ».
party-leaves-behind = Ne suit pas : { $what }.
term-anyway = quand même
about-any-anyway = Laisse passer le temps même si un PJ ou un allié en meurt.
remark-rigged-by = aux commandes : { $who }
remark-in-drone = dans { $drone }
sheet-master = Au service de { $master }.
no-longer-active = Ce serait la phase de { $who }, et non plus celle de { $actor }.
old-step-differs = Une version antérieure l'a jouée, et les règles ou les fichiers d'aujourd'hui donneraient autre chose.
id-taken = Deux combattants ont l'identifiant « { $id } ».
    .hint = Un identifiant ne désigne qu'un personnage. Retirez-le de l'autre, ou d'une entrée en plusieurs exemplaires.
not-an-attacker = { $who } ne fait pas partie des attaquants.
figure-changed = { $what } { $was } → { $now }
changes-of = { $who } : { $changes }.
fact-fight = Le combat
fact-stage = avancement
fact-active = actif
fact-waiting = restent à agir
fact-in-hand = en main
fact-dies-at = tour du décès
fact-here = dans le combat
remark-held-by = aux mains de { $who }
remark-holds = tient { $who }
remark-drives = conduit
label-held = en prise
is-free = { $who } est libre.
is-held = { $holder } tient { $who }, qui ne peut pas bouger.
    .hint = Pour se dégager : escape { $tag }
    .form = Il lui faut d'abord se dégager.
is-holding = { $who } tient { $held }, et ne peut pas bouger.
    .hint = Pour lâcher prise : release { $tag }
    .form = Il lui faut d'abord lâcher prise.
is-aboard = { $who } est à bord de { $vehicle }, et ne se déplace pas par ses propres moyens.
    .hint = Pour descendre : leave { $tag }
    .form = Il lui faut d'abord descendre.
no-vehicle = { $who } n'est ni un véhicule ni un drone.
aboard-itself = { $who } se retrouverait à son propre bord.
cannot-drive = { $who } ne peut pas conduire.
drives-itself = { $who } est un drone, qui se conduit seul.
    .hint = Montez à bord, ou plongez dedans.
chases-itself = { $who } ne peut pas être son propre poursuivant.
aboard-and-drives = { $who } ne peut pas être à bord d'un véhicule et en conduire un autre.
has-a-driver = { $who } conduit déjà { $vehicle }.
one-chase = Une rencontre n'a qu'une poursuite, et qu'un fuyard.
riders-and-vehicles = Il faut aux occupants ({ $riders }) un seul véhicule, ou un chacun, et ce nom en désigne { $vehicles }.
standing-wrecked = épave
standing-broken = en pièces
now-ruined = { $vehicle ->
        [yes] { $who } n'est plus qu'une épave.
       *[other] { $who } vole en éclats.
    }
term-driver = conducteur
term-aboard = à bord
term-holder = aux mains de
term-quarry = fuyard
ask-best = { $dice ->
        [one] Dé
       *[other] Meilleur dé
    }{ $bonus ->
        [0] {""}
       *[other] , bonus compris
    }
weapon-skill = compétence de l'arme
target-number = total à atteindre
