hangman-name = Hangman
hangman-about = Guess the word, one letter at a time.
hangman-level-pictures = Pictures
hangman-level-easy = Easy
hangman-level-medium = Medium
hangman-level-hard = Hard
hangman-level-expert = Expert
hangman-level-pictures-note = Short words, each with its picture.
hangman-level-expert-note = Harder words and phrases. A clue costs a miss.
hangman-words = Words
hangman-source-built-in = Ours
hangman-source-own = My list
hangman-source-friend = A friend’s, on this device
hangman-category = Category
hangman-category-any = Any
hangman-category-animals = Animals
hangman-category-food = Food
hangman-category-home = Home
hangman-category-nature = Nature
hangman-category-body = Body
hangman-category-clothes = Clothes
hangman-category-school = School
hangman-category-sports = Sports
hangman-category-travel = Travel
hangman-category-jobs = Jobs
hangman-category-music = Music
hangman-category-town = Town
hangman-category-pictures = What is it?
hangman-category-expert = Word or phrase
hangman-category-own = From my list
hangman-category-friend = A friend’s word
hangman-word-language = Language of the words
hangman-same-language = As the app
hangman-gentle = Snowman instead of gallows
hangman-choose-list = Choose a text file
hangman-list-note = One word or phrase on each line, or with commas between them.
hangman-list-count = Your list has { $count } { $count ->
        [one] word
       *[other] words
    }.
hangman-list-skipped = Left out: { $count }. The first is “{ $text }” on line { $line }. A word has 2 to { $most } characters and no digits or signs.
hangman-list-empty = there is no word in the file
hangman-list-too-large = the file is over 1 MB
hangman-list-many-letters = the list has more than { $most } different letters
hangman-type-secret = Friend, type a word while the others look away.
hangman-rub-out = Rub out
hangman-peek = Show
hangman-ready = Ready
hangman-hint-note = Shows a letter, and costs a miss
hangman-misses-left = { $count } { $count ->
        [one] miss
       *[other] misses
    } left
hangman-word-was = The word was “{ $word }”.
hangman-help =
    Find the hidden word by choosing letters. A right letter fills its slots, and a wrong one adds to the picture. Eight misses lose the game. A letter you have tried costs nothing again.
    # Letters
    Each slot holds one character, so a pair such as sh, ny or sz takes two slots. Letters with accents, such as ä and ő, have keys of their own.
    # Hints
    A hint shows a letter and costs a miss.
    # More ways to play
    In Options a friend can type the word in secret, or you can add a list of your own. Those games stay off the leaderboard.
hangman-online = You set a word and your friend guesses it. Then you swap.
hangman-type-for-rival = Type a word for your friend to guess.
hangman-rival-sets = { $name } is thinking of a word…
hangman-category-yours = Your word
hangman-clue = Clue for a miss
hangman-clue-note = Says what it means, and costs a miss
hangman-no-key = There is no key for “{ $letter }”, so it is left out.
hangman-accent-dropped = That accent has no key, so the plain letter stands for it.
hangman-too-long = A word can have at most { $most } characters.
hangman-coach = Coach
hangman-coach-note = Before each guess: how many of Parlour’s words still fitted, and the letter that would have ruled out most.
hangman-coach-one = Only this word fitted.
hangman-coach-best = { $count } words fitted. That was the best letter.
hangman-coach-better = { $count } words fitted. { $letter } would have told most.
