rps-name = Rock, paper, scissors
rps-about = Pick a hand against a robot. On the ladder, each has a habit.
rps-level-random = Random
rps-level-learner = Learns your habits
rps-length = Points to win
rps-first-to = First to { $count }
rps-rock = Rock
rps-paper = Paper
rps-scissors = Scissors
rps-choose = Choose a hand
rps-beats-rock = Rock blunts scissors.
rps-beats-paper = Paper wraps rock.
rps-beats-scissors = Scissors cut paper.
rps-your-point = Your point!
rps-its-point = The robot’s point.
rps-tie = A tie. Go again!
rps-robot = Robot
rps-robot-wins = The robot wins
rps-habit-none = It found no habit of yours.
rps-habit-favourite = It used your habit of choosing one hand most.
rps-habit-repeat = It used your habit of repeating a hand.
rps-habit-cycle = It used your habit of going round the hands in order.
rps-habit-reaction = It used how you answer a win or a loss.
rps-habit-pattern = It used a pattern that your hands repeat.
rps-help =
    Choose a hand. Rock beats scissors, scissors beat paper, and paper beats rock. A tie scores nothing. The first to three points wins, unless you choose another length in Options.
    # The robot
    It picks its hand before it sees yours. At first it picks by pure chance. In Options you can let it learn your habits from your earlier rounds, and afterwards it tells which habit it used.
    # The ladder
    Each of its robots has a habit. Watch the strip of rounds, find the habit, and beat it.
rps-online = Both choose unseen, and the hands are shown together.
rps-friends-point = Your friend’s point.
rps-held = Ready!
rps-rounds = The rounds so far, your hand first: { $rounds }
rps-robot-rocky = Rocky
rps-robot-rocky-about = Has a favourite
rps-robot-rocky-habit = Its habit: it nearly always shows rock.
rps-robot-wheel = Wheel
rps-robot-wheel-about = Likes order
rps-robot-wheel-habit = Its habit: rock, paper, scissors, and round again.
rps-robot-echo = Echo
rps-robot-echo-about = Admires you
rps-robot-echo-habit = Its habit: it copies your last hand.
rps-robot-grudge = Grudge
rps-robot-grudge-about = Forgets nothing
rps-robot-grudge-habit = Its habit: it shows what beats your last hand.
rps-robot-lucky = Lucky
rps-robot-lucky-about = Is superstitious
rps-robot-lucky-habit = Its habit: it keeps a winning hand, and else takes the next.
rps-robot-fidget = Fidget
rps-robot-fidget-about = Wants something new
rps-robot-fidget-habit = Its habit: it shows a hand that neither of you just showed.
rps-robot-learner = Professor
rps-robot-learner-about = Looks for your habits
