## Importing
about-import-update = Replaces the sheet of whoever has that name, and keeps their wounds.
about-import-text = Stat blocks or a roster in place of a file, with ¶ for each line end and ⇥ for each tab.
about-import-counts = How many of each, as in "1,4".
term-update = update
term-counts = counts
term-combat-sense = Combat Sense
import-what = Give a file to import, or a text, but not both.
import-neither = This is neither a Chummer save nor a roster, nor does it hold a stat block.
    .hint = A stat block has labelled attributes, such as "Body 4". A roster has a "Name" column, and others for fields and skills.
import-counts = Give one count for each of the { $characters }, not all of them 0.
import-nobody = Nobody called "{ $name }" is here to update.
    .hint = Rename them first, or import without "update".
    .form = Rename them first, or import without updating.
import-updated = { $who } is up to date: { $count ->
        [0] nothing has changed
       *[other] { $changes }
    }.
import-changed = { $field } { $was } → { $now }
import-revised = { $field } revised
import-gained = { $field } ({ $gained }{ $count ->
        [0] {""}
       *[other] {" "}in place of { $lost }
    })
import-figures = Initiative { $initiative }, { $passes } { $passes ->
        [one] pass
       *[other] passes
    }, armor { $ballistic }/{ $impact }
import-summary = { $summary }; side: { $side }
import-notes-cut = notes hold { $most } characters, so what was not understood is cut short by { $cut }
import-count = { $count } { $what ->
        [weapons] { $count ->
        [one] weapon
       *[other] weapons
    }
        [spells] { $count ->
        [one] spell
       *[other] spells
    }
        [powers] { $count ->
        [one] power
       *[other] powers
    }
        [programs] { $count ->
        [one] program
       *[other] programs
    }
        [gear] { $count ->
        [one] item
       *[other] items
    }
       *[other] offstage
    }
import-topic = { $topic ->
        [attribute] attributes that the block does not give, taken as 3: { $names }
        [smartlink] no smartlink, so no smartgun dice for { $names }
        [specialty] give mod=2 when these specializations apply: { $names }
        [skill] skills left out: { $names }
        [weapon-skill] guessed the skill for { $names }
        [rounds-held] the stated damage is taken to include the loaded rounds for { $names }
        [rounds-added] the loaded rounds are added to the stated damage of { $names }
        [raised] a raised figure on a line of its own is taken to follow the last one above: { $names }
        [weapon] weapons left out, having no damage code: { $names }
        [figure] figures that could not be read: { $names }
        [spell-dice] give these as mod= when casting: { $names }
        [spell] spells that the tables lack, to be added with "spell": { $names }
        [power] powers that are only shown, for you to rule: { $names }
        [drain] no tradition is given, so drain goes with Logic
        [surplus] no room on the sheet for { $names }
        [unread] not understood, and kept in the notes: { $names }
        [stock] a stock or a mount is taken to be in use on { $names }
        [blast] as weapons these hit one target, so use "blast" for their area: { $names }
        [clip] clips taken as { $names }
        [spirit] unknown types of spirit, with Force in every attribute and no powers: { $names }
        [sprite] sprites have their rating in every figure, and no programs: { $names }
        [unloaded] launchers with nothing to fire have the damage of their class: { $names }
        [choice] the first of two figures is taken, so change it where the other holds: { $names }
        [has-smartlink] its wielder is taken to have a smartlink, for 2 dice with { $names }
        [ranges] no ranges are given, so they go by the skill for { $names }
        [barriers] meant only for barriers: { $names }
        [underbarrel] what is under the barrel is a weapon of its own: { $names }
        [craft] taken to be ground craft, so set craft=air or craft=water if need be: { $names }
        [movement] the first way of moving is taken: { $names }
        [rolled] rolled once and for all: { $names }
        [embodied] unable to materialize, so taken to be in a body: { $names }
        [blank] what stands in brackets is for you to rule: { $names }
        [idle] only the casting and the drain are rolled for { $names }
        [counted] only counted, since the tables lack them: { $names }
        [focus] foci count as far as Chummer's totals hold them: { $names }
        [maneuver] maneuvers left out: { $names }
        [autosoft] autosofts that no drone has loaded, to give as its skills: { $names }
        [vehicle-mod] vehicle mods left out: { $names }
        [ammo] rounds that they carry, for "reload": { $names }
       *[other] bonuses left out: { $names }
    }
chummer-printed = This is what Chummer prints, which lacks most figures.
    .hint = Import the .chum file that it saves.
chummer-odd-attributes = The save has unknown attributes ({ $unknown }), and lacks { $missing }.
statblock-row = Line { $line } has { $values } { $values ->
        [one] value
       *[other] values
    } under { $headings } headings: "{ $text }".
    .hint = Give each heading a figure, or a dash.
statblock-value = Line { $line }, under "{ $heading }": { $cause }
statblock-e = The "E" over line { $line } could be Edge or Essence.
    .hint = Write it as "Edg" or "Ess".
statblock-twice = The heading "{ $heading }" stands twice over line { $line }.
one-fight-at-a-time = Several files open together only if all are Chummer saves, stat blocks or rosters.
    .hint = Open one encounter, and bring its players in with --party.
library-strays = { $added } Texts with no stat block or roster are passed over: { $files }
