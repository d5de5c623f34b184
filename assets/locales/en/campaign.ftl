do-episode = New episode
about-episode = Begins the next evening of play. The points that last for an evening come back.
do-counter = Counter
about-counter = Makes, uses or drops a counter of your own, such as a power with three uses.
about-counter-size = How much it holds. A new one begins full.
about-counter-use = Uses so much of it. A negative figure gives some back.
about-counter-refill = When it is full again.
about-counter-drop = Removes it.
do-tell = Tell the players
about-tell = A note that the players see too, on their phones and in their recap.
about-award-nuyen = Nuyen too. A negative figure spends.
term-nuyen = nuyen
term-use = use
term-size = size
term-refill = refill
term-never = never
term-scene = scene
term-rest = rest
term-episode = episode
term-counters = counters
episode-number = Episode { $number }
episode-begins = Episode { $number } begins.
told = { $text }
seen-told = { $text }
counter-now = { $who }: { $name } { $left }/{ $size }.
counter-dropped = { $who } no longer has the counter { $name }.
no-counter = { $who } has no counter "{ $name }".
    .hint = To make one, give its size, as in size=3.
    .form = To make one, give its size.
counter-taken = The rules already count "{ $name }" for { $who }.
    .hint = Give yours another name.
no-rests = This game has no rest, so nothing would refill it.
    .hint = Use refill=scene or refill=episode.
    .form = Have it refill each scene or each episode.
sr4-empty-award = That awards nothing.
    .hint = Give some karma, or nuyen=N.
    .form = Give karma or nuyen.
sr4-award-part = { $what } { $gain } (now { $now })
sr4-awarded = { $who }: { $parts }.
stage-prepared = Preparing
start-at-home = No fight begins at home.
    .hint = Play a scene.
start-in-preparation = This scene is being prepared, and the party is not in it.
    .hint = Play it from the campaign's home.
episode-in-preparation = Episodes go with the party, which is not here.
    .hint = Begin one at the campaign's home.
tell-in-preparation = The players see nothing of a scene that is being prepared.
    .hint = Make it a cue, as in: cue turn=1 "tell ..."
    .form = Make it a cue for turn 1.
title-in-a-campaign = In a campaign, a scene goes by its name.
    .hint = Rename it at the campaign's home.
stranger-at-home = Only the party lives at home, and { $who } would not be one of it.
    .hint = Give side=players, or add them to a scene.
    .form = Put them on the players' side, or in a scene.
scene-players-left-out = The party takes the place of the scene's own players: { $who }.
no-campaign = This is no campaign's folder: it has no campaign.ron.
    .hint = To make one: bleedout campaign new FOLDER
campaign-folder-in-use = A campaign needs a new or empty folder.
    .hint = Name another.
campaign-in-use = Another bleedout is playing this campaign.
    .hint = Close it first.
campaign-read-only = This campaign was opened only to be read.
campaign-link = This is a link or a device, and a campaign uses only plain files in its own folder.
campaign-tangled = The campaign's list of scenes and stays does not add up.
    .hint = If campaign.ron was edited, undo that, or restore it from a copy.
campaign-ruleset = This is for { $theirs }, and the campaign is for { $ours }.
campaign-no-players = Nobody here is on the players' side.
campaign-stay-lost = The party is back where it was before, since the file that it was in cannot be read. { $problem }
campaign-mended = What was whole goes on, and the damaged file is kept as { $file }.
too-many-scenes = A campaign holds { $most } scenes at most.
scene-name-taken = There is already a scene "{ $name }".
    .hint = Give this one another name.
scene-unfinished = The party is still fighting in "{ $name }".
    .hint = Play that scene, and "end" its fight.
    .form = Play that scene, and end its fight.
scene-read-only = "{ $name }" is played, and can only be read.
    .hint = To play it again, copy it as a fresh scene.
scene-past-preparing = The party has been in "{ $name }", so it can no longer be prepared.
    .hint = Edit it as you play it, or copy it as a fresh scene.
party-is-away = The party is in a scene.
    .hint = End its fight to bring it home.
scene-won = won in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
scene-lost = lost in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
scene-ended = ended in turn { $turns }
scene-state = { $state }
scene-archived = archived
joins-party = { $who } { $count ->
        [one] joins
       *[other] join
    } the party.
counter-short = { $who } has { $left } of { $name } left, and this takes { $amount }.
campaign-party-damaged = The file that holds the party is damaged, so its last steps are left out.
