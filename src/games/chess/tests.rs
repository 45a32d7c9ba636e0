use super::{
    clock::TimeControl,
    fen,
    line::{Ending, Line, Reason},
    rules::{Action, Match, Refusal, Setup},
};
use crate::play::{Outcome, Person, Session};
use proptest::prelude::*;
use shakmaty::{Color, Position, san::San};

fn session(setup: Setup) -> Session<Match> {
    Session::new(setup, vec![Person::default(), Person::stranger(crate::play::Name::guest())], Person::default())
}

fn play(session: &mut Session<Match>, moves: &str) {
    for san in moves.split_whitespace() {
        let played = san.parse::<San>().unwrap().to_move(session.game().line().position()).unwrap();
        session.act(played.into()).unwrap();
    }
}

fn after(moves: &str) -> Session<Match> {
    let mut game = session(Setup::default());
    play(&mut game, moves);
    game
}

fn ending(start: &str, moves: &str) -> Option<Reason> {
    let mut line = Line::new(fen::parse(start, None).unwrap());
    for san in moves.split_whitespace() {
        line.play(san.parse::<San>().unwrap().to_move(line.position()).unwrap());
    }
    line.ending().map(|ending| ending.reason)
}

#[test]
fn checkmate_scores_for_the_winner() {
    let mut game = after("f3 e5 g4 Qh4");
    assert_eq!(game.result().unwrap().score.outcomes, [Outcome::Lost, Outcome::Won]);
    assert_eq!(game.act(Action::Move("a2a3".into())), Err(Refusal::Over));
}

#[test]
fn castling_en_passant_and_promotion_are_played() {
    let game = after("e4 a6 e5 d5 exd6 a5 dxc7 a4 cxb8=N a3 Nf3 axb2 Be2 bxa1=R O-O");
    let expected = "rNbqkbnr/1p2pppp/8/8/8/5N2/P1PPBPPP/rNBQ1RK1 b kq - 1 8";
    assert_eq!(fen::write(game.game().line().position()), expected);
}

#[test]
fn illegal_and_out_of_turn_moves_are_refused() {
    let mut game = after("");
    assert_eq!(game.act(Action::Move("e2e5".into())), Err(Refusal::Illegal("e2e5".into())));
    assert_eq!(game.act_as(1, Action::Move("e2e4".into())), Err(Refusal::OutOfTurn));
}

#[test]
fn each_kind_of_draw_ends_the_game() {
    assert_eq!(ending("7k/8/5K2/6Q1/8/8/8/8 w", "Qg6"), Some(Reason::Stalemate));
    assert_eq!(ending("7k/8/8/8/8/8/1r6/KB6 w", "Kxb2"), Some(Reason::InsufficientMaterial));
    assert_eq!(ending("7k/8/6K1/8/8/8/8/R7 w - - 98 70", "Ra2"), None);
    assert_eq!(ending("7k/8/6K1/8/8/8/8/R7 w - - 99 70", "Ra2"), Some(Reason::FiftyMoves));
    assert_eq!(ending("7k/8/6K1/8/8/8/8/R7 w - - 99 70", "Ra8"), Some(Reason::Checkmate));
}

#[test]
fn a_position_repeats_only_with_the_same_rights() {
    let there_and_back = "Rh2 Kd8 Rh1 Ke8 ";
    assert_eq!(ending("4k3/8/8/8/8/8/8/4K2R w -", &there_and_back.repeat(2)), Some(Reason::Repetition));
    assert_eq!(ending("4k3/8/8/8/8/8/8/4K2R w K", &there_and_back.repeat(2)), None);
}

#[test]
fn redo_lasts_until_another_move_is_played() {
    let mut game = after("e4 e5 Nf3");
    game.act(Action::Undo).unwrap();
    game.act(Action::Undo).unwrap();
    play(&mut game, "e5");
    assert_eq!(game.game().line().next_to_redo().unwrap().to_string(), "Ng1-f3");
    play(&mut game, "d4");
    assert_eq!(game.game().line().next_to_redo(), None);
}

#[test]
fn a_resignation_and_an_agreed_draw_are_final() {
    let mut game = after("e4");
    game.act_as(0, Action::Draw).unwrap();
    play(&mut game, "e5");
    game.act_as(1, Action::Draw).unwrap();
    assert_eq!(game.game().ending(), None);
    game.act_as(0, Action::Draw).unwrap();
    assert_eq!(game.game().ending(), Some(Ending { reason: Reason::Agreement, winner: None }));

    let mut game = after("e4");
    game.act_as(0, Action::Resign).unwrap();
    assert_eq!(game.game().ending().unwrap().winner, Some(Color::Black));
    assert_eq!(game.act(Action::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn an_offer_of_a_draw_stands_through_the_offerers_own_move() {
    let mut game = after("e4 e5");
    game.act_as(0, Action::Draw).unwrap();
    play(&mut game, "Nf3");
    game.act_as(1, Action::Draw).unwrap();
    assert_eq!(game.game().ending(), Some(Ending { reason: Reason::Agreement, winner: None }));
}

/// After these White has only a king, and Black a rook too.
const TO_BARE_KING: &str = "e4 d5 exd5 Qxd5 Bd3 Qxa2 Bxh7 Qxb1 Bxg8 Qxc2 Bxf7 Kxf7 Rxa7 Qxc1 Rxb7 Rxh2 Rxb8 Rxg2 Qxc1 \
    Rxg1 Rxg1 Rxb8 Qxc7 Rxb2 Qxc8 Rxd2 Qxf8 Kxf8 Rxg7 Rxf2 Rxe7 Kxe7";

#[test]
fn resigning_against_a_side_that_cannot_mate_is_a_draw() {
    for (seat, winner) in [(1, None), (0, Some(Color::Black))] {
        let mut game = after(TO_BARE_KING);
        game.act_as(seat, Action::Resign).unwrap();
        assert_eq!(game.game().ending(), Some(Ending { reason: Reason::Resignation, winner }));
    }
}

#[test]
fn a_record_from_before_those_rules_plays_back_as_it_was_played() {
    let mut game = session(serde_json::from_str(r#"{"chess960":null,"clock":null,"computer":null}"#).unwrap());
    let (first, rest) = TO_BARE_KING.split_once(' ').unwrap();
    game.act_as(0, Action::Draw).unwrap();
    play(&mut game, first);
    game.act_as(1, Action::Draw).unwrap();
    play(&mut game, rest);
    game.act_as(1, Action::Resign).unwrap();
    let replayed = Session::<Match>::replay(&game.record()).unwrap();
    assert_eq!(replayed.game().ending().unwrap().winner, Some(Color::White));
}

#[test]
fn chess960_keeps_its_castling_through_a_fen() {
    for number in 0..960 {
        let mut position = fen::chess960(number);
        position.play_unchecked(position.legal_moves()[0]);
        let again = fen::parse(&fen::write(&position), None).unwrap();
        assert_eq!(again.castles().castling_rights(), position.castles().castling_rights(), "{number}");
    }
}

#[test]
fn a_fen_is_found_in_a_link() {
    for link in [
        "https://example.org/analysis?fen=7k%2F8%2F8%2F8%2F8%2F8%2F8%2FKQ6%20b%20-%20-%200%201",
        "https://example.org/a/b/c/d/e/f/?tab=1&FEN=7k%2f8%2f8%2f8%2f8%2f8%2f8%2fKQ6+b&flip=true",
    ] {
        assert!(fen::looks_like_fen(link));
        assert_eq!(fen::write(&fen::parse(link, None).unwrap()), "7k/8/8/8/8/8/8/KQ6 b - - 0 1");
    }
}

#[test]
fn the_clock_starts_with_the_first_move_adds_the_increment_and_falls() {
    let clock = Some(TimeControl { minutes: 1.try_into().unwrap(), increment: 2 });
    let mut game = session(Setup { clock, ..Setup::default() });
    let left = |game: &Session<Match>| [Color::White, Color::Black].map(|c| game.game().time_left(c, game.elapsed()));
    game.tick(30_000);
    play(&mut game, "e4");
    game.tick(40_000);
    play(&mut game, "e5");
    assert_eq!(left(&game), [Some(62_000), Some(52_000)]);
    game.act(Action::Undo).unwrap();
    assert_eq!((left(&game), game.act(Action::Timeout)), ([Some(62_000), Some(60_000)], Err(Refusal::Clock)));
    game.tick(100_000);
    assert_eq!(game.act(Action::Move("e7e5".into())), Err(Refusal::Clock));
    game.act(Action::Timeout).unwrap();
    assert_eq!(game.game().ending(), Some(Ending { reason: Reason::Time, winner: Some(Color::White) }));
}

#[test]
fn chess960_has_960_positions_in_their_standard_order() {
    let all: Vec<_> = (0..960).map(|number| fen::write(&fen::chess960(number))).collect();
    assert_eq!([&all[0][..8], &all[518][..8], &all[959][..8]], ["bbqnnrkr", "rnbqkbnr", "rkrnnqbb"]);
    assert_eq!(all.iter().collect::<std::collections::HashSet<_>>().len(), 960);
}

#[test]
fn a_pasted_fen_is_tidied() {
    let clean = "4k3/8/8/8/8/8/8/R3K3 b Q - 0 1";
    for pasted in [
        "  4k3/8/8/8/8/8/8/R3K3\u{a0} b  KQkq e3 ",
        "[FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 0 1\"]",
        "FEN: “4k3/8/8/8/8/8/8/R3K3 B Q – 0 0”.",
        "https://example.org/analysis/standard/4k3/8/8/8/8/8/8/R3K3_b_Q_-_0_1?color=black",
        "4k3/8/8/8/8/8/8/R3K3 b Q - bm Kd7; id \"one\";",
    ] {
        assert_eq!(fen::parse(pasted, None).map(|position| fen::write(&position)).as_deref(), Ok(clean), "{pasted}");
    }
}

#[test]
fn an_impossible_fen_is_refused_with_the_reason() {
    for (pasted, reason) in [
        ("8/8/8/8/8/8/8/R3K3 w", "needs a king"),
        ("4k3/8/8/8/8/8/8/P3K3 w", "first or last rank"),
        ("4k3/8/8/8/8/8/8/K3R3 w", "is in check"),
        ("4k3/8/8/8/8/8/4K3 w", "eight ranks"),
        ("4k3/8/8/8/8/8/8/8/4K3 w", "eight ranks"),
        ("4k3/8/8/8/8/8/8/4K3 x", "side to move"),
    ] {
        let refusal = fen::parse(pasted, None).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{pasted}: {refusal}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(48))]

    #[test]
    fn any_game_resumes_as_it_was_left(chess960: Option<u16>, choices in prop::collection::vec(0..250usize, 0..200)) {
        let mut game = session(Setup { chess960, ..Setup::default() });
        for choice in choices {
            let moves = game.game().line().position().legal_moves();
            if choice < 20 || game.game().ending().is_some() {
                let possible = game.game().can_undo();
                prop_assert_eq!(game.act(Action::Undo).is_ok(), possible);
            } else {
                let played = moves[choice % moves.len()];
                game.act(played.into()).unwrap();
                prop_assert_eq!(game.game().line().plies().last().unwrap().played, played);
            }
        }
        let resumed = Session::<Match>::resume(&game.saved()).unwrap();
        prop_assert_eq!(resumed.game(), game.game());
    }
}
