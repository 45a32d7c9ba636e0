rps-name = Kő, papír, olló
rps-about = Válassz kezet a robot ellen! A létrán mindnek van szokása.
rps-level-random = Véletlen
rps-level-learner = Kiismer téged
rps-length = Hány pontig?
rps-first-to = { $count } pontig
rps-rock = Kő
rps-paper = Papír
rps-scissors = Olló
rps-choose = Mit mutatsz?
rps-beats-rock = A kő kicsorbítja az ollót.
rps-beats-paper = A papír becsomagolja a követ.
rps-beats-scissors = Az olló elvágja a papírt.
rps-your-point = Tiéd a pont!
rps-its-point = A roboté a pont.
rps-tie = Döntetlen. Újra!
rps-robot = Robot
rps-robot-wins = A robot nyert
rps-habit-none = Egy szokásodra sem jött rá.
rps-habit-favourite = Kihasználta, hogy van egy kedvenc jeled.
rps-habit-repeat = Kihasználta, hogy gyakran ismétled a jelet.
rps-habit-cycle = Kihasználta, hogy sorban mész végig a jeleken.
rps-habit-reaction = Kileste, mit mutatsz győzelem vagy vereség után.
rps-habit-pattern = Kihasználta, hogy a jeleidben ismétlődik egy minta.
rps-help =
    Válassz egy jelet. A kő legyőzi az ollót, az olló a papírt, a papír a követ. A döntetlenért nem jár pont. Az nyer, aki előbb szerez három pontot, hacsak az Opciókban mást nem állítasz be.
    # A robot
    Előbb választ, mint hogy látná a te jeledet. Eleinte teljesen véletlenszerűen dönt. Az Opciókban megengedheted neki, hogy a korábbi körökből kitanulja a szokásaidat, a végén pedig elárulja, melyiket használta ki.
    # Létra
    Minden robotjának van egy szokása. Figyeld a köröket, jöjj rá, és győzd le!
rps-online = Mindketten titokban választotok, és egyszerre derül ki.
rps-friends-point = A barátod pontja.
rps-held = Kész!
rps-rounds = Az eddigi körök, elöl a te kezeddel: { $rounds }
rps-robot-rocky = Szikla
rps-robot-rocky-about = Van egy kedvence
rps-robot-rocky-habit = A szokása: szinte mindig követ mutat.
rps-robot-wheel = Kerék
rps-robot-wheel-about = Szereti a rendet
rps-robot-wheel-habit = A szokása: kő, papír, olló, aztán elölről.
rps-robot-echo = Visszhang
rps-robot-echo-about = Csodál téged
rps-robot-echo-habit = A szokása: az előző kezedet utánozza.
rps-robot-grudge = Morcos
rps-robot-grudge-about = Semmit sem felejt
rps-robot-grudge-habit = A szokása: azt mutatja, ami az előző kezedet üti.
rps-robot-lucky = Mázli
rps-robot-lucky-about = Babonás
rps-robot-lucky-habit = A szokása: a nyerő kezet megtartja, különben a következőre vált.
rps-robot-fidget = Izgő
rps-robot-fidget-about = Mindig újat akar
rps-robot-fidget-habit = A szokása: olyat mutat, amit az előbb egyikőtök sem.
rps-robot-learner = Professzor
rps-robot-learner-about = A te szokásaidat figyeli
