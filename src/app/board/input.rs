//! The presses and keys that a board gets.

use crate::app::{
    kit::{
        self,
        taps::{self, Target},
    },
    pan_zoom::PanZoom,
    semantics::{self, Node, Role, Spot},
};
use bevy_egui::egui::{Event, EventFilter, Id, Key, Modifiers, PointerButton, Pos2, Rect, Sense, Ui};

/// What happened on a board, in the order that it happened, so that a fast player loses no press.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    Down {
        at: Pos2,
        button: PointerButton,
        touch: bool,
    },
    Up {
        at: Pos2,
        button: PointerButton,
    },
    Key(Key, Modifiers),
    /// A screen reader has gone to a cell, and maybe pressed it.
    Visit {
        spot: Spot,
        is_press: bool,
    },
    /// Held buttons are to be forgotten: a dialog has opened, or a touch was cancelled or has begun to pan.
    Cancel,
}

impl Input {
    /// The key, if it is one and no shortcut.
    pub fn key(self) -> Option<Key> {
        match self {
            Self::Key(key, modifiers) if !modifiers.command && !modifiers.alt => Some(key),
            _ => None,
        }
    }
}

pub(super) fn board_id() -> Id {
    Id::new("board")
}

/// Makes the board in `rect` a stop for Tab. It has the keyboard unless Tab has taken that to a control.
pub fn hold_focus(ui: &Ui, rect: Rect) {
    take_focus(ui, rect, Sense::click_and_drag());
}

/// Like [`hold_focus`], for a board that has no cells.
pub fn hold_keys(ui: &Ui, rect: Rect, name: String) {
    take_focus(ui, rect, Sense::click());
    let node = Node { detail: tr!("keys-note"), ..Node::new(board_id(), Role::Application, name).focusable() };
    semantics::add(ui, rect, node, || None);
}

fn take_focus(ui: &Ui, rect: Rect, sense: Sense) {
    ui.interact(rect, board_id(), sense);
    if !kit::is_reachable(ui) {
        return;
    }
    let tabbing = ui.input(|input| input.key_pressed(Key::Tab));
    ui.memory_mut(|memory| {
        if memory.focused().is_none() && !tabbing {
            memory.request_focus(board_id());
        }
        let keeps = EventFilter { horizontal_arrows: true, vertical_arrows: true, escape: true, tab: false };
        memory.set_focus_lock_filter(board_id(), keeps);
    });
}

/// This frame's input for the board in `rect`.
pub fn inputs(ui: &Ui, rect: Rect) -> Vec<Input> {
    if !kit::is_reachable(ui) {
        return vec![Input::Cancel];
    }
    let (id, events) = (board_id(), ui.input(|input| input.events.clone()));
    let (focused, typing) = (ui.memory(|memory| memory.focused()), kit::is_typing(ui));

    let touch = events.iter().any(|event| matches!(event, Event::Touch { .. }));
    let on_board = |at: Pos2| rect.contains(at) && ui.layer_id_at(at).is_none_or(|layer| layer == ui.layer_id());
    let for_controls =
        |key| matches!(key, Key::Enter | Key::Space | Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown);
    let is_panning = PanZoom::change(ui, |pan_zoom| pan_zoom.is_dragging);
    let read = |event: &Event| match *event {
        Event::PointerButton { .. } | Event::Touch { .. } if is_panning => Some(Input::Cancel),
        Event::PointerButton { pos: at, button, pressed: true, .. } if on_board(at) => {
            if button == PointerButton::Primary && !taps::accepts(ui, Target::board(id), at) {
                return None;
            }
            ui.memory_mut(|memory| memory.request_focus(id));
            Some(Input::Down { at, button, touch })
        }
        Event::PointerButton { pos: at, button, pressed: false, .. } => Some(Input::Up { at, button }),
        Event::PointerGone => Some(Input::Cancel),
        Event::Key { key, pressed: true, modifiers, .. } if !typing => {
            (focused.is_none_or(|other| other == id) || !for_controls(key)).then_some(Input::Key(key, modifiers))
        }
        _ => None,
    };
    let visits = semantics::cell_requests(ui).into_iter().map(|(spot, is_press)| Input::Visit { spot, is_press });
    visits.chain(events.iter().filter_map(read)).collect()
}

/// This frame's keys for the board, less shortcuts.
pub fn keys(ui: &Ui) -> Vec<Key> {
    inputs(ui, Rect::NOTHING).into_iter().filter_map(Input::key).collect()
}
