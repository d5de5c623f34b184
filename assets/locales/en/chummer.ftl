chummer-file = { $file } is passed over. { $cause }
chummer-not-data = Its root is <{ $root }>, so it holds none of Chummer's data.
chummer-nameless = { $file } has a row with no name at line { $line }, which is passed over.
chummer-twice = An earlier row has the same name.
chummer-bad-figure = Its <{ $tag }> cannot be read: "{ $text }".
chummer-no-code = Its damage is "{ $text }", which is no damage code.
chummer-ordnance = It is fired or laid, and is no weapon to use by hand.
chummer-no-drain = Its drain is "{ $text }", which does not follow its Force.
chummer-needs-attribute = It needs its attribute, as in "Increase Body".
chummer-no-body = It has no body, and lives in the Matrix.
sr4-needs-force = Its figures follow its Force, so give that, as in force=4.
sr4-type-or-by-force = Its figures follow its Force already, so it takes no type of spirit.
sr4-bad-by-force = "{ $text }" is not an attribute or a skill with its formula, such as "body F+1".
sr4-wears-or-armor = Give either what they wear or their armor, not both.
sr4-unknown-armor = No armor is called "{ $name }". { $is_near ->
        [yes] Did you mean "{ $near }"?
       *[other] Add it to your tables, or add Chummer's folder to the library.
    }
term-wears = wears
term-armors = armors
term-clothing = clothing
term-by-force = by Force
term-cleared = cleared
term-grenade-launcher = grenade launcher
term-missile-launcher = missile launcher
