someone = Someone
seen-now = { $who }: { $state }.
seen-misses = A miss.
seen-holds = { $who } holds their action.
seen-fight-ends = The fight is over.
seen-time-passes = Time passes: { $time }.
seen-tends = { $medic } tends to { $who }.
seen-reloads = { $who } reloads.
seen-aims = { $who } takes aim.
seen-sr4-attacks = { $who } attacks { $target }.
seen-sr4-casts = { $who } casts a spell.
seen-sr4-throws = { $who } throws a grenade.
seen-sr4-suppresses = { $who } lays down suppressive fire.
seen-sr4-first-aid = { $medic } tends to { $who }.
seen-fw-attacks = { $who } attacks { $target }.
seen-fw-fumbles = { $who } fumbles.
seen-sru-attacks = { $who } attacks { $target }.
seen-bs-attacks = { $who } attacks { $target }.
seen-bio-attacks = { $who } { $hits ->
        [yes] attacks
       *[other] misses
    } { $target }.
seen-bio-defends = { $who } { $dodged ->
        [yes] gets clear
       *[other] fails to get clear
    }.
term-hurt = hurt
health-hurt = hurt
term-badly-hurt = badly hurt
term-out = out
term-shown = wounds shown
term-word = in a word
phone-stage = Turn { $turn } · Pass { $pass }
phone-roll = { $closed ->
        [yes] Roll for { $roll }
       *[other] Roll { $dice } for { $roll }
    }
phone-about = { $title } { $acting ->
        [yes] →
       *[other] ←
    } { $who }
phone-outcome = Outcome
phone-die = Die
phone-total = { $bonus ->
        [0] Total
       *[other] Total, with the bonus
    }
phone-bad-body = That request cannot be read: { $cause }
phone-no-seat = Take a seat first.
phone-seat-taken = That seat is taken. The GM can free it.
phone-not-yours = That roll is not yours.
phone-too-late = That roll is no longer asked for.
phone-not-your-phase = It is not your phase.
phone-gm-busy = The GM is in the middle of something. Try again in a moment.
phone-refused = The tracker cannot take that. Tell the GM what you rolled.
phone-cannot-spend = You cannot spend that on this roll.
phone-asked = on phone
phone-answered = { $who } { $roll } { $value }
phone-heard = From the phones: { $answers }.{ $overtaken ->
        [yes] {" "}That came before your answer: Enter goes on.
       *[other] {""}
    }
page-who = Who do you play?
page-watch = Just watch
page-sit = Take a seat
page-taken = taken
page-locked = The GM has locked the seats.
page-no-seats = No player character is in the fight yet.
page-order = Order
page-sheet = Sheet
page-log = Log
page-waiting = Over to the GM
page-your-phase = Your turn to act
page-you-next = You are next
page-then = Next:
page-acting = acting
page-next = next
page-done = End my phase
page-your-roll = Your roll
page-glitch = Glitch
page-fumble = Critical failure
page-auto = Roll for me
page-other = Another number
page-send = Send
page-lost = No connection to the GM. Trying again…
page-void = This link no longer works. Scan the GM's new code.
page-not-sent = That did not reach the GM. Try again.
share-title = Players' phones
share-scan = Players on this network scan the code and tap their name.
share-network = Network ‹ { $name } ›
share-no-network = This machine is on no network, so only its own browser can open the link.
share-no-room = The code needs a larger window.
share-unsaved = The link will not outlive a restart: { $cause }
share-back = Back to the fight
share-seat = { $connected ->
        [yes] connected
       *[other] { $seated ->
            [yes] seated, offline
           *[other] free
        }
    }
share-lock = { $locked ->
        [yes] Unlock the seats
       *[other] Lock the seats
    }
share-renew = New link (voids this one)
share-stop = Stop sharing
share-count = phones { $connected }/{ $players }
share-port-taken = The phones cannot connect: that port is in use.
    .hint = Start with another, as in --share=8080.
share-not-ours = The phones cannot connect: this machine has no such address.
    .hint = Plain --share finds its own.
share-failed = The phones cannot connect: { $cause }
