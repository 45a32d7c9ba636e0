## The coach’s sentences. `does` is one of the deeds below, and each sentence has a single full stop.

coach-allowed = After { $played }, { $moves } { $does }.
coach-missed = Better was { $moves }, which { $does }.
coach-found = { $moves } { $does }.
coach-position = No lost piece or mate can be shown, but { $played } leaves a clearly worse position than { $best }.
coach-quiet = { $played } wins nothing at once, but leaves the best position.
coach-sacrifice = { $played } gives up material, and is still the engine’s choice.
coach-mates = { $moves ->
        [one] is checkmate
       *[other] forces mate in { $moves } moves
    }
coach-takes = takes { $first } on { $square }
coach-forks = forks { $first } and { $second }
coach-pins = pins { $first } to { $second }
coach-exploits-pin = attacks { $first }, which is pinned
coach-skewers = skewers { $first } and { $second } behind it
coach-discovers = uncovers the { $piece }’s attack on { $first }
coach-traps = traps { $first }
coach-promotes = gets a pawn through to promote
coach-and-so = { $deed }, and { $wins }
coach-and-in-the-end = { $deed }, and in the end { $wins }
coach-in-moves = { $wins } within { $moves } moves
coach-wins = wins { $won }
coach-wins-for = wins { $won } for { $given }
coach-wins-piece = wins { $won } on { $square }
coach-wins-piece-for = wins { $won } on { $square } for { $given }
coach-and = { $first } and { $second }
coach-object-pawn = the pawn
coach-object-knight = the knight
coach-object-bishop = the bishop
coach-object-rook = the rook
coach-object-queen = the queen
coach-object-king = the king
coach-count-pawn = { $count ->
        [one] a pawn
       *[other] { $count } pawns
    }
coach-count-knight = { $count ->
        [one] a knight
       *[other] { $count } knights
    }
coach-count-bishop = { $count ->
        [one] a bishop
       *[other] { $count } bishops
    }
coach-count-rook = { $count ->
        [one] a rook
       *[other] { $count } rooks
    }
coach-count-queen = { $count ->
        [one] a queen
       *[other] { $count } queens
    }
coach-defended = After { $played }, the answer is { $reply }, and the chance has gone.
coach-stalemate = { $played } is stalemate, which is only a draw.
