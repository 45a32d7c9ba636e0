use super::{
    layout::deal,
    rules::{Action::*, *},
    size::*,
};
use crate::play::{Day, Outcome, Person, Rules, Session, SessionKind};
use proptest::prelude::*;
use rand::{SeedableRng, rngs::ChaCha8Rng};

/// A game on the drawn layout, with the first click at `o`.
fn mines(drawn: &str) -> Session<Mines> {
    let cells: Vec<char> = drawn.chars().filter(|c| !c.is_whitespace()).collect();
    let mines: Vec<_> = (0..cells.len()).filter(|&cell| cells[cell] == '*').collect();
    let height = drawn.split_whitespace().count();
    let mut session = fresh(Size::new(cells.len() / height, height, mines.len()).unwrap());
    session.act(Start { cell: cells.iter().position(|&c| c == 'o').unwrap(), mines }).unwrap();
    session
}

fn fresh(size: Size) -> Session<Mines> {
    Session::new(size.into(), vec![Person::default()], Person::default())
}

fn shown(session: &Session<Mines>) -> String {
    let letter = |face: &Face| match face {
        Face::Covered => '#',
        Face::Flag => 'F',
        Face::Question => '?',
        Face::Number(n) => char::from(b'0' + n),
        Face::Mine => '*',
        Face::Exploded => '!',
        Face::WrongFlag => 'X',
    };
    let rows = session.game().faces().chunks(session.game().grid().width);
    rows.map(|row| row.iter().map(letter).collect::<String>()).collect::<Vec<_>>().join(" ")
}

const CORNERS: &str = "*o... ..... ..... ..... ....*";

#[test]
fn the_levels_have_their_classic_sizes() {
    let sizes = Level::ALL.map(|level| level.size().map(|s| (s.grid().width, s.grid().height, s.mines())));
    assert_eq!(sizes, [Some((9, 9, 10)), Some((16, 16, 40)), Some((30, 16, 99)), Some((30, 20, 130)), None]);
    assert_eq!(Size::new(9, 9, 10).unwrap().level(), Level::Beginner);
}

#[test]
fn a_custom_size_outside_the_limits_is_refused_with_the_range() {
    let refusal = |typed| Size::typed(typed).unwrap_err().to_string();
    assert_eq!(refusal(["4", "9", "9"]), "The width must be from 5 to 32.");
    assert_eq!(refusal(["9", "33", "9"]), "The height must be from 5 to 32.");
    for mines in ["1", "301", "-3", "", "ten", "99999999999999999999999"] {
        assert_eq!(refusal(["32", "32", mines]), "The mines must be from 2 to 300.");
    }
}

#[test]
fn as_many_mines_as_cells_becomes_fifteen() {
    assert_eq!(Size::typed(["5", "5", " 24 "]), Ok((Size::new(5, 5, 24).unwrap(), false)));
    assert_eq!(Size::typed(["5", "5", "25"]), Ok((Size::new(5, 5, 15).unwrap(), true)));
}

#[test]
fn flagging_is_not_a_move_and_the_counter_stops_at_zero() {
    let mut game = mines(CORNERS);
    let counts = [7, 8, 9].map(|cell| {
        game.act(Flag(cell)).unwrap();
        game.game().mines_left()
    });
    assert_eq!((counts, game.game().moves()), ([1, 0, 0], 1));
    game.act(Unmark(9)).unwrap();
    assert_eq!(game.game().mines_left(), 0);
}

#[test]
fn a_flagged_cell_never_opens_but_a_questioned_one_does() {
    let mut game = mines(CORNERS);
    game.act(Flag(4)).unwrap();
    game.act(Question(20)).unwrap();
    assert_eq!(game.act(Open(4)), Err(Refusal::NoEffect));
    game.act(Open(12)).unwrap();
    assert_eq!(shown(&game), "#100F 11000 00000 00011 0001#");
    assert_eq!((game.game().moves(), game.game().outcome()), (2, None));
}

#[test]
fn a_chord_needs_its_flags_and_counts_one_move() {
    let mut game = mines(CORNERS);
    assert_eq!(game.act(Chord(1)), Err(Refusal::NoEffect));
    game.act(Flag(0)).unwrap();
    game.act(Chord(1)).unwrap();
    assert_eq!(shown(&game), "F1000 11000 00000 00011 0001F");
    let score = game.game().score().unwrap();
    assert_eq!((score.outcomes, score.moves), (vec![Outcome::Won], 2));
    assert_eq!(
        serde_json::json!(score.details),
        serde_json::json!({"width": 5, "height": 5, "mines": 2, "bbbv": 1, "bbbv_cleared": 1, "clicks": 3, "right_clicks": 1})
    );
}

#[test]
fn a_chord_on_a_wrong_flag_loses_and_shows_it() {
    let mut game = mines(CORNERS);
    game.act(Flag(5)).unwrap();
    game.act(Chord(1)).unwrap();
    assert_eq!(shown(&game), "!1000 X1000 00000 00011 0001*");
    assert_eq!((game.game().outcome(), game.act(Unmark(5))), (Some(Outcome::Lost), Err(Refusal::Over)));
}

#[test]
fn the_clock_runs_from_the_first_click_to_the_end_but_not_in_a_pause() {
    let mut game = fresh(Size::new(5, 5, 2).unwrap());
    game.tick(1_000);
    game.act(Flag(0)).unwrap();
    game.tick(5_000);
    game.act(Start { cell: 1, mines: vec![0, 24] }).unwrap();
    game.tick(6_234);
    game.set_paused(true);
    game.tick(60_000);
    game.set_paused(false);
    game.tick(60_001);
    game.act(Open(12)).unwrap();
    game.tick(99_000);
    assert_eq!(game.result().unwrap().millis, 1_235);
}

#[test]
fn a_damaged_or_newer_record_is_refused() {
    let record = mines(CORNERS).record();
    let refusal = |json: &str| Session::<Mines>::replay(json).err().unwrap().to_string();
    assert!(refusal(&record.replace("\"version\":2", "\"version\":3")).contains("newer"));
    for damaged in [&record[..40], &record.replace("[0,24]", "[0,99]"), &record.replace("[0,24]", "[0,0]")] {
        assert!(refusal(damaged).contains("damaged"), "{damaged}");
    }
}

fn sizes() -> impl Strategy<Value = Size> {
    (SIDES, SIDES, MINES).prop_map(|(w, h, mines)| Size::new(w, h, mines.min(w * h - 1 - mines % 12)).unwrap())
}

proptest! {
    #![proptest_config(crate::testing::seeded(64))]

    #[test]
    fn the_first_click_is_safe_and_opens_an_area_where_there_is_room(size in sizes(), at: usize, seed: u64) {
        let (grid, mut game) = (size.grid(), fresh(size));
        let cell = at % grid.cells();
        game.act(Start { cell, mines: deal(size, cell, &mut ChaCha8Rng::seed_from_u64(seed)) }).unwrap();
        let room = grid.cells() - grid.around(cell).count() > size.mines();
        prop_assert!(matches!(game.game().faces()[cell], Face::Number(n) if (n == 0) == room));
    }

    #[test]
    fn any_game_resumes_as_it_was_left(size in sizes(), seed: u64, steps: Vec<(u8, u16)>) {
        let mut game = fresh(size);
        game.act(Start { cell: 0, mines: deal(size, 0, &mut ChaCha8Rng::seed_from_u64(seed)) }).unwrap();
        for (kind, at) in steps {
            let action = [Open, Chord, Flag, Flag, Question, Unmark][usize::from(kind % 6)](usize::from(at) % 1100);
            let before = game.game().clone();
            if game.act(action).is_err() {
                prop_assert_eq!(&before, game.game());
            }
        }
        let resumed = Session::<Mines>::resume(&game.saved()).unwrap();
        prop_assert_eq!(resumed.game(), game.game());
        prop_assert_eq!(resumed.game().is_underway(), game.result().is_none());
    }
}

#[test]
fn a_group_takes_no_daily_win_that_is_faster_than_a_hand() {
    let (day, check) = (Day(20270104), super::GAME.daily_check.as_ref().unwrap());
    let is_taken = |millis_per_move| {
        let setup = super::setup::Setup::daily(day).unwrap();
        let board = setup.board.clone().unwrap();
        let mut session = Session::<Mines>::on(SessionKind::Daily(day), setup, Person::default());
        session.act(Start { cell: board.start, mines: board.mines.clone() }).unwrap();
        for cell in (0..session.game().faces().len()).filter(|cell| !board.mines.contains(cell)) {
            if session.game().faces()[cell].can_open() {
                session.spend(millis_per_move);
                session.act(Open(cell)).unwrap();
            }
        }
        assert_eq!(session.game().outcome(), Some(Outcome::Won));
        (check.replay)(&session.record(), day, &(check.deals)(day)).is_some()
    };
    assert_eq!([0, 5, 200].map(is_taken), [false, false, true]);
}
