## Help

cli-about-bleedout = A combat tracker for tabletop game masters. With no FILE, it opens the launcher.
cli-about-run = Play fight commands, and print the log and the closing state
cli-about-check = Validate encounters and saved fights
cli-about-odds = Give the exact odds of an attack, a volley, a spell, a grenade or a toxin
cli-about-sim = Play an encounter many times and report how it goes
cli-about-import = Print an encounter that holds Chummer characters, stat blocks or a roster
cli-about-report = Print a fight, or a campaign's episode, as Markdown
cli-about-config = Print the default settings and keys, as a file to start from
cli-about-completions = Print shell completions
cli-about-man = Print the man page
cli-usage = Usage:
cli-commands = Commands
cli-arguments = Arguments
cli-options = Options
cli-value-file = FILE
cli-value-out = OUT
cli-value-folder = FOLDER
cli-value-command = COMMAND
cli-value-chum = FILE
cli-value-fight = FIGHT
cli-value-script = SCRIPT
cli-value-shell = SHELL
cli-file = An encounter, a saved fight, or a sample such as sample:alley
cli-fight = A saved fight, or a campaign's folder
cli-script = Fight commands, one a line; standard input if left out
cli-command = The command; if left out, each line of standard input
cli-chum = Shadowrun 4 saves of Chummer, stat blocks as text or HTML, or rosters as CSV; "-" is standard input
cli-shell = bash, zsh, fish, elvish or powershell
cli-seed = Make the dice repeat exactly
cli-save = Save the fight in this new file
cli-party = Bring in the Players side of an encounter or a saved fight
cli-json = Print JSON
cli-fights = How many fights to play (10000 if left out)
cli-lang = The language; it follows the locale if left out
cli-data = Keep saved fights and your library in this folder
cli-config = Read the settings from this file
cli-ascii = Draw with ASCII signs only
cli-help = Print help
cli-version = Print the version
usage-missing = { $argument } is missing.
usage-no-value = { $argument } needs a value.
usage-bad-value = "{ $value }" is not a value for { $argument }.
usage-unexpected = "{ $argument }" is not expected here.
usage-help = "bleedout --help" shows the usage.
checked = { $file }: ok ({ $ruleset }, { $combatants } { $combatants ->
        [one] combatant
       *[other] combatants
    }{ $steps ->
        [0] {""}
        [one] , 1 step
       *[other] , { $steps } steps
    })
checked-table = { $file }: a good table for { $ruleset }.

## The settings file

settings-unread = The settings are left at their defaults
settings-bad-key = "{ $text }" is not a key.
    .hint = A key is one character, F1 to F12, or one of: { $names }.
settings-bad-action = There is no action "{ $text }".
    .hint = { $advice }
settings-advice = "bleedout config" lists the actions. A command line begins with a colon.
settings-fixed-key = { $name } always moves in the roster, and cannot be changed.
settings-odds-key = { $name } cannot show the odds, since forms need that key.
    .hint = Pick a sign such as ~, or one of F1 to F12.
settings-quote = Keys and actions go in quotation marks, as in "y": "attack".
settings-flag = This is either true or false.
settings-trailing = There is more after the end of the settings.
    .hint = Look for one closing bracket too many.
settings-head = The default settings. Keep only what you change. bleedout reads them from { $file }
settings-language = Auto follows the locale. Or En, or Fr.
settings-ascii = With true, only ASCII signs are drawn.
settings-colors = With false, the screen has no color.
settings-keys = In a fight. A key takes an action, the name of any command, "nothing", or a command line such as ":rest players hours=1". A binding is left out of the games in which it means nothing.
settings-pager-keys = In the help, a sheet or the log.
settings-launcher-keys = In the launcher.
settings-forecast-keys = While a forecast is being worked out.

## The report

report-roster = Who fought
report-left = left the fight

## Odds and forecasts

decimal-mark = {"."}
decimal = { $whole }.{ $fraction }
percent = { $figure }%
odds-summary = Hits { $hit } · mean damage { $mean } · down { $down } · dead { $dead }
odds-of-no-damage = Takes effect { $hit } · no damage
odds-of-damage = Mean damage { $mean } · down { $down } · dead { $dead }
odds-columns = damage  chance
no-odds-for = There are no odds for "{ $verb }".
    .hint = Ask about an attack, a spell or another opposed roll, or about resist.
sim-one-side = A forecast needs someone up on each side.
sim-length = { $fights } { $fights ->
        [one] fight
       *[other] fights
    }; mean length in turns: { $turns }
sim-players-win = Players win
sim-foes-win = Foes win
sim-undecided = Undecided
sim-down = down░
sim-dying = dying▓
sim-dead = dead█
sim-policy = "Down" counts those who flee, the dying and the dead too. Policy: each picks at random an opponent whom they can hurt, or else goes for the nearest, and uses the attack with the best mean damage. Cues fire. Nobody takes cover, heals or surrenders. A fight stops when one side is out, so the dying are counted as dying; after { $limit } turns it is undecided. Margins are 95% intervals.
cli-share = Serve the fight to the players' phones, by default on every network
cli-links = Write the players' link to this file
cli-for = Show only what "players", or one player, may know
cli-value-address = ADDRESS
cli-value-who = WHO
for-no-player = "{ $name }" is not a player character.
    .hint = --for takes "players", or the name of one of them.
report-title = The fight
cli-side = Their side: players, allies or foes. By default Chummer saves are players, and stat blocks are foes
cli-value-side = SIDE
run-unsaved = These commands are not saved in { $file }. To keep them, give that file to --save.
cli-verbose = Give every remark
import-more = { $count } more { $count ->
        [one] remark
       *[other] remarks
    } with --verbose
cli-files = An encounter, a saved fight, a sample such as sample:alley, or Chummer saves, stat blocks and rosters
enter-closes = Press Enter to close.
cli-about-campaign = Make a campaign, add a scene to it, or list it
cli-about-new = Make a campaign in a new or empty folder
cli-about-add = Copy an encounter into a campaign, as a scene
cli-about-list = Show a campaign's party and its scenes
cli-folder = The campaign's folder
cli-party-file = Chummer saves, encounters or fights, whose players are the party; or sample:orchid
cli-ruleset = The game: sr4, framewerk, sru, blackstars or biohazard
cli-name = Its name, if not that of the folder or of the encounter
cli-scene = A scene of the campaign
cli-prepare = Edit this scene of the campaign, without the party
cli-value-name = NAME
cli-value-game = GAME
cli-value-party-file = FILE
checked-campaign = { $file }: ok (a campaign of { $ruleset }, scenes: { $scenes })
campaign-made = { $name } is a new campaign of { $ruleset }, with a party of { $members }.
scene-added = The scene "{ $name }" is prepared.
campaign-has-its-own = A campaign has its own party, and saves itself: --party and --save have no use.
scene-needs-campaign = Only a campaign has scenes, and this is no campaign's folder.
cli-about-balance = Find how large a squad can be, for a chosen risk to the players
cli-squad = The squad, by its name without a number
cli-value-squad = SQUAD
cli-risk = The most fights in 100 in which a player may fall; 20 by default
sim-casualty = Someone falls
sim-death = Someone dies
sim-falls-most = { $who } falls most, in { $share } of fights.
sim-falls-most-to = { $who } falls most, in { $share } of fights, and most often to { $culprit }.
sim-all-out = Most undecided fights leave nobody up on either side.
sim-stalemate = In most undecided fights, those who are left cannot hurt each other. Look at { $who }.
sim-too-slow = Most undecided fights do too little damage to end in { $limit } turns. Look at { $who }.
bad-risk = "{ $text }" is no risk: that is a whole number of fights in 100, from 0 to 100.
    .hint = For one fight in five, give --risk 20.
balance-so-far = Trying { $size }… { $fights } fights so far
balance-answer = { $squad }: { $size } at most, for someone to fall in no more than { $risk }% of fights.
balance-hopeless = Even with no { $squad }, someone falls in more than { $risk }% of fights.
cli-about-library = Add a folder to your library, or search the library
cli-about-library-add = Remember a folder, which is only ever read
cli-about-library-remove = Forget a folder. Its files stay as they are
cli-about-library-list = List the library, or search it
cli-library-folder = Chummer's folder, or one of your encounters, tables, saves and stat blocks
cli-value-words = WORDS
cli-words = Parts of a name, in English or French
usage-conflict = Give { $argument } or { $other }, but not both.
balance-undecided = At that size, { $share } of the fights are undecided.
