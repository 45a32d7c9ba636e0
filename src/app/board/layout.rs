//! Where a board and its panel stand.

use crate::app::{
    kit::{self, Cut, GAP},
    stack,
    theme::Themed,
};
use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

/// The least width of a panel that is a strip, its height, and the width of its head.
const STRIP: Vec2 = vec2(900.0, 84.0);
const STRIP_HEAD: f32 = 264.0;

/// A board with its panel: beside it in a wide window, and above and below it in a tall one.
/// On a stacked screen the foot has no height, and the panel takes its rows from [`stack`].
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
    /// The panel's least width in a wide window.
    pub panel: f32,
}

impl LayoutRequest {
    pub const NARROW_PANEL: f32 = 230.0;
    /// It has room for a row of seven tools.
    pub const WIDE_PANEL: f32 = 316.0;
}

impl BoardLayout {
    pub fn is_wide(ui: &Ui) -> bool {
        ui.max_rect().aspect_ratio() > 1.15 && !ui.is_stacked()
    }

    /// The height of a head for two players, which have a row each in a narrow window.
    pub fn head_for_two(ui: &Ui, height: f32) -> f32 {
        if kit::is_narrow(ui) { 2.0 * height + GAP } else { height }
    }

    /// The two players' places in such a head.
    pub fn two_heads(&self, ui: &Ui) -> [Rect; 2] {
        let mut rest = self.head;
        if kit::is_narrow(ui) { [rest.cut_top((rest.height() - GAP) / 2.0), rest] } else { rest.columns() }
    }

    /// Divides `ui`, keeping the board's proportions.
    pub fn new(ui: &Ui, request: LayoutRequest) -> Self {
        Self::divide(ui, &request, |room| request.board * (room / request.board).min_elem().clamp(0.01, 1.0))
    }

    /// Like [`Self::new`], but the panel becomes a strip above the board if that leaves the board larger.
    pub fn largest(ui: &Ui, request: LayoutRequest) -> Self {
        let (most, head_height) = (request.board, request.head);
        let beside = Self::new(ui, request);
        let mut area = ui.max_rect().shrink2(vec2(2.0 * GAP, 0.0));
        area.max.y -= 2.0 * GAP;
        let board = most * ((area.size() - vec2(0.0, STRIP.y + GAP)) / most).min_elem().min(1.0);
        if !beside.wide || area.width() < STRIP.x || board.x < 1.05 * beside.board.width() {
            return beside;
        }
        let mut whole = Rect::from_center_size(area.center(), vec2(board.x.max(STRIP.x), STRIP.y + GAP + board.y));
        let mut foot = whole.cut_top(STRIP.y);
        let head = Rect::from_center_size(foot.cut_left(STRIP_HEAD).center(), vec2(STRIP_HEAD, head_height));
        foot.min.x += GAP;
        Self { board: Rect::from_center_size(whole.center(), board), head, foot, wide: true, card: None }
    }

    /// Like [`Self::new`], for a board that need not keep its proportions.
    pub fn filled(ui: &Ui, request: LayoutRequest) -> Self {
        Self::divide(ui, &request, |room| room.clamp(Vec2::ONE, request.board))
    }

    /// Like [`Self::new`], for a board that may be taller than a stacked screen's window.
    pub fn scrolling(ui: &Ui, request: LayoutRequest) -> Self {
        if !ui.is_stacked() {
            return Self::new(ui, request);
        }
        Self::divide(ui, &request, |room| request.board * (room.x / request.board.x).min(1.0))
    }

    fn divide(ui: &Ui, request: &LayoutRequest, fit: impl Fn(Vec2) -> Vec2) -> Self {
        if ui.is_stacked() {
            let (width, screen) = (stack::width(ui), ui.max_rect());
            let board = fit(vec2(width, (ui.content_rect().height() - GAP).min(1.2 * width)));
            let size = vec2(width, request.head + GAP + board.y);
            let mut foot = Rect::from_min_size(screen.center_top() - vec2(width / 2.0, 0.0), size);
            let head = foot.cut_top(request.head);
            let board = Rect::from_center_size(foot.cut_top(board.y).center(), board);
            return Self { head, board, foot, wide: false, card: None };
        }
        let margin = ((ui.max_rect().size().min_elem() - 340.0) * 0.06).clamp(6.0, 24.0);
        let mut area = ui.max_rect().shrink2(vec2(margin, 0.0));
        area.max.y -= margin;
        if Self::is_wide(ui) {
            let (panel, between) = ((area.width() * 0.34).clamp(request.panel, 330.0), margin.max(GAP));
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

    /// Draws the card behind the panel, and has a stacked screen's next row come below the board.
    pub fn show(&self, ui: &Ui) {
        stack::extend_to(ui, self.board.bottom());
        if let Some(card) = self.card {
            kit::card(ui, card);
        }
    }
}
