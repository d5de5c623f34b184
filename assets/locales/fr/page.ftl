phone-whose = Jet de { $who }
phone-facing = Dommages à encaisser : { $damage }
phone-spell = { $spell }, Puissance { $force } · drain { $drain }
phone-cost = −{ $points } { $stock }
phone-stock = { $spent ->
        [0] { $stock } : reste { $left }
        [one] { $stock } : 1 point dépensé, reste { $left }
       *[other] { $stock } : { $spent } points dépensés, reste { $left }
    }
phone-receipt = { $own ->
        [yes] { $roll }
       *[other] { $who }, { $roll }
    } : { $result }
phone-rolled-for-you = lancé pour vous
phone-cannot-retract = Cette réponse ne peut plus être reprise. Prévenez le MJ.
phone-retracted = Un téléphone a changé la question : Entrée pour continuer.
phone-track = { $track ->
        [vitality] dégâts
        [moves] actions perdues
       *[other] { $title }
    }
page-sent = Envoyé
page-retract = Reprendre
page-act = Agir
page-act-for = Qui agit ?
page-no-actions = Rien à proposer pour l'instant.
page-back = Autres actions
page-target = Cible
page-no-target = Aucune
page-propose = Proposer au MJ
page-proposed = Proposé
page-declined = Le MJ a refusé
page-change = Modifier
page-withdraw = Retirer
page-dismiss = D'accord
page-none = Non
page-map = Carte
page-map-tap = Touchez un point, un lieu ou quelqu'un pour y aller.
page-map-body = corps
