use super::{
    MemoryView,
    cards::{Card, Flip},
};
use crate::{
    app::{
        nav::Navigate,
        tests::{DESKTOP, Player, at_every_size},
    },
    games::memory::GAME,
};
use bevy::prelude::MouseButton::Left;

fn with(options: &str) -> Player {
    Player::with_settings(Navigate::New(&GAME), &format!("(memory: {options})"), DESKTOP)
}

/// The names of the cards in play, each next to its partner.
fn in_pairs(player: &Player) -> Vec<String> {
    let game = player.session::<MemoryView>().game();
    let mut cards = game.in_play();
    cards.sort_by_key(|&card| game.setup().cards[card]);
    cards.iter().map(|card| format!("card {card}")).collect()
}

fn face_up(player: &Player) -> usize {
    player.screen().iter().filter(|seen| seen.name.starts_with("card ") && seen.value != "down").count()
}

#[test]
fn a_whole_game_pressed_within_one_frame_is_won_and_ranked() {
    let mut player = with("(pairs: 18, pictures: Things)");
    let cards = in_pairs(&player);
    for card in [0, 0, 2, 1, 3].map(|index| &cards[index]).into_iter().chain(&cards) {
        player.hover(card).button(Left, true).button(Left, false);
    }
    player.settle();
    player.expect("You won!");
    player.expect("20 turns · 1 avoidable miss");
    player.press("Leaderboard");
    player.expect("18 pairs · 20 turns");
}

#[test]
fn a_miss_turns_back_by_itself_except_in_a_relaxed_game() {
    for (mode, still_up) in [("Timed", 0), ("Relaxed", 2)] {
        let mut player = with(&format!("(mode: {mode}, pictures: Food)"));
        let cards = in_pairs(&player);
        player.press(&cards[0]);
        player.press(&cards[2]);
        assert_eq!(face_up(&player), 2);
        player.wait(5000);
        assert_eq!(face_up(&player), still_up);
        player.press(&cards[4]);
        assert_eq!(face_up(&player), 1);
    }
}

#[test]
fn when_the_time_is_up_the_cards_are_shown_but_not_in_a_pause() {
    let mut player = with("(pairs: 3)");
    player.keys("Right Right Space p");
    player.wait(99_000);
    assert!(player.sees("Paused") && !player.sees("card 1"));
    player.keys("p");
    assert_ne!(player.value("card 1"), "down");
    player.wait(30_000);
    player.expect("Time is up!");
    assert_eq!(face_up(&player), 6);
}

#[test]
fn two_players_take_turns_and_the_game_resumes() {
    let mut player = with("(pairs: 3, mode: Friend)");
    let cards = in_pairs(&player);
    player.press(&cards[0]);
    player.press(&cards[2]);
    let mut player = player.restart();
    player.press("Continue");
    player.expect("Turn: GUEST");
    cards.iter().for_each(|card| player.press(card));
    player.expect("GUEST wins!");
}

#[test]
fn the_computer_takes_its_own_turn() {
    let mut player = with("(pairs: 8, mode: Computer)");
    let cards = in_pairs(&player);
    [0, 2, 4].iter().for_each(|&index| player.press(&cards[index]));
    let turned = |player: &Player| player.session::<MemoryView>().game().shown().len();
    assert!(turned(&player) == 2 && player.sees("Turn: Computer"));
    player.wait(2000);
    player.wait(1000);
    assert_eq!(turned(&player), 4);
}

#[test]
fn the_game_and_its_ending_fit_every_window() {
    at_every_size(Navigate::New(&GAME), |player| {
        in_pairs(player).iter().for_each(|card| player.press(card));
        for control in ["menu", "statistics", "close", "options", "memory-level-18", "memory-mode-computer", "play"] {
            player.assert_fits();
            player.press(&tr!(control));
        }
        player.assert_fits();
    });
}

#[test]
fn a_card_shows_its_back_until_it_has_flipped_to_its_own_picture() {
    let mut player = with("(pairs: 3, pictures: Food)");
    let picture = player.session::<MemoryView>().setup().cards[2];
    player.assert_top_art("card 2", "memory/back");
    player.press("card 2");
    player.assert_top_art("card 2", &format!("food/{picture}"));
    player.assert_top_art("card 3", "memory/back");
    let cards = player.entities::<Card>();
    let turned: Vec<_> =
        cards.iter().filter(|(_, card)| card.is_face_up).map(|(entity, card)| (*entity, card.index)).collect();
    assert_eq!((cards.len(), turned), (6, vec![(player.entities::<Flip>()[0].0, 2)]));
    player.press("Home");
    assert!(player.entities::<Card>().is_empty());
}
