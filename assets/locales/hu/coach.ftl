## The coach’s sentences. `does` is one of the deeds below, and each sentence has a single full stop.

coach-allowed = { $played } után { $moves } { $does }.
coach-missed = Jobb volt { $moves }, amely { $does }.
coach-found = { $moves } { $does }.
coach-position = Bábvesztés vagy matt nem látszik, de { $played } egyértelműen rosszabb állást hagy, mint { $best }.
coach-quiet = { $played } azonnal nem nyer semmit, de ez adja a legjobb állást.
coach-sacrifice = { $played } anyagot áldoz, mégis ez a motor választása.
coach-mates = { $moves ->
        [one] mattot ad
       *[other] { $moves } lépésben mattot ad
    }
coach-takes = leüti { $first } ({ $square })
coach-forks = villába fogja { $first } és { $second }
coach-pins = leköti { $first }, amely { $second } fedezi
coach-exploits-pin = megtámadja { $first }, amely kötésben van
coach-skewers = felnyársalja { $first } és mögötte { $second }
coach-discovers = vonalat nyit, amelyen a { $piece } támadja { $first }
coach-traps = csapdába ejti { $first }
coach-promotes = átváltozáshoz juttat egy gyalogot
coach-and-so = { $deed }, és { $wins }
coach-and-in-the-end = { $deed }, és végül { $wins }
coach-in-moves = { $moves } lépésen belül { $wins }
coach-wins = nyer { $won }
coach-wins-for = nyer { $won }, cserébe ad { $given }
coach-wins-piece = megnyeri { $won } ({ $square })
coach-wins-piece-for = megnyeri { $won } ({ $square }), cserébe ad { $given }
coach-and = { $first } és { $second }
coach-object-pawn = a gyalogot
coach-object-knight = a huszárt
coach-object-bishop = a futót
coach-object-rook = a bástyát
coach-object-queen = a vezért
coach-object-king = a királyt
coach-count-pawn = { $count ->
        [one] egy gyalogot
       *[other] { $count } gyalogot
    }
coach-count-knight = { $count ->
        [one] egy huszárt
       *[other] { $count } huszárt
    }
coach-count-bishop = { $count ->
        [one] egy futót
       *[other] { $count } futót
    }
coach-count-rook = { $count ->
        [one] egy bástyát
       *[other] { $count } bástyát
    }
coach-count-queen = { $count ->
        [one] egy vezért
       *[other] { $count } vezért
    }
coach-defended = { $played } után a válasz { $reply }, és a lehetőség elszállt.
coach-stalemate = { $played } patt, az pedig csak döntetlen.
