//! The real window, on an X server of its own, played with xdotool.

use serde_json::Value;
use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::Duration,
};

/// Killed without warning when dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

struct Desktop {
    game: Option<Running>,
    _server: Running,
    display: String,
    folder: tempfile::TempDir,
}

impl Desktop {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let arguments = ["-displayfd", "1", "-screen", "0", "1120x720x24", "-nolisten", "tcp", "-noreset", "-fbdir"];
        let server = Command::new("Xvfb").args(arguments).arg(folder.path()).stdout(Stdio::piped()).spawn();
        let mut server = Running(server.expect("Xvfb is installed; scripts/test installs it"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { game: None, _server: server, display: format!(":{number}"), folder }
    }

    /// Starts the game, after `kill -9` for one that is running.
    fn start(&mut self, arguments: &[&str]) {
        self.game = None;
        let probe = self.folder.path().join("probe.json");
        std::fs::remove_file(&probe).ok();
        let mut command = Command::new(crate::PARLOUR);
        command.args(arguments).arg("--data-dir").arg(self.folder.path()).current_dir(self.folder.path());
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env("WINIT_X11_SCALE_FACTOR", "1");
        command.env("PARLOUR_PROBE", probe).env("LANGUAGE", "en").stderr(Stdio::null());
        self.game = Some(Running(command.spawn().unwrap()));
        self.find("Settings");
        self.xdotool("search --sync --name ^Parlour windowmove 0 0 windowfocus");
    }

    fn xdotool(&self, words: &str) {
        let status = Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &self.display).status();
        assert!(status.expect("xdotool is installed; scripts/test installs it").success(), "{words}");
    }

    fn probe(&self) -> Value {
        let json = std::fs::read(self.folder.path().join("probe.json")).unwrap_or_default();
        serde_json::from_slice(&json).unwrap_or_default()
    }

    #[track_caller]
    fn until(&self, what: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        for _ in 0..3000 {
            if let Some(seen) = self.probe()["seen"].as_array().and_then(|all| all.iter().find(|seen| wanted(seen))) {
                return seen.clone();
            }
            sleep(Duration::from_millis(20));
        }
        panic!("{what} never showed: {}", self.probe());
    }

    #[track_caller]
    fn find(&self, name: &str) -> Value {
        self.until(name, |seen| seen["name"] == name)
    }

    #[track_caller]
    fn move_to(&self, name: &str) -> String {
        let rect = self.find(name)["rect"].clone();
        let middle = |axis: usize| (rect[axis].as_f64().unwrap() + rect[axis + 2].as_f64().unwrap() / 2.0).round();
        format!("mousemove {} {}", middle(0), middle(1))
    }

    #[track_caller]
    fn press(&self, name: &str) {
        // The pause keeps two presses in one place from being a double tap.
        self.xdotool(&format!("{} sleep 0.6 click 1", self.move_to(name)));
    }

    /// The colour on the X server's screen, at a share of the width and the height of something.
    fn pixel(&self, name: &str, shares: [f64; 2]) -> u32 {
        let rect = self.find(name)["rect"].clone();
        let [x, y] = [0, 1]
            .map(|axis| (rect[axis].as_f64().unwrap() + rect[axis + 2].as_f64().unwrap() * shares[axis]) as usize);
        // The file is in the XWD format: a header of big-endian words, a colour map, and then the rows.
        let screen = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let word = |index: usize| u32::from_be_bytes(screen[4 * index..][..4].try_into().unwrap()) as usize;
        let (header_bytes, row_bytes, colours) = (word(0), word(12), word(19));
        let pixel = &screen[header_bytes + 12 * colours + y * row_bytes + 4 * x..];
        u32::from_be_bytes([0, pixel[2], pixel[1], pixel[0]])
    }

    /// Waits for a colour, give or take the rounding of blending.
    #[track_caller]
    fn expect_colour(&self, name: &str, shares: [f64; 2], colour: u32) {
        let is_close =
            |found: u32| found.to_be_bytes().iter().zip(colour.to_be_bytes()).all(|(a, b)| a.abs_diff(b) <= 6);
        for _ in 0..1500 {
            if is_close(self.pixel(name, shares)) {
                return;
            }
            sleep(Duration::from_millis(20));
        }
        panic!("{name} at {shares:?} is {:06x}, not {colour:06x}", self.pixel(name, shares));
    }

    fn frames_in(&self, seconds: u64) -> u64 {
        let before = self.probe()["frames"].as_u64().unwrap();
        sleep(Duration::from_secs(seconds));
        self.probe()["frames"].as_u64().unwrap() - before
    }

    /// A thread writes what the window shows, a moment later.
    fn wait_for_a_row(&self, table: &str) {
        let db = rusqlite::Connection::open(self.folder.path().join("parlour.db")).unwrap();
        let has_row = || db.query_row(&format!("SELECT 1 FROM {table}"), [], |_| Ok(())).is_ok();
        assert!(
            (0..3000).any(|_| has_row() || {
                sleep(Duration::from_millis(20));
                false
            }),
            "{table} stays empty"
        );
    }

    fn saved_mines(&self) -> Vec<u64> {
        let db = rusqlite::Connection::open(self.folder.path().join("parlour.db")).unwrap();
        let query = "SELECT record -> '$.actions[0][2].start.mines' FROM saves";
        serde_json::from_str(&db.query_row(query, [], |row| row.get::<_, String>(0)).unwrap()).unwrap()
    }
}

#[test]
fn minesweeper_survives_being_killed_and_the_win_is_on_the_leaderboard() {
    let mut desktop = Desktop::new();
    std::fs::write(
        desktop.folder.path().join("settings.ron"),
        "(mines: (level: Custom, custom: (width: 9, height: 9, mines: 40)))",
    )
    .unwrap();
    desktop.start(&["play", "mines"]);
    desktop.press("4,4");
    desktop.wait_for_a_row("saves");

    desktop.start(&[]);
    desktop.press("Continue");
    let mines = desktop.saved_mines();
    for name in (0..81).filter(|cell| !mines.contains(cell)).map(|cell| format!("{},{}", cell % 9, cell / 9)) {
        if desktop.find(&name)["value"] == "Covered" {
            desktop.press(&name);
            desktop.until(&name, |seen| seen["name"] == name && seen["value"].as_str().unwrap().starts_with("Number"));
        }
    }
    desktop.find("You won!");
    desktop.wait_for_a_row("results");

    desktop.start(&[]);
    desktop.press("Minesweeper menu");
    desktop.press("Leaderboard");
    desktop.until("the win", |seen| seen["name"].as_str().unwrap().starts_with("9×9/40"));
}

#[test]
fn chess_is_dragged_to_mate_and_then_the_window_rests() {
    let mut desktop = Desktop::new();
    std::fs::write(desktop.folder.path().join("settings.ron"), "(chess: (computer: false))").unwrap();
    desktop.start(&["play", "chess"]);
    for (from, to) in [("f2", "f3"), ("e7", "e5"), ("g2", "g4"), ("d8", "h4")] {
        desktop.xdotool(&format!("{} mousedown 1 {} mouseup 1", desktop.move_to(from), desktop.move_to(to)));
        desktop.until(to, |seen| seen["name"] == to && seen["value"].as_str().unwrap().ends_with("last"));
    }
    desktop.find("Black wins!");
    assert!((0..15).any(|_| desktop.frames_in(2) == 0), "the window keeps drawing");
}

#[test]
fn every_board_reaches_the_screen_in_its_colours() {
    const TILE: u32 = 0x6dbfb4;
    let mut desktop = Desktop::new();
    std::fs::write(desktop.folder.path().join("settings.ron"), "(theme: Light)").unwrap();
    desktop.start(&["play", "mines"]);
    desktop.expect_colour("4,4", [0.5, 0.5], TILE);
    desktop.xdotool(&format!("{} click 3", desktop.move_to("0,0")));
    desktop.expect_colour("0,0", [0.48, 0.31], 0xe8402f);
    desktop.press("4,4");
    desktop.expect_colour("4,4", [0.5, 0.5], 0xfffdf8);

    desktop.start(&["play", "chess"]);
    desktop.expect_colour("e4", [0.5, 0.5], 0xefdfc3);
    desktop.expect_colour("d4", [0.5, 0.5], 0xb98e66);
    desktop.expect_colour("a1", [0.5, 0.55], 0xfbf6ea);
    desktop.expect_colour("a8", [0.5, 0.55], 0x48474f);

    // The sun and the grass.
    desktop.start(&["play", "hangman"]);
    desktop.expect_colour("picture", [0.86, 0.13], 0xffd75e);
    desktop.expect_colour("picture", [0.5, 0.87], 0x86c86a);

    desktop.start(&["play", "memory"]);
    desktop.expect_colour("card 0", [0.5, 0.065], TILE);
    desktop.press("card 0");
    desktop.expect_colour("card 0", [0.5, 0.1], 0xfffbf0);

    // The cuffs of the two fists.
    desktop.start(&["play", "rps"]);
    desktop.expect_colour("player", [0.5, 0.81], 0x2aa79b);
    desktop.expect_colour("robot", [0.5, 0.81], 0x2aa79b);
}
