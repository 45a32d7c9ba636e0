//! What the player can ask for in a game.

use super::{ChessView, computer, draw};
use crate::{
    app::{
        dialog::Dialog,
        frame::Frame,
        game::{Act, ActiveGame},
        nav::Navigate,
        notices::Notices,
        semantics,
        settings::ActiveOptions,
    },
    games::chess::{
        GAME, Options,
        engine::Level,
        line::Ply,
        rules::{self, Action, Match, Setup},
        view::{play_from_here::to_practice, promotion::Promotion, speech},
    },
};
use bevy::prelude::{Commands, Event, On, Res, ResMut};
use shakmaty::{Color, Move};

#[derive(Event, Clone, Copy)]
pub enum Command {
    /// A move made on the board, which the options may hold back for confirming.
    Move(Move),
    Typed(Move),
    Promote(Promotion),
    /// Plays or drops the move that waits to be confirmed.
    Confirm(bool),
    /// Looks back at the position after this many plies.
    Show(usize),
    /// Looks this many plies on, or back.
    Step(isize),
    SayLastMove,
    SayClocks,
    Undo,
    Redo,
    Flip,
    Hint,
    /// Online: offers a draw, or accepts the friend's offer.
    OfferDraw,
    /// At one board: both sides agree to a draw.
    AgreeDraw,
    Resign(Color),
    /// Starts a new game against the computer at another level.
    TryLevel(Level),
    /// Before the first move, takes another level as the opponent.
    Opponent(Level),
    /// Starts a practice game from its position again.
    SamePosition,
}

/// The player wants the open game on the analysis board.
#[derive(Event)]
pub struct Analyse {
    pub with_review: bool,
}

/// What a button beside the board does.
pub enum Choice {
    Run(Command),
    Open(Dialog),
    Analyse(Analyse),
}

pub fn execute(
    command: On<Command>,
    active: Res<ActiveGame<Match>>,
    mut view: ResMut<ChessView>,
    mut options: ResMut<ActiveOptions<Options>>,
    frame: Res<Frame>,
    mut notices: Notices,
    mut commands: Commands,
) {
    let game = active.game();
    match *command {
        Command::Move(played) if options.confirm_moves => {
            view.pending = Some(Ply::new(game.line().position(), played));
            semantics::announce(
                &frame.ctx,
                format!("{}? {}", speech::played(game.line().position(), played), tr!("chess-confirm")),
            );
        }
        Command::Typed(played) => {
            view.browsing = None;
            commands.trigger(Act::<Match>::new(played.into()));
        }
        Command::Move(played) => commands.trigger(Act::<Match>::new(played.into())),
        Command::Promote(answer) => {
            if let Some(played) = view.board.promote(answer) {
                commands.trigger(Command::Move(played));
            }
        }
        Command::Confirm(is_sure) => {
            if let Some(ply) = view.pending.take()
                && is_sure
            {
                commands.trigger(Act::<Match>::new(ply.played.into()));
            }
        }
        Command::Step(plies) => commands.trigger(Command::Show(view.shown_plies(game).saturating_add_signed(plies))),
        Command::Show(_) if view.pending.is_some() => {}
        Command::Show(plies) => {
            let wanted = (plies < game.line().plies().len()).then_some(plies);
            if view.browsing != wanted {
                view.browsing = wanted;
                semantics::announce(&frame.ctx, view.last_move(game));
            }
        }
        Command::SayLastMove => semantics::announce(&frame.ctx, view.last_move(game)),
        Command::SayClocks => semantics::announce(&frame.ctx, draw::clocks(&active)),
        Command::Undo => {
            view.browsing = None;
            view.board.drop_premove();
            if view.pending.take().is_none() {
                commands.trigger(Act::<Match>::new(Action::Undo));
            }
        }
        Command::Redo => {
            if game.computer().is_none()
                && let Some(played) = game.line().next_to_redo()
            {
                view.browsing = None;
                commands.trigger(Act::<Match>::new(played.into()));
            }
        }
        Command::Flip => view.board.near = !view.board.near,
        Command::Hint if game.computer().is_none() || game.computer_to_move() || game.ending().is_some() => {}
        Command::Hint => {
            commands.trigger(Act::<Match>::new(Action::Hint));
            view.browsing = None;
            view.computer.ask_hint(game);
        }
        Command::OfferDraw => commands.trigger(Act::<Match>::new(Action::Draw)),
        Command::AgreeDraw if game.computer().is_some() && !computer::accepts_draw(game) => {
            notices.toast(tr!("chess-draw-declined"))
        }
        Command::AgreeDraw => {
            for side in Color::ALL {
                commands.trigger(Act::<Match>::by(rules::seat(side), Action::Draw));
            }
        }
        Command::Resign(side) => commands.trigger(Act::<Match>::by(rules::seat(side), Action::Resign)),
        Command::TryLevel(level) => {
            options.level = level;
            commands.write_message(Navigate::New(&GAME));
        }
        Command::Opponent(level) => {
            if active.kind().is_none() {
                options.level = level;
            }
            commands.trigger(Act::<Match>::new(Action::Opponent(level)));
        }
        Command::SamePosition => {
            commands.write_message(to_practice(&Setup { computer: game.computer(), ..active.setup().clone() }));
        }
    }
}
