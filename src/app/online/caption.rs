//! What the bar says in a room: the score between the two, and under it whatever needs saying.

use crate::{
    app::{
        Shell,
        kit::{Cut, Text},
        theme::Themed,
    },
    i18n,
    play::Millis,
};
use bevy_egui::egui::{Rect, Ui, vec2};
use std::time::Duration;

pub fn caption(ui: &Ui, shell: &Shell) {
    let Some(visit) = &shell.online.visit else { return };
    let Some((state, since)) = &visit.state else { return };
    let (Some(rival), Some(round), colours) = (&state.rival, &state.round, ui.colours()) else { return };
    let (words, ink) = match round.forfeit_in {
        _ if visit.failures > 0 => (tr!("online-reconnecting"), colours.danger),
        Some(left) => {
            let left = (since + left).saturating_sub((ui.time() * 1000.0) as Millis);
            ui.request_repaint_after(Duration::from_millis(left.saturating_sub(1) % 1000 + 1));
            (tr!("online-away-for", time = i18n::clock(left.next_multiple_of(1000))), colours.danger)
        }
        None if state.ended => (tr!("online-ended"), colours.soft),
        None if !rival.here => (tr!("online-away"), colours.danger),
        None if rival.rematch => (tr!("online-wants-rematch"), colours.accent),
        None => (tr!("online-round", number = round.number), colours.soft),
    };

    let (bar, middle) = (shell.frame.bar, ui.max_rect().center().x);
    let even = 2.0 * (middle - bar.left()).min(bar.right() - middle);
    let rect = if even < 260.0 {
        bar
    } else {
        Rect::from_center_size([middle, bar.center().y].into(), vec2(even, bar.height()))
    };
    let (mut top, bottom) = rect.split_top_bottom_at_fraction(0.58);
    let score = Text::new(format!("{} : {}", state.you.wins, rival.wins)).size(18.0).bold().centred();
    let side = (top.width() - score.measure(ui, f32::INFINITY).x) / 2.0 - 9.0;
    Text::new(&state.you.name).size(14.0).right().elide().put(ui, top.cut_left(side));
    Text::new(&rival.name).size(14.0).elide().put(ui, top.cut_right(side));
    score.put(ui, top);
    Text::new(words).size(13.0).bold().ink(ink).centred().elide().put(ui, bottom.translate(vec2(0.0, -2.0)));
}
