do-gunnery = Tirer à l'arme montée
page-chase = Poursuite
page-chase-escape = Fuite
page-chase-driver = au volant
phone-gap = { $gap } · { $meters } m
phone-drives = conduit { $vehicle }
phone-aboard = à bord de { $vehicle }
phone-chases = poursuit { $quarry } : distance { $gap }
seen-boards = { $who } monte à bord de { $vehicle }.
seen-drives = { $who } prend le volant de { $vehicle }.
seen-gets-out = { $who } descend de { $vehicle }.
seen-chases = { $who } poursuit { $quarry }, à distance { $gap }.
seen-out-of-chase = { $who } quitte la poursuite.
seen-gap = { $who } { $closer ->
        [yes] se rapproche
       *[other] perd du terrain
    } : distance { $gap }.
seen-sr4-crashes = { $who } a un accident !
seen-sr4-keeps-control = { $who } reste sous contrôle.
seen-sr4-breaks-off = { $count ->
        [0] { $who } ne parvient pas à les semer, et tout est à refaire.
       *[other] { $who } prend le large : { $count } sur { $needed }.
    }
seen-sr4-escapes = { $who } sème ses poursuivants !
seen-sr4-grapples = { $who } { $works ->
        [yes] { $how ->
            [subdue] maîtrise
            [trip] renverse
           *[other] désarme
        }
       *[other] ne parvient pas à { $how ->
            [subdue] maîtriser
            [trip] renverser
           *[other] désarmer
        }
    } { $target }.
seen-sr4-squeezes = { $who } fait une clé à { $target }.
seen-sr4-falls-from = { $who } chute de { $meters } m.
