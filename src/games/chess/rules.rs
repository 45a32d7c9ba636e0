//! A game of chess between two seats: White is seat 0.

use super::{
    clock::{Clock, TimeControl},
    engine::Level,
    fen::{self, FenError},
    line::{Ending, Line, Reason},
};
use crate::play::{Game, Millis, Outcome, Rules, Score, Seat};
use serde::{Deserialize, Serialize};
use shakmaty::{CastlingMode, Chess, Color, Move, Position, uci::UciMove};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    /// The number of the Chess960 position that was drawn.
    pub chess960: Option<u16>,
    /// The position of a practice game, in place of a starting one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<StartPosition>,
    pub clock: Option<TimeControl>,
    pub computer: Option<Computer>,
    #[serde(default = "Edition::first")]
    pub edition: Edition,
}

/// Stored as a FEN, and whether castling is as in Chess960.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "(String, bool)", into = "(String, bool)")]
pub struct StartPosition(pub Chess);

impl TryFrom<(String, bool)> for StartPosition {
    type Error = FenError;

    fn try_from((text, is_chess960): (String, bool)) -> Result<Self, FenError> {
        fen::parse(&text, Some(CastlingMode::from_chess960(is_chess960))).map(Self)
    }
}

impl From<StartPosition> for (String, bool) {
    fn from(StartPosition(position): StartPosition) -> Self {
        (fen::write(&position), position.castles().mode().is_chess960())
    }
}

/// The rules under which a game was begun. Its record must play back under the same ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edition {
    /// Any move withdraws an offer of a draw, and a resignation always loses.
    First,
    #[default]
    Second,
}

impl Edition {
    fn first() -> Self {
        Self::First
    }
}

/// The computer opponent. The record of a game against it has one player, who has the other side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Computer {
    pub level: Level,
    pub white: bool,
}

impl Computer {
    pub fn side(self) -> Color {
        Color::from_white(self.white)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// In UCI notation, with castling as the king taking its rook.
    Move(String),
    /// Against the computer, takes back the computer's reply too.
    Undo,
    /// Before their first move, the player takes another level as the opponent.
    Opponent(Level),
    /// The player has been shown the best move.
    Hint,
    Resign,
    /// Offers a draw, or accepts the other side's offer. It stands until the other side moves (FIDE 9.1.2.1).
    Draw,
    /// The side to move has no time left.
    Timeout,
}

impl From<Move> for Action {
    fn from(played: Move) -> Self {
        Self::Move(UciMove::from_chess960(played).to_string())
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("it is the other side's turn")]
    OutOfTurn,
    #[error("{0} is not a legal move")]
    Illegal(String),
    #[error("there is no move to take back")]
    NothingToUndo,
    #[error("the opponent can no longer be chosen")]
    OpponentSettled,
    #[error("the clock says otherwise")]
    Clock,
    #[error("that is not allowed in an online game")]
    Online,
}

pub fn seat(side: Color) -> Seat {
    side.fold_wb(0, 1)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    line: Line,
    clock: Option<Clock>,
    draw_offer: Option<Color>,
    ending: Option<Ending>,
    computer: Option<Computer>,
    edition: Edition,
    /// Whether the player has taken a hint, or has taken back a move against the computer.
    assisted: bool,
}

impl Match {
    pub fn line(&self) -> &Line {
        &self.line
    }

    pub fn turn(&self) -> Color {
        self.line.position().turn()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn draw_offer(&self) -> Option<Color> {
        if self.ending.is_none() { self.draw_offer } else { None }
    }

    pub fn computer(&self) -> Option<Computer> {
        self.computer
    }

    pub fn computer_to_move(&self) -> bool {
        self.ending.is_none() && self.computer.is_some_and(|computer| computer.side() == self.turn())
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Whether a person has moved.
    fn has_begun(&self) -> bool {
        let first = self.line.after(0).turn();
        let computer_plies = if self.computer.is_some_and(|computer| computer.side() == first) { 1 } else { 0 };
        self.line.plies().len() > computer_plies
    }

    pub fn can_choose_opponent(&self) -> bool {
        self.computer.is_some() && self.ending.is_none() && !self.has_begun()
    }

    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    pub fn time_left(&self, side: Color, at: Millis) -> Option<Millis> {
        self.clock.as_ref().map(|clock| clock.left(side, self.turn(), at))
    }

    /// A move that ended the game can be taken back; a resignation, an agreement or a fallen flag cannot.
    pub fn can_undo(&self) -> bool {
        self.has_begun() && self.ending.is_none_or(|ending| Some(ending) == self.line.ending())
    }

    fn play(&mut self, side: Color, uci: &str, at: Millis) -> Result<(), Refusal> {
        if side != self.turn() {
            return Err(Refusal::OutOfTurn);
        }
        if self.time_left(side, at) == Some(0) {
            return Err(Refusal::Clock);
        }
        let played = uci.parse::<UciMove>().ok().and_then(|uci| uci.to_move(self.line.position()).ok());
        self.line.play(played.ok_or_else(|| Refusal::Illegal(uci.into()))?);
        if let Some(clock) = &mut self.clock {
            clock.press(side, at);
        }
        if self.draw_offer != Some(side) || self.edition == Edition::First {
            self.draw_offer = None;
        }
        self.ending = self.line.ending();
        Ok(())
    }

    /// Who wins when `side` gives up or runs out of time. Nobody does if the other side cannot mate (FIDE 5.1.2, 6.9).
    fn winner_against(&self, side: Color) -> Option<Color> {
        if self.line.position().has_insufficient_material(!side) { None } else { Some(!side) }
    }

    fn undo(&mut self, at: Millis) -> Result<(), Refusal> {
        if !(self.can_undo() && self.line.undo()) {
            return Err(Refusal::NothingToUndo);
        }
        if let Some(clock) = &mut self.clock {
            clock.take_back(at);
        }
        self.draw_offer = None;
        self.ending = None;
        self.assisted = self.computer.is_some();
        if self.computer_to_move() { self.undo(at) } else { Ok(()) }
    }
}

impl Rules for Match {
    const GAME: &'static Game = &super::GAME;
    type Setup = Setup;
    type Action = Action;
    type Refusal = Refusal;

    fn start(setup: &Setup) -> Self {
        let line = Line::new(match &setup.position {
            Some(StartPosition(position)) => position.clone(),
            None => setup.chess960.map(fen::chess960).unwrap_or_default(),
        });
        Self {
            ending: line.ending(),
            line,
            clock: setup.clock.map(Clock::new),
            draw_offer: None,
            computer: setup.computer,
            edition: setup.edition,
            assisted: false,
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action, at: Millis) -> Result<(), Refusal> {
        let side = Color::from_white(seat == 0);
        let (reason, winner) = match action {
            Action::Undo => return self.undo(at),
            _ if self.ending.is_some() => return Err(Refusal::Over),
            Action::Move(uci) => return self.play(side, uci, at),
            Action::Opponent(_) if !self.can_choose_opponent() => return Err(Refusal::OpponentSettled),
            Action::Opponent(level) => {
                self.computer = self.computer.map(|computer| Computer { level: *level, ..computer });
                return Ok(());
            }
            Action::Hint => {
                self.assisted = true;
                return Ok(());
            }
            Action::Resign if self.edition == Edition::First => (Reason::Resignation, Some(!side)),
            Action::Resign => (Reason::Resignation, self.winner_against(side)),
            Action::Draw if self.draw_offer == Some(!side) => (Reason::Agreement, None),
            Action::Draw => {
                self.draw_offer = Some(side);
                return Ok(());
            }
            Action::Timeout if self.time_left(self.turn(), at) == Some(0) => {
                (Reason::Time, self.winner_against(self.turn()))
            }
            Action::Timeout => return Err(Refusal::Clock),
        };
        self.ending = Some(Ending { reason, winner });
        Ok(())
    }

    fn to_act(&self) -> Seat {
        seat(self.turn())
    }

    fn is_underway(&self) -> bool {
        self.ending.is_none() && self.has_begun()
    }

    /// Two people at one board may agree that a move was a slip of the hand, but a rating is not to be undone.
    fn is_result_final(&self) -> bool {
        self.computer.is_some()
    }

    fn describe(&self) -> Option<String> {
        let opponent = self.computer.map_or_else(|| Self::GAME.level_name("friend"), |computer| computer.level.title());
        let number = self.line.position().fullmoves().get();
        Some(tr!("chess-unfinished", opponent = opponent, number = number))
    }

    fn score(&self) -> Option<Score> {
        let ending = self.ending?;
        let outcome = |side| match ending.winner {
            None => Outcome::Drawn,
            Some(winner) if winner == side => Outcome::Won,
            Some(_) => Outcome::Lost,
        };
        let moves = self.line.plies().len().div_ceil(2) as u32;
        // The computer has no results of its own.
        let score = match self.computer {
            Some(computer) => Score::new(&computer.level.get().to_string(), vec![outcome(!computer.side())], moves),
            None => Score::new("friend", vec![outcome(Color::White), outcome(Color::Black)], moves),
        };
        Some(Score { ranked: !self.assisted, ..score }.with("reason", ending.reason.id()))
    }
}
