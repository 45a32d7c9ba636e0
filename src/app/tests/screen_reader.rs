//! What a screen reader is told, and that its presses and the keys do what a player expects.

use super::*;
use crate::{
    games::{chess, hangman, memory, mines, rps},
    i18n::{self, Language},
};

const FRIEND: &str = "(reduced_motion: true, chess: (computer: false, clock: (minutes: 5, increment: 0)))";

#[test]
fn the_focus_goes_to_a_new_screen_into_a_dialog_and_back_to_its_opener() {
    let mut player = Player::new(Navigate::Home);
    assert_eq!((player.focus().role, &*player.focus().name), (Role::Heading(1), "Parlour"));
    player.activate("Settings");
    assert_eq!((player.focus().role, &*player.focus().name), (Role::Dialog, "Settings"));
    assert!(player.tree().spoken().skip(1).all(|node| node.parent.is_some()), "something is outside the dialog");
    player.activate("Dark");
    assert_eq!([player.node("Dark").role, player.node("Light").role], [Role::Radio(true), Role::Radio(false)]);
    let group = player.tree().spoken().find(|node| Some(node.id) == player.node("Dark").parent).unwrap();
    assert_eq!((group.role, &*group.name), (Role::RadioGroup, "Theme"));
    player.keys("Escape");
    assert_eq!(&*player.focus().name, "Settings");
    player.activate("Play: Minesweeper");
    assert_eq!((player.focus().role, &*player.focus().name), (Role::Grid, "Minefield"));
}

#[test]
fn minesweeper_says_what_opens_and_where_a_hint_points() {
    // On some boards the first hint is a pattern or a guess, which has other words.
    crate::play::SEED.set(Some(1));
    let mut player = Player::new(Navigate::New(&mines::GAME));
    player.activate("covered, row 2, column 7");
    let opened = player.session::<mines::view::MinesView>().game().opened();
    assert_eq!(player.said(), format!("{opened} cells opened"));
    assert_eq!(&*player.focus().name, "empty, row 2, column 7");
    player.keys("Left");
    assert!(player.focus().name.ends_with("row 2, column 6"));
    player.keys("h");
    assert!(player.said().contains("can be found there.\nrow "));
    player.keys("h");
    assert!(player.said().contains("\nringed: row "));
    assert!(player.tree().spoken().any(|node| node.name.contains(", ringed, row ")));
}

#[test]
fn chess_is_typed_and_says_its_moves_clocks_and_pieces() {
    let mut player = Player::with_settings(Navigate::New(&chess::GAME), FRIEND, DESKTOP);
    player.activate("g1, white knight");
    assert_eq!(player.said(), "The white knight can go to f3, h3");
    assert_eq!(player.node("g1").role, Role::GridCell(true));
    player.activate("f3, can move here");
    assert_eq!(player.said(), "knight to f3");

    player.keys("m");
    for (typed, said) in [("e5", "pawn to e5"), ("Ke3", "Ke3: "), ("nxe5", "knight takes e5"), ("bc5", "bishop to c5")]
    {
        player.type_text(typed);
        player.keys("Enter");
        let heard = player.said();
        assert!(heard.starts_with(said), "{typed}: {heard}");
    }
    player.keys("Escape");
    assert!(!player.sees("Type a move"));
    player.keys("l t w");
    let said = player.said();
    assert!(
        said.starts_with("2, Black: bishop to c5\nWhite 4:5") && said.contains("king e1; queen d1; rook a1, h1"),
        "{said}"
    );
}

#[test]
fn hangman_says_the_word_so_far_and_never_the_hidden_letters() {
    let mut player = Player::with_settings(Navigate::New(&hangman::GAME), "(hangman: (source: Friend))", DESKTOP);
    player.keys("b e e Enter");
    assert!(player.said().ends_with("Letters typed: 3\nWord of 3: blank, blank, blank"));
    player.activate("E");
    assert_eq!(player.said(), "E, in the word. Word of 3: blank, E, E");
    player.keys("z");
    assert_eq!(player.said(), "Z, not in the word. 7 misses left");
    player.keys("b");
    assert!(player.said().contains("You won!\nThe word was “bee”."));
}

#[test]
fn memory_names_the_cards_and_every_picture_has_a_name_of_its_own() {
    let settings = "(memory: (pairs: 3, mode: Relaxed))";
    let mut player = Player::with_settings(Navigate::New(&memory::GAME), settings, DESKTOP);
    let cards = player.session::<memory::view::MemoryView>().game().setup().cards.clone();
    let partner = cards.iter().rposition(|&picture| picture == cards[0]).unwrap() + 1;
    player.activate("Card 1, face down");
    let picture = player.said().strip_prefix("Card 1, ").unwrap().to_owned();
    player.activate(&format!("Card {partner}, face down"));
    assert_eq!(player.said(), format!("Card {partner}, {picture}. A pair! Pairs found: 1 / 3"));
    assert_eq!(*player.node("Card 1").name, format!("Card 1, {picture}, found"));

    for language in Language::all() {
        i18n::set_language(Some(language));
        for set in ["animals", "food", "things", "shapes"] {
            let names = tr!(format!("memory-names-{set}"));
            let distinct: std::collections::BTreeSet<_> = names.split(", ").collect();
            assert_eq!(distinct.len(), 18, "{names}");
        }
    }
}

#[test]
fn rock_paper_scissors_says_the_other_hand_and_the_score() {
    let mut player = Player::with_settings(Navigate::New(&rps::GAME), "(reduced_motion: true)", DESKTOP);
    player.activate("Rock");
    let expected = match player.value("robot") {
        "rock" => "Robot: Rock. A tie. Go again! PLAYER 0, Robot 0",
        "paper" => "Robot: Paper. The robot’s point. PLAYER 0, Robot 1",
        _ => "Robot: Scissors. Your point! PLAYER 1, Robot 0",
    };
    assert_eq!(player.said(), expected);
}

#[test]
fn f1_lists_the_keys_of_each_screen() {
    at_every_size(Navigate::Home, |player| {
        let extra = chess::GAME.extras[0];
        let games = games::ALL.iter().map(|game| (Navigate::New(game), game.id));
        for (screen, id) in games.chain([(Navigate::Home, "app"), (Navigate::Extra(&chess::GAME, extra), extra)]) {
            player.app.world_mut().write_message(screen);
            player.settle();
            player.keys("F1");
            let keys = tr!(format!("{id}-keys"));
            assert!(player.tree().spoken().any(|node| keys.lines().next() == Some(&node.name)), "{id}");
            player.assert_fits();
        }
    });
}

#[test]
fn control_and_a_click_flag_on_a_mac() {
    let mut player = Player::with_settings(Navigate::New(&mines::GAME), "(mines: (level: Expert))", DESKTOP);
    player.app.world().resource::<Frame>().ctx.set_os(bevy_egui::egui::os::OperatingSystem::Mac);
    player.press("0,0");
    let covered = player.screen().iter().find(|seen| seen.value == "Covered").unwrap().name.clone();
    player.send_key(Key::Control, ButtonState::Pressed);
    player.press(&covered);
    assert_eq!(player.value(&covered), "Flag");
}
