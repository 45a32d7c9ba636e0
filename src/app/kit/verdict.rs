//! How a game ended, and the ways on. It stands beside the board and never over it.

use super::{Button, Cut, GAP, TOUCH, Text, icon};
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

enum Way<T> {
    Own(T),
    Share,
    Open(Dialog),
    Menu,
    Leave,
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

    pub fn put(self, ui: &Ui, rect: Rect, shell: &mut Shell) {
        self.put_with::<()>(ui, rect, Vec::new(), shell);
    }

    /// With the game's own buttons first. Returns what the one that was pressed stands for.
    pub fn put_with<T>(self, ui: &Ui, mut rect: Rect, own: Vec<(Button, T)>, shell: &mut Shell) -> Option<T> {
        let invitation = shell.nav.latest.as_ref().and_then(|latest| latest.invitation.clone());
        let button = |message, icon| Button::new(tr!(message)).icon(icon);
        let mut ways: Vec<_> = own.into_iter().map(|(button, meaning)| (button, Way::Own(meaning))).collect();
        let (game, rematch, mut pressed) = (self.game, shell.online.rematch_button(), None);
        if rematch.is_some() {
            ways.push((button("online-leave", icon::SIGN_OUT), Way::Leave));
            ways.push((button("online-results-short", icon::TROPHY), Way::Open(Dialog::OnlineResults(game))));
        } else {
            ways.extend(invitation.is_some().then(|| (button("share", icon::SHARE_NETWORK), Way::Share)));
            ways.push((button("leaderboard", icon::TROPHY), Way::Open(Dialog::Leaderboard(game))));
            ways.push((button("menu", icon::LIST), Way::Menu));
        }

        let (again, places) = lay_out(&mut rect, ways.len());
        self.words(ui, rect);
        if rematch.unwrap_or_else(|| button("play-again", icon::ARROW_CLOCKWISE).primary()).put(ui, again) {
            shell.start_again(game);
        }
        for ((button, way), place) in ways.into_iter().zip(places) {
            match (button.put(ui, place).then_some(way), invitation.clone()) {
                (Some(Way::Own(meaning)), _) => pressed = Some(meaning),
                (Some(Way::Share), Some((address, words))) => shell.nav.share(address, words),
                (Some(Way::Open(dialog)), _) => shell.nav.dialog = Some(dialog),
                (Some(Way::Leave), _) => shell.leave_room(),
                (Some(Way::Menu), _) => shell.nav.go(Go::Menu(game)),
                _ => {}
            }
        }
        pressed
    }

    fn words(self, ui: &Ui, rect: Rect) {
        let (title, detail) = (Text::new(self.title).bold(), Text::new(self.detail).size(15.0).soft());
        let detail_height = detail.measure(ui, rect.width()).y.max(20.0);
        if rect.height() >= detail_height + 88.0 {
            let mut block = Rect::from_center_size(rect.center(), vec2(rect.width(), rect.height().min(210.0)));
            detail.centred().put(ui, block.cut_bottom(detail_height).translate(vec2(0.0, -GAP)));
            title.size(24.0).centred().put(ui, block.cut_bottom(32.0));
            self.art.paint(ui, block);
        } else {
            let mut block =
                Rect::from_center_size(rect.center(), vec2(rect.width(), rect.height().min(detail_height + 46.0)));
            let is_wordy = detail_height > 45.0 && block.width() < 300.0;
            if !is_wordy {
                self.art.paint(ui, block.cut_left(48.0));
            }
            let (top, bottom) = block.split_top_bottom_at_y(block.top() + 25.0);
            let (title, detail) = if is_wordy { (title.centred(), detail.centred()) } else { (title, detail) };
            title.size(20.0).put(ui, top);
            detail.put(ui, bottom);
        }
    }
}

/// Cuts the buttons' places from the foot of `rect`: that of Play again, and of as many others as there is room for.
fn lay_out(rect: &mut Rect, others: usize) -> (Rect, Vec<Rect>) {
    let (width, pitch) = (rect.width() + GAP, TOUCH + GAP);
    let mut row = rect.cut_bottom(Button::HEIGHT);
    let row_of = |row: Rect, count: usize| (0..count).map(move |index| row.column(index, count));
    if rect.height() >= 260.0 && others > 2 {
        let upper = rect.cut_bottom(Button::HEIGHT);
        (rect.cut_bottom(Button::HEIGHT), row_of(upper, others - 2).chain(row_of(row, 2)).collect())
    } else if rect.height() >= 144.0 {
        (rect.cut_bottom(Button::HEIGHT), row_of(row, others.min((width / pitch) as usize)).collect())
    } else {
        let count = others.min(((width - 108.0) / pitch).max(1.0) as usize);
        let icons = row.cut_right(count as f32 * pitch - GAP);
        (row, row_of(icons, count).collect())
    }
}
