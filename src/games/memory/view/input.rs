//! Turns presses, the computer's choices and the clock into actions.

use super::{MISS_SECONDS, MemoryView, grid::CardGrid};
use crate::{
    app::{
        board::{self, Input},
        frame::{Frame, Timed, dialog_is_open},
        game::{Act, ActiveGame, pause_key},
    },
    games::memory::{
        computer,
        rules::{Action, Card, Memory},
    },
    play::Rules,
};
use bevy::prelude::*;
use bevy_egui::egui::{Key, PointerButton, Rect};

const COMPUTER_SECONDS: f64 = 0.8;

/// The player has pressed a card.
#[derive(Event)]
pub struct TurnCard(Card);

pub fn run_clock(active: Res<ActiveGame<Memory>>, frame: Res<Frame>, mut commands: Commands) {
    match active.game().time_left(active.elapsed()) {
        Some(0) if active.game().is_underway() => commands.trigger(Act::<Memory>::new(Action::Timeout)),
        Some(left) if active.is_running() => frame.ctx.count_down(left),
        _ => {}
    }
}

pub fn read_presses(
    active: Res<ActiveGame<Memory>>,
    mut view: ResMut<MemoryView>,
    frame: Res<Frame>,
    mut commands: Commands,
) {
    let ui = frame.screen_ui("memory-input");
    let grid = CardGrid::new(&ui, active.game());
    // A paused board leaves presses to the button on its curtain.
    for input in board::inputs(&ui, if active.is_paused() { Rect::NOTHING } else { grid.geometry.rect }) {
        match input {
            Input::Down { at, button: PointerButton::Primary, touch } => {
                view.cursor = None;
                // A card turns as the button goes down. A finger may yet pan or pinch, so there it turns when that is
                // lifted, wherever a fast press has slid to.
                if touch {
                    view.touched = grid.card_at(at);
                } else if let Some(card) = grid.card_at(at) {
                    commands.trigger(TurnCard(card));
                }
            }
            Input::Up { .. } => {
                if let Some(card) = view.touched.take() {
                    commands.trigger(TurnCard(card));
                }
            }
            Input::Cancel => view.touched = None,
            Input::Visit { spot, is_press } if grid.geometry.has(spot) => {
                view.cursor = Some(grid.card(spot));
                if is_press {
                    commands.trigger(TurnCard(grid.card(spot)));
                }
            }
            _ => {}
        }
        match input.key() {
            None => {}
            Some(key) if pause_key(key, &active, &mut commands) => {}
            Some(Key::Space | Key::Enter) => commands.trigger(TurnCard(*view.cursor.get_or_insert(0))),
            Some(key) => {
                if let Some(next) = grid.step(view.cursor.unwrap_or(0), key) {
                    // The first arrow only shows the cursor.
                    view.cursor = Some(if view.cursor.is_some() { next } else { 0 });
                }
            }
        }
    }
}

pub fn turn_card(turn: On<TurnCard>, active: Res<ActiveGame<Memory>>, mut commands: Commands) {
    // Online, a turn's two cards may wait for the server, and no more.
    let waiting: Vec<_> = active.unanswered().collect();
    let allowed = if active.game().first().is_some() { 1 } else { 2 };
    let is_surplus = waiting.contains(&&Action::Turn(turn.0)) || waiting.len() >= allowed;
    if !active.is_paused() && !active.is_ended_by_server() && !active.game().computer_to_act() && !is_surplus {
        commands.trigger(Act::<Memory>::new(Action::Turn(turn.0)));
    }
}

pub fn play_computer(
    active: Res<ActiveGame<Memory>>,
    view: Res<MemoryView>,
    frame: Res<Frame>,
    mut commands: Commands,
) {
    let game = active.game();
    let delay = COMPUTER_SECONDS + if game.miss().is_some() { MISS_SECONDS } else { 0.0 };
    if game.computer_to_act()
        && !dialog_is_open(&frame.ctx)
        && frame.ctx.has_come(view.turned_at + delay)
        && let Some(card) =
            computer::choose(game.shown(), &game.in_play(), game.setup().recall, &mut crate::play::chance())
    {
        commands.trigger(Act::<Memory>::by(game.to_act(), Action::Turn(card)));
    }
}
