//! Lessons for someone who does not know the moves, and drills for the basic mates.

use super::{
    engine::PositionHistory,
    fen,
    puzzles::{Exercise, Puzzle, Tolerance},
};
use crate::play::{self, Game, GameResult, Outcome, Person, ResultsSummary, Score};
use serde::Deserialize;
use shakmaty::{Bitboard, Board, Chess, Color, Rank, Role, Square};
use std::sync::LazyLock;

pub static RESULTS: Game = Game::companion("chess-lessons");

pub static COURSE: LazyLock<Course> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/config/chess-lessons.ron")).expect("the lessons are valid")
});

#[derive(Deserialize)]
pub struct Course {
    pub lessons: Vec<Lesson>,
    pub drills: Vec<Drill>,
}

#[derive(Deserialize)]
pub struct Lesson {
    pub id: String,
    pub steps: Vec<Step>,
}

#[derive(Deserialize)]
pub enum Step {
    /// A board with one white piece, which is to take all the black pawns.
    Capture(String),
    /// A FEN, a move that solves it, the other moves that do, and the message that says what to do.
    Find(String, String, Tolerance, String),
}

#[derive(Deserialize)]
pub struct Drill {
    pub id: String,
    fen: String,
}

pub enum Task {
    Capture(CaptureAll),
    Find(Box<Exercise>),
}

impl Drill {
    pub fn position(&self) -> Chess {
        fen::parse(&self.fen, None).expect("a drill's position is valid")
    }
}

impl Lesson {
    pub fn is_done(&self, results: &ResultsSummary, player: &Person) -> bool {
        results.statistics(player, &self.id).is_some()
    }

    pub fn result(&self, player: &Person) -> GameResult {
        GameResult::untimed(
            play::fresh_id(),
            RESULTS.id,
            player,
            Score::new(&self.id, vec![Outcome::Won], self.steps.len() as u32),
        )
    }

    pub fn prompt(&self, step: usize) -> String {
        match &self.steps[step] {
            Step::Capture(_) => tr!("lesson-capture"),
            Step::Find(.., message) => tr!(message),
        }
    }
}

impl Step {
    pub fn start(&self) -> Task {
        match self {
            Self::Capture(board) => Task::Capture(CaptureAll(board.parse().expect("a lesson's board is valid"))),
            Self::Find(start, solution, tolerance, _) => {
                let start = fen::parse(start, None).expect("a lesson's position is valid");
                let line =
                    vec![PositionHistory::new(start.clone()).parse_move(solution).expect("a lesson's move is legal")];
                Task::Find(Box::new(Exercise::new(Puzzle { start, line, plies: 1, rating: 0 }, *tolerance)))
            }
        }
    }
}

/// One white piece and some black pawns, which never move. With no kings it is no position of chess, so it has rules of
/// its own.
#[derive(Clone, PartialEq)]
pub struct CaptureAll(Board);

impl CaptureAll {
    pub fn board(&self) -> &Board {
        &self.0
    }

    pub fn piece(&self) -> Square {
        self.0.white().first().unwrap_or(Square::A1)
    }

    pub fn is_done(&self) -> bool {
        self.0.black().is_empty()
    }

    pub fn targets(&self) -> Bitboard {
        let (board, from) = (&self.0, self.piece());
        let is_free = |square: &Square| !board.occupied().contains(*square);
        match board.role_at(from) {
            _ if self.is_done() => Bitboard::EMPTY,
            Some(Role::Pawn) => {
                let steps = if from.rank() == Rank::Second { 2 } else { 1 };
                let ahead = (1..=steps).map_while(|step| from.offset(8 * step).filter(is_free));
                ahead.collect::<Bitboard>() | (board.attacks_from(from) & board.black())
            }
            Some(Role::King) => {
                let is_safe = |to: &Square| board.attacks_to(*to, Color::Black, board.occupied()).is_empty();
                board.attacks_from(from).into_iter().filter(is_safe).collect()
            }
            _ => board.attacks_from(from),
        }
    }

    /// Moves the piece, if it can go there. Returns whether it could.
    pub fn play(&mut self, to: Square) -> bool {
        if !self.targets().contains(to) {
            return false;
        }
        if let Some(piece) = self.0.remove_piece_at(self.piece()) {
            self.0.set_piece_at(to, piece);
        }
        true
    }
}

#[test]
fn every_step_can_be_solved() {
    fn can_finish(start: CaptureAll) -> bool {
        let (mut seen, mut index) = (vec![start], 0);
        while let Some(task) = seen.get(index).cloned() {
            for to in task.targets() {
                let mut next = task.clone();
                if next.play(to) && !seen.contains(&next) {
                    seen.push(next);
                }
            }
            index += 1;
        }
        seen.iter().any(CaptureAll::is_done)
    }
    for (lesson, step) in COURSE.lessons.iter().flat_map(|lesson| lesson.steps.iter().map(move |step| (lesson, step))) {
        let is_solved = match step.start() {
            Task::Capture(task) => !task.is_done() && can_finish(task),
            Task::Find(mut exercise) => {
                exercise.play(exercise.puzzle.line[0]);
                let is_mate = shakmaty::Position::is_checkmate(exercise.history().position());
                exercise.outcome() == Some(Outcome::Won) && is_mate == (lesson.id == "mate")
            }
        };
        assert!(is_solved, "{}", lesson.id);
    }
    assert!(COURSE.drills.iter().all(|drill| super::line::Line::new(drill.position()).ending().is_none()));
}
