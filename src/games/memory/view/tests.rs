use super::{
    MemoryView,
    cards::{Card, Flip},
};
use crate::{
    app::{
        nav::Navigate,
        tests::{DESKTOP, Player, at_every_size},
    },
    games::memory::{GAME, faces::Face, options::Pictures},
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
    assert_eq!((turned(&player), player.session::<MemoryView>().game().turns()), (4, 1));
}

#[test]
fn the_game_and_its_ending_fit_every_window() {
    at_every_size(Navigate::New(&GAME), |player| {
        in_pairs(player).iter().for_each(|card| player.press(card));
        for control in
            ["menu", "more", "statistics", "close", "options", "memory-level-18", "memory-mode-computer", "play"]
        {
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

#[test]
fn the_ladder_gives_stars_by_par_leads_on_and_leaves_the_timed_game_standard() {
    let mut player = Player::new(Navigate::Menu(&GAME));
    player.press("More");
    player.press("Ladder");
    player.press("1. Animals");
    for (misses, stars) in [(8, "1 of 3 stars"), (5, "2 of 3 stars"), (4, "3 of 3 stars")] {
        let cards = in_pairs(&player);
        [&cards[0], &cards[2]].repeat(misses).into_iter().chain(&cards).for_each(|card| player.press(card));
        player.expect(stars);
        player.press(if misses > 4 { "Play again" } else { "Next step" });
    }
    assert_eq!(player.session::<MemoryView>().setup().pictures, Pictures::Words);
    for control in ["Menu", "More", "Ladder"] {
        player.press(control);
    }
    player.node("1. Animals, 3 of 3 stars");
    player.press("Close");
    player.press("Play");
    assert!(player.session::<MemoryView>().setup().limit.is_some());
}

#[test]
fn a_sum_goes_with_its_answer_and_a_found_pair_is_shown_beside_the_cards() {
    let mut player = with("(pairs: 18, pictures: Sums)");
    let setup = player.session::<MemoryView>().setup().clone();
    let faces: Vec<_> = (0..36).map(|card| Face::of_card(&setup, card, setup.cards[card]).name()).collect();
    assert_eq!(faces.iter().filter(|face| face.contains('+')).count(), 18);
    for (face, picture) in faces.iter().zip(&setup.cards) {
        assert_eq!(face.split('+').map(|term| term.parse::<u8>().unwrap()).sum::<u8>(), picture + 2);
    }
    in_pairs(&player)[2..4].iter().for_each(|card| player.press(card));
    assert_eq!((player.value("found 0"), player.sees("found 1")), ("1", false));
}

#[test]
fn only_a_players_first_game_offers_the_relaxed_one() {
    let mut player = with("(pairs: 3)");
    player.press("Play without a clock");
    assert_eq!(player.session::<MemoryView>().setup().limit, None);
    in_pairs(&player).iter().for_each(|card| player.press(card));
    for control in ["Menu", "Options", "Against the clock", "Play"] {
        player.press(control);
    }
    assert!(!player.sees("Play without a clock"));
}

#[test]
fn the_ladder_fits_every_window() {
    at_every_size(Navigate::Menu(&GAME), |player| {
        for control in [tr!("more"), tr!("ladder"), format!("2. {}", Pictures::Words.name())] {
            player.press(&control);
            player.assert_fits();
        }
        in_pairs(player).iter().for_each(|card| player.press(card));
        player.assert_fits();
    });
}
