//! What boards share: where they stand, which cell is where, and the presses and keys that they get.

use super::{
    kit::{
        self, Cut, GAP,
        taps::{self, Target},
    },
    probe::{self, Kind},
};
use bevy_egui::egui::{
    Event, EventFilter, Id, Key, Modifiers, PointerButton, Pos2, Rect, Sense, TouchId, TouchPhase, Ui, Vec2,
    emath::GuiRounding, vec2,
};

/// A board with its panel: beside it in a wide window, and above and below it in a tall one.
pub struct BoardLayout {
    pub board: Rect,
    pub head: Rect,
    pub foot: Rect,
    pub wide: bool,
    /// The card behind the panel, in a wide window.
    card: Option<Rect>,
}

/// What a game asks of its [`BoardLayout`].
pub struct LayoutRequest {
    /// The board's largest size, whose proportions it keeps.
    pub board: Vec2,
    pub head: f32,
    /// The foot's least height in a tall window, and the most that it can use.
    pub foot: (f32, f32),
}

impl BoardLayout {
    pub fn is_wide(ui: &Ui) -> bool {
        ui.max_rect().aspect_ratio() > 1.15
    }

    /// Divides `ui`, keeping the board's proportions.
    pub fn new(ui: &Ui, request: LayoutRequest) -> Self {
        Self::divide(ui, &request, |room| request.board * (room / request.board).min_elem().clamp(0.01, 1.0))
    }

    /// Like [`Self::new`], for a board that need not keep its proportions.
    pub fn filled(ui: &Ui, request: LayoutRequest) -> Self {
        Self::divide(ui, &request, |room| room.clamp(Vec2::ONE, request.board))
    }

    fn divide(ui: &Ui, request: &LayoutRequest, fit: impl Fn(Vec2) -> Vec2) -> Self {
        let margin = ((ui.max_rect().size().min_elem() - 340.0) * 0.06).clamp(6.0, 24.0);
        let mut area = ui.max_rect().shrink2(vec2(margin, 0.0));
        area.max.y -= margin;
        if Self::is_wide(ui) {
            let (panel, between) = ((area.width() * 0.34).clamp(230.0, 330.0), margin.max(GAP));
            let board = fit(area.size() - vec2(panel + between, 0.0));
            // What the board leaves over gives the panel's tools room for a finger.
            let panel = (area.width() - board.x - between).clamp(panel, 330.0);
            let size = vec2(board.x + between + panel, board.y.max(area.height().min(430.0)));
            let mut whole = Rect::from_center_size(area.center(), size);
            let card = whole.cut_right(panel);

            let mut foot = card.shrink(margin.clamp(8.0, 16.0));
            let board = Rect::from_center_size(whole.left_center() + vec2(board.x / 2.0, 0.0), board);
            Self { board, head: foot.cut_top(request.head), foot, wide: true, card: Some(card) }
        } else {
            let around = request.head + 2.0 * GAP;
            let board = fit(area.size() - vec2(0.0, around + request.foot.0));
            let height = (around + board.y + request.foot.1).min(area.height());
            let mut foot = Rect::from_center_size(area.center(), vec2(board.x.max(area.width().min(400.0)), height));
            let head = foot.cut_top(request.head);
            Self {
                head,
                board: Rect::from_center_size(foot.cut_top(board.y).center(), board),
                foot,
                wide: false,
                card: None,
            }
        }
    }

    pub fn paint_card(&self, ui: &Ui) {
        if let Some(card) = self.card {
            kit::card(ui, card);
        }
    }
}

/// A column and a row, as they are on screen.
pub type Spot = (usize, usize);

/// Maps points to cells, for drawing and input alike. Cells are a whole number of pixels.
#[derive(Clone, Copy)]
pub struct Geometry {
    pub rect: Rect,
    pub pitch: f32,
    columns: usize,
    rows: usize,
}

impl Geometry {
    pub fn new(ui: &Ui, within: Rect, columns: usize, rows: usize) -> Self {
        let (cells, density) = (vec2(columns as f32, rows as f32), ui.pixels_per_point());
        let pitch = ((within.size() / cells).min_elem() * density).floor().max(1.0) / density;
        let corner = (within.center() - cells * pitch / 2.0).round_to_pixels(density);
        Self { rect: Rect::from_min_size(corner, cells * pitch), pitch, columns, rows }
    }

    pub fn cell(&self, (column, row): Spot) -> Rect {
        Rect::from_min_size(self.rect.min + vec2(column as f32, row as f32) * self.pitch, Vec2::splat(self.pitch))
    }

    pub fn spot_at(&self, point: Pos2) -> Option<Spot> {
        let at = (point - self.rect.min) / self.pitch;
        let spot = (at.x as usize, at.y as usize);
        (at.min_elem() >= 0.0 && spot.0 < self.columns && spot.1 < self.rows).then_some(spot)
    }

    /// Where an arrow key leads from `from`, if `key` is one.
    pub fn step(&self, (column, row): Spot, key: Key) -> Option<Spot> {
        match key {
            Key::ArrowLeft => Some((column.saturating_sub(1), row)),
            Key::ArrowRight => Some(((column + 1).min(self.columns - 1), row)),
            Key::ArrowUp => Some((column, row.saturating_sub(1))),
            Key::ArrowDown => Some((column, (row + 1).min(self.rows - 1))),
            _ => None,
        }
    }

    /// Tells tests a cell's name and content.
    pub fn name(&self, ui: &Ui, spot: Spot, describe: impl FnOnce() -> (String, String)) {
        probe::note(ui, Kind::Cell, self.cell(spot), describe);
    }
}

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
    /// Any finger. The first one also goes down and up as a button does, just after this.
    Touch {
        id: TouchId,
        phase: TouchPhase,
        at: Pos2,
    },
    /// Held buttons are to be forgotten: a dialog has opened, or a touch was cancelled.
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

fn board_id() -> Id {
    Id::new("board")
}

/// Makes the board in `rect` a stop for Tab. It has the keyboard unless Tab has taken that to a control.
pub fn hold_focus(ui: &Ui, rect: Rect) {
    ui.interact(rect, board_id(), Sense::click_and_drag());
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
    let read = |event: &Event| match *event {
        Event::PointerButton { pos: at, button, pressed: true, .. } if on_board(at) => {
            if button == PointerButton::Primary && !taps::accepts(ui, Target::board(id), at) {
                return None;
            }
            ui.memory_mut(|memory| memory.request_focus(id));
            Some(Input::Down { at, button, touch })
        }
        Event::PointerButton { pos: at, button, pressed: false, .. } => Some(Input::Up { at, button }),
        Event::Touch { id, phase, pos: at, .. } => Some(Input::Touch { id, phase, at }),
        Event::PointerGone => Some(Input::Cancel),
        Event::Key { key, pressed: true, modifiers, .. } if !typing => {
            (focused.is_none_or(|other| other == id) || !for_controls(key)).then_some(Input::Key(key, modifiers))
        }
        _ => None,
    };
    events.iter().filter_map(read).collect()
}

/// This frame's keys for the board, less shortcuts.
pub fn keys(ui: &Ui) -> Vec<Key> {
    inputs(ui, Rect::NOTHING).into_iter().filter_map(Input::key).collect()
}
