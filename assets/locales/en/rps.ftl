rps-name = Rock, paper, scissors
rps-about = Pick a hand and outguess the robot.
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
rps-online = Both choose unseen, and the hands are shown together.
rps-friends-point = Your friend’s point.
rps-held = Ready!
