## Names

name-unknown = There is no { $what ->
        [weapon] weapon
        [spell] spell
        [skill] skill
        [effect] effect
        [move] move
        [gear] item
        [toxin] toxin
        [spirit] type of spirit
        [innate] power
        [label] Essence point
        [scene] scene
        [squad] squad
        [opponent] opponent in the library
       *[other] combatant
    } called "{ $name }".
    .hint = { $count ->
        [0] {""}
        [1] Did you mean "{ $known }"?
       *[other] There are: { $known }.
    }
name-ambiguous = "{ $name }" could be { $candidates }.
    .hint = Type more of the name.
name-empty = A name cannot be empty.
name-too-long = "{ $name }" is too long: the limit is { $most } characters.
given-twice = "{ $word }" is given twice.
    .hint = Keep one of them.
other-ruleset = "{ $word }" belongs to another ruleset: { $rulesets }.
advice-nearest = Did you mean "{ $word }"?
advice-choices = It can be: { $words }.
advice-commands = On screen, ? lists the commands.
advice-value = It takes a value: { $key }=...
advice-quote = Quote what holds a space. Usage: { $usage }
advice-in-sheet = It goes inside "sheet: (...)".

## Values

bad-value = { $key }: { $cause }
bad-number = "{ $text }" is not a whole number from { $least } to { $most }.
bad-count = "{ $text }" is not a count such as x4. Quote a name that holds a space.
bad-copies = "{ $text }" is not a count from 1 to the limit of { $most } combatants.
bad-flag = "{ $text }" is neither true nor false.
bad-word = "{ $text }" is not one of: { $words }.
bad-pair = "{ $text }" is not two ratings from 0 to 99, such as "8/6".
bad-skills = "{ $text }" is not a skill and its rating, as in "pistols 4, dodge 2".
bad-dice = "{ $text }" is not dice such as 2D6 or 1D6+2, of at most { $most } dice.
bad-roll = "{ $text }" is not a roll.
    .hint = Give a result (3), or the faces ([2,3,5,6]).
bad-answer = "{ $text }" is not a roll.
    .hint = Give a result (3), { $takes ->
        [glitch] a glitch (3g), fumble,{" "}
        [fumble] fumble,{" "}
        [verdict] hit, miss,{" "}
       *[other] {""}
    }or the faces (2 5 6).
not-plain = "{ $text }" cannot be set as one value.

## Commands

unknown-command = There is no command "{ $word }".
    .hint = { $advice }
unknown-option = "{ $verb }" has no option "{ $word }".
    .hint = { $advice }
stray-word = "{ $verb }" has no use for "{ $word }".
    .hint = { $advice }
missing-value = Missing: { $what }.
    .hint = Usage: { $usage }
    .form = {""}
syntax-optional = [{ $part }]
syntax-named = { $option }={ $value }
syntax-either = { $first }|{ $next }
syntax-per-name = [NAME=N...]
bad-boost = "{ $boost }" cannot be spent on a roll "{ $roll }" in "{ $verb }".
boost-needs-roll = "{ $word }" is spent on a roll.
    .hint = Name the roll, as in { $word }.{ $roll }=...
figure-too-large = A number in the fight would be too large: the limit is { $most }.
line-too-long = The line is too long: the limit is { $most } bytes.
stray-equals = There is an "=" with no name before it.
unclosed = This { $mark } is never closed.

## Files

error = error:
hint = hint: { $hint }
problem = { $place }: { $cause }
cannot-read = It cannot be read: { $cause }.
cannot-write = { $file } cannot be written: { $cause }.
file-empty = The file is empty.
file-too-large = It is too large: the limit is { $mib } MiB.
file-exists = { $file } already exists.
    .hint = Pick another name, or add "overwrite".
    .form = Choose another name, or choose to overwrite.
not-a-fight = { $file } is not a saved fight, so a copy will not replace it.
    .hint = Pick another name.
export-over-fight = { $file } is a saved fight, so an encounter will not replace it.
not-a-file = { $file } is a folder or a device, not a file.
file-in-play = { $file } is a fight that is being played.
    .hint = Pick another name.
io-not-found = no such file or folder
io-denied = permission denied
io-read-only = the disk is read-only
io-full = the disk is full
io-folder = it is a folder
io-not-folder = a file stands in place of its folder
io-exists = another file has its name
io-busy = another program is using the file
io-slow = the disk does not answer
format-newer = This file has format { $format }, which needs a newer release of bleedout.
    .hint = This release reads format { $known }. Update bleedout.
no-ruleset = This is not an encounter: it names no ruleset.
    .hint = An encounter begins with Encounter(ruleset: NAME, where NAME is one of: { $rulesets }.
no-such-sample = There is no such sample.
    .hint = There are: { $known }.
ron-unknown-field = There is no field "{ $field }" here.
    .hint = { $advice }
ron-missing-field = The field "{ $field }" is missing.
ron-comma = A comma is missing.
    .hint = Put a comma after each field and each item.
ron-wrong-bracket = The next bracket does not close the one that is open.
    .hint = Check that each ( and [ has its partner.
ron-cut-short = The file ends too soon.
    .hint = A closing bracket or quotation mark is missing.
ron-expected = { $what ->
        [colon] A colon is missing after the name.
        [list] A list in [square brackets] belongs here.
        [map] A map in braces belongs here, such as {"{"}"dodge": 2{"}"}.
        [struct] Fields in (round brackets) belong here.
        [word] A name without quotation marks belongs here.
       *[other] This value cannot go here.
    }
    .hint = { $what ->
        [word] Fields and words such as Players are written bare.
        [value] A code such as "8/6" or "5P" goes in quotation marks.
       *[other] {""}
    }
ron-bare-word = This word is neither a number nor a text.
    .hint = Put text in "quotation marks".
ron-backslash = This backslash begins no escape.
    .hint = Write \\ for a backslash.
ron-trailing = There is more after the end of the encounter.
    .hint = Look for one closing bracket too many.
ron-too-deep = The brackets are nested too deeply.

## Saved fights, the library and parties

saved-torn = The last step was cut off as it was saved, and is lost. The rest is whole.
saved-unwritten = The end of the file never reached the disk, as after a power cut. The last steps are lost, and the rest is whole.
saved-damaged = The saved fight is damaged here: { $lost ->
        [0] its title or its seed may be wrong
        [one] 1 step cannot be recovered
       *[other] { $lost } steps cannot be recovered
    }.
    .hint = Open it on screen, or give --save NEW, to go on from what is whole. This file is kept as it is.
saved-recovered = { $problem } Play goes on in a new file, and the damaged one is kept.
saved-newer = This line was written by a newer release of bleedout. The file is whole, and is left as it is.
    .hint = Update bleedout to open it.
cannot-record = This cannot be written down: { $cause }
saved-unrecoverable = The start of this saved fight is damaged or cut off, so it cannot be opened.
save-exists = This file already exists, and --save never replaces one.
    .hint = Pick another name, or open that file to go on with it.
fight-in-use = This fight is already open in another bleedout.
    .hint = Go on there, or quit that one first.
seed-kept = A saved fight keeps its own dice, whatever --seed says.
copy-saved = A copy is saved in { $file }.
saving-moved = The fight is now saved in { $file }.
export-leaves-out = It leaves out the { $wounds ->
        [no] effects
       *[other] { $effects ->
            [no] wounds
           *[other] wounds and effects
        }
    }, which "save" keeps.
exported = The encounter is written to { $file }.
kept = { $name } is in your library: { $file }
library-flawed = { $cause } A library file could not be read: { $problem }
library-unread = A file of your library is left out: { $problem }
table-unread = A table of yours is left out: { $problem }
party-empty = { $file } has nobody on the Players side.
party-replaces = Already here, and replaced: { $who }.
party-ruleset = This party plays { $theirs }, and the fight is { $ours }.
import-name = Imported characters
library-built-in = built-in
library-added = { $folder } is in your library, with { $count ->
            [one] 1 entry
           *[other] { $count } entries
        }.{ $unplayable ->
            [0] {""}
           *[other] {" "}{ $unplayable } more cannot be played: "bleedout library list" says why.
        }
library-removed = { $folder } is no longer in your library.
library-no-such-folder = This folder is not in your library.
library-nothing-found = Nothing in the library has such a name.
library-unplayable = { $name } cannot be played: { $cause }
library-cannot-be-played = cannot be played: { $cause }
library-loop = This link leads back to a folder that holds it.
library-too-many-files = Only its first { $most } files are read. Add the folders that you need in its place.
library-too-deep = More than { $most } opponents are each made from the next.
library-more-unread = And { $count } more: "bleedout library list" names them.
library-kind-combatant = combatant
library-kind-weapon = weapon
library-kind-armor = armor
library-kind-spell = spell
library-kind-effect = effect
library-kind-encounter = encounter
library-kind-other = table row
export-over-campaign = { $file } is a campaign's index, so an encounter will not replace it.
