//! The controls beside the cards, and the verdict.

use super::{
    grid::CardGrid,
    speech::{name, whose_turn},
};
use crate::{
    app::{
        art::Art,
        board,
        frame::{Frame, Presses},
        game::{ActiveGame, LatestResult, Role, SharedControls, pause_button, pause_curtain},
        kit::{Button, Cut, Text, Verdict},
        stack,
        theme::Themed,
    },
    games::memory::{GAME, options::Mode, rules::Memory},
    i18n,
    play::{Outcome, Rules, Seat, Session},
};
use bevy::prelude::{Res, ResMut};

pub fn draw(
    active: Res<ActiveGame<Memory>>,
    role: Res<Role>,
    frame: Res<Frame>,
    mut presses: ResMut<Presses>,
    mut shared: SharedControls,
) {
    let (ui, game) = (&frame.screen_ui("memory-controls"), active.game());
    let grid = CardGrid::new(ui, game);
    let mut rect = grid.layout.foot;
    let ending = match *role {
        Role::Online(seat) => shared.online_verdict(|_| format!("{}–{}", game.pairs_of(seat), game.pairs_of(1 - seat))),
        _ => game.outcome(0).map(|outcome| verdict(&active, outcome, &shared.latest)),
    };
    if let Some(ending) = ending {
        return shared.verdict(ui, rect, &GAME, ending);
    }
    let (row, timed) = (rect.cut_bottom(Button::HEIGHT), game.setup().limit.is_some());
    let status = match game.has_two_seats() {
        true if *role == Role::Online(game.to_act()) => Text::new(tr!("online-your-turn")).ink(ui.colours().accent),
        true => Text::new(whose_turn(&active, game.to_act(), *role)).elide(),
        false => Text::new(tr!("memory-turns", count = game.turns())),
    };
    let status = status.size(20.0).bold().centred();
    let pause = if ui.is_stacked() {
        status.stack(ui);
        board::zoom_button(ui);
        shared.stack_options(ui, &GAME);
        timed.then(|| stack::row(ui, Button::HEIGHT))
    } else {
        status.put(ui, rect);
        shared.options_button(ui, if timed { row.column(0, 2) } else { row }, &GAME);
        timed.then(|| row.column(1, 2))
    };
    if let Some(rect) = pause {
        pause_button(ui, rect, &active, &mut presses);
    }
    pause_curtain(ui, grid.geometry.rect, &active, &mut presses);
}

fn verdict(session: &Session<Memory>, outcome: Outcome, latest: &LatestResult) -> Verdict {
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
    let shows_time = game.setup().mode == Mode::Timed && outcome == Outcome::Won;
    if shows_time {
        detail += &format!("\n{}", i18n::exact_time(session.elapsed()));
    }
    if let Some(place) = latest.place_line() {
        detail += if shows_time { " · " } else { "\n" };
        detail += &place;
    }

    Verdict { art: Art::named(art), title, detail }
}
