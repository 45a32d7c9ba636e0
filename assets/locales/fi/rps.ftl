rps-name = Kivi, paperi, sakset
rps-about = Valitse käsi robottia vastaan. Tikkailla jokaisella on tapansa.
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
    # Tikkaat
    Jokaisella tikkaiden robotilla on tapansa. Seuraa kierroksia, keksi tapa ja voita robotti.
rps-online = Kumpikin valitsee salassa, ja kädet näytetään yhtä aikaa.
rps-friends-point = Piste kaverille.
rps-held = Valmis!
rps-rounds = Kierrokset tähän asti, oma kätesi ensin: { $rounds }
rps-robot-rocky = Järkäle
rps-robot-rocky-about = Sillä on suosikki
rps-robot-rocky-habit = Sen tapa: se näyttää lähes aina kiven.
rps-robot-wheel = Ratas
rps-robot-wheel-about = Pitää järjestyksestä
rps-robot-wheel-habit = Sen tapa: kivi, paperi, sakset ja taas alusta.
rps-robot-echo = Kaiku
rps-robot-echo-about = Ihailee sinua
rps-robot-echo-habit = Sen tapa: se matkii edellistä kättäsi.
rps-robot-grudge = Kauna
rps-robot-grudge-about = Ei unohda mitään
rps-robot-grudge-habit = Sen tapa: se näyttää sen, mikä voittaa edellisen kätesi.
rps-robot-lucky = Onni
rps-robot-lucky-about = On taikauskoinen
rps-robot-lucky-habit = Sen tapa: se pitää voittokäden, muuten ottaa seuraavan.
rps-robot-fidget = Hyrrä
rps-robot-fidget-about = Haluaa jotain uutta
rps-robot-fidget-habit = Sen tapa: se näyttää käden, jota kumpikaan ei juuri näyttänyt.
rps-robot-learner = Professori
rps-robot-learner-about = Etsii sinun tapojasi
