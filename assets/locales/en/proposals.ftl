proposal = { $who } proposes: { $deed }
proposal-details = { $deed } · { $details }
proposal-declined = Declined. { $proposal }
proposal-out-of-phase = That proposal can be played only in their own phase.
no-proposal = The selected combatant has no proposal.
    .hint = A # marks the rows that have one.
phone-no-action = You have no action called "{ $action }".
phone-no-option = "{ $option }" is not yours to choose here.
phone-no-choice = "{ $value }" is not among your choices for { $option }.
phone-no-target = No such target is in sight.
phone-needs-target = Pick a target.
phone-target-out = { $who } is out of the fight.
phone-wrong-target = That cannot be done to { $who }.
phone-cannot-act = { $who } cannot act.
phone-not-your-character = That character is not yours.
phone-being-played = The GM is already playing your proposal.
phone-waiting = Waiting for { $who }. { $key } rolls for them.
phone-closed-form = A phone answered first, and the command is played. Enter goes on.
phone-new-turn = The last phase was ended from a phone. { $key } opens the new turn's initiative.
seen-targets = { $count ->
        [one] Target
       *[other] Targets
    }: { $who }.
label-spell = spell
label-toxin = toxin
