//! A game in play: against the computer, or two people at one board.

mod panel;
mod rival;

use super::{
    arrows,
    board::{self, Board, Scene},
    options, seats,
};
use crate::{
    app::{
        Shell,
        board::{Input, Seating, Wish},
        kit::{self, GAP, TOUCH, Verdict},
        nav::{Dialog, Go},
        platform,
        screens::players::OpponentDraft,
        sound::Sound,
        table::View,
    },
    games::chess::{
        GAME, duel,
        engine::Level,
        line::Ply,
        rules::{Action, Computer, Match, Setup},
    },
    play::{Name, Session},
};
use bevy_egui::egui::{Key, Modifiers, Ui, Vec2};
use rival::Rival;
use shakmaty::Color;
use std::time::Duration;

pub struct ChessView {
    board: Board,
    /// How many plies are shown, while the player looks back.
    browsing: Option<usize>,
    /// A move that waits to be confirmed.
    pending: Option<Ply>,
    /// The dialog for resigning or agreeing a draw is open.
    ending_early: bool,
    rival: Rival,
    /// The player has asked for this game on the analysis board, and whether to have it reviewed there.
    pub wants_analysis: Option<bool>,
}

#[derive(Clone, Copy)]
enum Command {
    Show(usize),
    Undo,
    Redo,
    Flip,
    EndEarly,
    /// Offers one, or accepts the friend's offer.
    Draw,
    Resign,
    Hint,
    /// And whether to review.
    Analyse(bool),
    /// A new game at another level.
    Climb(Level),
    Confirm(bool),
}

impl View for ChessView {
    type Rules = Match;
    type Duel = Match;
    const HAS_MENUS: bool = true;
    type Draft = OpponentDraft;

    fn deal(shell: &mut Shell) -> (Setup, Vec<Name>) {
        let options = &shell.settings.chess;
        let white = options.side.draws_white();
        let computer = options.computer.then_some(Computer { level: options.level, white: !white });
        let mut players = vec![shell.settings.player.clone()];
        if computer.is_none() {
            players.insert(white.into(), shell.settings.opponent.clone());
        }
        (
            Setup { chess960: options.chess960.then(|| rand::random_range(0..960)), clock: options.clock, computer },
            players,
        )
    }

    fn new(session: &mut Session<Match>, shell: &mut Shell) -> Self {
        let near = match session.game().computer() {
            Some(computer) => {
                platform::prepare_jobs();
                !computer.side()
            }
            None => own_side(session).unwrap_or(Color::from_white(
                session.player(1) != shell.settings.player || session.player(0) == session.player(1),
            )),
        };
        let (board, rival) = (Board::new(near), Rival::default());
        Self { board, browsing: None, pending: None, ending_early: false, rival, wants_analysis: None }
    }

    fn draw(&mut self, ui: &mut Ui, session: &mut Session<Match>, shell: &mut Shell) {
        let full = seats::HEIGHT + GAP + Verdict::HEIGHT + GAP + TOUCH;
        // With a large interface on a phone, the board gets the move list's line until the verdict needs it.
        let is_cramped = ui.max_rect().height() < 520.0 && session.game().ending().is_none();
        let foot = (full - if is_cramped { 84.0 } else { 36.0 }, full + 160.0);
        let seating = Seating::new(ui, Wish { board: Vec2::splat(1000.0), head: seats::HEIGHT, foot });
        session.paused = kit::dialog_is_open(ui) && !self.board.is_promoting() && session.own_seat().is_none();
        run_clock(ui, session);

        let (made, unused) =
            self.board.feel(ui, seating.board, &self.scene(session, self.pending.clone().as_ref()), shell);
        if let Some(played) = made {
            self.pending = Some(Ply::new(session.game().line().position(), played));
            if !shell.settings.chess.confirm_moves {
                self.obey(Command::Confirm(true), session, shell);
            }
        }
        for input in unused {
            if let Some(command) = self.shortcut(input, session) {
                self.obey(command, session, shell);
            }
        }
        if let Some(command) = self.panel(ui, &seating, session, shell) {
            self.obey(command, session, shell);
        }
        if let Some(played) = self.rival.think(ui, session).filter(|&played| session.act(played.into()).is_ok()) {
            shell.sounds.play(board::sound(played, session.game().line().position()));
        }
        let pending = self.pending.clone();
        let scene = self.scene(session, pending.as_ref());
        let squares = self.board.draw(ui, seating.board, &scene, shell);
        if let Some(best) = self.rival.hint(session.game()).filter(|_| scene.movable) {
            arrows::paint_move(ui, &squares, best, 'G');
        }
        self.ending_early = self.ending_early && !self.end_early(ui, session, shell);
    }

    fn options(ui: &mut Ui, draft: &mut OpponentDraft, shell: &mut Shell) -> bool {
        options::show(ui, draft, shell)
    }

    fn wish(ui: &mut Ui, shell: &mut Shell) -> duel::Wish {
        let options = &mut shell.settings.chess;
        options::terms(ui, options);
        duel::Wish { side: options.side, clock: options.clock, chess960: options.chess960 }
    }

    fn hear(&mut self, before: &Match, now: &Session<Match>, _: &duel::Sight, shell: &mut Shell) {
        let (game, plies) = (now.game(), now.game().line().plies());
        if let Some(last) = plies.last().filter(|_| plies.len() > before.line().plies().len()) {
            shell.sounds.play(board::sound(last.played, &last.after));
        }
        self.browsing.take_if(|shown| *shown >= plies.len());
        self.pending.take_if(|_| game.ending().is_some() || game.line().position() != before.line().position());
        if is_offered_draw(now) && before.draw_offer() != game.draw_offer() {
            shell.notices.say(tr!("chess-draw-offered"));
        }
    }
}

/// In an online game, the side of the player at this screen.
fn own_side(session: &Session<Match>) -> Option<Color> {
    session.own_seat().map(|seat| Color::from_white(seat == 0))
}

fn is_offered_draw(session: &Session<Match>) -> bool {
    own_side(session).is_some_and(|side| session.game().draw_offer() == Some(!side))
}

impl ChessView {
    pub fn near(&self) -> Color {
        self.board.near
    }

    pub fn flip(&mut self) {
        self.board.near = !self.board.near;
    }

    /// The position that is shown.
    pub fn position<'a>(&self, session: &'a Session<Match>) -> &'a shakmaty::Chess {
        session.game().line().after(self.shown(session))
    }

    fn shown(&self, session: &Session<Match>) -> usize {
        self.browsing.unwrap_or(session.game().line().plies().len())
    }

    fn scene<'a>(&self, session: &'a Session<Match>, pending: Option<&'a Ply>) -> Scene<'a> {
        let line = session.game().line();
        let last = pending.or(line.plies()[..self.shown(session)].last());
        Scene {
            position: last.map_or(line.after(0), |ply| &ply.after),
            last_move: last.map(|ply| ply.played),
            movable: self.browsing.is_none() && pending.is_none() && session.game().ending().is_none(),
            eager_cursor: true,
            premoving: session.game().computer_to_move() || own_side(session) == Some(!session.game().turn()),
        }
    }

    fn shortcut(&self, input: Input, session: &Session<Match>) -> Option<Command> {
        let shown = self.shown(session);
        let (key, modifiers) = match input {
            Input::Key(key, modifiers) => (key, modifiers),
            // A press on an old position returns to the game.
            Input::Down { .. } if session.game().ending().is_none() => (Key::End, Modifiers::NONE),
            _ => return None,
        };
        Some(match key {
            Key::Z if modifiers.command && !modifiers.shift => Command::Undo,
            Key::Z | Key::Y if modifiers.command => Command::Redo,
            _ if modifiers.command || modifiers.alt => return None,
            Key::Enter | Key::Space | Key::Escape if self.pending.is_some() => Command::Confirm(key != Key::Escape),
            Key::PageUp | Key::Comma | Key::ArrowLeft => Command::Show(shown.saturating_sub(1)),
            Key::PageDown | Key::Period | Key::ArrowRight => Command::Show(shown + 1),
            Key::Home => Command::Show(0),
            Key::End => Command::Show(usize::MAX),
            Key::F => Command::Flip,
            Key::H => Command::Hint,
            _ => return None,
        })
    }

    fn obey(&mut self, command: Command, session: &mut Session<Match>, shell: &mut Shell) {
        let line = session.game().line();
        let to_play = match command {
            Command::Show(_) if self.pending.is_some() => None,
            Command::Show(plies) => {
                self.browsing = (plies < line.plies().len()).then_some(plies);
                None
            }
            Command::Flip => {
                self.flip();
                None
            }
            Command::Hint => {
                let (game, was_assisted) = (session.game(), session.game().is_assisted());
                if game.computer().is_some() && !game.computer_to_move() && session.act(Action::Hint).is_ok() {
                    self.browsing = None;
                    self.rival.ask_hint(session.game());
                    if !was_assisted {
                        shell.notices.say(tr!("assisted-note"));
                    }
                }
                None
            }
            Command::Analyse(review) => {
                self.wants_analysis = Some(review);
                None
            }
            Command::Climb(level) => {
                shell.settings.chess.level = level;
                shell.nav.go(Go::New(&GAME));
                None
            }
            Command::EndEarly => {
                self.ending_early = true;
                None
            }
            Command::Draw => {
                session.act(Action::Draw).ok();
                None
            }
            Command::Resign => {
                shell.nav.dialog = Some(Dialog::Resign);
                None
            }
            Command::Undo => {
                self.browsing = None;
                self.board.drop_premove();
                if self.pending.take().is_none() && session.act(Action::Undo).is_ok() {
                    shell.sounds.play(Sound::Unmark);
                }
                None
            }
            Command::Redo => line.next_to_redo().filter(|_| session.game().computer().is_none()),
            Command::Confirm(sure) => self.pending.take().filter(|_| sure).map(|ply| ply.played),
        };
        if let Some(played) = to_play.filter(|&played| session.act(played.into()).is_ok()) {
            (self.browsing, self.pending) = (None, None);
            shell.sounds.play(board::sound(played, session.game().line().position()));
        }
        shell.frame.ctx.request_repaint();
    }
}

/// Drops the flag when it is due, and asks for a frame when the clock next changes.
fn run_clock(ui: &Ui, session: &mut Session<Match>) {
    let game = session.game();
    let Some(left) = game.time_left(game.turn(), session.elapsed()).filter(|_| session.is_running()) else { return };
    if session.act(Action::Timeout).is_err() && left > 0 {
        ui.request_repaint_after(Duration::from_millis(1 + left % if left < seats::HURRY { 100 } else { 1000 }));
    }
}
