## The panes of a campaign's home
home-party = { $away ->
        [yes] Party, as it stands in its scene
       *[other] Party
    }
home-scenes = Scenes
home-no-party = Nobody is in the party yet. Press { $add } to add a character.
home-no-party-import = Nobody is in the party yet. Press { $import } to import a Chummer save, or { $add } to add a character.
home-no-scenes = There is no scene yet. Press { $key } to make one: blank, from a sample or from a file.
home-absent = absent
home-running = running · { $stage }
home-missing = its file is missing
home-damaged = its file is damaged
home-foes = { $count } { $count ->
        [one] foe
       *[other] foes
    }
home-offstage = { $count } offstage
home-vehicles = { $count } { $count ->
        [one] vehicle
       *[other] vehicles
    }
home-falls = someone falls in { $share } of fights
home-falls-short = a PC falls: { $share }
home-archive = { $count } archived
saving-read-only = read only
log-preparing = Add the foes: the party comes in when the scene is played. All is saved as you go, and { $home } leads home.
phone-at-home = Episode { $episode } · Between scenes

## Making and arranging scenes
home-no-scene-chosen = That is for a scene.
    .hint = Choose one with ↑ and ↓.
home-blank = A blank scene
    .hint = Name it, then add its foes.
home-any-file = From a file…
    .hint = An encounter, or a saved fight.
home-sample = Sample: { $title }
home-name = Name:
home-file = File:
home-copy-name = { $name } (copy)
home-archived = "{ $name }" { $archived ->
        [yes] is archived.
       *[other] is back in the list.
    }

## Before the party moves
ask-play-title = This scene is being prepared
ask-play = Playing "{ $name }" brings the party in, and shows the scene on the players' phones.
ask-play-yes = Play it now
ask-play-no = Go on preparing
ask-end-title = The party is in a scene
ask-end = { $fighting ->
        [yes] The fight in "{ $name }" has not ended.
       *[other] The fight in "{ $name }" has not begun. If the party leaves, the scene counts as played.
    }
ask-end-yes = { $fighting ->
        [yes] End the fight, and go on
       *[other] Leave the scene, and go on
    }
ask-end-back = Go back to that scene
ask-end-no = Leave things as they are

## Keys. The hint is the short form, for the hint bar.
key-home = The campaign's home
    .hint = home
key-play = Play or open the scene
    .hint = play
key-resume = Go back to the scene
    .hint = resume
key-open = Open
    .hint = open
key-prepare = Prepare the scene
    .hint = prepare
key-new-scene = New scene
    .hint = new scene
key-copy = Copy as a fresh scene
    .hint = copy
key-rename = Rename the scene
    .hint = rename
key-earlier = Move the scene up
    .hint = earlier
key-later = Move the scene down
    .hint = later
key-archive = Archive, or bring back
    .hint = archive
key-recap = Write the episode's recaps
    .hint = recap
key-character = New player character
    .hint = add a character
key-tell = Tell the players
    .hint = tell
key-episode = Begin the next episode
    .hint = episode
help-home = The campaign's home
    .hint = ↑ and ↓ go through the party, then the scenes. On a member, the key that plays opens their sheet, and the key that prepares edits it. ✓ is a played scene and ● the one that the party is in. To leave out an absent player, edit their sheet and set them offstage.
settings-home-keys = At a campaign's home, besides the keys of a fight. One that you changed there keeps your meaning, if that can be done at home.
home-stowed = { $count } offstage: { $list }
