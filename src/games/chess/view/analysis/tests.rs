use crate::{
    app::{
        nav::{Navigate, Phase},
        tests::{Player, at_every_size},
    },
    games::chess::{GAME, view::tests::drag},
};
use bevy::prelude::MouseButton::{Left, Right};
use std::{fs, path::PathBuf};

const FIRST: &str = "[White \"Müller, Ann\"]\n[Black \"Bo\"]\n[Event \"Spring\"]\n[Odd \"kept\"]\n\n\
    1. e4 {[%clk 0:09:58] [%eval 0.3]} e5 {Solid. [%clk 0:09:41]} (1... c5 2. Nf3) 2. Nf3 Nc6 1-0\n\n";
const OTHERS: &str = "[White \"Bad\"]\n\n1. e4 Sf6 *\n\n[White \"Cy\"]\n[Event \"Autumn\"]\n\n1.d4   d5 0-1\n";

fn opened(text: impl AsRef<[u8]>) -> (Player, PathBuf) {
    let mut player = Player::new(Navigate::Home);
    let file = player.folder().join("games.pgn");
    fs::write(&file, text).unwrap();
    player.drop_file(&file);
    (player, file)
}

fn choose(player: &mut Player, item: &str) {
    player.press("File");
    player.press(item);
}

fn copied_moves(player: &mut Player) -> String {
    choose(player, "Copy PGN");
    player.copied().split_once("\n\n").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn paste(player: &mut Player, text: &str) {
    choose(player, "Paste PGN or FEN");
    player.fill("Paste here", text);
    player.press("Open");
}

#[test]
fn a_game_is_found_changed_and_saved_with_the_others_as_they_were() {
    let (mut player, file) = opened(format!("{FIRST}{OTHERS}"));
    player.press("2. Bad – ?");
    player.expect("S is a piece letter of another language");
    player.fill("Search players, events, dates, results", "muller spring");
    player.expect("1 of 3");
    player.press("1. Müller, Ann – Bo");
    player.keys("Right");
    drag(&mut player, "e7e6");
    player.press("More");
    player.press("Games in this file");
    player.expect("1 of 3");
    player.fill("Search players, events, dates, results", "autumn");
    player.press("3. Cy – ?");
    player.keys("Ctrl+s");
    let saved = fs::read_to_string(file).unwrap();
    assert!(saved.ends_with(OTHERS) && saved.contains("(1... e6)") && saved.contains("[Odd \"kept\"]"), "{saved}");
}

#[test]
fn a_game_replays_by_buttons_keys_wheel_list_and_autoplay() {
    let (mut player, _) = opened(FIRST);
    let shown = |player: &Player| {
        player
            .screen()
            .iter()
            .find(|seen| seen.name.starts_with("move ") && seen.value == "on")
            .map(|seen| seen.name[5..].to_owned())
    };
    player.press("Next");
    assert!(player.sees("+0.30") && player.sees("9:58") && player.sees("Solid."));
    player.hover("d4").wheel(-1.0);
    assert!(shown(&player).unwrap() == "e5" && player.sees("9:41"));
    player.keys("Down Right");
    assert_eq!((player.value("c5"), player.value("f3")), ("p", "N last"));
    player.press("move Nc6");
    player.keys("Left");
    assert_eq!(player.value("b8"), "n");
    player.press("First");
    assert_eq!(shown(&player), None);
    player.press("More");
    player.press("Autoplay");
    (0..3).for_each(|_| player.wait(1000));
    assert_eq!(shown(&player).unwrap(), "Nc6");
}

#[test]
fn variations_nest_and_are_promoted_annotated_and_deleted() {
    let mut player = Player::new(Navigate::Menu(&GAME));
    player.press("More");
    player.press("Analysis board");
    drag(&mut player, "e2e4 e7e5");
    player.keys("Left");
    drag(&mut player, "c7c5 g1f3");
    player.keys("Left");
    drag(&mut player, "b1c3");
    assert_eq!(copied_moves(&mut player), "1. e4 e5 (1... c5 2. Nf3 (2. Nc3)) *");
    player.press("More");
    player.press("Promote variation");
    player.press("More");
    player.press("Promote variation");
    player.drag("f2", "f4", Right);
    player.click("d5", Right);
    player.press("More");
    player.press("Annotate");
    player.fill("Comment", "Closed {sort of}");
    for control in ["!", "!?", "+=", "Close"] {
        player.press(control);
    }
    assert_eq!(
        copied_moves(&mut player),
        "1. e4 c5 (1... e5) 2. Nc3 $5 $14 { Closed (sort of) [%cal Gf2f4] [%csl Gd5] } (2. Nf3) *"
    );
    for control in ["move c5", "More", "Delete from here", "Delete"] {
        player.press(control);
    }
    assert_eq!(copied_moves(&mut player), "1. e4 e5 *");
}

#[test]
fn unsaved_work_is_not_dropped_without_asking() {
    let (mut player, file) = opened(FIRST);
    drag(&mut player, "a2a3");
    for control in ["Menu", "Quit"] {
        player.press(control);
    }
    player.expect("Save your changes?");
    for control in ["Close", "More", "Analysis board", "File", "New", "Save"] {
        player.press(control);
    }
    assert!(fs::read_to_string(file).unwrap().contains("(1. a3)"));
    assert_eq!(copied_moves(&mut player), "*");
}

#[test]
fn a_file_that_changed_meanwhile_is_not_written_over() {
    let (mut player, file) = opened(FIRST);
    drag(&mut player, "a2a3");
    fs::write(&file, format!("{FIRST}{OTHERS}")).unwrap();
    choose(&mut player, "Save");
    player.expect("changed since");
    player.press("Close");
    choose(&mut player, "Save as");
    let copy = player.folder().join("copy.pgn");
    player.fill("File", copy.to_str().unwrap());
    player.keys("Enter");
    assert!(
        fs::read_to_string(file).unwrap().ends_with(OTHERS) && fs::read_to_string(copy).unwrap().contains("(1. a3)")
    );
}

#[test]
fn what_is_pasted_opens_or_is_refused_with_the_reason() {
    let (mut player, _) = opened(FIRST);
    for (text, reason) in [("8/8/8/8/8/8/8/K7 w", "needs a king"), ("1. e4 e4", "at 1... e4"), ("Dear Ann,", "no game")]
    {
        paste(&mut player, text);
        player.expect(reason);
        player.press("Close");
    }
    player.expect("Müller");
    paste(&mut player, " \"7k/8/8/8/8/8/8/KQ6 b KQkq -\" ");
    choose(&mut player, "Copy FEN");
    assert_eq!(player.copied(), "7k/8/8/8/8/8/8/KQ6 b - - 0 1");
}

#[test]
fn a_position_is_set_up_and_refused_until_it_is_possible() {
    let mut player = crate::games::chess::view::tests::after("");
    choose(&mut player, "Set up a position");
    for control in ["Clear", "White: King", "e1", "White: Rook", "h1", "b2", "Erase", "b2", "Continue"] {
        player.press(control);
    }
    player.expect("needs a king");
    for control in ["Close", "Black: King", "a8"] {
        player.press(control);
    }
    player.drag("a8", "d8", Left);
    for control in ["Continue", "Black to move", "Analyse", "File", "Copy FEN"] {
        player.press(control);
    }
    assert_eq!(player.copied(), "3k4/8/8/8/8/8/8/4K2R b K - 0 1");
}

#[test]
fn the_editor_opens_on_the_game_in_play_and_returns_to_it() {
    let mut player = crate::games::chess::view::tests::after("");
    drag(&mut player, "e2e4");
    choose(&mut player, "Set up a position");
    assert_eq!(player.value("e4"), "P");
    player.press("Cancel");
    assert_eq!((player.phase(), player.value("e4")), (Some(Phase::Playing), "P last"));
}

#[test]
fn a_long_list_is_searched_and_walked_by_keyboard() {
    let (mut player, _) = opened((1..=200).map(|n| format!("[White \"w{n}\"] 1. e4 *\n")).collect::<String>());
    player.keys("w 1");
    player.expect("111 of 200");
    player.keys(&format!("Tab {}", "Down ".repeat(30)));
    assert!(player.find("119. w119 – ?").visible && player.value("119. w119 – ?") == "focused");
    player.keys("Enter");
    player.expect("w119");
    player.keys("g");
    assert!(player.sees("111 of 200") && player.find("119. w119 – ?").visible);
}

#[test]
fn a_typo_in_pasted_text_keeps_the_text_and_offers_the_moves_before_it() {
    let (mut player, _) = opened(FIRST);
    paste(&mut player, "1. d4 d5 2. Nf4 e6");
    player.expect("at 2. Nf4");
    player.press("Close");
    choose(&mut player, "Paste PGN or FEN");
    player.press("Open");
    player.press("Open the moves before it");
    assert_eq!(copied_moves(&mut player), "1. d4 d5 *");
}

#[test]
fn the_moves_before_a_fault_are_saved_beside_the_refused_game() {
    let (mut player, file) = opened(format!("{FIRST}{OTHERS}"));
    player.press("2. Bad – ?");
    player.press("Open the moves before it");
    drag(&mut player, "g8f6");
    player.keys("Ctrl+s");
    let saved = fs::read_to_string(file).unwrap();
    assert!(saved.starts_with(&format!("{FIRST}{OTHERS}")) && saved.ends_with("1. e4 Nf6 *\n\n"), "{saved}");
}

#[test]
fn another_encoding_is_chosen_by_how_the_words_look_and_edits_stay() {
    let other = b"[White \"J\xf6rn\"]\n\n1.d4 *\n";
    let (mut player, file) = opened([&b"[White \"Gy\xf5z\xf5\"]\n\n1. e4 *\n\n"[..], other].concat());
    player.expect("The file was read as");
    player.keys("Escape Right");
    drag(&mut player, "e7e5");
    player.press("More");
    player.press("Annotate");
    player.fill("Comment", "美 mine");
    player.press("Close");
    for (words, name) in [("Gyхzх Jцrn (windows-1251)", "Gyхzх"), ("Győző Jörn (windows-1250)", "Győző")] {
        choose(&mut player, "Text encoding");
        player.press(words);
        assert_eq!((player.sees(name), player.value("e5")), (true, "p last"));
    }
    player.keys("Ctrl+s");
    let saved = fs::read(file).unwrap();
    assert!(
        saved.ends_with(other)
            && ["Győző", "美 mine"].iter().all(|text| String::from_utf8_lossy(&saved).contains(text))
    );
}

#[test]
fn typing_adds_to_the_end_of_each_comment() {
    let (mut player, _) = opened("1. e4 {A} e5 {Solid} *");
    player.keys("Right c b Escape Right c x Escape");
    assert_eq!(copied_moves(&mut player), "1. e4 { Ab } 1... e5 { Solidx } *");
}

#[test]
fn a_move_after_a_finished_game_is_a_variation_and_keeps_its_review() {
    let (mut player, _) = opened("1. e4 e5 2. Qh5 g5 1-0");
    player.press("Review");
    player.expect("Accuracy");
    player.keys("Escape End");
    player.expect("games.pgn (not saved)");
    drag(&mut player, "a2a3");
    assert!(copied_moves(&mut player).ends_with("(2... g5 3. a3) 1-0"));
    assert!(player.screen().iter().any(|seen| seen.name == "graph"));
}

#[test]
fn the_menu_gives_the_position_that_retry_shows() {
    let (mut player, _) = opened("[FEN \"6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - - 0 1\"] 1... Ra3 2. Rd8# 1-0");
    for control in ["Review", "More", "Flip board", "Turning points (1)", "Retry", "File", "Copy FEN"] {
        player.press(control);
    }
    assert_eq!(player.copied(), "6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - - 0 1");
}

#[test]
fn the_editor_moves_by_taps_undoes_and_keeps_what_was_not_edited() {
    const START: &str = "4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 31";
    let (mut player, _) = opened(START);
    choose(&mut player, "Set up a position");
    let mut fen_after = |controls: &[&str]| {
        controls.iter().for_each(|control| player.press(control));
        choose(&mut player, "Copy FEN");
        player.copied()
    };
    assert_eq!(fen_after(&[]), START);
    assert_eq!(fen_after(&["h1", "h4"]), "4k3/8/8/3pP3/7R/8/8/4K3 w - d6 0 31");
    assert_eq!(fen_after(&["Clear", "Undo", "Undo"]), START);
    assert_eq!(fen_after(&["Continue", "En passant on d6", "Close"]), START.replace("d6", "-"));
    player.press("Clear");
    choose(&mut player, "Save");
    player.expect("empty");
    player.press("Cancel");
    player.press("Discard");
    assert_eq!(player.value("h1"), "R");
}

#[test]
fn a_game_played_here_is_standard_pgn_and_stays_in_the_history() {
    let mut player = crate::games::chess::view::tests::after("");
    drag(&mut player, "f2f3 e7e5 g2g4 d8h4");
    choose(&mut player, "Copy PGN");
    let (played, today) = (player.copied(), crate::games::chess::history::date(crate::play::now()));
    let tags = format!("[Date \"{today}\"]\n[Round \"-\"]\n[White \"PLAYER\"]\n[Black \"GUEST\"]\n[Result \"0-1\"]");
    assert!(played.ends_with(&format!("{tags}\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n")), "{played}");
    player.press("Analyse");
    assert_eq!((player.phase(), player.value("h4")), (Some(Phase::Extra), "q last"));

    let mut player = player.restart();
    player.press("Play#2");
    choose(&mut player, "Games played here");
    choose(&mut player, "Copy PGN");
    assert_eq!(player.copied(), played);
}

#[test]
fn the_analysis_board_and_its_dialogs_fit_every_window() {
    at_every_size(Navigate::Home, |player| {
        let file = player.folder().join("games.pgn");
        fs::write(&file, encoding_rs::WINDOWS_1252.encode(&format!("{FIRST}{OTHERS}")).0).unwrap();
        player.drop_file(&file);
        player.assert_fits();
        player.keys("Escape Right Right");
        player.assert_fits();
        player.keys("c");
        player.assert_fits();
        for item in ["study-details", "file-paste", "encoding", "study-set-up"] {
            player.keys("Escape");
            player.press(&tr!("menu-file"));
            player.assert_fits();
            player.press(&tr!(item));
            player.assert_fits();
        }
    });
}

fn analysis() -> Navigate {
    Navigate::Extra(&GAME, GAME.extras[0])
}

#[test]
fn a_pasted_game_is_there_after_a_reload() {
    let mut player = Player::new(analysis());
    paste(&mut player, "1. d4 d5 2. c4 *");
    assert_eq!(copied_moves(&mut player.sibling(analysis())), "1. d4 d5 2. c4 *");
}

#[test]
fn an_edited_game_is_back_in_its_file_after_a_reload() {
    let (mut player, file) = opened(format!("{FIRST}{OTHERS}"));
    player.press("3. Cy – ?");
    drag(&mut player, "e2e4");
    let mut player = player.sibling(analysis());
    player.expect("games.pgn (not saved)");
    player.keys("Ctrl+s");
    let saved = fs::read_to_string(file).unwrap();
    assert!(saved.starts_with(FIRST) && saved.contains("Sf6") && saved.contains("(1. e4)"), "{saved}");
    assert_eq!(saved.matches("Autumn").count(), 1);
}

#[test]
fn pasted_games_stay_together_after_an_edit_and_two_reloads() {
    let mut player = Player::new(analysis());
    paste(&mut player, &format!("{FIRST}{OTHERS}"));
    player.press("3. Cy – ?");
    drag(&mut player, "e2e4");
    let mut player = player.sibling(analysis()).sibling(analysis());
    assert!(copied_moves(&mut player).contains("(1. e4)"));
    player.press("More");
    player.press("Games in this file");
    player.expect("1. Müller, Ann – Bo");
}

#[test]
fn a_file_that_has_changed_since_the_draft_is_not_written_over() {
    let (mut player, file) = opened(format!("{FIRST}{OTHERS}"));
    player.press("3. Cy – ?");
    drag(&mut player, "e2e4");
    fs::write(&file, FIRST).unwrap();
    let mut player = player.sibling(analysis());
    assert!(player.sees("Its file has changed") && !player.sees("games.pgn"));
    assert!(copied_moves(&mut player).contains("(1. e4)"));
}

fn reviewed_fools_mate() -> Player {
    let mut player = Player::with_settings(
        Navigate::New(&GAME),
        "(player: \"Ann\", opponent: \"Bo\", chess: (computer: false))",
        crate::app::tests::DESKTOP,
    );
    drag(&mut player, "f2f3 e7e5 g2g4 d8h4");
    player.press("Analyse");
    player.press("Review");
    player.expect("Accuracy");
    player
}

#[test]
fn a_kept_review_does_not_write_itself_over_an_edit() {
    let mut player = reviewed_fools_mate();
    player.keys("Escape End Left c");
    player.fill(&tr!("study-comment"), "My own words");
    player.keys("Escape");
    let edited = copied_moves(&mut player);
    assert!(edited.contains("{ My own words ["), "{edited}");
    assert_eq!(copied_moves(&mut player.sibling(analysis())), edited);
}

#[test]
fn a_review_counts_once_for_each_player_at_the_board() {
    let mut player = reviewed_fools_mate();
    player.type_name("Bo", true);
    let (mut player, mut counted) = (player.sibling(analysis()), Vec::new());
    for mut player in [player.sibling(analysis()), player.sibling(analysis())] {
        player.expect("Accuracy");
        counted = player.results("chess-reviews");
    }
    let names: Vec<_> = counted.iter().map(|result| (result.players[0].name.as_str(), &*result.score.level)).collect();
    assert_eq!((names, player.results("chess").len()), (vec![("Ann", "own"), ("Bo", "own")], 1));
}

#[test]
fn a_review_counts_for_a_player_who_corrects_their_name_afterwards() {
    let (mut player, _) = opened("[White \"Ann\"]\n1. f3 e5 2. g4 Qh4# 0-1");
    player.press("Review");
    player.type_name("Ann", false);
    player.open_link("#/chess/analysis");
    let levels: Vec<_> = player.results("chess-reviews").into_iter().map(|result| result.score.level).collect();
    assert_eq!(levels, ["other", "own"]);
}
