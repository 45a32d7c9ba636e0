use super::*;
use crate::{
    games::chess::{
        engine::{Level, PositionHistory},
        fen,
        jobs::AnalysisJob,
    },
    play::Job,
};
use rand::{SeedableRng, rngs::ChaCha8Rng};

fn search(position: &Chess) -> (Eval, Vec<Move>) {
    let history = PositionHistory::new(position.clone());
    AnalysisJob::quick(history.clone(), None).run().unwrap().best_line(&history)
}

fn explain(before: &Chess, played: Move) -> Explanation {
    let (best, reply) = (search(before), search(&before.clone().play(played).unwrap()));
    let [best, reply] = [&best, &reply].map(|(eval, moves)| BestLine { eval: *eval, moves });
    Explanation::of_slip(before, played, best, reply)
}

fn slip(fen: &str, san: &str) -> Explanation {
    let before = fen::parse(fen, None).unwrap();
    explain(&before, san.parse::<SanPlus>().unwrap().san.to_move(&before).unwrap())
}

#[test]
fn each_motif_gets_its_sentence() {
    for (fen, san, motif, sentence) in [
        ("r5k1/5ppp/8/8/8/8/5PPP/1R4K1 b", "Ra2", Motif::MateAllowed, "After Ra2, Rb8# is checkmate."),
        ("6k1/5ppp/8/8/8/8/5PPP/1R4K1 w", "h3", Motif::MateMissed, "Better was Rb8#, which is checkmate."),
        ("6k1/pp3ppp/5n2/8/8/3B4/PP3PPP/6K1 b", "Ne4", Motif::Hanging, "After Ne4, Bxe4 wins the knight on e4."),
        (
            "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 b",
            "h6",
            Motif::Fork,
            "After h6, Nc7+ forks the king and the rook, and wins a rook.",
        ),
        ("4k3/pp3ppp/8/3q4/8/8/PP1N1PPP/R4K2 b", "Qe6", Motif::Pin, "After Qe6, Re1 pins the queen to the king"),
        ("r7/4k3/8/8/8/8/1PP4R/1K6 b", "Ke8", Motif::Skewer, "After Ke8, Rh8+ skewers the king and the rook"),
        (
            "6k1/pp3ppp/8/q7/8/3B4/PP3PPP/3R2K1 b",
            "Qd5",
            Motif::Discovered,
            "After Qd5, Bxh7+ uncovers the rook’s attack on the queen",
        ),
    ] {
        let explanation = slip(fen, san);
        assert!(explanation.text().starts_with(sentence), "{}", explanation.text());
        assert_eq!(explanation.motif(), motif);
    }
}

#[test]
fn a_trapped_piece_and_a_quiet_slip_are_told_apart() {
    let before = fen::parse("r1bqkbnr/5ppp/p2p4/1pp5/4P3/1B6/PPP2PPP/RNBQK2R b KQkq", None).unwrap();
    let line = PositionHistory::new(before.clone()).parse_line(&["c5c4", "e1g1", "c4b3", "a2b3"].map(String::from));
    let found = Explanation::of_good_move(&before, BestLine { eval: Eval::Centipawns(200), moves: &line }).unwrap();
    assert_eq!(found.text(), "c4 traps the bishop, and wins a bishop for a pawn.");
    let quiet = slip("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq", "Nh3");
    assert!(quiet.motif() == Motif::Position && quiet.text().contains("No lost piece or mate"), "{}", quiet.text());
}

#[test]
fn every_claim_holds_when_its_line_is_played() {
    let (mut random, mut claims) = (ChaCha8Rng::seed_from_u64(1), 0);
    let mut history = PositionHistory::new(Chess::new());
    for _ in 0..100 {
        let Some(played) = Level::nearest(3).play(&history, &mut random).best() else {
            history = PositionHistory::new(Chess::new());
            continue;
        };
        let explanation = explain(history.position(), played);
        let (start, line) = explanation.line();
        let end = line.iter().fold(start.clone(), |position, &played| position.play(played).unwrap());
        let winner = if explanation.is_refutation() { !start.turn() } else { start.turn() };
        let lead = |position: &Chess| -> i32 {
            let signed =
                |piece: shakmaty::Piece| material::worth(piece.role) * if piece.color == winner { 1 } else { -1 };
            position.board().iter().map(|(_, piece)| signed(piece)).sum()
        };
        match (explanation.motif(), explanation.material()) {
            (Motif::Position, claimed) => assert_eq!(claimed, None),
            (_, None) => assert!(end.is_checkmate() && end.turn() != winner),
            (_, Some(pawns)) => assert!(pawns > 0 && pawns == lead(&end) - lead(start), "{}", explanation.text()),
        }
        claims += usize::from(explanation.motif() != Motif::Position);
        history = history.after(played);
    }
    assert!(claims > 20, "{claims}");
}
