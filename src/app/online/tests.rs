//! Two headless apps, and a real server between them.

use crate::{
    app::{
        nav::Navigate,
        tests::{DESKTOP, Player, at_every_size_with},
    },
    games::{self, chess, hangman, memory, mines, rps},
    link::Code,
    play::Game,
    server::{self, Config},
};
use bevy::input::mouse::MouseButton;
use tokio::{net::TcpListener, runtime::Runtime};

/// Short games, and a minefield that is too large to clear by luck.
const GAMES: &str = "memory: (pairs: 3), rps: (points_to_win: 2), mines: (level: Intermediate)";

struct Host {
    running: Option<Runtime>,
    address: String,
    folder: tempfile::TempDir,
}

impl Host {
    fn new() -> Self {
        let mut host = Self { running: None, address: "127.0.0.1:0".into(), folder: tempfile::tempdir().unwrap() };
        host.start();
        host
    }

    fn start(&mut self) {
        let (runtime, database) = (self.running.insert(Runtime::new().unwrap()), self.folder.path().join("server.db"));
        let listener = runtime.block_on(TcpListener::bind(&self.address)).unwrap();
        self.address = listener.local_addr().unwrap().to_string();
        let config = Config {
            games: games::ALL,
            listen: String::new(),
            database,
            web: None,
            proxies: 0,
            max_rooms: 99,
            max_connections: 99,
            away_seconds: 300,
        };
        runtime.spawn(server::serve(listener, config, std::future::pending()));
    }

    fn settings(&self, name: &str) -> String {
        format!("player: {name:?}, site: \"http://{}\", {GAMES}", self.address)
    }

    fn player(&self, name: &str, start: Navigate) -> Player {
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
        bo.press("Play a friend");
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
    bo.wait_for("0 : 1");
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
    bo.press("Play a friend");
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
    cy.wait_for("This room is full");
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
    assert_eq!(bo.results("hangman"), []);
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
    player.press("Play a friend");
    player.fill("Code", "abc");
    player.keys("Enter");
    player.expect(&tr!("online-code-wrong"));
    player.keys("Backspace");
    assert_eq!(player.value("Code"), "ab");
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
