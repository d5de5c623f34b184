odds-of-success = Succeeds { $hit }
odds-of-effect = Takes effect { $hit } · mean damage { $mean } · down { $down } · dead { $dead }
odds-with-toxin = { $odds } · toxin { $toxin }
odds-of-nobody = No odds: this would harm nobody.
odds-friend = { $mark } friend
odds-hit = { $blow ->
        [yes] hit
       *[other] works
    }
odds-mean = mean
odds-down = down
odds-dead = dead
odds-more = and { $count } more
