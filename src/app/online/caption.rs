//! What the bar says in a room: the score between the two, and under it whatever needs saying.

use crate::{
    app::{
        connection::Online,
        frame::{Draw, Frame, Pass, Timed},
        kit::{Cut, Text},
        nav::GameList,
        semantics,
        theme::Themed,
    },
    i18n,
    play::Millis,
};
use bevy::prelude::*;
use bevy_egui::egui::vec2;

/// An answer that takes longer than this is reported in the bar.
const SLOW_ANSWER: Millis = 1000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, draw.in_set(Draw::Screen));
}

fn draw(online: Res<Online>, games: Res<GameList>, frame: Res<Frame>) {
    let Some(room) = &online.room else { return };
    let Some((state, since)) = &room.state else { return };
    let (Some(rival), Some(round)) = (&state.rival, &state.round) else { return };
    let (ui, colours) = (&frame.ui("score"), frame.ctx.colours());
    let is_late = room.waiting_since.is_some_and(|since| ui.has_come((since + SLOW_ANSWER) as f64 / 1000.0));
    let (words, ink) = match round.forfeit_in {
        _ if room.failures > 0 && room.unanswered().next().is_some() => (tr!("online-unsent"), colours.danger),
        _ if room.failures > 0 => (tr!("online-reconnecting"), colours.danger),
        _ if is_late => (tr!("online-sending"), colours.danger),
        _ if state.watching && !state.ended => (tr!("online-watching"), colours.soft),
        Some(left) => {
            let left = (since + left).saturating_sub(ui.millis());
            ui.count_down(left);
            (tr!("online-away-for", time = i18n::clock(left.next_multiple_of(1000))), colours.danger)
        }
        None if state.ended => (tr!("online-ended"), colours.soft),
        None if !rival.here => (tr!("online-away"), colours.danger),
        None if rival.rematch
            && let Some(game) = state.next_game.as_ref().and_then(|id| games.by_id(id)) =>
        {
            (tr!("online-suggests", game = game.name()), colours.accent)
        }
        None if rival.rematch => (tr!("online-wants-rematch"), colours.accent),
        None => (tr!("online-round", number = round.number), colours.soft),
    };

    let rect = if frame.middle_of_bar().width() >= 260.0 { frame.middle_of_bar() } else { frame.bar };
    let (mut top, bottom) = rect.split_top_bottom_at_fraction(0.58);
    let (you, them) = (state.you.name.as_str(), rival.name.as_str());
    semantics::label(ui, top, format!("{you} {}, {them} {}", state.you.wins, rival.wins));
    // A countdown is announced once, and not every second.
    semantics::live(
        ui,
        &if round.forfeit_in.is_some() && room.failures == 0 { tr!("online-away") } else { words.clone() },
    );
    let score = Text::new(format!("{} : {}", state.you.wins, rival.wins)).size(18.0).bold().centred();
    let side = (top.width() - score.measure(ui, f32::INFINITY).x) / 2.0 - 9.0;
    Text::new(&state.you.name).size(14.0).right().elide().put(ui, top.cut_left(side));
    Text::new(&rival.name).size(14.0).elide().put(ui, top.cut_right(side));
    score.put(ui, top);
    Text::new(words).size(13.0).bold().ink(ink).centred().elide().put(ui, bottom.translate(vec2(0.0, -2.0)));
}
