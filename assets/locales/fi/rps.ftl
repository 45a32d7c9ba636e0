rps-name = Kivi, paperi, sakset
rps-about = Valitse käsi ja ole robottia ovelampi.
rps-level-random = Arpoo
rps-level-learner = Oppii tapasi
rps-length = Pisteitä voittoon
rps-first-to = Voittoon { $count } { $count ->
        [one] piste
       *[other] pistettä
    }
rps-rock = Kivi
rps-paper = Paperi
rps-scissors = Sakset
rps-choose = Valitse käsi
rps-beats-rock = Kivi tylsyttää sakset.
rps-beats-paper = Paperi peittää kiven.
rps-beats-scissors = Sakset leikkaavat paperin.
rps-your-point = Piste sinulle!
rps-its-point = Piste robotille.
rps-tie = Tasan. Uudestaan!
rps-robot = Robotti
rps-robot-wins = Robotti voitti
rps-habit-none = Se ei huomannut sinulla mitään tapaa.
rps-habit-favourite = Se huomasi, että suosit yhtä kättä.
rps-habit-repeat = Se huomasi, että toistat usein saman käden.
rps-habit-cycle = Se huomasi, että kierrät kädet järjestyksessä.
rps-habit-reaction = Se huomasi, mitä teet voiton tai tappion jälkeen.
rps-habit-pattern = Se huomasi valinnoissasi toistuvan kuvion.
rps-help =
    Valitse käsi. Kivi voittaa sakset, sakset voittavat paperin ja paperi voittaa kiven. Tasapelistä ei saa pistettä. Ensimmäisenä kolme pistettä saanut voittaa, ellet vaihda pistemäärää Valinnoissa.
    # Robotti
    Se valitsee kätensä ennen kuin näkee sinun kätesi. Aluksi se vain arpoo. Valinnoissa voit antaa sen oppia tapasi aiemmista kierroksista, ja lopuksi se kertoo, mitä tapaasi se käytti hyväkseen.
rps-online = Kumpikin valitsee salassa, ja kädet näytetään yhtä aikaa.
rps-friends-point = Piste kaverille.
rps-held = Valmis!
