//! Two headless apps, and a real server between them.

use crate::{
    app::{
        nav::Navigate,
        semantics::Kind,
        tests::{DESKTOP, Player, at_every_size_with},
    },
    games::{self, chess, hangman, memory, mines, rps},
    link::{Code, Invite},
    play::Game,
    server::{Config, ServerThread},
};
use bevy::input::mouse::MouseButton;

/// Short games, and a minefield that is too large to clear by luck.
const GAMES: &str = "memory: (pairs: 3), rps: (points_to_win: 2), mines: (level: Intermediate)";

pub(in crate::app) struct Host {
    pub running: Option<ServerThread>,
    pub address: String,
    folder: tempfile::TempDir,
}

impl Host {
    pub fn new() -> Self {
        Self::with_database("")
    }

    /// On the database that this SQL makes.
    pub fn with_database(sql: &str) -> Self {
        let mut host = Self { running: None, address: "127.0.0.1:0".into(), folder: tempfile::tempdir().unwrap() };
        rusqlite::Connection::open(host.folder.path().join("server.db")).unwrap().execute_batch(sql).unwrap();
        host.start();
        host
    }

    pub fn start(&mut self) {
        let database = self.folder.path().join("server.db");
        let config = Config { games: games::ALL, database, web: None, options: Default::default() };
        self.address = self.running.insert(ServerThread::start(&[&self.address], config).unwrap()).address.to_string();
    }

    pub fn settings(&self, name: &str) -> String {
        format!("player: {name:?}, site: \"http://{}\", {GAMES}", self.address)
    }

    pub fn player(&self, name: &str, start: Navigate) -> Player {
        Player::with_settings(
            start,
            &format!("(language: \"en\", reduced_motion: true, {})", self.settings(name)),
            DESKTOP,
        )
    }

    /// Ann, who has invited, and Bo, who has typed the code.
    fn pair(&self, game: &'static Game) -> (Player, Player, Code) {
        let (mut ann, mut bo) =
            (self.player("Ann", Navigate::Menu(game)), self.player("Bo", Navigate::Menu(&rps::GAME)));
        let code = invite(&mut ann);
        bo.press("Play online");
        bo.fill("Code", &format!("{code:#}").to_lowercase());
        bo.keys("Enter");
        [&mut ann, &mut bo].into_iter().for_each(|player| player.wait_for("0 : 0"));
        (ann, bo, code)
    }
}

fn invite(player: &mut Player) -> Code {
    player.press(&tr!("online-friend"));
    player.assert_fits();
    player.press(&tr!("online-invite"));
    player.wait_for(&tr!("online-waiting"));
    player.screen().iter().filter(|seen| seen.name.contains(' ')).find_map(|seen| Code::parse(&seen.name)).unwrap()
}

fn shows(player: &mut Player, cell: &str, words: &str) {
    player.wait_until(cell, |player| player.value(cell).contains(words));
}

#[test]
fn chess_goes_on_through_a_restart_of_the_app_and_of_the_server() {
    let mut host = Host::new();
    let (mut ann, mut bo, _) = host.pair(&chess::GAME);
    bo.drag("e7", "e5", MouseButton::Left);
    ann.drag("f2", "f3", MouseButton::Left);
    shows(&mut bo, "e5", "last");
    shows(&mut ann, "e5", "last");

    host.running = None;
    ann.wait_for("Reconnecting");
    ann.drag("g2", "g4", MouseButton::Left);
    host.start();
    ann.wait_for("Friend away · ");
    bo = bo.restart();
    bo.wait_for("Your turn");
    bo.drag("d8", "h4", MouseButton::Left);
    bo.wait_for("You won!");
    ann.wait_for("0 : 1");

    ann.press("Rematch");
    bo.wait_for("wants a rematch");
    bo.press("Results");
    bo.wait_for("1 : 0");
    bo.keys("Escape");
    bo.press("Rematch");
    bo.wait_for("Your turn");
    bo.drag("e2", "e4", MouseButton::Left);
    bo.press("Offer a draw");
    ann.wait_for("A draw is offered");
    ann.press(&tr!("chess-accept-draw"));
    bo.wait_for(&tr!("chess-by-agreement"));
    bo.wait_until("the rematch", |bo| bo.sees("Rematch"));
    bo.press("Analyse");
    bo.expect("e4");
}

#[test]
fn hangmans_roles_swap_and_a_player_can_leave_and_come_back() {
    let host = Host::new();
    let (mut ann, mut bo, code) = host.pair(&hangman::GAME);
    bo.expect("Ann is thinking");
    ann.expect("for your friend to guess");
    ann.keys("o x");
    assert_eq!(ann.value("word"), "ox");
    ann.keys("Enter");
    bo.wait_until("the word", |bo| !bo.sees("is thinking"));
    shows(&mut bo, "word", "__");
    bo.keys("o");
    shows(&mut ann, "word", "o_");

    bo.press("Home");
    ann.wait_for("Bo is away");
    bo.press("Hangman menu");
    bo.press("Play online");
    bo.press("Back to your room");
    bo.wait_for("0 : 0");
    bo.keys("x");
    for player in [&mut ann, &mut bo] {
        player.wait_for("Rematch");
        player.keys("Enter");
    }
    ann.wait_for("Bo is thinking");
    let mut cy = host.player("Cy", Navigate::Home);
    cy.open_link(&code.to_string());
    cy.wait_for("You are watching");
    ann.press("Resign");
    ann.press("Resign");
    bo.wait_for("Ann resigned.");
    bo.press("Leave");
    ann.wait_for("The room has closed");
    assert_eq!(ann.value("Rematch"), "disabled");
    for (code, words) in [(code.to_string(), "This room has closed"), ("222222".into(), "no such room")] {
        cy.open_link(&code);
        cy.wait_for(words);
    }
    assert_eq!(bo.results("hangman").iter().map(|result| result.is_online()).collect::<Vec<_>>(), [true, true]);
}

#[test]
fn hands_and_cards_show_at_both_screens() {
    let host = Host::new();
    let (mut ann, mut bo, _) = host.pair(&rps::GAME);
    ann.press("Paper");
    bo.wait_for("ready");
    ann.press("Rock");
    assert_eq!((bo.value("robot"), ann.value("player")), ("", "paper"));
    bo.press("Scissors");
    ann.wait_for("Your friend’s point");
    shows(&mut bo, "robot", "paper");

    let (mut ann, mut bo, _) = host.pair(&memory::GAME);
    bo.press("card 1");
    ann.press("card 0");
    bo.wait_until("the card", |bo| bo.value("card 0") != "down");
    shows(&mut ann, "card 0", bo.value("card 0"));
    assert_eq!(bo.value("card 1"), "down");
}

#[test]
fn a_race_ends_for_both_when_one_opens_a_mine() {
    let host = Host::new();
    let (mut ann, mut bo, _) = host.pair(&mines::GAME);
    let covered = |player: &Player| player.screen().iter().find(|seen| seen.value == "Covered").unwrap().name.clone();
    let flagged = covered(&bo);
    bo.click(&flagged, MouseButton::Right);
    bo.wait_until("the flag", |bo| bo.session::<mines::view::MinesView>().actions() == 0);
    while !ann.sees("Rematch") {
        let cell = covered(&ann);
        ann.press(&cell);
        ann.wait_until("the server's answer", |ann| !["Covered", "Sunk"].contains(&ann.value(&cell)));
    }
    bo.wait_for("Ann hit a mine.");
    assert_eq!(bo.value(&flagged), "Flag");
}

#[test]
fn a_nameless_guest_is_asked_for_a_name_and_a_link_names_its_server() {
    let host = Host::new();
    let mut ann = host.player("Ann", Navigate::Menu(&rps::GAME));
    invite(&mut ann);
    ann.press("Copy the link");
    let mut guest = Player::new(Navigate::Home);
    guest.open_link(&format!("Come and play! {}", ann.copied()));
    guest.fill(&tr!("player-name"), "<b>Bo</b>");
    guest.keys("Enter");
    ann.wait_for("<b>Bo</b>");
}

#[test]
fn a_wrong_code_can_be_corrected_at_once() {
    let mut player = Host::new().player("Ann", Navigate::Menu(&rps::GAME));
    player.press("Play online");
    player.fill("Code", "abc");
    player.keys("Enter");
    player.expect(&tr!("online-code-wrong"));
    player.keys("Backspace");
    assert_eq!(player.value("Code"), "ab");
}

#[test]
fn a_move_made_while_reconnecting_is_marked_and_outlasts_a_restart() {
    let mut host = Host::new();
    let (mut ann, mut bo, _) = host.pair(&chess::GAME);
    host.running = None;
    ann.wait_for("Reconnecting");
    ann.drag("e2", "e4", MouseButton::Left);
    ann.expect("Move not sent");
    let mut ann = ann.restart();
    host.start();
    ann.wait_for("0 : 0");
    shows(&mut bo, "e4", "last");
}

#[test]
fn presses_that_wait_for_the_server_show_and_do_not_pile_up() {
    let mut host = Host::new();
    let (mut ann, mut bo, _) = host.pair(&hangman::GAME);
    ann.keys("p l a n e t Enter");
    bo.wait_until("the word", |bo| !bo.sees("is thinking"));
    host.running = None;
    bo.wait_for("Reconnecting");
    bo.keys("? ? ? z z");
    assert_eq!([bo.value("Hint"), bo.value("Z")], ["disabled"; 2]);
    host.start();
    bo.wait_until("the answers", |bo| bo.session::<hangman::view::HangmanView>().actions() == 0);
    assert_eq!(bo.session::<hangman::view::HangmanView>().game().misses(), 2);
}

#[test]
fn a_game_that_goes_on_is_offered_at_home_even_under_a_new_name() {
    let host = Host::new();
    let (_ann, mut bo, _) = host.pair(&chess::GAME);
    bo.press("Home");
    bo.expect("Your game with Ann goes on");
    let mut bo = bo.restart();
    bo.assert_fits();
    bo.press("Bo");
    bo.fill(&tr!("player-name"), "Bob");
    bo.keys("Enter");
    bo.find("Go back");
    bo.press("Continue");
    bo.wait_for("0 : 0");
    assert!(!bo.sees("Go back"));
}

#[test]
fn black_can_call_off_a_game_that_white_never_begins() {
    let host = Host::new();
    let (mut ann, mut bo, _) = host.pair(&chess::GAME);
    bo.press("Resign");
    bo.press("Call the game off");
    ann.wait_until("the end", |ann| ann.sees("This room has closed"));
    assert_eq!((ann.results("chess"), bo.results("chess")), (vec![], vec![]));
}

#[test]
fn a_guest_who_cancels_leaves_the_seat_to_another() {
    let host = Host::new();
    let mut ann = host.player("Ann", Navigate::Menu(&rps::GAME));
    let code = invite(&mut ann).to_string();
    ann.press("Home");
    let [mut bo, mut cy] = ["Bo", "Cy"].map(|name| host.player(name, Navigate::Home));
    // The server may see Ann go only after a guest has come, so it is given a moment.
    std::thread::sleep(std::time::Duration::from_millis(500));
    bo.open_link(&code);
    bo.wait_for("Waiting for Ann");
    bo.press("Cancel");
    std::thread::sleep(std::time::Duration::from_millis(500));
    cy.open_link(&code);
    cy.wait_for("Waiting for Ann");
    ann.open_link(&code);
    ann.wait_for("Cy");
}

#[test]
fn a_finished_game_of_each_kind_is_among_the_replays_once() {
    for game in games::ALL {
        let host = Host::new();
        let (mut ann, mut bo, code) = host.pair(game);
        (0..2).for_each(|_| bo.press("Resign"));
        ann.wait_for("Rematch");
        ann.open_link(&code.to_string());
        ann.wait_for("Rematch");
        for control in ["Home", &tr!("menu-of", game = game.name()), "More", "Replays", "Ann wins!"] {
            ann.press(control);
        }
        ann.find(&tr!("replay-time"));
        assert_eq!(ann.results(game.id).len(), 1);
    }
}

/// Chess moves at random, between kills of the server and of either app.
#[test]
fn no_move_is_lost_to_dropped_connections() {
    use rand::{RngExt, SeedableRng, seq::IndexedRandom};
    let mut random = rand::rngs::ChaCha8Rng::seed_from_u64(1);
    let mut host = Host::new();
    let (ann, bo, _) = host.pair(&chess::GAME);
    let mut players = vec![ann, bo];
    let line = |player: &Player| player.session::<chess::view::ChessView>().game().line().clone();
    for ply in 1..=12 {
        let mut mover = players.remove(0);
        if random.random() {
            host.running = None;
        }
        let mut moves = shakmaty::Position::legal_moves(line(&mover).position());
        moves.retain(|played| !played.is_promotion());
        let played = *moves.choose(&mut random).unwrap();
        mover.drag(&played.from().unwrap().to_string(), &played.to().to_string(), MouseButton::Left);
        if random.random() {
            mover = mover.restart();
        }
        if host.running.is_none() {
            host.start();
        }
        mover.wait_until("the answer", |mover| {
            mover.sees("0 : 0") && mover.session::<chess::view::ChessView>().actions() == 0
        });
        players.push(mover);
        players[0].wait_until("the move", |rival| line(rival).plies().len() == ply);
        assert_eq!(line(&players[0]), line(&players[1]));
    }
}

#[test]
fn every_online_screen_fits() {
    for game in games::ALL {
        let host = Host::new();
        let rival = std::cell::RefCell::new(host.player("Bartholomew the Unready", Navigate::Home));
        at_every_size_with(Navigate::Menu(game), &host.settings("Wilhelmina Vanderbilt"), |player| {
            let code = invite(player);
            player.assert_fits();
            rival.borrow_mut().open_link(&code.to_string());
            player.wait_for("0 : 0");
            player.assert_fits();
            let mut rival = rival.borrow_mut();
            rival.wait_for("0 : 0");
            let resigner = if game == &hangman::GAME { &mut *rival } else { &mut *player };
            (0..2).for_each(|_| resigner.press(&tr!("online-resign")));
            player.wait_for(&tr!("online-rematch"));
            player.assert_fits();
        });
    }
}

#[test]
fn hangmans_setter_can_resign_and_a_resignation_shows_the_word() {
    let host = Host::new();
    let (mut ann, mut bo) = (host.player("Ann", Navigate::Menu(&hangman::GAME)), host.player("Bo", Navigate::Home));
    bo.open_link(&invite(&mut ann).to_string());
    ann.wait_for("Type a word");
    assert!(ann.sees("Resign"));
    ann.keys("o w l Enter");
    bo.wait_for("8 misses left");
    bo.wait_until("the word", |bo| bo.screen().iter().any(|seen| seen.value == "___"));
    (0..2).for_each(|_| bo.press("Resign"));
    bo.wait_for("The word was “owl”");
}

#[test]
fn a_watcher_of_a_race_sees_how_far_each_has_come() {
    let host = Host::new();
    let (ann, _bo, code) = host.pair(&mines::GAME);
    let percent = ann.screen().iter().find(|seen| seen.name.ends_with('%')).unwrap().name.clone();
    let mut cy = host.player("Cy", Navigate::Room(Invite { site: None, code }));
    cy.wait_for(&format!("Ann: {percent} · Bo: {percent}"));
    cy.assert_fits();
}

#[test]
fn a_third_person_watches_while_the_two_change_game_and_one_analyses() {
    let host = Host::new();
    let (mut ann, mut bo, code) = host.pair(&hangman::GAME);
    let mut cy = host.player("Cy", Navigate::Room(Invite { site: None, code }));
    cy.wait_for("You are watching");
    ann.keys("o x Enter");
    bo.wait_until("the word", |bo| !bo.sees("is thinking"));
    bo.keys("o");
    cy.wait_until("the word", |cy| !cy.sees("is thinking"));
    shows(&mut cy, "word", "o_");
    cy.assert_fits();
    bo.keys("x");
    cy.wait_for("Bo won");
    cy.expect("O X");

    bo.wait_for("Change game");
    for control in ["Change game", "Chess", "White", "Suggest it"] {
        bo.press(control);
    }
    ann.wait_for("Next: Chess?");
    ann.press("Play Chess");
    bo.wait_for("Your turn");
    bo.drag("e2", "e4", MouseButton::Left);
    cy.wait_for("e4");
    shows(&mut cy, "e4", "P last");
    ann.wait_for("Your turn");
    ann.press("Resign");
    ann.press("Resign");
    bo.wait_for("You won!");
    assert!(bo.screen().iter().any(|seen| seen.name == "Change game" && seen.kind == Kind::Text), "it has no label");

    bo.press("Analyse");
    ann.wait_for("Rematch");
    ann.press("Rematch");
    bo.wait_for("wants a rematch");
    assert!(!ann.sees("away"));
    bo.press("Back to your room");
    bo.wait_for("2 : 0");
}

#[test]
fn an_invitation_leaves_the_solo_options_alone_and_a_mistyped_code_can_be_corrected() {
    let host = Host::new();
    let mut ann = host.player("Ann", Navigate::Menu(&mines::GAME));
    for control in ["Play online", "Expert", "Close", "Options"] {
        ann.press(control);
    }
    assert_eq!(ann.value("Intermediate"), "on");
    ann.keys("Escape");
    let code = invite(&mut ann);
    let mut bo = host.player("Bo", Navigate::Room(Invite { site: None, code: Code::parse("222222").unwrap() }));
    bo.wait_for("no such room");
    assert_eq!(bo.value("Code"), "222 222");
    bo.keys("Backspace");
    assert_eq!(bo.value("Code"), "222 22");
    bo.fill("Code", &code.to_string());
    bo.press("Join");
    bo.wait_for("0 : 0");
}

#[test]
fn the_app_hosts_on_one_press_and_says_so_until_it_is_stopped() {
    let mut ann = Player::with_settings(Navigate::Menu(&rps::GAME), "(player: \"Ann\")", DESKTOP);
    assert!(!ann.sees("Hosting"));
    ann.press("Play online");
    ann.press("Host on this network");
    ann.wait_for("Waiting for a friend");
    ann.press("Copy the link");
    let mut bo = Player::with_settings(Navigate::Home, "(player: \"Bo\")", DESKTOP);
    bo.open_link(&ann.copied());
    bo.wait_for("0 : 0");
    ann.press("Hosting");
    ann.assert_fits();
    ann.press("Stop hosting");
    bo.wait_for("Reconnecting");
    assert!(!ann.sees("Hosting"));
}

#[test]
fn a_name_that_is_typed_in_a_room_is_the_players_and_so_is_the_game() {
    let host = Host::new();
    let (mut ann, mut newcomer) =
        (host.player("Ann", Navigate::Menu(&chess::GAME)), host.player("PLAYER", Navigate::Home));
    newcomer.open_link(&format!("#/room/{}", invite(&mut ann)));
    newcomer.type_text("Bo");
    newcomer.keys("Enter");
    [&mut ann, &mut newcomer].into_iter().for_each(|player| player.wait_for("0 : 0"));
    ann.drag("e2", "e4", MouseButton::Left);
    shows(&mut newcomer, "e4", "last");
    newcomer.drag("e7", "e5", MouseButton::Left);
    shows(&mut ann, "e5", "last");
    ann.press("Resign");
    ann.press("Resign");
    newcomer.wait_for("You won!");
    let bo = newcomer.person();
    assert_eq!((bo.name.as_str(), newcomer.results("chess")[0].local_players()), ("Bo", std::slice::from_ref(&bo)));
}

#[test]
fn the_engine_gives_no_help_with_a_running_online_game() {
    let host = Host::new();
    let (mut ann, mut bo, _) = host.pair(&chess::GAME);
    let moves = [("e2", "e4"), ("e7", "e5"), ("g1", "f3"), ("b8", "c6"), ("f1", "c4"), ("f8", "c5")];
    for (index, (from, to)) in moves.into_iter().enumerate() {
        let (mover, other) = if index % 2 == 0 { (&mut ann, &mut bo) } else { (&mut bo, &mut ann) };
        mover.drag(from, to, MouseButton::Left);
        shows(other, to, "last");
    }
    let mut other_tab = ann.sibling(Navigate::Extra(&chess::GAME, chess::GAME.extras[0]));
    other_tab.press("Dismiss");
    other_tab.press("Engine");
    for (index, (from, to)) in moves.into_iter().chain([("c2", "c3")]).enumerate() {
        other_tab.drag(from, to, MouseButton::Left);
        assert_eq!(other_tab.sees(&tr!("engine-barred")), index >= moves.len() - 1, "{to}");
    }
    other_tab.press("Review");
    assert!(!other_tab.sees("Accuracy"));
}
