do-gunnery = Fire a mounted weapon
page-chase = Chase
page-chase-escape = Getaway
page-chase-driver = at the wheel
phone-gap = { $gap } · { $meters } m
phone-drives = drives { $vehicle }
phone-aboard = aboard { $vehicle }
phone-chases = chases { $quarry }: { $gap } gap
seen-boards = { $who } boards { $vehicle }.
seen-drives = { $who } takes the wheel of { $vehicle }.
seen-gets-out = { $who } gets out of { $vehicle }.
seen-chases = { $who } chases { $quarry }, at a { $gap } gap.
seen-out-of-chase = { $who } is out of the chase.
seen-gap = { $who } { $closer ->
        [yes] closes in
       *[other] drops back
    }: { $gap } gap.
seen-sr4-crashes = { $who } crashes!
seen-sr4-keeps-control = { $who } stays under control.
seen-sr4-breaks-off = { $count ->
        [0] { $who } fails to break off, and must begin again.
       *[other] { $who } breaks off: { $count } of { $needed }.
    }
seen-sr4-escapes = { $who } gets away!
seen-sr4-grapples = { $who } { $works ->
        [yes] { $how ->
            [subdue] takes hold of
            [trip] trips
           *[other] disarms
        }
       *[other] fails to { $how }
    } { $target }.
seen-sr4-squeezes = { $who } puts pressure on { $target }.
seen-sr4-falls-from = { $who } falls { $meters } m.
