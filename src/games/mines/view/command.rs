//! What the player can ask for, and the action that each request is in the game as it stands.

use super::{MinesView, pointer::Gesture};
use crate::{
    app::{
        frame::Frame,
        game::{Act, ActiveGame},
        notices::Notices,
        pan_zoom::PanZoom,
        settings::ActiveOptions,
    },
    games::mines::{
        Options,
        grid::Cell,
        jobs::Deal,
        rules::{Action, Face, Mines},
    },
    play::{Job, Rules, Session},
};
use bevy::prelude::*;

#[derive(Event, Clone, Copy)]
pub enum Command {
    Gesture(Gesture),
    /// Starts the game, if the mines around the first click have been dealt.
    PollDeal,
    /// The answers to a no-guess board that cannot be dealt.
    CancelDeal,
    DealClassic,
    /// Whether a plain press flags.
    SetFlagging(bool),
    ZoomIn,
    ZoomOut,
    /// Asks for a hint, or for its next step.
    Hint,
    CloseHint,
    ToggleOdds,
    OpenCoach,
    CloseCoach,
    /// Goes on from before the losing move, as practice.
    TryAgain,
}

pub fn execute(
    command: On<Command>,
    active: Res<ActiveGame<Mines>>,
    view: ResMut<MinesView>,
    options: Res<ActiveOptions<Options>>,
    frame: Res<Frame>,
    mut notices: Notices,
    mut commands: Commands,
) {
    let (view, game) = (view.into_inner(), active.game());
    match *command {
        Command::Gesture(_) if view.first.is_some() || active.is_called_off() || active.is_paused() => {}
        Command::Gesture(gesture) => match action_for(gesture, game, view.flagging, options.question_marks) {
            Action::Open(cell) if !game.is_dealt() => first_click(cell, &active, view, &mut notices, &mut commands),
            action => play(action, gesture.cell(), &active, view, &mut commands),
        },
        Command::PollDeal => poll_deal(game, view, &mut commands),
        Command::CancelDeal => view.first = None,
        Command::DealClassic => {
            let classic = Session::<Mines>::new(game.size().into(), vec![active.player(0)], active.owner().clone());
            commands.insert_resource(ActiveGame::replacement(classic));
            commands.trigger(Command::PollDeal);
        }
        Command::SetFlagging(flagging) => view.flagging = flagging,
        Command::ZoomIn => view.zoom_in(&frame.screen_ui("mines-command"), game, game.focus()),
        Command::ZoomOut => PanZoom::change(&frame.ctx, PanZoom::zoom_out),
        Command::Hint | Command::ToggleOdds if !game.is_underway() => {}
        Command::Hint => {
            mark_assisted(&active, &mut notices, &mut commands);
            for action in view.hints.advance() {
                commands.trigger(Act::<Mines>::new(action));
            }
        }
        Command::CloseHint => view.hints.close(),
        Command::ToggleOdds => {
            mark_assisted(&active, &mut notices, &mut commands);
            view.hints.shows_odds = !view.hints.shows_odds;
        }
        Command::OpenCoach => {
            let Some(coach) = &mut view.coach else { return };
            coach.is_open = true;
            if frame.touch
                && PanZoom::of(&frame.ctx).has_small_cells()
                && let Some(&(cell, _)) = coach.lesson().1.first()
            {
                view.zoom_in(&frame.screen_ui("mines-command"), game, cell);
            }
        }
        Command::CloseCoach => {
            if let Some(coach) = &mut view.coach {
                coach.is_open = false;
            }
        }
        Command::TryAgain => {
            if let Some(coach) = view.coach.take() {
                view.ripple.spread(coach.before.game(), frame.ctx.time());
                commands.insert_resource(ActiveGame::replacement(coach.before));
            }
        }
    }
}

fn action_for(gesture: Gesture, game: &Mines, flagging: bool, question_marks: bool) -> Action {
    let cell = gesture.cell();
    let marks = match gesture {
        Gesture::Press(_) => flagging,
        Gesture::LongPress(_) => !flagging,
        Gesture::Mark(_) | Gesture::Chord(_) => true,
    };
    match (gesture, game.faces()[cell]) {
        (Gesture::Chord(_), _) | (Gesture::Press(_), Face::Number(_)) => Action::Chord(cell),
        (_, Face::Covered) if marks => Action::Flag(cell),
        (_, Face::Flag) if marks && question_marks => Action::Question(cell),
        _ if marks => Action::Unmark(cell),
        _ => Action::Open(cell),
    }
}

/// A click that the rules refuse is recorded as wasted.
fn play(action: Action, cell: Cell, session: &Session<Mines>, view: &mut MinesView, commands: &mut Commands) {
    if session.allows(&action) {
        view.hints.close();
        commands.trigger(Act::<Mines>::new(action));
    } else {
        commands.trigger(Act::<Mines>::new(Action::Waste(cell)));
    }
}

fn first_click(
    cell: Cell,
    session: &Session<Mines>,
    view: &mut MinesView,
    notices: &mut Notices,
    commands: &mut Commands,
) {
    let game = session.game();
    match game.fixed_board() {
        Some(board) if board.start != cell => notices.toast(tr!("mines-start-here")),
        Some(board) => commands.trigger(Act::<Mines>::new(Action::Start { cell, mines: board.mines.clone() })),
        None if game.faces()[cell].can_open() => {
            view.first = Some(cell);
            poll_deal(game, view, commands);
        }
        None => {}
    }
}

fn poll_deal(game: &Mines, view: &mut MinesView, commands: &mut Commands) {
    let Some(start) = view.first else { return };
    let deal = Deal { size: game.size(), start, no_guess: game.is_no_guess() };
    let mines = if deal.no_guess { view.dealer.ask(deal).cloned().flatten() } else { deal.run() };
    if let Some(mines) = mines {
        view.first = None;
        commands.trigger(Act::<Mines>::new(Action::Start { cell: start, mines }));
    }
}

/// Help takes a game off the leaderboard, and the player is told so once.
fn mark_assisted(session: &Session<Mines>, notices: &mut Notices, commands: &mut Commands) {
    if !session.game().is_assisted() {
        commands.trigger(Act::<Mines>::new(Action::Assist));
        if session.kind().is_none() {
            notices.toast(tr!("assisted-note"));
        }
    }
}
