form-matches = { $count ->
    [0] Nothing matches "{ $typed }".
    [one] 1 match for "{ $typed }"
    *[other] { $count } matches for "{ $typed }"
    }
form-origin = Source: { $origin }
form-waiting = Waiting for { $who }.
does-search-library = library
does-whole-squad = squad
term-learns = new skill
about-set-learns = Skills to add or to change, as in "dodge 3". The others stay.
settings-palette = What is drawn in place of each color: a name such as "blue" or "light red", a number up to "255", or a code such as "#af5f00".
settings-form-keys = Inside a form. Enter, Esc, Left and Right keep their meaning, and can have a second key.
settings-form-key = { $name } cannot be changed, since forms need that key.
    .hint = Pick a capital letter, a sign such as ~, or one of F1 to F12.
settings-bad-color = "{ $text }" is not a color.
    .hint = Give a name such as "blue" or "light red", a number up to "255", or a code such as "#af5f00".
