//! Chess in a terminal: a game driven by lines of text.

use super::{
    engine::{Level, PositionHistory},
    fen, history,
    line::{Ending, Line, Reason},
    notation,
    pgn::{self, PgnFile},
    tree::{NodeId, ROOT, Tree},
};
use crate::files::{Incoming, Place};
use shakmaty::{Chess, Color, File, KnownOutcome, Move, Position, Rank, Square, san::SanPlus};
use std::{io, path::Path};

pub struct Terminal {
    tree: Tree,
    at: NodeId,
    /// Nodes with ids below this came from a file, and stay as variations when another move is played.
    loaded: usize,
    /// The file that the game was loaded from or last saved to, that file's games, and this game's index among them.
    source_file: Option<(Place, PgnFile, usize)>,
    /// The computer, and its side.
    computer: Option<(Level, Color)>,
    /// Whether to draw with Unicode pieces and colour.
    fancy: bool,
}

/// The text to print, or an error message.
pub type Answer = Result<String, String>;

impl Terminal {
    pub fn new(start: Chess, fancy: bool) -> Self {
        let mut tree = Tree::new(start);
        tree.set_tag("Date", &history::date(crate::play::now()));
        Self { tree, at: ROOT, loaded: 0, source_file: None, computer: None, fancy }
    }

    /// Gives the computer the side that is not to move.
    pub fn play_against(&mut self, level: Level) {
        let side = !self.position().turn();
        if self.tree.tag(side.fold_wb("White", "Black")).is_none() {
            self.tree.set_tag(side.fold_wb("White", "Black"), &history::computer_name(level));
        }
        self.computer = Some((level, side));
    }

    /// Executes a command or a move. Returns `None` for `quit`.
    pub fn execute(&mut self, line: &str) -> Option<Answer> {
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let (word, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let file = argument.trim().trim_matches(['"', '\'']);
        Some(match word.to_lowercase().as_str() {
            "quit" | "exit" => return None,
            "" => Ok(String::new()),
            "help" | "?" => Ok(tr!("terminal-help") + "\n"),
            "board" => Ok(self.board()),
            "fen" => Ok(fen::write(&self.position()) + "\n"),
            "pgn" => Ok(pgn::write(&self.game())),
            "moves" => Ok(self.legal_moves()),
            "undo" => self.step(|tree, at| (at != ROOT).then(|| tree[at].parent), "terminal-no-undo"),
            "redo" => self.step(Tree::next, "terminal-no-redo"),
            "save" | "load" if file.is_empty() => Err(tr!("terminal-needs-file", command = word)),
            "save" => self.save(Path::new(file)).map_err(|cause| format!("{file}: {cause}")),
            "load" => self.load_file(file).map_err(|cause| format!("{file}: {cause}")),
            _ => self.play(line).map_err(|cause| {
                tr!("terminal-wrong-move", text = line.chars().take(40).collect::<String>(), cause = cause)
            }),
        })
    }

    fn position(&self) -> Chess {
        self.tree.position(self.at)
    }

    /// The ending at the current move, if any. A loaded game may go on past a repetition or fifty moves.
    fn ending(&self) -> Option<Ending> {
        let mut line = Line::new(self.tree.start.clone());
        for id in self.tree.path(self.at) {
            match self.tree[id].played {
                Some(played) => line.play(played),
                None => line = Line::new(self.tree.position(id)),
            }
        }
        line.ending()
            .filter(|ending| self.loaded == 0 || !matches!(ending.reason, Reason::Repetition | Reason::FiftyMoves))
    }

    /// The tree without the moves that were made here and taken back.
    fn without_undone_moves(&self) -> Tree {
        let mut tree = self.tree.clone();
        if let Some(undone) = tree.next(self.at).filter(|&id| id >= self.loaded) {
            tree.delete(undone);
        }
        tree
    }

    /// The game to save or print. A loaded game keeps its result unless its main line ends in a move made here.
    fn game(&self) -> Tree {
        let mut game = self.without_undone_moves();
        if game.end_of(ROOT) >= self.loaded {
            let result = self.ending().map_or("*", |ending| KnownOutcome::from_winner(ending.winner).as_str());
            game.set_tag("Result", result);
        }
        game
    }

    fn play(&mut self, line: &str) -> Answer {
        if self.ending().is_some() {
            return Err(notation::MoveError::GameOver.to_string());
        }
        let word = line.trim_start_matches(|c| "123456789. ".contains(c)).trim_end_matches(['!', '?']).replace(' ', "");
        let read = |word: &str| {
            notation::resolve(notation::read(word)?, &self.position())?.ok_or(notation::MoveError::Unreadable)
        };
        // In a hurry, people type `bc4` for the bishop and `E2E4` for the pawn.
        let capital: String = word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect();
        let played = read(&word)
            .or_else(|fault| read(&capital).or_else(|_| read(&word.to_lowercase())).or(Err(fault.to_string())))?;
        self.make_move(played);
        let turn = self.position().turn();
        let reply = match self.computer {
            Some((level, side)) if side == turn && self.ending().is_none() => {
                level.play(&PositionHistory::of_node(&self.tree, self.at), &mut rand::rng()).best()
            }
            _ => None,
        };
        let Some(reply) = reply else { return Ok(self.board()) };
        let announcement = tr!("terminal-computer-plays", san = SanPlus::from_move(self.position(), reply).to_string());
        self.make_move(reply);
        Ok(format!("{announcement}\n{}", self.board()))
    }

    fn make_move(&mut self, played: Move) {
        self.at = self.tree.find(self.at, played).unwrap_or_else(|| {
            self.tree = self.without_undone_moves();
            self.tree.add(self.at, Some(played))
        });
        self.tree.promote(self.at);
    }

    /// Goes one move back or forward, or two if that would leave the computer to move.
    fn step(&mut self, step: impl Fn(&Tree, NodeId) -> Option<NodeId>, refusal: &str) -> Answer {
        self.at = step(&self.tree, self.at).ok_or_else(|| tr!(refusal))?;
        if self.computer.is_some_and(|(_, side)| side == self.position().turn()) {
            self.at = step(&self.tree, self.at).unwrap_or(self.at);
        }
        Ok(self.board())
    }

    fn legal_moves(&self) -> String {
        let position = self.position();
        let name = |played: Move| SanPlus::from_move(position.clone(), played).to_string();
        let mut moves = Vec::new();
        if self.ending().is_none() {
            moves.extend(position.legal_moves().into_iter().map(name));
        }
        moves.sort();
        moves.join(" ") + "\n"
    }

    /// `argument` is a file name, optionally followed by the number of one of the file's games.
    fn load_file(&mut self, argument: &str) -> Answer {
        let numbered = argument
            .rsplit_once(' ')
            .and_then(|(file, number)| Some((file.trim_matches(['"', '\'']), number.parse().ok()?)));
        let (file, number) = match numbered {
            Some(numbered) if !Path::new(argument).exists() => numbered,
            _ => (argument, 1),
        };
        self.load(Incoming::open(Path::new(file)).map_err(|cause| cause.to_string())?, number)
    }

    /// Loads the file's game of this number, counted from 1, and goes to its last move.
    pub fn load(&mut self, Incoming { place, bytes, .. }: Incoming, number: usize) -> Answer {
        let pgn_file = PgnFile::read(bytes).map_err(|cause| cause.to_string())?;
        let count = pgn_file.entries.len();
        let index = number.wrapping_sub(1);
        if index >= count {
            return Err(tr!("terminal-no-such-game", count = count));
        }
        self.tree = pgn_file.tree(index).map_err(|fault| fault.to_string())?;
        self.at = self.tree.end_of(ROOT);
        self.loaded = self.tree.size();
        if let Some((level, _)) = self.computer {
            self.play_against(level);
        }
        let [white, black] = ["White", "Black"].map(|side| self.tree.tag(side).unwrap_or("?"));
        let assumed = pgn_file.guess.iter().map(|guess| tr!("encoding-assumed", encoding = guess.encoding.name()));
        let warnings: String =
            pgn_file.warnings.iter().map(ToString::to_string).chain(assumed).map(|warning| warning + "\n").collect();
        let heading = tr!("terminal-loaded", number = number, count = count, white = white, black = black);
        self.source_file = place.map(|place| (place, pgn_file, index));
        Ok(format!("{warnings}{heading}\n{}", self.board()))
    }

    /// Replaces this game in the file that it came from. In any other file, the game is appended.
    fn save(&mut self, path: &Path) -> Answer {
        let game = self.game();
        if !self.source_file.as_ref().is_some_and(|(place, ..)| place.is_at(path) && place.is_unchanged()) {
            let (place, pgn_file) = match Incoming::open(path) {
                Ok(Incoming { place: Some(place), bytes, .. }) => {
                    (place, PgnFile::read(bytes).map_err(|cause| cause.to_string())?)
                }
                Ok(_) => return Err(tr!("not-a-file")),
                Err(cause) if cause.kind() == io::ErrorKind::NotFound => (Place::new(path), PgnFile::default()),
                Err(cause) => return Err(cause.to_string()),
            };
            let index = pgn_file.entries.len();
            self.source_file = Some((place, pgn_file, index));
        }
        let Some((place, pgn_file, index)) = &mut self.source_file else { unreachable!("it was set above") };
        let bytes = pgn_file.put(*index, &game).and_then(|()| pgn_file.bytes()).map_err(|fault| fault.to_string())?;
        place.write(&bytes).map_err(|cause| cause.to_string())?;
        Ok(tr!("terminal-saved", file = place.name(), number = *index + 1, count = pgn_file.entries.len()) + "\n")
    }

    pub fn board(&self) -> String {
        let position = self.position();
        let last = self.tree[self.at].played;
        let mut text = String::from("\n");
        for rank in Rank::ALL.into_iter().rev() {
            text += &format!(" {rank} ");
            for square in File::ALL.map(|file| Square::from_coords(file, rank)) {
                let piece = position.board().piece_at(square);
                if self.fancy {
                    let moved = last.is_some_and(|played| played.from() == Some(square) || played.to() == square);
                    let background = match (square.is_light(), moved) {
                        (false, false) => 94,
                        (false, true) => 136,
                        (true, false) => 137,
                        (true, true) => 142,
                    };
                    let foreground = if piece.is_some_and(|piece| piece.color == Color::White) { 231 } else { 16 };
                    let figure = piece.map_or(' ', |piece| ['♟', '♞', '♝', '♜', '♛', '♚'][usize::from(piece.role) - 1]);
                    text += &format!("\x1b[48;5;{background};38;5;{foreground}m {figure}\u{fe0e} \x1b[0m");
                } else {
                    text += &format!(" {}", piece.map_or('.', |piece| piece.char()));
                }
            }
            text.push('\n');
        }
        let status = match self.ending() {
            Some(ending) => {
                let winner = ending.winner;
                let verdict = winner.map_or_else(|| tr!("drawn"), |side| tr!("chess-wins", side = side.to_string()));
                format!("{}. {verdict} {}", ending.describe(), KnownOutcome::from_winner(winner))
            }
            None => tr!(
                if position.is_check() { "chess-in-check" } else { "chess-to-move" },
                side = position.turn().to_string()
            ),
        };
        let (files, status) = if self.fancy {
            ("a  b  c  d  e  f  g  h", status)
        } else {
            ("a b c d e f g h", status.replace('’', "'"))
        };
        format!("{text}    {files}\n\n{status}\n")
    }
}
