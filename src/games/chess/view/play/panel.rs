//! What stands beside the board: the players, the moves, the tools and the ending.

use super::{ChessView, Command, is_offered_draw, own_side};
use crate::{
    app::{
        Shell,
        art::Art,
        board::Seating,
        kit::{self, Button, Cut, GAP, TOUCH, Text, Verdict, icon},
        theme::Themed,
    },
    games::chess::{
        GAME, history, ladder,
        line::Ending,
        rules::{self, Action, Match},
        view::{
            moves,
            seats::{self, Seat},
        },
    },
    play::{Rules, Session},
};
use bevy_egui::egui::{Rect, Ui};
use shakmaty::{Color, Position};

const STATUS: f32 = 28.0;

fn name(session: &Session<Match>, side: Color) -> String {
    history::name(session, side, |level| tr!("chess-computer-at", level = level.get()))
}

impl ChessView {
    pub(super) fn panel(
        &self,
        ui: &mut Ui,
        seating: &Seating,
        session: &Session<Match>,
        shell: &mut Shell,
    ) -> Option<Command> {
        let (game, shown, mut foot) = (session.game(), self.shown(session), seating.foot);
        let near = if seating.wide { foot.cut_bottom(seats::HEIGHT) } else { foot };
        // In a short window the verdict takes the near player's place.
        let crowded = !seating.wide
            && game.ending().is_some()
            && foot.height() < seats::HEIGHT + Verdict::HEIGHT + TOUCH + 2.0 * GAP;
        let near = (!crowded).then(|| if seating.wide { near } else { foot.cut_top(seats::HEIGHT) });
        for (side, rect) in [(!self.board.near, Some(seating.head)), (self.board.near, near)] {
            let (name, clock) = (name(session, side), game.time_left(side, session.elapsed()));
            let to_move = game.ending().is_none() && game.turn() == side;
            let seat =
                Seat { side, name, clock, start: game.line().after(0), position: game.line().after(shown), to_move };
            if let Some(rect) = rect {
                seat.put(ui, rect);
            }
        }

        let mut command = self.tools(ui, &mut foot, session);
        match game.ending() {
            Some(ending) => command = command.or(verdict(ui, foot.cut_top(Verdict::HEIGHT), ending, session, shell)),
            None => self.status(ui, foot.cut_top(STATUS), session),
        }
        let pressed = (foot.height() >= 24.0).then(|| moves::list(ui, foot, game.line().plies(), shown)).flatten();
        command.or(pressed.map(Command::Show))
    }

    fn tools(&self, ui: &Ui, foot: &mut Rect, session: &Session<Match>) -> Option<Command> {
        let (game, shown) = (session.game(), self.shown(session));
        let tool =
            |message: &str, icon, enabled, command| (Button::new(tr!(message)).icon(icon).enabled(enabled), command);
        let previous = tool("chess-previous", icon::CARET_LEFT, shown > 0, Command::Show(shown.saturating_sub(1)));
        let next = tool("chess-next", icon::CARET_RIGHT, self.browsing.is_some(), Command::Show(shown + 1));
        let flip = tool("chess-flip", icon::ARROWS_DOWN_UP, true, Command::Flip);
        let analyse = tool("chess-analyse", icon::MAGNIFYING_GLASS, true, Command::Analyse(false));
        let tools = if self.pending.is_some() && game.ending().is_none() {
            let confirm = Button::new(tr!("chess-confirm")).icon(icon::CHECK).primary();
            vec![tool("cancel", icon::X, true, Command::Confirm(false)), (confirm, Command::Confirm(true))]
        } else if let Some(side) = own_side(session) {
            let last = match game.ending() {
                Some(_) => vec![analyse],
                None if is_offered_draw(session) => {
                    vec![(Button::new(tr!("chess-accept-draw")).icon(icon::HANDSHAKE).primary(), Command::Draw)]
                }
                None => vec![tool(
                    "chess-offer-draw",
                    icon::HANDSHAKE,
                    game.is_underway() && game.draw_offer() != Some(side),
                    Command::Draw,
                )],
            };
            let resign =
                game.ending().is_none().then(|| tool("online-resign", icon::FLAG_CHECKERED, true, Command::Resign));
            [previous, next, flip].into_iter().chain(last).chain(resign).collect()
        } else {
            vec![
                previous,
                next,
                tool("chess-undo", icon::ARROW_U_UP_LEFT, game.can_undo(), Command::Undo),
                match game.computer() {
                    Some(_) => tool(
                        "hint",
                        icon::LIGHTBULB,
                        game.ending().is_none() && !game.computer_to_move(),
                        Command::Hint,
                    ),
                    None => tool(
                        "chess-redo",
                        icon::ARROW_U_UP_RIGHT,
                        game.ending().is_none() && game.line().next_to_redo().is_some(),
                        Command::Redo,
                    ),
                },
                flip,
                match game.ending() {
                    Some(_) => analyse,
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
            None if session.game().computer_to_move() => (tr!("chess-thinking"), colours.soft),
            None if is_offered_draw(session) => (tr!("chess-draw-offered"), colours.accent),
            None if position.is_check() => (tr!("chess-in-check", side = side), colours.danger),
            None if own_side(session) == Some(position.turn()) => (tr!("online-your-turn"), colours.accent),
            None => (tr!("chess-to-move", side = side), colours.text),
        };
        Text::new(words).size(18.0).bold().ink(ink).centred().put(ui, rect);
    }

    /// The dialog for resigning or agreeing a draw. Says whether it is done with.
    pub(super) fn end_early(&self, ui: &Ui, session: &mut Session<Match>, shell: &mut Shell) -> bool {
        let (computer, mut declined) = (session.game().computer(), false);
        let closed = kit::dialog(ui, &tr!("chess-end-early"), |ui| {
            Text::new(tr!("chess-end-early-note")).soft().show(ui);
            if Button::new(tr!(if computer.is_some() { "chess-offer-draw" } else { "chess-agree-draw" }))
                .icon(icon::HANDSHAKE)
                .show(ui)
            {
                declined = computer.is_some() && !self.rival.accepts_draw(session.game());
                for side in Color::ALL.into_iter().filter(|_| !declined) {
                    session.act_as(rules::seat(side), Action::Draw).ok();
                }
            }
            for side in Color::ALL.into_iter().filter(|&side| computer.is_none_or(|computer| computer.side() != side)) {
                let label = if computer.is_some() {
                    tr!("chess-resign")
                } else {
                    tr!("chess-resigns", side = side.to_string())
                };
                if Button::new(label).icon(icon::FLAG).show(ui) {
                    session.act_as(rules::seat(side), Action::Resign).ok();
                }
            }
        });
        if declined {
            shell.notices.say(tr!("chess-draw-declined"));
        }
        closed || declined || session.game().ending().is_some()
    }
}

fn verdict(ui: &Ui, rect: Rect, ending: Ending, session: &Session<Match>, shell: &mut Shell) -> Option<Command> {
    let (reason, computer) = (tr!(format!("chess-by-{}", ending.reason.id())), session.game().computer());
    let mut ways = vec![(Button::new(tr!("review")).icon(icon::CHART_LINE), Command::Analyse(true))];
    if session.own_seat().is_some() {
        return shell.online.verdict(|_| reason)?.put_with(ui, rect, ways, shell);
    }
    let (art, title, mut detail) = match (ending.winner, computer) {
        (Some(side), Some(computer)) if side == computer.side() => ("app/robot", tr!("you-lost"), reason),
        (Some(_), Some(_)) => ("app/trophy", tr!("you-won"), reason),
        (Some(side), None) => {
            ("app/trophy", tr!("chess-wins", side = side.to_string()), format!("{} · {reason}", name(session, side)))
        }
        (None, _) => ("app/scales", tr!("drawn"), reason),
    };
    detail.extend(session.game().is_assisted().then(|| format!(" · {}", tr!("assisted"))));
    if let Some(level) = computer.map(|computer| computer.level)
        && let Some(next) = ladder::suggestion(shell.library.digest(&GAME), &session.player(0), level)
    {
        let (sign, words) = (
            if next.get() > level.get() { icon::TREND_UP } else { icon::TREND_DOWN },
            tr!("chess-try-level", level = next.get()),
        );
        detail += &format!("\n{words}");
        ways.push((Button::new(words).icon(sign), Command::Climb(next)));
    }
    Verdict { game: &GAME, art: Art::named(art), title, detail }.put_with(ui, rect, ways, shell)
}
