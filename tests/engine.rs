//! `parlour uci`, `pgn review`, `puzzles list` and `chess --level`.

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
fn no_command_makes_a_search_deaf_to_stop_or_quit() {
    for command in ["position startpos moves e2e4", "setoption name Hash value 1", "ucinewgame", "go depth 99"] {
        for end in ["stop", "quit"] {
            let out = uci(&format!("go depth 99; {command}; isready; {end}"));
            assert_eq!(out.matches("bestmove ").count(), 1 + usize::from(command.starts_with("go")), "{out}");
            assert!(out.starts_with("readyok") || out.find("readyok") < out.find("bestmove"), "{out}");
        }
    }
}

#[test]
fn uci_reads_what_clients_really_send() {
    for (commands, best) in [
        ("go wtime 100.0 btime 100.0 searchmoves a2a3", "a2a3"),
        ("go wtime soon searchmoves a2a3", "a2a3"),
        ("setoption name Level value 8; go searchmoves h2h3", "h2h3"),
        ("joho position startpos moves e2e4 0000; go depth 1 searchmoves e4e5", "e4e5"),
    ] {
        let out = uci(&format!("{commands}; position startpos moves f2f3 e7e5 g2g4; go depth 2"));
        let moves: Vec<_> = out.lines().filter_map(|line| line.strip_prefix("bestmove ")).collect();
        assert_eq!(moves, [best, "d8h4"], "{out}");
    }
}

#[test]
fn after_ponderhit_the_search_goes_on_to_its_limit() {
    let out = uci("setoption name Ponder value true; go ponder depth 7; ponderhit");
    assert!(out.contains("info depth 7 ") && out.lines().last().unwrap().contains(" ponder "), "{out}");
}

#[test]
#[cfg(unix)]
fn another_engine_is_asked_if_it_is_ready_and_told_to_quit() {
    let folder = tempfile::tempdir().unwrap();
    let [source, engine, log] = ["source", "engine", "log"].map(|name| folder.path().join(name));
    let script = format!("#!/bin/sh\ntee '{}' | '{}'\n", log.display(), env!("CARGO_BIN_EXE_parlour-uci"));
    std::fs::write(&source, script).unwrap();
    // Written by another process: a file that this one had open may be busy when it is run.
    assert!(std::process::Command::new("install").args([&source, &engine]).status().unwrap().success());
    assert_eq!(parlour(&["pgn", "review", "-", "--engine", engine.to_str().unwrap()], "1. e4 *").code, 0);
    let sent = std::fs::read_to_string(log).unwrap();
    assert!(sent.contains("isready\nposition ") && sent.ends_with("quit\n"), "{sent}");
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
    let why = &moves[0]["why"];
    assert_eq!((&why["motif"], &why["line"][0]), (&"mate-allowed".into(), &"Rd8#".into()));
    assert!(why["text"] == "After Ra3, Rd8# is checkmate." && lines[0]["opening"].is_null());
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
    assert_eq!(parlour(&["chess", "--level", "13"], "").code, 2);
}

#[test]
fn a_review_names_the_opening_and_calls_a_missed_mate_a_blunder() {
    let output = parlour(&["pgn", "review", "-", "--json"], "1. f3 e5 2. g4 Nc6 *");
    let review: Value = serde_json::from_str(&output.out).unwrap();
    let missed = &review["moves"][3];
    assert_eq!((&missed["verdict"], &missed["why"]["motif"]), (&"blunder".into(), &"mate-missed".into()));
    assert!(review["opening"]["eco"] == "A00" && review["opening"]["name"].as_str().unwrap().starts_with("Barnes"));
}

#[test]
fn the_puzzles_are_listed_with_moves_that_can_be_played() {
    let listed = parlour(&["puzzles", "list", "--json"], "").out;
    let puzzles: Vec<Value> = listed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let is_mate = |puzzle: &&Value| puzzle["themes"][0] == "mate" && puzzle["rating"].is_u64();
    let puzzle = puzzles.iter().find(is_mate).unwrap();
    let moves: String =
        puzzle["moves"].as_array().unwrap().iter().map(|uci| format!("{}\n", uci.as_str().unwrap())).collect();
    let played = parlour(&["chess", "--fen", puzzle["fen"].as_str().unwrap()], &moves);
    assert!(puzzles.len() >= 2000 && played.out.contains("Checkmate"), "{}", played.out);
}
