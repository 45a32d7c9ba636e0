//! What the player can ask for, and the action that each request is in the game as it stands.

use super::{MinesView, coach::Page, pointer::Gesture};
use crate::{
    app::{
        frame::Frame,
        game::{Act, ActiveGame},
        notices::Notices,
        pan_zoom::PanZoom,
    },
    games::mines::{
        grid::Cell,
        jobs::Deal,
        rules::{Action, Mines},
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
    /// Shows a page of the coach, or closes it.
    Coach(Option<Page>),
    /// Goes on from before the losing move, as practice.
    TryAgain,
}

pub fn execute(
    command: On<Command>,
    active: Res<ActiveGame<Mines>>,
    view: ResMut<MinesView>,
    frame: Res<Frame>,
    mut notices: Notices,
    mut commands: Commands,
) {
    let (view, game) = (view.into_inner(), active.game());
    match *command {
        Command::Gesture(_) if view.first.is_some() || active.is_ended_by_server() || active.is_paused() => {}
        Command::Gesture(gesture) => {
            for action in view.controls.actions(gesture, game, &view.options) {
                match action {
                    Action::Open(cell) if !game.is_dealt() => {
                        first_click(cell, &active, view, &mut notices, &mut commands)
                    }
                    action => play(action, gesture.cell(), &active, view, &mut commands),
                }
            }
        }
        Command::PollDeal => poll_deal(&active, view, &mut commands),
        Command::CancelDeal => view.first = None,
        Command::DealClassic => {
            let classic = Session::<Mines>::new(game.size().into(), vec![active.player(0)], active.owner().clone());
            commands.insert_resource(ActiveGame::replacement(classic));
            commands.trigger(Command::PollDeal);
        }
        Command::SetFlagging(flagging) => view.controls.flagging = flagging,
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
        Command::Coach(page) => {
            let Some(coach) = &mut view.coach else { return };
            coach.page = page;
            if page.is_some() {
                let cell = coach.subject();
                view.bring_into_view(&frame.screen_ui("mines-command"), game, cell, frame.touch);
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
            poll_deal(session, view, commands);
        }
        None => {}
    }
}

fn poll_deal(session: &Session<Mines>, view: &mut MinesView, commands: &mut Commands) {
    let Some(start) = view.first else { return };
    let deal = Deal::of(session.setup(), start);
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
