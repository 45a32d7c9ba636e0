//! `parlour uci`, `pgn review` and `chess --level`.

use crate::command_line::parlour;
use serde_json::Value;

fn uci(commands: &str) -> String {
    let output = parlour(&["uci"], &commands.replace("; ", "\n"));
    assert_eq!((output.code, output.err.as_str()), (0, ""));
    output.out
}

#[test]
fn uci_gives_several_lines_and_mates() {
    let out = uci(
        "uci; setoption name Hash value 2; setoption name MultiPV value 3; isready; position startpos moves f2f3 e7e5 g2g4; go depth 3",
    );
    assert!(
        out.starts_with("id name Parlour") && out.contains("uciok\nreadyok\n") && out.ends_with("bestmove d8h4\n"),
        "{out}"
    );
    assert!(out.contains("depth 3 multipv 1 score mate 1 ") && out.contains("depth 3 multipv 3 score cp "), "{out}");
    assert!(uci("position startpos; go nodes 500 searchmoves a2a3").ends_with("bestmove a2a3\n"));
    assert!(uci("position fen 7k/5Q2/6K1/8/8/8/8/8 b - - 0 1; go wtime 10 btime -5").ends_with("bestmove 0000\n"));
}

#[test]
fn an_infinite_search_answers_isready_and_ends_at_stop() {
    let out = uci("position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1; go infinite; isready; stop; isready");
    let words: Vec<_> = out.lines().filter(|line| !line.starts_with("info")).collect();
    assert_eq!(words, ["readyok", "bestmove a1a8", "readyok"]);
}

#[test]
fn uci_reports_invalid_commands_and_continues() {
    let out = uci(
        "dance; setoption name Hash value 0; position startpos moves e2e5; go depth 1; position startpos; go depth 1",
    );
    for words in ["unknown command: dance", "Hash must be from 1 to 4096", "illegal move: e2e5", "bestmove 0000"] {
        assert!(out.contains(words), "{out}");
    }
    assert!(!out.ends_with("0000\n"));
}

#[test]
fn a_review_finds_the_blunder_with_our_engine_or_another() {
    let games = "[FEN \"6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - - 0 1\"]\n\n1... Ra3 2. Rd8# 1-0\n\n1. e5 *\n";
    let output = parlour(&["pgn", "review", "-", "--json"], games);
    let lines: Vec<Value> = output.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let (moves, accuracy) = (&lines[0]["moves"], &lines[0]["accuracy"]);
    assert_eq!(
        (&moves[0]["ply"], &moves[0]["san"], &moves[0]["verdict"]),
        (&1.into(), &"Ra3".into(), &"blunder".into())
    );
    assert_eq!(
        (&moves[1]["best"], &moves[1]["verdict"], &accuracy["white"]),
        (&"Rd8#".into(), &Value::Null, &100.0.into())
    );
    assert!(output.code == 1 && lines[1]["error"].is_string() && accuracy["black"].as_f64() < Some(30.0));

    let stockfish = ["/usr/games/stockfish", "stockfish"]
        .into_iter()
        .find(|path| !path.starts_with('/') || std::fs::exists(path).unwrap())
        .unwrap();
    let annotated = parlour(&["pgn", "review", "-", "--engine", stockfish], games).out;
    assert!(annotated.contains("1... Ra3 $4 { Blunder. "), "{annotated}");
    assert_eq!(parlour(&["pgn", "check", "-"], &annotated).code, 0);
    let missing = parlour(&["pgn", "review", "-", "--engine", "./no-such-engine"], games);
    assert!(
        missing.code == 1 && missing.err.contains("./no-such-engine: the engine could not be started"),
        "{}",
        missing.err
    );
}

#[test]
fn the_terminals_computer_answers_and_undo_takes_both_moves_back() {
    let out = parlour(&["chess", "--level", "3"], "e4\npgn\nundo\nfen\n").out;
    assert!(out.contains("The computer plays ") && out.contains("[Black \"Parlour level 3\"]"), "{out}");
    assert!(out.ends_with("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\n"));
    assert_eq!(parlour(&["chess", "--level", "9"], "").code, 2);
}
