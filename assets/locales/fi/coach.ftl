## The coach’s sentences. `does` is one of the deeds below, and each sentence has a single full stop.

coach-allowed = Siirron { $played } jälkeen { $moves } { $does }.
coach-missed = Parempi oli { $moves }, joka { $does }.
coach-found = { $moves } { $does }.
coach-position = Nappulan menetystä tai mattia ei näy, mutta { $played } jättää selvästi huonomman aseman kuin { $best }.
coach-quiet = { $played } ei voita heti mitään, mutta antaa parhaan aseman.
coach-sacrifice = { $played } uhraa materiaalia ja on silti moottorin valinta.
coach-mates = { $moves ->
        [one] tekee matin
       *[other] pakottaa matin { $moves } siirrossa
    }
coach-takes = lyö { $first } ruudusta { $square }
coach-forks = haarukoi { $first } ja { $second }
coach-pins = kiinnittää { $first } { $second } eteen
coach-exploits-pin = ottaa kohteekseen kiinnitetyn { $first }
coach-skewers = seivästää { $first } ja sen takana olevan { $second }
coach-discovers = avaa linjan, jota pitkin { $piece } hyökkää { $first } kimppuun
coach-traps = saartaa { $first }
coach-promotes = vie sotilaan korotukseen
coach-and-so = { $deed } ja { $wins }
coach-and-in-the-end = { $deed } ja lopulta { $wins }
coach-in-moves = { $wins } { $moves } siirron kuluessa
coach-wins = voittaa { $won }
coach-wins-for = voittaa { $won } antamalla { $given }
coach-wins-piece = voittaa { $won } ruudusta { $square }
coach-wins-piece-for = voittaa { $won } ruudusta { $square } antamalla { $given }
coach-and = { $first } ja { $second }
coach-object-pawn = sotilaan
coach-object-knight = ratsun
coach-object-bishop = lähetin
coach-object-rook = tornin
coach-object-queen = daamin
coach-object-king = kuninkaan
coach-count-pawn = { $count ->
        [one] sotilaan
       *[other] { $count } sotilasta
    }
coach-count-knight = { $count ->
        [one] ratsun
       *[other] { $count } ratsua
    }
coach-count-bishop = { $count ->
        [one] lähetin
       *[other] { $count } lähettiä
    }
coach-count-rook = { $count ->
        [one] tornin
       *[other] { $count } tornia
    }
coach-count-queen = { $count ->
        [one] daamin
       *[other] { $count } daamia
    }
coach-defended = Siirtoon { $played } vastataan { $reply }, ja tilaisuus on ohi.
coach-stalemate = { $played } on patti eli vain tasapeli.
