//! The controls that every game has: the verdict's buttons, Options or Resign, and pausing.

use super::{LatestResult, SetPaused, StartGame};
use crate::{
    app::{
        art::Art,
        connection::{LeaveRoom, Online},
        dialog::{Dialog, Dialogs},
        frame::Presses,
        kit::{self, Button, Verdict, icon},
        nav::{GameList, Navigate, Offer},
    },
    play::{Game, Outcome, Rules, Session},
    protocol::{Cause, Command},
};
use bevy::{
    ecs::system::SystemParam,
    prelude::{Commands, Res},
};
use bevy_egui::egui::{Key, Rect, Ui};

/// Draws the buttons that lead away from a game, and follows them. None of them changes the game.
#[derive(SystemParam)]
pub struct SharedControls<'w, 's> {
    pub latest: Res<'w, LatestResult>,
    pub dialogs: Dialogs<'w>,
    online: Res<'w, Online>,
    games: Res<'w, GameList>,
    commands: Commands<'w, 's>,
}

enum Choice<T> {
    Custom(T),
    PlayAgain,
    Follow(Offer),
    Open(Dialog),
    Leave,
}

impl SharedControls<'_, '_> {
    pub fn options_button(&mut self, ui: &Ui, rect: Rect, game: &'static Game) {
        let (button, dialog) = self.options(game);
        if button.put(ui, rect) {
            self.dialogs.open(dialog);
        }
    }

    /// Like [`Self::options_button`], in a stacked screen's next row.
    pub fn stack_options(&mut self, ui: &Ui, game: &'static Game) {
        let (button, dialog) = self.options(game);
        if button.stack(ui) {
            self.dialogs.open(dialog);
        }
    }

    /// Online, where the options are settled, the button resigns instead.
    fn options(&self, game: &'static Game) -> (Button, Dialog) {
        match self.online.round() {
            Some(round) => (
                Button::new(tr!("online-resign")).icon(icon::FLAG_CHECKERED).enabled(round.ending.is_none()),
                Dialog::Resign,
            ),
            None => (Button::new(tr!("options")).icon(icon::SLIDERS_HORIZONTAL), Dialog::Options(game)),
        }
    }

    pub fn start_again(&mut self, game: &'static Game) {
        self.commands.trigger(StartGame::AtOnce(game));
    }

    /// Opens the replay of the game that has just ended.
    pub fn replay_latest(&mut self, game: &'static Game) {
        self.commands.write_message(Navigate::Replay(game, self.latest.result.clone().map(Box::new)));
    }

    pub fn verdict(&mut self, ui: &Ui, rect: Rect, game: &'static Game, verdict: Verdict) {
        self.verdict_with::<()>(ui, rect, game, verdict, Vec::new());
    }

    /// A verdict with buttons of the game's own before the usual ones. Returns the value of such a button, if it was pressed.
    pub fn verdict_with<T>(
        &mut self,
        ui: &Ui,
        rect: Rect,
        game: &'static Game,
        verdict: Verdict,
        custom: Vec<(Button, T)>,
    ) -> Option<T> {
        let button = |message, icon| Button::new(tr!(message)).icon(icon);
        let mut others: Vec<_> = custom.into_iter().map(|(button, value)| (button, Choice::Custom(value))).collect();
        let rematch = self.rematch_button();
        if rematch.is_some() {
            others.push((button("online-leave", icon::SIGN_OUT), Choice::Leave));
            if self.online.may_switch() {
                others.push((button("online-change-game", icon::SQUARES_FOUR), Choice::Open(Dialog::ChangeGame)));
            }
            others.push((button("online-results-short", icon::TROPHY), Choice::Open(Dialog::OnlineResults(game))));
        } else {
            if let Some(link) = self.latest.link.clone() {
                others.push((button("share", icon::SHARE_NETWORK), Choice::Open(Dialog::Share(link))));
            }
            if let Some((message, offer)) = self.latest.alternative.clone() {
                let sign = if matches!(offer, Offer::Open(_)) { icon::TREND_UP } else { icon::ARROW_CLOCKWISE };
                others.push((button(message, sign), Choice::Follow(offer)));
            }
            if self.latest.sequel.is_none() {
                others.push((button("leaderboard", icon::TROPHY), Choice::Open(Dialog::Leaderboard(game))));
            }
        }
        let badge = (rematch.is_none() && self.latest.is_best_time).then(|| tr!("new-best"));
        let main = match (rematch, self.latest.sequel.clone()) {
            (Some(rematch), _) => (rematch, Choice::PlayAgain),
            (None, Some((words, offer))) => {
                (Button::new(words).icon(icon::ARROW_RIGHT).primary(), Choice::Follow(offer))
            }
            (None, None) if self.latest.is_fixed => (button("new-game", icon::PLUS).primary(), Choice::PlayAgain),
            (None, None) => (button("play-again", icon::ARROW_CLOCKWISE).primary(), Choice::PlayAgain),
        };
        match verdict.put(ui, rect, badge, main, others)? {
            Choice::Follow(offer) => offer.follow(&mut self.commands),
            Choice::Custom(value) => return Some(value),
            Choice::PlayAgain => self.start_again(game),
            Choice::Open(dialog) => self.dialogs.open(dialog),
            Choice::Leave => self.commands.trigger(LeaveRoom),
        }
        None
    }

    /// How an online round has ended, once it has. `detail` describes an ending that the rules brought about.
    pub fn online_verdict(&self, detail: impl FnOnce(Outcome) -> String) -> Option<Verdict> {
        let ((outcome, cause), name) = (self.online.round()?.ending?, self.online.rival()?);
        let (art, title) = match outcome {
            Outcome::Won => ("app/trophy", tr!("you-won")),
            Outcome::Drawn => ("app/scales", tr!("drawn")),
            Outcome::Lost => ("app/friends", tr!("you-lost")),
        };
        let detail = match (cause, outcome) {
            (Cause::Played, _) | (_, Outcome::Drawn) => detail(outcome),
            (Cause::Resigned, Outcome::Won) => tr!("online-rival-resigned", name = name),
            (Cause::Resigned, _) => tr!("online-you-resigned"),
            (Cause::Abandoned, Outcome::Won) => tr!("online-rival-abandoned", name = name),
            (Cause::Abandoned, _) => tr!("online-you-abandoned"),
        };
        Some(Verdict { art: Art::named(art), title, detail })
    }

    /// What a room has in place of Play again.
    fn rematch_button(&self) -> Option<Button> {
        let (state, mut unanswered) = (self.online.state()?, self.online.room.as_ref()?.unanswered());
        let has_asked = state.you.rematch || unanswered.any(|request| request.command == Command::Rematch);
        let button = Button::new(match state.next_game.as_ref().and_then(|id| self.games.by_id(id)) {
            _ if has_asked && !state.ended => tr!("online-asked"),
            Some(game) if !state.ended => tr!("online-play-game", game = game.name()),
            _ => tr!("online-rematch"),
        });
        Some(button.icon(icon::ARROW_CLOCKWISE).primary().enabled(!has_asked && !state.ended))
    }
}

pub fn pause_button<R: Rules>(ui: &Ui, rect: Rect, session: &Session<R>, presses: &mut Presses) {
    let (label, icon) = if session.is_paused() { ("resume", icon::PLAY) } else { ("pause", icon::PAUSE) };
    if Button::new(tr!(label)).icon(icon).enabled(session.game().is_underway()).put(ui, rect) {
        presses.trigger(SetPaused(!session.is_paused()));
    }
}

/// Covers the `board` while the game is paused.
pub fn pause_curtain<R: Rules>(ui: &Ui, board: Rect, session: &Session<R>, presses: &mut Presses) {
    if session.is_paused() && kit::curtain(ui, board) {
        presses.trigger(SetPaused(false));
    }
}

/// Handles the keys that pause and resume. Returns whether `key` is used up, as every key is during a pause.
pub fn pause_key<R: Rules>(key: Key, session: &Session<R>, commands: &mut Commands) -> bool {
    match key {
        Key::P | Key::Escape | Key::Space | Key::Enter if session.is_paused() => commands.trigger(SetPaused(false)),
        Key::P | Key::Escape => commands.trigger(SetPaused(session.can_pause())),
        _ => return session.is_paused(),
    }
    true
}
