//! How a game ended, and the ways on. It stands beside the board and never over it.

use super::{Button, Cut, GAP, Text, icon};
use crate::{
    app::{
        Shell,
        art::Art,
        nav::{Dialog, Go},
    },
    play::Game,
};
use bevy_egui::egui::{Rect, Ui, vec2};

pub struct Verdict {
    pub game: &'static Game,
    pub art: Art,
    pub title: String,
    pub detail: String,
}

impl Verdict {
    /// The least height that it can be put in.
    pub const HEIGHT: f32 = 56.0 + GAP + Button::HEIGHT;

    /// For a place that is not in a panel already.
    pub fn put_in_card(self, ui: &Ui, within: Rect, shell: &mut Shell) {
        let rect = Rect::from_center_size(within.center(), within.size().min(vec2(440.0, 340.0)));
        super::card(ui, rect);
        self.put(ui, rect.shrink(12.0), shell);
    }

    pub fn put(self, ui: &Ui, mut rect: Rect, shell: &mut Shell) {
        let (title, detail) = (Text::new(self.title).bold(), Text::new(self.detail).size(15.0).soft());
        let mut row = rect.cut_bottom(Button::HEIGHT);
        let invitation = shell.nav.latest.as_ref().and_then(|latest| latest.invitation.clone());
        let (mut again, board, menu);
        if rect.height() >= 200.0 {
            (again, menu, board) = (rect.cut_bottom(Button::HEIGHT), row.cut_right(row.width() * 0.38), row);
            let mut block = Rect::from_center_size(rect.center(), vec2(rect.width(), rect.height().min(210.0)));
            let detail_height = detail.measure(ui, block.width()).y.clamp(20.0, 58.0);
            detail.centred().put(ui, block.cut_bottom(detail_height).translate(vec2(0.0, -GAP)));
            title.size(24.0).centred().put(ui, block.cut_bottom(32.0));
            self.art.paint(ui, block);
        } else {
            let narrow = row.width() < 300.0 || invitation.is_some();
            menu = row.cut_right(if narrow { Button::HEIGHT } else { 96.0 });
            (board, again) = (row.cut_right(Button::HEIGHT), row);
            let mut block = Rect::from_center_size(rect.center(), vec2(rect.width(), rect.height().min(84.0)));
            self.art.paint(ui, block.cut_left(48.0));
            let (top, bottom) = block.split_top_bottom_at_y(block.top() + 25.0);
            title.size(20.0).put(ui, top);
            detail.put(ui, bottom);
        }
        if let Some((address, words)) = invitation
            && Button::new(tr!("share")).icon(icon::SHARE_NETWORK).put(ui, again.cut_right(Button::HEIGHT))
        {
            shell.nav.share(address, words);
        }
        if Button::new(tr!("play-again")).icon(icon::ARROW_CLOCKWISE).primary().put(ui, again) {
            shell.nav.go(Go::New(self.game));
        }
        if Button::new(tr!("leaderboard")).icon(icon::TROPHY).put(ui, board) {
            shell.nav.dialog = Some(Dialog::Leaderboard(self.game));
        }
        if Button::new(tr!("menu")).icon(icon::LIST).put(ui, menu) {
            shell.nav.go(Go::Menu(self.game));
        }
    }
}
