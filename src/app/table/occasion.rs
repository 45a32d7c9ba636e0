//! Seating a daily or a shared game, and what is said about one.

use super::View;
use crate::{
    app::{Shell, kit::Text},
    i18n,
    link::{Address, Parcel},
    play::{Challenge, Day, Mark, Occasion, Rules, Session},
};
use bevy_egui::egui::{Rect, Ui, vec2};

/// Today's game, as far as it has been played.
pub fn daily<V: View>(shell: &mut Shell) -> Option<Session<V::Rules>> {
    let (today, player) = (Day::today(), shell.settings.player.clone());
    let saved = shell.library.unfinished(&V::Rules::GAME.daily_slot(), &player);
    match saved.and_then(|saved| Session::resume(saved).ok()) {
        Some(session) if session.occasion() == Some(&Occasion::Daily(today)) => return Some(session),
        Some(stale) => shell.library.save(stale.id(), None),
        None => {}
    }
    Some(Session::on(Occasion::Daily(today), V::daily(today, shell)?, player))
}

/// A link's game, as far as it has been played: a reload opens the link again.
pub fn shared<R: Rules>(Parcel { deal, challenge }: Parcel, shell: &mut Shell) -> Option<Session<R>> {
    let fresh = Session::<R>::on(Occasion::Shared(challenge), R::unpack(&deal)?, shell.settings.player.clone());
    let saved = shell.library.unfinished(R::GAME.id, &shell.settings.player);
    let is_same = |old: &Session<R>| old.occasion() == fresh.occasion() && old.game().pack() == Some(deal);
    Some(saved.and_then(|saved| Session::resume(saved).ok()).filter(is_same).unwrap_or(fresh))
}

/// Names the occasion in the bar, in place of the game.
pub fn caption(ui: &Ui, rect: Rect, occasion: &Occasion) {
    let (title, detail) = match occasion {
        Occasion::Daily(day) => (tr!("daily"), i18n::calendar(day.date())),
        Occasion::Practice => (tr!("practice"), String::new()),
        Occasion::Shared(None) => (tr!("shared-game"), String::new()),
        Occasion::Shared(Some(Challenge { name, mark: Mark::Lost })) => (tr!("challenge-unsolved"), name.to_string()),
        Occasion::Shared(Some(Challenge { name, mark })) => {
            (tr!("challenge", mark = mark.describe()), name.to_string())
        }
    };
    let (top, bottom) = rect.split_top_bottom_at_fraction(if detail.is_empty() { 1.0 } else { 0.62 });
    Text::new(title).bold().centred().put(ui, top);
    Text::new(detail).size(13.0).soft().centred().elide().put(ui, bottom.translate(vec2(0.0, -3.0)));
}

/// What a finished game has done for the streak, or against the friend's result.
pub fn remark<R: Rules>(session: &Session<R>, shell: &mut Shell) -> Option<String> {
    match session.occasion()? {
        Occasion::Daily(day) => {
            let (streak, done) = shell.library.digest(R::GAME).daily_streak(&session.player(0), *day);
            done.then(|| tr!("daily-streak", count = streak))
        }
        Occasion::Shared(challenge) => Some(challenge.as_ref()?.answer(session.mark()?)),
        Occasion::Practice => None,
    }
}

/// The link to a finished game with its result to beat, and words to send with it.
pub fn invitation<R: Rules>(session: &Session<R>) -> Option<(Address, String)> {
    let (mark, game) = (session.mark()?, R::GAME.name());
    let parcel = Parcel { deal: session.game().pack()?, challenge: Some(Challenge { name: session.player(0), mark }) };
    let game = match session.occasion() {
        Some(Occasion::Daily(day)) => format!("{game}, {}", i18n::calendar(day.date())),
        Some(Occasion::Practice) => return None,
        _ => game,
    };
    let words = tr!(if mark == Mark::Lost { "share-lost" } else { "share-won" }, game = game, mark = mark.describe());
    Some((Address::Shared(R::GAME, parcel), words))
}
