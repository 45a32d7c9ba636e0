//! The controls beside the cards, and the verdict.

use super::{
    found,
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
        nav::Navigate,
        settings::ActiveOptions,
        stack,
        theme::Themed,
    },
    games::memory::{GAME, Options, ladder, options::Mode, rules::Memory},
    i18n,
    play::{Outcome, Rules, Rung, Seat, Session},
    store::CachedStore,
};
use bevy::prelude::{MessageWriter, NonSend, Res, ResMut};

pub fn draw(
    active: Res<ActiveGame<Memory>>,
    role: Res<Role>,
    frame: Res<Frame>,
    store: NonSend<CachedStore>,
    mut options: ResMut<ActiveOptions<Options>>,
    mut navigate: MessageWriter<Navigate>,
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
        false => Text::new(turns(game)),
    };
    let status = status.size(20.0).bold().centred();
    // A player's first game offers the relaxed one, until a card is turned.
    let is_first =
        timed && active.kind().is_none() && active.actions() == 0 && !store.summary(&GAME).has_played(active.owner());
    let relax = is_first.then(|| Button::new(tr!("memory-offer-relaxed")));
    let mut wants_relaxed = false;
    let pause = if ui.is_stacked() {
        status.stack(ui);
        wants_relaxed = relax.is_some_and(|button| button.stack(ui));
        board::zoom_button(ui);
        shared.stack_options(ui, &GAME);
        timed.then(|| stack::row(ui, Button::HEIGHT))
    } else {
        let place = rect.cut_bottom(rect.height().min(Button::HEIGHT));
        match relax {
            Some(button) => wants_relaxed = button.put(ui, place),
            None => {
                status.put(ui, place);
            }
        }
        found::show(ui, rect, game);
        shared.options_button(ui, if timed { row.column(0, 2) } else { row }, &GAME);
        timed.then(|| row.column(1, 2))
    };
    if wants_relaxed {
        options.mode = Mode::Relaxed;
        navigate.write(Navigate::New(&GAME));
    }
    if let Some(rect) = pause {
        pause_button(ui, rect, &active, &mut presses);
    }
    pause_curtain(ui, grid.geometry.rect, &active, &mut presses);
}

/// The turns so far, and on the ladder the par.
fn turns(game: &Memory) -> String {
    let turns = tr!("memory-turns", count = game.turns());
    match par(game) {
        Some(par) => format!("{turns} · {}", tr!("memory-par", par = par)),
        None => turns,
    }
}

fn par(game: &Memory) -> Option<u32> {
    game.rung().map(|_| ladder::par(game.setup().cards.len() / 2))
}

fn verdict(session: &Session<Memory>, outcome: Outcome, latest: &LatestResult) -> Verdict {
    let game = session.game();
    if let Some(stars) = par(game).map(|par| Rung::stars(par, game.turns())) {
        let detail = format!("{}\n{}", tr!("ladder-stars", count = stars), turns(game));
        return Verdict { art: Art::named(&format!("memory/stars-{stars}")), title: tr!("you-won"), detail };
    }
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
