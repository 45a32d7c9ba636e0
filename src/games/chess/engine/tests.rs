use super::*;
use crate::games::chess::{
    fen,
    line::{Line, Reason},
};
use proptest::prelude::*;
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use shakmaty::{Chess, EnPassantMode, Move, Position, Role};

fn at(fen: &str) -> PositionHistory {
    PositionHistory::new(fen::parse(fen, None).unwrap())
}

fn best(history: &PositionHistory, nodes: u64) -> (Eval, String) {
    let (eval, line) = Engine::new(1).search(history, &Limits::nodes(nodes), |_| true).lines.remove(0);
    (eval, history.to_uci(&line).remove(0))
}

fn play_out(start: Chess, mut choose: impl FnMut(&PositionHistory) -> Move) -> Line {
    let mut line = Line::new(start);
    while line.ending().is_none() {
        line.play(choose(&PositionHistory::of_line(&line)));
    }
    line
}

fn random_game(seed: u64, plies: usize) -> PositionHistory {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let start = if seed.is_multiple_of(2) { Chess::new() } else { fen::chess960(seed as u16) };
    (0..plies).fold(PositionHistory::new(start), |history, _| {
        let played = history.position().legal_moves().choose(&mut random).copied();
        match played {
            Some(played) => history.after(played),
            None => history,
        }
    })
}

#[test]
fn it_finds_mates_and_tactics() {
    assert_eq!(best(&at("6k1/5ppp/8/8/8/8/8/R3K3 w"), 1000), (Eval::Mates(1), "a1a8".into()));
    assert_eq!(best(&at("4r2k/6pp/7N/3Q4/8/8/5PPP/6K1 w"), 50_000), (Eval::Mates(2), "d5g8".into()));
    assert_eq!(best(&at("7k/R7/1R6/8/8/8/8/K7 b"), 1000).0, Eval::Mated(1));
    assert_eq!(best(&at("8/2q1P1k1/8/8/8/8/PP6/K7 w"), 20_000).1, "e7e8n");
}

#[test]
fn it_mates_with_king_and_rook() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    // The levels below 8 may overlook that the rook can be taken.
    for fen in ["8/8/8/4k3/8/8/8/R3K3 w", "7r/8/8/3K4/8/8/8/k7 b"] {
        let line =
            play_out(fen::parse(fen, None).unwrap(), |now| Level::nearest(8).play(now, &mut random).best().unwrap());
        assert_eq!(line.ending().unwrap().reason, Reason::Checkmate, "{fen}");
    }
}

#[test]
fn a_side_that_is_losing_takes_a_repetition_or_the_fifty_moves() {
    let start = at("6k1/8/8/8/8/q7/r7/6KN w");
    let moves = ["h1g3", "g8g7", "g3h1", "g7g8", "h1g3", "g8g7", "g3h1"].map(String::from);
    let twice = start.parse_line(&moves).into_iter().fold(start.clone(), PositionHistory::after);
    assert_eq!(
        best(&twice.clone().after(twice.parse_move("g7g8").unwrap()), 5000),
        (Eval::Centipawns(0), "h1g3".into())
    );
    assert_eq!(best(&at("6k1/8/8/8/8/q7/r7/6KN w - - 99 80"), 5000).0, Eval::Centipawns(0));
}

#[test]
fn an_exchange_counts_the_pieces_behind() {
    let wins =
        |fen, uci, threshold| exchange::wins_at_least(at(fen).position(), at(fen).parse_move(uci).unwrap(), threshold);
    assert!(wins("3r2k1/8/8/3p4/8/8/3R4/3R2K1 w", "d2d5", 100) && !wins("3r2k1/8/8/3p4/8/8/3R4/3R2K1 w", "d2d5", 101));
    assert!(wins("3r2k1/8/8/3p4/8/8/3R4/6K1 w", "d2d5", -400) && !wins("3r2k1/8/8/3p4/8/8/3R4/6K1 w", "d2d5", -399));
}

fn after(moves: &str) -> PositionHistory {
    moves.split_whitespace().fold(PositionHistory::new(Chess::new()), |history, uci| {
        let played = history.parse_move(uci).unwrap();
        history.after(played)
    })
}

/// What a level plays in a hundred tries.
fn replies(level: u32, history: &PositionHistory) -> Vec<String> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut reply = || Level::nearest(level).play(history, &mut random).best().unwrap();
    (0..100).flat_map(|_| history.to_uci(&[reply()])).collect()
}

fn count(replies: &[String], wanted: &str) -> usize {
    replies.iter().filter(|reply| wanted.contains(reply.as_str())).count()
}

#[test]
fn openings_are_real_and_more_varied_at_higher_levels() {
    let [homely, varied] = [1, 8].map(|level| replies(level, &after("e2e4")));
    assert_eq!(count(&homely, "e7e5 e7e6 d7d5"), 100);
    assert_eq!(count(&varied, "e7e5 c7c5 e7e6 c7c6 d7d5 d7d6 g8f6 g7g6"), 100);
    assert!(count(&varied, "c7c5") > 10 && count(&varied, "e7e5") > 10);
}

#[test]
fn a_weak_level_recaptures_and_sees_the_last_moves_threat_but_misses_a_far_capture() {
    let recapture = after("e2e4 e7e5 g1f3 b8c6 a2a3 a7a5 f1b5 h7h6 b5c6");
    assert!(count(&replies(3, &recapture), "b7c6 d7c6") > 75);
    assert_eq!(count(&replies(6, &recapture), "b7c6 d7c6"), 100);
    let attacked = after("e2e4 g8f6 a2a3 a7a6 e4e5");
    assert!(replies(5, &attacked).iter().filter(|reply| reply.starts_with("f6")).count() > 90);
    let free_queen = at("rnb1kbnr/pppp1ppp/8/4p1q1/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 0 9");
    assert!(count(&replies(1, &free_queen), "c1g5") < 50);
    assert_eq!(count(&replies(8, &free_queen), "c1g5"), 100);
}

#[test]
fn even_the_weakest_levels_castle_and_keep_their_kings_at_home() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut castled = 0;
    for level in (1..=4).cycle().take(20) {
        let mut history = PositionHistory::new(Chess::new());
        for _ in 0..24 {
            let Some(played) = Level::nearest(level).play(&history, &mut random).best() else { break };
            let is_walk = played.role() == Role::King && !played.is_castle() && !played.is_capture();
            assert!(!is_walk || history.position().is_check(), "{}", fen::write(history.position()));
            castled += usize::from(played.is_castle());
            history = history.after(played);
        }
    }
    assert!(castled >= 28, "{castled} of 40");
}

proptest! {
    #![proptest_config(crate::testing::seeded(60))]

    #[test]
    fn both_colours_and_both_wings_are_judged_alike(seed: u64, plies in 0..160_usize) {
        let position = random_game(seed, plies).position().clone();
        let (mut mirrored, mut flipped) = (position.to_setup(EnPassantMode::Legal), position.to_setup(EnPassantMode::Legal));
        mirrored.mirror();
        flipped.board.flip_horizontal();
        for setup in [mirrored, flipped] {
            let other = fen::from_setup(setup, position.castles().mode()).unwrap();
            prop_assert_eq!(evaluation::TUNED.evaluate(&other), evaluation::TUNED.evaluate(&position));
        }
    }

    #[test]
    fn every_line_is_legal_and_the_same_in_a_worker(seed: u64, plies in 0..160_usize, nodes in 1..3000_u64) {
        let history = random_game(seed, plies);
        let search = |history| Engine::new(1).search(history, &Limits { lines: 3, ..Limits::nodes(nodes) }, |_| true);
        let (report, sent) = (search(&history), serde_json::from_str(&serde_json::to_string(&history).unwrap()).unwrap());
        let firsts: std::collections::HashSet<_> = report.lines.iter().map(|(_, line)| line[0]).collect();
        prop_assert_eq!(firsts.len(), history.position().legal_moves().len().min(3));
        prop_assert!(report.lines.iter().all(|(_, line)| history.parse_line(&history.to_uci(line)) == *line));
        prop_assert_eq!(search(&sent), report);
    }
}
