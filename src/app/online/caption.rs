//! What the bar says in a room: the score between the two, and under it whatever needs saying.

use crate::{
    app::{
        Shell,
        frame::Timed,
        kit::{Cut, Text},
        theme::Themed,
    },
    i18n,
};
use bevy_egui::egui::{Ui, vec2};

pub fn caption(ui: &Ui, shell: &Shell) {
    let Some(visit) = &shell.online.visit else { return };
    let Some((state, since)) = &visit.state else { return };
    let (Some(rival), Some(round), colours) = (&state.rival, &state.round, ui.colours()) else { return };
    let (words, ink) = match round.forfeit_in {
        _ if visit.failures > 0 => (tr!("online-reconnecting"), colours.danger),
        Some(left) => {
            let left = (since + left).saturating_sub(ui.millis());
            ui.count_down(left);
            (tr!("online-away-for", time = i18n::clock(left.next_multiple_of(1000))), colours.danger)
        }
        None if state.ended => (tr!("online-ended"), colours.soft),
        None if !rival.here => (tr!("online-away"), colours.danger),
        None if rival.rematch => (tr!("online-wants-rematch"), colours.accent),
        None => (tr!("online-round", number = round.number), colours.soft),
    };

    let rect = Some(shell.frame.middle_of_bar()).filter(|middle| middle.width() >= 260.0).unwrap_or(shell.frame.bar);
    let (mut top, bottom) = rect.split_top_bottom_at_fraction(0.58);
    let score = Text::new(format!("{} : {}", state.you.wins, rival.wins)).size(18.0).bold().centred();
    let side = (top.width() - score.measure(ui, f32::INFINITY).x) / 2.0 - 9.0;
    Text::new(&state.you.name).size(14.0).right().elide().put(ui, top.cut_left(side));
    Text::new(&rival.name).size(14.0).elide().put(ui, top.cut_right(side));
    score.put(ui, top);
    Text::new(words).size(13.0).bold().ink(ink).centred().elide().put(ui, bottom.translate(vec2(0.0, -2.0)));
}
