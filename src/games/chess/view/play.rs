//! Two players at one board.

use super::{
    board::{self, Board, Scene},
    moves, options,
    seats::{self, Seat},
};
use crate::{
    app::{
        Shell,
        art::Art,
        board::{Input, Seating, Wish},
        kit::{self, Button, Cut, GAP, TOUCH, Text, Verdict, icon},
        screens::players::OpponentDraft,
        sound::Sound,
        table::View,
        theme::Themed,
    },
    games::chess::{
        GAME,
        line::{Ending, Ply},
        options::Side,
        rules::{self, Action, Match, Setup},
    },
    play::{Name, Rules, Session},
};
use bevy_egui::egui::{Key, Modifiers, Rect, Ui, Vec2};
use shakmaty::{Color, Position};
use std::time::Duration;

const STATUS: f32 = 28.0;

pub struct ChessView {
    board: Board,
    /// How many plies are shown, while the player looks back.
    browsing: Option<usize>,
    /// A move that waits to be confirmed.
    pending: Option<Ply>,
    /// The dialog for resigning or agreeing a draw is open.
    ending_early: bool,
    /// The player has asked for this game on the analysis board.
    pub wants_analysis: bool,
}

#[derive(Clone, Copy)]
enum Command {
    Show(usize),
    Undo,
    Redo,
    Flip,
    EndEarly,
    Analyse,
    Confirm(bool),
}

impl View for ChessView {
    type Rules = Match;
    const HAS_MENUS: bool = true;
    type Draft = OpponentDraft;

    fn deal(shell: &mut Shell) -> (Setup, Vec<Name>) {
        let options = &shell.settings.chess;
        let mut players = vec![shell.settings.player.clone(), shell.settings.opponent.clone()];
        if options.side == Side::Black || (options.side == Side::Random && rand::random()) {
            players.reverse();
        }
        (Setup { chess960: options.chess960.then(|| rand::random_range(0..960)), clock: options.clock }, players)
    }

    fn new(session: &mut Session<Match>, shell: &mut Shell) -> Self {
        let near =
            Color::from_white(session.player(1) != shell.settings.player || session.player(0) == session.player(1));
        Self { board: Board::new(near), browsing: None, pending: None, ending_early: false, wants_analysis: false }
    }

    fn draw(&mut self, ui: &mut Ui, session: &mut Session<Match>, shell: &mut Shell) {
        let least = seats::HEIGHT + GAP + Verdict::HEIGHT + GAP + TOUCH;
        let seating = Seating::new(
            ui,
            Wish { board: Vec2::splat(1000.0), head: seats::HEIGHT, foot: (least - 36.0, least + 160.0) },
        );
        session.paused = kit::dialog_is_open(ui) && !self.board.is_promoting();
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
        let pending = self.pending.clone();
        let scene = self.scene(session, pending.as_ref());
        self.board.draw(ui, seating.board, &scene, shell);
        self.ending_early = self.ending_early && !end_early(ui, session);
    }

    fn options(ui: &mut Ui, draft: &mut OpponentDraft, shell: &mut Shell) -> bool {
        options::show(ui, draft, &mut shell.settings)
    }
}

impl ChessView {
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
            Command::Analyse => {
                self.wants_analysis = true;
                None
            }
            Command::EndEarly => {
                self.ending_early = true;
                None
            }
            Command::Undo => {
                self.browsing = None;
                if self.pending.take().is_none() && session.act(Action::Undo).is_ok() {
                    shell.sounds.play(Sound::Unmark);
                }
                None
            }
            Command::Redo => line.next_to_redo(),
            Command::Confirm(sure) => self.pending.take().filter(|_| sure).map(|ply| ply.played),
        };
        if let Some(played) = to_play.filter(|&played| session.act(played.into()).is_ok()) {
            (self.browsing, self.pending) = (None, None);
            shell.sounds.play(board::sound(played, session.game().line().position()));
        }
        shell.frame.ctx.request_repaint();
    }

    fn panel(&self, ui: &mut Ui, seating: &Seating, session: &Session<Match>, shell: &mut Shell) -> Option<Command> {
        let (game, shown, mut foot) = (session.game(), self.shown(session), seating.foot);
        let near = if seating.wide { foot.cut_bottom(seats::HEIGHT) } else { foot };
        // In a short window the verdict takes the near player's place.
        let crowded = !seating.wide
            && game.ending().is_some()
            && foot.height() < seats::HEIGHT + Verdict::HEIGHT + TOUCH + 2.0 * GAP;
        let near = (!crowded).then(|| if seating.wide { near } else { foot.cut_top(seats::HEIGHT) });
        for (side, rect) in [(!self.board.near, Some(seating.head)), (self.board.near, near)] {
            let (name, clock) =
                (session.player(rules::seat(side)).to_string(), game.time_left(side, session.elapsed()));
            let to_move = game.ending().is_none() && game.turn() == side;
            let seat =
                Seat { side, name, clock, start: game.line().after(0), position: game.line().after(shown), to_move };
            if let Some(rect) = rect {
                seat.put(ui, rect);
            }
        }

        let command = self.tools(ui, &mut foot, session);
        match game.ending() {
            Some(ending) => verdict(ending, session).put(ui, foot.cut_top(Verdict::HEIGHT), shell),
            None => self.status(ui, foot.cut_top(STATUS), session),
        }
        let pressed = (foot.height() >= 24.0).then(|| moves::list(ui, foot, game.line().plies(), shown)).flatten();
        command.or(pressed.map(Command::Show))
    }

    fn tools(&self, ui: &Ui, foot: &mut Rect, session: &Session<Match>) -> Option<Command> {
        let (game, shown) = (session.game(), self.shown(session));
        let tool =
            |message: &str, icon, enabled, command| (Button::new(tr!(message)).icon(icon).enabled(enabled), command);
        let tools = if self.pending.is_some() && game.ending().is_none() {
            let confirm = Button::new(tr!("chess-confirm")).icon(icon::CHECK).primary();
            vec![tool("cancel", icon::X, true, Command::Confirm(false)), (confirm, Command::Confirm(true))]
        } else {
            vec![
                tool("chess-previous", icon::CARET_LEFT, shown > 0, Command::Show(shown.saturating_sub(1))),
                tool("chess-next", icon::CARET_RIGHT, self.browsing.is_some(), Command::Show(shown + 1)),
                tool("chess-undo", icon::ARROW_U_UP_LEFT, game.can_undo(), Command::Undo),
                tool(
                    "chess-redo",
                    icon::ARROW_U_UP_RIGHT,
                    game.ending().is_none() && game.line().next_to_redo().is_some(),
                    Command::Redo,
                ),
                tool("chess-flip", icon::ARROWS_DOWN_UP, true, Command::Flip),
                match game.ending() {
                    Some(_) => tool("chess-analyse", icon::MAGNIFYING_GLASS, true, Command::Analyse),
                    None => tool("chess-end-early", icon::HANDSHAKE, game.is_underway(), Command::EndEarly),
                },
            ]
        };
        // A tall panel has room to name its tools.
        let columns = if foot.height() > 400.0 { 2 } else { tools.len() };
        let rows = tools.len().div_ceil(columns);
        kit::toolbar(ui, foot.cut_bottom(rows as f32 * (TOUCH + GAP) - GAP), columns, tools)
    }

    fn status(&self, ui: &Ui, rect: Rect, session: &Session<Match>) {
        let (position, colours) = (session.game().line().position(), ui.colours());
        let side = position.turn().to_string();
        let (words, ink) = match self.browsing {
            Some(_) => (tr!("chess-looking-back"), colours.soft),
            None if position.is_check() => (tr!("chess-in-check", side = side), colours.danger),
            None => (tr!("chess-to-move", side = side), colours.text),
        };
        Text::new(words).size(18.0).bold().ink(ink).centred().put(ui, rect);
    }
}

/// Drops the flag when it is due, and asks for a frame when the clock next changes.
fn run_clock(ui: &Ui, session: &mut Session<Match>) {
    let game = session.game();
    let Some(left) = game.time_left(game.turn(), session.elapsed()).filter(|_| session.is_running()) else { return };
    if session.act(Action::Timeout).is_err() {
        ui.request_repaint_after(Duration::from_millis(1 + left % if left < seats::HURRY { 100 } else { 1000 }));
    }
}

fn verdict(ending: Ending, session: &Session<Match>) -> Verdict {
    let reason = tr!(format!("chess-by-{}", ending.reason.id()));
    let (art, title, detail) = match ending.winner {
        Some(side) => {
            let detail = format!("{} · {reason}", session.player(rules::seat(side)));
            ("app/trophy", tr!("chess-wins", side = side.to_string()), detail)
        }
        None => ("app/scales", tr!("drawn"), reason),
    };
    Verdict { game: &GAME, art: Art::named(art), title, detail }
}

/// The dialog for resigning or agreeing a draw. Says whether it is done with.
fn end_early(ui: &Ui, session: &mut Session<Match>) -> bool {
    let closed = kit::dialog(ui, &tr!("chess-end-early"), |ui| {
        Text::new(tr!("chess-end-early-note")).soft().show(ui);
        if Button::new(tr!("chess-agree-draw")).icon(icon::HANDSHAKE).show(ui) {
            for side in Color::ALL {
                session.act_as(rules::seat(side), Action::Draw).ok();
            }
        }
        for side in Color::ALL {
            if Button::new(tr!("chess-resigns", side = side.to_string())).icon(icon::FLAG).show(ui) {
                session.act_as(rules::seat(side), Action::Resign).ok();
            }
        }
    });
    closed || session.game().ending().is_some()
}
