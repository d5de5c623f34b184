about-import-skills = Whether the figures after skills are ratings or whole dice pools, where the text does not say.
term-ratings = ratings
cli-skills = Whether the figures after skills are ratings or dice pools, where a stat block does not say
import-no-roster = This is not a roster for this game.
    .hint = A roster has a "Name" column, and others for the sheet's fields and skills. Stat blocks and Chummer saves are for Shadowrun 4.
import-other-game = This is for another game: { $games }.
import-which-game = The columns do not tell which game this is for.
    .hint = Give --ruleset with one of: { $games }.
import-mixed-games = These files are not all for the same game.
    .hint = Import them one by one, or give --ruleset.
import-skills-unused = --skills is only for stat blocks and rosters.
statblock-edition = This is for Shadowrun { $edition ->
        [early] 1, 2 or 3
       *[other] { $edition }
    }, not Shadowrun 4: line { $line } has "{ $text }".
statblock-lacks = The attributes from line { $line } lack { $missing }.
    .hint = Give each a label and a figure, as in "Body 4" or "Body 4 (6)".
statblock-pools = { $who } has "{ $skill }": are the figures after skills ratings, or whole dice pools?
    .hint = Give --skills ratings or --skills pools. In a fight, give skills=ratings or skills=pools.
    .form = Say which they are.
roster-figures = line { $line }, { $weapons } { $weapons ->
        [one] weapon
       *[other] weapons
    }
roster-row = Line { $line } has { $values } cells under { $headings } headings.
    .hint = Put quotes around a cell that holds a comma or a semicolon.
roster-nameless = Line { $line } has figures, but no name.
roster-line = Line { $line }: { $cause }
roster-no-pools = In this game, the figures after skills are always ratings.
roster-short = line { $line } has fewer cells than there are headings, so its last ones are taken as empty
roster-titles = rows taken as titles or totals, and left out: { $titles }
roster-skill = the column "{ $heading }" is taken as a skill that the rules do not know
roster-unread = the column "{ $heading }" is not understood, and is kept in the notes
roster-slip = the column "{ $heading }" is not understood, and is kept in the notes: is it "{ $near }"?
roster-weapon-lacks = The weapon "{ $weapon }" needs its { $field }, in brackets after its name.
roster-weapon-figure = "{ $figure }" is no figure of a weapon. Begin it with one of: { $fields }.
roster-nobody = Nobody is listed under the headings of line { $line }.
roster-quote = A quotation mark on line { $line } opens a cell, and none closes it.
    .hint = Close it, or take it out.
roster-wounds = This is the size of a monitor, which has at least { $least } boxes. Give wounds in the fight.
roster-skill-or-field = the column "{ $heading }" is taken as the skill: if it is { $field }, write that in full
