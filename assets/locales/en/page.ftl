phone-whose = { $who }'s roll
phone-facing = Damage to resist: { $damage }
phone-spell = { $spell }, Force { $force } · drain { $drain }
phone-cost = −{ $points } { $stock }
phone-stock = { $spent ->
        [0] { $stock }: { $left } left
       *[other] { $stock }: { $spent } spent, { $left } left
    }
phone-receipt = { $own ->
        [yes] { $roll }
       *[other] { $who }, { $roll }
    }: { $result }
phone-rolled-for-you = rolled for you
phone-cannot-retract = That answer can no longer be taken back. Tell the GM.
phone-retracted = A phone has changed the question: Enter goes on.
phone-track = { $track ->
        [vitality] damage
        [moves] moves lost
       *[other] { $title }
    }
page-sent = Sent
page-retract = Take back
page-act = Act
page-act-for = Who acts?
page-no-actions = There is nothing to propose for now.
page-back = Other actions
page-target = Target
page-no-target = None
page-propose = Propose to the GM
page-proposed = Proposed
page-declined = The GM declined
page-change = Change
page-withdraw = Withdraw
page-dismiss = OK
page-none = No
page-map = Map
page-map-tap = Tap a spot, a place or someone to move there.
page-map-body = body
