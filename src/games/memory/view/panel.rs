//! What stands around the cards: the clock or the two scores, and the ending.

use crate::{
    app::{
        Shell,
        art::Art,
        board::Seating,
        frame::Timed,
        kit::{self, Button, Cut, Text, Verdict, icon},
        theme::Themed,
    },
    games::memory::{GAME, options::Mode, rules::Memory},
    i18n,
    play::{Outcome, Rules, Seat, Session},
};
use bevy_egui::egui::{Rect, Stroke, StrokeKind, Ui, vec2};

pub const HEAD: f32 = 50.0;

fn name(session: &Session<Memory>, seat: Seat) -> String {
    if seat == 1 && session.game().setup().mode == Mode::Computer {
        tr!("computer")
    } else {
        session.player(seat).to_string()
    }
}

pub fn show(ui: &Ui, seating: &Seating, session: &mut Session<Memory>, shell: &mut Shell) {
    head(ui, seating.head, session);
    let (game, mut rect) = (session.game(), seating.foot);
    let ending = match session.own_seat() {
        Some(seat) => shell.online.verdict(|_| format!("{}–{}", game.pairs_of(seat), game.pairs_of(1 - seat))),
        None => game.outcome(0).map(|outcome| verdict(session, outcome, shell)),
    };
    if let Some(ending) = ending {
        return ending.put(ui, rect, shell);
    }
    let (row, timed) = (rect.cut_bottom(Button::HEIGHT), game.setup().limit.is_some());
    let status = match game.has_two_seats() {
        true if session.own_seat() == Some(game.to_act()) => {
            Text::new(tr!("online-your-turn")).ink(ui.colours().accent)
        }
        true => Text::new(tr!("memory-turn-of", name = name(session, game.to_act()))).elide(),
        false => Text::new(tr!("memory-turns", count = game.turns())),
    };
    status.size(20.0).bold().centred().put(ui, rect);
    kit::options_button(ui, if timed { row.column(0, 2) } else { row }, &GAME, shell);
    if timed {
        kit::pause_button(ui, row.column(1, 2), session);
    }
}

fn head(ui: &Ui, rect: Rect, session: &Session<Memory>) {
    let (game, colours) = (session.game(), ui.colours());
    if game.has_two_seats() {
        for (seat, rect) in (0..).zip(rect.columns::<2>()) {
            let (ink, active) = (
                [colours.accent, colours.series[4]][usize::from(seat)],
                seat == game.to_act() && game.outcome(0).is_none(),
            );
            ui.painter().rect(
                rect,
                12,
                colours.raised,
                Stroke::new(if active { 3.0 } else { 0.0 }, ink),
                StrokeKind::Inside,
            );
            let mut inside = rect.shrink(8.0);
            let badge = Rect::from_center_size(inside.cut_left(32.0).center(), vec2(32.0, 32.0));
            ui.painter().rect_filled(badge, [16, 6][usize::from(seat)], ink);
            Text::new(game.pairs_of(seat)).size(18.0).bold().ink(colours.on_accent).centred().put(ui, badge);
            Text::new(name(session, seat)).size(15.0).bold().elide().put(ui, inside);
        }
        return;
    }
    let found = format!("{} / {}", game.pairs_of(0), game.setup().cards.len() / 2);
    let Some(left) = game.time_left(session.elapsed()) else { return kit::gauge(ui, rect, icon::CARDS, found) };
    kit::gauge(ui, rect.column(0, 2), icon::CARDS, found);
    kit::gauge(ui, rect.column(1, 2), icon::TIMER, i18n::clock(left.next_multiple_of(1000)));
    if session.is_running() {
        ui.count_down(left);
    }
}

fn verdict(session: &Session<Memory>, outcome: Outcome, shell: &Shell) -> Verdict {
    let game = session.game();
    let (art, title) = match (game.setup().mode, outcome) {
        (_, Outcome::Drawn) => ("app/scales", tr!("drawn")),
        (Mode::Friend, _) => ("app/trophy", tr!("wins", name = name(session, Seat::from(outcome == Outcome::Lost)))),
        (_, Outcome::Won) => ("app/trophy", tr!("you-won")),
        (Mode::Computer, _) => ("app/robot", tr!("you-lost")),
        _ => ("memory/hourglass", tr!("memory-time-up")),
    };
    let mut detail = format!(
        "{} · {}",
        tr!("memory-turns", count = game.turns()),
        tr!("memory-avoidable", count = game.avoidable())
    );
    if game.setup().mode == Mode::Timed && outcome == Outcome::Won {
        detail += &format!("\n{}", i18n::exact_time(session.elapsed()));
        detail.extend(shell.place().map(|place| format!(" · {place}")));
    } else {
        detail.extend(shell.place().map(|remark| format!("\n{remark}")));
    }
    Verdict { game: &GAME, art: Art::named(art), title, detail }
}
