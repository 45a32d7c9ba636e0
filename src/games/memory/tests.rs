use super::{
    GAME, computer,
    options::*,
    rules::{Action::*, *},
};
use crate::play::{Outcome, Person, Rules, Session};
use proptest::prelude::*;
use rand::{SeedableRng, rngs::ChaCha8Rng};

/// The cards are `0 1 2 0 1 2`.
fn after(mode: Mode, cards: &[Card]) -> Session<Memory> {
    let limit = (mode == Mode::Timed).then_some(30_000);
    let setup = Setup {
        cards: vec![0, 1, 2, 0, 1, 2],
        pictures: Pictures::Food,
        mode,
        recall: Recall::Fair,
        limit,
        rung: None,
    };
    let mut game = Session::new(setup, vec![Person::default()], Person::default());
    game.tick(0);
    for &card in cards {
        game.act(Turn(card)).unwrap();
    }
    game
}

#[test]
fn the_leaderboards_are_the_level_table() {
    assert_eq!(Level::all().map(|level| u8::from(level).to_string()).collect::<Vec<_>>(), GAME.levels);
}

#[test]
fn a_pair_stays_and_the_same_card_twice_is_none() {
    let mut game = after(Mode::Timed, &[0, 3, 1]);
    assert_eq!([1, 0, 9].map(|card| game.act(Turn(card))), [const { Err(Refusal::NoSuchCard) }; 3]);
    game.act(Turn(2)).unwrap();
    assert_eq!((game.game().miss(), game.game().in_play()), (Some([1, 2]), vec![1, 2, 4, 5]));
    game.act(Turn(2)).unwrap();
    assert_eq!((game.game().miss(), game.game().first()), (None, Some((2, 2))));
}

#[test]
fn a_miss_is_avoidable_when_an_earlier_card_showed_better() {
    assert_eq!(after(Mode::Relaxed, &[0, 1, 2, 4]).game().avoidable(), 0);
    assert_eq!(after(Mode::Relaxed, &[0, 1, 3, 2]).game().avoidable(), 1);
    assert_eq!(after(Mode::Relaxed, &[0, 1, 2, 0]).game().avoidable(), 1);
}

#[test]
fn the_limit_loses_the_game_and_only_timed_games_are_ranked() {
    let mut game = after(Mode::Timed, &[0]);
    game.tick(29_999);
    assert_eq!(game.act(Timeout), Err(Refusal::NotNow));
    game.tick(30_000);
    assert_eq!((game.act(Turn(3)), game.act(Timeout)), (Err(Refusal::NotNow), Ok(())));
    assert_eq!(game.game().outcome(0), Some(Outcome::Lost));
    let ranked =
        [Mode::Timed, Mode::Relaxed].map(|mode| after(mode, &[0, 3, 1, 4, 2, 5]).game().score().unwrap().ranked);
    assert_eq!(ranked, [true, false]);
}

#[test]
fn a_miss_passes_the_turn_and_a_pair_keeps_it() {
    let game = after(Mode::Friend, &[0, 3, 1, 2, 1, 4, 2, 5]);
    assert_eq!(game.game().score().unwrap().outcomes, [Outcome::Lost, Outcome::Won]);
}

/// The turns that the computer needs to clear twelve pairs alone.
fn turns_alone(recall: Recall, seed: u64) -> u32 {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut game =
        Memory::start(&Setup::deal(&Options { pairs: 12.try_into().unwrap(), ..Options::default() }, &mut random));
    while let Some(card) = computer::choose(game.shown(), &game.in_play(), recall, &mut random) {
        game.apply(0, &Turn(card), 0).unwrap();
    }
    game.turns()
}

#[test]
fn the_computer_forgets_less_at_each_level_but_never_knows_unseen_cards() {
    let [poor, fair, sharp] = [Recall::Poor, Recall::Fair, Recall::Sharp]
        .map(|recall| (0..100).map(|seed| turns_alone(recall, seed)).sum::<u32>());
    // A perfect memory needs about 1.6 turns a pair.
    assert!(poor > fair + 500 && fair > sharp + 300 && sharp > 100 * 18, "{poor} {fair} {sharp}");
}

proptest! {
    #![proptest_config(crate::testing::seeded(32))]

    #[test]
    fn every_picture_is_dealt_twice_and_any_game_resumes(seed: u64, level in 0..6usize, cards in prop::collection::vec(0..36usize, 0..200)) {
        let options = Options { pairs: Level::all().nth(level).unwrap(), mode: Mode::Friend, ..Options::default() };
        let setup = Setup::deal(&options, &mut ChaCha8Rng::seed_from_u64(seed));
        prop_assert!(setup.cards.iter().all(|picture| setup.cards.iter().filter(|other| *other == picture).count() == 2));
        let mut game = Session::<Memory>::new(setup, vec![], Person::default());
        let turned = cards.into_iter().filter(|&card| game.act(Turn(card)).is_ok()).count();
        let resumed = Session::<Memory>::resume(&game.saved()).unwrap();
        prop_assert_eq!((resumed.game(), resumed.game().turns() as usize), (game.game(), turned / 2));
    }
}
